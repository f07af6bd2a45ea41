"""One virtual machine, and the commands that run in it."""
import base64
import shlex
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .emulator import PATIENCE, Emulator, until
from .initrd import write_initrd
from .packages import kernel

# Each architecture gives QEMU's command and the serial console.
MACHINES = {"amd64": ("qemu-system-x86_64 -M pc", "ttyS0"),
            "arm64": ("qemu-system-aarch64 -M virt -cpu cortex-a72", "ttyAMA0")}
# Each choice gives a QEMU device, and the kernel module or the VESA mode that drives it.
GPUS = {"virtio": ("virtio-gpu-pci", "virtio-gpu", ""), "bochs": ("VGA", "bochs", ""),
        "fbdev16": ("VGA", "", "vga=0x317"), "fbdev24": ("VGA", "", "vga=0x318"),
        "fbdev32": ("VGA", "", "vga=0x344")}
# The first two save seconds of each boot, the third keeps a text screen still, and without the
# fourth a busy host can make the kernel take its timer for broken.
KERNEL_OPTIONS = ("cryptomgr.notests mitigations=off vt.global_cursor_default=0 no_timer_check "
                  "quiet panic=-1")


class Job:
    """A command running in the background in a guest."""

    def __init__(self, guest: "Shell", base: str) -> None:
        self._run, self._base = guest.run, base
        until(lambda: self._run(f"test -e {base}.log")[0] == 0)
        self.pid = int(self._run(f"cat {base}.pid")[1])

    def output(self) -> str:
        return self._run(f"cat {self._base}.log")[1]

    def expect(self, text: str, timeout: float = PATIENCE) -> None:
        until(lambda: text in self.output(), timeout, self.output)

    def signal(self, name: str = "TERM") -> None:
        """Signal the command's whole process group."""
        self._run(f"kill -{name} -{self.pid}")

    def open_files(self) -> str:
        """A line for each descriptor. One that closes meanwhile makes ls fail, and is left out."""
        listing = self._run(f"ls -l /proc/{self.pid}/fd 2>/dev/null")[1]
        if "->" not in listing:
            raise RuntimeError(f"the command has ended:\n{self.output()}")
        return listing

    def running(self) -> bool:
        return self._run(f"test -s {self._base}.status")[0] != 0

    def wait(self, timeout: float = PATIENCE) -> int:
        """Return the exit status: 128 + N after death by signal N."""
        until(lambda: not self.running(), timeout, self.output)
        return int(self._run(f"cat {self._base}.status")[1])


class Shell(Emulator):
    """An emulator whose guest runs commands.sh."""

    def __init__(self) -> None:
        super().__init__()
        self._jobs: list[Job] = []

    def await_shell(self) -> None:
        self._read(self._commands, 5 * PATIENCE)

    def run(self, command: str, timeout: int = PATIENCE) -> tuple[int, str]:
        """Run a shell command as root, with no terminal. The status is 137 after the timeout."""
        self._commands.sendall(b"%d %s\n" % (timeout, base64.b64encode(command.encode())))
        status, _, output = self._read(self._commands, timeout + PATIENCE).partition(b" ")
        return int(status), base64.b64decode(output).decode(errors="replace")

    def check(self, command: str, timeout: int = PATIENCE) -> str:
        """Run a shell command that must succeed, and return its output."""
        status, output = self.run(command, timeout)
        if status != 0:
            raise RuntimeError(f"{command}: status {status}\n{output}")
        return output.strip()

    def write(self, path: str, text: str) -> None:
        """Write a small file in the guest."""
        self.check(f"printf %s {shlex.quote(text)} >{shlex.quote(path)}")

    def start(self, command: str, tty: int | None = 1) -> Job:
        """Start a command with that virtual terminal, or none, as its input and its terminal."""
        base = f"/rig/job{time.monotonic_ns()}"
        script = shlex.quote(f"echo $$ >{base}.pid; exec >{base}.log 2>&1; {command}")
        terminal = f"-c /bin/sh -c {script} <>/dev/tty{tty}" if tty else f"/bin/sh -c {script}"
        self.run(f"(/rig/setsid {terminal}; echo $? >{base}.status) &")
        self._jobs.append(Job(self, base))
        return self._jobs[-1]

    def end_jobs(self) -> None:
        """Let go of every key, and kill the jobs that still run."""
        for name in list(self._held):
            self.press(name, False)
        while self._jobs:
            if (job := self._jobs.pop()).running():
                job.signal("KILL")
                job.wait()


class Guest(Shell):
    """One virtual machine, booted on creation and stopped by close() or on leaving `with`.

    files      host file or folder -> guest path; programs bring their shared libraries
    gpu        "virtio" or "bochs" for DRM; "fbdevBITS" for /dev/fb0 alone (amd64, at 1024x768)
    sound      True adds a sound card, recorded in self.wav until the guest stops; a path keeps it
    muted      gives that card a mixer, which starts muted as a real one does
    usb        adds a USB controller, for qmp("device_add", driver="usb-kbd", id="k")
    modules    more kernel modules, loaded before the display driver
    held_back  modules left for run("insmod /rig/NAME.ko"), such as the display driver
    disk       an ext4 image whose /sbin/init takes over; it is changed only with keep_writes
    """

    def __init__(self, files: Mapping[Any, str] | None = None, gpu: str = "virtio",
                 sound: bool | str | Path = False, *, arch: str = "amd64", usb: bool = False,
                 size: tuple[int, int] = (640, 480), modules: Sequence[str] = (),
                 held_back: Sequence[str] = (), disk: str | Path | None = None,
                 keep_writes: bool = False, qemu_args: Sequence[str] = (),
                 kernel_options: str = "", muted: bool = False) -> None:
        super().__init__()
        self.wav = self.dir / "sound.wav" if isinstance(sound, bool) else Path(sound)
        machine, serial = MACHINES[arch]
        command = f"{machine} -accel tcg -nic none -nodefaults -display none -m 512".split()
        boot = f"console={serial} {KERNEL_OPTIONS} {GPUS[gpu][2]} {kernel_options}"
        devices = [f"{GPUS[gpu][0]},xres={size[0]},yres={size[1]}", "virtio-serial-pci",
                   "virtserialport,chardev=commands", "virtio-keyboard-pci", "virtio-mouse-pci"]
        drivers = ["virtio_pci", "virtio_console", *modules, GPUS[gpu][1], "evdev", "virtio_input",
                   "uinput"]
        if usb:
            devices += ["qemu-xhci"]
            drivers += ["xhci-pci", "hid-generic", "usbhid"]
        if sound:
            command += ["-audiodev", f"wav,id=sound,path={self.wav}"]
            devices += ["intel-hda", f"hda-output,audiodev=sound,mixer={str(muted).lower()}"]
            drivers += ["snd-hda-codec-generic", "snd-hda-intel"]
            files = {"/usr/share/alsa": "/usr/share/alsa", **(files or {})}
        if disk:
            snapshot = "off" if keep_writes else "on"
            command += ["-drive", f"file={disk},format=raw,if=virtio,snapshot={snapshot}"]
            boot += " root=/dev/vda"
            drivers += ["virtio_blk", "crc32c_generic", "ext4"]
        write_initrd(self.dir / "initrd", arch, files or {}, drivers, held_back)
        self.boot([*command, "-no-reboot", "-initrd", f"{self.dir}/initrd", "-append", boot,
                   "-kernel", str(next(kernel(arch).glob("boot/vmlinuz-*"))),
                   *(word for device in devices for word in ("-device", device)), *qemu_args])
        self.await_shell()
