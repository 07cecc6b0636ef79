"""What a battle throws up round its fighters."""

from . import palette as c
from .draw import line, oval, patch, polygon, shape, solid, spot, star, svg, tube
from .look import Look, still
from .motifs import sparkle


def looks() -> dict[str, Look]:
    outline = "M-92 0L-104 -90 -88 -172 -46 -186 -20 -214 24 -194 66 -204 98 -150 104 -60 90 0Z"
    facets = patch("M-88 -172L-46 -186 -70 -110 -104 -90ZM104 -60L90 0 30 0ZM-20 -214L24 -194 -10 -170Z", c.WHITE)
    ice = (patch(outline, c.ICE).faded(0.45) + facets.faded(0.55) + line("M60 -170L80 -136M84 -120L86 -110", 7, c.WHITE)
           + line(outline, 11, c.FROST) + line(outline, 4.5))
    return {"ice_case": still(230, 240, ice)}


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
