"""The one word that lets a player in: where the host is, how to know it, and the secret of a seat."""

import re
import unicodedata

from game.errors import InputError
from game.online.addresses import Address
from game.rules.frozen import Frozen
from game.text import tr

VERSION = 1
FINGERPRINT_LENGTH = 52
SECRET_LENGTH = 26

_WORD = re.compile(
    rf"calledshot(?P<version>[0-9]{{1,4}})/(?:(?P<address>[^/]+)/(?P<fingerprint>[a-z0-9]{{{FINGERPRINT_LENGTH}}})"
    rf"/(?P<secret>[a-z0-9]{{{SECRET_LENGTH},64}}))?",
    re.ASCII | re.IGNORECASE,
)


class Invitation(Frozen, frozen=True):
    address: Address
    fingerprint: str
    """Of the host's certificate."""
    secret: str

    def __str__(self) -> str:
        return f"calledshot{VERSION}/{self.address}/{self.fingerprint}/{self.secret}"

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """Find the invitation in whatever was pasted, though a mail has wrapped it or put words around it."""
        visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        source = tr("the invitation")  # Never the text itself, which would put a secret in a log.
        parts = _WORD.search(visible)
        if parts is None:
            raise InputError(source, tr("this is not one; an invitation begins with 'calledshot'"))
        if int(parts["version"]) != VERSION:
            raise InputError(source, tr("it is from another version of the game; both players need the same"))
        unwrapped = _WORD.search("".join(visible.split()))
        if not parts["secret"] and unwrapped and unwrapped["secret"]:
            return cls._of(unwrapped, unwrapped["secret"][:SECRET_LENGTH])
        if not parts["secret"]:
            raise InputError(source, tr("it is cut short or altered; copy the whole word again"))
        return cls._of(parts, parts["secret"])

    @classmethod
    def _of(cls, parts: re.Match[str], secret: str) -> "Invitation":
        return cls(Address.parse("".join(parts["address"].split())), parts["fingerprint"], secret)
