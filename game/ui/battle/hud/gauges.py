"""Small readouts that several panels share."""

from pygame import Rect

from game.rules.condition import protection
from game.rules.hits import max_vitality
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import ACTIONS_PER_TURN, Unit
from game.ui.battle.statuses import statuses
from game.ui.kit import Canvas, Tip, columns, rows, theme
from game.ui.looks import shown_state
from game.ui.phrases import counted, damage_text, injury_text, part_name, signed, state_cost

_VITALITY = Tip(
    "Vitality", "Stamina and luck. It takes damage first. At 0 the unit is staggered: one action a turn."
)
_WOUNDS = Tip("Wounds", "Real harm. Losing any leaves an injury, and at 0 the unit is downed.")
ICON = 18


def pools(canvas: Canvas, rect: Rect, unit: Unit) -> None:
    vitals = unit.vitals
    most = max_vitality(vitals.base_vitality, unit.body.traumas)
    gauges = (
        (_VITALITY, vitals.vitality, most, theme.SIDES[unit.side].main),
        (_WOUNDS, vitals.wounds, vitals.max_wounds, theme.BLOOD),
    )
    for row, (tip, value, maximum, color) in zip(rows(rect, None, None, gap=0), gauges, strict=True):
        name, bar, number = columns(row, 50, None, 44, gap=4)
        canvas.text(tip.title, name, theme.SMALL)
        canvas.bar(bar.inflate(0, 8 - bar.height), value / maximum, color)
        canvas.text(f"{value}/{maximum}", number, theme.KEY, theme.TEXT, "right", player=True)
        canvas.tooltip(row, tip)


def action_pips(canvas: Canvas, right: tuple[int, int], unit: Unit) -> Rect:
    for index in range(ACTIONS_PER_TURN):
        has = index < unit.stance.actions
        center = (right[0] - 6 - 14 * (ACTIONS_PER_TURN - 1 - index), right[1])
        canvas.diamond(center, theme.CYAN if has else theme.FAINT, filled=has)
    return Rect(0, 0, 14 * ACTIONS_PER_TURN, 16).move_to(midright=right)


def status_icons(canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit) -> None:
    for index, status in enumerate(statuses(rules, unit)[: rect.width // ICON]):
        place = Rect(rect.x + index * ICON, rect.centery - ICON // 2, ICON, ICON)
        canvas.icon(status.icon, place, zoom=1)
        canvas.tooltip(place, Tip(status.name, status.meaning))


def part_lines(rules: Ruleset, unit: Unit, name: str) -> list[str]:
    part = unit.body.part(name)
    lines = [f"{shown_state(part).capitalize()}, {part.hp} of {part.max_hp} HP"]
    if costs := state_cost(rules, unit, name, part.state):
        lines.append(f"Now: {', '.join(costs)}")
    if piece := unit.armor.pieces.get(name):
        lines.append(f"{rules.armor[piece.kind].name}: {signed(-protection(rules, piece))}")
    if rate := unit.bleeding.rates.get(name):
        lines.append(f"Bleeding {rate} a turn")
    return lines + [f"Injury: {injury_text(injury)}" for injury in unit.body.injuries if injury.part == name]


def body_tip(rules: Ruleset, unit: Unit) -> Tip:
    harmed = [
        part for part in unit.body.parts if shown_state(part) != "sound" or part.name in unit.bleeding.rates
    ]
    lines = [
        f"{part_name(rules, unit, p.name)}: {'. '.join(part_lines(rules, unit, p.name))}" for p in harmed
    ]
    states = [
        f"{status.name}. {status.meaning}" for status in statuses(rules, unit) if status.icon != "injury"
    ]
    title = f"{unit.name}, {rules.roles[unit.profile.role].name.lower()}"
    return Tip(title, "\n".join(states + lines) or "Every part is sound.")


def weapon_tip(weapon: Weapon) -> Tip:
    burst = (
        counted(weapon.pellets, "pellet")
        if weapon.pellets > 1
        else counted(weapon.rounds, "strike" if weapon.melee else "round")
    )
    bands = ", ".join(f"{signed(band.aim)} to {counted(band.to, 'tile')}" for band in weapon.ranges)
    return Tip(weapon.name, f"{weapon.description}\n{burst} of {damage_text(weapon)}\nAim: {bands}")
