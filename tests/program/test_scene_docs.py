"""The lessons of docs/scenes.md and docs/custom.md, done as they are written."""
import math
import re
import struct
import textwrap
import wave


def examples(cub3d, page, heading):
    """The indented blocks below a heading, up to the next."""
    section = (cub3d.root / "docs" / page).read_text().split(f"# {heading}\n")[1].split("\n#")[0]
    return list(map(textwrap.dedent, re.findall(r"^    .*\n(?:\n?    .*\n)*", section, re.M)))


def checked(cub3d, text):
    scene = cub3d.scene(text, surfaces="")
    assert cub3d.run("check", scene).stderr == ""
    return scene


def lesson(cub3d, heading):
    first = examples(cub3d, "scenes.md", "Make your first map")[0]
    lines, = examples(cub3d, "scenes.md", heading)
    assert len(lines.splitlines()) <= 10
    return checked(cub3d, "".join(first.splitlines(keepends=True)[:6]) + lines)


def test_the_first_maps_have_no_fault(cub3d):
    scenes = [b for b in examples(cub3d, "scenes.md", "Make your first map") if "NO " in b]
    assert len(scenes) == 2
    for scene in scenes:
        checked(cub3d, scene)


def test_the_staircase_can_be_walked_up(cub3d):
    scene = lesson(cub3d, "A staircase")
    assert cub3d.play(scene, replay="200 forward").number("player.floor") == 1


def test_the_window_stops_the_player_but_not_the_light(cub3d):
    scene = lesson(cub3d, "A window")
    assert 3 < cub3d.play(scene, replay="120 forward").number("player.x") < 4.5
    assert cub3d.play(scene, replay="20 forward").number("player.light") > 0.15


def test_the_zombie_shows_and_groans(cub3d):
    picture, _, text = examples(cub3d, "custom.md", "A zombie with a groan, in five minutes")[:3]
    (cub3d.folder / "zombie.xpm").write_text(picture)

    def play(loudness):
        with wave.open(str(cub3d.folder / "groan.wav"), "wb") as groan:
            groan.setparams((1, 2, 8000, 0, "NONE", ""))
            groan.writeframes(b"".join(struct.pack("<h", int(loudness * math.sin(i / 4)))
                                       for i in range(8000)))
        played = cub3d.play(checked(cub3d, text), "--wav", "heard.wav", replay=600)
        return played, (cub3d.folder / "heard.wav").read_bytes()

    assert play(20000)[1] != play(0)[1]
    pixels = cub3d.play("scene.cub", "--no-hud").frame.convert("RGB").getdata()
    assert sum(green > 1.15 * red and green > 1.5 * blue for red, green, blue in pixels) > 20
