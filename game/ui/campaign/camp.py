"""What the campaign's screens share: the company, the soldier in view, and the one way to change them."""

from pathlib import Path

from game.campaign.codec import encode
from game.campaign.company import Company, Soldier, Transaction
from game.ui.app import App
from game.ui.saving import autosave, rescue, save_on_quit
from game.ui.screen import Screen


class Camp:
    def __init__(self, app: App, company: Company) -> None:
        self.app = app
        self.company = company
        self._soldier_id: int | None = None

    @property
    def soldier(self) -> Soldier | None:
        """The soldier in view, who stays so from tab to tab."""
        soldiers = self.company.soldiers
        return next((each for each in soldiers if each.id == self._soldier_id), next(iter(soldiers), None))

    def select(self, soldier: Soldier) -> None:
        self._soldier_id = soldier.id

    def commit(self, company: Company) -> None:
        self.company = company
        autosave(self.app, encode(company))

    def complete(self, transaction: Transaction) -> None:
        if transaction.price:
            self.app.sound.play("coins")
        self.commit(transaction.complete())

    def carry_on(self) -> None:
        self.app.go.company(self.company)


class CampScene(Screen):
    """A screen of the company between battles."""

    def __init__(self, camp: Camp) -> None:
        super().__init__(camp.app)
        self.camp = camp

    def on_enter(self) -> None:
        self.app.sound.music("camp")

    def on_quit(self) -> None:
        save_on_quit(self.app, encode(self.camp.company))

    def rescue(self) -> Path:
        return rescue(encode(self.camp.company))
