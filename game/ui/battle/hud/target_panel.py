"""The target panel: who is in the sights, which part, and what the shot would do."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.protocol.actions import card_of, check
from game.rules.forecast import Forecast
from game.rules.hits import Lethality
from game.rules.shots import Shot
from game.text import noun, tr, tr_count
from game.ui.app import App
from game.ui.art import Figure
from game.ui.battle.geometry.layout import SIDE_WIDTH
from game.ui.battle.hud import gauges, target_figure, target_odds
from game.ui.battle.orders.forecaster import Forecaster
from game.ui.battle.orders.offers import Offer
from game.ui.battle.orders.outlook import Outlooks, headline
from game.ui.battle.orders.selection import Selection
from game.ui.battle.orders.targets import noticed_by
from game.ui.battle.wording.luck import chance_text, cure, luck_tip, verdict
from game.ui.battle.wording.tones import TONES
from game.ui.kit import Canvas, Region, Stack, Text, TextSpan, Tip, button, card, columns, inset, theme
from game.ui.kit.regions import Callback
from game.ui.kit.widgets import button_width
from game.ui.looks import look_of
from game.ui.phrases import part_name, pending_percent
from game.ui.shared.highlights import highlighted

_DIE = 18
_LUCK = 38
_CURE = 16
_CAPTION = 14
_PATIENCE = 0.1
"""Seconds that a new target's panel may be held back, so that it opens with its figures in place."""
_DWELL = 0.1
"""Seconds on an enemy that tell pointing at it from passing over it."""

_Aim = tuple[Shot, Outlooks | None]


class _Places(NamedTuple):
    frame: Rect
    header: Rect
    luck: Rect
    caption: Rect
    figure: Rect
    anywhere: Rect
    steady: Rect
    odds: Rect
    buttons: Rect


def _places(rect: Rect, shot: Shot) -> _Places:
    frame = inset(rect, 6)
    inside = Stack(inset(frame, 10, 8), gap=4)
    header, luck = inside.top(58), inside.top(_LUCK + _CURE * bool(cure(shot)))
    buttons, odds = inside.bottom(32), inside.bottom(target_odds.HEIGHT)
    anywhere, steady = columns(inside.bottom(26), 136, None, gap=4)
    caption = inside.top(_CAPTION)
    return _Places(frame, header, luck, caption, inside.rest, anywhere, steady, odds, buttons)


