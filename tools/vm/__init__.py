"""Run programs on a real Linux kernel in QEMU, with a screen, keys, a mouse and sound.

    with Guest(files={"cub3d": "/bin/cub3d", "maps": "/maps"}) as guest:
        job = guest.start("exec cub3d /maps/template.cub")
        guest.key("w", hold=0.5)
        guest.screenshot().save("shot.png")

The guest is Debian's kernel and busybox in RAM, emulated in software, with no network. A boot
takes 10 to 30 seconds and everything in it is slow: poll with `until`, never sleep.
`python3 -m tools.vm --help`, in the project's root, runs one command.
"""
from .emulator import until
from .guest import Guest, Job

__all__ = ["Guest", "Job", "until"]
