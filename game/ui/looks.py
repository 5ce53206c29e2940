"""From a unit or an ability to its picture."""

from zlib import crc32

from msgspec import UNSET

from game.rules.abilities import Ability, AttackStep, HealStep, MoveStep
from game.rules.ruleset import Ruleset
from game.rules.unit import Part, Unit
from game.ui.art import Look, PartLook

_STEP_ICONS: dict[type, str] = {AttackStep: "aim", MoveStep: "move", HealStep: "medkit"}


def ability_icon(key: str, ability: Ability) -> str:
    """Name the icon that an ability asks for, or else the one of its key, or else one for its first step."""
    return ability.icon or f"{key}|{_STEP_ICONS.get(type(ability.steps[0]), 'star')}"


def shown_state(part: Part) -> str:
    """Return a part's state, with "hurt" for a sound one below full HP."""
    return "hurt" if part.state == "sound" and part.hp < part.max_hp else part.state


def clutching(rules: Ruleset, unit: Unit, part: str | None) -> str | None:
    """Name the pose in which a unit holds a wounded part, if it has hands to do so."""
    plan = rules.bodies[unit.profile.body]
    kind = plan.parts[part].kind if part else "torso"
    return f"clutch_{kind if kind in ('head', 'arm', 'leg') else 'torso'}" if plan.dexterous else None


def can_speak(rules: Ruleset, unit: Unit) -> bool:
    """Even the dead have last words, unless they have lost their heads."""
    plans = rules.bodies[unit.profile.body].parts
    return not any(part.state == "severed" and plans[part.name].kind == "head" for part in unit.body.parts)


def look_of(rules: Ruleset, unit: Unit) -> Look:
    profile, held = unit.profile, unit.gear.held
    plans = rules.bodies[profile.body].parts
    return Look(
        body=profile.body,
        role=profile.role,
        side=profile.side,
        variant=crc32(profile.name.encode(errors="replace")) if profile.variant is UNSET else profile.variant,
        weapon=held.kind if held else None,
        parts=tuple(_part_look(unit, part, plans[part.name].kind) for part in unit.body.parts),
        left_handed=profile.left_handed,
        courier=profile.courier,
        turned=_turned(unit),
        body_bases=tuple(rules.lineage(profile.body)[1:]),
        role_bases=_role_bases(rules, profile.role),
        woman=unit.name.gender == "she",
    )


def _turned(unit: Unit) -> str:
    across, down = unit.heading.toward or (0, 0)
    return "away" if down < 0 else "toward" if down and not across else ""


def _role_bases(rules: Ruleset, role: str) -> tuple[str, ...]:
    found = [role]
    while (last := rules.roles.get(found[-1])) and last.based_on and last.based_on not in found:
        found.append(last.based_on)
    return tuple(found[1:])


def _part_look(unit: Unit, part: Part, kind: str) -> PartLook:
    piece = unit.armor.pieces.get(part.name)
    # An outright kill leaves the part's numbers alone, but the body shows what did it.
    fatal = part.name == unit.vitals.fatal_part and part.state in ("sound", "disabled")
    return PartLook(
        name=part.name,
        state="crippled" if fatal else shown_state(part),
        armor=piece.kind if piece else None,
        bleeding=part.name in unit.bleeding.rates and unit.alive,
        bandaged=part.name in unit.bleeding.bandaged,
        prosthesis=part.prosthesis,
        scarred=part.scarred,
        kind=kind,
        model=(part.model or kind) if part.prosthesis else "",
    )
