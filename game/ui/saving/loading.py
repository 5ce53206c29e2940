"""Going on with a saved game."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.play.session import HUMAN, Session
from game.storage import slots
from game.storage.container import Kind
from game.storage.listing import Slot, refused_slot
from game.storage.saves import Progress, company_of, read_save
from game.text import tr
from game.ui.app import App
from game.ui.saving.browser import described, offer_backup, offer_instead
from game.ui.saving.writing import campaign_of


def resume(app: App, progress: Progress) -> None:
    """Put a game on screen in place of whatever is being played, with the title menu behind it."""
    if isinstance(progress, Session) and not progress.humans:  # The player takes the first seat.
        progress.players = HUMAN, progress.players[1]
    app.go.resume(progress)
    if isinstance(progress, Session):
        _mention_missing_art(app, progress)


def _mention_missing_art(app: App, session: Session) -> None:
    """A save holds its mods' rules but not their pictures. A mod that is on may simply have none."""
    bodies = {unit.profile.body for unit in session.recording.battle.units}
    undrawn = {body for body in bodies if not app.art.has_body(body)}
    with suppress(InputError):
        if undrawn and not undrawn <= app.load_rules().bodies.keys():
            app.toast(
                tr("A mod of this battle is off. Its rules hold, but its creatures are drawn with stand-ins.")
            )


def load(app: App, slot: Slot) -> None:
    """Resume a save. If it is refused, say why and offer its backup."""
    app.show_loading()
    try:
        progress = read_save(slot.path)
        _check_company(company_of(progress), slot.path)
    except InputError as error:
        offer_backup(app, refused_slot(slot.path, Kind.SAVE, error), partial(load, app))
    else:
        resume(app, progress)


def _check_company(company: bytes | None, source: Path) -> None:
    """Find a fault now, and not after the battle that the company waits on."""
    if company is not None:
        from game.campaign.codec import decode

        decode(company, source)


def quick_load(app: App, playing: Progress) -> None:
    """Go back to the quick save of the campaign being played, or else to that of single battles."""
    campaign = campaign_of(playing)
    if campaign and campaign.ironman:
        app.refuse(tr("There is no going back in ironman"))
    elif not (slot := slots.quick_slot(campaign)):
        app.refuse(
            tr("This campaign has no quick save yet") if campaign else tr("This battle has no quick save yet")
        )
    elif slot.error:
        load(app, slot)
    else:
        app.confirm(tr("Load the quick save?"), described(slot), tr("Load"), partial(load, app, slot))


def continue_game(app: App) -> None:
    """Resume the newest unfinished game. A refused one is never passed over in silence."""
    saves = list(slots.unfinished(slots.list_slots()))
    if not saves:
        app.refuse(tr("There is no saved game yet"))
    elif saves[0].error:
        offer_instead(app, saves[0], slots.to_continue(), partial(load, app))
    else:
        load(app, saves[0])
