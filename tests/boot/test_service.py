"""A Debian machine with systemd, on which the package is installed as a user would."""
import os
import re
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tools.vm import Guest, until

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
BUILD = ROOT / os.environ.get("CUB3D_BUILD", "build/release")
SIZE = (320, 240)
SETTINGS = "/etc/cub3d/cub3d.ini"
PORCH = "[play]\nscene = porch.cub\n"
BOOT_SECONDS = 600


class Debian(Guest):
    def __init__(self, disk, files=None, **options):
        super().__init__(files, disk=disk, size=SIZE, **options)

    def shut_down(self):
        self.check("systemd-run --on-active=1 --timer-property=AccuracySec=1 systemctl poweroff")
        self.qemu.wait(BOOT_SECONDS)

    def service(self, name):
        return self.run(f"systemctl show --value --property={name} cub3d")[1].strip()

    def journal(self):
        return self.run("journalctl --unit=cub3d --output=cat | grep -v 'loading: '")[1]

    def await_status(self, text):
        until(lambda: self.service("StatusText") == text, BOOT_SECONDS, self.journal)

    def await_screen(self, picture):
        def keep_screen():
            self.screenshot().save(BUILD / "failed-screen.png")
            return f"{self.journal()}\nthe screen is in {BUILD}/failed-screen.png"

        until(lambda: self.screenshot() == picture, BOOT_SECONDS, keep_screen)

    def await_login(self, tty=1):
        until(lambda: " login:" in self.run(f"cat /dev/vcs{tty}")[1], BOOT_SECONDS)

    def active_tty(self):
        return self.check("cat /sys/class/tty/tty0/active")

    def configure(self, settings):
        self.write(SETTINGS, settings)
        self.check("systemctl restart cub3d")
        self.await_status("Attracting")

    def start_game(self):
        """The table of scores takes no press for its first moments."""
        until(lambda: self.key("spc") or self.service("StatusText") == "Playing",
              detail=self.journal)

    def shows_porch(self):
        red, _, blue = self.screenshot().split()
        return sum(ImageChops.subtract(blue, red).histogram()[200:]) > SIZE[0] * SIZE[1] / 20

    def scores(self):
        return re.findall(r"^\S{3} \d+ 1 \d+$", self.run("cat /var/lib/cub3d/scores.txt")[1], re.M)

    def win_porch(self):
        """Walk to the exit, and answer every screen until the scores are shown."""
        def play_on():
            self.press("w", True)
            self.key("ret", hold=0.3)
            self.press("w", False)
            return self.service("StatusText") == "Attracting"

        self.start_game()
        until(play_on, detail=self.journal)


@pytest.fixture(scope="module")
def title(tmp_path_factory):
    """The first picture of the attract loop, as the dummy backend draws it."""
    path = tmp_path_factory.mktemp("title") / "title.png"
    subprocess.run([BUILD / "cub3d", "--kiosk", "--backend", "dummy", "--size", "%dx%d" % SIZE,
                    "--screenshot", path], check=True)
    with Image.open(path) as picture:
        return picture.convert("RGB")


@pytest.fixture(scope="module")
def disk(tmp_path_factory):
    """A disk on which the service is enabled but has never run. Installing leaves tty1 alone."""
    image = tmp_path_factory.mktemp("disk") / "root.img"
    subprocess.run(["cp", "--sparse=always", ROOT / "build/boot/root.img", image], check=True)
    files = {os.environ["CUB3D_DEB"]: "/root/cub3d.deb", HERE / "porch.cub": "/etc/cub3d/porch.cub"}
    with Debian(image, files, keep_writes=True) as machine:
        machine.await_login()
        machine.check("dpkg --install /root/cub3d.deb", BOOT_SECONDS)
        assert machine.service("ActiveState") == "inactive"
        assert machine.service("UnitFileState") == "disabled"
        machine.check("systemctl is-active getty@tty1 && systemctl enable cub3d")
        machine.shut_down()
    yield image
    image.unlink()


