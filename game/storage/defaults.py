"""Gives stored rules whatever the game has needed since they were written, and nothing more."""

from functools import cache
from typing import Any

from msgspec.inspect import DictType, StructType, Type, type_info

from game.content.ruleset import core_rules
from game.storage.plain import Plain, to_plain, trusting_shape


class Defaults:
    """Bundled data, from which a stored copy takes the whole tables and the required keys that it lacks.

    A stored value wins, and so does a field's own default. A table that is there gains no entries,
    unless it is among those *named_in_code*, whose entries the game's own actions ask for.
    Without *optional_too*, a table that may be left out stays out.
    """

    def __init__(
        self, bundled: object, named_in_code: tuple[str, ...] = (), *, optional_too: bool = True
    ) -> None:
        self._named_in_code = named_in_code
        self._shape = type_info(type(bundled))
        self._bundled: Plain = to_plain(bundled)
        self._tables = self._bundled if optional_too else {}

    def fill(self, stored: Plain) -> Plain:
        with trusting_shape():
            filled: Plain = _filled(self._tables | stored, self._bundled, self._shape)
            for name in self._named_in_code:
                later = {key: entry for key, entry in self._bundled[name].items() if key not in filled[name]}
                filled[name] = filled[name] | later
        return filled


@cache
def rules_defaults() -> Defaults:
    return Defaults(core_rules(), named_in_code=("statuses",))


def _filled(stored: Any, bundled: Any, shape: Type) -> Any:
    if not (isinstance(stored, dict) and isinstance(bundled, dict)):
        return stored
    if isinstance(shape, StructType):
        required = (field.encode_name for field in shape.fields if field.required)
        stored = {key: bundled[key] for key in required} | stored
        shapes = {field.encode_name: field.type for field in shape.fields}
    elif isinstance(shape, DictType):
        shapes = dict.fromkeys(stored, shape.value_type)
    else:
        return stored
    return stored | {
        key: _filled(stored[key], bundled.get(key), inner) for key, inner in shapes.items() if key in stored
    }
