"""An ability in words, worked out from its data, so that a mod need only name it."""

from collections.abc import Iterator

from game.rules.abilities import (
    WEAPON_ARM,
    Ability,
    AbilityStep,
    AttackStep,
    BlastStep,
    DemolishStep,
    DisarmStep,
    HealStep,
    LiftStep,
    MoveStep,
    StatusStep,
)
from game.rules.effects import StatusKind
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.text import listed, noun, tr, tr_count, translatable
from game.ui.phrases import effect_phrases, part_kind_name, signed

_BEARERS = {
    "self": translatable("This unit: {status:lower} for {turns}"),
    "target": translatable("The target: {status:lower} for {turns}"),
    "friends": translatable("Friends within {tiles}: {status:lower} for {turns}"),
    "enemies": translatable("Enemies within {tiles}: {status:lower} for {turns}"),
}
_LIFTS = {
    "self": translatable("Frees this unit of being {statuses}"),
    "target": translatable("Frees the target of being {statuses}"),
    "friends": translatable("Frees friends within {tiles} of being {statuses}"),
    "enemies": translatable("Frees enemies within {tiles} of being {statuses}"),
}


def step_lines(rules: Ruleset, ability: Ability) -> Iterator[str]:
    for step in ability.steps:
        line = _step_line(rules, ability, step)
        yield line if step.when == "always" else tr("If it hits: {effect}", effect=line)
    if ability.lobbed:
        yield tr("Can be lobbed to a tile out of sight")


def status_effects(kind: StatusKind, strength: int) -> list[str]:
    effect = kind.effect
    scaled = replace(
        effect, aim=effect.aim * strength, cover=effect.cover * strength, exposed=effect.exposed * strength
    )
    calls = tr_count("then {count} more joins its side", "then {count} more join its side", len(kind.summons))
    return [*effect_phrases(scaled), *[calls] * bool(kind.summons)]


def _step_line(rules: Ruleset, ability: Ability, step: AbilityStep) -> str:
    match step:
        case AttackStep():
            sweep = tr("Attacks the target and every enemy within {tiles} of it", tiles=_tiles(step.radius))
            return _with_notes(sweep if step.radius else tr("Attacks"), _attack_notes(step))
        case MoveStep():
            notes = [tr("{change} Movement", change=signed(step.bonus))] * bool(step.bonus)
            line = (
                tr("Moves, drawing no overwatch or free strike")
                if step.evades
                else tr("Moves, drawing no free strike")
            )
            return _with_notes(line, notes)
        case HealStep():
            if step.repairs:
                return _with_notes(tr("Repairs a machine"), _heal_notes(step))
            raises = step.wounds and ability.target == "downed"
            return _with_notes(tr("Raises a downed friend") if raises else tr("Heals"), _heal_notes(step))
        case DisarmStep():
            return tr("The target drops its weapon")
        case DemolishStep() if ability.target == "enemy":
            return (
                tr("Destroys the target's cover, even a wall")
                if step.walls
                else tr("Destroys the target's cover, if it can break")
            )
        case DemolishStep():
            return (
                tr("Destroys a door, a wall or cover") if step.walls else tr("Destroys cover that can break")
            )
        case BlastStep():
            return _with_notes(
                tr("Explodes over {tiles} around", tiles=_tiles(step.radius)), _blast_notes(step)
            )
        case LiftStep():
            names = listed(f"{noun(rules.statuses[key].name):lower}" for key in step.statuses)
            return tr(_LIFTS[_bearers(ability, step)], statuses=names, tiles=_tiles(step.radius))
        case StatusStep():
            status = rules.statuses[step.status]
            turns = tr_count("{count} turn", "{count} turns", step.turns)
            line = tr(
                _BEARERS[_bearers(ability, step)],
                status=noun(status.name),
                tiles=_tiles(step.radius),
                turns=turns,
            )
            return _with_notes(line, status_effects(status, step.strength))


def _bearers(ability: Ability, step: StatusStep | LiftStep) -> str:
    return "self" if step.on == "target" and ability.target in ("self", "tile") else step.on


def _tiles(count: int) -> str:
    return tr_count("{count} tile", "{count} tiles", count)


def _attack_notes(step: AttackStep) -> list[str]:
    part = noun(translatable("Weapon arm")) if step.part == WEAPON_ARM else part_kind_name(step.part)
    return _that_apply(
        {
            tr("at the {part:lower}", part=part): step.part,
            tr("{change} aim", change=signed(step.aim)): step.aim,
            tr("{change} damage", change=signed(step.damage)): step.damage,
            tr_count("once", "{count} times", step.rounds): step.rounds,
            tr("with advantage"): step.advantage,
        }
    )


def _heal_notes(step: HealStep) -> list[str]:
    return _that_apply(
        {
            tr("+{amount} Vitality", amount=step.vitality): step.vitality,
            tr("+{amount} Wounds", amount=step.wounds): step.wounds,
            tr("+{amount} HP to every part", amount=step.mends): step.mends,
            tr("stops the bleeding"): step.stops_bleeding,
        }
    )


def _blast_notes(step: BlastStep) -> list[str]:
    return _that_apply(
        {
            tr("always costs {amount} Vitality", amount=step.shock): step.shock,
            tr("breaks cover"): step.demolition,
            tr("brings down walls"): step.walls,
            tr("sets the ground alight"): step.ignites,
        }
    )


def _that_apply(notes: dict[str, object]) -> list[str]:
    return [note for note, applies in notes.items() if applies]


def _with_notes(line: str, notes: list[str]) -> str:
    return f"{line} ({', '.join(notes)})" if notes else line
