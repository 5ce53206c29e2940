import pytest

from game.campaign.data import load_campaign
from game.content.maps import list_maps
from game.rules.frozen import replace
from tests.campaign.companies import fresh
from tools.campaigns import Played, play, summary
from tools.manager import Habits, manage


def test_a_headless_campaign_runs_to_an_ending():
    played = play("normal", Habits(), 1)
    assert played.error == ""
    assert played.fate in load_campaign().fates and played.counts["battles"] >= 3
    told = played.as_json()
    assert told.keys() >= {"seed", "won", "green_won", "jobs", "events", "returns"}
    assert len(told["jobs"]) == played.counts["battles"]
    assert (told["green_won"] is None) == ("the_colonel" not in told["jobs"])


@pytest.mark.parametrize("money", [500, 0])
def test_a_runner_fights_only_when_one_more_dodge_would_end_the_campaign(money):
    company = manage(replace(fresh(), money=money), Habits(), running=True)
    assert (company.trust, company.dodged, company.fate) == (1, 2, None)
    assert company.mission and not any(each.experience for each in company.soldiers)


def test_every_job_names_a_bundled_map_or_none_and_all_objectives_are_used():
    data = load_campaign()
    assert {job.map for job in (*data.jobs, data.finale.job)} <= {"", *(entry.name for entry in list_maps())}
    assert {(job.battle or job).objective for job in data.jobs} == {"elimination", "hold", "extraction"}


def test_no_two_jobs_share_an_id():
    data = load_campaign()
    assert len(data.jobs_by_id) == len(data.jobs) + 1


def test_the_summary_counts_errors_and_gives_wilsons_interval():
    text = summary([Played(1, "victory"), Played(2, error="Boom")])
    assert "seed 2: Boom" in text and "errors: 1" in text and "won: 50% (95% interval 9% to 91%)" in text
