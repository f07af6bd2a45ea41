"""cub3d legend and legend.txt: each rule of docs/other-programs.md, and what it leaves alone."""
import re

import pytest
from PIL import Image

WALLS = "NO w.png\nSO w.png\nWE w.png\nEA w.png\n"
SIX = WALLS + "F 1,2,3\nC 4,5,6\n"
BARREL, SPRITE = "prop", "prop solid=no"
MAZE = "11111111111\n1E002000001\n11111111101\n10000000001\n11111111111\n"
PICTURED = "prop solid=no cutout texture=s.png"


def rooms(gap="0", left="0", right="0", rim="1"):
    """Two rooms with a gap between them, a cell in the middle of each, and one in the rim."""
    return (f"1111111111111\n1000001000001\n1000001000001\n1E0{left}00{gap}00{right}00{rim}\n"
            "1000001000001\n1000001000001\n1111111111111\n")


@pytest.fixture(autouse=True)
def pictures(cub3d):
    for shade, name in enumerate(["w", "s", "door", "coin", "brick", "medkit", "my s"], start=3):
        colour = (30 * shade % 256, 90, 9 * shade)
        Image.new("RGB", (2, 2), colour).save(cub3d.folder / f"{name}.png")


def legend(cub3d, text):
    return cub3d.run("legend", cub3d.scene(text, surfaces="")).stdout


def meanings_in(output):
    lines = output.splitlines()
    assert all(line.startswith("TILE ") for line in lines)
    return {line[5]: line[7:line.rindex("  # ")] for line in lines}


