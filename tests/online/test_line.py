"""A host and its guests over TLS: bad lines, the uninvited and the limits."""

import random
import socket
import ssl
from contextlib import ExitStack, closing, suppress

import pytest

from game.errors import InputError
from game.online import limits, messages
from game.online.addresses import LOOPBACK, Address
from game.online.autoplay import Autoplay
from game.online.client import Client
from game.online.invitation import Invitation
from game.online.keys import Keys, client_context
from game.online.messages import Piece, Refused, Rename, Request, Say, Update, encode
from game.online.room import Room
from game.rules.frozen import replace
from tests.online.line import PATIENCE, Bare, Proxy, eventually, hosted, playing, seated
from tests.online.table import SOAK, Table, room_on
from tests.online.test_mutations import mutated

INVITATION = Invitation(Address("example.test", 47610), "f" * 52, "s" * 26)


@pytest.mark.parametrize("seed", range(SOAK))
def test_a_battle_through_a_line_that_keeps_breaking_is_the_battle_with_no_line(seed):
    with closing(Proxy(seed, (1000, 14_000))) as proxy, hosted(advertise=proxy.address, seed=seed) as server:
        proxy.target = server.identity.listen
        with playing([server.invitation(0), server.invitation(1)]) as futures:
            blue, orange = (future.result(PATIENCE) for future in futures)
    unbroken = (
        Table(room_on(seed=seed), blue.session.recording.battle.dice.secret).begin().fight(level="easy")
    )
    assert blue.digest == orange.digest == unbroken.known(0).outcome.digest
    assert blue.doubt is orange.doubt is None and proxy.breaks > 3


@pytest.mark.parametrize(
    ("change", "words"), [({"secret": "a" * 26}, "secret"), ({"fingerprint": "a" * 52}, "fingerprint")]
)
def test_a_wrong_invitation_is_refused_and_learns_nothing(change, words):
    with hosted() as server, seated(replace(server.invitation(0), **change)) as client:
        assert words in client.worker.error.cause
        assert client.known.setting is None and not server.room.present


@pytest.mark.parametrize("change", [{"protocol": 2}, {"version": "0.9"}])
def test_another_version_is_told_so_whatever_else_its_greeting_holds(change):
    with hosted() as server:
        peer = Bare(server.invitation(0))
        hello = {**messages.decode(encode(peer.guest.hello()), dict), **change, "novelty": 1}
        assert peer.last_word(encode(hello)).why == "version"


def test_nothing_older_than_tls_1_3_is_spoken():
    context = client_context()
    context.minimum_version = context.maximum_version = ssl.TLSVersion.TLSv1_2
    with hosted() as server, socket.create_connection((LOOPBACK, server.identity.listen.port)) as raw:
        with pytest.raises(OSError):
            context.wrap_socket(raw)
        with seated(server.invitation(0)) as client:
            assert client.known.status


def test_a_proxy_named_in_the_environment_is_not_used(monkeypatch):
    with closing(Proxy(0)) as proxy, hosted() as server:
        for name in ("https_proxy", "wss_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://{proxy.address}")
        monkeypatch.setenv("no_proxy", "")
        with seated(server.invitation(0)) as client:
            assert client.known.status


def test_a_second_window_takes_the_seat_and_the_first_is_told():
    with hosted() as server, seated(server.invitation(1)) as first:
        first.ask(Rename("First"))
        eventually(lambda: not first.unanswered)
        with seated(server.invitation(1)) as second:
            assert "another window" in eventually(lambda: first.worker.error).cause
            second.ask(Rename("Second"))
            eventually(lambda: second.known.status.players[1].name == "Second")


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ([b" " * (limits.GUEST_MESSAGE_BYTES + 1)], None),
        ([encode(Request(0, Rename("")))] * 40, "flooding"),
        ([encode(Request(number, Say("spam"))) for number in range(1, 15)], "flooding"),
        ([encode(Request(1, Say("x" * (limits.CHAT_LETTERS + 1))))], "unreadable"),
        ([encode(Request(1, Rename("\x1b[31m")))], "unreadable"),
    ],
    ids=["size", "rate", "chat", "length", "control codes"],
)
def test_past_a_limit_a_peer_is_dropped_and_the_game_goes_on(monkeypatch, sent, why):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(30, 0.001))
    monkeypatch.setattr(limits, "CHAT", limits.Rate(10, 0.001))
    with hosted() as server, seated(server.invitation(0)) as blue:
        last = Bare(server.invitation(1)).greet().last_word(*sent)
        assert (last.why if isinstance(last, Refused) else None) == why
        blue.ask(Say("Still here"))
        eventually(lambda: not blue.unanswered and not blue.known.status.players[1].present)
        assert blue.known.chat[-1].text == "Still here" and blue.known.said <= 11


