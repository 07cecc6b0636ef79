"""Plays a score into a loop. What rings past the end, the hall included, is heard at the start."""

import random
import subprocess
from functools import cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from ..sound.master import amplitude
from ..sound.synth import RATE, pitch, samples
from .band import Wave, clock
from .notation import Passage, Score, passages

LOUDNESS = -30  # About LUFS. The sounds stand clear of it.
FILE_RATE = 2 * RATE  # The mixer's own, so that it need not resample.
LOOSENESS = 0.005  # Seconds by which a player may be early or late.
STRUM = 0.009  # Seconds between the notes of a chord.


def frequencies(wave: Wave) -> Wave:
    return np.arange(wave.shape[-1] // 2 + 1, dtype=np.float64) * RATE / wave.shape[-1]


def loudness(wave: Wave) -> float:
    """The RMS over all channels, weighted nearly as LUFS are."""
    square = frequencies(wave) ** 2
    weight = 0.85 * (square / (square + 38 ** 2)) ** 2 * (1 + 1.5 * square ** 2 / (square ** 2 + 1650.0 ** 4))
    return float(np.sqrt(2 * np.sum(weight * np.abs(np.fft.rfft(wave)) ** 2)) / wave.shape[-1])


def perform(score: Score, passage: Passage, pulse: float, chance: random.Random) -> Wave:
    """One part, from LOOSENESS before its section, at its level. Beats are leant on, and the bar's first the most."""
    def when(at: int) -> float:
        return (at - passage.start + score.swing * (at % 2)) * pulse

    voice = cache(passage.part.player.voice)
    beats = set(accumulate(score.beats))
    seconds = when(passage.end)
    wave = np.zeros(2 ** samples(seconds + 2).bit_length())
    place, last = 0, -1
    for note in passage.notes:
        place, last = place + 1 if note.start == last else 0, note.start
        in_bar = note.start % sum(score.beats)
        stress = 0 if in_bar == 0 else -1 if in_bar in beats else -2.5
        dynamic = np.interp(when(note.start), np.linspace(0, seconds, len(passage.dynamics)), passage.dynamics)
        sound = voice(pitch("C4") * 2 ** ((note.pitch - 60) / 12), round(when(note.end) - when(note.start), 3))
        at = samples(when(note.start) + 2 * LOOSENESS * chance.random() + STRUM * place)
        wave[at:at + len(sound)] += sound * amplitude(stress + float(dynamic) + 5 * note.accent + 1.5 * chance.random())
    level = amplitude(passage.part.level + float(np.mean(passage.dynamics)))
    wave *= level / loudness(wave) * (samples(seconds) / len(wave)) ** 0.5
    return wave[:samples(seconds + 2)]


def hall(seconds: float) -> Wave:
    """A room's answer to a click, in each ear. The treble dies first, and the bass is left out."""
    time = clock(seconds)
    noise = np.fft.rfft(np.random.default_rng(1).standard_normal((2, len(time))))
    hertz = frequencies(time)
    echo = np.zeros((2, len(time)))
    for low, high, share in ((180, 1200, 1), (1200, 3500, 0.7), (3500, 8000, 0.35)):
        echo += np.fft.irfft(noise * ((low <= hertz) & (hertz < high)), len(time)) * 1000 ** (-time / (seconds * share))
    echo *= np.clip((time - 0.015) / 0.03, 0, 1)
    echo /= np.sqrt(np.mean(np.abs(np.fft.rfft(echo)[:, (200 < hertz) & (hertz < 1200)]) ** 2))
    return echo


def render(score: Score) -> Wave:
    """Two channels at FILE_RATE."""
    played = passages(score)
    pulses = played[-1].end
    length = 1024 * round(samples(pulses * 60 / score.pulses_a_minute) / 1024)  # Quick to transform.
    pulse = length / RATE / pulses
    dry, wet = np.zeros((2, length)), np.zeros(length)
    chance = random.Random(1)
    for passage in played:
        player, wave = passage.part.player, perform(score, passage, pulse, chance)
        where = (samples(passage.start * pulse) + np.arange(len(wave))) % length
        angle = np.pi / 4 * (1 + player.pan)
        dry[:, where] += np.outer([np.cos(angle), np.sin(angle)], wave)
        wet[where] += player.wet * 0.5 ** 0.5 * wave
    spectrum = np.fft.rfft(dry) + np.fft.rfft(wet) * np.fft.rfft(hall(score.hall), length)
    spectrum[:, frequencies(wet) < 30] = 0
    level = amplitude(LOUDNESS) / loudness(np.fft.irfft(spectrum))
    return np.fft.irfft(spectrum * level * FILE_RATE / RATE, length * FILE_RATE // RATE)


def encode(path: Path, loop: Wave) -> None:
    if np.max(np.abs(loop)) > 0.9:
        raise ValueError("it would clip")
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={FILE_RATE}", "--quality=2", "--serial=1",
                    f"--output={path}", "-"], input=np.round(loop.T * 32767).astype("<i2").tobytes(), check=True)
