"""Fixtures that run the whole program, built with sanitizers, in a folder of the test's own."""
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CUB3D", ROOT / "build/asan/cub3d"))
COLOURS = "NO 200,0,0\nSO 0,200,0\nWE 0,0,200\nEA 200,200,0\nF 90,80,70\nC 20,30,40\n"
SANITIZER_STATUS = 99
PROGRESS = r"cub3d: loading: (\d+)%\n"
# For a make of the test's own, which must not take the flags of the one that runs the tests.
MAKE_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}


def parse_state(text):
    """The key=value lines of --state."""
    return dict(line.split("=", 1) for line in text.splitlines())


@dataclass
class Played:
    state: dict
    frame: Image.Image
    stderr: str

    def number(self, key):
        return float(self.state[key])


class Cub3d:
    root = ROOT
    program = PROGRAM
    release = ROOT / "cub3d"  # no sanitizers: for limits on memory, and for long runs

    def __init__(self, folder):
        self.folder = folder
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8",
            "SHELL": "/bin/sh",  # for tmux, where the user's own is nologin
            "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
            "UBSAN_OPTIONS": f"exitcode={SANITIZER_STATUS}"}

    def run(self, *arguments, status=0, program=None):
        """Run with these arguments and insist on the exit status."""
        done = subprocess.run(
            [program or self.program, *map(str, arguments)], cwd=self.folder, env=self.environment,
            stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=300)
        assert done.returncode == status, done.stderr
        # Whether a load is slow enough to report on depends on how busy the machine is.
        done.progress = re.findall(PROGRESS, done.stderr)
        done.stderr = re.sub(PROGRESS, "", done.stderr)
        return done

    def scene(self, text, name="scene.cub", surfaces=COLOURS):
        """Write a scene: six plain surfaces, then the given elements and map."""
        path = self.folder / name
        path.write_text(surfaces + text)
        return path

    def play(self, scene, *options, replay=None, size="160x120", program=None):
        """Play on the dummy backend. `replay` is the lines that follow a replay's header."""
        if replay is not None:
            (self.folder / "input.replay").write_text(f"cub3d-replay 1\n{replay}\n")
            options += ("--replay", "input.replay")
        done = self.run(*([scene] if scene else []), "--backend", "dummy", "--size", size,
                        "--state", "-", "--screenshot", "frame.png", *options, program=program)
        with Image.open(self.folder / "frame.png") as frame:
            return Played(parse_state(done.stdout), frame.copy(), done.stderr)


@pytest.fixture
def cub3d(tmp_path):
    return Cub3d(tmp_path)
