"""Oscillators, noise, filters and envelopes. Times are in seconds and frequencies in hertz."""

import math
import random
from collections.abc import Callable, Sequence

RATE = 22050
HIGHEST = 0.45 * RATE  # A partial above this would alias.
RING_OUT = math.log(200)  # A decay ends 46 dB down.

Sound = list[float]
Curve = Sequence[float]  # Frequencies at even steps through a sound, with glides between them.


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def pitch(note: str) -> float:
    """The frequency of a note such as "G4". There are no sharps or flats, which keeps every cue in C major."""
    semitone = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}[note[0]]
    return 440 * math.pow(2, int(note[1:]) - 4 + semitone / 12)


def glide(curve: Curve, seconds: float) -> list[float]:
    """The curve's frequency at each sample."""
    count, last = samples(seconds), len(curve) - 1
    steps = (divmod(i * last, count) for i in range(count))
    return [curve[at] * math.pow(curve[min(at + 1, last)] / curve[at], part / count) for at, part in steps]


def tone(seconds: float, curve: Curve, harmonics: Sequence[float] = (1,), vibrato: float = 0) -> Sound:
    """A sum of harmonics at the given strengths. `vibrato` is the depth of a quick wobble, as a share of the pitch."""
    sound, phase = [], 0.0
    for i, hertz in enumerate(glide(curve, seconds)):
        sound.append(sum(level * math.sin(n * phase) for n, level in enumerate(harmonics, 1) if n * hertz < HIGHEST))
        phase += math.tau * hertz / RATE * (1 + vibrato * math.sin(math.tau * 16 * i / RATE))
    return sound


def noise(seconds: float, seed: int) -> Sound:
    source = random.Random(seed)  # Only random() is promised to repeat between Python versions.
    return [2 * source.random() - 1 for _ in range(samples(seconds))]


def crackle(seconds: float, per_second: float, seed: int) -> Sound:
    """Noise in tiny random bursts, like fibres giving way."""
    source = random.Random(f"bursts {seed}")
    sound, level = [], 1.0
    for value in noise(seconds, seed):
        level = 0.4 + 0.6 * source.random() if source.random() < per_second / RATE else level * 0.985
        sound.append(value * level)
    return sound


def bandpass(sound: Sound, curve: Curve, q: float) -> Sound:
    """A state-variable filter, which stays stable while its centre follows the curve."""
    out, first, second = [], 0.0, 0.0
    for value, hertz in zip(sound, glide(curve, len(sound) / RATE)):
        g = math.tan(math.pi * hertz / RATE)
        band = (first + g * (value - second)) / (1 + g * (g + 1 / q))
        first, second = 2 * band - first, second + 2 * g * band
        out.append(band)
    return out


def lowpass(sound: Sound, hertz: float) -> Sound:
    share = 1 - math.exp(-math.tau * hertz / RATE)
    out, level = [], 0.0
    for value in sound:
        level += share * (value - level)
        out.append(level)
    return out


def highpass(sound: Sound, hertz: float) -> Sound:
    return [value - low for value, low in zip(sound, lowpass(sound, hertz))]


def shape(sound: Sound, envelope: Callable[[float], float]) -> Sound:
    """Multiplies by an envelope whose argument runs from 0 to 1."""
    return [value * envelope(i / (len(sound) - 1)) for i, value in enumerate(sound)]


def fade(sound: Sound, rise: float, fall: float) -> Sound:
    """Eases both ends to exactly zero."""
    def ease(index: int, seconds: float) -> float:
        return math.sin(math.pi / 2 * min(1, index / samples(seconds))) ** 2

    return [value * ease(i, rise) * ease(len(sound) - 1 - i, fall) for i, value in enumerate(sound)]


def decay(sound: Sound, attack: float = 0.002) -> Sound:
    """The envelope of something struck."""
    return fade(shape(sound, lambda t: math.exp(-RING_OUT * t)), attack, 0.004)


def swell(sound: Sound, crest: float = 0.3) -> Sound:
    """The envelope of something passing: loudest at `crest`, a share of its length."""
    seconds = len(sound) / RATE
    return fade(sound, crest * seconds, (1 - crest) * seconds)


def flutter(sound: Sound, hertz: float) -> Sound:
    beats = hertz * len(sound) / RATE
    return shape(sound, lambda t: 0.15 + 0.85 * math.sin(math.pi * beats * t) ** 2)


def gain(sound: Sound, level: float) -> Sound:
    return [value * level for value in sound]


def peak(sound: Sound) -> float:
    return max(abs(value) for value in sound)


def saturate(sound: Sound, drive: float) -> Sound:
    """Rounds off the peaks, so that the sound can be louder under the same ceiling."""
    return [math.tanh(value) for value in gain(sound, drive / peak(sound))]


def normal(sound: Sound) -> Sound:
    return gain(sound, 1 / peak(sound))


def after(seconds: float, sound: Sound) -> Sound:
    return [0.0] * samples(seconds) + sound


def mix(*layers: Sound) -> Sound:
    out = [0.0] * max(map(len, layers))
    for layer in layers:
        for i, value in enumerate(layer):
            out[i] += value
    return out


def series(gap: float, sounds: Sequence[Sound]) -> Sound:
    """Starts the sounds `gap` apart, letting each ring on."""
    return mix(*(after(i * gap, sound) for i, sound in enumerate(sounds)))
