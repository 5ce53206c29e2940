"""An ability on paper: in the squad builder, the camp and the rules."""

from pygame import Rect

from game.protocol.actions.base import COST_NAMES
from game.rules.abilities import WEAPON_ARM, Ability
from game.rules.ruleset import Ruleset
from game.text import listed, noun, tr, tr_count, translatable
from game.ui.kit import Canvas, Color, Stack, TextSpan, Tip, centered, theme
from game.ui.looks import ability_icon
from game.ui.phrases import part_kind_name
from game.ui.shared.ability_text import step_lines

_ICON = 24
_NEEDS = {
    WEAPON_ARM: translatable("Weapon arm"),
    "arm": translatable("Both arms"),
    "leg": translatable("Every leg"),
    "gun": translatable("A gun"),
    "melee": translatable("A blade"),
}


def cost_text(ability: Ability) -> str:
    """Say what an ability takes of a turn, and how often it can be used."""
    terms = [tr(COST_NAMES[ability.cost])]
    if ability.uses:
        terms.append(tr_count("Once a battle", "{count} times a battle", ability.uses))
    if ability.cooldown > 1:
        terms.append(tr_count("Once a turn", "Once in {count} turns", ability.cooldown))
    return " · ".join(terms)


def needs_text(ability: Ability) -> str:
    needs = [*ability.needs, *[ability.weapon] * (ability.weapon != "any")]
    names = [noun(_NEEDS[need]) if need in _NEEDS else part_kind_name(need) for need in needs]
    return tr("Needs: {things}", things=listed(f"{name:lower}" for name in names)) if names else ""


def ability_tip(rules: Ruleset, key: str) -> Tip:
    ability = rules.abilities[key]
    lines = (tr(ability.description), *step_lines(rules, ability), cost_text(ability), needs_text(ability))
    return Tip(noun(ability.name), TextSpan("\n".join(filter(None, lines)), player=True))


def draw_ability_name(
    canvas: Canvas, rect: Rect, rules: Ruleset, key: str, style: theme.Style, color: Color | None = None
) -> None:
    ability, row = rules.abilities[key], Stack(rect)
    canvas.icon(ability_icon(key, ability), centered(row.left(_ICON), _ICON, _ICON))
    canvas.text(noun(ability.name), row.rest, style, color, player=True)


def draw_ability(canvas: Canvas, rect: Rect, rules: Ruleset, key: str, badge: TextSpan | None = None) -> None:
    """The *badge* is its price or its standing."""
    ability, lines = rules.abilities[key], Stack(rect, gap=2)
    title = Stack(lines.top(26))
    if badge:
        canvas.text([badge], title.right(canvas.measure([badge], theme.LABEL)), theme.LABEL)
    draw_ability_name(canvas, title.rest, rules, key, theme.NAME, theme.TEXT if badge else theme.GOLD)
    canvas.text(needs_text(ability), lines.bottom(16), theme.FINE, theme.ORANGE.light, player=True)
    canvas.text(cost_text(ability), lines.bottom(16), theme.FINE, theme.CYAN, player=True)
    height = canvas.paragraph_height(tr(ability.description), rect.width, theme.SMALL)
    about = lines.top(min(height, lines.rest.height))
    canvas.paragraph(tr(ability.description), about, theme.SMALL, theme.TEXT, player=True)
    for line in step_lines(rules, ability):
        if (height := canvas.paragraph_height(line, rect.width, theme.FINE)) > lines.rest.height:
            break  # The tooltip has them all.
        canvas.paragraph(line, lines.top(height), theme.FINE, player=True)
