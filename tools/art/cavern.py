"""Props of a frozen cave."""

from . import palette as c
from .draw import Art, ball, group, line, patch, puff, rounded, shape, solid, tube, wire
from .look import Look, still
from .motifs import gem, leaf, sparkle
from .plants import fern
from .props import SNOW, beam, dots, foliage, glow, hanging, marked, moving, scallops, veil
from .village import lantern

ROCK = c.mix(c.mix(c.SLATE, c.VIOLET, 0.4), c.FROST, 0.14)
GLOW = "#6ff0d4"  # Brighter than anything in the palette, since it is a light.
AURA = c.mix(GLOW, c.WHITE, 0.3)
DEEP_ICE = c.mix(c.ICE, c.BLUE, 0.45)


def _cone(half: int, height: int) -> Art:
    """Dripstone with a frosted tip."""
    def at(x: float, y: float) -> str:
        return f"{x * half:.0f} {-y * height:.0f}"
    tip = f"{at(-0.27, 0.72)}Q{at(-0.16, 1)} {at(0, 1)}Q{at(0.16, 1)} {at(0.28, 0.72)}"
    outline = (f"M{at(-1, 0)}Q{at(-0.66, 0.12)} {at(-0.62, 0.34)}Q{at(-0.4, 0.44)} {tip}"
               f"Q{at(0.52, 0.56)} {at(0.54, 0.3)}Q{at(0.8, 0.2)} {at(1, 0)}Z")
    ridges = line(f"M{at(-0.62, 0.34)}Q{at(-0.3, 0.28)} {at(0.1, 0.31)}M{at(0.7, 0.18)}Q{at(0.4, 0.12)} {at(0, 0.14)}"
                  f"M{at(0.42, 0.54)}Q{at(0.2, 0.48)} {at(-0.1, 0.51)}", 3.4, c.dark(ROCK, 0.5))
    frost = shape(f"M{tip}{scallops(0.28 * half, -0.27 * half, -0.72 * height, 2, height * 0.07)}Z", c.FROST, 3)
    return marked(outline, ROCK, ridges, frost, edge=4.6)


def _icicle(half: float, length: float) -> Art:
    outline = f"M{-half} 0Q{-half * 0.5} {length * 0.5} 0 {length}Q{half * 0.5} {length * 0.5} {half} 0Z"
    return (patch(outline, c.ICE) + patch(f"M{-half} 0L0 {length} {-half * 0.2:g} 0Z", DEEP_ICE)
            + line(f"M{half * 0.35:g} 14L{half * 0.15:g} {length * 0.5}", 3, c.WHITE) + shape(outline, "none", 3.6))


def _snow(half: int, lobes: int) -> Art:
    """A ledge of snow along the origin's height."""
    return shape(f"M{-half} 4{scallops(-half, half, 4, lobes, 20)}Q{half} -16 {half - 24} -14Q0 -22 {24 - half} -14"
                 f"Q{-half} -16 {-half} 4Z", SNOW, 4)


def _heap(half: int) -> Art:
    return (solid("M-100 2Q-96 -30 -60 -26Q-40 -52 -4 -34Q36 -54 58 -26Q96 -32 100 2Z", SNOW, 460 / half)
            .at(size=half / 100))


def _icicles() -> Art:
    return group(_icicle(15, length).at(x, 4) for x, length in (
        (-90, 62), (-62, 112), (-32, 78), (30, 92), (0, 150), (60, 124), (90, 56))) + _snow(112, 6)


def _ice_crystal(step: int) -> Art:
    glints = (sparkle(14, -142, 18), sparkle(-50, -84, 14) + sparkle(58, -96, 9))
    return (glow(0, -96, 116, c.ICE, 0.5 + 0.12 * step) + gem(22, 124, DEEP_ICE).at(-22, -8, -26)
            + gem(22, 138, DEEP_ICE).at(24, -8, 22) + gem(32, 196, c.ICE).at(0, -6, -2)
            + gem(14, 64, c.ICE).at(-40, -8, -54) + gem(15, 72, c.ICE).at(38, -8, 50) + _heap(64) + glints[step])


def _shroom(height: int, bend: int, size: float) -> Art:
    cap = (shape("M-40 0Q0 22 40 0Z", c.FROST, 3.6) + solid("M-46 0C-44 -62 44 -62 46 0Q0 -6 -46 0Z", GLOW)
           + dots(c.WHITE, 6, (-22, -18), (2, -32), (24, -18)))
    return (tube(f"M0 -6Q0 {-height // 2} {bend} {-height}", 14 * size, c.light(c.LILAC, 0.5), 3.4)
            + cap.at(bend, -height, bend / 2, size))


