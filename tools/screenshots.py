"""Takes the README's pictures from the running game: ``python -m tools.screenshots``."""

import argparse
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.ai import decide
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play.session import HUMAN, Session
from game.play.setup import DEFAULT_MAP, Setup
from game.protocol.commands import Attack, Command
from game.ui.app import App
from game.ui.battle.screens.local_match import local_battle
from game.ui.campaign.camp import Camp
from game.ui.campaign.screens.headquarters import HeadquartersScreen
from game.ui.routes import Routes
from game.ui.screens.results import ResultsScreen
from tools.campaigns import fight
from tools.manager import Habits, manage

OUT = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_CAPTURE_SIZE = (960, 540)
_CAPTURE_FRAME = 0.08
_CAMPAIGN_SEED = 3
_SEEDS = 2000
_CLOSE_RANGE = range(4, 7)


def picture(app: App) -> Image.Image:
    surface = app.display.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def run_until(app: App, done: Callable[[], bool]) -> None:
    while not done():
        app.step(0.1)
        time.sleep(0.001)


def settle(app: App) -> None:
    for _ in range(30):
        app.step(0.1)


def play_one(session: Session) -> Command:
    command = decide(session.recording.battle.acting_view, "normal").command
    session.submit(session.side_to_act, command)
    return command


def skirmishes() -> Iterator[Session]:
    rules, game_map = load_rules(), load_map(DEFAULT_MAP)
    for seed in range(1, _SEEDS):
        yield Session.start(rules, game_map.field, game_map.scenery, Setup(seed), (HUMAN, "normal"))


def telling_shot() -> tuple[Session, Attack]:
    """Find a real moment worth showing: a called shot past cover that knocks a gun away."""
    for session in skirmishes():
        while not session.over:
            length, command = len(session.recording), play_one(session)
            if isinstance(command, Attack) and _tells(session, length, command):
                return Session(
                    session.recording.up_to(length - 1),
                    session.players,
                    session.scenery,
                    watched=[length] * 2,
                ), command
    raise RuntimeError("no battle had such a shot")


def _tells(session: Session, length: int, attack: Attack) -> bool:
    view = session.recording.view(0, length - 1)
    unit, target = view.unit(attack.unit), view.unit(attack.target)
    if not (unit and target and unit.side == 0 and attack.called and "arm" in attack.called):
        return False
    after, board = session.recording.battle.units[target.id - 1], view.grid.board
    disarmed = after.active and len(target.gear.weapons) > len(after.gear.weapons) > 0
    near = board.distance(unit.tile, target.tile) in _CLOSE_RANGE
    level = abs(board.offset(unit.tile, target.tile).dy) < 3
    crowd = sum(board.distance(other.tile, target.tile) < 7 for other in view.units if other.alive) > 3
    scarred = any(part.state != "sound" for part in target.body.parts)
    uncluttered = not any(enemy.watch for enemy in view.enemies) and not unit.has("suppressed")
    turn_goes_on = any(friend.can_act for friend in view.friends if friend.id != unit.id)
    sheltered = view.grid.cover(target.tile, unit.tile)
    return all((disarmed, near, level, crowd, scarred, uncluttered, turn_goes_on, sheltered))


def battle_pictures(app: App) -> None:
    session, attack = telling_shot()
    app.change_settings(zoom=1)
    screen = local_battle(app, session)
    app.reset(screen)
    run_until(app, lambda: screen.ready)
    screen.selection.select(attack.unit)
    frames = []
    for called in (None, "head", "torso", "left_leg", attack.called):
        screen.selection.order = Attack(attack.unit, attack.target, called)
        settle(app)
        run_until(app, lambda: not screen.order_panels.target.forecaster.working)
        app.step(0)
        frames += [picture(app)] * 9
    frames[-1].save(OUT / "battle.png", optimize=True)
    screen.orders.confirm()
    while not screen.ready or screen.board.stage.effects:
        app.step(_CAPTURE_FRAME)
        frames.append(picture(app))
    save_capture(frames)


def save_capture(frames: list[Image.Image]) -> None:
    small = [frame.resize(_CAPTURE_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    palette = small[0].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    first.save(
        OUT / "shot.gif", save_all=True, append_images=rest, duration=int(1000 * _CAPTURE_FRAME), loop=0
    )


def camp_picture(app: App) -> None:
    """Show a campaign that the steady manager has played into its second season."""
    company = found(load_rules(), load_campaign(), "The Long Odds", _CAMPAIGN_SEED, "easy")
    while company.season == "summer" and not company.fate:
        company = manage(company, Habits())
        company = fight(company) if company.mission else company
    app.reset(HeadquartersScreen(Camp(app, company)))
    settle(app)
    picture(app).save(OUT / "campaign.png", optimize=True)


def costly_victory() -> Session:
    for session in skirmishes():
        while not session.over:
            play_one(session)
        battle = session.recording.battle
        ruined = (
            sum(part.state != "sound" for part in unit.body.parts) for unit in battle.units if unit.side == 0
        )
        if battle.score.result and battle.score.result.winner == 0 and max(ruined) > 1:
            return session
    raise RuntimeError("no battle was won at such a cost")


def report_picture(app: App) -> None:
    app.reset(ResultsScreen(app, costly_victory()))
    settle(app)
    picture(app).save(OUT / "report.png", optimize=True)


def main() -> None:
    takes = {"battle": battle_pictures, "report": report_picture, "camp": camp_picture}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=takes, help="take only these")
    only = parser.parse_args().only
    OUT.mkdir(exist_ok=True)
    app = App(Routes)
    for name, take in takes.items():
        if only in (None, name):
            take(app)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(CALLEDSHOT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
