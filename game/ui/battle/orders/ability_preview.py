"""What an aimed ability would do, apart from its attack, which the target panel shows."""

from collections.abc import Iterator
from typing import NamedTuple

from game.protocol.ability_steps import bearers, healed_by
from game.protocol.moves import dash_to
from game.protocol.view import View
from game.rules.abilities import Ability, HealStep, StatusStep, actions_paid
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.unit import Unit
from game.text import noun, tr
from game.ui.battle.orders.move_preview import MovePreview, preview_steps
from game.ui.battle.wording.abilities import ability_radius


class Touch(NamedTuple):
    """One thing that would happen to one unit."""

    unit: Unit
    icon: str
    text: str


def ability_area(view: View, ability: Ability, center: Tile) -> Mask:
    radius = ability_radius(ability)
    return view.grid.blast_area(center, radius) & ~view.grid.walls if radius else 0


def dash_preview(view: View, unit: Unit, ability: Ability, center: Tile) -> MovePreview | None:
    goal = 1 << center if ability.target == "tile" else view.grid.arms_reach(center)
    steps = dash_to(view, unit, ability.move, goal) if ability.move else None
    if not steps:
        return None
    preview = preview_steps(view, unit, steps, actions_paid(unit.stance.actions, ability.cost))
    # The odds of a plain shot from there would only be mistaken for the ability's own.
    return preview._replace(exchanges=()) if ability.attack else preview


def touches(view: View, unit: Unit, ability: Ability, target: Unit, center: Tile) -> Iterator[Touch]:
    for step in ability.steps:
        if isinstance(step, StatusStep):
            status = view.rules.statuses[step.status]
            name = noun(status.name)
            text = name if step.when == "always" else tr("{status}, if it wounds", status=name)
            yield from (
                Touch(each, status.icon, text)
                for each in bearers(view.grid, view.units, step, unit, target, center)
            )
        elif isinstance(step, HealStep):
            after = healed_by(step, target)
            if step.vitality:
                yield Touch(
                    target,
                    "rest",
                    tr("+{amount} Vitality", amount=after.vitals.vitality - target.vitals.vitality),
                )
            if after.bleeding.total < target.bleeding.total:
                yield Touch(target, "bandage", tr("Stops the bleeding"))
