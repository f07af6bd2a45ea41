"""cub3d check: both verdicts on each rule of docs/scenes.md, and what its messages say."""
import os
import pty
import re
import subprocess
import textwrap

import pytest
from PIL import Image

WALLS = "NO w.png\nSO w.png\nWE w.png\nEA w.png\n"
SIX = WALLS + "F 1,2,3\nC 4,5,6\n"
MAP = "1111\n1N01\n1111\n"
FINE, WARNING, ERROR = "fine", "warning", "error"


def changed(old, new):
    return SIX.replace(old, new, 1) + MAP


# The verdicts of play and of --strict, and scenes that get them.
RULES = {
    (FINE, FINE): [
        SIX + MAP, SIX + MAP[:-1], "\n\n" + SIX + "\n \n" + MAP + "\n  \n\n",
        "C 4,5,6\n\nF 1,2,3\n" + WALLS + MAP, changed("F 1,2,3", " \tF  001 , 2,\t255 "),
        changed("w.png", "a b.png"), changed("w.png", "\t./w.png  "),
        SIX + "  1111\n111N01  \n100011\n11111\n"],
    (FINE, WARNING): [SIX + " 11\n1N01\n1111\n"],
    (FINE, ERROR): [
        "\ufeff" + SIX + MAP, (SIX + MAP).replace("\n", "\r\n"), (SIX + MAP).replace("\n", "\r"),
        changed("NO w", "NO./w"), changed("F 1", "F1"), "# 1111\n" + SIX + MAP,
        "// note\n" + SIX + MAP,
        changed("NO", "no"), changed("w.png", "1,2,3"), changed("1,2,3", "w.png"),
        changed("w.png", "W.PNG"), changed("w.png", "w"), changed("w.png", "/home/me/w.png"),
        changed("w.png", '"art\\w.png"'),
        SIX + "\t111\n1111101\n1N00001\n1111111\n", SIX + "1 1 1\n1 N 1\n1 1 1\n",
        SIX + "1111\n1N 1\n1111\n", SIX + "11111111111\n1NDKL2XYZM1\n11111111111\n",
        "R 640 480\nSP 0,0,0 1 2\nS w.png\nDO w.png\n" + SIX + "11111\n1ND21\n11111\n",
        changed("1,2,3", "#010203"), changed("1,2,3", "0x1,0x2,0xff"),
        WALLS + "FT w.png\nCT w.png\n" + MAP, WALLS + "F 1,2,3\nST w.png\n" + MAP,
        WALLS + "F 1,2,3\nSKY w.png\n" + MAP, "TITLE A\nAMBIENT 1,1,1\nFOG 1,1,1 5\n" + SIX + MAP,
        SIX + "TILE # wall\nTILE , wall\n# # a comment\n#,##\n#N0#\n####\n",
        SIX + "TILE L floor\nTILE C wall\nCCCCC\nC LNC\nCCCCC\n",
        "".join(f"TILE {c} floor\n" for c in "TILkey") + "TITLE key\nTILE K key\n" + SIX + MAP],
    (WARNING, ERROR): [
        "C_ALT 1,2,3\n" + SIX + MAP, "HP 100\n" + SIX + MAP, "1 ./w.png\n" + SIX + MAP,
        "DO a b.png\n" + SIX + MAP, "S a b.png\n" + SIX + MAP, "SP x w.png\n" + SIX + MAP,
        "MAP\n" + SIX + MAP, "FOG 1\n" + SIX + MAP, "D 3,4\n" + SIX + MAP,
        "S\n" + SIX + MAP, "D w.png\nDO w.png\n" + SIX + MAP, SIX + MAP + "\nNo way out\n",
        SIX + "1111\n1N?1\n1111\n", SIX + "1111\n1Né1\n1111\n", SIX + "1111\n1N0?\n1111\n",
        SIX + "1111\n1N0D\n1111\n", SIX + "111111\n1N0100\n111111\n",
        changed("w.png", "gone.png"), changed("w.png", "."), changed("w.png", "w.png 2")],
    (ERROR, ERROR): [
        "", " \n\n", SIX, MAP, changed("NO w.png\n", ""), changed("C 4", "C_ALT 4"),
        "NO w.png\n" + SIX + MAP, "F w.png\n" + SIX + MAP, changed(" w.png", ""),
        *(changed("1,2,3", colour) for colour in (
            "", "1,2", "1,2,", "1,2,3,", "1,2,3,4", "1,,2,3", "1 2 3", "1,2,256", "-0,2,3",
            "+1,2,3", "1,2,3 4", "a,b,c", "1.2.3", "1,2," + "9" * 30)),
        WALLS + "F 1,2,3\n" + MAP + "C 4,5,6\n", SIX + MAP + "\nS w.png\n", MAP + SIX,
        SIX + "1111\n1N01\n\n1111\n", SIX + MAP + " \n111\n", SIX + "111\n101\n111\n",
        SIX + "1111\n1NS1\n1111\n", SIX + "111\n1n1\n111\n", SIX + "1111\n1N00\n1111\n",
        SIX + "111\nN01\n111\n", SIX + "11\n1N01\n1111\n", SIX + "11 1\n1N 1\n1111\n",
        SIX + "111111\n1NDK20\n111111\n",
        *(f"{line}\n" + SIX + MAP for line in (
            "TILE 1 floor", "TILE ab wall", "TILE a", "TILE a wal", "TILE a wall radius=1",
            "TILE a light radius=33", "TILE a light radius", "TILE a wall\nTILE a door",
            'TILE a floor hint="open', "AMBIENT 1,2", "ANIMATE w.png", "TITLE", "AREA 1,1",
            "AREA 1,1 2,1", "AREA 1,1 9,1 top=2", "AREA 2,1 2,1 bottom=2", "AREA 1,1 1,1 top=0.25",
            "AREA 1,1 2,1 radius=3", "PUT 2,1", "PUT 4,1 light", "PUT 1,1 wall", "PUT 2 1 key",
            "PUT 2,1 enemy patrol=0,0", "PUT 2,1 enemy type=imp", "PUT 2,1 light cone=200",
            "ENEMY like=light", "ENEMY heavy", "ENEMY imp views=3", "WEAPON pistol",
            "WEAPON bow sheet=w.png", "FACES mirrored", "GOAL a\nGOAL b"))],
}


