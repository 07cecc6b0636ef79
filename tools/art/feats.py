"""What the kit's glide, double jump and turning unseen show."""

from . import palette as c
from .draw import Art, ball, coords, group, line, polar, puff, shape, spot, tube
from .look import Clip, Look
from .motifs import sparkle


def _parasol() -> Look:
    """A dandelion's seed, held by its stalk."""
    def tuft(turn: float) -> Art:
        x, y = polar(112, turn)
        return line(f"M0 0L{coords((x, y * 0.62))}", 3.5, c.STONE) + shape(
            puff(27, 19, 7), c.WHITE, 3.4).at(x, y * 0.62, turn * 0.6)

    def seed(lean: float) -> Art:
        crown = group(tuft(turn) for turn in (-84, 84, -56, 56, -28, 28, 0)) + ball(0, 0, 10, 9, c.TAN, 3.4)
        whole = tube("M0 0Q22 -150 -62 -196", 6, c.LEAF) + ball(0, 6, 9, 20, c.EARTH, 3.4) + crown.at(-62, -196)
        return whole.at(70, -92, lean)
    return Look(400, 410, {"idle": Clip([seed(lean) for lean in (0, 3, 0, -3)], 10)})


def _air_puff() -> Look:
    def ring(spread: float, size: float, opacity: float) -> Art:
        clouds = group(shape(puff(28, 18, 7), c.WHITE, 3.4).at(side * spread, -6 * abs(side), size=size)
                       for side in (-1, 1, 0))
        return clouds.faded(opacity)
    frames = [ring(26, 0.9, 1), ring(46, 1.1, 1), ring(62, 0.9, 0.75), ring(72, 0.6, 0.4)]
    return Look(220, 90, {"idle": Clip(frames, 4, loop=False)}, 36)


def _shimmer() -> Look:
    places = ((-96, -70), (84, -190), (-52, -226), (104, -58), (20, -128), (-110, -164))

    def twinkle(phase: int) -> Art:
        sizes = (4, 10, 17, 10)
        return group(spot(x, y, size, size, c.LILAC).faded(0.45) + sparkle(x, y, size)
                     for i, (x, y) in enumerate(places) for size in [sizes[(i + phase) % 4]]).rimless()
    return Look(280, 280, {"idle": Clip([twinkle(phase) for phase in range(4)], 8)})


def looks() -> dict[str, Look]:
    return {"parasol": _parasol(), "air_puff": _air_puff(), "shimmer": _shimmer()}
