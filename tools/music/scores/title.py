"""The letter's theme as a slow waltz in C major, on a music box."""

from ..band import BASS, CLARINET, FLUTE, HARP, MUSIC_BOX, STRINGS
from ..notation import Part, Score, Section

A = "C | Am | F | G | Em | Am:4 F:2 | C/G:4 G7:2 | C"
THEME = """G4 G4 E5:3 D5 | C5:2 D5:2 E5:2 | A4 A4 F5:3 E5 | D5:4 r:2 |
           B4 B4 G5:3 F5 | E5:2 C5:2 A5:2 | G5:2 F5 E5 D5:2 | C5:4 r:2"""
UNDER = """E4:4 G4:2 | A4:4 G4:2 | A4:2 F4:2 A4:2 | B4:2 A4:2 G4:2 |
           G4:2 B4:4 | C5:2 A4:2 C5:2 | C5:4 B4:2 | G4:2 E4:2 r:2"""
A_BASS = "C3:6 | A2:4 G2:2 | F2:6 | G2:4 F2:2 | E2:6 | A2:4 F2:2 | G2:4 G2:2 | C3:4 B2:2"

B = "Am | Em | F | C | Dm | Am | D7 | G7"
JOURNEY = """C5:2 E5:2 A5:2 | G5:3 E5 B4:2 | A4:2 C5:2 F5:2 | E5:3 C5 G4:2 |
             F4:2 A4:2 D5:2 | E5 D5 C5:2 E5:2 | A5:3 F#5 D5:2 | G5:2 F5:2 D5 r"""
B_BASS = "A2:6 | E2:6 | F2:6 | C3:6 | D3:6 | A2:4 C3:2 | D3:4 C3:2 | B2:4 G2:2"

RIPPLE = Part(HARP, "r 1 2 3 2 1", -5, pedal=True)
GLOW = Part(STRINGS, "1+2+3:6", -12)

SCORE = Score((2, 2, 2), 176, hall=2.2, sections=[
    Section(A, [Part(MUSIC_BOX, THEME), Part(HARP, "r:2 1+2:2 3:2", -7, pedal=True), Part(BASS, A_BASS, -8)],
            (-2, -1, 0, -2)),
    Section(B, [Part(FLUTE, JOURNEY), RIPPLE, GLOW, Part(BASS, B_BASS, -6)], (-1, -2, 0, 1)),
    Section(A, [Part(FLUTE, THEME, -1), Part(MUSIC_BOX, THEME, -6, octave=1), Part(CLARINET, UNDER, -7), RIPPLE, GLOW,
                Part(BASS, A_BASS, -5)], (0, 0, 2, -3)),
])
