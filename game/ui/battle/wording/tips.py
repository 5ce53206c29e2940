"""What a tooltip says of a body or a weapon."""

from game.rules.effects import Trait
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import Unit
from game.text import noun, tr, tr_count
from game.ui.battle.wording.statuses import statuses
from game.ui.kit import Tip
from game.ui.looks import shown_state
from game.ui.phrases import damage_text, effect_phrases, part_name, role_of, signed
from game.ui.shared.part_tips import part_figures, part_news


def body_tip(rules: Ruleset, unit: Unit) -> Tip:
    injured = {injury.part for injury in unit.body.injuries}
    harmed = [
        part.name
        for part in unit.body.parts
        if shown_state(part) != "sound" or part.name in unit.bleeding.rates or part.name in injured
    ]
    lines = [part_news(rules, unit, part) for part in harmed]
    figures = (f"{part_name(rules, unit, p)}: {'. '.join(part_figures(rules, unit, p))}" for p in harmed)
    states = [
        f"{status.name}. {status.meaning}" for status in statuses(rules, unit) if status.icon != "injury"
    ]
    if unit.profile.tags:  # What sets a named character apart, such as an old wound.
        states += [_trait_line(trait) for trait in unit.profile.traits]
    title = tr("{unit}, {role:lower}", unit=unit.name, role=role_of(rules, unit))
    told = "\n".join(states + lines) or tr("Every part is sound.")
    advice = rules.bodies[unit.profile.body].description
    return Tip(title, f"{tr(advice)}\n{told}" if advice and unit.active else told, more="\n".join(figures))


def _trait_line(trait: Trait) -> str:
    if effects := ", ".join(effect_phrases(trait.effect)):
        return tr("{trait}: {effects}.", trait=noun(trait.name), effects=effects)
    return noun(trait.name)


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
            "{count} shot of {damage}", "{count} shots of {damage}", weapon.rounds, damage=damage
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
