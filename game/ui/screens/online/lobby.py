"""Where two players meet, pick squads in private and get ready. It lies under the game's other screens."""

import secrets

from pygame import Rect, Surface

from game.online import limits
from game.online.dealing import squad_fault
from game.online.invitation import Invitation
from game.online.messages import Ready, Rename, Setting, Unready, Wish
from game.online.visits import Visit
from game.protocol.sides import color_name
from game.rules.ruleset import Squad
from game.rules.unit import SIDES, Side
from game.text import noun, tr, tr_count
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    Stack,
    button,
    centered,
    columns,
    heading,
    inset,
    page,
    rows,
    shaping,
    text_field,
    theme,
)
from game.ui.phrases import objective_name
from game.ui.shared.facts import labeled
from game.ui.shared.lineup import draw_lineup
from game.ui.shared.menu import Menu
from game.ui.shared.online_link import POLL_SECONDS, ChatLog, Link
from game.ui.shared.rulebook import meaning, rulebook
from game.ui.shared.rules_button import rules_button
from game.ui.shared.unit_pictures import draw_dolls
from game.ui.squad_list import Deployment, squad_title

MAP_PIXELS = (960, 720)


class LobbyScreen(Menu):
    def __init__(self, app: App, visit: Visit, picture: Surface) -> None:
        super().__init__(app)
        self._visit = visit
        self._link = Link(app, visit)
        assert self._link.known.setting
        self._setting: Setting = self._link.known.setting
        self._picture = picture
        self._squad = self._link.status.taken
        self._names_seed = secrets.randbelow(1 << 30)
        self._log = ChatLog()
        self._awaited = 0
        self._copied = False
        if not self._link.me.name:
            self._rename(app.settings.online_name)

    @property
    def _deployment(self) -> Deployment:
        status = self._link.status
        return Deployment(status.side, self._setting.size, self._names_seed, dealt=status.dealt)

    def on_enter(self) -> None:
        self.focus.focused = None
        self.app.sound.music("camp")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        had_company = self._link.friend.present
        if not self._link.update(seconds) or self.app.top is not self:
            return
        if self._link.friend.present and not had_company:
            self.app.sound.play("confirm")
        status, client = self._link.status, self._visit.client
        placed = not status.ground or client.unanswered or client.known.status is not status
        if status.phase in ("battle", "over") or not placed:
            self.app.go.online_battle(self._visit)

    def next_frame(self) -> float | None:
        return POLL_SECONDS

    def on_back(self) -> None:
        self.app.confirm(
            tr("Leave for now?"),
            tr("The game will wait under Host or Join, among the unfinished games."),
            tr("Leave"),
            self.app.go.main_menu,
        )

    def on_leave(self) -> None:
        self._visit.close()

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("Play a friend"), self.on_back, back_label=tr("Leave"))
        self._draw_footer(canvas, Stack(frame.footer, gap=16))
        rules_button(self.app, canvas, frame.header, self._setting.rules)
        body = Stack(frame.body, gap=10)
        if invitation := self._visit.friends_invitation:
            self._draw_invitation(canvas, body.top(72), invitation)
        for side, place in zip(SIDES, columns(body.bottom(176), None, None, gap=12), strict=True):
            self._draw_side(canvas, place, side)
        battle, chat = columns(body.rest, None, 420, gap=12)
        self._draw_battle(canvas, battle)
        self._draw_chat(canvas, chat)

    def _draw_invitation(self, canvas: Canvas, rect: Rect, invitation: Invitation) -> None:
        due = not self._link.friend.present
        canvas.panel(rect, edge=theme.GOLD if due else theme.EDGE)
        row = Stack(inset(rect, 16, 12), gap=16)
        label = tr("Copy again") if self._copied else tr("Copy the invitation")
        first = due and not self._copied
        button(canvas, row.right(220), label, self._copy, kind="primary" if first else "plain", default=first)
        words, word = rows(row.rest, 24, None, gap=2)
        advice = tr("Send this invitation to your friend, and to nobody else. They paste it under Join.")
        canvas.text(advice if due else tr("The invitation also lets your friend back in."), words, theme.NAME)
        canvas.text(str(invitation), word, theme.SMALL, player=True)

    def _draw_battle(self, canvas: Canvas, rect: Rect) -> None:
        setting, terms = self._setting, self._setting.terms
        canvas.panel(rect)
        picture, facts = columns(inset(rect, 12), None, 300, gap=16)
        canvas.cached("lobby map", picture, None, lambda inner: inner.picture(self._picture, picture))
        lines = Stack(facts, gap=4)
        canvas.text(noun(setting.scenario or setting.field.name), lines.top(30), theme.HEADLINE, player=True)
        size = tr_count("{count} unit a side", "{count} units a side", setting.size)
        canvas.text(tr("A scenario") if setting.scenario else size, lines.top(22), theme.PROSE, theme.DIM)
        chosen = [terms.lethality, *["fumbles"] * terms.fumbles, *["steady_dice"] * terms.steady_dice]
        names = {term: rulebook().terms[term].title for term in chosen}
        if terms.light != "day":
            names["light"] = tr("Night") if terms.light == "night" else tr("Dusk")
        for term, name in names.items():
            canvas.tooltip(
                canvas.text(name, lines.top(22), theme.PROSE, theme.DIM), meaning(term, setting.rules)
            )
        if not setting.scenario:
            lines.top(6)
            canvas.text(objective_name(terms.objective), lines.top(22), theme.NAME, theme.GOLD)
            aim = meaning(terms.objective, setting.rules)
            canvas.paragraph(aim, lines.rest, theme.BODY, theme.DIM, player=True)

    def _draw_chat(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect)
        title, log, say = rows(inset(rect, 12), 18, None, 34)
        heading(canvas, title, tr("Chat"))
        self._log.draw_chat(canvas, log, self._link)
        button(canvas, say, tr("Say something"), self._link.open_chat, action="chat", style=theme.LABEL)

    def _draw_side(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        link, player = self._link, self._link.status.players[side]
        canvas.panel(rect)
        canvas.fill(Rect(rect.x + 6, rect.y, rect.width - 6, 2), theme.SIDES[side].main)
        top, rest = rows(inset(rect, 12, 8), 34, None, gap=2)
        name, state = columns(top, None, 200)
        title: str = color_name(side)
        if player.name:
            title = tr("{side}: {player}", side=title, player=player.name)
        elif side == link.status.side:
            title = tr("{side}: you", side=title)
        canvas.text(title, name, theme.Style(18, bold=True), theme.SIDES[side].light, player=True)
        if not player.present:
            canvas.text(tr("Not here"), state, theme.NAME, theme.FAINT, "right")
        elif player.ready:
            canvas.text(tr("Ready"), state, theme.NAME, theme.GOOD, "right")
        else:
            doing = tr("Placing…") if link.status.phase == "placing" else tr("Not ready")
            canvas.text(doing, state, theme.NAME, theme.DIM, "right")
        if side == link.status.side:
            self._draw_own(canvas, rest, side)
        else:
            secret = tr("Their squad stays secret until you meet on the field.")
            canvas.text(secret, centered(rest, rest.width, 24), theme.PROSE, theme.DIM, "center")

    def _draw_own(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        link, rules = self._link, self._setting.rules
        lineup, row = rows(rect, None, 34, gap=2)
        squad, name = columns(row, None, None)
        limit = limits.NAME_LETTERS
        text_field(canvas, name, tr("Your name"), link.me.name, self._take_name, limit=limit)
        if self._setting.scenario:
            canvas.text(tr("The squads of this battle are fixed."), lineup, theme.PROSE, theme.DIM, "center")
            return
        if link.status.phase == "lobby":
            draw_lineup(canvas, lineup, rules, self._deployment.fielded(rules, self._squad).members, side)
        elif link.known.frames:
            draw_dolls(canvas, lineup, rules, link.known.frames[-1].view.friends)
        locked = (
            tr("You are ready with this squad.") if link.me.ready or link.status.phase != "lobby" else None
        )
        label = labeled(tr("Squad:"), squad_title(rules, self._squad))
        tip = tr("Pick or build a squad. The mixed one is the same for both players.")
        button(canvas, squad, label, self._pick_squad, refusal=locked, tip=tip, style=theme.LABEL)

    def _draw_footer(self, canvas: Canvas, footer: Stack) -> None:
        link = self._link
        if link.status.phase == "lobby" and link.me.ready:
            button(canvas, footer.right(220), tr("Not ready yet"), lambda: self._ask(Unready()))
        elif link.status.phase == "lobby":
            inviting = self._visit.server and not (link.friend.present or self._copied)
            action = None if inviting else "menu" if self.app.controls.device == "pad" else "confirm"
            place = footer.right(220)
            button(
                canvas,
                place,
                tr("I am ready"),
                self._get_ready,
                kind="plain" if inviting else "primary",
                default=not inviting,
                action=action,
            )
        color = theme.GOLD if link.connected else theme.BAD
        canvas.text(self._waiting(), footer.rest, theme.NAME, color, "right", player=True)

    def _waiting(self) -> str:
        link = self._link
        if link.connected and not link.friend.present and link.status.phase == "lobby":
            return tr("Waiting for your friend to join.")
        if hold_up := link.hold_up():
            return hold_up
        if link.status.phase != "lobby":
            return tr("Waiting for {player} to place their squad.", player=link.friends_name)
        if link.me.ready:
            return tr("Waiting for {player} to get ready.", player=link.friends_name)
        return tr("{player} is waiting for you.", player=link.friends_name) if link.friend.ready else ""

    def _copy(self) -> None:
        self._copied, self.focus.focused = self._link.copy_invitation(), None

    def _take_name(self, name: str) -> None:
        self.app.change_settings(online_name=name)
        self._rename(name)

    def _rename(self, name: str) -> None:
        if (name := shaping.printable(name)[: limits.NAME_LETTERS]) != self._link.me.name:
            self._visit.client.ask(Rename(name))

    def _pick_squad(self) -> None:
        self.app.go.pick_squad(self._setting.rules, self._deployment, self._take_squad, shown=self._squad)

    def _take_squad(self, squad: Squad | None) -> None:
        self._squad = squad

    def _get_ready(self) -> None:
        if fault := self._squad and squad_fault(self._setting, self._squad):
            self.app.refuse(fault)
        else:
            self._ask(Ready(self._squad))

    def _ask(self, wish: Wish) -> None:
        """A second press before the first is answered would only undo it."""
        if self._link.status.handled >= self._awaited:
            self._awaited = self._visit.client.ask(wish)
