"""Hot-seat: each player takes a squad while the other looks away."""

from collections.abc import Callable

from pygame import Rect

from game.protocol.sides import color_name
from game.rules.ruleset import Ruleset, Squad
from game.rules.unit import SIDES, other
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, centered, page, theme
from game.ui.screen import Screen
from game.ui.screens.setup.selections import Squads
from game.ui.shared.rules_button import rules_button
from game.ui.squad_list import Deployment, SquadList


class HotSeatSquads(Screen):
    """The curtain before each player's choice. Going back forgets both choices."""

    def __init__(
        self, app: App, rules: Ruleset, size: int, seed: int, on_done: Callable[[Squads], object]
    ) -> None:
        super().__init__(app)
        self._rules = rules
        self._deployments = [Deployment(side, size, seed) for side in SIDES]
        # Both shelves are read now, so that a squad which Blue saves does not show up for Orange.
        self._squad_lists = [SquadList(rules) for _ in SIDES]
        self._taken: list[Squad | None] = []
        self._on_done = on_done

    def draw(self, canvas: Canvas) -> None:
        side = SIDES[len(self._taken)]
        frame = page(
            canvas,
            tr("Hot-seat"),
            self.close,
            subtitle=tr("Squad {number} of {total}", number=side + 1, total=len(SIDES)),
        )
        rules_button(self.app, canvas, frame.header, self._rules)
        band, colors = centered(frame.body, canvas.rect.width, 200).move(0, -60), theme.SIDES[side]
        canvas.gradient(
            band, theme.mix(colors.dark, colors.deep, 0.3), theme.mix(colors.dark, theme.WELL, 0.4)
        )
        for edge in (band.top, band.bottom):
            canvas.fill(Rect(band.x, edge, band.width, 2), colors.main)
        lines = Stack(centered(band, 900, 156), gap=8)
        canvas.icon("eye", lines.top(48))
        canvas.text(
            tr("{side} picks a squad", side=color_name(side)),
            lines.top(56),
            theme.Style(44, True),
            align="center",
        )
        advice = tr(
            "{side}, look away: who is in it stays secret until you meet on the field.",
            side=color_name(other(side)),
        )
        canvas.text(advice, lines.rest, theme.Style(18), colors.light, "center")
        ready = Rect(band.centerx - 150, band.bottom + 40, 300, 52)
        button(
            canvas,
            ready,
            tr("I am {side}", side=color_name(side)),
            self._open,
            kind="primary",
            default=True,
            action="confirm",
        )

    def _open(self) -> None:
        turn = len(self._taken)
        self.app.go.pick_squad(self._rules, self._deployments[turn], self._take, self._squad_lists[turn])

    def _take(self, squad: Squad | None) -> None:
        if self._taken:
            self.close()
            self._on_done((self._taken[0], squad))
        else:
            self._taken.append(squad)
