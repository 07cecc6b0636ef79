"""The Trefoil tab of the 3D viewport's sidebar."""

import textwrap
from typing import Any

import bpy

from . import editing, playing, schema, values

LETTER_PIXELS = 7
MESSAGE_ROWS = 20


def paragraph(layout: bpy.types.UILayout, context: bpy.types.Context, text: str, alert: bool = False) -> None:
    """A label does not wrap by itself."""
    width = max(10, int(context.region.width / context.preferences.system.ui_scale) // LETTER_PIXELS - 5)
    rows = [row for line in text.splitlines() for row in textwrap.wrap(line, width)]
    column = layout.column(align=True)
    column.alert, column.scale_y = alert, 0.8
    for row in rows[:MESSAGE_ROWS] + ["..."] * (len(rows) > MESSAGE_ROWS):
        column.label(text=row, translate=False)


def button(layout: bpy.types.UILayout, operator: str, arguments: dict[str, Any], **style: Any) -> None:
    call = layout.operator(f"trefoil.{operator}", translate=False, **style)
    for name, value in arguments.items():
        setattr(call, name, value)


def draw_list(layout: bpy.types.UILayout, node: bpy.types.Object, prop: schema.Property) -> None:
    listed = values.entries(node, prop)
    for index, entry in enumerate(listed):
        row = layout.row(align=True)
        button(row, "set_entry", {"key": prop.name, "index": index}, text=schema.show(entry))
        button(row, "set_entry", {"key": prop.name, "index": index, "text": ""}, text="", icon="X")
    default = "" if listed or prop.default is None else schema.show(prop.default)
    row = layout.row(align=True)
    row.active = False
    button(row, "set_entry", {"key": prop.name, "index": len(listed)}, text=default or "Add", icon="ADD")


def draw_value(row: bpy.types.UILayout, context: bpy.types.Context, prop: schema.Property) -> None:
    node, key, path = context.object, {"key": prop.name}, f'["{prop.name}"]'
    value = node.get(prop.name, prop.default)
    row.active = prop.name in node  # a default is dim
    if prop.kind == "bool":
        button(row, "set_property", key, text="Yes" if value else "No",
               icon="CHECKBOX_HLT" if value else "CHECKBOX_DEHLT")
    elif prop.choices:
        grid = row.grid_flow(row_major=True, columns=2, even_columns=True, align=True)
        for choice in prop.choices:
            button(grid, "set_property", {**key, "choice": choice}, text=choice, depress=choice == value)
    elif prop.name not in node:
        button(row, "set_property", key, text="Set" if value is None else schema.show(value))
    elif prop.kind == "object" and isinstance(value, str):
        row.prop_search(node, path, context.scene, "objects", text="")
    else:
        row.column(align=True).prop(node, path, text="")
    if prop.name in node and not prop.required:
        button(row, "reset_property", key, text="", icon="LOOP_BACK")


def draw_property(layout: bpy.types.UILayout, context: bpy.types.Context, prop: schema.Property) -> None:
    split = layout.split(factor=0.4)
    name = split.row()
    name.alignment, name.alert = "RIGHT", prop.required and context.object.get(prop.name, "") == ""
    name.label(text=prop.name, translate=False)
    if prop.many:
        draw_list(split.column(align=True), context.object, prop)
    else:
        draw_value(split.row(align=True), context, prop)


class Sidebar(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Trefoil"


class RoomPanel(Sidebar):
    bl_idname = "TREFOIL_PT_room"
    bl_label = "Room"

    def draw(self, context: bpy.types.Context) -> None:
        row = self.layout.row(align=True)
        row.operator("trefoil.add_spawn", icon="USER")
        row.operator_menu_enum("trefoil.add_object", "type", text="Object", icon="ADD")
        self.layout.prop(context.scene.trefoil, "room")
        row = self.layout.row(align=True)
        row.operator("trefoil.export", icon="EXPORT")
        row.operator("trefoil.play", icon="PLAY")
        if message := schema.problem() or playing.state.messages:
            paragraph(self.layout.box(), context, message, alert=True)


class NodePanel(Sidebar):
    bl_idname = "TREFOIL_PT_node"
    bl_label = "Selection"

    @classmethod
    def poll(cls, context: bpy.types.Context) -> bool:
        node = context.object
        return node is not None and node.type not in ("CAMERA", "LIGHT") and node.name != "spawn"

    def draw(self, context: bpy.types.Context) -> None:
        node, layout = context.object, self.layout
        layout.prop(node, "name", text="", icon="OBJECT_DATA")
        row = layout.row(align=True)
        row.operator_menu_enum("trefoil.set_type", "type", text=str(node.get("type", "No type")), translate=False)
        if "type" in node:
            row.operator("trefoil.clear_type", text="", icon="X")
        else:
            column = layout.column(align=True)
            for role, label, _ in editing.ROLES:
                button(column, "set_role", {"role": role}, text=label, depress=role == editing.role_of(node))
        if kind := values.type_of(node):
            paragraph(layout, context, kind.description)
            # The type's own properties are the last in the schema, and matter most.
            shared = set.intersection(*(set(each.properties) for each in schema.types().values()))
            for prop in sorted(kind.properties.values(), key=lambda each: each.name in shared):
                draw_property(layout, context, prop)


PANELS = (RoomPanel, NodePanel)
