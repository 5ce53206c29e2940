"""Soldiers on paper, shown as they will stand on the field."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.condition import burden, movement
from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Ruleset, Squad
from game.rules.squads import budget, muster
from game.rules.unit import Side, Unit
from game.text import tr, tr_count, tr_in
from game.ui.kit import Canvas, TextSpan, Tip, centered, rows, theme
from game.ui.looks import ability_icon
from game.ui.phrases import signed
from game.ui.shared.ability_card import ability_tip
from game.ui.shared.facts import Fact
from game.ui.shared.highlights import highlighted
from game.ui.shared.rulebook import meaning
from game.ui.shared.unit_pictures import draw_dolls
from game.ui.squad_list import over_budget, squad_cost


def on_parade(rules: Ruleset, recruit: Recruit, side: Side) -> Unit:
    unit = muster(rules, recruit)
    return replace(unit, profile=replace(unit.profile, side=side))


def draw_lineup(canvas: Canvas, rect: Rect, rules: Ruleset, members: Sequence[Recruit], side: Side) -> None:
    draw_dolls(canvas, rect, rules, [on_parade(rules, member, side) for member in members])


def unit_facts(rules: Ruleset, unit: Unit) -> list[Fact]:
    profile, vitals, slowed = unit.profile, unit.vitals, burden(rules, unit)
    pace = (
        tr(
            "Tiles for one action: {tiles}, less {slowed} for the load.",
            tiles=profile.movement,
            slowed=slowed,
        )
        if slowed
        else tr("Tiles for one action: {tiles}.", tiles=profile.movement)
    )
    return [
        Fact(tr("Vitality"), str(vitals.base_vitality), tr("Stamina and luck. Takes damage first.")),
        Fact(tr("Wounds"), str(vitals.max_wounds), tr("Flesh and blood. At 0 the unit is down.")),
        Fact(tr_in("stat", "Aim"), signed(profile.aim), tr("Widens every wound band by this much.")),
        Fact(tr("Movement"), str(movement(rules, unit)), pace),
        Fact(tr("Sight"), str(profile.sight), tr("How many tiles the unit sees.")),
        Fact(tr("Jump"), str(profile.jump), tr("With 1 or more, it can vault low cover.")),
    ]


def own_abilities(rules: Ruleset, unit: Unit) -> list[str]:
    """Return a unit's abilities, less those that everybody has."""
    return [key for key in unit.abilities.known if not rules.abilities[key].common]


def draw_ability_icons(canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit) -> None:
    """Draw as many as fit in a column."""
    for index, key in enumerate(own_abilities(rules, unit)[: rect.height // rect.width]):
        place = Rect(rect.x, rect.y + index * rect.width, rect.width, rect.width)
        canvas.icon(ability_icon(key, rules.abilities[key]), centered(place, 24, 24))
        canvas.tooltip(place, ability_tip(rules, key))


def draw_budget(canvas: Canvas, rect: Rect, rules: Ruleset, squad: Squad) -> None:
    spent, allowed = squad_cost(rules, squad), budget(rules, len(squad.members))
    excess = over_budget(rules, squad)
    color = theme.BAD if excess else theme.GOLD
    words, bar = rows(rect, None, 8, gap=2)
    points = tr_count("{spent} of {count} point", "{spent} of {count} points", allowed, spent=spent)
    canvas.text(highlighted(points, TextSpan(str(spent), color, bold=True, size=18)), words, theme.SMALL)
    balance = tr("{points} over", points=excess) if excess else tr("{points} left", points=allowed - spent)
    canvas.text(balance, words, theme.LABEL, theme.BAD if excess else theme.DIM, "right")
    canvas.bar(bar, spent / allowed, color)
    canvas.tooltip(rect, Tip(tr("Budget"), meaning("budget", rules)))
