"""Every bundled ability and status has its own icon, sound and look, and a mod's can have them too."""

import pygame
import pytest
from pygame import Vector2

from game.errors import InputError
from game.paths import ASSETS
from game.protocol import commands as do
from game.protocol.actions import legal
from game.rules.frozen import replace
from game.rules.unit import Lasting, Statuses
from game.ui.art import Art, check_art
from game.ui.battle.board.postures import posture
from game.ui.battle.playback.flourishes import Afterimage, Flash, Flight, WeaponFlight
from game.ui.battle.playback.stage import Quake, Ripple
from game.ui.looks import ability_icon
from game.ui.sound import Sound
from tests.arena import play, rules, trick_rules, with_unit
from tests.ui.battle.table import drawn, open_battle, staged

PLAN = """
............
..#.........
.21...a.=b..
............
....3.......
"""
ABILITIES = list(rules().abilities)
USER, DOWNED, FOE = 1, 3, 4
FRAME = 0.08
LONGEST_SECONDS = 1.7


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def scene_for(key, seed=1, ruleset=None):
    """Return a battle in which Blue's first knows an ability, and a command that uses it."""
    ruleset = ruleset or rules()
    ability = ruleset.abilities[key]
    roles = (name for name, role in ruleset.roles.items() if key in role.abilities + role.extras)
    at_arms_length = ability.target == "enemy" and not ability.attack and ability.range == 1
    near = (ability.weapon == "melee" or at_arms_length) and not ability.move
    plan = PLAN.replace("1...a", "1a...") if near else PLAN
    repairs = any(getattr(step, "repairs", False) for step in ability.steps)
    plan, patient = (plan.replace(".21", "2.1"), "drone") if repairs else (plan, "rifleman")
    battle = drawn(plan, [next(roles, "rifleman"), patient], ruleset=ruleset, seed=seed)
    user, friend, downed = battle.units[:3]
    battle = with_unit(battle, USER, abilities=replace(user.abilities, known=(key,)))
    if repairs and ability.target == "self":
        leg = replace(user.body.part("left_leg"), hp=0, state="disabled", prosthesis=True)
        battle = with_unit(battle, USER, body=user.body.with_part(leg))
    battle = with_unit(battle, friend.id, vitals=replace(friend.vitals, vitality=3))
    battle = with_unit(battle, DOWNED, vitals=replace(downed.vitals, status="downed", vitality=0, wounds=0))
    uses = [use for use in legal(battle.acting_view) if isinstance(use, do.UseAbility) and use.unit == USER]
    goal = (friend if ability.target == "friend" else battle.units[FOE - 1 + bool(ability.demolition)]).tile

    def distance(use):
        tile = battle.units[use.target - 1].tile if use.target else use.at or 0
        return Vector2(battle.field.xy(tile)).distance_to(battle.field.xy(goal))

    return battle, min(uses, key=distance)


def begin(driver, battle, command, speed="normal"):
    screen = open_battle(driver, staged(battle), speed)
    assert screen.match.session.submit(0, command) is None
    return screen


def watch(driver, screen):
    """Step through the playback, and yield the stage at each frame. Only what is new gets drawn."""
    board, drawn_before = screen.board, set()
    driver.step(0)
    for _ in range(500):
        if not board.playback.busy:
            return
        board.update(FRAME, lambda view: 1)
        stage = board.stage
        showing = {(type(each), getattr(each, "kind", "")) for each in stage.effects if each.age >= 0}
        showing |= {stage.actor(unit).pose for unit in stage.units}
        if showing - drawn_before:
            drawn_before |= showing
            driver.step(0)
        yield stage
    raise AssertionError("the playback never ended")


def effects_of(driver, screen):
    return list({id(each): each for stage in watch(driver, screen) for each in stage.effects}.values())


def wounding(key, status=None):
    """Return a scene in which an ability gets its way with the target."""
    for seed in range(1, 200):
        battle, command = scene_for(key, seed)
        before, after = (each.units[FOE - 1] for each in (battle, play(battle, command).battle))
        worked = after.has(status) if status else after.gear.held != before.gear.held
        if worked and after.active and not after.has("knocked_down"):
            return battle, command
    raise AssertionError(f"{key} never worked")


