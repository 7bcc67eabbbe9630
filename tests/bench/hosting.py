"""An open arcade behind a real sshd, under a crowd of fresh keys."""

import collections
import itertools
import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from meter import Terminal, now, serve
from sshd import Sshd
from stored import CAVE
from workshop import TICKS_PER_SECOND, Row, Workshop, output_of, print_table

KEYS = 1000
KEYS_A_SECOND = 20
STAY_SECONDS = 30  # long enough to fill the connections
NEWCOMER_MIB = 8
FILES_A_MIB = 64
ENDLESS_SCRIPT = "game quantum\n" + "1000000000 -\n" * 1000
# Its score changes with every row, so that any gap between frames is a delay.
LONG_CAVE = CAVE.replace("row 8", "row 4").replace(" 20\n", " 100000\n")
REFUSALS = {"arcade is full": "full house", "no room for a new guest": "no new guests",
            "all the scripts": "no more scripts", "kex_exchange": "dropped by sshd"}


@dataclass
class Stranger:
    ssh: subprocess.Popen[bytes]
    screen: Path
    leaves: float

    def leave(self) -> str:
        """Hangs up, and returns how the visit went."""
        self.ssh.kill()
        self.ssh.communicate()
        seen = self.screen.read_text(errors="replace")
        self.screen.unlink()
        return next((fate for words, fate in REFUSALS.items() if words in seen), "other")


def arrive(server: Sshd, number: int) -> Stranger:
    """They burn CPU, store the largest recordings, and begin tables, in turn."""
    name = f"key{number}"
    command, option, typed = [
        ("run", "-T", ENDLESS_SCRIPT),
        ("flyer --auto --speed 400", "-tt", f"{name}\r"),
        (f"flyer --auto --levels hop --speed {101 + number % 300}", "-tt", f"{name}\r"),
        ("quantum --auto --speed 400", "-tt", f"{name}\r")][number % 4]
    screen = Path(f"{name}.out")
    with screen.open("wb") as out:
        ssh = subprocess.Popen(["nice", *server.ssh(name, command, option).split()], bufsize=0,
                               stdin=subprocess.PIPE, stdout=out, stderr=out)
    assert ssh.stdin
    ssh.stdin.write(typed.encode())
    return Stranger(ssh, screen, now() + STAY_SECONDS)


def disk_use(folder: Path) -> tuple[float, int]:
    """In MiB, and in files and folders."""
    sizes = [path.lstat().st_blocks * 512 for path in folder.rglob("*")]
    return sum(sizes) / 2**20, len(sizes)


def is_script(pid: int) -> bool:
    """Only one that has been let in has a limit on its CPU time."""
    try:
        return "Max cpu time              10 " in Path(f"/proc/{pid}/limits").read_text()
    except OSError:
        return False


def await_departures(server: Sshd) -> None:
    """A game that has been hung up on outlives its sshd for a moment, to save itself."""
    while any(guest["connections"]
              for guest in json.loads(output_of(f"overscan guests --json --data {server.data}"))):
        serve([], 0.1)


def leave_a_score_and_a_game(server: Sshd) -> dict[Path, bytes]:
    for command, seconds in (("flyer --levels hop --speed 400", 3), ("flyer", 1)):
        with Terminal(server.ssh("Ann", command)) as terminal:
            terminal.seconds_until(b"SCORE")
            terminal.type(b" ", 0)
            serve([terminal], seconds)
    await_departures(server)
    score, = server.data.glob("scores/*/*")
    game, = server.data.glob("guests/*/unfinished/*")
    return {path: path.read_bytes() for path in (score, game)}


def pace(terminal: Terminal, start: float) -> tuple[float, float]:
    """Frames a second, and the longest wait for one in ms."""
    times = [burst[0].written for burst in terminal.frames_since(start)]
    return len(times) / (now() - start), 1000 * max(b - a for a, b in itertools.pairwise(times))


