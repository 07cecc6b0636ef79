"""Writes every picture under assets/."""

from pathlib import Path

from . import (arena, battle_icons, box_faces, foes, folk, marks, objects, party, scenery, textures,
               trim, ui, wares, weather)

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def files() -> dict[str, str]:
    """Paths under assets/, and their text."""
    looks = (party.looks() | folk.looks() | objects.looks() | scenery.looks()
             | wares.looks() | foes.looks() | arena.looks())
    found = {f"looks/{name}/{file}": text for name, look in looks.items() for file, text in look.files().items()}
    found |= arena.pictures()
    tiles = textures.pictures() | box_faces.pictures() | trim.pictures() | marks.pictures()
    found |= {f"textures/{name}.svg": text for name, text in tiles.items()}
    icons = ui.pictures() | battle_icons.pictures() | weather.pictures()
    return found | {f"ui/{name}.svg": text for name, text in icons.items()}


def main() -> None:
    for name, text in files().items():
        path = ASSETS / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
