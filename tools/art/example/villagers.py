"""The people of Thimblewick, and those met on the road."""

from dataclasses import replace

from .. import palette as c
from ..draw import Art, ball, box, coords, group, line, oval, patch, puff, shape, solid, spiral, spot, tube, wire
from ..face import beady_face, face
from ..folk import snail
from ..heroes import clear_wings, feelers
from ..look import Look
from ..motifs import gleam, leaf
from ..rig import CANVAS, REST, Figure, Part, Pose, everyday, portrait
from .items import envelope
from .leads import POST

OAT = c.mix(c.SAND, c.STONE, 0.4)
DOVE = c.mix(c.STONE, c.ICE, 0.45)
SILVER = c.mix(c.WHITE, c.LILAC, 0.25)


def _moustache(colour: str) -> Art:
    return solid("M0 -3C10 -12 20 -2 27 4Q20 14 0 5Z", colour, 3.2).paired()


def _postmistress_head(pose: Pose) -> Art:
    rinse = c.mix(c.PINK, c.ROSE, 0.3)
    pencil = tube("M-58 -70L0 -56", 4.5, c.GOLD, 3) + shape("M-57 -74L-70 -73 -59 -65Z", c.CREAM, 2.6)
    perm = solid(puff(42, 34, 10, 1.24), rinse).at(-5, -52) + group(
        line(spiral(8, 1.2), 2.4, c.dark(rinse)).at(x, y) for x, y in ((-24, -58), (0, -70), (18, -56)))
    curls = solid("M-38 24Q-60 20 -53 0Q-60 -30 -30 -36L38 -36Q54 -24 47 -10Q24 -14 14 -27Q-2 -14 -27 -14"
                  "Q-24 10 -38 24Z", rinse)
    return (feelers(pose, c.AMBER, -68).at(0, -2, size=0.95) + pencil + perm + ball(0, 0, 48, 40, c.AMBER)
            + face(pose.eyes, pose.mouth, c.BLUE, True, c.ORANGE).at(1, 5) + curls
            + tube("M-46 -26Q-4 -46 42 -32", 7, c.TEAL, 3) + oval(-38, 28, 5, 5, c.WHITE, 2.4))


def _postmistress_body(_: Pose) -> Art:
    return (ball(-2, -34, 54, 44, c.AMBER)
            + patch("M-52 -22Q0 0 49 -22L42 -10Q0 12 -45 -10Z", c.BARK)
            + solid("M-34 -72L34 -72Q56 -54 53 -28Q0 -6 -57 -28Q-58 -56 -34 -72Z", POST)
            + line("M12 -56L14 -19", 2.6) + group(spot(21, y, 3.2, 3.2, c.GOLD) for y in (-46, -36, -26))
            + solid(puff(36, 11, 10, 1.35), c.PAPER, 3.6).at(3, -67) + oval(12, -58, 6, 6, c.RED, 2.6))


def _baker_head(pose: Pose) -> Art:
    toque = (solid(puff(40, 24, 7, 1.35), c.WHITE).at(-4, -80) + solid("M-34 -28L-32 -68Q-4 -60 26 -68L30 -30Q0 -38"
                                                                       " -34 -28Z", c.WHITE)
             + line("M-16 -58L-17 -42M-2 -58L-2 -44M13 -58L14 -43", 2.6, c.STONE))
    snout = solid("M10 6Q50 -2 78 18Q77 25 70 24Q46 14 14 22Q5 14 10 6Z", DOVE, 4) + spot(48, 10, 7, 2.4, c.WHITE)
    jaw = oval(8, 31, 7, 6, c.dark(c.RED, 0.7), 3) if pose.mouth == "open" else Art()
    return (ball(0, 0, 45, 40, DOVE) + beady_face(pose.eyes, "flat").at(-5, -11) + jaw
            + _moustache(c.BARK).at(7, 21, size=0.95) + snout.at(2, -3, -pose.flap * 0.5, 0.9) + toque.at(0, -2, -7))


def _baker_body(_: Pose) -> Art:
    return (ball(0, -28, 42, 37, c.ROSE) + solid("M-10 -56L26 -56 28 -40Q46 -26 38 2Q10 14 -22 4Q-28 -24 -12 -38Z",
                                                 c.WHITE, 4)
            + line("M-18 -26Q10 -18 38 -27", 3, c.STONE) + tube("M-18 -58Q6 -48 26 -58", 7, c.TEAL, 3))


