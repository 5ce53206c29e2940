import pytest
from msgspec.structs import fields

from game.rules.effects import Effect
from game.ui.phrases import effect_phrases


@pytest.mark.parametrize(
    "field",
    [field for field in fields(Effect) if field.type is bool or field.default == 0],
    ids=lambda field: field.name,
)
def test_everything_that_an_effect_can_do_has_a_phrase(field):
    assert len(list(effect_phrases(Effect(**{field.name: True if field.type is bool else -1})))) == 1
