"""Prints how fast ale-py runs its own test cartridge, as JSON. It runs in ale-py's Python."""

import importlib
import json
import time
from importlib.resources import files

COUNT = 10_000


def main() -> None:
    ale = importlib.import_module("ale_py").ALEInterface()
    ale.loadROM(str(files("ale_py") / "roms" / "tetris.bin"))
    actions = ale.getMinimalActionSet()
    start = time.perf_counter()
    for _ in range(COUNT):
        ale.act(actions[ale.getRAM()[0] % len(actions)])
        if ale.game_over():
            ale.reset_game()
    stepped = time.perf_counter()
    for _ in range(COUNT):
        ale.restoreState(ale.cloneState())
    print(json.dumps({"steps": COUNT / (stepped - start),
                      "restores": COUNT / (time.perf_counter() - stepped)}))


if __name__ == "__main__":
    main()
