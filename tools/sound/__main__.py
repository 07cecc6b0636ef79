"""Writes every sound as NAME.wav: 16-bit mono at 22,050 Hz."""

import argparse
import sys
from pathlib import Path

from . import battle, field, interface
from .master import master, write


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.sound", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[2] / "assets/sounds",
                        help="where to write them (default: the project's assets/sounds)")
    folder = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, cue in (battle.cues() | field.cues() | interface.cues()).items():
            write(folder / f"{name}.wav", master(cue))
    except OSError as error:
        sys.exit(f"cannot write the sounds: {error}")


if __name__ == "__main__":
    main()
