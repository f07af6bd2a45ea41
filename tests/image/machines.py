"""A copy of an image as a card, and QEMU's PC and Pi booted from it."""
import re
import subprocess
import time
from pathlib import Path

from tools.image.disk import FAT_SIZE, FAT_START, STATE_START
from tools.vm import until
from tools.vm.emulator import PATIENCE
from tools.vm.guest import Shell
from tools.vm.initrd import write_cpio

ROOT = Path(__file__).resolve().parents[2]
COMMON = "-accel tcg -nic none -display none -no-reboot".split()
# A guest nanosecond is then an instruction, and waiting takes no time on the host.
COUNTED = "-icount", "shift=0,sleep=off"
NOTHING_WRONG = "What went wrong\r\n  nothing\r\n"
# The image has no shell. This one rides in a second initramfs, beside the image's own init.
PROBE = """#!/bin/sh
export PATH=/bin
busybox mknod /dev/null c 1 3; busybox mkdir /rig; busybox mount -t tmpfs rig /rig
(until [ -e /run/udev ]; do busybox sleep 0.2; done
 exec 3<>/dev/ttyS1; stty raw -echo <&3; exec sh /probe/commands.sh /dev/ttyS1) &
exec /init
"""
PROBE_FILES = {"/probe/init": (0o100755, PROBE.encode()),
               "/probe/commands.sh": (0o100755, (ROOT / "tools/vm/commands.sh").read_bytes())}


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, **options).stdout


class Card:
    """Opened as its owner's computer would, and its second partition as only a test does."""

    def __init__(self, board, folder):
        self.path = folder / f"{board}.img"
        run("cp", "--sparse=always", ROOT / f"build/image/cub3d-{board}.img", self.path)
        self.fat = f"{self.path}@@{FAT_START}"
        # The host's own cache outlives QEMU, and waiting for its disk would count as guest time.
        self.drive = f"file={self.path},format=raw,id=card,cache=unsafe"

    def read(self, name):
        return run("mcopy", "-i", self.fat, f"::{name}", "-")

    def write(self, name, data):
        run("mcopy", "-o", "-i", self.fat, "-", f"::{name}", input=data)

    def names(self):
        listing = run("mdir", "-/", "-b", "-i", self.fat, "::", text=True)
        return {line.removeprefix("::/") for line in listing.splitlines()}

    def report(self):
        return self.read("report.txt").decode().rstrip(" ")

    def _copy_out(self, start, size=None):
        part = self.path.with_suffix(".part")
        run("dd", f"if={self.path}", f"of={part}", "bs=1M", "conv=sparse", f"skip={start}B",
            *([f"count={size}B"] if size else []))
        return part

    def check_fat(self):
        run("/sbin/fsck.fat", "-n", self._copy_out(FAT_START, FAT_SIZE))

    def game_files(self):
        """What the game would find after a boot has played the journal back."""
        part, folder = self._copy_out(STATE_START), self.path.with_suffix(".state")
        run("/sbin/e2fsck", "-y", "-E", "journal_only", part)
        run("rm", "-rf", folder)
        folder.mkdir()
        run("/sbin/debugfs", "-R", f"rdump /game {folder}", part)
        return {path.name: path.read_bytes() for path in folder.glob("game/*") if path.is_file()}


