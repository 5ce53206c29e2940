"""A contract as it is pinned up: the place, the client's words and the terms."""

from functools import lru_cache

from pygame import Rect, Surface

from game.campaign.casting import opposition
from game.campaign.company import Company, Contract
from game.campaign.contract_maps import Edition, edition, map_of
from game.campaign.contracts import daily_fade, pay_today
from game.campaign.data import Job
from game.campaign.prizes import promised_prize, spare_prize
from game.campaign.story import Prize
from game.rules.unit import Unit
from game.text import listed, noun, tr, tr_count, translatable
from game.ui.campaign.camp_phrases import dollars, role_description, role_name
from game.ui.campaign.camp_widgets import LINE, fact, portrait
from game.ui.kit import Canvas, Color, Stack, Text, TextSpan, Tip, columns, inset, theme
from game.ui.phrases import objective_name, signed
from game.ui.scenery import SceneryPainter
from game.ui.shared.lineup import own_abilities

_PRIZES: dict[Prize | None, tuple[str, str]] = {
    "weapon": (
        translatable("A fine weapon"),
        translatable("Win, and the client adds a weapon with +1 aim. No dealer sells them."),
    ),
    "volunteer": (
        translatable("A volunteer"),
        translatable("Win, and a seasoned soldier joins for no fee."),
    ),
    "sabotage": (
        translatable("A weaker finale"),
        translatable("Win, and the Colonel's guard has one soldier fewer."),
    ),
    None: (translatable("None"), translatable("Only dangerous contracts come with a prize.")),
}
_WITH_NO_BUNK: dict[Prize, str] = {
    "weapon": translatable("With every bunk taken, you get a fine weapon."),
    "sabotage": translatable("With every bunk taken, you get a weaker finale."),
}
_WEAPONS = {
    -1: translatable("poor weapons"),
    0: translatable("ordinary weapons"),
    1: translatable("fine weapons"),
}
_FACE = 42


def draw_map(canvas: Canvas, rect: Rect, contract: Contract) -> None:
    """Fill *rect* with the middle of the contract's map."""
    area = canvas.pixels(rect)
    canvas.surface.blit(_preview(contract, edition(map_of(contract)), area.size), area)


def draw_place(canvas: Canvas, rect: Rect, company: Company, contract: Contract) -> None:
    draw_map(canvas, rect, contract)
    field = map_of(contract).field
    caption = Rect(rect.x, rect.bottom - 22, rect.width, 22)
    canvas.fill(caption, theme.SHADOW, alpha=190)

    level = tr("Finale") if contract.risk is None else noun(company.data.risks[contract.risk].name)
    risk, place = columns(inset(caption, 8, 0), max(100, canvas.measure(level.upper(), theme.CAPTION)), None)
    canvas.text(level.upper(), risk, theme.CAPTION, _risk_color(contract))
    name = noun(field.name) if map_of(contract).path else tr("Unmapped ground")
    canvas.text(name, place, theme.SMALL, theme.TEXT, "right", player=True)
    size = tr("{width} by {height} tiles.", width=field.width, height=field.height)
    canvas.tooltip(caption, Tip(name, f"{size} {tr(map_of(contract).description)}"))


def draw_title(canvas: Canvas, inside: Stack, contract: Contract) -> None:
    canvas.text(tr(contract.job.title), inside.top(28), theme.Style(20, bold=True))
    canvas.text(tr(contract.job.client), inside.top(18), theme.SMALL, theme.GOLD)


def draw_terms(canvas: Canvas, inside: Stack, company: Company, contract: Contract) -> None:
    """Draw the terms upward from the bottom of *inside*."""
    if not contract.finale:
        prize = _prize(company, contract)
        color = theme.CYAN if contract.prize else theme.FAINT
        fact(canvas, inside.bottom(LINE), tr("Prize"), prize.title, prize, color)
        fade = dollars(daily_fade(company, contract))
        fading = tr("-{money} a day", money=fade)
        pay: Text = [TextSpan(f"{fading}   ", theme.DIM, bold=False), dollars(pay_today(company, contract))]
        tip = tr("Paid only for a win. The client takes off {money} for each day that you wait.", money=fade)
        fact(canvas, inside.bottom(LINE), tr("Pay"), pay, tip, theme.GOLD)
    left = contract.deadline - company.day
    when = (
        tr_count("Day {day}, in {count} day", "Day {day}, in {count} days", left, day=contract.deadline)
        if left
        else tr("Today")
    )
    tip = tr("The last day to set out. The battle takes that day, and those who stay in camp rest.")
    fact(canvas, inside.bottom(LINE), tr("Deadline"), when, tip, theme.TEXT if left else theme.BAD)
    objective = _goal(company, contract.job)
    fact(canvas, inside.bottom(LINE), tr("Goal"), objective.title, objective)
    _draw_opposition(canvas, inside, company, contract)


