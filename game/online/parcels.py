"""The two things that are too large for one message: the setting, and the replay at the end."""

import hashlib
from pathlib import Path

import msgspec

from game.content.scenery import Scenery
from game.online.messages import Parcel, Piece, Setting
from game.play.session import Session
from game.storage.container import MAX_BYTES, Section, Sections
from game.storage.defaults import rules_defaults
from game.storage.plain import Plain, from_plain, trusting_shape
from game.storage.sessions import session_from, session_sections
from game.storage.upgrades import VERSION, upgraded
from game.storage.validation import setting_faults
from game.text import tr

PIECE_BYTES = 8 << 10


class Outgoing:
    def __init__(self, parcel: Parcel, sections: dict[str, Section]) -> None:
        self.parcel = parcel
        self.data = msgspec.msgpack.encode(sections)
        self.hash = hashlib.sha256(self.data).hexdigest()

    @classmethod
    def of_setting(cls, setting: Setting) -> "Outgoing":
        return cls("setting", {"setting": Section.of_json(setting)})

    @classmethod
    def of_replay(cls, session: Session) -> "Outgoing":
        sections = session_sections(session, Path("replay"))
        return cls("replay", {name: each for name, each in sections.items() if name != "scenery"})

    def piece(self, offset: int) -> Piece:
        return Piece(self.parcel, self.hash, len(self.data), offset, self.data[offset : offset + PIECE_BYTES])


class Incoming:
    def __init__(self, first: Piece) -> None:
        self.hash, self.size, self.data = first.hash, first.size, bytearray()

    def add(self, piece: Piece) -> Sections | None:
        """Return the parcel's sections once it is whole."""
        follows = (piece.hash, piece.size, piece.offset) == (self.hash, self.size, len(self.data))
        if not follows or not 0 < len(piece.data) <= self.size - piece.offset:
            raise ValueError(tr("its pieces do not fit together"))
        self.data += piece.data
        if len(self.data) < self.size:
            return None
        if hashlib.sha256(self.data).hexdigest() != self.hash:
            raise ValueError(tr("its pieces do not fit together"))
        sections = msgspec.msgpack.decode(self.data, type=dict[str, Section])
        if sum(section.size for section in sections.values()) > MAX_BYTES:
            raise ValueError(tr("it unpacks to more than the limit of {limit} MB", limit=MAX_BYTES >> 20))
        return Sections(sections, VERSION)


def setting_from(sections: Sections) -> Setting:
    return checked_setting(msgspec.json.decode(sections["setting"].unpacked(), type=Plain), VERSION)


def checked_setting(plain: Plain, version: int) -> Setting:
    """Read a setting as a save's rules and map are read."""
    with trusting_shape():
        rules = rules_defaults().fill(upgraded("rules", plain["rules"], version))
    setting: Setting = from_plain(plain | {"rules": rules}, Setting)
    for fault in setting_faults(setting.rules, setting.field, setting.scenery):
        raise ValueError(fault)
    return setting


def replay_from(sections: Sections, scenery: Scenery) -> Session:
    """The art is not sent twice."""
    sections["scenery"] = Section.of_json(scenery)
    session = session_from(sections)
    if not session.over:
        raise ValueError(tr("its replay has no result"))
    return session
