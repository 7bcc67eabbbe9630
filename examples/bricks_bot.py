#!/usr/bin/env python3
"""Plays Brick Bash in lock-step over a pipe: ask what it needs to know, choose a control, repeat.

Usage: bricks_bot.py [OPTION...], with any options of `overscan run`. To see the game:

    bricks_bot.py --record bot.txt && overscan watch bot.txt

overscan(5) describes the lines that it writes, and overscan-bricks(6) the state that it reads.
"""
import json
import subprocess
import sys
from typing import Any

MOST_TICKS = 5 * 60 * 60
CLOSE_ENOUGH = 2  # pixels
QUESTION = "print ticks status state.paddle state.width state.balls\n"


def choose(report: dict[str, Any]) -> str:
    """Stays under the lowest ball, a little to one side, so that returns vary."""
    ball = max(report["state.balls"], key=lambda ball: int(ball["y"]))
    if ball["held"]:
        return "fire"
    slant = (report["ticks"] // 500 % 3 - 1) * report["state.width"] // 4
    away = ball["x"] + slant - report["state.paddle"]
    return "left" if away < -CLOSE_ENOUGH else "right" if away > CLOSE_ENOUGH else "-"


def main() -> int:
    with subprocess.Popen(["overscan", "run", *sys.argv[1:]], text=True, bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        game.stdin.write("game bricks\n" + QUESTION)
        for line in game.stdout:
            report = json.loads(line)
            if report["status"] in ("over", "won") or report["ticks"] >= MOST_TICKS:
                print(game.communicate()[0], end="")  # the end of input brings a last report
                break
            game.stdin.write(f"1 {choose(report)}\n{QUESTION}")
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
