"""A contract as it is pinned up: the place, the client's words and the terms."""

from functools import lru_cache

from pygame import Rect, Surface

from game.campaign.company import Company, Contract
from game.campaign.contracts import daily_fade, map_of, opposition, pay_today
from game.rules.unit import Unit
from game.ui.campaign.camp_widgets import LINE, fact, portrait
from game.ui.campaign.wording import days, dollars, goal, role_name
from game.ui.kit import Canvas, Color, Span, Stack, Text, Tip, columns, inset, theme
from game.ui.phrases import signed
from game.ui.scenery import SceneryPainter

_PRIZES = {
    "weapon": Tip("A fine weapon", "Win, and the client adds a weapon with +1 aim. No dealer sells them."),
    "volunteer": Tip(
        "A volunteer",
        "Win, and a seasoned soldier joins for no fee. With every bunk taken, you get a fine weapon.",
    ),
    "sabotage": Tip("A weaker finale", "Win, and the Colonel's guard has one soldier fewer."),
}
_FACE = 42


def draw_map(canvas: Canvas, rect: Rect, contract: Contract) -> None:
    """Fill *rect* with the middle of the contract's map."""
    area = canvas.pixels(rect)
    canvas.surface.blit(_preview(contract, area.size), area)


def draw_place(canvas: Canvas, rect: Rect, contract: Contract) -> None:
    draw_map(canvas, rect, contract)
    field = map_of(contract).field
    caption = Rect(rect.x, rect.bottom - 22, rect.width, 22)
    canvas.fill(caption, theme.SHADOW, alpha=190)
    risk, place = columns(inset(caption, 8, 0), 100, None)
    canvas.text(contract.risk.upper(), risk, theme.CAPTION, _risk_color(contract))
    name = field.name if map_of(contract).path else "Unmapped ground"
    canvas.text(name, place, theme.SMALL, theme.TEXT, "right", player=True)
    canvas.tooltip(
        caption, Tip(name, f"{field.width} by {field.height} tiles. {map_of(contract).description}")
    )


def draw_title(canvas: Canvas, inside: Stack, contract: Contract) -> None:
    canvas.text(contract.job.title, inside.top(28), theme.Style(20, bold=True))
    canvas.text(contract.job.client, inside.top(18), theme.SMALL, theme.GOLD)


def draw_terms(canvas: Canvas, inside: Stack, company: Company, contract: Contract) -> None:
    """Draw the terms upward from the bottom of *inside*."""
    if not contract.finale:
        prize = _PRIZES.get(contract.prize or "", Tip("None", "Only dangerous contracts come with a prize."))
        fact(
            canvas,
            inside.bottom(LINE),
            "Prize",
            prize.title,
            prize,
            theme.CYAN if contract.prize else theme.FAINT,
        )
        fade = dollars(daily_fade(company, contract))
        pay: Text = [Span(f"-{fade} a day   ", theme.DIM, bold=False), dollars(pay_today(company, contract))]
        tip = f"Paid only for a win. The client takes off {fade} for each day that you wait."
        fact(canvas, inside.bottom(LINE), "Pay", pay, tip, theme.GOLD)
    left = contract.deadline - company.day
    when = f"Day {contract.deadline}, in {days(left)}" if left else "Today"
    tip = "The last day to set out. The battle takes that day, and those who stay in camp rest."
    fact(canvas, inside.bottom(LINE), "Deadline", when, tip, theme.TEXT if left else theme.BAD)
    objective = goal(company, contract)
    fact(canvas, inside.bottom(LINE), "Goal", objective.title, objective)
    _draw_opposition(canvas, inside, company, contract)


def _draw_opposition(canvas: Canvas, inside: Stack, company: Company, contract: Contract) -> None:
    enemies, grade = opposition(company, contract), company.data.grades[contract.grade]
    strip = inside.bottom(_FACE + 4)
    width = min(_FACE, (strip.width + 3) // len(enemies) - 3)
    _, *places = columns(inset(strip, 0, 2), None, *[width] * len(enemies), gap=3)
    for enemy, place in zip(enemies, places, strict=True):
        portrait(canvas, place, enemy, theme.ORANGE.dark)
        canvas.tooltip(place, _enemy_tip(company, enemy))
    weapons = ("poor", "ordinary", "fine")[grade.quality + 1]
    edges = [f"{signed(n)} {name}" for name, n in (("aim", grade.aim), ("Vitality", grade.stamina)) if n]
    tip = Tip(grade.name, f"Beside your own soldiers: {', '.join([*edges, f'{weapons} weapons'])}.")
    fact(
        canvas, inside.bottom(LINE), "Enemy", f"{len(enemies)} {grade.name.lower()}", tip, theme.ORANGE.light
    )


def _enemy_tip(company: Company, enemy: Unit) -> Tip:
    description = company.rules.roles[enemy.profile.role].description
    return Tip(f"{enemy.name}, {role_name(company, enemy).lower()}", description)


def _risk_color(contract: Contract) -> Color:
    return theme.BAD if contract.prize or contract.finale else theme.TEXT


@lru_cache(maxsize=6)
def _preview(contract: Contract, size: tuple[int, int]) -> Surface:
    game_map = map_of(contract)
    field = game_map.field
    scale = max(size[0] / field.width, size[1] / field.height)
    whole = SceneryPainter(game_map.scenery).preview(
        (int(field.width * scale) + 2, int(field.height * scale) + 2)
    )
    middle = Rect((0, 0), size).move_to(center=whole.get_rect().center)
    return whole.subsurface(middle.clip(whole.get_rect())).copy()
