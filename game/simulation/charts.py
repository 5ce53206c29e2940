"""A study's charts, as inline SVG. Their colors are classes of the report's style sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from math import sqrt

from game.rules.battlefield import Battlefield, Obstacle
from game.simulation.findings import Rate
from game.simulation.results import BattleResult
from game.simulation.tally import Fall
from game.text import noun, tr, tr_count

_SIDE_CLASSES: dict[int | None, str] = {0: "blue", 1: "orange", None: "draw"}
_WIDTH, _HEIGHT, _MARGIN = 1000, 220, 24
_MOST_LABELS = 25
_LARGEST_DOT = 0.7


def _svg(box: str, label: str, shapes: Iterable[str], style: str) -> str:
    opening = f'<svg class="{style}" viewBox="{box}" role="img" aria-label="{escape(label)}">'
    return "".join((opening, *shapes, "</svg>"))


def _rect(style: str, x: float, y: float, width: float, height: float) -> str:
    return f'<rect class="{style}" x="{x:.5g}" y="{y:.5g}" width="{width:.5g}" height="{height:.5g}"/>'


def rate_bar(rate: Rate, style: str) -> str:
    """Draw a share of the whole, with a whisker for its interval."""
    low, high = (200 * end for end in rate.interval)
    whisker = f'<path class="whisker" d="M{low:.1f} 3v8M{low:.1f} 7H{high:.1f}M{high:.1f} 3v8"/>'
    shapes = (_rect("track", 0, 0, 200, 14), _rect(style, 0, 0, 200 * rate.share, 14), whisker)
    return _svg("0 0 200 14", f"{rate.share:.0%}", shapes, "rate")


def length_histogram(results: Sequence[BattleResult]) -> str:
    """Draw how many battles ended in each round, stacked by winner."""
    totals = Counter(result.rounds for result in results)
    by_winner = Counter[tuple[int, int | None]]((result.rounds, result.winner) for result in results)
    rounds = range(1, max(totals) + 2)
    pitch, unit = _WIDTH / max(len(rounds), 10), (_HEIGHT - 2 * _MARGIN) / max(totals.values())
    stride = -(-len(rounds) // _MOST_LABELS)
    shapes = [_rect("track", 0, _HEIGHT - _MARGIN, _WIDTH, 1)]
    for number in rounds:
        middle, top = (number - 0.5) * pitch, float(_HEIGHT - _MARGIN)
        for winner, style in _SIDE_CLASSES.items():
            if height := by_winner[number, winner] * unit:
                top -= height
                shapes.append(_rect(style, middle - 0.4 * pitch, top, 0.8 * pitch, height))
        if number % stride == 0:
            shapes.append(f'<text x="{middle:.1f}" y="{_HEIGHT - 4}">{number}</text>')
        if totals[number] and stride == 1:
            shapes.append(f'<text class="count" x="{middle:.1f}" y="{top - 6:.1f}">{totals[number]}</text>')
    return _svg(
        f"0 0 {_WIDTH} {_HEIGHT}", tr("Battles by the round in which they ended"), shapes, "histogram"
    )


def fall_map(field: Battlefield, falls: Counter[Fall]) -> str:
    """Draw the map's obstacles, and a dot for each side and tile, with an area that shows how many fell."""
    shapes = [_rect("ground", 0, 0, field.width, field.height), *_obstacles(field)]
    for side, spawn in enumerate(field.spawns):
        shapes += [_rect(f"spawn {_SIDE_CLASSES[side]}", *field.xy(tile), 1, 1) for tile in spawn]
    most = max(4, max(falls.values(), default=0))
    for (side, tile), count in falls.most_common():
        (x, y), radius = field.xy(tile), _LARGEST_DOT * sqrt(count / most)
        title = tr_count("{count} fell at {x}, {y}", "{count} fell at {x}, {y}", count, x=x, y=y)
        shapes.append(
            f'<circle class="{_SIDE_CLASSES[side]}" cx="{x + 0.38 + 0.24 * side:g}" cy="{y + 0.5}"'
            f' r="{radius:.2f}"><title>{escape(title)}</title></circle>'
        )
    return _svg(
        f"0 0 {field.width} {field.height}",
        tr("Where units fell on {map}", map=noun(field.name)),
        shapes,
        "map",
    )


def _obstacles(field: Battlefield) -> Iterable[str]:
    for y in range(field.height):
        x = 0
        for style, run in groupby(_style(field.obstacle(field.tile(x, y))) for x in range(field.width)):
            length = len(list(run))
            if style:
                yield _rect(style, x, y, length, 1)
            x += length


def _style(obstacle: Obstacle) -> str:
    if obstacle.door:
        return "door"
    if obstacle.cover != "none":
        return obstacle.cover
    return "impassable" if obstacle.blocks_move else ""
