"""What a battle throws up round its fighters."""

from . import palette as c
from .draw import coords, line, oval, patch, polar, polygon, puff, shape, solid, spot, star, svg, tube
from .look import Look, still
from .motifs import sparkle
from .status_icons import BOLT, flame


def looks() -> dict[str, Look]:
    outline = "M-92 0L-104 -90 -88 -172 -46 -186 -20 -214 24 -194 66 -204 98 -150 104 -60 90 0Z"
    facets = patch("M-88 -172L-46 -186 -70 -110 -104 -90ZM104 -60L90 0 30 0ZM-20 -214L24 -194 -10 -170Z", c.WHITE)
    ice = (patch(outline, c.ICE).faded(0.45) + facets.faded(0.55) + line("M60 -170L80 -136M84 -120L86 -110", 7, c.WHITE)
           + line(outline, 11, c.FROST) + line(outline, 4.5))
    bubble = (spot(0, -100, 108, 108, c.ICE).faded(0.3) + oval(0, -100, 108, 108, "none", 6, c.FROST)
              + line("M30 -182Q70 -168 84 -128", 10, c.WHITE))
    strands = "".join(f"M{coords(polar(104, turn))}L{coords(polar(104, turn + 180))}" for turn in (0, 45, 90, 135))
    web = strands + "".join(polygon([polar(radius, 45 * i) for i in range(8)]) for radius in (46, 88))
    return {"ice_case": still(230, 240, ice), "bubble_case": still(230, 230, bubble),
            "web_case": still(230, 230, tube(web, 4, c.WHITE, 1.5).rimless().at(0, -98))} | _effects()


def _effects() -> dict[str, Look]:
    """For a move's effects and missiles. The arena makes them grow and fade, so one frame is enough."""
    gust = tube("M-60 -10L24 -10C64 -10 56 -56 26 -44M-44 18L40 18C72 18 66 56 40 48", 9, c.FROST)
    drawings = {
        "fire": flame().at(-44, 26, -14, 0.6) + flame().at(46, 28, 14, 0.55) + flame().at(size=1.15),
        "lightning": shape(BOLT, c.GOLD).at(size=1.25) + patch(BOLT, c.WHITE).at(size=0.6),
        "blast": shape(polygon(star(11, 72, 44)), c.ORANGE) + patch(polygon(star(11, 48, 28)), c.GOLD)
        + spot(0, 0, 18, 18, c.WHITE),
        "smoke": solid(puff(54, 46, 8, 1.45), c.LILAC), "gust": gust,
        "sparkles": sparkle(-14, 10, 52, c.GOLD, 4) + sparkle(44, -42, 26, c.WHITE, 4) + sparkle(46, 46, 18, c.ICE, 4),
    }
    return {name: still(170, 170, art.at(0, -70)) for name, art in drawings.items()}


def pictures() -> dict[str, str]:
    """By their paths under assets/."""
    effects = {
        "impact": shape(polygon(star(9, 44, 22)), c.GOLD, 2.5) + patch(polygon(star(9, 28, 13)), c.WHITE),
        "glint": sparkle(0, 0, 42, c.GOLD, 3) + sparkle(0, 0, 26),
        "guard": solid("M0 -40Q16 -30 33 -30C35 8 22 30 0 42C-22 30 -35 8 -33 -30Q-16 -30 0 -40Z", c.WHITE, 3.5)
        + line("M0 -27Q11 -21 22 -20C22 6 14 20 0 29C-14 20 -22 6 -22 -20Q-11 -21 0 -27Z", 2.5, c.STONE),
        "poison": oval(0, 0, 30, 30, c.VIOLET, 7) + spot(10, -10, 9, 9, c.WHITE),
        "sleep": tube("M-22 -25L22 -25 -22 25 22 25", 13, c.FROST, 6),
    }
    ring = spot(0, 0, 54, 54, c.CREAM).faded(0.55) + line("M0 -54C72 -54 72 54 0 54C-72 54 -72 -54 0 -54Z", 9, c.GOLD)
    return {f"ui/fx_{name}.svg": svg(art.at(50, 50), 100, 100) for name, art in effects.items()} | {
        "textures/spotlight.svg": svg(ring.at(64, 64), 128, 128)}
