"""Gathers the example game's pictures."""

from ..look import look_files
from . import cosy, items, leads, tatting, villagers


def files() -> dict[str, str]:
    """Paths under games/example/, and their text."""
    return look_files(items.looks() | leads.looks() | villagers.looks() | tatting.looks() | cosy.looks())
