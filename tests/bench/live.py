"""Live play: bytes, frames, CPU and lag, beside other games and over slow links."""

import contextlib
import itertools
import json
import math
import shutil

from meter import Terminal, now, serve
from workshop import (GAMES, TICKS_PER_SECOND, Row, Workshop, level_count, output_of, percentile,
                      print_table, write)

SETTLE_SECONDS = 1
BYTE_TARGETS = dict(zip(GAMES, (1200, 2400, 7000)))
PICTURES = (("full", (160, 48)), ("full", (80, 24)), ("economy", (80, 24)))
THIN_RATES = (2400, 10000, 50000)
# For each: the key that starts it, the keys that play it, and how many of them a second.
RIVALS = {"ninvaders": (b" ", [b"\x1bOC"] * 8 + [b" "] + [b"\x1bOD"] * 8 + [b" "], 10),
          "moon-buggy": (b"\r", [b" ", b"a"], 3)}


def first_and_last_levels() -> list[tuple[str, int]]:
    return [(game, level) for game in GAMES for level in (1, level_count(game))]


def remark(terminal: Terminal) -> str:
    """A game that stood still for some of the time would flatter its figures."""
    if b"PAUSED" in terminal.output:
        return "paused itself"
    return "ended" if b"points," in terminal.output else ""


def type_steadily(shop: Workshop, terminal: Terminal, keys: list[bytes], start: float,
                  per_second: float) -> list[float]:
    """The gaps vary, so that the keys cannot lock on to the program's frames."""
    times: list[float] = []
    when = start
    for key in itertools.cycle(keys):
        when += shop.rng.uniform(0.8, 1.2) / per_second
        if when > start + shop.seconds:
            break
        terminal.type(key, when)
        times.append(when)
    return times


def costs(shop: Workshop, terminal: Terminal, settle: float) -> Row:
    serve([terminal], settle)
    before = terminal.usage()
    serve([terminal], shop.seconds)
    after = terminal.usage()
    seconds = after.time - before.time
    frames = len(terminal.frames_since(before.time))
    return (terminal.bytes_since(before.time) / seconds, frames / seconds,
            (after.writes - before.writes) / max(frames, 1),
            100 * (after.cpu_seconds - before.cpu_seconds) / seconds, after.private_kib,
            1000 * terminal.first_screen(), remark(terminal))


def live(shop: Workshop) -> None:
    def own(picture: str, size: tuple[int, int], game: str, level: int) -> Row:
        command = f"overscan {game} --auto --level {level} --seed {shop.seed()} --picture {picture}"
        with Terminal(command, size=size) as terminal:
            name = f"{game} {level} {picture} {size[0]}x{size[1]}"
            return name, *costs(shop, terminal, SETTLE_SECONDS)

    def rival(name: str) -> Row:
        if not shutil.which(name):
            return name, *["-"] * 6, "not installed"
        start_key, keys, per_second = RIVALS[name]
        with Terminal(name) as terminal:
            terminal.type(start_key, now() + SETTLE_SECONDS)
            type_steadily(shop, terminal, keys, now() + 3 * SETTLE_SECONDS, per_second)
            return name, *costs(shop, terminal, 3 * SETTLE_SECONDS)

    print_table("""The pilot on first and last levels, one program at a time. Writes include the
                recording's. Targets at 160x48: 50 frames/s (the flyer 30), 40,000 bytes/s and 1.25
                of ninvaders' CPU. At 80x24: 0.75 of its CPU. For economy: 1,200, 2,400 and 7,000
                bytes/s, two writes a frame, half of its CPU, 1,024 KiB and 25 ms.""",
                "program|bytes/s|frames/s|writes/frame|CPU %|private KiB|first screen ms|",
                [*(own(*picture, *level) for picture in PICTURES
                   for level in first_and_last_levels()), *map(rival, RIVALS)])


