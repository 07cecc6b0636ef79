"""The party's three figures."""

from . import palette as c
from .draw import Art, ball, line, oval, patch, puff, shape, solid, spot, tube, wire
from .face import face
from .motifs import gem, gleam, snowflake
from .rig import Figure, Pose


def feelers(pose: Pose, tip: str, top: float = -36) -> Art:
    one = wire("M0 0Q-3 -20 9 -30") + ball(11, -32, 7, 7, tip, 3.6)
    return one.at(14, top, 14 - pose.flap * 0.6) + one.at(-14, top, -22 - pose.flap * 0.6)


def clear_wings(pose: Pose) -> Art:
    wing = (shape("M0 0C-30 -20 -26 -66 0 -66C24 -66 22 -22 0 0Z", c.FROST, 4)
            + line("M0 -8Q-4 -30 -1 -50M-2 -26L8 -40", 2.6, c.WATER))
    if pose.back:
        return (wing.at(3, 0, 104 + pose.flap, 0.76) + wing.at(3, 0, 62 + pose.flap, 1.05)).paired().at(-4, -40)
    return wing.at(-28, -40, -98 + pose.flap * 0.8, 0.86) + wing.at(-28, -44, -60 + pose.flap * 0.8, 1.2)


def _bee_head(pose: Pose) -> Art:
    head = feelers(pose, c.GOLD, -38) + ball(0, 0, 48, 41, c.GOLD)
    if pose.back:
        return (head + solid("M-49 10C-58 -62 58 -62 49 10Q44 30 30 24Q0 34 -32 24Q-46 30 -49 10Z", c.EARTH)
                + line("M-4 -42Q-10 -6 -4 27", 2.5, c.BARK) + tube("M-47 -12Q0 4 47 -14", 7, c.TAN, 3))
    cap = solid("M-49 6C-58 -56 44 -60 47 -14Q10 -32 -25 -16Q-24 2 -31 22Q-46 34 -49 6Z", c.EARTH)
    lens = oval(0, 0, 14, 12, c.CREAM, 3.8) + oval(0, 0, 8.5, 7, c.WATER, 2.4) + gleam(2, -2, 4.5)
    return (head + face(pose.eyes, pose.mouth, c.ORANGE).at(2, 4) + cap + tube("M-45 -16Q-30 -32 -8 -35", 6, c.TAN, 3)
            + oval(-38, 10, 4, 4, c.GOLD, 2.4) + lens.at(27, -36, 14, wide=0.85) + lens.at(-1, -38, -4))


def bee_trunk() -> Art:
    sting = shape("M-30 -20L-44 0 -22 -4Z", c.CREAM, 4)
    stripes = patch("M-33 -35Q0 -22 31 -35L33 -24Q0 -9 -36 -23ZM-34 -13Q0 1 30 -14L23 -3Q0 8 -27 -3Z", c.BARK)
    return sting + ball(-2, -24, 35, 32, c.AMBER) + stripes + oval(-2, -24, 35, 32, "none")


def _bee_body(pose: Pose) -> Art:
    tail = solid("M0 0Q-18 0 -36 12L-27 15 -28 25Q-12 20 0 8Z", c.TEAL, 4).at(-20, -50, pose.flap - 16)
    return tail + bee_trunk() + solid("M-28 -56L30 -56Q38 -42 22 -39Q0 -33 -22 -40Q-36 -44 -28 -56Z", c.TEAL, 4)


HORN = (solid("M2 -30C16 -42 20 -60 13 -76L2 -92Q18 -90 25 -80Q32 -94 46 -98L40 -76C48 -56 46 -38 37 -20"
              "Q16 -18 2 -30Z", c.CREAM) + line("M18 -46Q28 -40 41 -42M20 -60Q28 -56 40 -58", 2.6, c.TAN))


def _beetle_head(pose: Pose) -> Art:
    if pose.back:
        return (HORN.at(-8, 0) + ball(0, 0, 49, 41, c.VIOLET) + gleam(22, -22, 12)
                + line("M4 -40Q-6 -20 -5 4M-46 -4Q-4 18 47 -6", 3, c.PLUM))
    helm = solid("M-49 14C-62 -54 50 -60 49 -10Q30 -26 14 -15Q-6 -28 -25 -14Q-30 4 -31 27Q-44 28 -49 14Z", c.VIOLET)
    return (ball(0, 0, 48, 40, c.LILAC) + face(pose.eyes, pose.mouth, c.TEAL).at(2, 4) + helm
            + gleam(-20, -31, 11, -25) + HORN.at(-2, -4))


def _beetle_body(pose: Pose) -> Art:
    if pose.back:
        return ball(0, -30, 40, 38, c.PLUM)
    return (ball(0, -30, 41, 38, c.PLUM) + ball(9, -24, 27, 28, c.PEACH, 3.4)
            + line("M-14 -26Q10 -18 33 -27M-11 -12Q10 -5 29 -13", 2.6, c.WOOD)
            + solid("M-32 -64L36 -64Q38 -48 12 -32Q-22 -42 -32 -64Z", c.RED, 4)
            + spot(10, -43, 2.6, 2.6, c.CREAM) + spot(-4, -49, 2.6, 2.6, c.CREAM) + spot(22, -50, 2.6, 2.6, c.CREAM))


