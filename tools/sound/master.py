"""Turns a recipe's sound into a file: trimmed, centred on zero and set to its loudness."""

import math
import struct
import wave
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from .synth import RATE, Sound, fade, gain, highpass, mix, peak, samples, swell

LOUDNESS = -20  # In dB of full scale, which leaves room for several sounds at once.
CEILING = -3  # The highest peak, in dB of full scale.
SILENCE = -42  # A tail this many dB below the peak is cut.


class Cue(NamedTuple):
    sound: Sound
    level: float = 0  # In dB, relative to LOUDNESS.


def amplitude(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def loudness(sound: Sound) -> float:
    """The RMS of the loudest tenth of a second, weighted as the ear is: away from bass, towards treble."""
    window = samples(0.1)
    heard = mix(highpass(sound, 120), gain(highpass(sound, 1500), 0.7), [0.0] * window)
    energy = list(accumulate((value * value for value in heard), initial=0.0))
    return math.sqrt(max(end - start for start, end in zip(energy, energy[window:])) / window)


def trim(sound: Sound) -> Sound:
    floor = peak(sound) * amplitude(SILENCE)
    audible = [i for i, value in enumerate(sound) if abs(value) > floor]
    return fade(sound[audible[0]:audible[-1] + 1], 0.0007, 0.008)


def centre(sound: Sound) -> Sound:
    """Removes the DC offset with a smooth hump, as subtracting a constant would move the ends off zero."""
    hump = swell([1.0] * len(sound), 0.5)
    return mix(sound, gain(hump, -math.fsum(sound) / math.fsum(hump)))


def master(cue: Cue) -> Sound:
    sound = centre(trim(highpass(cue.sound, 35)))
    return gain(sound, min(amplitude(LOUDNESS + cue.level) / loudness(sound), amplitude(CEILING) / peak(sound)))


def write(path: Path, sound: Sound) -> None:
    with path.open("wb") as file, wave.open(file, "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(2)
        out.setframerate(RATE)
        out.writeframes(struct.pack(f"={len(sound)}h", *(round(value * 32767) for value in sound)))