def redraw(shop: Workshop) -> None:
    def row(game: str, level: int) -> Row:
        script = write(shop.piloted(game, 20 * TICKS_PER_SECOND, f"level {level}"))
        cast = output_of(f"overscan cast {script} --picture economy")
        _header, *frames = map(json.loads, cast.splitlines())
        seconds = frames[-1][0]
        own = sum(len(frame[2].encode()) for frame in frames)
        plain = len(output_of(f"plain_redraw {script}").encode())
        naive = len(output_of(f"plain_redraw {script} naive").encode())
        return (f"{game} {level}", own / seconds, plain / seconds, own / plain, naive / seconds,
                own / naive)

    print_table("""The same 20 seconds of economy frames, first paint included, from `cast` (which
                is live play less its queries) and from a plain ncurses redraw. Target: half. The
                naive one also draws at every tick, and lacks the cave's depth gauge.""",
                "game|bytes/s|plain bytes/s|ratio|naive bytes/s|ratio",
                itertools.starmap(row, first_and_last_levels()))


def link(shop: Workshop) -> None:
    settle = 4 * SETTLE_SECONDS  # for the picture to find its size

    def rows(game: str, level: int) -> list[Row]:
        command = f"overscan {game} --auto --level {level} --seed {shop.seed()}"
        links = {"local": (math.inf, 0.0), "far": (math.inf, 0.15),
                 **{f"{rate:,}": (rate, 0.1) for rate in THIN_RATES}}
        with contextlib.ExitStack() as stack:
            terminals = [stack.enter_context(Terminal(command, rate, rtt, (200, 50)))
                         for rate, rtt in links.values()]
            start = now() + settle
            serve(terminals, settle + shop.seconds)
        return [(f"{game} {level}", name, terminal.bytes_since(start) / shop.seconds,
                 len(terminal.frames_since(start)) / shop.seconds,
                 *(1000 * percentile(terminal.lags_since(start), share) for share in (50, 100)),
                 remark(terminal)) for name, terminal in zip(links, terminals)]

    print_table("""One game in five 200x50 windows at once, from its fifth second: locally, with a
                round trip of 150 ms (far), and at three rates in bytes/s with one of 100 ms. Lag is
                a byte's age on arrival. Targets: far, 90% of the local frames; at 2,400, 10
                frames/s (the flyer 5), 150 ms and 500 ms.""",
                "game|link|bytes/s|frames/s|median lag ms|worst lag ms|",
                (row for level in first_and_last_levels() for row in rows(*level)))


def keys(shop: Workshop) -> None:
    def row(game: str) -> Row:
        with Terminal(f"overscan {game}") as terminal:
            serve([terminal], SETTLE_SECONDS)
            presses = type_steadily(shop, terminal, [b"b"], now(), 12)
            serve([terminal], shop.seconds + 0.2)
        frames = [burst[0].written for burst in terminal.frames_since(presses[0])]
        waits = [next(frame for frame in frames if frame >= press) - press for press in presses]
        return (game, len(presses), len(frames) / len(presses), 1000 * percentile(waits, 50),
                1000 * percentile(waits, 99))

    print_table("""From a key (b, on the ready screen) to the next frame. With over one frame a key,
                the scene was not still and these are lower bounds. Target: 20 ms at p99.""",
                "game|keys|frames/key|median ms|p99 ms", map(row, GAMES))


def paused(shop: Workshop) -> None:
    with contextlib.ExitStack() as stack:
        terminals = [stack.enter_context(Terminal(f"overscan {game} --auto")) for game in GAMES]
        serve(terminals, SETTLE_SECONDS)
        for terminal in terminals:
            terminal.type(b"\x1b", 0)
        serve(terminals, SETTLE_SECONDS)
        before = [terminal.usage() for terminal in terminals]
        serve(terminals, shop.seconds)
        print_table(f"Paused for {shop.seconds:g} seconds. Target: nothing.", "game|bytes|wake-ups",
                    ((game, terminal.bytes_since(usage.time),
                      terminal.usage().switches - usage.switches)
                     for game, terminal, usage in zip(GAMES, terminals, before)))