def _draw_opposition(canvas: Canvas, inside: Stack, company: Company, contract: Contract) -> None:
    enemies, grade = opposition(company, contract), company.data.grades[contract.grade]
    strip = inside.bottom(_FACE + 4)
    width = min(_FACE, (strip.width + 3) // len(enemies) - 3)
    _, *places = columns(inset(strip, 0, 2), None, *[width] * len(enemies), gap=3)
    for enemy, place in zip(enemies, places, strict=True):
        portrait(canvas, place, company.rules, enemy, theme.ORANGE.dark)
        canvas.tooltip(place, _enemy_tip(company, enemy))
    changes = {translatable("{change} aim"): grade.aim, translatable("{change} Vitality"): grade.stamina}
    edges = [tr(phrase, change=signed(change)) for phrase, change in changes.items() if change]
    edges.append(tr(_WEAPONS[grade.quality]))
    tip = Tip(noun(grade.name), tr("Beside your own soldiers: {differences}.", differences=", ".join(edges)))
    force = tr_count("{count} {grade:lower}", "{count} {grade:lower}", len(enemies), grade=noun(grade.name))
    fact(canvas, inside.bottom(LINE), tr("Enemy"), force, tip, theme.ORANGE.light)


def _enemy_tip(company: Company, enemy: Unit) -> Tip:
    title = tr("{unit}, {role:lower}", unit=enemy.name, role=role_name(company, enemy))
    lines = [role_description(company, enemy)]
    if names := [noun(company.rules.abilities[key].name) for key in own_abilities(company.rules, enemy)]:
        lines.append(tr("Abilities: {names}.", names=listed(names)))
    return Tip(title, "\n".join(lines))


def _prize(company: Company, contract: Contract) -> Tip:
    title, promise = _PRIZES[promised_prize(company, contract)]
    if contract.prize == "volunteer":
        return Tip(tr(title), f"{tr(promise)} {tr(_WITH_NO_BUNK[spare_prize(company)])}")
    return Tip(tr(title), tr(promise))


def _goal(company: Company, job: Job) -> Tip:
    """Word the goal as a client would. An objective that is not listed here gives its name."""
    holding = tr_count(
        "Start {count} turn with more soldiers than they have on the marked ground.",
        "Start {count} turns with more soldiers than they have on the marked ground.",
        company.rules.tuning.hold_points,
    )
    escort = tr("One of your squad carries it to the far side, in time and without going down.")
    ambush = tr("Kill the courier, or hold them up until time runs out.")
    goals = {
        "elimination": Tip(tr("Defeat them"), tr("Put the enemy down, or hurt them until they surrender.")),
        "hold": Tip(tr("Hold the ground"), holding),
        "extraction": Tip(tr("Escort the case"), escort)
        if job.escorting
        else Tip(tr("Stop their courier"), ambush),
    }
    return goals.get(job.objective, Tip(objective_name(job.objective), ""))


def _risk_color(contract: Contract) -> Color:
    return theme.BAD if contract.prize or contract.finale else theme.TEXT


@lru_cache(maxsize=6)
def _preview(contract: Contract, _edition: Edition, size: tuple[int, int]) -> Surface:
    game_map = map_of(contract)
    field = game_map.field
    scale = max(size[0] / field.width, size[1] / field.height)
    whole = SceneryPainter(game_map.scenery, field).preview(
        (int(field.width * scale) + 2, int(field.height * scale) + 2)
    )
    middle = Rect((0, 0), size).move_to(center=whole.get_rect().center)
    return whole.subsurface(middle.clip(whole.get_rect())).copy()
