"""Tiles of what is laid, built or woven."""

from collections.abc import Callable
from random import Random

from . import palette as c
from .buildings import STRAW
from .draw import Art, box, group, line, patch, polygon, spot, star
from .tiling import SIZE, ground, mottled, paving, scatter, tiles, tones, wrapped

ROOF = c.mix(c.RED, c.ORANGE, 0.35)


def _boards(seed: int, wood: str, gap: str) -> Art:
    rng = Random(seed)

    def plank(row: int) -> Art:
        colour = rng.choice(tones(wood))
        grain = line(f"M-150 {rng.randint(-14, -4)}Q-80 -18 -10 -8M20 10Q90 {rng.randint(0, 20)} 150 6", 2,
                     c.dark(colour, 0.12))
        nails = group(spot(x, y, 2.5, 2.5, gap) for x in (-186, 186) for y in (-11, 11))
        art = (box(-198, -23, 396, 46, c.light(colour, 0.2), 4, 0) + box(-198, -20, 396, 43, colour, 4, 0) + grain
               + nails)
        return wrapped(art, row * 150 % SIZE + 30, row * 50 + 25, 200)
    return ground(gap) + group(plank(row) for row in range(8))


def _courses(seed: int, columns: int, rows: int, make: Callable[[Random], Art]) -> Art:
    """Staggered rows of pieces that hang from their origin, each over the row below. `rows` must be even."""
    rng = Random(seed)
    pieces = [[make(rng) for _ in range(columns)] for _ in range(rows)]
    return group(pieces[j % rows][i % columns].at((i + j % 2 / 2) * SIZE / columns, j * SIZE / rows)
                 for j in range(rows, -3, -1) for i in range(-1, columns + 1))


def _roof_tile(rng: Random) -> Art:
    outline, colour = "M-24 0L-24 44C-24 76 24 76 24 44L24 0Z", rng.choice(tones(ROOF))
    return (patch(outline, c.dark(ROOF, 0.45)).at(0, 2, size=1.07) + patch(outline, colour)
            + line("M16 40Q16 56 4 60", 3, c.light(colour)))


def _sheaf(rng: Random) -> Art:
    colour = rng.choice(tones(STRAW))
    outline = "M-27 0L-28 122 -18 114 -12 130 -3 116 5 132 13 116 20 126 28 116 27 0Z"
    straws = "".join(f"M{x} {rng.randint(30, 60)}L{x + rng.randint(-2, 2)} {rng.randint(84, 112)}"
                     for x in (-16, 0, 14))
    return (patch(outline, c.dark(STRAW, 0.3)).at(0, 8) + patch(outline, colour)
            + line(straws, 2.4, c.dark(colour, 0.14)) + line(straws, 2, c.light(colour)).at(6, -6))


def _plaster() -> Art:
    brick = c.mix(c.CREAM, c.ORANGE, 0.3)
    bricks = group(box(x, y, 34, 15, brick, 4, 0) for x, y in ((-36, -18), (2, -18), (-18, 1)))
    return (mottled(41, c.CREAM, c.light(c.CREAM, 0.3)) + wrapped(bricks, 90, 110, 40)
            + wrapped(bricks.at(turn=180), 290, 310, 40)
            + scatter(42, 2, 30, lambda r: line("M-14 -12L-2 -4 -4 8 10 16", 2, c.dark(c.CREAM, 0.14)).at(
                turn=r.uniform(0, 180))))


def _wool() -> Art:
    def stitch(colour: str) -> Art:
        loop = (spot(0, 0, 10, 21, c.dark(colour, 0.16)) + spot(1, -2, 7, 17, colour)
                + line("M2 -10L2 2", 2, c.light(colour, 0.3)))
        return loop.at(9, 0, 24).paired()
    colours = [c.RED] * 4 + [c.CREAM] + [c.RED] * 7 + [c.ROSE] + [c.RED] * 3
    return ground(c.dark(c.RED, 0.45)) + group(stitch(colours[j % 16]).at(20 + 40 * i, 25 * j)
                                               for j in range(16, -2, -1) for i in range(10))


def _rug() -> Art:
    base = c.mix(c.TEAL, c.BLUE, 0.3)
    medallion = group(patch(polygon(star(2, r, r)), colour) for r, colour in (
        (84, c.light(base, 0.5)), (74, c.dark(base, 0.2)), (46, c.BLUSH))) + patch(polygon(star(8, 26, 13)), c.CREAM)
    weave = line("".join(f"M-4 {y}L404 {y}" for y in range(5, SIZE, 10)), 2, c.PLUM).faded(0.1)
    return (ground(base) + group(medallion.at(x, y) for x in (100, 300) for y in (100, 300))
            + group(patch(polygon(star(4, 30, 12)), c.GOLD).at(x, y) for x in (0, 200, 400) for y in (0, 200, 400))
            + weave)


def pictures() -> dict[str, str]:
    wall, cobble = c.mix(c.STONE, c.TAN, 0.3), c.light(c.mix(c.STONE, c.SAND, 0.4), 0.1)
    return tiles({
        "wood": _boards(5, c.mix(c.WOOD, c.TAN, 0.5), c.EARTH),
        "planks": _boards(43, c.mix(c.TAN, c.STONE, 0.35), c.BARK).at(SIZE, 0, 90),
        "stone": paving(9, 4, 4, 13, c.dark(c.STONE, 0.2), tones(c.light(c.STONE, 0.12))),
        "wall": paving(10, 4, 8, 1, c.dark(wall, 0.27), tones(wall)),
        "cobble": paving(44, 6, 8, 7, c.dark(cobble, 0.2), [*tones(cobble), c.mix(cobble, c.BLUSH, 0.14)], 0.45),
        "roof": ground(ROOF) + _courses(45, 8, 8, _roof_tile), "thatch": ground(STRAW) + _courses(46, 8, 4, _sheaf),
        "plaster": _plaster(), "wool": _wool(), "rug": _rug(),
    })
