"""Packs for the web and Windows, from small engines that stand in for the real ones. Takes the build folder."""
import base64
import json
import os
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from html.parser import HTMLParser
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv.pop(1))
PE, SECTION, PLACE, ADDRESS = 0x40, 0x148, 0x200, 0x1000
ICON, ICON_GROUP, VERSION, MANIFEST = 3, 14, 16, 24


def stand_in_program() -> bytes:
    """A program with only a resource section, which has a manifest and an icon."""
    def table(*entries: tuple[int, int]) -> bytes:
        return struct.pack("<14xH", len(entries)) + b"".join(struct.pack("<II", *entry) for entry in entries)

    inner = 1 << 31
    section = (table((ICON, inner | 32), (MANIFEST, inner | 56)) + table((99, inner | 80)) + table((1, inner | 104))
               + table((1033, 128)) + table((1033, 144))
               + struct.pack("<II8xII8x", ADDRESS + 160, 3, ADDRESS + 163, 5) + b"old<dpi>")
    head = bytearray(PLACE)
    struct.pack_into("<2s58xI4sHH12xH2xH", head, 0, b"MZ", PE, b"PE", 0x8664, 1, 240, 0x20B)
    struct.pack_into("<II", head, PE + 56, ADDRESS, PLACE)
    struct.pack_into("<II", head, PE + 152, ADDRESS, len(section))
    struct.pack_into("<8sIIII", head, SECTION, b".rsrc", len(section), ADDRESS, PLACE, PLACE)
    return bytes(head) + section.ljust(PLACE, b"\0")


def resources(program: bytes, at: int = 0, keys: tuple[int, ...] = ()) -> dict[tuple[int, ...], bytes]:
    """By type and id."""
    if len(keys) == 3:
        address, size = struct.unpack_from("<II", program, PLACE + at)
        return {keys[:2]: program[PLACE + address - ADDRESS:][:size]}
    count, = struct.unpack_from("<H", program, PLACE + at + 14)
    entries = list(struct.iter_unpack("<II", program[PLACE + at + 16:][:8 * count]))
    assert entries == sorted(entries)
    return {name: data for key, inner in entries
            for name, data in resources(program, inner & ~(1 << 31), (*keys, key)).items()}


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.found: list[object] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found.append((tag, attrs))

    def handle_data(self, data: str) -> None:
        self.found.append(data)


