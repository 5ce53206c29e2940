"""Maimings and kills: where the camera is when they land, and what is shown and said."""

from collections import Counter
from functools import cache
from random import Random
from string import Formatter

import pygame
import pytest
from pygame import Rect, Vector2

from game.battle.state import Beat
from game.play.recording import Recording
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import check
from game.rules.frozen import replace
from game.rules.unit import Bleeding
from game.ui.art import Art
from game.ui.battle.board.postures import posture
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.geometry.layout import lay_out
from game.ui.battle.hud.close_up import close_up_places
from game.ui.battle.hud.roll import roll_place
from game.ui.battle.playback.flourishes import LimbFlight, WeaponFlight
from game.ui.battle.playback.playback import SPEEDS, Playback
from game.ui.battle.playback.stage import Banner, CloseUp, Stage
from game.ui.battle.playback.voices import Voices, read_lines
from game.ui.battle.screens.replay import ReplayScreen
from game.ui.battle.wording.moments import moment_line, moments_in
from game.ui.looks import look_of
from game.ui.phrases import state_name
from tests.arena import arena, only, play, rules, soldier, with_unit
from tests.ui.battle.table import drawn, staged
from tests.ui.battle.test_looks import begin

WIDTH, HEIGHT = 44, 24
ROLES = ("rifleman", "grenadier", "marksman", "raider", "gunner", "dog", "flamer", "drone", "walker")
LAYOUT = lay_out(Rect(0, 0, 1280, 720), side_panel=False)
GOAL_LIST = Rect(0, 0, 278, 250).move_to(topright=LAYOUT.clear.topright)
PANELS = [LAYOUT.top, LAYOUT.bottom, LAYOUT.roster, LAYOUT.minimap, roll_place(LAYOUT.clear), GOAL_LIST]
art = cache(Art)


def brawl(seed):
    """Three a side among fuel drums, mostly by an edge of a large board. One of each starts on a tower."""
    random = Random(seed)
    left, top = random.choice((0, 15, WIDTH - 14)), random.choice((0, 7, HEIGHT - 9))
    spots = random.sample([(top + y) * WIDTH + left + x for x in range(14) for y in range(9)], 18)
    cells, levels = ["."] * WIDTH * HEIGHT, ["."] * WIDTH * HEIGHT
    for tile, mark in zip(spots, "1a2b3c!!!!!!====&&", strict=True):
        cells[tile], levels[tile] = mark, "3" if mark in "1a" and seed % 3 == 0 else "."
    plan, heights = (
        " ".join("".join(marks[row : row + WIDTH]) for row in range(0, len(marks), WIDTH))
        for marks in (cells, levels)
    )
    blue, orange = (["gunner", *random.choices(ROLES, k=2)] for _ in range(2))
    battle = arena(
        plan, blue, orange, seed=seed, levels=heights if seed % 3 == 0 else "", fumbles=seed % 2 == 0
    )
    for unit in battle.units:  # Worn down, so that it is soon over.
        battle = with_unit(battle, unit.id, vitals=replace(unit.vitals, vitality=random.randint(1, 6)))
    return battle


def reckless(random, view):
    field, foes = view.field, [enemy for enemy in view.enemies if enemy.active]
    drums = [tile for tile in range(WIDTH * HEIGHT) if field.cells[tile] and field.obstacle(tile).explosive]
    for unit in (unit for unit in view.friends if unit.can_act and foes):
        foe = random.choice(foes)
        step = do.Move(unit.id, unit.tile + random.choice((-1, 1, WIDTH, -WIDTH)))
        ideas = [
            *[do.Attack(unit.id, foe.id, random.choice(foe.body.parts).name)] * 3,
            do.Attack(unit.id, foe.id),
            do.Throw(unit.id, "frag", foe.tile),
            do.Shoot(unit.id, min(drums, key=lambda tile: view.grid.board.distance(tile, foe.tile))),
        ]
        random.shuffle(ideas)
        for idea in [step] * bool(field.level(unit.tile)) + ideas + [do.Reload(unit.id), step]:
            if not check(view, idea):
                return idea
    return do.EndTurn()


@cache
def recorded(seed):
    random, battle = Random(seed), brawl(seed)
    beats = [Beat((), battle)]
    while not battle.score.result:
        applied = play(battle, reckless(random, battle.acting_view))
        battle = applied.battle
        beats += applied.beats
    return list(Recording(beats).feed(seed % 2))


def playback_of(frames, scale=1, zoom=0):
    camera = Camera(frames[0].view.field)
    camera.fit(
        *(Rect([side * scale for side in rect]) for rect in (LAYOUT.board, LAYOUT.clear)), scale, 80 * scale
    )
    camera.zoom_by(zoom)
    return Playback(frames, camera, art(), None), camera


def harm(unit):
    return unit.vitals.status, [part.state for part in unit.body.parts]


