"""Things that villagers make and leave about, outdoors and in."""

from . import palette as c
from .buildings import LAMPLIGHT, STRAW, envelope
from .draw import Art, ball, box, group, line, oval, patch, polygon, shape, solid, spiral, spot, tube, wire
from .look import Clip, Look, still
from .motifs import berry, bloom, gleam, sparkle
from .props import beam, dots, glow, marked, moving, scallops, tufts


def lantern(step: int) -> Art:
    """Hangs from the origin, 90 long. Its flame is larger at a higher step."""
    return (glow(0, 52, 76 + 5 * step, c.GOLD, 0.6 + 0.06 * step) + oval(0, 5, 7, 7, "none", 4)
            + shape("M-24 28L24 28 17 80 -17 80Z", LAMPLIGHT, 4)
            + patch("M0 72Q-15 64 0 38Q15 64 0 72Z", c.ORANGE).at(0, -7 * step, size=1 + 0.1 * step)
            + spot(0, 64, 3.5, 6, c.WHITE) + solid("M-32 30Q-22 10 0 10Q22 10 32 30Z", c.TEAL, 4)
            + box(-21, 78, 42, 10, c.TEAL, 4, 4))


def _lamp(step: int) -> Art:
    return (tube("M-26 -10L-26 -270C-26 -340 40 -340 40 -290", 8, c.PINE)
            + wire(spiral(17, 1.3, 90), 5).at(-48, -240) + solid("M-50 0L-38 -50 -14 -50 -2 0Z", c.PINE)
            + beam(-41, -60, 30, 13, c.GOLD, 6, 3.6) + lantern(step).at(40, -288) + tufts(0)).at(14)


def _well() -> Art:
    courses = line("M-92 -34L92 -34M-94 -66L94 -66M-50 0L-50 -34M10 0L10 -34M62 0L62 -34M-22 -34L-22 -66M38 -34L38 -66"
                   "M-72 -34L-72 -66", 3.4, c.SLATE)
    bucket = (wire("M0 -196L0 -164M-18 -148Q0 -182 18 -148", 3.6)
              + solid("M-21 -150L21 -150 16 -116 -16 -116Z", c.TAN, 4)
              + line("M-18 -134L18 -134", 4, c.SLATE))
    roof = marked(f"M-126 -232{scallops(-126, 126, -232, 6, 20)}L78 -310 -78 -310Z", c.BLUE,
                  line(f"M-102 -272{scallops(-102, 102, -272, 5, 20)}", 3.4))
    return (beam(66, -240, 18, 160).paired() + tube("M-70 -200L104 -200 104 -174 122 -174", 6, c.TAN, 3.6)
            + beam(-26, -212, 52, 24, c.SAND, 8, 4) + bucket + roof + beam(-88, -320, 176, 16, c.dark(c.BLUE), 8)
            + marked("M-90 0L-94 -90 94 -90 90 0Z", c.STONE, courses) + beam(-104, -104, 208, 24, c.light(c.STONE), 10)
            + tufts(-92, 84))


def _postbox() -> Art:
    return (solid("M-40 -10L-40 -150 40 -150 40 -10Z", c.RED) + ball(0, -190, 9, 9, c.GOLD, 3.6)
            + solid("M-46 -152C-40 -196 40 -196 46 -152Z", c.RED) + gleam(16, -172, 10, 20)
            + beam(-52, -158, 104, 16, c.GOLD, 8) + box(-24, -128, 48, 11, c.INK, 5, 0)
            + envelope().at(0, -78, size=0.6) + beam(-48, -24, 96, 24, c.SOOT, 6) + tufts(-46))


