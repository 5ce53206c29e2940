"""A weapon or a piece of armor as a row in a list."""

from pygame import Rect

from game.campaign.armory import name_of
from game.campaign.company import Company, Equipment
from game.rules.condition import protection
from game.rules.unit import Piece
from game.ui.campaign.wording import ColoredText
from game.ui.kit import Canvas, Span, Text, Tip, centered, columns, theme
from game.ui.phrases import counted, damage_text, signed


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
    text: Text = [name_of(company, thing), Span(f"  {wear.text}", wear.color, bold=False, size=13)]
    canvas.text(text, words, theme.LABEL, player=True)


def gear_tip(company: Company, thing: Equipment) -> Tip:
    rules = company.rules
    load = f"Each {rules.tuning.weight_per_movement} of weight carried costs 1 Movement."
    if isinstance(thing, Piece):
        kind = rules.armor[thing.kind]
        spaces = f"{protection(rules, thing)} spaces ({kind.protection} when new)"
        text = f"Takes {spaces} from each wound band on this part."
        return Tip(kind.name, f"{text} Stopping shots wears it down.\nWeight {kind.weight}. {load}")
    weapon, aim = rules.weapons[thing.kind], thing.quality - thing.damage
    facts = [
        f"{weapon.rounds * weapon.pellets} × {damage_text(weapon)}",
        f"reach {weapon.reach}",
        counted(weapon.hands, "hand"),
    ]
    facts += [f"{signed(aim)} aim"] * bool(aim)
    return Tip(
        name_of(company, thing), f"{weapon.description}\n{', '.join(facts)}.\nWeight {weapon.weight}. {load}"
    )


def _wear(company: Company, thing: Equipment) -> ColoredText:
    if not isinstance(thing, Piece):
        return ColoredText("damaged" if thing.damage else "", theme.BAD)
    if not protection(company.rules, thing):
        return ColoredText("ruined", theme.BAD)
    return ColoredText("worn" if thing.wear else "", theme.GOLD)
