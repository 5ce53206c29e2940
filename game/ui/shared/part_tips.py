"""What a tooltip says of a part: first what its state means, and on a second look the figures."""

from collections.abc import Iterator

from game.rules.condition import grip, protection, wielded
from game.rules.ruleset import Ruleset
from game.rules.unit import Part, Unit
from game.text import noun, tr
from game.ui.looks import shown_state
from game.ui.phrases import injury_text, part_name, signed, standing_alone, state_cost, state_name


def part_news(rules: Ruleset, unit: Unit, name: str) -> str:
    """Return one line, such as "Left leg broken: halves speed, bleeding"."""
    part, weapon = unit.body.part(name), wielded(rules, unit)
    effects = state_cost(rules, unit, name, part.state)[:1] if part.state != "sound" else []
    used = "attack" in rules.bodies[unit.profile.body].kind(name).injury or (
        weapon and name in grip(rules, unit, weapon)
    )
    if used and unit.active and any(injury.part == name for injury in unit.body.injuries):
        effects.append(tr("attacks at a disadvantage"))
    if name in unit.bleeding.rates:
        effects.append(tr("bleeding"))
    names = {"part": part_name(rules, unit, name), "state": state_name(shown_state(part))}
    if effects:
        return tr("{part} {state:lower}: {effects}", effects=", ".join(effects), **names)
    return tr("{part} {state:lower}", **names)


def part_health(part: Part) -> str:
    if part.state == "sound":
        return tr("{hp} of {most} HP", hp=part.hp, most=part.max_hp)
    return (
        tr("Gone for good") if part.state == "severed" else tr("Needs {hp} HP to work again", hp=1 - part.hp)
    )


def part_figures(rules: Ruleset, unit: Unit, name: str) -> Iterator[str]:
    part = unit.body.part(name)
    yield part_health(part)
    if costs := state_cost(rules, unit, name, part.state):
        yield standing_alone(", ".join(costs))
    if piece := unit.armor.pieces.get(name):
        yield f"{noun(rules.armor[piece.kind].name)}: {signed(-protection(rules, piece))}"
    plating = rules.bodies[unit.profile.body].plating.get(name)
    if plating and part.state == "sound":
        yield tr("Plating: {change} against uncalled shots", change=signed(-plating))
    if rate := unit.bleeding.rates.get(name):
        yield tr("Bleeding {rate} a turn", rate=rate)
    if injuries := [injury for injury in unit.body.injuries if injury.part == name]:
        yield injury_text(injuries)
