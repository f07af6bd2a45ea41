"""cub3d plan: what it draws, read back from the picture."""
import pytest
from PIL import Image, ImageChops

WALL, LEAK, SPAWN, RED_KEY = (70, 88, 106), (255, 45, 85), (92, 224, 138), (255, 90, 80)
LEDGE, GLASS = (217, 130, 43), (207, 243, 255)
LEFT, TOP, CELL = 72, 128, 48  # where a small map is drawn


def plan(cub3d, text, *options):
    done = cub3d.run("plan", cub3d.scene(text), "-o", "plan.png", *options)
    with Image.open(cub3d.folder / "plan.png") as picture:
        return picture.copy(), done.stderr


def at(picture, x, y):
    return picture.getpixel((LEFT + round(x * CELL), TOP + round(y * CELL)))


def test_walls_spawn_and_things_are_where_the_map_has_them(cub3d):
    picture, _ = plan(cub3d, "TILE k key key=red\n111111\n1E0k01\n110001\n111111\n")
    assert picture.mode == "RGB"
    assert at(picture, 1.5, 2.5) == WALL
    assert min(at(picture, 2.5, 2.5)) > 180
    assert at(picture, 2.05, 1.5) == SPAWN  # its nose points east
    assert at(picture, 3.5, 1.55) == RED_KEY


def test_light_fades_from_a_lamp_and_stops_at_a_door(cub3d):
    picture, _ = plan(cub3d, "AMBIENT 0,0,0\n111111111\n1L000D0N1\n111111111\n")
    assert at(picture, 2.5, 1.5)[0] > at(picture, 4.5, 1.5)[0] > 40
    assert at(picture, 6.5, 1.5) == (0, 0, 0)


def test_a_view_cone_has_the_angle_and_range_of_sight_and_ends_at_walls(cub3d):
    rows = ["1" * 15, *["1" + "0" * 13 + "1"] * 3, "10g000000000001", "100010000000001",
            "1N" + "0" * 12 + "1", "1" * 15]
    picture, _ = plan(cub3d, "ENEMY myope like=light sight=8\nTILE g enemy type=myope facing=E\n"
                      + "\n".join(rows))

    def watched(x, y):
        return at(picture, x, y) != at(picture, 13.5, 1.5)

    assert watched(10.3, 4.5) and not watched(10.7, 4.5)
    assert watched(4.4, 1.5) and not watched(4.1, 1.5)  # 60 degrees off is at x = 4.23
    assert not watched(1.5, 4.5)
    assert not watched(6.5, 6.5)


def test_heights_and_panes_are_drawn(cub3d):
    picture, _ = plan(cub3d, "AREA 3,1 3,2 bottom=0.5\nAREA 5,1 5,2 bottom=-0.5\nTILE p pane\n"
                             "111111111\n1N0000p01\n100000101\n111111111\n")
    level, high, low = (at(picture, x, 2.5) for x in (1.5, 3.5, 5.6))
    assert high[2] < level[2] - 20 and low[0] < level[0] - 20
    assert at(picture, 2.96, 2.5) == LEDGE
    assert at(picture, 6.5, 1.3) == GLASS != at(picture, 6.2, 1.5)


def test_a_leak_is_drawn_from_the_spawn_to_the_hole(cub3d):
    picture, errors = plan(cub3d, "111111\n1N0000\n111111\n")
    assert "error:" in errors and "plan.png" in errors
    assert all(at(picture, x, 1.5) == LEAK for x in (2.5, 4, 5.5, 6.2))


def test_the_legend_lists_only_what_the_scene_has(cub3d):
    bare, _ = plan(cub3d, "11111\n1N001\n11111\n")
    keyed, _ = plan(cub3d, "11111\n1N0K1\n11111\n")
    legend = (LEFT + 6 * CELL, TOP, bare.width, bare.height)
    assert ImageChops.difference(bare.crop(legend), keyed.crop(legend)).getbbox()


@pytest.mark.parametrize("rows", ["1111\n1001\n1111\n", "0N\n", "1111\n1NS1\n1111\n", "0NLDX2K"])
def test_other_refused_maps_are_drawn(cub3d, rows):
    _, errors = plan(cub3d, rows)
    assert "does not play" in errors


def test_a_scene_without_a_map_has_no_plan(cub3d):
    done = cub3d.run("plan", cub3d.scene(""), "-o", "plan.png", status=1)
    assert done.stderr.startswith("Error\n")
    assert not (cub3d.folder / "plan.png").exists()


@pytest.mark.parametrize("output", ["missing/plan.png", "./scene.cub"])
def test_a_bad_output_is_named_and_the_scene_is_kept(cub3d, output):
    scene = cub3d.scene("111\n1N1\n111\n")
    text = scene.read_bytes()
    assert output in cub3d.run("plan", scene, "-o", output, status=1).stderr
    assert scene.read_bytes() == text