class TestOneBoot:
    @pytest.fixture(scope="class")
    def kiosk(self, disk, title):
        with Debian(disk, sound=True) as machine:
            machine.await_screen(title)
            yield machine

    def test_it_boots_into_the_attract_loop_and_a_key_starts_a_game(self, kiosk, title):
        pictures = set()
        until(lambda: pictures.add(kiosk.screenshot().tobytes()) or len(pictures) > 10,
              BOOT_SECONDS)  # the title and the card of controls stand still
        assert kiosk.service("StatusText") == "Attracting"
        kiosk.start_game()
        assert kiosk.run("systemctl is-active getty@tty1")[0] != 0
        assert kiosk.service("NRestarts") == "0"
        assert len(kiosk.journal().splitlines()) <= 5, kiosk.journal()

    def test_it_has_no_privileges_and_no_network_but_has_sound(self, kiosk):
        process = f"/proc/{kiosk.service('MainPID')}"
        status = dict(re.findall(r"(\w+):\t(\w+)", kiosk.check(f"cat {process}/status")))
        assert status["Uid"] != "0" and int(status["CapBnd"], 16) == 0
        networks = kiosk.check(f"readlink /proc/1/ns/net {process}/ns/net").split()
        assert len(set(networks)) == 2
        report = kiosk.check("systemd-analyze security --no-pager cub3d")
        assert float(re.search(r"exposure level for cub3d.service: (\S+)", report)[1]) <= 2.0
        until(lambda: kiosk.run("grep RUNNING /proc/asound/card0/pcm0p/sub0/status")[0] == 0,
              detail=kiosk.journal)

    @pytest.mark.parametrize("signal, cause", [("KILL", "status=9/KILL"),
                                               ("STOP", "Watchdog timeout")])
    def test_it_comes_back_on_its_own(self, kiosk, signal, cause):
        kiosk.configure(PORCH)
        kiosk.start_game()
        until(kiosk.shows_porch)
        kiosk.check(f"kill -{signal} {kiosk.service('MainPID')}")
        kiosk.await_status("Attracting")
        assert cause in kiosk.journal()
        assert kiosk.service("StartLimitIntervalUSec") == "0"
        kiosk.start_game()
        until(kiosk.shows_porch)

    def test_a_visitor_cannot_leave_but_the_operator_can(self, kiosk):
        kiosk.configure(PORCH + "operator-code = 7531\n")
        process = kiosk.service("MainPID")
        kiosk.start_game()
        for keys in "esc esc esc ctrl+c ctrl+alt+f2 alt+f2 ctrl+alt+delete alt+sysrq+r".split():
            kiosk.key(keys)
        for digit in "7531":
            kiosk.key(digit)
        until(lambda: "unlocked" in kiosk.journal())
        assert (kiosk.service("MainPID"), kiosk.active_tty()) == (process, "tty1")

        kiosk.key("ctrl+alt+f2")
        kiosk.await_login(tty=2)
        assert kiosk.active_tty() == "tty2"
        kiosk.await_status("Waiting for the screen")
        kiosk.key("ctrl+alt+f1")
        kiosk.await_status("Playing")
        kiosk.key("ctrl+c")
        until(lambda: kiosk.service("MainPID") not in (process, "0"))

    def test_without_a_code_a_held_chord_reaches_the_login(self, kiosk):
        kiosk.configure(PORCH)
        until(lambda: kiosk.key("ctrl+alt+f2", hold=7) or kiosk.active_tty() == "tty2")
        kiosk.await_login(tty=2)
        kiosk.key("ctrl+alt+f1")
        kiosk.await_status("Attracting")

    def test_an_idle_game_ends_and_the_screen_sleeps_until_a_key(self, kiosk):
        def screen_is(state):
            return kiosk.check("cat /sys/class/drm/card0-*/dpms") == state

        kiosk.configure(PORCH + "[kiosk]\nidle-seconds = 6\nsleep-seconds = 12\n")
        kiosk.await_status("Asleep")
        assert screen_is("Off")
        kiosk.key("spc")
        kiosk.await_status("Attracting")
        assert screen_is("On")
        kiosk.start_game()
        kiosk.await_status("Attracting")

    def test_a_high_score_outlasts_the_process(self, kiosk):
        for _ in range(2):
            kiosk.configure(PORCH)
            before = Counter(kiosk.scores())
            kiosk.win_porch()
            until(lambda: Counter(kiosk.scores()) > before, detail=kiosk.journal)


