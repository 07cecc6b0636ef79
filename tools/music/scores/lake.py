"""A boat song in F Lydian and 9/8, on the guitar."""

from ..band import BASS, CHIMES, CLARINET, FLUTE, GUITAR, HARP, SHAKER, STRINGS
from ..notation import Part, Score, Section

A = "F | Dm | G/F | Em | Am | Dm | F/A:3 G:6 | F"
THEME = """C5:2 C5 A5:5 G5 | F5:3 G5:3 A5:3 | D5:2 D5 B5:5 A5 | G5:6 r:3 |
           E5:2 E5 C6:5 B5 | A5:3 F5:3 D6:3 | C6:3 B5:2 A5 G5:3 | A5:3 F5:6"""
UNDER = """A4:6 C5:3 | D5:6 A4:3 | B4:6 D5:3 | E5:3 B4:3 r:3 |
           C5:6 E5:3 | F5:3 D5:3 F5:3 | F5:3 D5:3 B4:3 | C5:3 A4:3 r:3"""
GLINTS = "r:9 | r:9 | r:9 | r:3 E6 B5 G5 B5:3 | r:9 | r:9 | r:9 | r:3 C6 B5 A5 C6:3"

B = "Am | Em/G | F | C | Dm | Am | G | G/F"
FAR_SHORE = """E5:5 D5 C5:3 | B4:3 G4:3 B4:3 | A4:2 B4 C5:3 F5:3 | E5:6 r:3 |
               F5:5 E5 D5:3 | C5:3 A4:3 C5:3 | D5:2 C5 B4:3 G4:3 | B4:3 D5:3 r:3"""

WAVES = Part(HARP, "8 1 2 3 2 1 2 3 2", -6, pedal=True)
OARS = Part(BASS, "0:6 0:3", -6)
HAZE = Part(STRINGS, "1+2+3:9", -11)
LAPPING = Part(SHAKER, "r:3 X:2 x X:3", -25)

SCORE = Score((3, 3, 3), 210, hall=2.4, sections=[
    Section(A, [Part(GUITAR, THEME, 1), Part(CHIMES, GLINTS, -12), WAVES, OARS], (-1, -1, 1, -1)),
    Section(B, [Part(CLARINET, FAR_SHORE, -1), WAVES, OARS, HAZE, LAPPING], (-1, -2, 1, -1)),
    Section(A, [Part(GUITAR, THEME), Part(FLUTE, UNDER, -4), Part(CHIMES, GLINTS, -12), WAVES, OARS, HAZE, LAPPING],
            (0, 0, 2, -2)),
])
