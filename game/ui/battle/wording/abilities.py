"""An ability as one unit has it: how often it can be used, and why it is lost."""

from collections.abc import Iterator

from game.rules.condition import parts_of_kind
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import noun, tr, tr_count
from game.ui.phrases import part_name, state_name
from game.ui.shared.ability_text import step_lines


def uses_left(rules: Ruleset, unit: Unit, key: str) -> int | None:
    uses = rules.abilities[key].uses
    return uses - unit.abilities.used.get(key, 0) if uses else None


def loss_text(rules: Ruleset, unit: Unit, key: str) -> str | None:
    """Say which part has cost a unit an ability, if one has."""
    ability = rules.abilities[key]
    for kind in ability.needs:
        for part in parts_of_kind(rules, unit, kind):
            if part.state != "sound":
                return tr(
                    "{ability} is lost: the {part:lower} is {state:lower}",
                    ability=noun(ability.name),
                    part=part_name(rules, unit, part.name),
                    state=state_name(part.state),
                )
    return None


def ability_lines(rules: Ruleset, unit: Unit, key: str) -> Iterator[str]:
    """Yield what an ability does, and how often *unit* can use it."""
    ability = rules.abilities[key]
    yield from step_lines(rules, ability)
    left = uses_left(rules, unit, key)
    if left is not None:
        yield tr_count("{count} use left", "{count} uses left", left)
    if left is None or ability.cooldown > 1:
        yield tr_count("Once a turn", "Once in {count} turns", ability.cooldown)
