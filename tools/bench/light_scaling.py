#!/usr/bin/env python3
"""Time the whole program to its first frame on large maps, and show how that grows.

    light_scaling.py PROGRAM
"""
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SURFACES = b"NO 200,0,0\nSO 0,200,0\nWE 0,0,200\nEA 200,200,0\nF 90,80,70\nC 60,60,70\n"
RUNS = 3
FLOOR, WALL, LAMP, WIDE_LAMP, SPAWN = b"01LtE"

Grid = list[bytearray]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float  # steadier on a busy machine, so growth is judged by it
    mebibytes: float


def hall(side: int) -> Grid:
    rim = bytearray([WALL]) * side
    return [rim, *(rim[:1] + bytearray([FLOOR]) * (side - 2) + rim[:1] for _ in range(side - 2)),
            rim.copy()]


def maze(side: int) -> Grid:
    """Passages one cell wide: each opens north or west, at random."""
    choose = random.Random(1)
    grid = [bytearray([WALL]) * side for _ in range(side)]
    for y in range(1, side - 1, 2):
        for x in range(1, side - 1, 2):
            grid[y][x] = FLOOR
            if y > 1 and (x == 1 or choose.random() < 0.5):
                grid[y - 1][x] = FLOOR
            elif x > 1:
                grid[y][x - 1] = FLOOR
    return grid


def with_lamps(grid: Grid, lamps: int) -> Grid:
    """They go on cells with odd coordinates, which are floor in a maze too."""
    across = (len(grid) - 1) // 2
    for place in random.Random(2).sample(range(1, across * across), lamps):
        grid[place // across * 2 + 1][place % across * 2 + 1] = LAMP
    return grid


def wide_lamps(across: int) -> Grid:
    """A hall with one of the greatest radius in every fourth row and column."""
    grid = hall(4 * across + 2)
    for row in grid[3::4]:
        row[3::4] = bytes([WIDE_LAMP]) * across
    return grid


def write_scene(path: Path, grid: Grid) -> None:
    grid[1][1] = SPAWN
    with path.open("wb") as file:
        file.write(SURFACES + b"TILE t light radius=32\n")
        file.writelines(row + b"\n" for row in grid)


def first_frame(program: str, scene: Path) -> Cost:
    command = [program, str(scene), "--backend", "dummy", "--frames", "1"]
    start = time.monotonic()
    quiet = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(program, command, os.environ, file_actions=quiet), 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(program: str, name: str, grid: Grid, target: str = "") -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder) / "large.cub"
        write_scene(scene, grid)
        cost = min(first_frame(program, scene) for _ in range(RUNS))
    lamps = sum(row.count(LAMP) + row.count(WIDE_LAMP) for row in grid)
    title = f"{len(grid)}x{len(grid)} {name}, {lamps:,} lamps"
    print(f"{title:<36} {cost.seconds:8.2f} {cost.processor_seconds:8.2f} "
          f"{cost.mebibytes:8.0f}   {target}".rstrip(), flush=True)
    return cost


def print_growth(small: Cost, large: Cost) -> None:
    print(f"{'  ten times as much costs':<45} "
          f"{large.processor_seconds / small.processor_seconds:7.1f}x "
          f"{large.mebibytes / small.mebibytes:7.1f}x   at most 12x")


def main(program: str) -> None:
    print(f"{'Start to first frame, all threads':<36} {'seconds':>8} {'of CPU':>8} {'MiB':>8}   "
          "target")
    small = measure(program, "maze", with_lamps(maze(317), 100))
    large = measure(program, "maze", with_lamps(maze(1000), 1000), "2 s, 400 MiB")
    print_growth(small, large)
    print_growth(large, measure(program, "maze", with_lamps(maze(3163), 10000)))
    print_growth(measure(program, "hall", with_lamps(hall(316), 100)),
                 measure(program, "hall", with_lamps(hall(1000), 1000)))
    measure(program, "hall", hall(4096), "3 s")
    measure(program, "hall", with_lamps(hall(4096), 65536))
    print("Lamps of radius 32. Only the light near the player is baked.")
    for across in (33, 99, 255):
        measure(program, "hall", wide_lamps(across), "about the same for each")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
