"""Two hours of a kiosk's life on the dummy backend. visitors.c says what happens in a round."""
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / os.environ.get("CUB3D_BUILD", "build/release") / "cub3d-with-visitors"
TWO_HOURS = 2 * 60 * 60 * 60  # ticks
# The allocator would count the free blocks in its threads' caches as in use.
EXACT_HEAP = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
# It still rounds a block up, by an amount that depends on where it finds room.
HEAP_SLACK = 32 * 1024
RESIDENT_SLACK = 1024 * 1024


def test_two_hours_end_with_the_memory_and_descriptors_of_the_first_round(tmp_path):
    (tmp_path / "cub3d.ini").write_text("[kiosk]\ntime-limit = 0\n")
    done = subprocess.run(
        [PROGRAM, "--kiosk", "--backend", "dummy", "--size", "64x48", "--threads", "2",
         "--frames", str(2 * TWO_HOURS), "--config", tmp_path / "cub3d.ini"],
        env={"STATE_DIRECTORY": tmp_path, **EXACT_HEAP}, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 0, done.stderr
    rounds = [{name: int(value) for name, value in (word.split("=") for word in line.split()[1:])}
              for line in done.stderr.splitlines() if line.startswith("round ")]
    first, last = rounds[0], rounds[-1]
    print(*rounds, sep="\n")
    levels = len(list(ROOT.glob("maps/[0-9][0-9]-*.cub")))

    assert len(rounds) >= 3 and last["ticks"] >= TWO_HOURS
    assert {(each["demos"], each["won"]) for each in rounds} == {(levels, levels)}
    assert (tmp_path / "scores.txt").read_text().count("\nAAA ") == min(len(rounds), 10)
    assert "warning" not in done.stderr and "error" not in done.stderr
    assert (last["descriptors"], last["threads"]) == (first["descriptors"], first["threads"])
    assert last["heap"] <= first["heap"] + HEAP_SLACK
    assert last["resident"] <= first["resident"] + RESIDENT_SLACK