@pytest.fixture(autouse=True)
def pictures(cub3d):
    for name in "w.png", "a b.png":
        Image.new("RGB", (2, 2)).save(cub3d.folder / name)


def check(cub3d, text, *options, status):
    return cub3d.run("check", *options, cub3d.scene(text, surfaces="").name, status=status).stderr


@pytest.mark.parametrize("strict", [False, True])
def test_each_rule_gives_its_verdict(cub3d, strict):
    cases = [(text, verdicts[strict]) for verdicts, texts in RULES.items() for text in texts]
    for number, (text, _) in enumerate(cases):
        (cub3d.folder / f"{number}.cub").write_bytes(text.encode())
    done = cub3d.run("check", *["--strict"] * strict, *(f"{n}.cub" for n in range(len(cases))),
                     status=1)

    def verdict(number):
        found = re.findall(rf"^{number}\.cub:\d+:\d+: (error|warning):", done.stderr, re.M)
        return min(found, default=FINE)

    assert [(text, verdict(number)) for number, (text, _) in enumerate(cases)] == cases
    refused = sum(expected == ERROR for _, expected in cases)
    assert done.stdout.startswith(
        f"{len(cases)} scenes: {len(cases) - refused} ok, {refused} refused;")


@pytest.mark.parametrize("name, play", [("A.CUB", 0), ("a.cub.txt", 1), ("cub", 1)])
def test_the_name_must_end_in_cub(cub3d, name, play):
    cub3d.scene(MAP, name, SIX)
    cub3d.run("check", name, status=play)
    cub3d.run("check", "--strict", name, status=1)


def test_a_leak_is_shown_among_its_rows(cub3d):
    errors = check(cub3d, SIX + "\t111\n11111N1\n10000011\n1111 111\n", status=1)
    assert errors == textwrap.dedent("""\
        Error
        scene.cub:9:5: error: the map is not closed: this floor is open to the void below
            7 |     111
            8 | 11111N1
            9 | 10000011
              |     ^
           10 | 1111 111
              = put a wall (1) here, or in the next cell below
        """)


