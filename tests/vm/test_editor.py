"""A level made on a bare console, through the editor alone."""
from machine import FREE, Machine

from tools.vm import until

# The keys, from the spawn of a new scene at 4,3.
STEPS = {
    "a lamp": "up left*2 3",
    "a second room": "o ctrl+right right up*2 spc ctrl+right right*3 ctrl+down down spc",
    "its high ceiling": "left up f home*8",
    "a platform": "c shift+left*2 shift+up*4 pgup*2",
    "the exit and a lamp on it": "right down*2 9 down 3",
    "a guard and its patrol": "left*4 down 7 g up*4 spc right*3 spc down*4 spc esc",
    "windows and a locked door": "ctrl+left up*3 4 down 2 ret right esc down 4",
    "the key": "ctrl+left left*2 down 6",
    "a switch for the first lamp": "down 8 right up*4 spc esc",
}
MADE = """
TILE e exit
TILE p pane
TILE k key key=red
TILE 3 wall switch=circuit1

PUT 10,5 enemy type=light patrol=10,1;13,1;13,5;10,5
PUT 8,3 door key=red
PUT 2,2 light group=circuit1

AREA 9,1 15,5 top=2
AREA 13,1 15,5 bottom=0.25

11111111111111111
10000000100000001
10L00000p00000001
1000N000D00000e01
10000000p00000L01
1k00000010M000001
13111111111111111
"""


def see_change(vm, act):
    before = vm.screenshot()
    act()
    vm.await_change(before)


def type_keys(vm, words):
    for word in words.split():
        key, _, times = word.partition("*")
        for _ in range(int(times or 1)):
            see_change(vm, lambda: vm.key(key, hold=0))


def shows_bars(vm):
    return vm.screenshot().getpixel((1, 1)) == (0x0D, 0x15, 0x1E)


def test_two_heights_a_window_lamps_a_locked_door_and_a_patrol():
    with Machine(size=(640, 480)) as vm:
        def text():
            return vm.run("cat /home/player/first.cub")[1]

        editor = vm.launch("cub3d edit /home/player/first.cub --no-sound", user="player")
        until(lambda: shows_bars(vm), detail=editor.output)
        for words in STEPS.values():
            type_keys(vm, words)
        type_keys(vm, "ctrl+s")
        until(lambda: text().endswith(MADE), detail=text)
        assert " 0 warnings" in vm.check("cub3d check /home/player/first.cub 2>&1")

        vm.key("p")
        until(lambda: not shows_bars(vm))
        vm.key("esc")
        until(lambda: shows_bars(vm))

        type_keys(vm, "down 5")  # crates, and one more where the mouse points
        see_change(vm, lambda: vm.mouse(1, 0))
        see_change(vm, lambda: vm.key("btn_left"))
        type_keys(vm, "ctrl+c")
        vm.key("s")
        assert editor.wait() == 0 and vm.modes() == FREE
        assert text().rpartition("\n\n")[2].count("a") == 2, text()
