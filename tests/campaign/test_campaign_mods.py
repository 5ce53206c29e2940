import shutil

import pytest

from game.campaign.checks import checked_campaign
from game.campaign.codec import decode, encode
from game.campaign.contract_maps import map_of
from game.campaign.contracts import offer
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.errors import InputError
from game.paths import ASSETS
from tests.arena import rules
from tests.campaign.companies import SMALL_WAR, on_job
from tests.terminal import run

JOB = """
[[jobs]]
id = "mine"
title = "Mine"
client = "Somebody"
briefing = "Go."
"""
BATTLE = JOB + '[jobs.battle]\nmap = "chapel_yard"\n'


def mod_with(folder, text):
    (folder / "campaign" / "more").mkdir(parents=True)
    (folder / "campaign" / "more" / "mine.toml").write_text(text)
    return folder


def test_a_mod_adds_jobs_and_changes_single_keys(tmp_path):
    text = f'{JOB}roles = ["dog"]\n[[jobs]]\nid = "seed_corn"\ntitle = "Seed"\n[tuning]\nsquad = 3'
    base, data = load_campaign(), load_campaign([mod_with(tmp_path, text)])
    assert [job.id for job in data.jobs] == [*(job.id for job in base.jobs), "mine"]
    old, new = base.jobs_by_id["seed_corn"], data.jobs_by_id["seed_corn"]
    assert (new.title, new.briefing) == ("Seed", old.briefing)
    assert (data.tuning.squad, data.tuning.bunks) == (3, base.tuning.bunks)
    code, out, _ = run("mod", "check", tmp_path)
    assert code == 0 and "jobs.mine" in out and "tuning.squad" in out


def test_a_mod_replaces_a_table():
    assert "seed_corn" not in checked_campaign(rules(), [SMALL_WAR]).jobs_by_id
    assert run("mod", "check", SMALL_WAR)[0] == 0


def test_a_mod_replaces_the_whole_campaign(tmp_path):
    shutil.copytree(ASSETS / "campaign", tmp_path / "campaign", ignore=shutil.ignore_patterns("people.toml"))
    (tmp_path / "campaign" / "all.toml").write_text("replaces = true")
    assert load_campaign().backgrounds and not load_campaign([tmp_path]).backgrounds


def test_a_job_is_fought_on_its_mods_own_map(tmp_path):
    mod_with(tmp_path, f'{JOB}roles = ["dog"]\nmap = "yard"')
    assert run("map", "generate", tmp_path / "maps" / "yard.tmx")[0] == 0
    company = found(rules(), checked_campaign(rules(), [tmp_path]), "Ours", 1)
    game_map = map_of(offer(company, company.data.jobs_by_id["mine"], "fair"))
    assert game_map.path == tmp_path / "maps" / "yard.tmx"


def test_a_mistake_in_a_battle_is_named_before_a_company_is_founded(tmp_path):
    mod_with(tmp_path, BATTLE + 'orange.units = [{ role = "rifleman", wounds = { left_lg = "broken" } }]')
    with pytest.raises(InputError, match=r"mine\.toml.*no part 'left_lg'"):
        checked_campaign(rules(), [tmp_path])


def test_a_campaign_needs_no_difficulty_called_normal(tmp_path):
    grim = 'name = "Grim", description = "", opponent = "hard", lethality = "heroic", money = 5, pay = 90'
    mod_with(tmp_path, f'replaces = ["difficulties"]\ndifficulties.grim = {{ {grim} }}')
    assert found(rules(), checked_campaign(rules(), [tmp_path]), "Ours", 1).level == "grim"


def test_a_company_that_is_offered_a_very_large_battle_opens_again(tmp_path):
    mod_with(tmp_path, BATTLE + 'orange.units = [{ role = "dog", count = 30 }]')
    company = found(rules(), checked_campaign(rules(), [tmp_path]), "Ours", 1)
    assert decode(encode(on_job(company, "mine"))).mission.contract.enemies == 30


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (JOB, "jobs.mine: needs roles"),
        (JOB + JOB, "jobs.mine: another entry has this id"),
        ('[[jobs]]\ntitle = "Mine"', "jobs[1]: lacks id"),
        ("[jobs]\nid = 1", "jobs: each entry starts with [[jobs]]"),
        ('[[jobs]]\nid = "mine"', "jobs.mine: lacks title"),
        (JOB + 'rols = ["dog"]', "jobs.mine.rols: unknown key"),
        (JOB + 'roles = ["dgo"]', "jobs.mine.roles: there is no 'dgo'"),
        (JOB + 'roles = ["dog"]\nrisk = "easy"', "jobs.mine.risk: there is no 'easy'"),
        (JOB + 'roles = ["dog"]\nmap = "nowhere"', "jobs.mine.map: nowhere: there is no such map"),
        (JOB + 'roles = ["dog"]\nwon.opens = ["sed_corn"]', "seed_corn"),
        (JOB + 'roles = ["dog"]\nneeds.all = ["won:sed_corn"]', "jobs.mine.needs: there is no 'sed_corn'"),
        (JOB + 'roles = ["dog"]\nwon.front = 2', "jobs.mine.won.front: must be one of"),
        (JOB + 'roles = ["dog"]\nrescue = true', "the tag 'captive'"),
        (
            BATTLE + 'orange.units = [{ role = "dog", at = [99, 0] }]',
            "battle.orange.units[1].at: [99, 0] is off",
        ),
        ('[places.x]\nname = "X"\nat = [1]', "places.x.at: must be a list of 2"),
        ('replaces = ["job"]', "replaces: must be true, or a list"),
        ("replaces = true", "lacks tuning"),
        ('[finale.stage]\ngrade = ""', "finale.stage.grade: there is no ''"),
        ('[tuning]\nfounders = ["medic", ""]', "tuning.founders: there is no ''"),
        ("[tuning]\ncaptive_days = 9999", "tuning.captive_days: must be a whole number from 1 to 365"),
        ('replaces = ["difficulties"]\n[difficulties]', "difficulties: must not be empty"),
        ('[rivals.provost.voice.grudges]\narm = "You, {othr}."', "grudges.arm: there is no 'othr'"),
        ("tuning = 3", "tuning: must be a table"),
    ],
)
def test_mod_check_names_the_file_and_the_cause(tmp_path, text, cause):
    code, _, error = run("mod", "check", mod_with(tmp_path, text))
    assert code == 2 and "mine.toml" in error and cause in error
