"""Events in words, for the combat log."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.protocol import events as saw
from game.protocol.view import View
from game.rules.bands import Outcome, kept_roll, soften, strip, sum_by_kind
from game.rules.unit import SIDE_NAMES, Unit
from game.ui.battle.wording.tones import Tone
from game.ui.phrases import OUTCOME_NAMES, counted, ending_text, part_name, signed


class Phrase(NamedTuple):
    text: str
    tone: Tone = "plain"


class LogLine(NamedTuple):
    words: tuple[Phrase, ...]
    roll: int | None = None
    outcome: Outcome | None = None
    detail: tuple[str, ...] = ()
    """Shown on hover."""

    @property
    def text(self) -> str:
        return "".join(words.text for words in self.words)


def _line(*words: Phrase | str) -> LogLine:
    return LogLine(tuple(Phrase(each) if isinstance(each, str) else each for each in words))


class Narrator:
    """Tells one frame. *cast* is every unit that the viewer has ever seen."""

    def __init__(self, view: View, cast: dict[int, Unit], events: tuple[saw.Event, ...]) -> None:
        self._view = view
        self._cast = cast
        self._hit = next((event for event in events if isinstance(event, saw.Hit)), None)

    def tell(self, event: saw.Event) -> LogLine | None:
        teller = _TELLERS.get(type(event))
        return teller(self, event) if teller else None

    def who(self, unit_id: int) -> Phrase:
        unit = self._cast.get(unit_id)
        return Phrase(unit.name, "orange" if unit.side else "blue") if unit else Phrase("Someone", "dim")

    def _part(self, unit_id: int, part: str) -> str:
        return part_name(self._view.rules, self._cast[unit_id], part).lower()

    def _weapon(self, kind: str) -> str:
        return self._view.rules.weapons[kind].name.lower()

    def attacked(self, attack: saw.Attacked) -> LogLine:
        roll = kept_roll(strip(*sum_by_kind(attack.modifiers)), attack.rolls)
        detail = (*self._roll_detail(attack), *(self._damage_detail(self._hit) if self._hit else ()))
        return self._outcome(attack)._replace(roll=roll, outcome=attack.outcome, detail=detail)

    def _outcome(self, attack: saw.Attacked) -> LogLine:
        attacker = Phrase("A fragment") if attack.blast is not None else self.who(attack.attacker)
        target, part = self.who(attack.target), self._part(attack.target, attack.part)
        if self._hit:
            before, after = self._hit.before, self._hit.after
            if after.status == "dead":
                return _line(attacker, Phrase(" kills ", "grave"), target, f": {part}")
            verb = _VERBS[after.part_state] if after.part_state != before.part_state else "hits"
            return _line(
                attacker, f" {verb} ", target, f"'s {part}", Phrase(f" for {self._hit.amount}", "dim")
            )
        if attack.outcome == "miss":
            return _line(attacker, Phrase(" misses ", "dim"), target)
        stopper = next(m.name for m in attack.modifiers if m.kind == attack.outcome).split(",")[0].lower()
        takes = "take" if stopper.endswith("s") else "takes"
        if attack.outcome == "cover":
            return _line(f"The {stopper} {takes} it for ", target)
        return _line(target, f"'s {stopper} {takes} it")

    def _roll_detail(self, attack: saw.Attacked) -> Iterator[str]:
        rolled = " and ".join(map(str, attack.rolls))
        kept = ", the worse outcome counts" if len(attack.rolls) > 1 else ""
        yield f"Rolled {rolled}{kept}: {OUTCOME_NAMES[attack.outcome]}"
        aimed = "called" if attack.called else "by chance"
        yield f"{self._part(attack.target, attack.part).capitalize()}, {aimed}"
        yield from (f"{signed(modifier.value)}  {modifier.name}" for modifier in attack.modifiers)
        total = sum(modifier.value for modifier in attack.modifiers)
        yield f"Total {signed(total)}" + (
            f", counts as {signed(soften(total))}" if soften(total) != total else ""
        )

    def _damage_detail(self, hit: saw.Hit) -> Iterator[str]:
        before, after = hit.before, hit.after
        if before == after or (after.status == "dead" and before.part_hp == after.part_hp):
            yield "Killed outright"
            return
        bonus = hit.amount - sum(hit.dice)
        dice = " + ".join(map(str, hit.dice)) + (f" ({signed(bonus)})" if bonus else "")
        yield f"Damage {dice} = {hit.amount}"
        yield f"Vitality {before.vitality} to {after.vitality}, Wounds {before.wounds} to {after.wounds}"
        yield f"Part HP {before.part_hp} to {after.part_hp}" + f": {after.part_state}" * (
            after.part_state != "sound"
        )
        if hit.injury:
            yield f"Injury: {hit.injury}"

    def checked(self, check: saw.Checked) -> LogLine | None:
        passed, failed = _CHECKS[check.name]
        if not (words := passed if check.passed else failed):
            return None
        rolled = " and ".join(map(str, check.rolls)) + (
            f" ({signed(check.penalty)})" if check.penalty else ""
        )
        detail = f"{check.name}: rolled {rolled} on a d20, needing {check.against}"
        return _line(self.who(check.unit), words)._replace(detail=(detail,))

    def spotted(self, event: saw.Spotted) -> LogLine | None:
        own_turn = self._view.side == self._view.clock.side
        return _line(self.who(event.enemy), " is spotted") if own_turn else None

    def fell(self, fell: saw.Fell) -> LogLine | None:
        if fell.status == "downed":
            return _line(self.who(fell.unit), Phrase(" is down", "grave"))
        return _line(self.who(fell.unit), Phrase(" bleeds to death", "grave")) if fell.bled_out else None

    def treated(self, treated: saw.Treated) -> LogLine:
        verb = Phrase(" mends " if treated.restored else " bandages ", "good")
        whose = ("own",) if treated.by == treated.unit else (self.who(treated.unit), "'s")
        healed = f" by {treated.restored}" if treated.restored else ""
        return _line(self.who(treated.by), verb, *whose, f" {self._part(treated.unit, treated.part)}{healed}")

    def armor_worn(self, worn: saw.ArmorWorn) -> LogLine | None:
        name = self._view.rules.armor[worn.armor].name.lower()
        return None if worn.protection else _line(self.who(worn.unit), f"'s {name} is worn through")

    def weapon_changed(self, event: saw.WeaponChanged) -> LogLine | None:
        if not self._cast[event.unit].active:
            return None
        return _line(self.who(event.unit), _WEAPON_CHANGES[event.change].format(self._weapon(event.weapon)))

    def fumbled(self, event: saw.Fumbled) -> LogLine:
        hurt = f": {counted(event.amount, 'Wound')}, {self._part(event.unit, event.part)} {event.injury}"
        return _line(self.who(event.unit), Phrase(" fumbles", "grave"), hurt)

    def thrown(self, event: saw.Thrown) -> LogLine:
        return _line(self.who(event.unit), f" throws a {self._view.rules.items[event.item].name.lower()}")


_VERBS = {"disabled": "disables", "crippled": "cripples", "broken": "breaks", "severed": "severs"}
_CHECKS = {
    "Body": ("", " is knocked down, and loses an action"),
    "Save": ("", " is dazed, and loses the turn"),
    "Vault": ("", " lands badly"),
    "Dive": (" dives clear of half the fragments", ""),
}
_WEAPON_CHANGES = {
    "dropped": " drops the {}",
    "damaged": "'s {} is damaged",
    "drawn": " draws the {}",
    "picked_up": " picks up the {}",
    "reloaded": " reloads the {}",
}
_STANCES = {
    "overwatch": " goes on overwatch",
    "hunkered": " hunkers down",
    "takes_hit": " will take hits on Wounds",
    "dodges": " will spend Vitality again",
    "waits": " waits",
}
_TELLERS: dict[type, Callable[[Narrator, Any], LogLine | None]] = {
    saw.Attacked: Narrator.attacked,
    saw.Checked: Narrator.checked,
    saw.Fell: Narrator.fell,
    saw.Treated: Narrator.treated,
    saw.ArmorWorn: Narrator.armor_worn,
    saw.WeaponChanged: Narrator.weapon_changed,
    saw.Fumbled: Narrator.fumbled,
    saw.Thrown: Narrator.thrown,
    saw.TurnStarted: lambda _, e: _line(Phrase(f"Round {e.round}: {SIDE_NAMES[e.side]}", "dim")),
    saw.Scored: lambda _, e: _line(
        Phrase(f"{SIDE_NAMES[e.side]} holds the ground: {counted(e.points, 'point')}", "good")
    ),
    saw.Scouted: lambda _, _e: _line(Phrase("After a lull, each side learns where the other is", "good")),
    saw.BattleEnded: lambda _, e: _line(Phrase(ending_text(e.result), "good")),
    saw.Spotted: Narrator.spotted,
    saw.Bled: lambda n, e: _line(n.who(e.unit), Phrase(f" bleeds for {e.amount}", "grave")),
    saw.Shocked: lambda n, e: _line("The blast costs ", n.who(e.unit), f" {e.amount} Vitality"),
    saw.Pinned: lambda n, e: _line(n.who(e.unit), f" is suppressed: {signed(e.aim)} aim"),
    saw.Rested: lambda n, e: _line(n.who(e.unit), Phrase(f" rests: +{e.regained} Vitality", "good")),
    saw.Stabilized: lambda n, e: _line(n.who(e.by), Phrase(" stabilizes ", "good"), n.who(e.unit)),
    saw.StanceTaken: lambda n, e: _line(n.who(e.unit), _STANCES[e.stance]),
    saw.CoverBroken: lambda _, e: _line(f"{e.name} destroyed"),
}
