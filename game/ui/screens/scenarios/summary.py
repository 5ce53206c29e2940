"""A scenario at a glance: its map with the goals on it, and its kind, hour, enemy and difficulty."""

import pygame
from pygame import Rect

from game.protocol.scenario import BLUE, HARDEST, ORANGE, Kind, Scenario
from game.rules.darkness import Daylight
from game.rules.ruleset import Ruleset
from game.text import noun, tr, translatable
from game.ui.kit import Canvas, Stack, centered, columns, inset, rows, theme
from game.ui.screens.scenarios.shelf import Staged
from game.ui.shared.facts import STRIPE
from game.ui.shared.goal_ground import marked_grounds
from game.ui.shared.hours import HOURS
from game.ui.shared.map_zones import Zone, board_in, draw_zones

FACTS_HEIGHT = 54
KINDS: dict[Kind, tuple[str, str]] = {
    "battle": (translatable("Battle"), "fire"),
    "rescue": (translatable("Rescue"), "stabilize"),
    "destroy": (translatable("Demolition"), "charge"),
    "capture": (translatable("Take alive"), "aim"),
    "hold_out": (translatable("Hold out"), "cover_high"),
    "break_out": (translatable("Break out"), "exit"),
    "raid": (translatable("Raid"), "eye"),
    "escort": (translatable("Escort"), "courier"),
    "puzzle": (translatable("Puzzle"), "help"),
}
"""Each kind's name and icon."""


def draw_map(canvas: Canvas, rect: Rect, staged: Staged) -> None:
    view = staged.view
    board = board_in(rect, view.field)
    area = canvas.pixels(board)
    canvas.surface.blit(staged.picture(area.size), area)
    canvas.surface.fill(HOURS[view.terms.light].light, area, pygame.BLEND_RGB_MULT)
    squad = tuple(unit.tile for unit in view.friends if not unit.profile.neutral)
    in_spawn = set(squad) <= set(view.field.spawns[BLUE])
    zones = [Zone(tr("You"), view.field.spawns[BLUE] if in_spawn else squad, theme.BLUE.light)]
    for ground in marked_grounds(view):
        zones.append(Zone(ground.name, ground.tiles, theme.TEXT if ground.optional else ground.color))
    draw_zones(canvas, rect, view.field, zones)


def draw_facts(
    canvas: Canvas, places: list[Rect], rules: Ruleset, scenario: Scenario, hour: Daylight
) -> None:
    """Fill four *places*."""
    kind, icon = KINDS[scenario.kind]
    factions = _factions(rules, scenario)
    names = [noun(rules.factions[key].name) for key in factions]
    enemy = tr("Mixed force") if len(names) > 1 else names[0] if names else tr("Soldiers")
    facts = (
        (tr("Job"), tr(kind), icon),
        (tr("Hour"), tr(HOURS[hour].name), HOURS[hour].icon),
        (tr("Enemy"), enemy, "|".join((*factions, "armor"))),
        (tr("Difficulty"), "", "dead"),
    )
    for place, (name, value, icon) in zip(places, facts, strict=True):
        canvas.chamfer(place, STRIPE, theme.TRACK)
        content = Stack(inset(place, 8, 0), gap=8)
        canvas.icon(icon, content.left(32), zoom=2)
        upper, lower = rows(centered(content.rest, content.rest.width, 38), 16, None, gap=0)
        canvas.text(name.upper(), upper, theme.CAPTION)
        canvas.text(value, lower, theme.LABEL, player=True)
    draw_difficulty(canvas, lower, scenario.difficulty)


def draw_difficulty(canvas: Canvas, rect: Rect, difficulty: int, pitch: int = 14) -> None:
    for number, place in enumerate(columns(rect, *[pitch] * HARDEST, gap=0)):
        reached = number < difficulty
        canvas.diamond(place.center, theme.BAD if reached else theme.FAINT, filled=reached, radius=pitch / 3)


def _factions(rules: Ruleset, scenario: Scenario) -> list[str]:
    roles = (rules.roles[actor.role] for actor in scenario.actors(ORANGE) if actor.role in rules.roles)
    return list(dict.fromkeys(role.faction for role in roles if role.faction))
