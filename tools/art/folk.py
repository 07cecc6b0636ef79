"""Townsfolk, and the seed-burr that picks fights with the party."""

from dataclasses import replace

from . import palette as c
from .draw import (Art, ball, box, coords, group, line, oval, patch, polar, puff, shape, solid, spiral, spot, tube,
                   wire)
from .face import face
from .heroes import clear_wings, feelers
from .look import Clip, Look
from .motifs import bloom, dust, gleam, gold_star, leaf
from .rig import BREATH, CANVAS, REST, STRIDE, Figure, Pose, everyday, portrait


def _snail_head(pose: Pose) -> Art:
    hat = (solid("M-27 -34C-30 -72 26 -72 27 -34Z", c.TAN) + patch("M-25 -46L25 -46 26 -36 -26 -36Z", c.RED)
           + solid("M-54 -26Q0 -52 54 -26Q0 -20 -54 -26Z", c.SAND) + bloom(13, c.WHITE, 2.6).at(-20, -45))
    return feelers(pose, c.LIME, -42) + ball(0, 0, 45, 40, c.LIME) + face(
        pose.eyes, pose.mouth, c.GREEN).at(0, 3) + hat.at(-3, 0, -6)


def snail(pose: Pose, skin: str, shell: Art, head: Art, collar: Art) -> Art:
    foot = solid("M-104 -22Q-70 -16 -10 -34Q14 -50 14 -84L58 -84C80 -50 84 0 44 0Q30 -6 16 0Q0 -6 -16 0Q-32 -6 -48 0"
                 "Q-92 2 -104 -22Z", skin)
    bob = pose.shift[1]
    return (foot.at(wide=1 - bob * 0.012) + shell.at(-36, -66 + bob * 0.5, pose.lean)
            + head.at(38 - bob, -104 + bob, pose.nod) + collar.at(46 - bob, -58 + bob))


def _snail(pose: Pose) -> Art:
    shell = (ball(0, 0, 54, 52, c.ORANGE) + line(spiral(43, 2.2, 130), 9, c.PEACH).at(-3, -3)
             + line(spiral(48, 2.2, 130), 4).at(1, 1) + gleam(22, -38, 10))
    bow = shape("M0 0L-16 -9 -16 10ZM0 0L16 -9 16 10Z", c.TEAL, 3.4) + oval(0, 0, 4.5, 4.5, c.TEAL, 3.4)
    return snail(pose, c.LIME, shell, _snail_head(pose), bow)


def _ant_head(pose: Pose) -> Art:
    feeler = wire("M0 0L-4 -26 18 -38") + oval(20, -39, 6, 6, c.ORANGE, 3.6)
    cap = (solid("M-47 -14C-48 -60 42 -62 46 -18Q0 -32 -47 -14Z", c.TAN) + tube("M-2 -48L-5 -58", 5, c.BARK, 3)
           + line("M-34 -28Q-28 -22 -22 -31Q-14 -26 -8 -34Q0 -28 6 -35Q14 -28 20 -33Q28 -26 32 -30", 2.6, c.EARTH))
    return (feeler.at(20, -36, 10 - pose.flap) + feeler.at(-24, -34, -28 - pose.flap) + ball(0, 0, 46, 39, c.ORANGE)
            + face(pose.eyes, pose.mouth, c.WOOD).at(0, 3) + cap)


def _ant_body(_: Pose) -> Art:
    overalls = solid("M-23 -26L-12 -26 -12 -38 16 -38 16 -26 24 -26C28 16 -28 16 -23 -26Z", c.BLUE, 4)
    return (ball(0, -22, 24, 28, c.ORANGE) + overalls
            + spot(-6, -31, 3, 3, c.GOLD) + spot(11, -31, 3, 3, c.GOLD) + box(-5, -20, 16, 12, c.BLUE, 3, 2.4))


def _ant_tail(pose: Pose) -> Art:
    return (ball(-28, 0, 29, 22, c.ORANGE) + line("M-24 -20Q-32 0 -24 20M-40 -18Q-46 0 -40 18", 3)).at(-12, -14,
                                                                                                       pose.flap)


