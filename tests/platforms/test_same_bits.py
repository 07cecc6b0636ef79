"""Every platform loads each game to the same bytes, and gets the same World in every tick of every recording."""
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLATFORMS = [
    ["build/gcc-O0/replay"],
    ["build/gcc-native/replay"],
    ["build/clang/replay"],
    ["qemu-aarch64", "build/aarch64/replay"],
    ["node", "--no-experimental-fetch", "build/web/replay.js"],
    ["tests/windows/wine", "build/windows/replay.exe"],
]
RANDOM_TICKS = 1000
BRAWL_TICKS = 10000


def game_of(inputs):
    """What a comment such as "# trefoil run PATH" names, or else the nearest game.yaml or room.yaml at or above it."""
    named = re.search(r"^# trefoil (?:play|run) (\S+)", inputs.read_text(encoding="utf-8"), re.MULTILINE)
    if named:
        return ROOT / named[1]
    for folder in inputs.parents:
        if (folder / "game.yaml").exists():
            return folder
        if (folder / "room.yaml").exists():
            return folder / "room.yaml"
    raise AssertionError(f"{inputs} is in no game, so it needs a comment '# trefoil run PATH'")


def runs():
    # The games in examples/ load only in their own programs, which register more types.
    files = sorted(file for folder in ("games", "tests") for file in (ROOT / folder).rglob("*.inputs"))
    brawl = (ROOT / "tests/sim/battles/brawl.yaml", ROOT / "tests/platforms/brawl.inputs", BRAWL_TICKS)
    return [(game_of(file), file, RANDOM_TICKS) for file in files] + [brawl]


class SameBits(unittest.TestCase):
    def test_every_platform_agrees(self):
        lines = [f"{game.relative_to(ROOT)}\t{inputs.relative_to(ROOT)}\t{ticks}\n" for game, inputs, ticks in runs()]
        self.assertGreater(len(lines), 80)
        first = None
        for command in PLATFORMS:
            with self.subTest(command[-1]):
                done = subprocess.run(command, input="".join(lines), cwd=ROOT, text=True, stdout=subprocess.PIPE,
                                      check=True)
                results = dict(zip(lines, done.stdout.splitlines(), strict=True))
                first = first or results
                self.assertEqual(results, first)
                self.assertGreater(int(results[lines[-1]].split()[-1]), BRAWL_TICKS / 2, "too few ticks in battles")


if __name__ == "__main__":
    unittest.main()