def wing_cases(pose: Pose, colour: str, shine: str) -> Art:
    half = (solid("M0 0C-40 -8 -56 26 -44 54Q-32 76 0 78Z", colour) + line("M-34 22Q-42 44 -26 62", 4, shine)
            + line("M-9 14L-9 66", 3, c.GOLD))
    if pose.back:
        return half.at(turn=1 + pose.flap * 0.2).paired().at(-2, -66)
    return half.at(-14, -72, 8 + pose.flap * 0.5)


def _beetle_shell(pose: Pose) -> Art:
    kerchief = solid("M-32 -6Q0 2 32 -6Q26 14 0 26Q-26 14 -32 -6Z", c.RED, 4) + spot(0, 10, 2.6, 2.6, c.CREAM)
    return wing_cases(pose, c.VIOLET, c.LILAC) + (kerchief.at(-2, -66) if pose.back else Art())


def plumes(pose: Pose, colour: str, splay: float = 24) -> Art:
    plume = (solid("M0 0Q-16 -8 -13 -18Q-21 -26 -14 -34Q-18 -46 -7 -49Q-4 -62 10 -62Q18 -52 13 -44Q20 -34 12 -27"
                   "Q16 -16 7 -12Z", colour, 4) + line("M0 0Q-3 -28 6 -50", 2.6, c.EARTH))
    return plume.at(16, -32, splay - pose.flap * 0.5, 0.92) + plume.at(-16, -32, -2 - splay - pose.flap * 0.5, wide=-1)


def _moth_head(pose: Pose) -> Art:
    pair = plumes(pose, c.GOLD)
    if pose.back:
        strands = line("M-14 -14Q-26 4 -20 24M0 -8Q-2 10 0 26M16 -12Q26 4 21 22", 3, c.ROSE)
        return (pair + solid(puff(43, 36, 10, 1.25), c.PINK) + strands + gleam(8, -28, 10, 8)
                + snowflake(10, 2.6).at(33, -17))
    fringe = solid("M-40 26Q-58 18 -50 4Q-60 -12 -46 -22Q-44 -44 -22 -42Q-4 -54 14 -44Q38 -46 42 -28Q54 -20 46 -8"
                   "Q32 -12 25 -23Q18 -14 6 -16L8 -24Q-8 -12 -26 -14Q-24 10 -40 26Z", c.PINK)
    return (pair + ball(0, 0, 46, 39, c.PAPER) + face(pose.eyes, pose.mouth, c.BLUE, lashes=True).at(1, 4) + fringe
            + gleam(8, -37, 9, 8) + snowflake(10, 2.6).at(-36, -18))


def _moth_body(pose: Pose) -> Art:
    robe = solid("M-18 -62L18 -62Q30 -30 36 2Q0 16 -36 2Q-30 -30 -18 -62Z", c.BLUE)
    trim = line("M-30 -4Q0 8 30 -4", 4, c.FROST) + (Art() if pose.back else snowflake(10, 2.4, c.FROST).at(7, -21))
    return robe + trim + solid(puff(28, 12, 8, 1.45), c.CREAM, 4).at(1, -55)


def moth_wings(pose: Pose, fore: str = c.PINK, hind: str = c.ROSE) -> Art:
    upper = (solid("M0 0C-14 -34 -50 -56 -76 -48C-86 -20 -62 14 0 8Z", fore)
             + patch("M-34 -30Q-44 -16 -40 4L-26 6Q-30 -10 -22 -20Z", c.CREAM)
             + oval(-58, -26, 8, 8, c.GOLD, 3))
    lower = solid("M0 0C-30 -4 -62 10 -54 36C-36 56 -6 34 0 0Z", hind) + spot(-38, 27, 6, 6, c.CREAM)
    wing = (lower + upper).at(turn=pose.flap * 0.7 - 6)
    if pose.back:
        return wing.at(-2, 0, size=0.92).paired().at(-2, -40)
    return upper.at(-14, -50, 22 + pose.flap * 0.4, 0.95) + wing.at(-14, -40, -6, 1.04)


_STAFF = (tube("M0 30L0 -44", 5, c.WOOD, 3.5) + gem(12, 38, c.ICE, 4).at(0, -46)
          + oval(0, -44, 9, 4.5, c.GOLD, 3))

BEE = Figure(_bee_head, _bee_body, clear_wings, c.GOLD, c.RED, hips=28, neck=88, shoulders=(27, -35), zoom=2.05)
BEETLE = Figure(_beetle_head, _beetle_body, _beetle_shell, c.LILAC, c.EARTH, hips=27, neck=95, shoulders=(32, -44),
                girth=10, zoom=1.8, crown=30)
MOTH = Figure(_moth_head, _moth_body, moth_wings, c.CREAM, c.PLUM, hips=30, neck=98, shoulders=(24, -40),
              held=_STAFF.at(0, 0, 11), zoom=1.85, crown=25)
