"""The art that belongs to games/example."""