def _glow_shroom(step: int) -> Art:
    return (glow(0, -92, 106, AURA, 0.7 + 0.2 * step) + _shroom(64, -22, 0.7).at(-26) + _shroom(112, 8, 1)
            + _shroom(42, 20, 0.58).at(30) + dots(c.FROST, 3, (-52, -128 - 8 * step), (66, -96 - 8 * step)))


def _ice_pillar() -> Art:
    outline = "M-84 0Q-44 -70 -42 -200L-36 -290Q-40 -420 -92 -500L92 -500Q46 -410 40 -300L46 -190Q44 -70 86 0Z"
    return (patch(outline, c.ICE)
            + patch("M-84 0Q-44 -70 -42 -200L-36 -290Q-40 -420 -92 -500L-40 -500 -10 -340 -20 -220 -12 -110 -34 0Z",
                    DEEP_ICE)
            + patch("M34 -496L60 -496 24 -350 28 -200 26 -110 50 -10 28 -10 12 -120 16 -240 10 -360Z", c.FROST)
            + line("M-38 -250L-8 -226 14 -240 42 -210M-8 -226L-4 -190M-48 -110L-18 -92", 2.6, c.WHITE)
            + shape(outline, "none", 5) + group(_icicle(13, length).at(x, -496) for x, length in ((-80, 84), (78, 104)))
            + _snow(104, 5).at(0, -502) + _heap(104) + sparkle(20, -320, 18))


def _lantern(step: int) -> Art:
    return (tube("M-38 -168L2 -214", 7, c.EARTH, 3.4) + beam(-52, -236, 20, 236, c.WOOD) + beam(-62, -226, 118, 17)
            + lantern(step).at(34, -208) + _heap(44).at(-42) + _snow(44, 3).at(-10, -230, size=0.8)).at(20)


def _roots() -> Art:
    def tangle(colour: str, *roots: tuple[str, int]) -> Art:
        """All the ink goes down first, so that branches merge."""
        return (group(wire(path, width + 8) for path, width in roots)
                + group(line(path, width, colour) for path, width in roots))
    far = tangle(c.BARK, ("M-56 4Q-92 30 -80 74", 12), ("M-80 74Q-70 110 -92 140", 5), ("M40 4Q84 24 78 66", 12),
                 ("M78 66Q72 100 94 124", 5), ("M8 10Q30 70 14 120", 9), ("M14 120Q6 150 22 176", 4))
    near = tangle(c.WOOD, ("M-70 2Q-20 -6 10 4Q40 -4 66 2", 16), ("M-14 4Q-44 40 -28 90", 20),
                  ("M-28 90Q-12 130 -34 170", 12), ("M-34 170Q-48 200 -26 232", 5), ("M-32 56Q-60 76 -56 120", 5),
                  ("M-22 124Q2 140 -4 170", 3), ("M22 4Q54 40 46 86", 14), ("M46 86Q38 124 58 160", 7),
                  ("M58 160Q66 180 54 198", 3))
    moss = solid(f"M-62 0Q-30 -20 8 -6{scallops(8, -62, 0, 3, 20)}Z", c.GREEN, 3.6)
    return (far + near + line("M-24 30Q-32 50 -26 76M38 28Q48 46 48 66", 3, c.TAN) + moss
            + leaf(28, c.LEAF, 3).at(50, 70, 70))


def _bramble() -> Art:
    stem = c.mix(c.PLUM, c.ROSE, 0.5)

    def cane(colour: str) -> Art:
        thorns = group(shape("M-7 0L0 -22 7 0Z", c.CREAM, 3).at(x, y, turn) for x, y, turn in (
            (-88, -50, -80), (-66, -106, -50), (-20, -140, -12), (34, -134, 28), (72, -92, 70), (-74, -72, 110),
            (8, -132, 180), (62, -46, 130)))
        return thorns + tube("M-92 -6C-92 -170 70 -170 72 -76C72 -24 4 -24 8 -70", 11, colour)
    fruit = group(ball(x, y, 7, 7, c.PLUM, 2.6) for x, y in ((-6, 0), (6, 0), (0, 10), (0, -6)))
    return (foliage(-52, -38, 52, 32, c.PINE) + foliage(54, -34, 50, 28, c.PINE) + foliage(0, -54, 54, 44, c.PINE)
            + cane(stem).at(-24, wide=-1)
            + cane(c.light(stem, 0.12)).at(34, size=0.84) + group(leaf(36, c.GREEN, 3.4).at(x, y, x) for x, y in (
                (-84, -20), (84, -16), (-20, -24), (30, -116)))
            + fruit.at(-52, -64) + fruit.at(92, -44))


