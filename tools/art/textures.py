"""Tiles of natural ground and rock: layers of cut paper, low in contrast so that characters stand out."""

import math
from collections.abc import Sequence
from random import Random

from . import palette as c
from .draw import Art, Point, coords, group, line, patch, polar, polygon, puff, rounded, spiral, spot
from .motifs import gem, leaf, sparkle
from .tiling import SIZE, blob, ground, mottled, paper, scatter, stones, tiles, wave, wrapped

GRASS = c.mix(c.LEAF, c.GREEN, 0.2)
MOSS = c.mix(c.mix(c.GREEN, c.PINE, 0.35), c.LIME, 0.15)
HEDGE = c.mix(c.GREEN, c.PINE, 0.15)
CAVE_FLOOR = c.mix(c.mix(c.SLATE, c.LILAC, 0.6), c.ICE, 0.25)
SHINGLE = c.mix(c.SAND, c.STONE, 0.45)
SOIL = c.mix(c.EARTH, c.BARK, 0.25)


def _floret(colour: str) -> Art:
    return group(spot(*polar(4.6, t * 72), 3, 3, colour) for t in range(5)) + spot(0, 0, 2.4, 2.4, c.GOLD)


def _grass() -> Art:
    tuft = "M-9 0L-13 -11 -4 -5 0 -16 4 -5 13 -12 9 0Z"
    return (mottled(1, GRASS, c.mix(GRASS, c.LIME, 0.2))
            + scatter(19, 2, 60, lambda r: patch(blob(r, 54), c.mix(GRASS, c.GREEN, 0.3)))
            + scatter(2, 6, 24, lambda r: patch(tuft, c.mix(GRASS, r.choice([c.PINE, c.PINE, c.CREAM]), 0.28)).at(
                size=r.uniform(0.8, 1.3)))
            + scatter(3, 2, 12, lambda r: _floret(c.light(c.LIME, r.choice([0.6, 1])))))


def _boulder(rng: Random, radius: float, colour: str, bed: str) -> Art:
    """A stone that is sunk in a wall."""
    path = blob(rng, radius)
    return (patch(path, c.dark(bed, 0.35)).at(-1, 3, size=1.14) + patch(path, c.dark(colour, 0.14))
            + patch(path, colour).at(radius * 0.08, -radius * 0.1, size=0.78))


def _root(rng: Random, colour: str) -> Art:
    def draw(tone: str) -> Art:
        return (patch("M-6 -50C-16 -20 12 0 -2 52C20 4 -4 -20 6 -50Z", tone)
                + line("M-2 -22Q-20 -14 -24 8M5 4Q20 10 24 28", 2.6, tone))
    return (draw(c.dark(colour, 0.5)).at(-2, 2) + draw(colour)).at(turn=rng.uniform(-25, 25), wide=rng.choice([-1, 1]))


def _earth() -> Art:
    base = c.mix(c.EARTH, c.WOOD, 0.55)
    bands = ((40, 12, 2, c.EARTH), (104, 9, 4, c.TAN), (128, 12, 2, c.WOOD), (196, 14, 2, c.dark(c.EARTH)),
             (250, 8, 4, c.TAN), (290, 9, 2, c.EARTH), (350, 12, 2, base))
    strata = group(paper(wave(y, swing, count) + "L600 420 -200 420Z", c.mix(base, tone, 0.5), -3, 0.16)
                   for y, swing, count, tone in bands)
    return (ground(base) + strata + stones(4, 6, 7, c.mix(base, c.SAND, 0.35))
            + wrapped(_root(Random(2), c.mix(base, c.SAND, 0.3)), 120, 96, 60)
            + wrapped(_root(Random(5), c.mix(base, c.BARK, 0.4)).at(size=0.7), 310, 300, 60)
            + scatter(21, 3, 34, lambda r: _boulder(r, r.uniform(13, 27), c.mix(base, c.STONE, r.uniform(0.4, 0.8)),
                                                    base)))


