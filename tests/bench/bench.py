"""Time every feature of overscan through the interface that users call.

`make bench` runs all the parts, and `make bench PARTS='live link'` only those. Inputs come from a
fresh seed, which `PARTS='--seed N'` repeats. It needs Linux, valgrind, OpenSSH, ninvaders and
moon-buggy.
"""

import argparse
import os
import random
import re
import tempfile
from pathlib import Path

import bots
import headless
import hosting
import live
import stored
import together
from workshop import Workshop

PARTS = {
    part.__name__: part
    for part in (
        headless.instructions, headless.pilot, headless.lines, headless.lockstep, headless.cast,
        headless.check, headless.explain, headless.startup, headless.steering, headless.curve,
        bots.restore, bots.python, stored.seek, stored.scores,
        stored.quota, live.live, live.redraw, live.link, live.keys, live.paused,
        together.race, together.crowd, hosting.flood)
}


def describe_machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    return f"{model[1] if model else os.uname().machine}, {cores} cores, " \
           f"load {os.getloadavg()[0]:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(), help="the build folder")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--seconds", type=float, default=8, help="of each live measurement")
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(PARTS))
    args = parser.parse_args()
    for name in set(args.parts) - set(PARTS):
        parser.error(f"no part '{name}'; the parts are {' '.join(PARTS)}")

    build = args.build.resolve()
    os.environ["PATH"] = f"{build}:{build}/tests/bench:{os.environ['PATH']}:/usr/games"
    for name in [name for name in os.environ if re.match("XDG_|LC_|NO_COLOR|LINES|COLUMNS", name)]:
        del os.environ[name]
    print(f"{describe_machine()}, seed {args.seed}")
    for name in args.parts or PARTS:
        with tempfile.TemporaryDirectory() as home:
            os.chdir(home)
            os.environ.update(HOME=home, TERM="xterm-256color", LANG="C.UTF-8")
            print(f"\n[{name}] ", end="")
            PARTS[name](Workshop(build, random.Random(f"{args.seed} {name}"), args.seconds))


if __name__ == "__main__":
    main()
