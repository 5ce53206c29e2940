"""A body's art may be `like` another's, and then holds only what differs."""

from typing import NamedTuple

from game.rules.frozen import replace
from game.ui.art.folders import ArtFolders
from game.ui.art.formats import BodyArt, PartArt

_UNSAID = BodyArt(version=1)


class Ancestor(NamedTuple):
    name: str
    art: BodyArt
    """With all that it takes from its own ancestors."""
    folders: ArtFolders


def lineage(folders: ArtFolders, name: str, heirs: tuple[str, ...] = ()) -> list[Ancestor]:
    """Return a body and then those that it is like. There are none if it is missing or has no parts."""
    record = f"bodies/{name}/body"
    art = None if name in heirs else folders.record(record, BodyArt)
    if art is None:
        return []
    # A later mod may lay out the parent's sheets anew, which the heir's own would no longer fit.
    elders = lineage(folders.up_to(f"{record}.toml"), art.like, (*heirs, name)) if art.like else []
    art = _inherit(art, elders[0].art) if elders else art
    return [Ancestor(name, art, folders), *elders] if any(not part.carried_by for part in art.parts) else []


def _inherit(heir: BodyArt, parent: BodyArt) -> BodyArt:
    said = {
        key: getattr(heir, key)
        for key in heir.__struct_fields__
        if getattr(heir, key) != getattr(_UNSAID, key)
    }
    parts = {
        part.name: replace(part, label=heir.labels.get(part.name, part.label))
        for part in (*parent.parts, *heir.parts)
    }
    depths = {name: depth for depth, name in enumerate(parts)}

    def depth(part: PartArt) -> float:
        return depths[part.before] - 0.5 if part.before in depths else depths[part.name]

    layered = tuple(sorted(parts.values(), key=depth))
    return replace(
        parent, **said | {"parts": layered, "poses": parent.poses | heir.poses, "labels": heir.labels}
    )
