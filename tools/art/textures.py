"""Seamless ground and wall textures: layers of cut paper, low in contrast so that characters stand out."""

from collections.abc import Callable, Sequence
from random import Random

from . import palette as c
from .draw import UNIT, Art, Point, between, box, group, line, patch, polar, rounded, spot, svg
from .motifs import sparkle

SIZE = 4 * UNIT


def _ground(colour: str) -> Art:
    return box(-4, -4, SIZE + 8, SIZE + 8, colour, 0, 0)


def _wrapped(art: Art, x: float, y: float, reach: float) -> Art:
    """Draws again across every edge that the art may cross."""
    def copies(v: float) -> list[float]:
        return [v + d for d in (-SIZE, 0, SIZE) if -reach < v + d < SIZE + reach]
    return group(art.at(px, py) for px in copies(round(x)) for py in copies(round(y)))


def _scatter(seed: int, rows: int, reach: float, make: Callable[[Random], Art]) -> Art:
    """One to a cell of a staggered grid, so that nothing clumps."""
    rng, step = Random(seed), SIZE / rows
    return group(_wrapped(make(rng), (i + j % 2 / 2 + rng.random() * 0.7) * step, (j + rng.random() * 0.7) * step,
                          reach)
                 for j in range(rows) for i in range(rows))


def _blob(rng: Random, radius: float, squash: float = 0.75) -> str:
    points = (polar(radius * rng.uniform(0.65, 1), i * 60 + rng.uniform(-14, 14)) for i in range(6))
    return rounded([(round(x), round(y * squash)) for x, y in points], 0.5)


def _paper(path: str, colour: str, lift: float = 3, shade: float = 0.12) -> Art:
    """A piece glued on, with the shadow of its edge."""
    return patch(path, c.dark(colour, shade)).at(0, lift) + patch(path, colour)


def _mottled(seed: int, colour: str, other: str) -> Art:
    return _ground(colour) + _scatter(seed, 3, 80, lambda r: _paper(_blob(r, 72), other, 2, 0.07))


def _stones(seed: int, rows: int, radius: float, colour: str) -> Art:
    return _scatter(seed, rows, radius + 4, lambda r: _paper(_blob(r, radius * r.uniform(0.5, 1)), colour, 2.5, 0.25))


def _wave(y: float, swing: float, count: int) -> str:
    """`count` whole waves across the tile, and one more beyond each edge."""
    step = SIZE // count // 2
    arcs = (f"Q{(i + 0.5) * step:g} {y + (swing if i % 2 else -swing)} {(i + 1) * step} {y}"
            for i in range(-2, 2 * count + 2))
    return f"M{-2 * step} {y}" + "".join(arcs)


def _paving(seed: int, columns: int, rows: int, jitter: float, gap: str, colours: Sequence[str]) -> Art:
    """Courses of six-cornered stones, on a lattice whose jitter repeats with the tile. `rows` must be even."""
    rng, w, h = Random(seed), SIZE / columns / 2, SIZE / rows
    nudges = [[(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in range(2 * columns)] for _ in range(rows)]

    def corner(i: int, j: int) -> Point:
        dx, dy = nudges[j % rows][i % (2 * columns)]
        return i * w + dx * jitter, j * h + (dy * 0.7 + (0.8 if (i + j) % 2 == 0 else -0.8)) * jitter

    def stone(i: int, j: int) -> Art:
        x, y = (i + 1) * w, (j + 0.5) * h
        ring = (corner(i + di, j + dj) for di, dj in ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)))
        path = rounded([((px - x) * (1 - 3 / w), (py - y) * (1 - 8 / h)) for px, py in ring], 0.18)
        colour = rng.choice(colours)
        art = patch(path, c.light(colour, 0.22)).at(0, -2) + patch(path, colour).at(0, 1)
        nick = line("M-7 0L7 0M12 0L14 0", 2.5,
                    c.dark(colour, 0.1)).at(*between((-w / 2, h / 5), (w / 3, -h / 5), rng.random()))
        return _wrapped(art + nick, x, y, max(w, h / 2) + 2 * jitter)
    return _ground(gap) + group(stone(2 * i + j % 2, j) for j in range(rows) for i in range(columns))


def _tones(colour: str) -> list[str]:
    return [colour, c.light(colour, 0.1), c.dark(colour, 0.06), c.mix(colour, c.TAN, 0.13)]


