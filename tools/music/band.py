"""The players. The struck and plucked ones have the partials of the game's sounds, and the drums are made like them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..sound.instruments import BELL, GLASS, MALLET, PLUCK, Mode, puff, thump, whoosh, wood
from ..sound.synth import HIGHEST, RATE, RING_OUT, Sound, gain, mix, samples

Wave = NDArray[np.float64]
Voice = Callable[[float, float], Wave]  # Plays a frequency for a time, and then dies away.


class Player(NamedTuple):
    voice: Voice
    pan: float  # From -1, the left, to 1.
    wet: float = 0.35  # How much of it the hall returns.


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gate(time: Wave, attack: float, release: float) -> Wave:
    envelope: Wave = np.sin(np.pi / 2 * np.minimum(1, np.minimum(time / attack, (time[-1] - time) / release))) ** 2
    return envelope


def struck(modes: Sequence[Mode], ring: float, release: float, attack: float = 0.003) -> Voice:
    """`ring` is how long A4 lasts undamped. Lower notes last longer."""
    def play(hertz: float, seconds: float) -> Wave:
        lasts = ring * (440 / hertz) ** 0.4
        time = clock(min(seconds + release, 1.3 * lasts))
        wave = np.zeros_like(time)
        for ratio, level, length in modes:
            if hertz * ratio < HIGHEST:
                wave += level * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-RING_OUT * time / (lasts * length))
        return wave * gate(time, attack, min(release, lasts / 3))

    return play


def sustained(harmonics: Sequence[float], attack: float, release: float, vibrato: float, breath: float = 0,
              detunes: Sequence[float] = (1,)) -> Voice:
    """The vibrato grows as a note is held, and the upper harmonics come after the lower and leave before them."""
    def play(hertz: float, seconds: float) -> Wave:
        time = clock(seconds + release / 2)
        envelope = gate(time, attack, release) * (0.85 + 0.15 * np.sin(np.pi * time / time[-1]))
        wave = np.zeros_like(time)
        for player, detune in enumerate(detunes):
            wobble = np.sin(2 * np.pi * (5.1 - 0.4 * player) * time) * np.clip(2 * time - 0.3, 0, 1)
            phase = 2 * np.pi * hertz * detune * np.cumsum(1 + vibrato * wobble) / RATE + 2 * player
            for n, level in enumerate(harmonics, 1):
                if n * hertz < HIGHEST:
                    wave += level * np.sin(n * phase) * envelope ** (0.7 + 0.3 * n) * (1 + 12 * vibrato * wobble)
        air = np.convolve(np.random.default_rng(round(hertz)).standard_normal(len(time)), np.hanning(24) / 3, "same")
        wave += breath * air * np.sin(4 * np.pi * hertz * time) * envelope * (1 + 2 * np.exp(-time / 0.06))
        return wave

    return play


def drum(sound: Sound) -> Voice:
    return lambda _hertz, _seconds: np.array(sound)


MUSIC_BOX = Player(struck([*BELL, (1.002, 0.3, 1)], 4.5, 0.7, 0.002), 0.2, 0.5)
CHIMES = Player(struck([*GLASS, (1.004, 0.4, 1)], 6, 1, 0.004), 0.15, 0.7)
MARIMBA = Player(struck(MALLET, 1.5, 0.3), 0.25)
HARP = Player(struck([(n, level / n ** 0.5, length) for n, level, length in PLUCK], 3.2, 0.3, 0.004), -0.4, 0.45)
GUITAR = Player(struck(PLUCK, 3.5, 0.15), 0.15)
UKULELE = Player(struck(PLUCK, 0.9, 0.07), -0.4, 0.25)
BASS = Player(struck(PLUCK[:6], 1.6, 0.07, 0.008), 0, 0.06)
FLUTE = Player(sustained((1, 0.32, 0.13, 0.04, 0.02), 0.05, 0.09, 0.005, breath=0.04), -0.1, 0.4)
CLARINET = Player(sustained((1, 0.06, 0.5, 0.08, 0.22, 0.04, 0.07), 0.03, 0.07, 0.0015, breath=0.015), 0.1)
STRINGS = Player(sustained([n ** -1.5 for n in range(1, 8)], 0.35, 0.5, 0.002, detunes=(0.997, 1.0005, 1.004)),
                 0.35, 0.7)
DRUM = Player(drum(thump(0.3, 130, 62)), 0, 0.1)
BRUSH = Player(drum(mix(puff(0.17, [2600, 1700], 201), gain(thump(0.08, 230, 180), 0.3))), -0.15, 0.25)
SHAKER = Player(drum(whoosh(0.07, [5200, 6200], 202, 0.2)), 0.5, 0.2)
NEEDLES = Player(drum(wood("E6", 0.05)), -0.55, 0.3)
