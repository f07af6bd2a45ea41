"""The image's whole system, which the kernel unpacks into RAM."""
import os
import re
import stat
import subprocess
from collections.abc import Iterable
from pathlib import Path

from tools.vm.initrd import known_modules, load_order, read_module, write_cpio

from .boards import Board
from .contents import Contents

SCRIPTS = Path(__file__).parent / "system"
TOOLS = "busybox", "udevadm", "kmod", "amixer", "e2fsck"
LINKS = {"bin": "usr/bin", "sbin": "usr/bin", "lib": "usr/lib", "lib64": "usr/lib",
         "usr/bin/sh": "busybox", "usr/bin/systemd-udevd": "udevadm", "usr/bin/modprobe": "kmod",
         "init": "etc/cub3d/init.sh", "etc/udev/rules.d/50-cub3d.rules": "/etc/cub3d/udev.rules"}
MOUNT_POINTS = "proc", "sys", "dev", "run", "card", "state"
TEXTS = {
    "etc/passwd": "root:*:0:0::/:/nonexistent\nplayer:*:1000:1000::/:/nonexistent\n",
    "etc/group": "root:x:0:\naudio:x:29:player\nvideo:x:44:player\ninput:x:102:player\n"
                 "player:x:1000:\n",
    # A Pi starts in 1970, which is no reason to check the disk.
    "etc/e2fsck.conf": "[options]\nbroken_system_clock = true\n",
}


def _find(tree: Path, *patterns: str) -> Path:
    for pattern in patterns:
        for path in tree.glob(pattern):
            return path
    raise FileNotFoundError(f"the packages in {tree} have no {patterns[0]}")


def _add_libraries(root: Contents, tree: Path, program: Path) -> None:
    headers = subprocess.check_output(["readelf", "--dynamic", "--program-headers", program],
                                      text=True, env={**os.environ, "LC_ALL": "C"})
    for name in re.findall(r"(?:Shared library: \[|interpreter: \S*/)(\S+)\]", headers):
        library = root.place(f"usr/lib/{name}")
        if not library.exists():
            root.take(f"usr/lib/{name}", tree,
                      _find(tree, f"usr/lib/*-linux-*/{name}", f"lib/*-linux-*/{name}"))
            _add_libraries(root, tree, library)


def _add_programs(root: Contents, tree: Path) -> None:
    for name in TOOLS:
        root.take(f"usr/bin/{name}", tree, _find(tree, f"usr/*bin/{name}", f"*bin/{name}"))
    for program in list(root.folder.glob("usr/bin/*")):
        _add_libraries(root, tree, program)
    for path in (tree / "usr/share/alsa").rglob("*.conf"):
        root.take(str(path.relative_to(tree)), tree, path)


def _module_names(modules: Path, drivers: Iterable[str]) -> list[str]:
    return [name for driver in drivers for name in (
        [str(path) for path in modules.glob(f"kernel/{driver}")] if "/" in driver else [driver])]


def _make_quick_to_load(module: Path, objcopy: str) -> None:
    """Unpacking a module, checking its signature and checking its type information for debuggers
    would be four fifths of loading it. objcopy keeps no signature."""
    plain = module.with_name(module.name.removesuffix(".xz"))
    code = read_module(module)
    module.unlink()
    plain.write_bytes(code)
    subprocess.run([objcopy, "--remove-section=.BTF", "--remove-section=.BTF.base", plain],
                   check=True)


def _add_drivers(root: Contents, tree: Path, board: Board) -> None:
    modules = _find(tree, "lib/modules/*")
    wanted = load_order(known_modules(modules), _module_names(modules, board.drivers))
    for path in [*wanted, *modules.glob("modules.*")]:
        root.take(f"usr/lib/modules/{modules.name}/{path.relative_to(modules)}", tree, path)
    for module in list(root.folder.rglob("*.ko*")):
        _make_quick_to_load(module, f"{board.triplet}-objcopy")
    subprocess.run(["/sbin/depmod", "--basedir", root.folder, modules.name], check=True)


def _entry(path: Path) -> tuple[int, bytes]:
    """The same modes whatever the builder's umask."""
    if path.is_symlink():
        return stat.S_IFLNK | 0o777, os.fsencode(os.readlink(path))
    if path.is_dir():
        return stat.S_IFDIR | 0o755, b""
    return stat.S_IFREG | (0o755 if path.stat().st_mode & 0o100 else 0o644), path.read_bytes()


def write_initramfs(out: Path, root: Contents, board: Board) -> None:
    """`root` holds the game already, under usr/. This adds the rest, and packs it."""
    tree = board.tree()
    for script in SCRIPTS.iterdir():
        root.copy(f"etc/cub3d/{script.name}", script)
    for name, text in TEXTS.items():
        root.write(name, text)
    for name in MOUNT_POINTS:
        root.place(name).mkdir()
    _add_programs(root, tree)
    for name, target in LINKS.items():
        root.place(name).symlink_to(target)
    _add_drivers(root, tree, board)

    archive = root.folder.with_suffix(".cpio")
    write_cpio(archive, {f"/{path.relative_to(root.folder)}": _entry(path)
                         for path in root.folder.rglob("*")})
    subprocess.run(["zstd", "--quiet", "-9", "--rm", archive, "-o", out], check=True)
