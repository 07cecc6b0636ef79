"""Runs inside Blender: installs the add-on, builds a puzzle with its operators, and has Trefoil solve the room."""

import importlib
import json
import math
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import bpy

PROGRAM, ARCHIVE = sys.argv[sys.argv.index("--") + 1:]
ops = bpy.ops.trefoil


def trefoil(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *arguments], capture_output=True, encoding="utf-8", check=False)


def use_program(path: str | Path) -> None:
    bpy.context.preferences.addons["trefoil"].preferences.program = str(path)


def block(middle: tuple[float, float, float], size: tuple[float, float, float], role: str = "both") -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=middle)
    bpy.context.object.scale = size
    ops.set_role(role=role)
    return bpy.context.object


def thing(kind: str, name: str, at: tuple[float, float, float]) -> Any:
    bpy.context.scene.cursor.location = at
    ops.add_object(type=kind)
    bpy.context.object.name = name
    return bpy.context.object


def empty(at: tuple[float, float, float]) -> Any:
    bpy.ops.object.empty_add(location=at)
    return bpy.context.object


def build_puzzle() -> None:
    """A corridor along x. Its gate opens when a cube is on the plate and a lever is on."""
    bpy.context.scene.cursor.location = (-1, 0, 0)
    ops.add_spawn()
    block((4, 0, -0.5), (12, 4, 1))
    block((-2.5, 0, 4), (1, 4, 10), "solid")
    wall = block((9, 2.5, 4), (24, 1, 10), "solid")
    wall = wall.copy()  # shares its mesh
    wall.location.y = -2.5
    bpy.context.collection.objects.link(wall)
    block((0, 0, 4), (0.2, 4, 10), "drawn")  # a curtain across the way

    # The floor from x = 10 to 20 is an instance of a collection that is not in the scene.
    slab = block((0, 0, -0.5), (10, 4, 1))
    kit = bpy.data.collections.new("kit")
    bpy.context.collection.objects.unlink(slab)
    kit.objects.link(slab)
    bpy.ops.object.collection_instance_add(collection="kit", location=(15, 0, 0))

    thing("ice_zone", "ice", (4, 0, 0))
    thing("push_rock", "cube", (2, 1, 0))
    ops.set_property(key="mode", choice="ice_x")
    ops.set_property(key="keep_height")
    ops.set_property(key="push")
    bpy.context.object["push"] = 12.0

    turned = empty((7, 0, 0))
    turned.rotation_euler.z = math.pi / 2
    thing("plate", "plate", (1, 0, 0)).parent = turned
    mirror = empty((0, 0, 0))
    mirror.scale.x = -1
    thing("switch", "lever", (-5, -1.5, 0)).parent = mirror

    block((8.5, 0, 4.5), (1, 4, 9)).name = "gate"
    ops.set_type(type="gate")
    for index, name in enumerate(("plate", "mistake", "lever")):
        ops.set_entry(key="opens_with", index=index, text=name)
    ops.set_entry(key="opens_with", index=1, text="")
    thing("goal", "goal", (19, 0, 0))