def _bell() -> Look:
    frame = (beam(66, -220, 20, 220).paired() + solid("M-104 -214Q0 -256 104 -214L108 -236Q0 -280 -108 -236Z", c.RED)
             + tufts(-80, 78))

    def swung(turn: int) -> Art:
        bell = (ball(turn * 0.7, 108, 12, 12, c.EARTH, 4) + oval(0, 8, 9, 10, "none", 5)
                + solid("M-52 98Q-34 80 -34 52C-34 4 34 4 34 52Q34 80 52 98Z", c.GOLD) + gleam(16, 42, 12, 60)
                + beam(-54, 90, 108, 14, c.AMBER, 7, 4))
        peal = wire("M102 -170Q114 -146 102 -122M120 -182Q138 -146 120 -110", 5, c.AMBER).paired()
        return frame + bell.at(0, -232, turn) + (peal if turn else Art())
    return Look(290, 290, {"idle": Clip([swung(0)]), "active": Clip([swung(t) for t in (-22, 0, 22, 0)], [9, 4, 9, 4])})


def _bunting(step: int) -> Art:
    colours = (c.RED, c.GOLD, c.TEAL, c.PINK, c.BLUE, c.ORANGE, c.LEAF)
    flags = group(solid(f"M-22 0L22 0 {step * (6 if i % 2 else -5)} 54Z", colour, 3.8).at(x, -290 - x * x / 880, -x / 8)
                  for i, (x, colour) in enumerate(zip(range(-165, 166, 55), colours)))
    pole = beam(203, -350, 14, 350, c.CREAM) + ball(210, -356, 11, 11, c.GOLD, 4)
    return wire("M-210 -340Q0 -240 210 -340", 4) + flags + pole.paired()


def _bench() -> Art:
    return (beam(76, -128, 16, 128, c.EARTH).paired() + beam(-112, -130, 224, 24, c.TEAL, 9)
            + beam(-112, -98, 224, 22, c.TEAL, 9) + beam(92, -50, 18, 50, c.EARTH).paired()
            + beam(-124, -62, 248, 22, c.light(c.TEAL, 0.2), 9) + dots(c.INK, 2.6, (-84, -118), (84, -118)))


def _barrel() -> Art:
    staves = line("M-20 -2Q-30 -64 -20 -126M20 -2Q30 -64 20 -126", 3, c.BARK)
    return (marked("M-44 0Q-68 -64 -44 -126L44 -126Q68 -64 44 0Z", c.WOOD, staves) + oval(0, -126, 44, 10, c.TAN)
            + tube("M-52 -98Q0 -86 52 -98", 8, c.SLATE, 3) + tube("M-52 -32Q0 -20 52 -32", 8, c.SLATE, 3))


def _crate() -> Art:
    return (box(-56, -112, 112, 112, c.WOOD, 3) + line("M-19 -110L-19 -2M19 -110L19 -2", 3, c.BARK)
            + beam(-66, -9, 132, 18, c.TAN, 2, 4).at(0, -56, -45) + beam(42, -114, 18, 114, c.TAN, 2, 4).paired()
            + beam(-60, -116, 120, 20, c.TAN, 3, 4) + beam(-60, -20, 120, 20, c.TAN, 3, 4)
            + dots(c.BARK, 2.6, (-50, -106), (50, -106), (-50, -10), (50, -10)))


def _signpost() -> Art:
    def arm(colour: str) -> Art:
        return (solid("M-50 -20L62 -20 88 0 62 20 -50 20Z", colour)
                + line("M-30 0Q-22 -10 -16 0Q-10 8 -2 -2M12 0Q20 -10 26 0Q34 8 46 -2", 3.4, c.BARK))
    return (beam(-11, -226, 22, 226) + arm(c.CREAM).at(6, -190, -5) + arm(c.TAN).at(-6, -136, -4, wide=-1)
            + tufts(-14, 18))


def _haystack() -> Art:
    straws = group(line("M0 0L-3 24M12 4L11 20", 3.4, c.dark(STRAW, 0.3) if x < 0 else c.light(STRAW, 0.6))
                   .at(x, y, -x / 5) for x, y in ((-90, -62), (-46, -50), (4, -60), (52, -48), (86, -70)))
    fork = tube("M70 -110L130 -214", 6, c.WOOD, 3.4) + oval(134, -222, 10, 10, "none", 5)
    stack = f"M-126 -8{scallops(-126, 126, -8, 8, 14)}C120 -120 70 -190 0 -194C-70 -190 -120 -120 -126 -8Z"
    return (fork + marked(stack, STRAW, straws)
            + solid("M-20 -190Q-20 -210 -38 -216Q-18 -226 -8 -212Q-6 -230 10 -234L10 -212Q22 -222 34 -212L20 -190Z",
                    STRAW, 4)
            + marked("M-102 -104Q-80 -196 0 -200Q80 -196 102 -104L76 -120 62 -94 40 -116 18 -90 -4 -114 -28 -90"
                     " -46 -116 -70 -96 -80 -120Z", c.light(STRAW, 0.25), straws.at(0, -112, size=0.7), edge=4)
            + tube("M-24 -194Q0 -186 24 -194", 5, c.RED, 3))


