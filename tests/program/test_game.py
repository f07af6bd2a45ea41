"""The game as a stranger meets it: a small scene, a replay written by hand, and the state file."""
import pytest

ROOM = "11111\n1E001\n10001\n11111\n"


def aisle(enemy, distance, behind="0"):
    """The enemy faces north; the player stands that far ahead of it and faces it."""
    return "".join(f"1{cell}1\n" for cell in f"1{behind}S{'0' * (distance - 1)}{enemy}1")


def test_the_state_has_every_promised_key(cub3d):
    scene = cub3d.scene("TILE k key key=blue\n1111111\n1EkD001\n1111111\n1X11111\n1111111\n")
    state = cub3d.play(scene, replay="# comment\n20 forward\n1 use\n30 turn=3").state
    assert int(state.pop("hash"), 16) and int(state.pop("frame"), 16)
    assert state == {
        "tick": "51", "outcome": "playing", "player.x": "2.500", "player.y": "1.500",
        "player.z": "0.000", "player.heading": "180.000", "player.pitch": "0.000",
        "player.health": "100", "player.ammo": "24", "player.weapon": "2", "player.keys": "blue",
        "scene": "scene.cub", "difficulty": "normal", "run.levels": "0", "run.kills": "0",
        "alarm": "0", "player.floor": "0.000", "player.decoys": "3", "player.darts": "2",
        "player.light": "1.000", "tally.kills": "0", "tally.secrets": "0",
        "tally.collectibles": "0", "tally.seen": "0", "door.0.open": "1.000",
        "tally.notes": "0", "tally.hints": "0", "goal": "",
        "enemy.0.state": "idle", "enemy.0.x": "1.500", "enemy.0.y": "3.500",
        "enemy.0.heading": "0.000", "enemy.0.health": "40"}


def test_a_lamp_gives_the_player_away_and_the_dark_hides_them(cub3d):
    lit = cub3d.scene(aisle("Z", 4, behind="L"))
    light = cub3d.play(lit, replay="1").number("player.light")
    assert light == pytest.approx(0.102 + 0.913 * 0.8 / 1.5, abs=0.005)
    assert cub3d.play(lit, replay="120").state["enemy.0.state"] == "chase"
    dark = cub3d.play(cub3d.scene("AMBIENT 26,26,26\n" + aisle("Z", 4)), replay="120")
    assert dark.state["enemy.0.state"] == "idle"


def test_the_run_goes_on_to_the_end_of_the_replay_after_a_win_or_a_death(cub3d):
    scene = cub3d.scene("TILE > exit\n11111\n1E>01\n11111\n")
    won = cub3d.play(scene, replay="60 forward\n60 back").state
    assert (won["tick"], won["outcome"], won["player.x"]) == ("120", "won", "2.000")
    dead = cub3d.play(cub3d.scene(aisle("Z", 1)), replay="health 1\n200", size="32x24").state
    assert (dead["tick"], dead["outcome"], dead["player.health"]) == ("200", "dead", "0")


def test_a_recording_repeats_its_run_from_another_folder(cub3d):
    cub3d.scene(aisle("Y", 5))
    (cub3d.folder / "sub").mkdir()
    first = cub3d.play("scene.cub", "--camera", "1.4,2.6,175", "--record", "sub/run.replay",
                       replay="seed 7\ndifficulty hard\n50 fire move=0.3333,0.1 turn=0.12345")
    cub3d.folder /= "sub"
    assert cub3d.play(None, "--replay", "run.replay").state == first.state


@pytest.mark.parametrize("header, warning", [("rules 0", "rules"), ("hash 1234", "has changed")])
def test_a_replay_of_other_rules_or_another_scene_plays_whole_with_a_warning(cub3d, header,
                                                                             warning):
    played = cub3d.play(cub3d.scene(ROOM), replay=f"{header}\nscene elsewhere.cub\n20 forward\n5")
    assert (played.state["tick"], played.state["player.x"]) == ("25", "2.500")
    assert "warning" in played.stderr and warning in played.stderr


def test_a_bad_replay_is_an_error_that_names_the_place(cub3d):
    (cub3d.folder / "bad.replay").write_text("cub3d-replay 1\n5 forward\n5 \x1b[2Jsneek\n")
    done = cub3d.run(cub3d.scene(ROOM), "--backend", "dummy", "--replay", "bad.replay", status=1)
    assert "bad.replay:3:3: error: unknown word" in done.stderr and "\x1b" not in done.stderr
