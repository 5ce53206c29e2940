"""What soldiers say about what happens, from assets/voices.toml.

It reads only the viewer's events and view, so a line gives nothing away, and it has dice of its own.
"""

import tomllib
from functools import cache
from random import Random
from typing import Literal, NamedTuple

import msgspec

from game.paths import ASSETS
from game.protocol import events as saw
from game.rules.condition import is_flesh
from game.rules.frozen import Frozen
from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.playback.stage import Remark, Stage
from game.ui.battle.wording.moments import Moment

_GLANCE_SECONDS = 1.1
_LETTERS_A_SECOND = 24
_ANSWER_COMES = 0.55
"""How far through a line its answer begins."""
_GLOATS = 0.5
_EARSHOT = 14
_SUFFERINGS: dict[type, str] = {
    saw.Pinned: "pinned",
    saw.Bled: "bleeding",
    saw.Burned: "burned",
    saw.Tumbled: "tumbled",
}
Exchange = tuple[str, ...]
"""A line, and then the answers that fit it."""


class Occasion(Frozen, frozen=True):
    after: float
    """The seconds of quiet that it needs. With 0 it interrupts."""
    lines: tuple[Exchange, ...]
    factions: dict[str, tuple[Exchange, ...]] = msgspec.field(default_factory=dict)


class Lines(Frozen, frozen=True):
    version: Literal[1]
    terse: tuple[str, ...]
    """The factions that say only their own lines."""
    occasions: dict[str, Occasion]


@cache
def read_lines() -> Lines:
    return msgspec.convert(tomllib.loads((ASSETS / "voices.toml").read_text(encoding="utf-8")), Lines)


class _Prompt(NamedTuple):
    occasion: str
    speaker: Unit | None
    answerer: Unit | None = None
    """Otherwise the nearest friend answers."""
    about: Unit | None = None


class Voices:
    def __init__(self, seed: str) -> None:
        self._luck = Random(seed)
        self._decks: dict[tuple[Exchange, ...], list[Exchange]] = {}
        """What is yet to be said. No line comes again until all of its kind have been heard."""

    def hear(self, stage: Stage, event: saw.Event) -> None:
        if prompt := _prompted_by(stage, event):
            self._say(stage, prompt)

    def witness(self, stage: Stage, moment: Moment, after: float) -> None:
        """Have either side remark on a wound, *after* some seconds. The viewer's is likelier to."""
        prompts = [_of_victim(stage, moment), _of_attacker(stage, moment)]
        if stage.view.side != moment.after.side and self._luck.random() < _GLOATS:
            prompts.reverse()
        stage.remarks.clear()
        if any(self._say(stage, prompt) for prompt in prompts):
            for remark in stage.remarks:
                remark.age -= after

    def _say(self, stage: Stage, prompt: _Prompt) -> bool:
        lines, speaker = read_lines(), prompt.speaker
        if speaker is None or not _talks(stage, speaker):
            return False
        occasion = lines.occasions[prompt.occasion]
        faction = stage.view.rules.roles[speaker.profile.role].faction
        exchanges = occasion.factions.get(faction, () if faction in lines.terse else occasion.lines)
        if not exchanges or stage.quiet < occasion.after:
            return False
        deck = self._decks.setdefault(exchanges, [])
        deck[:] = deck or self._luck.sample(exchanges, len(exchanges))
        line, *answers = deck.pop()
        name = (prompt.about or speaker).name
        stage.quiet, stage.remarks = 0, [first := _remark(speaker, line, name)]
        answerer = prompt.answerer or _nearest_friend(stage, speaker)
        if answers and answerer and answerer.id != speaker.id and _talks(stage, answerer):
            answer = _remark(answerer, self._luck.choice(answers), name)
            answer.age = -_ANSWER_COMES * first.seconds
            stage.remarks.append(answer)
        return True


def _remark(speaker: Unit, line: str, name: str) -> Remark:
    return Remark(_GLANCE_SECONDS + len(tr(line)) / _LETTERS_A_SECOND, speaker.id, line, name)


def _talks(stage: Stage, unit: Unit) -> bool:
    """Only people talk, and not while there are guards to creep past."""
    plan = stage.view.rules.bodies[unit.profile.body]
    return plan.dexterous and plan.bleeds and unit.alive and not stage.view.clock.hushed


