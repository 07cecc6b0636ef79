"""Scores, and the notes that they stand for.

A line of music is bars between `|`, and repeats until it fills its section. A word lasts one pulse, or with `:3` three.

    C5 F#4 Bb3   notes; C4 is middle C          r      a rest
    1 2 3        the chord's inner voices       ~      holds the note before
    0 5          its bass, and its other bass   x X    a drum's stroke, and an accented one
    8            the bass, an octave up         1+2+3  together

A line of chords is written the same way, and a chord alone in its bar fills it.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .band import Player
from .harmony import Chord, Voicing, chord, lead_voices, semitone


class Part(NamedTuple):
    player: Player
    line: str
    level: float = 0  # Its loudness over the section, in dB.
    octave: int = 0
    pedal: bool = False  # Notes ring until the chord changes.


class Section(NamedTuple):
    chords: str
    parts: Sequence[Part]
    dynamics: Sequence[float] = (0,)  # In dB, at even steps from its start to its end.


class Score(NamedTuple):
    beats: Sequence[int]  # The pulses in each beat of a bar: (3, 3) is 6/8.
    pulses_a_minute: float
    sections: Sequence[Section]
    hall: float = 1.6  # Seconds of reverberation.
    swing: float = 0  # How late every second pulse comes, in pulses.


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Note(NamedTuple):
    pitch: int
    start: int
    end: int
    accent: bool = False


class Harmony(NamedTuple):
    start: int
    end: int
    chord: Chord
    voices: Voicing


class Passage(NamedTuple):
    """What one part plays in one section."""
    part: Part
    dynamics: Sequence[float]
    start: int
    end: int
    notes: list[Note]


def words(line: str, pulses: int, first_bar: int, bars: int, lone: int = 1) -> Iterator[Word]:
    """`lone` is the length of a bar's only word."""
    written = [bar.split() for bar in line.split("|")]
    if bars % len(written):
        raise ValueError(f"{len(written)} bars do not fill a section of {bars}: {line}")
    at = first_bar * pulses
    for number, bar in enumerate(written * (bars // len(written)), first_bar + 1):
        for word in bar:
            text, _, length = word.partition(":")
            start, at = at, at + int(length or (lone if len(bar) == 1 else 1))
            yield Word(text, start, at)
        if at != number * pulses:
            raise ValueError(f"bar {number} does not have {pulses} pulses: {' '.join(bar)}")


def spans(score: Score) -> Iterator[tuple[Section, int, int]]:
    """Each section, with its first bar and how many it has."""
    first = 0
    for section in score.sections:
        bars = section.chords.count("|") + 1
        yield section, first, bars
        first += bars


def harmonies(score: Score) -> list[Harmony]:
    pulses = sum(score.beats)
    symbols = [word for section, first, bars in spans(score)
               for word in words(section.chords, pulses, first, bars, lone=pulses)]
    chords = [chord(word.text) for word in symbols]
    return [Harmony(word.start, word.end, one, voices)
            for word, one, voices in zip(symbols, chords, lead_voices(chords))]


def harmony_at(changes: Sequence[Harmony], pulse: int) -> Harmony:
    return changes[bisect_right(changes, pulse, key=lambda harmony: harmony.start) - 1]


def pitch_of(text: str, harmony: Harmony) -> int:
    voices = {"5": harmony.chord.other_bass(), "8": harmony.chord.bass + 12, "x": 0, "X": 0}
    voices |= {str(number): pitch for number, pitch in enumerate(harmony.voices)}
    return voices[text] if text in voices else semitone(text[:-1]) + 12 * (int(text[-1]) + 1)


def notes_of(part: Part, line: Iterator[Word], changes: Sequence[Harmony]) -> list[Note]:
    """A voice of the chord that is held through a change moves with it."""
    notes: list[Note] = []
    for text, start, end in line:
        if text == "~":
            notes[-1] = notes[-1]._replace(end=end)
        while text not in "r~" and start < end:
            harmony = harmony_at(changes, start)
            until = min(end, harmony.end) if text[0].isdigit() else end
            notes += [Note(pitch_of(one, harmony) + 12 * part.octave, start, harmony.end if part.pedal else until,
                           one == "X") for one in text.split("+")]
            start = until
    return notes


def passages(score: Score) -> list[Passage]:
    pulses, changes = sum(score.beats), harmonies(score)
    return [Passage(part, section.dynamics, first * pulses, (first + bars) * pulses,
                    notes_of(part, words(part.line, pulses, first, bars), changes))
            for section, first, bars in spans(score) for part in section.parts]
