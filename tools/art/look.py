"""A look: clips of frames on one canvas, and the files that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass

from .draw import UNIT, Art, num, svg

FOOTING = 14  # Canvas below the ground line, for the outline and the rim.

# How far the looks that are foliage bend in the breeze, in degrees.
SWAYS = {name: degrees for degrees, names in {
    0.9: "tree pine birch blossom_tree",
    1.6: "bush willow bramble roots",
    2.5: "fern sunflower scarecrow",
    4.5: "tuft flower daisy dandelion clover tulip reeds bulrush",
}.items() for name in names.split()}
# Looks that are mostly air, or lie against a cliff.
SHADOWLESS = {"bunting", "frozen_fall"}


@dataclass(frozen=True)
class Clip:
    frames: Sequence[Art]
    ticks: int | list[int] = 30
    loop: bool = True


@dataclass(frozen=True)
class Look:
    """Frames are drawn with their origin on the ground, in the middle of the canvas."""

    width: int
    height: int
    clips: dict[str, Clip]
    footing: int = FOOTING

    def files(self, sway: float = 0, shadow: bool = True) -> dict[str, str]:
        """File names and their text. A picture that is shown more than once is stored once."""
        names: dict[Art, str] = {}
        lines = [f"height: {self.height / UNIT}", f"pivot: [0.5, {num(self.footing / self.height, 4)}]"]
        lines += [] if shadow else ["shadow: false"]
        lines += [f"sway: {sway}", "clips:"] if sway else ["clips:"]
        for name, clip in self.clips.items():
            frames = ", ".join(names.setdefault(art, f"{name}_{i}.svg") for i, art in enumerate(clip.frames))
            lines.append(f"  {name}: {{frames: [{frames}], ticks: {clip.ticks}{'' if clip.loop else ', loop: false'}}}")
        pictures = {name: svg(art.at(self.width / 2, self.height - self.footing), self.width, self.height)
                    for art, name in names.items()}
        return pictures | {"look.yaml": "\n".join(lines) + "\n"}


def still(width: int, height: int, idle: Art, **others: Art) -> Look:
    """A look with one frame to a clip."""
    return Look(width, height, {name: Clip([art]) for name, art in ({"idle": idle} | others).items()})


def look_files(looks: dict[str, Look]) -> dict[str, str]:
    """Paths under a folder of art, and their text."""
    return {f"looks/{name}/{file}": text
            for name, look in looks.items()
            for file, text in look.files(SWAYS.get(name, 0), name not in SHADOWLESS).items()}
