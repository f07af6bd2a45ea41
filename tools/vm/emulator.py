"""A running QEMU, as seen from outside: its screen, keys, mouse, monitor and serial console."""
import json
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

# Seconds. Only a failure ever waits this long, so it allows for a very busy host.
PATIENCE = 120


def until(check: Callable[[], object], timeout: float = PATIENCE,
          detail: Callable[[], str] = str) -> None:
    """Poll until check() is true, or raise TimeoutError with the text from detail()."""
    deadline = time.monotonic() + timeout
    while not check():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up after {timeout} s\n{detail()}")
        time.sleep(0.1)


def _key_event(name: str, down: bool) -> dict[str, Any]:
    if name.startswith("btn_"):
        return {"type": "btn", "data": {"down": down, "button": name.removeprefix("btn_")}}
    return {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}


class Emulator(ExitStack):
    """Stopped by close(), or on leaving `with`."""

    def __init__(self) -> None:
        super().__init__()
        self._held: set[str] = set()
        self.dir = Path(self.enter_context(TemporaryDirectory(prefix="vmrig-")))

    def boot(self, command: Sequence[str]) -> None:
        """Start QEMU. It is given a character device "commands", for a guest that takes them."""
        self._commands, commands = socket.socketpair()
        self._monitor, monitor = socket.socketpair()
        self._lines = {channel: self.enter_context(self.enter_context(channel).makefile("rb"))
                       for channel in (self._commands, self._monitor)}
        channels = ["-serial", "stdio", "-chardev", f"socket,id=commands,fd={commands.fileno()}",
                    "-chardev", f"socket,id=qmp,fd={monitor.fileno()}", "-mon", "qmp,mode=control"]
        with commands, monitor, open(self.dir / "log", "wb") as log:
            qemu = subprocess.Popen([*command, *channels], stdin=subprocess.DEVNULL, stdout=log,
                                    stderr=log, pass_fds=(commands.fileno(), monitor.fileno()))
        self.qemu = self.enter_context(qemu)
        self.callback(qemu.terminate)
        self._read(self._monitor, PATIENCE)
        self.qmp("qmp_capabilities")

    def _read(self, channel: socket.socket, timeout: float) -> bytes:
        channel.settimeout(timeout)
        with suppress(OSError):
            if line := self._lines[channel].readline():
                return line
        last_words = self.log()[-3000:]
        self.close()
        raise RuntimeError(f"the guest does not answer:\n{last_words}")

    def log(self) -> str:
        """Return what QEMU and the guest's serial console have printed."""
        return (self.dir / "log").read_text(errors="replace")

    def qmp(self, command: str, **arguments: Any) -> Any:
        """Send a command to QEMU's monitor and return its result."""
        self._monitor.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        while "return" not in (reply := json.loads(self._read(self._monitor, PATIENCE))):
            if "error" in reply:
                raise RuntimeError(f"{command}: {reply['error']['desc']}")
        return reply["return"]

    def press(self, name: str, down: bool) -> None:
        """Press or release a key by its QEMU name (w, ret, spc, esc, up, f2), or btn_left."""
        self.qmp("input-send-event", events=[_key_event(name, down)])
        self._held = self._held | {name} if down else self._held - {name}

    def tap(self, *names: str) -> None:
        """Each key goes down and up in one command, so that no busy host can make it repeat."""
        for name in names:
            self.qmp("input-send-event", events=[_key_event(name, True), _key_event(name, False)])
            time.sleep(0.2)

    def key(self, names: str, hold: float = 0.05) -> None:
        """Hold a key or a chord such as "ctrl+alt+f2" for some seconds, then let go."""
        for name in names.split("+"):
            self.press(name, True)
        time.sleep(hold)
        for name in reversed(names.split("+")):
            self.press(name, False)

    def mouse(self, right: int, down: int) -> None:
        self.qmp("input-send-event", events=[
            {"type": "rel", "data": {"axis": axis, "value": distance}}
            for axis, distance in (("x", right), ("y", down))])

    def screenshot(self) -> Image.Image:
        self.qmp("screendump", filename=f"{self.dir}/screen.ppm")
        with Image.open(self.dir / "screen.ppm") as screen:
            return screen.convert("RGB")
