"""The window backend on an X server of the test's own, with a window manager."""
import os
import re
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from conftest import MAKE_ENVIRONMENT, ROOT, parse_state
from PIL import ImageGrab
from terminal import until

ROOM = "111111111\n" + "100000001\n" * 3 + "1000N0001\n" + "100000001\n" * 3 + "111111111\n"
PLAIN = "--no-hud", "--scale", "100"
SCREEN = 640, 480


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), text=True, stdin=subprocess.DEVNULL,
                          **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    with running("Xvfb", "-displayfd", 1, "-screen", 0, "%dx%dx24" % SCREEN, "-nolisten", "tcp",
                 "-noreset", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        name, home = f":{server.stdout.readline().strip()}", tmp_path_factory.mktemp("desktop")
        with running("openbox", "--startup", f"touch {home}/up", stderr=subprocess.DEVNULL,
                     env={"DISPLAY": name, "HOME": str(home), "PATH": os.environ["PATH"]}):
            until((home / "up").exists)
            yield name


class Desktop(ExitStack):
    def __init__(self, cub3d, display):
        super().__init__()
        self.cub3d, self.display = cub3d, display
        # Mesa would take seconds to start. Xlib keeps what it learns of the locale for good.
        cub3d.environment |= {"DISPLAY": display, "SDL_RENDER_DRIVER": "software",
                              "SDL_FRAMEBUFFER_ACCELERATION": "0",
                              "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                              "LSAN_OPTIONS": "detect_leaks=0"}
        self.scene = cub3d.scene(ROOM)

    def do(self, *words, tool="xdotool"):
        return subprocess.run([tool, *map(str, words)], env=self.cub3d.environment, text=True,
                              capture_output=True).stdout

    def start(self, *options, program=None):
        self.game = self.enter_context(running(
            program or self.cub3d.program, *options, "--no-sound", "--size", "320x200", "--state",
            "-", cwd=self.cub3d.folder, env=self.cub3d.environment, stdout=subprocess.PIPE))
        until(lambda: self.game.poll() is not None or
              self.do("getactivewindow", "getwindowpid").strip() == str(self.game.pid))
        assert self.game.poll() is None
        self.window = self.do("getactivewindow").strip()

    def play(self, *options, **how):
        self.start(self.scene, *PLAIN, *options, **how)
        self.await_frame("320x200")

    def picture(self):
        report = self.do("-id", self.window, tool="xwininfo")
        facts = dict(re.findall(r"(\w[\w -]*): +(\d+)", report))
        x, y = (int(facts[f"Absolute upper-left {axis}"]) for axis in "XY")
        return ImageGrab.grab((x, y, x + int(facts["Width"]), y + int(facts["Height"])),
                              xdisplay=self.display)

    def await_frame(self, size):
        expected = self.cub3d.play(self.scene, *PLAIN, size=size).frame.convert("RGB")
        until(lambda: self.picture().tobytes() == expected.tobytes())

    def await_change(self, act):
        before = self.picture().tobytes()
        until(lambda: act() or self.picture().tobytes() != before)

    def end(self, keys="ctrl+c"):
        self.do("key", keys)
        state = self.game.communicate(timeout=120)[0]
        assert self.game.returncode == 0
        return parse_state(state)


@pytest.fixture
def desktop(cub3d, display):
    with Desktop(cub3d, display) as desktop:
        yield desktop


def test_auto_shows_the_dummys_pixels_at_every_size(desktop):
    desktop.play()
    desktop.do("windowsize", desktop.window, 403, 301)
    desktop.await_frame("403x301")
    desktop.do("key", "F11")
    desktop.await_frame("%dx%d" % SCREEN)
    desktop.do("key", "alt+Return")
    desktop.await_frame("403x301")
    desktop.do("windowminimize", "--sync", desktop.window, "windowactivate", desktop.window)
    desktop.await_frame("403x301")
    desktop.end()


def test_the_renderer_that_sdl_prefers_shows_them_too(desktop):
    del desktop.cub3d.environment["SDL_RENDER_DRIVER"]
    desktop.play("--backend", "window", program=desktop.cub3d.release)
    desktop.end()


def test_keys_go_by_place_and_one_can_walk_and_turn_at_once(desktop):
    desktop.do("fr", tool="setxkbmap")
    desktop.callback(desktop.do, "us", tool="setxkbmap")
    desktop.play()
    desktop.do("keydown", "z", "keydown", "Right")  # where a US keyboard has W
    desktop.await_change(lambda: None)
    desktop.await_change(lambda: None)
    desktop.do("keyup", "z", "keyup", "Right")
    state = desktop.end()
    start = desktop.cub3d.play(desktop.scene).state
    assert state["player.y"] != start["player.y"]
    assert state["player.heading"] != start["player.heading"]


def test_play_keeps_the_mouse_and_a_menu_lets_it_go(desktop):
    def pointer_gets_out():
        desktop.do("mousemove", 1, 1)
        return desktop.do("getmouselocation").startswith("x:1 y:1 ")

    desktop.play()
    desktop.await_change(lambda: desktop.do("mousemove_relative", 20, 0))
    assert not pointer_gets_out()
    desktop.do("key", "p")
    until(pointer_gets_out)
    start = desktop.cub3d.play(desktop.scene).state
    assert desktop.end()["player.heading"] != start["player.heading"]


@pytest.mark.parametrize("way_out", ["Escape", "alt+F4", "signal"])
def test_closing_saves_as_escape_does(desktop, way_out):
    (desktop.cub3d.folder / "empty.ini").touch()
    desktop.scene = desktop.cub3d.scene("TILE X exit\n" + ROOM.replace("0", "X", 1))
    desktop.play()
    desktop.await_change(lambda: desktop.do("key", "Right"))
    if way_out == "signal":
        desktop.game.terminate()
    left = desktop.end("shift" if way_out == "signal" else way_out)
    resumed = desktop.cub3d.play(desktop.scene, "--continue", "--config", "empty.ini").state
    assert resumed["player.heading"] == left["player.heading"] != "0.000"


def test_a_window_with_no_desktop_says_why(cub3d):
    assert "DISPLAY" in cub3d.run(cub3d.scene(ROOM), "--backend", "window", status=1).stderr


def test_the_portable_build_includes_nothing_of_linuxs():
    commands = subprocess.check_output(["make", "-nB", "PLATFORM=portable", "BUILD=build/portable"],
                                       cwd=ROOT, env=MAKE_ENVIRONMENT, text=True)
    sources = re.findall(r" -c (\S+\.c) ", commands)
    assert {"platform/window/window.c", "platform/sdl_audio/speaker.c"} <= set(sources)
    linux = r"#include <(linux/|asm/|alsa/|libevdev|xf86|malloc|sys/(inotify|epoll|\w+fd|prctl))"
    assert not [name for name in sources if re.search(linux, (ROOT / name).read_text())]
