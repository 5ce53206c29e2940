"""What an event's option would do, and why one is closed, in plain words."""

from collections.abc import Iterator

from game.campaign.camp_events import Obstacle, changes, comes_back, obstacle, takings, with_helper
from game.campaign.character import features
from game.campaign.company import Company, Soldier
from game.campaign.event_data import Cast, Change, Option, Someone
from game.campaign.prizes import spare_prize
from game.campaign.story import Prize
from game.text import Noun, agreeing, noun, tr, tr_count, translatable
from game.ui.campaign.camp_phrases import ColoredText, dollars, rank_name, role_name
from game.ui.campaign.character_text import bond_color, bond_effect, feature_effect, feature_name, mood_effect
from game.ui.kit import Color, Text, TextSpan, theme
from game.ui.phrases import signed

_PRIZES: dict[Prize, str] = {
    "weapon": translatable("A fine weapon"),
    "volunteer": translatable("A volunteer joins"),
    "sabotage": translatable("One fewer in the Colonel's guard"),
}
_OBSTACLES: dict[Obstacle, str] = {
    "nobody": translatable("Nobody in camp can do this."),
    "too_dear": translatable("You are {money} short."),
    "no_bunk": translatable("Every bunk is taken."),
    "last_soldier": translatable("A company needs at least one soldier."),
    "last_trust": translatable("The valley would dismiss you."),
}


def closed_text(company: Company, cast: Cast, option: Option) -> str | None:
    why = obstacle(company, cast, option)
    if why == "nobody" and option.by and (wanted := list(_wanted(company, option.by))):
        return tr("Needs: {kinds}.", kinds=" / ".join(wanted))
    return tr(_OBSTACLES[why], money=dollars(-option.money - company.money)) if why else None


def effect_lines(company: Company, cast: Cast, option: Option) -> list[Text]:
    lines: list[Text] = [[TextSpan(*each, bold=True)] for each in _for_the_company(company, cast, option)]
    if (helper := with_helper(company, cast, option).helper) is not None and option.by:
        lines.insert(
            0, [TextSpan(_thanks(company, company.soldier(helper), option.by), theme.CYAN, player=True)]
        )
    changed = [(format(soldier.name), change) for soldier, change in changes(company, cast, option)]
    for name, change in (*changed, (tr("Everyone"), option.all)):
        if spans := [span for each in _for_a_soldier(company, change) for span in (", ", TextSpan(*each))]:
            lines.append([TextSpan(f"{name}: ", bold=True, player=True), *spans[1:]])
    if option.bond and cast.other is not None:
        kind = company.data.bonds[option.bond]
        who, other = company.soldier(cast.who).name, company.soldier(cast.other).name
        pair = TextSpan(tr("{first} and {last}", first=who, last=other) + ": ", bold=True, player=True)
        lines.append([pair, TextSpan(_named(kind.name, bond_effect(kind)), bond_color(kind))])
    if comes_back(company, option):
        lines.append([TextSpan(tr("More may come of this."), theme.CYAN)])
    return lines or [[TextSpan(tr("Nothing changes."), theme.DIM)]]


def _for_the_company(company: Company, cast: Cast, option: Option) -> Iterator[ColoredText]:
    if money := takings(company, cast, option):
        yield ColoredText("+" * (money > 0) + dollars(money), _tone(money))
    if option.trust > 0 and company.trust >= company.data.tuning.most_trust:
        yield ColoredText(tr("The valley's trust is already full"), theme.DIM)
    elif option.trust:
        yield ColoredText(
            tr("{change} to the valley's trust", change=signed(option.trust)), _tone(option.trust)
        )
    if option.prize:
        prize = spare_prize(company) if option.prize == "weapon" else option.prize
        yield ColoredText(tr(_PRIZES[prize]), theme.GOOD)
    if option.front:
        place = noun(company.data.places[option.place].name)
        freed, lost = tr("{place} is freed", place=place), tr("The Brigade takes {place}", place=place)
        yield ColoredText(freed if option.front > 0 else lost, _tone(option.front))


def _for_a_soldier(company: Company, change: Change) -> Iterator[ColoredText]:
    data = company.data
    plain = {
        translatable("leaves the company for good"): -change.leaves,
        translatable("is healed at once, with no new scar"): change.heals,
        translatable("bad moods end"): change.calms,
    }
    yield from (ColoredText(tr(text), _tone(worth)) for text, worth in plain.items() if worth)
    if change.experience:
        yield ColoredText(tr("{change} experience", change=signed(change.experience)), theme.GOOD)
    if change.fatigue:
        yield ColoredText(tr("{change} fatigue", change=signed(change.fatigue)), _tone(-change.fatigue))
    if change.wounds > 0:
        yield ColoredText(
            tr_count("regains {count} Wound", "regains {count} Wounds", change.wounds), theme.GOOD
        )
    elif change.wounds:
        yield ColoredText(tr_count("loses {count} Wound", "loses {count} Wounds", -change.wounds), theme.BAD)
    if mood := data.moods.get(change.mood):
        yield ColoredText(_named(mood.name, mood_effect(mood, mood.battles)), _tone(-mood.bad))
    if cured := data.quirks.get(change.cures):
        yield ColoredText(tr("loses the quirk {quirk}", quirk=noun(cured.name)), theme.GOLD)
    if quirk := data.quirks.get(change.quirk):
        effect = tr("{effect}, for good", effect=feature_effect(quirk))
        yield ColoredText(_named(quirk.name, effect), theme.GOLD)


def _wanted(company: Company, wanted: Someone) -> Iterator[Noun]:
    data = company.data
    yield from (noun(role.name) for key, role in company.rules.roles.items() if key in wanted.roles)
    yield from (noun(each.name) for key, each in data.backgrounds.items() if key in wanted.backgrounds)
    yield from (noun(each.name) for key, each in data.quirks.items() if key in wanted.quirks)
    if wanted.rank:
        yield rank_name(company, wanted.rank)
    if "prosthesis" in wanted.marks:
        yield Noun(tr("Prosthesis"))


def _thanks(company: Company, helper: Soldier, wanted: Someone) -> str:
    own = {
        role_name(company, helper.unit),
        *(feature_name(each, helper) for each in features(company, helper)),
    }
    kinds = [agreeing(kind, helper.name) for kind in _wanted(company, wanted)]
    if kind := next(iter([each for each in kinds if each in own] or kinds), None):
        return tr("Because you have {who} ({kind:lower}).", who=helper.name, kind=kind)
    return tr("Because you have {who}.", who=helper.name)


def _named(name: str, effect: str) -> str:
    return f"{noun(name)} ({effect})"


def _tone(worth: int) -> Color:
    return theme.BAD if worth < 0 else theme.GOOD