class Machine(Shell):
    def starts(self):
        """Seconds from the kernel's start to each time that the game has come up."""
        return [float(seconds) for seconds in
                re.findall(r"\[ *([\d.]+)\] cub3d: (?:Playing|Attracting)", self.log())]

    def await_game(self, count=1):
        until(lambda: len(self.starts()) >= count or self.qemu.poll() is not None, 3 * PATIENCE,
              self.log)
        assert self.qemu.poll() is None, self.log()

    def cut_power(self):
        self.qemu.kill()
        self.qemu.wait()

    def choose(self, row):
        """From the title, counting up from its last row, as those above vary."""
        self.tap(*["up"] * (1 + ["Power off", "Controls", "Settings", "Scenes"].index(row)), "ret")

    def colour_at(self, across, down):
        """The primary colour at that share of the screen, or None."""
        screen = self.screenshot()
        pixel = screen.getpixel((int(across * screen.width), int(down * screen.height)))
        if max(pixel) > 150 and sorted(pixel)[1] < 60:
            return ["red", "green", "blue"][pixel.index(max(pixel))]

    def wall_ahead(self):
        return self.colour_at(0.46, 0.5)

    def enter_hall(self):
        self.choose("Scenes")
        self.tap("ret")
        until(self.wall_ahead, detail=self.log)

    def turn_to(self, colour):
        until(lambda: self.wall_ahead() == colour or self.key("right", hold=0.1) or time.sleep(0.3))

    def requests(self, drive, kind):
        """How many the guest has made of a drive: `kind` is "rd" or "wr"."""
        return next(disk["stats"][f"{kind}_operations"] for disk in self.qmp("query-blockstats")
                    if drive in (disk["device"], disk.get("node-name")))


class PC(Machine):
    """Without `firmware` QEMU itself loads the card's kernel, which takes half the time."""

    def __init__(self, card, *qemu_args, firmware=True, display="VGA,xres=320,yres=240",
                 plugged=("usb-storage,drive=card", "usb-kbd"), probe=False):
        super().__init__()
        devices = [display, "qemu-xhci", *plugged, *["isa-serial,index=1,chardev=commands"] * probe]
        start = ["-bios", "/usr/share/ovmf/OVMF.fd"] if firmware else self._load(card, probe)
        self.boot(["qemu-system-x86_64", "-M", "q35,i8042=off", "-m", "512", *COMMON, *start,
                   "-nodefaults", "-drive", f"{card.drive},if=none",
                   *(word for device in devices for word in ("-device", device)), *qemu_args])

    def _load(self, card, probe):
        options = re.search("options (.*)", card.read("loader/entries/cub3d.conf").decode())
        write_cpio(self.dir / "probe", PROBE_FILES if probe else {})
        archives = (self.dir / "probe").read_bytes(), card.read("initrd.img")
        (self.dir / "initrd").write_bytes(b"".join(archives))
        (self.dir / "vmlinuz").write_bytes(card.read("vmlinuz"))
        return ["-kernel", self.dir / "vmlinuz", "-initrd", self.dir / "initrd",
                "-append", f"{options[1]} no_timer_check {'rdinit=/probe/init' * probe}"]


class Pi(Machine):
    """QEMU runs neither the Pi's firmware nor its display, so this does the firmware's part: it
    loads the card's files, and describes a framebuffer."""

    def __init__(self, card, *qemu_args):
        super().__init__()
        tree = "bcm2837-rpi-3-b.dtb"
        for name in "vmlinuz", "initrd.img", tree:
            (self.dir / name).write_bytes(card.read(name))
        node = "/chosen/framebuffer"
        for words in ("-tx /chosen #address-cells 1", "-tx /chosen #size-cells 1",
                      "-tx /chosen ranges", f"-c {node}",
                      f"-ts {node} compatible simple-framebuffer", f"-ts {node} format r5g6b5",
                      f"-tx {node} reg 3c100000 96000", f"-tu {node} width 640",
                      f"-tu {node} height 480", f"-tu {node} stride 1280"):
            run("fdtput", self.dir / tree, *words.split())
        # QEMU's SD cards have a size that is a power of two.
        run("truncate", "-s", "1G", card.path)
        self.boot(["qemu-system-aarch64", "-M", "raspi3b", *COMMON, "-device", "usb-kbd",
                   "-kernel", self.dir / "vmlinuz", "-initrd", self.dir / "initrd.img",
                   "-dtb", self.dir / tree, "-append", card.read("cmdline.txt").decode().strip(),
                   "-drive", f"{card.drive},if=sd", "-serial", "null",
                   *qemu_args])
