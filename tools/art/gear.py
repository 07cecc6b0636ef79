"""The kit's hammer, bomb and grappling hook, what they are used on, and the strips that ropes and beams are made of."""

from . import palette as c
from .draw import Art, ball, box, group, line, oval, patch, polar, polygon, puff, shape, solid, spot, star, svg, tube
from .look import Clip, Look, still
from .props import beam, tufts

IRON = c.mix(c.SLATE, c.FROST, 0.45)


def mallet() -> Art:
    """Upright, and held at the origin."""
    head = (beam(-48, -152, 96, 56, c.RED, 12) + beam(-58, -157, 20, 66, IRON, 7) + beam(38, -157, 20, 66, IRON, 7)
            + shape(polygon(star(5, 16, 7)), c.GOLD, 2.6).at(0, -124).rimless())
    return beam(-8, -104, 16, 120, c.TAN, 6) + beam(-10, -22, 20, 42, c.BARK, 7) + head


def hammer() -> Look:
    def swung(turn: float) -> Art:
        return mallet().at(56, -74, turn)

    streak = patch("M60 -262Q215 -245 240 -90Q195 -200 60 -262Z", c.WHITE).faded(0.85)
    spark = shape(polygon(star(7, 62, 30)), c.GOLD, 3.5).at(180, -30, wide=1.25)
    swing = [swung(14), swung(0).at(0, -22), swung(-12).at(0, -44), swung(34).at(0, -20),
             streak + swung(68), spark + swung(96), swung(90), swung(96)]
    return Look(540, 350, {"idle": Clip([swung(15)]), "hammer": Clip(swing, [2, 2, 3, 1, 1, 4, 3, 8], False)}, 40)


def bomb_body(colour: str, flare: float) -> Art:
    spark = shape(polygon(star(6, 15 * flare, 7 * flare)), c.GOLD, 2.6) + spot(0, 0, 4, 4, c.WHITE)
    return (tube("M12 -88Q16 -116 36 -112", 5, c.SAND, 3) + beam(-13, -12, 26, 20, IRON, 4).at(11, -84, 14)
            + ball(0, -43, 44, 43, colour) + spot(0, 0, 11, 7, c.light(colour, 0.75)).at(18, -62, 40)
            + spark.at(40, -113, 25 * flare))


def bomb() -> Look:
    shell = c.mix(c.PLUM, c.SOOT, 0.4)
    return Look(150, 170, {"idle": Clip([bomb_body(shell, 1), bomb_body(shell, 1.35)], 5),
                           "active": Clip([bomb_body(c.RED, 1.35).at(size=1.08), bomb_body(shell, 1)], 4)})


def explosion() -> Look:
    def fire(size: float, turn: float) -> Art:
        return (solid(puff(150 * size, 125 * size, 10), c.ORANGE)
                + (patch(polygon(star(9, 128 * size, 78 * size)), c.GOLD)
                   + patch(polygon(star(7, 72 * size, 42 * size)), c.PAPER)).at(turn=turn))

    def smoke(reach: float, size: float, colour: str) -> Art:
        return group(solid(puff(size, size * 0.85, 6), colour, 4).at(*polar(reach, i * 360 / 7 + 10)) for i in range(7))

    frames = [shape(polygon(star(8, 110, 48)), c.PAPER), fire(0.8, 0), fire(1.1, 18),
              smoke(118, 54, c.AMBER) + fire(0.6, 5), smoke(138, 42, c.STONE), smoke(152, 24, c.STONE).faded(0.7)]
    return Look(440, 420, {"idle": Clip([frame.at(0, -110) for frame in frames], [2, 3, 5, 4, 5, 60], False)}, 100)


def grapnel() -> Look:
    """It points right, with its rope at the origin."""
    prong = tube("M46 0Q50 -34 18 -34", 7, IRON) + shape("M22 -45L2 -31L24 -24Z", IRON, 3.6)
    art = (prong + prong.at(turn=180, wide=-1) + tube("M-4 0L50 0", 8, IRON) + shape("M46 -11L68 0L46 11Z", IRON, 3.6)
           + ball(-8, 0, 10, 10, c.GOLD, 3.6))
    return Look(170, 120, {"idle": Clip([art.at(-14)])}, 60)


def post() -> Look:
    target = (oval(0, 0, 42, 42, c.RED) + oval(0, 0, 28, 28, c.PAPER, 0) + oval(0, 0, 15, 15, c.GOLD, 3.6).rimless())
    coils = group(tube(f"M-17 {y}L17 {y - 6}", 6, c.SAND, 3) for y in (-166, -178, -190))
    return still(150, 250, beam(-17, -218, 34, 218, c.WOOD, 8) + coils + target.at(0, -104) + tufts(-24, 26))


def looks() -> dict[str, Look]:
    return {"hammer": hammer(), "bomb": bomb(), "explosion": explosion(), "grapnel": grapnel(),
            "grapple_post": post()}


def pictures() -> dict[str, str]:
    """White, since the stage tints them. Each joins the next along its length."""
    twists = group(line(f"M{x} 27Q{x + 12} 20 {x + 16} 5", 3, c.SLATE) for x in (2, 23, 44))
    rope = box(0, 1, 64, 30, c.INK, 0, 0) + box(0, 6, 64, 20, c.WHITE, 0, 0) + twists
    light = group(box(0, 16 - half, 64, 2 * half, c.WHITE, 0, 0).faded(opacity)
                  for half, opacity in ((15, 0.2), (11, 0.35), (7, 0.9)))
    return {"rope": svg(rope.rimless(), 64, 32), "beam": svg(light, 64, 32)}
