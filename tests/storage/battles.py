"""Small sessions for the tests of everything that stores them."""

from contextlib import suppress
from unittest.mock import patch

import msgspec

from game.content.scenery import Scenery
from game.play.session import Session
from game.play.setup import Setup
from game.storage import container
from game.storage.changes import stored_digest
from game.storage.container import Kind, Section, pack, read_sections
from tests.arena import field_of, rules

FIELD = field_of("""
    12....#.......
    34.=..+..=..~.
    ...=.H#H.=....
    .~.....=....ab
    ......#.....cd
""")
SCENERY = Scenery(1, 14, 5, 16, 16, (0, 0, 224, 80), (), Section.of(b"").packed, (), ())
AI = ("normal", "normal")
AWKWARD_NAMES = ("../x", "CON", "<b>Zoë</b>", "con", "a/b\\c:*?", "李" * 200, ".")


def session_after(commands, seats=AI, ruleset=None, **setup):
    session = Session.start(ruleset or rules(), FIELD, SCENERY, Setup(**{"size": 3, **setup}), AI)
    play_on(session, commands)
    session.seats = seats
    return session


def play_on(session, commands=10_000):
    for _ in range(commands):
        if not session.over:
            session.advance_ai(wait=True)
    return session


def rewrite(path, kind: Kind, section, change, *, reseal=True):
    """Change a section's bytes, and give the file a correct checksum and, if it can have one, digest."""
    sections = read_sections(path, kind)
    before = sections[section].unpacked()
    after = change(before)
    assert after != before
    sections[section] = Section.of(after)
    if reseal and section in ("opening", "beats"):
        with suppress(ValueError):
            opening, table = (msgspec.json.decode(sections[name].unpacked()) for name in ("opening", "table"))
            digest = stored_digest(opening, sections["beats"].unpacked().splitlines(), sections.version)
            sections["table"] = Section.of_json(table | {"digest": digest})
    with patch.object(container, "VERSION", sections.version):
        path.write_bytes(pack(path, kind, sections))
