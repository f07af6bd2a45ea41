"""doctor --try on a real kernel's screen, sound card and devices, and a real muted mixer."""
import array
import re

import pytest
from machine import TAKEN, Machine
from PIL import ImageChops
from test_input import TOUCHSCREEN, XBOX, Controller

from tools.vm import until


def colours(vm):
    return {colour for _, colour in vm.screenshot().getcolors(1 << 24)}


def shows_edges(vm):
    return vm.screenshot().getpixel((0, 0)) == (255, 255, 255) and (255, 255, 0) in colours(vm)


def orange_box(vm):
    red, _, blue = vm.screenshot().split()
    return ImageChops.subtract(red, blue).point(lambda excess: excess > 99).getbbox()


def await_tone(vm, side):
    """Wait until the last 0.3 s that the card played were on that side alone."""
    def is_heard():
        end = vm.wav.stat().st_size // 4 * 4
        samples = array.array("h", vm.wav.read_bytes()[max(end - 4 * 14400, 44):end])
        peaks = [max(samples[channel::2], default=0) for channel in (0, 1)]
        return peaks[side] > 2000 and peaks[1 - side] < 50

    until(is_heard)


def test_the_guided_test_is_answered_by_keys_and_a_pad_and_ends_in_a_report(vm):
    pad, glass = Controller(vm, XBOX), Controller(vm, TOUCHSCREEN)
    vm.grant_devices()
    doctor = vm.launch("cub3d doctor --try", user="player")
    until(lambda: vm.modes() == TAKEN and (0, 0, 0) in colours(vm), detail=doctor.output)
    until(lambda: len(colours(vm)) > 2)
    vm.key("1")
    until(lambda: {(255, 0, 0), (0, 255, 0), (0, 0, 255), (16, 16, 16)} <= colours(vm))
    vm.key("1")
    until(lambda: shows_edges(vm))
    pad.send("ABS_HAT0X=1 . ABS_HAT0X=0", times=3)
    pad.send("BTN_A=1 . BTN_A=0")
    until(lambda: not shows_edges(vm))
    vm.await_change(vm.screenshot())
    vm.key("1")
    await_tone(vm, 0)
    vm.key("1")
    await_tone(vm, 1)
    vm.key("3")
    glass.touch(240, 60)
    until(lambda: orange_box(vm))
    left, top, right, bottom = orange_box(vm)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((240, 60), abs=2)
    vm.key("esc")

    assert doctor.wait() == 0
    vm.await_console()
    report = doctor.output()
    for part in ("virtio_gpu", "up? Yes", "whole? Yellow\n    use --margin 10", "from? Right",
                 "Controls used: keyboard pad touch", "on drm at 320x240", "from flip to flip: "):
        assert part in report
    kept = re.search(r"also in (\S+),", report)[1]
    assert vm.check(f"cat {kept}") in report


def test_over_ssh_the_guided_test_takes_the_attached_screen(vm):
    doctor = vm.start("exec script -qec 'cub3d doctor --try' /dev/null </dev/tty5", tty=None)
    until(lambda: (0, 0, 0) in colours(vm) and len(colours(vm)) > 2, detail=doctor.output)
    vm.key("esc")
    assert doctor.wait() == 0
    assert "on drm at 320x240" in doctor.output()


@pytest.mark.slow
def test_a_mixer_that_the_driver_leaves_muted_is_reported_with_its_fix():
    with_mixer = ["-device", "intel-hda,id=second", "-device",
                  "hda-output,bus=second.0,audiodev=sound,mixer=true"]
    with Machine(sound=True, qemu_args=with_mixer) as vm:
        until(lambda: vm.run("test -e /dev/snd/controlC1")[0] == 0)
        report = vm.run("cub3d doctor")[1]
    assert sorted(re.findall(r"HDA Intel\): (\w+)", report)) == ["muted", "ready"]
    assert re.search(r"amixer -c Intel\w* sset Master 80% unmute", report)
