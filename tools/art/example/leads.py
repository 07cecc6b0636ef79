"""Tansy, Burl and Nim."""

from dataclasses import replace

from .. import palette as c
from ..draw import Art, ball, box, group, line, oval, patch, puff, shape, solid, spot, tube
from ..face import face
from ..heroes import HORN, bee_trunk, clear_wings, feelers, moth_wings, plumes, wing_cases
from ..look import Clip, Look
from ..motifs import bloom, gem, gleam, leaf, snowflake
from ..party import DOZE, caster, digger, thrower
from ..rig import Figure, Pose
from .items import envelope
from .wool import fringe

POST = c.mix(c.BLUE, c.PLUM, 0.25)
CHESTNUT = c.mix(c.ORANGE, c.BARK, 0.5)
OCHRE = c.mix(c.TAN, c.PEACH, 0.5)
NIGHT = c.mix(c.BLUE, c.PLUM, 0.7)


def _tansy_head(pose: Pose) -> Art:
    cap = (solid("M-43 -24L-54 -46C-44 -70 36 -78 54 -58L42 -28Z", POST)
           + shape("M-46 -32Q0 -48 45 -37L42 -24Q0 -34 -43 -18Z", c.RED, 3.6))
    stalks = feelers(pose, c.GOLD, -56).at(-6, size=0.92)
    if pose.back:
        hair = solid("M-44 -24L44 -28Q58 4 50 26Q38 32 30 24Q16 38 0 28Q-16 38 -30 26Q-44 34 -53 24Q-56 0 -44 -24Z",
                     c.EARTH)
        return (stalks + ball(0, 0, 48, 41, c.GOLD) + hair + line("M-20 -8L-24 14M2 -8L2 16M24 -10L28 12", 2.6, c.BARK)
                + cap + spot(0, -33, 3, 3, c.GOLD))
    hair = solid("M-42 -26L6 -32Q-6 -14 -25 -12Q-24 10 -32 26Q-46 36 -62 20Q-50 16 -52 2Q-52 -14 -42 -26Z", c.EARTH)
    peak = solid("M-8 -27Q26 -40 46 -31Q64 -26 68 -17Q30 -12 -8 -27Z", c.SOOT, 4) + gleam(40, -26, 8, 12)
    freckles = group(spot(x, y, 1.4, 1.4, c.EARTH) for x, y in ((-21, 23), (-15, 26), (-12, 22)))
    return (stalks + ball(0, 0, 48, 41, c.GOLD) + face(pose.eyes, pose.mouth, c.ORANGE, lashes=True).at(2, 5) + freckles
            + hair + cap + peak + oval(16, -52, 13, 12, c.GOLD, 3) + envelope().at(16, -52, -4, 0.17))


def _satchel(pose: Pose) -> Art:
    return (envelope().at(-4, -2, -18, 0.3) + box(-21, 0, 42, 30, c.dark(c.RED, 0.15), 8, 4)
            + shape("M-21 0L21 0 21 12Q0 23 -21 12Z", c.RED, 3.6) + oval(0, 17, 4, 4, c.GOLD, 2.4)
            ).at(turn=-pose.flap * 0.5)


def _tansy_body(pose: Pose) -> Art:
    jacket = solid("M-26 -56L26 -56Q36 -42 34 -28Q0 -16 -38 -28Q-38 -44 -26 -56Z", POST, 4)
    if pose.back:
        return bee_trunk() + jacket + tube("M-24 -50L24 -14", 5, c.TAN, 2.6) + _satchel(pose).at(30, -16, -8, 0.9)
    return (bee_trunk() + jacket + tube("M-20 -50Q-2 -34 20 -22", 5, c.TAN, 2.6) + spot(20, -40, 2.8, 2.8, c.GOLD)
            + _satchel(pose).at(19, -21, -6, 0.92))


