"""Parts that the props of every area share: timber, foliage, glows, and ways to bring a picture to life."""

import zlib
from collections.abc import Callable, Iterable

from . import palette as c
from .draw import OUTLINE, Art, Point, box, coords, group, line, num, patch, puff, shape, solid, spot
from .look import FOOTING, Clip, Look
from .motifs import blade

SNOW = c.mix(c.FROST, c.WHITE, 0.6)


def _gradient(kind: str, place: str, colour: str, stops: Iterable[tuple[float, float]]) -> tuple[str, Art]:
    """A fill whose opacity changes, and the Art that defines it."""
    rest = f'gradientUnits="userSpaceOnUse" {place}>' + "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{num(opacity, 2)}"/>'
        for offset, opacity in stops)
    name = f"g{zlib.crc32(rest.encode()):x}"
    return f"url(#{name})", Art(gradients=frozenset([f'<{kind}Gradient id="{name}" {rest}</{kind}Gradient>']))


def glow(x: float, y: float, r: float, colour: str, strength: float = 0.6, wide: float = 1) -> Art:
    fill, defined = _gradient("radial", f'cx="0" cy="0" r="{num(r)}"', colour,
                              ((0, strength), (0.45, strength * 0.55), (1, 0)))
    return (spot(0, 0, r, r, fill) + defined).at(x, y, wide=wide)


def veil(path: str, colour: str, top: float, bottom: float, *opacities: float) -> Art:
    """A shape whose opacity goes evenly through `opacities`, from the height `top` down to `bottom`."""
    stops = ((round(i / (len(opacities) - 1), 2), opacity) for i, opacity in enumerate(opacities))
    fill, defined = _gradient("linear", f'x1="0" y1="{num(top)}" x2="0" y2="{num(bottom)}"', colour, stops)
    return patch(path, fill) + defined


def marked(path: str, colour: str, *marks: Art, edge: float = 5) -> Art:
    """A shaded shape, with marks that lie under its outline."""
    return solid(path, colour, 0) + group(marks).rimless() + shape(path, "none", edge)


def beam(x: float, y: float, width: float, height: float, colour: str = c.WOOD, corner: float = 4,
         edge: float = OUTLINE) -> Art:
    """A box that is shaded along its length."""
    if width > height:
        tones = (box(x + 1, y + height * 0.66, width - 2, height * 0.34, c.dark(colour), corner, 0)
                 + line(f"M{coords((x + 10, y + 6))}L{coords((x + width * 0.4, y + 6))}", 2.6, c.light(colour)))
    else:
        tones = (box(x, y + 1, width * 0.34, height - 2, c.dark(colour), corner, 0)
                 + line(f"M{coords((x + width - 6, y + 10))}L{coords((x + width - 6, y + height * 0.4))}", 2.6,
                        c.light(colour)))
    return box(x, y, width, height, colour, corner, 0) + tones + box(x, y, width, height, "none", corner, edge)


def dots(colour: str, r: float, *places: Point) -> Art:
    return group(spot(x, y, r, r * 0.85, colour) for x, y in places)


def scallops(start: float, end: float, y: float, count: int, drop: float) -> str:
    """Continues a path that is at (start, y), in rounded lobes."""
    step = (end - start) / count
    return "".join(f"C{coords((x, y + drop), (x + step, y + drop), (x + step, y))}"
                   for x in (start + i * step for i in range(count)))


def foliage(x: float, y: float, rx: float, ry: float, colour: str) -> Art:
    curl = line("M-10 0Q-5 9 0 2Q5 9 10 0", 3.4, c.light(colour))
    return (solid(puff(rx, ry, 11, 1.24), colour, 5) + curl.at(rx * 0.35, -ry * 0.45) + curl.at(-rx * 0.35, -ry * 0.2)
            + curl.at(rx * 0.2, ry * 0.15)).at(x, y)


def tufts(*places: float) -> Art:
    """Grass that beds a prop into the ground."""
    tuft = blade(-11, 28, -12, c.GREEN, 7) + blade(11, 30, 12, c.GREEN, 7) + blade(0, 42, 2, c.LEAF, 8)
    return group(tuft.at(x, 2) for x in places)


def moving(width: int, height: int, draw: Callable[[int], Art], order: Iterable[int] = (-1, 0, 1, 0), ticks: int = 24,
           footing: int = FOOTING) -> Look:
    """A look that goes through `draw(step)`. Each different step takes its own room in the atlas."""
    return Look(width, height, {"idle": Clip([draw(step) for step in order], ticks)}, footing)


def hanging(width: int, height: int, art: Art) -> Look:
    """A look that is drawn downward from its place."""
    return Look(width, height, {"idle": Clip([art])}, height - 2 * FOOTING)
