"""Everything that a unit might do, as the definitions of the actions describe it."""

from itertools import islice
from typing import NamedTuple

from game.protocol import commands as do
from game.protocol.actions import ACTIONS, card_of, check, choices, hindrance
from game.protocol.actions.base import COST_NAMES, friends_within_reach
from game.protocol.actions.fighting import throw_range
from game.protocol.actions.moving import WALK
from game.protocol.actions.wrecking import things_in_range
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.shots import line_up
from game.rules.unit import Unit
from game.text import noun, tr, tr_count
from game.ui.battle.orders.steady_aim import steadied, steady_aim
from game.ui.battle.orders.targets import Aid, AtUnit, candidates, closing_in, pointed_at, targets
from game.ui.battle.wording.abilities import ability_lines, loss_text, uses_left
from game.ui.battle.wording.aid import aid_lines
from game.ui.battle.wording.luck import steady_gain
from game.ui.looks import ability_icon

STEADY = "steady"
"""The group of steady aim, which has a place and a key of its own."""
_OFFERS_A_FRAME = 5


class Offer(NamedTuple):
    group: str
    icon: str
    label: str
    cost: str
    detail: str
    command: do.Order
    refusal: str | None
    wait: int = 0
    """Turns until an ability is ready again."""
    uses: int | None = None
    """What is left of an ability that can be used only so often."""
    lost: bool = False
    """A part that the ability needs is out of action."""
    gist: str = ""
    """The detail without its flavor, where room is short."""

    def begins(self, order: do.Order) -> bool:
        """Tell whether *order* is of this offer's kind, wherever it is aimed."""
        if isinstance(order, do.UseAbility) and isinstance(self.command, do.UseAbility):
            return order.ability == self.command.ability
        if isinstance(order, do.Move) and isinstance(self.command, do.Move):
            return (order.gait, order.dragging) == (self.command.gait, self.command.dragging)
        if isinstance(order, do.Throw) and isinstance(self.command, do.Throw):
            return order.item == self.command.item
        if isinstance(order, Aid):
            return order == self.command
        return type(order) is type(self.command)


class Offers:
    """All that a unit might do. A plain walk is left out, since a click on the board is all that it takes."""

    def __init__(self, view: View, unit: Unit) -> None:
        orders = (each for each in choices(view, unit) if card_of(view, unit, each) != WALK)
        self._unmade = (_offer(view, unit, each) for each in orders)
        self._made: list[Offer] = []

    def make_some(self) -> bool:
        """Do a frame's worth of the work, and say whether there was any left."""
        some = list(islice(self._unmade, _OFFERS_A_FRAME))
        self._made += some
        return bool(some)

    def all(self) -> list[Offer]:
        self._made += self._unmade
        return self._made


def _offer(view: View, unit: Unit, choice: do.Order) -> Offer:
    action, card = ACTIONS[type(choice)], card_of(view, unit, choice)
    command, refusal = choice, hindrance(view, unit, choice)
    if card.aiming == "none":
        refusal = check(view, choice)
    elif card.aiming in ("enemy", "friend") and isinstance(choice, AtUnit):
        command, refusal = _at_first_target(view, unit, choice)
    label, detail = action.label(view, unit, command), action.detail(view, unit, command)
    offer = Offer(
        card.group,
        card.icon,
        label,
        tr(COST_NAMES[card.cost]),
        detail,
        command,
        refusal.text if refusal else None,
    )
    match command:
        case do.UseAbility():
            return _of_ability(view, unit, command.ability, offer, refusal)
        case do.Treat() | do.Throw() if refusal is Refusal.NO_ITEM:
            item = noun(view.rules.items[command.item].name)
            return offer._replace(refusal=tr("{unit} has no {item:lower} left", unit=unit.name, item=item))
        case do.Throw() if not refusal and view.rules.items[command.item].use == "charge":
            walls = throw_range(view, unit, view.rules.items[command.item])
            return offer if walls else offer._replace(refusal=Refusal.NO_WALL.text)
        case do.Shoot() if not refusal and not things_in_range(view, unit):
            return offer._replace(refusal=tr("Nothing that would break is in range"))
        case do.Stabilize() if refusal is Refusal.NOT_DOWNED:
            if any(not friend.active for friend in friends_within_reach(view, unit)):
                return offer._replace(refusal=Refusal.STABLE.text)
        case do.Treat() | do.Stabilize() if not refusal:
            return offer._replace(detail="\n".join((detail, *aid_lines(view, command))))
    return offer


def _of_ability(view: View, unit: Unit, key: str, offer: Offer, refusal: Refusal | None) -> Offer:
    ability, loss = view.rules.abilities[key], loss_text(view.rules, unit, key)
    gist = "\n".join(ability_lines(view.rules, unit, key))
    offer = offer._replace(
        icon=ability_icon(key, ability),
        detail=f"{tr(ability.description)}\n{gist}".strip(),
        gist=gist,
        refusal=loss or offer.refusal,
        wait=unit.abilities.cooldowns.get(key, 0),
        uses=uses_left(view.rules, unit, key),
        lost=loss is not None,
    )
    if key == steady_aim(view.rules, unit):
        return _of_steady_aim(view, unit, key, offer._replace(group=STEADY, wait=0))
    if refusal is Refusal.COOLING_DOWN:
        ready = tr_count(
            "{ability} is ready in {count} turn",
            "{ability} is ready in {count} turns",
            offer.wait,
            ability=noun(ability.name),
        )
        return offer._replace(refusal=ready)
    return offer


def _of_steady_aim(view: View, unit: Unit, key: str, offer: Offer) -> Offer:
    """The rules would let a unit steady its aim with no shot to follow, which could only be a slip."""
    if key in unit.abilities.cooldowns:
        return offer._replace(refusal=tr("The aim is already steady"))
    if offer.refusal:
        return offer
    ready = steadied(view.rules, unit, key)
    if not ready.stance.actions:
        return offer._replace(refusal=tr("That would leave no action to fire with"))
    if not (able := targets(view, unit)):
        return offer._replace(refusal=tr("There is no shot to steady"))
    gain = steady_gain(*(line_up(view.rules, view.grid, each, able[0]) for each in (unit, ready)))
    return offer._replace(detail=f"{gain}\n{offer.detail}")


def _at_first_target(view: View, unit: Unit, order: AtUnit) -> tuple[AtUnit, Refusal | None]:
    raises = isinstance(order, do.UseAbility) and view.rules.abilities[order.ability].target == "downed"
    likely = [
        each
        for each in (*targets(view, unit, order), *candidates(view, unit, order))
        if each.active != raises
    ]
    aimed = pointed_at(view, order, likely[0]) if likely else order
    refusal = check(view, aimed)
    if refusal and isinstance(order, do.Attack):
        for enemy in likely:
            if closing_in(view, unit, enemy):
                return pointed_at(view, order, enemy), None
    return aimed, refusal
