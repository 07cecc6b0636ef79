"""The picture behind the title screen: spring on the left, and on the right the winter that is in its way."""

import random

from .. import palette as c
from .. import buildings, plants, scenery
from ..draw import Art, ball, box, group, line, patch, puff, shape, spot, svg, tube
from ..motifs import blade, bloom, leaf, snowflake
from . import cosy, tatting
from .wool import strand

WIDTH, HEIGHT = 1280, 720
SNOW = c.mix(c.FROST, c.WHITE, 0.5)


def _sky() -> Art:
    fade = (f'<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="700" y1="-60" x2="560" y2="480">'
            f'<stop offset="0" stop-color="{c.mix(c.BLUE, c.WATER, 0.6)}"/><stop offset=".55" stop-color="{c.ICE}"/>'
            f'<stop offset="1" stop-color="{c.CREAM}"/></linearGradient>')
    rays = group(patch("M0 0L-70 -1100 70 -1100Z", c.WHITE).at(turn=turn) for turn in range(-80, 90, 16))
    clouds = group(patch(puff(r, r * 0.42, 11, 1.25), SNOW).at(x, y)
                   for x, y, r in ((-30, 50, 90), (700, 60, 66), (1270, 300, 70)))
    return (box(0, 0, WIDTH, HEIGHT, "url(#sky)", edge=0) + Art(gradients=frozenset([fade]))
            + rays.at(330, 500).faded(0.13) + clouds)


def _land(path: str, colour: str) -> Art:
    """Closed well outside the picture, on the right and then the left."""
    return shape(f"{path}L1400 800 -100 800Z", colour, 0) + line(path, 4, c.dark(colour, 0.3))


def _weather() -> Art:
    """Petals turn to snow from left to right."""
    dice = random.Random(5)
    flakes = Art()
    for i in range(64):
        x, y, size = i * 20 + 10, dice.random() * 640, 0.7 + dice.random() * 0.6
        flake = snowflake(10, 2.4) if i % 4 == 0 else spot(0, 0, 4, 4, c.WHITE)
        flakes += (flake if x > 660 else spot(0, 0, 7, 3.6, c.light(c.PINK, 0.2))).at(x, y, i * 47, size)
    return flakes


def cover() -> str:
    looks = scenery.looks() | buildings.looks() | plants.looks() | cosy.looks() | tatting.looks()

    def prop(name: str, x: float, y: float, size: float, wide: float = 1) -> Art:
        return looks[name].clips["idle"].frames[0].at(x, y, size=size, wide=wide)
    haze = c.mix(c.ICE, c.LILAC, 0.4)
    far = (_land("M380 520L600 370 660 400 790 204Q880 176 976 200L1070 300 1150 250 1400 420", haze)
           + patch("M790 206Q880 178 976 202L1030 262 970 246 930 290 880 250 830 296 800 262 738 282Z", SNOW)
           + prop("tea_cosy", 884, 206, 0.29)
           + _land("M-100 470Q120 380 360 460Q520 500 700 470", c.mix(c.LIME, c.CREAM, 0.35))
           + _land("M420 600Q640 430 900 470Q1140 400 1400 480", SNOW))
    village = group(prop(name, x, y, size) for name, x, y, size in (
        ("windmill", 196, 446, 0.15), ("cottage_mushroom", 128, 462, 0.11), ("cottage_teapot", 410, 500, 0.13),
        ("post_office", 500, 520, 0.16), ("pine", 590, 540, 0.28), ("pine", 1256, 560, 0.4),
        ("blossom_tree", 20, 560, 0.5)))
    near = (_land("M-100 530Q240 470 560 570Q800 650 1400 610", c.LEAF)
            + shape("M700 740Q780 720 760 694Q820 690 790 662Q800 636 736 636Q740 612 700 604Q900 622 1300 596"
                    "L1300 740Z", c.mix(c.ICE, SNOW, 0.4), 0)
            + patch("M60 730Q120 620 300 586Q460 560 560 574Q620 590 660 600Q500 600 440 650Q400 690 420 730Z", c.SAND))
    wool = strand("M-10 668C120 720 300 690 420 676C520 662 560 620 520 618C470 620 520 700 640 672"
                  "C760 640 600 560 650 480C720 380 780 300 800 196", 4.5)
    grass = group(blade(x, 40 + x * 7 % 34, x * 5 % 30 - 14, c.GREEN if x % 3 else c.PINE) for x in range(0, 700, 23))
    flowers = group(tube("M0 0Q6 30 0 70", 5, c.GREEN, 3).at(x, y) + leaf(34).at(x + 2, y + 50, 54)
                    + bloom(r, colour, 3.4).at(x, y) for x, y, r, colour in
                    ((36, 650, 30, c.WHITE), (104, 684, 22, c.PINK), (590, 684, 20, c.WHITE), (660, 694, 16, c.LILAC)))
    drifts = group(ball(x, 734, r, r * 0.26, SNOW, 0) for x, r in ((790, 110), (980, 160), (1230, 120)))
    hanging = strand("M1184 -10L1184 130", 4) + prop("tatting", 1134, 206, 0.72, -1)
    return svg((_sky() + far + village + near + wool + grass.at(0, 730) + drifts + flowers + _weather()
                + hanging).rimless(), WIDTH, HEIGHT)
