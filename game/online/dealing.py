"""From two squads picked in private to a battle in which nothing follows from the seed or from the enemy."""

from collections.abc import Sequence

from game.online.messages import Setting
from game.play.session import HUMAN, Session, opening
from game.play.setup import Setup, deployed
from game.protocol.sides import in_secret
from game.protocol.terms import Terms
from game.rules.dice import keyed
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset, Squad
from game.rules.squads import budget, cost, draw_squad, named, recruit_fault, resized
from game.rules.unit import SIDES, Side
from game.text import tr

_LONGEST_NAME = 60
_SEED = -1
"""A salt, which keeps the hidden seed apart from the dice."""


def dealt_squad(rules: Ruleset, setup: Setup, side: Side) -> Squad:
    squad = setup.squads[side]
    return resized(squad, setup.size) if squad else draw_squad(rules, setup.size, setup.seed)


def squad_fault(setting: Setting, squad: Squad) -> str | None:
    """Return why a player may not take a squad. As offline, the game's own pass whatever they cost."""
    rules, members = setting.rules, resized(squad, setting.size).members
    if setting.scenario:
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


def new_session(
    setting: Setting,
    setup: Setup,
    taken: Sequence[Squad | None],
    secret: str,
    names: Sequence[str] = ("", ""),
) -> Session:
    """The host's seed deals the squads and says who starts. Names, tiles and dice come from *secret*."""
    rules, terms = setting.rules, setup.terms
    hidden = replace(setup, seed=keyed(secret, _SEED) % (1 << 63), first=terms.first, escort=terms.escort)
    if not setting.scenario:
        squads = (resized(taken[side] or dealt_squad(rules, setup, side), setup.size) for side in SIDES)
        blue, orange = (_named(rules, squad, side, hidden.seed) for side, squad in enumerate(squads))
        hidden = replace(hidden, squads=(blue, orange))
    battle, players = deployed(rules, setting.field, hidden), (HUMAN, HUMAN)
    if not setting.scenario:
        battle = replace(battle, terms=_with_players(in_secret(rules, battle.terms), names))
    recording, placing = opening(replace(battle, dice=replace(battle.dice, secret=secret)), players)
    return Session(recording, players, setting.scenery, hidden, placing=placing)


def _with_players(terms: Terms, players: Sequence[str]) -> Terms:
    """A side whose squad has no name goes by its player's."""
    blue, orange = (squad or player for squad, player in zip(terms.names, players, strict=True))
    return replace(terms, names=(blue, orange))


def _named(rules: Ruleset, squad: Squad, side: int, seed: int) -> Squad:
    """Each side has its own half of the names, or those left over would tell what the other had taken."""
    halved = replace(rules, names={body: names[side::2] for body, names in rules.names.items()})
    return replace(squad, members=tuple(named(halved, squad.members, seed)))