def test_every_independent_fault_comes_in_one_run_in_the_order_of_the_file(cub3d):
    errors = check(cub3d, WALLS[:-9] + "F 1,2,300\nC 1,2,3\nC 1,2,3\nTILE r ligth radios=2\n"
                   "1111\n1NS1\n1101\n", status=1)
    assert re.findall(r"cub:(\d+:\d+): error", errors) == [
        "4:7", "6:1", "7:8", "7:14", "8:1", "9:3", "10:3"]


@pytest.mark.parametrize("line, meant", [
    ("TITEL A", "TITLE"), ("EAST w.png", "EA"), ("TILE a dor", "door"),
    ("TILE a light colour=1,1,1", "color"), ("TILE a enemy type=haevy", "heavy"),
    ("WA w.png", "EA"), ("SOO w.png", None)])
def test_a_slip_gets_a_suggestion_that_the_scene_could_use(cub3d, line, meant):
    errors = check(cub3d, f"{line}\n" + changed("EA w.png\n", ""), status=1)
    assert re.findall("did you mean '(.*)'", errors) == ([meant] if meant else [])


def test_a_missing_texture_says_where_it_was_looked_for(cub3d):
    report = check(cub3d, changed("w.png", "no-such-picture"), status=0)
    assert "looked in '.', each folder above it" in report


def test_a_path_is_tried_beside_the_scene_then_above_it_then_in_the_working_directory(cub3d):
    (cub3d.folder / "a/b/c").mkdir(parents=True)
    cub3d.scene(MAP, "a/b/c/scene.cub", SIX.replace("w.png", "x.png"))
    (cub3d.folder / "elsewhere").mkdir()
    root, cub3d.folder = cub3d.folder, cub3d.folder / "elsewhere"
    for shade, place in enumerate(["elsewhere", "a", "a/b", "a/b/c"], start=100):
        Image.new("RGB", (1, 1), (shade, 0, 0)).save(root / place / "x.png")
        frame = cub3d.play("../a/b/c/scene.cub", "--no-hud").frame
        assert frame.getpixel((80, 60)) == (shade, 0, 0)


def test_control_bytes_are_escaped_and_the_caret_allows_for_them(cub3d):
    errors = check(cub3d, "\033]0;%n\a x\nTILE a floor hint=\033é bad\n" + SIX + MAP, status=1)
    assert not set(errors) & set("\033\a")
    assert "unknown identifier '\\x1b]0;%n\\x07'" in errors
    quoted, caret = re.search(r"(.*hint=.*)\n(.*)", errors).groups()
    assert quoted[caret.index("^"):] == "bad"


def test_a_long_row_is_cut_round_the_caret(cub3d):
    errors = check(cub3d, SIX + f"{'1' * 900}\n1N{'0' * 500}?{'0' * 396}1\n{'1' * 900}\n", status=0)
    quoted, caret = errors.splitlines()[1:3]
    assert "scene.cub:8:503:" in errors and len(quoted) < 120 and quoted[caret.index("^")] == "?"


def test_only_the_first_hundred_faults_are_listed(cub3d):
    errors = check(cub3d, "what\n" * 250 + SIX + MAP, status=0)
    assert errors.count("warning:") == 100 and "150 more warnings not shown" in errors


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_declined(cub3d, no_color, coloured):
    ours, theirs = pty.openpty()
    subprocess.run([cub3d.program, "check", cub3d.scene("")], stderr=theirs, timeout=60,
                   env=cub3d.environment | {"TERM": "xterm", "NO_COLOR": no_color})
    os.close(theirs)
    shown = os.read(ours, 4096)
    os.close(ours)
    assert shown.startswith(b"Error\r\n") and (b"\033[" in shown) == coloured


KINDS = ("TILE R door key=red\nTILE B door key=blue\nTILE r key key=red\nTILE b key key=blue\n"
         "TILE > exit\nTILE s secret\nTILE ! wall switch=hall\nTILE = pane\n"
         "TILE ? wall switch=gate\nTILE G door group=gate\nTILE g enemy patrol=pq\n")