def _grass() -> Art:
    base = c.mix(c.LEAF, c.GREEN, 0.2)
    tuft = "M-9 0L-13 -11 -4 -5 0 -16 4 -5 13 -12 9 0Z"
    return (_mottled(1, base, c.mix(base, c.LIME, 0.18))
            + _scatter(2, 5, 20, lambda r: patch(tuft, c.mix(base, r.choice([c.PINE, c.PINE, c.CREAM]), 0.22)))
            + _scatter(3, 2, 12, lambda r: group(spot(*polar(3.6, t * 72), 2.6, 2.6, c.light(c.LIME, 0.6))
                                                 for t in range(5))))


def _earth() -> Art:
    base = c.mix(c.EARTH, c.WOOD, 0.5)
    bands = ((40, 12, 2, c.EARTH), (110, 9, 4, c.WOOD), (190, 14, 2, c.dark(c.EARTH)), (250, 8, 4, c.TAN),
             (345, 12, 2, base))
    strata = group(_paper(_wave(y, swing, count) + "L600 420 -200 420Z", c.mix(base, tone, 0.4), -3)
                   for y, swing, count, tone in bands)
    return _ground(base) + strata + _stones(4, 4, 22, c.mix(base, c.SAND, 0.3))


def _wood() -> Art:
    rng = Random(5)

    def plank(row: int) -> Art:
        colour = rng.choice(_tones(c.mix(c.WOOD, c.TAN, 0.5)))
        grain = line(f"M-150 {rng.randint(-14, -4)}Q-80 -18 -10 -8M20 10Q90 {rng.randint(0, 20)} 150 6", 2,
                     c.dark(colour, 0.12))
        nails = group(spot(x, y, 2.5, 2.5, c.EARTH) for x in (-186, 186) for y in (-11, 11))
        art = (box(-198, -23, 396, 46, c.light(colour, 0.2), 4, 0) + box(-198, -20, 396, 43, colour, 4, 0) + grain
               + nails)
        return _wrapped(art, row * 150 % SIZE + 30, row * 50 + 25, 200)
    return _ground(c.EARTH) + group(plank(row) for row in range(8))


def _water() -> Art:
    ripple = line("M-24 0Q-12 9 0 0Q12 9 24 0", 4, c.mix(c.WATER, c.FROST, 0.55))
    bands = group(line(_wave(y, 14, 2), 40, c.mix(c.WATER, c.BLUE, 0.22)) for y in range(50, SIZE, 100))
    return _ground(c.WATER) + bands + _scatter(6, 4, 30, lambda r: ripple.at(size=r.uniform(0.55, 1)))


def pictures() -> dict[str, str]:
    path, snow, ice = c.mix(c.TAN, c.SAND, 0.45), c.mix(c.FROST, c.WHITE, 0.4), c.mix(c.ICE, c.FROST, 0.3)
    ripple = line("M-30 0Q-15 -9 0 0Q15 9 30 0", 3, c.mix(c.SAND, c.TAN, 0.4))
    glare = line("M-16 16L16 -16M2 16L16 2", 4, c.FROST)
    wall, cave = c.mix(c.STONE, c.TAN, 0.3), c.mix(c.SLATE, c.PLUM, 0.35)
    tiles = {
        "grass": _grass(), "earth": _earth(), "wood": _wood(), "water": _water(),
        "path": _mottled(7, path, c.light(path, 0.12)) + _stones(8, 5, 13, c.light(path, 0.3)),
        "stone": _paving(9, 4, 4, 13, c.dark(c.STONE, 0.2), _tones(c.light(c.STONE, 0.12))),
        "wall": _paving(10, 4, 8, 1, c.dark(wall, 0.27), _tones(wall)),
        "cave": _paving(11, 3, 6, 13, c.mix(cave, c.INK, 0.3), _tones(cave)),
        "sand": (_mottled(12, c.SAND, c.light(c.SAND, 0.14)) + _scatter(13, 4, 36, lambda _: ripple)
                 + _stones(14, 4, 4, c.CREAM)),
        "snow": (_mottled(15, snow, c.mix(snow, c.WHITE, 0.4))
                 + _scatter(16, 4, 8, lambda r: sparkle(0, 0, r.uniform(4, 8), c.ICE))),
        "ice": (_mottled(17, ice, c.mix(ice, c.FROST, 0.18))
                + _scatter(18, 3, 30, lambda r: glare.at(size=r.uniform(0.6, 1.3)))),
    }
    return {name: svg(art.rimless(), SIZE, SIZE) for name, art in tiles.items()}
