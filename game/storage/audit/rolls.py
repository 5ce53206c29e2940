"""Rolls against the stored dice, and what came of them against the fixed rules."""

from collections import deque
from collections.abc import Iterator, Sequence

from game.battle.state import Battle, Beat
from game.protocol.events import Attacked, Checked, Event, Hit
from game.rules.bands import BAND_WIDTHS, SPACES, kept_roll, read, strip, sum_by_kind
from game.rules.condition import CHECK_DIE
from game.rules.dice import Dice, DiceState
from game.rules.frozen import replace
from game.rules.hits import Blow, build_of, take_hit
from game.text import tr

_MOST_UNTOLD_DICE = 1000
"""No event tells of the dice that pick a part, which are rolled again while they name a severed one."""


def contradictions(beats: Sequence[Beat]) -> Iterator[tuple[int, str]]:
    dice = replace(beats[0].battle.dice, rolled=0, drawn=(0, 0))
    wounding: deque[Attacked] = deque()
    for index, beat in enumerate(beats):
        rolled = _RolledDice(dice, beat.battle)
        for event in beat.witnessed(None):
            yield from ((index, cause) for cause in _in_event(event, beat.battle, rolled, wounding))
        dice, was = beat.battle.dice, dice
        same_dice = (dice.seed, dice.secret) == (was.seed, was.secret)
        if not same_dice or dice.rolled < was.rolled or dice.drawn != rolled.drawn:
            yield index, tr("the dice do not follow on from the beat before")
    if wounding:
        yield len(beats) - 1, tr("a wounding attack has no hit")


class _RolledDice:
    """The dice that one beat used up, which its events must show in order."""

    def __init__(self, start: DiceState, battle: Battle) -> None:
        self._state = start
        self._end = battle.dice.rolled
        self._steady = battle.terms.steady_dice

    @property
    def drawn(self) -> tuple[int, int]:
        return self._state.drawn

    def show(self, faces: tuple[int, ...], sides: int) -> bool:
        first = self._state.rolled
        for start in range(first, min(first + _MOST_UNTOLD_DICE, self._end - len(faces)) + 1):
            dice = Dice(replace(self._state, rolled=start))
            if dice.roll_many(len(faces), sides) == faces:
                self._state = dice.state
                return True
        return False

    def show_d100(self, faces: tuple[int, ...], side: int) -> bool:
        if not self._steady:
            return self.show(faces, SPACES)
        dice = Dice(self._state, steady=True)
        cards = tuple(dice.d100(side) for _ in faces)
        self._state = dice.state
        return cards == faces


def _in_event(event: Event, battle: Battle, dice: _RolledDice, wounding: deque[Attacked]) -> Iterator[str]:
    if isinstance(event, Attacked):
        yield from _in_attack(event, battle, dice)
        if event.outcome in BAND_WIDTHS:
            wounding.append(event)
    elif isinstance(event, Hit):
        if wounding and _follows(event, wounding[0]):
            yield from _in_hit(event, wounding.popleft(), battle, dice)
        else:
            yield tr("a hit on unit {unit} follows no attack", unit=event.target)
    elif isinstance(event, Checked):
        yield from _in_check(event, dice)


def _in_attack(attack: Attacked, battle: Battle, dice: _RolledDice) -> Iterator[str]:
    spans = strip(*sum_by_kind(attack.modifiers))
    if read(spans, kept_roll(spans, attack.rolls, attack.advantage)) != attack.outcome:
        yield tr("an attack's outcome does not follow from its rolls and modifiers")
    if len(attack.rolls) not in ((2,) if attack.advantage else (1, 2)):
        yield tr("an attack has the wrong number of rolls")
    if attack.called not in (None, attack.part):
        yield tr("a called shot lands on another part")
    if not dice.show_d100(attack.rolls, battle.units[attack.attacker - 1].side):
        yield tr("an attack's rolls are not what the dice gave")


def _follows(hit: Hit, attack: Attacked) -> bool:
    awaited = attack.attacker, attack.target, attack.part, attack.outcome, attack.called is not None
    return (hit.attacker, hit.target, hit.part, hit.band, hit.called) == awaited


def _in_hit(hit: Hit, attack: Attacked, battle: Battle, dice: _RolledDice) -> Iterator[str]:
    plan = battle.rules.bodies[battle.units[hit.target - 1].profile.body]
    blow = Blow(hit.band, hit.amount, plan.parts[hit.part].vital, hit.called, hit.severs, hit.takes_hit)
    possible = hit.amount > 0 and 0 <= hit.before.wounds <= hit.before.max_wounds
    told = hit.after, hit.injury
    if not possible or take_hit(hit.before, blow, battle.terms.lethality, build_of(plan)) != told:
        yield tr("a hit does not do what its damage would")
    if not dice.show(hit.dice, battle.rules.weapons[attack.weapon].sides):
        yield tr("a hit's damage is not what the dice gave")


def _in_check(check: Checked, dice: _RolledDice) -> Iterator[str]:
    if check.passed != (min(check.rolls) + check.penalty >= check.against):
        yield tr("a check's result does not follow from its rolls")
    if not dice.show(check.rolls, CHECK_DIE):
        yield tr("a check's rolls are not what the dice gave")
