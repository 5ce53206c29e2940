"""Writing saves and replays, and telling the player how it went."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import InputError
from game.play.session import Session
from game.rules.frozen import replace
from game.storage import slots
from game.storage.labels import BattleTag, CampaignTag, Label, Use
from game.storage.replays import file_replay
from game.storage.saves import Progress, company_of
from game.text import tr, translatable
from game.ui.app import App
from game.ui.kit import Scene
from game.ui.saving.thumbnails import thumbnail

_AUTOSAVE_FAILED = translatable("Autosave failed: {file} {cause}")


def campaign_of(progress: Progress) -> CampaignTag | None:
    if (company := company_of(progress)) is None:
        return None
    from game.campaign.save_label import tag_of

    return tag_of(company)


def save_as(app: App, progress: Progress, name: str) -> None:
    """Save from the list of saves, with a picture of the screen beneath it. Raises InputError."""
    _save(app, progress, "named", name, next((each for each in app.scenes[-2::-1] if not each.overlay), None))


def save_on_quit(app: App, progress: Progress) -> None:
    """Autosave, but raise InputError, which lets the player stay."""
    _save(app, progress, "auto")


def leave(app: App, progress: Progress) -> None:
    """Save, and go to the title. If the save fails, the player chooses between staying and losing it."""
    try:
        if isinstance(progress, Session) or not slots.is_newest(progress):
            _save(app, progress, "left" if company_of(progress) is None else "auto")
    except InputError as error:
        app.confirm(tr("Saving failed"), str(error), tr("Leave anyway"), app.go.main_menu, danger=True)
    else:
        app.go.main_menu()


def keep_camp(app: App, company: bytes) -> None:
    """Save a company that is about to set out, where no autosave will displace it."""
    with _reporting(app, _AUTOSAVE_FAILED):
        _save(app, company, "camp")


def autosave(app: App, progress: Progress) -> None:
    with _reporting(app, _AUTOSAVE_FAILED):
        save_on_quit(app, progress)


def quick_save(app: App, progress: Progress) -> None:
    with _reporting(app, translatable("Quick save failed: {file} {cause}")):
        _save(app, progress, "quick")
        app.toast(tr("Saved"))


def rescue(progress: Progress) -> Path:
    """Save with no help from the window, which may be what failed. Raises InputError."""
    return slots.store(progress, _label(progress, "rescue"))


def keep_replay(app: App, session: Session) -> None:
    with _reporting(app, translatable("The replay was not kept: {file} {cause}")):
        file_replay(session, thumbnail(app, session))


@contextmanager
def _reporting(app: App, failure: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        app.refuse(tr(failure, file=Path(error.source).name, cause=error.cause))


def _save(app: App, progress: Progress, use: Use, name: str = "", pictured: Scene | None = None) -> None:
    picture = thumbnail(app, progress, pictured)
    slots.store(progress, replace(_label(progress, use), name=name, thumbnail=picture))


def _label(progress: Progress, use: Use) -> Label:
    campaign = campaign_of(progress)
    if campaign and campaign.ironman and use != "rescue":
        use = "ironman"
    return Label("", use, BattleTag.of(progress) if isinstance(progress, Session) else None, campaign)
