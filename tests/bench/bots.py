"""What a bot pays: for going back, and for each step from Python, beside the ALE."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from workshop import GAMES, Row, Workshop, output_of, print_table, seconds_of, write

GAMES_IN_FLIGHT = 64
TICKS_TO_A_GAME = 300  # after which a bot starts again, so that no step is of a finished game
KEYS = {"bricks": "state.paddle state.balls", "flyer": "state.x state.rows.3",
        "quantum": "state.x state.y state.particles.0"}
CONTROLS = (b"left fire", b"right fire")


def ale_rates() -> dict[str, float]:
    """In the Python that ALE_PYTHON names, which has ale-py."""
    script = Path(__file__).with_name("ale_rates.py")
    ran = subprocess.run([os.environ.get("ALE_PYTHON", "python3"), script], capture_output=True)
    if ran.returncode:
        print("ale-py did not run; set ALE_PYTHON to a Python that has it", file=sys.stderr)
    return dict(json.loads(ran.stdout or '{"steps": NaN, "restores": NaN}'))


def restore(shop: Workshop) -> None:
    count = 1_000_000
    moves = ["1 left fire\n", "1 right fire\n"] * 50

    def row(game: str, ticks: int, clones: float) -> Row:
        # The same hundred ticks are played both ways, since a crash costs more than most.
        opening = shop.piloted(game, ticks, "lives 99") + "".join(
            f"save s{i}\n{move}" for i, move in enumerate(moves))
        if json.loads(output_of(f"overscan run {write(opening)}"))["ticks"] < ticks:
            raise RuntimeError(f"{game} ended before tick {ticks}")
        bare = seconds_of(f"overscan run {write(opening)}")

        def nanoseconds(lines: str) -> float:
            script = write(opening + lines * (count // len(moves)))
            return 1e9 * (seconds_of(f"overscan run {script}", runs=5) - bare) / count

        plain = nanoseconds("restore s0\n" + "".join(moves))
        back = nanoseconds("".join(f"restore s{i}\n{move}" for i, move in enumerate(moves)))
        return game, ticks, plain, back, back / plain, 1e9 / back, 1e9 / back / clones

    clones = ale_rates()["restores"]
    print_table(f"""A restore and one tick, beside a line of one tick at the same place in a game.
                The ALE clones and restores {clones:,.0f} times a second.
                Targets: 3 times the line, and 50 times the ALE.""",
                "game|at tick|line ns|restore+line ns|ratio|restores/s|times the ALE",
                (row(game, ticks, clones) for game, late in zip(GAMES, (40_000, 20_000, 6_000))
                 for ticks in (300, late)))


def play_one(shop: Workshop, game: str, keys: str, steps: int) -> None:
    with subprocess.Popen(["overscan", "run"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        send, ask = child.stdin.fileno(), f"\nprint {keys}\n".encode()
        os.write(send, f"game {game}\nseed {shop.seed()}\nsave start".encode() + ask)
        for _ in range(steps):
            ticks = json.loads(child.stdout.readline().decode())["ticks"]
            os.write(send, (b"1 " + CONTROLS[ticks // 9 % 2] if ticks < TICKS_TO_A_GAME
                            else b"restore start") + ask)
        child.communicate()


def play_many(shop: Workshop, game: str, keys: str, steps: int) -> None:
    """Each game is a save. One write moves them all, and one parse reads all their answers."""
    names = range(GAMES_IN_FLIGHT)
    moves = [[b"restore %d\n%s\nsave %d\nprint %s\n" % (name, line, name, keys.encode())
              for line in (*(b"1 " + control for control in CONTROLS), b"restore start")]
             for name in names]
    with subprocess.Popen(["overscan", "run"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        send, answer = child.stdin.fileno(), child.stdout.readline
        os.write(send, (f"game {game}\nseed {shop.seed()}\nsave start\n" + "".join(
            f"1 fire\nsave {name}\nprint {keys}\n" for name in names)).encode())
        for _ in range(steps // GAMES_IN_FLIGHT):
            states = json.loads(b"[%s]" % b",".join([answer() for _ in names]))
            os.write(send, b"".join([
                move[state["ticks"] // 9 % 2 if state["ticks"] < TICKS_TO_A_GAME else 2]
                for move, state in zip(moves, states)]))
        child.communicate()


def python(shop: Workshop) -> None:
    def row(game: str, play: Callable[[Workshop, str, str, int], None], games: int,
            whole: bool) -> Row:
        steps = 20_000 if games == 1 or whole else 128_000
        pairs = []
        for _ in range(3):
            start = time.perf_counter()
            play(shop, game, "" if whole else f"ticks status score {KEYS[game]}", steps)
            pairs.append((steps / (time.perf_counter() - start), ale_rates()["steps"]))
        ours, ale = (statistics.median(rates) for rates in zip(*pairs))
        return game, games, "print" if whole else "print KEY...", ours, ale, ours / ale

    print_table("""A Python bot that reads the state and answers on every tick, beside one that
                steps the ALE and reads its RAM. Medians of three, taken in turn.
                Targets with `print KEY...`: 3 times the ALE, and 10 times with 64 games.""",
                "game|in flight|reads|steps/s|ALE steps/s|ratio",
                (row(game, *way) for game in GAMES for way in (
                    (play_one, 1, True), (play_one, 1, False),
                    (play_many, GAMES_IN_FLIGHT, False))))
