"""Props of a lake and its shore. What floats has its waterline at the origin."""

from . import palette as c
from .draw import Art, ball, box, group, line, oval, patch, puff, shape, solid, spiral, tube, wire
from .look import Look, still
from .motifs import blade, gleam, leaf
from .props import beam, dots, glow, marked, moving, scallops, tufts


def _ripple(half: int) -> Art:
    return line(f"M{-half} -4Q{-half - 16} 4 {-half // 2} 7M{-half // 4} 8L{half // 5} 8M{half // 2} 7"
                f"Q{half + 16} 4 {half} -4", 4, c.FROST)


def _pad(colour: str) -> Art:
    outline = "M4 -22L34 -2C-20 6 -78 -4 -78 -22C-78 -52 78 -52 78 -22Q76 -10 58 -6Z"
    return marked(outline, colour, line("M4 -22L-56 -28M4 -22L-36 -8M4 -22L-14 -40M4 -22L44 -36", 2.6, c.light(colour)),
                  edge=4)


def _pad_from_above(colour: str) -> Art:
    veins = group(line("M0 -10L0 -62", 4, c.light(colour)).at(turn=turn) for turn in range(-125, 126, 50))
    return marked("M0 6L24 76C110 50 96 -80 0 -80C-96 -80 -110 50 -24 76Z", colour, veins, gleam(38, -40, 11), edge=6)


def _lily() -> Art:
    def petals(length: int, colour: str, *turns: int) -> Art:
        return group(leaf(length, colour, 3.4).at(0, -24, turn) for turn in turns)
    return (_ripple(80) + _pad(c.GREEN) + petals(62, c.PINK, -48, 48, -17, 17) + ball(0, -54, 15, 13, c.GOLD, 3)
            + petals(54, c.mix(c.PINK, c.WHITE, 0.6), -78, 78, -42, 42) + petals(36, c.WHITE, 0))


def _bulrush(step: int) -> Art:
    def rush(height: int) -> Art:
        return (tube(f"M0 0L0 {-height}", 3.4, c.LEAF, 3) + beam(-12, 26 - height, 24, 72, c.EARTH, 12, 4))
    return (blade(-16, 190, -62 + 3 * step, c.PINE, 12) + blade(18, 170, 66 + 3 * step, c.PINE, 12)
            + rush(224).at(-18, -4, -8 + step) + rush(280).at(0, -4, 1 + step) + rush(200).at(18, -4, 11 + step)
            + blade(-26, 110, -44, c.GREEN) + blade(26, 100, 42, c.GREEN) + blade(0, 130, -12 + 2 * step, c.LEAF))


def _willow() -> Art:
    def curtain(x: int, y: int, length: int, colour: str) -> Art:
        outline = (f"M0 0C-50 0 -58 60 -56 {length - 50}Q-52 {length - 20} -42 {length - 10}L-28 {length - 56}"
                   f"Q-24 {length} -6 {length + 20}Q10 {length - 10} 14 {length - 60}L34 {length - 4}"
                   f"Q54 {length - 30} 56 {length - 70}C58 60 50 0 0 0Z")
        leaves = line("".join(f"M{dx} {dy}L{dx + 4} {dy + 16} {dx + 9} {dy + 2}" for dx, start in (
            (-40, 70), (-8, 36), (26, 58)) for dy in range(start, length - 50, 52)), 3, c.light(colour, 0.4))
        return (solid(outline, colour) + leaves).at(x, y, -x / 30)
    trunk = marked("M-76 0Q-24 -30 -34 -130Q-44 -220 -10 -400L44 -400Q20 -230 34 -140Q40 -30 84 0L30 0 12 -12 -6 0Z",
                   c.EARTH, line("M-8 -30Q2 -90 -8 -150M18 -60L14 -110M6 -190Q0 -230 8 -270", 3.4, c.BARK))
    soft = c.mix(c.LEAF, c.TEAL, 0.25)
    return (curtain(-70, -400, 250, c.PINE) + curtain(76, -400, 230, c.PINE) + trunk
            + group(curtain(*row) for row in (
                (-150, -420, 300, c.GREEN), (150, -420, 280, c.GREEN), (-94, -480, 250, soft), (96, -480, 230, soft),
                (-36, -516, 200, c.LEAF), (36, -512, 170, c.light(c.LEAF, 0.12))))
            + tufts(-70, 72))


def _jetty_post() -> Art:
    return (marked("M-26 0L-24 -140 24 -140 26 0Z", c.WOOD, line("M-8 -20L-8 -60M10 -112L10 -128", 3, c.BARK),
                   patch(f"M-26 0L-26 -22{scallops(-26, 26, -22, 3, -14)}L26 0Z", c.PINE))
            + oval(0, -140, 24, 8, c.SAND, 4) + tube("M22 -82Q50 -60 36 -30", 6, c.SAND, 3)
            + group(tube(f"M-25 {y}Q0 {y + 9} 25 {y}", 7, c.SAND, 3) for y in (-106, -94, -82)))


