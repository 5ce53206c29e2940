"""From ``--mod`` to folders. It is apart from the battle flags, so that the title imports no battle."""

from argparse import Namespace
from pathlib import Path


def chosen_mods(options: Namespace) -> tuple[Path, ...]:
    names = [*options.title_mods, *getattr(options, "mods", ())]
    if not names:
        return ()
    from game.content.mods import resolve_mod

    return tuple(map(resolve_mod, names))