def _ledges(seed: int, colours: Sequence[str], shine: str) -> Art:
    """Beds of rock that swell and thin, each overhanging the next and split by slanting cracks."""
    rng, columns = Random(seed), 8
    step, levels = SIZE // columns, (20, 124, 176, 300)

    def seam(level: int) -> list[Point]:
        phase = rng.uniform(0, math.tau)
        return [(i * step + rng.randint(-14, 14),
                 round(level + 15 * math.sin(phase + i * math.tau / columns) + rng.uniform(-9, 9)))
                for i in range(columns)]

    def bed(upper: list[Point], lower: list[Point], colour: str) -> Art:
        top, foot = ([(x + shift, y) for shift in (-SIZE, 0, SIZE) for x, y in edge][columns - 2:2 * columns + 2]
                     for edge in (upper, lower))
        start = rng.randrange(columns)

        def crack(i: int) -> Art:
            (x, y), slant = upper[i], rng.randint(-26, 26)
            drop = lower[i][1] - y
            path = f"M0 0L{slant // 3 + 8} {drop * 0.4:.0f} {slant // 2 - 5} {drop * 0.6:.0f} {slant} {drop + 10}"
            art = (patch(f"{path}L{slant + 22} {drop + 10} 46 0Z", c.dark(colour, 0.1))
                   + line(path, 3, c.mix(colour, shine, 0.3)).at(-4) + line(path, 3.4, c.dark(colour, 0.36)))
            return group(art.at(x + shift, y) for shift in (-SIZE, 0, SIZE) if -80 < x + shift < SIZE + 40)
        edge = f"M{coords(top[0])}L{coords(*top[1:])}"
        return (patch(polygon(top + [(x, y + 24) for x, y in reversed(foot)]), colour)
                + group(crack((start + i) % columns) for i in (0, rng.choice([3, 5])))
                + line(edge, 16, c.dark(colour, 0.14)).at(0, -8) + line(edge, 9, c.mix(colour, shine, 0.32)).at(0, 6)
                + line(edge, 4, c.dark(colour, 0.4)))
    seams = [seam(level) for level in levels]
    seams.append([(x, y + SIZE) for x, y in seams[0]])
    beds = [bed(upper, lower, colour) for upper, lower, colour in zip(seams, seams[1:], colours)]
    return beds[-1].at(0, -SIZE) + group(beds) + beds[0].at(0, SIZE)


def _cave() -> Art:
    rock = c.mix(c.SLATE, c.VIOLET, 0.35)
    vein = gem(6, 24, c.ICE, 0).at(-6, 0, -30) + gem(8, 34, c.ICE, 0).at(2, 0, 8)
    return (_ledges(11, [rock, c.dark(rock, 0.14), c.mix(rock, c.BLUE, 0.14), c.light(rock, 0.06)], c.ICE)
            + scatter(47, 3, 20, lambda r: _boulder(r, r.uniform(7, 15), c.light(rock, 0.15), rock))
            + wrapped(vein.faded(0.7), 110, 262, 40))


def _cliff() -> Art:
    colour = c.mix(c.STONE, c.WOOD, 0.4)
    moss = patch("M-26 0Q0 -12 26 0Q24 14 12 9Q6 24 -4 11Q-20 18 -26 0Z", MOSS)
    return (_ledges(22, [colour, c.mix(colour, c.EARTH, 0.3), c.mix(colour, c.SAND, 0.3), c.mix(colour, c.SLATE, 0.2)],
                    c.CREAM)
            + scatter(48, 3, 22, lambda r: _boulder(r, r.uniform(7, 18), c.STONE, colour))
            + wrapped(moss, 70, 124, 30) + wrapped(moss.at(size=1.3), 290, 300, 40)
            + wrapped(_root(Random(1), c.TAN), 200, 220, 60)
            + wrapped(line(spiral(12, 2), 2.4, c.dark(colour, 0.25)), 330, 78, 20))


def _crack(rng: Random, colour: str) -> Art:
    fork = "M-70 -20L-34 -8 -14 -22 16 2 48 -4 72 18M16 2L10 32 26 52M-34 -8L-44 22"
    return (line(fork, 3, c.mix(colour, c.BLUE, 0.35)).at(1, 4) + line(fork, 2.2, c.WHITE)).at(
        turn=rng.uniform(0, 360), size=rng.uniform(0.6, 1))


def _ice() -> Art:
    base = c.mix(c.ICE, c.WATER, 0.14)

    def floe(rng: Random) -> Art:
        corners = [polar(rng.uniform(56, 96), i * 72 + rng.uniform(-20, 20)) for i in range(5)]
        return patch(polygon(corners), rng.choice([c.WATER, c.WATER, c.FROST])).faded(0.22)
    glare = group(line(f"M-40 {SIZE + 40}L{SIZE + 40} -40", width, c.WHITE).at(x + shift).faded(0.24)
                  for x, width in ((48, 38), (96, 10), (260, 16)) for shift in (-SIZE, 0))
    bubbles = group(spot(x, y, r, r, c.FROST) for x, y, r in ((0, 0, 4), (10, 8, 2.4), (-5, 12, 1.8))).faded(0.8)
    return (ground(base) + scatter(17, 3, 100, floe) + glare + scatter(18, 2, 84, lambda r: _crack(r, base))
            + scatter(23, 3, 16, lambda _: bubbles) + scatter(24, 2, 14, lambda r: sparkle(0, 0, r.uniform(7, 13))))


def _ice_wall() -> Art:
    base = c.mix(c.ICE, c.BLUE, 0.42)

    def prism(rng: Random) -> Art:
        w, h, tone = rng.uniform(30, 48), rng.uniform(90, 140), c.mix(base, c.ICE, rng.uniform(0, 0.6))
        outline = [(0, -h), (w, 34 - h), (w * 0.8, h - 50), (0, h), (-w * 0.8, h - 40), (-w, 26 - h)]
        return (patch(polygon(outline), c.mix(tone, c.BLUE, 0.3)) + patch(polygon([*outline[:4], (-8, 0)]), tone)
                + line(f"M0 {8 - h:.0f}L-8 0", 2.6, c.mix(tone, c.WHITE, 0.6)))
    return (ground(c.mix(base, c.BLUE, 0.5)) + scatter(25, 4, 144, prism) + scatter(26, 3, 144, prism)
            + scatter(27, 2, 14, lambda r: sparkle(0, 0, r.uniform(7, 13), c.FROST)))


