"""Interface pictures and particles, each drawn about the centre of a square."""

from . import palette as c
from .draw import Art, box, group, line, oval, patch, polar, polygon, puff, shape, solid, spot, star, svg, tube
from .motifs import HEART, berry, gleam, gold_star, sparkle, trefoil

SIZE = 128
EDGE = 7


def _bubble(mark: Art) -> Art:
    return shape("M0 -54C70 -54 70 30 16 34L0 55 -14 34C-70 30 -70 -54 0 -54Z", c.WHITE, 6) + mark.at(0, -10)


def _exclaim(colour: str) -> Art:
    return (shape("M-11 -28Q0 -36 11 -28L6 7 -6 7Z", colour, 4) + oval(0, 23, 8, 8, colour, 4)).rimless()


def _bubbles() -> dict[str, Art]:
    query = tube("M-15 -15C-14 -36 22 -32 15 -11Q12 -5 0 0L0 4", 9, c.BLUE, 3.5) + oval(0, 25, 7, 7, c.BLUE, 3.5)
    heart = shape("M0 28C-42 1 -33 -28 -14 -27Q-4 -26 0 -16Q4 -26 14 -27C33 -28 42 1 0 28Z", c.RED, 4)
    note = tube("M4 16L4 -26Q10 -14 21 -12", 7, c.BLUE, 3.5) + oval(-7, 17, 14, 11, c.BLUE, 3.5)
    drop = shape("M0 -31C10 -12 21 -2 19 11C16 34 -16 34 -19 11C-21 -2 -10 -12 0 -31Z", c.ICE, 4)
    return {"bubble_heart": _bubble(heart.rimless()),
            "bubble_note": _bubble(note.rimless()),
            "bubble_sweat": _bubble(drop.rimless()),
            "bubble_talk": _bubble(group(spot(x, 0, 8, 8, c.INK) for x in (-25, 0, 25))),
            "bubble_inspect": _bubble(query.rimless()),
            "bubble_push": _bubble(_exclaim(c.GREEN)),
            "bubble_alert": shape(polygon(star(10, 56, 44)), c.CREAM, 6) + _exclaim(c.RED)}


def _tintable() -> dict[str, Art]:
    """White, and with no rim, because the engine colours them."""
    hexagon = polygon([polar(55, 60 * i) for i in range(6)])
    sights = "M0 -34C45 -34 45 34 0 34C-45 34 -45 -34 0 -34ZM0 -54L0 -22M0 54L0 22M-54 0L-22 0M54 0L22 0"
    side = c.mix(c.WHITE, c.SLATE, 0.45)
    drawings = {
        "arrow": shape("M-52 -19L0 -19 0 -48 54 0 0 48 0 19 -52 19Z", c.WHITE, 8),
        "pip": oval(0, 0, 52, 52, c.WHITE, 12), "hexagon": shape(hexagon, c.WHITE, 8),
        "ring": line(hexagon, 9, c.WHITE),
        "crosshair": tube(sights, 7, c.WHITE) + oval(0, 0, 6, 6, c.WHITE, 4),
        "key": box(-56, -56, 112, 112, side, 20, EDGE) + box(-50, -51, 100, 90, c.WHITE, 15, 0),
        "button": oval(0, 0, 56, 56, side, EDGE) + spot(0, -5, 49, 46, c.WHITE),
        "dust": patch(puff(44, 40, 7, 1.45), c.WHITE), "spark": sparkle(0, 0, 60) + spot(0, 0, 17, 17, c.WHITE),
        "shard": (patch("M8 -58L32 4 -6 58 -30 -12Z", c.WHITE)
                  + patch("M8 -58L-6 58 -30 -12Z", c.mix(c.WHITE, side, 0.4))
                  + line("M8 -58L32 4 -6 58 -30 -12Z", 6, c.SLATE)),
        "leaf": patch("M-44 44C-56 -24 0 -50 48 -48C50 4 24 56 -44 44Z", c.WHITE) + line("M-36 36L20 -20", 5, side),
    }
    return {name: art.rimless() for name, art in drawings.items()}


def pictures() -> dict[str, str]:
    cursor = (tube("M-48 2L-36 0", 6, c.GREEN, 5)
              + solid("M-36 0C-46 -64 10 -28 55 0C10 28 -46 64 -36 0Z", c.LEAF, EDGE)
              + line("M-34 0L26 0M-22 0L-10 -15M-22 0L-10 15M-2 0L6 -9M-2 0L6 9", 3.6, c.PINE))
    icons = _bubbles() | _tintable() | {
        "cursor": cursor, "heart": (solid(HEART, c.RED, 6) + gleam(27, -24, 10, 45)).at(0, 2, size=1.1),
        "star": gold_star(60, EDGE).at(0, 4) + gleam(7, -16, 8, 60), "berry": berry().at(0, 5, size=1.12),
        "tick": tube("M-38 4L-12 32 40 -32", 18, c.LEAF, 6),
        "cross": tube("M-33 -33L33 33M33 -33L-33 33", 18, c.RED, 6),
        "trefoil": trefoil(edge=6).at(0, 1, size=0.82),
    }
    return {name: svg(art.at(SIZE / 2, SIZE / 2), SIZE, SIZE) for name, art in icons.items()}
