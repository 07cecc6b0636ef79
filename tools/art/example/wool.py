"""Knitting, which is red wherever it turns up."""

from .. import palette as c
from ..draw import Art, ball, coords, group, line, oval, polygon, shape, tube

YARN = c.RED
PURL = c.dark(YARN, 0.42)


def stitches(left: float, right: float, y: float, size: float = 6, colour: str = PURL, sag: float = 0) -> Art:
    """A row of Vs, which dips by `sag` in the middle."""
    count = max(round((right - left) / size / 2.2), 1)
    places = ((left + (right - left) * t, y + sag * 4 * t * (1 - t)) for t in ((i + 0.5) / count for i in range(count)))
    return line("".join(f"M{coords((x - size * 0.6, top - size / 2))}"
                        f"L{coords((x, top + size / 2), (x + size * 0.6, top - size / 2))}" for x, top in places),
                size * 0.42, colour)


def strand(path: str, width: float = 3.5) -> Art:
    return tube(path, width, YARN, 2.4)


def fringe(count: int, gap: float, length: float, colour: str = YARN) -> Art:
    """Tassels that hang from the origin."""
    return group(tube(f"M{coords((x * gap, 0))}L{coords((x * gap * 1.2, length))}", 3.5, colour, 2.6)
                 for x in (i - (count - 1) / 2 for i in range(count)))


def yarn_ball(r: float, colour: str = YARN) -> Art:
    """Centred on the origin."""
    turns = line("M-27 -28Q4 -10 14 37M-13 -37Q18 -16 27 28M4 -39Q30 -20 37 13M-38 -8Q-26 -14 -15 -19"
                 "M-39 8Q-22 2 -5 -6M-32 23Q-14 18 4 9M-19 35Q-4 32 10 24", max(3, 80 / r), c.dark(colour, 0.42))
    return ball(0, 0, r, r, colour, 0) + turns.at(size=r / 40) + oval(0, 0, r, r, "none", min(4.6, r / 4))


def needle(length: float) -> Art:
    """Points up from its knob, which is at the origin."""
    neck = 16 - length
    shaft = polygon([(-3.4, 0), (-3.4, neck), (0, -length), (3.4, neck), (3.4, 0)])
    return shape(shaft, c.FROST, 2.8) + ball(0, 0, 6, 6, c.GOLD, 3)
