#!/usr/bin/env python3
"""Time cub3d beside its yardsticks, count its ARM instructions, and print each against its target.

    ratios.py FOLDER FRAMES [--rounds N] [--only times|counts]

FOLDER holds the built yardsticks, and gets the scenes. FRAMES is the program of frames.c. Every
command is run in each round and its best time counts, frame by frame where it prints them, so that
a slow spell of the machine falls on all alike.
"""
import argparse
import math
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import mean

from arena import SEEDS, write_scenes
from counts import Count, Order, can_count, count_all
from measures import DOOM, DOOM_WAD, Command, Cost, doom_frames, processor_name, run

PROGRAM = "./cub3d"
LEVELS = sorted(Path("maps").glob("[0-9]*.cub"))
ARENAS = ["arena", *(f"arena{seed}" for seed in range(2, SEEDS + 1))]
ONE_TURN = 120  # frames
SHORT_RUNS_A_ROUND = 3
# Of each level, these many frames are counted: evenly spaced ones, and those that took longest.
SAMPLES, SLOWEST = 12, 16
VARIANTS = ["turned", "rgb565", "smooth", "paused", "map"]
VARIANT_LEVEL = LEVELS[2]
FIGHT_TICKS = range(3, 180, 3)


def play(scene: Path, replay: Path, *options: str) -> list[str | Path]:
    return [scene, "--backend", "dummy", "--size", "1920x1080", "--threads", "1",
            "--replay", replay, *options]


def with_replay(scene: Path) -> list[str | Path]:
    return [scene, scene.with_suffix(".replay")]


