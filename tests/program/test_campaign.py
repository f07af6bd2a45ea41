"""The scenes and replays in maps/."""
import re
from pathlib import Path

import pytest

MAPS = Path(__file__).resolve().parents[2] / "maps"
LEVELS = sorted(MAPS.glob("[0-9][0-9]-*.cub"))
TICKS_A_SECOND = 60


def replay_to_the_end(cub3d, scene, suffix=".replay"):
    played = cub3d.play(scene, "--replay", scene.with_suffix(suffix), "--threads", 1,
                        size="32x24", program=cub3d.release)
    assert played.stderr == "", "the replay is out of date: run 'make replays'"
    return played


def test_every_scene_passes_check_in_silence(cub3d):
    scenes = sorted(MAPS.glob("*.cub"))
    done = cub3d.run("check", *scenes)
    assert done.stderr + done.stdout == (
        f"{len(scenes)} scenes: {len(scenes)} ok, 0 refused; 0 errors, 0 warnings\n")


def test_the_template_is_in_the_subjects_own_format(cub3d):
    assert "warning" not in cub3d.run("check", "--strict", MAPS / "template.cub").stderr


def test_five_levels_lead_one_to_the_next():
    following = [re.findall(r"^NEXT (.*)", level.read_text(), re.M) for level in LEVELS]
    assert len(LEVELS) == 5
    assert following == [[level.name] for level in LEVELS[1:]] + [[]]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.stem)
def test_a_levels_replay_wins_it_unseen_and_finds_its_secrets(cub3d, level):
    played = replay_to_the_end(cub3d, level)
    assert (played.state["difficulty"], played.state["outcome"]) == ("normal", "won")
    assert (played.state["tally.seen"], played.state["tally.secrets"]) == ("0", "2")
    assert played.state["alarm"] == ("1" if level == LEVELS[-1] else "0")  # the finale's escape


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.stem)
def test_a_levels_demo_shows_action_and_gives_nothing_away(cub3d, level):
    played = replay_to_the_end(cub3d, level, ".demo.replay")
    assert (played.state["outcome"], played.state["tally.secrets"]) == ("playing", "0")
    assert played.number("tally.kills") >= 2
    assert 25 <= played.number("tick") / TICKS_A_SECOND <= 60


def learn(cub3d, place, moves):
    """Plays the first level from the place of one of its lessons."""
    played = cub3d.play(LEVELS[0], "--threads", 1, replay=f"camera {place}\n{moves}",
                        size="32x24", program=cub3d.release)
    assert (played.state["tally.seen"], played.state["player.health"]) == ("0", "100")
    return played


def guards_roused(played):
    return sum(state not in ("idle", "patrol", "dead")
               for key, state in played.state.items() if key.endswith(".state"))


@pytest.mark.parametrize("approach", ["120 forward sneak", "60 forward", "60 forward\n1 jump"],
                         ids=["as-taught", "upright", "with-a-jump"])
def test_the_first_guard_can_be_struck_after_reading_the_hint(cub3d, approach):
    played = learn(cub3d, "9.5,3.5,90", f"45 forward\n300\n{approach}\n1 melee\n30")
    assert played.state["tally.kills"] == "1"


def test_the_switch_brings_a_search_that_ends(cub3d):
    assert guards_roused(learn(cub3d, "19.5,6.5,90", "1 use\n120")) == 1
    assert guards_roused(learn(cub3d, "19.5,6.5,90", "1 use\n1800")) == 0


@pytest.mark.parametrize("heading", [40, 55, 70])
def test_a_decoy_thrown_roughly_at_the_far_corner_frees_the_door(cub3d, heading):
    played = learn(cub3d, f"40.5,7.5,{heading}",
                   f"1 throw\n150\n1 turn={130 - heading}\n95 forward\n1 turn=50\n50 forward\n"
                   "1 use\n30\n40 forward")
    assert played.number("player.y") > 14


def test_a_dart_from_the_library_door_brings_a_search_that_ends(cub3d):
    played = learn(cub3d, "44.5,15.5,229", "1 look=15\n1 douse\n1800")
    assert (played.state["player.darts"], guards_roused(played)) == ("1", 0)


def test_the_showcase_replay_finds_the_secret_and_the_exit(cub3d):
    played = replay_to_the_end(cub3d, MAPS / "showcase.cub")
    assert (played.state["outcome"], played.state["tally.secrets"]) == ("won", "1")


@pytest.mark.parametrize("scene", sorted(MAPS.glob("*.cub")), ids=lambda scene: scene.stem)
def test_kernels_and_threads_agree_on_a_bundled_scene(cub3d, scene):
    replay = "20 forward turn=4\n1 fire\n2"
    plain = cub3d.play(scene, "--kernels", "scalar", "--threads", 1, replay=replay, size="211x97",
                       program=cub3d.release)
    fast = cub3d.play(scene, "--threads", 3, replay=replay, size="211x97")
    assert fast.stderr == ""
    assert fast.state == plain.state
