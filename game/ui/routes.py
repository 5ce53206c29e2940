"""The screen behind each of the router's destinations.

A screen is imported when it is first wanted, which keeps the launch quick. These are plain import
statements, so that mypy, import-linter and PyInstaller all follow them. A destination that can be slow
puts up the loading sign first.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.app import App
from game.ui.kit import Scene
from game.ui.router import Mode, Router
from game.ui.screens.title import Animation, TitleScreen

if TYPE_CHECKING:
    from game.campaign.company import Company
    from game.content.maps import GameMap
    from game.online.addresses import Address
    from game.online.visits import Visit
    from game.play.session import PlayerNames, Session
    from game.play.setup import Setup
    from game.rules.ruleset import Ruleset, Squad
    from game.storage.saves import Progress
    from game.ui.likenesses import Likenesses
    from game.ui.squad_list import Deployment, SquadList


class Routes(Router):
    def __init__(self, app: App) -> None:
        self._app = app
        self._opened: set[str] = set()

    def main_menu(self, *above: Scene) -> None:
        title = next((scene for scene in self._app.scenes if isinstance(scene, TitleScreen)), None)
        self._app.reset(title or TitleScreen(self._app, self._backdrop), *above)

    def set_up(self, mode: Mode) -> None:
        self._loading_once("set-up")
        from game.ui.screens.setup import SetupScreen

        self._show(SetupScreen(self._app, self._app.load_rules(), mode))

    def dropped_map(self, path: Path) -> bool:
        from game.ui.screens.setup.map_list import is_map_file

        if not is_map_file(path):
            return False
        self.set_up("skirmish")
        return self._app.top.on_drop(path)

    def quick_battle(self) -> None:
        self._app.show_loading()
        from game.ui.screens.setup.quick_battle import quick_battle

        quick_battle(self._app)

    def tutorial(self) -> None:
        self._app.show_loading()
        from game.ui.battle.screens.tutorial import TutorialScreen

        self._show(TutorialScreen(self._app))

    def scenarios(self, at: str | None = None, *, move_on: bool = False) -> None:
        self._loading_once("scenarios")
        from game.ui.screens.scenarios import ScenariosScreen

        menu = ScenariosScreen(self._app)
        self.main_menu(menu)
        menu.begin(at, move_on=move_on)

    def new_battle(
        self,
        rules: Ruleset,
        game_map: GameMap,
        setup: Setup,
        players: PlayerNames,
        instead_of: Scene | None = None,
    ) -> None:
        self._app.show_loading()
        from game.content.maps import load_map
        from game.play.session import HUMAN, Session
        from game.ui.battle.screens.demo import DemoScreen
        from game.ui.battle.screens.local_match import local_screen

        def session_on(ground: GameMap) -> Session:
            return Session.start(rules, ground.field, ground.scenery, setup, players, placing=True)

        if HUMAN in players:
            path = game_map.path
            restart = (lambda: session_on(load_map(path))) if path else None
            self._show(local_screen(self._app, session_on(game_map), restart), instead_of)
        else:
            self._show(DemoScreen(self._app, rules, game_map, setup, players), instead_of)

    def battle(self, session: Session, instead_of: Scene | None = None) -> None:
        self._app.show_loading()
        from game.ui.battle.screens.local_match import local_screen

        self._show(local_screen(self._app, session), instead_of)

    def results(self, session: Session, instead_of: Scene | None = None) -> None:
        from game.ui.screens.results import ResultsScreen
        from game.ui.screens.results.scenario import ScenarioResults

        if session.setup and session.setup.scenario and not session.company:
            results = ScenarioResults(self._app, session, session.setup)
            self._show(results, instead_of)
            results.keep_result()
        else:
            self._show(ResultsScreen(self._app, session), instead_of)

    def replay(self, session: Session, beat: int = 0) -> None:
        self._app.show_loading()
        from game.ui.battle.screens.replay import ReplayScreen

        self._show(ReplayScreen(self._app, session, beat))

    def host(self) -> None:
        self._loading_once("online")
        from game.ui.screens.online.entrance import EntranceScreen

        self._show(EntranceScreen(self._app, "host"))

    def join(self) -> None:
        self._loading_once("online")
        from game.ui.screens.online.entrance import EntranceScreen

        self._show(EntranceScreen(self._app, "join"))

    def host_battle(self, address: Address) -> None:
        from game.ui.screens.setup.online import OnlineSetupScreen

        self._show(OnlineSetupScreen(self._app, self._app.load_rules(), address))

    def visit(self, opening: Callable[[], Visit]) -> None:
        from game.ui.screens.online.arrival import ArrivalScreen

        self._show(ArrivalScreen(self._app, opening))

    def online_battle(self, visit: Visit) -> None:
        from game.ui.battle.screens.online import online_screen

        self._show(online_screen(self._app, visit))

    def online_results(self, visit: Visit, instead_of: Scene) -> None:
        from game.ui.screens.results.online import OnlineResultsScreen

        self._show(OnlineResultsScreen(self._app, visit), instead_of)

    def campaign(self) -> None:
        self._app.show_loading()
        from game.ui.campaign.destinations import choose_campaign

        choose_campaign(self._app)

    def company(self, company: Company) -> None:
        self._app.show_loading()
        from game.ui.campaign.destinations import open_company

        open_company(self._app, company)

    def camp_menu(self, company: Company) -> None:
        from game.ui.campaign.screens.camp_menu import CampMenu

        self._show(CampMenu(self._app, company))

    def debrief(self, session: Session) -> None:
        self._app.show_loading()
        from game.ui.campaign.destinations import debrief

        debrief(self._app, session)

    def likenesses(self, company: bytes | None) -> Likenesses:
        from game.ui.likenesses import strangers

        if company is None:
            return strangers
        from game.ui.campaign.destinations import acquaintances

        return acquaintances(company)

    def resume(self, progress: Progress) -> None:
        self._app.show_loading()
        if isinstance(progress, bytes):
            from game.campaign.codec import decode

            self.company(decode(progress))
        else:
            from game.ui.battle.screens.local_match import local_screen

            self.main_menu(local_screen(self._app, progress, saved=True))

    def continue_game(self) -> None:
        self._app.show_loading()
        from game.ui.saving import continue_game

        continue_game(self._app)

    def load(self) -> None:
        self._loading_once("saves")
        from game.ui.screens.saves import SavesScreen

        self._show(SavesScreen(self._app))

    def save(self, progress: Progress, instead_of: Scene | None = None) -> None:
        from game.ui.screens.saves import SavesScreen

        self._show(SavesScreen(self._app, progress), instead_of)

    def replays(self) -> None:
        self._loading_once("replays")
        from game.ui.screens.replays import ReplaysScreen

        self._show(ReplaysScreen(self._app))

    def squads(self) -> None:
        self._loading_once("squads")
        from game.ui.screens.squads import SquadsScreen

        self._show(SquadsScreen(self._app, self._app.load_rules()))

    def pick_squad(
        self,
        rules: Ruleset,
        deployment: Deployment,
        on_take: Callable[[Squad | None], object],
        squad_list: SquadList | None = None,
        shown: Squad | None = None,
    ) -> None:
        from game.ui.screens.squads import SquadsScreen

        screen = SquadsScreen(self._app, rules, deployment, on_take, squad_list)
        screen.show(shown)
        self._show(screen)

    def mods(self) -> None:
        self._loading_once("mods")
        from game.ui.screens.mods import ModsScreen

        self._show(ModsScreen(self._app))

    def options(self) -> None:
        from game.ui.screens.options import OptionsScreen

        self._show(OptionsScreen(self._app))

    def rules(self, ruleset: Ruleset | None = None) -> None:
        self._loading_once("rules")
        from game.ui.screens.help import HelpScreen

        self._show(HelpScreen(self._app, ruleset or self._app.load_rules()))

    def _loading_once(self, screen: str) -> None:
        """A menu is slow only the first time, when its code is read. After that a sign would only flicker."""
        if screen not in self._opened:
            self._opened.add(screen)
            self._app.show_loading()

    def _backdrop(self) -> Animation:
        from game.ui.battle.screens import backdrop

        return backdrop.Backdrop(self._app)

    def _show(self, scene: Scene, instead_of: Scene | None = None) -> None:
        self._app.reset(*(other for other in self._app.scenes if other is not instead_of), scene)
