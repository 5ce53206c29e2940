"""A name that looks like a place in braces, or like markup, is shown as it is wherever the story uses it."""

import pytest

from game.campaign.camp_events import pending
from game.campaign.codec import decode, encode
from game.campaign.epilogues import epilogues
from game.campaign.rival_battles import opening_line
from game.content.languages import load_language
from game.protocol.events import Said
from game.rules.frozen import replace
from game.text import set_language
from game.ui.battle.wording.scenario import spoken
from game.ui.campaign.rival_text import record
from game.ui.campaign.story_text import epilogue_text, told
from tests.campaign.companies import changed, first, whole
from tests.campaign.feuds import met

ODD = "{who} <b>{0|a"


def oddly_named():
    company = whole()
    for index in range(len(company.soldiers)):
        company = changed(company, lambda u: replace(u, profile=u.profile.renamed(ODD)), index)
    return decode(encode(met(company, "overseer", left_arm="broken")))


@pytest.mark.parametrize("code", ["en", "es", "ru"])
def test_an_odd_name_stays_text_in_events_epilogues_and_speech(code):
    set_language(load_language(code))
    company = oddly_named()
    cast, line = pending(company).cast, opening_line(company, "overseer")
    for event in company.data.events:
        if "{who}" in event.text:
            assert ODD in told(company, event.text, cast), event.id
    assert ODD in spoken(Said(0, line.text, "Brack", other=line.other))
    assert ODD in record(company, "overseer")[0].text
    ended = replace(company, fate="victory")
    assert ODD in epilogue_text(ended, epilogues(ended)[first(ended).id])
