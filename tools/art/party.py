"""The party's clips."""

from dataclasses import replace

from . import palette as c
from .draw import Art, ball, group, polar, shape, wire
from .heroes import BEE, BEETLE, MOTH
from .look import Clip, Look
from .motifs import dust, gem, gold_star, sparkle
from .rig import BREATH, CANVAS, REST, STRIDE, Figure, Pose, everyday

JUMP = Pose(hands=((-28, -6), (30, -12)), feet=((-20, -2), (18, -18)), shift=(0, -8), nod=-8, flap=-16, mouth="open")
FALL = Pose(hands=((-28, -16), (32, -16)), feet=((-22, -12), (22, -4)), shift=(0, -4), nod=6, flap=18, mouth="oh")
HURT = Pose(hands=((-28, -4), (32, 2)), feet=((-12, 0), (28, -14)), shift=(-8, 0), lean=-15, nod=-8, flap=18,
            eyes="wince", mouth="wobble", grip=24)
BLOCK = Pose(hands=((36, -2), (22, -12)), feet=((-26, 0), (20, 0)), shift=(-5, 9), lean=-3, nod=10, flap=-12,
             eyes="fierce", mouth="grit", grip=14)
LIMP = Pose(hands=((10, 24), (22, 14)), feet=((-16, 0), (20, -4)), nod=6, flap=-24, eyes="out", mouth="wobble", grip=-8)
DOZE = replace(BREATH, nod=14, lean=5, flap=-20, eyes="blink", mouth="oh")
CHEER = Pose(hands=((-30, -20), (34, -22)), feet=((-22, -16), (22, -20)), shift=(0, -18), nod=-7, flap=16,
             eyes="happy", mouth="grin")
CARRIED = Pose(hands=((-22, -50), (30, -50)), feet=((-20, 2), (6, 3)), shift=(0, -4), nod=-8, flap=-14, eyes="wide",
               mouth="oh")
WIND_UP = Pose(hands=((-28, 2), (24, -10)), feet=((-26, 0), (20, 0)), shift=(-9, 5), lean=-13, nod=-10, flap=12,
               eyes="fierce", mouth="grit", grip=4)
STRIKE = Pose(hands=((-26, 6), (32, -8)), feet=((-36, -3), (20, 0)), shift=(-4, 7), lean=18, nod=12, flap=-12,
              eyes="fierce", mouth="open", grip=30)
CAST = Pose(hands=((-28, 4), (30, -4)), feet=((-24, 0), (22, 0)), shift=(2, 3), lean=8, flap=16, eyes="fierce",
            mouth="open", grip=26)

SWOOSH = shape("M40 -222C150 -196 176 -70 76 -12C124 -70 118 -166 40 -222Z", c.FROST, 3)


def _clip(figure: Figure, ticks: int, *poses: Pose) -> Clip:
    return Clip([figure.draw(pose) for pose in poses], ticks)


def _move(figure: Figure, ticks: list[int], first: Pose, second: Pose, effect: Art = Art()) -> Clip:
    return Clip([figure.draw(first), effect + figure.draw(second)], ticks, loop=False)


def _member(figure: Figure, own: dict[str, Clip]) -> Look:
    stars = gold_star(12).at(-26, -152, 15) + gold_star(9).at(10, -138, -15)
    landed = replace(CHEER, hands=((-30, -6), (32, -8)), feet=REST.feet, shift=(0, 4), nod=0, flap=-6)
    return Look(CANVAS, CANVAS, everyday(figure.draw) | {
        "idle_back": _clip(figure, 32, *(replace(pose, back=True) for pose in (REST, BREATH))),
        "walk_back": _clip(figure, 7, *(replace(pose, back=True) for pose in STRIDE)),
        "jump": _clip(figure, 30, JUMP),
        "fall": _clip(figure, 30, FALL),
        "hurt": _clip(figure, 30, HURT),
        "block": _clip(figure, 30, BLOCK),
        "sleep": _clip(figure, 45, DOZE, replace(DOZE, shift=(0, 5), nod=18, flap=-26, mouth="flat")),
        "down": Clip([replace(figure, wings=lambda _: Art()).draw(LIMP).at(92, -44, -80) + stars]),
        "cheer": _clip(figure, 14, landed, CHEER),
        "carried": _clip(figure, 14, CARRIED, replace(CARRIED, feet=((-10, 3), (16, 1)), flap=-6)),
        "slash": _move(figure, [15, 9], WIND_UP, STRIKE, SWOOSH),
        "hammer": _move(figure, [8, 18], WIND_UP, STRIKE),
        "portrait": figure.portrait(),
    } | own)


def thrower(figure: Figure) -> Look:
    hover = Pose(hands=((-4, 30), (8, 30)), feet=((-26, -6), (-2, -2)), shift=(0, -4), lean=10, nod=-8, flap=10,
                 mouth="open")
    throw = replace(CAST, hands=((-26, 10), (38, -4)), lean=13, flap=-12, mouth="grin")
    return _member(figure, {"toss": _move(figure, [6, 14], WIND_UP, throw),
                            "fly": _clip(figure, 3, hover, replace(hover, flap=-42))})


def digger(figure: Figure) -> Look:
    charge = [replace(pose, hands=((-26, 8), (10, 22)), lean=27, nod=20, eyes="fierce", mouth="grit")
              for pose in STRIDE]
    dash = [dust(-100 - 5 * i, -18 - 3 * i, 15 - 2 * i)
            + wire("M-128 -70L-98 -70M-116 -100L-84 -100", 3.5).at(i % 2 * 8)
            + figure.draw(pose).at(-22) for i, pose in enumerate(charge)]
    dig = replace(STRIKE, shift=(-32, 10), feet=((-54, 0), (-16, 0)), lean=34, nod=20, eyes="wince", mouth="grit")
    burrow = [figure.draw(replace(dig, hands=hands)) + dust(72, -13, 13) + dust(38, -20, 20)
              + group(ball(x, y - lift, 7, 6, c.EARTH, 3) for x, y in ((-84, -70), (-104, -40), (112, -36)))
              for lift, hands in ((0, ((44, 6), (8, 26))), (18, ((14, 28), (30, 14))))]
    return _member(figure, {"dash": Clip(dash, 4), "burrow": Clip(burrow, 6)})


def caster(figure: Figure) -> Look:
    gather = replace(WIND_UP, eyes="blink", mouth="flat", lean=-7)
    flurry = group(sparkle(x, y, r, c.ICE, 3) for x, y, r in ((122, -74, 18), (100, -34, 13), (108, -166, 13)))
    raised = Pose(hands=((-30, -8), (36, -24)), shift=(0, -4), nod=-10, flap=18, eyes="fierce", mouth="oh", grip=0)
    shards = group(gem(7, 24, c.ICE, 3).at(*polar(30, turn), turn) for turn in (-10, 40, 90)).at(72, -160)
    ward = replace(raised, hands=((-32, 0), (32, 0)), nod=0, eyes="blink", mouth="smile", shift=(0, 0))
    motes = [group(sparkle(*polar(116, turn + phase), 14, c.ICE, 3) for turn in (-100, -50, 50, 100)).at(0, -100)
             for phase in (-7, 7)]
    return _member(figure, {
        "freeze": _move(figure, [10, 14], gather, CAST, flurry),
        "icicle": _move(figure, [10, 14], gather, raised, shards),
        "shield": Clip([mote + figure.draw(replace(ward, flap=flap)) for mote, flap in zip(motes, (18, 8))], 12)})


def looks() -> dict[str, Look]:
    return {"bee": thrower(BEE), "beetle": digger(BEETLE), "moth": caster(MOTH)}
