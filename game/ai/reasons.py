"""Why a shot was chosen, for a spectator."""

from game.rules.bands import wound_chance
from game.rules.condition import wielded
from game.rules.ruleset import SOLDIERS_KINDS
from game.rules.shots import Shot
from game.rules.unit import Unit
from game.text import noun, tr


def why_attack(attacker: Unit, shot: Shot, called: str | None) -> str:
    point = _called(attacker, shot, called) if called else _uncalled(attacker, shot)
    return f"{point} {_odds(shot, round(wound_chance(shot.round_odds(called))))}"


def _odds(shot: Shot, percent: int) -> str:
    if shot.weapon.melee:
        return tr("{percent}% to wound with each blow.", percent=percent)
    if shot.weapon.pellets > 1:
        return tr("{percent}% to wound with each pellet.", percent=percent)
    return tr("{percent}% to wound with each shot.", percent=percent)


def _uncalled(attacker: Unit, shot: Shot) -> str:
    unit, target = attacker.name, shot.target.name
    if shot.target.staggered:
        return tr("{target} is reeling, so any hit will do.", target=target)
    if shot.shelter:
        cover = noun(shot.shelter.obstacle.name)
        return tr(
            "{unit} fires at whatever shows of {target} behind the {cover:lower}.",
            unit=unit,
            target=target,
            cover=cover,
        )
    return tr("{unit} takes the surest hit on {target}.", unit=unit, target=target)


def _called(attacker: Unit, shot: Shot, called: str) -> str:
    victim, plan = shot.target, shot.plan.parts[called]
    unit, target, part, weapon = attacker.name, victim.name, noun(plan.name), wielded(shot.rules, victim)
    if plan.kind == "leg" and victim.profile.courier:
        return tr("The case goes nowhere without {target}'s {part:lower}.", target=target, part=part)
    if victim.body.part(called).state != "sound":
        return tr("{target}'s {part:lower} is already giving way.", target=target, part=part)
    if plan.kind not in SOLDIERS_KINDS:
        return tr("{target} depends on that {part:lower}.", target=target, part=part)
    if plan.kind == "leg" and weapon and weapon.melee:
        return tr(
            "{unit} goes for {target}'s {part:lower} to stop a charge.", unit=unit, target=target, part=part
        )
    if plan.kind == "arm" and weapon:
        return tr(
            "{target}'s {part:lower} holds the {weapon:lower}.",
            target=target,
            part=part,
            weapon=noun(weapon.name),
        )
    if shot.armor_on(called):
        return tr(
            "{unit} tries to punch through the armor on {target}'s {part:lower}.",
            unit=unit,
            target=target,
            part=part,
        )
    if called in victim.armor.pieces:
        return tr("{target}'s {part:lower} has no armor that will stop this.", target=target, part=part)
    if shot.shelter:
        cover = noun(shot.shelter.obstacle.name)
        return tr(
            "{target}'s {part:lower} is bare behind the {cover:lower}.", target=target, part=part, cover=cover
        )
    return tr("{target}'s {part:lower} is bare.", target=target, part=part)