def _baker_shell(pose: Pose) -> Art:
    return (ball(-22, 30, 30, 38, c.dark(c.ROSE, 0.45))
            + line("M-30 2Q-50 30 -32 58", 3, c.ROSE)).at(-8, -62, pose.flap * 0.5)


def _ferryman_head(pose: Pose) -> Art:
    whip = wire("M0 0C-10 -36 -44 -40 -60 -16", 4)
    beard = solid("M-34 10Q-24 22 -10 18Q14 10 36 16L44 8Q54 30 40 40Q38 56 22 54Q10 66 -2 54Q-20 56 -24 42"
                  "Q-42 34 -34 10Z", SILVER, 4)
    hat = (solid("M-36 -26C-38 -72 34 -72 36 -28Z", c.GOLD) + line("M-2 -59L-4 -36", 2.6, c.AMBER)
           + solid("M-66 10Q-58 -34 0 -37Q36 -40 58 -26Q10 -28 -22 -16Q-38 6 -66 10Z", c.GOLD))
    jaw = oval(14, 29, 7, 6, c.dark(c.RED, 0.7), 3) if pose.mouth == "open" else Art()
    return (whip.at(-8, -44, 8 - pose.flap) + whip.at(-20, -36, -16 - pose.flap) + ball(0, 0, 43, 39, c.GREEN)
            + face(pose.eyes, "flat", c.BLUE, lids=c.PINE).at(-1, 0, size=0.92) + beard + jaw
            + _moustache(c.WHITE).at(14, 19, size=0.9) + hat)


def _ferryman_body(_: Pose) -> Art:
    outline = "M-20 -66L22 -66Q32 -30 27 2Q0 10 -27 2Q-32 -30 -20 -66Z"
    return (solid(outline, c.PAPER) + line("M-25 -38Q0 -32 25 -38M-26 -23Q0 -17 26 -23M-25 -8Q0 -2 25 -8", 6.5, POST)
            + shape(outline, "none"))


def _ferryman_tails(pose: Pose) -> Art:
    return leaf(84, c.BARK).at(-10, -56, -156 + pose.flap * 0.5) + leaf(80, c.PINE).at(-10, -56, -138 + pose.flap)


def _miner_head(pose: Pose) -> Art:
    lamp = (spot(38, -38, 26 + pose.flap * 0.4, 26 + pose.flap * 0.4, c.GOLD).faded(0.35)
            + ball(30, -38, 14, 15, c.STONE, 4) + oval(34, -38, 9, 11, c.light(c.GOLD, 0.7), 3))
    helmet = (solid("M-48 -14C-52 -68 46 -70 47 -18Z", c.ORANGE) + gleam(-16, -43, 10, -25)
              + tube("M-54 -11Q0 -24 56 -16", 7, c.ORANGE) + lamp)
    whiskers = wire("M40 14L68 8M40 20L66 26", 3) + line("M-22 16L-42 13M-22 22L-39 27", 3)
    teeth = box(7, 26, 13, 9, c.WHITE, 2, 2.6) if pose.mouth == "smile" else Art()
    return (feelers(pose, c.WOOD, -42).at(-12) + ball(0, 2, 50, 39, c.WOOD) + spot(-26, 2, 9, 5, c.BARK).faded(0.5)
            + beady_face(pose.eyes, pose.mouth).at(0, 1) + teeth + whiskers + ball(15, 12, 10, 7, c.PINK, 3) + helmet)


def _miner_body(_: Pose) -> Art:
    return (ball(0, -24, 44, 32, c.SLATE) + tube("M-42 -14Q0 0 42 -14", 7, c.BARK, 2.6)
            + box(3, -14, 15, 14, c.GOLD, 3, 2.6))


def _miner_pack(pose: Pose) -> Art:
    pick = tube("M0 30L0 -64", 6, c.TAN, 3.4) + solid("M-42 -48Q0 -92 42 -48Q0 -66 -42 -48Z", c.STONE, 4)
    tail = ball(-24, 0, 30, 20, c.EARTH) + line("M-24 -18Q-32 0 -24 18M-40 -15Q-45 0 -40 15", 3)
    return pick.at(-34, -34, -38 + pose.flap * 0.3) + tail.at(-26, -12, pose.flap - 8)


