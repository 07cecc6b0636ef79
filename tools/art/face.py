"""Eyes and mouths, placed for a head about 90 wide that looks to the right."""

from typing import Literal

from . import palette as c
from .draw import Art, line, oval, patch, shape, spiral, spot

Eyes = Literal["open", "blink", "happy", "fierce", "wide", "wince", "out", "dizzy"]
Mouth = Literal["smile", "open", "grin", "oh", "flat", "frown", "grit", "wobble"]


def _eye(kind: Eyes, iris: str, gaze: int, lashes: bool, lids: str) -> Art:
    """One eye whose inner corner is on the right. `gaze` is -1 where it will be mirrored."""
    closed = {"blink": "M-11 3Q0 12 11 3", "happy": "M-11 5Q0 -14 11 5", "wince": "M-10 -9L9 1 -10 9",
              "out": "M-8 -8L8 8M8 -8L-8 8"}
    if kind in closed:
        return line(closed[kind], 4.6)
    white = oval(0, 0, 13, 16.5, c.WHITE, 3.2)
    if kind == "dizzy":
        return white + line(spiral(11, 2), 2.6)
    if kind == "wide":
        return white + spot(2 * gaze, 0, 5, 6.5, c.INK)
    pupil = (spot(3, 1, 9.2, 12.6, c.INK) + patch("M-4 4Q3 8 10 4Q9 12 3 12Q-3 12 -4 4Z", iris)
             + spot(6, -4.5, 3.9, 4.4, c.WHITE) + spot(-1, 6, 1.7, 1.7, c.WHITE)).at(wide=gaze)
    if kind == "fierce":
        return shape("M-12 -11L13 -2C14 22 -18 23 -12 -11Z", c.WHITE, 3.2) + pupil.at(0, 4, size=0.8) + line(
            "M-15 -13L14 -2", 6)
    if lids:
        return white + pupil.at(0, 1.5) + shape("M-13 -3C-12 -21 12 -21 13 -3Z", lids, 3.2) + line(
            "M13 -3L-13 -3 -18 -7" if lashes else "M13 -3L-13 -3", 4.2)
    return white + pupil + (line("M-11 -8L-18 -11M-8 -13L-13 -18", 3.2) if lashes else Art())


def _bead(kind: Eyes) -> Art:
    if kind == "open":
        return spot(0, 2, 5.5, 7.5, c.INK) + spot(1.8, -1, 2, 2.2, c.WHITE)
    return _eye(kind, c.INK, 1, False, "").at(size=0.75)


def _mouth(kind: Mouth) -> Art:
    strokes = {"smile": "M-8 -1Q0 7 8 -1", "flat": "M-5 2L5 2", "frown": "M-8 5Q0 -3 8 5",
               "wobble": "M-9 3Q-6 -2 -3 2Q0 6 3 2Q6 -2 9 3"}
    if kind in strokes:
        return line(strokes[kind])
    if kind == "oh":
        return oval(0, 3, 4.5, 5.5, c.dark(c.RED, 0.6), 3)
    if kind == "grit":
        return shape("M-9 -1L9 -1Q11 7 6 7L-6 7Q-11 7 -9 -1Z", c.WHITE, 3)
    wide = shape("M-9 -2Q0 0 9 -2C9 15 -9 15 -9 -2Z", c.dark(c.RED, 0.7), 3) + spot(0, 6.5, 4.5, 2.8, c.BLUSH)
    return wide.at(size=1.2 if kind == "grin" else 0.95)


def _features(far: Art, near: Art, mouth: Mouth) -> Art:
    cheeks = (spot(-19, 19, 8, 5, c.BLUSH) + spot(30, 19, 4.5, 3.5, c.BLUSH)).faded(0.75)
    return (cheeks + far.at(28, -1, size=0.95, wide=-0.86) + near.at(-4, 0) + _mouth(mouth).at(13, 22)).rimless()


def face(eyes: Eyes, mouth: Mouth, iris: str, lashes: bool = False, lids: str = "") -> Art:
    """`lids` is the colour of eyelids that hang half shut."""
    return _features(_eye(eyes, iris, -1, lashes, lids), _eye(eyes, iris, 1, lashes, lids), mouth)


def beady_face(eyes: Eyes, mouth: Mouth) -> Art:
    return _features(_bead(eyes), _bead(eyes), mouth)


def spectacles(frame: str, r: float = 17) -> Art:
    rims = oval(-5, 0, r, r, "none", 7) + oval(31, -1, r * 0.85, r * 0.97, "none", 7)
    wires = oval(-5, 0, r, r, "none", 2.8, frame) + oval(31, -1, r * 0.85, r * 0.97, "none", 2.8, frame)
    return line(f"M{-5 - r:g} -3L-42 -9", 3.5) + rims + wires
