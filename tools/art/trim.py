"""What the engine lays over solids: the lip of an open edge, and shadows."""

from random import Random

from . import palette as c
from .buildings import STRAW
from .draw import UNIT, Art, box, group, line, patch, svg
from .materials import ROOF
from .textures import CAVE_FLOOR, GRASS, HEDGE, MOSS, SHINGLE, SOIL
from .tiling import blob, paper

WIDTH = 4 * UNIT
FOLD = UNIT // 4  # What is above it lies on the ground, and the rest hangs over the side.


def _band(top: float, height: float, colour: str) -> Art:
    return box(-8, top, WIDTH + 16, height, colour, 0, 0)


def _fringe(seed: int, lobes: int, colour: str, ink: str, pointed: bool, ragged: int = 16) -> Art:
    rng, step = Random(seed), WIDTH / lobes
    drops = [rng.randint(14, 14 + ragged) for _ in range(lobes)]

    def lobe(i: int) -> str:
        x, tip = i * step, 44 + drops[i % lobes]
        if pointed:
            return f"Q{x + 2} {tip - 8} {x + step / 2} {tip}Q{x + step - 2} {tip - 8} {x + step} 44"
        return f"C{x} {tip + 6} {x + step} {tip + 6} {x + step} 44"
    edge = f"M{-step} 44" + "".join(lobe(i) for i in range(-1, lobes + 1))
    sheet = f"{edge}L{WIDTH + step} {FOLD} {-step} {FOLD}Z"
    return (patch(sheet, c.INK).at(0, 13).faded(0.25) + patch(sheet, colour) + line(edge, 4, ink)
            + _band(FOLD - 11, 13, c.light(colour, 0.3)) + _band(FOLD + 1, 3, c.mix(colour, ink, 0.3)))


def _frosted() -> Art:
    """Rime, with icicles under it."""
    rng, ink = Random(6), c.mix(c.BLUE, c.INK, 0.45)
    icicles = group(patch(f"M-9 44L0 {rng.randint(70, 94)} 9 44Z", c.ICE).at(x + rng.randint(-8, 8))
                    for x in range(20, WIDTH, 40))
    return icicles + _fringe(6, 8, c.mix(CAVE_FLOOR, c.FROST, 0.7), ink, False, 4)


def _pebbled() -> Art:
    rng = Random(10)
    pebbles = group(paper(blob(rng, rng.uniform(16, 26)), c.mix(SHINGLE, rng.choice([c.PAPER, c.STONE, c.SLATE]), 0.4),
                          4, 0.5).at(x, rng.randint(42, 54)) for x in range(14, WIDTH, 25))
    sheet = pebbles.at(-WIDTH) + pebbles + pebbles.at(WIDTH)
    return _band(FOLD, 34, c.dark(SHINGLE, 0.3)) + sheet + _band(FOLD - 11, 18, c.light(SHINGLE, 0.3))


def _kerb(count: int, colour: str) -> Art:
    step = WIDTH // count
    return (_band(FOLD, 38, c.INK).faded(0.25) + _band(FOLD - 18, 46, c.dark(colour, 0.6))
            + group(box(x + 2, FOLD - 16, step - 4, 40, colour, 5, 0)
                    + box(x + 2, FOLD - 16, step - 4, 18, c.light(colour, 0.25), 5, 0) for x in range(0, WIDTH, step)))


def _glow(core: float) -> str:
    """White, and clear at its rim."""
    gradient = ('<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
                f'<stop offset="{core}" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
                '</radialGradient>')
    return svg(box(0, 0, UNIT, UNIT, "url(#glow)", 0, 0) + Art(gradients=frozenset([gradient])), UNIT, UNIT)


def pictures() -> dict[str, str]:
    leafy = c.mix(c.PINE, c.INK, 0.45)
    lips = {
        "lip": _band(FOLD - 13, 16, c.WHITE).faded(0.35),
        "lip_grass": _fringe(1, 10, GRASS, leafy, True),
        "lip_snow": _fringe(2, 8, c.mix(c.FROST, c.WHITE, 0.6), c.mix(c.BLUE, c.INK, 0.3), False),
        "lip_ice": _fringe(3, 16, c.FROST, c.mix(c.BLUE, c.INK, 0.3), True),
        "lip_moss": _fringe(4, 10, MOSS, leafy, False),
        "lip_hedge": _fringe(5, 16, HEDGE, leafy, True),
        "lip_cave_floor": _frosted(),
        "lip_thatch": _fringe(7, 20, STRAW, c.BARK, True),
        "lip_roof": _fringe(8, 8, ROOF, c.INK, False, 0),
        "lip_wool": _fringe(9, 10, c.CREAM, c.dark(c.RED, 0.5), False, 0),
        "lip_shingle": _pebbled(),
        "lip_sand": _fringe(11, 5, c.SAND, c.EARTH, False, 5),
        "lip_soil": _fringe(12, 10, SOIL, c.BARK, False, 5),
        "lip_cobble": _kerb(5, c.light(c.STONE)),
        "lip_planks": _kerb(2, c.WOOD),
    }
    glows = {"shadow": _glow(0.78), "shade": _glow(0.1)}
    plain = {"plain": svg(_band(-8, 2 * UNIT, "#fff"), UNIT, UNIT)}
    return {name: svg(art, WIDTH, UNIT) for name, art in lips.items()} | glows | plain
