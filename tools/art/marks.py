"""Textures that tell the player what ground or water does."""

from . import palette as c
from .draw import Art, ball, box, group, line, patch, spot, svg

SIZE = 400


def _no_dig() -> Art:
    """Riveted plates."""
    steel = c.mix(c.STONE, c.SLATE, 0.4)
    plate = (box(4, 4, 192, 192, steel, 10, 0) + line("M14 186L14 14 186 14", 5, c.light(steel))
             + group(ball(x, y, 9, 9, c.STONE, 3) for x in (34, 166) for y in (34, 166))
             + line("M76 76L124 124M124 76L76 124", 12, c.dark(steel)))
    return box(0, 0, SIZE, SIZE, c.dark(c.SLATE), 0, 0) + group(plate.at(x, y) for x in (0, 200) for y in (0, 200))


def _keep_dig() -> Art:
    """A net of roots, with the ground showing through."""
    strands = "".join(f"M{x} 0l400 400M{x + 400} 0l-400 400" for x in range(-400, SIZE + 1, 100))
    return box(0, 0, SIZE, SIZE, c.BARK, 0, 0).faded(0.35) + line(strands, 15, c.BARK) + line(strands, 8, c.TAN)


def _foam() -> Art:
    """The bank is along the top."""
    scallops = "q25 34 50 0" * 8
    return (patch(f"M0 0L0 52{'q50 44 100 0' * 4}L400 0Z", c.FROST).faded(0.4)
            + patch(f"M0 0L0 30{scallops}L400 0Z", c.WHITE).faded(0.92)
            + group(spot(x, y, 5, 4, c.WHITE) for x, y in ((44, 62), (132, 58), (172, 66), (260, 63), (342, 59))))


def _current() -> Art:
    """Crests that point right, with the water showing through."""
    crests = ((40, 70), (240, 120), (120, 210), (320, 290), (60, 335))
    return group((line("M0 -34Q30 -14 40 0Q30 14 0 34", 9, c.WHITE) + line("M-34 0L8 0", 6, c.FROST)).at(x, y)
                 for x, y in crests).faded(0.8)


def _steam() -> Art:
    """A wisp that rises from warm water."""
    return line("M44 116C10 84 72 62 40 24M84 104C60 80 108 56 86 12", 11, c.WHITE)


def pictures() -> dict[str, str]:
    ring = line("M64 8C139 8 139 120 64 120C-11 120 -11 8 64 8Z", 4, c.WHITE)
    return {"no_dig": svg(_no_dig().rimless(), SIZE, SIZE), "keep_dig": svg(_keep_dig().rimless(), SIZE, SIZE),
            "foam": svg(_foam().rimless(), SIZE, SIZE / 4), "ripple": svg(ring, 128, 128),
            "current": svg(_current().rimless(), SIZE, SIZE), "wisp": svg(_steam().rimless(), 128, 128)}
