"""Exhibits that list things: from injuries and weapons to abilities and controls."""

from collections.abc import Iterator, Sequence
from functools import reduce

from pygame import Rect

from game.protocol.actions import ACTIONS
from game.protocol.actions.base import COST_NAMES, Card
from game.protocol.objectives import OBJECTIVES
from game.rules.abilities import Cost
from game.rules.ruleset import Item, Role, Ruleset
from game.text import noun, tr, tr_count
from game.ui.input.bindings import Bindings, input_label, scheme
from game.ui.kit import Canvas, ScrollList, Stack, TextSpan, columns, inset, rows, theme
from game.ui.looks import ability_icon
from game.ui.phrases import damage_text, effect_phrases, part_kind_name, standing_alone
from game.ui.screens.help.exhibit import Exhibit, Table, TableRow
from game.ui.shared.ability_card import ability_tip, draw_ability
from game.ui.shared.facts import STRIPE
from game.ui.shared.rulebook import filled, meaning, rulebook
from game.ui.shared.weapon_card import draw_weapon

_ABILITIES_ACROSS = 3


class _Tables(Exhibit):
    """Tables one above another. When they do not fit, each scrolls in an equal share."""

    def __init__(self, rules: Ruleset, *tables: Table) -> None:
        super().__init__(rules)
        self._tables = tables

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        column = Stack(rect, gap=14)
        roomy = sum(table.height + 14 for table in self._tables) - 14 <= rect.height
        for index, table in enumerate(self._tables):
            table.draw(
                canvas,
                column.top(table.height if roomy else column.rest.height // (len(self._tables) - index)),
            )


def _written(rules: Ruleset, name: str) -> list[TableRow]:
    return [
        TableRow([entry.title, tr(entry.note), filled(entry.text, rules)], entry.icon)
        for entry in rulebook().tables[name]
    ]


def _terms(rules: Ruleset, terms: Sequence[str]) -> list[TableRow]:
    entries = rulebook().terms
    return [TableRow([entries[term].title, meaning(term, rules)], entries[term].icon) for term in terms]


class Injuries(_Tables):
    def __init__(self, rules: Ruleset) -> None:
        bands = Table(
            {tr("Band"): 130, tr("What it does"): None}, _terms(rules, ("minor", "major", "death")), 40
        )
        grades = Table(
            {tr("Injury"): 130, tr("Wounds left"): 140, tr("How long it lasts"): None},
            _written(rules, "injuries"),
            40,
        )
        fatigue = Table(
            {tr("Fatigue"): 130, tr("From"): 140, tr("What it costs"): None}, _written(rules, "fatigue"), 32
        )
        super().__init__(rules, bands, grades, fatigue)


def _action_rows(rules: Ruleset) -> Iterator[TableRow]:
    """Variants that cost and do the same, such as Fire and Strike, are listed once."""
    for action in ACTIONS.values():
        variants: dict[tuple[Cost, str], Card] = {}
        for card in action.cards:
            variants.setdefault((card.cost, action.summary(rules, card)), card)
        for (cost, summary), card in variants.items():
            yield TableRow([tr(card.name), tr(COST_NAMES[cost]), summary], card.icon)
    for key, ability in rules.abilities.items():
        if ability.common:
            name, about = (TextSpan(tr(words), player=True) for words in (ability.name, ability.description))
            takes, icon = tr(COST_NAMES[ability.cost]), ability_icon(key, ability)
            yield TableRow([name, takes, about], icon, tip=ability_tip(rules, key))


class Actions(_Tables):
    def __init__(self, rules: Ruleset) -> None:
        headings = {tr("Action"): 140, tr("Cost"): 100, tr("What it does"): None}
        super().__init__(rules, Table(headings, list(_action_rows(rules)), 40))


class Abilities(Exhibit):
    """A row for each role, or more for a role with more than fit across."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self._rows = [
            (role, keys[start : start + _ABILITIES_ACROSS])
            for role in rules.roles.values()
            for keys in [list(dict.fromkeys((*role.abilities, *role.extras)))]
            for start in range(0, len(keys), _ABILITIES_ACROSS)
        ]
        self._list = ScrollList(row_height=172, gap=6)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self._list.draw(canvas, rect, self._rows, self._draw_role, empty=tr("These rules have no abilities."))

    def _draw_role(self, canvas: Canvas, rect: Rect, row: tuple[Role, list[str]]) -> None:
        (role, keys), (title, cards) = row, rows(rect, 24, None, gap=2)
        canvas.text(noun(role.name), title, theme.NAME, theme.GOLD, player=True)
        for key, place in zip(keys, columns(cards, *[None] * _ABILITIES_ACROSS), strict=False):
            own, price = key in role.abilities, self.rules.abilities[key].price
            canvas.chamfer(place, theme.SELECTED if own else STRIPE, theme.TRACK)
            badge = TextSpan("" if own else str(price), theme.GOLD)
            draw_ability(canvas, inset(place, 10, 6), self.rules, key, badge)
            canvas.tooltip(place, ability_tip(self.rules, key))


class Statuses(_Tables):
    def __init__(self, rules: Ruleset) -> None:
        shown = [
            TableRow(
                [
                    TextSpan(noun(kind.name), player=True),
                    TextSpan(
                        standing_alone(", ".join(effect_phrases(kind.effect))) or tr(kind.description),
                        player=True,
                    ),
                ],
                kind.icon,
            )
            for kind in rules.statuses.values()
            if kind.icon
        ]
        super().__init__(rules, Table({tr("Status"): 170, tr("What it does"): None}, shown, 38))


class Night(_Tables):
    def __init__(self, rules: Ruleset) -> None:
        signs = _terms(rules, ("lit", "dark", "unaware", "alerted", "heard"))
        super().__init__(rules, Table({tr("Sign"): 170, tr("What it means"): None}, signs, 57))


class Objectives(_Tables):
    def __init__(self, rules: Ruleset) -> None:
        objectives = Table(
            {tr("Objective"): 170, tr("How to win"): None}, _terms(rules, list(OBJECTIVES)), 57
        )
        options = _terms(rules, ("standard", "deadly", "heroic", "fumbles", "steady_dice"))
        super().__init__(
            rules, objectives, Table({tr("Option"): 170, tr("What it changes"): None}, options, 57)
        )


class GearTables(_Tables):
    def __init__(self, rules: Ruleset) -> None:
        armor = [
            TableRow(
                [
                    TextSpan(noun(kind.name), player=True),
                    part_kind_name(kind.fits),
                    TextSpan(f"-{kind.protection}", theme.CYAN, bold=True),
                    tr_count("1 point for {count} shot", "1 point for {count} shots", kind.stops),
                    str(kind.weight),
                    str(kind.cost),
                ],
                "armor",
            )
            for kind in rules.armor.values()
        ]
        items = [
            TableRow(
                [
                    TextSpan(noun(item.name), player=True),
                    TextSpan(_item_text(rules, item), player=True),
                    str(item.cost),
                ],
                item.use,
            )
            for item in rules.items.values()
        ]
        headings = {
            tr("Armor"): 160,
            tr("Worn on"): None,
            tr("Modifier"): None,
            tr("Wears down"): 150,
            tr("Weight"): 80,
            tr("Cost"): 50,
        }
        super().__init__(
            rules,
            Table(headings, armor, 34),
            Table({tr("Item"): 160, tr("What it does"): None, tr("Cost"): 50}, items, 60),
        )


def _item_text(rules: Ruleset, item: Item) -> str:
    facts = [tr(item.description)]
    if item.heals:
        facts.append(tr("Gives back {hp} HP.", hp=item.heals))
    if item.vitality:
        facts.append(tr("Restores {amount} Vitality.", amount=item.vitality))
    if item.range:
        facts.append(
            tr_count(
                "Thrown {count} tile, with a radius of {radius}.",
                "Thrown {count} tiles, with a radius of {radius}.",
                item.range,
                radius=item.radius,
            )
        )
    if fragment := rules.weapons.get(item.fragment):
        facts.append(
            tr_count(
                "Each unit: {shock} Vitality and {count} roll for {damage}.",
                "Each unit: {shock} Vitality and {count} rolls for {damage}.",
                fragment.pellets,
                shock=item.shock,
                damage=damage_text(fragment),
            )
        )
    if item.turns:
        facts.append(
            tr_count(
                "Clears after {count} turn of either side.",
                "Clears after {count} turns of either side.",
                item.turns,
            )
        )
    return " ".join(facts)


class Weapons(Exhibit):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        kinds = [kind for kind, weapon in rules.weapons.items() if weapon.bodies]
        self._pairs = [kinds[start : start + 2] for start in range(0, len(kinds), 2)]
        self._list = ScrollList(row_height=130, gap=6)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self._list.draw(canvas, rect, self._pairs, self._draw_pair)

    def _draw_pair(self, canvas: Canvas, rect: Rect, kinds: list[str]) -> None:
        for kind, place in zip(kinds, columns(rect, None, None), strict=False):
            canvas.chamfer(place, STRIPE, theme.TRACK)
            draw_weapon(canvas, inset(place, 12, 10), kind, self.rules.weapons[kind])


def _either(first: str, second: str) -> str:
    return tr("{first}  or  {second}", first=first, second=second)


class ControlsTables(_Tables):
    def __init__(self, rules: Ruleset, bindings: Bindings) -> None:
        def inputs(action: str, *, pad: bool) -> TextSpan:
            labels = dict.fromkeys(input_label(binding) for binding in bindings.inputs(action, pad=pad))
            return TextSpan(reduce(_either, labels) if labels else "", theme.TEXT, player=True)

        keys = [
            TableRow([tr(action.label), inputs(name, pad=False), inputs(name, pad=True)])
            for name, action in scheme().actions.items()
        ]
        super().__init__(
            rules, Table({tr("Action"): None, tr("Keyboard"): 220, tr("Gamepad"): 250}, keys, row_height=24)
        )
