"""Devices that come, go and overflow, through a real kernel's evdev."""
import base64
import itertools
import time

import pytest
from machine import PLAIN, TAKEN, Machine, command, final_state

from tools.vm import until

RECORDING = "/tmp/input.replay"
HIGHLIGHT = (0x72, 0xDC, 0xEB)
ROWS_FROM_RESUME_TO_QUIT = 5
XBOX = ("0x045e BTN_A BTN_B BTN_X BTN_Y BTN_START ABS_Z=0:255 ABS_RZ=0:255 ABS_HAT0X=-1:1 "
        "ABS_HAT0Y=-1:1 " + " ".join(f"ABS_{axis}=-32768:32767" for axis in "X Y RX RY".split()))
ENCODER = "0x0079 BTN_TRIGGER BTN_THUMB ABS_X=0:255:128 ABS_Y=0:255:128 ABS_RX=0:255:128"
KEYBOARD = "0 keyboard"
TOUCHSCREEN = ("0 INPUT_PROP_DIRECT BTN_TOUCH ABS_X=0:320 ABS_Y=0:240 ABS_MT_SLOT=0:4 "
               "ABS_MT_TRACKING_ID=0:65535 ABS_MT_POSITION_X=0:320 ABS_MT_POSITION_Y=0:240")
TOUCHPAD = "0 BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER ABS_X=0:1000 ABS_Y=0:1000"
TABLET = "0 BTN_LEFT ABS_X=0:1000 ABS_Y=0:1000"
MOUSE = "0 BTN_LEFT BTN_RIGHT REL_X REL_Y"
# On hid-generic, as it is before its first report.
HORI = ("0x0f0d BTN_A BTN_B BTN_C BTN_X BTN_Y BTN_Z BTN_TL BTN_TR BTN_TL2 BTN_TR2 BTN_SELECT "
        "BTN_START BTN_MODE " + " ".join(f"ABS_{axis}=0:255" for axis in "X Y Z RX RY RZ".split()))
numbers = itertools.count()


class Controller:
    def __init__(self, vm, description):
        self.vm, self.fifo, self.batches = vm, f"/tmp/controller{next(numbers)}", 0
        self.job = vm.start(f"exec controller {self.fifo} {description}", tty=None)
        self.job.expect("\n")
        self.node = self.job.output().split()[0]

    def send(self, events, times=1):
        """Return once the kernel has them."""
        self.batches += 1
        self.vm.check(f"(yes '{events} .' | head -n {times}; echo done) >{self.fifo}")
        until(lambda: self.job.output().count("done") == self.batches)

    def touch(self, x, y, finger=0):
        self.send(f"ABS_MT_SLOT={finger} ABS_MT_TRACKING_ID={next(numbers)} "
                  f"ABS_MT_POSITION_X={x} ABS_MT_POSITION_Y={y}")

    def tap(self, x, y):
        self.touch(x, y)
        self.send("ABS_MT_TRACKING_ID=-1")

    def unplug(self):
        self.job.signal("KILL")
        self.job.wait()


class Game:
    """Records what is played, as a user who is not root."""

    def __init__(self, vm, options=PLAIN):
        self.vm, self.screenshots = vm, 0
        vm.check(f"rm -rf {RECORDING} /tmp/shots; mkdir -m 777 /tmp/shots")
        self.job = vm.launch(f"sh -c 'cd /tmp/shots; exec cub3d /game/room.cub {options} "
                             f"--no-sound --state - --record {RECORDING}'", user="player")
        vm.await_room(self.job)

    def plug(self, description):
        """As under udev, the node is there before the user may read it."""
        controller = Controller(self.vm, description)
        self.vm.grant_devices()
        until(lambda: controller.node + "\n" in self.job.open_files())
        self.catch_up()
        return controller

    def catch_up(self):
        """Return once the game has read all that was sent, by waiting for a screenshot."""
        self.screenshots += 1
        self.vm.key("f12", hold=0)
        until(lambda: self.vm.run(f"ls /tmp/shots/cub3d-{self.screenshots:04}.png")[0] == 0)

    def selected_rows(self):
        """The rows of the screen that a menu's highlighted line covers; none in play."""
        screen = self.vm.screenshot()
        return [y for y in range(screen.height) if screen.getpixel((32, y)) == HIGHLIGHT]

    def moves_after(self, controller, events):
        picture = self.vm.screenshot()
        controller.send(events)
        self.vm.await_change(picture)

    def finish(self):
        """Jump, quit, and return the state and the words of each line of the recording."""
        self.catch_up()
        self.vm.key("spc", hold=0)
        self.catch_up()
        self.catch_up()
        state = final_state(self.job)
        lines = [line.split() for line in self.vm.check(f"cat {RECORDING}").splitlines()]
        played = [words[1:] for words in lines if words and words[0].isdigit()]
        assert ["jump"] in played, "a menu was open, or something was still held"
        return state, played


