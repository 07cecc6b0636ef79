"""Particles of moving air. White, because the engine colours them."""

from . import palette as c
from .draw import line, svg
from .ui import SIZE


def pictures() -> dict[str, str]:
    gust = line("M-58 4L30 4C62 4 58 -32 36 -28Q24 -25 28 -14M-36 22L16 22", 7, c.WHITE)
    return {"gust": svg(gust.at(SIZE / 2, SIZE / 2), SIZE, SIZE)}
