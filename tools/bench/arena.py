#!/usr/bin/env python3
"""Write the benchmark's scenes and replays into a folder.

    arena.py FOLDER

arena.cub is a lit 24x24 hall with pillars and 256x256 textures of noise; turn.replay turns at its
centre by 3 degrees a tick, as textbook.c does. arena2.cub to arena5.cub place the pillars by other
seeds, and stepped.cub adds stairs, a gallery and windows. hall.cub has no pillars or lamp fittings,
and crowd.cub is the same with the nearest 100 cells in view each holding a barrel. In fight.cub,
three guards close in on a player who shoots them, and a fuel barrel, at arm's length. The open
halls are named by their sides, with and without fog.
"""
import random
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

SIDE, MIDDLE, TEXELS, CROWD = 24, 12, 256, 100
SURFACES = ["NO", "SO", "WE", "EA", "F", "C"]
HEADER = "".join(f"{name} {name}.png\n" for name in SURFACES)
HALL_TILES = ["TILE L light fixture=none", "TILE b prop model=barrel"]
SEEDS = 5
# A room two cells high. Stairs climb to a gallery on two sides; a partition has a row of windows.
STEPPED = ["TILE w pane bottom=0.375 top=1.25", "AREA 1,1 22,22 top=2",
           "AREA 1,1 22,6 bottom=1", "AREA 1,1 5,22 bottom=1",
           *(f"AREA 11,{6 + i} 13,{6 + i} bottom={1 - i / 4}" for i in range(1, 4)),
           *(f"AREA {5 + i},14 {5 + i},16 bottom={1 - i / 4}" for i in range(1, 4))]
PARTITION = 17
FIGHT = """AMBIENT 60,60,70
TILE m enemy type=light facing=180
TILE h enemy type=heavy facing=180
TILE b prop model=barrel
1111111
1m0h0m1
10L0001
1000b01
100N001
1111111
"""
FIGHT_REPLAY = "cub3d-replay 1\n" + "12 fire\n12\n" * 4 + "15 turn=3\n" + "12 fire\n12\n" * 3
HALL_SIDES = [32, 2048, 4096]


def is_lamp(x: int, y: int) -> bool:
    return x % 5 == y % 5 == 2


def write_scene(path: Path, tiles: list[str], inside: Callable[[int, int], str]) -> None:
    rows = ["".join("1" if {x, y} & {0, SIDE - 1} else inside(x, y) for x in range(SIDE))
            for y in range(SIDE)]
    path.write_text(HEADER + "\n".join([*tiles, *rows, ""]))


def write_open_hall(path: Path, side: int, extra: str) -> None:
    rows = ["1" * side, *["1" + "0" * (side - 2) + "1"] * (side - 2), "1" * side]
    rows[side // 2] = rows[1][:side // 2] + "E" + rows[1][side // 2 + 1:]
    with path.open("w") as file:  # a row at a time: see weigh_arena
        print(HEADER + extra, end="", file=file)
        print(*rows, sep="\n", file=file)


def write_scenes(folder: Path) -> None:
    dice = random.Random(1)
    folder.mkdir(parents=True, exist_ok=True)
    for name in SURFACES:
        noise = dice.randbytes(TEXELS * TEXELS * 3)
        Image.frombytes("RGB", (TEXELS, TEXELS), noise).save(folder / f"{name}.png")
    (folder / "turn.replay").write_text("cub3d-replay 1\n1200 turn=3\n")
    (folder / "still.replay").write_text("cub3d-replay 1\n1200\n")

    def arena(x: int, y: int) -> str:
        if max(abs(x - MIDDLE), abs(y - MIDDLE)) <= 1:
            return "N" if x == y == MIDDLE else "0"
        return "L" if is_lamp(x, y) else "1" if dice.random() < 1 / 7 else "0"

    def stepped(x: int, y: int) -> str:
        if x == PARTITION and y > 6:
            return "w" if y % 3 else "1"
        on_stairs = 11 <= x <= 13 and 6 <= y <= 10 or 5 <= x <= 9 and 14 <= y <= 16
        return "0" if on_stairs and flat[y][x] == "1" else flat[y][x]

    def hall(x: int, y: int) -> str:
        return "N" if (x, y) == (MIDDLE, SIDE - 3) else "L" if is_lamp(x, y) else "0"

    # A 16:9 picture shows 0.77 cells to each side for each cell ahead.
    in_view = [(x, y) for y in range(SIDE - 4, 0, -1) for x in range(1, SIDE - 1)
               if abs(x - MIDDLE) < 0.75 * (SIDE - 3 - y) and not is_lamp(x, y)][:CROWD]
    write_scene(folder / "arena.cub", [], arena)
    flat = (folder / "arena.cub").read_text().splitlines()[-SIDE:]
    write_scene(folder / "stepped.cub", STEPPED, stepped)
    for seed in range(2, SEEDS + 1):
        dice.seed(seed)
        write_scene(folder / f"arena{seed}.cub", [], arena)
    (folder / "fight.cub").write_text(HEADER + FIGHT)
    (folder / "fight.replay").write_text(FIGHT_REPLAY)
    for side in HALL_SIDES:
        write_open_hall(folder / f"open{side}.cub", side, "")
        write_open_hall(folder / f"fog{side}.cub", side, "FOG 20,24,32 12\n")
    write_scene(folder / "hall.cub", HALL_TILES, hall)
    write_scene(folder / "crowd.cub", HALL_TILES,
                lambda x, y: "b" if (x, y) in in_view else hall(x, y))


if __name__ == "__main__":
    write_scenes(Path(sys.argv[1]))
