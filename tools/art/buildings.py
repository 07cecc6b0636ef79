"""Houses and other landmarks. A door is a little lower than the party is tall, which keeps a house in the frame."""

from . import palette as c
from .draw import (Art, ball, between, box, coords, group, line, oval, patch, polar, polygon, puff, rounded, shape,
                   solid, spot, tube, wire)
from .look import Look, still
from .motifs import berry, bloom, gem, gleam, leaf, trefoil
from .props import SNOW, beam, dots, foliage, glow, marked, moving, scallops, tufts

LAMPLIGHT = c.light(c.GOLD, 0.35)
STRAW = c.mix(c.GOLD, c.TAN, 0.45)


def envelope() -> Art:
    """Centred on the origin, 80 across."""
    return (box(-40, -27, 80, 54, c.PAPER, 5, 4) + line("M-38 -24L0 6 38 -24M-38 24L-12 -3M38 24L12 -3", 3)
            + oval(0, 5, 8, 8, c.RED, 3))


def _door(colour: str) -> Art:
    arch = "M-54 -10L-54 -150C-54 -226 54 -226 54 -150L54 -10Z"
    return (shape("M-68 0L-68 -152C-68 -244 68 -244 68 -152L68 0Z", c.EARTH)
            + marked(arch, colour, line("M-27 -12L-27 -198M0 -12L0 -204M27 -12L27 -198", 3, c.dark(colour, 0.35)),
                     edge=4)
            + oval(0, -152, 20, 20, LAMPLIGHT, 4) + line("M-19 -152L19 -152M0 -171L0 -133", 3)
            + ball(36, -88, 8, 8, c.GOLD, 3) + line("M-52 -52L-24 -52M-52 -118L-24 -118", 7, c.SOOT)
            + beam(-80, -16, 160, 18, c.STONE, 7))


def _porthole(r: float, frame: str = c.WOOD) -> Art:
    pane = r * 0.72
    return (ball(0, 0, r, r, frame) + ball(0, 0, pane, pane, LAMPLIGHT, 3.6) + gleam(pane * 0.4, -pane * 0.45, r * 0.18)
            + line(f"M{-pane:g} 0L{pane:g} 0M0 {-pane:g}L0 {pane:g}", 4))


def _window(shutter: str) -> Art:
    leaves = (beam(32, -42, 24, 84, shutter, 4, 4) + spot(45, -12, 3.5, 5, c.dark(shutter, 0.6))).paired()
    flowers = group(ball(x, 40, 15, 12, c.GREEN, 3) for x in (-30, 0, 30)) + group(
        bloom(13, colour, 2.4).at(x, y) for x, y, colour in ((-28, 34, c.RED), (0, 29, c.WHITE), (28, 35, c.PINK)))
    return (leaves + box(-32, -42, 64, 84, LAMPLIGHT, 4)
            + patch("M-30 -40L0 -40Q-6 -6 -30 2Z", c.BLUSH).paired() + line("M0 -42L0 42M-32 -2L32 -2", 4)
            + flowers + beam(-48, 44, 96, 24, c.WOOD, 5, 4))


def _wall(half: int, height: int, colour: str, *marks: Art) -> Art:
    """Plaster on a footing of stones, shaded under the eaves."""
    path = f"M{-half} 0L{-half - 8} {-height} {half + 8} {-height} {half} 0Z"
    eaves = patch(f"M{-half - 8} {-height}L{half + 8} {-height} {half + 6} {62 - height} {-half - 6} {74 - height}Z",
                  c.dark(colour, 0.2))
    count = half // 26
    step = 2 * half / count
    stones = group(solid(rounded([(-step / 2, 2), (-step / 2, -30 - i % 3 * 7), (step / 2, -34), (step / 2, 2)], 0.3),
                         c.STONE if i % 2 else c.light(c.STONE), 4).at(step * (i + 0.5) - half) for i in range(count))
    return patch(path, colour) + eaves + group(marks).rimless() + shape(path, "none", 5) + stones


def _tiled(eaves: int, ridge: int, rows: int, colour: str) -> Art:
    """A roof that rises from the origin, 44 to a row."""
    def row(i: int) -> Art:
        low, high = (eaves + (ridge - eaves) * (k / rows) ** 0.75 for k in (i, i + 1))
        path = f"M{-high:.0f} -46L{-low:.0f} 0{scallops(-low, low, 0, round(low / 27), 26)}L{high:.0f} -46Z"
        tone = c.light(colour, 0.07 * i)
        shine = group(line("M-8 6Q2 10 10 2", 3.4, c.light(tone, 0.45)).at(low * (2 * k + 1) / round(low / 27) - low)
                      for k in range(i % 2, round(low / 27), 3))
        shadow = patch(f"M{-high:.0f} -46L{high:.0f} -46 {high + 4:.0f} -16 {-high - 4:.0f} -16Z", c.dark(tone, 0.18))
        return (patch(path, tone) + shadow + shine + shape(path, "none", 4.4)).at(0, -44 * i)
    return (group(row(i) for i in range(rows))
            + beam(-ridge - 14, -44 * rows - 18, 2 * ridge + 28, 26, c.dark(colour), 12))


