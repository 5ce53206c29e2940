"""What the whole attack is likely to do if it is called on each part: one chance and one effect."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.forecast import forecast, worsening
from game.rules.hits import Lethality, kills_outright
from game.rules.shots import Shot
from game.text import tr_in
from game.ui.phrases import gists

_WORTH_TELLING = 0.02
"""A smaller chance to down a target without killing it goes unmentioned."""


class Outlook(NamedTuple):
    worsens: float
    """The part gives way, or the target falls."""
    falls: float = 0
    """This and *dies* are only worked out for a part that the target cannot do without."""
    dies: float = 0


class Headline(NamedTuple):
    chance: float | None
    """None until it is worked out."""
    wordings: list[str]
    """What has that chance, the best wording first."""
    fells: bool = False


Outlooks = dict[str, Outlook]


def open_parts(shot: Shot) -> list[str]:
    there = (part.name for part in shot.target.body.parts if part.state != "severed")
    return [part for part in there if part not in shot.hidden]


def outlooks(shot: Shot, lethality: Lethality, abandoned: Callable[[], bool] = lambda: False) -> Outlooks:
    found = {}
    for part in open_parts(shot):
        if shot.plan.parts[part].vital or _is_fatal(shot, part, lethality):
            whole = forecast(shot, part, lethality, abandoned)
            found[part] = Outlook(whole.worsens, whole.falls, whole.dies)
        else:
            found[part] = Outlook(worsening(shot, part, lethality, abandoned))
    return found


def headline(shot: Shot, part: str, lethality: Lethality, outlook: Outlook | None) -> Headline:
    likely_fall = outlook is not None and outlook.falls > outlook.worsens / 2
    if not (likely_fall or _is_fatal(shot, part, lethality)):
        return Headline(outlook.worsens if outlook else None, gists(shot.rules, shot.target, part))
    chance, word = fall(shot, outlook.falls, outlook.dies) if outlook else (None, fall(shot, 0, 0)[1])
    bursts = shot.plan.kind(part).bursts and shot.target.body.part(part).state == "sound"
    return Headline(chance, [tr_in("attack", "blows it up") if bursts else word], fells=True)


def fall(shot: Shot, falls: float, dies: float) -> tuple[float, str]:
    """Return the chance of the likely way for the target to fall, and the word for it."""
    if falls - dies >= _WORTH_TELLING:
        return falls, tr_in("attack", "downs or kills")
    return dies, tr_in("attack", "kills") if shot.plan.bleeds else tr_in("attack", "wrecks it")


def _is_fatal(shot: Shot, part: str, lethality: Lethality) -> bool:
    """Tell whether killing is the reason to call this part."""
    vital = shot.plan.parts[part].vital and kills_outright("death", True, lethality)
    return vital or shot.plan.kind(part).wrecks or not shot.target.active
