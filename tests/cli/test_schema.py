"""The schemas against the repository's own files. The argument is the program."""
import json
import subprocess
import sys
import unittest
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema  # type: ignore[import]
import yaml  # type: ignore[import]

ROOT = Path(__file__).parents[2]
PROGRAM = sys.argv.pop(1)
ROOM = "format: 1\nspawn: [0, 0, 0]\nsolids:\n"


@cache
def schema(kind: str, *game: Path) -> Any:
    return json.loads(subprocess.check_output([PROGRAM, "schema", kind, *game]))


def mistakes(kind: str, text: str, *game: Path) -> list[str]:
    errors = jsonschema.Draft7Validator(schema(kind, *game)).iter_errors(yaml.safe_load(text))
    return [f"{list(error.path)}: {error.message}" for error in errors]


class Schemas(unittest.TestCase):
    def test_every_file_is_valid(self) -> None:
        patterns = {
            "room": ["games/*/room.yaml", "games/*/rooms/*.yaml", "tests/games/*/rooms/*.yaml"],
            "game": ["games/*/game.yaml", "tests/games/*/game.yaml"],
            "look": ["assets/looks/*/look.yaml"],
            "theme": ["assets/themes/*.yaml"],
            "data": ["games/*/data/*.yaml"],
        }
        for kind, globs in patterns.items():
            jsonschema.Draft7Validator.check_schema(schema(kind))
            for pattern in globs:
                paths = list(ROOT.glob(pattern))
                self.assertTrue(paths, pattern)
                for path in paths:
                    scripted = [folder for folder in path.parents[:2] if (folder / "scripts").is_dir()]
                    self.assertEqual(mistakes(kind, path.read_text(encoding="utf-8"), *scripted), [], path)

    def test_short_forms_are_valid(self) -> None:
        for line in ["on_enter: Hello.", "party: bee", "title: null", "$schema: room.schema.json",
                     "imported: {room: {}}", "- {name: a, uvs: [[0, 0.5]]}",
                     "objects: {type: gate, name: g, at: [0, 0, 0], opens_with: [a, b]}"]:
            self.assertEqual(mistakes("room", ROOM + line), [], line)

    def test_mistakes_are_refused(self) -> None:
        for line in ["theem: cave", "camera_pitch: 90", "abilities: [fyl]", "on_enter: [{say: Hi, speakr: bee}]",
                     "on_enter: {command: {type: press_key, tmer: 1}}", "events: {a: [{wiat: 1}]}",
                     "objects: [{type: sprign, name: s, at: [0, 0, 0]}]", "objects: [{type: spring, name: s}]",
                     "objects: [{type: spring, name: s, at: [0, 0, 0], lanuch: 1}]",
                     "prefabs: {hut: {objcts: []}}", "imported: 3", "- {name: [a]}", "- {uvs: [[0, 0, 0]]}"]:
            self.assertNotEqual(mistakes("room", ROOM + line), [], line)
        self.assertNotEqual(mistakes("look", "clips: {idle: {frames: a.svg, lop: false}}"), [])

    def test_a_tool_finds_each_type_with_its_defaults(self) -> None:
        types = schema("room")["definitions"]["object_types"]["definitions"]
        persistent = [name for name in types if types[name]["properties"]["persistent"]["default"]]
        self.assertEqual(sorted(persistent), ["berry", "item"])
        door = types["door"]["properties"]
        self.assertEqual(door["size"]["default"], [2, 3, 2])
        self.assertIs(door["jump"]["default"], False)
        self.assertEqual((door["radius"]["x-kind"], door["radius"]["anyOf"][0]["maximum"]), ("float", 1000))


unittest.main()
