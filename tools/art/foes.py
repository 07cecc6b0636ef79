"""The enemies that are met in battle, besides the burr."""

import math
from dataclasses import replace

from . import palette as c
from .draw import Art, ball, coords, group, line, oval, patch, polar, puff, shape, solid, spot, tube, wire
from .face import face
from .look import Clip, Look, still
from .motifs import dust, gleam, leaf
from .rig import BREATH, REST, STRIDE, Part, Pose

COILED = Pose(eyes="fierce", mouth="grit", lean=-14, shift=(-10, 7), flap=-22)
LUNGE = Pose(eyes="fierce", mouth="grin", lean=17, shift=(14, -6), feet=((-16, -4), (18, -12)), flap=30)
HURT = Pose(eyes="wince", mouth="oh", lean=-17, shift=(-8, -6), feet=((-14, 0), (20, -14)), flap=16)
ASLEEP = Pose(eyes="blink", mouth="oh", lean=7, shift=(2, 7), flap=-26)
DIZZY = [Pose(eyes="dizzy", mouth="wobble", lean=8 * side, shift=(4 * side, 3), flap=18 * side) for side in (-1, 1)]


def _grumpy(pose: Pose) -> Pose:
    return replace(pose, eyes="fierce", mouth="frown")


def foe_clips(draw: Part) -> dict[str, Clip]:
    rest, breath = _grumpy(REST), _grumpy(BREATH)
    return {"idle": Clip([draw(pose) for pose in (rest, breath, rest, breath, replace(breath, eyes="blink"))],
                         [24, 24, 24, 18, 6]),
            "walk": Clip([draw(_grumpy(pose)) for pose in STRIDE], 7),
            "windup": Clip([draw(COILED), draw(replace(COILED, shift=(-13, 8), lean=-17))], 4),
            "attack": Clip([draw(LUNGE)]), "hurt": Clip([draw(HURT)]), "sleep": Clip([draw(ASLEEP)]),
            "dizzy": Clip([draw(pose) for pose in DIZZY], 14)}


def flier_clips(draw: Part, beat: int) -> dict[str, Clip]:
    flutter = Clip([draw(replace(_grumpy(REST), flap=flap)) for flap in (10, -30)], beat)
    grounded = [draw(Pose(eyes="wide", mouth="wobble", shift=(0, 2), flap=flap)) for flap in (-48, -36)]
    return foe_clips(draw) | {"idle": flutter, "walk": flutter, "grounded": Clip(grounded, [40, 8])}


def _slug(pose: Pose) -> Art:
    x, y = 36 + pose.shift[0] + pose.lean, -88 + pose.shift[1] * 1.5
    tail = -98 + pose.feet[0][0] * 0.4
    body = solid(f"M{coords((tail, -16))}C{coords((-60, -20), (-50, -70), (x - 42, y + 14))}"
                 f"C{coords((x - 44, y - 54), (x + 50, y - 54), (x + 46, y + 12))}"
                 f"C{coords((x + 44, y + 44), (70, -26), (76, -8))}L{coords((tail + 14, -6))}Z", c.AMBER)
    hem = "".join(f"Q{coords((70 - 28 * i, 6), (56 - 28 * i, -3))}" for i in range(6))
    skirt = solid(f"M84 -3{hem}Q{coords((tail - 12, -4), (tail - 4, -20))}Q-20 -12 74 -20Q90 -16 84 -3Z", c.CREAM, 4)
    spots = group(spot(*at, c.ORANGE) for at in ((-24, -48, 10, 7), (-50, -30, 8, 5), (-8, -30, 7, 5)))
    stalk = tube("M0 0Q-4 -16 2 -28", 7, c.AMBER, 3.6) + ball(3, -33, 9, 9, c.RED, 3.6)
    stalks = stalk.at(18, -28, 18 - pose.flap * 0.6) + stalk.at(-16, -28, -18 - pose.flap * 0.6)
    return (stalks.at(x, y, pose.lean) + body + spots + skirt
            + (face(pose.eyes, pose.mouth, c.GREEN) + gleam(-24, -22, 9, -40)).at(x, y + 2, pose.lean, 0.95))


