"""The post round: a stroll in C major and a swung 4/4, on the marimba."""

from ..band import BASS, BRUSH, CLARINET, FLUTE, MARIMBA, MUSIC_BOX, SHAKER, UKULELE
from ..notation import Part, Score, Section

A = "C | Am | Dm7 | G | Em | Am:4 F:4 | C/G:4 G7:4 | C"
THEME = """G4 G4 E5:5 D5 | C5:2 D5 E5:3 r:2 | A4 A4 F5:5 E5 | D5:2 B4 G4:3 r:2 |
           B4 B4 G5:5 F5 | E5:2 C5 A5:5 | G5:2 F5 E5 D5:2 E5 D5 | C5:4 r:4"""
DOORBELLS = "r:8 | r:5 C6 A5 E5 | r:8 | r:5 D6 B5 G5 | r:8 | r:8 | r:8 | r:3 G5 C6 G5 E6:2"
UNDER = """r:4 G4:2 E4:2 | A4:5 G4 A4 E4 | F4:4 A4:4 | B4:3 r D4 E4 F4:2 |
           G4:4 B4:4 | C5:2 A4:2 C5:4 | C5:2 G4:2 F4:2 G4 F4 | E4:4 r:4"""
A_BASS = """C3:2 G2:2 C3:2 B2:2 | A2:2 E2:2 A2:2 C3:2 | D3:2 A2:2 D3:2 F2:2 | G2:2 D3:2 G2:2 F2:2 |
            E2:2 G2:2 E3:2 B2:2 | A2:2 G2:2 F2:2 F2:2 | G2:2 E2:2 G2:2 B2:2 | C3:2 G2:2 E2:2 G2:2"""

B = "F | C/E | Dm | C | F | Em:4 A7:4 | Dm7 | G7"
GOSSIP = """A4:3 C5 F5:2 E5 F5 | G5:3 E5 C5:4 | F5:3 E5 D5:2 A4 B4 | C5:2 E5 G4:3 r:2 |
            A4:3 C5 F5:2 G5 A5 | G5:3 E5 C#5:2 E5:2 | F5:2 E5 D5 A4:2 C5:2 | B4:2 D5 G4:3 r:2"""
B_BASS = "F2:4 A2:3 F2 | E2:4 G2:3 C3 | D3:4 A2:3 F2 | E2:4 G2:3 E2 | F2:4 C3:3 F2 | E2:4 A2:4 | D3:4 F2:4 | G2:4 B2:4"

STROLL = [Part(UKULELE, "r:2 1+2+3 r:3 1+2+3 1+2+3", -8), Part(BASS, A_BASS, -4)]
FEET = [Part(SHAKER, "x r X x x r X x", -22), Part(BRUSH, "r:2 x:4 x:2", -20)]

SCORE = Score((2, 2, 2, 2), 232, hall=1.3, swing=0.26, sections=[
    Section(A, [Part(MARIMBA, THEME), Part(MUSIC_BOX, DOORBELLS, -11), *STROLL], (-1, -1, 0, -1)),
    Section(A, [Part(MARIMBA, THEME), Part(CLARINET, UNDER, -7), *STROLL, *FEET], (-1, 0, 1, 0)),
    Section(B, [Part(CLARINET, GOSSIP), Part(MARIMBA, "r 1 2 3 r 3 2 1", -8), Part(BASS, B_BASS, -5), FEET[0]],
            (-2, -2, 0, -1)),
    Section(A, [Part(FLUTE, THEME, -2), Part(MARIMBA, THEME, -4), Part(CLARINET, UNDER, -8),
                Part(MUSIC_BOX, DOORBELLS, -11), *STROLL, *FEET], (0, 0, 2, -1)),
])
