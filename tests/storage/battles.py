"""Small sessions for the tests of everything that stores them."""

import re
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import msgspec
import pytest

from game.battle.state import Beat
from game.content.scenery import Scenery
from game.errors import InputError
from game.play.recording import Recording
from game.play.session import Session
from game.play.setup import Setup
from game.rules.frozen import replace
from game.storage import container
from game.storage.changes import stored_digest
from game.storage.container import Kind, Section, pack, read_sections
from game.storage.replays import read_replay
from tests.arena import field_of, play, rules

FIXTURES = Path(__file__).parent / "fixtures"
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


def session_after(commands, players=AI, ruleset=None, **setup):
    session = Session.start(ruleset or rules(), FIELD, SCENERY, Setup(**{"size": 3, **setup}), AI)
    play_on(session, commands)
    session.players = players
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


def first(pattern, replacement):
    return lambda data: re.sub(pattern, replacement, data, count=1)


def refusal(path, read=read_replay):
    """Return why a file is refused, which must name it and leave it alone."""
    before = path.read_bytes()
    with pytest.raises(InputError) as caught:
        read(path)
    assert path.name in str(caught.value)
    assert path.read_bytes() == before
    return caught.value.cause


def session_of(battle, *commands):
    """Return the session in which these commands were given in an arena."""
    recording = Recording([Beat((), battle), *play(battle, *commands).beats])
    width, height = battle.field.width, battle.field.height
    return Session(recording, AI, replace(SCENERY, width=width, height=height))


def story(session):
    """Rules and scripts compare by identity, so rules are left out and a script is spelled out."""
    beats = session.recording.beats
    script = msgspec.to_builtins(beats[0].battle.script)
    return [(beat.command, beat.events, replace(beat.battle, rules=None, script=script)) for beat in beats]