READINGS = [
    # A scene that follows the docs keeps its meaning.
    (SIX + rooms("D", "L", "2"), {"D": "door", "L": "light", "2": BARREL}),
    (SIX + rooms("2", "K"), {"2": BARREL, "K": "key"}),
    (SIX + "1111111\n1E02001\n1111111\n", {"2": BARREL}),
    (SIX + "S s.png\n" + rooms("2"), {"2": BARREL}),
    (SIX + "TITLE Mine\n" + rooms("2"), {"2": BARREL}),
    (SIX + rooms("P", "L", "?"), {"P": "door", "L": "light", "?": "floor"}),
    (SIX + "TILE > exit\nAMBIENT 9,9,9\n" + rooms("L", "a", "b"),
     {"L": "light", "a": "floor", "b": "floor"}),
    # The header's spellings.
    *((SIX + line + "\n" + rooms(left="3"), {"3": PICTURED}) for line in (
        "3 s.png", "SP 3 s.png 4 2", "S3 s.png", "OBJ_3 s.png w.png", "3_SPRITE s.png:w.png",
        "S w.png\nSA s.png")),
    (SIX + "X s.png\n" + rooms(left="X"), {"X": PICTURED}),
    (SIX + "X_ENEMY s.png\n" + rooms(left="X"), {"X": "enemy cutout texture=s.png"}),
    (SIX + "GOAL s.png\nGUN w.png\n" + rooms("D", "L", "G"),
     {"D": "door", "L": "floor", "G": "floor"}),
    (SIX + "3 my s.png\n" + rooms(left="3"), {"3": 'prop solid=no cutout texture="my s.png"'}),
    (SIX + "M medkit.png\n" + rooms(left="m"), {"m": "health cutout texture=medkit.png"}),
    (SIX + "COIN s.png\n" + rooms(left="C"), {"C": "key cutout texture=s.png"}),
    (SIX + "D_x s.png\n" + rooms(left="x"), {"x": "door texture=s.png"}),
    (SIX + "x_TYPE WALL\nx_NO s.png\n" + rooms(left="x"), {"x": "wall texture=s.png"}),
    (SIX + "F_x s.png\n" + rooms(left="x"), {"x": "floor floor=s.png"}),
    (SIX + "3 brick.png\n" + rooms("3"), {"3": "wall texture=brick.png"}),
    (SIX + "3 s.png\n" + rooms("3"), {"3": PICTURED}),
    (SIX + "DOOR3 door.png\n" + rooms("D", "3"),
     {"D": "door", "3": "prop solid=no cutout texture=door.png"}),
    # Where it stands.
    (SIX + rooms("2"), {"2": "door"}),
    (SIX + "DO door.png\n" + rooms("2", "X"), {"2": "door", "X": "enemy type=light"}),
    (SIX + rooms("9"), {"9": "door"}),
    (SIX + MAZE, {"2": "door"}),
    (SIX + MAZE.replace("E0", "EK"), {"2": BARREL, "K": "key"}),
    (SIX + rooms("9", "9"), {"9": "door"}),
    (SIX + rooms("9", "9", "a"), {"9": "floor", "a": "floor"}),
    (SIX + "11111\n1E001\n1aaa1\n10001\n11111\n", {"a": "door"}),
    (SIX + "1111111111\n1E0D0c0c01\n1111111111\n", {"D": "door", "c": "floor"}),
    (SIX + rooms("D", rim="Z"), {"D": "door", "Z": "exit"}),
    (SIX + rooms(rim="Z"), {"Z": "wall"}),
    (SIX + rooms().replace("1", "2"), {"2": "wall"}),
    (SIX + "MAP\n" + rooms().replace("1", "M"), {"M": "wall"}),
    (SIX + "1" * 14 + "\n1E" + "0" * 11 + "1\n10" + "7" * 10 + "01\n1" + "0" * 12 + "1\n"
     + "1" * 14, {"7": "wall"}),
    (SIX + "111111111\n1E0000001\n107777701\n107000701\n107707701\n100000001\n111111111\n",
     {"7": "wall"}),
    (SIX + rooms(left="5", rim="4").replace("1", "3"), dict.fromkeys("345", "wall")),
    (SIX + rooms(left="5").replace("1", "3"), {"3": "wall", "5": "floor"}),
    (SIX + rooms(left="P"), {"P": "floor"}),
    (SIX + "11111\n1EP01\n10001\n11111\n", {"P": "floor"}),
    # Our letters give way.
    (SIX + rooms("L", "a", "b"), {"L": "door", "a": "floor", "b": "floor"}),
    (SIX + "GUN w.png\nHUD w.png\n" + rooms("D", "L", "2"),
     {"D": "door", "L": "floor", "2": SPRITE}),
    # Elements in other words.
    ("NORTH w.png\nSOUTH s.png\nEAST w.png\nWEST w.png\nFLOOR 1,2,3\nCEILING 4,5,6\n"
     + rooms(), {}),
    ("N w.png\nS s.png\nE w.png\nW w.png\nF 1,2,3\nC 4,5,6\n" + rooms(), {}),
    ("W1 w.png\nW3 s.png\nF 1,2,3\nC 4,5,6\n" + rooms("3"), {"3": "wall texture=s.png"}),
    (SIX.replace("2,3", "2,3,4") + rooms("0", "a", "b"), {"a": "floor", "b": "floor"}),
    ("WALL w.png\nF 1,2,3\nC 4,5,6\n" + rooms(), {}),
    (WALLS + "F 1,2,3,255\nC 4,5,6,128\n" + rooms("D"), {"D": "door"}),
    (WALLS + "F 0x102030FF\nC 0x405060FF\n" + rooms("D"), {"D": "door"}),
    # The scene's own lines, which an AREA outranks only by coming later.
    (SIX + "AREA 1,1 5,5 floor=9,9,9\nTILE a floor\tfloor=200,0,0\nTILE b floor floor=0,200,0\n"
     "AREA 7,1 11,5 floor=9,9,9\n" + rooms("0", "a", "b"),
     {"a": "floor\tfloor=200,0,0", "b": "floor floor=0,200,0"}),
]


@pytest.mark.parametrize("text, meanings", READINGS, ids=range(len(READINGS)))
def test_a_reading_is_shown_and_pasting_it_changes_nothing(cub3d, text, meanings):
    lines = legend(cub3d, text)
    assert meanings_in(lines) == meanings
    frame = cub3d.play("scene.cub", "--no-hud").frame.tobytes()
    top_row = re.search(r"^(\S)\1{4,}$", text, re.M).start()
    for spot in {0, top_row if "AREA" in text or "MAP" in text else 0}:
        assert meanings_in(legend(cub3d, text[:spot] + lines + text[spot:])) == meanings
        assert cub3d.play("scene.cub", "--no-hud").frame.tobytes() == frame


