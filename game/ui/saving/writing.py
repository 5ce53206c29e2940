"""Writing saves and replays, and telling the player how it went."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.play.session import Session
from game.storage import slots
from game.storage.labels import CampaignTag, Label, battle_name, battle_progress
from game.storage.replays import file_replay
from game.storage.saves import Progress, company_of, write_save
from game.ui.app import App
from game.ui.saving.thumbnails import thumbnail


def campaign_of(progress: Progress) -> CampaignTag | None:
    if (company := company_of(progress)) is None:
        return None
    from game.campaign.tag import tag_of

    return tag_of(company)


def save_as(app: App, progress: Progress, name: str) -> None:
    """Raises InputError."""
    _save(app, progress, name, partial(slots.named_path, name))


def save_on_quit(app: App, progress: Progress) -> None:
    """Autosave, but raise InputError, which lets the player stay."""
    _save(app, progress, "Autosave", slots.autosave_path)


def put_aside(app: App, session: Session) -> None:
    """Save a battle that the player leaves. Single battles share their autosaves, so it needs a slot.

    Raises InputError.
    """
    if session.company is None:
        save_as(app, session, f"{battle_name(session)}, seed {session.recording.battle.dice.seed}")
    else:
        save_on_quit(app, session)


def autosave(app: App, progress: Progress) -> None:
    with _reporting(app, "Autosave failed"):
        save_on_quit(app, progress)


def quick_save(app: App, progress: Progress) -> None:
    with _reporting(app, "Quick save failed"):
        _save(app, progress, "Quick save", slots.quick_path)
        app.toast("Saved")


def rescue(progress: Progress) -> Path:
    """Save with no help from the window, which may be what failed. Raises InputError."""
    path, campaign = slots.rescue_path(), campaign_of(progress)
    write_save(path, progress, Label("Rescued game", _summary(progress, campaign), campaign=campaign))
    return path


def keep_replay(app: App, session: Session) -> None:
    with _reporting(app, "The replay was not kept"):
        file_replay(session, thumbnail(app, session))


@contextmanager
def _reporting(app: App, failure: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        app.refuse(f"{failure}: {Path(error.source).name} {error.cause}")


def _save(app: App, progress: Progress, name: str, path_for: Callable[[CampaignTag | None], Path]) -> None:
    campaign = campaign_of(progress)
    shown = "Ironman" if campaign and campaign.ironman else name
    label = Label(shown, _summary(progress, campaign), thumbnail=thumbnail(app, progress), campaign=campaign)
    write_save(path_for(campaign), progress, label)


def _summary(progress: Progress, campaign: CampaignTag | None) -> str:
    phrases = [campaign.summary] if campaign else []
    if isinstance(progress, Session):
        phrases.append(f"{battle_name(progress)}, {battle_progress(progress)}")
    return " · ".join(phrases)
