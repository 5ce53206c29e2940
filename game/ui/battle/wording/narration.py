"""Events in words, for the combat log."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.protocol import events as saw
from game.protocol.forfeits import lapse_text
from game.protocol.sides import side_as_subject, side_name
from game.protocol.view import View
from game.rules.bands import Outcome
from game.rules.unit import Side, Unit
from game.text import Noun, listed, noun, tr, tr_count, tr_in, translatable
from game.ui.battle.wording.night import ALERTS, NOISES
from game.ui.battle.wording.scenario import goal_news, spoken
from game.ui.battle.wording.tones import Phrase, Tone, named, side_tone, toned
from game.ui.phrases import ending_text, part_name, signed
from game.ui.shared.ability_text import status_effects
from game.ui.shared.roll_details import deciding_roll, roll_details, stopper


class LogLine(NamedTuple):
    words: tuple[Phrase, ...]
    roll: int | None = None
    outcome: Outcome | None = None
    detail: tuple[str, ...] = ()
    """Shown on hover."""

    @property
    def text(self) -> str:
        return "".join(words.text for words in self.words)


def _line(message: str, tone: Tone = "plain", /, **values: object) -> LogLine:
    return LogLine(toned(message, tone, **values))


def _news(text: str, tone: Tone) -> LogLine:
    return LogLine((Phrase(text, tone),))


class Narrator:
    """Tells one frame. *cast* is every unit that the viewer has ever seen."""

    def __init__(self, view: View, cast: dict[int, Unit], events: tuple[saw.Event, ...]) -> None:
        self._view = view
        self._rules = view.rules
        self._cast = cast
        self._events = events
        self._hit = next((event for event in events if isinstance(event, saw.Hit)), None)

    def tell(self, event: saw.Event) -> LogLine | None:
        teller = _TELLERS.get(type(event))
        return teller(self, event) if teller else None

    def exploded(self, event: saw.Exploded) -> LogLine:
        """Every blast is told, since whoever threw it may be out of sight."""
        # A scenario can set off a burst where there is no fuel.
        fuel = event.fuel and self._view.field.obstacle(event.tile).explosive
        return _news(tr("The fuel bursts") if fuel else tr("An explosion"), "grave")

    def who(self, unit_id: int) -> Phrase:
        unit = self._cast.get(unit_id)
        return named(unit) if unit else Phrase(noun(translatable("Someone")), "dim")

    def side(self, side: Side) -> Noun:
        return side_name(side, self._view)

    def subject(self, side: Side) -> Noun:
        return side_as_subject(side, self._view)

    def ended(self, event: saw.BattleEnded) -> LogLine:
        return _news(ending_text(event.result, self._view), side_tone(event.result.winner))

    def about(self, event: saw.UnitEvent, message: str, tone: Tone = "plain", /, **values: object) -> LogLine:
        return _line(message, tone, unit=self.who(event.unit), **values)

    def _part(self, unit_id: int, part: str) -> Noun:
        return part_name(self._rules, self._cast[unit_id], part)

    def attacked(self, attack: saw.Attacked) -> LogLine:
        roll = deciding_roll(attack)
        detail = roll_details(self._rules, self._cast[attack.target], attack, self._hit)
        return self._outcome(attack)._replace(roll=roll, outcome=attack.outcome, detail=tuple(detail))

    def _outcome(self, attack: saw.Attacked) -> LogLine:
        fragment = Phrase(noun(translatable("A fragment")))
        attacker = self.who(attack.attacker) if attack.blast is None else fragment
        target, part = self.who(attack.target), Phrase(self._part(attack.target, attack.part))
        if self._hit:
            before, after = self._hit.before, self._hit.after
            if after.status == "dead":
                message = translatable("{attacker} kills {target}: {part:lower}")
                return _line(message, "grave", attacker=attacker, target=target, part=part)
            message = _WORSENINGS[after.part_state] if after.part_state != before.part_state else _HIT
            return _line(message, attacker=attacker, target=target, part=part, amount=self._hit.amount)
        if attack.outcome == "miss":
            return _line(translatable("{attacker} misses {target}"), "dim", attacker=attacker, target=target)
        name = stopper(attack)
        return _line(_STOPS[attack.outcome][name.endswith("s")], stopper=noun(name), target=target)

    def checked(self, check: saw.Checked) -> LogLine | None:
        if not (message := _CHECKS.get((check.name, check.passed))):
            return None
        rolls = listed(map(str, check.rolls)) + (f" ({signed(check.penalty)})" if check.penalty else "")
        detail = tr(
            "{check}: rolled {rolls} on a d20, needing {needed}",
            check=_check_name(check.name),
            rolls=rolls,
            needed=check.against,
        )
        return self.about(check, message)._replace(detail=(detail,))

    def spotted(self, event: saw.Spotted) -> LogLine | None:
        own_turn = self._view.side == self._view.clock.side
        return _line(translatable("{unit} is spotted"), unit=self.who(event.enemy)) if own_turn else None

    def fell(self, fell: saw.Fell) -> LogLine | None:
        if fell.status == "downed":
            return self.about(fell, translatable("{unit} is down"), "grave")
        return self.about(fell, translatable("{unit} bleeds to death"), "grave") if fell.bled_out else None

    def treated(self, event: saw.Treated) -> LogLine:
        heals = self._rules.items[event.item].use == "medkit"
        message = _TREATMENTS[heals, event.by == event.unit]
        part = Phrase(self._part(event.unit, event.part))
        gains = {
            tr("+{amount} HP", amount=event.restored): event.restored,
            tr("+{amount} Vitality", amount=event.regained): event.regained,
        }
        line = self.about(event, message, "good", helper=self.who(event.by), part=part)
        gained = ", ".join(gain for gain, amount in gains.items() if amount)
        return line._replace(words=(*line.words, Phrase(f" ({gained})", "good"))) if gained else line

    def armor_worn(self, worn: saw.ArmorWorn) -> LogLine | None:
        if worn.protection:
            return None
        armor = noun(self._rules.armor[worn.armor].name)
        return self.about(worn, translatable("{unit}'s {armor:lower} is worn through"), armor=armor)

    def weapon_changed(self, event: saw.WeaponChanged) -> LogLine | None:
        if not self._cast[event.unit].active:
            return None
        weapon = noun(self._rules.weapons[event.weapon].name)
        return self.about(event, _WEAPON_CHANGES[event.change], weapon=weapon)

    def part_failed(self, event: saw.PartFailed) -> LogLine:
        part = Phrase(self._part(event.unit, event.part))
        bursts = self._rules.bodies[self._cast[event.unit].profile.body].kind(event.part).bursts
        return self.about(event, _FAILURES["bursts" if bursts else event.result], "grave", part=part)

    def fumbled(self, event: saw.Fumbled) -> LogLine:
        return self.about(
            event,
            translatable("{unit} fumbles: {wounds}, {part:lower} injured")
            if event.injury
            else translatable("{unit} fumbles: {wounds}"),
            "grave",
            wounds=Phrase(tr_count("{count} Wound", "{count} Wounds", event.amount)),
            part=Phrase(self._part(event.unit, event.part)),
        )

    def tumbled(self, event: saw.Tumbled) -> LogLine:
        part = Phrase(self._part(event.unit, event.part))
        message = translatable("{unit} falls from a height: {amount} to the {part:lower}")
        return self.about(event, message, "grave", amount=sum(event.dice), part=part)

    def thrown(self, event: saw.Thrown) -> LogLine:
        item = noun(self._rules.items[event.item].name)
        if self._rules.items[event.item].use == "charge":
            return self.about(event, translatable("{unit} sets a {item:lower}"), item=item)
        return self.about(event, translatable("{unit} throws a {item:lower}"), item=item)

    def shot_at(self, event: saw.ShotAt) -> LogLine:
        if not event.damage:
            return self.about(event, translatable("{unit} breaks a lamp"))
        thing = noun(self._view.field.obstacle(event.at).name)
        message = translatable("{unit} hits the {thing:lower} for {amount}")
        return self.about(event, message, thing=thing, amount=event.damage)

    def burned(self, event: saw.Burned) -> LogLine:
        if not self._cast[event.unit].alive:
            return self.about(event, translatable("{unit} dies in the flames"), "grave")
        return self.about(event, translatable("{unit} is burned for {amount}"), "grave", amount=event.amount)

    def ability_used(self, event: saw.AbilityUsed) -> LogLine:
        ability = Phrase(noun(self._rules.abilities[event.ability].name), "good")
        target = self._view.unit(event.target) if event.target else None
        if target is None or target.id == event.unit:
            return self.about(event, translatable("{unit} uses {ability}"), ability=ability)
        return self.about(
            event, translatable("{unit} uses {ability} on {target}"), ability=ability, target=named(target)
        )

    def status_changed(self, event: saw.StatusGained | saw.StatusLifted) -> LogLine | None:
        """The first of a frame's like changes speaks for them all."""
        gained, side = isinstance(event, saw.StatusGained), self._cast[event.unit].side
        alike = [
            self._cast[each.unit]
            for each in self._events
            if isinstance(each, type(event))
            and each.status == event.status
            and self._cast[each.unit].side == side
        ]
        if alike[0].id != event.unit:
            return None
        tone: Tone = "plain" if gained else "good"
        if message := _OWN_WORDS.get((event.status, gained)):
            return self.about(event, message, tone, side=Phrase(self.side(side), side_tone(side)))
        names = Phrase(listed(unit.name for unit in alike), side_tone(side))
        status = noun(self._rules.statuses[event.status].name)
        return _line(_STATUS_CHANGES[gained][len(alike) > 1], tone, units=names, status=status)

    def pinned(self, event: saw.Pinned) -> LogLine:
        status = self._rules.statuses["suppressed"]
        effects = status_effects(status, self._cast[event.unit].statuses.strength("suppressed") or 1)
        return self.about(event, translatable("{unit} is suppressed"))._replace(detail=(", ".join(effects),))

    def healed(self, event: saw.Healed) -> LogLine | None:
        if event.raised:
            message = translatable("{helper} gets {unit} back on {unit:his|her} feet")
            return self.about(event, message, "good", helper=self.who(event.by))
        healing = _HEALINGS.get((bool(event.regained), bool(event.stanched)), _MENDED)
        return self.about(event, healing, "good", amount=event.regained)


