"""What ``map check`` has to say about a map."""

from dataclasses import dataclass, field

from game.text import tr_count


@dataclass
class Notes:
    read: list[str] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def so_many_tiles(count: int) -> str:
    return tr_count("{count:,} tile", "{count:,} tiles", count)
