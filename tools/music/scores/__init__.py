"""The example game's music.

Every piece has the letter's theme: two knocks and a leap of a sixth, three times over and each a step higher, then a
walk home. Each is in a mode of the white notes, because the game's sounds are in C major.
"""

from . import battle, boss, cave, lake, meadow, picnic, title, village

SCORES = {"title": title.SCORE, "village": village.SCORE, "meadow": meadow.SCORE, "cave": cave.SCORE,
          "lake": lake.SCORE, "battle": battle.SCORE, "boss": boss.SCORE, "picnic": picnic.SCORE}
