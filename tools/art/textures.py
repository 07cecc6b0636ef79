"""Tiles of natural ground and rock: layers of cut paper, low in contrast so that characters stand out."""

from random import Random

from . import palette as c
from .draw import Art, group, line, patch, polar, polygon, puff, spiral, spot
from .motifs import leaf, sparkle
from .tiling import SIZE, blob, ground, mottled, paper, paving, scatter, stones, tiles, tones, wave, wrapped

GRASS = c.mix(c.LEAF, c.GREEN, 0.2)
MOSS = c.mix(c.mix(c.GREEN, c.PINE, 0.35), c.LIME, 0.15)
HEDGE = c.mix(c.GREEN, c.PINE, 0.3)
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
            + scatter(20, 2, 60, lambda r: _root(r, c.mix(base, c.SAND, 0.4)))
            + scatter(21, 3, 34, lambda r: _boulder(r, r.uniform(13, 27), c.mix(base, c.STONE, r.uniform(0.4, 0.8)), base)))


def _ledges(seed: int, colour: str, shine: str) -> Art:
    """Beds of rock, each split into blocks that catch the light on top and overhang the bed below."""
    rng, levels = Random(seed), (0, 92, 148, 256, 322, SIZE)

    def bed(top: int, bottom: int) -> Art:
        count = rng.choice([2, 3]) if bottom - top < 80 else 3
        start, half = rng.uniform(0, SIZE), (bottom - top) / 2
        cuts = [(i + rng.uniform(-0.22, 0.22)) * SIZE / count for i in range(count)]

        def block(left: float, right: float) -> Art:
            w, tone, sag = (right - left) / 2 - 1.5, rng.choice(tones(colour)), rng.uniform(2, 9)
            outline = [(8 - w, -half), (w - 6, 1 - half), (w + 3, 12 - half), (w - 3, half - 10), (w - 14, half - 3),
                       (rng.uniform(-20, 20), half - sag), (6 - w, half - 4), (-w - 3, half - 16), (1 - w, 8 - half)]
            art = (patch(polygon(outline), tone)
                   + patch(polygon([*outline[3:], (14 - w, 12 - half), (16 - w, half - 18), (w - 20, half - 14)]),
                           c.dark(tone, 0.12))
                   + patch(polygon([outline[-1], *outline[:3], (w * 0.2, 8 + sag - half)]), c.mix(tone, shine, 0.3))
                   + line("M0 -12L6 -2 1 8M16 4L34 4", 2.4, c.dark(tone, 0.2)).at(rng.uniform(-0.4, 0.2) * w))
            return wrapped(art, (start + (left + right) / 2) % SIZE, top + half, max(w, half) + 6)
        return group(block(left, right) for left, right in zip(cuts, [*cuts[1:], cuts[0] + SIZE]))
    return ground(c.dark(colour, 0.4)) + group(bed(top, bottom) for top, bottom in zip(levels, levels[1:]))


def _cliff() -> Art:
    colour = c.mix(c.STONE, c.WOOD, 0.4)
    moss = patch("M-26 0Q0 -12 26 0Q24 14 12 9Q6 24 -4 11Q-20 18 -26 0Z", MOSS)
    return (_ledges(22, colour, c.CREAM) + wrapped(moss, 70, 94, 30) + wrapped(moss.at(size=1.3), 290, 258, 40)
            + wrapped(_root(Random(1), c.TAN), 200, 196, 60)
            + wrapped(line(spiral(12, 2), 2.4, c.dark(colour, 0.25)), 330, 48, 20))


def _crack(rng: Random, colour: str) -> Art:
    fork = "M-70 -20L-34 -8 -14 -22 16 2 48 -4 72 18M16 2L10 32 26 52M-34 -8L-44 22"
    return (line(fork, 3, c.mix(colour, c.BLUE, 0.35)).at(1, 4) + line(fork, 2.2, c.WHITE)).at(
        turn=rng.uniform(0, 360), size=rng.uniform(0.6, 1))


def _ice() -> Art:
    base = c.mix(c.ICE, c.WATER, 0.14)

    def floe(rng: Random) -> Art:
        corners = [polar(rng.uniform(56, 96), i * 72 + rng.uniform(-20, 20)) for i in range(5)]
        return patch(polygon(corners), rng.choice([c.WATER, c.WATER, c.FROST])).faded(0.22)
    glare = group(patch(polygon([(x + shift, SIZE + 4), (x + shift + SIZE + 8, -4),
                                 (x + shift + SIZE + 8 + width, -4), (x + shift + width, SIZE + 4)]), c.WHITE).faded(0.24)
                  for x, width in ((20, 54), (88, 14), (250, 22)) for shift in (-SIZE, 0))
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
    return (paving(28, 3, 4, 20, c.dark(CAVE_FLOOR, 0.13), [c.mix(CAVE_FLOOR, c.ICE, part) for part in (0, 0.07, 0.14)])
            + scatter(29, 2, 60, lambda r: patch(blob(r, 50), c.FROST).faded(0.25))
            + stones(30, 3, 10, c.light(CAVE_FLOOR, 0.2))
            + scatter(31, 3, 8, lambda r: sparkle(0, 0, r.uniform(4, 8), c.FROST)))


def _hedge() -> Art:
    def sprig(rng: Random, colour: str) -> Art:
        return group(leaf(rng.uniform(30, 40), colour, 0).at(turn=180 + turn + rng.uniform(-20, 20))
                     for turn in (-55, 55, 0))
    return (ground(c.dark(c.PINE, 0.25)) + scatter(32, 7, 44, lambda r: sprig(r, c.PINE).at(size=1.1))
            + scatter(33, 7, 42, lambda r: sprig(r, HEDGE))
            + scatter(34, 5, 42, lambda r: sprig(r, c.mix(c.GREEN, c.LEAF, 0.4)).at(size=0.8))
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
        "cave": _ledges(11, c.mix(c.SLATE, c.VIOLET, 0.35), c.ICE),
        "path": mottled(7, path, c.light(path, 0.12)) + stones(8, 5, 13, c.light(path, 0.3)),
        "sand": (mottled(12, c.SAND, c.light(c.SAND, 0.14)) + scatter(13, 4, 36, lambda _: ripple)
                 + stones(14, 4, 4, c.CREAM)),
        "snow": (mottled(15, snow, c.mix(snow, c.WHITE, 0.4))
                 + scatter(16, 4, 8, lambda r: sparkle(0, 0, r.uniform(4, 8), c.ICE))),
    })
