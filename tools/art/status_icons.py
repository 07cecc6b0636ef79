"""The icons that a status can name. They are shown small and in rows, so each differs in outline as well as in colour,
and leaves its lower right corner for the turns."""

from . import palette as c
from .draw import (Art, ball, box, coords, group, line, oval, patch, polar, polygon, puff, rounded, shape, solid,
                   spiral, spot, star, svg, tube)
from .motifs import HEART, gleam, gold_star, leaf, snowflake
from .ui import EDGE, SIZE

SHIELD = "M0 -54Q22 -38 46 -40C50 14 32 40 0 56C-32 40 -50 14 -46 -40Q-22 -38 0 -54Z"
DROP = "M0 -56C20 -24 44 -6 44 18C44 66 -44 66 -44 18C-44 -6 -20 -24 0 -56Z"
BOLT = "M20 -56L-38 10 -6 10 -20 56 38 -14 6 -14Z"


def flame() -> Art:
    return (solid("M4 -56C8 -30 44 -16 44 18C44 66 -44 66 -44 18C-44 0 -36 -12 -28 -24Q-24 -10 -16 -8Q-20 -38 4 -56Z",
                  c.ORANGE, EDGE) + patch("M2 -4C8 10 22 16 22 30C22 52 -22 52 -22 30C-22 16 -4 10 2 -4Z", c.GOLD))


def _elements() -> dict[str, Art]:
    return {
        "flame": flame(), "spark": shape(BOLT, c.GOLD, EDGE),
        "drop": solid(DROP, c.WATER, EDGE) + gleam(18, 12, 13, 70),
        "snowflake": oval(0, 0, 54, 54, c.BLUE, EDGE) + snowflake(40, 8),
        "leaf": leaf(118, edge=EDGE).at(-40, 42, 43),
        "stone": solid(rounded([(-54, 42), (-44, -18), (-6, -48), (40, -30), (56, 42)], 0.15), c.STONE, EDGE)
        + line("M-4 -42L-12 -8 10 8", 5),
        "bubble": oval(0, 0, 52, 52, c.ICE, EDGE) + spot(0, 0, 38, 38, c.FROST)
        + line("M6 -30Q26 -26 30 -6", 9, c.WHITE),
        "cloud": solid(puff(44, 32, 7, 1.5), c.LILAC, EDGE),
    }


def _ailments() -> dict[str, Art]:
    skull = (shape("M-24 26C-72 6 -52 -52 0 -52C52 -52 72 6 24 26L24 50 -24 50Z", c.PAPER, EDGE)
             + (spot(19, -6, 12, 14, c.INK) + line("M9 34L9 48", 5)).paired())
    strands = "".join(f"M{coords(polar(52, turn))}L{coords(polar(52, turn + 180))}" for turn in (0, 60, 120))
    rings = "".join(polygon([polar(radius, 60 * i) for i in range(6)]) for radius in (20, 41))
    vein = tube("M14 -46Q14 -14 46 -14", 12, c.RED, 5)
    return {
        "poison": solid(DROP, c.VIOLET, EDGE) + spot(16, 14, 9, 11, c.WHITE).paired()
        + line("M-12 38L12 38", 6, c.WHITE),
        "sleep": (tube("M-42 -10L2 -10 -42 42 2 42", 13, c.CREAM, 6)
                  + tube("M16 -44L44 -44 16 -12 44 -12", 9, c.CREAM, 6)),
        "skull": skull, "web": tube(strands + rings, 5, c.WHITE, 4),
        "ink": shape(rounded(star(7, 68, 30), 0.42), c.PLUM, EDGE) + gleam(10, -12, 11),
        "anger": group(vein.at(turn=90 * i) for i in range(4)),
        "swirl": tube(spiral(48, 2), 9, c.PINK, 5),
        "lock": tube("M-22 -4L-22 -24C-22 -56 22 -56 22 -24L22 -4", 9, c.STONE, 6)
        + box(-42, -10, 84, 62, c.AMBER, 12, EDGE) + line("M0 12L0 30", 12),
    }