def _check_name(check: str) -> str:
    names = {
        "Body": tr_in("check", "Body"),
        "Save": tr_in("check", "Save"),
        "Vault": tr_in("check", "Vault"),
        "Landing": tr_in("check", "Landing"),
        "Dive": tr_in("check", "Dive"),
    }
    return names[check]


def _scored(narrator: Narrator, event: saw.Scored) -> LogLine:
    text = tr_count(
        "{side} held the ground: {count} point",
        "{side} held the ground: {count} points",
        event.points,
        side=narrator.subject(event.side),
    )
    return _news(text, "good")


_HIT = translatable("{attacker} hits {target}'s {part:lower} for {amount}")
_WORSENINGS = {
    "disabled": translatable("{attacker} ruins {target}'s {part:lower} for {amount}"),
    "crippled": translatable("{attacker} cripples {target}'s {part:lower} for {amount}"),
    "broken": translatable("{attacker} breaks {target}'s {part:lower} for {amount}"),
    "severed": translatable("{attacker} severs {target}'s {part:lower} for {amount}"),
}
# For a thing that is one, and for a thing that is many, such as sandbags.
_STOPS = {
    "cover": (
        translatable("The {stopper:lower} takes it for {target}"),
        translatable("The {stopper:lower} take it for {target}"),
    ),
    "armor": (
        translatable("{target}'s {stopper:lower} takes it"),
        translatable("{target}'s {stopper:lower} take it"),
    ),
}
# By whether it is a medkit, and whether the helper is the patient.
_TREATMENTS = {
    (False, False): translatable("{helper} bandages {unit}'s {part:lower}"),
    (False, True): translatable("{unit} bandages {unit:his|her} {part:lower}"),
    (True, False): translatable("{helper} mends {unit}'s {part:lower}"),
    (True, True): translatable("{unit} mends {unit:his|her} {part:lower}"),
}
# By whether it gives Vitality, and whether it stops bleeding.
_HEALINGS = {
    (True, False): translatable("{unit} regains {amount} Vitality"),
    (False, True): translatable("{unit} stops bleeding"),
    (True, True): translatable("{unit} regains {amount} Vitality and stops bleeding"),
}
_MENDED = translatable("{unit} is patched up")
# By whether it is gained; then for one unit, and for several.
_STATUS_CHANGES = {
    True: (translatable("{units} is {status:lower}"), translatable("{units} are {status:lower}")),
    False: (
        translatable("{units} is no longer {status:lower}"),
        translatable("{units} are no longer {status:lower}"),
    ),
}
_OWN_WORDS = {
    ("steady", True): translatable("{unit} takes steady aim"),
    ("shaken", True): translatable("{side}: the squad is shaken"),
}
_CHECKS = {
    ("Body", False): translatable("{unit} is knocked down, and loses an action"),
    ("Save", False): translatable("{unit} is dazed, and loses the turn"),
    ("Landing", True): translatable("{unit} lands on both feet"),
    ("Landing", False): translatable("{unit} lands badly"),
    ("Vault", False): translatable("{unit} lands badly"),
    ("Dive", True): translatable("{unit} dives clear of half the fragments"),
}
_WEAPON_CHANGES = {
    "dropped": translatable("{unit} drops the {weapon:lower}"),
    "damaged": translatable("{unit}'s {weapon:lower} is damaged"),
    "drawn": translatable("{unit} draws the {weapon:lower}"),
    "picked_up": translatable("{unit} picks up the {weapon:lower}"),
    "reloaded": translatable("{unit} reloads the {weapon:lower}"),
}
_FAILURES = {
    "bursts": translatable("{unit}'s {part:lower} bursts"),
    "wrecks": translatable("{unit} is wrecked by the loss of the {part:lower}"),
    "uncovers": translatable("{unit} can no longer hide behind the {part:lower}"),
}
_STANCES = {
    "overwatch": translatable("{unit} goes on overwatch"),
    "hunkered": translatable("{unit} hunkers down"),
    "takes_hit": translatable("{unit} will take hits on Wounds"),
    "dodges": translatable("{unit} will spend Vitality again"),
    "waits": translatable("{unit} waits"),
}
_TELLERS: dict[type, Callable[[Narrator, Any], LogLine | None]] = {
    saw.Attacked: Narrator.attacked,
    saw.Checked: Narrator.checked,
    saw.Fell: Narrator.fell,
    saw.Treated: Narrator.treated,
    saw.ArmorWorn: Narrator.armor_worn,
    saw.WeaponChanged: Narrator.weapon_changed,
    saw.Fumbled: Narrator.fumbled,
    saw.Tumbled: Narrator.tumbled,
    saw.PartFailed: Narrator.part_failed,
    saw.Thrown: Narrator.thrown,
    saw.ShotAt: Narrator.shot_at,
    saw.Burned: Narrator.burned,
    saw.Exploded: Narrator.exploded,
    saw.Ignited: lambda _, e: _news(tr("The fire spreads"), "plain") if e.spread else None,
    saw.Spotted: Narrator.spotted,
    saw.AbilityUsed: Narrator.ability_used,
    saw.StatusGained: Narrator.status_changed,
    saw.StatusLifted: Narrator.status_changed,
    saw.Healed: Narrator.healed,
    saw.Scored: _scored,
    saw.Entered: lambda n, e: n.about(e, translatable("{unit} arrives")),
    saw.Freed: lambda n, e: n.about(e, translatable("{unit} is free"), "good"),
    saw.Escaped: lambda n, e: n.about(e, translatable("{unit} gets away")),
    saw.Taken: lambda n, e: n.about(e, translatable("{unit} is taken prisoner")),
    saw.Said: lambda _, e: _news(spoken(e), "plain"),
    saw.GoalChanged: lambda _, e: _news(*goal_news(e)),
    saw.FlareLit: lambda _, _e: _news(tr("A flare lights up"), "plain"),
    saw.LampBroken: lambda _, _e: _news(tr("A lamp goes out"), "dim"),
    saw.Heard: lambda _, e: _news(tr(NOISES[e.sound].line), "plain"),
    saw.Alerted: lambda n, e: n.about(e, ALERTS[e.cause].line, "grave"),
    saw.AlarmRaised: lambda n, e: _news(tr("{side} raised the alarm", side=n.subject(e.side)), "grave"),
    saw.TurnStarted: lambda n, e: _news(
        tr("Round {round}: {side}", round=e.round, side=n.side(e.side)), "dim"
    ),
    saw.Forfeited: lambda _, e: _news(lapse_text(e.side, e.lapse), "good"),
    saw.Scouted: lambda _, _e: _news(tr("After a lull, each side learns where the other is"), "good"),
    saw.BattleEnded: Narrator.ended,
    saw.CoverBroken: lambda _, e: _news(tr("{obstacle} destroyed", obstacle=noun(e.name)), "plain"),
    saw.Bled: lambda n, e: n.about(e, translatable("{unit} bleeds for {amount}"), "grave", amount=e.amount),
    saw.Shocked: lambda n, e: n.about(
        e, translatable("The blast costs {unit} {amount} Vitality"), amount=e.amount
    ),
    saw.Pinned: Narrator.pinned,
    saw.Rested: lambda n, e: n.about(
        e, translatable("{unit} rests: +{amount} Vitality"), "good", amount=e.regained
    ),
    saw.Stabilized: lambda n, e: n.about(
        e, translatable("{helper} stabilizes {unit}"), "good", helper=n.who(e.by)
    ),
    saw.StanceTaken: lambda n, e: n.about(e, _STANCES[e.stance]),
}