def _light_shaft() -> Art:
    rays = group(veil(f"M{x + 90} -700L{x + 90 + width * 0.5:g} -700 {x * 1.6 - 40 + width:g} 0 {x * 1.6 - 40:g} 0Z",
                      c.light(c.CREAM, 0.7), -700, 0, 0, strength, strength * 0.8, strength * 0.5, 0)
                 for x, width, strength in ((-50, 240, 0.26), (-30, 70, 0.3), (22, 50, 0.36)))
    return rays + group(sparkle(x, y, r, c.PAPER).faded(0.8)
                        for x, y, r in ((20, -160, 8), (70, -330, 6), (-30, -250, 5), (90, -470, 7), (-50, -90, 6)))


def _frozen_fall() -> Art:
    def stream(x: int, top: int, end: int, colour: str) -> Art:
        """Pours over the brink at `top`, spreading as it falls, and ends in a point."""
        start, drop = x * 0.62, end - top
        outline = (f"M{start - 20:.0f} {top}Q{x - 28} {top + 10} {x - 26} {end - 70}L{x} {end} {x + 26} {end - 70}"
                   f"Q{x + 28} {top + 10} {start + 20:.0f} {top}Z")
        shine = line(f"M{x * 0.86 + 8:.0f} {top + drop * 0.2:.0f}Q{x + 10} {top + drop * 0.4:.0f} {x + 10} "
                     f"{top + drop * 0.62:.0f}", 5, c.WHITE)
        return shape(outline, colour, 3.6) + shine
    crag = marked(rounded([(-196, 2), (-184, -190), (-150, -260), (-156, -420), (-96, -516), (0, -480), (104, -522),
                           (160, -400), (152, -280), (190, -170), (198, 2)], 0.14), ROCK,
                  line("M-184 -190L-140 -170M-154 -380L-116 -396M156 -330L122 -316M192 -110L150 -124", 4,
                       c.dark(ROCK, 0.5)))
    pale = c.mix(c.ICE, c.FROST, 0.55)
    streams = group(stream(*row) for row in (
        (-116, -330, -30, DEEP_ICE), (116, -330, -50, DEEP_ICE), (-40, -340, 0, DEEP_ICE), (40, -340, 0, DEEP_ICE),
        (-78, -340, -10, c.ICE), (80, -340, -4, c.ICE), (0, -340, 0, c.ICE), (-88, -490, -250, c.ICE),
        (90, -490, -220, c.ICE), (-46, -490, -150, pale), (48, -490, -186, pale), (0, -490, -100, c.ICE)))
    splash = group(solid(puff(rx, rx * 0.56, 8, 1.3), colour).at(x, -rx * 0.62) for x, rx, colour in (
        (-120, 52, pale), (124, 48, pale), (-52, 62, c.FROST), (56, 66, c.FROST)))
    cap = solid(f"M-146 -462Q-130 -530 -84 -526Q0 -496 90 -530Q136 -530 146 -462{scallops(146, -146, -462, 7, 26)}Z",
                SNOW)
    return (crag + streams + cap + splash + sparkle(58, -380, 22) + sparkle(-84, -170, 15))


def looks() -> dict[str, Look]:
    cluster = _cone(40, 150).at(-48) + _cone(62, 260) + _cone(36, 104).at(56)
    frozen = fern(c.mix(c.ICE, c.FROST, 0.5), DEEP_ICE) + _heap(48) + sparkle(44, -104, 13) + sparkle(-70, -66, 9)
    shards = gem(11, 42, DEEP_ICE, 4).at(-14, -2, -26) + gem(10, 36, DEEP_ICE, 4).at(16, -2, 30) + gem(14, 64, c.ICE, 4)
    caps = glow(0, -40, 52, AURA, 0.7) + _shroom(42, -4, 0.56).at(-10) + _shroom(24, 10, 0.4).at(14)
    return {"ice_shards": still(100, 90, shards), "glow_caps": still(110, 110, caps),
            "stalagmite": still(210, 290, cluster), "stalactite": hanging(210, 300, cluster.at(turn=180, wide=-1)),
            "icicles": hanging(250, 200, _icicles()), "ice_crystal": moving(240, 240, _ice_crystal, (0, 1), 40, 24),
            "glow_shroom": moving(220, 220, _glow_shroom, (0, 1), 46), "frozen_fern": still(260, 180, frozen),
            "ice_pillar": still(240, 550, _ice_pillar()), "lantern": moving(280, 280, _lantern, (0, 1), 22),
            "roots": hanging(260, 280, _roots()), "bramble": still(300, 190, _bramble()),
            "light_shaft": still(380, 720, _light_shaft()), "frozen_fall": still(420, 570, _frozen_fall())}
