"""The operators that change the scene. Each can be undone."""

from typing import Any

import bpy
from bpy.props import EnumProperty, IntProperty, StringProperty

from . import schema, values

ROLES = (
    ("both", "Both", "Solid and drawn"),
    ("drawn", "Only Drawn", "The party walks through it"),
    ("solid", "Only Solid", "An unseen wall"),
)
HIDDEN = {"HIDDEN", "SKIP_SAVE"}
BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))

# Blender does not keep the strings of a menu that is made on demand alive.
type_menu: list[tuple[str, str, str]] = []


def type_items(_operator: Any, _context: bpy.types.Context) -> list[tuple[str, str, str]]:
    items = [(name, name, each.description.rstrip(".")) for name, each in schema.types().items()]
    if items != type_menu:
        type_menu[:] = items
    return type_menu


def role_of(node: bpy.types.Object) -> str:
    return "drawn" if not node.get("solid", 1) else "solid" if node.get("hidden") else "both"


def select(context: bpy.types.Context, node: bpy.types.Object) -> None:
    for other in context.selected_objects:
        other.select_set(False)
    node.select_set(True)
    context.view_layer.objects.active = node


def add(context: bpy.types.Context, name: str, mesh: bpy.types.Mesh | None) -> bpy.types.Object:
    node = bpy.data.objects.new(name, mesh)
    node.location = context.scene.cursor.location
    node.show_name = True
    context.collection.objects.link(node)
    select(context, node)
    return node


class Edit(bpy.types.Operator):
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: bpy.types.Context) -> bool:
        return bool(context.mode == "OBJECT")


class EditNode(Edit):
    @classmethod
    def poll(cls, context: bpy.types.Context) -> bool:
        return context.object is not None


class AddSpawn(Edit):
    """Put the spawn, where the party starts, at the 3D cursor"""

    bl_idname = "trefoil.add_spawn"
    bl_label = "Spawn"

    def execute(self, context: bpy.types.Context) -> set[str]:
        spawn = bpy.data.objects.get("spawn")
        if spawn and spawn.name not in context.view_layer.objects:
            self.report({"ERROR"}, "There is a spawn in another scene or an excluded collection. Keep one room a file.")
            return {"CANCELLED"}
        if spawn:
            spawn.matrix_world.translation = context.scene.cursor.location
            select(context, spawn)
        else:
            add(context, "spawn", None).empty_display_type = "SINGLE_ARROW"
        return {"FINISHED"}


class AddObject(Edit):
    """Add an object at the 3D cursor, as a box of its type's size"""

    bl_idname = "trefoil.add_object"
    bl_label = "Object"
    bl_property = "type"
    __annotations__ = {"type": EnumProperty(name="Type", items=type_items)}

    def execute(self, context: bpy.types.Context) -> set[str]:
        width, height, depth = schema.types()[self.type].size
        corners = [(x * width, y * depth, z * height) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (0, 1)]
        mesh = bpy.data.meshes.new(self.type)
        mesh.from_pydata(corners, [], BOX_FACES)
        node = add(context, self.type, mesh)
        node.display_type = "WIRE"
        values.set_type(node, self.type)
        return {"FINISHED"}


class SetType(EditNode):
    """Make this node an object of a type"""

    bl_idname = "trefoil.set_type"
    bl_label = "Type"
    __annotations__ = {"type": EnumProperty(name="Type", items=type_items)}

    def execute(self, context: bpy.types.Context) -> set[str]:
        for key in ("solid", "hidden") if "type" not in context.object else ():
            context.object.pop(key, None)
        values.set_type(context.object, self.type)
        return {"FINISHED"}


class ClearType(EditNode):
    """Make this node part of the ground again"""

    bl_idname = "trefoil.clear_type"
    bl_label = "Clear Type"

    def execute(self, context: bpy.types.Context) -> set[str]:
        values.set_type(context.object, None)
        context.object.display_type = "TEXTURED"
        return {"FINISHED"}


class SetRole(EditNode):
    bl_idname = "trefoil.set_role"
    bl_label = "Mark Meshes"
    __annotations__ = {"role": EnumProperty(name="Role", items=ROLES)}

    @classmethod
    def description(cls, _context: bpy.types.Context, given: Any) -> str:
        return next(text for role, _, text in ROLES if role == given.role)

    def execute(self, context: bpy.types.Context) -> set[str]:
        for node in {context.object, *context.selected_objects}:
            if "type" not in node:
                node.pop("solid", None)
                node.pop("hidden", None)
                if self.role == "drawn":
                    node["solid"] = 0
                elif self.role == "solid":
                    node["hidden"] = 1
                node.display_type = "WIRE" if self.role == "solid" else "TEXTURED"
        return {"FINISHED"}


class EditProperty(EditNode):
    """The base of the operators on the property that `key` names."""

    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"key": StringProperty(options=HIDDEN)}

    @staticmethod
    def find(context: bpy.types.Context, key: str) -> schema.Property:
        return schema.types()[context.object["type"]].properties[key]

    @classmethod
    def description(cls, context: bpy.types.Context, given: Any) -> str:
        return cls.find(context, given.key).description


class SetProperty(EditProperty):
    """Starts a property at its default. With `choice` it picks that, and it flips a boolean."""

    bl_idname = "trefoil.set_property"
    bl_label = "Set Property"
    __annotations__ = {"key": StringProperty(options=HIDDEN), "choice": StringProperty(options=HIDDEN)}

    def execute(self, context: bpy.types.Context) -> set[str]:
        node, prop = context.object, self.find(context, self.key)
        if prop.name not in node:
            values.set_default(node, prop)
        if prop.kind == "bool":
            node[prop.name] = int(not node[prop.name])
        elif self.choice:
            node[prop.name] = self.choice
        return {"FINISHED"}


class ResetProperty(EditNode):
    """Go back to the default"""

    bl_idname = "trefoil.reset_property"
    bl_label = "Reset Property"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"key": StringProperty(options=HIDDEN)}

    def execute(self, context: bpy.types.Context) -> set[str]:
        context.object.pop(self.key, None)
        return {"FINISHED"}


class SetEntry(EditProperty):
    """Sets an entry of a list, or with an index past the end adds one. Empty text removes it."""

    bl_idname = "trefoil.set_entry"
    bl_label = "Edit Entry"
    bl_property = "text"
    __annotations__ = {"key": StringProperty(options=HIDDEN), "index": IntProperty(min=0, options=HIDDEN),
                       "text": StringProperty(name="Value", options={"SKIP_SAVE"})}

    def invoke(self, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        if self.properties.is_property_set("text"):
            return self.execute(context)
        listed = values.entries(context.object, self.find(context, self.key))
        self.text = schema.show(listed[self.index]) if self.index < len(listed) else ""
        return set(context.window_manager.invoke_props_dialog(self, width=500))

    def execute(self, context: bpy.types.Context) -> set[str]:
        node, prop = context.object, self.find(context, self.key)
        listed = values.entries(node, prop)
        try:
            listed[self.index:self.index + 1] = [values.parse_entry(prop, self.text)] if self.text.strip() else []
            values.set_entries(node, prop, listed)
        except (ValueError, TypeError, OverflowError) as error:
            self.report({"ERROR"}, f"{prop.name}: {error}")
            return {"CANCELLED"}
        return {"FINISHED"}


OPERATORS = (AddSpawn, AddObject, SetType, ClearType, SetRole, SetProperty, ResetProperty, SetEntry)
