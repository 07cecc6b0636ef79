"""Old Tatting: a tarantella in E Phrygian and 12/8, to the click of needles. In the middle she is only lonely."""

from ..band import BASS, BRUSH, CLARINET, DRUM, FLUTE, GUITAR, HARP, MARIMBA, MUSIC_BOX, NEEDLES, STRINGS, UKULELE
from ..notation import Part, Score, Section

A = "Em | Em | Am | F/A | G | C | G:6 F/A:6 | Em"
THEME = """B4:2 B4 G5:8 F5 | E5:5 F5 G5:3 r:3 | C5:2 C5 A5:8 G5 | F5:6 F5 E5 D5 C5:2 r |
           D5:2 D5 B5:8 A5 | G5:3 E5:3 C6:6 | B5:3 A5:2 G5 F5:3 G5:2 F5 | E5:9 r:3"""

B = "Am | Em | F | Em | Am | Dm | F | E"
KNITTING = """A4 B4 C5 E5 C5 B4 A4 B4 C5 E5:2 A5 | G5 F5 E5 B4 E5 F5 G5 F5 E5 B4:3 |
              A4 G4 F4 C5 A4 C5 F5 G5 A5 C5:2 F5 | G5 F5 E5 B4 C5 B4 G4 A4 G4 E4:3 |
              C5 B4 A4 E5 C5 B4 A4 B4 C5 E5:2 A5 | F5 E5 D5 A4 D5 E5 F5 G5 A5 D5:3 |
              C5 D5 E5 F5 E5 F5 A5 G5 F5 C5:2 A4 | G#4 A4 B4 E5 F5 E5 B4:3 r:3"""

C = "Am | Am/G | F | F | Dm | Dm | F | E"
LONELY = """E5:3 E5:3 C6:6 | ~:3 B5:3 A5:6 | C5:3 C5:3 A5:6 | ~:3 G5:3 F5:6 |
            A4:3 A4:3 F5:6 | ~:3 E5:3 D5:6 | C5:6 A4:6 | G#4:6 B4:3 r:3"""

CLICKS = Part(NEEDLES, "X r x x r x X r x x x x", -19)
WHIRL = [Part(BASS, "0:2 0 5:3 0:2 0 5:2 8", -3), Part(DRUM, "X:3 x:3 X:3 x:2 x", -9), CLICKS,
         Part(UKULELE, "r:2 1+2+3 1+2+3:3 r:2 1+2+3 1+2+3:3", -7), Part(BRUSH, "r:3 X:6 X:2 x", -15)]
WEB = Part(STRINGS, "1+2+3:12", -8)

SCORE = Score((3, 3, 3, 3), 408, hall=1.5, sections=[
    Section(A, [Part(CLARINET, THEME, -1), Part(CLARINET, THEME, -5, octave=-1), *WHIRL], (0, 0, 1, 0)),
    Section(B, [Part(MARIMBA, KNITTING, -1), Part(GUITAR, KNITTING, -5, octave=-1), *WHIRL], (-1, 0, 0, 1)),
    Section(C, [Part(MUSIC_BOX, LONELY), Part(HARP, "1 2 3 2 3 2 1 2 3 2 3 2", -7, pedal=True), WEB, CLICKS,
                Part(BASS, "0:9 0:3", -5), Part(DRUM, "X:2 x:10", -13)], (-3, -3, -2, 1)),
    Section(A, [Part(FLUTE, THEME, -2), Part(CLARINET, THEME, -4, octave=-1), WEB,
                Part(MARIMBA, "3 2 1 3 2 1 3 2 1 1 2 3", -8, octave=1), *WHIRL], (0, 0, 2, 0)),
])
