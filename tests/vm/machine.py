"""A guest with the game installed, and the ways to play it and look at it."""
import os
import shlex
import subprocess
from pathlib import Path

from PIL import Image, ImageChops

from tools.vm import Guest, until

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
BUILD = ROOT / os.environ.get("CUB3D_BUILD", "build/release")
ROOM = "/game/room.cub"  # still, with a blue ceiling; the player starts at 4.5,4.5 facing north
PLAIN = "--no-hud --scale 100"  # makes the screen comparable with the dummy backend's frame
FREE, TAKEN = "text keys auto", "graphics muted process"
PAINT_CONSOLE = r"printf '\033[42m\033[H\033[2J' >/dev/tty1"


def installed_files():
    tools = {BUILD / "tests/vm/guest" / source.stem: f"/bin/{source.stem}"
             for source in HERE.glob("guest/*.c")}
    data = {ROOT / name: f"/game/{name}" for name in ("maps", "textures")}
    return {BUILD / "vm/cub3d": "/game/cub3d", HERE / "room.cub": ROOM, **data, **tools,
            "/usr/bin/script": "/bin/script"}


def command(options=PLAIN, scene=ROOM, sound=False):
    """The shell words that play; the final state goes to the job's output."""
    return f"cub3d {scene} {options} {'' if sound else '--no-sound'} --state -"


class Machine(Guest):
    """Takes Guest's arguments. Its users are root, player (in video, input and audio), viewer (in
    video alone) and stranger (in none)."""

    def __init__(self, files=None, size=(320, 240), **options):
        super().__init__({**installed_files(), **(files or {})}, size=size, **options)
        self.check("ln -s /game/cub3d /bin/cub3d")
        self.grant_devices()
        self.check(PAINT_CONSOLE)

    def grant_devices(self):
        """Give the device nodes their groups, as udev would."""
        self.run("chgrp video /dev/dri/* /dev/fb*; chgrp input /dev/input/*; chgrp audio /dev/snd/*"
                 "\nchmod 660 /dev/dri/* /dev/fb* /dev/input/* /dev/snd/*")

    def launch(self, line, tty=1, user="root"):
        """Start a program as a user, without waiting. As after a login, the terminal is theirs."""
        if tty:
            self.check(f"chown {user} /dev/tty{tty}")
        return self.start(f"exec su {user} -c {shlex.quote(f'exec {line}')}", tty)

    def play(self, options=PLAIN, tty=1, user="root", sound=False):
        """Start the room, and wait until it is on the screen."""
        job = self.launch(command(options, sound=sound), tty, user)
        self.await_room(job)
        return job

    def shows_room(self):
        red, green, blue = self.screenshot().split()
        excess = ImageChops.subtract(blue, ImageChops.lighter(red, green)).histogram()
        return sum(excess[48:]) > sum(excess) / 20

    def await_console(self):
        """Wait until the first terminal takes keys again and shows its text, which is on green."""
        def is_back():
            red, green, _ = self.screenshot().split()
            excess = ImageChops.subtract(green, red).histogram()
            return sum(excess[128:]) > sum(excess) * 0.6 and self.modes() == FREE

        until(is_back, detail=lambda: f"{self.modes()}; {self._keep_screen()}")

    def await_room(self, job):
        until(lambda: self.shows_room() or not job.running(), detail=job.output)
        assert job.running(), job.output()

    def await_screen(self, picture):
        until(lambda: self.screenshot() == picture, detail=self._keep_screen)

    def await_change(self, picture):
        until(lambda: self.screenshot() != picture, detail=self._keep_screen)

    def _keep_screen(self):
        self.screenshot().save(BUILD / "failed-screen.png")
        return f"the screen is in {BUILD}/failed-screen.png"

    def dummy_frame(self, options=PLAIN, size=None):
        """What the dummy backend draws of the room on the host, by default at the screen's size."""
        path, size = self.dir / "dummy.png", "%dx%d" % (size or self.screenshot().size)
        subprocess.run([BUILD / "cub3d", HERE / "room.cub", "--backend", "dummy", "--size", size,
                        "--screenshot", path, *options.split()], cwd=ROOT, check=True)
        with Image.open(path) as frame:
            return frame.convert("RGB")

    def modes(self, tty=1):
        """FREE or TAKEN, unless the terminal is only half restored."""
        return self.check(f"vtstate /dev/tty{tty}").rsplit(" ", 1)[0]

    def active_tty(self):
        return int(self.check("vtstate /dev/tty1").split()[-1])

    def switch(self, tty):
        """Press Ctrl+Alt+Fn and wait for that terminal."""
        self.key(f"ctrl+alt+f{tty}")
        until(lambda: self.active_tty() == tty)

    def reset(self):
        """End what a test has left running, and forget its settings and saves."""
        self.end_jobs()
        self.check(f"chvt 1; {PAINT_CONSOLE}\n"
                   "rm -rf /root/.config /root/.local /home/*/.config /home/*/.local")
        self.await_console()


def final_state(job, signal="TERM"):
    """End the game, or with no signal wait for its end, and return what --state printed."""
    if signal:
        job.signal(signal)
    assert job.wait() == 0, job.output()
    return dict(line.split("=", 1) for line in job.output().splitlines() if "=" in line)
