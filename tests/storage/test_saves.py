import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.battle.state import Beat
from game.play.choices import Choices
from game.play.session import HUMAN, Session
from game.play.setup import Setup
from game.protocol.commands import EndTurn, Hunker, Move, Retreat, TakeTheHit, Wait
from game.rules.frozen import replace
from game.rules.unit import Position
from game.storage import container
from game.storage.container import Kind, Section
from game.storage.labels import BattleTag, Label, read_label
from game.storage.replays import read_replay, write_replay
from game.storage.saves import read_save, write_save
from game.storage.squads import read_squad
from tests.arena import arena, play, rules
from tests.storage.battles import AI, FIXTURES, play_on, session_after, session_of, story

LABEL = Label("Slot")


def reloaded(progress, folder):
    write_save(folder / "a.save", progress, LABEL)
    return read_save(folder / "a.save")


@settings(max_examples=12)
@given(
    seed=st.integers(-(2**70), 2**70),
    stops=st.lists(st.integers(0, 25), min_size=1, max_size=3),
    objective=st.sampled_from(["elimination", "hold", "extraction"]),
    steady_dice=st.booleans(),
)
def test_battle_reloaded_at_random_points_reaches_the_same_digest(
    tmp_path_factory, seed, stops, objective, steady_dice
):
    setup = {"seed": seed, "objective": objective, "steady_dice": steady_dice, "fumbles": True}
    session, folder = session_after(0, **setup), tmp_path_factory.mktemp("saves")
    for commands in stops:
        session = reloaded(play_on(session, commands), folder)
    unbroken = play_on(session_after(0, **setup))
    assert play_on(session).recording.battle.digest == unbroken.recording.battle.digest
    assert story(session) == story(unbroken)


def test_save_holds_the_whole_session(tmp_path):
    session = session_after(12, players=(HUMAN, "hard:leg"))
    session.company, session.watched = b"\x00company", [3, 5]
    loaded = reloaded(session, tmp_path)
    assert story(loaded) == story(session)
    assert surroundings(loaded) == surroundings(session)


def surroundings(session):
    return session.players, session.scenery, session.setup, session.company, session.watched


def test_save_carries_its_own_rules_in_their_order(tmp_path):
    odd = replace(
        rules(), weapons=dict(reversed(rules().weapons.items())), tuning=replace(rules().tuning, rest=77)
    )
    loaded = reloaded(session_after(3, ruleset=odd), tmp_path)
    assert msgspec.json.encode(loaded.recording.battle.rules) == msgspec.json.encode(odd)


def test_company_alone_is_saved(tmp_path):
    assert reloaded(b"the company", tmp_path) == b"the company"


def test_saving_again_after_an_undo_stores_the_new_course(tmp_path):
    session = session_after(0, players=(HUMAN, HUMAN), first=0)
    length = len(session.recording)
    assert session.submit(session.side_to_act, Move(1, 2)) is None
    reloaded(session, tmp_path)
    del session.recording.beats[length:]
    assert session.submit(session.side_to_act, Move(1, 56)) is None
    assert story(reloaded(session, tmp_path)) == story(session)


def test_label_is_read_without_unpacking_the_battle(tmp_path):
    path, label = tmp_path / "a.save", Label("<b>Zoë</b>", thumbnail=b"\x89PNG")
    sections = {"label": Section.of_json(label), "beats": Section(9, b"not zstd")}
    path.write_bytes(container.pack(path, Kind.SAVE, sections))
    assert read_label(path, Kind.SAVE) == label


def test_replay_leaves_out_the_company(tmp_path):
    session = session_after(3)
    session.company = b"secret"
    write_replay(tmp_path / "a.replay", session)
    assert read_replay(tmp_path / "a.replay").company is None


def test_replay_of_a_default_battle_is_under_300_kb(tmp_path):
    ruleset, game_map = Choices("harrow_farm", Setup(), AI).load()
    session = play_on(Session.start(ruleset, game_map.field, game_map.scenery, Setup(), AI))
    write_replay(tmp_path / "a.replay", session)
    assert (tmp_path / "a.replay").stat().st_size < 300_000


def test_a_contact_that_is_brought_up_to_date_is_saved_as_it_now_is(tmp_path):
    lull = [EndTurn()] * (2 * rules().tuning.quiet_rounds + 1)
    battle = play(arena("1.#... ..#..a", first=1), *lull).battle
    session = session_of(battle, *([] if battle.clock.side else [EndTurn()]), Move(2, 3), *lull)
    remembered = [
        [each.unit.tile for each in beat.battle.intel[0].contacts] for beat in session.recording.beats
    ]
    assert (remembered[0], remembered[-1]) == ([11], [3]) and [] not in remembered
    assert story(reloaded(session, tmp_path)) == story(session)


def test_a_unit_that_arrives_in_mid_battle_is_saved(tmp_path):
    session = session_of(arena("1.#... ..#..a"))
    battle = session.recording.battle
    arrival = replace(battle.units[0], id=3, position=Position(1))
    for newcomer in (arrival, replace(arrival, vitals=replace(arrival.vitals, fatigue=1))):
        session.recording.beats.append(Beat((), replace(battle, units=(*battle.units, newcomer))))
    assert story(reloaded(session, tmp_path)) == story(session)


def test_commands_that_name_only_a_unit_are_told_apart(tmp_path):
    commands = [TakeTheHit(1), Hunker(1), EndTurn(), Wait(2), Retreat()]
    loaded = reloaded(session_of(arena("1#... .#..a"), *commands), tmp_path)
    assert [beat.command for beat in loaded.recording.beats if beat.command] == commands


def test_loaded_beats_share_what_they_did_not_change(tmp_path):
    before, after = reloaded(session_of(arena("1.#... ..#..a"), Move(1, 1)), tmp_path).recording.beats
    assert before.battle.units[1] is after.battle.units[1]
    assert before.battle.units[0].body is after.battle.units[0].body


def test_a_label_stores_values_and_is_worded_when_shown():
    label = Label(use="auto", battle=BattleTag.of(session_after(0, (HUMAN, "easy"))))
    assert (label.title, label.described) == ("Autosave", "Skirmish, Arena, round 1")
    assert not re.search(rb"Autosave|Skirmish|round 1", msgspec.json.encode(label))
    assert replace(label, use="replay").described == "Human against easy, round 1"


def test_a_label_of_version_1_shows_its_own_words():
    path = FIXTURES / "campaign-battle-1.save"
    stored = msgspec.json.decode(container.read_sections(path, Kind.SAVE)["label"].unpacked())
    label = read_label(path, Kind.SAVE)
    assert (label.title, label.described) == (stored["name"], stored["summary"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_kept_squad_of_version_1_opens_as_any_editor_saves_it(tmp_path, encoding):
    path = tmp_path / "squad.json"
    path.write_text((FIXTURES / "version1.json").read_text("utf-8"), encoding, newline="\r\n")
    assert [member.name for member in read_squad(path, rules()).members] == ["Zoë", ""]
