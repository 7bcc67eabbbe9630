#!/usr/bin/env python3
"""Flies Auto Flight by searching, with `save` and `restore`, and outscores the pilot.

Usage: flyer_search.py [OPTION...], with any options of `overscan run`. To see the flight:

    flyer_search.py --record best.txt && overscan watch best.txt

It keeps the best game for each place that the ship can be, and tries every move from each.
All the tries of a round go in one write, so over a hundred games are in flight at once.
"""
import contextlib
import json
import subprocess
import sys
from typing import IO, Any

MOVES = ("4 left fire", "4 right fire", "4 fire", "4 -")
KEYS = "status score lives state.x state.fuel state.crashes"
POINTS_FOR_FUEL = 2
MOST_ROUNDS = 20_000

Report = dict[str, Any]


def worth(report: Report) -> int:
    return int(report["score"] + POINTS_FOR_FUEL * report["state.fuel"])


def search(script: IO[str], reports: IO[str]) -> str:
    """Returns the name of the best save. A name is used again two rounds later."""
    best = ["start"]
    for turn in range(MOST_ROUNDS):
        tries = [(name, move) for name in best for move in MOVES]
        script.write("".join(f"restore {name}\n{move}\nsave {turn % 2}.{number}\nprint {KEYS}\n"
                             for number, (name, move) in enumerate(tries)))
        script.flush()
        results = json.loads("[" + ",".join(reports.readline() for _ in tries) + "]")
        fewest = min(report["state.crashes"] for report in results)
        places: dict[int, str] = {}
        for number, report in sorted(enumerate(results), key=lambda pair: -worth(pair[1])):
            if report["state.crashes"] == fewest:
                places.setdefault(report["state.x"] // 4, f"{turn % 2}.{number}")
                if report["status"] in ("over", "won"):
                    return f"{turn % 2}.{number}"
        best = list(places.values())
    return best[0]


def main() -> int:
    with subprocess.Popen(["overscan", "run", *sys.argv[1:]], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        game.stdin.write("game flyer\nsave start\n")
        with contextlib.suppress(json.JSONDecodeError):  # if overscan stops, it has said why
            name = search(game.stdin, game.stdout)
            print(game.communicate(f"restore {name}\n")[0], end="")  # the last report
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