def _nearest_friend(stage: Stage, unit: Unit) -> Unit | None:
    def far(other: Unit) -> float:
        return stage.center(other.tile).distance_to(stage.center(unit.tile))

    others = (each for each in stage.view.units if each.side == unit.side and each.id != unit.id)
    able = (each for each in others if each.active and not each.profile.neutral and _talks(stage, each))
    return min((each for each in able if far(each) <= _EARSHOT), key=far, default=None)


def _of_victim(stage: Stage, moment: Moment) -> _Prompt:
    victim, plan = moment.after, stage.view.rules.bodies[moment.after.profile.body]
    if not (plan.dexterous and plan.bleeds):
        occasion = "beast_hurt" if victim.active else "beast_lost"
        occasion = occasion if plan.bleeds else "machine_hurt" if victim.active else "machine_lost"
        return _Prompt(occasion, _nearest_friend(stage, victim), about=victim)
    if not victim.alive:
        occasion = "friend_killed" if moment.before.active else "friend_died"
        return _Prompt(occasion, _nearest_friend(stage, victim), about=victim)
    speaker = stage.view.unit(victim.id)
    if not victim.active:
        return _Prompt("downed", speaker)
    if moment.part is None or not is_flesh(stage.view.rules, victim, moment.part):
        return _Prompt("kit_hit", speaker)
    kind = plan.parts[moment.part].kind
    if moment.kind == "severed":
        return _Prompt("severed", speaker)
    if moment.dropped:
        return _Prompt("disarmed", speaker)
    return _Prompt(kind if kind in ("arm", "leg", "head") else "torso", speaker)


def _of_attacker(stage: Stage, moment: Moment) -> _Prompt:
    victim, plan = moment.after, stage.view.rules.bodies[moment.after.profile.body]
    attacker = stage.view.unit(moment.blow.attacker) if isinstance(moment.blow, saw.Hit) else None
    if attacker is None or attacker.side == victim.side or not attacker.active:
        return _Prompt("felled", None)
    if not victim.active:
        return _Prompt("felled" if plan.bleeds else "wrecked", attacker if moment.before.active else None)
    if moment.dropped:
        return _Prompt("disarmed_them", attacker)
    lamed = moment.part and plan.parts[moment.part].kind == "leg"
    return _Prompt("lamed_them" if lamed else "hurt_them", attacker)


def _prompted_by(stage: Stage, event: saw.Event) -> _Prompt | None:
    view = stage.view

    def standing(unit_id: int) -> Unit | None:
        unit = view.unit(unit_id)
        return unit if unit and unit.active else None

    match event:
        case saw.Attacked(outcome="miss" | "cover" | "armor", blast=None):
            melee = view.rules.weapons[event.weapon].melee
            return (
                None if melee and event.outcome != "armor" else _Prompt(event.outcome, standing(event.target))
            )
        case saw.Hit() if (victim := standing(event.target)) and (attacker := view.unit(event.attacker)):
            mistake = attacker.side == victim.side and attacker.id != victim.id
            return _Prompt("friendly_fire", victim, attacker) if mistake else _Prompt("grazed", victim)
        case saw.Thrown() if (use := view.rules.items[event.item].use) in ("frag", "smoke"):
            return _Prompt(use, standing(event.unit))
        case saw.Halted(cause="spotted"):
            return _Prompt("contact", standing(event.unit))
        case saw.Pinned() | saw.Bled() | saw.Burned() | saw.Tumbled():
            return _Prompt(_SUFFERINGS[type(event)], standing(event.unit))
        case saw.WeaponChanged(change="reloaded"):
            return _Prompt("reload", standing(event.unit))
        case saw.StanceTaken(stance="overwatch"):
            return _Prompt("overwatch", standing(event.unit))
        case saw.Treated() | saw.Stabilized() | saw.Healed(raised=True) if event.by != event.unit:
            patient = view.unit(event.unit)
            occasion = {saw.Treated: "treated", saw.Stabilized: "stabilized"}.get(type(event), "raised")
            return _Prompt(occasion, standing(event.by), patient, patient) if patient else None
        case saw.BattleEnded():
            winners = (unit for unit in view.friends if unit.side == event.result.winner and unit.active)
            return _Prompt("won", next((unit for unit in winners if _talks(stage, unit)), None))
    return None
