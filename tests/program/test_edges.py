"""Scenes that crash other raycasters: a spawn hard against walls, and textures of odd sizes."""
import pytest
from PIL import Image

WALLS = {"N": (200, 0, 0), "S": (0, 200, 0), "W": (0, 0, 200), "E": (200, 200, 0)}


@pytest.mark.parametrize("heading", WALLS)
def test_a_spawn_between_walls_in_rows_of_unequal_length(cub3d, heading):
    scene = cub3d.scene(f" 1\n1{heading}11111\n 1 101\n   111\n")
    played = cub3d.play(scene, "--no-hud", replay="20 forward run", size="32x24")
    assert played.frame.getcolors() == [(32 * 24, WALLS[heading])]


@pytest.mark.parametrize("size", [(2, 1), (6, 5), (64, 128)], ids=str)
def test_a_ray_at_the_very_end_of_a_wall_stays_within_its_texture(cub3d, size):
    """The middle column of an odd width meets a corner: the right end of one wall, or the left end
    of the next. A texel too far along either would show that picture's other half."""
    names = ["NO", "EA", "SO", "WE"]
    lefts, rights = ([(60 * i, green, 0) for i in range(4)] for green in (0, 255))
    for name, left, right in zip(names, lefts, rights):
        picture = Image.new("RGB", size, left)
        picture.paste(right, (size[0] // 2, 0, *size))
        picture.save(cub3d.folder / f"{name}.png")
    surfaces = "".join(f"{name} {name}.png\n" for name in names) + "F 0,0,9\nC 0,0,9\n"
    scene = cub3d.scene("1111\n1001\n1N01\n1111\n", surfaces=surfaces)
    for corner in range(4):
        camera = f"2,2,{45 + 90 * corner}"
        frame = cub3d.play(scene, "--no-hud", "--camera", camera, size="65x49").frame
        assert frame.getpixel((32, 24)) in (rights[corner], lefts[(corner + 1) % 4])