def _boat(step: int) -> Art:
    hull = marked("M-166 -88Q0 -56 176 -104Q160 -16 104 0L-120 0Q-160 -24 -166 -88Z", c.TEAL,
                  line("M-152 -46Q0 -20 156 -54", 13, c.PAPER), line("M-134 -16Q0 -4 128 -18", 3, c.PINE))
    sail = leaf(210, c.LEAF, 4.6).at(14, -112, 6, wide=1.25) + line("M16 -126L34 -300", 3, c.PINE)
    boat = (shape("M-160 -88Q0 -118 170 -102L100 -50 -120 -50Z", c.BARK) + tube("M10 -70L16 -130", 8, c.WOOD) + sail
            + hull + tube("M-168 -90Q0 -58 178 -106", 9, c.TAN) + tube("M-30 -112L-84 -34", 6, c.SAND, 3.4)
            + ball(0, 0, 12, 26, c.SAND, 3.6).at(-92, -24, 34))
    return boat.at(0, 0, step * 1.2) + _ripple(140 + 4 * step)


def _buoy(step: int) -> Art:
    buoy = (tube("M0 -90L0 -160", 3, c.SLATE, 3) + solid("M3 -160L52 -144 3 -126Z", c.GOLD, 3.6)
            + marked("M-40 -20L-16 -104 16 -104 40 -20Z", c.RED, patch("M-31 -50L-23 -78 23 -78 31 -50Z", c.PAPER))
            + ball(0, -108, 14, 10, c.GOLD, 3.6) + beam(-52, -28, 104, 28, c.RED, 14) + gleam(26, -19, 8, 0))
    return buoy.at(0, 0, 5 * step) + _ripple(58)


def _shell() -> Art:
    fan = marked("M-14 -4L-46 -34Q-50 -54 -32 -56Q-28 -74 -10 -68Q0 -80 12 -68Q30 -74 32 -56Q50 -54 46 -34L14 -4Z",
                 c.mix(c.PINK, c.PEACH, 0.6),
                 line("M-6 -10L-32 -56M-2 -10L-10 -68M2 -10L12 -68M6 -10L32 -56", 2.6, c.ROSE),
                 edge=4)
    whelk = ball(0, 0, 19, 17, c.CREAM, 3.6) + line(spiral(12, 1.6), 2.6, c.WOOD)
    return (fan + box(-18, -11, 36, 11, c.PEACH, 4, 3.6)).at(-12, 0, -6) + whelk.at(38, -16)


def _driftwood() -> Art:
    pale = c.mix(c.STONE, c.SAND, 0.5)
    return (marked("M-140 -4L-126 -22 -138 -40Q-70 -56 -20 -44Q10 -60 20 -112L40 -108 38 -84 66 -100 74 -86 36 -60"
                   "Q32 -48 50 -44Q100 -44 134 -70L144 -54Q120 -10 60 -6Q-40 6 -140 -4Z", pale,
                   line("M-112 -30Q-70 -38 -40 -30M-90 -14L0 -14M34 -26Q80 -22 108 -38", 3, c.dark(pale, 0.4)),
                   oval(4, -32, 10, 6, c.EARTH, 3))
            + solid("M-74 -48L-46 -48Q-40 -26 -50 -12Q-56 -32 -62 -24Q-72 -14 -74 -48Z", c.PINE, 3)
            + dots(c.PAPER, 3.4, (80, -18), (90, -22)))


def _steam(step: int) -> Art:
    """Each puff rises to where the one above began, so four steps loop."""
    def cloud(age: float) -> Art:
        r = 20 + 34 * age
        opacity = round(0.8 * min(1, 5 * age + 0.3, 2 * (1 - age)), 2)
        return ((patch(puff(r, r * 0.8, 7, 1.35), c.WHITE) + wire(spiral(r * 0.45, 1.3, age * 300), 3, c.ICE))
                .faded(opacity).at(60 * age * (age - 0.6), -24 - 220 * age))
    return glow(0, -110, 110, c.WHITE, 0.25, 0.6) + group(cloud((i + step / 4) / 4) for i in range(4))


def looks() -> dict[str, Look]:
    pads = _pad_from_above(c.GREEN).at(72, -160, 200, 0.55) + _pad_from_above(c.LEAF).at(-26, -84, -20)
    return {"lily_pad": still(260, 230, pads), "lily": still(200, 110, _lily()), "bulrush": moving(200, 310, _bulrush),
            "willow": still(500, 550, _willow()), "jetty_post": still(120, 170, _jetty_post()),
            "boat": moving(390, 350, _boat, (-1, 1), 50), "buoy": moving(160, 190, _buoy),
            "shell": still(150, 100, _shell()), "driftwood": still(310, 140, _driftwood()),
            "steam": moving(180, 310, _steam, range(4), 10)}
