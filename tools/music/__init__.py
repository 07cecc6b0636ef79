"""Plays the example game's scores into games/example/music. Run `python3 -m tools.music` from the project's root."""
