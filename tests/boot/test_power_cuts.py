"""The arm64 package's program loses its power while it writes.

The disk is slowed, so that QEMU can be killed after any chosen one of the requests that make up a
write. The next boot mounts what is left.
"""
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from tools.vm import Guest, until

HERE = Path(__file__).parent
REQUESTS_A_SECOND = 4
# Mount options. The first turns off ext4's help for programs that forget fsync. The second commits
# each call alone, since one transaction could hide a file that is emptied and then written again.
LAZY, EAGER = "noauto_da_alloc,data=writeback", "sync"
# A lazy write is five requests: data, journal and commit, then the last two again for the rename.
CUTS = [*((EAGER, count) for count in range(2, 7)), *((LAZY, count) for count in range(1, 6))]
GAME = "STATE_DIRECTORY=/state exec cub3d /porch.cub --config /empty.ini --no-sound"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    subprocess.run(["dpkg", "-x", os.environ["CUB3D_DEB"], folder], check=True)
    return folder


@pytest.fixture
def boot(package, tmp_path):
    """Gives a function that boots a guest, each time with the same disk on /state."""
    disk = tmp_path / "state.img"
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", disk, "16M"],
                   check=True)

    def start(mounting):
        guest = Guest(
            {package / "usr/bin": "/usr/bin", package / "usr/share/cub3d": "/usr/share/cub3d",
             HERE / "porch.cub": "/porch.cub"},
            arch="arm64", size=(160, 120), modules=["virtio_blk", "crc32c_generic", "ext4"],
            qemu_args=["-drive", f"file={disk},format=raw,if=virtio,id=state"])
        guest.check("mkdir /state; : >/empty.ini\n"
                    f"mount -t ext4 -o noatime,{mounting} /dev/vda /state")
        return guest

    return start


def requests_done(guest):
    return guest.qmp("query-blockstats")[0]["stats"]["wr_operations"]


def slow_the_disk(guest):
    """Returns a function that counts the requests done since."""
    guest.check("sync")
    guest.qmp("block_set_io_throttle", device="state", iops_wr=REQUESTS_A_SECOND,
              iops=0, iops_rd=0, bps=0, bps_rd=0, bps_wr=0)
    before = requests_done(guest)
    return lambda: requests_done(guest) - before


def cut_power_after(guest, count, done):
    deadline = time.monotonic() + 120
    while done() < count:
        assert time.monotonic() < deadline, "nothing was written"
        time.sleep(0.01)
    guest.qemu.kill()


def saved_tick(guest):
    """Of the one save, which must be whole by its checksum, a 64-bit FNV-1a."""
    body, checksum = guest.check("cat /state/*.save").split("checksum=")
    expected = 0xcbf29ce484222325
    for byte in body.encode():
        expected = (expected ^ byte) * 0x100000001b3 % 2**64
    assert int(checksum, 16) == expected
    return int(re.search(r"^label.tick=(\d+)", body, re.M)[1])


def test_a_cut_during_a_save_leaves_the_old_or_the_new_and_a_finished_one_lasts(boot):
    one_tick = f"{GAME} --backend dummy --size 16x16 --frames 1"  # a game saves as it ends
    with boot(LAZY) as guest:
        guest.check(one_tick)
        guest.check(f"{one_tick} --continue")
        guest.qemu.kill()

    found = []
    for mounting, count in [*CUTS, (LAZY, None)]:
        with boot(mounting) as guest:
            found.append(saved_tick(guest))
            if count:
                done = slow_the_disk(guest)
                guest.start(f"{one_tick} --continue", tty=None)
                cut_power_after(guest, count, done)
    assert found[0] == 2
    assert {new - old for old, new in zip(found, found[1:])} == {0, 1}


def play_until_it_writes(guest, done):
    """W leads to the exit, and Enter through every screen."""
    def play_on():
        guest.press("w", True)
        guest.key("ret")
        guest.press("w", False)
        return done() > 0

    job = guest.start(f"{GAME} --kiosk")
    until(play_on, detail=job.output)


def test_a_cut_during_a_score_leaves_the_old_or_the_new_table(boot):
    sizes = []
    for mounting, count in [*CUTS, (LAZY, None)]:
        with boot(mounting) as guest:
            if not sizes:
                guest.write("/state/scores.txt", "cub3d-scores 1\nOLD 1 0 5\n")
            text = guest.run("cat /state/scores.txt")[1]
            assert re.fullmatch(r"cub3d-scores 1\n(#.*\n)?(\S{3} \d+ 1 \d+\n)*OLD 1 0 5\n", text)
            sizes.append(len(re.findall(r"^\S{3} \d", text, re.M)))
            if count:
                done = slow_the_disk(guest)
                play_until_it_writes(guest, done)
                cut_power_after(guest, count, done)
    assert {new - old for old, new in zip(sizes, sizes[1:])} == {0, 1}


def start_playing(guest, command):
    job = guest.start(command)
    until(lambda: guest.screenshot().getpixel((80, 8))[2] > 200, detail=job.output)


def test_a_cut_during_a_change_of_settings_leaves_the_owners_file_old_or_new(boot):
    values = []
    for mounting, count in [*CUTS, (LAZY, None)]:
        with boot(mounting) as guest:
            if not values:
                guest.write("/state/cub3d.ini", "# Mine\nfov = 40\n# The end\n")
            text = guest.check("cat /state/cub3d.ini")
            values.append(int(re.fullmatch(r"# Mine\nfov = (\d+)\n# The end", text)[1]))
            if count:
                done = slow_the_disk(guest)
                start_playing(guest, "STATE_DIRECTORY=/tmp exec cub3d /porch.cub --no-sound "
                                     "--config /state/cub3d.ini")
                # The pause menu ends with Settings, Controls and Quit.
                for name in "p", "up", "up", "up", "ret", "right":
                    guest.key(name, hold=0)
                cut_power_after(guest, count, done)
    assert {new - old for old, new in zip(values, values[1:])} == {0, 5}


def test_a_cut_during_a_recording_leaves_all_but_its_last_seconds(boot):
    recording, least_ticks = "/state/run.replay", 0
    for mounting, count in [*CUTS[::3], (LAZY, None)]:
        with boot(mounting) as guest:
            def ticks_in(path):
                state = guest.check(f"cub3d /porch.cub --replay {path} --backend dummy "
                                    "--size 16x16 --state -")
                return int(re.search(r"^tick=(\d+)", state, re.M)[1])

            if least_ticks:
                assert ticks_in(recording) >= least_ticks
            if count:
                guest.check(f"rm -f {recording}")
                start_playing(guest, f"exec cub3d /porch.cub --no-sound --record {recording}")
                until(lambda: guest.run(f"cp {recording} /tmp/early")[0] == 0 and
                      ticks_in("/tmp/early") > 0)
                least_ticks = ticks_in("/tmp/early")
                cut_power_after(guest, count, slow_the_disk(guest))
    assert least_ticks
