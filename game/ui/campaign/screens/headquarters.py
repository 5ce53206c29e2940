"""The camp: its tabs, the day's end, and the menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pygame import Rect

from game.campaign.codec import encode
from game.campaign.company import Company, Soldier
from game.campaign.days import wait
from game.campaign.healing import days_wounded, is_wounded
from game.campaign.hiring import payroll
from game.campaign.rivals import prisoners
from game.campaign.traits import has_a_choice
from game.text import noun, tr, tr_in, translatable
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.history_text import entry_text
from game.ui.campaign.tabs.armory_tab import ArmoryTab
from game.ui.campaign.tabs.dealers_tab import DealersTab
from game.ui.campaign.tabs.enemies_tab import EnemiesTab, known_rivals
from game.ui.campaign.tabs.hiring_tab import HiringTab
from game.ui.campaign.tabs.infirmary_tab import InfirmaryTab
from game.ui.campaign.tabs.memorial_tab import MemorialTab
from game.ui.campaign.tabs.roster_tab import RosterTab
from game.ui.campaign.tabs.valley_tab import ValleyTab
from game.ui.campaign.tabs.works_tab import WorksTab
from game.ui.campaign.valley.news import News
from game.ui.kit import Canvas, Stack, Tip, button, tabs, theme
from game.ui.saving import quick_load, quick_save


class Tab(Protocol):
    def draw(self, canvas: Canvas, rect: Rect) -> None: ...


class TabKind(NamedTuple):
    name: str
    make: Callable[[Camp], Tab]
    waiting: Callable[[Company], int] = lambda _: 0
    """How many things in it want the player's attention."""
    shown: Callable[[Company], bool] = lambda _: True
    """A campaign whose data has nothing for a tab goes without it."""


def _patients(company: Company) -> int:
    return sum(days_wounded(company, each) > 0 or is_wounded(each.unit) for each in company.soldiers)


def _promotions(company: Company) -> int:
    return sum(has_a_choice(company, each) for each in company.soldiers)


_TABS = {
    "infirmary": TabKind(translatable("Infirmary"), InfirmaryTab, _patients),
    "roster": TabKind(translatable("Roster"), RosterTab, _promotions),
    "armory": TabKind(translatable("Armory"), ArmoryTab),
    "dealers": TabKind(translatable("Dealers"), DealersTab, shown=lambda company: bool(company.data.dealers)),
    "camp": TabKind(translatable("Camp"), WorksTab, shown=lambda company: bool(company.data.works)),
    "hiring": TabKind(translatable("Hiring"), HiringTab),
    "enemies": TabKind(
        translatable("Enemies"),
        EnemiesTab,
        lambda each: len(prisoners(each)),
        lambda each: bool(known_rivals(each)),
    ),
    "memorial": TabKind(translatable("Memorial"), MemorialTab),
}


class HeadquartersScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        self._valley = ValleyTab(camp)
        self._kinds = {"valley": TabKind(translatable("Valley"), lambda _: self._valley)}
        self._kinds |= {key: kind for key, kind in _TABS.items() if kind.shown(camp.company)}
        self._tabs = {key: kind.make(camp) for key, kind in self._kinds.items()}
        self._tab = "valley"

    def draw(self, canvas: Canvas) -> None:
        company = self.camp.company
        if self._tab == "valley" and self._valley.hides_the_offers:
            frame = camp_page(self.app, canvas, company, self._valley.put_back, tr("Offers"))
        else:
            frame = camp_page(self.app, canvas, company, self._open_menu)
        body = Stack(frame.body.inflate(0, 12), gap=10)
        tabs(canvas, body.top(38), self._tab_names(), self._tab, self._enter)
        self._tabs[self._tab].draw(canvas, body.rest)
        if self._valley.news:
            button(canvas, frame.footer, tr("Go on"), self._put_news_down, kind="primary", action="end_turn")
            return
        tip = Tip(
            tr("Rest for a day"),
            tr(
                "Wounds mend and fatigue eases. It costs {wages} in wages, "
                "the offers pay a little less, and the snow comes closer.",
                wages=dollars(payroll(company)),
            ),
        )
        button(canvas, frame.footer, tr("Wait a day"), self._wait, icon="rest", action="end_turn", tip=tip)

    def update(self, seconds: float) -> None:
        if self._valley.news:
            self._valley.news.march.update(seconds)

    def next_frame(self) -> float | None:
        return self._valley.news.march.next_frame() if self._valley.news else None

    def on_action(self, action: str) -> bool:
        shortcuts = {f"slot_{number}": partial(self._enter, tab) for number, tab in enumerate(self._tabs, 1)}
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
        counts = {key: kind.waiting(self.camp.company) for key, kind in self._kinds.items()}
        names = {key: tr(kind.name) for key, kind in self._kinds.items()}
        return names | {key: f"{names[key]} ({count})" for key, count in counts.items() if count}

    def _enter(self, tab: str) -> None:
        self._tab = tab
        self._put_news_down()

    def _put_news_down(self) -> None:
        self._valley.news = None

    def _open_menu(self) -> None:
        self.app.go.camp_menu(self.camp.company)

    def _wait(self) -> None:
        today = self.camp.company
        tomorrow = wait(today)
        if warning := _warning(today, tomorrow):
            self.app.confirm(
                tr("Wait anyway?"),
                warning,
                tr_in("a day", "Wait"),
                partial(self._wake, tomorrow),
                danger=True,
            )
        else:
            self._wake(tomorrow)

    def _wake(self, tomorrow: Company) -> None:
        news = tomorrow.journal[len(self.camp.company.journal) :]
        self.camp.commit(tomorrow)
        self._valley.keep_up()
        if tomorrow.fate:
            self.camp.carry_on()
            return
        if letters := News(tomorrow, news):
            self._tab, self._valley.news = "valley", letters
        if rest := [entry for entry in news if entry.kind not in News.KINDS]:
            self.app.toast(" ".join(entry_text(tomorrow, entry) for entry in rest[:2]), theme.CYAN)


def _scars(soldier: Soldier) -> list[str]:
    return [part.name for part in soldier.unit.body.parts if part.scarred]


def _warning(today: Company, tomorrow: Company) -> str:
    if tomorrow.fate:
        return tr(
            "Another day would end the campaign: {ending:lower}.",
            ending=noun(today.data.fates[tomorrow.fate].title),
        )
    if tomorrow.trust < today.trust:
        return tr("The last offer lapses tonight. The valley's trust will fall, and harder work will follow.")
    pairs = zip(today.soldiers, tomorrow.soldiers, strict=True)
    if names := [after.name for before, after in pairs if _scars(after) != _scars(before)]:
        return tr(
            "An injury will scar tonight unless it is stitched in the Infirmary: {names}.",
            names=", ".join(map(format, names)),
        )
    if tomorrow.money < 0 <= today.money:
        limit = dollars(today.data.prices.credit)
        return tr("Tonight's wages put the company in debt. Past {debt} of debt, it breaks up.", debt=limit)
    return ""
