"""The game's name, lettered with a round pen."""

from .. import palette as c
from ..draw import Art, group, line, shape, svg, wire
from ..motifs import bloom, leaf, sparkle
from .items import envelope
from .wool import strand, yarn_ball

# The width and strokes of each letter. The baseline is at 0, and small letters are 100 high.
LETTERS = {
    " ": (10, ""),
    "A": (100, "M0 0L50 -150L100 0M18 -42L82 -42"),
    "L": (60, "M0 -150L0 0 66 0"),
    "S": (104, "M96 -146C72 -182 2 -176 4 -128C6 -82 102 -92 104 -42C106 14 22 18 -4 -24"),
    "e": (74, "M2 -50L74 -56C74 -116 0 -114 0 -50C0 6 52 8 72 -12"),
    "f": (44, "M58 -150Q18 -164 18 -112L18 0M-4 -92L50 -92"),
    "g": (80, "M80 -64C64 -116 0 -108 0 -52C0 4 64 6 80 -38M80 -98L80 16C80 72 24 74 4 50"),
    "i": (0, "M0 -96L0 0"),
    "n": (72, "M0 -98L0 0M0 -56C12 -112 72 -112 72 -58L72 0"),
    "o": (76, "M38 -100C-12 -100 -12 0 38 0C88 0 88 -100 38 -100Z"),
    "p": (80, "M0 -98L0 60M0 -62C16 -116 80 -108 80 -50C80 10 16 12 0 -34"),
    "r": (46, "M0 -98L0 0M0 -52Q12 -106 52 -96"),
    "t": (48, "M16 -138L16 -30Q16 6 50 -4M-4 -96L48 -96"),
}


def _words(text: str, pen: float, gap: float, colours: list[str], arch: float) -> Art:
    """Centred on the origin, on an arch that falls by `arch` at each end."""
    half = (sum(LETTERS[letter][0] + gap for letter in text) - gap) / 2
    backs, fronts, x = Art(), Art(), -half
    for i, letter in enumerate(text):
        width, path = LETTERS[letter]
        colour, along = colours[i % len(colours)], (x + width / 2) / half
        place = x + width / 2, arch * along * along, along * arch * 115 / half
        x += width + gap
        if path:
            backs += wire(path, pen + 30, c.PAPER).at(-width / 2, 4).at(*place)
            fronts += (line(path, pen + 16).at(0, 7) + line(path, pen + 16) + line(path, pen, c.dark(colour))
                       + line(path, pen - 7, colour).at(1, -3)
                       + line(path, pen * 0.16, c.light(colour, 0.7)).at(pen * 0.12, -pen * 0.2)
                       ).at(-width / 2).at(*place)
    return backs + fronts


def logo() -> str:
    """Spring has reached the first letters, and the last are still frozen."""
    thaw = [c.PINK, c.GOLD, c.LEAF, c.mix(c.LEAF, c.TEAL, 0.7), c.mix(c.WATER, c.ICE, 0.4), c.ICE]
    snow = shape("M-44 4Q-44 -16 -20 -18Q0 -26 24 -18Q52 -20 58 4Q54 14 46 10L41 34 34 10Q22 14 12 8L6 24 0 8"
                 "Q-16 4 -26 12Q-40 16 -44 4Z", c.WHITE, 5)
    yarn = strand("M-376 112C-300 160 -230 104 -268 94C-310 90 -260 168 -90 116"
                  "C30 86 90 100 150 128Q230 170 370 140", 7)
    sprigs = group(leaf(length, colour, 6).at(-322, 20, turn) for length, colour, turn in
                   ((96, c.GREEN, -86), (104, c.LEAF, -42), (70, c.LEAF, -128)))
    art = (sprigs + yarn + yarn_ball(32).at(384, 122) + envelope().at(300, -178, 14, 1.5)
           + _words("A Letter for", 30, 40, [c.CREAM], 34).at(-68, -176, -2, 0.5)
           + _words("Spring", 38, 52, thaw, 14).at(0, 44) + bloom(36, c.WHITE, 5.5).at(57, -112)
           + snow.at(282, -70, 5) + bloom(25, c.PINK, 5).at(-358, 32)
           + sparkle(384, -46, 20, c.FROST, 5) + sparkle(372, 12, 13, c.FROST, 5))
    return svg(art.at(440, 284), 880, 460)
