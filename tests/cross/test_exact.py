"""One replay gives one state and one picture on every processor, size, thread count and kernel set.

`make test-cross` builds the programs first.
"""
import functools
import random
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ("--replay", "tests/data/formats/v1.replay")


def emulated(qemu, cpu, arch):
    return (qemu, "-cpu", cpu, "-L", f"build/sysroots/{arch}", f"build/{arch}/cub3d")


PROGRAMS = {"native": ("./cub3d",), "arm64": emulated("qemu-aarch64", "cortex-a53", "arm64"),
            "armhf": emulated("qemu-arm", "cortex-a7", "armhf"),
            "armhf-without-neon": emulated("qemu-arm", "cortex-r5f", "armhf")}
WAYS = [("native", "auto", 3), ("arm64", "scalar", 2), ("arm64", "neon", 1), ("arm64", "neon", 3),
        ("armhf", "scalar", 1), ("armhf", "neon", 2)]


@functools.cache
def state_of(arguments, size, machine="native", kernels="scalar", threads=1):
    output = subprocess.check_output(
        [*PROGRAMS[machine], *arguments, "--backend", "dummy", "--size", size, "--kernels", kernels,
         "--threads", str(threads), "--state", "-"], cwd=ROOT, text=True, timeout=900)
    return dict(line.split("=", 1) for line in output.splitlines())


def without_frame(state):
    return {key: value for key, value in state.items() if key != "frame"}


@pytest.mark.parametrize("way", WAYS, ids=str)
@pytest.mark.parametrize("size", ["160x120", "67x141"])
def test_a_fight_ends_in_the_same_state_and_frame(size, way):
    expected = state_of(SAMPLE, size)
    assert int(expected["tally.kills"]) > 0
    assert state_of(SAMPLE, size, *way) == expected
    assert without_frame(expected) == without_frame(state_of(SAMPLE, "32x24"))


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_a_large_textured_frame_is_the_same(way):
    arguments = ("maps/showcase.cub", "--frames", "2")
    assert state_of(arguments, "1280x720", *way) == state_of(arguments, "1280x720")


def test_the_armhf_build_runs_on_a_processor_without_neon():
    assert state_of(SAMPLE, "160x120", "armhf-without-neon", "auto") == state_of(SAMPLE, "160x120")


@pytest.mark.parametrize("machine", ["arm64", "armhf"])
def test_a_minute_of_random_input_in_a_crowd_ends_the_same(machine, tmp_path):
    dice = random.Random(1)
    rows = ["1" + "".join(dice.choices("01D2LXYZ|!", [60, 9, 2, 2, 2, 2, 1, 2, 1, 1], k=22)) + "1"
            for _ in range(22)]
    rows[10] = "1N" + "0" * 21 + "1"
    corners = [(dice.randint(1, 20), dice.randint(1, 20)) for _ in range(30)]
    heights = "".join(f"AREA {x},{y} {x + 2},{y + 2} bottom={dice.randint(-2, 2) / 8} "
                      f"top={dice.randint(7, 16) / 8}\n" for x, y in corners)
    scene, replay = tmp_path / "crowd.cub", tmp_path / "crowd.replay"
    scene.write_text("NO 1,1,1\nSO 2,2,2\nWE 3,3,3\nEA 4,4,4\nF 5,5,5\nC 6,6,6\n"
                     "TILE | pane\nTILE ! wall alarm=yes\n" + heights
                     + "\n".join(["1" * 24, *rows, "1" * 24]))
    words = ["forward", "left", "run", "sneak", "use", "fire", "melee", "jump", "throw", "douse",
             "torch", "lean-left"]
    replay.write_text("cub3d-replay 1\ndifficulty easy\n" + "".join(
        f"15 turn={dice.uniform(-4, 4):.3f} {' '.join(dice.sample(words, 4))}\n"
        for _ in range(240)))
    arguments = (str(scene), "--replay", str(replay), "--no-hud")
    expected = state_of(arguments, "16x12")
    assert int(expected["tally.seen"]) > 0
    assert state_of(arguments, "16x12", machine) == expected


@pytest.mark.parametrize("machine", ["arm64", "armhf"])
@pytest.mark.parametrize("replay", sorted(ROOT.glob("tests/data/rules/*.replay")),
                         ids=lambda path: path.stem)
def test_each_mechanism_ends_in_the_same_state_and_frame(replay, machine):
    arguments = ("--replay", str(replay), "--no-hud")
    assert state_of(arguments, "16x12", machine) == state_of(arguments, "16x12")