def did(played, word):
    return any(each.startswith(word) for words in played for each in words)


def test_a_keyboard_unplugged_with_a_key_down_lets_go_and_is_found_again(vm):
    game = Game(vm)
    keyboard = game.plug(KEYBOARD)
    game.moves_after(keyboard, "KEY_LEFT=1")
    keyboard.unplug()
    until(lambda: keyboard.node + " (deleted)" not in game.job.open_files())
    keyboard = game.plug(KEYBOARD)
    keyboard.send("KEY_E=1 . KEY_E=0")
    played = game.finish()[1]
    assert did(played, "turn=-") and ["use"] in played


def test_nothing_held_or_typed_on_another_terminal_is_played_or_recorded(vm):
    game = Game(vm)
    keyboard = game.plug(KEYBOARD)
    game.moves_after(keyboard, "KEY_LEFT=1")
    vm.switch(2)
    until(lambda: not vm.shows_room())
    keyboard.send("KEY_LEFT=0 . " + " . ".join(
        f"KEY_{key}=1 . KEY_{key}=0" for key in "P A S W E R F ENTER ESC".split()))
    keyboard.send("KEY_LEFTCTRL=1 . KEY_C=1 . KEY_C=0 . KEY_LEFTCTRL=0 . KEY_D=1")
    vm.mouse(0, 200)
    vm.switch(1)
    vm.await_room(game.job)
    state, played = game.finish()
    assert {word.split("=")[0] for words in played for word in words} == {"turn", "jump"}
    assert (state["player.x"], state["player.y"]) == ("4.500", "4.500")


def test_a_gamepad_walks_at_half_pace_turns_and_works_the_pause_menu(vm):
    game = Game(vm)
    pad = game.plug(XBOX)
    pad.send("ABS_X=4000 ABS_RX=-4000")  # drift
    game.moves_after(pad, "ABS_X=0 ABS_Y=-19661")  # 0.6, halfway from the dead zone to the rim
    game.moves_after(pad, "ABS_Y=0 ABS_RX=32767")
    pad.send("ABS_RX=0 . BTN_START=1 . BTN_START=0")
    until(game.selected_rows)
    pad.send("BTN_A=1 . BTN_A=0")
    until(lambda: not game.selected_rows())
    played = game.finish()[1]
    assert ["move=0.5,0"] in played and did(played, "turn=2.5")
    assert not did(played, "turn=-") and not did(played, "use")


def test_a_release_lost_when_the_queue_overflows_is_made_good(vm):
    game = Game(vm)
    pad = game.plug(XBOX)
    game.moves_after(pad, "ABS_HAT0X=1")
    vm.check(f"kill -STOP {game.job.pid}")
    pad.send("ABS_HAT0X=0")
    pad.send("ABS_X=100 . ABS_X=-100", times=1000)
    vm.check(f"kill -CONT {game.job.pid}")
    assert did(game.finish()[1], "turn=")


