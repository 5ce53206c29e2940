"""The d100 landing on the strip, and the banners that announce a turn."""

from pygame import Rect

from game.protocol.events import Attacked
from game.rules.bands import Strip, read, soften, strip, sum_by_kind
from game.text import noun, tr, translatable
from game.ui.battle.playback.stage import Banner, Roll, Stage
from game.ui.battle.wording.tones import TONES, Phrase, named, toned
from game.ui.kit import Canvas, Stack, TextSpan, inset, theme
from game.ui.phrases import outcome_name, part_name, signed
from game.ui.shared.roll_details import deciding_roll
from game.ui.shared.strip import OUTCOME_COLORS, draw_strip, edge_of

_SIZE = (528, 84)
_STRIP_HEIGHT = 18


def roll_place(area: Rect) -> Rect:
    return Rect((0, 0), _SIZE).move_to(midbottom=(area.centerx, area.bottom - 8))


def draw_roll(canvas: Canvas, area: Rect, stage: Stage, roll: Roll) -> None:
    rect = roll_place(area)
    track = Rect(rect.x + 14, rect.bottom - _STRIP_HEIGHT - 10, rect.width - 28, _STRIP_HEIGHT)
    attack = roll.attack
    spans = strip(*sum_by_kind(attack.modifiers))
    canvas.new_layer()
    canvas.cached("roll", rect, attack, lambda inner: _paint(inner, rect, track, stage, attack, spans))
    for earlier in roll.earlier:
        canvas.arrow((edge_of(track, earlier + 0.5), track.bottom + 4), "up", theme.DIM, 4)
    kept, landed = deciding_roll(attack), roll.progress >= 1
    # The die slows as it comes, so the eye is on the right band when it stops.
    share = 1 - (1 - roll.progress) ** 3
    shown = max(1, round(kept * share))
    text = f"{shown}  {outcome_name(attack.outcome)}" if landed else str(shown)
    color = OUTCOME_COLORS[read(spans, shown)] if landed else theme.TEXT
    others = list(attack.rolls)
    others.remove(kept)
    tag = _tag_place(canvas, track, shown, text).clamp(inset(rect, 6))
    for other in others:
        _draw_spare_die(canvas, track, max(1, round(other * share)), tag, dropped=landed)
    x = edge_of(track, shown + 0.5)
    canvas.line((x, track.top - 2), (x, track.bottom + 1), theme.WHITE, 2)
    canvas.rounded(tag, theme.mix(color, theme.WHITE, 0.15), 4)
    if landed and others:
        canvas.outline(tag.inflate(4, 4), theme.WHITE, 2, radius=6)
    canvas.text(text, tag, theme.LABEL, theme.SHADOW, "center")


def _tag_place(canvas: Canvas, track: Rect, number: int, text: str) -> Rect:
    width = canvas.measure(text, theme.LABEL) + 14
    return Rect(0, 0, width, 20).move_to(midbottom=(round(edge_of(track, number + 0.5)), track.top - 4))


def _draw_spare_die(canvas: Canvas, track: Rect, number: int, kept: Rect, *, dropped: bool) -> None:
    """Draw the die that will not count. It gives way to the other, and is struck out once it has landed."""
    tag, x = (
        _tag_place(canvas, track, number, str(number)).clamp(track.inflate(16, 80)),
        edge_of(track, number + 0.5),
    )
    if tag.colliderect(kept.inflate(8, 0)):
        left, right = tag.move_to(right=kept.left - 6), tag.move_to(left=kept.right + 6)
        fits_left, fits_right = left.left >= track.left, right.right <= track.right
        tag = left if fits_left and (x < kept.centerx or not fits_right) else right
    canvas.line((x, track.top - 2), (x, track.bottom + 1), theme.DIM if dropped else theme.WHITE, 2)
    canvas.rounded(tag, theme.TRACK if dropped else theme.TEXT, 4)
    canvas.text(str(number), tag, theme.LABEL, theme.DIM if dropped else theme.SHADOW, "center")
    if dropped:
        canvas.line((tag.left + 3, tag.bottom - 3), (tag.right - 3, tag.top + 3), theme.BAD)


def _paint(canvas: Canvas, rect: Rect, track: Rect, stage: Stage, attack: Attacked, spans: Strip) -> None:
    canvas.chamfer(rect, theme.PANEL, theme.FAINT)
    title = Stack(Rect(track.x, rect.y + 6, track.width, 20))
    notes = _notes(attack)
    canvas.text(notes, title.right(canvas.measure(notes, theme.SMALL)), theme.SMALL, align="right")
    attacker, target = stage.cast.get(attack.attacker), stage.cast[attack.target]
    source = named(attacker) if attacker else Phrase("")
    if attack.blast is not None or attacker is None:
        source = source._replace(text=noun(translatable("Fragment")))
    part = Phrase(part_name(stage.view.rules, target, attack.part))
    message = translatable("{attacker} at {target}'s {part:lower}")
    words = [
        TextSpan(text, TONES[tone], bold=tone != "dim")
        for text, tone in toned(message, "dim", attacker=source, target=named(target), part=part)
    ]
    canvas.text(words, title.rest, theme.LABEL, player=True)
    draw_strip(canvas, track, spans)


def _notes(attack: Attacked) -> list[TextSpan]:
    total = sum(modifier.value for modifier in attack.modifiers)
    softened = tr("{total}, counts as {softened}", total=signed(total), softened=signed(soften(total)))
    notes = [TextSpan(tr("Modifiers {total}", total=signed(total)) if soften(total) == total else softened)]
    if len(attack.rolls) > 1:
        luck, color = (tr("Advantage"), theme.GOOD) if attack.advantage else (tr("Disadvantage"), theme.BAD)
        notes.append(TextSpan(f"  {luck}", color, bold=True))
    return notes


def draw_banner(canvas: Canvas, area: Rect, stage: Stage) -> None:
    banner = next((each for each in reversed(stage.effects) if isinstance(each, Banner)), None)
    if banner is None:
        return
    color = TONES[banner.tone]
    style = theme.TITLE if canvas.measure(banner.text, theme.TITLE) < area.width / 2 else theme.HEADLINE
    width = min(area.width, canvas.measure(banner.text, style) + 96)
    rect = Rect(0, 0, width, 52).move_to(midtop=(area.centerx, area.top + 44))
    canvas.keep_clear(rect)
    opening = min(1.0, 8 * banner.progress, 8 * (1 - banner.progress))

    def paint(inner: Canvas) -> None:
        inner.chamfer(rect, theme.PANEL, color, 12, 2)
        inner.text(banner.text, rect, style, color, "center", player=True)

    with canvas.scenery(rect.inflate(8 - width * (1 - opening), 8)):
        canvas.cached("banner", rect, (banner.text, color), paint)
