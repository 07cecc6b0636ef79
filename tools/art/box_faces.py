"""Pictures that are stretched over each face of a box."""

from . import palette as c
from .draw import Art, ball, box, group, line, oval, patch, shape, solid, spiral, spot, svg
from .motifs import sparkle, trefoil

SIZE = 200


def _slab(colour: str, ink: str = c.INK) -> Art:
    """Bevelled, with a dark border that outlines the box's edges."""
    return (box(0, 0, SIZE, SIZE, colour, 0, 0) + patch("M0 0L200 0 180 20 20 20 20 180 0 200Z", c.light(colour))
            + patch("M200 200L0 200 20 180 180 180 180 20 200 0Z", c.dark(colour))
            + line("M0 0L200 0 200 200 0 200Z", 10, ink))


def _rock() -> Art:
    carving = (line(spiral(52, 2), 11, c.light(c.STONE)).at(98, 109)
               + line(spiral(52, 2), 10, c.dark(c.STONE, 0.4)).at(96, 106))
    moss = shape("M3 3L84 3Q86 24 64 22Q58 42 38 32Q28 58 3 48Z", c.LEAF, 4)
    return _slab(c.STONE) + carving + group(spot(x, y, 5, 4, c.dark(c.STONE))
                                            for x, y in ((160, 44), (40, 158), (162, 160))) + moss


def _ice() -> Art:
    glare = patch("M20 110L110 20 146 20 20 146ZM20 162L162 20 174 20 20 174Z", c.FROST).faded(0.7)
    return (box(0, 0, SIZE, SIZE, c.ICE, 0, 0) + patch("M0 0L200 0 180 20 20 20 20 180 0 200Z", c.FROST)
            + patch("M200 200L0 200 20 180 180 180 180 20 200 0Z", c.WATER) + glare + sparkle(146, 142, 22)
            + line("M0 0L200 0 200 200 0 200Z", 9, c.mix(c.BLUE, c.INK, 0.4)))


def _floe() -> Art:
    """Whiter than a cube, to stand out from the water."""
    hollow = patch("M34 60Q30 34 62 34L120 38Q168 28 166 74L162 130Q172 170 126 166L72 162Q28 172 36 126Z", c.ICE)
    glare = patch("M50 112L112 50 136 50 50 136Z", c.FROST)
    return box(0, 0, SIZE, SIZE, c.FROST, 0, 0) + hollow.faded(0.6) + glare + sparkle(132, 130, 18)


def _cracked() -> Art:
    colour = c.mix(c.STONE, c.WOOD, 0.5)
    cracks = ("M84 4L100 44 82 70 102 100 140 88 160 108 196 96M102 100L92 136 116 160 106 196"
              "M82 70L50 82 30 64M92 136L56 146 40 172")
    return (_slab(colour) + line(cracks, 7, c.light(colour)).at(3, 4) + line(cracks, 7)
            + patch("M86 84L122 88 100 122Z", c.INK))


def _rivets(colour: str, inset: int) -> Art:
    return group(ball(x, y, 7, 7, colour, 3) for x in (inset, SIZE - inset) for y in (inset, SIZE - inset))


def _gate() -> Art:
    bars = group(box(x, -6, 26, 212, c.WOOD, 0, 5) + line(f"M{x + 18} 0L{x + 18} 200", 4, c.TAN)
                 for x in range(12, SIZE, 50))
    return bars + group(box(-6, y, 212, 24, c.EARTH, 0, 5)
                        + group(oval(x, y + 12, 5, 5, c.GOLD, 2.6) for x in range(25, SIZE, 50))
                        for y in (28, 148))


def _conveyor() -> Art:
    rails = group(box(-6, y, 212, 22, c.STONE, 0, 5)
                  + group(spot(x, y + 11, 4, 4, c.SLATE) for x in range(25, SIZE, 50))
                  for y in (0, 178))
    return box(0, 0, SIZE, SIZE, c.SOOT, 0, 0) + rails + group(
        shape("M0 48L32 48 70 100 32 152 0 152 38 100Z", c.GOLD).at(x) for x in (15, 115))


def _dig_wall() -> Art:
    boards = group(solid(f"M{x} {end}L{x} 20 {x + 20} 3 {x + 40} 20 {x + 40} {end} {x + 24} {end - 8}Z", c.TAN, 5)
                   for x, end in ((0, 200), (40, 164), (80, 146), (120, 164), (160, 200)))
    return (box(0, 120, SIZE, 80, c.INK, 0, 0) + boards + box(-6, 56, 212, 20, c.WOOD)
            + group(spot(x, 66, 3.4, 3.4, c.BARK) for x in range(20, SIZE, 40))
            + solid("M-6 206L-6 182Q24 160 50 186Q100 204 150 186Q176 160 206 182L206 206Z", c.EARTH))


def pictures() -> dict[str, str]:
    planks = line("M20 60L180 60M20 100L180 100M20 140L180 140", 3.4, c.EARTH)
    faces = {"rock": _rock(), "ice": _ice(), "cracked": _cracked(), "gate": _gate(), "conveyor": _conveyor(),
             "plate": _slab(c.AMBER) + oval(100, 100, 68, 68, c.CREAM) + trefoil().at(100, 103, size=0.85)
             + _rivets(c.GOLD, 36),
             "platform": _slab(c.TEAL) + box(20, 20, 160, 160, c.TAN, 0, 4) + planks + _rivets(c.GOLD, 38),
             "dig_wall": _dig_wall(), "floe": _floe()}
    return {f"face_{name}": svg(art.rimless(), SIZE, SIZE) for name, art in faces.items()}
