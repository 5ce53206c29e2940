"""The campaign's screens. Each way in replaces everything above the title screen."""

from functools import partial

from game.campaign.aftermath import events_of, settle
from game.campaign.codec import decode
from game.play.session import Session
from game.storage import slots
from game.ui.app import App
from game.ui.campaign.camp import Camp
from game.ui.campaign.debrief import DebriefScreen
from game.ui.campaign.founding import FoundingScreen
from game.ui.campaign.route import carry_on
from game.ui.kit import Answer, Dialog
from game.ui.saving import described, load

__all__ = ["choose_campaign", "debrief", "open_company"]


def choose_campaign(app: App) -> None:
    """Found a company, unless the player would rather go on with the last one."""

    def found() -> None:
        app.push(FoundingScreen(app))

    if slot := slots.newest(of_a_campaign=True):
        go_on = Answer("Continue", partial(load, app, slot), "primary")
        app.push(
            Dialog(
                app, "Your campaign", described(slot), [Answer("Back"), Answer("New campaign", found), go_on]
            )
        )
    else:
        found()


def open_company(app: App, company: bytes) -> None:
    carry_on(Camp(app, decode(company)))


def debrief(app: App, session: Session) -> None:
    """Bring a finished battle home to the company that fought it."""
    camp = Camp(app, decode(session.company or b""))
    camp.commit(settle(camp.company, session.recording.battle, events_of(session.recording)))
    app.go.main_menu(DebriefScreen(camp))
