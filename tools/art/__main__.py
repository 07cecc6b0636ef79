"""Writes every picture under assets/ and games/example/."""

from pathlib import Path

from . import (arena, backdrops, battle_icons, box_faces, buildings, cavern, foes, folk, lakeside, marks, materials,
               objects, party, plants, scenery, textures, trim, ui, village, wares, weather)
from .example import files as example
from .look import look_files

ROOT = Path(__file__).resolve().parents[2]


def files() -> dict[str, str]:
    """Paths under assets/, and their text."""
    looks = (party.looks() | folk.looks() | objects.looks() | scenery.looks()
             | wares.looks() | foes.looks() | arena.looks() | backdrops.looks()
             | buildings.looks() | village.looks() | plants.looks() | cavern.looks() | lakeside.looks())
    found = look_files(looks)
    found |= arena.pictures()
    tiles = textures.pictures() | materials.pictures() | box_faces.pictures() | trim.pictures() | marks.pictures()
    found |= {f"textures/{name}.svg": text for name, text in tiles.items()}
    icons = ui.pictures() | battle_icons.pictures() | weather.pictures()
    return found | {f"ui/{name}.svg": text for name, text in icons.items()}


def main() -> None:
    for folder, found in (("assets", files()), ("games/example", example.files())):
        for name, text in found.items():
            path = ROOT / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
