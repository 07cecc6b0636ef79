"""Running the trefoil program. Its arguments are always a list, so no name is ever read by a shell."""

import os
import subprocess
from typing import IO

import bpy


class Failure(Exception):
    """Something to tell the user, such as what the program printed."""


class Preferences(bpy.types.AddonPreferences):
    bl_idname = __package__
    # Blender reads properties from annotations. Written as such, they would not be valid types.
    __annotations__ = {"program": bpy.props.StringProperty(
        name="Program", subtype="FILE_PATH", default="trefoil",
        description="Trefoil, or your game's own build of it: a path, or a name on the PATH")}

    def draw(self, _: bpy.types.Context) -> None:
        self.layout.prop(self, "program")


def path() -> str:
    return os.path.expanduser(str(bpy.path.abspath(bpy.context.preferences.addons[__package__].preferences.program)))


def start(arguments: list[str], output: int | IO[bytes]) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen([path(), *arguments], stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError as error:
        raise Failure(f"Cannot run '{path()}': {error.strerror}. Set Program in the add-on's preferences.") from error


def run(*arguments: str) -> tuple[str, str]:
    """Returns the standard output, and the warnings."""
    process = start(list(arguments), subprocess.PIPE)
    output, errors = (stream.decode(errors="replace") for stream in process.communicate())
    if process.returncode:
        raise Failure(errors or f"'{path()}' ended with status {process.returncode}")
    return output, errors
