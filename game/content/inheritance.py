"""Lays one set of rules tables over another, and copies the entries that others are ``based_on``."""

from game.content.schema import Table
from game.errors import did_you_mean
from game.rules.squads import Fault
from game.text import tr


def merged(under: Table, over: Table) -> Table:
    """Tables merge key by key; any other value, a list included, replaces the one beneath it."""
    return under | {
        key: merged(below, value)
        if isinstance(value, dict) and isinstance(below := under.get(key, {}), dict)
        else value
        for key, value in over.items()
    }


def layered(under: Table, layer: Table) -> Table | Fault:
    """Merge a whole mod. A copy is taken once, so a later mod that changes the base leaves it alone."""
    tables = merged(under, layer)
    for table, entries in layer.items():
        waiting = {
            key: each for key, each in entries.items() if isinstance(each, dict) and each.get("based_on")
        }
        while waiting:
            ready = [key for key, entry in waiting.items() if entry["based_on"] not in waiting]
            if not ready:
                return Fault((table, next(iter(waiting)), "based_on"), tr("goes round in a circle"))
            for key in ready:
                entry = waiting.pop(key)
                if (base := entry["based_on"]) not in tables[table]:
                    cause = tr("there is no entry '{name}' in [{table}]", name=base, table=table)
                    return Fault((table, key, "based_on"), cause + did_you_mean(base, tables[table]))
                tables[table][key] = merged(tables[table][base], entry)
    return tables