def _burl_head(pose: Pose) -> Art:
    brim = solid("M-74 -8C-56 -50 44 -56 68 -26C36 -30 -34 -26 -74 -8Z", c.SAND)
    crown = (solid("M-44 -28C-52 -78 22 -82 30 -38Q-8 -40 -44 -28Z", c.SAND)
             + shape("M-45 -39Q-10 -52 27 -49L30 -38Q-8 -40 -44 -28Z", c.GREEN, 3.4)
             + line("M-26 -58L-18 -61M-8 -56L0 -58M-58 -21L-52 -25", 2.4, c.WOOD))
    horn = HORN.at(6, -14, size=0.86)
    if pose.back:
        return (horn.at(-10) + ball(0, 0, 49, 41, CHESTNUT) + ball(-2, -20, 70, 24, c.SAND)
                + solid("M-40 -24C-44 -78 38 -78 36 -24Q-2 -10 -40 -24Z", c.SAND)
                + shape("M-39 -36Q-2 -22 35 -36L36 -24Q-2 -10 -40 -24Z", c.GREEN, 3.4)
                + bloom(13, c.WHITE, 2.6).at(34, -34))
    helm = solid("M-49 16C-62 -54 50 -60 48 -14Q10 -28 -26 -14Q-30 4 -31 28Q-44 29 -49 16Z", CHESTNUT)
    straw = tube("M0 0Q14 2 26 -4", 2, c.LIME, 2) + leaf(17, c.LEAF, 2.8).at(24, -3, 60 + pose.flap)
    return (ball(0, 1, 49, 41, OCHRE) + face(pose.eyes, pose.mouth, c.GREEN, lids=c.TAN).at(2, 5) + helm
            + line("M-36 -6Q-42 6 -39 17", 3.5, c.PEACH) + brim + crown + horn
            + bloom(13, c.WHITE, 2.6).at(-40, -38) + (straw.at(23, 27) if pose.mouth == "smile" else Art()))


def _burl_body(pose: Pose) -> Art:
    trunk = ball(0, -30, 43, 38, c.BARK)
    if pose.back:
        return trunk
    seedling = leaf(16, c.LIME, 2.6).at(0, 0, 40).paired()
    return (trunk + solid("M-12 -60L28 -60 30 -42Q46 -28 40 2Q10 16 -24 4Q-30 -24 -14 -40Z", c.GREEN, 4)
            + seedling.at(11, -21) + box(-5, -21, 32, 20, c.PINE, 5, 3)
            + oval(-7, -46, 3.4, 3.4, c.GOLD, 2) + oval(24, -46, 3.4, 3.4, c.GOLD, 2))


def _burl_shell(pose: Pose) -> Art:
    strings = (tube("M-44 -16Q-2 -4 40 -16", 4, c.GREEN, 2.6)
               + (leaf(22, c.GREEN, 3).at(turn=70) + tube("M0 0L9 16", 3.5, c.GREEN, 2.6)).paired().at(-2, -10))
    cases = wing_cases(pose, CHESTNUT, c.PEACH)
    return cases + strings if pose.back else cases.at(-4, 2, size=1.14)


def _nim_head(pose: Pose) -> Art:
    pair = plumes(pose, c.CREAM, 44)
    if pose.back:
        return (pair + solid(puff(45, 37, 9, 1.28), c.LILAC) + snowflake(10, 2.6).at(33, -15)
                + line("M-14 -14Q-26 4 -20 22M2 -8Q-2 10 2 24M16 -12Q26 4 21 20", 3, c.VIOLET))
    mop = solid("M-38 30Q-62 28 -54 8Q-68 -6 -52 -20Q-52 -46 -24 -44Q-14 -54 2 -50L0 -62Q16 -58 18 -46Q44 -46 46 -26"
                "Q58 -14 48 0Q40 -16 30 -19Q20 -8 10 -12L12 -22Q-6 -8 -25 -12Q-22 14 -38 30Z", c.LILAC)
    return (pair + ball(0, 0, 46, 39, c.PAPER)
            + face(pose.eyes, pose.mouth, c.TEAL, lashes=True, lids=c.light(c.LILAC)).at(1, 5) + mop
            + gleam(10, -37, 9, 8) + snowflake(10, 2.6).at(-39, -16))


