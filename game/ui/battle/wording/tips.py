"""What a tooltip says of a part, a body or a weapon."""

from game.rules.condition import protection
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import Unit
from game.ui.battle.wording.statuses import statuses
from game.ui.kit import Tip
from game.ui.looks import shown_state
from game.ui.phrases import counted, damage_text, injury_text, part_name, signed, state_cost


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
