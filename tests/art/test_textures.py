"""The committed pictures: that the generator draws them, that they tile and fit their frames."""
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

TEXTURES = Path(__file__).resolve().parents[2] / "textures"
SIDE = 256
# Something from each way of drawing. The whole set takes minutes.
SAMPLE = ("quarters/window labs/screens works/brick frost/ice doors/red sky/ enemies/light "
          "weapons/pistol items/ lamps/ props/specimen props/barrel effects/ title/logo "
          "panes/bars panes/glass_broken steps/metal")
# Columns and rows.
LAYOUTS = {"enemies": (8, 9), "closeups": (5, 4), "falls": (8, 1),
           "weapons": (6, 1), "lamps": (3, 1), "effects": (4, 1),
           "items": (1, 1), "props": (1, 1)}
ON_THE_CEILING = {"lamps/ceiling", "props/cables", "props/icicles", "props/specimen", "props/pipe"}


def names(*folders):
    return [f"{folder}/{path.stem}" for folder in folders
            for path in sorted((TEXTURES / folder).glob("*.png")) if ".glow" not in path.name]


def mode_of(picture):
    if picture.mode != "P":
        return picture.mode
    return "RGBA" if "transparency" in picture.info else "RGB"


def frames(name, columns, rows=1):
    with Image.open(TEXTURES / f"{name}.png") as sheet:
        assert sheet.width % columns == 0 and sheet.height % rows == 0
        sheet = sheet.convert(mode_of(sheet))
        width, height = sheet.width // columns, sheet.height // rows
        return [sheet.crop((x, y, x + width, y + height))
                for y in range(0, sheet.height, height) for x in range(0, sheet.width, width)]


def step(picture, x):
    """The mean change from column x - 1 to column x, wrapping round."""
    left, right = (picture.crop((at % picture.width, 0, at % picture.width + 1, picture.height))
                   for at in (x - 1, x))
    return sum(ImageStat.Stat(ImageChops.difference(left, right)).mean) / 3


def has_seam(picture):
    """Whether the join of two copies is sharper than any edge inside the picture."""
    return step(picture, 0) > 1.25 * max(step(picture, x) for x in range(1, picture.width))


def test_the_generator_draws_the_committed_pictures(tmp_path):
    prefixes = (os.environ.get("ART") or SAMPLE).split()
    subprocess.run([os.environ["ART_TOOL"], tmp_path, *prefixes], check=True)
    drawn = {str(path.relative_to(tmp_path)) for path in tmp_path.glob("*/*")}
    committed = {str(path.relative_to(TEXTURES)) for path in TEXTURES.glob("*/*")}
    assert drawn == {name for name in committed if name.startswith(tuple(prefixes))}
    for name in sorted(drawn):
        with Image.open(tmp_path / name) as new, Image.open(TEXTURES / name) as old:
            assert (new.size, new.mode) == (old.size, old.mode), name
            changes = ImageChops.difference(new.convert("RGBA"), old.convert("RGBA"))
        # Another maths library may round a rare value the other way, which moves the palette.
        assert max(ImageStat.Stat(changes).rms) < 3, f"{name}: run `make art`"


@pytest.mark.parametrize("name", names("quarters", "labs", "works", "frost"))
def test_a_surface_tiles(name):
    with Image.open(TEXTURES / f"{name}.png") as sheet:
        assert sheet.height == SIDE and sheet.width in (SIDE, 4 * SIDE)
        count = sheet.width // SIDE
    for frame in frames(name, count):
        assert not has_seam(frame)
        if "/floor" in name or "/ceiling" in name:
            assert not has_seam(frame.transpose(Image.Transpose.TRANSPOSE))


@pytest.mark.parametrize("name", names("panes", "steps"))
def test_a_pane_or_step_joins_the_next(name):
    picture = frames(name, 1)[0]
    assert not has_seam(picture.convert("RGB"))
    assert (picture.mode == "RGBA") == name.startswith("panes/")


@pytest.mark.parametrize("kind", ["light", "medium", "heavy"])
def test_a_machine_shines_in_front_and_hardly_behind(kind):
    def shining(view):
        alpha, glow = (frames(f"enemies/{kind}{end}", 8, 9)[view] for end in ("", ".glow"))
        return ImageChops.multiply(alpha.getchannel("A"), glow)

    def middle(view):
        left, _, right, _ = shining(view).point(lambda level: level > 16).getbbox()
        return (left + right) / 2

    assert ImageStat.Stat(shining(0)).sum[0] > 5 * ImageStat.Stat(shining(4)).sum[0]
    assert middle(2) < 70 and middle(6) > 90


def test_the_sky_closes():
    assert not has_seam(frames("sky/night", 1)[0])


@pytest.mark.parametrize("name", ["frost/ice", "frost/floor_snow", "works/floor_concrete"])
def test_a_trimmed_surface_is_seen_not_to_tile(name):
    assert has_seam(ImageOps.crop(frames(name, 1)[0], 20))


@pytest.mark.parametrize("name", names(*LAYOUTS))
def test_no_frame_of_a_sprite_is_empty_repeated_or_cut_off(name):
    pictures = frames(name, *LAYOUTS[name.split("/")[0]])
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    for number, picture in enumerate(pictures):
        bounds = picture.getchannel("A").point(lambda alpha: alpha > 64).getbbox()
        assert bounds, number
        left, top, right, _ = bounds
        assert left > 0 and right < picture.width, number
        assert (top == 0) == (name in ON_THE_CEILING), number


def test_the_pictures_stay_under_12_megabytes():
    assert sum(path.stat().st_size for path in TEXTURES.glob("*/*")) < 12_000_000
