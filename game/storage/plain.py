"""Stored data as JSON holds it, before it is given today's types."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec

from game.rules.frozen import plain_text
from game.text import tr

Plain = dict[str, Any]


def to_plain(value: object) -> Any:
    """Sort sets, so that a digest needs no types, but keep the order of tables, which play can depend on.

    >>> to_plain({9: frozenset({8, 1}), 3: None})
    {'9': [1, 8], '3': None}
    """
    plain = partial(msgspec.to_builtins, value, str_keys=True, enc_hook=plain_text)
    return _with_sets_sorted(plain(), plain(order="deterministic"))


def _with_sets_sorted(value: Any, all_sorted: Any) -> Any:
    if value == all_sorted:
        return value
    if isinstance(value, dict):
        return {key: _with_sets_sorted(each, all_sorted[key]) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_with_sets_sorted(*pair) for pair in zip(value, all_sorted, strict=True)]
    return all_sorted


def from_plain(value: object, kind: Any) -> Any:
    return msgspec.convert(value, kind, str_keys=True)


@contextmanager
def trusting_shape() -> Iterator[None]:
    """Let code index plain data freely: whatever has the wrong shape raises ValueError."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(tr("its data has the wrong shape ({detail})", detail=error)) from error