def _scarecrow(step: int) -> Art:
    hand = solid("M84 -176L122 -190 110 -172 128 -164 108 -158 118 -142 84 -154Z", STRAW, 3.6)
    coat = marked("M-92 -184L92 -184 92 -146 42 -144 52 -70 26 -82 10 -64 -12 -82 -32 -66 -52 -76 -42 -144 -92 -146Z",
                  c.BLUE, box(10, -124, 24, 24, c.GOLD, 2, 3), dots(c.CREAM, 4.5, (-8, -146), (-8, -122), (-8, -100)))
    head = (ball(0, -36, 40, 38, c.SAND) + dots(c.INK, 6, (-13, -40), (17, -40))
            + dots(c.BLUSH, 7, (-26, -26), (29, -26))
            + line("M-10 -20Q2 -8 14 -20", 3) + shape("M-2 -35L14 -29 -2 -25Z", c.ORANGE, 2)
            + solid("M-32 -64Q-24 -118 10 -116Q30 -100 32 -64Z", c.EARTH) + line("M-28 -74L29 -74", 8, c.RED)
            + solid("M-64 -56Q0 -84 64 -58Q0 -50 -64 -56Z", c.EARTH) + bloom(14, c.WHITE, 2.4).at(22, -82))
    return (beam(-8, -120, 16, 120) + hand.paired() + coat + head.at(0, -182, 4 + 4 * step)
            + solid(f"M-28 -190L28 -190 6 -172 {30 + 8 * step} -146 -4 -166Z", c.RED, 3.6) + tufts(0))


def _watering_can() -> Art:
    return (tube("M-30 -62C-78 -70 -74 -14 -34 -18", 6, c.TEAL, 3.6) + tube("M28 -18L70 -66", 9, c.TEAL, 3.6)
            + ball(0, 0, 17, 8, c.GOLD, 3.6).at(74, -71, 42) + solid("M-38 0L-32 -76 30 -76 36 0Z", c.TEAL)
            + oval(-1, -76, 31, 7, c.PINE, 4) + bloom(17, c.WHITE, 2.4).at(0, -34))


def _cup(colour: str) -> Art:
    return wire("M12 -20Q30 -16 11 -6", 4) + solid("M-15 -26L15 -26Q15 0 0 0Q-15 0 -15 -26Z", colour, 3.6)


def _teapot() -> Art:
    return (tube("M-24 -40C-56 -46 -52 -12 -24 -14", 4, c.BLUE, 3) + tube("M24 -18Q42 -20 46 -44", 7, c.FROST, 3)
            + ball(0, -58, 6, 6, c.GOLD, 3) + ball(0, -27, 31, 27, c.FROST, 4)
            + line("M-24 -38Q0 -30 24 -38", 6, c.BLUE))