def witnessed(frames):
    """Yield the frame, the victim and the cause of each maiming and fall, going by the events."""
    for index, frame in enumerate(frames[1:], 1):
        causes, earlier = {}, frames[index - 1].view
        for event in frame.events:
            match event:
                case saw.Attacked():
                    causes[event.target] = "shot" if event.blast is None else "blast"
                case saw.Burned() | saw.Tumbled() | saw.Bled() | saw.Fumbled() | saw.PartFailed():
                    causes[event.unit] = type(event).__name__
        struck = {
            hit.target for hit in only(frame.events, saw.Hit) if hit.before.part_state != hit.after.part_state
        }
        fallen = {fell.unit for fell in only(frame.events, saw.Fell)}
        for victim in {*causes, *fallen}:
            before, after = earlier.unit(victim), frame.view.unit(victim)
            if victim in struck | fallen or (before and after and harm(before) != harm(after)):
                yield index, victim, causes.get(victim, "Bled")


def test_in_fifty_battles_every_maiming_and_kill_lands_on_screen_and_clear_of_the_panels():
    causes = Counter()
    for seed in range(50):
        frames, scale, speed = recorded(seed), (1, 3)[seed % 4 // 2], SPEEDS[("normal", "fast")[seed % 5 < 3]]
        playback, camera = playback_of(frames, scale, zoom=seed % 3 - 1)
        camera.may_cut = seed % 7 > 0
        due = {(index, victim): cause for index, victim, cause in witnessed(frames)}
        while playback.busy:
            before = {unit.id: unit for unit in playback.stage.units}
            playback.update(0.06, lambda _, speed=speed: speed)
            camera.update(0.06)
            stage = playback.stage
            for unit in stage.units:
                if (was := before.get(unit.id, unit)) is not unit and harm(was) != harm(unit):
                    assert (playback.cursor - 1, unit.id) in due, (
                        seed,
                        frames[playback.cursor - 1].events,
                        harm(was),
                        harm(unit),
                    )
                    causes[due.pop((playback.cursor - 1, unit.id))] += 1
                    place, tile = camera.to_screen(stage.center(unit.tile)) / scale, camera.tile_px / scale
                    body = Rect(place - Vector2(0.4, 0.8) * tile, Vector2(0.8, 1.2) * tile)
                    (close_up,) = only(stage.effects, CloseUp)
                    covers = [*PANELS, *close_up_places(LAYOUT.clear, place, tile, close_up.on_left)]
                    assert LAYOUT.board.contains(body) and not body.collidelistall(covers), (
                        seed,
                        playback.cursor,
                    )
                    assert close_up.moment.after.id == unit.id and not only(stage.effects, Banner)
                    assert ": " in moment_line(rules(), close_up.moment)
        assert not due, seed
    assert causes.total() > 300 and set(causes) >= {"shot", "blast", "Burned", "Tumbled", "Bled"}, causes


def test_only_people_in_sight_speak_and_they_answer_their_own_side():
    lines, answers = set(), 0
    for seed in range(12):
        (playback, _), last = playback_of(recorded(seed)), None
        while playback.busy:
            before = playback.stage.units
            playback.update(0.15, lambda _: 1)
            stage = playback.stage
            if stage.remarks and stage.remarks[0] is not last and stage.quiet == 0:
                last, speakers = stage.remarks[0], [stage.cast[remark.unit] for remark in stage.remarks]
                assert {unit.id for unit in speakers} <= {unit.id for unit in (*before, *stage.units)}
                assert all(unit.profile.role not in ("dog", "drone", "walker") for unit in speakers)
                assert len({unit.side for unit in speakers}) == 1 and len({u.id for u in speakers}) == len(
                    speakers
                )
                lines.add(last.line)
                answers += len(speakers) - 1
    assert len(lines) > 40 and answers > 10


def test_no_line_comes_again_until_its_kind_has_run_out():
    stage, voices, said = Stage(arena("12..a").acting_view), Voices(""), []
    exchanges = read_lines().occasions["pinned"].lines
    for _ in exchanges:
        stage.listen(60)
        voices.hear(stage, saw.Pinned(1, -2))
        said.append(stage.remarks[0].line)
    assert sorted(said) == sorted(exchange[0] for exchange in exchanges)


def test_every_line_is_short_and_names_only_what_it_is_given():
    for occasion in read_lines().occasions.values():
        assert set(occasion.factions) <= set(rules().factions)
        for exchanges in (occasion.lines, *occasion.factions.values()):
            for line in (line for exchange in exchanges for line in exchange):
                assert len(line) <= 40 and {place for _, place, *_ in Formatter().parse(line)} <= {
                    "name",
                    None,
                }


@cache
def shot(target, part, kind, plan="1........a"):
    """Return a battle, a called shot whose first round has a moment of some kind, and that moment."""
    start = drawn("1a", ["raider"], [target]) if kind == "severed" else drawn(plan, ["marksman"], [target])
    body = start.units[1].body
    start = with_unit(start, 2, body=body.with_part(replace(body.part(part), hp=1)))
    for seed in range(1, 500):
        battle, command = replace(start, dice=replace(start.dice, seed=seed)), do.Attack(1, 2, part)
        frame = play(battle, command).beats[0].frame(0)
        for moment in moments_in(frame, battle.view(0), {unit.id: unit for unit in frame.view.units}):
            if (moment.kind, moment.part) == (kind, part) and (
                kind != "maimed" or moment.worsened == "disabled"
            ):
                return battle, command, moment
    raise AssertionError("the shot never worked")


@pytest.mark.parametrize(
    ("target", "part", "kind", "line"),
    [
        ("rifleman", "right_arm", "maimed", "Right arm {ruined}: drops the rifle"),
        ("rifleman", "left_arm", "severed", "Left arm severed: drops the rifle"),
        ("walker", "gun_mount", "maimed", "Gun mount {ruined}: stops the cannon"),
        ("dog", "torso", "killed", "dead"),
    ],
)
def test_one_line_says_what_gave_way_and_what_it_costs(target, part, kind, line):
    told = moment_line(rules(), shot(target, part, kind)[2])
    assert told.endswith(line.format(ruined=f"{state_name('disabled'):lower}"))


def until_held(driver, screen):
    driver.step(0)
    while not screen.board.stage.actor(screen.board.view.unit(2)).struck:
        assert screen.board.playback.busy
        screen.board.update(0.03, lambda _: 1)
    driver.step(0)


@pytest.mark.parametrize("vivid", [True, False])
def test_a_severing_holds_the_frame_then_gives_way_as_the_options_allow(driver, vivid):
    driver.app.change_settings(gore=vivid, shake=vivid, flashes=vivid)
    battle, command, moment = shot("rifleman", "left_arm", "severed")
    screen = begin(driver, battle, command)
    board, camera, zoom = screen.board, screen.board.camera, screen.board.camera.tile_px
    until_held(driver, screen)
    ages = [each.age for each in board.stage.effects]
    driver.step(0.05)
    chest = camera.to_screen(board.stage.center(moment.after.tile) - Vector2(0, 0.2))
    assert [each.age for each in board.stage.effects] == ages and harm(board.view.unit(2)) == harm(
        moment.before
    )
    assert (driver.app.display.surface.get_at(chest) == pygame.Color("white")) == vivid
    assert (camera.tile_px > zoom) == vivid

    driver.wait(0.6, frame=0.2)
    assert driver.sees("Left arm severed: drops the rifle") and driver.layout_faults() == []
    assert only(board.stage.effects, WeaponFlight) and not board.view.terrain.drops
    assert bool(only(board.stage.effects, LimbFlight)) == vivid

    driver.press("confirm")
    assert not driver.sees("Left arm severed: drops") and not board.stage.remarks
    assert board.view.terrain.drops and camera.subject is None and camera.tile_px <= zoom


def test_a_hit_in_the_report_opens_on_its_victim_still_whole_and_then_plays(driver):
    battle, command, moment = shot("rifleman", "left_arm", "maimed", "1..............a")
    session = staged(battle)
    session.submit(0, command)
    screen = driver.show(ReplayScreen(driver.app, session, 1))
    driver.wait(0.3)
    board = screen.board
    assert board.camera.clear.collidepoint(board.camera.to_screen(board.stage.center(moment.after.tile)))
    assert harm(board.view.unit(2)) == harm(moment.before) and board.stage.roll is None
    while not screen.bar.paused:
        screen.update(0.1)
    assert board.playback.cursor == 2 and harm(board.view.unit(2)) == harm(moment.after)


def test_a_soldier_crouches_by_low_cover_and_holds_whatever_bleeds():
    stage = Stage(arena("1=..2.#3..a").acting_view)
    assert [posture(art(), stage, unit).pose for unit in stage.view.friends] == ["sheltered", "idle", "idle"]
    unit = stage.view.unit(2)
    bleeding = (
        replace(unit, bleeding=Bleeding({part: 1})) for part in ("head", "torso", "left_arm", "left_leg")
    )
    poses = ["idle", "sheltered", *(posture(art(), stage, each).pose for each in bleeding)]
    assert (
        len({pygame.image.tobytes(art().doll(look_of(rules(), unit), pose), "RGBA") for pose in poses}) == 6
    )


def test_a_soldier_with_no_good_leg_crawls():
    def size(*legs):
        look = look_of(rules(), soldier(states=dict.fromkeys(legs, "disabled")))
        return art().doll(look, "walk").get_bounding_rect()

    assert size("left_leg", "right_leg").height < 0.8 * size("left_leg").height
