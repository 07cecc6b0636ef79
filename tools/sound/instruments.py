"""The instruments that recipes play. Each peaks near 1, so a recipe's gains are its balance."""

from collections.abc import Callable, Sequence

from .synth import (HIGHEST, Curve, Sound, bandpass, crackle, decay, gain, lowpass, mix, noise, normal, pitch, series,
                    swell, tone)

Instrument = Callable[[str, float], Sound]  # Plays a note for a time.
Mode = tuple[float, float, float]  # A partial's frequency, strength and length, relative to the fundamental's.

MALLET: Sequence[Mode] = [(1, 1, 1), (2, 0.08, 0.6), (4, 0.25, 0.3), (9.9, 0.04, 0.12)]
PLUCK: Sequence[Mode] = [(n, n ** -1.4, n ** -0.6) for n in range(1, 10)]
BELL: Sequence[Mode] = [(1, 1, 1), (2, 0.3, 0.7), (3.01, 0.14, 0.45), (5.43, 0.07, 0.2)]
GLASS: Sequence[Mode] = [(1, 1, 1), (2.32, 0.35, 0.6), (4.25, 0.12, 0.3)]


def resonator(modes: Sequence[Mode], attack: float) -> Instrument:
    def play(note: str, seconds: float) -> Sound:
        hertz = pitch(note)
        return normal(mix(*(gain(decay(tone(seconds * length, [hertz * ratio]), attack), level)
                            for ratio, level, length in modes if hertz * ratio < HIGHEST)))

    return play


mallet = resonator(MALLET, attack=0.003)
pluck = resonator(PLUCK, attack=0.002)
bell = resonator(BELL, attack=0.002)
wood = resonator([(1, 1, 1), (1.58, 0.4, 0.6), (2.57, 0.35, 0.45), (4.2, 0.18, 0.25)], attack=0.0007)
glass = resonator(GLASS, attack=0.001)
tin = resonator([(1, 1, 1), (1.47, 0.8, 0.8), (2.09, 0.7, 0.7), (2.76, 0.45, 0.5), (4.1, 0.3, 0.3)], attack=0.0007)


def phrase(instrument: Instrument, notes: str, gap: float, ring: float) -> Sound:
    """Plays notes such as "C5 E5 G5", `gap` apart. A small gap strums a chord."""
    return series(gap, [instrument(note, ring) for note in notes.split()])


def thump(seconds: float, start: float, end: float) -> Sound:
    """A soft drum, with harmonics so that small speakers carry it."""
    return normal(decay(tone(seconds, [start, end, end], (1, 0.4, 0.15))))


def bubble(seconds: float, hertz: float) -> Sound:
    return normal(decay(tone(seconds, [hertz, hertz * 3]), 0.004))


def whistle(seconds: float, notes: str, vibrato: float = 0) -> Sound:
    """Slides through the notes."""
    return swell(tone(seconds, [pitch(note) for note in notes.split()], (0.9, 0.2, 0.07), vibrato), 0.15)


def tinted(source: Sound, curve: Curve, q: float) -> Sound:
    """Noise centred on the curve, with its hiss taken off."""
    return lowpass(bandpass(source, curve, q), 1.5 * max(curve))


def puff(seconds: float, curve: Curve, seed: int) -> Sound:
    return normal(decay(tinted(noise(seconds, seed), curve, 0.9)))


def whoosh(seconds: float, curve: Curve, seed: int, crest: float = 0.3) -> Sound:
    return normal(swell(tinted(noise(seconds, seed), curve, 2.2), crest))


def rustle(seconds: float, curve: Curve, seed: int, crest: float = 0.3) -> Sound:
    return normal(swell(tinted(crackle(seconds, 260, seed), curve, 0.9), crest))


def crumble(seconds: float, curve: Curve, seed: int) -> Sound:
    return normal(swell(tinted(crackle(seconds, 70, seed), curve, 1.3), 0.03))
