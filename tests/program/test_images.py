"""Pictures as they reach the screen, and input that is damaged, huge or no file at all."""
import io
import os
import struct
import zlib

import pytest
from PIL import Image, ImageOps

ROOM = "111\n101\n1N1\n111\n"
PLANES = "F 9,9,9\nC 9,9,9\n"
QUADRANTS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def walls(path):
    return f"NO {path}\nSO 1,1,1\nWE 1,1,1\nEA 1,1,1\n{PLANES}"


def png(width, height, depth, kind, rows, interlaced=False, extra=()):
    def chunk(name, data):
        return struct.pack(f">I4s{len(data)}sI", len(data), name, data, zlib.crc32(name + data))

    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced)
    chunks = [(b"IHDR", header), *extra, (b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in chunks)


def halves_png(depth, kind, interlaced):
    """10x6: the greatest value of every channel on the left, and only alpha on the right."""
    channels = {0: "c", 2: "ccc", 3: "c", 4: "ca", 6: "ccca"}[kind]
    rows = b""
    for left, top, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        bits = "".join("01"[x < 5 or channel == "a"] * depth
                       for x in range(left, 10, across) for channel in channels)
        bits += "0" * (-len(bits) % 8)
        rows += (b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big")) * len(range(top, 6, down))
    palette = [(b"PLTE", bytes(3 * 2 ** depth - 3) + b"\xff" * 3)] if kind == 3 else []
    return png(10, 6, depth, kind, rows, interlaced, palette)


def quadrants():
    picture = Image.new("RGB", (48, 32))
    for index, colour in enumerate(QUADRANTS):
        picture.paste(Image.new("RGB", (24, 16), colour), (index % 2 * 24, index // 2 * 16))
    return picture


def saved(form, mode="RGB", **options):
    file = io.BytesIO()
    quadrants().convert(mode, dither=Image.Dither.NONE).save(file, form, **options)
    return file.getvalue()


def bmp(width, height, depth, pixels, coding=0, more_header=b"", table=b""):
    header = struct.pack("<IiiHHI20x", 40 + len(more_header), width, height, 1, depth, coding)
    header += more_header + table
    return b"BM" + struct.pack("<8xI", 14 + len(header)) + header + pixels


def jpeg_claiming(width, height):
    before, after = saved("JPEG").split(b"\xff\xc0", 1)
    return before + b"\xff\xc0" + after[:3] + struct.pack(">HH", height, width) + after[7:]


def frame_with(cub3d, picture):
    (cub3d.folder / "picture.xpm").write_bytes(picture)
    played = cub3d.play(cub3d.scene(ROOM, surfaces=walls("picture.xpm")), "--no-hud")
    assert "warning" not in played.stderr
    return played.frame


def quadrants_seen(cub3d, picture):
    frame = frame_with(cub3d, picture)
    return [frame.getpixel((x, y)) for y in (45, 75) for x in (65, 95)]


def halves_seen(cub3d, picture):
    frame = frame_with(cub3d, picture)
    return frame.getpixel((60, 60)), frame.getpixel((100, 60))


@pytest.mark.parametrize("kind, depth, interlaced", [
    (0, 1, True), (0, 2, False), (0, 16, False), (2, 8, True), (2, 16, False), (3, 4, True),
    (3, 8, False), (4, 8, False), (4, 16, True), (6, 8, False), (6, 16, True)])
def test_every_kind_of_png_is_read_whatever_its_name(cub3d, kind, depth, interlaced):
    assert halves_seen(cub3d, halves_png(depth, kind, interlaced)) == ((255, 255, 255), (0, 0, 0))


@pytest.mark.parametrize("picture", [
    b'static char *a[] = {\r\n"2 1 2 3",\r\n"a.b c #0A141E",\r\n"a.c\tc NavyBlue",\r\n"a.ba.c"};',
    b"\xef\xbb\xbf!XPM42\r\n2 1 2 1 c\r\n. #0a141eff\r\n# #000080FF\r\n.#"])
def test_text_images_are_read_as_windows_saves_them(cub3d, picture):
    assert halves_seen(cub3d, picture) == ((10, 20, 30), (0, 0, 128))


def turned(orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    return saved("JPEG", exif=exif)


@pytest.mark.parametrize("picture", [
    saved("JPEG"), saved("JPEG", "L"), saved("JPEG", "CMYK"), saved("JPEG", progressive=True),
    saved("JPEG", icc_profile=bytes(200_000)), *map(turned, range(2, 9)),
    *(saved("BMP", mode) for mode in ("1", "L", "P", "RGB", "RGBA"))], ids=range(17))
def test_jpeg_and_bmp_look_as_another_reader_shows_them(cub3d, picture):
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(picture))).convert("RGB")
    wanted = [upright.getpixel((upright.width * x // 4, upright.height * y // 4))
              for y in (1, 3) for x in (1, 3)]
    assert sum(quadrants_seen(cub3d, picture), ()) == pytest.approx(sum(wanted, ()), abs=4)


TABLE = b"".join(bytes((blue, green, red, 0)) for red, green, blue in QUADRANTS)


@pytest.mark.parametrize("picture", [
    bmp(2, 2, 4, b"\x23...\x01...", table=TABLE), bmp(2, -2, 4, b"\x01...\x23...", table=TABLE),
    bmp(2, 2, 16, struct.pack("<4H", 0x1f, 0x7fff, 0x7c00, 0x3e0)),
    bmp(2, 2, 16, struct.pack("<4H", 0x1f, 0xffff, 0xf800, 0x7e0), 3,
        table=struct.pack("<3I", 0xf800, 0x7e0, 0x1f)),
    bmp(2, 2, 32, bytes.fromhex("0000ffff ffffffff ff0000ff 00ff00ff"), 3,
        struct.pack("<4I68x", 0xff, 0xff00, 0xff0000, 0xff000000)),
    bmp(4, 2, 8, bytes.fromhex("0003 02020300 0103 0000 0200 0401 0001"), 1, table=TABLE),
    bmp(2, 2, 4, bytes.fromhex("0223 0000 0201 0001"), 2, table=TABLE),
    b"BM" + struct.pack("<8xIIHHHH", 26, 12, 2, 2, 1, 24)
    + bytes.fromhex("ff0000 ffffff 0000 0000ff 00ff00 0000")], ids=range(8))
def test_the_rarer_forms_of_bmp_are_read(cub3d, picture):
    assert quadrants_seen(cub3d, picture) == QUADRANTS


def test_xpm_knows_the_names_of_x11_and_imagemagick(cub3d):
    picture = (b'"2 2 4 1","a c fractal","b c MediumGoldenRod","c c X11 Green","d c web maroon",'
               b'"ab","cd"')
    assert quadrants_seen(cub3d, picture) == [(128, 128, 128), (209, 193, 102), (0, 255, 0),
                                              (128, 0, 0)]


def test_black_is_clear_in_a_sprite_without_alpha(cub3d):
    (cub3d.folder / "s.png").write_bytes(halves_png(8, 2, False))
    frame = cub3d.play(cub3d.scene("S s.png\n111\n101\n121\n101\n1N1\n111\n"), "--no-hud").frame
    assert frame.getpixel((70, 55)) == (255, 255, 255)
    assert frame.getpixel((90, 55)) == (200, 0, 0)


def test_a_glow_mask_of_another_size_is_named(cub3d):
    Image.new("RGB", (4, 4)).save(cub3d.folder / "a.png")
    Image.new("L", (4, 5)).save(cub3d.folder / "a.glow.png")
    assert "a.glow.png" in cub3d.run("check", cub3d.scene(ROOM, surfaces=walls("a.png"))).stderr


@pytest.mark.parametrize("picture, cause", [
    (b"GIF89a", "it is a GIF"), (b"", "empty"), (b"hello", "not a PNG, JPEG"),
    (saved("JPEG")[:-40], "damaged JPEG"), (saved("BMP")[:-40], "damaged BMP"),
    (bmp(2, 2, 8, b"\2\1", coding=1), "damaged BMP"), (bmp(1, 1, 0, b"", coding=5), "uncompressed"),
    (halves_png(8, 2, False)[:-30], "damaged PNG"),
    (b'"2 3 1 1","a c red","aa"', "claims 3 rows, and the file holds 1"),
    (b"!XPM42\n1 1 1 1 c\na #123\na\n", "#RRGGBBAA at line 3")], ids=range(10))
def test_an_unreadable_picture_names_the_cause_and_a_checker_stands_in(cub3d, picture, cause):
    (cub3d.folder / "a.png").write_bytes(picture)
    played = cub3d.play(cub3d.scene(ROOM, surfaces=walls("a.png")), "--no-hud")
    assert "warning:" in played.stderr and cause in played.stderr
    assert played.frame.getpixel((73, 55)) != played.frame.getpixel((86, 55))


@pytest.mark.parametrize("make, cause", [
    (os.mkdir, "folder"), (os.mkfifo, "pipe"),
    (lambda path: os.symlink(path, path), "symbolic links"),
    (lambda path: os.symlink("/dev/zero", path), "device")])
def test_what_is_no_regular_file_is_never_waited_for(cub3d, make, cause):
    make(cub3d.folder / "odd.cub")
    assert cause in cub3d.run("check", "odd.cub", status=1).stderr
    scene = cub3d.scene(ROOM, surfaces=walls("odd.cub"))
    assert cause in cub3d.run("check", "--strict", scene, status=1).stderr
    assert cause in cub3d.run("check", scene, status=0 if cause == "folder" else 1).stderr


def play_in_2_gib(cub3d, scene, status):
    return cub3d.run("-c", 'ulimit -v 2097152 && exec "$@"', "sh", cub3d.release, scene,
                     "--backend", "dummy", "--size", "64x48", "--threads", "2",
                     program="sh", status=status).stderr


def hall(side, filling):
    rim = "1" * side + "\n"
    row = f"1{filling * (side - 2)}1\n"
    return rim + row.replace(filling, "N", 1) + row * (side - 3) + rim


@pytest.mark.parametrize("picture, limit", [
    (png(8193, 1, 1, 0, bytes(1026)), "limit is 8192x8192"),
    (png(2 ** 31 - 1, 2 ** 31 - 1, 8, 6, b""), "limit is 8192x8192"),
    (png(8192, 8192, 8, 6, b""), "more than a file of"),
    (jpeg_claiming(8193, 8), "limit is 8192x8192"), (bmp(1, -8193, 24, b""), "limit is 8192x8192"),
    (jpeg_claiming(8000, 8000), "more than a file of"),
    (bmp(8000, 8000, 24, b""), "more than a file of"),
    (b'"8000 8000 1 1","a c red","a"', "more than a file of"),
    (b"!XPM42\n8000 8000 1 1 c\na #FFFFFFFF\na\n", "more than a file of")], ids=range(9))
def test_a_picture_past_a_limit_is_refused(cub3d, picture, limit):
    (cub3d.folder / "a.png").write_bytes(picture)
    assert limit in play_in_2_gib(cub3d, cub3d.scene(ROOM, surfaces=walls("a.png")), 1)


def test_pictures_past_a_gibibyte_together_are_refused(cub3d):
    picture = png(8192, 8192, 1, 0, bytes(1025 * 8192))
    for name in "abcde":
        (cub3d.folder / f"{name}.png").write_bytes(picture)
    tiles = "".join(f"TILE {name} wall texture={name}.png\n" for name in "abcde")
    assert "limit of 1 GiB" in play_in_2_gib(cub3d, cub3d.scene(tiles + ROOM), 1)


@pytest.mark.parametrize("text, limit", [
    ("1" * 4097, "limit is 4096x4096"), ("1\n" * 4097, "limit is 4096x4096"),
    (hall(259, "L"), "lights, and the limit is 65536"),
    (hall(259, "X"), "than lights, and the limit is 65536")], ids=range(4))
def test_a_map_past_a_limit_is_refused(cub3d, text, limit):
    errors = play_in_2_gib(cub3d, cub3d.scene(text), 1)
    assert errors.startswith("Error\n") and limit in errors


def test_a_scene_file_past_the_limit_is_refused_unread(cub3d):
    scene = cub3d.scene(ROOM)
    os.truncate(scene, 3 << 30)
    assert "limit of 32 MiB" in play_in_2_gib(cub3d, scene, 1)


def test_the_largest_map_plays_with_the_most_lamps(cub3d):
    lamps, floor = "1" + ("L" + "0" * 15) * 255 + "L" + "0" * 13 + "1\n", "1" + "0" * 4094 + "1\n"
    rows = (lamps + floor * 15) * 255 + lamps + floor * 12 + floor.replace("0", "N", 1)
    rim = "1" * 4096 + "\n"
    assert rows.count("L") == 65536 and rows.count("\n") == 4094
    play_in_2_gib(cub3d, cub3d.scene(rim + rows + rim), 0)