class Bench:
    def __init__(self, folder: Path, frames_program: Path) -> None:
        self.folder = folder
        self.frames_program = frames_program
        self.figures: dict[str, list[float]] = defaultdict(list)
        self.frames: dict[str, float] = {}
        self.ticks: dict[str, dict[int, float]] = defaultdict(dict)  # the best time of each

    def best(self, name: str) -> float:
        return min(self.figures[name], default=math.nan)

    def frame(self, name: str) -> float:
        """What a long run costs beyond a short one, so that loading is left out."""
        return (self.best(f"{name} long") - self.best(f"{name} short")) / self.frames[name]

    def mean_tick(self, name: str) -> float:
        return mean(self.ticks[name].values()) if name in self.ticks else math.nan

    def time_frames(self, name: str, command: Command, short: int, long: int,
                    by_clock: bool = False) -> Cost:
        for length, frames in ("short", short), ("long", long):
            cost = run([PROGRAM, *command, "--frames", str(frames), "--state", "-"])
            self.figures[f"{name} {length}"].append(cost.wall if by_clock else cost.processor)
        self.frames[name] = cost.figure("^tick=") - short
        return cost

    def keep_best(self, name: str, times: Iterable[tuple[int, float]]) -> None:
        for tick, time in times:
            self.ticks[name][tick] = min(time, self.ticks[name].get(tick, math.inf))

    def time_ticks(self, name: str, scene: Command) -> Cost:
        cost = run([self.frames_program, *scene])
        rows = map(str.split, cost.output.splitlines())
        self.keep_best(name, ((int(tick), float(time)) for tick, time in rows))
        return cost

    def turning(self, name: str) -> Command:
        return [self.folder / f"{name}.cub", self.folder / "turn.replay", "no-hud"]

    def arena(self, *options: str) -> Command:
        return play(self.folder / "arena.cub", self.folder / "turn.replay", "--no-hud", *options)

    def weigh_arena(self) -> None:
        """Call it first: Linux starts a child's peak of memory at this process's size."""
        self.figures["arena memory"].append(run([PROGRAM, *self.arena()]).mebibytes)

    def time_arena(self) -> None:
        yardsticks = run([self.folder / "textbook", self.folder / "arena.cub", "12.5", "12.5",
                          str(ONE_TURN // 2)])
        for name in "textbook", "fill":
            self.figures[name].append(yardsticks.figure(f"^{name}="))
        self.time_frames("arena", self.arena(), ONE_TURN, 5 * ONE_TURN)
        for threads in "12":
            self.time_frames(f"threads {threads}", self.arena("--threads", threads), 2,
                             2 + 3 * ONE_TURN, by_clock=True)
        for name in "hall", "crowd":
            self.time_ticks(name, [self.folder / f"{name}.cub", self.folder / "still.replay",
                                   "no-hud"])

    def time_others(self) -> None:
        self.time_frames("4K", self.arena("--size", "3840x2160"), 2, 2 + ONE_TURN)
        self.time_frames("scalar", self.arena("--kernels", "scalar"), 2, 2 + ONE_TURN)
        for name in "fog32", "fog2048", "open32", "open4096":
            self.time_ticks(name, self.turning(name))

    def time_starts(self) -> None:
        for level in LEVELS:
            cost = run([PROGRAM, level, "--backend", "dummy", "--size", "1920x1080"])
            self.figures[f"start {level}"].append(cost.wall)
            self.figures["campaign memory"].append(cost.mebibytes)

    def time_campaign(self) -> None:
        for level in LEVELS:
            cost = self.time_ticks(level.stem, with_replay(level))
            self.figures["campaign memory"].append(cost.mebibytes)

    def time_doom(self) -> None:
        if DOOM.exists() and DOOM_WAD.exists():
            self.keep_best("doom", enumerate(doom_frames(self.folder / "doom_probe.so")))

    def slowest_ticks(self, name: str) -> list[int]:
        """No two are neighbours. A frame stands for the quicker of itself and the next, since an
        interruption slows only one."""
        times = self.ticks[name]
        chosen: list[int] = []
        for tick in sorted(times, key=lambda t: -min(times[t], times.get(t + 1, 0))):
            if len(chosen) < SLOWEST and tick > 2 and all(abs(tick - t) > 30 for t in chosen):
                chosen.append(tick)
        return chosen

    def samples(self, level: Path) -> list[int]:
        last = max(self.ticks[level.stem])
        return [last * (2 * i + 1) // (2 * SAMPLES) for i in range(SAMPLES)]

    def counted_ticks(self, level: Path) -> list[int]:
        return sorted({*self.samples(level), *self.slowest_ticks(level.stem)})

    def count(self) -> dict[str, Count]:
        orders = {level.stem: Order(with_replay(level), self.counted_ticks(level))
                  for level in LEVELS}
        scene, ticks = with_replay(VARIANT_LEVEL), self.samples(VARIANT_LEVEL)
        orders["armhf"] = Order(scene, ticks, "armhf")
        orders |= {name: Order([*scene, name], ticks) for name in VARIANTS}
        orders |= {name: Order(self.turning(name), range(5, 5 + ONE_TURN, 7))
                   for name in [*ARENAS, "stepped"]}
        orders["fight"] = Order(with_replay(self.folder / "fight.cub"), FIGHT_TICKS)
        return count_all(orders)


def show(measure: str, figure: float, bound: str, target: float, unit: str = "x") -> None:
    met = figure >= target if bound == "at least" else figure <= target
    reached = f"{figure:6.2f} {unit:4}" if not math.isnan(figure) else f"{'-':>6}     "
    verdict = "NOT MEASURED" if math.isnan(figure) else "met" if met else "MISSED"
    print(f"{measure:52}{reached} {bound:8} {target:<5g} {verdict}")


def report_times(bench: Bench) -> None:
    best, frame, tick = bench.best, bench.frame, bench.mean_tick
    print(f"\nMilliseconds a frame at 1920x1080, on one thread of {processor_name()}:")
    print("  " + ", ".join(f"{name} {best(name):.2f}" for name in ("textbook", "fill")))
    print("  " + ", ".join(f"{name} {frame(name):.2f}" for name in bench.frames))
    for name, times in bench.ticks.items():
        worst = times[bench.slowest_ticks(name)[0]]
        print(f"  {name:12} mean {tick(name):.2f}, worst {worst:.2f}")
    arena = frame("arena")
    show("Flat arena, speed against textbook.c", best("textbook") / arena, "at least", 9)
    show("Flat arena, cost against a bare fill", arena / best("fill"), "at most", 3.5)
    show("All five levels, speed against dsda-doom",
         tick("doom") / mean(tick(level.stem) for level in LEVELS), "at least", 2.1)
    show("A hall of 2048 in fog, cost against one of 32", tick("fog2048") / tick("fog32"),
         "at most", 1.25)
    show("An open hall of 4096, cost against one of 32", tick("open4096") / tick("open32"),
         "at most", 3)
    show("Two threads against one", frame("threads 1") / frame("threads 2"), "at least", 1.85)
    show("3840x2160, cost against 1920x1080", frame("4K") / arena, "at most", 4.2)
    show("Scalar kernels, speed against textbook.c", best("textbook") / frame("scalar"),
         "at least", 1.25)
    show("100 sprites in view, cost against none", tick("crowd") / tick("hall"), "at most", 1.5)
    show("Start to first frame, slowest level", max(best(f"start {level}") for level in LEVELS),
         "under", 250, "ms")
    show("Peak memory in the campaign", max(bench.figures["campaign memory"]), "under", 128, "MiB")
    show("Peak memory in the arena", max(bench.figures["arena memory"]), "under", 64, "MiB")


def report_counts(bench: Bench, counts: dict[str, Count]) -> None:
    means = {name: mean(count.frames) for name, count in counts.items()}
    print("\nARM instructions a pixel at 1920x1080, on arm64 unless stated:")
    for level in LEVELS:
        frames = dict(zip(bench.counted_ticks(level), counts[level.stem].frames))
        means[level.stem] = mean(frames[tick] for tick in bench.samples(level))
        worst = max(frames, key=lambda tick: frames[tick])
        print(f"  {level.stem:12} mean {means[level.stem]:.2f}, "
              f"worst {frames[worst]:.2f} at tick {worst}")
    print("  " + ", ".join(f"{name} {means[name]:.2f}" for name in [*ARENAS, "stepped"]))
    print(f"  {VARIANT_LEVEL.stem}: "
          + ", ".join(f"{name} {means[name]:.2f}" for name in [*VARIANTS, "armhf"]))
    show("Flat arena, worst of five seeds", max(means[name] for name in ARENAS), "at most", 5.4, "")
    show("Stairs, gallery and windows against flat", means["stepped"] / means["arena"],
         "at most", 1.3)
    show("Mean of all five levels, with the HUD", mean(means[level.stem] for level in LEVELS),
         "at most", 9, "")
    show("Worst frame of all five replays",
         max(max(counts[level.stem].frames) for level in LEVELS), "at most", 16, "")
    show("Worst frame of a fight at arm's length", max(counts["fight"].frames), "at most", 16, "")
    for measure, name, target in [("--rotate 90 against plain", "turned", 1.25),
                                  ("RGB565 against plain", "rgb565", 1.15),
                                  ("Smooth filter against plain", "smooth", 1.6),
                                  ("armhf with NEON against arm64", "armhf", 2),
                                  ("Pause menu against play", "paused", 1.2),
                                  ("Full map against play", "map", 1.2)]:
        show(measure, means[name] / means[VARIANT_LEVEL.stem], "at most", target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("frames", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=["times", "counts"])
    arguments = parser.parse_args()
    write_scenes(arguments.folder)
    bench = Bench(arguments.folder, arguments.frames)
    bench.weigh_arena()
    for number in range(1, arguments.rounds + 1):
        print(f"round {number} of {arguments.rounds}", file=sys.stderr)
        bench.time_campaign()  # which also finds the frames to count
        if arguments.only != "counts":
            bench.time_doom()
            for _ in range(SHORT_RUNS_A_ROUND):
                bench.time_arena()
                bench.time_starts()
            bench.time_others()
    if arguments.only != "counts":
        report_times(bench)
    if arguments.only != "times" and can_count():
        report_counts(bench, bench.count())
    if not (DOOM.exists() and can_count()):
        print("NOT MEASURED: dsda-doom or ARM instructions. 'make deps bench' installs the tools.")


if __name__ == "__main__":
    main()
