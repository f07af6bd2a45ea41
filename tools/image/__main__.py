"""Builds a board's disk image round the game."""
import argparse
import secrets
import shutil
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from .boards import BOARDS, KERNEL_OPTIONS, Board
from .contents import Contents, Package
from .disk import write_disk
from .initramfs import write_initramfs

HERE = Path(__file__).parent
# As system/card.sh writes it: in place, so its clusters are set aside here.
REPORT_BYTES = 32768
PACKAGES_PREFACE = """\
cub3d is under the licence in cub3d.txt. The rest of this card is files of these Debian packages,
unchanged except that kernel modules are unpacked and have no signatures or BTF sections.
Each package has its licence in NAME.txt, and common/ has the texts that those refer to.
On Debian, `apt-get source SOURCE=VERSION` fetches a package's source.

"""


def _write_for_any_editor(card: Contents, name: str, text: str) -> None:
    card.place(name).write_text(text, newline="\r\n")


def _add_licences(card: Contents, packages: Collection[Package]) -> None:
    rows = [("Package", "Version", "Source"),
            *((package.name, package.version, package.source) for package in sorted(packages))]
    _write_for_any_editor(card, "licences/packages.txt", PACKAGES_PREFACE + "".join(
        f"{name:30} {version:30} {source}\n" for name, version, source in rows))
    card.copy("licences/cub3d.txt", HERE.parents[1] / "LICENSE")
    for package in packages:
        card.copy(f"licences/{package.name}.txt", package.licence)
    for text in Path("/usr/share/common-licenses").iterdir():
        card.copy(f"licences/common/{text.name}.txt", text)


def build(board: Board, game: Path, out: Path, work: Path) -> None:
    tree = board.tree()
    root, card = Contents(work / "root"), Contents(work / "card")
    shutil.copytree(game, root.folder)
    write_initramfs(card.place("initrd.img"), root, board)

    identifier = secrets.token_hex(4)
    card.take("vmlinuz", tree, next(tree.glob("boot/vmlinuz-*")))
    board.add_boot_files(card, tree, f"{KERNEL_OPTIONS} cub3d_disk={identifier}")
    for path in (HERE / "card").iterdir():
        _write_for_any_editor(card, path.name, path.read_text())
    card.write("report.txt", "This card has not booted yet.".ljust(REPORT_BYTES))
    card.place("scenes").mkdir()
    _add_licences(card, root.packages | card.packages)
    write_disk(work / "disk", card.folder, identifier)
    (work / "disk").replace(out)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.image", description=__doc__)
    parser.add_argument("board", choices=BOARDS)
    parser.add_argument("game", type=Path, help="a folder with usr/bin and usr/share/cub3d")
    parser.add_argument("image", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory(dir=arguments.image.parent) as work:
        build(BOARDS[arguments.board], arguments.game, arguments.image, Path(work))


if __name__ == "__main__":
    main()
