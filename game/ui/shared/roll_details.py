"""The lines that explain one roll: its dice, its modifiers and its damage."""

from collections.abc import Iterator

from game.protocol.events import Attacked, Hit
from game.rules.bands import kept_roll, soften, strip, sum_by_kind
from game.rules.modifiers import modifier_text
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import agreeing, listed, tr
from game.ui.phrases import outcome_name, part_name, severity_name, signed, state_name


def roll_details(rules: Ruleset, target: Unit, attack: Attacked, hit: Hit | None) -> list[str]:
    return [*_roll(rules, target, attack), *(_damage(rules, target, hit) if hit else ())]


def deciding_roll(attack: Attacked) -> int:
    """Of two dice with one outcome, it is the one that a player expects: with advantage, the higher."""
    rolls = sorted(attack.rolls, reverse=attack.advantage)
    return kept_roll(strip(*sum_by_kind(attack.modifiers)), rolls, attack.advantage)


def stopper(attack: Attacked) -> str:
    """Return the name, in the data, of the cover or the armor that stopped a round."""
    return next(each.about or each.name for each in attack.modifiers if each.kind == attack.outcome)


def _roll(rules: Ruleset, target: Unit, attack: Attacked) -> Iterator[str]:
    rolls, outcome = listed(map(str, attack.rolls)), outcome_name(attack.outcome)
    if attack.advantage:
        yield tr("Rolled {rolls}, the better outcome counts: {outcome}", rolls=rolls, outcome=outcome)
    elif len(attack.rolls) > 1:
        yield tr("Rolled {rolls}, the worse outcome counts: {outcome}", rolls=rolls, outcome=outcome)
    else:
        yield tr("Rolled {roll}: {outcome}", roll=rolls, outcome=outcome)
    part = part_name(rules, target, attack.part)
    yield tr("{part}, called", part=part) if attack.called else tr("{part}, by chance", part=part)
    yield from (f"{signed(modifier.value)}  {modifier_text(modifier)}" for modifier in attack.modifiers)
    total = sum(modifier.value for modifier in attack.modifiers)
    if soften(total) == total:
        yield tr("Total {total}", total=signed(total))
    else:
        yield tr("Total {total}, counts as {softened}", total=signed(total), softened=signed(soften(total)))


def _damage(rules: Ruleset, target: Unit, hit: Hit) -> Iterator[str]:
    before, after = hit.before, hit.after
    if before == after or (after.status == "dead" and before.part_hp == after.part_hp):
        yield tr("Killed outright")
        return
    bonus = hit.amount - sum(hit.dice)
    dice = " + ".join(map(str, hit.dice)) + (f" ({signed(bonus)})" if bonus else "")
    yield tr("Damage {dice} = {amount}", dice=dice, amount=hit.amount)
    yield tr(
        "Vitality {vitality} to {vitality_left}, Wounds {wounds} to {wounds_left}",
        vitality=before.vitality,
        vitality_left=after.vitality,
        wounds=before.wounds,
        wounds_left=after.wounds,
    )
    hp = {"before": before.part_hp, "after": after.part_hp}
    if after.part_state == "sound":
        yield tr("Part HP {before} to {after}", **hp)
    else:
        state = agreeing(state_name(after.part_state), part_name(rules, target, hit.part))
        yield tr("Part HP {before} to {after}: {state:lower}", state=state, **hp)
    if hit.injury:
        yield tr("{severity} injury", severity=severity_name(hit.injury))
