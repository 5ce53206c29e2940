"""``calledshot replay``."""

from argparse import Namespace

from game.storage.labels import battle_name, battle_progress
from game.storage.replays import verify_replay
from game.text import tr


def replay(options: Namespace) -> None:
    if not options.verify:
        from game.ui.launch import replay as watch

        watch(options.file)
        return
    session, digest = verify_replay(options.file)
    recording = session.recording
    events = sum(len(beat.events) for beat in recording.beats)
    print(f"{battle_name(session)}: {battle_progress(session)}.")
    print(
        tr(
            "The checksum matches, and {events:,} events agree with {states:,} states. Final digest:",
            events=events,
            states=len(recording),
        )
    )
    print(digest)
