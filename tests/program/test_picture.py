"""Doors, things, light and the camera, from a scene and a replay to the pixels that geometry gives.

The scenes' walls are flat colours, so a pixel says which surface it shows.
"""
import math

import pytest
from PIL import Image, ImageChops, ImageStat

WIDTH, HEIGHT = 160, 120
FOCAL = HEIGHT * 2 / 3 / math.tan(math.radians(30))
CENTRE = (WIDTH // 2, HEIGHT // 2)
NORTH, FLOOR, CEILING = (200, 0, 0), (90, 80, 70), (20, 30, 40)
LEAF, THING = (250, 0, 250), (0, 250, 250)
GREY = "".join(f"{name} 200,200,200\n" for name in ("NO", "SO", "WE", "EA", "F", "C"))


def corridor(*cells):
    """A map that runs north from the spawn, one cell wide, through these cells."""
    return "111\n" + "".join(f"1{cell}1\n" for cell in reversed(cells)) + "1N1\n111\n"


def look(cub3d, text, replay="1", *options, **scene):
    return cub3d.play(cub3d.scene(text, **scene), "--no-hud", *options, replay=replay)


def row_at(height, distance, eye=0.5):
    return HEIGHT / 2 + (eye - height) * FOCAL / distance


def rows_of(frame, colour):
    rows = [y for y in range(HEIGHT) if frame.getpixel((WIDTH // 2, y)) == colour]
    return rows[0], rows[-1] + 1


def floor_pixel(frame, distance):
    return frame.getpixel((WIDTH // 2, int(row_at(0, distance))))


def picture(cub3d, name, *colours):
    """A row of square frames, each of one colour."""
    image = Image.new("RGB", (16 * len(colours), 16))
    for index, colour in enumerate(colours):
        image.paste(colour, (16 * index, 0, 16 * index + 16, 16))
    image.save(cub3d.folder / name)


DOOR = "TILE D door texture=250,0,250 jamb=9,9,9\n"


def test_a_shut_door_stands_in_the_middle_of_its_cell_between_jambs(cub3d):
    frame = look(cub3d, DOOR + corridor("0", "D", "0", "0")).frame
    assert rows_of(frame, LEAF) == pytest.approx((row_at(1, 2), row_at(0, 2)), abs=0.6)
    assert frame.getpixel((int(WIDTH / 2 + 0.5 * FOCAL / 1.75), HEIGHT // 2)) == (9, 9, 9)


@pytest.mark.parametrize("ticks", [6, 15, 24, 40])
def test_a_door_uncovers_the_room_behind_as_it_slides(cub3d, ticks):
    played = look(cub3d, DOOR + corridor("0", "D", "0", "0"), f"1 use\n{ticks}")
    covered = sum(played.frame.getpixel((x, HEIGHT // 2)) == LEAF for x in range(WIDTH))
    assert played.number("door.0.open") == pytest.approx(min(ticks / 30, 1), abs=0.05)
    assert covered == pytest.approx((1 - played.number("door.0.open")) * FOCAL / 2, abs=1)


def test_a_push_wall_slides_back_two_cells(cub3d):
    text = "TILE % secret texture=250,0,250\n" + corridor("0", "%", "0", "0")
    for replay, distance in ("1", 1.5), ("1 use\n120", 3.5):
        assert rows_of(look(cub3d, text, replay).frame, LEAF) == pytest.approx(
            (row_at(1, distance), row_at(0, distance)), abs=0.6)


def test_a_locked_door_says_so_on_screen(cub3d):
    scene = cub3d.scene("TILE R door key=red\n" + corridor(*"R0"))
    quiet = cub3d.play(scene, replay="21", size="640x480")
    tried = cub3d.play(scene, replay="1 use\n20", size="640x480")
    assert tried.number("door.0.open") == 0
    assert ImageChops.difference(quiet.frame, tried.frame).getbbox()


@pytest.mark.parametrize("settings, low, high", [("size=0.5", 0, 0.5), ("size=0.25 hang", 0.75, 1)])
def test_a_prop_stands_or_hangs_at_its_size(cub3d, settings, low, high):
    picture(cub3d, "thing.png", THING)
    frame = look(cub3d, f"TILE o prop texture=thing.png {settings}\n" + corridor(*"00o0")).frame
    assert rows_of(frame, THING) == pytest.approx((row_at(high, 3), row_at(low, 3)), abs=1.5)


def test_a_key_is_gone_from_the_picture_once_taken(cub3d):
    walk = "25 forward\n25 back\n10"
    bare = look(cub3d, corridor(*"0000"), walk).frame
    assert look(cub3d, corridor(*"K000"), walk).frame == bare
    assert look(cub3d, corridor(*"00K0"), walk).frame != bare


@pytest.mark.parametrize("line, cells, pixel", [
    ("TILE x wall texture=film.png", "00x", CENTRE),
    ("TILE x floor floor=film.png", "0x00", (WIDTH // 2, int(row_at(0, 2)))),
    ("TILE x floor ceiling=film.png", "0x00", (WIDTH // 2, int(row_at(1, 2)))),
    ("TILE x prop texture=film.png", "00x0", CENTRE),
], ids=["wall", "floor", "ceiling", "sprite"])
def test_an_animation_shows_its_frames_at_its_rate(cub3d, line, cells, pixel):
    picture(cub3d, "film.png", LEAF, THING)
    text = f"ANIMATE film.png frames=2 fps=2\n{line}\n" + corridor(*cells)
    shown = [look(cub3d, text, str(ticks)).frame.getpixel(pixel) for ticks in (25, 35, 65)]
    assert shown == [LEAF, THING, LEAF]


def test_a_thing_takes_the_floor_of_the_cells_around_it(cub3d):
    tiles = "TILE . floor floor=0,250,250\nTILE h floor hint=Hello\nTILE o floor floor=250,0,250\n"
    frame = look(cub3d, tiles + corridor(*".h.o0")).frame
    assert [floor_pixel(frame, far) for far in (2, 3, 4, 5)] == [THING, THING, LEAF, FLOOR]


def test_the_sky_shows_through_open_cells_alone(cub3d):
    picture(cub3d, "sky.png", THING)
    frame = look(cub3d, "SKY sky.png\nTILE . floor ceiling=sky\n" + corridor(*"0.00")).frame
    assert [frame.getpixel((WIDTH // 2, int(row_at(1, far)))) for far in (1.3, 2, 3)] == [
        CEILING, THING, CEILING]


def test_fog_hides_what_is_past_its_distance(cub3d):
    frame = look(cub3d, "FOG 0,0,200 6\n" + corridor(*"0" * 9)).frame
    blues = [floor_pixel(frame, distance)[2] for distance in (1.3, 3, 5)]
    assert frame.getpixel(CENTRE) == pytest.approx((0, 0, 200), abs=1)
    assert FLOOR[2] <= blues[0] < blues[1] < blues[2] < 200


def test_light_spills_through_a_door_as_it_opens(cub3d):
    text = "AMBIENT 0,0,0\n" + corridor(*"0DL0")
    levels = [floor_pixel(look(cub3d, text, replay, surfaces=GREY).frame, 1.3)[0]
              for replay in ("1", "1 use\n14", "1 use\n40")]
    assert levels[0] == 0 < levels[1] < levels[2]


@pytest.mark.parametrize("mode", ["steady", "flicker", "pulse"])
def test_a_lamp_varies_only_if_its_mode_says_so(cub3d, mode):
    text = f"TILE l light mode={mode} fixture=none\n" + corridor(*"0l0")
    levels = {floor_pixel(look(cub3d, text, str(ticks), surfaces=GREY).frame, 2)
              for ticks in (1, 23, 47, 80)}
    assert (len(levels) == 1) == (mode == "steady")


def test_a_switch_puts_its_lamps_out(cub3d):
    text = "AMBIENT 0,0,0\nTILE / wall switch=a\nTILE l light group=a\n" + corridor(*"0l0").replace(
        "1N1\n111", "1N1\n1/1")
    about = "60 turn=3\n{}\n60 turn=3"
    assert floor_pixel(look(cub3d, text, about.format("1"), surfaces=GREY).frame, 2)[0] > 100
    assert floor_pixel(look(cub3d, text, about.format("1 use"), surfaces=GREY).frame, 2)[0] == 0


ARMED = "AMBIENT 0,0,0\n11111\n101X1\n1{}111\n101\n101\n1N1\n111\n"


def test_a_shot_lights_the_room_for_a_moment(cub3d):
    levels = [floor_pixel(look(cub3d, ARMED.format("0"), replay, surfaces=GREY).frame, 1.5)[0]
              for replay in ("2", "1 fire\n1", "1 fire\n60")]
    assert levels[0] == levels[2] == 0 < levels[1]


def test_a_lamp_that_is_shot_goes_dark(cub3d):
    lit, shot = (look(cub3d, ARMED.format("L"), replay, surfaces=GREY)
                 for replay in ("61", "1 fire\n60"))
    assert floor_pixel(lit.frame, 2)[0] > 100 and floor_pixel(shot.frame, 2)[0] == 0
    assert shot.number("player.light") == 0


@pytest.mark.parametrize("replay", ["1 jump\n14", "20 sneak", "1 look=8", "1 jump look=-6\n9"])
def test_walls_floor_and_sprites_stay_in_register(cub3d, replay):
    picture(cub3d, "thing.png", THING)
    tiles = "TILE o prop texture=thing.png size=0.25 hang\nTILE . floor floor=250,0,250\n"
    played = look(cub3d, tiles + corridor(*"0.0o0"), replay)
    eye = (0.33 if "sneak" in replay else 0.5) + played.number("player.z")
    shear = FOCAL * math.tan(math.radians(played.number("player.pitch")))
    assert (eye, shear) != (0.5, 0)
    assert rows_of(played.frame, NORTH)[1] == pytest.approx(row_at(0, 5.5, eye) + shear, abs=0.8)
    assert rows_of(played.frame, LEAF)[0] == pytest.approx(row_at(0, 2.5, eye) + shear, abs=0.8)
    assert rows_of(played.frame, THING)[0] == pytest.approx(row_at(1, 4, eye) + shear, abs=1.5)


def test_the_view_bobs_only_with_the_hud(cub3d):
    scene = cub3d.scene("TILE . floor floor=250,0,250\n" + corridor(*"000.00000"))

    def edge_error(ticks, *options):
        played = cub3d.play(scene, *options, replay=f"{ticks} forward run", size="160x960")
        distance = played.number("player.y") - 6
        top = next(y for y in range(960) if played.frame.getpixel((80, y)) == LEAF)
        return abs(top - (480 + 0.5 * FOCAL * 8 / distance))

    assert max(edge_error(ticks, "--no-hud") for ticks in (10, 17, 24)) < 1
    assert 2 < max(edge_error(ticks) for ticks in (10, 17, 24)) < 10


def test_a_peaceful_game_shows_no_enemy_weapon_or_combat_hud(cub3d):
    guarded = cub3d.scene(corridor(*"000X0"))
    empty = cub3d.play(cub3d.scene(corridor(*"00000"), "empty.cub"), size="320x240").frame
    assert cub3d.play(guarded, "--peaceful", size="320x240").frame == empty
    changed = ImageChops.difference(cub3d.play(guarded, size="320x240").frame, empty)
    assert ImageStat.Stat(changed.crop((120, 180, 240, 240))).mean[0] > 10


def test_a_level_keeps_its_pictures_when_the_next_is_refused(cub3d):
    picture(cub3d, "wall.png", LEAF, THING)
    cub3d.scene("no map", "broken.cub")
    scene = cub3d.scene("NEXT broken.cub\nTILE x wall texture=wall.png\nxxx\nxNx\nxxx\n")
    first_round, into_the_pan = (8 + 8 + 30) * 60, (8 + 8 + 1) * 60  # title, card and pan
    played = cub3d.play(scene, "--kiosk", "--no-hud", "--frames", first_round + into_the_pan,
                        size="32x24", program=cub3d.release)
    assert "broken.cub" in played.stderr
    assert {LEAF, THING} <= set(played.frame.getdata())


@pytest.mark.parametrize("views", [1, 4, 8])
def test_an_enemy_shows_the_view_of_its_sheet_that_its_heading_gives(cub3d, views):
    colours = [(250, 30 * view, 250) for view in range(views)]
    picture(cub3d, "sheet.png", *colours)
    for facing, quarters in ("S", 0), ("W", 1), ("N", 2), ("E", 3):
        lines = f"ENEMY a sheet=sheet.png views={views}\nTILE x enemy type=a facing={facing}\n"
        frame = look(cub3d, lines + corridor(*"00x")).frame
        assert frame.getpixel(CENTRE) == colours[views * quarters // 4]


def test_a_weapon_shows_the_frames_of_the_scenes_own_sheet(cub3d):
    picture(cub3d, "gun.png", THING, NORTH, LEAF)
    scene = cub3d.scene("WEAPON pistol sheet=gun.png frames=3\n11111\n101X1\n10111\n1N1\n111\n")
    for replay, colour in ("2", THING), ("1 fire\n1", LEAF):
        frame = cub3d.play(scene, replay=replay, size="320x240").frame
        assert frame.getpixel((160, 200)) == colour