def test_it_waits_for_a_driver_and_a_controller_that_come_late(disk, title, tmp_path):
    """Only the unit's own modprobe@drm loads drm, as on a machine whose card is not found yet."""
    late = ["drm_kms_helper", "drm_shmem_helper", "virtio-gpu"]
    (tmp_path / "rule").write_text("install drm /rig/insmod /rig/drm.ko\n")
    with Debian(disk, {tmp_path / "rule": "/etc/modprobe.d/rig.conf"},
                held_back=["drm", *late, "virtio_input"],
                qemu_args=["-machine", "i8042=off"]) as kiosk:
        kiosk.await_status("Waiting for the screen")
        time.sleep(20)  # the lateness under test
        for module in late:
            kiosk.check(f"/rig/insmod /rig/{module}.ko")
        kiosk.await_screen(title)
        kiosk.check("/rig/insmod /rig/virtio_input.ko")
        until(lambda: kiosk.key("spc") or kiosk.service("StatusText") == "Playing",
              detail=kiosk.journal)
        assert kiosk.service("NRestarts") == "0"
        assert len(kiosk.journal().splitlines()) <= 8, kiosk.journal()


def test_it_runs_on_a_read_only_root_and_keeps_scores_as_the_guide_says(disk, tmp_path):
    line = re.search(r"LABEL=(\S+) (\S+) .*", (ROOT / "docs/kiosk.md").read_text())
    label, folder = line.groups()
    patient = re.sub(r"timeout=\d+", f"timeout={BOOT_SECONDS}", line[0])  # an emulated udev is slow
    (tmp_path / "fstab").write_text(f"/dev/vda / ext4 ro 0 0\n{patient}\n")
    (tmp_path / "settings").write_text(PORCH)
    stick = tmp_path / "stick.img"
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", "-L", label, stick, "16M"], check=True)
    with Debian(disk, {tmp_path / "fstab": "/etc/fstab", tmp_path / "settings": SETTINGS},
                qemu_args=["-drive", f"file={stick},format=raw,if=virtio"]) as kiosk:
        kiosk.await_status("Attracting")
        assert "Read-only" in kiosk.run("touch /var/lib/probe")[1]
        kiosk.win_porch()
        until(kiosk.scores, detail=kiosk.journal)

        kiosk.check(f"systemctl stop cub3d && umount {folder} && systemctl start cub3d")
        kiosk.await_status("Attracting")
        kiosk.win_porch()
        until(lambda: "Read-only file system" in kiosk.journal(), detail=kiosk.journal)
        kiosk.start_game()
        assert kiosk.service("NRestarts") == "0"


def test_disabling_gives_the_login_back_enabling_takes_it_and_removing_stops_it(disk, title,
                                                                                tmp_path):
    image = shutil.copy(disk, tmp_path)
    with Debian(image, keep_writes=True) as machine:
        machine.await_screen(title)
        machine.check("systemctl disable cub3d")
        machine.shut_down()
    with Debian(image) as machine:
        machine.await_login()
        assert machine.service("ActiveState") == "inactive"
        machine.check("systemctl enable --now cub3d")
        machine.await_screen(title)
        assert machine.run("systemctl is-active getty@tty1")[0] != 0
        machine.check("dpkg --remove cub3d && systemctl start getty@tty1")
        assert machine.service("MainPID") == "0"
        machine.await_login()
    os.unlink(image)


def test_an_upgrade_and_a_removal_keep_settings_and_scores_and_a_purge_takes_them(disk):
    def stored():
        return kiosk.check(f"cat {SETTINGS} /var/lib/cub3d/scores.txt")

    with Debian(disk, {os.environ["CUB3D_DEB"]: "/root/again.deb"}) as kiosk:
        kiosk.await_status("Attracting")
        kiosk.configure(PORCH)
        kiosk.win_porch()
        until(kiosk.scores, detail=kiosk.journal)
        before, process = stored(), kiosk.service("MainPID")

        # dpkg takes the steps of an upgrade for any version.
        kiosk.check("dpkg --install /root/again.deb", BOOT_SECONDS)
        kiosk.await_status("Attracting")
        assert kiosk.service("MainPID") not in (process, "0")
        assert kiosk.service("UnitFileState") == "enabled"
        assert stored() == before

        kiosk.check("dpkg --remove cub3d", BOOT_SECONDS)
        assert stored() == before
        kiosk.check("dpkg --purge cub3d", BOOT_SECONDS)
        left = kiosk.check("find /etc /var/lib /usr/bin /usr/share -name '*cub3d*' | sort")
        assert left == "/etc/cub3d"  # it holds the operator's scene
        kiosk.check("test -f /etc/cub3d/porch.cub")
