"""The campaign's screens. Each way in replaces everything above the title screen."""

from game.campaign.aftermath import events_of, settle
from game.campaign.codec import decode
from game.session import Session
from game.ui.app import App
from game.ui.campaign.debrief import Debrief
from game.ui.campaign.desk import Desk
from game.ui.campaign.founding import Founding
from game.ui.campaign.route import carry_on, show

__all__ = ["debrief", "new_campaign", "open_company"]


def new_campaign(app: App) -> None:
    app.push(Founding(app))


def open_company(app: App, company: bytes) -> None:
    carry_on(Desk(app, decode(company)))


def debrief(app: App, session: Session) -> None:
    """Bring a finished battle home to the company that fought it."""
    desk = Desk(app, decode(session.company or b""))
    desk.commit(settle(desk.company, session.recording.battle, events_of(session.recording)))
    show(app, Debrief(desk))