def _chimney() -> Art:
    return (beam(-14, -138, 28, 34, c.ORANGE) + beam(-28, -100, 56, 100, c.STONE)
            + line("M-26 -66L26 -66M-26 -36L26 -36M0 -94L0 -66M10 -66L10 -36", 3, c.SLATE)
            + beam(-36, -112, 72, 20, c.STONE, 6))


def _ivy(*places: tuple[int, int]) -> Art:
    return group(leaf(34, c.GREEN, 3).at(x, y, -55) + leaf(30, c.LEAF, 3).at(x, y - 10, 45) for x, y in places)


def _cottage() -> Art:
    timbers = line("M-196 -30L-202 -280M196 -30L202 -280", 20, c.EARTH)
    straws = group(line(f"M{x} {y}L{x * 1.07:.0f} {y + 30}M{x + 14} {y + 8}L{x * 1.05 + 14:.0f} {y + 28}", 3.4,
                        c.dark(STRAW, 0.28) if x < 40 else c.light(STRAW, 0.5))
                   for x, y in ((-196, -322), (-150, -384), (-112, -318), (-84, -404), (84, -400), (104, -320),
                                (140, -378), (184, -326)))
    thatch = marked(f"M-256 -268{scallops(-256, 256, -268, 9, 26)}C250 -340 206 -460 150 -492Q0 -470 -150 -492"
                    "C-206 -460 -250 -340 -256 -268Z", STRAW, straws)
    ridge = marked(f"M-186 -452{scallops(-186, 186, -452, 7, 28)}Q184 -500 156 -510Q0 -486 -156 -510"
                   "Q-184 -500 -186 -452Z", c.TAN,
                   group(line("M-9 -9L9 9M9 -9L-9 9", 3, c.EARTH).at(x, -468) for x in range(-132, 140, 53)))
    dormer = (shape("M-70 -306Q-56 -402 0 -402Q56 -402 70 -306Z", c.dark(c.CREAM, 0.12))
              + _porthole(34).at(0, -346) + tube("M-76 -308Q-56 -404 0 -404Q56 -404 76 -308", 14, c.light(STRAW)))
    return (_chimney().at(110, -450, 3) + _wall(204, 290, c.CREAM, timbers) + _door(c.TEAL)
            + _window(c.TEAL).at(-134, -146, size=0.92) + _window(c.TEAL).at(134, -146, size=0.92) + thatch + ridge
            + dormer + _ivy((-204, -40), (-208, -84), (-204, -196)) + tufts(-214, 110, 210))


def _teapot() -> Art:
    china = c.mix(c.FROST, c.WHITE, 0.4)
    body = "M-140 -14C-260 -110 -220 -340 -100 -380L100 -380C220 -340 260 -110 140 -14Z"
    band = (patch("M-164 -334Q0 -290 164 -334L190 -292Q0 -244 -190 -292Z", c.BLUE)
            + dots(china, 8, *((x, -291 - x * x / 1400) for x in range(-150, 151, 50))))
    sprig = leaf(30, c.ICE, 0).at(0, 0, -70) + leaf(30, c.ICE, 0).at(0, 0, 70) + group(
        spot(*polar(10, 72 * i), 7, 7, c.BLUE) for i in range(5))
    spout = solid("M190 -110C290 -120 280 -240 304 -300Q314 -322 334 -334L284 -340C236 -320 250 -240 190 -236Z",
                  china, 5) + line("M266 -296L296 -282", 9, c.BLUE)
    lid = (ball(0, -462, 26, 24, c.GOLD) + solid("M-112 -384C-96 -468 96 -468 112 -384Z", c.BLUE, 5)
           + gleam(44, -424, 18, 25) + beam(-128, -392, 256, 24, c.GOLD, 12))
    steam = group(solid(puff(r, r * 0.8, 6, 1.4), c.WHITE, 3).at(x, y)
                  for x, y, r in ((312, -372, 13), (298, -416, 19), (312, -474, 25)))
    return (tube("M-186 -296C-330 -340 -340 -130 -190 -110", 28, c.BLUE, 5) + spout + steam
            + marked(body, china, band, sprig.at(-128, -92), sprig.at(130, -92), gleam(120, -352, 20, 25),
                     line("M-202 -230L-176 -218 -182 -200", 3))
            + lid + beam(-170, -26, 340, 28, c.BLUE, 12) + _door(c.RED) + _porthole(38, c.GOLD).at(-134, -184)
            + _porthole(38, c.GOLD).at(134, -184) + tufts(-176, 170))


