"""A weapon or a piece of armor as a row in a list."""

from pygame import Rect

from game.campaign.company import Company, Equipment
from game.rules.condition import protection
from game.rules.ruleset import Weapon
from game.rules.unit import Carried, Piece
from game.text import tr, tr_count
from game.ui.campaign.camp_phrases import ColoredText, gear_name, weight_rule
from game.ui.kit import Canvas, Text, TextSpan, Tip, centered, columns, theme
from game.ui.phrases import damage_text, signed


def draw_gear(canvas: Canvas, rect: Rect, company: Company, thing: Equipment) -> None:
    picture, words = columns(rect, 56, None, gap=8)
    if isinstance(thing, Piece):
        points = company.rules.armor[thing.kind].protection
        canvas.pips(
            centered(picture, min(48, 11 * points), 10), protection(company.rules, thing), points, theme.DIM
        )
    else:
        with canvas.scenery(picture):
            canvas.sprite(canvas.app.art.weapon(thing.kind), picture, 2)
    wear = _wear(company, thing)
    text: Text = [gear_name(company, thing), TextSpan(f"  {wear.text}", wear.color, bold=False, size=13)]
    canvas.text(text, words, theme.LABEL, player=True)


def gear_tip(company: Company, thing: Equipment) -> Tip:
    rules = company.rules
    if isinstance(thing, Piece):
        armor = rules.armor[thing.kind]
        weight, text = (
            armor.weight,
            tr(
                "Takes {spaces} spaces ({new} when new) from each wound band on this part. "
                "Stopping shots wears it down.",
                spaces=protection(rules, thing),
                new=armor.protection,
            ),
        )
    else:
        weapon = rules.weapons[thing.kind]
        weight, text = weapon.weight, f"{tr(weapon.description)}\n{_figures(weapon, thing)}."
    load = tr("Weight {weight}.", weight=weight)
    return Tip(gear_name(company, thing), f"{text}\n{load} {weight_rule(company)}")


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
