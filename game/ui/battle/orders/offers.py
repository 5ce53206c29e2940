"""Everything that a unit might do, as the definitions of the actions describe it."""

from typing import NamedTuple

from game.protocol import commands as do
from game.protocol.actions import ACTIONS, card_of, check, choices, hindrance
from game.protocol.actions.base import COST_NAMES
from game.protocol.actions.moving import WALK
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.orders.targets import AtUnit, candidates, closing_in, pointed_at, targets
from game.ui.battle.wording.abilities import ability_lines
from game.ui.looks import ability_icon


class Offer(NamedTuple):
    group: str
    icon: str
    label: str
    cost: str
    detail: str
    command: do.Order
    refusal: Refusal | None
    wait: int = 0
    """Turns until an ability is ready again."""

    @property
    def refusal_text(self) -> str | None:
        return f"{self.label}: {self.refusal.text}" if self.refusal else None

    def begins(self, order: do.Order) -> bool:
        """Tell whether *order* is of this offer's kind, wherever it is aimed."""
        if isinstance(order, do.UseAbility) and isinstance(self.command, do.UseAbility):
            return order.ability == self.command.ability
        return type(order) is type(self.command)


def offers(view: View, unit: Unit) -> list[Offer]:
    """A plain walk is left out, since a click on the board is all that it takes."""
    return [_offer(view, unit, each) for each in choices(view, unit) if card_of(view, unit, each) != WALK]


def _offer(view: View, unit: Unit, choice: do.Order) -> Offer:
    action, card = ACTIONS[type(choice)], card_of(view, unit, choice)
    command, refusal = choice, hindrance(view, unit, choice)
    if card.aiming == "none":
        refusal = check(view, choice)
    elif card.aiming in ("enemy", "friend") and isinstance(choice, AtUnit):
        command, refusal = _at_first_target(view, unit, choice)
    label, detail = action.label(view, unit, command), action.detail(view, unit, command)
    offer = Offer(card.group, card.icon, label, tr(COST_NAMES[card.cost]), detail, command, refusal)
    if not isinstance(choice, do.UseAbility):
        return offer
    return offer._replace(
        icon=ability_icon(choice.ability, view.rules.abilities[choice.ability]),
        detail="\n".join(ability_lines(view.rules, unit, choice.ability)),
        wait=unit.abilities.cooldowns.get(choice.ability, 0),
    )


def _at_first_target(view: View, unit: Unit, order: AtUnit) -> tuple[AtUnit, Refusal | None]:
    standing = [each for each in (*targets(view, unit, order), *candidates(view, unit, order)) if each.active]
    aimed = pointed_at(view, order, standing[0]) if standing else order
    refusal = check(view, aimed)
    if refusal and isinstance(order, do.Attack):
        for enemy in standing:
            if closing_in(view, unit, enemy):
                return pointed_at(view, order, enemy), None
    return aimed, refusal