def _toadstool() -> Art:
    stem = "M-150 0C-190 -110 -140 -240 -116 -340L116 -340C140 -240 190 -110 150 0Z"
    gills = shape("M-256 -330Q0 -226 256 -330Z", c.PEACH) + line(
        "".join(f"M{x * 0.6:g} -326L{x} {-281 - x * x / 1300:.0f}" for x in range(-200, 201, 40)), 3, c.TAN)
    spots = group(spot(0, 0, r, r * 0.72, c.CREAM).at(x, y, x / 5) for x, y, r in (
        (-196, -372, 30), (-118, -456, 40), (8, -508, 34), (128, -452, 44), (206, -366, 26), (-92, -362, 20),
        (92, -358, 16)))
    pipe = tube("M150 -450L196 -490 196 -540", 20, c.SLATE) + solid("M166 -540L196 -572 226 -540Z", c.TEAL)
    return (pipe + marked(stem, c.CREAM, line("M-130 -60Q-138 -90 -134 -110M124 -50L128 -84", 3, c.TAN)) + gills
            + marked("M-272 -336C-262 -616 262 -616 272 -336Q270 -316 240 -320Q0 -290 -240 -320Q-270 -316 -272 -336Z",
                     c.RED, spots)
            + _porthole(42).at(0, -400) + _door(c.GREEN).at(-38) + _porthole(36).at(94, -160) + tufts(-156, 80, 150))


def _post_office() -> Art:
    boards = line("".join(f"M-236 {y}L236 {y}" for y in range(-70, -240, -36)), 3, c.dark(c.PEACH, 0.14))
    gable = (solid("M-124 -300L-124 -420 0 -528 124 -420 124 -300Z", c.CREAM, 5)
             + tube("M-150 -408L0 -540 150 -408", 22, c.RED, 5) + ball(0, -396, 74, 74, c.BLUE)
             + envelope().at(0, -396, -6, 1.3))
    flag = (tube("M0 -550L0 -630", 4, c.SLATE, 3) + solid("M4 -628Q40 -636 80 -608Q40 -600 4 -584Z", c.GOLD, 4)
            + ball(0, -636, 8, 8, c.GOLD, 3))
    return (_wall(232, 310, c.PEACH, boards) + _door(c.RED) + _window(c.BLUE).at(-154, -140)
            + _window(c.BLUE).at(154, -140) + _tiled(278, 196, 4, c.RED).at(0, -296) + flag + gable
            + awning(112, 6, c.BLUE).at(0, -252) + tufts(-238, 236))


def awning(half: int, stripes: int, colour: str, height: int = 54) -> Art:
    step = 2 * half / stripes

    def stripe(i: int) -> Art:
        left, right = i * step - half, (i + 1) * step - half
        tone = c.PAPER if i % 2 else colour
        return (shape(polygon([(left, 0), (left * 0.82, -height), (right * 0.82, -height), (right, 0)]), tone, 4)
                + shape(f"M{left:.0f} 0{scallops(left, right, 0, 1, step * 0.7)}Z", c.dark(tone, 0.15), 4))
    return group(stripe(i) for i in range(stripes))


def _inn() -> Art:
    frame = line("M-236 -262L-240 -420M236 -262L240 -420M-78 -262L-78 -420M78 -262L78 -420", 16, c.EARTH)
    upper = (box(-248, -430, 496, 170, c.CREAM, 3, 0) + box(-248, -430, 496, 44, c.dark(c.CREAM), 0, 0) + frame
             + box(-248, -430, 496, 170, "none", 3, 5)
             + group(_window(c.VIOLET).at(x, -342, size=0.82) for x in (-158, 0, 158))
             + beam(-262, -272, 524, 26, c.EARTH))
    moon = patch("M8 -26C-34 -26 -34 26 8 26Q20 24 24 14C-6 20 -14 -14 8 -26Z", c.GOLD) + spot(18, -8, 4, 4, c.CREAM)
    sign = (wire("M290 -256L290 -226M338 -256L338 -226", 4) + tube("M250 -258L352 -258", 7, c.SOOT, 3)
            + ball(314, -188, 46, 46, c.PLUM) + moon.at(314, -188))
    lower = c.light(c.STONE, 0.3)
    blocks = group(box(x, y, 40, 20, c.dark(lower, 0.12), 6, 0)
                   for x, y in ((-216, -72), (-104, -196), (72, -84), (170, -66), (-116, -66), (74, -190)))
    return (_chimney().at(-130, -540, -2) + sign + _wall(224, 270, lower, blocks) + _door(c.VIOLET)
            + _porthole(44).at(-150, -136) + _porthole(44).at(150, -136) + upper
            + _tiled(290, 190, 3, c.TEAL).at(0, -428) + _ivy((224, -44), (228, -90), (222, -136)) + tufts(-228, 112))


