"""Events and epilogues, with real soldiers' names in them."""

from game.campaign.camp_events import event_of
from game.campaign.company import Company
from game.campaign.epilogues import Told
from game.campaign.event_data import Cast
from game.text import name_of, noun, tr


def told(company: Company, text: str, cast: Cast, **more: object) -> str:
    names = dict.fromkeys(("other", "helper"), name_of(""))
    names |= {place: company.soldier(soldier).name for place, soldier in cast.players.items()}
    parts = company.rules.bodies[company.soldier(cast.who).unit.profile.body].parts
    return tr(text, **names, part=noun(parts[cast.part].name if cast.part in parts else ""), **more)


def choice_text(company: Company, event_id: str) -> str:
    """Say how an event was answered."""
    occasion = next(each for each in company.events if each.event == event_id)
    event = event_of(company, occasion)
    answer = told(company, event.options[occasion.choice or 0].label, occasion.cast)
    return tr("{title}. You chose: {answer}.", title=tr(event.title), answer=answer)


def epilogue_text(company: Company, story: list[Told]) -> str:
    return " ".join(_sentence(company, each) for each in story)


def _sentence(company: Company, each: Told) -> str:
    place = noun(company.data.places[each.place].name if each.place else "")
    enemy = each.enemy.name if each.enemy else name_of("")
    return told(company, each.line.text, each.cast, place=place, enemy=enemy)
