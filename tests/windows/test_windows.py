"""Uses trefoil-windows.zip and packed games under Wine, as makers and players would. Screenshots go beside it."""
import json
import os
import shutil
import signal
import struct
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINE = ROOT / "tests/windows/wine"
PREFIX = ROOT / "build/wine"
LINUX = Path(os.environ.get("TREFOIL", ROOT / "build/trefoil")).resolve()
EXAMPLE = ROOT / "games/example"
TOP = Path(tempfile.gettempdir()) / f"trefoil-{os.getpid()}" / "Café 日本"
TREFOIL = TOP / "trefoil/trefoil.exe"
PATIENCE = 60  # seconds
ROOM = """format: 1
spawn: [0, 0, 0]
objects: [{type: save_point, name: light, at: [1, 0, 0]}]
solids: [{min: [-9, -1, -9], max: [9, 0, 9]}]
"""
SMALL = ("--size", "640x360")


def setUpModule() -> None:
    with zipfile.ZipFile(ROOT / "build/windows/trefoil-windows.zip") as archive:
        archive.extractall(TOP)
    unittest.addModuleCleanup(shutil.rmtree, TOP.parent)
    # Wine's services inherit the streams of the program that starts them, and last while any program does.
    keeper = subprocess.Popen([WINE, "cmd"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT)
    unittest.addModuleCleanup(keeper.communicate, b"exit\r\n")
    subprocess.run([WINE, "cmd", "/c", "exit"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def on_drive(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def linux(*arguments: str | Path) -> bytes:
    return subprocess.run([LINUX, *arguments], stdout=subprocess.PIPE, check=True).stdout


def user_folder() -> Path:
    return next(PREFIX.glob("drive_c/users/*/AppData/Local")) / "trefoil"


def contents(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""


def tree(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], stdout=subprocess.PIPE, text=True, check=False).stdout.strip()


def press(key: str, seconds: float = 0.15) -> None:
    xdotool("keydown", key, "sleep", str(seconds), "keyup", key, "sleep", "0.3")


def screenshot(name: str) -> int:
    """Returns how many colours the display shows."""
    path = ROOT / f"build/windows/{name}.png"
    subprocess.run(["import", "-window", "root", path], check=True)
    return int(subprocess.run(["identify", "-format", "%k", path], stdout=subprocess.PIPE, check=True).stdout)


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.here = TOP / self.id().rpartition(".")[2]
        self.here.mkdir()
        shutil.rmtree(user_folder(), ignore_errors=True)
        self.write("wait.inputs", "30\n")

    def write(self, name: str, text: str) -> None:
        (self.here / name).parent.mkdir(parents=True, exist_ok=True)
        (self.here / name).write_text(text, encoding="utf-8")

    def run_program(self, program: Path, *arguments: str, status: int = 0) -> subprocess.CompletedProcess[bytes]:
        # A pipe would be held open by Wine's desktop.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            done = subprocess.run([WINE, program, *arguments], cwd=self.here, stdin=subprocess.DEVNULL, stdout=output,
                                  stderr=errors, timeout=PATIENCE, check=False)
            output.seek(0)
            errors.seek(0)
            done.stdout, done.stderr = output.read(), errors.read()
        self.assertEqual(done.returncode, status, (done.stdout + done.stderr).decode())
        return done

    def trefoil(self, *arguments: str) -> bytes:
        return self.run_program(TREFOIL, *arguments).stdout

    def refusal(self, *arguments: str) -> str:
        return self.run_program(TREFOIL, *arguments, status=2).stderr.decode()

    def until(self, what: str, done: Callable[[], object], act: Callable[[], None] = lambda: time.sleep(0.1)) -> None:
        end = time.monotonic() + PATIENCE
        while not done():
            self.assertLess(time.monotonic(), end, f"waited in vain for {what}")
            act()

    def start(self, program: Path, *arguments: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([WINE, program, *arguments], cwd=self.here, stdin=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def window(self, title: str) -> str:
        def find() -> str:
            return xdotool("search", "--onlyvisible", "--name", f"^{title}$")
        self.until(f"the window {title}", find)
        xdotool("windowfocus", find())
        return find()

    def close(self, process: subprocess.Popen[bytes], key: str = "alt+F4", status: int = 0) -> None:
        self.until("the end", lambda: process.poll() is not None, lambda: press(key))
        self.assertEqual(process.returncode, status)


class Player(Case):
    def pack(self, game: Path) -> Path:
        linux("pack", game, "--for", "windows", "-o", self.here / "pack")
        [program] = (self.here / "pack").glob("*.exe")
        return program

    def test_the_example_saves_and_continues(self) -> None:
        program = self.pack(EXAMPLE)
        save = user_folder() / "a-letter-for-spring.saves/slot1.yaml"
        game = self.start(program, *SMALL, "--slot", "1", "--at", "12,0,-0.5", "--set", "village_woke")
        window = self.window(program.stem)
        self.assertIn("Icon", subprocess.check_output(["xprop", "-id", window, "_NET_WM_ICON"], text=True))
        self.until("a save", save.exists, lambda: press("c"))
        self.close(game)
        first = contents(save)

        began = time.monotonic()
        game = self.start(program, *SMALL)
        self.window(program.stem)
        self.until("the title", lambda: screenshot("title") > 1000)
        print(f"The title took {time.monotonic() - began:.1f} seconds.")
        # A new game starts far from the save point.
        self.until("another save", lambda: contents(save) != first, lambda: press("c"))
        screenshot("continued")
        self.close(game)
        self.assertIn("village_woke", contents(save))
        self.assertEqual([path.name for path in save.parent.iterdir()], ["slot1.yaml"])
        linux("run", EXAMPLE, self.here / "wait.inputs", "--save", save)

    def test_the_walkthrough_ends_as_on_linux(self) -> None:
        inputs = EXAMPLE / "walkthrough.inputs"
        program = self.pack(EXAMPLE)
        self.assertEqual(self.run_program(program, "run", on_drive(inputs)).stdout, linux("run", EXAMPLE, inputs))
        self.assertIn("é.inputs", self.run_program(program, "run", "é.inputs", status=2).stderr.decode())

    def test_a_game_with_a_devices_name_saves(self) -> None:
        self.write("g/game.yaml", "format: 1\nid: con\ntitle: Con\nstart: hall\n")
        self.write("g/rooms/hall.yaml", ROOM)
        game = self.start(self.pack(self.here / "g"), *SMALL, "--slot", "2")
        self.window("Con")
        self.until("a save", (user_folder() / "%63on.saves/slot2.yaml").exists, lambda: press("c"))
        self.close(game)

    def test_a_lone_room_is_found(self) -> None:
        self.write("hall.yaml", ROOM)
        self.assertEqual(self.run_program(self.pack(self.here / "hall.yaml"), "run", "wait.inputs").stdout,
                         linux("run", self.here / "hall.yaml", self.here / "wait.inputs"))

    def test_it_gives_its_version_and_strings_and_needs_its_data(self) -> None:
        self.write("hall.yaml", ROOM)
        program = self.pack(self.here / "hall.yaml")
        self.assertEqual(self.run_program(program, "--version").stdout, linux("--version"))
        self.run_program(program, "strings")
        (program.parent / "trefoil-data").rename(program.parent / "elsewhere")
        self.run_program(program, "--screenshot", "a.png", status=2)

    def test_errors_come_in_a_box_and_there_is_no_console(self) -> None:
        self.write("hall.yaml", ROOM)
        program = self.pack(self.here / "hall.yaml")
        image = program.read_bytes()
        [header] = struct.unpack_from("<I", image, 0x3C)
        self.assertEqual(struct.unpack_from("<H", image, header + 92), (2,), "the subsystem is not the graphical one")
        self.assertIn(b"PerMonitorV2", image)
        self.write("pack/game/hall.yaml", ROOM + "solds: []\n")
        self.run_program(program, "--screenshot", "a.png", status=2)
        game = self.start(program)
        self.window(program.stem)
        self.until("the box", lambda: screenshot("error") > 10)
        self.close(game, "Return", status=2)


class Maker(Case):
    def test_from_new_to_pack(self) -> None:
        self.assertIn('cd "mon été"\n', self.trefoil("new", "mon été").decode())
        game = self.here / "mon été"
        self.trefoil("check", "--solve", ".\\mon été\\")
        self.trefoil("solve", on_drive(game), "--to", "east", "--route", "道.inputs", "--map", "道.png")
        self.assertEqual(self.trefoil("run", "mon été", "道.inputs", "--trace"),
                         linux("run", game, self.here / "道.inputs", "--trace"))
        self.trefoil("strings", "mon été", "-o", "mon été\\strings\\fr.csv")
        self.assertEqual(self.trefoil("strings", "mon été"), linux("strings", game))
        self.trefoil("play", "mon été", "--screenshot", "絵.png", *SMALL)
        self.assertGreater((self.here / "絵.png").stat().st_size, 50000)
        for engine in {licences.parent for licences in TOP.glob("trefoil/trefoil-data/engines/*/licences")}:
            (self.here / engine.name).mkdir()
            self.trefoil("pack", "mon été", "--for", engine.name, "-o", engine.name)
            linux("pack", game, "--for", engine.name, "-o", self.here / f"{engine.name}-from-linux")
            self.assertTrue(tree(self.here / engine.name) == tree(self.here / f"{engine.name}-from-linux"), engine.name)
        self.trefoil("pack", "mon été", "--for", "windows", "-o", "été.zip")
        self.assertIsNone(zipfile.ZipFile(self.here / "été.zip").testzip())

    def test_settings_and_help(self) -> None:
        self.trefoil("settings", "music", "3")
        self.trefoil("settings", "music", "4")
        self.assertIn("music: 4\n", contents(user_folder() / "settings.yaml"))
        self.assertIn("[OPTION…]", self.trefoil("run", "--help").decode())
        for arguments in (["schema", "room"], ["reference", "objects"]):
            self.assertEqual(self.trefoil(*arguments), linux(*arguments))

    def test_import(self) -> None:
        scene = {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
                 "nodes": [{"name": "spawn", "translation": [0.1, 2, 0.3]}, {"name": "床", "mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "é.bin", "byteLength": 36}]}
        self.write("a b/場面.gltf", json.dumps(scene))
        for folder in (self.here, self.here / "a b"):
            (folder / "é.bin").write_bytes(struct.pack("<9f", 0, 0, 0, 0, 0, 9, 9, 0, 0))
        self.trefoil("import", "a b\\場面.gltf", "-o", "one\\room.yaml")
        linux("import", self.here / "a b/場面.gltf", "-o", self.here / "two/room.yaml")
        self.assertEqual(tree(self.here / "one"), tree(self.here / "two"))
        for uri in ("..\\é.bin", "..%5Cé.bin", on_drive(self.here / "é.bin"), "\\\\server\\share\\é.bin"):
            self.write("a b/場面.gltf", json.dumps(scene | {"buffers": [{"uri": uri, "byteLength": 36}]}))
            self.assertIn("leads out", self.refusal("import", "a b\\場面.gltf", "-o", "room.yaml"))

    def test_live_reload(self) -> None:
        self.trefoil("new", "jeu")
        room = self.here / "jeu/rooms/meadow.yaml"
        game = self.start(TREFOIL, "play", "jeu", "--slot", "1", *SMALL)
        self.window("Jeu")
        self.until("the room", lambda: screenshot("reload") > 1000)
        press("c")
        self.assertFalse(user_folder().exists())
        room.write_text(contents(room).replace("at: [-7, 0, 2]", "at: [-4, 0, 1]"), encoding="utf-8")
        self.until("the save point to move", lambda: list(user_folder().glob("jeu*/slot1.yaml")), lambda: press("c"))
        screenshot("reload")
        self.close(game)

    def test_ctrl_c_finishes_the_recording(self) -> None:
        self.write("hall.yaml", ROOM)
        game = self.start(TREFOIL, "play", "hall.yaml", "--record", "run.inputs", *SMALL)
        self.until("a second of play", (self.here / "run.inputs").exists)
        game.send_signal(signal.SIGINT)
        self.assertEqual(game.wait(PATIENCE), 0)
        self.assertTrue(contents(self.here / "run.inputs").startswith("# recording\n"))
        linux("run", self.here / "hall.yaml", self.here / "run.inputs")


class Paths(Case):
    def setUp(self) -> None:
        super().setUp()
        self.write("g/game.yaml", "format: 1\nid: g\ntitle: G\nstart: hall\n")
        self.write("g/rooms/hall.yaml", ROOM)

    def test_every_spelling_finds_the_game(self) -> None:
        # This is where Wine looks for a share.
        share = PREFIX / "dosdevices/unc/server/share"
        share.parent.mkdir(parents=True, exist_ok=True)
        share.unlink(missing_ok=True)
        share.symlink_to(self.here)
        self.addCleanup(share.unlink)
        shutil.make_archive(str(self.here / "é"), "zip", self.here / "g")
        whole = on_drive(self.here / "g")
        expected = linux("run", self.here / "g", self.here / "wait.inputs")
        for path in ("g\\", "G", "g\\rooms\\..", "Z:g", whole, whole.replace("\\", "/"), whole[2:], "\\\\?\\" + whole,
                     "\\\\server\\share\\g", "é.zip"):
            with self.subTest(path):
                self.assertEqual(self.trefoil("run", path, "wait.inputs"), expected)

    def test_a_long_path(self) -> None:
        folder = "\\".join(["long name " * 5 + "é"] * 7)
        self.trefoil("new", folder)
        self.trefoil("run", folder, "wait.inputs", "--record", folder + "\\run.inputs")
        self.trefoil("pack", folder, "--for", "windows", "-o", folder + "\\..\\pack")

    def test_devices_and_streams_are_not_written(self) -> None:
        before = tree(self.here)
        for name in ("NUL", "con", "g\\aux.inputs", "COM1 .x", "CONOUT$", "\\\\.\\NUL", "wait.inputs:hidden",
                     "wait.inputs.", "wait.inputs "):
            with self.subTest(name):
                self.assertIn("allows no file of that name", self.refusal("run", "g", "wait.inputs", "--record", name))
        self.assertIn("allows no folder of that name", self.refusal("new", "prn"))
        self.refusal("pack", "g", "--for", "windows", "-o", "nul")
        self.assertEqual(tree(self.here), before)

    def test_an_input_is_known_by_any_name(self) -> None:
        os.link(self.here / "wait.inputs", self.here / "linked.inputs")
        for name in ("WAIT.INPUTS", "g\\..\\wait.inputs", on_drive(self.here / "wait.inputs"), "linked.inputs"):
            with self.subTest(name):
                self.assertIn("it is being played", self.refusal("run", "g", "wait.inputs", "--record", name))
        self.assertIn("another kind", self.refusal("run", "g", "wait.inputs", "--record", "G\\ROOMS\\new.yaml"))

    def test_a_game_reads_nothing_outside_its_folder(self) -> None:
        picture = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'
        for name in ("out.svg", "g/textures/in.svg"):
            self.write(name, picture)

        def check(texture: str) -> str:
            self.write("g/rooms/hall.yaml", ROOM.replace("9]}]", f"9], top: '{texture}'}}]"))
            done = subprocess.run([WINE, TREFOIL, "check", "g"], cwd=self.here, capture_output=True, check=False)
            return (done.stdout + done.stderr).decode()
        self.assertNotIn("hall.yaml", check("in"))
        for name in ("..\\..\\out", "../../out", "..\\../out", on_drive(self.here / "out"), "in.svg:x", "CON"):
            with self.subTest(name):
                self.assertIn("g/rooms/hall.yaml:4", check(name))

    def test_a_link_may_not_lead_out(self) -> None:
        (self.here / "g/rooms").rename(self.here / "outside")
        (self.here / "g/rooms").symlink_to("../outside")
        self.assertIn("leads out of the game's folder", self.refusal("run", "g", "wait.inputs"))

    def test_a_room_of_a_game_is_pointed_out(self) -> None:
        self.write("g/rooms/hall.yaml", ROOM + "solds: []\n")
        self.assertIn("pass the game's folder", self.refusal("run", "g\\rooms\\hall.yaml", "wait.inputs"))


if __name__ == "__main__":
    unittest.main()
