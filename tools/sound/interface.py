"""Recipes for menus, prompts and jingles. Rising means yes or open; falling means no or shut."""

from .instruments import bell, mallet, phrase, pluck, rustle, whistle, wood
from .master import Cue
from .synth import Sound, after, fade, gain, mix, pitch, saturate, series, tone


def menus() -> dict[str, Cue]:
    rasp = fade(tone(0.075, [pitch("D3")], (1, 0.6, 0.7, 0.3, 0.35, 0.12, 0.1)), 0.005, 0.025)
    return {
        "blip": Cue(mallet("G4", 0.045), -10),
        "cursor": Cue(wood("C6", 0.05), -8),
        "advance": Cue(mix(rustle(0.09, [1400, 3000], 1), after(0.025, gain(mallet("G5", 0.1), 0.6))), -7),
        "confirm": Cue(phrase(mallet, "G5 C6", 0.055, 0.2), -3),
        "cancel": Cue(phrase(mallet, "G4 D4", 0.055, 0.17), -4),
        "buzz": Cue(series(0.095, [rasp, rasp]), -3),
        # The pause and the HUD are loud here because the game turns them down; see docs/sound.md.
        "pause": Cue(mix(phrase(pluck, "G5 E5 C5", 0.055, 0.25), gain(rustle(0.14, [2600, 1200], 2), 0.3)), 3),
        "resume": Cue(mix(phrase(pluck, "C5 E5 G5", 0.055, 0.25), gain(rustle(0.14, [1200, 2600], 3), 0.3)), -3),
        "hud_show": Cue(saturate(mix(rustle(0.13, [900, 3000], 4, 0.6), after(0.1, gain(wood("G5", 0.06), 0.6))), 4),
                        8),
        "hud_hide": Cue(saturate(mix(gain(wood("C5", 0.06), 0.6), rustle(0.13, [3000, 900], 5)), 4), 8),
    }


def prompts() -> dict[str, Cue]:
    """Players time presses by the pips, so those start at full strength."""
    return {
        "tap": Cue(mallet("G5", 0.07), -6),
        "slip": Cue(mix(pluck("B3", 0.16), gain(pluck("F4", 0.12), 0.6)), -3),
        "beep": Cue(bell("C5", 0.14), -2),
        "ready": Cue(mix(bell("C6", 0.3), gain(mallet("C5", 0.15), 0.4)), 1),
        "tick": Cue(wood("G5", 0.045), -8),
        "success": Cue(phrase(bell, "E5 G5 C6 E6", 0.045, 0.35), 1),
        "fail": Cue(series(0.11, [pluck("F4", 0.22), pluck("B3", 0.35)]), -1),
        "interact": Cue(mix(mallet("E5", 0.14), gain(rustle(0.05, [2200], 6), 0.25)), -4),
        "help": Cue(series(0.08, [mallet("E5", 0.15), gain(whistle(0.15, "G5 A5 A5"), 0.5)]), -3),
        "notice": Cue(series(0.05, [wood("F5", 0.08), mix(pluck("B5", 0.25), gain(pluck("F5", 0.2), 0.6))]), 1),
    }


def cadence(lead: Sound, at: float, top: str, ring: float) -> Sound:
    """Ends a tune on a bell over a strummed home chord."""
    return mix(lead, after(at, mix(bell(top, ring), gain(phrase(pluck, "C3 G3 E4 C5", 0.018, ring), 0.4))))


def jingles() -> dict[str, Cue]:
    farewell = mix(phrase(bell, "E5 G5 C6 A5 F5 A5 G5 D5", 0.19, 0.7),
                   gain(phrase(pluck, "C4 F3 D4 G3", 0.38, 0.9), 0.6))
    fanfare = mix(phrase(mallet, "E5 C5 A5 G5", 0.085, 0.3), after(0.425, phrase(mallet, "D5 B5", 0.085, 0.3)))
    return {
        "berry": Cue(series(0.05, [gain(mallet("A5", 0.1), 0.7), bell("E6", 0.22)]), -4),
        "pickup": Cue(mix(phrase(pluck, "C5 G5 E5", 0.08, 0.3), after(0.24, phrase(bell, "G5 C6", 0.012, 0.6))), 1),
        "got": Cue(phrase(bell, "G5 C6", 0.05, 0.2), -9),
        "save": Cue(phrase(bell, "C5 G5 D6 C6", 0.11, 0.7), -1),
        "respawn": Cue(mix(gain(rustle(0.25, [700, 3000], 7, 0.6), 0.4), phrase(mallet, "C4 G4 C5 G5", 0.07, 0.3)), -2),
        "goal": Cue(cadence(fanfare, 0.595, "C6", 0.9), 2),
        "unlock": Cue(cadence(phrase(pluck, "F4 A4 C5 F5 G4 B4 D5 G5 B5 D6", 0.07, 0.35), 0.74, "E6", 1.1), 2),
        "the_end": Cue(cadence(farewell, 1.6, "C5", 1.7), 2),
    }


def cues() -> dict[str, Cue]:
    return menus() | prompts() | jingles()
