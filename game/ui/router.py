"""Where a screen can send the player, as in ``app.go.options()``. No screen imports another.

This is only the list of destinations; routes.py knows the screens behind them. A new screen goes on
top of the others, and takes the place of *instead_of* where that is given.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:  # The title shows before any of the rules are imported.
    from game.campaign.company import Company
    from game.content.maps import GameMap
    from game.online.addresses import Address
    from game.online.visits import Visit
    from game.play.session import PlayerNames, Session
    from game.play.setup import Setup
    from game.rules.ruleset import Ruleset, Squad
    from game.storage.saves import Progress
    from game.ui.kit import Scene
    from game.ui.likenesses import Likenesses
    from game.ui.squad_list import Deployment, SquadList

Mode = Literal["skirmish", "hotseat", "demo", "online"]


class Router(Protocol):
    def main_menu(self, *above: Scene) -> None:
        """Leave only the title, and what is to be *above* it."""

    # Battles

    def set_up(self, mode: Mode) -> None: ...

    def dropped_map(self, path: Path) -> bool:
        """Open the set-up on a dropped file, and tell whether it is a map."""

    def quick_battle(self) -> None: ...

    def tutorial(self) -> None: ...

    def scenarios(self, at: str | None = None, *, move_on: bool = False) -> None:
        """Open their menu over the title, *at* one of them. With *move_on*, open the next one's briefing."""

    def new_battle(
        self,
        rules: Ruleset,
        game_map: GameMap,
        setup: Setup,
        players: PlayerNames,
        instead_of: Scene | None = None,
    ) -> None:
        """Start a battle, which is a demo if no person has a seat."""

    def battle(self, session: Session, instead_of: Scene | None = None) -> None: ...

    def results(self, session: Session, instead_of: Scene | None = None) -> None: ...

    def replay(self, session: Session, beat: int = 0) -> None: ...

    # Online

    def host(self) -> None: ...

    def join(self) -> None: ...

    def host_battle(self, address: Address) -> None:
        """Choose the battle, then wait for a friend at *address*."""

    def visit(self, opening: Callable[[], Visit]) -> None:
        """Go to the lobby of an online game, once the slow work of *opening* it is done."""

    def online_battle(self, visit: Visit) -> None:
        """Place the squad or fight, whichever is due."""

    def online_results(self, visit: Visit, instead_of: Scene) -> None: ...

    # The campaign

    def campaign(self) -> None: ...

    def company(self, company: Company) -> None:
        """Go to wherever the company is: in camp, in its battle, or at its ending."""

    def camp_menu(self, company: Company) -> None: ...

    def debrief(self, session: Session) -> None:
        """Bring a finished battle home to the company that fought it."""

    def likenesses(self, company: bytes | None) -> Likenesses:
        """Return the faces that a battle's company knows, if it has one."""

    # Stored games

    def resume(self, progress: Progress) -> None:
        """Put a game that is saved as it stands in place of whatever is being played."""

    def continue_game(self) -> None: ...

    def load(self) -> None: ...

    def save(self, progress: Progress, instead_of: Scene | None = None) -> None: ...

    def replays(self) -> None: ...

    # The rest of the menu

    def squads(self) -> None: ...

    def pick_squad(
        self,
        rules: Ruleset,
        deployment: Deployment,
        on_take: Callable[[Squad | None], object],
        squad_list: SquadList | None = None,
        shown: Squad | None = None,
    ) -> None: ...

    def mods(self) -> None: ...

    def options(self) -> None: ...

    def rules(self, ruleset: Ruleset | None = None) -> None: ...
