"""The choice of a prosthesis: each model on the soldier's own body, with what it gives and takes."""

from functools import partial

from pygame import Rect

from game.campaign.company import Soldier, Transaction
from game.campaign.growth_data import Prosthesis
from game.campaign.healing import days_to_learn
from game.campaign.prostheses import fitted, models_for
from game.campaign.surgeon import fit_prosthesis
from game.rules.frozen import replace
from game.rules.unit import Armor, Part
from game.text import noun, tr, tr_count
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_phrases import effect_text, refusal_text
from game.ui.campaign.camp_widgets import camp_look, with_price
from game.ui.campaign.growth_phrases import gains_and_costs
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollList,
    ScrollText,
    Stack,
    TextSpan,
    button,
    columns,
    dialog_frame,
    inset,
    theme,
)
from game.ui.phrases import part_name, standing_alone
from game.ui.shared.unit_pictures import draw_figure

_ACROSS = 3
_CARD = Rect(0, 0, 384, 470)
_FIGURE_WIDTH = 150


class LimbPicker(CampScene):
    overlay = True

    def __init__(self, camp: Camp, soldier: Soldier, part: Part) -> None:
        super().__init__(camp)
        self._soldier, self._part = soldier, part
        self._keys = models_for(camp.company, soldier.unit, part.name)
        self._lines = ScrollList(_CARD.height, gap=0)
        self._texts = {key: ScrollText(theme.BODY.line_height) for key in self._keys}

    def draw(self, canvas: Canvas) -> None:
        keys, part = self._keys, part_name(self.camp.company.rules, self._soldier.unit, self._part.name)
        title = tr("A new {part:lower} for {unit}", part=part, unit=self._soldier.name)
        width = _CARD.width * max(2, min(len(keys), _ACROSS))
        inside = Stack(dialog_frame(canvas, title, width, _CARD.height + 56), gap=12)
        footer = Stack(inside.bottom(44), gap=16)
        button(canvas, footer.right(180), tr("Not now"), self.close, action="back", default=True)
        rule = tr("A prosthesis does not bleed or heal: it is repaired.")
        canvas.text(rule, footer.rest, theme.BODY, theme.DIM, player=True)
        lines = [keys[start : start + _ACROSS] for start in range(0, len(keys), _ACROSS)]
        self._lines.draw(canvas, inside.rest, lines, self._draw_line)

    def _draw_line(self, canvas: Canvas, rect: Rect, keys: list[str]) -> None:
        for key, place in zip(keys, columns(rect, *[None] * len(keys), gap=10), strict=True):
            canvas.chamfer(place, theme.WELL, theme.TRACK)
            self._draw_model(canvas, Stack(inset(place, 12), gap=6), key)

    def _draw_model(self, canvas: Canvas, inside: Stack, key: str) -> None:
        company, part = self.camp.company, self._part.name
        model, unit = company.data.prostheses[key], fitted(company, self._soldier.unit, part, key)
        canvas.text(noun(model.name), inside.top(28), theme.HEADLINE, player=True)
        canvas.paragraph(tr(model.description), inside.top(54), theme.SMALL, player=True)
        place = inside.bottom(40)
        if fitting := fit_prosthesis(company, self._soldier, self._part, key):
            label, fit = with_price(tr("Fit it"), fitting), partial(self._fit, fitting)
            button(canvas, place, label, fit, kind="primary", refusal=refusal_text(fitting))
        else:
            canvas.text(tr("Worn now"), place, theme.NAME, theme.GOOD, "center")
        bare = camp_look(company.rules, replace(unit, armor=Armor()))
        draw_figure(canvas, inside.left(_FIGURE_WIDTH), bare, focus=part)
        self._texts[key].draw(canvas, inside.rest, self._terms(model, unit.body.part(part)))

    def _terms(self, model: Prosthesis, part: Part) -> list[Paragraph]:
        company, (gains, costs) = self.camp.company, gains_and_costs(model.effect)
        lines = [Paragraph(standing_alone(each), theme.LABEL._replace(color=theme.GOOD)) for each in gains]
        lines += [Paragraph(standing_alone(each), theme.LABEL._replace(color=theme.BAD)) for each in costs]
        learning = tr("Needs no practice.")
        if model.practice:
            learning = tr_count(
                "Takes {count} day to learn. Until then: {effects}.",
                "Takes {count} days to learn. Until then: {effects}.",
                days_to_learn(company, model.practice),
                effects=effect_text(model.awkward),
            )
        sturdiness = tr("{hp} HP", hp=part.max_hp)
        lines += [Paragraph(sturdiness, theme.LABEL), Paragraph(""), Paragraph(learning, theme.BODY)]
        for ability in (company.rules.abilities[key] for key in model.abilities):
            name = TextSpan(f"{noun(ability.name)}  ", theme.CYAN, bold=True)
            lines += [Paragraph(""), Paragraph([name, tr(ability.description)], theme.SMALL)]
        return lines

    def _fit(self, fitting: Transaction) -> None:
        self.close()
        self.camp.complete(fitting)

    def on_back(self) -> None:
        self.close()
