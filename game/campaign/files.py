"""The TOML files of the campaign, the game's own and each mod's, laid over one another."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from game.content.inheritance import merged
from game.content.modfiles import CAMPAIGN, fault_error, subfolders, toml_files_in
from game.content.schema import Keys, Table, keys_written, shape_faults
from game.content.textfile import read_toml
from game.errors import InputError, did_you_mean
from game.paths import ASSETS
from game.rules.squads import Fault
from game.text import tr

_Data = TypeVar("_Data", bound=msgspec.Struct)
_REPLACES = "replaces"
_LONGEST_TEXT = 1500
_DEEPEST = 4


class CampaignFile(NamedTuple):
    path: Path
    tables: Table
    """With each list of entries that have ids as a table by id."""


class CampaignFiles:
    """Tables merge key by key, and so do entries with the same id. Any other list replaces the last."""

    def __init__(self, struct: type[msgspec.Struct], mods: Sequence[Path] = ()) -> None:
        shape = inspect.type_info(struct)
        assert isinstance(shape, inspect.StructType)
        self._known = [field.name for field in shape.fields]
        self._listed = {field.name for field in shape.fields if _has_ids(field.type)}
        self.files: list[CampaignFile] = []
        self.tables: Table = {}
        for folder in (ASSETS, *mods):
            self._lay([self._read(path) for path in campaign_files(folder)])

    def built(self, struct: type[_Data]) -> _Data:
        plain = self._plain(self.tables)
        if fault := next(shape_faults(plain, struct, complete=True, longest=_LONGEST_TEXT), None):
            raise self.error(self._by_id(fault))
        try:
            return msgspec.convert(plain, struct)
        except msgspec.ValidationError as error:
            raise InputError(self.files[-1].path.parent, str(error)) from None

    def written_by(self, mods: Sequence[Path]) -> list[Keys]:
        """Return each entry that these mods add or change. A table that has no entries stands for itself."""
        own = (file.tables for file in self.files if any(map(file.path.is_relative_to, mods)))
        written: list[Keys] = []
        for name, table in (pair for tables in own for pair in tables.items()):
            written += [(name, key) for key in table] if isinstance(table, dict) else [(name,)]
        return list(dict.fromkeys(written))

    def culprit(self, fault: Fault) -> Path:
        """Return the last file to write the most of the fault's keys. An entry's key is its id."""
        return max(reversed(self.files), key=lambda file: keys_written(file.tables, fault.keys)).path

    def error(self, fault: Fault) -> InputError:
        path = self.culprit(fault)
        return fault_error(path, fault) if fault.keys else InputError(path, fault.cause)

    def _read(self, path: Path) -> CampaignFile:
        tables = read_toml(path)
        for name in self._listed & tables.keys():
            entries, by_id = tables[name], Table()
            for index, entry in enumerate(entries if isinstance(entries, list) else [None]):
                if not isinstance(entry, dict):
                    raise fault_error(
                        path, Fault((name,), tr("each entry starts with [[{name}]]", name=name))
                    )
                if not isinstance(entry.get("id"), str):
                    raise fault_error(path, Fault((name, index), tr("lacks {keys}", keys="id")))
                if by_id.setdefault(entry["id"], entry) is not entry:
                    raise _twice(path, name, entry["id"])
            tables[name] = by_id
        return CampaignFile(path, tables)

    def _lay(self, layer: list[CampaignFile]) -> None:
        for file in layer:
            for name in self._replaced(file):
                self.tables.pop(name, None)
        seen: set[tuple[str, str]] = set()
        for file in layer:
            ids = {(name, key) for name in self._listed for key in file.tables.get(name, ())}
            if again := ids & seen:
                raise _twice(file.path, *min(again))
            seen |= ids
            self.tables = merged(self.tables, file.tables)
        self.files += layer

    def _replaced(self, file: CampaignFile) -> list[str]:
        names = file.tables.pop(_REPLACES, False)
        if isinstance(names, bool):
            return self._known * names
        for name in names if isinstance(names, list) else [None]:
            if name not in self._known:
                cause = tr("must be true, or a list of the campaign's tables")
                hint = did_you_mean(name, self._known) if isinstance(name, str) else ""
                raise fault_error(file.path, Fault((_REPLACES,), cause + hint))
        return list(names)

    def _plain(self, tables: Table) -> Table:
        return {name: list(each.values()) if name in self._listed else each for name, each in tables.items()}

    def _by_id(self, fault: Fault) -> Fault:
        match fault.keys:
            case (str(name), int(index), *rest) if name in self._listed:
                return Fault((name, list(self.tables[name])[index], *rest), fault.cause)
        return fault


def campaign_files(folder: Path) -> Iterator[Path]:
    """Yield the campaign's files in a mod's folder, or in the game's assets."""
    folders = [folder / CAMPAIGN]
    for _ in range(_DEEPEST):
        yield from (path for each in folders for path in toml_files_in(each))
        folders = [inner for each in folders for inner in subfolders(each)]


def _has_ids(kind: inspect.Type) -> bool:
    entry = kind.item_type if isinstance(kind, inspect.VarTupleType) else None
    return isinstance(entry, inspect.StructType) and any(field.name == "id" for field in entry.fields)


def _twice(path: Path, name: str, key: str) -> InputError:
    return fault_error(path, Fault((name, key), tr("another entry has this id")))