def send_crowd(server: Sshd) -> dict[str, float]:
    present: collections.deque[Stranger] = collections.deque()
    fates = collections.Counter(dict.fromkeys(REFUSALS.values(), 0))
    visits: list[subprocess.Popen[bytes]] = []
    most_processes = most_scripts = 0
    for number in itertools.count():
        if number < KEYS:
            present.append(arrive(server, number))
        elif not present:
            break
        if number % 100 == 99:
            visits.append(subprocess.Popen(server.ssh("Ann", "scores", "-n").split(),
                                           stdout=subprocess.DEVNULL))
        while present and present[0].leaves < now():
            fates[present.popleft().leave()] += 1
        if number % 10 == 0:
            sessions = server.sessions()
            most_processes = max(most_processes, len(sessions))
            most_scripts = max(most_scripts, sum(map(is_script, sessions)))
        time.sleep(1 / KEYS_A_SECOND)
    return {**{f"told: {fate}": fates[fate] for fate in REFUSALS.values()},
            "most overscans at once": most_processes, "most scripts at once": most_scripts,
            "Ann's other visits": len(visits),
            "  turned away": sum(visit.wait() != 0 for visit in visits)}


def flood_figures(shop: Workshop, options: str, places: int) -> dict[str, float | str]:
    with Sshd(f"--open {options}") as server:
        (server.data / "levels").mkdir(parents=True)
        (server.data / "levels" / "hop.txt").write_text(CAVE)
        (server.data / "levels" / "long.txt").write_text(LONG_CAVE)
        server.invite("Ann")
        stored = leave_a_score_and_a_game(server)
        for number in range(KEYS):
            server.make_key(f"key{number}")
        with Terminal(server.ssh("Ann", "flyer --auto --levels long")) as ann:
            ann.seconds_until(b"SCORE")
            began = now()
            serve([ann], shop.seconds)
            alone, crowded_from = pace(ann, began), now()
            with ThreadPoolExecutor() as pool:  # or starting a client would hold up her terminal
                crowd = pool.submit(send_crowd, server)
                while not crowd.done():
                    serve([ann], 0.1)
            crowded, seconds = pace(ann, crowded_from), now() - began
        await_departures(server)
    own = next(path.parent for path in stored if path.parent.name == "unfinished")
    ticks = json.loads(output_of(f"overscan run {max(own.iterdir())}"))["ticks"]
    output_of(f"overscan scores --verify --data {server.data}")
    mebibytes, files = disk_use(server.data)
    is_whole = all(path.exists() and path.read_bytes() == kept for path, kept in stored.items())
    return {**crowd.result(), "newcomers": len(list(server.data.glob("guests/*/newcomer"))),
            "  limit": places,
            "recordings": len(list(server.data.rglob("*Z-*.txt"))),
            "MiB": mebibytes, "  limit on MiB": places * NEWCOMER_MIB,
            "files and folders": files, "  limit on those": places * NEWCOMER_MIB * FILES_A_MIB,
            "Ann's frames/s alone": alone[0], "  in the crowd": crowded[0],
            "longest gap ms alone": alone[1], "  in the crowd ": crowded[1],
            "Ann's ticks, % of due": 100 * ticks / (seconds * TICKS_PER_SECOND),
            "her files are whole": "yes" if is_whole else "NO"}


def flood(shop: Workshop) -> None:
    columns = []
    for options, places in (("", 60), ("--new-guests 1000 --disk 7200", 300)):
        os.chdir(Path.home())
        Path(str(places)).mkdir()
        os.chdir(str(places))
        columns.append(flood_figures(shop, options, places))
    rows: list[Row] = [(name, *(column[name] for column in columns)) for name in columns[0]]
    print_table(f"""{KEYS:,} fresh keys knock at an open arcade, up to {KEYS_A_SECOND} a second, and
                stay for {STAY_SECONDS} s, while Ann, who was invited, plays. Their clients are
                niced, as they share the machine. The second arcade has --new-guests 1000 --disk
                7200. Limits: 107 newcomers' connections beside Ann's and those being refused, 1
                script, and by default 60 newcomers in each hour of the clock.""",
                "|defaults|300 places", rows)
