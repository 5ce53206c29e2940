"""The real window in the pseudo-language: each screen, the controls on it and their tooltips."""

import re
from functools import cache, partial

import pytest

from game import background
from game.ai import decide
from game.campaign.codec import encode
from game.campaign.contracts import posted
from game.online.visits import Visit
from game.play.setup import Setup
from game.rules.frozen import replace
from game.storage.replays import file_replay
from game.text import tr
from game.ui import saving
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.rival import RivalScreen
from game.ui.screens.online.lobby import LobbyScreen
from tests.arena import rules
from tests.campaign.companies import battered, changed, fought, fresh, mauled, sent, whole
from tests.campaign.feuds import feuding
from tests.campaign.people import facing
from tests.campaign.veterans import maimed
from tests.online.line import ANY_PORT
from tests.online.table import room_on
from tests.sharing import share_between_windows
from tests.text.pseudo import english_words, in_pseudo, pseudo
from tests.ui.battle.table import (
    HOT_SEAT,
    SKIRMISH,
    farm,
    open_battle,
    played_until,
    session_for,
    wait_for_turn,
)
from tests.ui.driver import Driver
from tests.ui.online.windows import reach

MOST_PRESSES = 40
PAD_BUTTONS = "LB RB LT RT LS RS Start Select"
AI = ("normal", "normal")


class Proofreader(Driver):
    """Notes every English word that any frame shows."""

    def __init__(self, home):
        super().__init__()
        self.english, self._read, self._hovered = set(), set(), set()
        self._home = str(home)
        self.app.display.surface.set_clip(0, 0, 0, 0)  # Only the words are read, and never the pixels.
        names = [name for pool in rules().names.values() for name in pool]
        self._names = english_words(" ".join([*names, fresh().name, "Called Shot marsh_crab", PAD_BUTTONS]))

    def step(self, seconds=1 / 60):
        super().step(seconds)
        for line in set(self.texts()) - self._read:
            self._read.add(line)
            for word in english_words(re.sub(r"\S*[/\\]\S*", "", line)) - self._names:
                if len(word) > 1 and not self._is_cut_short(word, line):
                    self.english.add(line)

    def _is_cut_short(self, word, line):
        return line in self._home or (
            f"{word}…" in line and any(name.startswith(word) for name in self._names)
        )

    def hover_over_everything(self):
        for region in list(self.app.top.focus.regions) if self.app.scenes else ():
            tip = re.sub(r"\d", "", repr((region.tip, region.refusal)))
            if region.explained and tip not in self._hovered:
                self._hovered.add(tip)
                self.move(self._middle(region))
                self.step()
                self.step(0.5)

    def try_everything(self):
        """Press each control once, the newest first, and come back from wherever it leads."""
        scenes, waiting, tried = list(self.app.scenes), [], set()
        for _ in range(MOST_PRESSES):
            self.hover_over_everything()
            if self.app.scenes != scenes:
                self.app.reset(*scenes)
                self.step()
            regions = reversed(self.app.top.focus.regions)
            controls = {self._label(region): region for region in regions if region.pressable}
            waiting += [label for label in controls if label not in tried and label not in waiting]
            label = next((label for label in reversed(waiting) if label in controls), None)
            if label is None:
                break
            waiting.remove(label)
            tried.add(label)
            self.click(self._middle(controls[label]))
            self.step()
        assert tried

    def _label(self, region):
        """Know a control by its first words, so that like rows count as one."""
        logical = self.app.display.logical
        inside = (
            shown.text for shown in self.app.shown if region.rect.collidepoint(logical(shown.ink.center))
        )
        return re.sub(r"[\dA-Za-z]", "", next(inside, ""))

    def _middle(self, region):
        return [self.app.display.scale * axis for axis in region.rect.center]


@pytest.fixture
def reader(home, monkeypatch):
    share_between_windows(monkeypatch)
    monkeypatch.setattr("game.ui.screens.options.language_names", lambda _: {})  # Each is in its own words.
    monkeypatch.setattr("game.ui.app.language_choice.set_language", lambda _: None)
    with in_pseudo(), background.inline():
        reader = Proofreader(home)
        yield reader
    reader.app.display.window.destroy()


@cache
def finished():
    return played_until(session_for(size=3), lambda view: False)


def firefight(app):
    app.go.battle(played_until(session_for(objective="hold"), lambda view: view.enemies and view.side == 0))


