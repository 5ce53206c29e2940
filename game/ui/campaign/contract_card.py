"""A contract as it is pinned up: the client, their words, the ground and the terms."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.campaign.company import Company, Contract
from game.campaign.contract_maps import Edition, edition, map_of, scenery_of
from game.campaign.contracts import daily_fade, pay_today, side_goal_pay
from game.campaign.data import Job
from game.campaign.job_scenario import opposition, written
from game.campaign.rival_battles import rivals_in
from game.campaign.rival_bodies import scars_of, unit_of
from game.protocol.scenario import Goal, Scenario
from game.protocol.weather import Weather
from game.rules.frozen import replace
from game.rules.unit import Unit
from game.text import Name, Noun, listed, noun, tr, tr_count, translatable
from game.ui.campaign.camp_phrases import dollars, role_description, role_name
from game.ui.campaign.camp_widgets import doll_portrait, fact
from game.ui.campaign.clients import draw_client, signature
from game.ui.campaign.job_text import (
    WEATHERS,
    cost_of_ignoring,
    front_change,
    goals_of,
    origin_of,
    prize_of,
    risk_of,
)
from game.ui.campaign.rival_text import warning
from game.ui.campaign.rival_widgets import rival_portrait
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollText,
    Stack,
    Style,
    Text,
    TextSpan,
    Tip,
    columns,
    inset,
    theme,
)
from game.ui.phrases import signed
from game.ui.scenery import SceneryPainter
from game.ui.shared.goals import MARK_WIDTH
from game.ui.shared.hours import HOURS
from game.ui.shared.lineup import own_abilities

_WEAPONS = {
    -1: translatable("poor weapons"),
    0: translatable("ordinary weapons"),
    1: translatable("fine weapons"),
}
_LINE = 20
_FACE = 40
_CAPTION = 22
_LEAST_GROUND = _CAPTION + _FACE + 8
_TYPE_SIZES = (16, 15, 14, 13, 12)


class ContractCard:
    """A *brief* one leaves out the briefing, for a narrow panel."""

    def __init__(self, company: Company, contract: Contract, *, brief: bool = False) -> None:
        self.company = company
        self.contract = contract
        self._brief = brief
        self._scenario = written(company, contract)
        self._enemies = opposition(company, contract)
        self.rivals = rivals_in(company, self._scenario)
        self._overflow = ScrollText(theme.FINE.line_height)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        inside = Stack(rect, gap=0)
        self._draw_head(canvas, inside.top(56 if self._brief else 84))
        inside.top(8)
        self._draw_terms(canvas, inside)
        inside.bottom(6)
        self._draw_words(canvas, inside)
        self._draw_ground(canvas, inside.rest)

    def _draw_head(self, canvas: Canvas, rect: Rect) -> None:
        company, job, row = self.company, self.contract.job, Stack(rect, gap=12)
        draw_client(canvas, row.left(rect.height), company, job)
        words, risk = Stack(row.rest, gap=0), risk_of(company, self.contract)
        caption = [TextSpan(risk.text, risk.color)]
        if (place := company.data.places.get(job.place)) and not self._brief:
            caption.append(TextSpan(f"  ·  {noun(place.name)}", player=True))
        canvas.text([span._replace(text=span.text.upper()) for span in caption], words.top(16), theme.CAPTION)
        origin = "" if self._brief else origin_of(company, job)
        if origin:
            canvas.text(origin, words.bottom(18), theme.SMALL, theme.CYAN, player=True)
            canvas.text(signature(company, job), words.bottom(20), theme.BODY)
        elif not self._brief:
            for line in reversed(signature(company, job, gap="")):
                canvas.text(line, words.bottom(18), theme.BODY)
        title = noun(job.title)
        sizes = (Style(size, bold=True) for size in range(24, 14, -1))
        style = next((each for each in sizes if canvas.measure(title, each) <= words.rest.width), theme.LABEL)
        canvas.text(title, words.rest, style, player=True)

    def _draw_words(self, canvas: Canvas, inside: Stack) -> None:
        """Set the briefing and the goals as large as leaves room for the ground."""
        story = [] if self._brief else list(self._story())
        goals = [(goal, self._goal_words(goal)) for goal in goals_of(self.company, self._scenario)]
        room, width = inside.rest.height - _LEAST_GROUND - 8, inside.rest.width
        for size in _TYPE_SIZES:
            prose, fine = Style(size), Style(min(size, 14))
            told = [canvas.paragraph_height(words, width, prose) + 5 for words in story]
            asked = [canvas.paragraph_height(words, width - MARK_WIDTH, fine) + 1 for _, words in goals]
            if sum(told) + sum(asked) <= room:
                break
        else:
            everything = [*story, *(words for _, words in goals)]
            self._overflow.draw(canvas, inside.top(room), [Paragraph(words, prose) for words in everything])
            inside.top(8)
            return
        for words, height in zip(story, told, strict=True):
            canvas.paragraph(words, inside.top(height), prose)
        for (goal, words), height in zip(goals, asked, strict=True):
            row = Stack(inside.top(height), gap=0)
            mark = row.left(MARK_WIDTH).move_to(width=16, height=fine.line_height)
            canvas.icon("star" if goal.optional else "flag", mark, zoom=1)
            canvas.paragraph(words, row.rest, fine)
        inside.top(8)

    def _story(self) -> Iterator[Text]:
        job = self.contract.job
        yield TextSpan(tr(job.briefing), player=True)
        twists = [tr(twist.text) for twist in job.twists if twist.text and self.company.allows(twist.needs)]
        twists += [
            tr("{who} is with them, and has not forgotten.", who=unit_of(self.company, key).name)
            for key in self.rivals
            if scars_of(self.company, key) and not self.contract.finale
        ]
        if twists:
            yield TextSpan(" ".join(twists), theme.ORANGE.light, player=True)

    def _goal_words(self, goal: Goal) -> Text:
        if not goal.optional:
            return TextSpan(goal.text, bold=True, player=True)
        pay = side_goal_pay(self.company, self.contract)
        bonus = [TextSpan(f"  +{dollars(pay)}", theme.GOLD)] if pay else []
        return [TextSpan(goal.text, theme.DIM, player=True), *bonus]

    def _draw_ground(self, canvas: Canvas, rect: Rect) -> None:
        game_map, scenario = map_of(self.contract), self._scenario
        field, hour = game_map.field, HOURS[scenario.light or game_map.field.light]
        draw_map(canvas, rect, self.contract)
        canvas.surface.fill(
            theme.mix(hour.light, theme.WHITE, 0.25), canvas.pixels(rect), pygame.BLEND_RGB_MULT
        )
        caption = rect.move_to(height=_CAPTION)
        canvas.fill(caption, theme.SHADOW, alpha=200)
        row = Stack(inset(caption, 6, 0))
        canvas.icon(hour.icon, row.left(16), zoom=1)
        force = self._force()
        place = row.right(min(row.rest.width * 4 // 5, canvas.measure(force.title, theme.LABEL)))
        canvas.text(force.title, place, theme.LABEL, theme.ORANGE.light, "right", player=True)
        canvas.tooltip(place, force)
        facts = [tr(hour.name)]
        if weather := WEATHERS.get(scenery_of(self.contract).weather):
            facts.append(tr(weather))
        if scenario.rounds:
            facts.append(tr_count("{count} round", "{count} rounds", scenario.rounds))
        # Where room is short, the round limit is the last to go.
        lines = [" · ".join(facts[first:]) for first in range(len(facts))]
        line = next((each for each in lines if canvas.measure(each, theme.SMALL) <= row.rest.width), "")
        canvas.text(line, row.rest, theme.SMALL, theme.TEXT, player=True)
        size = tr("{width} by {height} tiles.", width=field.width, height=field.height)
        name = noun(field.name) if game_map.path else tr("Unmapped ground")
        canvas.tooltip(row.rest, Tip(name, f"{' · '.join(facts)}\n{size} {tr(game_map.description)}"))
        self._draw_enemies(canvas, inset(rect, 4).move_to(height=_FACE, bottom=rect.bottom - 4))

    def _draw_enemies(self, canvas: Canvas, strip: Rect) -> None:
        enemies = self._enemies
        width = min(_FACE, (strip.width + 3) // max(1, len(enemies)) - 3)
        _, *places = columns(strip, None, *[width] * len(enemies), gap=3)
        for enemy, place in zip(enemies, places, strict=True):
            canvas.fill(place.inflate(2, 2), theme.SHADOW)
            if rival := self._rival_of(enemy):
                canvas.fill(place.inflate(4, 4), theme.ORANGE.main)
                rival_portrait(canvas, place, self.company, rival, enemy)
            else:
                doll_portrait(canvas, place, self.company.rules, enemy, theme.ORANGE.dark)
            canvas.tooltip(place, _enemy_tip(self.company, enemy))

    def _rival_of(self, enemy: Unit) -> str | None:
        return next((key for key in self.rivals if key in enemy.profile.tags), None)

    def _force(self) -> Tip:
        """The grade is that of the rank and file, so the officers are counted apart."""
        officers = [enemy.name for enemy in self._enemies if self._rival_of(enemy)]
        grade, count = self.company.data.grades[self.contract.grade], len(self._enemies) - len(officers)
        changes = {translatable("{change} aim"): grade.aim, translatable("{change} Vitality"): grade.stamina}
        edges = [tr(phrase, change=signed(change)) for phrase, change in changes.items() if change]
        edges.append(tr(_WEAPONS[max(-1, min(1, grade.quality))]))
        lines = [tr("Beside your own soldiers: {differences}.", differences=", ".join(edges))]
        force = _head_count(officers, count, noun(grade.name))
        if _more_may_come(self._scenario):
            return Tip(f"{force} +", " ".join([*lines, tr("More may come.")]))
        return Tip(force, lines[0])

    def _draw_terms(self, canvas: Canvas, inside: Stack) -> None:
        """Draw the terms upward from the bottom of *inside*."""
        company, contract, job = self.company, self.contract, self.contract.job
        if not contract.finale and not self._brief:
            cost = cost_of_ignoring(company, job)
            tip = tr("A job is ignored when you take another, or when its deadline passes.")
            words = TextSpan(cost.text, player=True)
            # A rescue stays on the board until its deadline.
            label = tr("If ignored") if job.rescue else tr("If you take another")
            fact(canvas, inside.bottom(_LINE), label, words, tip, cost.color)
        if not (contract.finale or self._brief) and (change := front_change(company, job, job.failed)):
            words, tip = TextSpan(change, player=True), front_rule(company)
            fact(canvas, inside.bottom(_LINE), tr("If failed"), words, tip, theme.BAD)
        if not contract.finale and (change := front_change(company, job, job.won)):
            words, tip = TextSpan(change, player=True), front_rule(company)
            fact(canvas, inside.bottom(_LINE), tr("If won"), words, tip, theme.BLUE.light)
        if prize := prize_of(company, contract):
            fact(canvas, inside.bottom(_LINE), tr("Prize"), prize.title, prize, theme.CYAN)
        left = contract.deadline - company.day
        when = tr_count(
            "Day {day}, in {count} day", "Day {day}, in {count} days", left, day=contract.deadline
        )
        tip = tr("The last day to set out. The battle takes that day, and those who stay in camp rest.")
        color = theme.TEXT if left else theme.BAD
        fact(canvas, inside.bottom(_LINE), tr("Deadline"), when if left else tr("Today"), tip, color)
        if contract.pay and not contract.finale:
            fade = dollars(daily_fade(company, contract))
            fading = TextSpan(tr("-{money} a day", money=fade) + "   ", theme.DIM, bold=False)
            tip = tr(
                "Paid only for a win. The client takes off {money} for each day that you wait.", money=fade
            )
            pay: Text = [fading, dollars(pay_today(company, contract))]
            fact(canvas, inside.bottom(_LINE), tr("Pay"), pay, tip, theme.GOLD)
        if self.rivals:
            names, tactics = warning(company, self.rivals)
            fact(canvas, inside.bottom(_LINE), tr("Beware"), names, tactics, theme.BAD)


def front_rule(company: Company) -> str:
    tuning = company.data.tuning
    return tr(
        "Each place freed adds {percent}% to every fee. Each {places} take one from the Colonel's guard. "
        "Places lost do the opposite.",
        percent=tuning.front_pay,
        places=tuning.places_a_guard,
    )


def draw_map(canvas: Canvas, rect: Rect, contract: Contract) -> None:
    """Fill *rect* with the middle of the contract's map."""
    area = canvas.pixels(rect)
    # A whole job cannot be hashed, so the cache gets only what decides the ground.
    job = contract.job
    ground = Job("", "", "", "", map=job.map, setting=job.setting, folders=job.folders)
    weather = scenery_of(contract).weather
    picture = _preview(replace(contract, job=ground), edition(map_of(contract)), weather, area.size)
    canvas.surface.blit(picture, area)


