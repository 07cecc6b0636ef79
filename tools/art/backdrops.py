"""The layers of the themes. They have no ink, and pale with distance, so that the room stands out from them."""

import math
from collections.abc import Callable
from random import Random

from . import palette as c
from .draw import Art, box, coords, group, line, patch, polygon, puff, spot
from .look import Clip, Look
from .motifs import gem, sparkle
from .props import glow, veil

WIDTH = 2400
HALF = WIDTH // 2
STEP = 30  # between the points of a skyline
CRAG = "#3f3a74"  # This and the next are the `below` of their themes.
LAWN = "#97d071"

Skyline = Callable[[float], float]


def _layer(height: int, art: Art, width: int = WIDTH) -> Look:
    return Look(width, height, {"idle": Clip([art.rimless()])}, footing=0)


def _skyline(level: float, *waves: tuple[int, float, float]) -> Skyline:
    """Gives y for x. A wave is how often it repeats in a strip, its height and its phase, so strips join."""
    return lambda x: -level - sum(swing * math.sin(count * x * math.tau / WIDTH + phase)
                                  for count, swing, phase in waves)


def _land(skyline: Skyline, colour: str, crest: float = 6) -> Art:
    points = [(x, round(skyline(x))) for x in range(-HALF - STEP, HALF + 2 * STEP, STEP)]
    land = patch(polygon([*points, (HALF + STEP, 9), (-HALF - STEP, 9)]), colour)
    return land + line(f"M{coords(points[0])}L{coords(*points[1:])}", crest, c.light(colour, 0.4)) if crest else land


def _row(seed: int, count: int, reach: float, make: Callable[[Random, float], Art]) -> Art:
    """Spreads `make(rng, x)` along a strip. What comes within `reach` of one end is drawn at the other too."""
    rng = Random(seed)
    places = [round((i + rng.random() * 0.8) * WIDTH / count) - HALF for i in range(count)]
    rng.shuffle(places)
    drawn = [(x, make(rng, x)) for x in places]
    return group(art.at(x + shift) for x, art in drawn for shift in (-WIDTH, 0, WIDTH) if abs(x + shift) < HALF + reach)


def _haze(colour: str, top: float, bottom: float, *opacities: float) -> Art:
    return veil(polygon([(-HALF - 9, top), (HALF + 9, top), (HALF + 9, bottom), (-HALF - 9, bottom)]), colour, top,
                bottom, *opacities)


def _tree(colour: str) -> Art:
    return (box(-4, -30, 8, 40, c.dark(colour, 0.25), 0, 0) + patch(puff(28, 30, 8), c.dark(colour, 0.1)).at(0, -50)
            + patch(puff(21, 22, 7), colour).at(6, -57))


def _fir(colour: str) -> Art:
    half = "M0 -110L18 -72 9 -72 28 -36 16 -36 36 4 0 4Z"
    return patch(half, c.dark(colour, 0.1)).at(1, wide=-1) + patch(half, colour)


def _wood(seed: int, count: int, skyline: Skyline, colour: str, size: float) -> Art:
    return _row(seed, count, 80, lambda r, x: r.choice([_tree, _tree, _fir])(c.light(colour, r.uniform(0, 0.14))).at(
        0, skyline(x) + r.uniform(6, 22), size=size * r.uniform(0.7, 1.15)))


def _house(roof: str, air: float) -> Art:
    return (box(-20, -26, 40, 32, c.mix(c.CREAM, c.FROST, air), 0, 0)
            + box(-4, -14, 9, 18, c.mix(c.EARTH, c.FROST, air), 4, 0)
            + patch("M-28 -24L-16 -48 16 -48 28 -24Z", c.mix(roof, c.FROST, air)))


def _peak(colour: str) -> Art:
    return (patch("M-420 9L-150 -330 -90 -300 0 -470 130 -290 180 -310 420 9Z", colour)
            + patch("M0 -470L-90 -300 -150 -330 -420 9 -60 9 -10 -160 -40 -280Z", c.dark(colour, 0.08))
            + patch("M0 -470L94 -340 50 -352 22 -312 -14 -350 -48 -322 -70 -338Z", c.WHITE))


