"""A host that dies goes on from its journal, and `serve` and `join` as a user runs them."""

import json
import lzma
import random
import shlex
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from game.errors import InputError
from game.online import journal as journals
from game.online.addresses import Address
from game.online.guest import Guest
from game.online.invitation import Invitation
from game.online.journal import FILE_NAME, Identity, Journal
from game.online.keys import Keys
from game.online.messages import (
    PROTOCOL,
    Hello,
    HostMessage,
    Ready,
    Rematch,
    Rename,
    Request,
    Say,
    Undo,
    Wish,
    decode,
)
from game.online.visits import left_games
from game.protocol.commands import Move
from game.protocol.scenario import Scenario
from game.storage.replays import list_replays, verify_replay
from tests.online.line import PATIENCE, Proxy, eventually, hosted, playing, seated
from tests.online.table import SOAK, Table, room_on, squad
from tests.players.bots import command
from tests.terminal import run

FIXTURES = Path(__file__).with_name("fixtures")
NOBODY = Identity(Keys("certificate", "key", ("blue", "orange")), *[Address("127.0.0.1", 47610)] * 2)
SERVE = (sys.executable, "-m", "game", "serve", "--json", "--size", "2", "--map", "chapel_yard")


def journaled(journal, room=None):
    table = Table(room or room_on(rematches=True))
    journal.begin(NOBODY, table.room)
    table.after_each = lambda: journal.record(table.room)
    return table


def reopened(folder):
    with closing(Journal(folder)) as journal:
        return journal.read()[1]


def summary(room):
    session = room.session
    return room.state, session and (session.recording.battle.digest, session.placing, [*session.undo_lengths])


def test_a_journal_cut_at_any_byte_gives_the_room_of_its_last_whole_line(tmp_path, monkeypatch):
    monkeypatch.setattr(journals, "_REWRITE_AFTER", 90_000)
    dice, moments = random.Random(1), []
    with closing(Journal(tmp_path / "live")) as journal:
        table = journaled(journal, room_on("1....a 2....b", rematches=True))
        table.after_each = lambda: (
            journal.record(table.room),
            moments.append((journal.path.read_bytes(), repr(summary(table.room)))),
        )
        table.ask(0, Say("Hello"))
        table.begin((squad("rifleman"), None), ((0, 6), None)).give(0, Move(1, 1))
        table.ask(0, Undo())
        table.fight()
        table.ask(0, Rematch()), table.ask(1, Rematch())
        table.begin().fight(2)
    (tmp_path / "copy").mkdir()
    for data, expected in (*moments[:7], *dice.sample(moments, 3), *moments[-8::2]):
        torn = data.splitlines()[-1]
        (tmp_path / "copy" / FILE_NAME).write_bytes(data + torn[: dice.randrange(len(torn))])
        assert repr(summary(reopened(tmp_path / "copy"))) == expected


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: b"", "cut short"),
        (lambda data: data.replace(b"Hello", b"Jello"), "line 3"),
        (
            lambda data: journals._line({"version": 99, "format": 2}) + data.split(b"\n", 1)[1],
            "newer version",
        ),
        (lambda data: data + journals._line({"room": {"game": "x"}, "play": None}), "damaged"),
    ],
)
def test_a_damaged_state_is_refused_by_name_and_left_alone(tmp_path, damage, words):
    with closing(Journal(tmp_path)) as journal:
        journaled(journal).ask(0, Say("Hello"))
    damaged = damage(journal.path.read_bytes())
    journal.path.write_bytes(damaged)
    ran = run("serve", "--listen", "127.0.0.1:0", "--state", tmp_path)
    assert ran.code == 2 and FILE_NAME in ran.error and words in ran.error
    assert journal.path.read_bytes() == damaged


def test_a_scenario_in_which_one_side_places_is_picked_up_while_it_does(tmp_path):
    forces = {"blue": {"units": [{"role": "dog"}]}, "orange": {"units": [{"role": "dog", "at": [6, 2]}]}}
    scenario = msgspec.convert({"name": "Ambush", "map": "arena", **forces}, Scenario)
    with closing(Journal(tmp_path)) as journal:
        table = journaled(journal, room_on(scenario=scenario))
        table.ask(0, Ready()), table.ask(1, Ready())
    assert reopened(tmp_path).session.placing == [0]


