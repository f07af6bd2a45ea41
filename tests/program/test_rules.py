"""Each mechanism of the game, pinned by a replay and its final state in tests/data/rules.

A replay's `# expect KEY = VALUE` comments (or < or >) hold what docs/rules.md says must come of it.
Its .state file freezes the rest. After a change of the rules, run this with CUB3D_FREEZE set
to write those again.
"""
import operator
import os
import re
from pathlib import Path

import pytest
from conftest import parse_state

REPLAYS = sorted((Path(__file__).resolve().parents[1] / "data/rules").glob("*.replay"))
COMPARISONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
# The first follows the layout of a save, and the second the renderer.
UNFROZEN = ("hash", "frame")


def value_of(text):
    return float(text) if re.fullmatch(r"-?[\d.]+", text) else text


@pytest.mark.parametrize("replay", REPLAYS, ids=lambda path: path.stem)
def test_a_replay_ends_as_the_rules_say_and_as_it_always_has(cub3d, replay):
    played = cub3d.play(None, "--replay", replay, "--no-hud", size="16x12", program=cub3d.release)
    state = {key: value for key, value in played.state.items() if key not in UNFROZEN}
    expectations = re.findall(r"^# expect (\S+) ([=<>]) (.*)$", replay.read_text(), re.MULTILINE)
    assert expectations
    for key, comparison, value in expectations:
        assert COMPARISONS[comparison](value_of(state[key]), value_of(value)), (key, state[key])

    frozen = replay.with_suffix(".state")
    if "CUB3D_FREEZE" in os.environ:
        frozen.write_text("".join(f"{key}={value}\n" for key, value in state.items()))
    expected = parse_state(frozen.read_text())
    assert {key: state[key] for key in expected} == expected
