"""What a tooltip says of a part, a body or a weapon."""

from game.rules.condition import protection
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import Unit
from game.text import noun, tr, tr_count
from game.ui.battle.wording.statuses import statuses
from game.ui.kit import Tip
from game.ui.looks import shown_state
from game.ui.phrases import damage_text, injury_text, part_name, signed, state_cost, state_name


def part_lines(rules: Ruleset, unit: Unit, name: str) -> list[str]:
    part = unit.body.part(name)
    lines = [
        tr("{state}, {hp} of {most} HP", state=state_name(shown_state(part)), hp=part.hp, most=part.max_hp)
    ]
    if costs := state_cost(rules, unit, name, part.state):
        lines.append(tr("Now: {costs}", costs=", ".join(costs)))
    if piece := unit.armor.pieces.get(name):
        lines.append(f"{noun(rules.armor[piece.kind].name)}: {signed(-protection(rules, piece))}")
    plating = rules.bodies[unit.profile.body].plating.get(name)
    if plating and part.state == "sound":
        lines.append(tr("Plating: {change} against uncalled rounds", change=signed(-plating)))
    if rate := unit.bleeding.rates.get(name):
        lines.append(tr("Bleeding {rate} a turn", rate=rate))
    injuries = (injury for injury in unit.body.injuries if injury.part == name)
    return lines + [tr("Injury: {injury}", injury=injury_text(injury)) for injury in injuries]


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
    title = tr("{unit}, {role:lower}", unit=unit.name, role=noun(rules.roles[unit.profile.role].name))
    told = "\n".join(states + lines) or tr("Every part is sound.")
    advice = rules.bodies[unit.profile.body].description
    return Tip(title, f"{tr(advice)}\n{told}" if advice and unit.active else told)


def weapon_tip(weapon: Weapon) -> Tip:
    damage = damage_text(weapon)
    if weapon.pellets > 1:
        burst = tr_count(
            "{count} pellet of {damage}", "{count} pellets of {damage}", weapon.pellets, damage=damage
        )
    elif weapon.melee:
        burst = tr_count(
            "{count} strike of {damage}", "{count} strikes of {damage}", weapon.rounds, damage=damage
        )
    else:
        burst = tr_count(
            "{count} round of {damage}", "{count} rounds of {damage}", weapon.rounds, damage=damage
        )
    bands = (
        tr_count("{change} to {count} tile", "{change} to {count} tiles", band.to, change=signed(band.aim))
        for band in weapon.ranges
    )
    lines = [tr(weapon.description), burst, tr("Aim: {ranges}", ranges=", ".join(bands))]
    if weapon.ranges[-1].wild:
        sure = max((band.to for band in weapon.ranges if not band.wild), default=0)
        lines.append(tr_count("Disadvantage beyond {count} tile", "Disadvantage beyond {count} tiles", sure))
    return Tip(noun(weapon.name), "\n".join(lines))
