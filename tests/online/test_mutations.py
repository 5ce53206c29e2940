"""Seeded mutations of every kind of message, in both directions: a refusal, and nothing worse."""

import copy
import json
import random
from functools import cache
from typing import get_args

import msgspec
import pytest

from game.ai import decide
from game.online import messages as said
from game.online.briefing import Briefing
from game.online.guest import Guest
from game.online.messages import UNREADABLE, Hello, HostMessage, Refused, Request, decode, encode
from game.online.parcels import Outgoing
from game.online.refusals import dismissal_text
from game.online.room import Room
from game.play.recording import Recording
from game.protocol import commands as do
from game.protocol.actions import legal
from game.storage.container import Section
from tests.online.table import SOAK, Table, room_on, squad

ODD = (
    *(None, True, 0, -1, 1, 2, 7, 29, 30, 999, 2**31, 2**63, 10**30, -(10**30), 1.5),
    *("", "x", "head", "dog", "\0", "{0.__class__}", "é" * 300, [], {}, [[]], [-1], {"x": 1}),
)


def mutated(data, dice):
    if dice.random() < 0.1:
        at = dice.randrange(len(data))
        return data[:at] + dice.choice([b"", dice.randbytes(1) + data[at + 1 :], b"[" * 5000])
    root = [json.loads(data)]
    parent, key = dice.choice(list(_places(root)))
    chance = dice.random()
    if chance < 0.1 and parent is not root:
        del parent[key]
    elif chance < 0.2 and isinstance(parent[key], list):
        parent[key] *= 2
    elif chance < 0.8 and (alike := [each for each in ODD if type(each) is type(parent[key])]):
        near = [parent[key] + 1, parent[key] - 1] if type(parent[key]) is int else []
        parent[key] = dice.choice(alike + near)
    else:
        parent[key] = dice.choice(ODD)
    return json.dumps(root[0]).encode()


def _places(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from _places(each)


def clone(room):
    session = room.session and copy.copy(room.session)
    if session:
        session.recording = Recording(session.recording.beats)
        session.placing, session.undo_lengths = [*session.placing], [*session.undo_lengths]
    twin = Room(room.setting, room.setup, room.state, session)
    twin.setting_parcel = room.setting_parcel
    return twin


@cache
def played():
    """Return a game in which every wish was made, and the room as each request found it."""
    table = Table(room_on(rematches=True, light="dusk"))
    rooms = [clone(table.room)]
    table.after_each = lambda: rooms.append(clone(table.room))
    for wish in (said.Rename("Zoë"), said.Say("Hello"), said.Ready(), said.Unready()):
        table.ask(0, wish)
    table.begin((squad("grenadier", "medic"), None))
    table.ask(0, said.Undo())
    table.fight()
    table.ask(0, said.Rematch())
    return table, rooms


def every_kind_of_request():
    table, rooms = played()
    kinds = {}
    for room, (side, data) in zip(rooms, table.asked, strict=False):
        request = decode(data, Request)
        kinds.setdefault((type(request.wish), b"members" in data), (room, side, data))
        for command in legal(room.frames[side][-1].view) if room.phase == "battle" else ():
            kinds.setdefault(
                (type(command), False), (room, side, encode(Request(request.number, said.Give(command))))
            )
    assert {kind for kind, _ in kinds} > {
        *get_args(said.Wish),
        do.Move,
        do.Attack,
        do.Throw,
        do.UseAbility,
        do.Overwatch,
    }
    return kinds.values()


def test_the_host_refuses_or_survives_whatever_is_asked():
    dice, fates = random.Random(1), set()
    for room, side, data in every_kind_of_request():
        for _ in range(30 * SOAK):
            try:
                request = decode(mutated(data, dice), Request)
            except UNREADABLE:
                fates.add("unreadable")
                continue
            twin = clone(room)
            twin.handle(side, request)
            fates.add(denial := twin.state.seats[side].denial)
            if denial:
                assert twin.frames == room.frames and twin.phase == room.phase
    assert fates >= {"unreadable", "order", "squad", "placement", None}


def test_the_host_briefs_a_guest_whatever_it_claims_to_hold():
    table, _ = played()
    dice, readable = random.Random(2), 0
    for _ in range(80 * SOAK):
        try:
            hello = decode(mutated(encode(table.guests[1].hello()), dice), Hello)
        except UNREADABLE:
            continue
        readable += 1
        briefing = Briefing(table.room, 1, hello.holding)
        assert sum(1 for _ in iter(briefing.next_message, None)) < 100
    assert readable


def twin_of(guest):
    twin = copy.copy(guest)
    twin.outbox, twin._frames, twin._parcels = (
        [*guest.outbox],
        [*guest._frames],
        copy.deepcopy(guest._parcels),
    )
    if guest._validator:
        twin._validator = copy.copy(guest._validator)
        twin._validator._roster, twin._validator._checked = dict(guest._validator._roster), set()
    return twin


def takes(guest, *messages):
    """Tell whether the guest accepts the messages. If it does, a player must be able to use what it knows."""
    try:
        for data in messages:
            message = decode(data, HostMessage)
            if isinstance(message, Refused):
                return not dismissal_text(message)
            guest.receive(message)
    except UNREADABLE:
        return False
    status = guest.known.status
    if status and status.phase == "battle" and (view := guest.known.frames[-1].view).clock.side == view.side:
        assert decide(view, "easy").command
    return True


def test_a_guest_refuses_or_survives_whatever_it_is_told():
    table, _ = played()
    dice, guest, fates = random.Random(3), Guest("blue"), []
    for data in table.heard[0]:
        for _ in range(8 * SOAK):
            fates.append(takes(twin_of(guest), mutated(data, dice)))
        assert takes(guest, data)
    fates += [takes(guest, mutated(encode(Refused("version", "2.0")), dice)) for _ in range(20)]
    assert guest.known.outcome and set(fates) == {True, False}


@pytest.mark.parametrize("parcel", ["setting", "replay"])
def test_a_guest_checks_a_parcel_as_it_would_a_file(parcel):
    table, _ = played()
    dice, guest, fates = random.Random(4), Guest("blue"), []
    for data in table.heard[0]:
        if f'"parcel":"{parcel}"'.encode() in data:
            break
        assert takes(guest, data)
    sections = msgspec.msgpack.decode(getattr(table.room, f"{parcel}_parcel").data, type=dict[str, Section])
    for _ in range(20 * SOAK):
        name = dice.choice(sorted(sections))
        lines = sections[name].unpacked().splitlines()
        at = dice.randrange(len(lines))
        lines[at] = mutated(lines[at], dice)
        forged = Outgoing(parcel, sections | {name: Section.of(b"\n".join(lines) + b"\n")})
        pieces = (encode(forged.piece(offset)) for offset in range(0, len(forged.data), 8 << 10))
        fates.append(takes(twin_of(guest), *pieces))
    assert False in fates
