"""The icons of a battle's orders and figures. Each differs in outline as well as in colour."""

from . import palette as c
from .draw import Art, box, line, polygon, rounded, shape, solid, star, svg, tube
from .motifs import gleam, sparkle
from .status_icons import icons
from .ui import EDGE, SIZE


def _orders() -> dict[str, Art]:
    pouch = (solid("M-14 -24L-27 -50Q0 -40 27 -50L14 -24Z", c.TAN, 6)
             + solid("M-14 -24C-62 6 -56 52 0 52C56 52 62 6 14 -24Z", c.TAN, EDGE)
             + tube("M-18 -23L18 -23", 7, c.RED, 4) + gleam(20, 8, 10, 55))
    glass = (shape("M-28 -44C-28 -10 -7 -8 -7 0C-7 8 -28 10 -28 44L28 44C28 10 7 8 7 0C7 -8 28 -10 28 -44Z", c.FROST, 6)
             + shape("M-21 42Q0 8 21 42Z", c.AMBER, 3)
             + box(-38, -55, 76, 14, c.WOOD, 6, 5) + box(-38, 41, 76, 14, c.WOOD, 6, 5))
    boot = (solid("M-10 -46L-10 -4C-50 0 -56 20 -54 40L30 40 30 -46Z", c.ORANGE, EDGE)
            + box(-56, 32, 88, 14, c.CREAM, 6, 5) + line("M42 -24L56 -24M42 -4L58 -4M42 16L54 16", 6))
    return {
        "attack": icons()["sword"],
        "skill": sparkle(-6, 6, 50, c.LILAC, EDGE) + sparkle(36, -34, 20, c.GOLD, 5),
        "item": pouch, "wait": glass, "flee": boot,
        "pass": solid("M-52 42C-52 -6 -26 -24 10 -24L10 -48 56 -6 10 36 10 12C-18 10 -36 18 -52 42Z", c.TEAL, EDGE),
        "swap": (solid("M-46 -38L14 -38 14 -54 52 -27 14 0 14 -16 -46 -16Z", c.ORANGE, EDGE)
                 + solid("M46 38L-14 38 -14 54 -52 27 -14 0 -14 16 46 16Z", c.TEAL, EDGE)),
    }


def _figures() -> dict[str, Art]:
    status = icons()
    return {
        "defence": status["shield"], "delay": status["target"], "study": status["eye"],
        "weak": status["shield_down"], "resists": status["shield_up"],
        "points": solid(rounded([(0, -58), (48, 0), (0, 58), (-48, 0)], 0.15), c.TEAL, EDGE) + gleam(12, -16, 11, 50),
        "burst": shape(polygon(star(9, 58, 40)), c.WHITE, 5).rimless(),
    }


def pictures() -> dict[str, str]:
    return {f"battle_{name}": svg(art.at(SIZE / 2, SIZE / 2), SIZE, SIZE)
            for name, art in (_orders() | _figures()).items()}
