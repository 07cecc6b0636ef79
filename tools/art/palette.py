"""The one palette that every picture draws from."""

INK = "#38222b"
WHITE = "#ffffff"
PAPER = "#fffaf0"
CREAM = "#ffedc7"
PEACH = "#ffd9a8"
GOLD = "#ffcb3d"
AMBER = "#ffa62b"
ORANGE = "#f47b35"
RED = "#e8493f"
BLUSH = "#ff8a7a"
PINK = "#f78fb3"
ROSE = "#d9578c"
LILAC = "#c4aef0"
VIOLET = "#8665cf"
PLUM = "#56407f"
BLUE = "#4f8fdc"
WATER = "#4fb4d8"
ICE = "#96e0f5"
FROST = "#ddf6fc"
TEAL = "#2cb1a3"
PINE = "#2f8562"
GREEN = "#55ab4c"
LEAF = "#86c750"
LIME = "#c3e06a"
SAND = "#f0d69c"
TAN = "#dba968"
WOOD = "#bf8149"
EARTH = "#9c653f"
BARK = "#6f4534"
STONE = "#bdb3a8"
SLATE = "#7d7890"
SOOT = "#4d3d4d"


def mix(first: str, second: str, amount: float) -> str:
    """The colour that lies `amount` of the way from the first to the second."""
    channels = ((int(first[i:i + 2], 16), int(second[i:i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in channels)


def dark(colour: str, amount: float = 0.22) -> str:
    """Shadows lean to wine rather than black, which keeps them warm."""
    return mix(colour, "#5e2a55", amount)


def light(colour: str, amount: float = 0.35) -> str:
    return mix(colour, "#fffbe0", amount)
