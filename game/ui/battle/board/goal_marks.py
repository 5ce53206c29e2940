"""Flags over the units that a scenario's goals are about."""

from math import sin

from pygame import Vector2

from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.playback.stage import Stage
from game.ui.kit import Canvas
from game.ui.shared.goals import sought_units

_BESIDE_THE_HEAD = Vector2(0.5, -0.7)


def draw_goal_marks(canvas: Canvas, camera: Camera, stage: Stage, seconds: float) -> None:
    for unit in sought_units(stage.view):
        place = stage.place(unit) + _BESIDE_THE_HEAD + Vector2(0, 0.04 * sin(4 * seconds))
        stamp(canvas.surface, camera, canvas.app.art.icon("flag"), place)
