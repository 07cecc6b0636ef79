"""The page of the manual that shows the props, tiles and icons. It links to the pictures in assets/."""

from collections.abc import Iterable

from .draw import UNIT
from .look import FOOTING, Look

PIXELS_PER_UNIT = 28
COLUMNS = 5

INTRODUCTION = """# Props and tiles

Any room can use these by name: props as [`scenery`](looks.md#dressing-a-room) or as an object's `look`, and tiles as a
solid's `top` or `side`, or as a patch. The props are shown at one scale, with the width and height of each whole
picture in units. A party member is about 2.4 tall. A prop that hangs is drawn downward from its `at`.
`lily_pad` is seen from above, for `pose: flat`. The icons are for a status's `icon`.
"""


def _table(cells: list[str]) -> str:
    cells += [""] * (-len(cells) % COLUMNS)
    rows = [[""] * COLUMNS, [":-:"] * COLUMNS, *(cells[i:i + COLUMNS] for i in range(0, len(cells), COLUMNS))]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _cell(name: str, path: str, height: int) -> str:
    return f'<img src="../assets/{path}" height="{height}" alt=""><br>`{name}`'


def _prop(name: str, look: Look) -> str:
    notes = [f"{look.width / UNIT:g} by {look.height / UNIT:g}"]
    notes += ["moves"] * (len(look.clips["idle"].frames) > 1)
    notes += ["hangs"] * (look.footing >= look.height - 2 * FOOTING)
    notes += [f"has `{clip}`" for clip in look.clips if clip != "idle"]
    return _cell(name, f"looks/{name}/idle_0.svg", look.height * PIXELS_PER_UNIT // UNIT) + "<br>" + ", ".join(notes)


def page(props: dict[str, dict[str, Look]], tiles: Iterable[str], icons: Iterable[str]) -> str:
    sections = {title: [_prop(*entry) for entry in sorted(looks.items())] for title, looks in props.items()}
    sections["Tiles"] = [_cell(name, f"textures/{name}.svg", 4 * PIXELS_PER_UNIT) for name in sorted(tiles)]
    sections["Icons"] = [_cell(name, f"icons/{name}.svg", 2 * PIXELS_PER_UNIT) for name in sorted(icons)]
    return (INTRODUCTION + "".join(f"\n## {title}\n\n{_table(cells)}" for title, cells in sections.items())
            + "\n<!-- Written by `python3 -m tools.art`. -->\n")
