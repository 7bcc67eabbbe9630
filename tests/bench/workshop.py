"""What the parts share: inputs, timing and tables. Each part runs in an empty folder, its HOME."""

import inspect
import json
import math
import random
import re
import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

GAMES = ("bricks", "flyer", "quantum")
TICKS_PER_SECOND = 60
LEVELS = Path(__file__).resolve().parents[2] / "levels"

Row = Sequence[str | float]


@dataclass
class Workshop:
    build: Path
    rng: random.Random
    seconds: float  # of each live measurement

    def seed(self) -> int:
        return self.rng.randrange(10**9)

    def piloted(self, game: str, ticks: int = 10**6, heading: str = "") -> str:
        """A script of one game from a fresh seed; by default, to its end."""
        return f"game {game}\nseed {self.seed()}\n{heading}\n{ticks} auto\n"

    def recording(self, game: str, minutes: int) -> str:
        """Writes a recording of this length, on enough copies of the pack to last."""
        script = self.piloted(game, minutes * 60 * TICKS_PER_SECOND, maps(game, 1 + minutes // 4))
        name = f"{game}-{minutes}.txt"
        ticks = total_ticks(output_of(f"overscan run --record {name} {write(script)}"))
        if ticks < minutes * 60 * TICKS_PER_SECOND:
            raise RuntimeError(f"{game} ended after {ticks} ticks, short of {minutes} minutes")
        return name


def maps(game: str, copies: int = 1) -> str:
    """The settings and maps of a shipped pack, with lives to spare."""
    pack = re.sub(r"(?m)^(overscan|game|lives) .*\n", "", (LEVELS / f"{game}.txt").read_text())
    return "lives 99\n" + pack * copies


def level_count(game: str) -> int:
    return len(re.findall(r"(?m)^map\b", maps(game)))


def write(text: str) -> str:
    Path("input.txt").write_text(text)
    return "input.txt"


def output_of(command: str) -> str:
    return subprocess.run(command.split(), check=True, stdout=subprocess.PIPE, text=True).stdout


def total_ticks(reports: str) -> int:
    return sum(json.loads(report)["ticks"] for report in reports.splitlines())


def seconds_of(command: str, runs: int = 3) -> float:
    """The median wall time, with the output thrown away."""
    def once() -> float:
        start = time.perf_counter()
        subprocess.run(command.split(), check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start
    return statistics.median(once() for _ in range(runs))


def percentile(samples: Iterable[float], percent: float) -> float:
    """By nearest rank."""
    ordered = sorted(samples)
    return ordered[max(math.ceil(len(ordered) * percent / 100) - 1, 0)] if ordered else math.nan


def proc_field(pid: int, file: str, name: str) -> int:
    """The sum of the lines of a /proc file whose names match."""
    text = Path(f"/proc/{pid}/{file}").read_text()
    return sum(map(int, re.findall(rf"(?m)^{name}:\s+(\d+)", text)))


def print_table(method: str, headings: str, rows: Iterable[Row]) -> None:
    """The headings are separated by bars. Figures get about three digits."""
    def shown(value: str | float) -> str:
        if isinstance(value, str):
            return value
        return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:.3g}"

    print(inspect.cleandoc(method), end="\n\n", flush=True)
    cells = [headings.split("|")] + [[shown(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *rest in cells:
        figures = (cell.rjust(width) for cell, width in zip(rest, widths[1:]))
        print("  ".join(["", first.ljust(widths[0]), *figures]).rstrip(), flush=True)
