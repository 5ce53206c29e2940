"""The rules' terms and numbers as a player reads them. Every function answers in the player's language."""

from collections.abc import Iterator

from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import Ending, ObjectiveName, Result
from game.rules.bands import Outcome
from game.rules.condition import grip, state_effect, wielded
from game.rules.effects import Effect
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import LADDER, SIDE_NAMES, Injury, PartState, Severity, Side, Unit, other
from game.text import Noun, noun, tr, tr_count, tr_in, translatable
from game.ui.part_text import stakes

_PART_KINDS = {
    "head": translatable("Head"),
    "torso": translatable("Torso"),
    "arm": translatable("Arm"),
    "leg": translatable("Leg"),
    "shield": translatable("Shield"),
    "gun_mount": translatable("Gun mount"),
    "power_pack": translatable("Power pack"),
    "rotor": translatable("Rotor"),
    "sensor": translatable("Sensor"),
}
_ENDINGS: dict[Ending, str] = {
    "eliminated": translatable("{loser} has nobody left standing"),
    "surrendered": translatable("{loser} surrenders"),
    "retreated": translatable("{loser} leaves the field"),
    "held": translatable("{winner} holds the ground"),
    "extracted": translatable("{winner}'s courier gets out"),
    "courier_lost": translatable("{loser}'s courier is dead"),
    "out_of_time": translatable("{loser}'s courier runs out of time"),
    "round_limit": translatable("{winner} is ahead when time runs out"),
    "forfeit": translatable("{loser} forfeits"),
    "accomplished": translatable("{winner} has done what it came for"),
    "held_out": translatable("{winner} holds out"),
    "failed": translatable("{loser}'s mission fails"),
    "too_late": translatable("{loser} runs out of time"),
}


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def percent(chance: float) -> str:
    """Round a chance from 0 to 1, but never to certainty or to nothing."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def side_name(side: Side) -> Noun:
    return noun(SIDE_NAMES[side])


def part_name(rules: Ruleset, unit: Unit, part: str) -> Noun:
    return noun(rules.bodies[unit.profile.body].parts[part].name)


def objective_name(objective: ObjectiveName) -> str:
    return tr(OBJECTIVES[objective].name)


def outcome_name(outcome: Outcome) -> str:
    return {
        "miss": tr_in("outcome", "Miss"),
        "cover": tr_in("outcome", "Cover"),
        "armor": tr_in("outcome", "Armor"),
        "minor": tr_in("outcome", "Minor"),
        "major": tr_in("outcome", "Major"),
        "death": tr_in("outcome", "Lethal"),
    }[outcome]


def part_kind_name(kind: str) -> Noun:
    return noun(_PART_KINDS.get(kind, kind.replace("_", " ").capitalize()))


def state_name(state: str) -> Noun:
    """Return a part's state as a label, such as "Crippled". Diagrams also know the state "hurt"."""
    names = {
        "sound": tr_in("part state", "Sound"),
        "hurt": tr_in("part state", "Hurt"),
        "disabled": tr_in("part state", "Disabled"),
        "crippled": tr_in("part state", "Crippled"),
        "broken": tr_in("part state", "Broken"),
        "severed": tr_in("part state", "Severed"),
    }
    return Noun(names[state])


def severity_name(severity: Severity) -> Noun:
    """Return an injury's severity as a label, such as "Grazed"."""
    names = {
        "grazed": tr_in("injury", "Grazed"),
        "pained": tr_in("injury", "Pained"),
        "harmed": tr_in("injury", "Harmed"),
        "disabled": tr_in("injury", "Disabled"),
        "destroyed": tr_in("injury", "Destroyed"),
    }
    return Noun(names[severity])


def ending_text(result: Result) -> str:
    if result.winner is None:
        return tr("Nobody is left standing") if result.ending == "eliminated" else tr("Time runs out")
    return tr(_ENDINGS[result.ending], winner=side_name(result.winner), loser=side_name(other(result.winner)))


