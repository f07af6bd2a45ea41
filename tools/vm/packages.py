"""Debian packages for any architecture, unpacked from the host's apt sources and never installed.

They are kept under $VMRIG_CACHE (default ~/.cache/vmrig). Delete that folder to get newer ones.
"""
import fcntl
import os
import re
import subprocess
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

CACHE = Path(os.environ.get("VMRIG_CACHE") or Path.home() / ".cache/vmrig").resolve()
SYSROOT_PACKAGES = ["libc6-dev", "libdrm-dev", "libevdev-dev", "libpng-dev", "libasound2-dev",
                    "libjpeg-dev", "libsndfile1-dev", "libcmocka-dev"]


def _apt(arch: str, folder: Path, tool: str, *words: str) -> str:
    """Run an apt tool as if `folder` were an empty machine of that architecture."""
    settings = {"APT::Architecture": arch, "APT::Architectures": arch, "Dir::Cache": folder,
                "Dir::Cache::archives": folder, "Dir::State::lists": folder / "lists",
                "Dir::State::status": "/dev/null", "Debug::NoLocking": 1,
                "APT::Sandbox::User": "root"}  # apt's own user cannot enter the folder
    if (folder / "sources.list").exists():
        settings |= {"Dir::Etc::sourcelist": folder / "sources.list", "Dir::Etc::sourceparts": "-"}
    options = [f"-o{name}={value}" for name, value in settings.items()]
    return subprocess.check_output([tool, *words, *options], cwd=folder, text=True)


def _make_links_relative(tree: Path) -> None:
    """Absolute links would point at the host."""
    for link in tree.rglob("*"):
        if link.is_symlink() and (target := os.readlink(link)).startswith("/"):
            link.unlink()
            link.symlink_to(os.path.relpath(f"{tree}{target}", link.parent))


def _merge_usr(tree: Path) -> None:
    """From Debian 13 on, packages count on these links, and none of those unpacked makes them."""
    for name in "bin", "lib":
        if not (tree / name).exists():
            (tree / name).symlink_to(f"usr/{name}")


def _unpack(package: Path, tree: Path) -> None:
    """DEBIAN/ gathers what dpkg-shlibdeps needs to name the package of each library, and has each
    package's NAME.control and the NAME.list of its files."""
    files = subprocess.check_output(["dpkg-deb", "--vextract", package, tree])
    control = package.with_suffix(".control")
    subprocess.check_call(["dpkg", "-e", package, control])
    (tree / "DEBIAN").mkdir(exist_ok=True)
    name = package.name.partition("_")[0]
    (tree / f"DEBIAN/{name}.list").write_bytes(files)
    (tree / f"DEBIAN/{name}.control").write_bytes((control / "control").read_bytes())
    for listing in [*control.glob("symbols"), *control.glob("shlibs")]:
        with open(tree / "DEBIAN" / listing.name, "a") as gathered:
            gathered.write(listing.read_text())


def _cached(arch: str, name: str, download: Callable[[Path], object]) -> Path:
    """Return the unpacked contents of the packages that download() puts in a folder."""
    tree = CACHE / arch / name
    tree.parent.mkdir(parents=True, exist_ok=True)
    with open(tree.parent / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if tree.exists():
            return tree
        with TemporaryDirectory(dir=tree.parent) as temporary:
            folder = Path(temporary)
            (folder / "lists/partial").mkdir(parents=True)
            _apt(arch, folder, "apt-get", "update")
            download(folder)
            for package in folder.glob("*.deb"):
                _unpack(package, folder / "tree")
            _make_links_relative(folder / "tree")
            _merge_usr(folder / "tree")
            return (folder / "tree").rename(tree)


def _newest_kernel(arch: str, folder: Path) -> str:
    """Beside its usual kernel a release may offer a newer series, as Debian 12 does 6.12."""
    names = _apt(arch, folder, "apt-cache", "pkgnames", "linux-image-")
    series = re.findall(rf"^linux-image-(\d+)\.(\d+)-{arch}$", names, re.MULTILINE)
    newest = max(((int(major), int(minor)) for major, minor in series), default=None)
    return f"linux-image-{newest[0]}.{newest[1]}-{arch}" if newest else f"linux-image-{arch}"


def _download_kernel(arch: str, folder: Path, meta_package: str) -> None:
    needs = _apt(arch, folder, "apt-cache", "depends", meta_package)
    images = re.findall(r"Depends: (linux-image-\S+)", needs)
    _apt(arch, folder, "apt-get", "download", "busybox-static", *images)


def _download_with_needs(arch: str, folder: Path, packages: Sequence[str]) -> None:
    _apt(arch, folder, "apt-get", "install", "--download-only", "--no-install-recommends", "-y",
         *packages)


def _name_for(purpose: str, packages: Sequence[str]) -> str:
    """A change to the list makes a new tree."""
    return f"{purpose}-{zlib.crc32(' '.join(packages).encode()):08x}"


def kernel(arch: str) -> Path:
    """Return a folder that holds Debian's kernel, its modules and busybox."""
    return _cached(arch, "kernel",
                   lambda folder: _download_kernel(arch, folder, f"linux-image-{arch}"))


def unpacked(package: str, arch: str = "amd64") -> Path:
    """Return a folder that holds one package's files."""
    return _cached(arch, package, lambda folder: _apt(arch, folder, "apt-get", "download", package))


def sysroot(arch: str) -> Path:
    """Return the headers and libraries that the game needs, for gcc --sysroot and qemu -L."""
    return _cached(arch, _name_for("libraries", SYSROOT_PACKAGES),
                   lambda folder: _download_with_needs(arch, folder, SYSROOT_PACKAGES))


def system(arch: str, packages: Sequence[str]) -> Path:
    """Return the newest kernel, busybox, the game's libraries, and those packages with their needs.

    Debian's 6.1 for arm64 has no driver for Xbox pads.
    """
    wanted = [*SYSROOT_PACKAGES, *packages]

    def download(folder: Path) -> None:
        _download_kernel(arch, folder, _newest_kernel(arch, folder))
        _download_with_needs(arch, folder, wanted)

    return _cached(arch, _name_for("system", wanted), download)


def firmware(package: str, arch: str) -> Path:
    """Return a package of the non-free-firmware component, which the host need not have enabled."""
    def download(folder: Path) -> None:
        sources = _apt(arch, folder, "apt-get", "indextargets", "--format",
                       "deb $(REPO_URI) $(RELEASE) non-free-firmware", "Origin: Debian",
                       "Component: main", "Identifier: Packages")
        (folder / "sources.list").write_text(sources)
        _apt(arch, folder, "apt-get", "update")
        _apt(arch, folder, "apt-get", "download", package)

    return _cached(arch, package, download)
