"""What the party carries."""

from .. import palette as c
from ..draw import Art, ball, box, group, line, oval, patch, puff, shape, solid, tube
from ..look import Look, still
from ..motifs import HEART, berry, bloom, gleam, leaf, sparkle
from .wool import YARN, fringe, stitches


def envelope() -> Art:
    """Centred on the origin, 96 wide."""
    return (box(-48, -32, 96, 64, c.PAPER, 6) + patch("M-44 29L-12 0 12 0 44 29Z", c.CREAM)
            + line("M-45 29L-12 0M45 29L12 0", 2.8, c.TAN) + shape("M-46 -30L46 -30 5 8Q0 11 -5 8Z", c.WHITE, 3.4)
            + solid(HEART, c.RED, 9).at(0, 7, size=0.32))


def _big_tart() -> Art:
    flutes = line("".join(f"M{x} -28L{x * 0.88} -9" for x in range(-45, 46, 18)), 3, c.WOOD)
    berries = group(berry().at(x, y, x * 0.4, 0.48) for x, y in ((-33, -57), (33, -57), (0, -49)))
    return (solid("M-64 -40L-52 -4 52 -4 64 -40Z", c.TAN) + flutes + solid(puff(62, 18, 14, 1.16), c.SAND).at(0, -44)
            + ball(0, -47, 52, 12, c.ROSE, 3) + solid("M-28 -56Q-34 -76 -16 -80Q-16 -94 4 -104Q4 -92 17 -82Q34 -76 28"
                                                      " -56Z", c.PAPER, 4)
            + line("M-16 -80Q0 -74 12 -80", 2.6, c.TAN) + berries + sparkle(48, -94, 11, c.GOLD, 3))


def _mint() -> Art:
    green = c.mix(c.TEAL, c.LEAF, 0.4)
    pairs = group(leaf(length, colour).at(0, y, turn).paired()
                  for y, length, turn, colour in ((-24, 48, 72, c.TEAL), (-48, 40, 52, green)))
    return (tube("M-5 -4Q2 -24 0 -66", 5, c.PINE, 3.4) + pairs + leaf(34, c.light(green)).at(0, -62)
            + sparkle(-38, -86, 9, c.FROST, 3))


def _acorn_cap() -> Art:
    scales = group(line("".join(f"M{x - 8} {y}Q{x} {y + 11} {x + 8} {y}" for x in range(-half, half + 1, 16)), 2.8,
                        c.BARK) for y, half in ((-60, 16), (-47, 24), (-34, 32)))
    return (tube("M0 -66Q0 -82 12 -88", 8, c.BARK, 3.6) + leaf(30).at(-2, -72, -58)
            + solid("M-46 -16C-52 -90 52 -90 46 -16Z", c.WOOD) + scales + tube("M-44 -17Q0 -4 44 -17", 10, c.SAND))


def _thorn_pin() -> Art:
    thorn = solid("M-15 -8L15 -8Q4 28 12 68Q-14 36 -15 -8Z", c.WOOD) + gleam(4, 10, 8, 95)
    return (thorn + leaf(34, c.GREEN).at(0, -8, 78).paired() + bloom(25, c.ROSE).at(0, -18)).at(8, -62, 32)


def _wool_scarf() -> Art:
    end = (fringe(4, 7, 12).at(0, 50) + solid("M-14 0L14 0 16 52 -16 52Z", YARN, 4)
           + line("M-12 36L12 36M-12 44L12 44", 3.6, c.CREAM) + stitches(-12, 12, 24))
    loop = (ball(0, -78, 40, 19, YARN) + oval(0, -84, 26, 7, c.dark(YARN, 0.7), 3) + stitches(-34, 34, -73, sag=6))
    return end.at(-8, -70, 22, 0.92) + end.at(14, -70, -10) + loop


def looks() -> dict[str, Look]:
    return {"letter": still(130, 110, envelope().at(0, -42, -8)), "big_tart": still(160, 130, _big_tart()),
            "mint": still(120, 120, _mint()), "acorn_cap": still(120, 120, _acorn_cap()),
            "thorn_pin": still(120, 130, _thorn_pin()), "wool_scarf": still(120, 120, _wool_scarf())}
