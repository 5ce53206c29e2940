"""A list of stored files, with a picture and buttons on each row. Saves and replays share it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Rect

from game.storage.listing import Slot, delete
from game.text import language, tr, translatable
from game.ui.app import App
from game.ui.kit import Canvas, ScrollList, Stack, button, centered, inset, rows, theme
from game.ui.saving.thumbnails import picture_of
from game.ui.screen import Screen

ROW_HEIGHT = 90
PICTURE_WIDTH = 114
BUTTON_WIDTH = 132
_MONTHS = (
    translatable("Jan"), translatable("Feb"), translatable("Mar"), translatable("Apr"),
    translatable("May"), translatable("Jun"), translatable("Jul"), translatable("Aug"),
    translatable("Sep"), translatable("Oct"), translatable("Nov"), translatable("Dec"),
)  # fmt: skip


def when(slot: Slot) -> str:
    time = slot.label.time
    with suppress(OSError, OverflowError, ValueError):  # Some systems have no local time for far-off years.
        time = time.astimezone()
    month = tr(_MONTHS[time.month - 1])
    return tr(
        "{month} {day}, {year}, {time}", month=month, day=time.day, year=time.year, time=f"{time:%H:%M}"
    )


def described(slot: Slot) -> str:
    return "\n".join([slot.summary, tr("Saved {when}", when=when(slot))])


def offer_backup(app: App, slot: Slot, open_slot: Callable[[Slot], None]) -> None:
    offer_instead(app, slot, slot.backup, open_slot)


def offer_instead(app: App, slot: Slot, other: Slot | None, open_slot: Callable[[Slot], None]) -> None:
    """Say why a file is refused, and offer a sound one if there is any."""
    title = tr("This file cannot be opened")
    message = f"{slot.label.title}\n{slot.summary} " + tr("The file has been left as it is.")
    if other is None:
        app.notice(title, message)
        return
    if slot.backup and other.path == slot.backup.path:
        offer, answer = tr("Its backup:"), tr("Open backup")
    else:
        offer, answer = tr("The newest save that opens:"), tr("Open that")
    app.confirm(title, f"{message}\n\n{offer}\n{described(other)}", answer, partial(open_slot, other))


class Browser(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slots: list[Slot] = []
        self._list = ScrollList(ROW_HEIGHT)

    def find_slots(self) -> list[Slot]:
        raise NotImplementedError

    def draw_buttons(self, canvas: Canvas, places: Stack, slot: Slot) -> None:
        """Draw a row's buttons, from the right, beside Delete."""
        raise NotImplementedError

    def on_enter(self) -> None:
        self.slots = self.find_slots()

    def draw_list(self, canvas: Canvas, rect: Rect, empty: str) -> None:
        self._list.draw(canvas, rect, self.slots, self._draw_row, empty=empty)

    def draw_open_button(
        self, canvas: Canvas, places: Stack, slot: Slot, label: str, open_slot: Callable[[Slot], None]
    ) -> None:
        place, first = places.right(BUTTON_WIDTH), slot is self.slots[0]
        if slot.error is None:
            button(canvas, place, label, partial(open_slot, slot), kind="primary", default=first)
        elif slot.backup:
            tip = tr("From {when}", when=when(slot.backup))
            button(canvas, place, tr("Open backup"), partial(open_slot, slot.backup), tip=tip, default=first)

    def _draw_row(self, canvas: Canvas, rect: Rect, slot: Slot) -> None:
        canvas.chamfer(rect, theme.PANEL, theme.BAD if slot.error else theme.EDGE)
        row = Stack(inset(rect, 7), gap=16)
        _draw_picture(canvas, row.left(PICTURE_WIDTH), slot)
        places = Stack(centered(row.rest, row.rest.width - 16, 40), gap=8)
        button(canvas, places.right(100), tr("Delete"), partial(self._ask_to_delete, slot))
        self.draw_buttons(canvas, places, slot)
        name, summary, time = rows(
            Rect(row.rest.topleft, (places.rest.width, row.rest.height)), 30, 22, 22, gap=0
        )
        canvas.text(slot.label.title, name, theme.NAME, player=True)
        canvas.text(slot.summary, summary, theme.BODY, theme.BAD if slot.error else None, player=True)
        canvas.text(when(slot), time, theme.SMALL)

    def _ask_to_delete(self, slot: Slot) -> None:
        message = tr(
            "“{name}” of {when} will be gone for good, and so will its backup.",
            name=slot.label.title,
            when=when(slot),
        )
        self.app.confirm(tr("Delete it?"), message, tr("Delete"), partial(self._delete, slot), danger=True)

    def _delete(self, slot: Slot) -> None:
        delete(slot.path)
        self.slots = self.find_slots()


def _draw_picture(canvas: Canvas, rect: Rect, slot: Slot) -> None:
    def paint(panel: Canvas) -> None:
        panel.fill(rect, theme.BAD_FILL if slot.error else theme.WELL)
        if picture := picture_of(slot.label.thumbnail):
            panel.picture(picture, rect)
        else:
            panel.text(
                tr("Unreadable") if slot.error else tr("No picture"), rect, theme.SMALL, align="center"
            )

    canvas.cached(f"thumbnail at {rect.y}", rect, (slot.label, language()), paint, opaque=True)