def _snail_head(pose: Pose) -> Art:
    cap = solid("M-46 -12C-58 -52 14 -62 40 -34Q58 -30 60 -20Q10 -32 -46 -12Z", c.PINE) + line(
        "M-28 -36L-22 -24M-8 -43L-4 -30M12 -42L15 -31", 2.6, c.LEAF)
    brows = solid(puff(11, 4, 5, 1.5), c.WHITE, 2.6)
    return (feelers(pose, OAT, -42) + ball(0, 0, 45, 40, OAT) + beady_face(pose.eyes, pose.mouth).at(0, 6) + cap
            + brows.at(-6, -9, -10) + brows.at(30, -10, 10) + _moustache(c.WHITE).at(13, 20))


def _snail(pose: Pose) -> Art:
    """He lives in his shell, and keeps a fire in."""
    smoke = solid(puff(10, 8, 5, 1.45), c.PAPER, 3).at(-38 + pose.flap * 0.4, -92 - pose.flap * 0.8)
    chimney = box(-9, -30, 18, 34, c.RED, 0, 4) + box(-13, -35, 26, 9, c.STONE, 3, 3.6)
    window = oval(0, 0, 16, 16, c.GOLD, 4) + line("M-15 0L15 0M0 -15L0 15", 3)
    shell = (smoke + chimney.at(-20, -42, -16) + ball(0, 0, 56, 54, c.TEAL)
             + line(spiral(44, 1.7, 130), 8, c.ICE).at(-3, -3) + line(spiral(49, 1.7, 130), 4).at(1, 1)
             + window.at(-2, 0) + gleam(22, -40, 10))
    muffler = tube("M6 4L12 26", 9, c.AMBER, 3.4) + tube("M-30 -6Q-4 6 20 -6", 9, c.AMBER, 3.4)
    return snail(pose, OAT, shell, _snail_head(pose), muffler)


def _grub_head(pose: Pose) -> Art:
    rotor = leaf(26, c.LEAF, 3).at(turn=84).paired().at(wide=1 - abs(pose.flap) * 0.07)
    cap = (wire("M-4 -50L-5 -62", 4) + rotor.at(-5, -63) + solid("M-40 -20C-40 -60 34 -62 38 -24Q0 -34 -40 -20Z", c.RED)
           + shape("M-16 -27Q-16 -46 -4 -51Q12 -46 14 -28Z", c.GOLD, 3)
           + solid("M-34 -22Q-56 -26 -64 -12Q-46 -6 -34 -22Z", c.BLUE, 3.6))
    return ball(0, 0, 45, 39, c.CREAM) + face(pose.eyes, pose.mouth, c.WOOD).at(0, 2) + cap


def _grub_bow_head(pose: Pose) -> Art:
    loop = solid("M0 0C16 -38 56 -34 46 -4C46 20 16 16 0 0Z", c.ROSE, 4) + group(
        spot(x, y, 3.4, 3.4, c.WHITE) for x, y in ((22, -12), (37, -15), (33, 2)))
    bow = loop.at(turn=-pose.flap * 0.6).paired() + ball(0, 0, 9, 10, c.PINK, 3.6)
    return (ball(0, 0, 45, 39, c.light(c.LIME)) + face(pose.eyes, pose.mouth, c.VIOLET, lashes=True).at(0, 3)
            + bow.at(-10, -42, -14))


def _grub(head: Part, skin: str, band: str) -> Look:
    def draw(pose: Pose) -> Art:
        bob, reach = pose.shift[1], pose.feet[0][0] * 0.2
        rings = ((-56 + reach, -15, 14), (-36 + reach / 2, -20 + min(bob, 0) * 2.4, 19), (-10, -24 + min(bob, 0), 23))
        tail = group(oval(x + 1, y + r - 3, 6, 5, band, 3) + ball(x, y - 2, r, r, skin)
                     + spot(x - 3, y - r * 0.5, r * 0.3, r * 0.2, band) for x, y, r in rings)
        hand = ball(0, 9, 6, 11, skin, 3.4)
        wave = pose.hands[1][1] * 4 - 130
        return (tail + oval(22, -5, 8, 5, band, 3) + hand.at(32, -42 + bob, wave)
                + ball(14, -32 + bob / 2, 24, 26, skin) + hand.at(8, -38 + bob, 10)
                + head(pose).at(20, -82 + bob * 1.4, pose.nod * 1.6 + pose.lean, 0.85))
    return Look(200, 200, everyday(draw) | {"portrait": portrait(head(REST), 1.35, 16, 200)})


