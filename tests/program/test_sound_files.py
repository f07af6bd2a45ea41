"""A scene's own music and sounds. Each file is a tone, which is then looked for in the mix."""
import array
import cmath
import ctypes
import math
import wave

import pytest

RATE = 48000
# As sndfile.h numbers them.
WAV_8, WAV_16, WAV_24, WAV_FLOAT = 0x10005, 0x10002, 0x10003, 0x10006
FLAC, VORBIS, OPUS = 0x170002, 0x200060, 0x200064
WRITE = 0x20
ROOM = "111\n1E1\n111\n"
HERTZ = 3310  # of no note in the score


class Format(ctypes.Structure):
    _fields_ = [("frames", ctypes.c_int64), ("rate", ctypes.c_int), ("channels", ctypes.c_int),
                ("format", ctypes.c_int), ("sections", ctypes.c_int), ("seekable", ctypes.c_int)]


def write(path, samples, rate=44100, channels=1, kind=WAV_16):
    library = ctypes.CDLL("libsndfile.so.1")
    library.sf_open.restype = ctypes.c_void_p
    file = ctypes.c_void_p(
        library.sf_open(bytes(path), WRITE, ctypes.byref(Format(0, rate, channels, kind))))
    assert file
    floats = array.array("f", samples)
    library.sf_write_float(file, ctypes.c_void_p(floats.buffer_info()[0]),
                           ctypes.c_int64(len(floats)))
    library.sf_close(file)


def tone(path, *pitches, seconds=0.5, rate=44100, kind=WAV_16):
    """A sine at half of full scale in each channel."""
    write(path, [0.5 * math.sin(2 * math.pi * pitch * i / rate)
                 for i in range(round(seconds * rate)) for pitch in pitches],
          rate, len(pitches), kind)


def record(cub3d, scene, replay, settings=""):
    (cub3d.folder / "my.ini").write_text(f"[sound]\nvolume = 100\n{settings}\n")
    played = cub3d.play(cub3d.scene(scene), "--wav", "out.wav", "--config", "my.ini",
                        replay=replay, size="32x24")
    assert played.stderr == ""
    with wave.open(str(cub3d.folder / "out.wav")) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
    return samples[0::2], samples[1::2]


