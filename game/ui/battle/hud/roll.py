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


def draw_roll(canvas: Canvas, area: Rect, stage: Stage, roll: Roll) -> None:
    rect = Rect((0, 0), _SIZE).move_to(midbottom=(area.centerx, area.bottom - 8))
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
    for number in attack.rolls:
        if number != kept:
            canvas.arrow((edge_of(track, 1 + (number - 0.5) * share), track.top - 4), "down", theme.FAINT, 5)
    shown = max(1, round(kept * share))
    x, color = edge_of(track, shown + 0.5), OUTCOME_COLORS[read(spans, shown)] if landed else theme.TEXT
    canvas.line((x, track.top - 2), (x, track.bottom + 1), theme.WHITE, 2)
    text = f"{shown}  {outcome_name(attack.outcome)}" if landed else str(shown)
    tag = (
        Rect(0, 0, canvas.measure(text, theme.LABEL) + 14, 20)
        .move_to(midbottom=(round(x), track.top - 3))
        .clamp(inset(rect, 6))
    )
    canvas.rounded(tag, theme.mix(color, theme.WHITE, 0.15), 4)
    canvas.text(text, tag, theme.LABEL, theme.SHADOW, "center")


def _paint(canvas: Canvas, rect: Rect, track: Rect, stage: Stage, attack: Attacked, spans: Strip) -> None:
    canvas.chamfer(rect, theme.PANEL, theme.FAINT)
    title = Stack(Rect(track.x, rect.y + 6, track.width, 20))
    canvas.text(_modifiers_text(attack), title.right(200), theme.SMALL, align="right")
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


def _modifiers_text(attack: Attacked) -> str:
    total = sum(modifier.value for modifier in attack.modifiers)
    if soften(total) == total:
        notes = [tr("Modifiers {total}", total=signed(total))]
    else:
        notes = [tr("{total}, counts as {softened}", total=signed(total), softened=signed(soften(total)))]
    if len(attack.rolls) > 1:
        notes.append(tr("better of two") if attack.advantage else tr("worse of two"))
    return ", ".join(notes)


def draw_banner(canvas: Canvas, area: Rect, stage: Stage) -> None:
    banner = next((each for each in reversed(stage.effects) if isinstance(each, Banner)), None)
    if banner is None:
        return
    color = TONES[banner.tone]
    width = canvas.measure(banner.text, theme.TITLE) + 96
    rect = Rect(0, 0, width, 52).move_to(midtop=(area.centerx, area.top + 44))
    opening = min(1.0, 8 * banner.progress, 8 * (1 - banner.progress))

    def paint(inner: Canvas) -> None:
        inner.chamfer(rect, theme.PANEL, color, 12, 2)
        inner.text(banner.text, rect, theme.TITLE, color, "center")

    with canvas.scenery(rect.inflate(8 - width * (1 - opening), 8)):
        canvas.cached("banner", rect, (banner.text, color), paint)