class TargetPanel:
    def __init__(
        self, app: App, selection: Selection, fire: Callback, take: Callable[[Offer], object]
    ) -> None:
        self._app = app
        self._selection = selection
        self._fire = fire
        self._take = take
        self.forecaster = Forecaster()
        self._likely: Shot | None = None
        self._likely_for = 0.0

    def look_ahead(self, seconds: float, *, choosing: bool, aiming: bool) -> None:
        """Work out the cards of the attack that may be aimed next, so that its panel opens with them."""
        shot = self._selection.likely_shot if choosing else None
        self._likely, self._likely_for = shot, self._likely_for + seconds if shot == self._likely else 0
        if shot and self._likely_for >= _DWELL and not (aiming and self.forecaster.working):
            self.forecaster.outlooks(shot, self._selection.view.terms.lethality)
        elif not aiming:
            self.forecaster.stop()

    def draw(self, canvas: Canvas, rect: Rect, shot: Shot) -> None:
        places, selection = _places(rect, shot), self._selection
        hovered = self._hovered_part(places, shot)
        anywhere = None in selection.parts and canvas.is_lit(places.anywhere)
        shown = None if anywhere else hovered or selection.called
        lethality, steadied = selection.view.terms.lethality, selection.steadied_shot
        # One job at a time, the most urgent first.
        plain = steady = self.forecaster.outlooks(shot, lethality, patience=_PATIENCE)
        if steadied and plain is not None:
            steady = self.forecaster.outlooks(steadied, lethality)
        gain = _steady_gain((shot, plain), (steadied, steady), shown, lethality) if steadied else ""
        outlooks = plain
        if steadied and canvas.is_lit(places.steady):
            shot, outlooks = steadied, steady
        burst = None if steady is None else self.forecaster.get(shot, shown, lethality)
        key = (selection.view, selection.order, shown, hovered, outlooks, burst, gain)
        paint = partial(
            self._paint, rect=rect, shot=shot, shown=shown, outlooks=outlooks or {}, burst=burst, gain=gain
        )
        canvas.cached("target panel", rect, key, paint, opaque=True)
        if hovered and not self._label_under(places, shot):
            canvas.add(Region(places.figure, partial(self._selection.call, hovered)))

    def _figure(self, places: _Places, shot: Shot) -> Figure:
        height = target_figure.figure_height(places.figure, self._app.display.scale)
        return self._app.art.figure(look_of(shot.rules, shot.target), height)

    def _label_under(self, places: _Places, shot: Shot) -> str | None:
        labels = target_figure.label_places(self._figure(places, shot), shot, places.figure)
        pointer = self._app.pointer
        return next((part.name for part, label in labels if pointer and label.collidepoint(pointer)), None)

    def _hovered_part(self, places: _Places, shot: Shot) -> str | None:
        app = self._app
        if not (app.pointer and app.pointer_pixel and places.figure.collidepoint(app.pointer)):
            return None
        figure = self._figure(places, shot)
        name = self._label_under(places, shot) or target_figure.part_under(
            app.display.scale, figure, places.figure, app.pointer_pixel
        )
        return name if name in self._selection.parts else None

    def _paint(
        self,
        canvas: Canvas,
        *,
        rect: Rect,
        shot: Shot,
        shown: str | None,
        outlooks: Outlooks,
        burst: Forecast | None,
        gain: Text,
    ) -> None:
        places, selection = _places(rect, shot), self._selection
        canvas.fill(rect, theme.WELL)
        canvas.add(Region(rect, solid=True))
        canvas.chamfer(places.frame, theme.PANEL, theme.EDGE, 8)
        canvas.fill(
            Rect(places.frame.x + 8, places.frame.y, places.frame.width - 8, 2),
            theme.SIDES[shot.target.side].main,
        )
        self._paint_header(canvas, places.header, shot)
        _paint_luck(canvas, places.luck, shot, shown)
        self._paint_steady(canvas, places.steady, gain)
        refusal = None if selection.approach else check(selection.view, selection.order)
        if refusal:
            canvas.text(tr("This attack cannot be made now."), places.caption, theme.KEY, theme.BAD, "center")
        else:
            caption = tr("Chance of each effect. A hit may do less.")
            canvas.text(caption, places.caption, theme.FINE, theme.TEXT, "center")
        target_figure.paint_figure(canvas, places.figure, shot, shown, selection, outlooks)
        _paint_anywhere(canvas, places.anywhere, shot, selection)
        target_odds.paint_odds(canvas, places.odds, shot, shown, outlooks, burst)
        width = button_width(canvas, tr("Back"), theme.LABEL) + canvas.key_width("back") + 2 * theme.GAP
        back, fire = columns(places.buttons, max(110, width), None)
        button(canvas, back, tr("Back"), selection.cancel, action="back", style=theme.LABEL)
        room = fire.width - canvas.key_width("confirm") - theme.GAP
        label = _fullest(canvas, _attack_labels(selection, shot), room)
        button(
            canvas,
            fire,
            [TextSpan(refusal.text, player=True) if refusal else label],
            self._fire,
            kind="primary",
            action=None if refusal else "confirm",
            refusal=refusal.text if refusal else None,
            style=theme.LABEL,
        )

    def _paint_steady(self, canvas: Canvas, rect: Rect, gain: Text) -> None:
        offer, steadied = self._selection.steady, self._selection.steadied_shot
        if offer is None:
            return
        refusal = (
            None
            if steadied
            else offer.refusal or tr("That would leave too little of the turn for this attack")
        )
        # A pad has no button to spare, so here the one that lists every action does duty.
        action = "actions" if steadied and not canvas.key_width("steady") else "steady"
        tip = Tip(
            offer.label,
            tr("Spends one action. While you point here, the panel shows the odds that it would give."),
        )
        ink = card(
            canvas,
            rect,
            partial(self._take, offer),
            action=action,
            refusal=refusal,
            tip=tip._replace(left_of=canvas.rect.width - SIDE_WIDTH),
        )
        row = Stack(inset(rect, 5, 0), gap=4)
        canvas.key_cap(action, row.left(canvas.key_width(action)), color=theme.DIM if steadied else ink)
        if steadied:
            canvas.text(gain, row.right(canvas.measure(gain, theme.FINE)), theme.FINE, align="right")
        canvas.text(offer.label, row.rest, theme.KEY, ink, player=True)

    def _paint_header(self, canvas: Canvas, rect: Rect, shot: Shot) -> None:
        selection, target = self._selection, self._selection.target or shot.target
        lines = Stack(rect, gap=0)
        title = Stack(lines.top(24), gap=4)
        choices = selection.targets
        if choices and choices != [target]:
            number = (
                tr("{number} of {all}", number=choices.index(target) + 1, all=len(choices))
                if target in choices
                else tr("In sight")
            )
            button(
                canvas,
                title.right(100),
                number,
                partial(selection.cycle_target, 1),
                action="next_target",
                tip=tr("Next target"),
                style=theme.KEY,
            )
        name = canvas.text(target.name, title.rest, theme.HEADLINE, player=True)
        gauges.status_icons(
            canvas,
            Rect(name.right + 8, name.y, max(0, title.rest.right - name.right - 8), name.height),
            shot.rules,
            target,
        )
        facts, pools = columns(lines.rest, None, 180)
        held = target.gear.held
        weapon = noun(shot.rules.weapons[held.kind].name) if held else tr("Unarmed")
        tiles = selection.view.grid.distance(selection.unit.tile, target.tile)
        distance = tr_count("{count} tile away", "{count} tiles away", tiles)
        canvas.paragraph(
            f"{weapon}\n{distance}",
            facts.move_to(height=36),
            theme.SMALL,
            player=True,
        )
        gauges.pools(canvas, pools, target)


