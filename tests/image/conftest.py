"""Cards as their owners prepare them, and ways to play what is on them."""
import pytest
from machines import Card

# The player starts facing the red wall. Behind is the green one, and the exit.
HALL = ("NO 255,0,0\nSO 0,255,0\nWE 90,90,90\nEA 90,90,90\nF 60,60,60\nC 0,0,255\nTILE > exit\n\n"
        "11111\n10001\n10N01\n10001\n10>01\n11111\n")


def pytest_terminal_summary(terminalreporter):
    """Shows the figures that docs/image.md quotes."""
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        for _, figure in report.user_properties:
            terminalreporter.write_line(figure)


@pytest.fixture
def card_for(tmp_path):
    def prepare(board):
        card = Card(board, tmp_path)
        card.write("scenes/The Hall.cub", HALL.replace("\n", "\r\n").encode())
        return card

    yield prepare
    for image in tmp_path.glob("*.*"):
        if image.is_file():
            image.unlink()