def _picnic() -> Art:
    def corner(i: int, j: int) -> tuple[float, float]:
        return (i - 4) * (50 - 3.5 * j), -22.0 * j
    squares = group(patch(polygon([corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)]),
                          (c.PAPER, c.light(c.BLUSH), c.RED)[i % 2 + j % 2]) for i in range(8) for j in range(4))
    basket = (tube("M-36 -50C-36 -116 36 -116 36 -50", 6, c.TAN, 3.6) + ball(-14, -60, 16, 15, c.RED, 3.6)
              + ball(16, -60, 16, 15, c.LIME, 3.6)
              + marked("M-48 -52L48 -52 38 0 -38 0Z", c.TAN,
                       line("M-44 -34L44 -34M-40 -17L40 -17M-22 -50L-18 0M0 -50L0 0M22 -50L18 0", 3, c.EARTH))
              + beam(-53, -58, 106, 13, c.WOOD, 6, 4))
    cake = (oval(0, 0, 54, 11, c.WHITE, 3.6) + beam(-38, -46, 76, 46, c.SAND, 6, 4) + line("M-35 -16L35 -16", 5, c.ROSE)
            + solid(f"M-41 -38{scallops(-41, 41, -38, 4, 14)}Q44 -60 0 -60Q-44 -60 -41 -38Z", c.PINK, 4)
            + berry().at(0, -70, size=0.4))
    return (squares + shape(polygon([corner(0, 0), corner(8, 0), corner(8, 4), corner(0, 4)]), "none")
            + basket.at(-92, -46) + _teapot().at(104, -52) + cake.at(12, -32) + _cup(c.GOLD).at(136, -14)
            + _cup(c.TEAL).at(-140, -12))


def _table() -> Art:
    cloth = marked(f"M-104 -108L104 -108 110 -76{scallops(110, -110, -76, 7, 18)}Z", c.PAPER,
                   line("M-105 -88L105 -88", 6, c.BLUSH))
    return (beam(66, -90, 18, 90).paired() + cloth + _teapot().at(-30, -109) + _cup(c.GOLD).at(54, -109))


def _bed() -> Art:
    colours = (c.BLUSH, c.CREAM, c.TEAL, c.GOLD)
    patches = group(box(-66 + 50 * i, -104 + 37 * j, 50, 37, colours[(i + 2 * j) % 4], 3, 2.4)
                    for i in range(4) for j in range(2))
    return (beam(-140, -52, 280, 28) + beam(-134, -84, 260, 34, c.PAPER, 12)
            + ball(0, 0, 40, 21, c.WHITE).at(-98, -102, 14) + patches + box(-66, -104, 200, 74, "none", 6)
            + beam(-76, -108, 26, 80, c.PAPER, 10) + beam(-156, -156, 22, 156) + ball(-145, -164, 15, 15, c.TAN)
            + beam(132, -112, 22, 112) + ball(143, -120, 15, 15, c.TAN))


def _shelf() -> Art:
    books = group(beam(x, -height, 20, height, colour, 2, 3.4) + line(f"M{x + 4} -14L{x + 16} -14", 3, c.CREAM)
                  for x, height, colour in ((0, 54, c.RED), (20, 48, c.TEAL), (40, 58, c.GOLD), (60, 50, c.VIOLET)))
    jar = solid("M-14 0Q-26 -22 -12 -38L12 -38Q26 -22 14 0Z", c.AMBER, 3.6) + box(-16, -46, 32, 10, c.CREAM, 4, 3.4)
    return (box(-92, -256, 184, 250, c.BARK, 3) + books.at(-78, -174) + jar.at(50, -174)
            + _teapot().at(-30, -96, size=0.9) + _cup(c.PINK).at(48, -96) + books.at(-4, -18)
            + envelope().at(-44, -42, -8, 0.7)
            + group(beam(-92, y, 184, 15, c.WOOD, 2, 4) for y in (-174, -96, -18)) + beam(84, -256, 16, 256).paired()
            + beam(-110, -272, 220, 22, c.TAN, 8) + sparkle(58, -200, 7))


def looks() -> dict[str, Look]:
    return {"well": still(280, 350, _well()), "postbox": still(170, 230, _postbox()), "bell": _bell(),
            "lamp": moving(280, 360, _lamp, (0, 1), 28), "bunting": moving(470, 400, _bunting, (-1, 1), 30),
            "bench": still(270, 160, _bench()), "barrel": still(140, 160, _barrel()),
            "crate": still(140, 140, _crate()), "signpost": still(220, 250, _signpost()),
            "haystack": still(310, 260, _haystack()), "scarecrow": moving(280, 330, _scarecrow, (-1, 1), 50),
            "watering_can": still(200, 110, _watering_can()), "picnic": still(430, 180, _picnic()),
            "table": still(240, 200, _table()), "bed": still(340, 210, _bed()), "shelf": still(240, 300, _shelf())}
