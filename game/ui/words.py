"""The rules' terms in the player's words."""

from collections.abc import Iterator

from game.protocol.terms import Ending, Objective, Result
from game.rules.bands import Outcome
from game.rules.condition import grip, state_effect, wielded
from game.rules.ruleset import Effect, Ruleset, Weapon
from game.rules.unit import LADDER, SIDE_NAMES, Injury, PartState, Unit, other

OUTCOME_NAMES: dict[Outcome, str] = {
    "miss": "Miss",
    "cover": "Cover",
    "armor": "Armor",
    "minor": "Minor",
    "major": "Major",
    "death": "Lethal",
}
OBJECTIVE_NAMES: dict[Objective, str] = {
    "elimination": "Elimination",
    "hold": "Hold the ground",
    "extraction": "Extraction",
}
WORSENING_VERBS: dict[PartState, str] = {
    "disabled": "disable",
    "crippled": "cripple",
    "broken": "break",
    "severed": "sever",
}
_ENDINGS: dict[Ending, str] = {
    "eliminated": "{loser} has nobody left standing",
    "surrendered": "{loser} surrenders",
    "retreated": "{loser} leaves the field",
    "held": "{winner} holds the ground",
    "extracted": "{winner}'s courier gets out",
    "courier_lost": "{loser}'s courier is down",
    "out_of_time": "{loser}'s courier runs out of time",
    "round_limit": "{winner} is ahead when time runs out",
}


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def sentence(text: str) -> str:
    """Capitalize the first letter, and leave the game's own terms as they are."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def percent(chance: float) -> str:
    """Round a chance from 0 to 1, but never to certainty or to nothing."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def part_name(rules: Ruleset, unit: Unit, part: str) -> str:
    return rules.bodies[unit.profile.body].parts[part].name


def ending_text(result: Result) -> str:
    if result.winner is None:
        return "Nobody is left standing" if result.ending == "eliminated" else "Time runs out"
    names = {"winner": SIDE_NAMES[result.winner], "loser": SIDE_NAMES[other(result.winner)]}
    return _ENDINGS[result.ending].format(**names)


def damage_text(weapon: Weapon, bonus: int | None = None) -> str:
    bonus = weapon.bonus if bonus is None else bonus
    return f"{weapon.dice}d{weapon.sides}{signed(bonus) if bonus else ''}"


def effect_phrases(effect: Effect) -> Iterator[str]:
    """Yield what an effect does, the most telling first."""
    if effect.no_grip:
        yield "that hand is unusable"
    if effect.halves:
        yield "halves Movement"
    if effect.save:
        yield f"loses its turn on a d20 under {effect.save}"
    numbers = {
        "Movement": effect.movement + effect.winded,
        "aim": effect.aim,
        "damage": effect.damage,
        "sight": effect.perception,
        "to called shots": effect.called,
        "aim to attackers": effect.exposed,
        "Body": effect.body,
        "Acrobatics": effect.acrobatics,
    }
    yield from (f"{signed(value)} {name}" for name, value in numbers.items() if value)
    if effect.no_jump:
        yield "cannot vault"
    if effect.no_withdrawal:
        yield "no Shuffle or Full Retreat"


def state_cost(rules: Ruleset, unit: Unit, part: str, state: PartState) -> list[str]:
    plan = rules.bodies[unit.profile.body]
    if state == "severed" and plan.parts[part].vital:
        return ["kills"]
    return list(effect_phrases(state_effect(plan, part, state)))


def next_state(state: PartState) -> PartState:
    return LADDER[min(LADDER.index(state) + 1, len(LADDER) - 1)]


def payoff(rules: Ruleset, target: Unit, part: str) -> str:
    """Return what moving a part one rung down the ladder would buy."""
    state = next_state(target.body.part(part).state)
    weapon = wielded(rules, target)
    loses_grip = state_effect(rules.bodies[target.profile.body], part, state).no_grip
    if weapon and loses_grip and part in grip(rules, target, weapon) and not weapon.natural:
        return f"drops the {weapon.name.lower()}" if weapon.hands == 2 else "forces a change of hand"
    already = state_cost(rules, target, part, target.body.part(part).state)
    news = [phrase for phrase in state_cost(rules, target, part, state) if phrase not in already]
    return ", ".join(news[:2]) or "bleeds and weakens"


def injury_text(injury: Injury) -> str:
    if injury.turns:
        return f"{injury.severity}, {counted(injury.turns, 'turn')} left"
    if injury.severity == "harmed":
        return f"harmed, for {counted(injury.days, 'day')}"
    return f"{injury.severity}, until the part is sound"
