"""Old Tatting in her three moods, and the moths that she knits."""

from dataclasses import dataclass, replace

from .. import palette as c
from ..draw import Art, Point, ball, between, coords, group, line, oval, puff, shape, solid, spot, tube, wire
from ..face import Eyes, Mouth, face, spectacles
from ..foes import flier_clips
from ..look import Clip, Look
from ..motifs import bloom, dust, gleam, gold_star
from ..rig import STRIDE, Pose, portrait
from .cosy import cosy
from .villagers import SILVER
from .wool import PURL, YARN, fringe, needle, stitches, strand, yarn_ball

CANVAS = 360
SOCKS = c.TEAL, c.GOLD, c.PINK, c.LEAF, c.ORANGE, c.BLUE

KNIT = Pose(hands=((24, 32), (36, 30)), nod=-6, grip=56)
PURLING = Pose(hands=((28, 28), (33, 34)), shift=(0, 2), nod=-4, grip=68, flap=8)
REAR = Pose(hands=((-66, -62), (52, -76)), shift=(-12, -14), lean=-16, nod=-6, grip=-14, flap=-20, eyes="fierce",
            mouth="grit")
THRUST = Pose(hands=((70, 14), (36, -14)), shift=(10, 8), lean=14, nod=2, grip=74, flap=24, eyes="fierce", mouth="grin")
OUCH = Pose(hands=((-46, -14), (46, -26)), shift=(-12, -4), lean=-12, nod=-12, grip=-40, flap=26, eyes="wince",
            mouth="oh")
SLUMP = Pose(hands=((-6, 36), (30, 30)), shift=(0, 22), grip=-76, eyes="dizzy", mouth="wobble")
READ = Pose(hands=((56, 34), (58, 18)), shift=(0, 6), nod=9, mouth="flat")


