"""The list of squads: to take one into a battle, or to build, change and delete one's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.play.setup import DEFAULT_SIZE
from game.protocol.sides import color_name
from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Ruleset, Squad
from game.rules.squads import cost, draw_squad, named
from game.text import noun, tr, tr_count, translatable
from game.ui.app import App
from game.ui.kit import Canvas, ScrollList, Stack, button, centered, columns, inset, page, rows, theme
from game.ui.looks import look_of
from game.ui.phrases import role_of
from game.ui.screen import Screen
from game.ui.screens.squads.builder import BuilderScreen
from game.ui.shared.facts import STRIPE, draw_facts
from game.ui.shared.lineup import draw_ability_icons, draw_budget, on_parade, unit_facts
from game.ui.shared.rules_button import rules_button
from game.ui.shared.unit_pictures import draw_doll
from game.ui.squad_list import MIXED, Deployment, Listing, SquadList, free_name

_KINDS = {
    "mixed": translatable("Dealt by the seed"),
    "preset": translatable("Preset"),
    "saved": translatable("Saved"),
    "unsaved": translatable("Not saved"),
}
_NO_BATTLE = Deployment(side=0, size=DEFAULT_SIZE, seed=1)


class SquadsScreen(Screen):
    """Given a *deployment*, it closes and calls *on_take* with the squad chosen: None for the mixed one."""

    def __init__(
        self,
        app: App,
        rules: Ruleset,
        deployment: Deployment | None = None,
        on_take: Callable[[Squad | None], object] | None = None,
        squad_list: SquadList | None = None,
    ) -> None:
        super().__init__(app)
        self._rules = rules
        self._deployment = deployment or _NO_BATTLE
        self._on_take = on_take
        self._squad_list = squad_list or SquadList(rules)
        self._unsaved: list[Listing] = []
        self._list = ScrollList(row_height=52)
        self._members = ScrollList(row_height=88)
        self._chosen = next(iter(self._listings), MIXED)

    @property
    def _listings(self) -> list[Listing]:
        """The factions' many presets come last, so that they do not push a player's own out of sight."""
        presets = self._squad_list.presets
        return [
            *[MIXED] * bool(self._on_take),
            *self._unsaved,
            *(preset for preset in presets if not preset.faction),
            *self._squad_list.saved,
            *(preset for preset in presets if preset.faction),
        ]

    @property
    def _squad(self) -> Squad:
        """The chosen squad, at the battle's size if there is a battle."""
        squad = self._chosen.squad
        return squad if squad and not self._on_take else self._deployment.fielded(self._rules, squad)

    @property
    def _editable(self) -> bool:
        """A saved squad that is cut or filled to a battle's size is copied, so that its file loses nobody."""
        return self._chosen.path is not None and self._squad == self._chosen.squad

    def show(self, squad: Squad | None) -> None:
        if squad and all(listing.squad != squad for listing in self._listings):
            self._unsaved = [Listing(squad.name, "unsaved", squad)]
        self._choose(next(each for each in self._listings if each.squad == squad and not each.error))

    def draw(self, canvas: Canvas) -> None:
        title = (
            tr("{side}'s squad", side=color_name(self._deployment.side)) if self._on_take else tr("Squads")
        )
        subtitle = (
            tr("Take one as it is, or make it your own.")
            if self._on_take
            else tr("Saved squads can be taken into any battle.")
        )
        ramp = theme.SIDES[self._deployment.side] if self._on_take else theme.BLUE
        frame = page(canvas, title, self.close, subtitle=subtitle, ramp=ramp)
        rules_button(self.app, canvas, frame.header, self._rules)
        squad_list, detail = columns(frame.body, 320, None, gap=16)
        listing, new = rows(squad_list, None, 44)
        self._list.draw(
            canvas,
            listing,
            self._listings,
            partial(_draw_listing, self._rules),
            on_pick=self._choose,
            selected=self._chosen,
        )
        button(canvas, new, tr("Build a new squad"), self._build_new, icon="wrench")
        canvas.panel(detail)
        if self._chosen.error:
            self._draw_error(canvas, inset(detail, 60))
        else:
            self._draw_squad(canvas, inset(detail, 16, 14))
        self._draw_buttons(canvas, Stack(frame.footer, gap=10))

    def _draw_error(self, canvas: Canvas, rect: Rect) -> None:
        title, cause = rows(rect, 40, None)
        canvas.text(tr("This squad cannot be used"), title, theme.HEADLINE, theme.BAD, "center")
        hint = tr("If it was built with a mod, turn that mod on again under Mods.")
        if self._chosen.path and self._chosen.name == self._chosen.path.name:
            hint = tr("Mend the file in a text editor, then open this list again.")
        canvas.paragraph(f"{self._chosen.error}\n\n{hint}", cause, theme.PROSE, align="center", player=True)

    def _draw_squad(self, canvas: Canvas, rect: Rect) -> None:
        squad = self._squad
        header, members = rows(rect, 56, None, gap=12)
        words, points = columns(header, None, 240, gap=16)
        name, description = rows(words, 30, None, gap=0)
        canvas.text(self._chosen.title, name, theme.HEADLINE, player=True)
        about = self._description() or tr_count("{count} unit", "{count} units", len(squad.members))
        canvas.text(about, description, theme.BODY, theme.DIM, player=True)
        draw_budget(canvas, centered(points, points.width, 36), self._rules, squad)
        if self._chosen.notice and self._chosen.path:
            members, notice = rows(members, None, 20)
            assumed = f"{self._chosen.path.name}: {self._chosen.notice}"
            canvas.text(assumed, notice, theme.BODY, theme.GOLD, player=True)
        self._members.draw(canvas, members, squad.members, self._draw_member)

    def _description(self) -> str:
        if self._chosen is MIXED:
            return tr("Every role comes once before any comes twice.")
        return tr(self._squad.description) if self._chosen.kind == "preset" else self._squad.description

    def _draw_member(self, canvas: Canvas, rect: Rect, recruit: Recruit) -> None:
        rules = self._rules
        unit, role = on_parade(rules, recruit, self._deployment.side), rules.roles[recruit.role]
        canvas.chamfer(rect, STRIPE, theme.TRACK)
        doll, words, abilities, weapons, price = columns(inset(rect, 10, 4), 84, None, 26, 150, 40, gap=8)
        draw_ability_icons(canvas, abilities, rules, unit)
        draw_doll(canvas, doll, look_of(rules, unit))
        name, description, facts = rows(inset(words, 0, 7), 24, 22, None, gap=0)
        canvas.text(
            tr("{unit}, {role:lower}", unit=unit.name, role=role_of(rules, unit))
            if recruit.name
            else noun(role.name),
            name,
            theme.NAME,
            player=True,
        )
        canvas.text(tr(role.description), description, theme.BODY, theme.DIM, player=True)
        draw_facts(canvas, facts, unit_facts(rules, unit))
        for carried, place in zip(unit.gear.weapons, rows(inset(weapons, 0, 8), None, None), strict=False):
            picture, label = columns(place, 44, None)
            canvas.sprite(self.app.art.weapon(carried.kind), picture, zoom=1)
            canvas.text(noun(rules.weapons[carried.kind].name), label, theme.SMALL, player=True)
        canvas.text(str(cost(rules, recruit)), price, theme.NAME, theme.GOLD, "right", player=True)
        canvas.tooltip(centered(price, price.width, 24), tr("Points, with all gear."))

    def _draw_buttons(self, canvas: Canvas, footer: Stack) -> None:
        broken = tr("This squad cannot be used.") if self._chosen.error else None
        if self._on_take:
            excess = self._deployment.excess(self._rules, self._chosen.squad)
            too_dear = tr_count(
                "{count} point over the budget at this size.",
                "{count} points over the budget at this size.",
                excess,
            )
            refusal = broken or (too_dear if excess else None)
            take = partial(self._take, self._chosen.squad)
            button(
                canvas,
                footer.right(240),
                tr("Take this squad"),
                take,
                kind="primary",
                default=True,
                refusal=refusal,
            )
        label = tr("Edit") if self._editable or self._chosen.error else tr("Customize")
        button(
            canvas,
            footer.right(180),
            label,
            self._edit,
            kind="plain" if self._on_take else "primary",
            refusal=broken,
        )
        if self._chosen.path:
            button(canvas, footer.right(140), tr("Delete"), self._ask_to_delete, kind="danger")

    def _choose(self, listing: Listing) -> None:
        self._chosen = listing
        self._members.reveal(0)

    def _take(self, squad: Squad | None) -> None:
        self.close()
        if self._on_take:
            self._on_take(squad)

    def _build_new(self) -> None:
        squad = draw_squad(self._rules, self._deployment.size, self._deployment.seed)
        self._build(replace(squad, name=free_name(tr("New squad"))))

    def _edit(self) -> None:
        chosen, squad = self._chosen, self._squad
        if self._editable:
            self._build(squad, chosen.path)
        elif chosen.kind in ("saved", "unsaved"):
            self._build(replace(squad, name=free_name(chosen.name)))
        else:
            name = free_name(tr("My {squad:lower}", squad=noun(chosen.name)))
            self._build(replace(squad, name=name, description=""))

    def _build(self, squad: Squad, path: Path | None = None) -> None:
        # Each side draws on another shuffle of the names, so that two built squads seldom share one.
        side, seed = self._deployment.side, self._deployment.seed
        start = replace(squad, members=tuple(named(self._rules, squad.members, 2 * seed + side)))
        on_take = self._take if self._on_take else None
        self.app.push(
            BuilderScreen(self.app, self._rules, start, path, side, self._squad_list, self.show, on_take)
        )

    def _ask_to_delete(self) -> None:
        self.app.confirm(
            tr("Delete this squad?"),
            tr("{name} will be gone for good.", name=self._chosen.name),
            tr("Delete"),
            self._delete,
            danger=True,
        )

    def _delete(self) -> None:
        self._squad_list.delete(self._chosen)
        self._choose(next(iter(self._listings), MIXED))


def _draw_listing(rules: Ruleset, canvas: Canvas, rect: Rect, listing: Listing) -> None:
    icon, words = columns(inset(rect, 12, 6), 24, None, gap=10)
    picture = (
        "warning" if listing.error else "die" if listing is MIXED else "save" if listing.path else "flag"
    )
    faction = rules.factions.get(listing.faction)
    canvas.icon(f"{listing.faction}|flag" if faction else picture, icon)
    name, kind = rows(words, None, 17, gap=0)
    canvas.text(listing.title, name, theme.NAME, player=True)
    canvas.text(
        tr("Cannot be used")
        if listing.error
        else noun(faction.name)
        if faction
        else tr(_KINDS[listing.kind]),
        kind,
        theme.SMALL,
        theme.BAD if listing.error else None,
    )