def _peaks() -> Art:
    far, near = c.mix(c.LILAC, c.FROST, 0.55), c.mix(c.mix(c.LILAC, c.BLUE, 0.3), c.FROST, 0.45)
    return (group(_peak(far).at(x, 0, size=size) for x, size in ((-1200, 1.1), (-500, 1.22), (350, 1), (1200, 1.1)))
            + group(_peak(near).at(x, 0, size=size) for x, size in ((-830, 0.8), (-80, 0.7), (760, 0.9)))
            + _land(_skyline(110, (4, 30, 0)), "#e6f4fb", 0))


def _range(seed: int, colour: str, size: float) -> Art:
    return _row(seed, 6, 600, lambda r, _: _peak(c.light(colour, r.uniform(0, 0.15))).at(
        size=size * r.uniform(0.68, 1), wide=1.5))


def _mountains() -> Art:
    ridge, colour = _skyline(270, (3, 26, 1), (7, 12, 0)), c.mix(c.TEAL, c.FROST, 0.62)
    return (_range(1, c.mix(c.mix(c.BLUE, c.VIOLET, 0.5), c.FROST, 0.3), 0.82).at(0, -120)
            + _haze(c.FROST, -380, -240, 0, 0.6) + _wood(2, 60, ridge, colour, 0.4) + _land(ridge, colour, 0))


def _hills() -> Art:
    far, near = _skyline(440, (2, 44, 0.5), (5, 24, 2)), _skyline(290, (3, 46, 2.4), (4, 20, 0))
    crops = [c.mix(colour, c.FROST, 0.36) for colour in (c.LIME, c.LEAF, c.mix(c.GOLD, c.LIME, 0.5), c.GREEN)]
    hedge = c.mix(c.mix(c.GREEN, c.PINE, 0.4), c.FROST, 0.36)

    def field(i: int) -> Art:
        x = i * 240
        top = [(x + dx, far(x + dx) + 3) for dx in range(0, 241, STEP)]
        foot = [(x + 150, -200.0), (x - 90, -200.0)]
        furrows = line("".join(f"M{coords((px, py + 8))}L{px - 90} -200" for px, py in top[1:-1:2]), 4,
                       c.light(crops[i % 5 % 4], 0.25))
        return (patch(polygon(top + foot), crops[i % 5 % 4]) + (furrows if i % 2 else Art())
                + line(f"M{coords(top[0])}L{coords(foot[1])}", 12, hedge))
    hamlet = _row(3, 4, 120, lambda r, x: _house(r.choice([c.RED, c.ORANGE]), 0.3).at(0, far(x) + 14)
                  + _house(c.BLUE, 0.3).at(52, far(x + 52) + 24, size=0.8))
    return (_wood(4, 26, far, hedge, 0.66) + _land(far, crops[1]) + group(field(i) for i in range(-6, 6)) + hamlet
            + _wood(5, 22, near, c.mix(c.GREEN, c.FROST, 0.24), 0.95) + _land(near, c.mix(c.LEAF, c.FROST, 0.26)))


def _woods() -> Art:
    back, front = _skyline(330, (2, 26, 4), (5, 14, 1)), _skyline(190, (3, 30, 0), (4, 14, 2))
    shade = c.mix(c.mix(c.GREEN, c.PINE, 0.4), c.FROST, 0.24)
    flowers = _row(8, 70, 9, lambda r, x: spot(0, front(x) * r.uniform(0.1, 0.85), 5, 4,
                                               r.choice([c.PAPER, c.CREAM, c.light(c.PINK)])))
    return (_wood(6, 34, back, shade, 1.3) + _land(back, c.mix(LAWN, c.TEAL, 0.14))
            + _wood(7, 12, front, c.mix(c.GREEN, c.FROST, 0.18), 1.6) + _land(front, LAWN) + flowers)


def _spike(colour: str, half: float, height: float) -> Art:
    """Dripstone, lit on its right."""
    def flank(reach: float) -> str:
        return f"Q{coords((reach * 0.25, -height * 0.3), (reach, 9))}"
    return (patch(f"M{-half:.0f} 9Q{coords((-half * 0.25, -height * 0.3), (0, -height))}{flank(half)}Z", colour)
            + patch(f"M{half * 0.3:.0f} 9L0 {-height:.0f}{flank(half)}Z", c.mix(colour, c.ICE, 0.16)))


