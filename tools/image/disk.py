"""Lays out the disk in a plain file, with no loop device and no need for root."""
import subprocess
from pathlib import Path

MIB = 1 << 20
SECTOR = 512
# Partitions start on an SD card's erase blocks. The whole fits a card of 1 GB.
FAT_START, FAT_SIZE, STATE_SIZE = 4 * MIB, 700 * MIB, 128 * MIB
STATE_START = FAT_START + FAT_SIZE


def write_disk(out: Path, card: Path, identifier: str) -> None:
    """The FAT partition gets the files of `card`. `identifier` is eight hexadecimal digits."""
    with open(out, "wb") as disk:
        disk.truncate(STATE_START + STATE_SIZE)
    # A Pi 3 reads only this kind of table. UEFI boots a stick's plain FAT partition too, and
    # Windows and macOS would hide one that was marked as EFI's.
    table = (f"label: dos\nlabel-id: 0x{identifier}\n"
             f"{FAT_START // SECTOR},{FAT_SIZE // SECTOR},c,*\n"
             f"{STATE_START // SECTOR},{STATE_SIZE // SECTOR},83\n")
    subprocess.run(["/sbin/sfdisk", "--quiet", "--no-reread", "--no-tell-kernel", out],
                   input=table, text=True, check=True)
    fat = ["-i", f"{out}@@{FAT_START}"]
    subprocess.run(["mformat", *fat, "-F", "-v", "CUB3D", "-c", "8", "-h", "64", "-s", "32",
                    "-T", str(FAT_SIZE // SECTOR), "-H", str(FAT_START // SECTOR), "::"],
                   check=True)
    subprocess.run(["mcopy", *fat, "-s", "-Q", *sorted(card.iterdir()), "::"], check=True)
    subprocess.run(["/sbin/mke2fs", "-q", "-F", "-t", "ext4", "-b", "4096", "-L", "cub3d-state",
                    "-E", f"offset={STATE_START},lazy_itable_init=0,lazy_journal_init=0,nodiscard",
                    out, f"{STATE_SIZE // MIB}M"], check=True)
