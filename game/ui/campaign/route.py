"""Which screen a company belongs on."""

from game.campaign.mission import session_of
from game.ui.battle.screens.battle import BattleScreen
from game.ui.campaign.camp import Camp
from game.ui.screens import doors
from game.ui.screens.saves import autosave


def carry_on(camp: Camp) -> None:
    # These screens lead back here.
    from game.ui.campaign.ending import EndingScreen
    from game.ui.campaign.headquarters import HeadquartersScreen

    if camp.company.mission:
        session = session_of(camp.company)
        autosave(camp.app, session)
        doors.main_menu(camp.app, BattleScreen(camp.app, session, saved=True))
    else:
        doors.main_menu(camp.app, EndingScreen(camp) if camp.company.fate else HeadquartersScreen(camp))
