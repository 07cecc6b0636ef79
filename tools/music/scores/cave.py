"""Under the hill: D Dorian in a slow 5/4, on chimes of ice, with dripping water."""

from ..band import BASS, CHIMES, DRUM, FLUTE, HARP, MARIMBA, MUSIC_BOX, STRINGS
from ..notation import Part, Score, Section

A = "Dm | Dm7 | G | Am | F | Dm:6 G:4 | F:6 C:4 | Dm"
THEME = """A4 A4 F5:6 E5:2 | D5:4 E5:2 F5:4 | B4 B4 G5:6 F5:2 | E5:6 r:4 |
           C5 C5 A5:6 G5:2 | F5:4 D5:2 B5:4 | A5:4 G5 F5 E5:4 | D5:6 r:4"""

B = "F | C/E | G | Dm | F | Em | G/B | Am"
WARM_AIR = """A4:6 G4:2 F4:2 | G4:4 E4:2 C4:4 | D4:4 G4:2 B4:4 | A4:8 r:2 |
              C5:6 B4:2 A4:2 | G4:4 B4:2 E4:4 | D4:2 G4:2 B4:2 D5:4 | C5:4 B4:2 A4:2 r:2"""

LINK = "Dm | G/D | Dm7 | G/D"
ECHO = "A4 A4 F5:8 | r:4 B4 B4 G5:4 | r:2 C5 C5 A5:6 | G5:6 r:4"

DRIPS = Part(MARIMBA, "1:2 3 2:3 3:2 2:2 | 1:2 3 2:2 3 r 2 3:2", -7)
DEPTH = Part(BASS, "0:6 0:4", -6)
MIST = Part(STRINGS, "1+2+3:10", -11)

SCORE = Score((2, 2, 2, 2, 2), 192, hall=3.4, sections=[
    Section(A, [Part(CHIMES, THEME), DRIPS, DEPTH, MIST], (-1, -1, 1, -1)),
    Section(B, [Part(FLUTE, WARM_AIR), Part(HARP, "r 1 2 3 r:2 2 3 r:2", -8, octave=1, pedal=True), DEPTH, MIST,
                Part(DRUM, "X x r:8", -18)], (-1, -1, 2, -1)),
    Section(LINK, [Part(MUSIC_BOX, ECHO, -5, octave=1), DRIPS, Part(BASS, "0:10", -7), MIST], (0, -1)),
])
