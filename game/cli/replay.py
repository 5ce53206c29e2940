"""``calledshot replay``."""

from argparse import Namespace

from game.rules.dice import seal
from game.storage.labels import BattleTag
from game.storage.replays import verify_replay
from game.text import tr, translatable


def replay(options: Namespace) -> None:
    if not options.verify:
        from game.ui.launch import replay as watch

        watch(options.file)
        return
    session, digest = verify_replay(options.file)
    recording = session.recording
    events = sum(len(beat.events) for beat in recording.beats)
    print(BattleTag.of(session).headline)
    if isinstance(secret := recording.battle.dice.secret, str):
        print(tr("Every roll follows from the host's secret, whose seal is {seal}.", seal=seal(secret)))
    agreement = translatable(
        "The checksum matches, and {events:,} events agree with {states:,} states. Final digest:"
    )
    print(tr(agreement, events=events, states=len(recording)))
    print(digest)
