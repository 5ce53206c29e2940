"""Holds TOML tables against a struct's fields, and says what is wrong in a modder's words."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect

from game.errors import did_you_mean
from game.rules.squads import Fault
from game.text import tr, tr_count

Keys = tuple[str | int, ...]
Table = dict[str, Any]

_CLOSE_SPELLING = 0.7
_LONGEST_NAME = 60
_LONGEST_DESCRIPTION = 500
_KINDS = {str: inspect.StrType, int: inspect.IntType, bool: inspect.BoolType, list: inspect.VarTupleType}
_type_info = cache(inspect.type_info)


class _Strictness(NamedTuple):
    complete: bool
    longest: int | None


def shape_faults(
    table: Table, struct: type, *, complete: bool, longest: int | None = None
) -> Iterator[Fault]:
    """Yield unknown keys and unfit values, and with *complete* also the keys that are missing.

    Text with no limit of its own is held to that of a name, or to *longest*.
    """
    return _faults(table, _type_info(struct), (), _Strictness(complete, longest))


def dotted(keys: Keys) -> str:
    """Spell a key as TOML does, with places in a list counted from 1."""
    spelled = (f"[{key + 1}]" if isinstance(key, int) else f".{_shortened(key)}" for key in keys)
    return "".join(spelled).removeprefix(".")


def keys_written(value: object, keys: Keys) -> int:
    """Return how many of *keys* lead on through nested tables."""
    if keys and isinstance(value, dict) and keys[0] in value:
        return 1 + keys_written(value[keys[0]], keys[1:])
    return 0


def _faults(value: object, kind: inspect.Type, keys: Keys, strict: _Strictness) -> Iterator[Fault]:
    match kind, value:
        case inspect.UnionType(types=options), _:
            yield from _union_faults(value, options, keys, strict)
        case inspect.StructType() as struct, dict() as table:
            yield from _struct_faults(table, struct, keys, strict)
        case inspect.DictType() as names, dict() as table:
            yield from _table_faults(table, names, keys, strict)
        case inspect.VarTupleType() as sequence, list() as entries:
            yield from _list_faults(entries, sequence, keys, strict)
        case inspect.TupleType(item_types=kinds), list() as entries if len(entries) == len(kinds):
            for place, (entry, each) in enumerate(zip(entries, kinds, strict=True)):
                yield from _faults(entry, each, (*keys, place), strict)
        case inspect.StrType(max_length=most), str() as text:
            if cause := _text_fault(text, keys[-1], most or strict.longest):
                yield Fault(keys, cause)
        case _:
            if not _fits(value, kind):
                yield Fault(keys, _misfit(_described(value), kind) + _nearest(value, kind))


def _union_faults(
    value: object, options: Sequence[inspect.Type], keys: Keys, strict: _Strictness
) -> Iterator[Fault]:
    tagged = {each.tag: each for each in options if isinstance(each, inspect.StructType) and each.tag}
    if not tagged or not isinstance(value, dict):
        # TOML has no null, so an optional value that is there is of another type.
        present = [option for option in options if not isinstance(option, inspect.NoneType)]
        alike = (option for option in present if type(option) is _KINDS.get(type(value)))
        yield from _faults(value, next(alike, present[0]), keys, strict)
        return
    tag, tags = next(iter(tagged.values())).tag_field or "", inspect.LiteralType(tuple(map(str, tagged)))
    if tag not in value:
        yield Fault(keys, tr("lacks {keys}", keys=tag))
    elif not _fits(value[tag], tags):
        yield from _faults(value[tag], tags, (*keys, tag), strict)
    else:
        rest = {key: each for key, each in value.items() if key != tag}
        yield from _faults(rest, tagged[value[tag]], keys, strict)


def _struct_faults(
    table: Table, struct: inspect.StructType, keys: Keys, strict: _Strictness
) -> Iterator[Fault]:
    fields = {field.name: field for field in struct.fields}
    for name, value in table.items():
        if name in fields:
            yield from _faults(value, fields[name].type, (*keys, name), strict)
        else:
            yield Fault((*keys, name), tr("unknown key") + _known_keys(_shortened(name), fields))
    missing = [name for name, field in fields.items() if field.required and name not in table]
    if strict.complete and missing:
        yield Fault(keys, tr("lacks {keys}", keys=", ".join(missing)))


def _table_faults(table: Table, kind: inspect.DictType, keys: Keys, strict: _Strictness) -> Iterator[Fault]:
    if kind.min_length and strict.complete and not table:
        yield Fault(keys, tr("must not be empty"))
    for name, entry in table.items():
        if cause := _key_fault(name, kind.key_type):
            yield Fault((*keys, name), cause)
        yield from _faults(entry, kind.value_type, (*keys, name), strict)


def _list_faults(
    entries: list[Any], kind: inspect.VarTupleType, keys: Keys, strict: _Strictness
) -> Iterator[Fault]:
    if kind.min_length and not entries:
        yield Fault(keys, tr("must not be empty"))
    if kind.max_length and len(entries) > kind.max_length:
        yield Fault(
            keys,
            tr_count(
                "has {count} entry; the most is {most}",
                "has {count} entries; the most is {most}",
                len(entries),
                most=kind.max_length,
            ),
        )
    for place, entry in enumerate(entries):
        # A list replaces the one beneath it, so nothing can complete its entries later.
        yield from _faults(entry, kind.item_type, (*keys, place), strict._replace(complete=True))


def _known_keys(name: str, known: Collection[str]) -> str:
    """Offer the nearest key, and all of them when that one is too far off to be what was meant."""
    near = get_close_matches(name.casefold(), known, n=1, cutoff=_CLOSE_SPELLING)
    return did_you_mean(name, known) + (
        "" if near else " " + tr("(the keys here are {keys})", keys=", ".join(known))
    )


def _key_fault(name: str, kind: inspect.Type) -> str | None:
    if isinstance(kind, inspect.LiteralType):
        return None if name in kind.values else tr("unknown key") + _nearest(name, kind)
    return _text_fault(name, "name")


def _text_fault(text: str, key: str | int, most: int | None = None) -> str | None:
    longest = most or (_LONGEST_DESCRIPTION if key == "description" else _LONGEST_NAME)
    allowed = "\n\t" if longest >= _LONGEST_DESCRIPTION else ""
    if len(text) > longest:
        return tr("is {length} characters long; the most is {most}", length=len(text), most=longest)
    if any(letter < " " and letter not in allowed for letter in text):
        return tr("must not hold a line break or another control character")
    return tr("a name must not be blank") if key == "name" and not text.strip() else None


def _fits(value: object, kind: inspect.Type) -> bool:
    """Types are compared exactly, since Python takes true for 1."""
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            return type(value) is int and least <= value <= most
        case inspect.IntType():
            return type(value) is int
        case inspect.LiteralType(values=choices):
            return any(type(value) is type(choice) and value == choice for choice in choices)
        case _:
            return isinstance(kind, inspect.BoolType) and isinstance(value, bool)


def _misfit(found: str, kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType():
            return tr(
                "must be a whole number from {least} to {most}, not {found}",
                least=kind.ge,
                most=kind.le,
                found=found,
            )
        case inspect.LiteralType():
            choices = ", ".join(map(_described, kind.values))
            return tr("must be one of {choices}, not {found}", choices=choices, found=found)
        case inspect.BoolType():
            return tr("must be true or false, not {found}", found=found)
        case inspect.StrType():
            return tr("must be text in quotes, not {found}", found=found)
        case inspect.VarTupleType():
            return tr("must be a list in square brackets, not {found}", found=found)
        case inspect.TupleType(item_types=kinds):
            return tr("must be a list of {count} in square brackets", count=len(kinds))
        case _:
            return tr("must be a table, not {found}", found=found)


def _described(value: object) -> str:
    match value:
        case str():
            return f'"{_shortened(value)}"'
        case dict():
            return tr("a table")
        case list():
            return tr("a list")
        case int() if value.bit_length() > 64:
            return tr("such a huge number")
        case _:
            return str(value).lower()


def _nearest(value: object, kind: inspect.Type) -> str:
    if not (isinstance(value, str) and isinstance(kind, inspect.LiteralType)):
        return ""
    return did_you_mean(_shortened(value), (choice for choice in kind.values if isinstance(choice, str)))


def _shortened(text: str) -> str:
    """Make a modder's text safe to quote on one line of a message."""
    shown = "".join(letter if letter >= " " else "?" for letter in text[:_LONGEST_NAME])
    return shown + "..." * (len(text) > _LONGEST_NAME)