def _head_count(officers: Sequence[Name], others: int, grade: Noun) -> str:
    if not officers:
        return tr_count("{count} {grade:lower}", "{count} {grade:lower}", others, grade=grade)
    who = tr_count("{count} officer", "{count} officers", len(officers)) if officers[1:] else officers[0]
    if not others:
        return format(who)
    return tr_count(
        "{who} and {count} {grade:lower}", "{who} and {count} {grade:lower}", others, who=who, grade=grade
    )


def _more_may_come(scenario: Scenario) -> bool:
    return any(trigger.orange for trigger in scenario.triggers)


def _enemy_tip(company: Company, enemy: Unit) -> Tip:
    title = tr("{unit}, {role:lower}", unit=enemy.name, role=role_name(company, enemy))
    lines = [role_description(company, enemy)]
    if names := [noun(company.rules.abilities[key].name) for key in own_abilities(company.rules, enemy)]:
        lines.append(tr("Abilities: {names}.", names=listed(names)))
    return Tip(title, "\n".join(lines))


@lru_cache(maxsize=8)
def _preview(contract: Contract, _edition: Edition, weather: Weather, size: tuple[int, int]) -> Surface:
    game_map = map_of(contract)
    field = game_map.field
    scale = max(size[0] / field.width, size[1] / field.height)
    whole = SceneryPainter(game_map.scenery.under(weather), field).preview(
        (int(field.width * scale) + 2, int(field.height * scale) + 2)
    )
    middle = Rect((0, 0), size).move_to(center=whole.get_rect().center)
    return whole.subsurface(middle.clip(whole.get_rect())).copy()
