"""Ways to fill a tile so that it repeats without a seam."""

from collections.abc import Callable, Sequence
from random import Random

from . import palette as c
from .draw import UNIT, Art, Point, between, box, group, line, patch, polar, rounded, svg

SIZE = 4 * UNIT


def ground(colour: str) -> Art:
    return box(-4, -4, SIZE + 8, SIZE + 8, colour, 0, 0)


def wrapped(art: Art, x: float, y: float, reach: float) -> Art:
    """Draws again across every edge that the art may cross."""
    def copies(v: float) -> list[float]:
        return [v + d for d in (-SIZE, 0, SIZE) if -reach < v + d < SIZE + reach]
    return group(art.at(px, py) for px in copies(round(x)) for py in copies(round(y)))


def scatter(seed: int, rows: int, reach: float, make: Callable[[Random], Art]) -> Art:
    """One to a cell of a staggered grid, so that nothing clumps."""
    rng, step = Random(seed), SIZE / rows
    return group(wrapped(make(rng), (i + j % 2 / 2 + rng.random() * 0.7) * step, (j + rng.random() * 0.7) * step, reach)
                 for j in range(rows) for i in range(rows))


def blob(rng: Random, radius: float, squash: float = 0.75) -> str:
    points = (polar(radius * rng.uniform(0.65, 1), i * 60 + rng.uniform(-14, 14)) for i in range(6))
    return rounded([(round(x), round(y * squash)) for x, y in points], 0.5)


def paper(path: str, colour: str, lift: float = 3, shade: float = 0.12) -> Art:
    """A piece glued on, with the shadow of its edge."""
    return patch(path, c.dark(colour, shade)).at(0, lift) + patch(path, colour)


def mottled(seed: int, colour: str, other: str) -> Art:
    return ground(colour) + scatter(seed, 3, 80, lambda r: paper(blob(r, 72), other, 2, 0.07))


def stones(seed: int, rows: int, radius: float, colour: str) -> Art:
    return scatter(seed, rows, radius + 4, lambda r: paper(blob(r, radius * r.uniform(0.5, 1)), colour, 2.5, 0.25))


def wave(y: float, swing: float, count: int) -> str:
    """`count` whole waves across the tile, and one more beyond each edge."""
    step = SIZE // count // 2
    arcs = (f"Q{(i + 0.5) * step:g} {y + (swing if i % 2 else -swing)} {(i + 1) * step} {y}"
            for i in range(-2, 2 * count + 2))
    return f"M{-2 * step} {y}" + "".join(arcs)


def paving(seed: int, columns: int, rows: int, jitter: float, gap: str, colours: Sequence[str],
           wear: float = 0.18) -> Art:
    """Courses of six-cornered stones, on a lattice whose jitter repeats with the tile. `rows` must be even."""
    rng, w, h = Random(seed), SIZE / columns / 2, SIZE / rows
    nudges = [[(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in range(2 * columns)] for _ in range(rows)]

    def corner(i: int, j: int) -> Point:
        dx, dy = nudges[j % rows][i % (2 * columns)]
        return i * w + dx * jitter, j * h + (dy * 0.7 + (0.8 if (i + j) % 2 == 0 else -0.8)) * jitter

    def stone(i: int, j: int) -> Art:
        x, y = (i + 1) * w, (j + 0.5) * h
        ring = (corner(i + di, j + dj) for di, dj in ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)))
        path = rounded([((px - x) * (1 - 3 / w), (py - y) * (1 - 8 / h)) for px, py in ring], wear)
        colour = rng.choice(colours)
        art = patch(path, c.light(colour, 0.22)).at(0, -2) + patch(path, colour).at(0, 1)
        nick = line("M-7 0L7 0M12 0L14 0", 2.5,
                    c.dark(colour, 0.1)).at(*between((-w / 2, h / 5), (w / 3, -h / 5), rng.random()))
        return wrapped(art + nick, x, y, max(w, h / 2) + 2 * jitter)
    return ground(gap) + group(stone(2 * i + j % 2, j) for j in range(rows) for i in range(columns))


def tones(colour: str) -> list[str]:
    return [colour, c.light(colour, 0.1), c.dark(colour, 0.06), c.mix(colour, c.TAN, 0.13)]


def tiles(drawings: dict[str, Art]) -> dict[str, str]:
    return {name: svg(art.rimless(), SIZE, SIZE) for name, art in drawings.items()}