def level(samples, second, pitch=HERTZ):
    """The amplitude at one pitch, over a tenth of a second. Full scale is 1."""
    part = samples[round(second * RATE):][:RATE // 10]
    return abs(sum(sample * cmath.exp(2j * math.pi * pitch * i / RATE)
                   for i, sample in enumerate(part))) * 2 / len(part) / 32767


@pytest.mark.parametrize("name, kind, rate", [
    ("a.wav", WAV_16, 44100), ("a.wav", WAV_8, 11025), ("a.wav", WAV_24, 192000),
    ("a.wav", WAV_FLOAT, 48000), ("a.flac", FLAC, 96000), ("a.ogg", VORBIS, 44100),
    ("a.ogg", OPUS, 48000)])
def test_music_loops_at_its_own_pitch_in_stereo(cub3d, name, kind, rate):
    tone(cub3d.folder / name, 1000, 1500, rate=rate, kind=kind, seconds=0.4)
    left, right = record(cub3d, f"MUSIC {name}\n{ROOM}", "70", "music-volume = 100")
    for second in (0.1, 0.95):
        assert level(left, second, 1000) == pytest.approx(0.4, rel=0.05)
        assert level(right, second, 1500) == pytest.approx(0.4, rel=0.05)
        assert level(left, second, 1500) < 0.01 > level(right, second, 1000)


def test_music_replaces_the_score_has_no_seam_and_obeys_its_volume(cub3d):
    tone(cub3d.folder / "a.wav", 100, seconds=0.07)
    left, right = record(cub3d, f"MUSIC a.wav\n{ROOM}", "60",
                         "music-volume = 50\neffects-volume = 0")
    assert left == right
    assert level(left, 0.5, 100) == pytest.approx(0.1, rel=0.02)
    # A sine's second difference is tiny: all that is left is rounding.
    assert max(abs(a - 2 * b + c) for a, b, c in zip(left[999:], left[1000:], left[1001:])) <= 4


@pytest.mark.parametrize("tile, row, action", [
    ("door", "1Ex01", "1 use"), ("secret", "1Ex01", "1 use"), ("wall switch=a", "1Ex11", "1 use"),
    ("key", "1Ex01", "20 forward"), ("exit", "1Ex01", "20 forward"),
    ("pane", "1Ex01", "1 fire")])
def test_a_thing_plays_its_sound_once_when_it_is_used(cub3d, tile, row, action):
    tone(cub3d.folder / "a.flac", HERTZ, kind=FLAC)
    wall = "1" * 30
    left, _ = record(cub3d, f"TILE m enemy\nTILE x {tile} sound=a.flac\nTILE g light group=a\n"
                     f"{wall}\n{row}{wall[9:]}gm11\n{wall}\n", f"30\n{action}\n120")
    assert level(left, 0.3) < 0.002
    assert level(left, 0.85) > 0.1
    assert level(left, 2.3) < 0.01


@pytest.mark.parametrize("tile", ["prop model=generator", "light", "floor", "wall"])
def test_a_loop_comes_from_its_place_and_fades_with_distance(cub3d, tile):
    tone(cub3d.folder / "a.ogg", HERTZ, kind=VORBIS)
    wall = "1" * 20
    left, right = record(cub3d, f"TILE x {tile} sound=a.ogg\n{wall}\n1x0N{'0' * 15}1\n{wall}\n",
                         "80\n400 right")
    assert level(left, 0.2) > 2 * level(right, 0.2)
    assert level(left, 1.2) > 0.1
    assert level(left, 7.8) < 0.002


def test_a_lamp_that_is_off_is_silent(cub3d):
    tone(cub3d.folder / "a.wav", HERTZ)
    left, _ = record(cub3d, "TILE x light on=no sound=a.wav\n1111\n1xN1\n1111\n", "30")
    assert level(left, 0.3) < 0.002


def test_a_zombie_groans_now_and_then_and_dies_with_its_own_cry(cub3d):
    tone(cub3d.folder / "groan.wav", HERTZ, seconds=0.4)
    tone(cub3d.folder / "cry.wav", 2570)
    left, _ = record(cub3d, "AMBIENT 0,0,0\nENEMY zombie like=light health=1 sound=groan.wav "
                     "sound_death=cry.wav\nTILE z enemy type=zombie facing=E\n"
                     "1111111\n1E00z01\n1111111\n", "540\n1 fire\n240")
    groans = [level(left, quarter / 4) > 0.05 for quarter in range(52)]
    assert 1 <= sum(groans[:20]) <= 3 and 1 <= sum(groans[20:36]) <= 3 and not any(groans[38:])
    assert level(left, 8.8, 2570) < 0.005 and level(left, 9.3, 2570) > 0.05


BAD_FILES = {
    "not a WAV, Ogg or FLAC": lambda path: path.write_text("These are words, not sound.\n" * 9),
    "damaged": lambda path: path.write_bytes(b"RIFF\x40\0\0\0WAVEfmt " + bytes(60)),
    "holds no sound": lambda path: write(path, []),
    "limit of 30 seconds": lambda path: write(path, [0] * 30001, 1000),
    "limits of 1000 to 192000": lambda path: write(path, [0] * 99, 384000),
    "limit of 8": lambda path: write(path, [0] * 99, channels=9),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_a_placed_warning_and_the_usual_sound_plays(cub3d, cause):
    def mix(setting):
        scene = cub3d.scene(f"TILE x door {setting}\n11111\n1Ex01\n11111\n")
        played = cub3d.play(scene, "--wav", "out.wav", replay="1 use\n20", size="32x24")
        with wave.open(str(cub3d.folder / "out.wav")) as sound:
            return played.stderr, max(array.array("h", sound.readframes(sound.getnframes())))

    BAD_FILES[cause](cub3d.folder / "a.wav")
    _, usual = mix("")
    warning, peak = mix("sound=a.wav")
    assert peak == pytest.approx(usual, rel=0.3)
    assert warning.count("scene.cub:7:19: cannot play") == 1 and cause in warning
    assert cause in cub3d.play("scene.cub", replay="1").stderr


def test_music_may_be_long_but_the_sounds_have_a_limit_together(cub3d):
    names = [f"{i}.flac" for i in range(3)]
    write(cub3d.folder / "long.flac", array.array("f", bytes(4 * 30 * 192000)), 192000, kind=FLAC)
    for name in names:
        (cub3d.folder / name).write_bytes((cub3d.folder / "long.flac").read_bytes())
    write(cub3d.folder / "hour.flac", array.array("f", bytes(4 * 3600 * 1000)), 1000, kind=FLAC)
    tiles = "".join(f"TILE {symbol} prop sound={name}\n" for symbol, name in zip("abc", names))
    scene = cub3d.scene(f"MUSIC hour.flac\n{tiles}111111\n1Eabc1\n111111\n")
    warnings = cub3d.play(scene, replay="1").stderr.splitlines()
    assert len(warnings) == 1 and "2.flac" in warnings[0] and "32 MiB" in warnings[0]


@pytest.mark.parametrize("samples", [[0.5], [math.nan, math.inf, -1e30] * 50])
def test_a_single_sample_and_wild_values_do_no_harm(cub3d, samples):
    write(cub3d.folder / "a.wav", samples, kind=WAV_FLOAT)
    left, _ = record(cub3d, "MUSIC a.wav\nTILE x door sound=a.wav\nTILE p prop sound=a.wav\n"
                     "11111\n1Exp1\n11111\n", "1 use\n20")
    assert max(map(abs, left)) < 32767
