"""Recipes for battles."""

from .instruments import bell, bubble, glass, mallet, phrase, pluck, puff, rustle, thump, tin, whistle, whoosh, wood
from .interface import cadence
from .master import Cue
from .synth import after, gain, mix, series


def blows() -> dict[str, Cue]:
    """A block rings and a wound thuds, so the ear alone tells them apart."""
    return {
        "windup": Cue(mix(whistle(0.22, "C4 D4 A4"), gain(rustle(0.22, [700, 2000], 101, 0.7), 0.5)), -5),
        "guard": Cue(mix(wood("D5", 0.06), gain(puff(0.06, [1600], 102), 0.6)), -7),
        "block": Cue(mix(tin("G5", 0.2), gain(thump(0.08, 260, 170), 0.6))),
        "super_block": Cue(mix(tin("C6", 0.25), after(0.03, phrase(bell, "G5 C6 G6", 0.04, 0.35))), 2),
        "damage": Cue(mix(thump(0.16, 240, 90), puff(0.12, [2400, 600], 103))),
        # These two sound together with "damage".
        "weak": Cue(mix(puff(0.1, [3600, 1400], 110), phrase(pluck, "E5 B5", 0.03, 0.16)), -1),
        "resisted": Cue(mix(tin("C4", 0.12), wood("G3", 0.08)), -3),
        "miss": Cue(whoosh(0.16, [2600, 900], 111), -5),
        "flip": Cue(mix(whistle(0.2, "G4 E5 G4"), after(0.18, wood("C4", 0.12))), -2),
        "knock_out": Cue(mix(gain(whistle(0.4, "G5 C5 C4", 0.02), 0.6), after(0.36, thump(0.18, 170, 70))), -1),
        "vanish": Cue(mix(puff(0.3, [900, 3000], 104), gain(phrase(mallet, "G5 D6", 0.06, 0.15), 0.4)), -3),
    }


def effects() -> dict[str, Cue]:
    return {
        "heal": Cue(phrase(bell, "C5 E5 A5 C6", 0.06, 0.4), -2),
        "points": Cue(phrase(glass, "G5 D6 G6", 0.06, 0.3), -3),
        "ailment": Cue(series(0.08, [bubble(0.13, hertz) for hertz in (330, 250, 190, 150)]), -2),
        "boost": Cue(mix(phrase(pluck, "C4 G4 C5 G5", 0.045, 0.25), gain(whoosh(0.25, [600, 2600], 105), 0.4)), -2),
        "pass": Cue(mix(gain(whoosh(0.16, [900, 2200], 106), 0.6), after(0.1, phrase(wood, "E5 A5", 0.05, 0.1))), -3),
        "unaffected": Cue(phrase(wood, "E4 E4", 0.07, 0.07), -6),
        "cure": Cue(series(0.05, [bubble(0.08, hertz) for hertz in (330, 440, 590)]), -5),
        "revive": Cue(phrase(mallet, "C5 G5 C6 E6", 0.06, 0.22), -2),
        "steal": Cue(mix(gain(whoosh(0.1, [1200, 3200], 112), 0.6), after(0.07, phrase(pluck, "B5 F5", 0.06, 0.12))),
                     -2),
        "escape": Cue(phrase(wood, "G5 E5 F5 D5", 0.05, 0.07), -4),
        "delay": Cue(phrase(wood, "A5 D5", 0.13, 0.08), -4),
        "study": Cue(phrase(glass, "D6 A6", 0.07, 0.18), -4),
        "summon": Cue(mix(rustle(0.25, [400, 1800], 107, 0.7), after(0.18, phrase(pluck, "B3 F4", 0.07, 0.3))), -2),
    }


def jingles() -> dict[str, Cue]:
    drums = series(0.08, [thump(0.14, 220, 110)] * 3)
    return {
        "battle": Cue(mix(drums, gain(whoosh(0.3, [500, 3000], 108, 0.8), 0.5),
                          after(0.24, phrase(pluck, "A3 E4 A4 C5 E5", 0.015, 0.6))), 2),
        "victory": Cue(cadence(phrase(mallet, "G4 C5 E5 G5 E5 G5", 0.09, 0.3), 0.6, "C6", 1), 2),
        "defeat": Cue(mix(phrase(pluck, "E5 D5 C5 B4", 0.22, 0.5), after(0.9, phrase(pluck, "A3 E4 A4", 0.03, 1.1)))),
        "fled": Cue(mix(phrase(wood, "C5 E5 D5 F5 E5 G5", 0.055, 0.07), gain(whoosh(0.4, [2400, 600], 109), 0.6)), -2),
        # It starts with the victory jingle, so it is a shimmer in the same chord and not a tune.
        "level_up": Cue(phrase(glass, "C6 E6 G6 C7 G6 C7 E7", 0.09, 0.45), -2),
        "rest": Cue(cadence(phrase(bell, "G5 E5 F5 D5", 0.24, 0.6), 1, "C5", 1.2), -1),
    }


def cues() -> dict[str, Cue]:
    return blows() | effects() | jingles()
