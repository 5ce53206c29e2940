"""``calledshot serve`` and ``calledshot join``."""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial

from game.cli.bots import bot_command
from game.cli.flags import ai_player, battle_choices
from game.errors import InputError, notify
from game.online.addresses import Address
from game.online.guest import Outcome
from game.online.hosting import new_room
from game.online.invitation import Invitation
from game.online.room import Room
from game.players import Bot, Computer, Player
from game.protocol.seat import Seat
from game.rules.unit import SIDE_NAMES, SIDES
from game.storage.labels import BattleTag
from game.storage.replays import file_replay
from game.text import noun, tr


def serve(options: Namespace) -> None:
    from game.online.server import Server

    def room() -> Room:
        choices = battle_choices(options)
        return new_room(*choices.load(), choices.setup, rematches=False)

    listen, advertise = Address.parse(options.listen), options.advertise and Address.parse(options.advertise)
    with closing(Server.open(options.state, room, listen, advertise)) as server:
        if server.identity.advertise.is_wildcard:
            notify(str(listen), tr("no other machine can dial this address; name one with --advertise"))
        blue, orange = invitations = [str(server.invitation(side)) for side in SIDES]
        if options.json:
            print(json.dumps({"blue": blue, "orange": orange}), flush=True)
        else:
            print(tr("Give each player one invitation, for Join in the menu or for 'calledshot join'."))
            for name, invitation in zip(SIDE_NAMES, invitations, strict=True):
                print(f"{noun(name)}: {invitation}", flush=True)
        server.worker.wait()
        if server.worker.error:
            raise server.worker.error
        if server.room.session and not options.json:
            print(BattleTag.of(server.room.session).headline)


def join(options: Namespace) -> None:
    invitation, player_in = Invitation.parse(options.invitation), _player(options)
    if player_in is None:
        from game.ui import launch

        if (outcome := launch.join(invitation)) and options.json:
            print(_result_json(outcome))
        return
    from game.online.autoplay import Autoplay
    from game.online.client import Client

    with closing(Client(invitation)) as client:
        autoplay = Autoplay(client, player_in)
        _report(autoplay.play(), options.json)
        autoplay.part()


def _player(options: Namespace) -> Callable[[Seat], Player] | None:
    if options.bot:
        return partial(Bot, command=bot_command(options.bot, f"--bot {options.bot}"))
    return partial(Computer, level=ai_player(options.ai.strip())) if options.ai else None


def _report(outcome: Outcome, as_json: bool) -> None:
    if outcome.doubt:
        notify(tr("the host's replay"), outcome.doubt)
    try:
        path = file_replay(outcome.session)
    except InputError as error:
        notify(error.source, error.cause)
        path = None
    if as_json:
        print(_result_json(outcome), flush=True)
        return
    print(BattleTag.of(outcome.session).headline)
    if path:
        print(tr("The replay, which ends in the medical report, is {file}", file=path))
    print(outcome.digest, flush=True)


def _result_json(outcome: Outcome) -> str:
    battle = outcome.session.recording.battle
    assert battle.score.result
    winner, ending = battle.score.result.winner, battle.score.result.ending
    return json.dumps(
        {"winner": winner, "rounds": battle.clock.round, "ending": ending, "digest": outcome.digest}
    )