def _fullest(canvas: Canvas, labels: list[str], width: int) -> TextSpan:
    """Return the first label that fits a button, in the largest type in which it does."""
    sizes = range(theme.LABEL.size, theme.SMALLEST_TYPE - 1, -1)
    spans = [TextSpan(label, size=size, player=True) for label in labels for size in sizes]
    return next((span for span in spans if button_width(canvas, span, theme.LABEL) <= width), spans[-1])


def _attack_labels(selection: Selection, shot: Shot) -> list[str]:
    """The fullest comes first. The odds above the button name the part too, so it can go."""
    if move := selection.approach:
        noticed = noticed_by(selection.view, selection.unit, move)
        return [tr("Close in, noticed") if noticed else tr("Close in")]
    action = noun(card_of(selection.view, selection.unit, selection.order).name)
    if selection.called is None:
        return [tr("{action}: anywhere", action=action), action]
    part = part_name(shot.rules, shot.target, selection.called)
    return [tr("{action}: {part:lower}", action=action, part=part), action]


def _paint_luck(canvas: Canvas, rect: Rect, shot: Shot, shown: str | None) -> None:
    (title, reason, tone), (worse, better) = verdict(shot, shown), shot.luck
    color = TONES[tone]
    canvas.chamfer(
        rect, theme.mix(theme.WELL, color, 0.2 * (worse or better)), theme.mix(theme.WELL, color, 0.6), 4
    )
    canvas.tooltip(rect, luck_tip(shot)._replace(left_of=canvas.rect.width - SIDE_WIDTH))
    dice, words = columns(inset(rect.move_to(height=_LUCK), 8, 2), _DIE + 12, None, gap=8)
    die = Rect(0, 0, _DIE, _DIE).move_to(center=dice.center)
    if worse or better:
        canvas.outline(die.move(-5, -4), color, radius=4)
        die.move_ip(4, 3)
    canvas.rounded(die, color, 4)
    gauges.luck_sign(canvas, die.center, better - worse, theme.SHADOW, 5)
    if not (worse or better):
        canvas.circle(die.center, 2.5, theme.SHADOW)
    canvas.text(title, words.move_to(height=18), theme.LABEL, color, player=True)
    canvas.text(reason, words.move_to(height=16, bottom=words.bottom), theme.FINE, theme.TEXT, player=True)
    if way_out := cure(shot):
        canvas.text(
            way_out, words.move_to(height=_CURE, top=words.bottom), theme.KEY, theme.CYAN, player=True
        )


def _steady_gain(plain: _Aim, steadied: _Aim, called: str | None, lethality: Lethality) -> Text:
    """Compare the figure on the called part's card, or with none called the chance to hit."""
    before, after = (
        pending_percent(headline(shot, called, lethality, (outlooks or {}).get(called)).chance)
        if called
        else chance_text(shot, None)
        for shot, outlooks in (plain, steadied)
    )
    if before == after and (steadied[1] is not None or not called):
        return tr("no gain") if called else tr("call a part")
    better = TextSpan(after, theme.GOOD, bold=True, size=theme.LABEL.size)
    return highlighted(tr("{before} to {after}", before=before, after=after), better)


def _paint_anywhere(canvas: Canvas, rect: Rect, shot: Shot, selection: Selection) -> None:
    if None not in selection.parts:
        return
    chosen, call = selection.called is None, selection.call
    tip = Tip(
        tr("Uncalled shot"),
        tr("No penalty, but a d12 picks the part for each shot, and the part takes only half the damage."),
        left_of=canvas.rect.width - SIDE_WIDTH,
    )
    ink = card(canvas, rect, partial(call, None), kind="primary" if chosen else "plain", tip=tip)
    words, chance = columns(inset(rect, 6, 0), None, 63, gap=2)
    canvas.text(tr("Anywhere"), words, theme.KEY, ink, player=True)
    figure = TextSpan(chance_text(shot, None), theme.GOLD, bold=True, size=theme.LABEL.size)
    hits = highlighted(tr("{chance} hits", chance=figure.text), figure)
    canvas.text(hits, chance, theme.FINE, theme.TEXT, "right", player=True)
