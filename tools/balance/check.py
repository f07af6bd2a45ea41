#!/usr/bin/python3
"""Reads what `make balance` prints, and fails if a level misses a target of docs/campaign.md."""
import re
import sys

LEVEL = re.compile(
    r"^(?P<level>\S+) runner (?P<runner>\d+)/12\n(?:#  .*\n)?"
    r"\S+ fighter (?P<fighter>\d+)/12\n"
    r"(?:#  .* (?P<fighter_health>\d+) health and (?P<fighter_rounds>\d+) rounds\n)?"
    r"\S+ sneaker (?P<sneaker>\d+)/12\n"
    r"(?:#  .* (?P<sneaker_health>\d+) health and (?P<sneaker_rounds>\d+) rounds\n)?"
    r"# with every room fully lit, .* (?P<lit>\d+) of 12\n(?:#  .*\n)?"
    r"# on easy, .* (?P<novice>\d+) of 12\n", re.M)
LEVEL_COUNT = 5


def missed(figures: dict[str, int], is_first: bool) -> list[str]:
    targets = {
        "the runner wins at most 2": is_first or figures["runner"] <= 2,
        "the fighter wins some": figures["fighter"] >= 2,
        "the fighter ends poorer than the sneaker":
            figures["fighter_health"] + figures["fighter_rounds"]
            < figures["sneaker_health"] + figures["sneaker_rounds"],
        "the sneaker wins at least 6": figures["sneaker"] >= 6,
        "full light halves the sneaker's wins": 2 * figures["lit"] <= figures["sneaker"],
        "the novice wins at least 6 on easy": figures["novice"] >= 6,
    }
    return [target for target, holds in targets.items() if not holds]


def main() -> None:
    levels = [match.groupdict("0") for match in LEVEL.finditer(sys.stdin.read())]
    faults = [] if len(levels) == LEVEL_COUNT else [f"read {len(levels)} levels"]
    for index, level in enumerate(levels):
        name = level.pop("level")
        figures = {key: int(value) for key, value in level.items()}
        faults += [f"{name} misses: {target}" for target in missed(figures, index == 0)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
