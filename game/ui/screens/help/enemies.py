"""The exhibit of the factions' bodies: each one's figure, and what ruining each of its parts does."""

from pygame import Rect

from game.rules.ruleset import BodyPlan, Recruit, Ruleset
from game.rules.squads import muster
from game.rules.unit import Unit
from game.text import noun, tr, tr_in
from game.ui.kit import Canvas, TextSpan, choice, columns, rows, theme
from game.ui.looks import look_of
from game.ui.phrases import payoff, standing_alone
from game.ui.screens.help.exhibit import Exhibit, Table, TableRow
from game.ui.shared.unit_pictures import draw_figure

_MOST_PHRASES = 3


class Enemies(Exhibit):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        commonest_first = sorted(rules.roles.items(), key=lambda entry: entry[1].unique)
        self._names = {
            key: role.name for key, role in commonest_first if rules.bodies[role.body].has_own_kinds
        }
        self._shown = self._page(next(iter(self._names))) if self._names else None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self._shown is None:
            canvas.text(tr("These rules have no such enemies."), rect, theme.BODY, theme.DIM, "center")
            return
        unit, table = self._shown
        key, plan = unit.profile.role, self.rules.bodies[unit.profile.body]
        title, about, rest = rows(rect, 38, 44, None, gap=8)
        words, place = columns(title, None, 280)
        if faction := self.rules.factions.get(self.rules.roles[key].faction):
            canvas.text(noun(faction.name), words, theme.NAME, theme.GOLD, player=True)
            canvas.tooltip(words, tr(faction.description))
        names = {each: TextSpan(noun(name), player=True) for each, name in self._names.items()}
        choice(canvas, place, tr("Enemy"), names, key, self._show)
        canvas.paragraph(tr(plan.description), about, theme.BODY, theme.TEXT, player=True)
        figure, parts = columns(rest, 220, None, gap=12)
        draw_figure(canvas, figure, look_of(self.rules, unit))
        table.draw(canvas, parts)

    def _show(self, role: str) -> None:
        self._shown = self._page(role)

    def _page(self, role: str) -> tuple[Unit, Table]:
        unit = muster(self.rules, Recruit(role))
        plan = self.rules.bodies[unit.profile.body]
        lines = [
            TableRow(
                [
                    TextSpan(noun(part.name), player=True),
                    TextSpan(standing_alone(payoff(self.rules, unit, name, _MOST_PHRASES)), player=True),
                    _reached(plan, name),
                ]
            )
            for name, part in plan.parts.items()
        ]
        return unit, Table({tr("Part"): 120, tr("Once ruined"): None, tr("Hit it from"): 110}, lines, 44)


def _reached(plan: BodyPlan, part: str) -> str:
    guarded = any(part in plan.kind(name).hides for name in plan.parts)
    hidden = {*plan.parts[part].hidden_from, *["front"] * guarded}
    names = {
        "front": tr_in("aspect", "front"),
        "side": tr_in("aspect", "side"),
        "back": tr_in("aspect", "back"),
    }
    open_sides = ", ".join(name for side, name in names.items() if side not in hidden)
    return standing_alone(open_sides) if hidden else tr_in("aspect", "Anywhere")