def _stall() -> Art:
    jar = solid("M-16 0Q-30 -26 -14 -44L14 -44Q30 -26 16 0Z", c.AMBER, 4) + beam(-19, -54, 38, 14, c.CREAM, 5, 3.6)
    wares = (group(berry().at(x, y, size=0.62) for x, y in ((-122, -132), (-78, -132), (-100, -154)))
             + beam(-150, -126, 100, 26, c.TAN) + jar.at(78, -102) + jar.at(124, -102, size=0.8))
    counter = beam(-160, -92, 320, 92, c.WOOD) + line("M-96 -90L-96 -2M-32 -90L-32 -2M32 -90L32 -2M96 -90L96 -2", 3,
                                                      c.BARK)
    return (beam(142, -310, 18, 310, c.TAN).paired() + wares + counter + beam(-176, -106, 352, 22, c.TAN)
            + ball(0, -46, 32, 32, c.CREAM, 4) + trefoil().at(0, -45, size=0.38)
            + awning(196, 7, c.ORANGE, 84).at(0, -304) + beam(-170, -398, 340, 16, c.WOOD, 8) + tufts(-166, 164))


def _windmill(step: int) -> Art:
    tower = "M-136 0Q-104 -200 -84 -430L84 -430Q104 -200 136 0Z"
    bricks = group(box(x, y, 34, 15, c.dark(c.CREAM, 0.14), 5, 0)
                   for x, y in ((66, -60), (50, -220), (68, -130), (-84, -210), (20, -300)))
    sail = (box(2, -250, 62, 176, c.PAPER, 3, 0) + box(2, -250, 62, 44, c.BLUSH, 3, 0)
            + line("M33 -250L33 -74M2 -206L64 -206M2 -162L64 -162M2 -118L64 -118", 3, c.WOOD)
            + box(2, -250, 62, 176, "none", 3, 4) + tube("M0 0L0 -258", 8, c.WOOD, 3.6))
    sails = group(sail.at(turn=72 * i + 14.4 * step) for i in range(5)) + ball(0, 0, 24, 24, c.GOLD)
    return (marked(tower, c.CREAM, bricks) + _door(c.BLUE).at(size=0.8) + _porthole(26).at(0, -262)
            + solid(f"M-110 -420{scallops(-110, 110, -420, 5, 22)}Q96 -520 0 -562Q-96 -520 -110 -420Z", c.RED, 5)
            + tufts(-132, 128) + sails.at(0, -456))


def _mill_wheel(step: int) -> Art:
    def ring(r: int) -> str:
        k = round(r * 4 / 3)
        return f"M{-r} 0C{-r} {-k} {r} {-k} {r} 0C{r} {k} {-r} {k} {-r} 0Z"
    paddles = group(beam(-11, -172, 22, 56, c.TAN).at(turn=22.5 * i) for i in range(16))
    spokes = group(beam(-8, -124, 16, 110, c.EARTH, 2, 4).at(turn=45 * i) for i in range(8))
    rim = (oval(0, 0, 130, 130, "none", 40) + Art(f'<circle r="130" fill="none" stroke="{c.WOOD}" stroke-width="31"/>')
           + dots(c.BARK, 4.5, *(polar(130, 45 * i) for i in range(8))))
    wheel = (paddles + spokes + tube(ring(66), 8, c.WOOD, 3.6) + rim).at(turn=11.25 * step)
    return (wheel + ball(0, 0, 30, 30, c.SLATE) + ball(0, 0, 11, 11, c.GOLD, 3.6)).at(0, -174)


