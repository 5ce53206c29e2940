"""What ``map check`` has to say about a map."""

from dataclasses import dataclass, field


@dataclass
class Notes:
    read: list[str] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
