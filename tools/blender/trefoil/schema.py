"""The object types and their properties, as `trefoil schema room` describes them."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from . import program

FROM_THE_NODE = ("type", "name", "at", "size")


@dataclass(frozen=True)
class Property:
    name: str
    kind: str
    many: bool
    required: bool
    default: Any
    choices: list[str]
    limits: dict[str, float]
    description: str


@dataclass(frozen=True)
class ObjectType:
    description: str
    size: list[float]
    properties: dict[str, Property]


def show(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def read_property(name: str, schema: dict[str, Any], required: bool) -> Property:
    one = schema["anyOf"][0]
    number = one.get("items", one)
    limits = {key: number[word] for key, word in (("min", "minimum"), ("max", "maximum")) if word in number}
    notes = [schema.get("description", "").replace("`", "")]
    if len(limits) == 2 and schema["x-kind"] in ("int", "float"):
        notes.append(f"From {limits['min']} to {limits['max']} {schema.get('x-unit', '')}".strip() + ".")
    if schema["x-kind"] in ("vector", "size"):
        notes.append("In the room's axes, which are Blender's X, Z and Y.")
    if "default" in schema:
        notes.append(f"Default: {show(schema['default'])}")
    many = schema.get("x-list", False) or schema["x-kind"] in ("steps", "expression")
    # Blender ends a tooltip with a full stop of its own.
    return Property(name, schema["x-kind"], many, required, schema.get("default"), one.get("enum", []), limits,
                    "\n".join(notes).rstrip("."))


def read_type(schema: dict[str, Any]) -> ObjectType:
    given = schema["properties"]
    properties = {name: read_property(name, given[name], name in schema["required"])
                  for name in given if name not in FROM_THE_NODE}
    return ObjectType(schema.get("description", "").replace("`", ""), given["size"]["default"], properties)


@cache
def load(_program: str) -> dict[str, ObjectType] | str:
    """A failure is remembered too, or every redraw would run the program again."""
    try:
        types = json.loads(program.run("schema", "room")[0])["definitions"]["object_types"]["definitions"]
        return {name: read_type(types[name]) for name in sorted(types)}
    except program.Failure as failure:
        return str(failure)
    except (ValueError, KeyError):
        return f"'{_program}' did not print Trefoil's schema. Set Program in the add-on's preferences."


def types() -> dict[str, ObjectType]:
    loaded = load(program.path())
    return {} if isinstance(loaded, str) else loaded


def problem() -> str:
    loaded = load(program.path())
    return loaded if isinstance(loaded, str) else ""
