"""A weapon as the menus show it."""

from pygame import Rect

from game.rules.effects import MAX_SIGHT
from game.rules.ruleset import RangeBand, Weapon
from game.text import noun, tr, tr_count, tr_in
from game.ui.kit import Canvas, Stack, Tip, theme
from game.ui.phrases import damage_text, signed
from game.ui.shared.facts import Fact, draw_facts

RANGES_HEIGHT = 34


def weapon_facts(weapon: Weapon) -> list[Fact]:
    burst = Fact(
        tr("Strikes") if weapon.melee else tr("Burst"), str(weapon.rounds), tr("Rolls in one attack.")
    )
    if weapon.pellets > 1:
        burst = Fact(tr("Pellets"), str(weapon.rounds * weapon.pellets), tr("Each is rolled on its own."))
    optional = (
        (weapon.magazine, Fact(tr("Ammo"), str(weapon.magazine), tr("Rounds before it must be reloaded."))),
        (
            weapon.power,
            Fact(tr_in("stat", "Aim"), signed(weapon.power), tr("Added to every roll's modifier.")),
        ),
        (weapon.recoil, Fact(tr("Recoil"), signed(weapon.recoil), tr("Aim for each round after the first."))),
        (
            weapon.called,
            Fact(tr("Called"), signed(weapon.called), tr("Changes the penalty for naming a part.")),
        ),
        (weapon.moved, Fact(tr("Moved"), signed(weapon.moved), tr("Extra aim lost after a move."))),
        (
            weapon.scope,
            Fact(tr("Scope"), signed(weapon.scope), tr("Tiles added to close range, where flanking pays.")),
        ),
        (weapon.piercing, Fact(tr("Pierce"), str(weapon.piercing), tr("Points of armor that it ignores."))),
        (
            weapon.suppression,
            Fact(
                tr_in("stat", "Suppress"),
                signed(-weapon.suppression),
                tr("Aim for a unit that it suppresses."),
            ),
        ),
        (
            weapon.weight,
            Fact(tr("Weight"), str(weapon.weight), tr("Adds to the load, which costs Movement.")),
        ),
    )
    return [
        Fact(tr("Damage"), damage_text(weapon), tr("For each hit. A major hit rolls twice the dice.")),
        burst,
        Fact(tr("Hands"), str(weapon.hands), tr("It is dropped when too few hands can hold it.")),
        *(fact for applies, fact in optional if applies),
    ]


def draw_ranges(canvas: Canvas, rect: Rect, weapon: Weapon) -> None:
    """Draw the range bands on a ruler as long as the farthest sight, each with its aim."""
    bar = Rect(rect.x, rect.y, rect.width - 8, 18)
    canvas.fill(bar, theme.WELL)
    nearest = 0
    for band in weapon.ranges:
        left, right = (bar.x + bar.width * tiles // MAX_SIGHT for tiles in (nearest, band.to))
        if right > left:
            _draw_band(canvas, Rect(left, bar.y, right - left - 1, bar.height), band, nearest)
        nearest = max(nearest, band.to)


def _draw_band(canvas: Canvas, rect: Rect, band: RangeBand, nearest: int) -> None:
    color = theme.BAD if band.aim < 0 or band.wild else theme.GOOD if band.aim else theme.BLUE.light
    canvas.fill(rect, theme.mix(theme.WELL, color, 0.3))
    canvas.fill(Rect(rect.x, rect.bottom - 2, rect.width, 2), color)
    if canvas.measure(signed(band.aim), theme.KEY) <= rect.width + 2:
        canvas.text(signed(band.aim), rect.inflate(2, 0).move(0, -1), theme.KEY, theme.TEXT, "center")
        canvas.text(
            str(band.to),
            Rect(rect.right - 10, rect.bottom, 20, 16),
            theme.Style(12, color=theme.DIM),
            align="center",
        )
    lines = [_band_text(band, nearest + 1), *[tr("Shots this far have disadvantage.")] * band.wild]
    canvas.tooltip(rect, Tip(noun(band.name), " ".join(lines)))


def _band_text(band: RangeBand, first: int) -> str:
    aim = signed(band.aim)
    if band.to == first:
        return tr_count("{aim} aim at {count} tile.", "{aim} aim at {count} tiles.", band.to, aim=aim)
    return tr_count(
        "{aim} aim at {first} to {count} tile.",
        "{aim} aim at {first} to {count} tiles.",
        band.to,
        aim=aim,
        first=first,
    )


def draw_weapon(canvas: Canvas, rect: Rect, kind: str, weapon: Weapon) -> None:
    """Draw a weapon's picture, price, numbers and range bands. It needs about 290 by 108."""
    lines = Stack(rect, gap=2)
    title = Stack(lines.top(30), gap=10)
    canvas.sprite(canvas.app.art.weapon(kind), title.left(76), zoom=2)
    price = title.right(30)
    canvas.text(str(weapon.cost), price, theme.LABEL, theme.GOLD, "right", player=True)
    canvas.tooltip(price, tr("Its cost in points."))
    name = canvas.text(noun(weapon.name), title.rest, theme.NAME, player=True)
    about = [tr(weapon.description), *[tr("Can sever a limb.")] * weapon.severs]
    canvas.tooltip(name, Tip(noun(weapon.name), " ".join(about)))
    draw_ranges(canvas, lines.bottom(RANGES_HEIGHT), weapon)
    draw_facts(canvas, lines.rest, weapon_facts(weapon))
