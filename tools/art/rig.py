"""A posable two-legged figure, and the clips that every figure has."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from . import palette as c
from .draw import Art, Point, between, coords, oval, shape, tube
from .face import Eyes, Mouth
from .look import FOOTING, Clip, Look

CANVAS = 300


@dataclass(frozen=True)
class Pose:
    """Pairs are (the left of the picture, the right). Hands are from the shoulders, feet from the ground."""

    hands: tuple[Point, Point] = ((-13, 24), (15, 22))
    feet: tuple[Point, Point] = ((-14, 0), (14, 0))
    shift: Point = (0, 0)  # Of the hips.
    lean: float = 0
    nod: float = 0
    flap: float = 0  # Of wings and feelers.
    grip: float = 8  # The tilt of what the right hand holds.
    eyes: Eyes = "open"
    mouth: Mouth = "smile"
    back: bool = False


Part = Callable[[Pose], Art]


@dataclass(frozen=True)
class Figure:
    """The head is drawn about its centre; the body and the wings about the hips."""

    head: Part
    body: Part
    wings: Part
    limbs: str
    boots: str
    hips: float = 30
    neck: float = 88  # From the hips to the centre of the head.
    shoulders: Point = (24, -42)
    girth: float = 7  # Of a limb.
    held: Art = Art()  # In the right hand.
    tucked: Art = Art()  # In the left.
    zoom: float = 1.7  # Of the head in a portrait.
    crown: float = 20  # How far above the face a portrait is centred.

    def draw(self, pose: Pose) -> Art:
        left, right = self._arm(pose, 0), self._arm(pose, 1)
        head = self.head(pose).at(0, -32).at(3, 32 - self.neck, pose.nod)
        if pose.back:
            upper = left + right + self.body(pose) + head + self.wings(pose)
        else:
            upper = self.wings(pose) + right + self.body(pose) + head + left
        return self._leg(pose, 1) + self._leg(pose, 0) + upper.at(pose.shift[0], pose.shift[1] - self.hips, pose.lean)

    def portrait(self) -> Clip:
        return portrait(self.head(Pose()), self.zoom, self.crown)

    def look(self) -> Look:
        """For someone who only stands, walks and talks."""
        return Look(CANVAS, CANVAS, everyday(self.draw) | {"portrait": self.portrait()})

    def _arm(self, pose: Pose, side: int) -> Art:
        x, y = pose.hands[side]
        out = 1 if side else -1
        arm = tube(f"M0 0Q{coords((x / 2 + 5 * out, y / 2 + 1), (x, y))}", self.girth, self.limbs, 3.5)
        held = self.held.at(x, y, pose.grip) if side else self.tucked.at(x, y)
        hand = oval(x, y, self.girth + 1.5, self.girth + 1.5, self.limbs, 3.6)
        return (arm + held + hand).at(self.shoulders[0] * out, self.shoulders[1])

    def _leg(self, pose: Pose, side: int) -> Art:
        x, y = pose.feet[side]
        hip = pose.shift[0] + (11 if side else -11), pose.shift[1] - self.hips - 8
        knee = between(hip, (x + 8, y - 8), 0.5)
        boot = shape("M-9 -1Q-12 -17 0 -17Q7 -17 9 -12Q20 -11 18 -1Z", self.boots if not side else c.dark(self.boots),
                     4)
        return (tube(f"M{coords(hip)}Q{coords(knee, (x, y - 9))}", self.girth, self.limbs, 3.5)
                + boot.at(x, y, max(-30, min(30, y * x / 8))))


def portrait(head: Art, zoom: float, crown: float, canvas: int = CANVAS) -> Clip:
    return Clip([head.at(0, FOOTING - canvas / 2 + crown * zoom, size=zoom)])


REST = Pose()
BREATH = Pose(hands=((-15, 22), (17, 21)), shift=(0, 2.5), nod=1.5, flap=7)
STRIDE = (
    Pose(hands=((-22, 15), (22, 13)), feet=((20, -3), (-18, -5)), shift=(0, 2), lean=5, flap=8),
    Pose(feet=((-3, 0), (8, -13)), shift=(0, -5), lean=4, nod=-2, flap=-6),
    Pose(hands=((10, 23), (14, 23)), feet=((-27, -5), (27, -3)), shift=(0, 2), lean=5, flap=8),
    Pose(feet=((-5, -13), (7, 0)), shift=(0, -5), lean=4, nod=-2, flap=-6),
)
CHATTER = (
    Pose(hands=((-13, 24), (29, 2)), nod=-5, shift=(0, -2), mouth="open", flap=-5),
    Pose(hands=((-13, 24), (26, 10)), nod=1, flap=4),
)


def breathing(draw: Part) -> Clip:
    poses = REST, BREATH, REST, BREATH, REST, BREATH, replace(BREATH, eyes="blink")
    return Clip([draw(pose) for pose in poses], [32, 32, 32, 32, 32, 25, 7])


def everyday(draw: Part) -> dict[str, Clip]:
    return {"idle": breathing(draw),
            "walk": Clip([draw(pose) for pose in STRIDE], 7),
            "talk": Clip([draw(pose) for pose in CHATTER], 9)}
