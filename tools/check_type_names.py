#!/usr/bin/env python3
"""Check that no name stands for two types, so that a search for one finds the right one."""
import re
import sys
from collections import defaultdict
from pathlib import Path

TYPEDEF = re.compile(r"^(?:\}|typedef (?:struct|enum|union) [^;\n]*?) ([A-Z]\w*);", re.MULTILINE)
# Each instruction set defines the same types for the loops that they share.
KERNELS = Path("src/render/kernels")


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    homes: dict[str, set[Path]] = defaultdict(set)
    for folder in "include", "src", "platform":
        for path in (root / folder).rglob("*.[ch]"):
            home = path.relative_to(root)
            for name in TYPEDEF.findall(path.read_text()):
                homes[name].add(KERNELS if home.parent == KERNELS else home)
    clashes = {name: paths for name, paths in sorted(homes.items()) if len(paths) > 1}
    for name, paths in clashes.items():
        print(f"{name} is a type in", " and in ".join(map(str, sorted(paths))), file=sys.stderr)
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main())
