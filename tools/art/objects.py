"""Cut-outs that the party can use, take or be hurt by."""

from . import palette as c
from .draw import (Art, ball, box, group, line, oval, patch, polygon, rounded, shape, solid, spiral, spot, star,
                   tube)
from .look import Clip, Look, still
from .motifs import berry, blade, gem, gleam, leaf, snowflake, sparkle, trefoil

_SPRIGS = blade(-16, 28, -12, c.GREEN, 7) + blade(17, 24, 12, c.LEAF, 7)
_PLINTH = (solid("M-44 0L-36 -24 36 -24 44 0Z", c.STONE) + box(-40, -34, 80, 14, c.light(c.STONE), 5)
           + line("M-14 -19L-16 -3M18 -19L20 -3", 2.6, c.SLATE))


def _sign() -> Look:
    board = (solid("M-60 -38L58 -40 62 -6 54 0 62 6 60 38 -58 40 -62 16 -54 12 -62 6Z", c.TAN)
             + line("M-38 -17L10 -17M22 -17L38 -17M-38 1L-18 1M-6 1L38 1M-38 19L16 19", 5, c.BARK)
             + spot(-49, -28, 3, 3, c.BARK) + spot(49, -29, 3, 3, c.BARK))
    return still(160, 180, box(-9, -146, 18, 146, c.EARTH, 4) + board.at(0, -96, -4) + _SPRIGS)


def _goal() -> Look:
    pole = (tube("M0 -8L0 -236", 8, c.WOOD) + ball(0, -244, 12, 12, c.GOLD) + gleam(4, -248, 4)
            + solid("M-32 0Q-30 -26 0 -26Q30 -26 32 0Z", c.STONE))
    limp = (solid("M4 -226Q44 -216 56 -176Q62 -150 78 -128Q34 -132 4 -156Z", c.RED)
            + trefoil(c.CREAM, 6).at(30, -178, 30, 0.28))
    flying = [solid(f"M4 -228Q40 {-226 + w} 70 -212Q96 {-200 - w} 122 -192"
                    f"Q96 {-176 - w} 70 -170Q40 {-160 + w} 4 -148Z", c.GOLD)
              + trefoil(c.GREEN, 7).at(40, -188 + w / 3, size=0.36) + pole
              + sparkle(-36, -206 + w, 15, c.GOLD, 3) + sparkle(66, -122 - w, 12, c.GOLD, 3) for w in (-12, 12)]
    return Look(270, 290, {"idle": Clip([limp + pole]), "active": Clip(flying, 12)})


def _switch(off: str, on: str, emblem: Art) -> Look:
    """A closed bud when off; a spread of three crystals when on."""
    spread = gem(16, 66, on).at(-12, -26, -38) + gem(16, 66, on).at(12, -26, 38) + gem(27, 112, on).at(0, -28)
    sparks = sparkle(-46, -116, 14, c.CREAM, 3) + sparkle(48, -126, 11, c.CREAM, 3)
    return still(160, 170, gem(28, 78, off).at(0, -28) + emblem.at(0, -62) + _PLINTH,
                 active=spread + emblem.at(0, -80) + _PLINTH + sparks)


def _crank() -> Look:
    def wheel(turn: float) -> Art:
        spokes = group(tube("M0 -50L0 50", 8, c.TAN).at(turn=t) for t in (0, 60, 120))
        ring = oval(0, 0, 36, 36, "none", 18) + ball(0, 0, 13, 13, c.GOLD)
        return (spokes + ring + line("M0 -36C48 -36 48 36 0 36C-48 36 -48 -36 0 -36Z", 10, c.RED)).at(0, -86, turn)
    stand = solid("M-30 -12L-10 -86 10 -86 30 -12Z", c.EARTH) + box(-42, -16, 84, 16, c.STONE, 5)
    return Look(140, 170, {"idle": Clip([stand + wheel(0)]),
                           "active": Clip([stand + wheel(t) for t in (0, 20, 40)], 4)})