def _column(colour: str, half: float, height: float) -> Art:
    """Spreads at the top into the ribs of the vault."""
    def side(reach: float) -> str:
        return (f"M0 9L{coords((reach * 2.6, 9))}C{coords((reach * 0.2, -height * 0.3), (reach * 0.2, -height * 0.9))} "
                f"{coords((reach * 5, -height - 9))}L0 {-height - 9:.0f}Z")
    return (patch(side(half), c.mix(colour, c.ICE, 0.14)) + patch(side(-half), colour).at(1)
            + patch(side(half * 0.55), colour))


def _vault() -> Art:
    air, far = c.mix(c.BLUE, c.PLUM, 0.45), c.mix(c.BLUE, c.PLUM, 0.55)
    lights = _row(9, 5, 420, lambda r,
                  _: glow(0, -r.uniform(300, 380), 290, r.choice([c.ICE, c.TEAL, c.LILAC]), 0.8, 1.3))
    return (box(-HALF - 9, -609, WIDTH + 18, 618, air, 0, 0) + _haze(c.PLUM, -609, -400, 0.8, 0) + lights
            + _row(10, 26, 90, lambda r, _: _spike(c.mix(far, c.ICE, 0.25), 64, r.uniform(260, 400)))
            + _row(11, 9, 220, lambda r, _: _column(c.mix(far, c.ICE, 0.08), r.uniform(24, 38), 600))
            + _haze(c.ICE, -300, 9, 0, 0.3)
            + _row(12, 40, 9, lambda r, _: sparkle(0, -r.uniform(220, 540), r.uniform(3, 8), c.FROST)))


def _crystals(colour: str) -> Art:
    return (glow(0, -50, 130, colour, 0.6) + gem(14, 70, colour, 0).at(-14, 6, -28)
            + gem(14, 84, colour, 0).at(14, 6, 24) + gem(20, 122, c.mix(colour, c.WHITE, 0.2), 0).at(0, 8))


def _columns() -> Art:
    rock, floor = c.mix(c.PLUM, c.BLUE, 0.24), _skyline(250, (3, 24, 1), (8, 12, 0))
    return (_row(13, 4, 340, lambda r, _: _column(rock, r.uniform(50, 64), 700))
            + _row(14, 16, 60, lambda r, x: _spike(rock, 46, r.uniform(90, 220)).at(0, floor(x) + 16))
            + _row(15, 7, 150, lambda r, x: _crystals(r.choice([c.ICE, c.ICE, c.LILAC])).at(
                0, floor(x), size=r.uniform(0.7, 1.15)))
            + _land(floor, rock, 0))


def _ceiling() -> Art:
    """Thick, because a layer sinks as the camera climbs."""
    rock, roof = CRAG, _skyline(300, (4, 18, 0), (9, 10, 1))
    return (_row(16, 44, 30, lambda r,
                 x: _spike(c.mix(c.ICE, c.BLUE, 0.45), 15, r.uniform(50, 130)).at(0, roof(x) + 14))
            + _row(17, 20, 70, lambda r, x: _spike(rock, r.uniform(36, 60), r.uniform(70, 210)).at(0, roof(x) + 20))
            + _land(roof, rock, 0)).at(0, -540, 180)


def _crags() -> Art:
    rock, floor = CRAG, _skyline(230, (2, 30, 2), (7, 18, 0))
    return (_row(18, 14, 80, lambda r, x: _spike(rock, 70, r.uniform(110, 260)).at(0, floor(x) + 26))
            + _row(19, 5, 170, lambda r,
                   x: _crystals(r.choice([c.ICE, c.TEAL])).at(0, floor(x), size=r.uniform(0.8, 1.3)))
            + _land(floor, rock, 0))


def _glints(seed: int, count: int, top: float, colour: str) -> Art:
    return _row(seed, count, 70, lambda r, _: line(f"M0 0L{r.randint(16, 64)} 0", 4, colour).at(0, -r.uniform(8, top)))


