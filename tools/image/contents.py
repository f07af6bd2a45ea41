"""A folder that is being filled, and the Debian packages that its files came from."""
import functools
import shutil
from dataclasses import dataclass
from email import message_from_string
from pathlib import Path


@dataclass(frozen=True, order=True)
class Package:
    name: str
    version: str
    source: str  # the source package, with its version
    licence: Path


def _describe(tree: Path, name: str) -> Package:
    control = message_from_string((tree / f"DEBIAN/{name}.control").read_text())
    source = control.get("Source", name)
    return Package(name, control["Version"],
                   source if "(" in source else f"{source} ({control['Version']})",
                   tree / "usr/share/doc" / name / "copyright")


@functools.cache
def _owners(tree: Path) -> dict[Path, str]:
    return {tree / line: listing.stem for listing in tree.glob("DEBIAN/*.list")
            for line in listing.read_text().splitlines()}


class Contents:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.packages: set[Package] = set()

    def place(self, name: str) -> Path:
        """Return where a file of that name goes, with its folder made."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def write(self, name: str, text: str) -> None:
        self.place(name).write_text(text)

    def copy(self, name: str, source: Path) -> None:
        shutil.copy(source, self.place(name))

    def take(self, name: str, tree: Path, source: Path) -> None:
        """Copy a file out of a tree of unpacked packages."""
        self.copy(name, source)
        self.packages.add(_describe(tree, _owners(tree)[source.resolve()]))
