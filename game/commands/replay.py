"""``calledshot replay``."""

from pathlib import Path

from game.storage.labels import battle_name, battle_progress
from game.storage.replays import verify_replay


def replay(path: Path, *, verify: bool) -> None:
    if not verify:
        from game.ui.launch import replay as watch

        watch(path)
        return
    session = verify_replay(path)
    recording = session.recording
    events = sum(len(beat.events) for beat in recording.beats)
    print(f"{battle_name(session)}: {battle_progress(session)}.")
    print(f"The checksum matches, and {events:,} events agree with {len(recording):,} states. Final digest:")
    print(recording.battle.digest)
