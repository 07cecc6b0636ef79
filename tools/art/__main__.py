"""Writes every picture under assets/ and games/example/, and docs/props.md."""

import argparse
from pathlib import Path

from . import (arena, backdrops, battle_icons, box_faces, buildings, catalogue, cavern, errands, feats, foes, folk,
               gear, lakeside, marks, materials, objects, party, plants, scenery, status_icons, textures, trim, ui,
               village, wares, weather)
from .example import files as example
from .look import look_files

ROOT = Path(__file__).resolve().parents[2]
PROPS = {"Buildings": buildings, "Village": village, "Meadow": plants, "Cave": cavern, "Lake": lakeside,
         "Anywhere": scenery}


def files() -> dict[str, str]:
    """Paths under assets/, and their text."""
    looks = (party.looks() | folk.looks() | objects.looks() | errands.looks()
             | wares.looks() | foes.looks() | arena.looks() | backdrops.looks() | feats.looks())
    for family in PROPS.values():
        looks |= family.looks()
    found = look_files(looks | plants.rolling())
    found |= look_files(gear.looks()) | {f"textures/{name}.svg": text for name, text in gear.pictures().items()}
    found |= arena.pictures() | status_icons.pictures()
    tiles = textures.pictures() | materials.pictures() | box_faces.pictures() | trim.pictures() | marks.pictures()
    found |= {f"textures/{name}.svg": text for name, text in tiles.items()}
    icons = ui.pictures() | battle_icons.pictures() | weather.pictures()
    return found | {f"ui/{name}.svg": text for name, text in icons.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=ROOT, help="where to write them (default: the project)")
    root = parser.parse_args().root
    page = catalogue.page({title: family.looks() for title, family in PROPS.items()},
                          textures.pictures() | materials.pictures(), status_icons.icons())
    for folder, found in (("assets", files()), ("games/example", example.files()), ("docs", {"props.md": page})):
        for name, text in found.items():
            path = root / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
