"""``calledshot simulate``."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.cli.flags import battle_choices, files_read
from game.cli.outputs import check_outputs, growing_output, holds_data, set_aside, write_output
from game.content.scenery import Scenery
from game.errors import InputError
from game.play.recording import Recording
from game.play.session import Session
from game.play.setup import start
from game.simulation.play import Match, Played
from game.simulation.pool import play_all, uninterrupted
from game.simulation.results import summary_json
from game.simulation.study import Study
from game.storage.files import backup_of
from game.text import tr, tr_count


def simulate(options: Namespace) -> None:
    choices = battle_choices(options)
    rules, game_map = choices.load()
    logged, recorded = options.log is not None, options.record is not None
    match = Match(rules, game_map.field, choices.setup, choices.players, logged, recorded, choices.bots)
    _check_room(match, choices.map)
    check_outputs(_outputs(options), inputs=files_read(options, choices, game_map))
    study, stopped = Study(match), False
    earlier = [path for path in (options.log, options.report) if path and holds_data(path)]
    with _log(options.log) as log:
        try:
            _play(study, game_map.scenery, options, log)
        except KeyboardInterrupt:
            stopped = True
            _tell_of_stop(len(study.results), options.battles)
            if not study.results:
                _present(study, options)
                raise
            for path in earlier:  # What is cut short must not cost what was whole.
                print(tr("The file that was there is now {file}.", file=set_aside(path)), file=sys.stderr)
    _present(study, options)
    if stopped:
        raise KeyboardInterrupt


def _tell_of_stop(done: int, battles: int) -> None:
    told = tr_count(
        "Stopped after {done} of {count} battle.",
        "Stopped after {done} of {count} battles.",
        battles,
        done=done,
    )
    print(told, file=sys.stderr)


def _outputs(options: Namespace) -> list[Path | None]:
    """A replay that is recorded over another keeps the old one as its backup."""
    backup = backup_of(options.record) if options.record and os.path.isfile(options.record) else None  # noqa: PTH113
    return [options.log, options.record, options.report, backup]


def _check_room(match: Match, map_given: str) -> None:
    """Refuse a map too small for the squads, by the name that was typed, before any file is opened."""
    try:
        start(match.rules, match.field, match.setup)
    except InputError as error:
        if error.source != match.field.name:
            raise
        raise InputError(map_given, tr("{cause}; try a smaller --size", cause=error.cause)) from None


def _record(match: Match, battle: Played, scenery: Scenery, path: Path) -> None:
    from game.storage.replays import write_replay

    write_replay(path, Session(Recording(battle.beats), match.players, scenery, match.setup))


def _play(study: Study, scenery: Scenery, options: Namespace, log: Callable[[bytes], object]) -> None:
    with (
        _progress(options.battles) as advance,
        closing(play_all(study.match, options.battles, options.jobs)) as played,
    ):
        for battle in played:
            if battle.complaint:
                print(
                    tr("Seed {seed}. {message}", seed=battle.result.seed, message=battle.complaint),
                    file=sys.stderr,
                )
            if battle.beats:
                _record(study.match, battle, scenery, options.record)
            with uninterrupted():  # The log and the figures cover the same battles.
                log(battle.log)
                study.add(battle.result, battle.tally)
            advance()


@contextmanager
def _log(path: Path | None) -> Iterator[Callable[[bytes], object]]:
    if path is None:
        yield lambda _lines: None
        return
    with growing_output(path) as file:
        yield file.write


@contextmanager
def _progress(battles: int) -> Iterator[Callable[[], None]]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    from game.cli.terminal import console

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # With no refreshing thread, the workers can be forked safely.
    with Progress(*columns, console=console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task(tr("Battles"), total=battles)
        progress.refresh()
        yield lambda: progress.update(task, advance=1, refresh=True)


def _present(study: Study, options: Namespace) -> None:
    try:
        if options.report and study.results:
            _write_report(study, options.report)
    finally:
        if options.json:
            print(summary_json(study.results))
        elif study.results:
            _print_tables(study)


def _write_report(study: Study, path: Path) -> None:
    from game.simulation.report import report

    write_output(path, [report(study).encode(errors="replace")])


def _print_tables(study: Study) -> None:
    from game.cli.terminal import console, table
    from game.simulation import findings

    out = console()
    out.print(findings.title(study), style="bold")
    out.print(findings.conditions(study))
    for finding in findings.all_findings(study):
        rows = table(*finding.columns)
        for row in finding.rows:
            rows.add_row(*row.cells)
        out.print()
        out.print(rows)
    out.print(f"\n{findings.length(study)}")