def _far_shore() -> Art:
    level, water = 300, c.mix(c.WATER, c.FROST, 0.5)
    bank, green = _skyline(34, (3, 14, 0), (5, 10, 2)), c.mix(c.mix(c.PINE, c.TEAL, 0.5), c.FROST, 0.5)
    hills = _land(_skyline(84, (2, 30, 1), (5, 18, 0)), c.mix(c.mix(c.TEAL, c.BLUE, 0.5), c.FROST, 0.58), 0)
    shore = hills + _wood(20, 70, bank, green, 0.5) + _land(bank, green, 0)
    return ((_range(21, c.mix(c.LILAC, c.FROST, 0.3), 0.62) + _haze(c.CREAM, -200, -40, 0, 0.7) + shore).at(0, -level)
            + box(-HALF - 9, -level, WIDTH + 18, level + 9, water, 0, 0)
            + _land(bank, c.mix(green, water, 0.55), 0).at(0, 6 - level, 180, wide=-1)
            + _haze(c.WATER, 50 - level, 9, 0, 0.7) + line(f"M{-HALF} {-level}L{HALF} {-level}", 5, c.FROST)
            + _glints(22, 70, level - 14, c.FROST))


def _islands() -> Art:
    green, rock = c.mix(c.GREEN, c.FROST, 0.3), c.mix(c.SLATE, c.FROST, 0.4)

    def island(*growth: Art) -> Art:
        return (spot(0, 12, 150, 16, c.mix(c.PINE, c.WATER, 0.6)).faded(0.4) + spot(0, 1, 176, 6, c.FROST)
                + group(growth)
                + patch("M-160 0L-136 -30 -60 -44 90 -40 140 -24 160 0Z", rock)
                + patch("M-160 0L-136 -30 -90 -30 -104 0ZM10 0L20 -30 50 -30 44 0Z", c.dark(rock, 0.12))
                + patch("M-144 -26Q-70 -76 20 -62Q100 -62 146 -22Q90 -14 60 -26Q0 -12 -50 -26Q-100 -14 -144 -26Z",
                        c.mix(c.LEAF, c.FROST, 0.25)))
    pine, blossom = c.mix(c.PINE, c.FROST, 0.3), c.mix(c.PINK, c.FROST, 0.35)
    return (island(_fir(pine).at(-60, -50), _fir(pine).at(-10, -56, size=1.25), _tree(green).at(60, -46)).at(-860, -34)
            + island(_tree(blossom).at(0, -50, size=1.5)).at(-300, -74, size=0.55)
            + island(_tree(green).at(-74, -44), _house(c.RED, 0.2).at(0, -62, size=1.3), _tree(blossom).at(70, -46)).at(
                260, -40, size=0.9)
            + island(_fir(pine).at(-20, -50, size=1.3), _fir(pine).at(36, -50)).at(820, -66, size=0.6))


def _mist() -> Art:
    return group(glow(x, y, r, c.WHITE, 0.6, wide) for x, y, r, wide in (
        (-700, -60, 56, 8), (-100, -90, 40, 10), (620, -56, 52, 10)))


def _shallows() -> Art:
    swells = (_land(_skyline(level, (count, 5, level), (5, 6, count)), c.mix(c.WATER, c.FROST, pale), 0)
              for level, count, pale in ((380, 9, 0.21), (320, 7, 0.14), (240, 6, 0.07), (140, 4, 0)))
    return group(swells) + _glints(23, 50, 360, c.mix(c.WATER, c.FROST, 0.6))


def looks() -> dict[str, Look]:
    return {"peaks": _layer(600, _peaks()), "mountains": _layer(520, _mountains()), "hills": _layer(600, _hills()),
            "woods": _layer(540, _woods()), "vault": _layer(600, _vault()), "columns": _layer(700, _columns()),
            "ceiling": _layer(540, _ceiling()), "crags": _layer(540, _crags()), "far_shore": _layer(600, _far_shore()),
            "islands": _layer(240, _islands()), "mist": _layer(140, _mist()), "shallows": _layer(400, _shallows())}
