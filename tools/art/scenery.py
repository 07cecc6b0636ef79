"""Cut-outs that only dress a room."""

from . import palette as c
from .draw import Art, ball, box, group, line, patch, shape, solid, spot, tube
from .look import Look, still
from .motifs import blade, bloom, gem, gleam, leaf, sparkle
from .props import foliage


def _tree() -> Art:
    trunk = (solid("M-62 0Q-26 -24 -28 -110Q-30 -170 -84 -230L-56 -246Q-20 -206 -4 -190Q20 -220 52 -256L78 -232"
                   "Q30 -176 30 -110Q28 -26 66 0L26 0 12 -10 0 0Z", c.WOOD, 5)
             + line("M-10 -34Q-4 -60 -10 -84M14 -130Q12 -150 22 -172M14 -36L12 -58", 3.4, c.BARK)
             + ball(2, -108, 9, 13, c.BARK, 3.4))
    fruit = group(ball(x, y, 11, 11, c.ORANGE, 3.6) + gleam(x + 3, y - 4, 4)
                  for x, y in ((-122, -250), (96, -238), (44, -376), (-48, -330), (140, -290)))
    return (foliage(0, -270, 120, 66, c.PINE) + trunk + foliage(-100, -278, 80, 60, c.GREEN)
            + foliage(100, -278, 80, 60, c.GREEN) + foliage(0, -356, 112, 78, c.LEAF) + fruit)


def _pine() -> Art:
    def tier(colour: str) -> Art:
        return (solid("M0 -150Q46 -60 120 -10Q96 10 66 -2Q46 22 18 6Q0 22 -20 6Q-46 22 -66 -2Q-96 10 -120 -10"
                      "Q-46 -60 0 -150Z", colour, 6)
                + line("M30 -44L42 -22M-4 -38L-4 -16M62 -36L76 -22", 4, c.light(colour)))
    tiers = (tier(c.mix(c.PINE, c.GREEN, i * 0.22)).at(0, -70 - i * 92 + i * i * 3, size=1.1 - i * 0.16)
             for i in range(4))
    return solid("M-30 0Q-18 -30 -18 -90L18 -90Q18 -30 30 0Z", c.EARTH) + group(tiers)


def _mushroom() -> Art:
    one = (solid("M-17 0Q-20 -30 -11 -62L11 -62Q20 -30 17 0Z", c.CREAM)
           + solid("M-50 -58C-50 -122 50 -122 50 -58Q0 -42 -50 -58Z", c.ORANGE)
           + group(spot(x, y, r, r * 0.8, c.CREAM) for x, y, r in ((-26, -72, 9), (4, -90, 10), (28, -68, 8))))
    return one.at(-12, 0, -4) + one.at(40, 0, 12, 0.58)


def _reeds() -> Art:
    reed = tube("M0 0L0 -176", 3, c.LEAF, 3) + box(-10, -162, 20, 56, c.EARTH, 10) + line("M3 -150L3 -130", 3, c.TAN)
    return (reed.at(-14, -3, -9, 0.85) + reed.at(14, -3, 11, 0.92) + reed.at(0, -3, 1, 1.08)
            + blade(-20, 96, -34, c.GREEN) + blade(20, 104, 36, c.GREEN) + blade(0, 74, -8, c.LEAF))


def _fence() -> Art:
    picket = (solid("M-15 0L-16 -88 0 -108 16 -88 15 0Z", c.CREAM) + spot(0, -70, 2.6, 2.6, c.BARK)
              + spot(0, -30, 2.6, 2.6, c.BARK))
    return (box(-100, -78, 200, 16, c.TAN, 3) + box(-100, -38, 200, 16, c.TAN, 3)
            + group(picket.at(x, 0, turn) for x, turn in ((-75, -2), (-25, 1), (25, -1), (75, 3))))


