"""What broken cover leaves on the ground."""

from functools import partial

from tools.art.palette import SAND, STONE, WHEAT, WOOD, Ramp
from tools.tiles.canvas import Canvas
from tools.tiles.materials import IRON, sprite

_SLIVERS = ("44444444 22222221", "44.... 2344.. .12344 ...122", "...44 .4432 4321. 21...", "43 1.", "3")
_LUMPS = (".443. 44332 .1111", "43 21", "4433 3322 1111", "3", "2")


def _scatter(grids: tuple[str, ...], colors: Ramp, canvas: Canvas) -> None:
    for _ in range(30):
        x, y = canvas.dice.triangular(0, 26), canvas.dice.uniform(9, 28)
        canvas.put(sprite(canvas.dice.choice(grids), colors), x, y)


splinters = partial(_scatter, _SLIVERS, WOOD)
scrap = partial(_scatter, _SLIVERS, IRON)
chaff = partial(_scatter, _SLIVERS, WHEAT)
rubble = partial(_scatter, _LUMPS, STONE)
sand = partial(_scatter, _LUMPS, (*SAND[:4], SAND[3]))