def _cave_floor() -> Art:
    def slab(rng: Random) -> Art:
        corners = [polar(rng.uniform(44, 84), i * 60 + rng.uniform(-20, 20)) for i in range(6)]
        return paper(rounded(corners, 0.15), c.mix(CAVE_FLOOR, rng.choice([c.ICE, c.FROST, c.LILAC]), 0.16), 5, 0.16)
    return (ground(CAVE_FLOOR)
            + scatter(28, 2, 110, lambda r: patch(blob(r, 104), c.mix(CAVE_FLOOR, c.VIOLET, 0.14)))
            + scatter(29, 3, 90, slab) + stones(30, 4, 12, c.light(CAVE_FLOOR, 0.18))
            + scatter(31, 3, 10, lambda r: sparkle(0, 0, r.uniform(5, 10), c.FROST)))


def _hedge() -> Art:
    def sprig(rng: Random, colour: str) -> Art:
        return group(leaf(rng.uniform(30, 40), colour, 0).at(turn=180 + turn + rng.uniform(-20, 20))
                     for turn in (-55, 55, 0))
    return (ground(c.PINE) + scatter(32, 6, 56, lambda r: sprig(r, HEDGE).at(size=1.4))
            + scatter(33, 5, 48, lambda r: sprig(r, c.mix(c.GREEN, c.LEAF, 0.2)).at(size=1.2))
            + scatter(34, 4, 42, lambda r: sprig(r, c.LEAF).at(size=0.9))
            + scatter(35, 2, 14, lambda _: _floret(c.PAPER).at(size=1.4)))


def _moss() -> Art:
    def cushion(rng: Random) -> Art:
        r = rng.uniform(20, 40)
        return paper(puff(r, r * 0.8, 8), c.mix(MOSS, c.LIME, rng.uniform(0.04, 0.24)), 3, 0.12)
    return (ground(MOSS) + scatter(36, 5, 54, cushion)
            + scatter(37, 6, 4, lambda _: spot(0, 0, 2.4, 2.4, c.mix(MOSS, c.LIME, 0.7))))


def _shingle() -> Art:
    def pebble(rng: Random) -> Art:
        colour = c.mix(SHINGLE, rng.choice([c.PAPER, c.PAPER, c.STONE, c.SLATE, c.BLUSH, c.CREAM]), 0.32)
        return paper(blob(rng, rng.uniform(13, 27)), colour, 3, 0.18)
    return ground(SHINGLE) + stones(38, 9, 7, c.light(SHINGLE, 0.2)) + scatter(39, 8, 30, pebble)


def _soil() -> Art:
    furrows = group(line(wave(y, 4, 4), 26, c.dark(SOIL, 0.22)) + line(wave(y + 38, 4, 4), 16, c.mix(SOIL, c.TAN, 0.22))
                    for y in range(20, SIZE, 80))
    sprout = leaf(20, c.LEAF, 0).at(turn=-45) + leaf(20, c.LEAF, 0).at(turn=45)
    return (ground(SOIL) + furrows + stones(40, 6, 7, c.mix(SOIL, c.TAN, 0.35))
            + group(wrapped(sprout, (x + y * 0.6) % SIZE, y, 24) for x in (30, 160, 290) for y in range(60, SIZE, 80)))


def _water() -> Art:
    ripple = line("M-24 0Q-12 9 0 0Q12 9 24 0", 4, c.mix(c.WATER, c.FROST, 0.55))
    bands = group(line(wave(y, 14, 2), 40, c.mix(c.WATER, c.BLUE, 0.22)) for y in range(50, SIZE, 100))
    return ground(c.WATER) + bands + scatter(6, 4, 30, lambda r: ripple.at(size=r.uniform(0.55, 1)))


def pictures() -> dict[str, str]:
    path, snow = c.mix(c.TAN, c.SAND, 0.45), c.mix(c.FROST, c.WHITE, 0.4)
    ripple = line("M-30 0Q-15 -9 0 0Q15 9 30 0", 3, c.mix(c.SAND, c.TAN, 0.4))
    return tiles({
        "grass": _grass(), "earth": _earth(), "water": _water(), "cliff": _cliff(), "ice": _ice(), "moss": _moss(),
        "ice_wall": _ice_wall(), "cave_floor": _cave_floor(), "hedge": _hedge(), "shingle": _shingle(), "soil": _soil(),
        "cave": _cave(),
        "path": mottled(7, path, c.light(path, 0.12)) + stones(8, 5, 13, c.light(path, 0.3)),
        "sand": (mottled(12, c.SAND, c.light(c.SAND, 0.14)) + scatter(13, 4, 36, lambda _: ripple)
                 + stones(14, 4, 4, c.CREAM)),
        "snow": (mottled(15, snow, c.mix(snow, c.WHITE, 0.4))
                 + scatter(16, 4, 8, lambda r: sparkle(0, 0, r.uniform(4, 8), c.ICE))),
    })
