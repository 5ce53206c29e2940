"""The choices that make a battle, and the battle that they make."""

from game.battle.apply import Applied, begin
from game.battle.deploy import deploy
from game.battle.staging import stage
from game.battle.state import Battle
from game.protocol.scenario import Scenario, side_called
from game.protocol.terms import ObjectiveName, Terms
from game.rules.battlefield import Battlefield
from game.rules.darkness import Daylight
from game.rules.dice import scramble
from game.rules.frozen import Frozen, replace
from game.rules.hits import Lethality
from game.rules.ruleset import Ruleset, Squad
from game.rules.squads import DEALT_NAME, draw_squad, muster_sides, resized
from game.rules.unit import SIDES, Side

DEFAULT_MAP = "harrow_farm"
DEFAULT_SIZE = 5
# Salts, so that each thing that the seed picks is independent of the others and of the dice.
_FIRST, _ESCORT = -1, -2


class Setup(Frozen, frozen=True):
    seed: int = 1
    size: int = DEFAULT_SIZE
    objective: ObjectiveName = "elimination"
    lethality: Lethality = "standard"
    squads: tuple[Squad | None, Squad | None] = (None, None)
    """None is the squad that the seed draws, the same for both sides."""
    first: Side | None = None
    """None lets the seed pick."""
    escort: Side | None = None
    fumbles: bool = False
    steady_dice: bool = False
    light: Daylight | None = None
    """None is the map's own."""
    scenario: Scenario | None = None
    """It sets the sides, so ``size`` and ``squads`` go unused. It holds secrets: no player is sent it."""
    scenario_key: str = ""
    """Its name in ``scenario list``, or its file's."""

    def playing(self, scenario: Scenario, key: str = "") -> "Setup":
        """Return these choices with all that a scenario decides."""
        return replace(
            self,
            scenario=scenario,
            scenario_key=key,
            squads=(None, None),
            objective=scenario.objective,
            lethality=scenario.lethality or self.lethality,
            light=self.light or scenario.light,
            first=side_called(scenario.first),
            escort=side_called(scenario.escort),
        )

    @property
    def terms(self) -> Terms:
        return Terms(
            objective=self.objective,
            lethality=self.lethality,
            first=self._side(self.first, _FIRST),
            escort=self._side(self.escort, _ESCORT),
            fumbles=self.fumbles,
            steady_dice=self.steady_dice,
        )

    def _side(self, chosen: Side | None, salt: int) -> Side:
        return SIDES[scramble(self.seed, salt) % 2] if chosen is None else chosen


def start(rules: Ruleset, field: Battlefield, setup: Setup) -> Applied:
    return begin(deployed(rules, field, setup))


def deployed(rules: Ruleset, field: Battlefield, setup: Setup) -> Battle:
    terms = replace(setup.terms, light=setup.light or field.light)
    if setup.scenario:
        return stage(rules, field, terms, setup.scenario, setup.seed)
    blue_name, orange_name = (
        squad.name if squad and squad.name != DEALT_NAME else "" for squad in setup.squads
    )
    terms = replace(terms, names=(blue_name, orange_name))
    drawn = draw_squad(rules, setup.size, setup.seed)
    blue, orange = (resized(squad, setup.size) if squad else drawn for squad in setup.squads)
    return deploy(rules, field, terms, muster_sides(rules, blue, orange, setup.seed), setup.seed)
