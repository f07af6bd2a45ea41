#!/usr/bin/env python3
"""Check that every #include runs the way that docs/architecture.md says."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ORDER = """base image scene world light render game audio store controls ui plan present edit
           session app""".split()
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)
DEVICE_HEADER = re.compile(r"linux/|sys/(ioctl|epoll|inotify)|xf86|libevdev|alsa/|termios")
CLOCK_HEADER = re.compile(r"(sys/)?time\.h")


def allowed_layers(layer: str) -> set[str]:
    if layer == "platform":
        return {"base", "platform"}
    allowed = set(ORDER[:ORDER.index(layer) + 1])
    if layer == "game":
        return allowed - {"light", "render"}
    return allowed | {"platform"} if layer == "app" else allowed


def layer_of(path: Path) -> str:
    """The layer of a file, given its path from the project's root."""
    return path.parts[{"platform": 0, "src": 1, "include": 2}[path.parts[0]]]


def faults(root: Path, path: Path) -> Iterator[str]:
    layer = layer_of(path)
    for name in INCLUDE.findall((root / path).read_text()):
        target = Path("include", name) if name.startswith("cub3d/") else path.parent / name
        if (root / target).exists() or name.startswith("cub3d/"):
            used = layer_of((root / target).resolve().relative_to(root))
            if used not in allowed_layers(layer):
                yield f"{path}: {layer} may not include {name}"
        elif layer != "platform" and (DEVICE_HEADER.match(name) or CLOCK_HEADER.match(name)):
            yield f"{path}: only platform/ may include {name}"


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else ".").resolve()
    found = [fault for folder in ("include", "src", "platform")
             for path in sorted((root / folder).rglob("*.[ch]"))
             for fault in faults(root, path.relative_to(root))]
    sys.stderr.writelines(f"{fault}\n" for fault in found)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
