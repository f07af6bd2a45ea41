#!/usr/bin/env python3
"""Check that no source files call each other in a circle: check_circles.py OBJECT..."""
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter


def symbols(path: str, which: str) -> set[str]:
    listing = subprocess.check_output(["nm", "--extern-only", which, path], text=True)
    return {line.split()[-1] for line in listing.splitlines()}


def main() -> int:
    objects = sys.argv[1:]
    home = {name: path for path in objects for name in symbols(path, "--defined-only")}
    uses = {path: symbols(path, "--undefined-only") & home.keys() for path in objects}
    try:
        TopologicalSorter({path: {home[name] for name in uses[path]} for path in objects}).prepare()
    except CycleError as error:
        circle = error.args[1]
        for callee, caller in zip(circle, circle[1:]):
            names = ", ".join(sorted(name for name in uses[caller] if home[name] == callee))
            print(f"{caller} uses {callee}: {names}", file=sys.stderr)
        print("These files call each other in a circle: join them, or move what they share.",
              file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