@pytest.mark.parametrize("row, warnings", [
    ("NrRbBDs00>", []),
    ("N1>", ["exit cannot be reached"]),
    ("N2K", ["key cannot be reached"]),
    ("NRr", ["the red key lies behind it", "key cannot be reached"]),
    ("bRNBr", ["key cannot", "much of",
               "red key lies behind", "blue key lies behind", "key cannot"]),
    ("NR", ["the red key is not in the map"]),
    ("Ns", ["secret cannot slide"]),
    ("N!", ["switch does nothing"]),
    ("?NG>", []),
    ("NG?", ["a wall with switch=gate cannot be reached"]),
    ("N=>", ["exit cannot be reached"]),
    ("XN=2>", []),
    ("Np0g0q", []),
    ("Np0gRqr", ["the waypoint at 6,1 cannot be reached", "red key lies", "key cannot"]),
    ("N0100000", ["much of the map cannot be reached from the spawn: 71%"])])
def test_flaws_of_design_are_warned_of(cub3d, row, warnings):
    rim = "1" * (len(row) + 2)
    errors = check(cub3d, f"{SIX}{KINDS}{rim}\n1{row}1\n{rim}\n", status=0)
    found = re.findall("warning: (.*)", errors)
    assert len(found) == len(warnings) and all(w in f for w, f in zip(warnings, found)), found


@pytest.mark.parametrize("lines, warnings", [
    ("AREA 3,1 6,1 bottom=0.5 top=2\nAREA 1,1 2,1 top=2", []),
    ("AREA 3,1 6,1 bottom=0.625 top=2\nAREA 1,1 2,1 top=2", ["much of", "exit cannot"]),
    ("AREA 3,1 4,1 top=0.375", []),
    ("AREA 5,1 5,1 top=0.25", ["exit cannot"]),
    ("AREA 4,1 4,1 top=0.5\nAREA 5,1 5,1 bottom=0.25", ["exit cannot"]),
    ("AREA 3,1 4,1 bottom=-0.5", []),
    ("AREA 3,1 4,1 bottom=-0.625", ["pit of 2 cells, at 3,1, has no way out", "exit cannot"]),
    ("AREA 3,1 6,1 bottom=-4", []),
    ("PUT 2,1 enemy patrol=5,1\nAREA 4,1 4,1 bottom=0.25", []),
    ("PUT 2,1 enemy patrol=5,1\nAREA 4,1 4,1 bottom=-0.375", ["waypoint at 5,1 cannot"]),
    ("PUT 2,1 enemy patrol=5,1\nAREA 4,1 4,1 top=0.5", ["waypoint at 5,1 cannot"]),
    ("PUT 2,1 enemy\nAREA 2,1 2,1 top=0.5", ["no room to stand"])])
def test_routes_follow_walking_jumping_and_crawling(cub3d, lines, warnings):
    errors = check(cub3d, f"{SIX}TILE > exit\n{lines}\n11111111\n1N0000>1\n11111111\n", status=0)
    found = re.findall("warning: (.*)", errors)
    assert len(found) == len(warnings) and all(w in f for w, f in zip(warnings, found)), found


@pytest.mark.parametrize("text, status, words", [
    ("AREA 1,1 2,1 top=1.3\n" + SIX + MAP, 1, "1:18: error: .* are 1.25 and 1.375"),
    ("AREA 1,1 2,1 bottom=-0.1\n" + SIX + MAP, 1, "are -0.125 and 0$"),
    (changed("1,2,3", "1,2,3,255"), 1, "the fourth number, 255,"),
    ("\ufeff\ufeff\u00a0\n", 1, "1:1: error: the file holds only invisible characters"),
    (SIX + "####\n#N0#\n####\n", 1, "TILE # wall"),
    ("TITLE \u041f\u043e\u0434 \u5730\n" + SIX + MAP, 0, "1:11: warning: the font lacks .*U.5730"),
    ("PUT 0,1 wall texture=bars.png\n" + SIX + MAP, 0, "warning: .* clear pixels.* pane"),
    ('TILE a wall texture="a b.png"\n' + SIX + MAP, 0, "is unused"),
    ("PUT 2,1 prop sound=w.png\n" + SIX + MAP, 0, "1:20: warning: cannot play"),
    ("MUSIC gone.ogg\n" + SIX + MAP, 0, "1:7: warning: cannot find the sound"),
    ("ENEMY a sheet=w.png views=4\nPUT 2,1 enemy type=a\n" + SIX + MAP, 0,
     "1:15: warning: a sheet"),
    (changed("w.png", "art/w.png"), 0, "note: .* guessed to be './w.png'"),
    (changed("w.png", "w.bmp"), 0, "note: .* guessed to be './w.png'"),
    (changed("w.png", "~/w.png"), 0, "note: .* will not travel")])