def lasting(stage):
    return stage.view, stage.decals, stage.log, [stage.actor(unit).facing_left for unit in stage.units]


def test_every_ability_and_shown_status_has_an_icon_like_no_other():
    art = Art()
    names = [ability_icon(key, ability) for key, ability in rules().abilities.items()]
    names += [status.icon for status in rules().statuses.values() if status.icon]
    names += ["unknown", "aim", "move", "medkit", "star"]
    assert len({pixels(art.icon(name)) for name in names}) == len(names)


def test_the_bundled_looks_name_only_what_exists(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "looks.toml").write_bytes((ASSETS / "art" / "looks.toml").read_bytes())
    check_art(tmp_path)
    looks, sound = Art().looks, Sound()
    assert set(looks.abilities) == set(ABILITIES)
    assert len(set(looks.abilities.values())) == len(ABILITIES)
    assert set(looks.statuses) == {key for key, status in rules().statuses.items() if status.icon}
    named = {cue.sound for look in looks.abilities.values() for cue in look.cues if cue.sound}
    assert [name for name in [*ABILITIES, *named] if not sound.has(name)] == []


def test_no_look_keeps_the_player_waiting():
    for key, look in Art().looks.abilities.items():
        assert sum(cue.seconds for cue in look.cues) <= LONGEST_SECONDS, key


@pytest.mark.parametrize("key", ABILITIES)
def test_an_ability_is_seen_and_heard_and_skipping_it_ends_the_same(driver, monkeypatch, key):
    heard, look = [], driver.app.art.looks.abilities[key]
    monkeypatch.setattr(driver.app.sound, "play", lambda name, pan=0: heard.append(name))
    battle, command = wounding(key) if look.wound else scene_for(key)
    screen = begin(driver, battle, command)
    poses, kinds = set(), set()
    for stage in watch(driver, screen):
        poses.add(stage.actor(battle.units[0]).pose)
        kinds |= {each.kind for each in stage.effects if isinstance(each, Flight)}

    assert key in heard
    assert poses >= {cue.pose for cue in look.cues if cue.pose and cue.seconds > FRAME}
    assert look.gait is None or look.gait.pose in poses
    assert kinds >= {kind for cue in look.cues for kind in (cue.burst, cue.projectile, cue.debris) if kind}
    watched, playback = lasting(screen.board.stage), screen.board.playback
    playback.jump(0)
    playback.jump(len(playback.frames))
    assert lasting(playback.stage) == watched


def test_each_status_shows_on_the_soldier_in_a_way_of_its_own(driver):
    board = open_battle(driver, staged(drawn(PLAN))).board
    board.camera.settle()

    def picture(*statuses):
        foe = replace(board.view.unit(FOE), statuses=Statuses(statuses))
        board.stage.adopt(replace(board.view, enemies=(foe,)))
        driver.step(0)
        middle, side = board.camera.to_screen(board.stage.place(foe)), board.camera.tile_px
        return pixels(driver.app.display.surface.subsurface(middle - (side / 2, 0.7 * side), (side, side)))

    worn = [key for key, look in driver.app.art.looks.statuses.items() if look.pose or look.effect]
    assert "suppressed" in worn and picture() == picture()
    assert len({picture(), *(picture(Lasting(key)) for key in worn)}) == 1 + len(worn)


def test_a_dog_hangs_on_until_the_arm_is_free(driver):
    screen = begin(driver, *wounding("latch", "held"), speed="instant")
    driver.step()
    stage, art = screen.board.stage, driver.app.art
    dog, foe = stage.unit(USER), stage.unit(FOE)
    hanging = posture(art, stage, dog)
    assert hanging.pose == "hang"
    assert Vector2(hanging.offset).dot(stage.place(foe) - stage.place(dog)) > 0

    stage.adopt(replace(stage.view, enemies=(replace(foe, statuses=Statuses()),)))
    assert posture(art, stage, replace(dog, statuses=Statuses())).pose == "idle"


