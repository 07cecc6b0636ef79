"""A scuffle in A minor, with bars of 3 + 3 + 2. It has no bells, which are what players time their presses by."""

from ..band import BASS, BRUSH, CLARINET, DRUM, FLUTE, GUITAR, MARIMBA, SHAKER, STRINGS, UKULELE
from ..notation import Part, Score, Section

A = "Am | Am | Dm | G | C | F/A | Am/C:6 E/G#:2 | Am"
THEME = """E4 E4 C5:4 r B4 | A4:3 B4 C5:4 | F4 F4 D5:4 r C5 | B4:3 G4:3 r:2 |
           G4 G4 E5:4 r D5 | C5:3 A4:3 F5:2 | E5:3 D5 C5:2 B4:2 | A4:6 r:2"""
RETORT = """r:3 A4:3 E4:2 | C4:3 D4 E4:4 | r:3 A4:3 F4:2 | G4:3 r D4 E4 F4 G4 |
            E4:3 G4:3 E4:2 | A4:3 F4:3 A4:2 | C5:3 B4 A4:2 E4:2 | C4:3 E4:3 r:2"""

B = "F | G | Em | Am | Dm | G | F | E"
RALLY = """A5:3 G5 F5:2 C5:2 | D5:3 G5:3 D5:2 | G5:3 F5 E5:2 B4:2 | C5:3 E5:3 A4:2 |
           F5 E5 D5 F5 A5:2 F5:2 | G5 F5 G5 A5 B5:2 G5:2 | A5:3 F5:3 C5:2 | B4:2 E5:2 G#5:2 r:2"""

C = "Am | Am/G | F | Am/E | Dm | Am/C | Dm | E"
CIRCLING = """E4 E4 C5 r:3 B4 C5 | A4:2 r:6 | F4 F4 C5 r:3 B4 C5 | A4:2 r:6 |
              A4 A4 F5 r:3 E5 F5 | E5:2 r C5 r A4 r:2 | F4 A4 D5 F5 D5 A4 F4 D4 | G#4 B4 E5 B4 G#4:2 r:2"""

DRIVE = [Part(BASS, "0:2 0 5:2 5 8 5", -3), Part(DRUM, "X:3 x:3 x:2", -10), Part(SHAKER, "X x x X x x X x", -19)]
STABS = Part(UKULELE, "1+2+3:2 r 1+2+3:2 r 1+2+3 1+2+3", -7)
SNAP = Part(BRUSH, "r:2 X:4 X:2 | r:2 X:4 X x | r:2 X:4 X:2 | r:2 X:2 x x X x", -14)

SCORE = Score((3, 3, 2), 300, hall=1.1, sections=[
    Section(A, [Part(CLARINET, THEME), Part(GUITAR, THEME, -7), STABS, SNAP, *DRIVE], (0, -1, 1, 0)),
    Section(A, [Part(FLUTE, THEME, -1, octave=1), Part(CLARINET, RETORT, -4), STABS, SNAP, *DRIVE], (0, 0, 1, 0)),
    Section(B, [Part(FLUTE, RALLY, -1), Part(CLARINET, RALLY, -6, octave=-1), Part(MARIMBA, "1 2 3 1 2 3 1 3", -7),
                Part(STRINGS, "1+2+3:8", -9), SNAP, *DRIVE], (0, 0, 1, 2)),
    Section(C, [Part(MARIMBA, CIRCLING, -1), Part(STRINGS, "1+2+3:8", -10), *DRIVE], (-2, -2, -1, 1)),
])
