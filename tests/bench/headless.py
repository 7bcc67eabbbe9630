"""The commands that need no terminal."""

import math
import re
import subprocess
from pathlib import Path

from workshop import (GAMES, Row, Workshop, level_count, maps, output_of, print_table, proc_field,
                      seconds_of, total_ticks, write)


def instructions(shop: Workshop) -> None:
    def row(game: str, games: int, target: int) -> Row:
        script = write("".join(shop.piloted(game) for _ in range(games)))
        ticks = total_ticks(output_of(
            f"valgrind -q --tool=callgrind --callgrind-out-file=counts overscan run {script}"))
        counted = int(re.findall(r"(?m)^summary: (\d+)", Path("counts").read_text())[0])
        return game, games, ticks, counted / ticks, target

    print_table("`run` with the pilot over whole games, under callgrind, start-up included.",
                "game|games|ticks|instructions/tick|target",
                (row(game, games, target)
                 for game, target in zip(GAMES, (140, 400, 4000)) for games in (1, 8)))


def pilot(shop: Workshop) -> None:
    def row(game: str, games: int) -> Row:
        command = "overscan run " + write("".join(shop.piloted(game) for _ in range(games)))
        ticks, seconds = total_ticks(output_of(command)), seconds_of(command)
        return game, games, ticks, 1000 * seconds, ticks / seconds

    print_table("`run` with the pilot over whole games.", "game|games|ticks|ms|ticks/s",
                (row(game, games) for game in GAMES for games in (1, 100)))


def line_per_tick(shop: Workshop, game: str, lines: int) -> str:
    """Spells out what the pilot did, so that every line is played."""
    output_of(f"overscan run --force --record played.txt {write(shop.piloted(game, lines))}")
    recording = Path("played.txt").read_text()
    heading = "".join(re.findall(r"(?m)^(?:game|seed) .*\n", recording))
    controls = re.findall(r"(?m)^(\d+) (.*)", recording[recording.index("\nexpect hash"):])
    ticks = [f"1 {held}\n" for count, held in controls for _ in range(int(count))]
    games, rest = divmod(lines, len(ticks))
    return (heading + "".join(ticks)) * games + heading + "".join(ticks[:rest])


def peak_kib(script: str) -> int:
    """Read while the program waits for a second script: its rusage would include this process."""
    with subprocess.Popen(["overscan", "run", script, "-"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True, bufsize=1) as child:
        assert child.stdin and child.stdout
        child.stdin.write("game bricks\nrules lesson\nprint\n")
        next(report for report in child.stdout if '"lesson"' in report)
        peak = proc_field(child.pid, "status", "VmHWM")
        child.communicate()
    return peak


def lines(shop: Workshop) -> None:
    def row(game: str, count: int) -> Row:
        script = write(line_per_tick(shop, game, count))
        return (game, count, count / seconds_of(f"overscan run {script}"),
                count / seconds_of(f"overscan run --trace {script}", runs=1), peak_kib(script))

    print_table("""Scripts of one line per tick, from a file, with the output thrown away.
                Targets for bricks: 5,000,000 lines/s and 500,000 reports/s.""",
                "game|lines|lines/s|--trace reports/s|peak KiB",
                (row(game, count) for game in GAMES for count in (20_000, 2_000_000)))


def lockstep(shop: Workshop) -> None:
    rounds = 15_000

    def rate(opening: str, *command: str) -> float:
        return float(subprocess.check_output(
            ["lockstep", str(rounds), opening, "1 auto\nprint\n", *command]))

    def row(game: str) -> Row:
        opening = f"game {game}\nseed {shop.seed()}\n"
        pairs = [(rate(opening, "overscan", "run"), rate("", "cat")) for _ in range(5)]
        bot, echo = sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]
        return game, bot, echo, bot / echo

    print_table("""A bot that reads a report after each tick, beside `cat` echoing the same lines.
                The median of five pairs. Target: half the echo's rate.""",
                "game|ticks/s|echoes/s|ratio", map(row, GAMES))


def cast(shop: Workshop) -> None:
    def row(game: str, minutes: int) -> Row:
        seconds = seconds_of(f"overscan cast {shop.recording(game, minutes)}", runs=1)
        return game, minutes, 1000 * seconds, 60 * minutes / seconds

    print_table("`cast` of a recording.", "game|minutes|ms|times real time",
                (row(game, minutes) for game in GAMES for minutes in (1, 10)))


def check(shop: Workshop) -> None:
    def row(game: str, copies: int, option: str) -> Row:
        pack = write(f"game {game}\n{maps(game, copies)}")
        seed = f"--seed {shop.seed()}" if option else ""
        seconds = seconds_of(f"overscan check {option} {seed} {pack}")
        levels = copies * level_count(game)
        return f"{game} {option}", levels, 1000 * seconds, 1e6 * seconds / levels

    sizes = ((1, ""), (100, ""), (1, "--play"), (10, "--play"))
    print_table("`check` of copies of the shipped packs.", "pack|levels|ms|us/level",
                (row(game, *size) for game in GAMES for size in sizes))


def random_loop(shop: Workshop) -> str:
    vertices = shop.rng.randint(8, 51)
    turns = [(2 * math.pi * i / vertices, shop.rng.randint(100, 500)) for i in range(vertices)]
    loop = (f"{512 + r * math.cos(a):.0f},{512 + r * math.sin(a):.0f}" for a, r in turns)
    points = (f"{shop.rng.randrange(1024)},{shop.rng.randrange(1024)}" for _ in range(24))
    return f"{' '.join(loop)}\t{' '.join(points)}\n"


def explain(shop: Workshop) -> None:
    def row(what: str, size: str, operands: str) -> Row:
        return what, size, 1000 * seconds_of(f"overscan explain {what} {operands}")

    half = "...." + "".join(shop.rng.choices("#.", k=16))
    rows = [row("scan", "1 row", f"{half}{half[::-1]} {shop.rng.randint(4, 30)} 4")]
    for what, count in (("loop", 1), ("loop", 100), ("loop --json", 1), ("loop --json", 10_000)):
        loops = "".join(random_loop(shop) for _ in range(count))
        rows.append(row(what, f"{count:,} of 24 points", write(loops)))
    rows += [row("budget", f"{game}, {minutes} min", shop.recording(game, minutes))
             for game in GAMES for minutes in (1, 60)]
    print_table("`explain`.", "what|input|ms", rows)


def startup(shop: Workshop) -> None:
    def row(name: str, command: str) -> Row:
        return name, 1000 * seconds_of(command, runs=101)

    rows = [row("true", "true"), row("--version", "overscan --version")]
    rows += [row(f"run, {game}", f"overscan run {write(shop.piloted(game, 1))}") for game in GAMES]
    print_table("From spawn to exit, for one tick of a shipped pack.", "command|ms", rows)


def steering(shop: Workshop) -> None:
    print("""The simulated player, on every shipped level in turn: clears and lives lost in 780
games, with key releases and then without, by repeat delay, with the ratios to the first.
Targets: 0.9 of the clears and 1.25 of the lives; for random keys, 39 clears.
""")
    print(output_of(f"steering {shop.rng.randrange(10**6)} 780"), end="", flush=True)


def curve(shop: Workshop) -> None:
    print("""The simulated player without key releases, 100 tries a level: clears, those of each
habit, lives lost, the median time of a clear, and the median of the longest wait for points.
Targets: a first level of 45 s and 90 clears; a last of 10 to 50; under 20 more clears than a level
three places before; in Brick Bash, a wait of 8 s.
""")
    print(output_of(f"curve {shop.rng.randrange(10**6)} 100"), end="", flush=True)