def _coil() -> Look:
    def vine(radius: int, turns: float, height: int) -> Art:
        path = spiral(radius, turns, 90) + f"C{radius} {height * 0.6:g} 0 {height * 0.6:g} 0 {height - 6}"
        return ((tube(path, 10, c.LEAF) + line(path, 2.6, c.LIME)).at(0, -height)
                + leaf(48, c.GREEN).at(-2, -4, -64) + leaf(44, c.GREEN).at(2, -4, 68))
    return still(140, 190, vine(46, 2.2, 90), active=vine(30, 1.3, 132))


def _spring() -> Look:
    def mushroom(top: int, wide: float) -> Art:
        folds = group(ball(0, -top / 6.4 - i * (top - 14) / 3, 24 - i, top / 6.4, c.CREAM, 4) for i in range(4))
        cap = (solid("M-66 0C-70 -58 70 -58 66 0Q0 16 -66 0Z", c.ROSE) + spot(-42, -12, 10, 8, c.CREAM)
               + spot(43, -13, 9, 8, c.CREAM) + patch("M0 -35L18 -17 7 -17 7 -2 -7 -2 -7 -17 -18 -17Z", c.CREAM))
        return folds + cap.at(0, -top, wide=wide)
    return still(170, 150, mushroom(46, 1), active=mushroom(76, 0.88))


def _grass() -> Look:
    blades = ((-30, 104, -34, c.PINE), (30, 110, 32, c.PINE), (-12, 142, -18, c.GREEN), (12, 150, 14, c.GREEN),
              (-28, 72, -26, c.LEAF), (28, 76, 28, c.LEAF), (-9, 104, -8, c.LEAF), (10, 84, 12, c.LIME))
    stubble = group(solid(f"M{x - 9} 0L{x - 9} {-h}L{x + 9} {-h - 9}L{x + 9} 0Z", colour, 4) for x, h, colour in (
        (-32, 12, c.GREEN), (32, 10, c.GREEN), (-16, 20, c.LEAF), (16, 18, c.LEAF), (0, 13, c.LIME)))
    return still(160, 180, group(blade(*one, half=15) for one in blades), active=stubble)


def _heap(half: int, height: int) -> Art:
    dome = f"M{-half} 0C{-half * 0.7:g} {-height * 1.3:g} {half * 0.7:g} {-height * 1.3:g} {half} 0Z"
    clod = solid(rounded([(-11, 0), (-9, -13), (4, -17), (12, -8), (10, 0)]), c.TAN, 3.4)
    crumbs = group(spot(half * x, -height * y, r, r * 0.7, c.EARTH)
                   for x, y, r in ((-0.5, 0.36, 5), (-0.3, 0.62, 3), (0.05, 0.78, 4), (0.42, 0.26, 4), (-0.1, 0.2, 3)))
    return (leaf(24).at(half * -0.55, height * -0.6, -35) + solid(dome, c.WOOD) + crumbs + clod.at(4 - half)
            + clod.at(half - 6, size=1.15, wide=-1) + clod.at(half * 0.55, height * -0.62, 35, 0.8))


def _spikes() -> Look:
    def thorn(height: int) -> Art:
        return (solid(f"M-15 0Q-6 {-height / 2:g} 0 {-height}Q6 {-height / 2:g} 15 0Z", c.ROSE, 4)
                + line(f"M2 {-height * 0.62:g}L5 {-height * 0.3:g}", 2.6, c.CREAM))
    thorns = ((-30, 48, -44), (30, 50, 42), (-17, 70, -18), (17, 66, 20), (0, 82, 0))
    return still(150, 120, group(thorn(h).at(x, -14, turn) for x, h, turn in thorns)
                 + solid("M-46 0Q-46 -24 -24 -22Q0 -42 24 -22Q46 -24 46 0Z", c.PLUM)
                 + line("M-30 -10Q-16 -4 -8 -16M8 -8Q18 -16 30 -10", 3, c.VIOLET))


