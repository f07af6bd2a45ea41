"""--aspect and --margin, measured in the dummy backend's frames."""
import pytest
from PIL import ImageChops

# The red wall ahead is one cell wide and one tall.
ALCOVE = "111\n101\n101\n101\n1N1\n111\n"
ARMED = "TILE m enemy\n1111111\n10111m1\n1N11111\n1111111\n"


def red_box(frame):
    red, green, _ = frame.convert("RGB").split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda v: v > 99).getbbox()
    return right - left, bottom - top


@pytest.mark.parametrize("size, aspect, turn, pixel_shape", [
    ("720x480", "4:3", 0, 8 / 9), ("720x576", "4:3", 0, 16 / 15), ("720x240", "4:3", 0, 4 / 9),
    ("640x480", "16:9", 0, 4 / 3), ("720x480", "3:4", 90, 8 / 9), ("720x480", "4:3", 270, 8 / 9)])
def test_a_square_is_square_on_the_glass(cub3d, size, aspect, turn, pixel_shape):
    scene = cub3d.scene(ALCOVE, surfaces="NO 200,0,0\nSO 200,0,0\nWE 0,0,99\nEA 0,0,99\n"
                                         "F 0,0,0\nC 0,0,0\n")
    played = cub3d.play(scene, "--no-hud", "--aspect", aspect, "--rotate", turn, size=size)
    width, height = red_box(played.frame)
    assert "%dx%d" % played.frame.size == size
    assert width * pixel_shape / height == pytest.approx(1, abs=0.025)


def nearest_ink(cub3d, *options):
    """How near the minimap and the gauges come to each edge but the bottom, in percent."""
    scene = cub3d.scene(ARMED)
    bare, whole = (cub3d.play(scene, *more, *options, size="640x360").frame.convert("RGB")
                   for more in (["--no-hud"], []))
    left, top, right, _ = ImageChops.difference(bare, whole).getbbox()
    return min(left / 6.4, top / 3.6, (640 - right) / 6.4)


def test_the_hud_keeps_clear_of_overscan_and_the_margin_changes_that(cub3d):
    assert nearest_ink(cub3d) == pytest.approx(5, abs=0.5)
    assert nearest_ink(cub3d, "--margin", "12") == pytest.approx(12, abs=0.5)
    assert nearest_ink(cub3d, "--margin", "0") < 2.5