def _cloud() -> Art:
    outline = ("M-140 0C-196 0 -192 -74 -132 -68C-134 -124 -70 -134 -48 -106C-24 -176 80 -164 82 -92"
               "C116 -110 148 -88 142 -62C194 -62 192 0 144 0Z")
    shade = c.mix(c.FROST, c.LILAC, 0.3)
    return (patch(outline, c.WHITE) + patch("M-176 -28Q-120 -8 -84 -30Q-30 -4 24 -30Q100 -4 178 -26Q172 0 144 0L-140 0"
                                            "Q-170 0 -176 -28Z", shade) + line(outline, 4, c.mix(c.ICE, c.BLUE, 0.3)))


def _doorway() -> Look:
    stones = group(solid("M-24 -104L24 -104 17 -66 -17 -66Z", c.STONE, 4).at(0, -160, turn)
                   for turn in (-78, 78, -52, 52, -26, 26))
    posts = group(solid("M-20 0L-20 -40 20 -40 20 0Z", c.STONE, 4).at(x, y)
                  for x in (-85, 85) for y in range(0, -160, -40))
    planks = (solid("M-72 0L-72 -160C-72 -258 72 -258 72 -160L72 0Z", c.WOOD)
              + line("M-36 -2L-36 -220M0 -2L0 -230M36 -2L36 -220", 3, c.BARK))
    hinges = group(tube(f"M-64 {y}L-22 {y}", 8, c.SLATE, 3) for y in (-44, -124))
    fittings = hinges + ball(0, -176, 25, 25, c.GOLD) + line("M-24 -176L24 -176M0 -200L0 -152", 4) + ball(
        46, -88, 10, 10, c.GOLD, 3.6)
    keystone = solid("M-24 -274L24 -274 16 -222 -16 -222Z", c.SAND, 4)
    return still(250, 310, planks + fittings + posts + stones + keystone)


def looks() -> dict[str, Look]:
    bush = (foliage(-48, -42, 46, 36, c.GREEN) + foliage(50, -40, 44, 34, c.GREEN) + foliage(0, -58, 58, 50, c.LEAF)
            + group(bloom(12, c.PINK, 2.4).at(x, y) for x, y in ((-66, -48), (24, -86), (70, -36), (-16, -36))))
    flower = (tube("M0 -3Q-8 -40 2 -80", 5, c.GREEN, 3.5) + leaf(40).at(-1, -8, -56) + leaf(36).at(-1, -16, 58)
              + bloom(36, c.PINK).at(2, -92))
    tuft = blade(-14, 36, -16, c.GREEN, 8) + blade(14, 40, 16, c.GREEN, 8) + blade(0, 54, 3, c.LEAF, 9)
    rock = "M-30 0Q-38 -22 -14 -34Q16 -44 28 -22Q36 -6 28 0Z"
    pebbles = (solid(rock, c.STONE).at(-6) + gleam(4, -27, 7) + solid("M16 0Q10 -18 30 -22Q52 -20 48 0Z", c.SLATE)
               + solid("M-52 0Q-56 -16 -42 -16Q-26 -14 -28 0Z", c.SAND))
    crystal = (gem(18, 84, c.VIOLET).at(-20, -6, -26) + gem(18, 96, c.VIOLET).at(20, -6, 22)
               + gem(26, 146, c.LILAC).at(0, -4)
               + shape("M-46 0L-34 -16 -8 -12 16 -20 40 -14 48 0Z", c.SLATE) + sparkle(10, -104, 13))
    return {"tree": still(420, 490, _tree()), "pine": still(300, 450, _pine()), "bush": still(230, 150, bush),
            "flower": still(110, 160, flower), "mushroom": still(170, 140, _mushroom()), "tuft": still(90, 80, tuft),
            "pebbles": still(130, 70, pebbles), "reeds": still(140, 220, _reeds()), "crystal": still(160, 180, crystal),
            "fence": still(220, 140, _fence()), "cloud": still(400, 180, _cloud()), "doorway": _doorway()}
