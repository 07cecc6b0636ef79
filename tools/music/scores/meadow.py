"""The open road: a jig in G Mixolydian, on the flute."""

from ..band import BASS, CLARINET, DRUM, FLUTE, GUITAR, HARP, MARIMBA, SHAKER, STRINGS, UKULELE
from ..notation import Part, Score, Section

A = "G | Em | C | F | Dm | G:3 C:3 | G:3 F:3 | G"
THEME = """D5 r D5 B5:2 A5 | G5:2 A5 B5:3 | E5 r E5 C6:2 B5 | A5:5 r |
           F5 r F5 D6:2 C6 | B5:2 G5 E6:3 | D6 C6 B5 C6:2 A5 | G5:5 r"""
TRIPPING = """D5 r D5 B5 C6 A5 | G5 G5 A5 B5:2 G5 | E5 r E5 C6 D6 B5 | A5 G5 F5 C5:2 r |
              F5 r F5 D6 E6 C6 | B5 A5 G5 E6:3 | D6 C6 B5 A5 C6 A5 | G5:2 D5 G5:2 r"""
UNDER = "B4:3 D5:3 | E5:3 G5:3 | G5:3 E5:3 | F5:3 C5:2 r | D5:3 F5:3 | D5:3 G5:3 | G5:3 F5:3 | D5:3 B4:2 r"

B = "Em | C | G | Dm | Em | C | F | F"
HILLTOP = """B4 C5 D5 E5:2 B4 | C5 D5 E5 G5:2 E5 | D5:2 B4 G4 A4 B4 | A4:3 D4:2 r |
             B4 C5 D5 E5:2 G5 | E5 D5 C5 G4:2 E5 | F5 E5 D5 C5:2 A4 | C5:3 A4:2 r"""

BREEZE = Part(HARP, "1 2 3 2 3 2", -7, pedal=True)
GAIT = [Part(UKULELE, "1+2+3:2 3 1+2+3:2 3", -8), Part(BASS, "0:3 5:2 r", -5), Part(SHAKER, "X r x X x x", -22)]
TABOR = Part(DRUM, "X:5 x | X:3 x:3", -15)

SCORE = Score((3, 3), 252, sections=[
    Section(A, [Part(FLUTE, THEME, octave=-1), BREEZE, Part(BASS, "0:6", -6)], (-1, -1, 1, -1)),
    Section(A, [Part(FLUTE, TRIPPING, -1), *GAIT], (-1, 0, 1, 0)),
    Section(B, [Part(GUITAR, HILLTOP), Part(STRINGS, "1+2+3:6", -9), Part(BASS, "0:5 0", -6)], (-2, -1, 0, -1)),
    Section(B, [Part(CLARINET, HILLTOP, -1), Part(MARIMBA, "1 2 3 r 3 2", -9, octave=1), *GAIT], (-1, 0, 0, 1)),
    Section(A, [Part(FLUTE, THEME, -1), Part(CLARINET, UNDER, -6), BREEZE, *GAIT, TABOR], (0, 0, 2, -2)),
])
