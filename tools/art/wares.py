"""Things that shops sell."""

from . import palette as c
from .draw import ball, line, shape, solid
from .look import Look, still
from .motifs import berry, gleam, gold_star, sparkle


def looks() -> dict[str, Look]:
    tart = (solid("M-46 -36L-35 -4 35 -4 46 -36Z", c.TAN)
            + line("M-24 -26L-20 -9M0 -24L0 -9M24 -26L20 -9", 3, c.WOOD)
            + ball(0, -40, 48, 17, c.SAND) + ball(0, -42, 36, 10, c.ROSE, 3) + berry().at(0, -60, size=0.6))
    honey = (solid("M0 -92C12 -64 34 -54 34 -32C34 6 -34 6 -34 -32C-34 -54 -12 -64 0 -92Z", c.AMBER)
             + gleam(15, -40, 10, 65) + sparkle(-30, -72, 11, c.GOLD, 3))
    badge = (shape("M-24 -44L-32 -6 -16 -13 -6 -3 2 -40Z", c.RED) + shape("M24 -44L32 -6 16 -13 6 -3 -2 -40Z", c.RED)
             + ball(0, -60, 33, 33, c.TEAL) + gold_star(22).at(0, -60))
    glazed = tart + shape("M-30 -46Q0 -58 30 -46Q32 -30 22 -34Q16 -18 8 -34Q-6 -26 -16 -35Q-30 -24 -30 -46Z",
                          c.AMBER, 3)
    return {"honey_tart": still(120, 110, glazed + sparkle(38, -72, 11, c.GOLD, 3)),
            "tart": still(120, 110, tart), "honey": still(110, 110, honey), "badge": still(110, 110, badge)}
