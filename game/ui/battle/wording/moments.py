"""The wounds that play stops for, and the one line that tells each."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from game.protocol import events as saw
from game.protocol.view import Frame, View
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.terrain import Drop
from game.rules.unit import PartState, Status, Unit
from game.text import noun, tr, tr_count
from game.ui.battle.wording.statuses import turns_to_live
from game.ui.part_text import stakes
from game.ui.phrases import gists, part_name, state_cost, state_name

Kind = Literal["maimed", "severed", "downed", "killed"]
Blow = saw.Hit | saw.Tumbled | saw.Fumbled | saw.PartFailed | saw.Burned | saw.Bled | saw.Fell


class Moment(NamedTuple):
    kind: Kind
    blow: Blow
    """The event at which it lands."""
    before: Unit
    after: Unit
    part: str | None
    sequels: tuple[saw.Event, ...]
    """The later events that it shows as well: the fall, and what becomes of the weapon."""
    drop: Drop | None
    """Where the weapon that it costs comes to lie, if the viewer sees that."""

    @property
    def worsened(self) -> PartState | None:
        """The state that its part has gone to, if that has changed."""
        if self.part is None:
            return None
        state = self.after.body.part(self.part).state
        return None if state == self.before.body.part(self.part).state else state

    @property
    def dropped(self) -> str | None:
        return _dropped(self.sequels)


def moments_in(frame: Frame, shown: View, cast: Mapping[int, Unit]) -> list[Moment]:
    """Return each maiming and fall in a frame. *shown* is the view before it."""
    victims = {_victim(event): None for event in frame.events if isinstance(event, Blow)}
    moments = []
    for unit in (cast[victim] for victim in victims if victim in cast):
        blows = [event for event in frame.events if isinstance(event, Blow) and _victim(event) == unit.id]
        causes = [blow for blow in reversed(blows) if not isinstance(blow, saw.Fell)] or blows
        if moment := next(filter(None, (_moment(frame, shown, unit, blow) for blow in causes)), None):
            moments.append(moment)
    return moments


def _victim(blow: Blow) -> int:
    return blow.target if isinstance(blow, saw.Hit) else blow.unit


def _moment(frame: Frame, shown: View, unit: Unit, blow: Blow) -> Moment | None:
    falls = [event for event in frame.events if isinstance(event, saw.Fell) and event.unit == unit.id]
    part = None if isinstance(blow, saw.Burned | saw.Bled | saw.Fell) else blow.part
    # One who has only now come into sight, or gone out of it, is known from the events alone.
    after = _with(unit, status=falls[-1].status) if falls else unit
    before = replace(shown.unit(unit.id) or _with(unit, status="active"), position=unit.position)
    if isinstance(blow, saw.Hit):
        before = _with(before, blow.before.status, part, blow.before.part_state)
        after = _with(after, after.vitals.status, part, blow.after.part_state)
    elif isinstance(blow, saw.Tumbled | saw.Fumbled) and not shown.unit(unit.id):
        before = _with(before, "active", part, "sound")
    weapons = [
        event
        for event in frame.events[frame.events.index(blow) :]
        if isinstance(event, saw.WeaponChanged) and event.unit == unit.id
    ]
    sequels: tuple[saw.Event, ...] = (*falls, *weapons)
    moment = Moment("maimed", blow, before, after, part, sequels, _drop(frame.view, shown, unit, sequels))
    if falls:
        return moment._replace(kind="downed" if after.alive else "killed")
    if moment.worsened == "severed":
        return moment._replace(kind="severed")
    return moment if moment.worsened else None


def _with(unit: Unit, status: Status, part: str | None = None, state: PartState = "sound") -> Unit:
    body = unit.body.with_part(replace(unit.body.part(part), state=state)) if part else unit.body
    return replace(unit, body=body, vitals=replace(unit.vitals, status=status))


def _dropped(events: tuple[saw.Event, ...]) -> str | None:
    changes = (event for event in events if isinstance(event, saw.WeaponChanged))
    return next((event.weapon for event in changes if event.change == "dropped"), None)


def _drop(view: View, shown: View, owner: Unit, events: tuple[saw.Event, ...]) -> Drop | None:
    weapon = _dropped(events)
    new = (
        drop for drop in view.terrain.drops if drop.weapon.kind == weapon and drop not in shown.terrain.drops
    )
    return min(new, key=lambda drop: view.grid.board.distance(drop.tile, owner.tile), default=None)


def moment_line(rules: Ruleset, moment: Moment) -> str:
    """Say what gave way and what that costs, such as "Right arm ruined: drops the rifle"."""
    effect = next(_effects(rules, moment))
    match moment.blow:
        case saw.Burned():
            return tr("Caught in the flames: {effect}", effect=effect)
        case saw.Bled() | saw.Fell(bled_out=True):
            return tr("Blood loss: {effect}", effect=effect)
    if moment.part is None:
        return tr("Collapses: {effect}", effect=effect)
    part = part_name(rules, moment.after, moment.part)
    if isinstance(moment.blow, saw.Hit) and moment.blow.band == "death" and not moment.worsened:
        return tr("Critical hit to the {part:lower}: {effect}", part=part, effect=effect)
    if state := moment.worsened:
        return tr("{part} {state:lower}: {effect}", part=part, state=state_name(state), effect=effect)
    if isinstance(moment.blow, saw.PartFailed):
        return tr("{part} fails: {effect}", part=part, effect=effect)
    if isinstance(moment.blow, saw.Tumbled):
        return tr("A bad fall: {effect}", effect=effect)
    return tr("{part} hit: {effect}", part=part, effect=effect)


def moment_reason(moment: Moment) -> str | None:
    """Say how a minor hit came to do so much, which would otherwise read as a contradiction."""
    hit = moment.blow
    if not (isinstance(hit, saw.Hit) and hit.band == "minor" and hit.before.status == "active"):
        return None
    before, after = hit.before, hit.after
    if not after.wounds or hit.injury in ("disabled", "destroyed"):
        return tr(
            "A minor hit, but it took Wounds from {before} to {after}",
            before=before.wounds,
            after=after.wounds,
        )
    if not moment.worsened:
        return None
    if before.part_state != "sound":
        return tr("A minor hit, but the part was already ruined")
    return tr("A minor hit, but the part had only {amount} HP", amount=before.part_hp)


def _effects(rules: Ruleset, moment: Moment) -> Iterator[str]:
    """Yield what it costs, the most telling first."""
    before, after, part, state = moment.before, moment.after, moment.part, moment.worsened
    if not after.alive:
        yield tr("dead") if rules.bodies[after.profile.body].bleeds else tr("wrecked")
    if not after.active:
        turns = turns_to_live(rules, after)
        yield tr_count("down, {count} turn to live", "down, {count} turns to live", turns)
    if weapon := moment.dropped:
        yield tr("drops the {weapon:lower}", weapon=noun(rules.weapons[weapon].name))
    if part and state:
        if before.body.part(part).state != "sound" and state == "severed":
            yield tr("lost for good")
        yield from (stake.phrase for stake in stakes(rules, before, part))
        *news, verb = gists(rules, before, part)
        yield from (*news, *state_cost(rules, before, part, state), verb)
