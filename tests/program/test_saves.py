"""Saves and recordings as a whole program: each release's files, and rough ways out."""
import fcntl
import os
import pty
import shutil
import signal
import struct
import subprocess
import termios
import threading
from pathlib import Path

import pytest
from conftest import parse_state
from terminal import until

FORMATS = Path(__file__).resolve().parents[1] / "data/formats"
RELEASE_1, RELEASE_2 = FORMATS / "release-1", FORMATS / "release-2"
LEVELS = ["01-quarters", "02-labs", "03-works", "04-surface", "05-core"]
# Worked out by rules that have changed since; a save holds neither.
DERIVED = {"hash", "frame", "player.light"}
FRAME_END = b"\x1b[?2026l"
HALL = "11111\n10001\n10N01\n10001\n11111\n"


@pytest.fixture
def saves(cub3d):
    """The state folder. With a settings file named, the dummy backend uses it too."""
    (cub3d.folder / "cub3d.ini").touch()
    folder = cub3d.folder / ".local/state/cub3d"
    folder.mkdir(parents=True)
    return folder


def take_up(cub3d, scene=None, program=None):
    """The latest save, before any tick has passed."""
    return cub3d.play(scene, "--config", "cub3d.ini", "--continue", replay="", size="32x24",
                      program=program)


def state_when_saved(release, name):
    state = parse_state((release / f"{name}.state").read_text())
    return {key: value for key, value in state.items() if key not in DERIVED}


