"""One card loses its power twenty times, each time in the middle of a write.

The disk is slowed, so that QEMU can be killed after any chosen one of the requests that make up a
write: a file's data, the journal and its commit, then the last two again for the rename.

Until it finds the card, a boot runs from RAM and is the same each time. So that half is run once
and kept, and each later boot goes on from there. The last boot is whole, from the firmware on.
"""
import re

import pytest
from machines import NOTHING_WRONG, PC

from tools.vm import until

CONSOLE, CABINET = b"", b"kiosk = yes\nscene = scenes/The Hall.cub\n"
WRITES_A_SECOND = 4


@pytest.fixture
def card(card_for):
    return card_for("pc")


@pytest.fixture
def boot(card, tmp_path):
    def start(*qemu_args):
        return PC(card, "-blockdev", "null-co,node-name=blank,read-zeroes=on", *qemu_args,
                  firmware=False, plugged=["usb-kbd", "usb-storage,drive=blank"])

    def go_on():
        pc = start("-incoming", f"exec:cat {tmp_path}/half.boot")
        until(lambda: pc.qmp("query-status")["running"])
        pc.qmp("device_add", driver="usb-storage", drive="card")
        pc.await_game()
        return pc

    with start() as first:
        until(lambda: first.requests("blank", "rd") > 12)  # it keeps looking for the card there
        first.qmp("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        first.qmp("migrate", uri=f"exec:cat >{tmp_path}/half.boot")
        until(lambda: first.qmp("query-migrate")["status"] == "completed")
    return go_on


def cut_during(pc, act, requests):
    pc.qmp("block_set_io_throttle", device="card", iops_wr=WRITES_A_SECOND,
           iops=0, iops_rd=0, bps=0, bps_rd=0, bps_wr=0)
    before = pc.requests("card", "wr")
    act(lambda: pc.requests("card", "wr") > before)
    until(lambda: pc.requests("card", "wr") >= before + requests)
    pc.cut_power()


def save(pc, requests):
    pc.enter_hall()
    assert pc.wall_ahead() == "green"  # as every save has it, and no new game
    cut_during(pc, lambda _: pc.key("f5", hold=0), requests)


def change_a_setting(pc, requests):
    pc.choose("Settings")
    cut_during(pc, lambda _: pc.tap("right"), requests)


def score(pc, requests):
    def back_into_the_exit(is_writing):
        pc.press("s", True)
        until(lambda: is_writing() or pc.key("ret", hold=0))

    pc.tap("ret")
    until(pc.wall_ahead)
    cut_during(pc, back_into_the_exit, requests)


CUTS = [*((CONSOLE, save, requests) for requests in range(1, 8)),
        *((CONSOLE, change_a_setting, requests) for requests in range(1, 8)),
        *((CABINET, score, requests) for requests in range(2, 8))]


def stored(card):
    """The quick save, the field of view, and how many scores there are."""
    files = card.game_files()
    assert not [name for name in files if ".kept" in name]
    table = files.get("scores.txt", b"cub3d-scores 1\n").decode()
    assert re.fullmatch(r"cub3d-scores 1\n(#.*\n)*(\S{3} \d+ 1 \d+\n)*", table)
    return ([text for name, text in files.items() if name.endswith("-quick.save")],
            [int(value) for value in re.findall(rb"^fov = (\d+)$", files["cub3d.ini"], re.M)],
            len(re.findall(r"^\S{3} \d", table, re.M)))


def test_saves_settings_and_scores_are_old_or_new_and_the_card_still_boots(card, boot):
    card.write("cub3d.ini", CONSOLE)
    with boot() as pc:
        pc.choose("Settings")
        pc.tap("right", "esc", "down", "down", "down")
        pc.enter_hall()
        pc.turn_to("green")
        pc.tap("f5")
        until(lambda: all(stored(card)[:2]))
        pc.cut_power()

    outcomes, mode, new = set(), CONSOLE, stored(card)
    for settings, write, requests in CUTS:
        if settings != mode:
            card.write("cub3d.ini", mode := settings)
        with boot() as pc:
            write(pc, requests)
        old, new = new, stored(card)
        saves, fov, scores = new
        assert len(saves) == 1 and fov >= old[1] and scores >= old[2], (write, requests)
        outcomes.add((write, new == old))
    # The cuts fell on both sides of the moment when each kind of file changes.
    assert len(CUTS) == 20 and len(outcomes) == 6

    card.check_fat()
    card.write("report.txt", b"")
    with PC(card) as pc:
        pc.await_game()
        until(lambda: NOTHING_WRONG in card.report(), detail=card.report)