def test_a_weapon_that_is_shot_away_is_in_the_air_or_on_the_ground_but_never_both(driver):
    screen, ends = begin(driver, *wounding("disarm")), []
    for stage in watch(driver, screen):
        for flight in (each for each in stage.effects if isinstance(each, WeaponFlight)):
            ends.append(flight.end)
            assert flight.progress > 0.8 or not stage.view.terrain.drops
    (drop,) = stage.view.terrain.drops
    assert ends[0].distance_to(stage.center(drop.tile)) < 0.5


def test_a_breached_wall_flies_away_from_the_breacher(driver):
    battle, command = scene_for("breach")
    screen = begin(driver, battle, command)
    chunks = [each for each in effects_of(driver, screen) if getattr(each, "kind", "") == "chunk"]
    breacher = screen.board.stage.place(battle.units[0])
    assert chunks and all(
        each.end.distance_to(breacher) > each.start.distance_to(breacher) for each in chunks
    )


def test_the_move_after_a_free_ability_is_an_ordinary_one(driver):
    battle, command = scene_for("flit")
    screen = begin(driver, battle, command)
    assert any(isinstance(each, Afterimage) for each in effects_of(driver, screen))
    driver.wait(1)
    assert screen.match.session.submit(0, do.Move(USER, battle.units[0].tile)) is None
    assert not any(isinstance(each, Afterimage) for each in effects_of(driver, screen))


@pytest.mark.parametrize("allowed", [True, False])
def test_a_flashbang_flashes_and_shakes_only_if_allowed(driver, allowed):
    driver.app.change_settings(flashes=allowed, shake=allowed)
    screen = begin(driver, *scene_for("flashbang"))
    for stage in watch(driver, screen):
        if any(isinstance(each, Flash) for each in stage.effects):
            break
    assert any(isinstance(each, Quake) for each in stage.effects)
    assert bool(screen.board.camera.shake) == allowed

    lit = sum(pygame.transform.average_color(driver.app.display.surface))
    stage.effects = [each for each in stage.effects if not isinstance(each, Flash)]
    driver.step(0)
    assert (lit > sum(pygame.transform.average_color(driver.app.display.surface)) + 10) == allowed


def mod_with(tmp_path, looks):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "looks.toml").write_text(f"version = 1\n{looks}")
    return tmp_path


def test_a_mod_gives_its_ability_a_look_with_no_code(driver, tmp_path):
    battle, command = scene_for("point_out", ruleset=trick_rules())
    assert any(isinstance(each, Ripple) for each in effects_of(driver, begin(driver, battle, command)))

    driver.app.reset()
    looks = '[abilities.point_out]\nstart = [{ projectile = "canister", arc = 1, seconds = 0.5 }]'
    driver.app.art = Art([mod_with(tmp_path, looks)])
    check_art(tmp_path)
    screen = begin(driver, battle, command)
    (flight,) = [each for each in effects_of(driver, screen) if getattr(each, "kind", "") == "canister"]
    assert flight.end == screen.board.stage.center(command.at)
    assert "latch" in driver.app.art.looks.abilities


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('start = [{ pose = "shuot" }]', "abilities.howl: unknown pose 'shuot'.*'shout'"),
        ('gait = { trail = "puf" }', "abilities.howl: unknown effect 'puf'.*'puff'"),
        ("start = [{ secnds = 1 }]", "unknown key 'secnds'.*'seconds'"),
        ('start = [{ at = "muzle" }]', "'muzzle'"),
        ("start = [{ seconds = 60 }]", "seconds"),
        ('start = [{ color = "red" }]', "color"),
    ],
)
def test_a_mistake_in_a_look_is_named_and_leaves_the_other_looks_alone(tmp_path, line, told):
    mod = mod_with(tmp_path, f"[abilities.howl]\n{line}")
    with pytest.raises(InputError, match=told) as raised:
        check_art(mod)
    assert raised.value.source == mod / "art" / "looks.toml"
    assert set(ABILITIES) <= set(Art([mod]).looks.abilities)