def test_a_state_has_one_host_and_a_port_one_game(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.files._PAUSES", ())
    with hosted(tmp_path) as server:
        assert "already being hosted" in run("serve", "--listen", "127.0.0.1:0", "--state", tmp_path).error
        assert "cannot listen" in run("serve", "--listen", server.identity.listen, "--size", 1).error


def test_a_request_that_cannot_be_saved_is_not_answered_and_is_kept_for_the_next_host(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with ExitStack() as stack:
        server = stack.enter_context(hosted(tmp_path))
        client = stack.enter_context(seated(server.invitation(0)))
        with monkeypatch.context() as patch:
            patch.setattr(journals, "_flushed", full)
            client.ask(Rename("Zoë"))
            server.worker.wait()
        assert isinstance(server.worker.error, InputError) and client.unanswered == 1
        assert reopened(tmp_path).state.seats[0].name == ""
        again = stack.enter_context(hosted(tmp_path))
        assert again.invitation(0) == client.invitation
        eventually(lambda: client.known.status.players[0].name == "Zoë")


def started(stack, *arguments):
    process = stack.enter_context(subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True))
    stack.callback(process.kill)
    return process


@pytest.mark.parametrize("seed", range(SOAK))
def test_a_host_that_is_killed_at_random_points_finishes_the_battle(tmp_path, seed):
    dice, printed = random.Random(seed), set()
    with ExitStack() as stack:
        proxy = stack.enter_context(closing(Proxy(seed)))

        def serve():
            flags = "--seed", str(seed), "--state", tmp_path, "--advertise", str(proxy.address)
            host = started(stack, *SERVE, "--listen", "127.0.0.1:0", *flags)
            printed.add(host.stdout.readline())
            header = (tmp_path / FILE_NAME).read_bytes().split(b"\n")[0]
            proxy.target = Address(*json.loads(header[9:])["identity"]["listen"])
            return host

        def orders():
            return (tmp_path / FILE_NAME).read_bytes().count(b'{"command":{')

        host = serve()
        invitations = [Invitation.parse(word) for word in json.loads(*printed).values()]
        futures = stack.enter_context(playing(invitations))
        for due in (0, *sorted(dice.sample(range(1, 12), 2))):
            while orders() < due or proxy.passed < 50_000:
                proxy.limit = proxy.passed + dice.randint(1, 300 if due else 60_000) + 20_000 * (not orders())
                eventually(lambda: proxy.passed >= proxy.limit)
            host.kill()
            host.wait()
            host = serve()
        proxy.limit = None
        blue, orange = (future.result(PATIENCE) for future in futures)
        assert host.wait(PATIENCE) == 0
    assert len(printed) == 1 and blue.doubt is orange.doubt is None
    assert blue.digest == orange.digest == reopened(tmp_path).session.recording.battle.digest


def test_an_ai_and_a_bot_join_from_the_command_line_and_print_the_same_result():
    with hosted() as server, ExitStack() as stack:
        wrong = run("join", str(server.invitation(0))[:-1] + "0", "--ai", "easy", "--json")
        assert (wrong.code, wrong.out) == (2, "") and "secret" in wrong.error
        assert run("join", str(server.invitation(0))[:-1] + "0").code == 2
        bot = shlex.join(command("random"))
        blue = started(stack, *SERVE[:3], "join", str(server.invitation(0)), "--bot", bot, "--json")
        orange = run("join", server.invitation(1), "--ai", "normal", "--json")
        assert blue.communicate(timeout=PATIENCE)[0] == orange.out and blue.returncode == orange.code == 0
        server.worker.wait()
    result = json.loads(orange.out)
    assert list(result) == ["winner", "rounds", "ending", "digest"] and result["ending"] != "forfeit"
    assert [verify_replay(slot.path).digest for slot in list_replays()] == [result["digest"]]


def fixture(name):
    return lzma.decompress((FIXTURES / f"{name}.xz").read_bytes())


def test_a_game_hosted_in_version_1_goes_on_to_its_end(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(fixture("v1.journal"))
    table = Table(reopened(tmp_path))
    assert table.known(1).status.players[0].name == "Zoë" and table.known(1).status.phase == "battle"
    assert table.fight().known(0).outcome.doubt is None


def test_a_conversation_in_protocol_1_is_understood_at_both_ends():
    guest, digest = Guest("blue"), (FIXTURES / "v1.digest").read_text().strip()
    for line in fixture("v1.heard").splitlines():
        guest.receive(decode(line, HostMessage))
    assert (guest.known.outcome.digest, guest.known.outcome.doubt) == (digest, None)
    assert decode(fixture("v1.asked").splitlines()[0], Hello).protocol == PROTOCOL
    assert {type(decode(line, Request).wish) for line in fixture("v1.asked").splitlines()[1:]} == {
        *get_args(Wish)
    }


def test_left_games_of_version_1_are_listed_and_others_are_explained(home):
    kept = (FIXTURES / "v1.seat.json").read_bytes()
    for name, data in {"a": b"{", "b": kept, "c": kept.replace(b'"version":1', b'"version":2')}.items():
        (home / "online" / name).mkdir(parents=True)
        (home / "online" / name / "seat.json").write_bytes(data)
    good, damaged, newer = left_games()
    assert (good.bookmark.opponent, good.bookmark.round) == ("Zoë", 3)
    assert "damaged" in damaged.error.cause and "another version" in newer.error.cause
