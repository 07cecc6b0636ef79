"""Things for quests, cooking and the bestiary."""

from . import palette as c
from .draw import Art, ball, box, group, line, oval, shape, solid, spot, wire
from .look import Look, still
from .motifs import gleam, gold_star
from .props import beam, moving, tufts


def _notice(colour: str, pin: str) -> Art:
    return (box(-28, -36, 56, 72, colour, 3, 3.4) + line("M-16 -12L16 -12M-16 3L16 3M-16 18L4 18", 3.4, c.SLATE)
            + ball(0, -31, 6, 6, pin, 2.6))


def _board() -> Art:
    notices = (_notice(c.PAPER, c.RED).at(-64, -160, -7) + _notice(c.PEACH, c.TEAL).at(2, -148, 3)
               + _notice(c.FROST, c.GOLD).at(66, -162, 8))
    return (beam(86, -230, 20, 230).paired() + box(-112, -222, 224, 134, c.TAN, 6) + notices
            + beam(-120, -98, 240, 16) + solid("M-140 -214L-104 -264 104 -264 140 -214Z", c.RED)
            + gold_star(17).at(0, -239) + tufts(-96, 96))


def _pot(step: int) -> Art:
    flames = group(shape("M0 0Q-26 -12 0 -52Q26 -12 0 0Z", colour, 3.4).at(x, -8, size=0.85 + 0.2 * ((step + i) % 2))
                   for i, (x, colour) in enumerate(((-32, c.ORANGE), (32, c.ORANGE), (0, c.GOLD))))
    steam = group(wire(f"M{x} {-160 - 8 * step}q-14 -16 0 -30q14 -14 0 -30", 6, c.WHITE) for x in (-28, 26))
    return (steam + wire("M-48 -50L-66 -4", 9).paired() + oval(80, -112, 15, 15, "none", 7).paired()
            + solid("M-68 -132C-104 -20 104 -20 68 -132Z", c.SLATE) + gleam(-46, -96, 12, 100)
            + oval(0, -134, 76, 19, c.SOOT) + oval(0, -134, 62, 11, c.AMBER, 3)
            + spot(-24 + 44 * step, -137, 8, 5, c.CREAM) + beam(-52, -16, 104, 16, c.BARK, 8) + flames)


def _notebook() -> Art:
    return (box(-30, -84, 66, 80, c.PAPER, 6) + box(-36, -90, 66, 80, c.TEAL, 6) + line("M-24 -88L-24 -12", 3.4)
            + oval(4, -56, 14, 14, c.FROST, 3.6) + wire("M13 -45L21 -33", 6))


def looks() -> dict[str, Look]:
    return {"quest_board": still(300, 290, _board()), "cooking_pot": moving(210, 260, _pot, (0, 1), 24),
            "notebook": still(110, 110, _notebook())}
