import pytest

from game.battle.apply import apply
from game.campaign.aftermath import settle
from game.campaign.codec import decode, encode
from game.campaign.contracts import garrison, posted
from game.campaign.history import Person
from game.campaign.mission import battle_of, set_out
from game.campaign.unit_summary import summarize
from game.protocol.commands import Retreat
from game.protocol.events import Fell, Hit, Stabilized
from game.rules.frozen import replace
from game.rules.hits import reading
from game.rules.terrain import Drop, Terrain
from game.rules.unit import Bleeding, Carried, Gear, Position
from tests.campaign.companies import changed, first, fought, fresh, hurt, injured, mauled, sent, with_vitals


def downed(unit):
    return with_vitals(unit, status="downed", wounds=0, vitality=0)


def test_reloading_rerolls_nothing():
    company = sent(fresh())
    assert battle_of(decode(encode(company))).battle.digest == battle_of(company).battle.digest


@pytest.mark.parametrize("squad", [[], [1, 1], [99], [1, 2, 3, 4, 5, 6]])
def test_a_squad_is_one_to_five_different_soldiers(squad):
    with pytest.raises(ValueError, match="not a squad"):
        set_out(fresh(), fresh().offers[0], squad)


def test_wounds_go_into_battle_and_a_one_armed_soldier_draws_the_pistol():
    unit = battle_of(sent(changed(fresh(), mauled))).battle.units[0]
    assert (unit.body.part("right_leg").state, unit.vitals.wounds, unit.gear.held.kind) == (
        "broken",
        3,
        "pistol",
    )


def test_bodies_carry_over_without_bleeding_or_passing_injuries():
    def shot(unit):
        return replace(injured(mauled(unit), "right_arm", "pained", turns=3), bleeding=Bleeding({"torso": 2}))

    unit = first(fought(sent(fresh()), change=shot)).unit
    assert unit.body == mauled(first(fresh()).unit).body
    assert (unit.vitals.wounds, unit.bleeding.total) == (3, 0)
    assert unit.vitals.vitality == unit.vitals.base_vitality * 6 // 10


def test_those_who_fight_tire_and_those_who_stay_rest():
    company = changed(fresh(), lambda unit: with_vitals(unit, fatigue=2), index=-1)
    after = fought(sent(company))
    assert [soldier.unit.vitals.fatigue for soldier in after.soldiers] == [2] * 5 + [0, 0, 1]
    assert first(fought(sent(after))).unit.vitals.fatigue == 3


def test_a_win_pays_and_a_retreat_costs_trust_but_no_lives():
    company = sent(fresh())
    won = fought(company)
    retreat = apply(battle_of(company).battle, Retreat())
    lost = settle(company, retreat.battle, retreat.events)
    assert won.money - lost.money == company.offers[0].pay
    assert (won.trust, lost.trust) == (company.trust + 1, company.trust - 1)
    assert len(lost.soldiers) == 8 and lost.stage == 1 and lost.mission is None


@pytest.mark.parametrize(
    ("winner", "at_spawn", "status"),
    [(0, False, "carried_home"), (1, True, "carried_home"), (1, False, "left_behind")],
)
def test_the_downed_survive_if_the_field_is_held_or_they_were_dragged_back(winner, at_spawn, status):
    company = sent(fresh())
    tile = battle_of(company).battle.field.spawns[0 if at_spawn else 1][0]
    after = fought(company, winner, lambda unit: replace(downed(unit), position=Position(tile)))
    assert after.reports[-1].outcomes[0].status == status
    assert bool(after.fallen) == (status == "left_behind")
    assert all(soldier.unit.active for soldier in after.soldiers)


def test_the_dead_go_on_the_memorial_with_their_history():
    company = sent(fresh())
    battle = battle_of(company).battle
    killer, state = battle.units[-1], reading(battle.units[0], "head")
    hit = Hit(killer.id, 1, "head", "death", (6,), 6, False, False, False, None, state, state)
    events = [hit, Fell(1, "downed", 0), Stabilized(1, by=2), hit, Fell(1, "dead", 0)]
    after = fought(company, change=lambda unit: with_vitals(unit, status="dead"), events=events)
    assert after.fallen[0].history[0] == first(company).history[0]
    death = after.fallen[0].history[-1]
    assert (death.kind, death.part, death.by) == ("killed", "head", Person(killer.name, killer.profile.role))
    assert (death.job, death.place) == (company.mission.contract.job.id, "chapel_yard")
    assert summarize(battle, events)[killer.id].felled == 1
    assert after.soldiers[0].experience == after.soldiers[1].experience + 1


def test_a_wound_remembers_who_gave_it_even_if_a_comrade_did():
    company = sent(fresh())
    battle = battle_of(company).battle
    enemy, state = battle.units[-1], reading(battle.units[0], "head")
    events = [
        Hit(attacker, 1, part, "major", (6,), 6, False, False, False, None, state, state)
        for attacker, part in ((2, "left_arm"), (enemy.id, "left_arm"), (2, "right_leg"))
    ]
    history = first(fought(company, change=mauled, events=events)).history
    assert [(each.part, each.state, each.by) for each in history if each.kind == "wounded"] == [
        ("left_arm", "severed", Person.of(enemy)),
        ("right_leg", "broken", company.soldiers[1].person),
    ]


@pytest.mark.parametrize("winner", [0, 1])
def test_dropped_weapons_belong_to_whoever_holds_the_field(winner):
    company = sent(fresh())
    rifle, pistol = first(company).unit.gear.weapons
    theirs = Carried("shotgun", quality=-1)
    terrain = Terrain(drops=(Drop(0, theirs), Drop(1, replace(rifle, damage=1))))
    after = fought(company, winner, lambda unit: replace(unit, gear=Gear((pistol,))), terrain=terrain)
    held = (replace(rifle, damage=1), pistol) if winner == 0 else (pistol,)
    assert (first(after).unit.gear.weapons, after.stores.all) == (held, (theirs,) if winner == 0 else ())


def test_a_prosthesis_can_be_shot_off():
    company = changed(fresh(), lambda unit: hurt(unit, "left_arm", prosthesis=True))
    unit = first(fought(sent(company), change=mauled)).unit
    assert not unit.body.part("left_arm").prosthesis and unit.profile.traits == ()


def test_old_stitches_do_not_cover_a_new_injury():
    company = changed(fresh(), lambda unit: injured(unit, "torso", days=3))
    company = sent(company.with_soldier(replace(first(company), stitched=("torso",))))
    assert first(fought(company)).stitched == ("torso",)
    assert first(fought(company, change=lambda unit: injured(unit, "torso", days=2))).stitched == ()


def test_each_prize_is_handed_over():
    def won(prize):
        return fought(sent(replace(fresh(), offers=(replace(fresh().offers[0], prize=prize),))))

    assert [weapon.quality for weapon in won("weapon").stores.weapons] == [1]
    assert len(won("volunteer").soldiers) == 9
    assert garrison(won("sabotage")) == garrison(fresh()) - 1


@pytest.mark.parametrize(("winner", "fate"), [(0, "victory"), (1, "routed"), (None, "routed")])
def test_the_finale_decides_the_campaign(winner, fate):
    assert fought(sent(posted(replace(fresh(), stage=len(fresh().data.stages))), size=6), winner).fate == fate
