"""The committed art and sounds are exactly what the programs in tools/ write."""
import array
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def generate(tool: str, folder: Path) -> set[Path]:
    """Has the tool write into the folder, and returns the relative paths of what it wrote."""
    subprocess.run([sys.executable, "-B", "-m", tool, str(folder)], cwd=ROOT, check=True)
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def same_sound(first: Path, second: Path) -> bool:
    """Another C library's sine may round a sample the other way."""
    with wave.open(str(first)) as one, wave.open(str(second)) as other:
        samples = (array.array("h", sound.readframes(sound.getnframes())) for sound in (one, other))
        return one.getparams() == other.getparams() and all(abs(a - b) <= 1 for a, b in zip(*samples))


class Generated(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_the_art_is_what_tools_art_writes(self) -> None:
        written = generate("tools.art", self.folder)
        committed = {path.relative_to(ROOT) for folder in ("assets", "games/example")
                     for pattern in ("*.svg", "look.yaml") for path in (ROOT / folder).rglob(pattern)}
        self.assertEqual(committed - written, set(), "tools/art does not write these")
        stale = [str(name) for name in sorted(written)
                 if not (ROOT / name).is_file() or (ROOT / name).read_bytes() != (self.folder / name).read_bytes()]
        self.assertEqual(stale, [], "run python3 -m tools.art")

    def test_the_sounds_are_what_tools_sound_writes(self) -> None:
        sounds = ROOT / "assets/sounds"
        written = generate("tools.sound", self.folder)
        self.assertEqual({path.relative_to(sounds) for path in sounds.glob("*.wav")}, written)
        stale = [str(name) for name in sorted(written) if not same_sound(sounds / name, self.folder / name)]
        self.assertEqual(stale, [], "run python3 -m tools.sound")


if __name__ == "__main__":
    unittest.main()
