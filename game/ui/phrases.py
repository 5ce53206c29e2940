"""The rules' terms and numbers as a player reads them. Every function answers in the player's language."""

from collections.abc import Iterable, Iterator

from game.grammar import as_noun
from game.protocol.objectives import OBJECTIVES
from game.protocol.sides import side_as_subject
from game.protocol.terms import Ending, ObjectiveName, Result
from game.protocol.view import View
from game.rules.bands import Outcome
from game.rules.condition import condition, grip, is_flesh, state_effect, wielded
from game.rules.effects import Effect
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import LADDER, Injury, PartState, Severity, Unit, other
from game.text import Noun, agreeing, noun, tr, tr_count, tr_in, translatable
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
# In the past tense, which suits "Hunters" as well as "Line squad".
_ENDINGS: dict[Ending, str] = {
    "eliminated": translatable("{loser} had nobody left standing"),
    "surrendered": translatable("{loser} surrendered"),
    "retreated": translatable("{loser} left the field"),
    "held": translatable("{winner} held the ground"),
    "extracted": translatable("{winner} got the courier out"),
    "courier_lost": translatable("{loser} lost the courier"),
    "out_of_time": translatable("{loser} did not get the courier out in time"),
    "round_limit": translatable("{winner} led when time ran out"),
    "forfeit": translatable("{loser} forfeited"),
    "accomplished": translatable("{winner} did the job"),
    "held_out": translatable("{winner} held out"),
    "failed": translatable("{loser} failed the mission"),
    "too_late": translatable("{loser} ran out of time"),
}


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def percent(chance: float) -> str:
    """Round a chance from 0 to 1, but never to certainty or to nothing."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def pending_percent(chance: float | None) -> str:
    """A chance that is still being worked out keeps its place."""
    return "…%" if chance is None else percent(chance)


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
        "death": tr_in("outcome", "Critical"),
    }[outcome]


def part_kind_name(kind: str) -> Noun:
    return noun(_PART_KINDS.get(kind, kind.replace("_", " ").capitalize()))


def role_of(rules: Ruleset, unit: Unit) -> Noun:
    return agreeing(noun(rules.roles[unit.profile.role].name), unit.name)


def dead_label(unit: Unit) -> Noun:
    return agreeing(noun(translatable("Dead")), unit.name)


def state_name(state: str) -> Noun:
    """Return a part's state as a label, such as "Crippled". Diagrams also know the state "hurt"."""
    names = {
        "sound": tr_in("part state", "Sound"),
        "hurt": tr_in("part state", "Hurt"),
        "disabled": tr_in("part state", "Ruined"),
        "crippled": tr_in("part state", "Crippled"),
        "broken": tr_in("part state", "Broken"),
        "severed": tr_in("part state", "Severed"),
    }
    return as_noun(names[state])


def severity_name(severity: Severity) -> Noun:
    """Return an injury's severity as a label, such as "Deep". None shares a word with a part's state."""
    names = {
        "grazed": tr_in("injury", "Slight"),
        "pained": tr_in("injury", "Light"),
        "harmed": tr_in("injury", "Deep"),
        "disabled": tr_in("injury", "Grave"),
        "destroyed": tr_in("injury", "Dire"),
    }
    return as_noun(names[severity])


def ending_text(result: Result, view: View) -> str:
    if result.winner is None:
        return tr("Nobody was left standing") if result.ending == "eliminated" else tr("Time ran out")
    winner, loser = side_as_subject(result.winner, view), side_as_subject(other(result.winner), view)
    return tr(_ENDINGS[result.ending], winner=winner, loser=loser)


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
        yield tr("halves speed")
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
    if lost_grip := _lost_grip(rules, target, part):
        return lost_grip[0]
    already = state_cost(rules, target, part, target.body.part(part).state)
    news = [phrase for phrase in state_cost(rules, target, part, state) if phrase not in already]
    lost = [tr("loses {gain}", gain=gain) for gain in already if target.body.part(part).state == "sound"]
    if special := [stake.phrase for stake in stakes(rules, target, part)]:
        news = list(effect_phrases(replace(state_effect(plan, part, state), no_grip=False, perception=0)))
    weakens = tr("bleeds and weakens") if is_flesh(rules, target, part) else tr("weakens it")
    return ", ".join([*special, *lost, *news][:most]) or weakens


def gists(rules: Ruleset, target: Unit, part: str) -> list[str]:
    """Return what an attack does by moving a part one rung down, in plain words, the most telling first."""
    plan, now = rules.bodies[target.profile.body], target.body.part(part).state
    before, after = state_effect(plan, part, now), state_effect(plan, part, next_state(now))
    changes = {
        tr_in("attack", "severs it"): next_state(now) == "severed",
        tr_in("attack", "halves speed"): after.halves > before.halves,
        tr_in("attack", "costs a hand"): after.no_grip > before.no_grip,
        tr_in("attack", "dazes"): after.save > before.save,
        tr_in("attack", "slows"): after.movement + after.winded < before.movement + before.winded,
        tr_in("attack", "spoils aim"): after.aim < before.aim,
        tr_in("attack", "weakens attacks"): after.damage < before.damage,
        tr_in("attack", "lays it open"): after.exposed > before.exposed,
    }
    return [
        *_lost_grip(rules, target, part),
        *(stake.word for stake in stakes(rules, target, part)),
        *(words for words, holds in changes.items() if holds),
        worsening_verb(now),
    ]


def worsening_verb(state: PartState) -> str:
    """Return what an attack does to a part in *state*, by moving it one rung down."""
    verbs = {
        "disabled": tr_in("attack", "ruins it"),
        "crippled": tr_in("attack", "cripples it"),
        "broken": tr_in("attack", "breaks it"),
        "severed": tr_in("attack", "severs it"),
    }
    return verbs[next_state(state)]


def _lost_grip(rules: Ruleset, target: Unit, part: str) -> list[str]:
    """Say what the part's next rung does to the weapon in hand: in full, and in short."""
    plan, weapon = rules.bodies[target.profile.body], wielded(rules, target)
    lets_go = state_effect(plan, part, next_state(target.body.part(part).state)).no_grip
    if not (weapon and lets_go and part in grip(rules, target, weapon)) or weapon.natural:
        return []
    if len(condition(rules, target).hands) > weapon.hands:
        return [tr("forces a change of hand"), tr_in("attack", "spoils aim")]
    return [tr("drops the {weapon:lower}", weapon=noun(weapon.name)), tr_in("attack", "disarms")]


def injury_text(injuries: Iterable[Injury]) -> str:
    """Say how long the longest of a part's injuries lasts."""
    longest = max(injuries, key=lambda each: (not (each.turns or each.days), each.days, each.turns))
    if longest.turns:
        return tr_count("Injured for {count} more turn", "Injured for {count} more turns", longest.turns)
    if longest.days:
        return tr_count("Injured for {count} day", "Injured for {count} days", longest.days)
    return tr("Injured until it is mended")
