"""Writes tracks as NAME.ogg: stereo loops, all equally loud."""

import argparse
import subprocess
import sys
from pathlib import Path

from .mixing import encode, render
from .scores import SCORES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.music", description=__doc__)
    parser.add_argument("tracks", nargs="*", metavar="TRACK", help=f"any of {', '.join(SCORES)} (default: all)")
    parser.add_argument("--folder", type=Path, default=Path(__file__).resolve().parents[2] / "games/example/music",
                        help="where to write them (default: the project's games/example/music)")
    options = parser.parse_args()
    for name in options.tracks:
        if name not in SCORES:
            parser.error(f"there is no score called '{name}'")
    for name in options.tracks or SCORES:
        try:
            options.folder.mkdir(parents=True, exist_ok=True)
            encode(options.folder / f"{name}.ogg", render(SCORES[name]))
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            sys.exit(f"cannot write {name}: {error}")


if __name__ == "__main__":
    main()
