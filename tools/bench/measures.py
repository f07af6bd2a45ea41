"""Single measurements of cub3d and of its yardsticks. Times are milliseconds."""
import os
import re
import struct
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

DOOM = Path("/usr/games/dsda-doom")
DOOM_WAD = Path("/usr/share/games/doom/freedoom1.wad")
PIXELS = 1920 * 1080

Command = Sequence[str | Path]


class Cost(NamedTuple):
    wall: float
    processor: float
    mebibytes: float
    output: str

    def figures(self, pattern: str) -> list[float]:
        """The numbers that follow `pattern` in the output: at least one."""
        found = re.findall(pattern + r"([0-9.]+)", self.output, re.MULTILINE)
        if not found:
            raise SystemExit(f"no '{pattern}' in:\n{self.output}")
        return [float(number) for number in found]

    def figure(self, pattern: str) -> float:
        return self.figures(pattern)[0]


def run(command: Command, folder: Path | None = None) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace") as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{output}")
    return Cost((time.perf_counter() - start) * 1000, (usage.ru_utime + usage.ru_stime) * 1000,
                usage.ru_maxrss / 1024, output)


def processor_name() -> str:
    facts = dict(re.findall(r"^(.+?)\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    if "model name" not in facts:
        return str(facts.get("Model", "an unnamed processor"))
    return f"{facts['model name']} (family {facts.get('cpu family')}, model {facts.get('model')})"


def wad_lump(wad: bytes, wanted: bytes) -> bytes:
    count, table = struct.unpack_from("<ii", wad, 4)
    entries = struct.iter_unpack("<ii8s", wad[table:table + 16 * count])
    return next(wad[start:start + size] for start, size, name in entries
                if name.rstrip(b"\0") == wanted)


def doom_frames(probe: Path) -> list[float]:
    """CPU time of each 32-bit 1920x1080 frame of dsda-doom's software renderer in a demo."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "demo1.lmp").write_bytes(wad_lump(DOOM_WAD.read_bytes(), b"DEMO1"))
        (folder / "doom.cfg").write_text(
            "screenblocks 11\nrender_wipescreen 0\nuncapped_framerate 0\n")
        cost = run(["env", f"HOME={folder}", f"LD_PRELOAD={probe.resolve()}",
                    "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software",
                    "SDL_FRAMEBUFFER_ACCELERATION=0", "DBUS_SESSION_BUS_ADDRESS=disabled:",
                    "DBUS_SYSTEM_BUS_ADDRESS=disabled:", DOOM, "-iwad", DOOM_WAD, "-config",
                    "doom.cfg", "-vidmode", "sw", "-geom", "1920x1080w", "-nosound", "-nomouse",
                    "-timedemo", "demo1.lmp"], folder)
    return cost.figures("^doom=")
