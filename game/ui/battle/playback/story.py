"""What a scenario adds to a battle: lines of dialogue, and arrivals."""

from game.protocol import events as saw
from game.text import tr
from game.ui.battle.playback.director import FOOTING, Delay, Director, Script
from game.ui.battle.playback.stage import BANNER_SECONDS, Banner, CloseUp, Ripple, Speech
from game.ui.battle.wording.tones import side_tone

_GLANCE_SECONDS = 2.0
_LETTERS_A_SECOND = 18


def said(director: Director, line: saw.Said) -> Script:
    """The battle waits for a line to be read. If it is hurried, the line stays up while play goes on."""
    stage = director.stage
    speech = Speech(_GLANCE_SECONDS + len(tr(line.text)) / _LETTERS_A_SECOND, line)
    while not director.hurried and any(isinstance(each, CloseUp) for each in stage.effects):
        yield Delay(0.1)  # Its caption lies where the speech would.
    if speaker := stage.unit(line.unit or 0):
        yield from director.frame(stage.place(speaker))
        director.show(Ripple(0.8, stage.place(speaker) - 2 * FOOTING, 0.8, "voice", side_tone(speaker.side)))
    stage.roll = None
    stage.speeches.append(speech)
    director.play("confirm")
    while not director.hurried and any(each is speech for each in stage.speeches):
        yield Delay(0.1)


def entered(director: Director, event: saw.Entered) -> Script:
    stage = director.stage
    if (unit := stage.unit(event.unit)) is None:
        return
    place, tone = stage.place(unit), side_tone(unit.side)
    news = tr("Reinforcements") if stage.view.side in (None, unit.side) else tr("Enemy reinforcements")
    if not any(isinstance(each, Banner) and each.text == news for each in stage.effects):
        director.show(Banner(2 * BANNER_SECONDS, news, tone))
        director.play("spotted", place)
    yield from director.frame(place)
    director.burst("puff", place + FOOTING, 0.5)
    director.show(Ripple(0.7, place, 1.2, "move", tone))
    director.say(unit, unit.name, tone)
    yield Delay(0.4)
