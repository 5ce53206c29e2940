"""A weapon or a piece of armor as a row in a list."""

from pygame import Rect

from game.campaign.company import Company, Equipment
from game.campaign.growth_data import MASTERWORK
from game.rules.condition import protection
from game.rules.frozen import replace
from game.rules.ruleset import Weapon
from game.rules.unit import Carried, Piece
from game.text import tr, tr_count
from game.ui.campaign.camp_phrases import ColoredText, gear_name, weight_rule
from game.ui.kit import Canvas, Color, Text, TextSpan, Tip, centered, columns, theme
from game.ui.phrases import damage_text, signed

_TIER_COLORS = {-1: theme.DIM, 1: theme.CYAN, MASTERWORK: theme.ORANGE.light}


def tier_color(thing: Equipment) -> Color:
    return _TIER_COLORS.get(thing.quality, theme.TEXT)


def draw_gear_picture(canvas: Canvas, rect: Rect, company: Company, thing: Equipment, zoom: int = 2) -> None:
    if isinstance(thing, Piece):
        points = protection(company.rules, replace(thing, wear=0))
        place = centered(rect, min(24 * zoom, 11 * points), 5 * zoom)
        canvas.pips(
            place, protection(company.rules, thing), points, _TIER_COLORS.get(thing.quality, theme.DIM)
        )
    else:
        with canvas.scenery(rect):
            canvas.sprite(canvas.app.art.weapon(thing.kind), rect, zoom)


def gear_figures(company: Company, thing: Equipment) -> str:
    """Return the one figure that a tier changes."""
    if isinstance(thing, Piece):
        return tr("protection {points}", points=protection(company.rules, thing))
    return tr("{change} aim", change=signed(thing.quality - thing.damage))


def draw_gear(canvas: Canvas, rect: Rect, company: Company, thing: Equipment) -> None:
    picture, words = columns(rect, 56, None, gap=8)
    draw_gear_picture(canvas, picture, company, thing)
    wear = _wear(company, thing)
    text: Text = [gear_name(company, thing), TextSpan(f"  {wear.text}", wear.color, bold=False, size=13)]
    canvas.text(text, words, theme.LABEL, tier_color(thing), player=True)


def gear_tip(company: Company, thing: Equipment) -> Tip:
    rules = company.rules
    weight = rules.armor[thing.kind].weight if isinstance(thing, Piece) else rules.weapons[thing.kind].weight
    load = tr("Weight {weight}.", weight=weight)
    return Tip(
        gear_name(company, thing), f"{gear_description(company, thing)}\n{load} {weight_rule(company)}"
    )


def gear_description(company: Company, thing: Equipment) -> str:
    if isinstance(thing, Carried):
        weapon = company.rules.weapons[thing.kind]
        return f"{tr(weapon.description)}\n{_figures(weapon, thing)}."
    return tr(
        "Takes {spaces} spaces ({new} when new) from each wound band on this part. "
        "Stopping shots wears it down.",
        spaces=protection(company.rules, thing),
        new=protection(company.rules, replace(thing, wear=0)),
    )


def _figures(weapon: Weapon, carried: Carried) -> str:
    figures = [
        f"{weapon.rounds * weapon.pellets} × {damage_text(weapon)}",
        tr("reach {tiles}", tiles=weapon.reach),
        tr_count("{count} hand", "{count} hands", weapon.hands),
    ]
    if aim := carried.quality - carried.damage:
        figures.append(tr("{change} aim", change=signed(aim)))
    return ", ".join(figures)


def _wear(company: Company, thing: Equipment) -> ColoredText:
    if not isinstance(thing, Piece):
        return ColoredText(tr("damaged") if thing.damage else "", theme.BAD)
    if not protection(company.rules, thing):
        return ColoredText(tr("ruined"), theme.BAD)
    return ColoredText(tr("worn") if thing.wear else "", theme.GOLD)
