"""Synthesises the sounds in assets/sounds. Run `python3 -m tools.sound` from the project's root."""
