"""Seeking in recordings, and large score tables."""

import os
import re
from pathlib import Path

from meter import Terminal, serve
from workshop import GAMES, Row, Workshop, output_of, percentile, print_table, seconds_of, write

END = b"\x1b[F"
DOWN = b"\x1b[B"
SEEKS = [END, b"\x1b[5~", b"\x1b[6~", b"\x1b[C", b"\x1b[D", b",", *(b"%d" % n for n in range(10))]
CAVE = "game flyer\nframes-per-row 8\nmap Hop\n....#..............................#.... 20\nend\n"


def seek_time(terminal: Terminal, key: bytes) -> float:
    """The list of keys is asked for too: it can only be drawn once the seek is done."""
    seconds = terminal.seconds_until(b"WATCHING", key + b"?")
    terminal.type(b"x", 0)
    serve([terminal], 0.03)
    return seconds


def seek(shop: Workshop) -> None:
    def row(game: str, minutes: int) -> Row:
        recording = shop.recording(game, minutes)
        with Terminal(f"overscan watch {recording}") as terminal:
            terminal.seconds_until(b"SCORE")
            first = seek_time(terminal, b" " + END)
            later = [seek_time(terminal, key) for key in shop.rng.choices(SEEKS, k=30)]
            return (game, minutes, Path(recording).stat().st_size // 1024,
                    1000 * terminal.first_screen(), 1000 * first, 1000 * percentile(later, 50),
                    1000 * max(later))

    print_table("""`watch`, in ms. The first seek is to the end, as soon as there is a picture, so
                it simulates the whole game; 30 random ones follow. Target: 100 ms.""",
                "game|minutes|KiB|first screen|first seek|later median|later worst",
                (row(game, minutes) for game in GAMES for minutes in (1, 60)))


def fill_table(shop: Workshop, data: str, games: int) -> None:
    """One game played live makes the table. The others are recorded by `run` and moved in."""
    with Terminal(f"overscan flyer --speed 400 --levels {write(CAVE)} --data {data}") as terminal:
        terminal.seconds_until(b"SCORE")
        terminal.seconds_until(b"WON", b" ")
    table = next(Path(data, "scores").iterdir())
    script = "".join(f"{CAVE}speed 400\n1 fire\n{shop.rng.randint(1, 80)} down\n999 -\n"
                     for _ in range(games - 1))
    output_of(f"overscan run --force --record all.txt {write(script)}")
    recordings = re.split(r"(?m)^(?=overscan )", Path("all.txt").read_text())[1:]
    for number, recording in enumerate(recordings):
        score = re.findall(r"expect score (\d+)", recording)[-1]
        (table / f"{score}-20270102T000000Z-flyer-{number:09}-1.txt").write_text(recording)


def scores(shop: Workshop) -> None:
    def row(games: int) -> Row:
        data = f"data{games}"
        fill_table(shop, data, games)
        with Terminal(f"overscan --data {data}") as menu:
            menu.seconds_until(b"Settings")
            menu.seconds_until(b"watched", DOWN * (len(GAMES) + 2))
            screens = [menu.seconds_until(b"Games", b"\r"), menu.seconds_until(b"won", b"\r")]
            menu.seconds_until(b"Settings", b"qq")
            screens.append(menu.seconds_until(b"REPLAYS", DOWN + b"\r"))
        commands = [seconds_of(f"overscan scores --data {data} {option}")
                    for option in ("", "--json", "--verify")]
        return games, *(1000 * seconds for seconds in screens + commands)

    print_table("""With this many short games in one table, in ms: the menu's screens from the key,
                and `scores`. Target for the screens: 100 ms.""",
                "games|tables screen|table screen|replays screen|scores|--json|--verify",
                map(row, (100, 10_000)))


def quota(shop: Workshop) -> None:
    def row(pack: str, folder: str, mebibytes: int) -> Row:
        data = Path(f"arcade-{pack}-{folder}-{mebibytes}")
        (data / "levels").mkdir(parents=True)
        (data / "levels" / "hop.txt").write_text(CAVE)
        os.environ["SSH_ORIGINAL_COMMAND"] = f"flyer --levels {pack}"
        visit = f"overscan host --data {data} --player Ann"
        with Terminal(visit) as terminal:
            terminal.seconds_until(b"SCORE")
            terminal.type(b" ", 0)
            serve([terminal], 0.3)
        played = next(data.glob("guests/*/unfinished/*"))
        target = data / "scores" / "flyer.manual.standard.1.1.100.ntsc" if folder == "scores" \
            else played.parent.parent / folder
        target.mkdir(parents=True, exist_ok=True)
        games = (mebibytes << 20) // (played.stat().st_blocks * 512) + 1
        for number in range(games):
            name = played.name.replace("-flyer-", f"-flyer-{number}")
            score = f"{shop.rng.randrange(9999)}-" if folder == "scores" else ""
            (target / (score + name)).write_bytes(played.read_bytes())
        with Terminal(visit) as terminal:
            terminal.seconds_until(b"SCORE")
            return pack, folder, mebibytes, games, 1000 * terminal.first_screen()

    print_table("""A guest whose recordings are at or over the quota starts a flight. Target: a
                first screen within 100 ms.""",
                "pack|stored in|MiB|games|first screen ms",
                (row(pack, folder, size)
                 for pack, size in (("flyer", 32), ("flyer", 64), ("hop", 32))
                 for folder in ("unranked", "unfinished", "scores")))
