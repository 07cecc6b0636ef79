"""The First Picnic: a polka in C major for everyone. Its second tune is Old Tatting's knitting, cheered up."""

from ..band import BASS, BRUSH, CLARINET, DRUM, FLUTE, GUITAR, MARIMBA, MUSIC_BOX, NEEDLES, SHAKER, STRINGS, UKULELE
from ..notation import Part, Score, Section

A = "C | C | F | G | Em | Am:4 F:4 | C/G:4 G7:4 | C"
THEME = """G4 G4 E5:4 r D5 | C5:2 D5:2 E5:4 | A4 A4 F5:4 r E5 | D5:2 B4:2 G4:2 r:2 |
           B4 B4 G5:4 r F5 | E5:2 C5:2 A5:4 | G5:2 F5 E5 D5:2 B4:2 | C5:2 E5:2 C5:2 r:2"""
UNDER = """E4:4 G4:4 | E4:2 F4:2 G4:4 | F4:4 A4:4 | B4:2 G4:2 D4 E4 F4:2 |
           G4:4 B4:4 | C5:2 A4:2 C5:4 | C5:2 G4:2 F4:4 | E4:2 G4:2 E4:2 r:2"""

B = "F | C | G7 | C | F | C | D7 | G7"
KNITTING = """A5 G5 F5:2 A5:2 C5:2 | E5 F5 G5:2 E5:2 C5:2 | D5 E5 F5:2 D5:2 B4:2 | C5 D5 E5 F5 G5:4 |
              A5 G5 F5:2 C6:2 A5:2 | G5 F5 E5:2 G5:2 C5:2 | F#5 E5 D5:2 A5:2 F#5:2 | G5:2 F5:2 D5:2 r:2"""

OOM_PAH = [Part(BASS, "0:3 r 5:3 r", -4), Part(UKULELE, "r:2 1+2+3 r:3 1+2+3 r", -7)]
DANCERS = [Part(DRUM, "X:4 x:4", -13), Part(BRUSH, "r:2 X:4 X:2 | r:2 X:4 X x", -17),
           Part(SHAKER, "x r X x x r X x", -21)]
CLICKS = Part(NEEDLES, "X r x x X r x r", -19)

SCORE = Score((4, 4), 432, hall=1.4, sections=[
    Section(A, [Part(FLUTE, THEME), *OOM_PAH, DANCERS[2]], (-1, -1, 0, -1)),
    Section(A, [Part(MARIMBA, THEME), Part(CLARINET, UNDER, -5), *OOM_PAH, *DANCERS], (-1, 0, 1, 0)),
    Section(B, [Part(MUSIC_BOX, KNITTING), CLICKS, *OOM_PAH], (-2, -2, -1, -1)),
    Section(B, [Part(CLARINET, KNITTING, -2, octave=-1), Part(MARIMBA, KNITTING, -3), CLICKS, *OOM_PAH, *DANCERS],
            (-1, 0, 0, 1)),
    Section(A, [Part(FLUTE, THEME, -2, octave=1), Part(GUITAR, THEME, -3), Part(CLARINET, UNDER, -6),
                Part(STRINGS, "1+2+3:8", -10), *OOM_PAH, *DANCERS], (1, 1, 2, 0)),
])
