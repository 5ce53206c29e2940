"""An ability in words, worked out from its data, so that a mod need only name it."""

from collections.abc import Iterator

from game.rules.abilities import Ability, AbilityStep, AttackStep, HealStep, MoveStep, StatusStep
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import noun, tr, tr_count, translatable
from game.ui.battle.wording.statuses import status_effects
from game.ui.phrases import signed

_BEARERS = {
    "self": translatable("{status} on this unit, for {turns}"),
    "target": translatable("{status} on the target, for {turns}"),
    "friends": translatable("{status} on friends within {tiles}, for {turns}"),
    "enemies": translatable("{status} on enemies within {tiles}, for {turns}"),
}


def ability_radius(ability: Ability) -> int:
    return max((step.radius for step in ability.steps if isinstance(step, StatusStep)), default=0)


def ability_lines(rules: Ruleset, unit: Unit, key: str) -> Iterator[str]:
    """Yield what an ability does, and how often *unit* can use it."""
    ability = rules.abilities[key]
    if ability.description:
        yield tr(ability.description)
    for step in ability.steps:
        line = _step_line(rules, ability, step)
        yield line if step.when == "always" else tr("If it wounds: {effect}", effect=line)
    if wait := unit.abilities.cooldowns.get(key):
        yield tr_count("Ready in {count} turn", "Ready in {count} turns", wait)
    else:
        yield tr_count("Cooldown: {count} turn", "Cooldown: {count} turns", ability.cooldown)
    if ability.uses:
        left = ability.uses - unit.abilities.used.get(key, 0)
        yield tr_count("{count} use left", "{count} uses left", left)


def _step_line(rules: Ruleset, ability: Ability, step: AbilityStep) -> str:
    match step:
        case AttackStep():
            return _with_notes(tr("Attacks"), _attack_notes(step))
        case MoveStep():
            notes = [tr("{change} Movement", change=signed(step.bonus))] * bool(step.bonus)
            return _with_notes(tr("Moves without drawing a free strike"), notes)
        case HealStep():
            notes = [tr("+{amount} Vitality", amount=step.vitality)] * bool(step.vitality)
            return _with_notes(tr("Heals"), notes + [tr("stops the bleeding")] * step.stops_bleeding)
    if not isinstance(step, StatusStep):
        return ""
    status = rules.statuses[step.status]
    line = tr(
        _BEARERS["self" if step.on == "target" and ability.target in ("self", "tile") else step.on],
        status=noun(status.name),
        tiles=tr_count("{count} tile", "{count} tiles", step.radius),
        turns=tr_count("{count} turn", "{count} turns", step.turns),
    )
    return _with_notes(line, status_effects(status, step.strength))


def _attack_notes(step: AttackStep) -> list[str]:
    notes = {
        tr("{change} aim", change=signed(step.aim)): step.aim,
        tr("{change} damage", change=signed(step.damage)): step.damage,
        tr_count("at most {count} round", "at most {count} rounds", step.rounds): step.rounds,
        tr("better of two rolls"): step.advantage,
        tr("at a set part"): bool(step.part),
    }
    return [note for note, applies in notes.items() if applies]


def _with_notes(line: str, notes: list[str]) -> str:
    return f"{line} ({', '.join(notes)})" if notes else line
