from game.content.scenarios import list_scenarios
from tests.arena import rules
from tools import soak


def test_the_soak_comes_to_every_scenario_and_squad():
    scenarios = len(list(list_scenarios()))
    bouts = [soak.bout_of(seed) for seed in (*range(1, 60), *range(0, 12 * scenarios, 12))]
    assert len({bout.setup.scenario_key for bout in bouts} - {""}) == scenarios
    assert {squad.name for bout in bouts for squad in bout.setup.squads if squad} >= {
        squad.name for squad in rules().squads.values()
    }


def test_a_battle_that_breaks_is_counted_and_names_its_seed(monkeypatch, capsys):
    assert soak.ending_of(2) != "error"
    monkeypatch.setattr(soak, "fight", lambda bout: 1 / 0)
    assert soak.ending_of(2) == "error" and "seed 2" in capsys.readouterr().err
