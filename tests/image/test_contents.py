"""What the built images hold, without booting them."""
import fnmatch
import re

import pytest
from machines import ROOT, Card, run

from tools.image.boards import BOARDS
from tools.vm.initrd import read_module

PI_BOARDS = ("bcm2837-rpi-zero-2-w", "bcm2837-rpi-3-a-plus", "bcm2837-rpi-3-b",
             "bcm2837-rpi-3-b-plus", "bcm2711-rpi-4-b", "bcm2711-rpi-400")
# The modules that a device tree asks for and the image leaves out, as the game has no use for them.
UNUSED_ON_A_PI = {
    "hci_uart",  # Bluetooth
    "i2c_mux_pinctrl",  # the camera's and the DSI screen's bus
    "onboard_usb_dev",  # switches a hub's power, and a Pi 3's tree names no supply
    "pwm_bcm2835", "vchiq",  # the headphone jack and the camera
    "v3d"}


def packed_names(card):
    archive = run("zstd", "-dc", input=card.read("initrd.img"))
    names, place = set(), 0
    while place < len(archive):
        size, length = (int(archive[place + at:place + at + 8], 16) for at in (54, 94))
        names.add(archive[place + 110:place + 109 + length].decode())
        place += -(110 + length) // 4 * -4 + -size // 4 * -4
    return names


def modules_of(card):
    return {name.partition("/kernel/")[2] for name in packed_names(card) if ".ko" in name}


def module_name(path):
    return path.rpartition("/")[2].partition(".")[0].replace("-", "_")


@pytest.fixture(params=BOARDS)
def card(request, tmp_path):
    return Card(request.param, tmp_path)


def test_it_is_small_when_compressed(card, record_property):
    size = len(run("zstd", "-1", "--stdout", card.path))
    record_property("figure", f"{card.path.name}: {size / 2**20:.0f} MiB by zstd -1")
    assert size <= 128 << 20


def test_each_package_has_its_version_and_licence_on_the_card(card):
    names = card.names()
    assert {"README.txt", "cub3d.ini", "report.txt", "scenes/", "licences/cub3d.txt"} <= names
    listed = re.findall(r"^(\S+) +\d\S* +\S+ \(", card.read("licences/packages.txt").decode(), re.M)
    assert {"libc6", "busybox-static", "udev", "libpng16-16"} <= set(listed)
    assert {"raspi-firmware", "systemd-boot-efi"} & set(listed)
    assert fnmatch.filter(listed, "linux-image-*")
    assert {f"licences/{name}.txt" for name in listed} <= names
    assert b"GNU GENERAL PUBLIC LICENSE" in card.read("licences/common/GPL-2.txt")


def test_it_has_drivers_for_controllers_and_none_for_networks_or_inner_disks(card):
    modules = modules_of(card)
    assert {"xpad", "hid_playstation", "hid_nintendo", "hid_dr", "hid_multitouch",
            "usbtouchscreen", "snd_usb_audio"} <= set(map(module_name, modules))
    assert not list(filter(re.compile("drivers/(net|ata|nvme|bluetooth)/").match, modules))
    assert not fnmatch.filter(packed_names(card), "*SDL*")


def devices_of(tree):
    """The `compatible` strings of each node that is switched on."""
    source = run("dtc", "-q", "-I", "dtb", "-O", "dts", input=tree).decode()
    for properties in re.findall(r"\{([^{}]*)", source):
        if (match := re.search(r'\scompatible = "(.*)";', properties)) and \
                'status = "disabled"' not in properties:
            yield re.split(r'\\0|", "', match[1])


def test_the_pi_has_a_driver_for_each_device_of_each_board(tmp_path):
    card = Card("pi", tmp_path)
    aliases = [(string.decode(), module_name(path.name))
               for path in BOARDS["pi"].tree().glob("lib/modules/*/kernel/**/*.ko*")
               if not re.search("/kernel/(fs|net|drivers/net)/", str(path))
               for string in re.findall(rb"alias=of:N\*T\*C([^\0*]+)\0", read_module(path))]
    packed = set(map(module_name, modules_of(card)))
    lacking = set()
    for board in PI_BOARDS:
        strings = {string for device in devices_of(card.read(f"{board}.dtb")) for string in device}
        wanted = {module for string, module in aliases if string in strings}
        assert {"vc4", "i2c_bcm2835", "sdhci_iproc"} <= wanted, board
        lacking |= wanted - packed
    assert lacking == UNUSED_ON_A_PI


def test_every_line_of_the_cards_settings_is_understood(tmp_path):
    sample = (ROOT / "tools/image/card/cub3d.ini").read_text()
    settings, count = re.subn(r"(?m)^#(?=\w)", "", sample.replace("scenes/hall", "showcase"))
    (tmp_path / "cub3d.ini").write_text(settings)
    said = run("sh", "-c", '"$0" --backend dummy --size 16x16 --config "$1" 2>&1', ROOT / "cub3d",
               tmp_path / "cub3d.ini", text=True)
    assert count > 8 and "cub3d.ini" not in said
