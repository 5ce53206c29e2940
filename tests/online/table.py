"""Small hosted battles, and two guests wired to one with no socket between."""

import os
from unittest.mock import patch

from game.ai import decide
from game.content.maps import GameMap
from game.content.packing import pack_pixels
from game.content.scenery import VERSION, Scenery
from game.online.briefing import Briefing
from game.online.guest import Guest
from game.online.hosting import new_room
from game.online.messages import Give, HostMessage, Place, Ready, Request, decode, encode
from game.play.setup import Setup
from game.rules.ruleset import Recruit, Squad
from game.rules.unit import SIDES
from tests.arena import field_of, rules

SOAK = int(os.environ.get("CALLEDSHOT_SOAK", "1"))
"""Multiplies the seeded cases, for a long run by hand."""
SECRET = "5ec2e7" * 8
YARD = "1...=....a 2...#..+.b ....=....."
WALLED = "12.#a......... ...#b......... ...#.......... ...#.........."


def squad(*roles, **recruit):
    return Squad("Test squad", tuple(Recruit(role, **recruit) for role in roles))


def map_of(plan):
    field = field_of(plan)
    size = field.width, field.height
    scenery = Scenery(
        VERSION, *size, 32, 32, (0, 0, 32 * size[0], 32 * size[1]), (), pack_pixels(b""), (), ()
    )
    return GameMap(field, scenery, "", None, (), (), ())


def room_on(plan=YARD, rematches=False, **setup):
    setup = Setup(**{"size": 2, "first": 0, "escort": 0, "lethality": "deadly", **setup})
    return new_room(rules(), map_of(plan), setup, rematches=rematches)


class Table:
    """Every message is encoded and decoded, and kept in `heard` and `asked`."""

    def __init__(self, room=None, secret=SECRET):
        self.room, self._secret = room or room_on(), secret
        self.room.present = set(SIDES)
        self.guests = [Guest("blue"), Guest("orange")]
        self.heard, self.asked = ([], []), []
        self.after_each = lambda: None
        self.redial()

    def redial(self):
        self._briefings = [Briefing(self.room, side, self.guests[side].hello().holding) for side in SIDES]
        self.settle()

    def known(self, side):
        return self.guests[side].known

    def view(self, side):
        return self.known(side).frames[-1].view

    def ask(self, side, wish):
        """Return the denial, if there is one."""
        self.guests[side].ask(wish)
        self.settle()
        return self.known(side).status.denial

    def give(self, side, *commands):
        for command in commands:
            assert self.ask(side, Give(command)) is None, command

    def settle(self):
        while True:
            for side in SIDES:
                while message := self._briefings[side].next_message():
                    self.heard[side].append(encode(message))
                    self.guests[side].receive(decode(self.heard[side][-1], HostMessage))
            waiting = [(side, request) for side in SIDES for request in self.guests[side].outbox]
            if not waiting:
                return
            for side, request in waiting:
                self.asked.append((side, encode(request)))
                with patch("game.online.room.secrets.token_hex", return_value=self._secret):
                    self.room.handle(side, decode(encode(request), Request))
                self.after_each()

    def begin(self, squads=(None, None), placements=(None, None)):
        for side in SIDES:
            assert self.ask(side, Ready(squads[side])) is None
        for side in SIDES:
            if ground := self.known(side).status.ground:
                assert self.ask(side, Place(placements[side] or ground.dealt)) is None
        return self

    def fight(self, orders=10_000, level="normal"):
        for _ in range(orders):
            if self.room.phase != "battle":
                break
            side = self.room.session.side_to_act
            self.give(side, decide(self.view(side), level).command)
        return self
