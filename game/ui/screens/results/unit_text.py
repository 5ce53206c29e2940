"""What the medical report says of a unit and its wounds."""

from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import agreeing, noun, tr, tr_count, tr_in, translatable
from game.ui.phrases import outcome_name, role_of, state_name
from game.ui.screens.results.battle_report import Fate, UnitRecord, Wound

_FATES: dict[Fate, str] = {
    "unhurt": translatable("Unhurt"),
    "wounded": translatable("Wounded"),
    "maimed": translatable("Maimed"),
    "stabilized": translatable("Stabilized"),
    "killed": translatable("Killed"),
    "bled_out": translatable("Bled out"),
    "got_away": translatable("Got away"),
}
_DATED_FATES: dict[Fate, str] = {
    "downed": translatable("Down in round {round}"),
    "stabilized": translatable("Stabilized in round {round}"),
    "killed": translatable("Killed in round {round}"),
    "bled_out": translatable("Bled out in round {round}"),
}


def fate(record: UnitRecord) -> str:
    if record.fate == "downed":
        return tr_in("fate", "Down")  # The bare word is a direction.
    return agreeing(noun(_FATES[record.fate]), record.unit.name)


def dated_fate(record: UnitRecord) -> str:
    if record.fall and record.fate in _DATED_FATES:
        return tr(_DATED_FATES[record.fate], round=record.fate_round)
    return fate(record)


def role(rules: Ruleset, unit: Unit) -> str:
    name = role_of(rules, unit)
    return tr("{role}, courier", role=name) if unit.profile.courier else name


def dealt(record: UnitRecord) -> str:
    if record.hits == 1:
        return tr_count("1 hit in {count} shot", "1 hit in {count} shots", record.shots)
    return tr_count(
        "{hits} hits in {count} shot",
        "{hits} hits in {count} shots",
        record.shots,
        hits=record.hits,
    )


def wound_summary(wound: Wound, part: str) -> str:
    """Lead with what the hit did."""
    facts = [*_effects(wound, part), outcome_name(wound.hit.band), tr("Round {round}", round=wound.round)]
    return " · ".join(facts)


def _effects(wound: Wound, part: str) -> list[str]:
    before, after = wound.hit.before, wound.hit.after
    if after.status == "dead":
        return [tr_in("what a hit did", "Killed")]
    effects = [tr_in("fate", "Down")] if after.status == "downed" else []
    if after.part_state != before.part_state:
        effects.append(agreeing(state_name(after.part_state), part))
    return [*effects, tr("{amount} damage", amount=wound.hit.amount)]
