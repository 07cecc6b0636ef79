"""Drawing in the part of SVG that SDL2_image reads.

A world unit is 100 long, y grows downward and angles are degrees clockwise. Paths use only absolute M, L, Q, C and Z.
"""

import math
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .palette import INK, PAPER, dark

Point = tuple[float, float]
UNIT = 100
OUTLINE = 4.6
RIM = 4.0


def num(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:g}"


@dataclass(frozen=True)
class Art:
    """A drawing, the paper rim that lies under all of it, and its gradients. `a + b` puts b over a."""

    marks: str = ""
    rim: str = ""
    gradients: frozenset[str] = frozenset()

    def __add__(self, over: "Art") -> "Art":
        return Art(self.marks + over.marks, self.rim + over.rim, self.gradients | over.gradients)

    def at(self, x: float = 0, y: float = 0, turn: float = 0, size: float = 1, wide: float = 1) -> "Art":
        """Scaled, turned about its origin, then moved. `wide` scales the width further: -1 mirrors."""
        steps = [f"translate({num(x)} {num(y)})"] if x or y else []
        if turn:
            steps.append(f"rotate({num(turn)})")
        if size != 1 or wide != 1:
            steps.append(f"scale({num(size * wide, 2)} {num(size, 2)})")
        if not steps:
            return self
        start = f'<g transform="{" ".join(steps)}">'
        return Art(self.marks and f"{start}{self.marks}</g>", self.rim and f"{start}{self.rim}</g>", self.gradients)

    def faded(self, opacity: float) -> "Art":
        return Art(f'<g opacity="{opacity}">{self.marks}</g>', "", self.gradients)

    def rimless(self) -> "Art":
        return Art(self.marks, "", self.gradients)

    def paired(self) -> "Art":
        """With its mirror image."""
        return self.at(wide=-1) + self


def group(parts: Iterable[Art]) -> Art:
    return sum(parts, Art())


def _paint(element: str, fill: str, edge: float, ink: str = INK) -> Art:
    if not edge:
        return Art(f'<{element} fill="{fill}"/>')
    return Art(f'<{element} fill="{fill}" stroke="{ink}" stroke-width="{num(edge)}"/>',
               f'<{element} stroke-width="{num(edge + 2 * RIM)}"/>')


def _cel(element: str, colour: str, edge: float, centre: Point, radii: Point) -> Art:
    """Cel shading without a clip path: a gradient with one hard step, lit from the upper right."""
    (x, y), (rx, ry) = centre, radii
    matrix = " ".join(num(v, 0) for v in (rx * 2.4, 0, 0, ry * 2.4, x + rx * 0.24, y - ry * 0.42))
    rest = (f'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" gradientTransform="matrix({matrix})">'
            f'<stop offset=".485" stop-color="{colour}"/><stop offset=".497" stop-color="{dark(colour)}"/>')
    name = f"g{zlib.crc32(rest.encode()):x}"
    gradient = f'<radialGradient id="{name}" {rest}</radialGradient>'
    return _paint(element, f"url(#{name})", edge) + Art(gradients=frozenset([gradient]))


def _ellipse(x: float, y: float, rx: float, ry: float) -> str:
    element = f'circle r="{num(rx)}"' if rx == ry else f'ellipse rx="{num(rx)}" ry="{num(ry)}"'
    return element + "".join(f' {name}="{num(value)}"' for name, value in (("cx", x), ("cy", y)) if value)


def shape(path: str, fill: str, edge: float = OUTLINE) -> Art:
    """A flat shape with an outline."""
    return _paint(f'path d="{path}"', fill, edge)


def patch(path: str, fill: str) -> Art:
    """A flat shape with no outline."""
    return shape(path, fill, 0)


def solid(path: str, colour: str, edge: float = OUTLINE) -> Art:
    """A shaded shape with an outline."""
    xs, ys = zip(*_landmarks(path))
    centre = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return _cel(f'path d="{path}"', colour, edge, centre, (max(xs) - centre[0], max(ys) - centre[1]))


def _landmarks(path: str) -> list[Point]:
    """The ends and the middle of each segment: near enough to the bounds for placing a shadow."""
    weights = {"Q": (0.25, 0.5, 0.25), "C": (0.125, 0.375, 0.375, 0.125)}
    found: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^A-Z]+)", path):
        values = [float(v) for v in text.split()]
        points = list(zip(values[::2], values[1::2]))
        if command in weights:
            hull = list(zip(weights[command], found[-1:] + points, strict=True))
            points = [(sum(w * p[0] for w, p in hull), sum(w * p[1] for w, p in hull)), points[-1]]
        found += points
    return found