def test_an_allowance_refills_at_its_rate_and_no_further_than_its_burst():
    now = [0]
    allowance = limits.Allowance(limits.Rate(3, 2), lambda: now[0])
    granted = []
    for now[0] in (0, 1, 100):
        granted.append(sum(allowance.take() for _ in range(10)))
    assert granted == [3, 2, 3]


def hung_up(raw):
    raw.settimeout(PATIENCE)
    with suppress(ConnectionError):
        while raw.recv(4096):
            pass
    return True


def test_silent_strangers_cannot_hold_the_door(monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 4)
    monkeypatch.setattr(limits, "GREETING_SECONDS", 10 * PATIENCE)
    with hosted() as server, seated(server.invitation(0)) as blue, ExitStack() as stack:
        address = LOOPBACK, server.identity.listen.port
        strangers = [stack.enter_context(socket.create_connection(address)) for _ in range(10)]
        assert all(map(hung_up, strangers[:6]))
        with seated(server.invitation(1)):
            eventually(lambda: blue.known.status.players[1].present)


def test_a_stranger_who_says_nothing_or_nonsense_is_shown_out(monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.05)
    with hosted() as server:
        for words in (b"", b"GET / HTTP/1.1\r\n\r\n"):
            with socket.create_connection((LOOPBACK, server.identity.listen.port)) as raw:
                raw.sendall(words)
                assert hung_up(raw)
        assert server.worker.running


def test_a_mutated_greeting_gets_a_refusal_or_its_own_seat():
    dice, whys = random.Random(5), set()
    with hosted() as server:
        for _ in range(16 * SOAK):
            peer = Bare(server.invitation(1))
            whys.add(peer.last_word(mutated(encode(peer.guest.hello()), dice), b"and then nonsense").why)
        assert whys <= {"unreadable", "version", "secret"} and len(whys) > 1
        assert server.room.state == room_on().state and server.worker.running


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Update(0, 0, (), 0, (), None), "out of order"),
        (Piece("setting", "", 3, 0, b"abc"), "do not fit"),
        ({"type": "surprise"}, "cannot be used"),
        ("x" * 5000, "larger than the limit"),
    ],
    ids=["early", "damaged", "unknown", "large"],
)
def test_a_guest_leaves_a_host_that_talks_nonsense(monkeypatch, message, words):
    monkeypatch.setattr(limits, "HOST_MESSAGE_BYTES", 4000)
    monkeypatch.setattr("game.online.briefing.Briefing.next_message", lambda _: message)
    with hosted() as server, seated(server.invitation(0)) as client:
        assert words in client.worker.error.cause


def test_a_bug_that_one_request_meets_costs_only_that_request(monkeypatch):
    with hosted() as server:
        with monkeypatch.context() as patch:
            patch.setattr(Room, "_grant", lambda *_: 1 / 0)
            assert (
                Bare(server.invitation(1)).greet().last_word(encode(Request(1, Say("Hi")))).why
                == "unreadable"
            )
        with seated(server.invitation(1)) as client:
            assert client.known.status.handled == 0


def test_a_host_out_of_reach_is_explained():
    with closing(Proxy(0)) as nobody, closing(Client(Keys.fresh().invitation(nobody.address, 0))) as client:
        with pytest.raises(InputError) as raised:
            Autoplay(client, None, patience=0).play()
        assert all(cure in raised.value.cause for cure in ("forwards the port", "private network", "serve"))


@pytest.mark.parametrize(
    "pasted",
    ["{}", " <{}>\r\n", 'Here you go: "{}". See you!', "\ufeff`{}`", "{0:.30}\n{1}"],
)
def test_an_invitation_is_found_however_it_was_passed_on(pasted):
    assert Invitation.parse(pasted.format(str(INVITATION), str(INVITATION)[30:])) == INVITATION


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "not one"),
        (str(INVITATION)[:-1], "cut short"),
        (str(INVITATION).replace("shot1", "shot2"), "another version"),
        (str(INVITATION).replace("47610", "99999"), "at most"),
        (str(INVITATION).replace("example", "me@"), "HOST:PORT"),
    ],
)
def test_a_broken_invitation_is_explained_without_its_secret(text, words):
    with pytest.raises(InputError, match=words) as raised:
        Invitation.parse(text)
    assert "sssss" not in str(raised.value)


def test_an_ipv6_address_goes_into_an_invitation_and_comes_out():
    invitation = replace(INVITATION, address=Address("::1", 5))
    assert "[::1]:5" in str(invitation) and Invitation.parse(str(invitation)) == invitation
