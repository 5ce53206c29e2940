"""What the router does for the campaign's destinations. Only this module knows all of its screens."""

from functools import partial

from game.campaign.aftermath import events_of, settle
from game.campaign.camp_events import pending
from game.campaign.codec import decode
from game.campaign.company import Company
from game.campaign.mission import session_of
from game.campaign.rival_data import Meeting
from game.campaign.rivals import latest_meetings
from game.play.session import Session
from game.storage import slots
from game.text import tr
from game.ui.app import App
from game.ui.campaign.acquaintances import draw_acquaintance
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.camp_event import CampEventScreen
from game.ui.campaign.screens.debrief import DebriefScreen
from game.ui.campaign.screens.ending import EndingScreen
from game.ui.campaign.screens.founding import FoundingScreen
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.campaign.screens.rival import RivalScreen
from game.ui.kit import Answer, Dialog
from game.ui.likenesses import Likenesses
from game.ui.saving import autosave, described, load


def choose_campaign(app: App) -> None:
    """Found a company, unless the player would rather go on with the last one."""

    def found() -> None:
        app.push(FoundingScreen(app))

    if slot := slots.to_continue(of_a_campaign=True):
        go_on = Answer(tr("Continue"), partial(load, app, slot), "primary")
        answers = [Answer(tr("Back")), Answer(tr("New campaign"), found), go_on]
        app.push(Dialog(app, tr("Your campaign"), described(slot), answers))
    else:
        found()


def open_company(app: App, company: Company) -> None:
    if company.mission:
        session = session_of(company, placing=True)
        autosave(app, session)
        app.go.resume(session)
    elif pending(company):
        app.go.main_menu(CampEventScreen(Camp(app, company)))
    else:
        camp = Camp(app, company)
        app.go.main_menu(EndingScreen(camp) if company.fate else HeadquartersScreen(camp))


def acquaintances(company: bytes) -> Likenesses:
    return partial(draw_acquaintance, decode(company))


def debrief(app: App, session: Session) -> None:
    camp = Camp(app, decode(session.company or b""))
    camp.commit(settle(camp.company, session.recording.battle, events_of(session.recording)))
    _tell_of(camp, [each for each in latest_meetings(camp.company) if _is_news(camp.company, each)])


def _is_news(company: Company, meeting: Meeting) -> bool:
    """Once all is lost, the commander alone gloats for those who were not touched."""
    untouched = meeting.parting == "held_the_field" and not meeting.damage
    return not (company.fate and untouched) or company.data.rivals[meeting.rival].commander


def _tell_of(camp: Camp, meetings: list[Meeting]) -> None:
    """Each rival who was there has a page, before the company's own."""
    if meetings:
        camp.app.go.main_menu(RivalScreen(camp, meetings[0], partial(_tell_of, camp, meetings[1:])))
    else:
        camp.app.go.main_menu(DebriefScreen(camp))