def _gnat(pose: Pose) -> Art:
    vein = line("M0 -6Q-8 -34 -5 -60", 2.4, c.ICE)
    wing = solid("M0 0C-34 -24 -30 -76 -4 -78C22 -76 20 -26 0 0Z", c.FROST, 3.6) + vein
    tail = ball(-30, 0, 32, 20, c.TEAL) + line("M-24 -18Q-32 0 -24 18M-42 -16Q-48 0 -42 16", 6, c.LIME)
    legs = group(wire(f"M{x} 26L{x - 8} 44 {x + 1} 54", 4) for x in (-16, 0, 16))
    tuft = wire("M2 -36Q0 -54 16 -58M-8 -36Q-14 -50 -6 -60", 4)
    nose = shape("M38 4L82 16 36 18Z", c.RED, 3.6)
    body = (wing.at(-8, -22, -12 + pose.flap) + tail.at(-22, 14, -20) + legs + tuft + wing.at(-22, -14, -48 + pose.flap)
            + solid(puff(42, 37, 13, 1.12), c.BLUE) + nose + face(pose.eyes, pose.mouth, c.RED).at(-2, -2, size=0.85))
    return body.at(pose.shift[0], pose.shift[1] - 58 + min(pose.lean, 0) * 0.9, pose.lean)


def _pillbug_shell() -> Art:
    plates = group(solid(f"M0 0L{coords(polar(76, turn))}Q{coords(polar(92, turn + 17), polar(80, turn + 38))}Z",
                         c.mix(c.SLATE, c.BLUE, 0.3 + 0.12 * (i % 2)), 4) + spot(*polar(64, turn + 20), 5, 5, c.ICE)
                   for i, turn in enumerate(range(-90, 40, 31)))
    return plates + tube("M-76 2L52 2", 9, c.SAND, 4)


def _pillbug_head(pose: Pose) -> Art:
    feeler = wire("M0 0Q2 -22 20 -24", 4) + oval(22, -24, 5, 5, c.GOLD, 3)
    return (feeler.at(14, -28, -pose.flap) + feeler.at(-8, -30, -24 - pose.flap) + ball(0, 0, 39, 34, c.PEACH)
            + face(pose.eyes, pose.mouth, c.BLUE).at(0, 1, size=0.85))


def _pillbug(pose: Pose) -> Art:
    legs = group(tube(f"M{x} -22L{coords((x + pose.feet[i % 2][0] * 0.4, pose.feet[i % 2][1] * 0.5 - 6))}",
                      7, c.SOOT, 3) for i, x in enumerate(range(-68, 40, 21)))
    x, y = pose.shift
    body = (legs + _pillbug_shell().at(x * 0.5 - 14, y * 0.5 - 26)
            + _pillbug_head(pose).at(48 + x, y - 46, pose.lean * 0.4))
    heel = -72 if pose.lean < 0 else 40  # It rears on its last legs, and tips over its first.
    return body.at(-heel).at(heel, 0, pose.lean * (1.2 if pose.lean < 0 else 0.4))


def _pillbug_flipped(kick: int) -> Art:
    legs = group(tube("M0 0L5 -18 -2 -30", 7, c.SOOT, 3).at(x, -88, kick * (-1) ** i)
                 for i, x in enumerate(range(-66, 30, 21)))
    belly = ball(-20, -84, 58, 17, c.PEACH) + line("M-46 -98L-46 -86M-20 -100L-20 -86M6 -98L6 -86", 3)
    return (legs + belly + _pillbug_shell().at(-14, -80, 180, wide=-1)
            + _pillbug_head(Pose(eyes="wide", mouth="wobble", flap=kick)).at(56, -70, -50))