def test_twin_encoders_stay_apart_and_an_odd_axis_is_rebound(vm):
    vm.write("/tmp/encoder.ini", "[bindings]\nturn-left = axis-3-\n")
    game = Game(vm, f"{PLAIN} --config /tmp/encoder.ini")
    first, second = game.plug(ENCODER), game.plug(ENCODER)
    first.send("ABS_RX=0")
    game.moves_after(second, "ABS_RX=0")
    first.unplug()
    game.catch_up()
    second.send("BTN_THUMB=1 . BTN_THUMB=0")
    game.catch_up()
    game.catch_up()
    second.unplug()
    assert ["turn=-2.5", "use"] in [sorted(words) for words in game.finish()[1]]


@pytest.mark.slow
@pytest.mark.parametrize("description, stroke, heading", [
    (TOUCHPAD, "BTN_TOUCH=1 BTN_TOOL_FINGER=1 ABS_X=400 . ABS_X=600", 30),
    (TABLET, "ABS_X=400 . ABS_X=600", 48)], ids=["touchpad", "tablet"])
def test_a_stroke_turns_the_view(vm, description, stroke, heading):
    game = Game(vm)
    game.moves_after(game.plug(description), stroke)
    assert float(game.finish()[0]["player.heading"]) == pytest.approx(heading, abs=0.2)