@pytest.mark.parametrize("text", [
    rooms("D"), SIX.replace("NO", "NORTH") + rooms("D"), SIX.replace("F ", "FLOOR ") + rooms(),
    WALLS + "F 1,2,3,255\nC 4,5,6,128\n" + rooms(), SIX.replace("2,3", "2,3,4") + rooms("D"),
    SIX + rooms("D", "N"), SIX + rooms("O", "N", "O"), SIX + rooms("D") + "\n111\n"])
def test_a_slip_is_still_refused(cub3d, text):
    done = cub3d.run("legend", cub3d.scene(text, surfaces=""), status=1)
    assert done.stdout == "" and done.stderr.startswith("Error\n")


def test_another_programs_map_may_have_blank_lines_and_the_rarest_spawn_is_the_player(cub3d):
    scene = cub3d.scene("1111111\n1EaEbS1\n1111111\n\n111\n101\n111\n")
    played = cub3d.play(scene)
    assert (played.number("player.x"), played.number("player.y")) == (5.5, 1.5)
    assert "has 3 spawns" in played.stderr and "after a blank line" in played.stderr


def test_an_enemy_with_a_texture_is_that_picture(cub3d):
    rows = "11111\n1E0x1\n11111\n"
    frames = [cub3d.play(cub3d.scene(lines + rows), "--no-hud").frame.tobytes() for lines in (
        "TILE x enemy texture=s.png\n", "ENEMY a sheet=s.png\nTILE x enemy type=a\n",
        "TILE x enemy\n")]
    assert frames[0] == frames[1] != frames[2]


def test_an_inferred_door_opens(cub3d):
    scene = cub3d.scene(rooms("9"), surfaces=SIX)
    assert cub3d.play(scene, replay="300 forward").number("player.x") < 6.5
    assert cub3d.play(scene, replay="200 forward\n1 use\n90\n120 forward").number("player.x") > 7


def test_an_exit_in_the_outer_wall_ends_the_scene(cub3d):
    scene = cub3d.scene("TILE > exit\n1111\n1E0>\n1111\n")
    assert cub3d.play(scene, replay="120 forward").state["outcome"] == "won"


def test_legend_txt_corrects_the_scenes_below_it_but_not_their_own_lines(cub3d):
    (cub3d.folder / "maps").mkdir()
    (cub3d.folder / "legend.txt").write_bytes(
        b"\xef\xbb\xbf# Mine\r\nTILE # wall\r\ntile L key\r\nTILE a door\r\nTILE z wall\r\n")
    scene = cub3d.scene("TILE a exit\n#####\n#ELa#\n#####\n", "maps/a.cub")
    assert cub3d.run("legend", scene).stdout == (
        "TILE # wall  # from legend.txt\nTILE L key  # from legend.txt\n"
        "TILE a exit  # from the scene's own line\n")
    assert cub3d.run("check", scene).stderr == ""
    cub3d.run("check", "--strict", cub3d.scene("1111\n1E01\n1111\n", "maps/b.cub", SIX))


def test_correcting_one_character_leaves_the_others_as_they_were(cub3d):
    text = SIX + rooms("a", "L", "b") + "\n111\n"
    expected = {"a": "exit", "b": "floor", "L": "floor"}
    assert meanings_in(legend(cub3d, "TILE a exit  # guessed: it stands\n" + text)) == expected
    (cub3d.folder / "legend.txt").write_text("TILE a exit\n")
    assert meanings_in(legend(cub3d, text)) == expected


def test_a_fault_in_legend_txt_is_placed_there(cub3d):
    (cub3d.folder / "legend.txt").write_text("\nTILE a dor\nNO w.png\n")
    errors = cub3d.run("check", cub3d.scene(rooms()).name, status=1).stderr
    assert "legend.txt:2:8: error" in errors and "legend.txt:3:1: warning" in errors


@pytest.mark.parametrize("in_legend, in_scene, is_swapped", [
    ("", "FACES swapped\n", True), ("FACES swapped\n", "", True),
    ("FACES swapped\n", "FACES normal\n", False)])
def test_faces_swapped_does_what_the_option_does(cub3d, in_legend, in_scene, is_swapped):
    expected = cub3d.play(cub3d.scene(rooms()), *["--swap-faces"] * is_swapped).frame
    (cub3d.folder / "legend.txt").write_text(in_legend)
    assert cub3d.play(cub3d.scene(in_scene + rooms())).frame.tobytes() == expected.tobytes()
