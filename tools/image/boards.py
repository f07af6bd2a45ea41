"""What differs between the machines that an image serves: packages, drivers and boot files."""
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tools.vm.packages import firmware, system

from .contents import Contents

# A driver is a module's name, or a pattern of paths under the kernel's folder of modules. Each
# brings what it depends on. There is none for a network, nor for SATA or NVMe disks.
COMMON_DRIVERS = (
    "vfat", "nls_cp437", "nls_ascii", "ext4", "crc32c_generic",
    "xhci-pci", "usb-storage", "uas", "sd_mod",
    "evdev", "usbhid", "drivers/hid/hid-*", "xpad", "usbtouchscreen", "snd-usb-audio")
PI_DRIVERS = (
    "bcm2835", "sdhci-iproc", "fixed", "gpio-regulator",  # the SD card, and its power on a Pi 4
    "dwc2", "phy-generic", "reset-raspberrypi",  # USB; the last starts a Pi 4's controller
    "vc4", "i2c-bcm2835", "snd-soc-hdmi-codec",  # HDMI, the screen's modes, and its sound
    "raspberrypi-cpufreq", "cpufreq-dt", "bcm2835_thermal", "bcm2711_thermal",  # full speed
    "bcm2835_wdt",  # powers off and restarts
    "bcm2835-rng", "iproc-rng200", "leds-gpio")
# Intel's is the one GPU driver that lights a screen without firmware files.
PC_DRIVERS = (
    "ehci-pci", "ohci-pci", "uhci-hcd", "psmouse", "acpi-cpufreq",
    "i915", "bochs", "virtio-gpu", "virtio_pci",
    "snd-hda-intel", "sound/pci/hda/snd-hda-codec-*")

# A panic restarts the machine. A USB stick is given no second to settle.
KERNEL_OPTIONS = ("console=tty1 quiet panic=10 sysctl.kernel.sysrq=0 vt.global_cursor_default=0 "
                  "logo.nologo cryptomgr.notests usb-storage.delay_use=0")
# The first keeps a laptop's codec from a driver that needs firmware files. The second is for
# QEMU 7.2, where an interrupt just after CMPXCHG16B can find garbage in EFLAGS: a panic.
PC_OPTIONS = "snd_intel_dspcfg.dsp_driver=1 clearcpuid=cx16"

# As Debian's raspi-firmware writes it. The firmware chooses each board's device tree by name.
PI_CONFIG = """arm_64bit=1
upstream_kernel=1
enable_uart=1
disable_splash=1
disable_overscan=1
kernel=vmlinuz
initramfs initrd.img

[pi02]
device_tree=bcm2837-rpi-zero-2-w.dtb
[all]
"""
PI_FIRMWARE = "bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat"


def _add_pi_boot(card: Contents, tree: Path, options: str) -> None:
    blobs = firmware("raspi-firmware", "arm64")
    for name in PI_FIRMWARE:
        card.take(name, blobs, blobs / "usr/lib/raspi-firmware" / name)
    for device_tree in tree.glob("usr/lib/linux-image-*/broadcom/bcm2*-rpi-*.dtb"):
        card.take(device_tree.name, tree, device_tree)
    card.write("config.txt", PI_CONFIG)
    card.write("cmdline.txt",
               f"console=ttyS1,115200 {options} cpufreq.default_governor=performance\n")


def _add_pc_boot(card: Contents, tree: Path, options: str) -> None:
    card.take("EFI/BOOT/BOOTX64.EFI", tree, tree / "usr/lib/systemd/boot/efi/systemd-bootx64.efi")
    card.write("loader/loader.conf", "default cub3d.conf\neditor no\nauto-entries no\n")
    card.write("loader/entries/cub3d.conf",
               "title cub3d\nlinux /vmlinuz\ninitrd /initrd.img\n"
               f"options console=ttyS0,115200 {options} {PC_OPTIONS}\n")


@dataclass(frozen=True)
class Board:
    arch: str
    triplet: str
    packages: tuple[str, ...]
    drivers: tuple[str, ...]
    # Adds what starts /vmlinuz with /initrd.img and those options.
    add_boot_files: Callable[[Contents, Path, str], None]

    def tree(self) -> Path:
        """Return the folder where the board's packages are unpacked."""
        return system(self.arch, ["udev", "kmod", "alsa-utils", "e2fsprogs", *self.packages])


BOARDS = {
    "pi": Board("arm64", "aarch64-linux-gnu", (), COMMON_DRIVERS + PI_DRIVERS, _add_pi_boot),
    "pc": Board("amd64", "x86_64-linux-gnu", ("systemd-boot-efi",), COMMON_DRIVERS + PC_DRIVERS,
                _add_pc_boot),
}
