"""cub3d edit in a terminal and in a window. The unit tests say what each tool writes."""
import os
import shlex
import signal

import pytest
from conftest import COLOURS
from terminal import until
from test_terminal import terminal  # noqa: F401
from test_window import desktop, display  # noqa: F401

ROOM = "# a room\n111111\n1E0001\n100001\n111111\n"


@pytest.fixture
def tty(terminal):  # noqa: F811
    terminal.scene = terminal.cub3d.scene(ROOM)
    return terminal


def edit(tty, *options):
    """Start the editor, and return its process id."""
    words = shlex.join(map(str, [tty.cub3d.program, "edit", tty.scene, "--no-sound", *options]))
    (tty.cub3d.folder / "edit").write_text(f"echo $$ >pid; exec {words}")
    tty.keys("stty -g >modes; sh edit", "Enter")
    tty.shows("Ctrl+S Save")
    return int((tty.cub3d.folder / "pid").read_text())


def await_file(scene, rows):
    until(lambda: scene.read_text() == COLOURS + rows, scene.read_text)


def test_paint_undo_save_and_quit(tty):
    edit(tty)
    tty.keys("Right", "1", "Right", "1", "u", "Right", "1", "U", "C-s")
    await_file(tty.scene, ROOM.replace("1E00", "1E10"))
    tty.keys("C-c")
    tty.assert_restored(0)


def test_a_terminals_mouse_paints(tty):
    edit(tty)
    tty.shows("\u2192")
    row, line = next(pair for pair in enumerate(tty.text().splitlines()) if "\u2192" in pair[1])
    x, y = line.index("\u2192") + 1, row + 2
    tty.type_bytes(f"\x1b[<0;{x + 2};{y}M\x1b[<32;{x + 6};{y}M\x1b[<0;{x + 6};{y}m")
    tty.keys("C-s")
    await_file(tty.scene, ROOM.replace("100001", "101111"))


def test_play_comes_back_and_quitting_from_it_asks(tty):
    edit(tty)
    tty.keys("Right", "Right", "1", "Down", "p")
    tty.shows("back to the editor")
    tty.keys("Escape")
    tty.shows("3,2", "unsaved")
    tty.keys("p")
    tty.shows("back to the editor")
    tty.keys("C-c")
    tty.shows("unsaved")
    tty.keys("C-c")
    tty.shows("Save and quit")
    tty.keys("d")
    tty.assert_restored(0)
    await_file(tty.scene, ROOM)


def test_work_is_offered_after_a_crash(tty):
    process = edit(tty)
    tty.keys("Right", "1")
    drafts = tty.cub3d.folder / ".local/state/cub3d/drafts"
    until(lambda: list(drafts.glob("*.cub")) and list(drafts.glob("*.base")))
    os.kill(process, signal.SIGKILL)
    tty.hides("Ctrl+S Save")
    edit(tty)
    tty.shows("Restore")
    tty.keys("Enter", "C-s")
    await_file(tty.scene, ROOM.replace("1E00", "1E10"))
    until(lambda: not list(drafts.iterdir()))


def test_saving_keeps_a_link_and_the_files_mode(tty):
    target, tty.scene = tty.scene, tty.cub3d.folder / "link.cub"
    tty.scene.symlink_to(target)
    target.chmod(0o640)
    edit(tty)
    tty.keys("Right", "1", "C-s")
    await_file(target, ROOM.replace("1E00", "1E10"))
    assert tty.scene.is_symlink() and target.stat().st_mode & 0o777 == 0o640


def test_keys_and_mouse_in_a_window(desktop):  # noqa: F811
    scene = desktop.cub3d.scene(ROOM)
    desktop.start("edit", scene)
    until(lambda: desktop.picture().getpixel((1, 1)) == (0x0D, 0x15, 0x1E))
    desktop.do("key", "Right", "3", "ctrl+s")
    await_file(scene, ROOM.replace("1E00", "1EL0"))
    desktop.do("mousemove", "--window", desktop.window, 189, 101, "click", 1, "key", "ctrl+s")
    until(lambda: "L" in scene.read_text().splitlines()[-2], scene.read_text)
    desktop.end()


def test_a_file_that_is_no_scene_is_refused(cub3d):
    done = cub3d.run("edit", "notes.txt", "--backend", "dummy", status=1)
    assert "must end in .cub" in done.stderr
