"""Before a scenario: the story, the goals, the squad and whom to play against."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.ai import LEVELS
from game.play.session import HUMAN
from game.protocol.actions.base import item_label
from game.protocol.mission import Task
from game.protocol.objectives import Goals, objective_of
from game.protocol.scenario import Goal
from game.rules.frozen import replace
from game.rules.unit import Unit
from game.storage.labels import player_name
from game.text import noun, tr, tr_count
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollList,
    ScrollText,
    Stack,
    TextSpan,
    Tip,
    button,
    choice,
    columns,
    heading,
    inset,
    page,
    rows,
    theme,
)
from game.ui.looks import look_of
from game.ui.phrases import part_name, role_of, state_name
from game.ui.screens.scenarios.shelf import Staged
from game.ui.screens.scenarios.summary import FACTS_HEIGHT, draw_facts, draw_map
from game.ui.shared.facts import STRIPE
from game.ui.shared.goals import draw_goal, in_order
from game.ui.shared.lineup import own_abilities
from game.ui.shared.menu import Menu
from game.ui.shared.rulebook import meaning
from game.ui.shared.rules_button import rules_button
from game.ui.shared.unit_pictures import draw_doll

_MAP_WIDTH = 520
_CAST_HEIGHT = 164
_GOAL_ROW = 24
_MOST_GOALS = 5
_NARROWEST_CARD = 84
_STORY_SIZES = (20, 19, 18, 17, 16, 15)
_LEVEL = "orange_level"
"""The skirmish's own setting, so that the opponent is chosen once."""