def _puffcap(pose: Pose) -> Art:
    dots = group(spot(*at, c.CREAM)
                 for at in ((-42, -26, 13, 10), (0, -46, 16, 10), (42, -24, 12, 10), (-2, -16, 8, 5)))
    cap = (oval(0, 2, 62, 12, c.TAN, 4) + solid("M-74 -4C-78 -84 78 -84 74 -4Q0 -16 -74 -4Z", c.VIOLET) + dots
           + leaf(24).at(30, -56, 30))
    stem = solid("M-32 -78L32 -78C60 -10 40 0 0 0C-40 0 -60 -10 -32 -78Z", c.CREAM)
    arm = ball(0, 10, 8, 14, c.CREAM, 3.6)
    body = (arm.at(40, -42, -50 - pose.flap * 2) + stem + face(pose.eyes, pose.mouth, c.VIOLET).at(-2, -42, size=0.88)
            + arm.at(-38, -40, 40 + pose.flap * 2) + cap.at(0, -78, pose.flap * 0.2, wide=1 - pose.flap * 0.004))
    feet = group(oval(x * 1.3 + 3, y - 9, 16, 9, c.PLUM, 4) for x, y in reversed(pose.feet))
    spores = group(ball(x, y, r, r, c.LIME, 3) for x, y, r in ((34, -186, 9), (72, -172, 7), (100, -146, 6)))
    return feet + body.at(pose.shift[0] * 0.5, pose.shift[1] - 12, pose.lean) + (spores if pose == LUNGE else Art())


def _spider(pose: Pose) -> Art:
    x, y = pose.shift[0] * 1.6, pose.shift[1] * 2 - 118

    def leg(i: int, foot: float, colour: str) -> Art:
        step, lift = pose.feet[i % 2]
        raised = max(-pose.lean, 0) * 7 if foot > 100 else 0
        knee, toe = (foot * 0.86 + x / 2, y - 6 - abs(foot) * 0.22 - raised / 2), (foot + step / 2, lift - 10 - raised)
        bow = (toe[0] + math.copysign(18, foot), (knee[1] + toe[1]) / 2)
        return (tube(f"M{coords((x + foot * 0.2, y + 26))}L{coords(knee)}Q{coords(bow, toe)}", 13, colour)
                + ball(*knee, 11, 11, c.ORANGE, 4) + ball(toe[0], toe[1], 13, 10, c.ORANGE, 4))

    belly = (solid(puff(92, 82, 17, 1.08), c.PLUM) + shape("M-40 -52L16 -56 -6 -20 20 14 -38 18 -18 -18Z", c.RED, 3.6)
             + gleam(40, -52, 18))
    crown = (solid("M-30 0L-38 -40 -16 -22 0 -48 16 -22 38 -40 30 0Z", c.GOLD, 4) + oval(0, -13, 6, 7, c.RED, 3))
    fangs = group(shape("M-7 0L7 0Q8 16 -2 26Z", c.WHITE, 3.4).at(at, 46, -pose.flap * 0.5) for at in (-2, 38))
    eyes = group(oval(at, top, 6, 6, c.RED, 3) + spot(at + 2, top - 2, 2, 2, c.WHITE)
                 for at, top in ((-22, -34), (0, -40), (24, -40), (44, -32)))
    head = (solid(puff(74, 62, 11, 1.2), c.CREAM, 4).at(-12, 6) + ball(0, 0, 66, 57, c.VIOLET) + fangs + eyes
            + face(pose.eyes, pose.mouth, c.RED).at(0, 2, size=1.35) + crown.at(-8, -52, -10)
            + patch("M-52 -14Q-48 -34 -34 -42Q-44 -30 -52 -14Z", c.LILAC))
    return (group(leg(i, foot, c.SOOT) for i, foot in enumerate((-176, -112, 118, 176)))
            + belly.at(x - 62, y - 52, pose.lean * 0.5)
            + group(leg(i + 1, foot, c.VIOLET) for i, foot in enumerate((-146, -72, 150, 84)))
            + head.at(x + 48 + pose.lean, y + pose.lean, pose.lean))


def looks() -> dict[str, Look]:
    spore = (solid(puff(26, 26, 9, 1.3), c.LIME, 4)
             + group(spot(*polar(13, turn), 5, 5, c.VIOLET) for turn in (20, 140, 260))).at(0, -32)
    slug = foe_clips(_slug) | {"attack": Clip([dust(-104, -52, 13) + _slug(LUNGE)])}
    flipped = {"flipped": Clip([_pillbug_flipped(kick) for kick in (-16, 16)], 8)}
    return {"slug": Look(280, 200, slug), "gnat": Look(254, 200, flier_clips(_gnat, 3)),
            "pillbug": Look(260, 190, foe_clips(_pillbug) | flipped),
            "puffcap": Look(250, 220, foe_clips(_puffcap)), "boss_spider": Look(440, 320, foe_clips(_spider)),
            "spore": still(92, 92, spore)}
