"""The images as an owner meets them: switched on, played by a USB keyboard, and switched off."""
from machines import COUNTED, NOTHING_WRONG, PC, ROOT, Pi

from tools.vm import until


def save_and_lose_power(machine, card):
    machine.enter_hall()
    assert machine.wall_ahead() == "red"
    machine.turn_to("green")
    machine.tap("f5")
    until(lambda: any(name.endswith("-quick.save") for name in card.game_files()))
    machine.cut_power()


def go_on_and_power_off(machine, card):
    machine.enter_hall()
    assert machine.wall_ahead() == "green"
    machine.tap("p", "up", "ret")  # the pause menu's last row is Power off
    until(lambda: machine.qemu.poll() is not None, detail=machine.log)
    assert "reboot: Power down" in machine.log()
    assert NOTHING_WRONG in card.report() and "USB Keyboard" in card.report()
    card.check_fat()


def seconds_to_title(machine, name):
    machine.await_game()
    until(lambda: machine.screenshot().getcolors(1000) is None)
    machine.screenshot().save(ROOT / f"build/image/{name}.png")
    return machine.starts()[0]


def test_the_pc_starts_within_five_seconds_and_goes_on_after_a_power_cut(card_for, record_property):
    card = card_for("pc")
    with PC(card) as pc:
        pc.await_game()
        save_and_lose_power(pc, card)
    # Linux has no driver for ramfb, which leaves the firmware's framebuffer.
    with PC(card, *COUNTED, display="ramfb") as pc:
        seconds = seconds_to_title(pc, "pc")
        record_property("figure", f"PC: {seconds:.2f} s to the title at {pc.screenshot().size}")
        assert seconds < 5, pc.log()
        go_on_and_power_off(pc, card)


def test_the_pi_starts_within_ten_seconds_and_goes_on_after_a_power_cut(card_for, record_property):
    card = card_for("pi")
    card.write("cub3d.ini", b"backend = fbdev\n")  # or it gives vc4, which QEMU lacks, 10 s to come
    with Pi(card) as pi:
        pi.await_game()
        save_and_lose_power(pi, card)
    with Pi(card, *COUNTED) as pi:
        seconds = seconds_to_title(pi, "pi")
        record_property("figure", f"Pi 3: {seconds:.2f} s to the title")
        assert seconds < 10
        go_on_and_power_off(pi, card)
