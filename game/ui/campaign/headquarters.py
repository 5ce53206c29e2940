"""The camp: its rooms as tabs, the day's end, and the menu."""

from functools import partial
from typing import Protocol

from pygame import Rect

from game.campaign.codec import encode
from game.campaign.company import Company
from game.campaign.days import wait
from game.campaign.healing import days_wounded, is_wounded
from game.campaign.hiring import payroll
from game.campaign.traits import perks_on_offer
from game.ui.campaign.armory_tab import ArmoryTab
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_menu import CampMenu
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.contracts_tab import ContractsTab
from game.ui.campaign.hiring_tab import HiringTab
from game.ui.campaign.infirmary_tab import InfirmaryTab
from game.ui.campaign.memorial_tab import MemorialTab
from game.ui.campaign.roster_tab import RosterTab
from game.ui.campaign.route import carry_on
from game.ui.campaign.wording import dollars
from game.ui.kit import Canvas, Stack, Tip, button, tabs, theme
from game.ui.saving import quick_load, quick_save


class Tab(Protocol):
    def draw(self, canvas: Canvas, rect: Rect) -> None: ...


class HeadquartersScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        self._board = ContractsTab(camp)
        self._rooms: dict[str, Tab] = {
            "Contracts": self._board,
            "Infirmary": InfirmaryTab(camp),
            "Roster": RosterTab(camp),
            "Armory": ArmoryTab(camp),
            "Hiring": HiringTab(camp),
            "Memorial": MemorialTab(camp),
        }
        self._room = "Contracts"

    def draw(self, canvas: Canvas) -> None:
        company = self.camp.company
        if self._room == "Contracts" and self._board.squad_picker:
            frame = camp_page(self.app, canvas, company, self._board.put_back, "Offers")
        else:
            frame = camp_page(self.app, canvas, company, self._open_menu)
        body = Stack(frame.body.inflate(0, 12), gap=10)
        tabs(canvas, body.top(38), self._tab_names(), self._room, self._enter)
        self._rooms[self._room].draw(canvas, body.rest)
        tip = Tip(
            "Rest for a day",
            f"Wounds mend and fatigue eases. It costs {dollars(payroll(company))} in wages, "
            "the offers pay a little less, and the snow comes closer.",
        )
        button(canvas, frame.footer, "Wait a day", self._wait, icon="rest", action="end_turn", tip=tip)

    def on_action(self, action: str) -> bool:
        shortcuts = {
            f"slot_{number}": partial(self._enter, room) for number, room in enumerate(self._rooms, 1)
        }
        if action in shortcuts:
            shortcuts[action]()
        elif action == "menu":
            self._open_menu()
        elif action == "quick_save":
            quick_save(self.app, encode(self.camp.company))
        elif action == "quick_load":
            quick_load(self.app, encode(self.camp.company))
        else:
            return False
        return True

    def _tab_names(self) -> dict[str, str]:
        company = self.camp.company
        counts = {
            "Infirmary": sum(
                days_wounded(company, each) > 0 or is_wounded(each.unit) for each in company.soldiers
            ),
            "Roster": sum(bool(perks_on_offer(company, each)) for each in company.soldiers),
        }
        return {room: f"{room} ({counts[room]})" if counts.get(room) else room for room in self._rooms}

    def _enter(self, room: str) -> None:
        self._room = room

    def _open_menu(self) -> None:
        self.app.push(CampMenu(self.camp))

    def _wait(self) -> None:
        today = self.camp.company
        tomorrow = wait(today)
        if warning := _warning(today, tomorrow):
            self.app.confirm("Wait anyway?", warning, "Wait", partial(self._wake, tomorrow), danger=True)
        else:
            self._wake(tomorrow)

    def _wake(self, tomorrow: Company) -> None:
        news = tomorrow.journal[len(self.camp.company.journal) :]
        self.camp.commit(tomorrow)
        self._board.keep_up()
        if tomorrow.fate:
            carry_on(self.camp)
        elif news:
            self.app.toast(" ".join(entry.text for entry in news[:2]), theme.CYAN)


def _warning(today: Company, tomorrow: Company) -> str:
    if tomorrow.fate:
        return f"Another day would end the campaign: {today.data.fates[tomorrow.fate].title.lower()}."
    if tomorrow.trust < today.trust:
        return "The last offer lapses tonight. The valley's trust will fall, and harder work will follow."
    pairs = zip(today.soldiers, tomorrow.soldiers, strict=True)
    if names := [
        after.name for before, after in pairs if after.unit.profile.traits != before.unit.profile.traits
    ]:
        return f"An injury will scar tonight unless it is stitched in the Infirmary: {', '.join(names)}."
    if tomorrow.money < 0 <= today.money:
        limit = dollars(today.data.prices.credit)
        return f"Tonight's wages put the company in debt. Past {limit} of debt, it breaks up."
    return ""