def veterans():
    """The battered company under today's jobs. The release's own are in no catalog."""
    data = replace(battered().data, jobs=whole().data.jobs)
    return posted(replace(battered(), data=data))


def camp(app):
    app.go.resume(encode(veterans()))


def event(app):
    maimed = changed(whole(), mauled)
    app.go.resume(encode(facing(maimed, "one_handed")))


def saves(app):
    saving.quick_save(app, session_for())
    app.go.load()


def replays(app):
    file_replay(finished())
    app.go.replays()


SCREENS = {
    "set-up": [lambda app: app.go.set_up("hotseat")],
    "squads": [lambda app: app.go.squads()],
    "squad builder": [lambda app: app.go.squads(), "Build a new squad"],
    "abilities": [lambda app: app.go.squads(), "Build a new squad", "Abilities"],
    "mods": [lambda app: app.go.mods()],
    "options": [lambda app: app.go.options()],
    "rules": [lambda app: app.go.rules()],
    "load": [saves],
    "save": [lambda app: app.go.save(session_for())],
    "replays": [replays],
    "replay": [lambda app: app.go.replay(finished(), 20)],
    "results": [lambda app: app.go.results(finished())],
    "firefight": [firefight],
    "curtain": [lambda app: app.go.battle(session_for(HOT_SEAT))],
    "placement": [lambda app: app.go.new_battle(rules(), farm(), Setup(5, objective="hold"), SKIRMISH)],
    "tutorial": [lambda app: app.go.tutorial()],
    "demo": [lambda app: app.go.new_battle(rules(), farm(), Setup(5, size=3), AI)],
    "founding": [lambda app: app.go.campaign()],
    "camp": [camp],
    "limbs": [lambda app: app.go.resume(encode(maimed(whole(), "left_arm"))), "Infirmary", "Prosthesis"],
    "muster": [lambda app: app.go.resume(encode(whole())), "Pick a squad"],
    "news": [lambda app: app.push(DebriefScreen(Camp(app, fought(sent(whole()))))), "Go on"],
    "camp menu": [lambda app: app.go.camp_menu(battered())],
    "debrief": [lambda app: app.push(DebriefScreen(Camp(app, veterans())))],
    "event": [event],
    "hiring": [lambda app: app.go.resume(encode(whole())), "Hiring"],
    "epilogues": [lambda app: app.go.resume(encode(replace(whole(), fate="victory"))), "Epilogues"],
    "enemies": [lambda app: app.go.resume(encode(replace(feuding(), events=()))), "Enemies"],
    "prisoner": [
        lambda app: app.push(RivalScreen(Camp(app, feuding()), feuding().meetings[-1], lambda: None))
    ],
    "ending": [lambda app: app.go.resume(encode(replace(battered(), fate="victory")))],
}


@pytest.mark.parametrize("screen", SCREENS)
def test_screen_shows_no_english(reader, screen):
    open_screen, *way = SCREENS[screen]
    open_screen(reader.app)
    reader.wait(0.2)
    for label in way:
        reader.click(pseudo(label)[: len(label) + 1])
    reader.try_everything()
    assert not reader.english, "\n".join(sorted(reader.english))


def test_title_shows_no_english_and_a_missed_message_would_be_seen(reader):
    reader.app.go.main_menu()
    reader.wait(0.2)
    reader.hover_over_everything()
    assert not reader.english
    reader.app.toast(tr("Never extracted"))
    reader.step()
    assert reader.english == {"Never extracted"}


def test_online_screens_show_no_english(reader):
    for entrance in (reader.app.go.host, reader.app.go.join):
        entrance()
        reader.step()
    reader.app.go.visit(partial(Visit.host, room_on(rematches=True, light="dusk", fumbles=True), ANY_PORT))
    reach(LobbyScreen, reader)
    reader.hover_over_everything()
    reader.press("chat")
    reader.app.reset()
    assert reader.english == {"Arena"}  # The map is the tests' own.


def test_whole_battle_shows_no_english(reader):
    session = session_for(size=3, objective="extraction")
    screen = open_battle(reader, session, "fast")
    while screen in reader.app.scenes:
        for look in ("next_target", "actions"):
            reader.press(look)
            reader.hover_over_everything()
        reader.app.reset(screen)
        screen.give(decide(screen.selection.view, "normal").command)
        wait_for_turn(reader, screen)
    assert session.over
    assert not reader.english, "\n".join(sorted(reader.english))
