"""A battle that runs on this machine: the AI's turns, saving and the way to the results."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path

from game.play.session import Session
from game.play.setup import Setup
from game.text import tr, tr_in
from game.ui import saving
from game.ui.app import App
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.opponent import decisions
from game.ui.battle.screens.pause import MenuItem
from game.ui.battle.screens.placement import PlacementScreen
from game.ui.kit import Scene


def local_battle(
    app: App, session: Session, restart: Callable[[], Session] | None = None, *, saved: bool = False
) -> BattleScreen:
    return BattleScreen(app, LocalMatch(app, session, restart, saved=saved))


def local_screen(
    app: App, session: Session, restart: Callable[[], Session] | None = None, *, saved: bool = False
) -> Scene:
    """Return the battle's screen, or first the one on which squads are placed."""
    if not session.placing:
        return local_battle(app, session, restart, saved=saved)
    match = LocalMatch(app, session, restart, saved=saved)

    def battle() -> Scene:
        match.on_control()  # Saved before anything is seen, so that ironman gets no second placing.
        return BattleScreen(app, match)

    return PlacementScreen(app, match, [session.placer(side) for side in session.placing], battle)


class LocalMatch:
    """*restart* makes the battle afresh from its map's file, for whoever is drawing that map.

    One that is *saved* as it stands gets no autosave this turn, which would only push out another.
    """

    keeps = True
    """Whether this battle is saved and recorded."""

    def __init__(
        self, app: App, session: Session, restart: Callable[[], Session] | None = None, *, saved: bool = False
    ) -> None:
        self._app = app
        self.session = session
        self.seats = [session.seat(side) for side in session.humans]
        self.scenery = session.scenery
        self.company = session.company
        self._restart = restart
        self._ironman = bool((campaign := saving.campaign_of(session)) and campaign.ironman)
        self._saved_turn = self._turn if saved else 0
        self._beats = len(session.recording)

    def advance(self) -> None:
        # The player's order is saved before it is shown. The AI's would be the same again after a crash.
        if self._ironman and self._beats != len(self.session.recording) and not self.session.can_undo:
            self._autosave()
        for _ in decisions(self.session, watched=self._app.settings.enemy_speed != "instant"):
            self._app.pacing.skip_turn()
        self._beats = len(self.session.recording)

    def on_control(self) -> None:
        if self._saved_turn != self._turn:
            self._saved_turn = self._turn
            self._autosave()

    def on_action(self, action: str) -> bool:
        app = self._app
        match action:
            case "quick_save" if self.keeps:
                saving.quick_save(app, self.session)
            case "quick_load" if self.keeps:
                saving.quick_load(app, self.session)
            case "reload_map" if self._restart:
                app.confirm(
                    tr("Reload the map?"),
                    tr("The battle starts again."),
                    tr_in("map", "Reload"),
                    partial(self._reload, self._restart),
                )
            case "reload_map":
                app.refuse(tr("Only a new skirmish or hot-seat game can reload its map"))
            case _:
                return False
        return True

    def file_menu(self) -> list[MenuItem]:
        if not self.keeps:
            return []
        app, session = self._app, self.session
        items = [
            MenuItem(tr("Save"), partial(app.go.save, session), leaves=True),
            MenuItem(
                tr("Quick save"), partial(saving.quick_save, app, session), leaves=True, action="quick_save"
            ),
            MenuItem(
                tr("Load"), app.go.load, leaves=True, refusal=tr("Not in ironman.") if self._ironman else None
            ),
        ]
        if (setup := session.setup) and setup.scenario and not self.company:
            items.append(MenuItem(tr("Retry"), partial(self._ask_to_retry, setup), leaves=True))
        return items

    def way_out(self) -> MenuItem:
        return MenuItem(tr("Save and leave") if self.keeps else tr("Leave"), self._leave, leaves=True)

    def finish(self, screen: Scene) -> None:
        if self.keeps:
            saving.keep_replay(self._app, self.session)
        self._autosave()
        self._app.go.results(self.session, instead_of=screen)

    def on_leave(self) -> None:
        self.session.dismiss_players()

    def on_quit(self) -> None:
        if self.keeps:
            saving.save_on_quit(self._app, self.session)

    def rescue(self) -> Path | None:
        return saving.rescue(self.session)

    @property
    def _turn(self) -> int:
        return self.seats[0].view.clock.turn

    def _reload(self, restart: Callable[[], Session]) -> None:
        self._app.replace(local_screen(self._app, restart(), restart))

    def _ask_to_retry(self, setup: Setup) -> None:
        app = self._app
        app.confirm(
            tr("Retry"),
            tr("The battle starts again."),
            tr("Retry"),
            partial(self._retry, setup),
            danger=True,
        )

    def _retry(self, setup: Setup) -> None:
        """A hot seat's curtain may hang over this battle's screen, and goes with it."""
        app = self._app
        beneath = takewhile(lambda scene: not isinstance(scene, BattleScreen | PlacementScreen), app.scenes)
        app.reset(*beneath, local_screen(app, self.session.rematch(setup)))

    def _leave(self) -> None:
        if self.keeps:
            saving.leave(self._app, self.session)
        else:
            self._app.go.main_menu()

    def _autosave(self) -> None:
        if self.keeps:
            saving.autosave(self._app, self.session)
