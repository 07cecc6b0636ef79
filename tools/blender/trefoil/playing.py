"""From the scene to a room file, and to a running game."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import bpy

from . import program, schema

POLL_SECONDS = 0.5


class Settings(bpy.types.PropertyGroup):
    """In a group, so that the import does not take them for keys of the room."""

    __annotations__ = {"room": bpy.props.StringProperty(
        name="Room", subtype="FILE_PATH", description="The room file to write, such as rooms/cave.yaml in your game")}


@dataclass
class State:
    messages: str = ""  # what the program last had to say
    game: subprocess.Popen[bytes] | None = None
    errors: IO[bytes] | None = None


state = State()


def room_path(scene: bpy.types.Scene) -> Path:
    if not scene.trefoil.room:
        raise program.Failure("Choose the room file to write, such as rooms/cave.yaml in your game.")
    if scene.trefoil.room.startswith("//") and not bpy.data.filepath:
        raise program.Failure("Save the .blend file first: the room's path is relative to it.")
    return Path(os.path.abspath(os.path.expanduser(bpy.path.abspath(scene.trefoil.room))))


def export(scene: bpy.types.Scene) -> Path:
    room = room_path(scene)
    if "io_scene_gltf2" not in bpy.context.preferences.addons:
        raise program.Failure("Turn on Blender's glTF 2.0 add-on in the preferences.")
    with tempfile.TemporaryDirectory() as folder:
        glb = str(Path(folder, "scene.glb"))
        bpy.ops.export_scene.gltf(filepath=glb, export_format="GLB", export_extras=True, export_apply=True,
                                  export_animations=False, use_active_scene=True)
        try:
            state.messages = program.run("import", glb, "-o", str(room))[1].replace(f"{glb}: ", "")
        except program.Failure as failure:  # the maker has never heard of that file
            raise program.Failure(str(failure).replace(f"{glb}: ", "")) from None
    return room


def play_arguments(room: Path) -> list[str]:
    game = room.parent.parent
    if room.parent.name == "rooms" and any((game / f"game.{end}").exists() for end in ("yaml", "yml", "json")):
        return ["play", str(game), f"--room={room.stem}"]
    return ["play", str(room)]


def watch() -> float | None:
    """A timer that shows the game's errors once it has ended."""
    if not state.game or not state.errors:
        return None
    if state.game.poll() is None:
        return POLL_SECONDS
    if state.game.returncode:
        state.errors.seek(0)
        state.messages = state.errors.read().decode(errors="replace") or f"The game ended with {state.game.returncode}"
    state.errors.close()
    state.game = state.errors = None
    for window in bpy.context.window_manager.windows:
        for area in window.screen.areas:
            area.tag_redraw()
    return None


def stop_watching() -> None:
    if bpy.app.timers.is_registered(watch):
        bpy.app.timers.unregister(watch)


class Exporting(bpy.types.Operator):
    """Exports, and calls `then`. It is not registered, since Blender loses an operator that another derives from."""

    def execute(self, context: bpy.types.Context) -> set[str]:
        schema.load.cache_clear()  # the program may have been rebuilt with new types
        try:
            self.then(export(context.scene))
        except (program.Failure, RuntimeError) as failure:  # the exporter raises the latter
            state.messages = str(failure)
            self.report({"ERROR"}, state.messages)
            return {"CANCELLED"}
        return {"FINISHED"}


class Export(Exporting):
    """Export the scene, and import it into the room file. A game that is running shows the change"""

    bl_idname = "trefoil.export"
    bl_label = "Export"

    def then(self, room: Path) -> None:
        self.report({"INFO"}, f"Wrote {room.name}")


class Play(Exporting):
    """Export the room, and play it"""

    bl_idname = "trefoil.play"
    bl_label = "Play"

    def then(self, room: Path) -> None:
        if state.game and state.game.poll() is None:
            self.report({"INFO"}, "The game is running already, and shows the change")
            return
        state.errors = tempfile.TemporaryFile()  # a pipe that nobody reads would fill, and stop the game
        state.game = program.start(play_arguments(room), state.errors)
        stop_watching()
        bpy.app.timers.register(watch, first_interval=POLL_SECONDS, persistent=True)


OPERATORS = (Export, Play)