def test_a_message_names_its_cause(cub3d, text, status, words):
    Image.new("RGBA", (2, 2)).save(cub3d.folder / "bars.png")
    assert re.search(words, check(cub3d, text, status=status), re.M)


CLEAN = ('TITLE Hall\nNO my (1).png\nSO 1,1,1\nWE 1,1,1\nEA 1,1,1\nF 90,80,70\nC 4,5,6\n'
         'TILE r light color=255,60,40 hint="Go east"\n1111\n10r1\n1N01\n1111\n')


@pytest.mark.parametrize("old, new", [
    ("90,80,70", "#5a5046"), ("90,80,70", "0x5A5046 // mud"), ("255,60,40", "#ff3c28"),
    ("90,80,70", "90,80,70 # mud, 2"), (".png", ".png  # north.png"), ("Hall", "Hall # a title"),
    ("1N01", "1N01  # Start, facing N"), ("1N01\n", "1N01\n# The last row\n"),
    ("1N01\n1111\n", "1N01\n1111\n// the end\n"), ('east"', 'east" # red'),
    ("1N01\n", "1N01\n#1001\n//1r01\n"), ("F ", "/* mud */\nF "),
    ("90,80,70", "'#5a5046' /* mud */"),
    ("NO ", "NO\u00a0"), ("r light", "r\u2009light"), ('"Go east"', "\u201cGo east\u201d"),
    ("my (1).png", "'my (1).png'"), ("my (1).png", "my\\ \\(1\\).png"),
    ("my (1).png", "file://FOLDER/my%20(1).png"), ("my (1).png", "MY (1).jpg")])
def test_a_file_as_people_write_it_plays_as_the_clean_one(cub3d, old, new):
    Image.new("RGB", (2, 2), (200, 150, 0)).save(cub3d.folder / "my (1).png")
    clean = cub3d.play(cub3d.scene(CLEAN, surfaces=""))
    text = CLEAN.replace(old, new.replace("FOLDER", str(cub3d.folder)))
    assert "warning" not in check(cub3d, text, status=0)
    assert cub3d.play("scene.cub").frame.tobytes() == clean.frame.tobytes()


def test_text_in_another_encoding_is_warned_of(cub3d):
    (cub3d.folder / "a.cub").write_bytes(f"TITLE Caf\xe9\n{SIX}{MAP}".encode("latin-1"))
    assert "a.cub:1:10: warning: this text is not UTF-8" in cub3d.run("check", "a.cub").stderr


def test_a_lamp_that_is_walled_off_leaves_the_scene_bright(cub3d):
    frames = [cub3d.play(cub3d.scene(f"11111\n1N1{cell}1\n11111\n"), "--no-hud").frame.tobytes()
              for cell in "0L"]
    assert frames[0] == frames[1]


def test_a_bundled_animation_needs_no_line(cub3d):
    scene = cub3d.scene(changed("w.png", "textures/works/fan.png"), surfaces="")
    frames = {cub3d.play(scene, "--no-hud", replay=ticks).frame.tobytes() for ticks in (1, 5)}
    assert len(frames) == 2


def test_a_door_needs_a_frame_and_next_needs_a_scene_and_an_exit(cub3d):
    errors = check(cub3d, SIX + "NEXT gone.cub\n11111\n1ND01\n10001\n11111\n", status=0)
    for words in "door has no frame", "cannot find the next scene 'gone.cub'", "has no exit":
        assert words in errors


def test_a_letter_that_other_programs_use_gets_a_note_until_a_tile_line_settles_it(cub3d):
    rows = "11111\n1NXX1\n11111\n"
    errors = check(cub3d, SIX + rows, status=0)
    assert errors.count("note: 'X' is taken for a light enemy") == 1 and "TILE X" in errors
    assert check(cub3d, SIX + "TILE X wall\n" + rows, status=0) == ""
