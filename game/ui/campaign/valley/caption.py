"""How the campaign stands, written across the sky of the map."""

from pygame import Rect

from game.campaign.company import Company
from game.campaign.contracts import garrison
from game.campaign.healing import days_to_fit, is_wounded
from game.campaign.story import Season
from game.text import tr, translatable
from game.ui.campaign.camp_phrases import out_of
from game.ui.kit import Canvas, Stack, Text, TextSpan, Tip, inset, theme

_SEASONS: dict[Season, str] = {
    "summer": translatable("Late summer"),
    "autumn": translatable("Autumn"),
    "winter": translatable("Winter"),
}
_HEIGHT = 28


def draw_caption(canvas: Canvas, ground: Rect, company: Company) -> Stack:
    """Return what is left of the row."""
    row = Stack(inset(ground, 8).move_to(height=_HEIGHT))
    stages, tuning = len(company.data.stages), company.data.tuning
    last = company.stage >= stages or any(offer.finale for offer in company.offers)
    progress = (
        tr("The finale") if last else tr("Job {number} of {most}", number=company.stage + 1, most=stages)
    )
    tip = tr(
        "Take one of the offers; the others go elsewhere, and harder ones follow. "
        "After {rounds} rounds, or from day {day}, the Colonel is next.",
        rounds=stages,
        day=tuning.finale_day,
    )
    season = TextSpan(tr(_SEASONS[company.season]), theme.GOLD)
    _chip(canvas, row, "calendar", [season, f"   {progress}"], Tip(tr("The campaign"), tip))
    tip = tr(
        "The enemies in the finale. One more comes on days {days}. Some prizes take one away.",
        days=", ".join(map(str, tuning.reinforcements)),
    )
    if company.data.rivals:
        tip += "\n" + tr("Lieutenants who are still at large come as well.")
    guard = TextSpan(tr("Guard {count}", count=garrison(company)), theme.ORANGE.light)
    _chip(canvas, row, "armor", guard, Tip(tr("The Colonel's guard"), tip))
    fit = sum(not days_to_fit(company, each) and not is_wounded(each.unit) for each in company.soldiers)
    tip = tr(
        "Whole and rested. Up to {most} go on a contract, and the wounded may go too, at a cost.",
        most=tuning.squad,
    )
    words = tr("{share} fit", share=out_of(fit, len(company.soldiers)))
    color = theme.GOOD if fit >= tuning.squad else theme.BAD
    _chip(canvas, row, "medkit", TextSpan(words, color), Tip(tr("Fit to fight"), tip))
    return row


def _chip(canvas: Canvas, row: Stack, icon: str, words: Text, tip: Tip) -> None:
    rect = row.left(canvas.measure(words, theme.LABEL) + 38)
    canvas.chamfer(rect, theme.PANEL, theme.GOLD if canvas.tooltip(rect, tip) else theme.EDGE, 4)
    inside = Stack(inset(rect, 8, 0))
    canvas.icon(icon, inside.left(16), zoom=1)
    canvas.text(words, inside.rest, theme.LABEL)
