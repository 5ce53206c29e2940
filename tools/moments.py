"""Films each kind of moment in real battles, as contact sheets: ``python -m tools.moments FOLDER``."""

import argparse
import os
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.ai import decide
from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play.session import HUMAN, Session
from game.play.setup import DEFAULT_MAP, Setup
from game.protocol import events as saw
from game.protocol.view import Frame
from game.rules.ruleset import Recruit, Squad
from game.ui.app import App
from game.ui.battle.screens.replay import ReplayScreen
from game.ui.battle.wording.moments import Moment, moments_in
from game.ui.routes import Routes

_FRAME = 1 / 30
_COLUMNS = 4
_SHEET_WIDTH = 2000
_AFTERMATH_SECONDS = 0.4
_MIXED = Squad("Mixed", tuple(map(Recruit, ("walker", "drone", "engineer", "flamer", "boar"))))
KINDS: dict[str, Callable[[Frame, Moment], object]] = {
    "arm": lambda _, moment: moment.kind == "maimed" and moment.dropped,
    "leg": lambda _, moment: moment.kind == "maimed" and "leg" in str(moment.part),
    "severed": lambda _, moment: moment.kind == "severed" and moment.before.profile.body == "human",
    "downed": lambda _, moment: moment.kind == "downed" and moment.dropped and moment.part,
    "killed": lambda _, moment: moment.kind == "killed" and moment.dropped and moment.part,
    "blast": lambda frame, _: any(isinstance(e, saw.Attacked) and e.blast is not None for e in frame.events),
    "fire": lambda _, moment: isinstance(moment.blow, saw.Burned),
    "bled": lambda _, moment: isinstance(moment.blow, saw.Bled),
    "beast": lambda _, moment: moment.before.profile.body in ("dog", "boar"),
    "machine": lambda _, moment: moment.kind == "maimed" and moment.before.profile.body == "walker",
    "wreck": lambda _, moment: moment.kind == "killed" and moment.before.profile.body in ("walker", "drone"),
}


def find(kinds: list[str]) -> Iterator[tuple[str, Session, int]]:
    """Play battles until each kind has happened, and yield it with its battle and its beat."""
    rules, game_map, wanted = load_rules(), load_map(DEFAULT_MAP), list(kinds)
    for seed in count(1):
        setup = Setup(seed, squads=(None, None if seed % 2 else _MIXED))
        session = Session.start(rules, game_map.field, game_map.scenery, setup, (HUMAN, HUMAN))
        recording = session.recording
        while not session.over:
            session.submit(session.side_to_act, decide(recording.battle.acting_view, "normal").command)
        for beat in range(1, len(recording)):
            frame = recording.frame(beat, None)
            cast = {unit.id: unit for unit in frame.view.units}
            for moment in moments_in(frame, recording.view(None, beat - 1), cast):
                if kind := next((kind for kind in wanted if KINDS[kind](frame, moment)), None):
                    wanted.remove(kind)
                    yield kind, session, beat
        if not wanted:
            return


def film(app: App, session: Session, beat: int, every: int) -> Iterator[Surface]:
    """Yield every so many frames of a beat as the replay shows it. Only those are drawn."""
    screen = ReplayScreen(app, session, beat)
    app.reset(screen)
    playback, aftermath = screen.board.playback, _AFTERMATH_SECONDS
    while not playback.busy:
        screen.update(_FRAME)
    while aftermath > 0:
        app.step(0)
        yield app.display.surface
        for _ in range(every):
            screen.update(_FRAME)
            aftermath -= 0 if playback.busy else _FRAME


def contact_sheet(cells: list[Surface]) -> Surface:
    width, height = cells[0].size
    sheet = Surface((_COLUMNS * width, -(-len(cells) // _COLUMNS) * height))
    sheet.blits(
        (cell, (index % _COLUMNS * width, index // _COLUMNS * height)) for index, cell in enumerate(cells)
    )
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the sheets")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--height", type=int, default=720, help="of the window")
    parser.add_argument("--every", type=int, default=4, help="keep one frame in so many, of 30 a second")
    parser.add_argument("--frames", action="store_true", help="also save each frame at full size")
    parser.add_argument("--mild", action="store_true", help="turn gore, shake and flashes off")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    app, vivid = App(Routes), not options.mild
    app.change_settings(gore=vivid, shake=vivid, flashes=vivid)
    app.display.window.size = (options.height * 16 // 9, options.height)
    for kind, session, beat in find(options.kinds):
        name, cells = f"{kind}_{options.height}{'_mild' * options.mild}", list[Surface]()
        for frame in film(app, session, beat, options.every):
            if options.frames:
                pygame.image.save(frame, options.out / f"{name}_{len(cells):02}.jpg")
            cells.append(pygame.transform.smoothscale_by(frame, _SHEET_WIDTH / _COLUMNS / frame.width))
        pygame.image.save(contact_sheet(cells), options.out / f"{name}.jpg")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(CALLEDSHOT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
