"""Best results in words."""

from game.storage.labels import player_name
from game.storage.records import Records, Victory
from game.text import tr, tr_count
from game.ui.app import App


def open_records(app: App) -> Records:
    """Read the best results, and tell the player if their file could not be used."""
    records = Records()
    if records.notice:
        app.notice(tr("Best results"), records.notice)
    return records


def victory_facts(victory: Victory) -> tuple[str, ...]:
    return (
        tr("Won against {level:lower}", level=player_name(victory.level)),
        tr_count("{count} round", "{count} rounds", victory.rounds),
        tr_count("{count} dead", "{count} dead", victory.dead) if victory.dead else tr("Nobody lost"),
    )
