"""What a unit looks like. Nothing here knows the rules."""

from game.rules.frozen import Frozen

STATES = ("sound", "hurt", "disabled", "crippled", "broken", "severed")


class PartLook(Frozen, frozen=True):
    name: str
    state: str = "sound"
    armor: str | None = None
    bleeding: bool = False
    bandaged: bool = False
    prosthesis: bool = False
    scarred: bool = False
    kind: str = ""
    """Head, torso, arm or leg. It finds the part a place on a body that was drawn for another creature."""
    model: str = ""
    """Which prosthesis it is. One with no pictures of its own is drawn as plain steel."""

    @property
    def works(self) -> bool:
        return self.state in ("sound", "hurt")

    @property
    def lost(self) -> bool:
        return self.state == "severed"


class Look(Frozen, frozen=True, cache_hash=True):
    """A part that is left out is drawn sound. Any whole number is a *variant* of skin, hair or fur."""

    body: str
    role: str
    side: int
    variant: int = 0
    weapon: str | None = None
    parts: tuple[PartLook, ...] = ()
    left_handed: bool = False
    courier: bool = False
    turned: str = ""
    """A shape that its parts try before standing: "away" from the viewer, or "toward"."""
    body_bases: tuple[str, ...] = ()
    role_bases: tuple[str, ...] = ()
    """What its body and its role are based on, nearest first. Their art stands in for any that is missing."""
    woman: bool = False
    """She wears ``roles/ROLE.she`` where there is one, which has no beard."""