class Pack(unittest.TestCase):
    def setUp(self) -> None:
        self.here = Path(self.enterContext(tempfile.TemporaryDirectory()))
        maker = shutil.copytree(BUILD / "engine", self.here / "maker")
        self.program = maker / "trefoil"
        self.engines = maker / "trefoil-data/engines"
        self.write(self.engines / "web/index.html", b'<meta content="@TITLE@"><h1>@TITLE@</h1>')
        self.write(self.engines / "web/player.wasm", b"\0asm")
        self.write(self.engines / "windows/player.exe", stand_in_program())
        for system in "web", "windows":
            self.write(self.engines / system / "licences/SOURCES.txt", b"sources")
        (maker / "trefoil-data/assets").symlink_to(SOURCE / "assets")
        self.game = shutil.copytree(SOURCE / "games/template", self.here / "game")

    @staticmethod
    def write(path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def name_game(self, title: str) -> None:
        path = self.game / "game.yaml"
        lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("title:")]
        path.write_text("\n".join([*lines, f"title: {json.dumps(title, ensure_ascii=False)}"]), encoding="utf-8")

    def run_pack(self, system: str, game: Path | None, name: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.program, "pack", game or self.game, "--for", system, "-o", self.here / name],
                              capture_output=True, encoding="utf-8", errors="replace", check=False)

    def pack(self, system: str, game: Path | None = None, name: str = "out") -> Path:
        shutil.rmtree(self.here / name, ignore_errors=True)
        result = self.run_pack(system, game, name)
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.here / name

    def refuses(self, system: str, why: str) -> None:
        before = sorted(self.here.iterdir())
        result = self.run_pack(system, None, "refused")
        self.assertEqual(result.returncode, 2)
        self.assertIn(why, result.stderr)
        self.assertEqual(sorted(self.here.iterdir()), before)

    def stages(self, site: Path) -> dict[str, int]:
        """The stage of each file, in the order of fetching."""
        found = {}
        for part in json.loads((site / "game.json").read_bytes())["parts"]:
            self.assertEqual((site / part["file"]).stat().st_size, part["bytes"])
            with zipfile.ZipFile(site / part["file"]) as archive:
                found |= {f"{part['into']}/{name}": part["stage"] for name in archive.namelist()}
                self.assertTrue(part["stage"] < 2 or len(archive.namelist()) == 1)
        self.assertEqual(list(found.values()), sorted(found.values()))
        return found

    def test_the_example_comes_in_stages_and_its_title_is_small(self) -> None:
        site = self.pack("web", SOURCE / "games/example")
        stages = self.stages(site)
        wanted = {"game/game.yaml": 0, "game/ui/cover.svg": 0, "defaults/font.ttf": 0, "defaults/sounds/cursor.wav": 0,
                  "game/looks/tansy/look.yaml": 0, "game/looks/baker/look.yaml": 1, "defaults/sounds/jump.wav": 1}
        self.assertEqual({name: stages[name] for name in wanted}, wanted)
        self.assertEqual([name for name, stage in stages.items() if stage == 2][0], "game/music/title.ogg")
        parts = json.loads((site / "game.json").read_bytes())["parts"]
        self.assertLess(sum(part["bytes"] for part in parts if part["stage"] == 0), 200_000)

    def test_a_lone_room_is_named_and_gets_only_the_art_that_it_uses(self) -> None:
        site = self.pack("web", SOURCE / "games/first_room/room.yaml")
        self.assertEqual(json.loads((site / "game.json").read_bytes())["room"], "room.yaml")
        stages = self.stages(site)
        self.assertEqual(stages["defaults/themes/meadow.yaml"], 0)
        for unused in "looks/boss_spider/look.yaml", "themes/cave.yaml", "textures/thatch.svg":
            self.assertNotIn(f"defaults/{unused}", stages)

    def test_only_a_part_that_changes_gets_a_new_name(self) -> None:
        before = set(os.listdir(self.pack("web") / "data"))
        self.name_game("Another")
        self.assertEqual(len(set(os.listdir(self.pack("web") / "data")) - before), 1)

    def test_the_title_stays_text(self) -> None:
        title = "</h1><b a='1'>\"É\" &amp; @TITLE@ \\ %s"
        self.name_game(title)
        site = self.pack("web")
        self.assertEqual(Page(site / "index.html").found, [("meta", [("content", title)]), ("h1", []), title])
        self.assertEqual(json.loads((site / "game.json").read_bytes())["title"], title)

    def test_the_page_has_the_games_icon_or_the_default(self) -> None:
        self.write(self.engines / "web/index.html", b"@ICON@")
        default = (self.pack("web") / "index.html").read_bytes()
        self.write(self.game / "ui/icon.svg", b"<svg width='2' height='1'><rect width='2' height='1'/></svg>")
        own = (self.pack("web") / "index.html").read_bytes()
        self.assertNotEqual(own, default)
        for url in own, default:
            png = base64.b64decode(url.removeprefix(b"data:image/png;base64,"), validate=True)
            self.assertEqual(struct.unpack_from(">x3s12xII", png), (b"PNG", 64, 64))

    def test_the_games_notices_are_among_the_licences(self) -> None:
        names = ["LICENSE", "OFL.txt", "licenses/art.txt", "rooms/CREDITS.md"]
        for name in names:
            self.write(self.game / name, name.encode())
        for system in "web", "windows":
            notices = self.pack(system) / "licences/game"
            self.assertEqual([(notices / name).read_text(encoding="utf-8") for name in names], names)
            self.assertFalse((notices / "game.yaml").exists())

    def test_a_zip_has_the_page_at_its_root(self) -> None:
        with zipfile.ZipFile(self.pack("web", name="site.zip")) as archive:
            self.assertLessEqual({"index.html", "game.json", "licences/SOURCES.txt"}, set(archive.namelist()))
            self.assertIsNone(archive.testzip())

    def test_more_files_than_itch_takes_are_refused(self) -> None:
        for i in range(1000):
            self.write(self.game / f"music/{i}.wav", (SOURCE / "assets/sounds/blip.wav").read_bytes())
        self.refuses("web", "at most 1000")

    def test_a_missing_engine_says_how_to_get_it(self) -> None:
        shutil.rmtree(self.engines)
        self.refuses("web", "./dev build web")
        self.refuses("windows", "./dev build windows")
        self.refuses("linux", "apt")

    def test_an_interruption_leaves_nothing(self) -> None:
        before = sorted(self.here.iterdir())
        with subprocess.Popen([self.program, "pack", SOURCE / "games/example", "--for", "web", "-o", self.here / "out"],
                              stderr=subprocess.DEVNULL) as packing:
            while packing.poll() is None and not list(self.here.glob(".trefoil-pack-*/game")):
                time.sleep(0.001)
            packing.terminate()
        self.assertEqual(packing.returncode, -signal.SIGTERM)
        self.assertEqual(sorted(self.here.iterdir()), before)

    def test_the_program_has_the_games_name_and_icon_and_keeps_its_manifest(self) -> None:
        self.name_game("Été: 1/2")
        self.write(self.game / "ui/icon.svg", b"<svg width='20' height='10'><rect width='20' height='10' fill='#f00'"
                                              b" opacity='0.5'/></svg>")
        out = self.pack("windows")
        self.assertEqual(sorted(os.listdir(out)), ["README.txt", "game", "licences", "trefoil-data", "Été 1 2.exe"])
        program = (out / "Été 1 2.exe").read_bytes()
        found = resources(program)
        self.assertEqual(found[MANIFEST, 1], b"<dpi>")
        self.assertNotIn((ICON, 99), found)
        self.assertIn("ProductName\0\0Été: 1/2\0".encode("utf-16-le"), found[VERSION, 1])
        self.assertEqual(struct.unpack_from("<H", found[VERSION, 1])[0], len(found[VERSION, 1]))
        icons = list(struct.iter_unpack("<B7xIH", found[ICON_GROUP, 1][6:]))
        self.assertEqual([side for side, _, _ in icons], [16, 24, 32, 48, 64, 0])
        self.assertEqual([size for _, size, _ in icons], [len(found[ICON, number]) for _, _, number in icons])
        pixels = list(struct.iter_unpack("4B", found[ICON, 1][40:][:16 * 16 * 4]))
        self.assertEqual(pixels[0], (0, 0, 0, 0))
        self.assertEqual(pixels[8 * 16 + 8][:3], (0, 0, 255))
        self.assertAlmostEqual(pixels[8 * 16 + 8][3], 128, delta=2)
        size, _, stored = struct.unpack_from("<III", program, SECTION + 8)
        self.assertEqual(len(program), PLACE + stored)
        self.assertEqual(struct.unpack_from("<I", program, PE + 80)[0], ADDRESS - (-size // ADDRESS) * ADDRESS)

    def test_a_programs_name_is_never_a_device(self) -> None:
        for title, name in ("con", "Play con"), ("LPT1 .5", "Play LPT1 .5"), ("Console", "Console"), ("?", "Play"):
            self.name_game(title)
            self.assertEqual([path.stem for path in self.pack("windows").glob("*.exe")], [name])

    def test_a_file_that_windows_cannot_unpack_is_refused(self) -> None:
        for name, why in ("aux", "cannot have"), ("what?", "cannot have"), ("A", "letter case"):
            self.write(self.game / "licenses/a.txt", b"text")
            self.write(self.game / f"licenses/{name}.txt", b"text")
            self.refuses("windows", why)
            shutil.rmtree(self.game / "licenses")

    def test_a_damaged_engine_is_refused(self) -> None:
        for size in 0, 100, PLACE + 40, PLACE + 165:
            self.write(self.engines / "windows/player.exe", stand_in_program()[:size])
            self.refuses("windows", "damaged")


if __name__ == "__main__":
    unittest.main()