@dataclass(frozen=True)
class Mood:
    skin: str
    hair: Art  # Behind the head.
    hat: Art
    eyes: Eyes
    mouth: Mouth
    height: float  # Of the body above the ground.
    framing: Point  # The zoom and crown of her portrait.
    brows: float = 0  # Their tilt towards the nose.
    cold: bool = True

    def calm(self, pose: Pose) -> Pose:
        return replace(pose, eyes=self.eyes if pose.eyes == "open" else pose.eyes,
                       mouth=self.mouth if pose.mouth == "smile" else pose.mouth)

    def head(self, pose: Pose) -> Art:
        hair = solid("M-42 24Q-62 16 -54 -2Q-60 -30 -36 -37Q-20 -54 6 -46Q34 -52 44 -30Q56 -22 49 -8Q26 -18 14 -34"
                     "Q-4 -18 -29 -15Q-26 10 -42 24Z", SILVER) + line("M-40 -22Q-20 -26 -6 -38", 2.6, c.LILAC)
        features = face(pose.eyes, pose.mouth, c.AMBER, True, c.dark(self.skin) if self.cold else "")
        tilt = {"fierce": 22, "wince": -20, "dizzy": -14}.get(pose.eyes, self.brows)
        brow = tube("M-8 0Q0 -3 8 0", 3, c.WHITE, 2.2)
        drip = oval(21, 25, 2.6, 4.5, c.ICE, 2) if self.cold and pose.flap == PURLING.flap else Art()
        askew = pose.flap * 0.4 if pose.eyes in ("wince", "dizzy") else 0
        return (self.hair.at(turn=-pose.flap * 0.15) + ball(0, 1, 50, 43, self.skin) + features.at(1, 5, size=1.05)
                + hair + spectacles(c.GOLD, 19).at(1, 3, askew) + brow.at(-5, -20, tilt) + brow.at(33, -21, -tilt)
                + drip + ball(16, 16, 7, 5.5, c.BLUSH, 2.8) + self.hat)

    def _leg(self, pose: Pose, index: int, foot: float) -> Art:
        step, lift = pose.feet[index % 2]
        raised = max(-pose.lean, 0) * 3.4 if foot > 70 else 0
        hip = pose.shift[0] + foot * 0.2 - 8, pose.shift[1] - self.height + 14
        knee = foot * 0.86 + pose.shift[0] / 2, hip[1] - abs(foot) * (0.12 if foot > 0 else 0.32) - raised * 0.8
        toe = foot + step * 0.4 * (pose.feet != KNIT.feet), lift - 9 - raised
        cuff, stripe = between(toe, knee, 0.42), between(toe, knee, 0.26)
        return (tube(f"M{coords(hip)}L{coords(knee, toe)}", 7, c.PLUM, 3.4)
                + tube(f"M{coords(cuff)}L{coords(toe, (toe[0] + (9 if foot > 0 else -9), toe[1]))}", 11, SOCKS[index],
                       3.4) + spot(*stripe, 5.5, 2.6, c.PAPER) + spot(*cuff, 5.5, 3, c.PAPER))

    def _arm(self, shoulder: Point, hand: Point, tool: Art) -> Art:
        arm = tube(f"M0 0Q{coords((hand[0] * 0.6 - 4, hand[1] / 2 + 16), hand)}", 7, c.PLUM, 3.4)
        return (arm + tool.at(*hand) + oval(*hand, 8.5, 8.5, self.skin, 3.4)).at(*shoulder)

    def draw(self, pose: Pose, holding: Art | None = None) -> Art:
        """She holds her needles, unless she is given something else."""
        pose = self.calm(pose)
        belly = (solid(puff(54, 48, 15, 1.1), c.mix(c.PLUM, c.VIOLET, 0.4)) + gleam(-14, -32, 12, -20)
                 + group(spot(x, y, 4, 4, c.LILAC) for x, y in ((-36, -12), (-38, 8), (-22, -2), (-24, 22))))
        shawl = (group(fringe(2, 8, 11).at(x, y) for x, y in ((-38, 8), (-20, 21), (0, 31), (20, 32), (40, 20)))
                 + solid("M-26 -42L46 -40Q64 -14 54 10L10 38 -48 2Q-46 -26 -26 -42Z", YARN)
                 + stitches(-36, 50, -10, 6, PURL, 8) + line("M-40 -1L10 29 48 6", 3.4, c.CREAM))
        pins = [needle(74).at(0, 20).at(turn=turn) if holding is None else Art()
                for turn in (pose.grip if abs(pose.grip) > 12 else 70, pose.grip if pose.lean > 0 else -pose.grip)]
        work = holding or Art()
        if holding is None and not pose.lean and pose.grip > 0:
            work = (solid("M-13 0L13 0 15 34 -15 36Z", c.CREAM, 3.4) + line("M-11 12L11 12M-12 24L12 24", 4.5, YARN)
                    ).at(48, 4, -pose.flap * 0.6)
        upper = (belly.at(-54, -12) + shawl + self.head(pose).at(0, -34).at(18, -32, pose.nod) + work
                 + self._arm((46, -14), pose.hands[1], pins[1]) + self._arm((-10, -14), pose.hands[0], pins[0]))
        return (group(self._leg(pose, i, foot) for i, foot in enumerate((-122, -88, -50, 40, 78, 112)))
                + upper.at(pose.shift[0], pose.shift[1] - self.height, pose.lean))

    def everyday(self, holding: Art | None = None) -> dict[str, Clip]:
        work = [KNIT, PURLING] * 5 + [KNIT, replace(PURLING, eyes="blink")]
        shiver = [replace(KNIT, shift=(side * 2.5, 4), eyes="wince", mouth="grit") for side in (-1, 1)] * 3
        frames = [(pose, 16) for pose in work] + [(pose, 4) for pose in shiver if self.cold and self.eyes == "open"]
        lecture = (replace(KNIT, hands=((24, 32), (40, -22)), shift=(0, -3), lean=-2, nod=-11, grip=-8, mouth="open"),
                   replace(KNIT, hands=((24, 32), (42, -12)), lean=-1, nod=-4, grip=-12))
        return {"idle": Clip([self.draw(pose, holding) for pose, _ in frames], [ticks for _, ticks in frames]),
                "walk": Clip([self.draw(replace(KNIT, feet=step.feet, shift=step.shift, flap=step.flap), holding)
                              for step in STRIDE], 6),
                "talk": Clip([self.draw(pose, holding) for pose in lecture], 9),
                "portrait": portrait(self.head(self.calm(Pose())), *self.framing, CANVAS)}

    def story(self) -> dict[str, Clip]:
        page = (shape("M-26 -34L28 -30 24 32 -28 28Z", c.PAPER, 3.6)
                + line("M-16 -20L17 -18M-17 -10L10 -8", 2.6, c.BLUE) + bloom(11, c.PINK, 2).at(-1, 11)).at(78, -6, 12)
        reading = [replace(READ, nod=7), replace(READ, nod=11), replace(READ, nod=11, eyes="blink"),
                   replace(READ, nod=4, eyes="wide", mouth="oh")]
        hanky = solid("M0 -16Q16 -22 26 -8L30 24 12 16 -4 28 -10 4Z", c.PAPER, 3.4)

        def sob(beat: int) -> Art:
            pose = Pose(hands=((10, -4 - 5 * beat), (30, 24)), shift=(0, 12 - 6 * beat), nod=4 - 12 * beat,
                        eyes="wince", mouth="open" if beat else "wobble", flap=10 * beat - 5)
            tear = solid("M0 -14Q9 0 7 5Q0 13 -7 5Q-9 0 0 -14Z", c.ICE, 3)
            tears = group(tear.at(26 + side * (66 + 20 * i + 10 * beat), -self.height - 74 + 24 * i * i + 12 * beat,
                                  side * (40 * i - 80)) for side in (-1, 1) for i in range(2))
            return self.draw(pose, hanky.at(-6, -18 - 5 * beat)) + tears
        return {"read": Clip([self.draw(pose, page) for pose in reading], [50, 50, 8, 70]),
                "cry": Clip([sob(0), sob(1)], 12)}

    def battle(self) -> dict[str, Clip]:
        top = -self.height - 130
        windup = [self.draw(replace(REAR, shift=(-12 - 4 * beat, -14), lean=-16 - 2 * beat)) for beat in (0, 1)]
        dizzy = [self.draw(replace(SLUMP, shift=(4 * side, 22), lean=5 * side, nod=9 * side, flap=20 * side))
                 + gold_star(12).at(18 + 62 * side, top + 6) + gold_star(9).at(18 - 58 * side, top - 10)
                 for side in (-1, 1)]
        asleep = replace(SLUMP, nod=16, eyes="blink", mouth="oh")
        return {"windup": Clip(windup, 4), "attack": Clip([dust(-150, -90, 14) + self.draw(THRUST).at(-12)]),
                "hurt": Clip([self.draw(OUCH)]), "dizzy": Clip(dizzy, 14), "sleep": Clip([self.draw(asleep)])}


