"""What a battle frame costs at 1080p, against a bare full-screen blit and flip."""

import statistics
import time
from collections.abc import Callable

import pygame

from game.ai import decide
from game.battle.state import Beat
from game.content.map_recipe import FLAT
from game.content.maps import GameMap, load_map, random_map
from game.content.ruleset import load_rules
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.play.setup import DEFAULT_MAP, Setup
from game.rules.board import tiles_of
from game.rules.darkness import Light
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.terrain import Fire
from game.ui.app import App
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.local_match import local_battle
from game.ui.routes import Routes
from tools.benchmarks.memory import peak_megabytes

WINDOW = (1920, 1080)
FRAME = 1 / 60
FRAMES = 2000
LAMPS = 20
FIRES = 24
THINKING_FRAMES = 30
"""How long the stand-in player points and scrolls before each order."""


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def open_window() -> App:
    app = App(Routes)
    app.display.window.size = WINDOW
    pygame.event.pump()
    app.display.measure(app.settings.ui_scale)
    return app


def skirmish(game_map: GameMap | None = None) -> Session:
    game_map = game_map or load_map(DEFAULT_MAP)
    return Session.start(load_rules(), game_map.field, game_map.scenery, Setup(seed=3), (HUMAN, "normal"))


def at_night(game_map: GameMap) -> GameMap:
    """Return a map by night, with its lamps replaced by ``LAMPS`` of them spread over its floor."""
    floor = list(tiles_of(Grid.of(game_map.field).floor))
    lamps = tuple(Light(floor[(2 * lamp + 1) * len(floor) // (2 * LAMPS)], 4) for lamp in range(LAMPS))
    return replace(game_map, field=replace(game_map.field, lamps=lamps, light="night"))


def burning_in_the_rain(game_map: GameMap) -> Session:
    """Return a skirmish with ``FIRES`` tiles alight in the middle of the map, which outlast the scene."""
    scenery, field = replace(game_map.scenery, weather="rain"), game_map.field
    battle = skirmish(game_map).recording.battle
    middle = pygame.Vector2(field.width, field.height) / 2
    nearest = sorted(tiles_of(Grid.of(field).floor), key=lambda tile: middle.distance_to(field.xy(tile)))
    terrain = replace(battle.terrain, fires=tuple(Fire(tile, 20) for tile in sorted(nearest[:FIRES])))
    intel = tuple(replace(known, terrain=terrain) for known in battle.intel)
    recording = Recording([Beat((), replace(battle, terrain=terrain, intel=intel))])
    return Session(recording, (HUMAN, "normal"), scenery)


def scenes() -> dict[str, Session]:
    usual = load_map(DEFAULT_MAP)
    return {
        "A battle by day": skirmish(usual),
        f"A night with {LAMPS} lamps": skirmish(at_night(usual)),
        f"Fire and weather: {FIRES} tiles alight in the rain": burning_in_the_rain(usual),
    }


def bare_frame(app: App) -> float:
    surface = app.display.surface
    picture = surface.copy()

    def blit_and_flip() -> None:
        surface.blit(picture)
        app.display.window.flip()

    return statistics.median(timed(blit_and_flip) for _ in range(300))


def battle_frames(app: App, session: Session, frames: int = FRAMES) -> list[float]:
    """Time whole frames of a skirmish whose player points and scrolls, then gives the AI's order."""
    screen = local_battle(app, session)
    app.reset(screen)
    costs: list[float] = []
    while len(costs) < frames and not session.over:
        if screen.ready:
            costs += _point_and_scroll(app, screen, len(costs))
        if screen.ready:
            screen.give(decide(screen.selection.view, "normal").command)
        costs.append(timed(lambda: app.step(FRAME)))
    return costs


def _point_and_scroll(app: App, screen: BattleScreen, angle: int) -> list[float]:
    costs = []
    for frame in range(THINKING_FRAMES):
        pointer = pygame.Vector2(WINDOW) / 2 + pygame.Vector2(8 * frame, 0).rotate(angle)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pointer, rel=(0, 0), buttons=(0, 0, 0)))
        screen.board.camera.pan(pygame.Vector2(12, 0).rotate(angle))
        costs.append(timed(lambda: app.step(FRAME)))
    return costs


def report() -> None:
    app = open_window()
    bare = bare_frame(app)
    print(f"Frames at {app.display.surface.size}, video driver {pygame.display.get_driver()}")
    print(f"bare blit and flip       {1000 * bare:6.2f} ms")
    for scene, session in scenes().items():
        costs = battle_frames(app, session)
        median, slow = statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
        print(scene)
        print(f"median battle frame      {1000 * median:6.2f} ms  {median / bare:5.1f}x (target 3.5)")
        print(f"99th percentile          {1000 * slow:6.2f} ms  {slow / bare:5.1f}x (target 7)")
    print(f"memory                   {peak_megabytes():6.0f} MB at most (target 300)")
    small, large = (
        statistics.median(battle_frames(app, skirmish(random_map(1, *size, FLAT)), FRAMES // 3))
        for size in ((32, 24), (128, 128))
    )
    print(f"128x128 against 32x24    {1000 * large:6.2f} ms  {large / small:5.2f}x (target 1.5)")
    app.close()


if __name__ == "__main__":
    report()
