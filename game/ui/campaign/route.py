"""Which screen a company belongs on."""

from game.campaign.mission import session_of
from game.ui.campaign.camp import Camp
from game.ui.saving import autosave


def carry_on(camp: Camp) -> None:
    # These screens lead back here.
    from game.ui.campaign.ending import EndingScreen
    from game.ui.campaign.headquarters import HeadquartersScreen

    if camp.company.mission:
        session = session_of(camp.company)
        autosave(camp.app, session)
        camp.app.go.resume(session)
    else:
        camp.app.go.main_menu(EndingScreen(camp) if camp.company.fate else HeadquartersScreen(camp))