def _save_point() -> Look:
    def lantern(glow: int) -> Art:
        return (spot(0, -116, glow, glow, c.GOLD).faded(0.3) + box(-9, -80, 18, 50, c.WOOD, 3) + _PLINTH
                + shape("M-26 -76Q-46 -112 -30 -146L30 -146Q46 -112 26 -76Z", c.GOLD)
                + spot(0, -111, 27, 28, c.light(c.GOLD, 0.75)) + trefoil(c.GREEN, 7).at(0, -110, size=0.36)
                + box(-31, -80, 62, 12, c.TEAL, 5) + solid("M-46 -142Q-16 -156 0 -182Q16 -156 46 -142Z", c.TEAL)
                + oval(0, -184, 7, 7, c.GOLD, 4))
    sparks = sparkle(-56, -92, 14, c.CREAM, 3) + sparkle(54, -168, 14, c.CREAM, 3)
    return Look(170, 220, {"idle": Clip([lantern(58), lantern(64)]), "active": Clip([lantern(76) + sparks])})


def _parcel() -> Art:
    bow = shape("M0 -62C-14 -96 -44 -70 0 -62Z", c.RED, 4).paired() + oval(0, -63, 6, 6, c.RED, 3.6)
    return (solid("M-32 0L-32 -48 32 -48 32 0Z", c.CREAM) + box(-37, -60, 74, 17, c.CREAM, 3)
            + box(-7, -60, 14, 60, c.RED, 0, 3.4) + bow)


def _key() -> Art:
    return (shape("M4 -26L24 -26 24 -18 16 -18 16 -12 24 -12 24 -4 4 -4Z", c.AMBER, 4) + tube("M0 -52L0 -5", 8, c.GOLD)
            + solid("M-9 -48C-40 -40 -38 -78 -14 -72C-20 -102 20 -102 14 -72C38 -78 40 -40 9 -48Z", c.GOLD)
            + oval(0, -65, 6, 6, c.TEAL, 3) + gleam(4, -85, 5))


def _icicle() -> Art:
    outline = "M-30 -124L-12 -138 16 -138 30 -122 22 -74 15 -80 0 0 -15 -66 -22 -60Z"
    return (patch(outline, c.ICE) + patch("M-30 -124L-10 -116 0 0 -15 -66 -22 -60Z", c.WATER)
            + patch("M-30 -124L-12 -138 16 -138 30 -122 10 -114 -10 -116Z", c.FROST)
            + line("M14 -106L7 -62", 4, c.WHITE) + shape(outline, "none"))


def _boomerang() -> Look:
    wood = (solid("M0 -30Q20 -28 44 14Q46 32 30 26Q14 4 0 0Q-14 4 -30 26Q-46 32 -44 14Q-20 -28 0 -30Z", c.TAN)
            + line("M20 4L30 -3M26 13L35 6", 4, c.TEAL).paired() + spot(0, -15, 5, 5, c.RED))
    return Look(130, 130, {"idle": Clip([wood.at(0, -46, turn) for turn in (0, 90, 180, 270)], 3)})