def install_with_maps(cub3d, release, prefix):
    shutil.copytree(release, prefix / "share/cub3d/maps")
    (prefix / "share/cub3d/textures").symlink_to(cub3d.root / "textures")
    (prefix / "bin").mkdir()
    return Path(shutil.copy(cub3d.release, prefix / "bin"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_first_release_save_opens_whole_is_stored_again_and_follows_the_install(
        cub3d, saves, level):
    program = install_with_maps(cub3d, RELEASE_1, cub3d.folder / "here")
    shutil.copy(RELEASE_1 / f"{level}.save", saves / "campaign.save")
    migrated = take_up(cub3d, program=program)
    assert migrated.state.items() >= state_when_saved(RELEASE_1, level).items()
    assert migrated.state["scene"] == f"{level}.cub" and migrated.stderr == ""
    assert (saves / "campaign.save").read_bytes().startswith(b"cub3d-save 2\n")

    moved = (cub3d.folder / "here").rename(cub3d.folder / "there")
    scene = moved / f"share/cub3d/maps/{level}.cub"
    scene.write_text("# A comment\n" + scene.read_text())
    assert take_up(cub3d, program=moved / "bin/cub3d").state == migrated.state


def test_it_starts_its_level_again_in_a_campaign_that_has_changed(cub3d, saves):
    program = install_with_maps(cub3d, RELEASE_1, cub3d.folder / "old")
    shutil.copy(RELEASE_1 / "03-works.save", saves / "campaign.save")
    whole = take_up(cub3d, program=program).state
    shutil.copy(RELEASE_1 / "03-works.save", saves / "campaign.save")
    cub3d.scene("11111\n1N0X1\n11111\n", "old/share/cub3d/maps/03-works.cub")
    again = take_up(cub3d, program=program)
    assert "03-works.cub has changed" in again.stderr and again.state["tick"] == "0"
    for key in "scene", "difficulty", "run.levels", "run.kills":
        assert again.state[key] == whole[key]
    assert whole["run.levels"] == "2"
    assert [path.name for path in saves.iterdir()] == ["campaign.save"]


def test_a_second_release_save_opens_whole(cub3d, saves):
    program = install_with_maps(cub3d, RELEASE_2, cub3d.folder / "here")
    shutil.copy(RELEASE_2 / "campaign.save", saves)
    again = take_up(cub3d, program=program)
    assert again.state.items() >= state_when_saved(RELEASE_2, "campaign").items()
    assert again.state["alarm"] == "1" and again.stderr == ""


def test_continue_without_a_save_fails(cub3d, saves):
    done = cub3d.run(cub3d.scene(HALL), "--backend", "dummy", "--config", "cub3d.ini",
                     "--continue", status=1)
    assert "no saved game" in done.stderr and not list(saves.iterdir())


class Playing:
    """The terminal backend in a pseudo-terminal, with the player walking."""

    def __init__(self, cub3d, *arguments):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.modes = termios.tcgetattr(self.slave)
        self.output = b""
        self.is_reading = True
        self.process = subprocess.Popen(
            [cub3d.program, "--backend", "term", "--no-sound", *arguments], cwd=cub3d.folder,
            env={**cub3d.environment, "TERM": "xterm", "COLORTERM": "truecolor"},
            stdin=self.slave, stdout=self.slave, stderr=self.slave, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read(self):
        while self.is_reading:
            self.output += os.read(self.master, 1 << 16)

    def walk(self):
        until(lambda: FRAME_END in self.output, lambda: self.output)
        os.write(self.master, b"\x1b[?31u\x1b[119u\x1b[1;1:1C")  # W and Right go down, and stay so
        before = self.output.count(FRAME_END)
        until(lambda: self.output.count(FRAME_END) > before + 10)
        return self

    def stop_reading(self):
        self.is_reading = False
        self.reader.join()

    def hang_up(self):
        self.stop_reading()
        os.close(self.master)

    def pester(self):
        def has_ended():
            for number in [signal.SIGHUP, signal.SIGINT, signal.SIGTERM] * 100:
                self.process.send_signal(number)
            return self.process.poll() is not None
        until(has_ended)

    def stall(self):
        self.stop_reading()
        termios.tcflow(self.slave, termios.TCOOFF)
        self.process.terminate()


@pytest.mark.parametrize("ending", [Playing.hang_up, Playing.pester, Playing.stall])
@pytest.mark.parametrize("kept", ["save", "recording"])
def test_a_rough_way_out_loses_nothing(cub3d, saves, ending, kept):
    scene = cub3d.scene(HALL)
    options = ["--record", "played.replay"] if kept == "recording" else []
    game = Playing(cub3d, scene, "--state", "left.state", *options).walk()
    ending(game)
    assert game.process.wait(timeout=120) == 0
    again = take_up(cub3d, scene) if kept == "save" else cub3d.play(None, "--replay", options[1])
    assert f"hash={again.state['hash']}\n" in (cub3d.folder / "left.state").read_text()
    assert again.number("player.heading") != 0


def test_a_recording_and_the_terminal_survive_kill_9(cub3d):
    recording = cub3d.folder / "played.replay"
    game = Playing(cub3d, cub3d.scene(HALL), "--record", recording).walk()
    until(lambda: recording.exists() and "forward" in recording.read_text())
    assert termios.tcgetattr(game.slave) != game.modes
    game.process.kill()
    game.process.wait()
    assert cub3d.play(None, "--replay", recording).number("player.heading") != 0
    until(lambda: termios.tcgetattr(game.slave) == game.modes)
    until(lambda: b"\x1b[?1049l" in game.output and b"\x1b[?25h" in game.output)


def test_ctrl_c_stops_a_long_load(cub3d):
    rows = ["1" + "L0" * 250 + "1"] * 100
    scene = cub3d.scene("TILE L light radius=32\n" + "\n".join(
        ["1" * 502, "1N" + "0" * 499 + "1", *rows, "1" * 502]))
    game = Playing(cub3d, scene, "--state", "left.state")
    until(lambda: b"\x1b[?1049h" in game.output)
    os.write(game.master, b"\x03")
    game.process.wait(timeout=120)
    until(lambda: termios.tcgetattr(game.slave) == game.modes)
    assert not (cub3d.folder / "left.state").exists()


@pytest.mark.parametrize("option", ["--screenshot", "--state", "--record", "--wav"])
def test_a_full_disk_leaves_an_output_as_it_was(cub3d, option):
    kept = cub3d.folder / "kept"
    kept.write_text("precious")
    done = cub3d.run("-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh", cub3d.program,
                     cub3d.scene(HALL), "--backend", "dummy", "--frames", 30, option, kept,
                     program="sh", status=1)
    assert "cannot write" in done.stderr and kept.read_text() == "precious"
    assert sorted(path.name for path in cub3d.folder.iterdir()) == ["kept", "scene.cub"]


def test_two_outputs_on_one_path_and_an_unwritable_one_are_refused_before_the_load(cub3d):
    (cub3d.folder / "link").symlink_to("out")
    for options, cause in [(["--state", "out", "--record", "./out"], "would both write"),
                           (["--state", "out", "--screenshot", "link"], "would both write"),
                           (["--state", "absent/out"], "cannot write absent/out")]:
        done = cub3d.run("missing.cub", "--backend", "dummy", *options, status=1)
        assert cause in done.stderr and "missing.cub" not in done.stderr
