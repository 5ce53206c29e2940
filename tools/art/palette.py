"""The game's colors. Every ramp runs from dark to light."""

Color = tuple[int, int, int]
Ramp = tuple[Color, ...]


def color(code: str) -> Color:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def ramp(codes: str) -> Ramp:
    return tuple(color(code) for code in codes.split())


def mix(start: Color, end: Color, share: float) -> Color:
    """Return the color *share* of the way from *start* to *end*."""
    red, green, blue = (round(low + (high - low) * share) for low, high in zip(start, end, strict=True))
    return red, green, blue


INK = color("17131f")
WHITE = color("fffaf0")

GRASS = ramp("22352f 2f4a37 41603c 567341 738748 9ba058")
LEAVES = ramp("141f27 1c3432 294c38 41683d 6b8942 a9b055")
DIRT = ramp("3a2e30 56463e 705c4c 87725a 9e886a bba582")
BRICK = ramp("35202a 5c2f30 7f4036 9e5840 bb7a55")
STONE = ramp("2d2d3d 4a4858 6d6873 958c8c bfb3a5 e3d8c2")
WOOD = ramp("2e1f22 4f3329 734c32 996b40 bf9158 dcb87c")
SAND = ramp("43352c 85704a b39c66 d8c488 f2e4b0")
WHEAT = ramp("463c2c 6e5e34 98823e bca652 dccb7c")
STEEL = ramp("262b3a 4a5468 8493a5 cfdae0")
BLUE = ramp("1f3468 2c5cab 4490e0 8fd0ff")
ORANGE = ramp("7a2f1e c4561f f28a2b ffc670")
BLOOD = ramp("4d0f1e 931628 e0303a")
FIRE = ramp("7a2f1e e0562a f9a03a ffd66b fffaf0")

PANEL = color("141622")
EDGE = color("363a52")
TEXT = color("f1e9d8")
FOCUS = color("ffd66b")
MOVEMENT = color("8ff0ff")
