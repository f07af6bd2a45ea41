#!/usr/bin/env python3
"""Count the ARM instructions of chosen frames, exactly, under QEMU. Run alone, it is a profiler:

    counts.py ARCH SCENE REPLAY [OPTION]... TICK...

ARCH is arm64 or armhf, as `make bench-tools` has built them; frames.c lists the options.
"""
import re
import sys
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from measures import PIXELS, Command, run

PLUGIN = Path("build/bench/count_instructions.so")
EMULATORS = {"arm64": ["qemu-aarch64", "-cpu", "cortex-a53"],
             "armhf": ["qemu-arm", "-cpu", "cortex-a7"]}


class Count(NamedTuple):
    """Instructions a pixel."""
    frames: list[float]
    functions: dict[str, float]  # the mean of the frames, largest first


class Order(NamedTuple):
    scene: Command  # with its replay and options
    ticks: Iterable[int]
    arch: str = "arm64"


def program(arch: str) -> Path:
    return Path("build", arch, "tools/bench/frames")


def can_count() -> bool:
    return PLUGIN.exists() and all(program(arch).exists() for arch in EMULATORS)


def count(order: Order) -> Count:
    output = run([*EMULATORS[order.arch], "-L", f"build/sysroots/{order.arch}", "-plugin", PLUGIN,
                  program(order.arch), *order.scene, *map(str, order.ticks)]).output
    frames = [int(figure) / PIXELS for figure in re.findall(r"^frame=(\d+)", output, re.MULTILINE)]
    totals: Counter[str] = Counter()
    for name, figure in re.findall(r"^in (.+)=(\d+)", output, re.MULTILINE):
        totals[name] += int(figure)
    return Count(frames, {name: n / PIXELS / len(frames) for name, n in totals.most_common()})


def count_all(orders: dict[str, Order]) -> dict[str, Count]:
    """Counts are the same on a busy machine, so they may all be taken at once."""
    with ThreadPoolExecutor(cpu_count()) as pool:
        return dict(zip(orders, pool.map(count, orders.values())))


def main() -> None:
    words = sys.argv[2:]
    ticks = [int(word) for word in words if word.isdigit()]
    if not ticks or sys.argv[1] not in EMULATORS:
        raise SystemExit(__doc__)
    result = count(Order([word for word in words if not word.isdigit()], ticks, sys.argv[1]))
    print(f"mean {mean(result.frames):.2f}:", *(f"{frame:.1f}" for frame in result.frames))
    for name, figure in result.functions.items():
        if figure >= 0.01:
            print(f"{figure:7.2f} {name}")


if __name__ == "__main__":
    main()
