"""A program on a pty, at the far end of a simulated link.

The pty is drained at once into an unbounded queue, as sshd and TCP do, so the program never blocks
on output. The queue reaches the terminal at the link's rate, after half the round trip; keys and
answers take the other half. The terminal keeps no screen, and answers the status and cursor queries
once they reach it. Packet headers and loss are not modelled.
"""

import contextlib
import fcntl
import heapq
import math
import os
import re
import selectors
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from workshop import proc_field

BURST_GAP = 0.003  # the silence that ends a frame
HANG_SECONDS = 30
QUERY = re.compile(rb"\x1b\[([56])n")
ANSWERS = {b"5": b"\x1b[0n", b"6": b"\x1b[1;2R"}  # the cursor is asked for after one glyph
INVISIBLE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\x1b].*?(\x07|\x1b\\)|\x1b[ -/]*[0-~]|[\0- ]")

now = time.monotonic


@dataclass
class Chunk:
    """One read from the pty."""

    written: float
    arrives: float  # when the terminal starts to receive it
    data: bytes


@dataclass
class Usage:
    """The counters of /proc at one moment."""

    time: float
    cpu_seconds: float
    switches: int
    writes: int
    private_kib: int


class Terminal:
    def __init__(self, command: str, bytes_per_second: float = math.inf, rtt: float = 0,
                 size: tuple[int, int] = (80, 24)) -> None:
        self.delay = rtt / 2
        self.byte_time = 1 / bytes_per_second
        self.link_free = 0.0
        self.chunks: list[Chunk] = []
        self.output = bytearray()
        self.inbound: list[tuple[float, bytes]] = []  # a heap, by time of arrival
        self.pty, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.launched = now()
        self.child = subprocess.Popen(
            command.split(), stdin=slave, stdout=slave, stderr=slave, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(slave)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        """Hangs up, as a closed window would, and kills a program that stays."""
        os.close(self.pty)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.child.wait(1)
        self.child.kill()
        self.child.wait()

    def type(self, keys: bytes, when: float) -> None:
        heapq.heappush(self.inbound, (when + self.delay, keys))

    def deliver(self) -> None:
        while self.inbound and self.inbound[0][0] <= now():
            os.write(self.pty, heapq.heappop(self.inbound)[1])

    def receive(self) -> None:
        try:
            data = os.read(self.pty, 1 << 16)
        except OSError as error:
            raise RuntimeError(f"{self.child.args!r} ended: {self.output[-300:]!r}") from error
        written, start = now(), len(self.output)
        departs = max(written, self.link_free)
        self.link_free = departs + len(data) * self.byte_time
        self.chunks.append(Chunk(written, departs + self.delay, data))
        self.output += data
        for query in QUERY.finditer(self.output, max(start - len(b"\x1b[5"), 0)):
            reached = departs + self.delay + (query.end() - start) * self.byte_time
            self.type(ANSWERS[bytes(query[1])], reached)

    def seconds_until(self, text: bytes, keys: bytes = b"") -> float:
        """From typing the keys to the program's writing the text."""
        start, before = now(), len(self.output)
        self.type(keys, start)
        if not serve([self], HANG_SECONDS, lambda: self.output.find(text, before) >= 0):
            raise RuntimeError(f"{self.child.args!r} never wrote {text!r}")
        return self.chunks[-1].written - start

    def usage(self) -> Usage:
        pid = self.child.pid
        return Usage(now(), int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9,
                     proc_field(pid, "status", r"\w+_ctxt_switches"),
                     proc_field(pid, "io", "syscw"),
                     proc_field(pid, "smaps_rollup", "Private_(?:Clean|Dirty)"))

    def bytes_since(self, start: float) -> int:
        return sum(len(chunk.data) for chunk in self.chunks if chunk.written >= start)

    def frames_since(self, start: float) -> list[list[Chunk]]:
        """Bursts of output, less those that are only a query."""
        bursts: list[list[Chunk]] = []
        for chunk in self.chunks:
            if chunk.written < start or not QUERY.sub(b"", chunk.data):
                continue
            if not bursts or chunk.written - bursts[-1][-1].written > BURST_GAP:
                bursts.append([])
            bursts[-1].append(chunk)
        return bursts

    def first_screen(self) -> float:
        """From the fork to the end of the first burst with a word's worth of text."""
        return next(burst[-1].written for burst in self.frames_since(0)
                    if len(INVISIBLE.sub(b"", b"".join(chunk.data for chunk in burst))) > 8
                    ) - self.launched

    def lags_since(self, start: float) -> list[float]:
        """How old each byte is when it reaches the terminal."""
        return [chunk.arrives + (byte + 1) * self.byte_time - chunk.written
                for chunk in self.chunks if chunk.written >= start
                for byte in range(len(chunk.data))]


def serve(terminals: Sequence[Terminal], seconds: float,
          done: Callable[[], bool] = lambda: False) -> bool:
    """Carries output and input for this long. Returns True as soon as it is done."""
    end = now() + seconds
    expecting = set(terminals)
    with selectors.DefaultSelector() as selector:
        for terminal in terminals:
            selector.register(terminal.pty, selectors.EVENT_READ, terminal)
        while now() < end:
            if done():
                return True
            for terminal in expecting:
                terminal.deliver()
            expecting = {terminal for terminal in expecting if terminal.inbound}
            due = min([end] + [terminal.inbound[0][0] for terminal in expecting])
            for key, _ in selector.select(due - now()):
                key.data.receive()
                expecting.add(key.data)
    return False