def _submarine() -> Look:
    """An acorn on its side."""
    def boat(spin: int) -> Art:
        screw = tube("M-110 -62L-138 -62", 6, c.SLATE) + group(
            ball(-140, -62 + side * spin, 8, spin, c.GOLD, 4) for side in (-1, 1))
        tower = (tube("M22 -140L22 -178 42 -178", 9, c.STONE) + oval(47, -178, 6, 10, c.ICE, 4)
                 + solid("M-22 -108L-16 -146 44 -146 52 -108Z", c.TEAL) + box(-22, -153, 72, 12, c.GOLD, 5, 4))
        hull = solid("M-56 -118C50 -132 116 -108 146 -62C116 -14 50 6 -56 -6Z", c.AMBER) + gleam(84, -95, 16, 24)
        cup = solid("M-44 -124C-148 -132 -148 8 -44 0Q-58 -62 -44 -124Z", c.EARTH) + group(
            line("M0 -10Q-14 0 0 10", 3, c.BARK).at(x, y) for x, y in (
                (-66, -98), (-68, -74), (-68, -50), (-66, -26), (-88, -86), (-90, -62), (-88, -38)))
        port = oval(0, 0, 23, 23, c.CREAM) + ball(0, 0, 15, 15, c.WATER, 3) + gleam(4, -6, 6)
        return screw + tower + hull + cup + port.at(-6, -64) + port.at(54, -62, size=0.9)
    scope = tube("M0 -4L0 -52 22 -52", 9, c.STONE) + oval(27, -52, 6, 10, c.ICE, 4)
    dive = [oval(0, -4, 44 + r, 8, c.FROST, 3.4) + scope + oval(-34, -26 - r, 7, 7, c.FROST, 3)
            + oval(-54, -42 - r, 5, 5, c.FROST, 3) for r in (0, 8)]
    return Look(330, 220, {"idle": Clip([boat(18), boat(9)], 8), "dive": Clip(dive, 14)})


def _shield() -> Look:
    dome = "M-150 -6C-250 -150 -140 -330 0 -330C140 -330 250 -150 150 -6Q0 22 -150 -6Z"
    shine = line("M66 -288Q122 -262 146 -206M154 -182L156 -174", 12, c.WHITE) + line(
        "M-150 -84Q-144 -52 -126 -32", 7, c.FROST)
    bubble = (patch(dome, c.ICE).faded(0.3) + line(dome, 22, c.ICE).faded(0.45) + line(dome, 9, c.BLUE)
              + line(dome, 4, c.FROST) + shine.faded(0.85))
    return Look(420, 372, {"idle": Clip([bubble.rimless()])}, 26)


def _rubble() -> Art:
    chunk = solid(rounded([(-20, 0), (-17, -20), (2, -29), (20, -16), (19, 0)], 0.15), c.mix(c.STONE, c.WOOD, 0.5), 4)
    return chunk.at(-8) + chunk.at(24, size=0.62, wide=-1) + chunk.at(-36, size=0.42)


def looks() -> dict[str, Look]:
    cross = line("M-12 -28L12 -9M12 -28L-12 -9", 7, c.CREAM)
    dug = ball(0, -12, 48, 13, c.WOOD) + spot(0, -14, 33, 7, c.INK)
    drop = (solid("M0 -82C10 -56 30 -46 30 -27C30 8 -30 8 -30 -27C-30 -46 -10 -56 0 -82Z", c.WATER)
            + gleam(13, -36, 9, 65))
    return {
        "sign": _sign(), "goal": _goal(), "crank": _crank(), "coil": _coil(), "spring": _spring(), "grass": _grass(),
        "switch": _switch(c.ROSE, c.GOLD, shape(polygon(star(2, 11, 8)), c.CREAM, 3)),
        "ice_switch": _switch(c.BLUE, c.ICE, snowflake(15, 7, c.PLUM) + snowflake(15, 3)),
        "dig_spot": still(140, 90, _heap(50, 38) + cross + sparkle(34, -54, 12, c.GOLD, 3), active=dug),
        "mound": Look(170, 100, {"idle": Clip([_heap(62, 50), _heap(59, 57).at(wide=-1)], 8)}),
        "spikes": _spikes(), "save_point": _save_point(), "item": still(110, 110, _parcel()),
        "shield": _shield(), "rubble": still(120, 60, _rubble()),
        "key": still(100, 120, _key()), "berry": still(100, 120, berry().at(0, -40)), "droplet": still(90, 110, drop),
        "icicle": still(90, 170, _icicle()), "boomerang": _boomerang(), "submarine": _submarine(),
    }
