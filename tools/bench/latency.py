"""The time from a mouse's report to the flip that holds it, on the vblanks of vkms.

The guest's clock counts instructions, one a nanosecond, so the host's load changes nothing.
Run it from the project's root, as `make bench-latency` does.
"""
import argparse
import re
import sys
from pathlib import Path

from tools.vm import Guest

# The reports keep no step with the refresh, so they fall evenly within it. The shell's own `read`
# is the pause: starting `sleep` would cost as much as a frame.
PLAY = """mkfifo /tmp/never
controller /tmp/mouse 0 BTN_LEFT REL_X REL_Y >/dev/null & mouse=$!
until [ -p /tmp/mouse ]; do sleep 1; done
while :; do echo REL_X=12 .; read -t 0.023 <&3; done >/tmp/mouse 3<>/tmp/never & hand=$!
{variables} /game/cub3d /game/maps/01-quarters.cub --backend drm --size 640x480 --scale 50 \
    --no-sound --frames {frames}
kill $hand $mouse; rm /tmp/never /tmp/mouse
"""
GUEST_SECONDS = 3600


def measure(guest: Guest, variables: str, frames: int) -> dict[str, float]:
    output = guest.check(PLAY.format(variables=variables, frames=frames), GUEST_SECONDS)
    figures = {name: float(value) for name, value in re.findall(r"(\w+)=([\d.]+)", output)}
    if "mean" not in figures:
        sys.exit(f"no report was timed:\n{output}")
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "program", "controller", "vkms":
        parser.add_argument(name, type=Path)
    parser.add_argument("--frames", type=int, default=900)
    options = parser.parse_args()
    files = {options.program: "/game/cub3d", options.controller: "/bin/controller",
             Path("maps"): "/game/maps", Path("textures"): "/game/textures"}
    with Guest(files, modules=[str(options.vkms.resolve())], held_back=["virtio-gpu"],
               qemu_args=["-cpu", "max", "-icount", "shift=0,sleep=off"]) as guest:
        early, late = (measure(guest, variables, options.frames)
                       for variables in ("START_EARLY=1", ""))

    print("A frame starts      Work, ms  Event to flip, ms: mean  worst   Missed vblanks")
    for name, run in ("at the last flip", early), ("as late as is safe", late):
        print(f"{name:20}{run['work']:8.1f}{run['mean']:25.1f}{run['worst']:7.1f}"
              f"{run['missed']:9.0f} in {run['flips']:.0f}")
    if late["missed"] > early["missed"] or late["mean"] >= early["mean"]:
        sys.exit("starting late must shorten the wait, and miss no more vblanks")


if __name__ == "__main__":
    main()
