"""Recipes for what happens in a room. A noise instrument takes a length, a curve and a seed."""

from .instruments import bubble, crumble, glass, mallet, phrase, pluck, puff, rustle, thump, tin, whistle, whoosh, wood
from .master import Cue
from .synth import after, decay, flutter, gain, mix, pitch, series, swell, tone


def movement() -> dict[str, Cue]:
    return {
        "footstep": Cue(mix(puff(0.055, [1100, 600], 10), gain(thump(0.045, 230, 150), 0.5)), -13),
        "jump": Cue(mix(whistle(0.13, "C4 G4 C5"), gain(puff(0.07, [1200, 2400], 11), 0.5)), -4),
        "hop": Cue(mix(whistle(0.075, "G4 D5"), gain(puff(0.04, [1800], 12), 0.4)), -6),
        "leap": Cue(mix(gain(whistle(0.28, "G3 G4 D5 G5"), 0.6), whoosh(0.28, [500, 2400], 13)), -2),
        "land": Cue(mix(thump(0.11, 190, 110), gain(puff(0.1, [1300, 500], 14), 0.8)), -8),
        "switch": Cue(mix(rustle(0.14, [1000, 3000, 1500], 15), after(0.04, phrase(pluck, "D5 G5", 0.05, 0.15))), -4),
        "fly": Cue(flutter(mix(whoosh(0.42, [600, 1400], 16), gain(whistle(0.42, "C4 E4 G4"), 0.3)), 22), -4),
        "dash": Cue(mix(whoosh(0.28, [500, 1900, 900], 17, 0.2), gain(phrase(wood, "C4 D4 E4", 0.06, 0.06), 0.5)), -2),
        "burrow": Cue(mix(flutter(crumble(0.33, [1500, 350], 18), 16), gain(whistle(0.26, "G3 C3"), 0.25)), -3),
        "surface": Cue(mix(rustle(0.17, [350, 1600], 19, 0.7), after(0.12, bubble(0.14, pitch("C4")))), -3),
    }


def abilities() -> dict[str, Cue]:
    hum = mix(*(tone(0.36, [pitch(note)], vibrato=0.008) for note in ("C4", "G4", "E5")))
    return {
        "slash": Cue(whoosh(0.14, [1100, 3200, 1000], 20), -3),
        "toss": Cue(flutter(whoosh(0.27, [800, 2000, 1400], 21, 0.2), 26), -4),
        "halt": Cue(flutter(mix(whoosh(0.3, [1800, 2200], 25), gain(whistle(0.3, "G5 A5 G5"), 0.3)), 34), -6),
        "icicle_break": Cue(mix(puff(0.07, [3600, 2200], 26), phrase(glass, "A6 E7 C7 G6", 0.025, 0.14)), -3),
        "catch": Cue(mix(puff(0.05, [1700], 22), phrase(wood, "G4 C5", 0.03, 0.08)), -5),
        "shield": Cue(mix(bubble(0.14, pitch("G3")), gain(swell(hum, 0.25), 0.25)), -3),
        "freeze": Cue(mix(phrase(glass, "C6 G6 D6 A6 E7", 0.045, 0.22), rustle(0.34, [2000, 5000], 23)), -2),
        "icicle": Cue(mix(phrase(glass, "E7 A6 E6", 0.04, 0.18), gain(whoosh(0.22, [3800, 1300], 24), 0.7)), -3),
    }


def gear() -> dict[str, Cue]:
    return {
        "hammer_swing": Cue(whoosh(0.17, [400, 1100, 500], 70), -4),
        "hammer": Cue(mix(thump(0.26, 210, 70), wood("C4", 0.12), gain(puff(0.12, [1200, 300], 71), 0.7)), 1),
        "fuse": Cue(flutter(rustle(0.3, [4200, 5200], 72), 40), -9),
        "explosion": Cue(mix(thump(0.45, 160, 45), crumble(0.6, [1800, 200], 73), puff(0.3, [1400, 180], 74)), 3),
        "grapple": Cue(mix(whoosh(0.24, [900, 2800], 75), gain(phrase(wood, "C5 D5 E5 G5 A5", 0.04, 0.04), 0.4)), -4),
        "grapple_catch": Cue(mix(tin("A5", 0.18), after(0.06, gain(whistle(0.22, "C4 G4 E5"), 0.5))), -2),
    }


