"""Packs a guest's whole file system: busybox, kernel modules, and files with their libraries."""
import functools
import lzma
import os
import re
import stat
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .packages import kernel, sysroot

HERE = Path(__file__).parent
# Debian's own numbers. ALSA does not start without the group "audio".
GROUPS = """root:x:0:
tty:x:5:
audio:x:29:player
video:x:44:player,viewer
users:x:100:
input:x:102:player
"""
USERS = """root::0:0::/root:/bin/sh
player::1000:100::/home/player:/bin/sh
viewer::1001:100::/home/viewer:/bin/sh
stranger::1002:100::/home/stranger:/bin/sh
"""


def _libraries(program: Path, arch: str) -> dict[str, Path]:
    """Map guest paths to the shared libraries that a program needs."""
    root = str(sysroot(arch)) if arch == "arm64" else ""
    lister = ["qemu-aarch64", "-L", root, "-E", "LD_TRACE_LOADED_OBJECTS=1"] if root else ["ldd"]
    listing = subprocess.check_output([*lister, program], text=True)
    return {path: Path(root + path) for path in re.findall(r"(/\S+) \(0x", listing)}


def _module_name(path: Path) -> str:
    return path.name.partition(".")[0].replace("-", "_")


def known_modules(tree: Path) -> dict[str, Path | None]:
    """Map names to module files, or to None for what is built into the kernel."""
    built_in = next(tree.rglob("modules.builtin")).read_text().split()
    known: dict[str, Path | None] = {_module_name(Path(line)): None for line in built_in}
    return known | {_module_name(path): path for path in tree.rglob("*.ko*")}


def read_module(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


@functools.cache
def _needs(module: Path) -> list[str]:
    return str(re.findall(rb"\0depends=([\w,-]*)\0", read_module(module))[0], "ascii").split(",")


def load_order(known: Mapping[str, Path | None], names: Sequence[str]) -> list[Path]:
    """List module files, each after those it depends on. A name may also be a .ko path."""
    order: list[Path] = []
    for name in filter(None, names):
        path = Path(name) if ".ko" in name else known[name.replace("-", "_")]
        if path is None:
            continue
        order += [*load_order(known, _needs(path)), path]
    return list(dict.fromkeys(order))


def _expand(files: Mapping[Any, str]) -> dict[str, Path]:
    """Map guest paths to host files, looking inside folders."""
    return {os.path.normpath(target / path.relative_to(source)): path
            for source, target in files.items()
            for path in (Path(source).rglob("*") if Path(source).is_dir() else [Path(source)])
            if not path.is_dir()}


def write_cpio(out: Path, entries: Mapping[str, tuple[int, bytes]]) -> None:
    """Write (mode, contents) by path in the kernel's "newc" format."""
    folders = {str(folder): (stat.S_IFDIR | 0o755, b"")
               for name in entries for folder in Path(name).parents[:-1]}
    with open(out, "wb") as archive:
        for name, (mode, data) in [*sorted({**entries, **folders}.items()),
                                   ("TRAILER!!!", (0, b""))]:
            raw = name.lstrip("/").encode() + b"\0"
            fields = (0, mode, 0, 0, 1, 0, len(data), 0, 0, 0, 0, len(raw), 0)
            head = b"070701" + b"%08x" * len(fields) % fields
            archive.writelines(part + b"\0" * (-len(part) % 4) for part in (head + raw, data))


def write_initrd(out: Path, arch: str, files: Mapping[Any, str], modules: Sequence[str],
                 held_back: Sequence[str]) -> None:
    """Modules are loaded at boot, except those held back, which wait in /rig for insmod."""
    packed = {path.name.removesuffix(".xz"): path
              for path in load_order(known_modules(kernel(arch)), [*modules, *held_back])}
    loaded = [name for name in packed if name.removesuffix(".ko") not in held_back]
    own = _expand(files)
    copies = {"/rig/busybox": kernel(arch) / "bin/busybox", "/init": HERE / "init.sh",
              "/rig/commands": HERE / "commands.sh"} | own
    for path in own.values():
        if re.match(rb"\x7fELF.*/ld-linux-", path.read_bytes()[:4096], re.DOTALL):
            copies |= _libraries(path.resolve(), arch)
    texts = {"/rig/modules": " ".join(loaded), "/rig/files": " ".join(own), "/etc/group": GROUPS,
             "/etc/passwd": USERS}
    entries = {name: (stat.S_IFREG | 0o644, text.encode()) for name, text in texts.items()}
    entries |= {name: (path.stat().st_mode, path.read_bytes()) for name, path in copies.items()}
    entries |= {f"/rig/{name}": (stat.S_IFREG | 0o644, read_module(path))
                for name, path in packed.items()}
    write_cpio(out, entries)
