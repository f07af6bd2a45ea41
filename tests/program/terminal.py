"""A shell in a tmux server of the test's own, to play in and read back."""
import re
import shlex
import subprocess
import time

from conftest import parse_state

PATIENCE = 120  # seconds


def until(check, detail=str):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, detail()
        time.sleep(0.03)
    return result


class Terminal:
    def __init__(self, cub3d):
        self.cub3d = cub3d
        self.tmux("-u", "-f", "/dev/null", "new-session", "-d", "-x", 80, "-y", 24,
                  "PS1='$ ' exec bash --norc --noediting")

    def tmux(self, *words):
        return subprocess.run(
            ["tmux", "-S", "tmux.socket", *map(str, words)], cwd=self.cub3d.folder, check=True,
            env=self.cub3d.environment, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def keys(self, *names):
        self.tmux("send-keys", *names)

    def type_bytes(self, text):
        self.keys("-H", *(f"{byte:x}" for byte in text.encode()))

    def ask(self, formats):
        return self.tmux("display-message", "-p", formats).strip()

    def text(self):
        return self.tmux("capture-pane", "-p")

    def shows(self, *texts):
        until(lambda: all(text in self.text() for text in texts), self.text)

    def hides(self, text):
        until(lambda: text not in self.text(), self.text)

    def colour_at(self, column, row):
        """The cell's background: (red, green, blue), or (index,) of 256."""
        line = self.tmux("capture-pane", "-p", "-e", "-N", "-S", row, "-E", row)
        colour = None
        for setting, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if setting.startswith("48;"):
                colour = tuple(map(int, setting.split(";")[2:]))
            if character and (column := column - 1) < 0:
                return colour
        return None

    def shows_colour(self, column, row, colour):
        until(lambda: self.colour_at(column, row) == colour, lambda: self.colour_at(column, row))

    def play(self, *arguments, variables="COLORTERM=truecolor"):
        """Start the game, with its state going to a file, and return its process id."""
        words = shlex.join(map(str, [self.cub3d.program, *arguments]))
        (self.cub3d.folder / "play").write_text(
            f"echo $$ >pid; {variables} exec {words} --no-sound --state state")
        self.keys("stty -g >modes; sh play", "Enter")
        until(lambda: self.ask("#{alternate_on}") == "1" and self.colour_at(0, 0), self.text)
        return int((self.cub3d.folder / "pid").read_text())

    def assert_restored(self, status):
        """The shell has the terminal as it left it, with nothing typed in play."""
        until(lambda: self.text().rstrip().endswith("$"), self.text)
        self.keys("echo status $?; stty -g | cmp - modes && echo $((6 * 7)) same", "Enter")
        self.shows(f"status {status}\n", "42 same")
        assert self.ask("#{alternate_on}#{cursor_flag}#{wrap_flag}#{mouse_any_flag}") == "0110"

    def quit(self):
        """Press Ctrl+C, and return the final state."""
        self.keys("C-c")
        self.assert_restored(0)
        return parse_state((self.cub3d.folder / "state").read_text())
