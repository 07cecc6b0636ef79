"""What grows and lies in the meadow."""

import math

from . import palette as c
from .draw import (Art, Point, ball, coords, group, line, oval, patch, polar, puff, rounded, shape, solid, spiral, spot,
                   star, tube)
from .look import Look, still
from .motifs import bloom, gleam, leaf, sparkle, trefoil
from .props import SNOW, dots, foliage, marked, moving, scallops, tufts


def _stalk(height: int, bend: int, head: Art) -> Art:
    return tube(f"M0 -3Q{-bend // 2} {-height // 2} {bend} {-height}", 5, c.GREEN, 3.5) + head.at(bend, -height)


def _sunflower(step: int) -> Art:
    petals = (group(leaf(44, c.AMBER, 3.4).at(0, -24).at(turn=30 * i + 15) for i in range(12))
              + group(leaf(42, c.GOLD, 3.4).at(0, -24).at(turn=30 * i) for i in range(12)))
    seeds = dots(c.TAN, 2.6, *(polar(5.4 * math.sqrt(i + 1), 137.5 * i) for i in range(20)))
    return (leaf(74, c.GREEN).at(-3, -70, -58) + leaf(70).at(-2, -112, 56) + leaf(52).at(0, -150, -50)
            + _stalk(236, 8 + 3 * step, (petals + ball(0, 0, 32, 32, c.BARK) + seeds).at(turn=4 * step)) + tufts(0))


def _daisy() -> Art:
    head = (group(oval(0, -22, 7.5, 15, c.WHITE, 3).at(turn=36 * i) for i in range(10))
            + ball(0, 0, 12, 12, c.GOLD, 3.4))
    return (_stalk(58, 34, head.at(size=0.72)) + _stalk(96, -12, head) + leaf(36, c.GREEN).at(0, -3, -62)
            + leaf(30).at(0, -3, 70))


def _dandelion() -> Art:
    clock = (shape(puff(34, 34, 12, 1.18), c.WHITE, 3.4)
             + group(line("M0 -8L0 -26M-5 -30L0 -24 5 -30", 1.8, c.STONE).at(turn=40 * i) for i in range(9))
             + spot(0, 0, 6, 6, c.TAN))
    head = solid(rounded(star(12, 27, 18), 0.3), c.GOLD, 3.4) + patch(rounded(star(8, 14, 8), 0.3), c.AMBER)
    tooth = solid("M0 0L-12 -18 -6 -20 -16 -36 -7 -37 0 -62 7 -37 16 -36 6 -20 12 -18Z", c.GREEN, 3.4)
    return (_stalk(126, 16, clock) + _stalk(74, -34, head) + tooth.at(0, -6, -68) + tooth.at(0, -6, 64)
            + tooth.at(0, -2, 14, 0.8))


def _tulip() -> Art:
    def cup(colour: str) -> Art:
        return (solid("M-12 -20L0 -48 12 -20Z", c.dark(colour), 3.6)
                + solid("M0 4C-28 4 -26 -26 -20 -44Q-6 -36 0 -24Q6 -36 20 -44C26 -26 28 4 0 4Z", colour, 4)
                + gleam(12, -20, 7, 100))
    return (_stalk(60, 12, cup(c.GOLD).at(turn=12, size=0.85)).at(22) + _stalk(88, -4, cup(c.RED)).at(-12)
            + leaf(64, c.GREEN).at(-12, 0, -28) + leaf(54).at(2, 0, 10) + leaf(46, c.GREEN).at(24, 0, 48))


