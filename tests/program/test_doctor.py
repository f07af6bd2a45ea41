"""doctor --try where the machine's own screen plays no part."""
from terminal import Terminal

# These keep the guided test off the screen and speakers of the machine that runs the tests.
NO_DEVICES = ("--device", "/dev/null", "--no-sound")


def test_it_ends_by_itself_and_its_report_hides_the_home_folder(cub3d):
    settings = cub3d.folder / "mine.ini"
    settings.write_text("")
    report = cub3d.run("doctor", "--try", "--backend", "dummy", "--size", "320x200", *NO_DEVICES,
                       "--config", settings, status=1).stdout
    assert "~/mine.ini" in report and str(cub3d.folder) not in report
    assert report.count("No answer") == 6 and "on dummy at 320x200" in report
    assert (cub3d.folder / ".local/state/cub3d/doctor.txt").read_text() == report


def test_with_no_screen_to_take_it_runs_in_the_terminal_and_ctrl_c_still_gives_a_report(cub3d):
    terminal = Terminal(cub3d)
    try:
        terminal.keys(f"{cub3d.program} doctor --try {' '.join(NO_DEVICES)}", "Enter")
        terminal.shows("Is the circle round", "Too wide")
        terminal.keys("2")
        terminal.shows("Are the colours as named")
        terminal.keys("C-c")
        terminal.shows("up? Too wide", "--aspect", " on term at ", "doctor.txt")
    finally:
        terminal.tmux("kill-server")
