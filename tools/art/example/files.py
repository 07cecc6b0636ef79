"""Gathers the example game's pictures."""

from ..look import look_files
from . import cosy, items, leads, tatting, villagers
from .cover import cover
from .logo import logo


def files() -> dict[str, str]:
    """Paths under games/example/, and their text."""
    looks = items.looks() | leads.looks() | villagers.looks() | tatting.looks() | cosy.looks()
    return look_files(looks) | {"ui/logo.svg": logo(), "ui/cover.svg": cover()}