def impacts() -> dict[str, Cue]:
    shards = series(0.03, [gain(glass(note, 0.17), 0.7 * 0.85 ** i)
                           for i, note in enumerate("A6 E7 C6 G7 D6 C7 E6 D7".split())])
    return {
        "struck": Cue(mix(wood("A4", 0.14), gain(puff(0.06, [2400, 1200], 30), 0.8), gain(thump(0.1, 240, 150), 0.6))),
        "thud": Cue(mix(thump(0.24, 150, 80), gain(puff(0.16, [600, 220], 31), 0.8)), 5),
        "clank": Cue(mix(tin("E5", 0.22), gain(puff(0.03, [2800], 32), 0.5)), -2),
        "bonk": Cue(mix(wood("E4", 0.16), thump(0.25, 330, 130), gain(puff(0.05, [1000], 33), 0.6))),
        "hurt": Cue(mix(crumble(0.13, [2200, 900], 34), gain(whistle(0.2, "F5 B4 F4", 0.04), 0.5),
                        thump(0.1, 260, 130))),
        "dizzy": Cue(mix(whistle(0.6, "A5 E5 G5 D5 E5 C5", 0.02), gain(phrase(glass, "E6 D6 C6", 0.17, 0.2), 0.3)), -4),
        "cut": Cue(mix(puff(0.05, [3600, 2400], 35), gain(rustle(0.19, [3400, 1800], 36, 0.1), 0.7)), -4),
        "break": Cue(mix(gain(thump(0.22, 180, 85), 0.7), crumble(0.4, [1500, 400], 37),
                         after(0.06, gain(phrase(wood, "A4 D4 F4 C4", 0.065, 0.07), 0.25))), 1),
        "shatter": Cue(mix(puff(0.12, [3200, 1800], 38), gain(crumble(0.3, [4200, 2800], 39), 0.6), shards), 4),
    }


def water() -> dict[str, Cue]:
    spray = series(0.055, [gain(bubble(0.08, hertz), 0.3) for hertz in (420, 700, 520, 880, 640)])
    return {
        "drip": Cue(series(0.07, [bubble(0.09, pitch("G5")), gain(bubble(0.06, pitch("C6")), 0.2)]), -8),
        "splash": Cue(mix(whoosh(0.38, [1100, 2600, 1500], 40, 0.05), puff(0.15, [900, 500], 41), spray), -1),
        "dive": Cue(mix(gain(whoosh(0.3, [1700, 350], 42, 0.1), 0.6),
                        series(0.07, [bubble(0.13, hertz) for hertz in (380, 280, 200)])), -2),
        "floe": Cue(mix(bubble(0.18, pitch("E3")), gain(crumble(0.28, [1200, 3600], 43), 0.6),
                        after(0.07, gain(phrase(glass, "G5 D6", 0.06, 0.25), 0.5))), -2),
    }


def mechanisms() -> dict[str, Cue]:
    boing = decay(tone(0.42, [pitch("G3"), pitch("G4"), pitch("C5"), pitch("C5")], (1, 0.4, 0.2, 0.1), 0.12), 0.004)
    creak = flutter(whistle(0.2, "D4 G4 F4"), 55)
    return {
        "on": Cue(series(0.045, [wood("C5", 0.06), mallet("G5", 0.2)]), -3),
        "off": Cue(series(0.045, [wood("G4", 0.06), mallet("C4", 0.17)]), -4),
        "open": Cue(mix(gain(rustle(0.4, [300, 900], 50, 0.5), 0.6),
                        gain(phrase(wood, "C4 D4 E4 F4 G4", 0.06, 0.08), 0.6),
                        after(0.32, mallet("C5", 0.25))), -2),
        "close": Cue(mix(gain(rustle(0.26, [900, 300], 51, 0.5), 0.5),
                         gain(phrase(wood, "G4 F4 E4 D4", 0.05, 0.07), 0.5),
                         after(0.22, mix(thump(0.2, 170, 98), gain(wood("C4", 0.12), 0.6)))), -2),
        "door": Cue(mix(wood("E4", 0.07),
                        after(0.03, mix(gain(creak, 0.3), gain(rustle(0.28, [600, 1800], 52), 0.6)))), -4),
        "crank": Cue(mix(phrase(wood, "D5 A4 D5", 0.04, 0.04), gain(rustle(0.11, [1400], 53), 0.3)), -6),
        "uncoil": Cue(mix(phrase(wood, "C6 B5 A5 G5 F5 E5 D5 C5 B4 A4", 0.032, 0.04),
                          gain(whoosh(0.36, [2000, 600], 54), 0.5)), -4),
        "frozen": Cue(mix(phrase(glass, "E7 B6 E6 B5", 0.03, 0.3), rustle(0.2, [4500, 1500], 61)), -2),
        "spring": Cue(mix(boing, gain(wood("C4", 0.05), 0.5)), -1),
        "uncover": Cue(mix(rustle(0.18, [800, 2800], 55),
                           after(0.1, gain(phrase(mallet, "D5 A5 D6", 0.06, 0.25), 0.8))), -1),
    }


def cues() -> dict[str, Cue]:
    return movement() | abilities() | gear() | impacts() | water() | mechanisms()
