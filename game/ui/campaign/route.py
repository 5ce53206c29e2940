"""Which screen a company belongs on."""

from game.campaign.mission import session_of
from game.ui.battle.screens.battle import BattleScreen
from game.ui.campaign.desk import Desk
from game.ui.screens import doors
from game.ui.screens.saves import autosave


def carry_on(desk: Desk) -> None:
    # These screens lead back here.
    from game.ui.campaign.ending import Ending
    from game.ui.campaign.headquarters import Headquarters

    if desk.company.mission:
        session = session_of(desk.company)
        autosave(desk.app, session)
        doors.main_menu(desk.app, BattleScreen(desk.app, session, saved=True))
    else:
        doors.main_menu(desk.app, Ending(desk) if desk.company.fate else Headquarters(desk))
