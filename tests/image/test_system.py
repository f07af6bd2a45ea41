"""The running system, seen from inside through a shell that only these tests add."""
import re

import pytest
from machines import PC, ROOT

from tools.vm import until

# As Notepad saves with "Unicode" chosen. The third line has a slip.
CABINET = "\ufeff[play]\r\nKiosk = Yes\r\nvolum = 50\r\nscene = scenes/open.cub".encode("utf-16-le")
# A scene with a hole in its wall, which a cabinet passes over for the next.
OPEN = "NEXT Café.cub\r\n".encode()
OTHER_DISKS = "ide-hd,bus=ide.0", "nvme,serial=1", "usb-storage"


def game(pc):
    """The oldest process of the name: the other is its guardian."""
    return pc.check("ps -o pid,comm | awk '$2 == \"cub3d\" { print $1; exit }'")


def console_text(pc):
    return pc.check("cat /dev/vcs1")


@pytest.fixture
def cabinet(card_for, tmp_path):
    card, hardware = card_for("pc"), ["-audiodev", "none,id=sound", "-device", "intel-hda",
                                      "-device", "hda-output,audiodev=sound"]
    card.write("scenes/Café.cub", card.read("scenes/The Hall.cub"))
    card.write("scenes/open.cub", OPEN + card.read("scenes/The Hall.cub").replace(b"N01", b"N0 "))
    card.write("cub3d.ini", CABINET)
    for number, device in enumerate(OTHER_DISKS):
        hardware += ["-blockdev", f"null-co,node-name=other{number},read-zeroes=on",
                     "-device", f"{device},drive=other{number}"]
    with PC(card, *hardware, firmware=False, plugged=["usb-storage,drive=card"], probe=True) as pc:
        pc.await_shell()
        pc.await_game()
        yield card, pc


def test_a_cabinet_is_sealed_takes_new_devices_and_outlives_a_crash_and_a_hang(cabinet):
    card, pc = cabinet
    assert "cub3d: Attracting" in pc.log()
    status = pc.check(f"cat /proc/{game(pc)}/status")
    assert re.search(r"^Uid:(\t1000){4}$", status, re.M) and "CapEff:\t0000000000000000" in status
    assert pc.check("ls /sys/class/net") == "lo"
    assert pc.run("touch /usr/bin/new")[0] != 0
    # The card is writable for the moment that it takes to renew the report.
    until(lambda: " ro," in pc.check("grep ' /card ' /proc/mounts"))
    assert pc.run("touch /card/new")[0] != 0
    assert pc.check("ls /sys/block").split() == ["sda", "sdb"]
    assert "[on]" in pc.check("amixer -c 0 get Master")

    for driver, extra in ("usb-kbd", {}), ("usb-tablet", {}), ("usb-audio", {"audiodev": "sound"}):
        pc.qmp("device_add", driver=driver, id=driver, **extra)
    until(lambda: "USB" in pc.check("cat /proc/asound/cards"))
    until(lambda: pc.check(f"ls -l /proc/{game(pc)}/fd").count("/dev/input/event") >= 2)
    until(lambda: pc.tap("ret") or pc.wall_ahead() == "red", detail=card.report)

    for signal, words in ("SEGV", "The game crashed"), ("STOP", "The game stood still"):
        starts = len(pc.starts())
        pc.check(f"kill -{signal} {game(pc)}")
        until(lambda: words in console_text(pc), detail=card.report)
        pc.screenshot().save(ROOT / "build/image/fault.png")
        pc.await_game(starts + 1)
        assert words in card.report()
    assert re.search(r" cub3d\.ini:3: .*volum", card.report()) and "open.cub:12:" in card.report()
    assert pc.requests("card", "wr") > 0
    assert not any(pc.requests(f"other{number}", "wr") for number in range(len(OTHER_DISKS)))