class BriefingScreen(Menu):
    def __init__(self, app: App, staged: Staged) -> None:
        super().__init__(app)
        self._staged = staged
        self._view = staged.view
        self._scenario = staged.loaded.scenario
        self._story = ScrollText(line_height=22)
        self._goals = ScrollList(_GOAL_ROW, gap=0)
        level = app.settings.last_setup.get(_LEVEL)
        self._opponent = level if level in LEVELS else "normal"

    def draw(self, canvas: Canvas) -> None:
        view, scenario = self._view, self._scenario
        frame = page(canvas, noun(scenario.name), self.close, subtitle=self._circumstances())
        self._draw_buttons(canvas, Stack(frame.footer, gap=10))
        rules_button(self.app, canvas, frame.header, view.rules)
        upper, cast = rows(frame.body, None, _CAST_HEIGHT, gap=10)
        orders, picture = columns(upper, None, _MAP_WIDTH, gap=10)
        self._draw_orders(canvas, orders)
        canvas.cached("briefing map", picture, self._staged, partial(self._draw_map, picture))
        canvas.cached("briefing cast", cast, self._staged, partial(self._draw_cast, cast))

    def _circumstances(self) -> list[TextSpan]:
        view = self._view
        facts: list[str] = [noun(view.field.name)]
        if self._scenario.rounds:
            facts.append(tr_count("{count} round", "{count} rounds", view.clock.last_round))
        return [TextSpan("  ·  ".join(facts), player=True)]

    def _draw_buttons(self, canvas: Canvas, footer: Stack) -> None:
        button(
            canvas,
            footer.right(240),
            tr("Start"),
            self._start,
            kind="primary",
            default=True,
            action="confirm",
        )
        opponents = {level: str(player_name(level)) for level in LEVELS} | {HUMAN: tr("A friend, hot-seat")}
        if self._opponent == HUMAN:
            tip = Tip(tr("Hot-seat"), tr("A second player takes Orange at this screen. No result is kept."))
        else:
            tip = Tip(tr("Opponent"), meaning(self._opponent, self._view.rules))
        choice(
            canvas, footer.right(360), tr("Opponent"), opponents, self._opponent, self._set_opponent, tip=tip
        )

    def _draw_orders(self, canvas: Canvas, rect: Rect) -> None:
        view, scenario = self._view, self._scenario
        canvas.panel(rect)
        inside = Stack(inset(rect, 16, 14), gap=8)
        places = columns(inside.bottom(FACTS_HEIGHT), *[None] * 4, gap=6)
        draw_facts(canvas, places, view.rules, scenario, view.terms.light)
        goals = self._tasks()
        self._goals.draw(canvas, inside.bottom(_GOAL_ROW * min(_MOST_GOALS, len(goals))), goals, _draw_task)
        heading(
            canvas,
            inside.bottom(16),
            tr("Goals, and starred side goals") if goals[-1].goal.optional else tr("Goals"),
        )
        self._draw_story(canvas, inside.rest, tr(scenario.briefing or scenario.description))

    def _draw_story(self, canvas: Canvas, rect: Rect, story: str) -> None:
        """Set it as large as fits. One that is too long even so can be scrolled."""
        for style in map(theme.Style, _STORY_SIZES):
            if canvas.paragraph_height(story, rect.width, style) <= rect.height:
                canvas.paragraph(story, rect, style, player=True)
                return
        self._story.draw(canvas, rect, [Paragraph(TextSpan(story, player=True))])

    def _tasks(self) -> list[Task]:
        """A scenario that keeps one of the usual objectives lists that first."""
        tasks, objective = in_order(self._view), objective_of(self._view)
        if isinstance(objective, Goals):
            return tasks
        begun = replace(self._view, clock=replace(self._view.clock, turn=1))
        return [Task(Goal(objective.headline(begun)), "open", ()), *tasks]

    def _draw_map(self, rect: Rect, canvas: Canvas) -> None:
        canvas.panel(rect, theme.WELL)
        draw_map(canvas, inset(rect, 6), self._staged)

    def _draw_cast(self, rect: Rect, canvas: Canvas) -> None:
        squad = [unit for unit in self._view.friends if not unit.profile.neutral]
        enemies = self._staged.enemies
        share = min(0.75, max(0.4, len(squad) / max(1, len(squad) + len(enemies))))
        ours, theirs = columns(rect, round(rect.width * share), None, gap=10)
        self._draw_units(canvas, ours if enemies else rect, tr("Your squad"), squad)
        if enemies:
            self._draw_units(canvas, theirs, tr("Expect to meet"), enemies)

    def _draw_units(self, canvas: Canvas, rect: Rect, title: str, units: list[Unit]) -> None:
        canvas.panel(rect)
        inside = Stack(inset(rect, 12, 10), gap=4)
        heading(canvas, inside.top(16), title)
        room = inside.rest.width // _NARROWEST_CARD
        if len(units) > room:
            units, more = units[: room - 1], len(units) - room + 1
            canvas.text(f"+{more}", inside.right(_NARROWEST_CARD // 2), theme.NAME, theme.DIM, "center")
        for unit, place in zip(units, columns(inside.rest, *[None] * len(units), gap=4), strict=True):
            self._draw_unit(canvas, place, unit)

    def _draw_unit(self, canvas: Canvas, rect: Rect, unit: Unit) -> None:
        rules, ours = self._view.rules, unit.side == self._view.side
        role, held = rules.roles[unit.profile.role], unit.gear.held
        weapon = noun(rules.weapons[held.kind].name) if held else tr("Unarmed")
        title, detail = (unit.name, role_of(rules, unit)) if ours else (noun(role.name), weapon)
        tip = Tip(title, "\n".join(self._particulars(unit)) if ours else tr(role.description))
        canvas.chamfer(rect, STRIPE, theme.GOLD if canvas.tooltip(rect, tip) else theme.TRACK)
        doll, name, line = rows(inset(rect, 3, 4), None, 18, 17, gap=0)
        draw_doll(canvas, doll, look_of(rules, unit), "idle" if unit.active else "downed")
        canvas.text(title, name, theme.LABEL, theme.SIDES[unit.side].light, "center", player=True)
        canvas.text(detail, line, theme.FINE, align="center", player=True)

    def _particulars(self, unit: Unit) -> Iterator[str]:
        rules = self._view.rules
        gear = [str(noun(rules.weapons[each.kind].name)) for each in unit.gear.weapons]
        gear += [item_label(self._view, unit, kind) for kind in unit.gear.items]
        yield ", ".join(gear) or tr("Unarmed")
        if abilities := own_abilities(rules, unit):
            yield ", ".join(noun(rules.abilities[key].name) for key in abilities)
        for part in unit.body.parts:
            if part.state != "sound":
                yield tr(
                    "{part} {state:lower}",
                    part=part_name(rules, unit, part.name),
                    state=state_name(part.state),
                )

    def _set_opponent(self, opponent: str) -> None:
        self._opponent = opponent
        if opponent != HUMAN:
            self.app.change_settings(last_setup=self.app.settings.last_setup | {_LEVEL: opponent})

    def _start(self) -> None:
        loaded = self._staged.loaded
        self.app.go.main_menu()
        self.app.go.new_battle(loaded.rules, loaded.game_map, self._staged.setup, (HUMAN, self._opponent))


def _draw_task(canvas: Canvas, rect: Rect, task: Task) -> None:
    draw_goal(canvas, rect, task, theme.PROSE)
