"""What the engine lays over solids: the lip of an open edge, and shadows."""

from random import Random

from . import palette as c
from .draw import UNIT, Art, box, line, patch, svg

WIDTH = 4 * UNIT
FOLD = UNIT // 4  # What is above it lies on the ground, and the rest hangs over the side.


def _band(top: float, height: float, colour: str) -> Art:
    return box(-8, top, WIDTH + 16, height, colour, 0, 0)


def _fringe(seed: int, lobes: int, colour: str, ink: str, pointed: bool) -> Art:
    rng, step = Random(seed), WIDTH / lobes
    drops = [rng.randint(14, 30) for _ in range(lobes)]

    def lobe(i: int) -> str:
        x, tip = i * step, 44 + drops[i % lobes]
        if pointed:
            return f"Q{x + 2} {tip - 8} {x + step / 2} {tip}Q{x + step - 2} {tip - 8} {x + step} 44"
        return f"C{x} {tip + 6} {x + step} {tip + 6} {x + step} 44"
    edge = f"M{-step} 44" + "".join(lobe(i) for i in range(-1, lobes + 1))
    sheet = f"{edge}L{WIDTH + step} {FOLD} {-step} {FOLD}Z"
    return (patch(sheet, c.INK).at(0, 13).faded(0.25) + patch(sheet, colour) + line(edge, 4, ink)
            + _band(FOLD - 11, 13, c.light(colour, 0.3)) + _band(FOLD + 1, 3, c.mix(colour, ink, 0.3)))


def _glow(core: float) -> str:
    """White, and clear at its rim."""
    gradient = ('<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
                f'<stop offset="{core}" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
                '</radialGradient>')
    return svg(box(0, 0, UNIT, UNIT, "url(#glow)", 0, 0) + Art(gradients=frozenset([gradient])), UNIT, UNIT)


def pictures() -> dict[str, str]:
    grass = c.mix(c.LEAF, c.GREEN, 0.2)
    lips = {
        "lip": _band(FOLD - 13, 16, c.WHITE).faded(0.35),
        "lip_grass": _fringe(1, 10, grass, c.mix(c.PINE, c.INK, 0.45), True),
        "lip_snow": _fringe(2, 8, c.mix(c.FROST, c.WHITE, 0.6), c.mix(c.BLUE, c.INK, 0.3), False),
        "lip_ice": _fringe(3, 16, c.FROST, c.mix(c.BLUE, c.INK, 0.3), True),
    }
    glows = {"shadow": _glow(0.78), "shade": _glow(0.1)}
    return {name: svg(art, WIDTH, UNIT) for name, art in lips.items()} | glows | {"plain": svg(_band(-8, 2 * UNIT, "#fff"), UNIT, UNIT)}