def _wool_moth(pose: Pose) -> Art:
    wing = (solid("M0 0C-20 6 -54 8 -48 34C-30 50 -6 28 0 0Z", c.CREAM, 4) + stitches(-42, -14, 25, 5, c.TAN)
            + solid("M0 0C-8 -40 -48 -70 -74 -52C-84 -22 -52 12 0 6Z", YARN, 4) + stitches(-68, -26, -38, 5.5)
            + stitches(-66, -16, -24, 5.5, c.CREAM) + stitches(-54, -12, -10, 5.5))
    button = oval(0, 0, 11, 11, c.TEAL, 3) + line("M-4 -4L4 4M4 -4L-4 4", 2.4, c.PAPER)
    features = face(pose.eyes, pose.mouth, c.TEAL).at(-2, -2, size=0.8)
    if pose.eyes == "fierce":
        features += (button.at(-5, -1, size=1.1) + button.at(21, -2, size=0.9)
                     + line("M-17 -17L5 -10M31 -17L13 -10", 4.6))
    feeler = wire("M0 0Q-2 -16 8 -24", 4) + solid(puff(7, 7, 6, 1.4), YARN, 3).at(10, -27)
    body = (wing.at(8, -14, -pose.flap * 0.8 - 14, 0.85, -1) + wing.at(-18, -8, pose.flap * 0.8 + 10)
            + strand(f"M-14 28Q-22 {52 + pose.flap * 0.2:g} -40 44Q-54 36 -62 48")
            + feeler.at(12, -30, 10 - pose.flap * 0.4) + feeler.at(-10, -30, -30 - pose.flap * 0.4)
            + yarn_ball(37, c.CREAM) + spot(8, 3, 26, 24, c.CREAM) + features)
    return body.at(pose.shift[0], pose.shift[1] - 56 + min(pose.lean, 0), pose.lean)


def looks() -> dict[str, Look]:
    bun = (needle(80).at(-52, -78, 112) + ball(-12, -58, 25, 22, SILVER)
           + line("M-26 -58Q-16 -74 2 -62M-16 -52Q-10 -62 0 -54", 2.6, c.LILAC))
    frizz = (needle(70).at(-66, -74, 128) + needle(70).at(46, -88, -140) + wire("M-10 -76Q-16 -98 0 -98", 3.4)
             + solid(puff(48, 30, 11, 1.42), SILVER).at(-8, -44) + wire("M-58 -40Q-76 -44 -72 -28", 3.4))
    hat = (cosy(9, 6).at(size=0.6) + bloom(14, c.WHITE, 2.8).at(-42, -22)).at(-3, -24, -7)
    proud = Mood(c.mix(c.LILAC, c.ICE, 0.35), bun, Art(), "open", "frown", 74, (2.3, 22), -6)
    cross = Mood(c.mix(c.LILAC, c.BLUSH, 0.65), frizz, Art(), "fierce", "grit", 104, (2, 26))
    warm = Mood(c.mix(c.LILAC, c.PINK, 0.25), Art(), hat, "open", "smile", 74, (1.85, 42), -12, cold=False)
    cup = (tube("M12 -14Q28 -16 22 -4Q18 2 10 0", 3, c.PAPER, 2.6)
           + solid("M-18 -20L18 -20Q18 8 0 8Q-18 8 -18 -20Z", c.PAPER, 3.4)
           + line("M-15 -11L15 -11", 3.4, c.TEAL)).at(44, 14)
    return {"tatting": Look(CANVAS, CANVAS, proud.everyday() | proud.battle() | proud.story()),
            "tatting_cross": Look(CANVAS, CANVAS, cross.everyday() | cross.battle() | proud.story()),
            "tatting_hat": Look(CANVAS, CANVAS, warm.everyday(cup) | warm.story()),
            "wool_moth": Look(264, 190, flier_clips(_wool_moth, 6))}