def damage_text(weapon: Weapon, bonus: int | None = None) -> str:
    bonus = weapon.bonus if bonus is None else bonus
    return f"{weapon.dice}d{weapon.sides}{signed(bonus) if bonus else ''}"


def effect_phrases(effect: Effect) -> Iterator[str]:
    """Yield what an effect does, the most telling first, as the items of a list."""
    if effect.no_grip:
        yield tr("that hand is unusable")
    if effect.actions:
        yield tr_count("loses {count} action", "loses {count} actions", -effect.actions)
    if effect.disadvantage:
        yield tr("attacks at a disadvantage")
    if effect.halves:
        yield tr("halves Movement")
    if effect.save:
        yield tr("loses its turn on a d20 under {save}", save=effect.save)
    changes = {
        translatable("{change} Movement"): effect.movement + effect.winded,
        translatable("{change} aim"): effect.aim,
        translatable("{change} damage"): effect.damage,
        translatable("{change} sight"): effect.perception,
        translatable("{change} to called shots"): effect.called,
        translatable("{change} aim to attackers"): effect.exposed,
        translatable("{change} more from cover"): effect.cover,
        translatable("{change} Body"): effect.body,
        translatable("{change} Acrobatics"): effect.acrobatics,
    }
    yield from (tr(phrase, change=signed(change)) for phrase, change in changes.items() if change)
    limits = {
        translatable("cannot vault"): effect.no_jump,
        translatable("no Shuffle or Full Retreat"): effect.no_withdrawal,
        translatable("no overwatch"): effect.no_overwatch,
        translatable("guns at close range have advantage on it"): effect.cowers,
        translatable("cannot throw"): effect.no_throw,
    }
    yield from (tr(phrase) for phrase, holds in limits.items() if holds)
    if effect.no_free_strike:
        yield tr("no free strike")
    if effect.takes_hit:
        yield tr("hits skip Vitality")


def standing_alone(phrase: str) -> str:
    """Begin one of the `effect_phrases` with a capital, for a line of its own."""
    return phrase[:1].upper() + phrase[1:]


def state_cost(rules: Ruleset, unit: Unit, part: str, state: PartState) -> list[str]:
    plan = rules.bodies[unit.profile.body]
    if state == "severed" and plan.parts[part].vital:
        return [tr("kills")]
    return list(effect_phrases(state_effect(plan, part, state)))


def next_state(state: PartState) -> PartState:
    return LADDER[min(LADDER.index(state) + 1, len(LADDER) - 1)]


def payoff(rules: Ruleset, target: Unit, part: str, most: int = 2) -> str:
    """Return what moving a part one rung down the ladder would buy, in at most so many phrases."""
    plan = rules.bodies[target.profile.body]
    state = next_state(target.body.part(part).state)
    weapon = wielded(rules, target)
    loses_grip = state_effect(plan, part, state).no_grip
    if weapon and loses_grip and part in grip(rules, target, weapon) and not weapon.natural:
        if weapon.hands == 2:
            return tr("drops the {weapon:lower}", weapon=noun(weapon.name))
        return tr("forces a change of hand")
    already = state_cost(rules, target, part, target.body.part(part).state)
    news = [phrase for phrase in state_cost(rules, target, part, state) if phrase not in already]
    lost = [tr("loses {gain}", gain=gain) for gain in already if target.body.part(part).state == "sound"]
    if special := [stake.phrase for stake in stakes(rules, target, part)]:
        news = list(effect_phrases(replace(state_effect(plan, part, state), no_grip=False, perception=0)))
    weakens = tr("bleeds and weakens") if plan.is_flesh(part) else tr("weakens it")
    return ", ".join([*special, *lost, *news][:most]) or weakens


def injury_text(injury: Injury) -> str:
    severity = severity_name(injury.severity)
    if injury.turns:
        return tr_count(
            "{severity:lower}, {count} turn left",
            "{severity:lower}, {count} turns left",
            injury.turns,
            severity=severity,
        )
    if injury.severity == "harmed":
        return tr_count("harmed, for {count} day", "harmed, for {count} days", injury.days)
    return tr("{severity:lower}, until the part is sound", severity=severity)