def fern(near: str, far: str) -> Art:
    def frond(colour: str) -> Art:
        def at(i: float, reach: float) -> Point:
            x, y = polar(reach * (1 - i / 9.5), 90 + 7 * i)
            return round(i * i * 0.9 + x), round(y - 16 - 19 * i)

        def side(sign: int) -> list[tuple[Point, Point, Point]]:
            return [(at(i, 16 * sign), at(i + 0.9, 62 * sign), at(i + 1, 16 * sign)) for i in range(6)]
        left = "".join(f"Q{coords(tip, end)}" for _, tip, end in side(-1))
        right = "".join(f"Q{coords(tip, start)}" for start, tip, _ in reversed(side(1)))
        outline = f"M-3 0L{coords(at(0, -16))}{left}L{coords(at(6.8, 0), at(6, 16))}{right}L3 0Z"
        return solid(outline, colour, 3.8) + line(f"M0 -6Q{coords(at(3, -14), at(6, 0))}", 3, c.light(colour, 0.5))
    crozier = tube("M0 0Q-8 -60 -14 -128", 4, near, 3) + tube(spiral(15, 1.4, 270), 4, near, 3).at(1, -130)
    return (crozier.at(0, -4) + frond(far).at(8, -8, 46, 0.86).paired() + frond(near).at(6, -3, 14)
            + frond(near).at(-6, -3, -14, 0.92, -1))


def _rings(x: float, y: float, rx: float, ry: float) -> Art:
    return oval(x, y, rx, ry, c.SAND) + line(spiral(30, 2.4), 2.6, c.WOOD).at(x, y, size=ry / 38, wide=rx / ry)


def _cap(colour: str) -> Art:
    return (solid("M-6 0L-5 -20 5 -20 6 0Z", c.CREAM, 3.4) + solid("M-20 -18C-18 -46 18 -46 20 -18Z", colour, 3.6)
            + dots(c.CREAM, 3.4, (-7, -26), (7, -31)))


def _log() -> Art:
    bark = line("M-100 -56L-30 -58M-60 -34L40 -32M-110 -18L-70 -16M10 -54L70 -54M20 -14L76 -16", 3.4, c.BARK)
    moss = solid(f"M-96 -74Q-50 -98 10 -76{scallops(10, -96, -72, 4, 20)}Z", c.LEAF, 4)
    return (solid("M30 -70L48 -114 72 -106 62 -70Z", c.EARTH)
            + marked("M-116 0C-142 -10 -142 -70 -116 -80L108 -82 108 0Z", c.EARTH, bark) + _rings(108, -41, 27, 41)
            + moss + _cap(c.RED).at(-50, -84) + tufts(-110, 50))


def _stump() -> Art:
    bark = line("M-30 -70L-34 -26M2 -60L2 -16M30 -68L34 -34", 3.4, c.BARK)
    return (marked("M-86 0Q-52 -20 -54 -92L54 -92Q52 -20 88 0L40 0 26 -10 12 0 -30 0 -40 -10 -52 0Z", c.EARTH, bark)
            + _rings(0, -92, 54, 18) + _cap(c.ORANGE).at(-72, -2, -12) + tufts(66))


def _rolling_rock() -> Art:
    outline = rounded([polar(radius, 40 * i) for i, radius in enumerate((87, 83, 88, 84, 87, 82, 88, 85, 86))], 0.3)
    facet = patch("M-6 -70L34 -66 62 -32 30 -26 4 -42Z", c.light(c.STONE))
    cracks = line("M-78 10L-40 16 -26 48M30 -26L4 -42M30 -26L44 14M14 76L26 50 54 44", 3.4, c.dark(c.STONE, 0.45))
    return marked(outline, c.STONE, facet, cracks).at(0, -84)


def rolling() -> dict[str, Look]:
    return {"rolling_rock": still(200, 196, _rolling_rock())}


def _boulder() -> Art:
    outline = rounded([(-108, 2), (-112, -70), (-62, -144), (30, -156), (96, -100), (114, 2)], 0.16)
    facet = patch("M-10 -140L28 -146 86 -98 60 -78 6 -96Z", c.light(c.STONE))
    cracks = line("M-104 -62L-58 -52 -40 -20M60 -78L6 -96M60 -78L70 -34", 3.4, c.dark(c.STONE, 0.45))
    moss = solid("M-96 -98Q-76 -150 -40 -153L0 -156Q6 -130 -18 -128Q-24 -104 -50 -114Q-66 -84 -96 -98Z", c.LEAF, 4)
    return (marked(outline, c.STONE, facet, cracks) + moss
            + solid(rounded([(70, 2), (74, -36), (116, -44), (136, 2)]), c.SLATE) + tufts(-96, 48))


