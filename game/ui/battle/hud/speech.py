"""A line of dialogue, with the face and the name of whoever says it."""

from pygame import Rect

from game.text import name_of, tr
from game.ui.battle.board.markings import figure_box
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.playback.stage import Speech, Stage
from game.ui.battle.wording.scenario import words_of
from game.ui.kit import Canvas, Region, Stack, inset, theme
from game.ui.likenesses import Likenesses
from game.ui.looks import look_of

_WIDTH = 600
_FACE = 72
_PADDING = 10
_NAME = 22
_ABOVE_HINTS = 40


def draw_speech(canvas: Canvas, area: Rect, camera: Camera, stage: Stage, likenesses: Likenesses) -> None:
    speech = stage.speeches[0]
    width = min(_WIDTH, area.width - 2 * theme.MARGIN)
    words = canvas.paragraph_height(words_of(speech.line), width - _FACE - 3 * _PADDING, theme.PROSE)
    rect = Rect(0, 0, width, max(_FACE, _NAME + words) + 2 * _PADDING)
    rect.midbottom = area.centerx, area.bottom - _ABOVE_HINTS
    if speaker := stage.unit(speech.line.unit or 0):
        figure = figure_box(canvas, camera, stage.center(speaker.tile))
        if figure.colliderect(rect):
            rect.bottom = figure.top
    canvas.new_layer()
    canvas.keep_clear(rect)
    canvas.cached(
        "speech", rect, (speech.line, stage), lambda inner: _paint(inner, rect, stage, speech, likenesses)
    )
    left = Rect(rect.x + 8, rect.bottom - 4, round((rect.width - 20) * (1 - speech.progress)), 2)
    canvas.fill(left, theme.FAINT)


def _paint(canvas: Canvas, rect: Rect, stage: Stage, speech: Speech, likenesses: Likenesses) -> None:
    speaker = stage.cast.get(speech.line.unit or 0)
    colors = theme.SIDES[speaker.side] if speaker else theme.NEUTRAL
    canvas.panel(rect, edge=colors.main)
    canvas.add(Region(rect, stage.hush))
    inside = Stack(inset(rect, _PADDING), gap=_PADDING)
    face = inside.left(_FACE).move_to(height=_FACE)
    if not likenesses(canvas, face, speaker or speech.line.name):
        canvas.fill(face, theme.mix(colors.dark, theme.WELL, 0.3))
        if speaker:
            canvas.sprite(canvas.app.art.portrait(look_of(stage.view.rules, speaker)), face)
        else:
            canvas.icon("voice", face, zoom=3)
    lines = Stack(inside.rest, gap=0)
    title, skip = Stack(lines.top(_NAME)), tr("Skip")
    canvas.key_cap("back", title.right(canvas.key_width("back")))
    canvas.text(skip, title.right(canvas.measure(skip, theme.SMALL)), theme.SMALL, theme.FAINT)
    name = speaker.name if speaker and speaker.name == speech.line.name else name_of(speech.line.name)
    canvas.text(name, title.rest, theme.NAME, colors.light, player=True)
    canvas.paragraph(words_of(speech.line), lines.rest, theme.PROSE, player=True)