def _scarf_end(pose: Pose) -> Art:
    return (fringe(3, 6, 8, c.GOLD).at(0, 42) + solid("M-9 0L9 0 11 44 -11 44Z", c.TEAL, 3.6)
            + patch("M-8 14L8 14 8 21 -8 21ZM-9 29L9 29 9 36 -9 36Z", c.GOLD)).at(turn=pose.flap * 0.6)


def _nim_body(pose: Pose) -> Art:
    gown = solid("M-18 -62L18 -62Q30 -30 35 2Q0 15 -35 2Q-30 -30 -18 -62Z", NIGHT) + line("M-29 -4Q0 7 29 -4", 3, c.ICE)
    scarf = (tube("M-24 -57Q2 -45 27 -57", 15, c.TEAL)
             + line("M-14 -58L-17 -48M2 -56L2 -46M17 -58L20 -49", 5.5, c.GOLD))
    return gown + (Art() if pose.back else _scarf_end(pose).at(15, -52, -6, 0.9)) + scarf


def _nim_wings(pose: Pose) -> Art:
    wings = moth_wings(pose, c.mix(c.BLUE, c.LILAC, 0.45), c.VIOLET)
    return wings + (_scarf_end(pose).at(-2, -54) if pose.back else Art())


def _notebook() -> Art:
    rings = line("M-18 -12L-11 -12M-18 -3L-11 -3M-18 6L-11 6", 2.6)
    return (box(-12, -17, 29, 36, c.PAPER, 3, 3) + box(-15, -20, 29, 36, c.ROSE, 3, 3.4) + rings
            + snowflake(8, 2).at(2, -5))


_TROWEL = (tube("M0 8L0 -14", 5, c.WOOD, 3) + solid("M-11 -16L11 -16Q13 -36 0 -50Q-13 -36 -11 -16Z", c.STONE, 3.6)
           + line("M0 -17L0 -33", 2.6))
_PENCIL = (box(-6, 14, 12, 13, c.PINK, 4, 3.4) + box(-6, -42, 12, 60, c.GOLD, 0, 3.4)
           + line("M0 -38L0 14", 2, c.AMBER) + gem(10, 32, c.ICE, 3.6).at(0, -42))

TANSY = Figure(_tansy_head, _tansy_body, clear_wings, c.GOLD, c.RED, hips=28, neck=90, shoulders=(28, -37), zoom=1.85,
               crown=27)
BURL = Figure(_burl_head, _burl_body, _burl_shell, OCHRE, c.PINE, hips=27, neck=95, shoulders=(34, -44), girth=10,
              held=_TROWEL.at(turn=18), zoom=1.8, crown=28)
NIM = Figure(_nim_head, _nim_body, _nim_wings, c.CREAM, c.PLUM, hips=30, neck=100, shoulders=(24, -38),
             held=_PENCIL.at(turn=14), tucked=_notebook().at(3, -2, -12), zoom=1.85, crown=19)


def _nim_asleep() -> Clip:
    """She sits where she dropped off, with her notebook in her lap."""
    seated = replace(DOZE, hands=((18, 24), (14, 28)), feet=((30, -2), (46, -4)), lean=-4, grip=64)

    def snore(breath: int) -> Art:
        r = 6 + 5 * breath
        bubble = (oval(0, 0, r, r, c.FROST, 2.6) + gleam(r * 0.3, -r * 0.4, r * 0.35)).at(36 + r, -78 - breath * 2)
        return NIM.draw(replace(seated, shift=(-6, 19 - breath), nod=16 - 2 * breath, flap=24 + 2 * breath)) + bubble
    return Clip([snore(breath) for breath in (0, 1, 2, 3, 2, 1)], [30, 12, 12, 40, 10, 10])


def looks() -> dict[str, Look]:
    nim = caster(NIM)
    return {"tansy": thrower(TANSY), "burl": digger(BURL),
            "nim": replace(nim, clips=nim.clips | {"sleep": _nim_asleep()}),
            "nim_asleep": replace(nim, clips={"idle": _nim_asleep()})}
