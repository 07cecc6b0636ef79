"""A node's custom properties, as the schema's values."""

import json
from contextlib import suppress
from typing import Any

import bpy

from . import schema

BLANK = {"bool": 0, "int": 0, "float": 0.0, "vector": [0, 0, 0], "size": [1, 1, 1]}


def type_of(node: bpy.types.Object) -> schema.ObjectType | None:
    return schema.types().get(str(node.get("type")))


def plain(value: Any) -> Any:
    if isinstance(value, list):
        return [plain(each) for each in value]
    if hasattr(value, "to_list"):
        return value.to_list()
    return value.to_dict() if hasattr(value, "to_dict") else value


def entries(node: bpy.types.Object, prop: schema.Property) -> list[Any]:
    """A list-valued property. As in a room file, one value stands for a list of one."""
    value = plain(node.get(prop.name, []))
    if isinstance(value, str) and value.startswith("["):
        with suppress(ValueError):
            value = json.loads(value)
    is_point = prop.kind == "vector" and isinstance(value, list) and value and not isinstance(value[0], list)
    return value if isinstance(value, list) and not is_point else [value]


def set_entries(node: bpy.types.Object, prop: schema.Property, listed: list[Any]) -> None:
    if not listed:
        node.pop(prop.name, None)
    elif any(isinstance(entry, dict) for entry in listed):
        node[prop.name] = json.dumps(listed, ensure_ascii=False)  # Blender would turn a step's `true` into 1
    else:
        node[prop.name] = listed


def parse_entry(prop: schema.Property, text: str) -> Any:
    """Raises ValueError. Only what can be nothing else is read as JSON, so a line may start with "{berries}"."""
    if prop.kind == "vector":
        point = [float(part) for part in text.strip("[] ").replace(",", " ").split()]
        if len(point) != 3:
            raise ValueError("a point is three numbers")
        return point
    return json.loads(text) if text.replace(" ", "").startswith('{"') else text


def set_default(node: bpy.types.Object, prop: schema.Property) -> None:
    """Gives the node the property, with the range and the tooltip that Blender's own field for it shows."""
    value: Any = BLANK.get(prop.kind, "") if prop.default is None else prop.default
    if prop.kind in ("vector", "size"):
        value = [float(each) for each in value]
    elif prop.kind in BLANK:
        value = float(value) if prop.kind == "float" else int(value)  # Blender 3.4 has no boolean properties
    node[prop.name] = value
    limits = {key: (int if prop.kind == "int" else float)(limit) for key, limit in prop.limits.items()}
    node.id_properties_ui(prop.name).update(description=prop.description, default=value, **limits)


def set_type(node: bpy.types.Object, name: str | None) -> None:
    """Drops the old type's properties that the new one would refuse."""
    old, new = type_of(node), schema.types()[name] if name else None
    for key, prop in old.properties.items() if old else ():
        if not new or new.properties.get(key) != prop:
            node.pop(key, None)
    node.pop("type", None)
    if new:
        node["type"] = name
        for prop in new.properties.values():
            if prop.required and not prop.many and prop.name not in node:
                set_default(node, prop)
