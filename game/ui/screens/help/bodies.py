"""Exhibits about bodies: how damage looks, where shots land, and what each state costs."""

from functools import partial

from pygame import Rect

from game.rules.condition import state_effect
from game.rules.frozen import replace
from game.rules.ruleset import LOCATION_DIE, BodyPlan, CoverValues, Recruit, Ruleset
from game.rules.squads import muster
from game.rules.unit import LADDER, Unit
from game.text import noun, tr, tr_in
from game.ui.art import STATES, Look
from game.ui.kit import Canvas, TextSpan, Tip, choice, columns, inset, rows, theme
from game.ui.looks import look_of
from game.ui.phrases import effect_phrases, part_kind_name, signed, standing_alone, state_name
from game.ui.screens.help.exhibit import Exhibit, Table, TableRow
from game.ui.shared.callouts import draw_callouts
from game.ui.shared.facts import STRIPE
from game.ui.shared.highlights import highlighted
from game.ui.shared.rulebook import meaning
from game.ui.shared.unit_pictures import draw_doll, draw_figure, state_color


class _OfOneBody(Exhibit):
    """An exhibit with a choice of body at its top."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        # Each body is modeled by the first role that has it.
        self._models: dict[str, Unit] = {}
        for key, role in rules.roles.items():
            self._models.setdefault(role.body, muster(rules, Recruit(key)))
        self._show(next(iter(self._models)))

    def draw_choice(self, canvas: Canvas, rect: Rect, title: str) -> None:
        words, place = columns(rect, None, 280)
        canvas.text(title, words, theme.NAME, theme.GOLD)
        names = {body: TextSpan(noun(self.rules.bodies[body].name), player=True) for body in self._models}
        choice(canvas, place, tr_in("kind of creature", "Body"), names, self.model.profile.body, self._show)

    def _show(self, body: str) -> None:
        self.model, self.plan = self._models[body], self.rules.bodies[body]


class Casualties(_OfOneBody):
    def draw(self, canvas: Canvas, rect: Rect) -> None:
        title, states = rows(rect, 38, None, gap=10)
        self.draw_choice(canvas, title, tr("One part, from sound to severed"))
        for state, place in zip(STATES, columns(states, *[None] * len(STATES)), strict=True):
            canvas.chamfer(place, theme.WELL, theme.TRACK)
            figure, doll, name, words = rows(inset(place, 6, 10), None, 140, 26, 64)
            look = self._with_limb(state)
            draw_figure(canvas, figure, look)
            draw_doll(canvas, doll, look)
            canvas.text(state_name(state), name, theme.NAME, state_color(canvas, state), "center")
            canvas.paragraph(meaning(state, self.rules), words, theme.SMALL, align="center")

    def _with_limb(self, state: str) -> Look:
        look = look_of(self.rules, self.model)
        limb = next((name for name, part in self.plan.parts.items() if not part.vital), None)
        parts = (
            replace(part, armor=None, state=state if part.name == limb else "sound") for part in look.parts
        )
        return replace(look, weapon=None, parts=tuple(parts))


class Targets(_OfOneBody):
    def draw(self, canvas: Canvas, rect: Rect) -> None:
        tuning = self.rules.tuning
        covers = [
            _cover_row(tr("Low cover"), "cover_low", tuning.low_cover),
            _cover_row(tr("High cover"), "cover_high", tuning.high_cover),
        ]
        headings = {
            tr("Cover"): 150,
            tr("Head"): None,
            tr("Torso"): None,
            tr("Main arm"): None,
            tr("Off arm"): None,
            tr("Legs"): None,
        }
        table = Table(headings, covers, row_height=34)
        title, body, cover = rows(rect, 38, None, table.height, gap=10)
        self.draw_choice(canvas, title, tr("Where a shot lands"))
        look = look_of(self.rules, self.model)
        bare = replace(look, parts=tuple(replace(part, armor=None) for part in look.parts))
        draw_callouts(canvas, inset(body, 40, 0), bare, (190, 66), self._draw_part)
        table.draw(canvas, cover)

    def _draw_part(self, canvas: Canvas, rect: Rect, name: str) -> None:
        part = self.plan.parts[name]
        faces = ", ".join(map(str, part.faces))
        about = tr(
            "A stray shot lands here on {faces} of the d{die}. Its HP is {share}% of Vitality.",
            faces=faces,
            die=LOCATION_DIE,
            share=part.share,
        )
        lit = canvas.tooltip(rect, Tip(noun(part.name), about))
        canvas.chamfer(rect, STRIPE, theme.GOLD if lit else theme.EDGE)
        title, *lines = rows(inset(rect, 10, 5), 20, None, None, gap=0)
        vital = TextSpan(f"  {tr('vital')}" * part.vital, theme.BAD, size=12)
        canvas.text([TextSpan(noun(part.name), player=True), vital], title, theme.LABEL)
        bold = partial(TextSpan, color=theme.TEXT, bold=True)
        penalty, hp = signed(part.called), self.model.body.part(name).max_hp
        canvas.text(highlighted(tr("Called {aim}", aim=penalty), bold(penalty)), lines[0], theme.SMALL)
        canvas.text(highlighted(tr("{hp} HP", hp=hp), bold(str(hp))), lines[0], theme.SMALL, align="right")
        odds = tr("{faces} in {die}", faces=len(part.faces), die=LOCATION_DIE)
        canvas.text(highlighted(tr("By chance {odds}", odds=odds), bold(odds)), lines[1], theme.SMALL)


class Ladder(_OfOneBody):
    _costs: tuple[BodyPlan, Table] | None = None
    """Kept for as long as the body is, so that it can be scrolled."""

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        title, costs = rows(rect, 38, None, gap=10)
        self.draw_choice(canvas, title, tr("What each state costs"))
        examples = {part.kind: name for name, part in self.plan.parts.items()}
        ladder = [
            TableRow(
                [state_name(state), *(_cost(self.plan, part, state) for part in examples.values())],
                swatch=state,
            )
            for state in LADDER[1:]
        ]
        table = [
            *ladder,
            TableRow(
                [tr("Trauma"), *(_cost(self.plan, part, "trauma") for part in examples.values())], "injury"
            ),
        ]
        headings: dict[str, int | None] = {tr("State"): 96, **dict.fromkeys(map(part_kind_name, examples))}
        if self._costs is None or self._costs[0] is not self.plan:
            roomy = not self.plan.has_own_kinds
            self._costs = self.plan, Table(headings, table, row_height=90 if roomy else 150)
        self._costs[1].draw(canvas, costs)


def _cost(plan: BodyPlan, part: str, state: str) -> str:
    if (state == "severed" and plan.parts[part].vital) or (plan.kind(part).wrecks and state != "trauma"):
        return tr("Death")
    return "\n".join(map(standing_alone, effect_phrases(state_effect(plan, part, state))))


def _cover_row(name: str, icon: str, cover: CoverValues) -> TableRow:
    values = (cover.head, cover.torso, cover.main_arm, cover.off_arm, cover.leg)
    return TableRow(
        [name, *(TextSpan(signed(value), theme.CYAN, bold=True, size=16) for value in values)], icon
    )
