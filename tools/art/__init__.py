"""Draws the default art. Run `python3 -m tools.art` from the root to rewrite it under assets/."""
