"""Why a shot was chosen, in a sentence."""

from game.rules.bands import wound_chance
from game.rules.condition import wielded
from game.rules.shots import Shot
from game.rules.unit import Unit


def why_attack(attacker: Unit, shot: Shot, called: str | None) -> str:
    blow = "blow" if shot.weapon.melee else "pellet" if shot.weapon.pellets > 1 else "shot"
    point = _called(attacker, shot, called) if called else _uncalled(attacker, shot)
    return f"{point}: {wound_chance(shot.round_odds(called)):.0f}% to wound with each {blow}."


def _uncalled(attacker: Unit, shot: Shot) -> str:
    name = shot.target.name
    if shot.target.staggered:
        return f"{name} is reeling, so any hit will do"
    if shot.shelter:
        return f"{attacker.name} fires at whatever shows of {name}{_behind(shot)}"
    return f"{attacker.name} takes the surest hit on {name}"


def _called(attacker: Unit, shot: Shot, called: str) -> str:
    target, plan = shot.target, shot.plan.parts[called]
    part = f"{target.name}'s {plan.name.lower()}"
    weapon, state = wielded(shot.rules, target), target.body.part(called).state
    if plan.kind == "leg" and target.profile.courier:
        return f"The case goes nowhere without {part}"
    if state != "sound":
        return f"{part} is already {state}"
    if plan.kind == "leg" and weapon and weapon.melee:
        return f"{attacker.name} goes for {part} to stop a charge"
    if plan.kind == "arm" and weapon:
        return f"{part} holds the {weapon.name.lower()}"
    if shot.armor_on(called):
        return f"{attacker.name} tries to punch through the armor on {part}"
    bare = "is bare" if called not in target.armor.pieces else "has no armor that will stop this"
    return f"{part} {bare}{_behind(shot)}"


def _behind(shot: Shot) -> str:
    return f" behind the {shot.shelter.obstacle.name.lower()}" if shot.shelter else ""