def _ladybird_head(pose: Pose) -> Art:
    hair = solid("M-44 26C-72 -50 50 -70 48 -8Q26 -12 16 -26Q0 -12 -26 -12Q-26 16 -44 26Z", c.SOOT)
    return (feelers(pose, c.RED) + ball(0, 0, 46, 39, c.PEACH) + face(pose.eyes, pose.mouth, c.TEAL, True).at(1, 4)
            + hair + bloom(17, c.WHITE, 3).at(-33, -24))


def _ladybird_body(_: Pose) -> Art:
    return (ball(0, -26, 34, 33, c.SOOT) + solid("M-8 -44L22 -44Q34 -20 30 -4Q8 12 -16 0Q-18 -22 -8 -44Z", c.PAPER, 3.6)
            + shape("M0 -20L18 -20Q18 -6 9 -6Q0 -6 0 -20Z", c.PINK, 2.6))


def _ladybird_shell(pose: Pose) -> Art:
    half = solid("M0 0C-50 -12 -70 30 -56 58Q-40 82 0 76Z", c.RED) + group(
        spot(x, y, r, r, c.INK) for x, y, r in ((-36, 18, 7), (-47, 42, 8), (-28, 62, 7)))
    return half.at(8, -66, -pose.flap * 0.5, 0.92, -0.75) + half.at(-10, -68, 4 + pose.flap * 0.5)


def _cricket_head(pose: Pose) -> Art:
    whip = wire("M0 0C-4 -44 -36 -52 -56 -34", 4)
    beret = solid("M-46 -14C-70 -40 10 -66 40 -32Q40 -24 30 -26Q-10 -32 -46 -14Z", c.ROSE)
    return (whip.at(18, -36, 16 - pose.flap) + whip.at(-2, -36, -8 - pose.flap) + ball(0, 0, 45, 40, c.LEAF)
            + face(pose.eyes, pose.mouth, c.AMBER).at(0, 3) + beret + gleam(4, -40, 8, 0))


def _cricket_body(_: Pose) -> Art:
    lute = (tube("M0 0L0 -44", 6, c.BARK, 3) + box(-7, -56, 14, 15, c.WOOD, 3, 3.4)
            + solid("M0 -24C30 -4 22 22 0 22C-22 22 -30 -4 0 -24Z", c.AMBER, 4) + spot(0, -2, 6, 6, c.INK)
            + line("M-7 12L7 12", 3))
    return ball(0, -28, 25, 35, c.GREEN) + lute.at(2, -16, 72)


def _cricket_tails(pose: Pose) -> Art:
    return leaf(76, c.PINE).at(-10, -52, -150 + pose.flap * 0.5) + leaf(74, c.GREEN).at(-10, -52, -128 + pose.flap)


def _firefly_head(pose: Pose) -> Art:
    cap = (solid("M-46 -12C-52 -40 -70 -30 -74 -12C-84 -66 30 -76 44 -22Z", c.PLUM) + gold_star(13).at(-73, -6)
           + tube("M-43 -13Q0 -34 42 -21", 8, c.CREAM, 3.5) + spot(-14, -44, 3, 3, c.GOLD)
           + spot(-46, -42, 3, 3, c.GOLD))
    return (feelers(pose, c.LIME, -42).at(8) + ball(0, 0, 45, 39, c.mix(c.BLUE, c.FROST, 0.45))
            + face(pose.eyes, pose.mouth, c.GOLD).at(0, 5) + cap)


def _firefly_body(_: Pose) -> Art:
    return (ball(0, -24, 26, 30, c.PLUM) + spot(8, -26, 3.4, 3.4, c.GOLD) + spot(8, -13, 3.4, 3.4, c.GOLD)
            + solid(puff(22, 8, 7, 1.4), c.ORANGE, 3.6).at(2, -46))