def _lighthouse() -> Art:
    def band(low: float, high: float) -> Art:
        (x0, y0), (x1, y1) = (between((104, -40), (62, -470), part) for part in (low, high))
        return solid(f"M{coords((-x0, y0))}Q{coords((0, y0 + 22), (x0, y0))}L{coords((x1, y1))}"
                     f"Q{coords((0, y1 + 22), (-x1, y1))}Z", c.RED, 0)
    rail = wire("M-88 -520L88 -520" + "".join(f"M{x} -520L{x} -484" for x in range(-88, 89, 22)), 4)
    light = (box(-48, -580, 96, 100, LAMPLIGHT, 4) + glow(0, -540, 44, c.WHITE, 1)
             + line("M-20 -580L-20 -484M20 -580L20 -484", 4) + ball(0, -654, 11, 11, c.GOLD, 4)
             + solid("M-68 -578Q-44 -630 0 -648Q44 -630 68 -578Z", c.TEAL, 5))
    rocks = group(solid(rounded([(-54, 2), (-44, -48), (8, -66), (50, -40), (56, 2)]), colour).at(x, size=size)
                  for x, size, colour in ((-96, 1, c.SLATE), (98, 0.9, c.STONE), (-142, 0.5, c.STONE)))
    return (glow(0, -540, 170, c.GOLD, 0.7)
            + marked("M-108 0L-62 -470 62 -470 108 0Z", c.PAPER, band(0.16, 0.38), band(0.6, 0.82)) + light + rail
            + beam(-96, -488, 192, 24, c.SLATE, 8) + _door(c.TEAL).at(size=0.66) + _porthole(22, c.GOLD).at(0, -240)
            + _porthole(19, c.GOLD).at(0, -420) + rocks)


def _cave_mouth() -> Art:
    rock = c.mix(c.SLATE, c.STONE, 0.45)

    def boulder(x: int, y: int, size: float, turn: int, colour: str) -> Art:
        outline = rounded([(-70, 54), (-80, -14), (-40, -60), (44, -56), (80, -6), (66, 56)], 0.2)
        facet = patch("M-30 -52L40 -48 68 -8 30 -16Z", c.light(colour, 0.3))
        return marked(outline, colour, facet, line("M-74 6L-36 14 -24 40", 3.4, c.dark(colour, 0.4)),
                      edge=5 / size).at(x, y, turn, size)
    hill = solid("M-330 0C-320 -240 -200 -440 0 -446C210 -440 320 -240 332 0Z", c.GREEN, 5)
    hole = "M-170 2C-190 -190 -110 -320 0 -324C110 -320 190 -190 170 2Z"
    depths = (shape(hole, c.mix(c.PLUM, c.BLUE, 0.15), 5) + patch(hole, c.mix(c.PLUM, c.INK, 0.4)).at(6, 0, size=0.72)
              + patch(hole, c.mix(c.PLUM, c.INK, 0.8)).at(10, 0, size=0.48) + glow(-84, -44, 46, c.ICE)
              + gem(13, 62, c.ICE, 3).at(-88, 0, 12) + gem(10, 42, c.ICE, 3).at(90, 0, -16))
    icicles = group(solid(f"M-13 0L0 {length} 13 0Z", c.ICE, 3.6).at(x, -288 + x * x / 260)
                    for x, length in ((-92, 50), (-62, 74), (-34, 46), (26, 52), (56, 40), (86, 70)))
    arch = group(boulder(*row) for row in (
        (-196, -164, 0.95, -14, c.STONE), (200, -170, 1, 12, rock), (-144, -274, 1, -38, rock),
        (146, -280, 0.96, 40, c.STONE), (0, -336, 1.2, 0, c.STONE), (-222, -62, 1.12, 0, rock),
        (226, -60, 1.08, 0, c.STONE)))
    drift = solid("M-70 3Q-60 -44 -14 -34Q20 -60 48 -24Q72 -22 76 3Z", SNOW)
    return (hill + foliage(-150, -376, 66, 42, c.LEAF) + foliage(190, -350, 52, 34, c.LEAF) + depths + icicles + arch
            + solid(f"M-76 -386Q0 -432 72 -382{scallops(72, -76, -382, 4, 30)}Z", c.LEAF)
            + _ivy((-250, -150), (-244, -196), (-214, -250)) + drift.at(-176) + drift.at(180, wide=-1)
            + tufts(-306, 304))


def looks() -> dict[str, Look]:
    return {"cottage": still(550, 620, _cottage()), "cottage_teapot": still(720, 540, _teapot()),
            "cottage_mushroom": still(580, 600, _toadstool()), "post_office": still(590, 680, _post_office()),
            "inn": still(750, 710, _inn()), "stall": still(420, 430, _stall()),
            "windmill": moving(560, 750, _windmill, range(5), 10),
            "mill_wheel": moving(370, 380, _mill_wheel, range(4), 9),
            "lighthouse": still(370, 730, _lighthouse()), "cave_mouth": still(700, 480, _cave_mouth())}