def oval(x: float, y: float, rx: float, ry: float, fill: str, edge: float = OUTLINE, ink: str = INK) -> Art:
    return _paint(_ellipse(x, y, rx, ry), fill, edge, ink)


def spot(x: float, y: float, rx: float, ry: float, fill: str) -> Art:
    return oval(x, y, rx, ry, fill, 0)


def ball(x: float, y: float, rx: float, ry: float, colour: str, edge: float = OUTLINE) -> Art:
    return _cel(_ellipse(x, y, rx, ry), colour, edge, (x, y), (rx, ry))


def box(x: float, y: float, width: float, height: float, fill: str, corner: float = 0, edge: float = OUTLINE) -> Art:
    rounding = f' rx="{num(corner)}"' if corner else ""
    return _paint(f'rect x="{num(x)}" y="{num(y)}" width="{num(width)}" height="{num(height)}"{rounding}', fill, edge)


def line(path: str, width: float = 3.5, colour: str = INK) -> Art:
    """A pen stroke inside a cut-out, so it has no rim."""
    return wire(path, width, colour).rimless()


def wire(path: str, width: float = OUTLINE, colour: str = INK) -> Art:
    """A pen stroke that is part of the silhouette."""
    return _paint(f'path d="{path}"', "none", width, colour)


def tube(path: str, width: float, colour: str, edge: float = 4) -> Art:
    """A thick outlined stroke: a limb, a stem."""
    return wire(path, width + 2 * edge) + line(path, width, colour)


def polar(radius: float, degrees: float) -> Point:
    """The point that far from the origin, turning clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def coords(*points: Point) -> str:
    return " ".join(f"{num(x)} {num(y)}" for x, y in points)


def polygon(points: Sequence[Point]) -> str:
    return f"M{coords(points[0])}L{coords(*points[1:])}Z"


def between(a: Point, b: Point, amount: float) -> Point:
    return a[0] + (b[0] - a[0]) * amount, a[1] + (b[1] - a[1]) * amount


def rounded(points: Sequence[Point], amount: float = 0.25) -> str:
    """A polygon whose corners are rounded over that fraction of each side."""
    corners = zip([points[-1], *points], points, [*points[1:], points[0]])
    return "M" + "L".join(f"{coords(between(p, before, amount))}Q{coords(p, between(p, after, amount))}"
                          for before, p, after in corners) + "Z"


def star(tips: int, outer: float, inner: float) -> list[Point]:
    return [polar(inner if i % 2 else outer, i * 180 / tips) for i in range(2 * tips)]


def puff(rx: float, ry: float, lobes: int, bulge: float = 1.3) -> str:
    """A scalloped ellipse: fur, foliage, dust."""
    def on_edge(step: float, reach: float) -> Point:
        x, y = polar(reach, (step + 0.16 * math.sin(step / lobes * 6 * math.pi)) * 360 / lobes + 12)
        return round(x * rx), round(y * ry)
    return f"M{coords(on_edge(0, 1))}" + "".join(
        f"C{coords(on_edge(i + 0.12, bulge), on_edge(i + 0.88, bulge), on_edge(i + 1, 1))}" for i in range(lobes)) + "Z"


def spiral(radius: float, turns: float, end: float = 0) -> str:
    """Winds outward, and stops at the angle `end`."""
    steps = round(turns * 6)

    def on_arm(step: float, reach: float = 1) -> Point:
        return polar(radius * reach * (step + 1) / (steps + 1), end + (step - steps) * 60)
    return f"M{coords(on_arm(0))}" + "".join(f"Q{coords(on_arm(i + 0.5, 1.155), on_arm(i + 1))}" for i in range(steps))


def svg(art: Art, width: float, height: float) -> str:
    gradients = f'<defs>{"".join(sorted(art.gradients))}</defs>\n' if art.gradients else ""
    rim = f'<g fill="none" stroke="{PAPER}">{art.rim}</g>\n' if art.rim else ""
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
            f'\n{gradients}<g stroke-linejoin="round" stroke-linecap="round">\n{rim}{art.marks}\n</g></svg>\n')