def _figures() -> dict[str, Art]:
    sword = (tube("M0 26L0 52", 10, c.WOOD, 5) + solid("M-13 24L-13 -40 0 -62 13 -40 13 24Z", c.FROST, 6)
             + line("M0 -38L0 18", 3, c.SLATE) + tube("M-24 26L24 26", 9, c.AMBER, 5))
    arrow = "M0 -34L28 0 12 0 12 28 -12 28 -12 0 -28 0Z"
    up, down = shape(arrow, c.LEAF, 6).at(28, -22), shape(arrow, c.VIOLET, 6).at(28, -26, 180)
    shield = solid(SHIELD, c.ICE, EDGE)
    heart = (solid(HEART, c.RED, 6) + gleam(27, -24, 10, 45)).at(0, 2, size=1.1)
    changing = {"sword": (sword.at(turn=45, size=1.05), sword.at(-24, 3, size=0.92)),
                "shield": (shield, shield.at(-14, 6, size=0.86)), "heart": (heart, heart.at(-12, 12, size=0.8))}
    return {name + suffix: art for name, (alone, aside) in changing.items()
            for suffix, art in (("", alone), ("_up", aside + up), ("_down", aside + down))}


def _natures() -> dict[str, Art]:
    chevron = "M0 -30L46 4 46 28 0 -4 -46 28 -46 4Z"
    wing = "M-50 40C-56 -20 -10 -50 56 -48Q54 -20 30 -14L42 -8Q32 14 8 14L16 22Q-4 46 -50 40Z"
    return {
        "star": gold_star(60, EDGE).at(0, 4),
        "clock": oval(0, 0, 52, 52, c.AMBER, EDGE) + spot(0, 0, 38, 38, c.PAPER) + line("M0 -26L0 0 20 12", 8),
        "spikes": shape(polygon(star(8, 57, 27)), c.FROST, 6) + ball(0, 0, 31, 31, c.SLATE, 6),
        "eye": shape("M-56 0Q0 -68 56 0Q0 68 -56 0Z", c.WHITE, EDGE) + oval(0, 0, 24, 24, c.TEAL, 5)
        + spot(0, 0, 11, 11, c.INK),
        "charge": shape(chevron, c.ORANGE, EDGE).at(0, 24) + shape(chevron, c.GOLD, EDGE).at(0, -22),
        "wing": solid(wing, c.FROST, EDGE) + line("M-36 28Q-20 -12 20 -28", 5, c.SLATE),
        "mound": solid("M-56 40C-40 -50 40 -50 56 40Z", c.EARTH, EDGE)
        + group(spot(x, y, 7, 5, c.TAN) for x, y in ((-18, 14), (8, -6), (22, 20))),
        "target": oval(0, 0, 52, 52, c.RED, EDGE) + spot(0, 0, 34, 34, c.WHITE) + spot(0, 0, 17, 17, c.RED),
        "plus": solid("M-17 -50L17 -50 17 -17 50 -17 50 17 17 17 17 50 -17 50 -17 17 -50 17 -50 -17 -17 -17Z", c.LEAF,
                      EDGE),
        "reflect": tube("M-20 38C62 38 62 -26 -10 -26", 15, c.TEAL, 6) + shape("M-54 -26L-12 -54 -12 2Z", c.TEAL, 6),
        "bomb": tube("M10 -26Q20 -54 40 -42", 5, c.TAN) + ball(-6, 12, 42, 42, c.SLATE, EDGE) + gleam(8, -6, 11)
        + shape(polygon(star(6, 17, 8)), c.GOLD, 4).at(40, -42),
    }


def icons() -> dict[str, Art]:
    return _elements() | _ailments() | _figures() | _natures()


def pictures() -> dict[str, str]:
    """By their paths under assets/."""
    return {f"icons/{name}.svg": svg(art.at(SIZE / 2, SIZE / 2), SIZE, SIZE) for name, art in icons().items()}
