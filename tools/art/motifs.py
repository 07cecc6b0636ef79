"""Small drawings that several families share."""

from . import palette as c
from .draw import (OUTLINE, Art, Point, ball, coords, group, line, oval, patch, polar, polygon, puff, rounded, shape,
                   solid,
                   spot, star, tube)

HEART = "M0 44C-66 2 -52 -44 -22 -42Q-7 -41 0 -25Q7 -41 22 -42C52 -44 66 2 0 44Z"


def gleam(x: float, y: float, length: float, turn: float = 35) -> Art:
    return spot(0, 0, length, length * 0.45, c.WHITE).at(x, y, turn).faded(0.7)


def sparkle(x: float, y: float, r: float, colour: str = c.WHITE, edge: float = 0) -> Art:
    waist = r * (0.3 if edge else 0.15)
    sides = "".join(f"Q{coords(polar(waist, turn - 45), polar(r, turn))}" for turn in (90, 180, 270, 360))
    return shape(f"M0 {-r:g}{sides}Z", colour, edge * 0.8).at(x, y)


def gold_star(r: float, edge: float = 3) -> Art:
    return solid(rounded(star(5, r, r * 0.52), 0.2), c.GOLD, edge)


def leaf(length: float, colour: str = c.LEAF, edge: float = 4) -> Art:
    """Grows upward from the origin."""
    w = length * 0.42
    left, right = (f"M0 0C{coords((x, -length * 0.15), (x * 0.8, -length * 0.7), (0, -length))}" for x in (-w, w))
    outline = f"{left}C{coords((w * 0.8, -length * 0.7), (w, -length * 0.15))} 0 0Z"
    return patch(left, c.dark(colour, 0.16)) + patch(right, colour) + shape(outline, "none", edge)


def blade(x: float, height: float, bend: float, colour: str, half: float = 10) -> Art:
    """A blade of grass."""
    left, right = (x - half + bend * 0.1, -height * 0.7), (x + half + bend * 0.2, -height * 0.55)
    return solid(f"M{x - half} 0Q{coords(left, (x + bend, -height))}Q{coords(right, (x + half, 0))}Z", colour, 4)


def gem(half: float, height: float, colour: str, edge: float = OUTLINE) -> Art:
    """A crystal that stands on the origin."""
    neck = min(half * 1.3, height * 0.45) - height
    outline: list[Point] = [(-half * 0.6, 0), (-half, neck), (0, -height), (half, neck), (half * 0.6, 0)]
    return (patch(polygon(outline), colour)
            + patch(polygon([*outline[:3], (-half * 0.35, neck + 3), (-half * 0.2, 0)]), c.mix(colour, c.PLUM, 0.3))
            + patch(polygon([*outline[2:], (half * 0.25, 0), (half * 0.4, neck + 3)]), c.mix(colour, c.WHITE, 0.6))
            + shape(polygon(outline), "none", edge))


def snowflake(r: float, width: float, colour: str = c.WHITE) -> Art:
    arm = f"M0 0L0 {-r}M{coords((-r * 0.26, -r * 0.8))}L{coords((0, -r * 0.55), (r * 0.26, -r * 0.8))}"
    return group(line(arm, width, colour).at(turn=60 * i) for i in range(6))


def dust(x: float, y: float, r: float) -> Art:
    return solid(puff(r, r * 0.75, 6, 1.45), c.CREAM, 3).at(x, y)


def trefoil(colour: str = c.LEAF, edge: float = 5) -> Art:
    """Three heart-shaped leaves, about 130 across."""
    half = "M0 0C-38 -30 -38 -64 -16 -64Q-5 -63 0 -54"
    lobe = (patch(half + "Z", c.dark(colour, 0.15)) + patch(half + "Z", colour).at(wide=-1)
            + line("M0 -10L0 -36", 4, c.light(colour, 0.6))
            + shape(half + "Q5 -63 16 -64C38 -64 38 -30 0 0Z", "none", edge))
    return tube("M0 0Q-4 40 12 62", 7, c.dark(colour), edge) + group(lobe.at(turn=t) for t in (-108, 108, 0))


def berry() -> Art:
    """Centred on the origin, about 70 across."""
    beads = ((-19, -10), (19, -10), (0, -15), (0, 25), (-15, 11), (15, 11), (0, 2))
    return (leaf(32).at(0, -20, -50) + leaf(36).at(0, -20, 35)
            + group(ball(x, y, 14, 14, c.RED, 3.6) + gleam(x + 4, y - 5, 4.5) for x, y in beads))


def bloom(r: float, colour: str, edge: float = 4) -> Art:
    petal = ball(0, -r * 0.62, r * 0.33, r * 0.42, colour, edge)
    return group(petal.at(turn=60 * i + 10) for i in range(6)) + oval(0, 0, r * 0.33, r * 0.33, c.GOLD, edge)
