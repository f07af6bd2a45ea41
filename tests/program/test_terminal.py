"""The terminal backend and --watch, in tmux."""
import os
import select
import signal

import pytest
from conftest import COLOURS
from PIL import Image
from terminal import PATIENCE, Terminal, until

ROOM = "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n"
GUARDED = "TITLE Post\nTILE > exit\n1111111\n1>0D0X1\n1N01111\n1111111\n"
WALL = (40, 12)  # a cell that shows the wall ahead
RED, GREEN, BLUE, YELLOW = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)


@pytest.fixture
def terminal(cub3d):
    terminal = Terminal(cub3d)
    yield terminal
    terminal.tmux("kill-server")


def wall(terminal):
    """The strongest channels of the wall ahead, which tell the four apart in any light."""
    colour = terminal.colour_at(*WALL) or (0,)
    return tuple(200 * (2 * channel > max(colour)) for channel in colour)


def test_half_blocks_show_the_dummy_backends_picture_at_each_size(cub3d, terminal):
    scene = cub3d.scene(ROOM)
    terminal.play(scene, "--camera", "2.2,3.5,30")
    for columns, rows in (80, 24), (131, 40), (20, 5):
        terminal.tmux("resize-window", "-x", columns, "-y", rows)
        frame = cub3d.play(scene, "--camera", "2.2,3.5,30", size=f"{columns}x{2 * rows}").frame
        for column, row in (0, 0), (columns // 3, rows // 2), (columns - 1, rows - 1):
            terminal.shows_colour(column, row, frame.getpixel((column, 2 * row + 1)))
        assert "\u2580" in terminal.text()


def test_without_true_colour_it_uses_the_256(cub3d, terminal):
    terminal.play(cub3d.scene(ROOM, surfaces=COLOURS.replace("90,80,70", "95,135,175")),
                  variables="")
    terminal.shows_colour(40, 23, (16 + 36 * 1 + 6 * 2 + 3,))


def test_only_changes_are_sent(cub3d, terminal):
    terminal.play(cub3d.scene(ROOM))
    terminal.keys("p")
    terminal.shows("> Resume")
    sent = cub3d.folder / "sent"
    terminal.tmux("pipe-pane", f"cat >{sent}")
    terminal.keys("Down")
    until(lambda: sent.exists() and b"Map" in sent.read_bytes())
    assert b"Resume" in sent.read_bytes() and b"Quit" not in sent.read_bytes()
    assert sent.stat().st_size < 600


def test_a_plain_key_moves_the_player_for_a_moment(cub3d, terminal):
    terminal.play(cub3d.scene("11111\n" + "10001\n" * 4 + "10N01\n11111\n"), "--record", "played")
    for key in "w", "Right":
        before = terminal.tmux("capture-pane", "-p", "-e")
        terminal.keys(key)
        until(lambda: terminal.tmux("capture-pane", "-p", "-e") != before)
    state = terminal.quit()
    assert 2 < float(state["player.y"]) < 5.5
    assert "forward" in (cub3d.folder / "played").read_text()


def test_a_kitty_key_is_held_until_its_release(cub3d, terminal):
    sent = cub3d.folder / "sent"
    terminal.tmux("pipe-pane", f"cat >{sent}")
    terminal.play(cub3d.scene(ROOM))
    terminal.type_bytes("\x1b[?15u\x1b[115u")  # the terminal's answer, then S with no repeats
    frame = cub3d.play("scene.cub", replay="200 back", size="80x48").frame
    edge = next(y for y in range(48) if frame.getpixel((40, y)) != frame.getpixel((40, 0)))
    terminal.shows_colour(40, (edge - 2) // 2, frame.getpixel((40, 0)))
    terminal.type_bytes("\x1b[115;1:3u\x1b[1;1:1C")
    for colour in YELLOW, GREEN, BLUE:
        until(lambda: wall(terminal) == colour)
    terminal.type_bytes("\x1b[1;1:3C\x1b[99;5u")
    terminal.assert_restored(0)
    until(lambda: b"\x1b[<u" in sent.read_bytes().partition(b"\x1b[>31u")[2])  # pushed, popped


def test_the_hud_and_every_menu_read_as_characters_at_80x24(cub3d, terminal):
    terminal.play(cub3d.scene(GUARDED))
    terminal.shows("100", "8 / 24", "PISTOL", "LIT")
    for keys, texts in [
            (["c", "/"], ["SNEAKING", "Frame", "80\u00d748"]),
            (["/", "Tab"], ["POST", "Zoom", "Exit"]),
            (["Tab", "p"], ["PAUSED", "> Resume", "Quit"]),
            (["Up", "Up", "Enter", "Down", "Down", "Enter"], ["CONTROLS", "Press a key or button"]),
            (["z"], ["Forward            Z"]),
            (["BSpace", "PPage", "Space", "Right"], ["SETTINGS", "Field of view", "65\u00b0"]),
            (["BSpace", "p"], ["PISTOL"])]:
        terminal.keys(*keys)
        terminal.shows(*texts)
    until(lambda: terminal.keys("z") or "LEVEL COMPLETE" in terminal.text(), terminal.text)
    terminal.shows("KILLS", "0 / 1", "TIMES SEEN")
    assert terminal.quit()["outcome"] == "won"
    settings = (cub3d.folder / ".config/cub3d/cub3d.ini").read_text()
    assert "\nfov = 65\n" in settings
    assert "\nforward = left-stick-up, pad-up, axis-1-, z\n" in settings


@pytest.mark.parametrize("ending, status", [
    ("Escape", 0), ("C-c", 0), (signal.SIGTERM, 0), (signal.SIGHUP, 0), (signal.SIGABRT, 134)])
def test_the_terminal_is_restored(cub3d, terminal, ending, status):
    process = terminal.play(cub3d.scene(ROOM))
    terminal.keys("vvv")
    if isinstance(ending, str):
        terminal.keys(ending)
    else:
        os.kill(process, ending)
    terminal.assert_restored(status)


@pytest.mark.parametrize("by_key", [True, False], ids=["ctrl-z", "SIGTSTP"])
def test_it_stops_with_the_terminal_restored_and_goes_on(cub3d, terminal, by_key):
    process = terminal.play(cub3d.scene(ROOM))
    terminal.keys("C-z") if by_key else os.kill(process, signal.SIGTSTP)
    terminal.assert_restored(128 + signal.SIGTSTP)
    terminal.keys("clear; fg", "Enter")
    until(lambda: wall(terminal) == RED)
    terminal.keys("p")
    terminal.shows("PAUSED")
    terminal.quit()


def test_it_saves_and_ends_when_the_terminal_goes_away(cub3d, terminal):
    (cub3d.folder / "cub3d.ini").touch()
    process = terminal.play(cub3d.scene(ROOM), "--camera", "1.5,2.5,0")
    with open(os.pidfd_open(process)) as handle:
        terminal.tmux("respawn-pane", "-k", "cat")
        assert select.select([handle], [], [], PATIENCE)[0]
    assert cub3d.play("scene.cub", "--config", "cub3d.ini", "--continue").number("player.x") == 1.5


def test_watch_follows_saves_keeps_the_place_and_survives_a_fault(cub3d, terminal):
    def save_by_renaming(text):
        cub3d.scene(text, "new", COLOURS.replace("200,0,0", "wall.png")).rename(scene)

    scene = cub3d.scene(ROOM)
    terminal.play(scene, "--watch", "--camera", "2.25,2.75,10")
    save_by_renaming(ROOM)
    terminal.shows("wall.png")
    for colour in BLUE, GREEN:  # an image that was missing, then one that changes
        Image.new("RGB", (8, 8), colour).save(cub3d.folder / "wall.png")
        until(lambda: wall(terminal) == colour, terminal.text)

    save_by_renaming(ROOM.replace("100N001", "100N000"))
    terminal.shows("scene.cub:10:7", "not closed")
    assert wall(terminal) == GREEN
    cub3d.scene(ROOM)
    terminal.hides("not closed")
    until(lambda: wall(terminal) == RED)
    state = terminal.quit()
    assert [state[f"player.{key}"] for key in ("x", "y", "heading")] == ["2.250", "2.750", "10.000"]


def test_watch_goes_to_the_spawn_when_the_place_becomes_wall(cub3d, terminal):
    terminal.play(cub3d.scene(ROOM), "--watch", "--camera", "1.5,1.5,90")
    cub3d.scene(ROOM.replace("1000001", "1100001", 1))
    terminal.shows("Reloaded")
    assert terminal.quit()["player.x"] == "3.500"