def _firefly_lamp(pose: Pose) -> Art:
    glow = spot(-42, -10, 46 + pose.flap * 0.4, 42 + pose.flap * 0.4, c.GOLD).faded(0.3)
    lamp = oval(-42, -10, 31, 26, c.GOLD) + spot(-44, -11, 21, 17, c.light(c.GOLD, 0.75))
    return glow + clear_wings(pose).at(2, -14, size=0.8) + lamp + line("M-28 -32Q-36 -10 -28 12", 3, c.AMBER)


def _burr(pose: Pose) -> Art:
    sprout = leaf(44).at(0, -50, -36 - pose.flap) + leaf(38).at(0, -50, 38 - pose.flap)
    hooks = "".join(f"Q{coords(polar(58, turn + 7), polar(69, turn + 2))}"
                    f"Q{coords(polar(62, turn + 20), polar(48, turn + 28))}" for turn in range(-122, 130, 28))
    husk = solid(f"M{coords(polar(48, -122))}{hooks}Q0 64 {coords(polar(48, -122))}Z", c.dark(c.RED, 0.3))
    nut = solid("M-36 -12L-26 -18 -22 -32 -8 -27 4 -38 16 -27 32 -30 36 -16 47 -10C62 60 -52 60 -36 -12Z", c.SAND, 4)
    body = sprout + husk + nut + face(pose.eyes, pose.mouth, c.RED).at(-2, 2, size=0.95)
    feet = group(oval(x * 1.3 + 3, y - 9, 16, 9, c.EARTH, 4) for x, y in reversed(pose.feet))
    return feet + body.at(pose.shift[0], pose.shift[1] - 60, pose.lean)


def _enemy() -> Look:
    def grumpy(*poses: Pose) -> list[Art]:
        return [_burr(replace(pose, eyes="fierce", mouth="frown")) for pose in poses]
    dizzy = [_burr(Pose(eyes="dizzy", mouth="wobble", lean=10 * side, shift=(4 * side, 3), flap=20 * side))
             + gold_star(12).at(44 * side, -146) + gold_star(9).at(-48 * side, -134) for side in (-1, 1)]
    coiled = Pose(eyes="fierce", mouth="grit", lean=-16, shift=(-10, 6), flap=-20)
    lunge = Pose(eyes="fierce", mouth="grin", lean=20, shift=(20, -6), feet=((-14, -6), (8, -10)), flap=30)
    return Look(220, 190, {
        "idle": Clip(grumpy(REST, BREATH), 24), "walk": Clip(grumpy(*STRIDE), 7), "dizzy": Clip(dizzy, 14),
        "hurt": Clip([_burr(replace(coiled, eyes="wince", mouth="oh", shift=(-10, -6), feet=((-14, 0), (20, -14))))]),
        "windup": Clip([_burr(coiled), _burr(replace(coiled, shift=(-14, 7), lean=-19))], 4),
        "attack": Clip([dust(-72, -18, 16) + _burr(lunge)])})


def looks() -> dict[str, Look]:
    figures = {
        "ant": Figure(_ant_head, _ant_body, _ant_tail, c.ORANGE, c.TAN, neck=80, shoulders=(19, -34), girth=6, zoom=2),
        "ladybird": Figure(_ladybird_head, _ladybird_body, _ladybird_shell, c.PEACH, c.RED, 25, 86, (27, -37),
                           zoom=2.1),
        "cricket": Figure(_cricket_head, _cricket_body, _cricket_tails, c.LEAF, c.BARK, 48, 94, (20, -44), 6, zoom=1.9),
        "firefly": Figure(_firefly_head, _firefly_body, _firefly_lamp, c.LILAC, c.ORANGE, 32, 84, (21, -34), 6,
                          zoom=1.55),
    }
    found = {name: figure.look() for name, figure in figures.items()}
    npc = Look(CANVAS, CANVAS, everyday(_snail) | {"portrait": portrait(_snail_head(REST), 2, 20)})
    return found | {"npc": npc, "enemy": _enemy()}
