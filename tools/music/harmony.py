"""Chord symbols, and three inner voices that move through them. Pitches are MIDI numbers: 60 is C4."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11)}
LOWEST_BASS = 40
INNER = range(53, 70)  # Between the bass and the tunes.

Voicing = tuple[int, ...]  # The bass, then the inner voices upwards.


class Chord(NamedTuple):
    tones: tuple[int, ...]  # From the root, as semitones above C.
    bass: int

    def other_bass(self) -> int:
        """What a bass alternates with: the fifth, or the root if it is not on that."""
        return in_bass(self.tones[2 if self.bass % 12 == self.tones[0] else 0])


def semitone(name: str) -> int:
    return "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")


def in_bass(tone: int) -> int:
    return LOWEST_BASS + (tone - LOWEST_BASS) % 12


def chord(symbol: str) -> Chord:
    """Reads such as "F", "Dm7" or "C/G"."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"'{symbol}' is not a chord")
    tones = tuple((semitone(match[1]) + step) % 12 for step in QUALITIES[match[2]])
    return Chord(tones, in_bass(semitone(match[3] or match[1])))


def parallels(before: Voicing, after: Voicing) -> int:
    """How many pairs of voices move in fifths or octaves."""
    return sum(a != c and (b - a) % 12 == (d - c) % 12 in (0, 7)
               for (a, c), (b, d) in combinations(zip(before, after), 2))


def voicings(of: Chord) -> list[Voicing]:
    """A seventh chord leaves its root to the bass."""
    tones = set(of.tones[-3:])
    return [(of.bass, *inner) for inner in combinations([pitch for pitch in INNER if pitch % 12 in tones], 3)
            if {pitch % 12 for pitch in inner} == tones]


def effort(before: Voicing, after: Voicing) -> int:
    return sum((a - b) ** 2 for a, b in zip(before[1:], after[1:])) + 100 * parallels(before, after)


def lead_voices(chords: Sequence[Chord]) -> list[Voicing]:
    """The smoothest way through the chords and back round to the first."""
    def round_from(first: Voicing) -> tuple[int, list[Voicing]]:
        ways = [(0, [first])]
        for options in [*map(voicings, chords[1:]), [first]]:
            ways = [min((cost + effort(way[-1], to), [*way, to]) for cost, way in ways) for to in options]
        return ways[0]

    return min(map(round_from, voicings(chords[0])))[1][:-1]