def _skater_head(pose: Pose) -> Art:
    skin = c.mix(c.WATER, c.FROST, 0.4)
    quiff = solid("M-42 -6C-54 -50 0 -52 24 -48Q46 -48 56 -62Q62 -26 26 -22Q-8 -28 -42 -6Z", c.PLUM)
    return (feelers(pose, c.ICE).at(-10) + ball(0, 0, 43, 38, skin)
            + face(pose.eyes, pose.mouth, c.VIOLET, True, c.WATER).at(0, 3) + quiff
            + tube("M-36 0Q-36 -40 -8 -48", 4, c.PINK, 3) + solid(puff(13, 15, 7, 1.35), c.PINK, 3.6).at(-38, 6))


def _skater(pose: Pose) -> Art:
    x, y = pose.shift[0], pose.shift[1] * 1.6 - 96

    def leg(side: int, reach: float, colour: str) -> Art:
        step, lift = pose.feet[side]
        toe = reach + step * 0.5 * (1 if abs(reach) > 80 else -1), lift * 0.8 - 22
        skate = (wire("M-13 20L15 20Q22 19 21 13", 4) + shape("M-8 -4L6 -4 7 4Q18 6 16 14L-9 14Z", c.WHITE, 3.6))
        return (tube(f"M{coords((x, y + 8))}L{coords((reach * 0.68, y - abs(reach) * 0.24), toe)}", 4.5, colour, 3)
                + skate.at(*toe))
    arm = tube(f"M0 0Q14 16 {coords((pose.hands[1][0] + 18, pose.hands[1][1] - 12))}", 4.5, c.WATER, 3)
    trunk = (solid("M20 -20C-10 -24 -50 -8 -74 -20C-60 22 10 30 28 4Z", c.BLUE)
             + line("M-22 -12Q-28 2 -20 14M-42 -11Q-46 -2 -41 6", 3, c.ICE))
    ruff = solid(puff(24, 9, 8, 1.4), c.PINK, 3.6)
    return (leg(1, -58, c.PLUM) + leg(0, 56, c.PLUM) + leg(0, -104, c.WATER) + leg(1, 102, c.WATER)
            + (arm.at(26, -12) + trunk + ruff.at(18, -20) + _skater_head(pose).at(22, -56, pose.nod - 5, 0.9)
               ).at(x, y, pose.lean))


def _figures() -> dict[str, Figure]:
    letters = envelope().at(6, -20, -28, 0.42) + envelope().at(12, -13, 6, 0.42)
    loaf = (ball(0, -20, 13, 46, c.TAN, 4) + line("M-5 -46L6 -52M-6 -30L7 -36M-6 -14L7 -20", 3.4, c.CREAM)).at(turn=-16)
    oar = (tube("M0 62L0 -70", 5, c.WOOD, 3.4)
           + solid("M-4 -64Q-17 -84 -13 -128Q0 -136 13 -128Q17 -84 4 -64Z", c.TAN, 4)
           + line("M-10 -114L10 -114", 6, c.RED))
    claw = group(solid("M-7 0Q-8 18 0 32Q8 18 7 0Z", c.CREAM, 3.4).at(turn=turn) for turn in (-34, 34, 0))
    return {
        "postmistress": Figure(_postmistress_head, _postmistress_body,
                               lambda pose: clear_wings(pose).at(-22, -28, size=0.72), c.AMBER, c.PLUM, 24, 104,
                               (44, -48), 8, letters, zoom=1.65, crown=34),
        "baker": Figure(_baker_head, _baker_body, _baker_shell, DOVE, c.BARK, 24, 92, (34, -42), 8,
                        tucked=loaf, zoom=1.6, crown=34),
        "ferryman": Figure(_ferryman_head, _ferryman_body, _ferryman_tails, c.GREEN, c.GOLD, 54, 100, (28, -44), 6,
                           oar.at(turn=5), zoom=1.65, crown=8),
        "mole_cricket": Figure(_miner_head, _miner_body, _miner_pack, c.WOOD, c.SOOT, 20, 78, (38, -36), 11,
                               claw.at(turn=-70), claw.at(turn=-20), zoom=1.9, crown=20),
    }


def looks() -> dict[str, Look]:
    def look(draw: Part, head: Part) -> Look:
        return Look(CANVAS, CANVAS, everyday(draw) | {"portrait": portrait(head(REST), 1.95, 20)})
    skater = look(_skater, _skater_head)
    glide = replace(skater.clips["walk"], ticks=12)
    return {name: figure.look() for name, figure in _figures().items()} | {
        "snail": look(_snail, _snail_head), "pond_skater": replace(skater, clips=skater.clips | {"walk": glide}),
        "grub": _grub(_grub_head, c.CREAM, c.AMBER), "grub_bow": _grub(_grub_bow_head, c.light(c.LIME), c.ROSE)}