class AddOn(unittest.TestCase):
    def setUp(self) -> None:
        bpy.ops.wm.read_homefile(use_empty=True)
        use_program(PROGRAM)
        folder = tempfile.TemporaryDirectory(prefix="Zoë's $HOME; ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.room = self.folder / "lane.yaml"
        bpy.context.scene.trefoil.room = str(self.room)
        self.playing = importlib.import_module("trefoil.playing")

    def state_after(self, inputs: str) -> Any:
        path = self.folder / "moves.inputs"
        path.write_text(inputs)
        done = trefoil("run", self.room, path)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_a_puzzle_built_with_the_operators_is_solved(self) -> None:
        build_puzzle()
        ops.export()
        objects = self.state_after("1")["objects"]
        for name, at in {"plate": (7.0, 0, 1.0), "lever": (5.0, 0, -1.5), "gate": (8.5, 0, 0.0)}.items():
            self.assertLess(math.dist(objects[name]["pos"], at), 0.001, name)
        route = self.folder / "route.inputs"
        done = trefoil("solve", self.room, "--abilities", "slash", "--route", route)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        end = self.state_after(route.read_text())
        self.assertTrue(all(end["objects"][name]["active"] for name in ("plate", "lever", "gate", "goal")))
        self.assertEqual(trefoil("solve", self.room, "--abilities", "help").returncode, 1)

    def test_every_default_of_every_type_imports(self) -> None:
        ops.add_spawn()
        block((0, 0, -0.5), (400, 9, 1))
        for index, (name, kind) in enumerate(importlib.import_module("trefoil.schema").types().items()):
            if not any(prop.required for prop in kind.properties.values()):
                thing(name, name, (4 * index + 9, 0, 0))
                for prop in kind.properties.values():
                    if prop.default is not None and not prop.many:
                        for _ in range(2):  # each flips a boolean
                            ops.set_property(key=prop.name)
        ops.export()
        self.assertGreater(len(self.state_after("1")["objects"]), 25)

    def test_a_property_has_its_default_range_and_description(self) -> None:
        rock = thing("push_rock", "rock", (0, 0, 0))
        ops.set_property(key="push")
        shown = rock.id_properties_ui("push").as_dict()
        self.assertEqual((rock["push"], shown["min"], shown["max"]), (6, 0, 10000))
        self.assertIn("horizontal speed", shown["description"])
        ops.reset_property(key="push")
        self.assertNotIn("push", rock)

    def test_a_new_type_keeps_only_the_properties_that_it_has(self) -> None:
        node = thing("push_rock", "rock", (0, 0, 0))
        ops.set_property(key="mode", choice="ice")
        ops.set_entry(key="help", index=0, text="{berries} berries")
        ops.set_type(type="switch")
        self.assertEqual(dict(node.items()), {"type": "switch", "help": ["{berries} berries"]})
        ops.clear_type()
        self.assertFalse(node.keys())

    def test_lists_hold_points_lines_and_steps(self) -> None:
        ops.add_spawn()
        block((0, 0, -0.5), (40, 40, 1))
        thing("platform", "lift", (5, 0, 0))
        ops.set_entry(key="path", index=0, text="5, 3, 1")
        ops.set_property(key="mode", choice="lift")
        with self.assertRaisesRegex(RuntimeError, "three numbers"):
            ops.set_entry(key="path", index=1, text="5, 3")
        thing("trigger", "start", (0, 0, 0))
        ops.set_entry(key="steps", index=0, text='{"set": {"began": true}}')
        ops.set_entry(key="steps", index=1, text="Well: 'hello', #1")
        thing("logic", "began?", (9, 0, 0))
        ops.set_entry(key="while", index=0, text="began")
        ops.export()
        self.assertEqual(self.state_after("9")["mode"], "dialogue")
        end = self.state_after("200\n1 jump\n300")["objects"]
        self.assertTrue(end["began?"]["active"])
        self.assertLess(math.dist(end["lift"]["pos"], [5, 3, 1]), 0.001)

    def test_mistakes_are_shown(self) -> None:
        build_puzzle()
        bpy.data.objects["gate"]["opens_with"] = ["plaet"]
        with self.assertRaisesRegex(RuntimeError, "did you mean 'plate'"):
            ops.play()
        self.assertIn("plaet", self.playing.state.messages)
        use_program(self.folder / "missing")
        with self.assertRaisesRegex(RuntimeError, "Cannot run .*missing"):
            ops.export()
        bpy.context.scene.trefoil.room = "//lane.yaml"
        with self.assertRaisesRegex(RuntimeError, "Save the .blend"):
            ops.export()

    def test_play_starts_the_game_in_the_room_and_shows_why_it_ended(self) -> None:
        game = self.folder / "game"
        self.assertEqual(trefoil("new", game).returncode, 0)
        bpy.context.scene.trefoil.room = str(game / "rooms" / "-lane 2.yaml")
        build_puzzle()
        # The real program, except that it plays off screen, and then fails with its arguments.
        stand_in = self.folder / "stand-in"
        stand_in.symlink_to(PROGRAM)
        script = self.folder / "script"
        script.write_text('#!/bin/sh\nreal="$(dirname "$0")/stand-in"\n[ "$1" = play ] || exec "$real" "$@"\n'
                          '"$real" "$@" --screenshot "$0.png" && printf "<%s>" "$@" >&2\nexit 2\n')
        script.chmod(0o755)
        use_program(script)
        ops.play()
        self.playing.state.game.wait()
        self.playing.watch()
        self.assertEqual(self.playing.state.messages, f"<play><{game}><--room=-lane 2>")
        self.assertTrue(script.with_suffix(".png").exists())


bpy.ops.preferences.addon_install(filepath=ARCHIVE, overwrite=True)
bpy.ops.preferences.addon_enable(module="trefoil")
if not unittest.main(argv=["test_addon"], exit=False).result.wasSuccessful():
    raise RuntimeError("the add-on's tests failed")