def _birch() -> Art:
    scars = line("M-18 -40L-4 -42M18 -84L4 -82M-16 -130L-2 -132M15 -176L2 -176M-12 -222L0 -224M13 -262L4 -262",
                 6, c.SOOT)
    pale = c.mix(c.LIME, c.LEAF, 0.35)
    return (foliage(0, -380, 84, 80, c.GREEN) + tube("M6 -210Q50 -240 70 -300", 9, c.PAPER)
            + tube("M-4 -250Q-46 -276 -62 -330", 9, c.PAPER)
            + marked("M-30 0Q-16 -30 -17 -110L-9 -400 11 -400 17 -110Q18 -30 30 0Z", c.PAPER, scars)
            + foliage(-72, -356, 56, 46, c.LEAF) + foliage(76, -324, 54, 44, pale) + foliage(44, -420, 62, 50, c.LEAF)
            + foliage(-16, -468, 66, 56, pale) + tufts(-26, 28))


def _blossom_tree() -> Art:
    trunk = marked("M-60 0Q-16 -30 -30 -110Q-40 -170 -116 -226L-96 -250Q-40 -216 -10 -180L-6 -280 22 -280 22 -176"
                   "Q60 -200 96 -250L118 -230Q80 -170 30 -126Q26 -30 66 0Z", c.EARTH,
                   line("M-4 -24Q6 -60 -4 -100M18 -40L14 -70", 3.4, c.BARK))
    pale = c.mix(c.PINK, c.WHITE, 0.35)
    flowers = group(bloom(14, c.WHITE, 2.2).at(x, y, x) for x, y in (
        (-160, -262), (-104, -300), (-60, -372), (20, -410), (74, -350), (150, -290), (112, -250), (-10, -330)))
    return (foliage(0, -296, 130, 60, c.ROSE) + trunk + foliage(-122, -276, 76, 54, c.PINK)
            + foliage(122, -274, 76, 54, c.PINK) + foliage(0, -362, 122, 74, pale) + flowers + tufts(-56, 54))


def _snowdrift() -> Art:
    outline = "M-150 2Q-136 -40 -88 -42C-70 -104 20 -110 50 -60Q112 -70 126 -24Q146 -20 152 2Z"
    shade = c.mix(c.ICE, c.LILAC, 0.3)
    return (patch(outline, SNOW) + patch("M-150 2Q-136 -40 -88 -42Q-70 -12 -10 -20Q50 -2 126 -12L152 2Z", shade)
            + line("M50 -60Q58 -48 56 -36", 3.4, shade) + shape(outline, "none") + sparkle(0, -64, 11, c.ICE)
            + sparkle(88, -38, 7, c.ICE))


def looks() -> dict[str, Look]:
    clover = (_stalk(68, 16, solid(puff(13, 15, 7), c.PINK, 3)) + trefoil(c.LEAF, 6).at(36, -28, 26, 0.46)
              + trefoil(c.light(c.LEAF, 0.15)).at(-24, -38, -8, 0.62))
    return {"sunflower": moving(190, 330, _sunflower), "daisy": still(150, 160, _daisy()),
            "dandelion": still(150, 190, _dandelion()), "clover": still(150, 120, clover),
            "tulip": still(150, 160, _tulip()), "fern": still(260, 180, fern(c.LEAF, c.GREEN)),
            "log": still(300, 150, _log()), "stump": still(220, 140, _stump()), "boulder": still(290, 180, _boulder()),
            "birch": still(310, 560, _birch()), "blossom_tree": still(450, 480, _blossom_tree()),
            "snowdrift": still(330, 120, _snowdrift())}
