"""From two squads picked in private to a battle in which nothing follows from the seed or from the enemy."""

from functools import partial

from game.online.messages import Setting
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.play.setup import Setup
from game.protocol.placement import StartingGround
from game.rules.dice import keyed
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset, Squad
from game.rules.squads import budget, cost, draw_squad, named, recruit_fault, resized
from game.rules.unit import SIDES, Side
from game.text import tr

_LONGEST_NAME = 60
_TILES = -1
"""A salt, which keeps the starting tiles apart from the dice."""


def dealt_squad(rules: Ruleset, setup: Setup, side: Side) -> Squad:
    squad = setup.squads[side]
    return resized(squad, setup.size) if squad else draw_squad(rules, setup.size, setup.seed)


def squad_fault(setting: Setting, squad: Squad) -> str | None:
    """Return why a player may not take a squad. As offline, the game's own pass whatever they cost."""
    rules, members = setting.rules, resized(squad, setting.size).members
    if setting.fixed_squads:
        return tr("The squads of this battle are fixed.")
    if fault := next(filter(None, (recruit_fault(rules, member) for member in squad.members)), None):
        return fault
    names = [squad.name, *(member.name for member in squad.members)]
    if any(len(name) > _LONGEST_NAME or min(name, default=" ") < " " for name in names):
        return tr("A name is one line of at most {most} letters.", most=_LONGEST_NAME)
    excess = sum(cost(rules, member) for member in members) - budget(rules, setting.size)
    if excess > 0 and squad not in rules.squads.values():
        return tr("The squad is {points} over the budget at this size.", points=excess)
    return None


def new_session(setting: Setting, setup: Setup, taken: list[Squad | None], secret: str) -> Session:
    rules = setting.rules
    if not setting.fixed_squads:
        blue, orange = (_fielded(rules, setup, side, taken[side]) for side in SIDES)
        setup = replace(setup, squads=(blue, orange))
    session = Session.start(rules, setting.field, setting.scenery, setup, (HUMAN, HUMAN), placing=True)
    session.recording = Recording(
        replace(beat, battle=replace(beat.battle, dice=replace(beat.battle.dice, secret=secret)))
        for beat in session.recording.beats
    )
    for side in () if setting.fixed_squads else session.placing:
        ground = session.placer(side).ground
        tiles = sorted(ground.tiles, key=partial(keyed, secret, _TILES))
        session.place(side, tuple(tiles[: len(ground.dealt)]))
    return session


def ground_of(session: Session, side: Side) -> StartingGround:
    """The tiles that the seed would have dealt are left out, since they tell of the seed."""
    placer = session.placer(side)
    return replace(placer.ground, dealt=tuple(unit.tile for unit in placer.view.friends))


def _fielded(rules: Ruleset, setup: Setup, side: Side, taken: Squad | None) -> Squad:
    """Each side has its own half of the names, or those left over would tell what the other had taken."""
    squad = resized(taken, setup.size) if taken else dealt_squad(rules, setup, side)
    halved = replace(rules, names={body: names[side::2] for body, names in rules.names.items()})
    return replace(squad, members=tuple(named(halved, squad.members, setup.seed)))