def test_a_touchscreen_alone_walks_turns_uses_pauses_and_quits(vm):
    game = Game(vm)
    screen = game.plug(TOUCHSCREEN)
    screen.touch(80, 200)
    screen.touch(200, 120, finger=1)
    game.moves_after(screen, "ABS_MT_SLOT=0 ABS_MT_POSITION_Y=160")
    screen.send("ABS_MT_TRACKING_ID=-1 ABS_MT_SLOT=1 ABS_MT_POSITION_X=280 . ABS_MT_TRACKING_ID=-1")
    screen.tap(200, 120)
    game.catch_up()
    game.catch_up()
    screen.tap(23, 86)
    until(game.selected_rows)
    resume = game.selected_rows()
    screen.tap(100, resume[len(resume) // 2] + ROWS_FROM_RESUME_TO_QUIT * len(resume))
    state = final_state(game.job, signal=None)
    assert float(state["player.y"]) < 4.5
    assert float(state["player.heading"]) == pytest.approx(45, abs=0.2)
    assert " use" in vm.check(f"cat {RECORDING}")


def test_without_a_terminal_a_key_that_never_comes_up_does_not_stop_the_grab(vm):
    keyboard = Controller(vm, KEYBOARD)
    keyboard.send("KEY_SCROLLLOCK=1")
    game = vm.play(f"{PLAIN} --backend drm", tty=None)
    witness = vm.start(f"exec cat {keyboard.node} >/tmp/overheard", tty=None)
    until(lambda: keyboard.node in witness.open_files())

    def is_overheard():
        before = vm.check("wc -c </tmp/overheard")
        keyboard.send("KEY_V=1 . KEY_V=0")
        return vm.check("wc -c </tmp/overheard") != before

    until(lambda: not any(is_overheard() for _ in range(3)))
    keyboard.send("KEY_ESC=1 . KEY_ESC=0")
    final_state(game, signal=None)
    until(is_overheard)


@pytest.mark.slow
def test_no_motion_of_an_8_khz_mouse_is_lost_while_the_game_is_busy():
    """The guest's clock counts instructions, 500 million a second, whatever the host's load."""
    with Machine(qemu_args=["-icount", "shift=1,sleep=off"]) as vm:
        game = Game(vm)
        mouse = game.plug(MOUSE)
        stall = vm.start(f"exec stall {game.job.pid}", tty=None)
        stall.expect("stopped")
        drawing = vm.start("while :; do :; done", tty=None)
        mouse.send("wait REL_X=1 REL_Y=1", times=2400)
        drawing.signal("KILL")
        stall.signal("KILL")
        assert game.finish()[0]["player.heading"] == "240.000"


def test_a_generic_pad_rests_and_has_its_buttons_where_a_playstation_has_them(vm):
    game = Game(vm)
    pad = game.plug(HORI)
    for events in ("ABS_X=128 ABS_Y=128 ABS_Z=128 ABS_RZ=128 BTN_B=1 . BTN_B=0",
                   "BTN_TR=1 ABS_RY=255 . BTN_TR=0 ABS_RY=0"):
        pad.send(events)
        game.catch_up()
        game.catch_up()
    assert {word for words in game.finish()[1] for word in words} == {"use", "fire", "jump"}


@pytest.mark.slow
def test_a_stick_sets_itself_up_for_this_run_and_the_next(vm):
    game = Game(vm)
    stick = game.plug(f"{ENCODER} BTN_THUMB2 ABS_RY=0:255:128")
    room = vm.screenshot()
    stick.send("BTN_TRIGGER=1 BTN_THUMB=1 BTN_THUMB2=1")
    until(lambda: not vm.shows_room())
    let_go = vm.screenshot()
    stick.send("BTN_TRIGGER=0 BTN_THUMB=0 BTN_THUMB2=0")
    vm.await_change(let_go)
    use = "BTN_THUMB2=1 . BTN_THUMB2=0"
    stick.send(f"{use} . BTN_THUMB=1 . BTN_THUMB=0 . ABS_RY=255 . ABS_RY=0 . ABS_RY=128 . "
               "ABS_RX=0 . ABS_RX=255 . ABS_RX=128")
    stick.send(use, times=11)
    until(game.selected_rows)
    stick.send(use)
    vm.await_screen(room)
    game.finish()

    game = Game(vm)
    game.moves_after(stick, "ABS_RY=255")
    stick.send("ABS_RY=128")
    assert float(game.finish()[0]["player.y"]) < 4.5


@pytest.mark.slow
def test_a_panel_that_lists_its_contacts_walks_through_a_touch_matrix(vm):
    game = Game(vm, f"{PLAIN} --touch-matrix 0,1,0,1,0,0")
    panel = game.plug("0 ABS_MT_POSITION_X=0:99 ABS_MT_POSITION_Y=0:99")
    game.moves_after(panel, "ABS_MT_POSITION_X=85 ABS_MT_POSITION_Y=35 SYN_MT_REPORT=0 . "
                            "ABS_MT_POSITION_X=60 ABS_MT_POSITION_Y=35 SYN_MT_REPORT=0")
    panel.send("SYN_MT_REPORT=0")
    state = game.finish()[0]
    assert float(state["player.y"]) < 4.5 and state["player.x"] == "4.500"


def test_ctrl_c_is_where_the_keymap_has_it(vm):
    usual = vm.check("dumpkmap | base64 -w0")
    keymap = bytearray(base64.b64decode(usual))
    for table in range(len(b"bkeymap") + 256, len(keymap), 256):
        i, c = table + 2 * 23, table + 2 * 46
        keymap[i:i + 2], keymap[c:c + 2] = keymap[c:c + 2], keymap[i:i + 2]
    vm.check(f"echo {base64.b64encode(keymap).decode()} | base64 -d | loadkmap")
    try:
        game = Game(vm)
        vm.key("ctrl+c")
        game.catch_up()
        vm.key("ctrl+i")
        final_state(game.job, signal=None)
    finally:
        vm.check(f"echo {usual} | base64 -d | loadkmap")


@pytest.mark.slow
@pytest.mark.parametrize("options, yields", [("", True), ("--operator-code none", False)])
def test_a_kiosk_yields_to_five_seconds_of_ctrl_alt_f2_and_types_nothing_there(vm, options, yields):
    login = vm.start('grep -q q; echo ready; read line; echo "read <$line>"', tty=2)
    vm.check("chvt 2")
    vm.key("q")  # ends whatever other tests have typed there
    vm.key("ret")
    login.expect("ready")
    vm.check("chvt 1")
    game = vm.launch(command(f"{PLAIN} --kiosk {options}"))
    until(lambda: vm.modes() == TAKEN, detail=game.output)
    began = time.monotonic()
    for down in (True, False):
        for key in ("ctrl", "alt", "f2"):
            vm.press(key, down)
        until(lambda: vm.active_tty() == 2 or (not yields and time.monotonic() > began + 10))
    assert time.monotonic() > began + 5 and (vm.active_tty() == 2) == yields
    if yields:
        vm.key("z")
        vm.key("ret")
        login.expect("read <z>")
