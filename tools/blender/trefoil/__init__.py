"""Trefoil's add-on for Blender. What it stores is plain custom properties, so a scene imports without it too."""

import bpy

from . import editing, panels, playing, program

bl_info = {
    "name": "Trefoil",
    "description": "Builds rooms for Trefoil games, and plays them",
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Trefoil",
    "category": "Game Engine",
}

CLASSES = (program.Preferences, playing.Settings, *editing.OPERATORS, *playing.OPERATORS, *panels.PANELS)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.Scene.trefoil = bpy.props.PointerProperty(type=playing.Settings)


def unregister() -> None:
    playing.stop_watching()
    del bpy.types.Scene.trefoil
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
