"""Many players at once through a real sshd: a race, and a crowd."""

import contextlib
import itertools
import os
import re
import selectors
import subprocess
import time
from pathlib import Path

from meter import ANSWERS, QUERY, now
from sshd import Sshd
from workshop import GAMES, Row, Workshop, level_count, output_of, print_table, proc_field

BATCH_SECONDS = 0.005  # the players' terminals share the cores, so they must be cheap
ARRIVALS_PER_SECOND = 8
HELD_UP = re.compile(rb"PAUSED|GO IN")


def race(shop: Workshop) -> None:
    print("""Four guests race through a real sshd. For each point that one scores: the time from its
showing on their screen to its showing on each rival's. Target: at most 150 ms.
""")
    print(output_of("race_lag"), end="", flush=True)


def set_session_niceness(niceness: int) -> None:
    """Only root may lower it."""
    with contextlib.suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(niceness))


class Crowd:
    """ssh clients whose terminals only answer queries."""

    def __init__(self) -> None:
        self.selector = selectors.DefaultSelector()
        self.clients: list[subprocess.Popen[bytes]] = []
        self.held_up: set[int] = set()
        set_session_niceness(-15)  # it stands in for hundreds of terminals

    def __enter__(self) -> "Crowd":
        return self

    def __exit__(self, *_: object) -> None:
        set_session_niceness(0)
        for client in self.clients:
            client.terminate()
        for client in self.clients:
            client.communicate()

    def add(self, command: str) -> None:
        # Linux shares the processor by session, so clients in one session would starve together.
        client = subprocess.Popen(command.split(), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.STDOUT, start_new_session=True)
        assert client.stdin and client.stdout
        self.selector.register(client.stdout, selectors.EVENT_READ, client.stdin.fileno())
        self.clients.append(client)

    def serve(self, seconds: float) -> None:
        end = now() + seconds
        while now() < end:
            time.sleep(BATCH_SECONDS)
            for key, _ in self.selector.select(0):
                output = os.read(key.fd, 1 << 16)
                if not output:
                    raise RuntimeError("a player's connection ended")
                if HELD_UP.search(output):
                    self.held_up.add(key.fd)
                for query in QUERY.findall(output):
                    os.write(key.data, ANSWERS[query])


def crowd_row(shop: Workshop, server: Sshd, count: int, picture: str) -> Row:
    def usage(pids: list[int]) -> tuple[float, float]:
        return (sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in pids),
                sum(proc_field(pid, "status", "voluntary_ctxt_switches") for pid in pids))

    def recordings() -> set[Path]:
        return set(server.data.glob("guests/*/unfinished/*.txt"))

    earlier = recordings()
    with Crowd() as players:
        for number, game in zip(range(count), itertools.cycle(GAMES)):
            level = 1 + shop.rng.randrange(level_count(game) // 3)  # so that no game ends
            players.add(server.ssh(f"p{number}",
                                   f"{game} --auto --level {level} --picture {picture}", "-tt"))
            players.serve(1 / ARRIVALS_PER_SECOND)
        while len(recordings() - earlier) < count:
            players.serve(1)
        players.serve(2)
        start, pids = now(), server.sessions()
        before = usage(pids)
        players.serve(2 * shop.seconds)
        seconds, after = now() - start, usage(pids)
        kib = max(proc_field(pid, "smaps_rollup", "Private_(?:Clean|Dirty)") for pid in pids[:20])
    return (count, picture, len(players.held_up), (after[1] - before[1]) / seconds / count,
            (after[0] - before[0]) / 1e7 / seconds, kib)


def crowd(shop: Workshop) -> None:
    sizes = ((200, "full"), (500, "economy"))
    with Sshd() as server:
        for number in range(max(count for count, _ in sizes)):
            server.invite(f"p{number}")
        print_table("""Piloted games at 80x24, a third of each kind, through a real sshd. Eight
                    arrive each second, and their ssh clients share the same cores. A game loses
                    ticks only by pausing itself, which counts from its start. Target: none.""",
                    "players|picture|paused themselves|wakes/s each|games' CPU %|private KiB",
                    (crowd_row(shop, server, *size) for size in sizes))
