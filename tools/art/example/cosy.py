"""Old Tatting's things, and the spring that she sits on."""

from .. import palette as c
from ..draw import Art, ball, box, coords, group, line, oval, polar, puff, shape, solid, spot, tube
from ..look import Clip, Look, still
from ..motifs import HEART, bloom, leaf
from .wool import PURL, YARN, needle, stitches, strand, yarn_ball


def cosy(stitch: float, edge: float) -> Art:
    """Stands on the origin, 200 wide and 175 high."""
    dome = "M-96 -14C-108 -186 108 -186 96 -14Q0 2 -96 -14Z"
    knit = group(stitches(-half, half, y, stitch, PURL, 5)
                 for y, half in ((-128, 38), (-116, 58), (-104, 70), (-44, 90), (-32, 92)) if stitch < 6 or y % 8)
    band = (shape("M-83 -94Q0 -80 83 -94Q91 -76 94 -58Q0 -42 -94 -58Q-91 -76 -83 -94Z", c.CREAM, edge * 0.7)
            + group(shape(HEART, c.TEAL if i % 2 else YARN, 0).at(31 * i, -69 - 1.4 * i * i, -2 * i, 0.21)
                    for i in range(-2, 3)))
    ribs = "".join(f"M{coords((x, -16 - x * x / 1100))}L{coords((x, -5 - x * x / 1100))}" for x in range(-90, 91, 12))
    hem = solid("M-98 -28Q0 -12 98 -28Q106 -18 98 -8Q0 8 -98 -8Q-106 -18 -98 -28Z", c.CREAM, edge)
    bobble = solid(puff(19, 17, 11, 1.25), c.CREAM, edge) + group(
        line("M0 -6L0 -13", edge * 0.55, c.TAN).at(turn=turn) for turn in range(10, 360, 51))
    return solid(dome, YARN, edge) + knit + band + hem + line(ribs, edge * 0.55, c.TAN) + bobble.at(0, -154)


def _steam(x: float, y: float, r: float) -> Art:
    return solid(puff(r, r * 0.75, 6, 1.4), c.WHITE, 0).at(x, y).faded(0.75)


def _tea_cosy(phase: int) -> Art:
    """Steam leaks from the hole that was left for a spout."""
    spout = (solid("M0 22Q40 20 56 -40L24 -52Q18 -24 -8 -24Z", YARN) + tube("M22 -54L58 -42", 11, c.CREAM)
             + stitches(14, 40, -12, 8)).at(268, -150, size=1.55)
    wisps = group(_steam(336 + 10 * (-1) ** i + 2 * phase, -262 - 16 * (phase + 3 * i), 14 + 2.5 * (phase + 3 * i))
                  for i in range(3))
    patched = box(-26, -22, 52, 44, c.GOLD, 5, 4) + line("M-32 -8L-20 -8M-32 8L-20 8M20 -8L32 -8M20 8L32 8", 3.4)
    return (wisps + spout + tube("M-250 -260C-380 -290 -380 -90 -270 -100", 26, YARN, 5)
            + line("M-250 -260C-380 -290 -380 -90 -270 -100", 4, PURL)
            + needle(150).at(-190, -480, 140, 1.4) + needle(150).at(-110, -510, 166, 1.4)
            + cosy(4, 1.9).at(0, -6, size=3) + patched.at(150, -122, -10)
            + strand("M-250 -22Q-280 4 -310 -10Q-330 -22 -344 -10", 5) + yarn_ball(24).at(-356, -24))


def _warm_spring(phase: int) -> Art:
    def stones(turns: range) -> Art:
        return group(ball(polar(190, turn)[0], polar(40, turn)[1] - 62, 34 + turn % 7, 22 + turn % 5,
                          c.mix(c.STONE, c.SLATE, turn % 4 * 0.14)) for turn in turns)
    top = -170 - 9 * (1 - abs(phase - 1))
    jet = (solid(f"M-30 -68Q-12 -90 -14 {top}L14 {top}Q12 -90 30 -68Z", c.ICE, 4)
           + solid(puff(40, 22, 8, 1.35), c.FROST, 4).at(0, top, 8 * phase - 8)
           + solid(puff(46, 9, 9, 1.5), c.FROST, 3.4).at(0, -68))
    drops = group(oval(side * (56 + 14 * phase), top + 6 + 12 * phase * phase + 5 * side, 7, 9, c.ICE, 3)
                  for side in (-1, 1))
    wisps = group(_steam(x, -130 - 26 * ((phase + i) % 3), 18 + 5 * ((phase + i) % 3))
                  for i, x in enumerate((-150, 128, -96)))
    flowers = group(leaf(40).at(x, -8, -30) + leaf(34).at(x, -8, 36) + bloom(19, colour, 3.4).at(x, -42)
                    for x, colour in ((-214, c.PINK), (206, c.WHITE), (92, c.PINK)))
    return (stones(range(-75, 90, 25)) + oval(0, -62, 186, 40, c.mix(c.WATER, c.TEAL, 0.4))
            + oval(0, -64, 76 + 30 * phase, 14 + 5 * phase, "none", 3, c.FROST).rimless() + jet + drops
            + stones(range(99, 181, 20)) + stones(range(261, 190, -20)) + flowers + wisps)


def _rocking_chair() -> Art:
    frame = group(tube(path, 8, c.WOOD) for path in ("M-36 -12L-32 -62", "M40 -12L36 -104", "M-34 -60L-62 -186"))
    back = solid("M-70 -176Q-50 -200 -22 -180L-2 -70 -44 -66Z", c.EARTH) + line(
        "M-52 -168L-32 -80M-36 -170L-18 -82", 3, c.BARK)
    throw = solid("M-76 -174Q-48 -196 -18 -180L-12 -144 -36 -124 -66 -138Z", YARN, 4) + group(
        stitches(-64 + i * 4, -20, -166 + i * 16, 5.5) for i in range(2))
    return (back + frame + throw + tube("M-40 -58L48 -58", 9, c.WOOD) + ball(6, -73, 40, 12, c.TEAL, 4)
            + spot(8, -74, 3, 2, c.PINE) + tube("M-42 -108L48 -106", 8, c.TAN)
            + tube("M-84 -28Q0 16 82 -26", 8, c.EARTH))


def _wool_scrap() -> Art:
    swatch = solid("M-24 -20L22 -24 26 8 14 6 10 18 -2 12 -10 22 -22 16Z", YARN, 3.6) + group(
        stitches(-19, 20, y, 5.5) for y in (-12, 0))
    return strand("M0 -14Q20 2 34 -8C52 -24 26 -34 30 -16Q36 0 54 -8") + swatch.at(-18, -24, -12)


def looks() -> dict[str, Look]:
    rocking = [_rocking_chair().at(turn * 1.6, -2, turn) for turn in (-3, 0, 3, 0)]
    return {"tea_cosy": Look(820, 570, {"idle": Clip([_tea_cosy(phase) for phase in range(3)], 16)}),
            "warm_spring": Look(520, 260, {"idle": Clip([_warm_spring(phase) for phase in range(3)], 10)}),
            "rocking_chair": Look(220, 220, {"idle": Clip(rocking, [30, 14, 30, 14])}),
            "wool_scrap": still(130, 80, _wool_scrap()),
            "wool_ball": still(110, 96, strand("M10 -8Q30 2 38 -10Q42 -18 46 -14") + yarn_ball(33).at(0, -34)),
            "needle": still(150, 60, needle(84).at(-56, -16, 90, 1.35))}
