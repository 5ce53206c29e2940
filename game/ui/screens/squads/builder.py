"""The squad builder: a roster on a point budget, and one soldier's role and gear at a time."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from pygame import Rect

from game.grammar import Gender
from game.rules.frozen import replace
from game.rules.ruleset import MAX_SQUAD, Recruit, Ruleset, Squad
from game.rules.squads import cost, named
from game.rules.unit import Side, Unit
from game.storage.squads import files_named
from game.text import name_of, noun, tr, tr_count
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    TextSpan,
    Tip,
    button,
    centered,
    columns,
    grid,
    heading,
    inset,
    page,
    rows,
    tabs,
    text_field,
    theme,
)
from game.ui.looks import look_of
from game.ui.phrases import role_of
from game.ui.screen import Screen
from game.ui.screens.squads import outfit
from game.ui.screens.squads.ability_column import AbilityColumn
from game.ui.screens.squads.armor_column import ArmorColumn
from game.ui.screens.squads.gear_column import GearColumn
from game.ui.screens.squads.picker import Picker
from game.ui.shared.ability_card import draw_ability_name
from game.ui.shared.facts import draw_facts, draw_tile, labeled
from game.ui.shared.highlights import highlighted
from game.ui.shared.lineup import draw_ability_icons, draw_budget, on_parade, own_abilities, unit_facts
from game.ui.shared.rulebook import meaning
from game.ui.shared.rules_button import rules_button
from game.ui.shared.unit_pictures import draw_doll
from game.ui.squad_list import SquadList, over_budget

BREATH_SECONDS = 0.3


class BuilderScreen(Screen):
    """*path* is the file being edited. With *on_take*, the squad is for a battle, which fixes its size."""

    def __init__(
        self,
        app: App,
        rules: Ruleset,
        squad: Squad,
        path: Path | None,
        side: Side,
        squad_list: SquadList,
        on_save: Callable[[Squad], object],
        on_take: Callable[[Squad], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._rules = rules
        self._squad = self._kept = squad
        self._path = path
        self._side = side
        self._squad_list = squad_list
        self._on_save = on_save
        self._on_take = on_take
        self._slot = 0
        self._roster = ScrollList(row_height=54)
        self._gear = GearColumn(app, rules, self._change)
        self._abilities = AbilityColumn(rules, self._change)
        self._page = "armor"
        self._seconds = 0.0

    @property
    def _recruit(self) -> Recruit:
        return self._squad.members[self._slot]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def next_frame(self) -> float:
        return BREATH_SECONDS - self._seconds % BREATH_SECONDS

    def on_back(self) -> None:
        if self._squad == self._kept:
            self.close()
        else:
            self.app.confirm(
                tr("Leave without saving?"),
                tr("Your changes to this squad will be lost."),
                tr("Leave"),
                self.close,
                danger=True,
            )

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("Squad builder"), self.on_back)
        header = Stack(rules_button(self.app, canvas, frame.header, self._rules), gap=24)
        text_field(canvas, header.left(380), tr("Squad name"), self._squad.name, self._rename_squad)
        draw_budget(canvas, centered(header.right(300), 300, 36), self._rules, self._squad)
        roster, soldier, gear, pages = columns(frame.body, 190, 276, None, 376, gap=12)
        unit = on_parade(self._rules, self._recruit, self._side)
        self._draw_roster(canvas, Stack(roster))
        self._draw_soldier(canvas, Stack(soldier), unit)
        self._gear.draw(canvas, gear, self._recruit)
        self._draw_pages(canvas, Stack(pages), unit)
        self._draw_buttons(canvas, Stack(frame.footer, gap=10))

    def _draw_pages(self, canvas: Canvas, column: Stack, unit: Unit) -> None:
        offered = outfit.ability_options(self._rules, self._recruit)
        known = sum(key in unit.abilities.known for key in offered)
        names = {
            "armor": tr("Armor"),
            "abilities": tr("Abilities: {known} of {all}", known=known, all=len(offered)),
        }
        tabs(canvas, column.top(34), names, self._page, self._turn_to)
        if self._page == "armor":
            ArmorColumn(self._rules, self._recruit, unit, self._change).draw(canvas, column.rest)
        else:
            self._abilities.draw(canvas, column.rest, self._recruit)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _draw_roster(self, canvas: Canvas, column: Stack) -> None:
        size = len(self._squad.members)
        heading(canvas, column.top(18), tr_count("{count} unit", "{count} units", size))
        if not self._on_take:
            add, remove = columns(column.bottom(38), None, None)
            most = tr_count(
                "A squad has at most {count} unit.", "A squad has at most {count} units.", MAX_SQUAD
            )
            button(
                canvas,
                add,
                tr("Add"),
                self._add,
                refusal=most if size == MAX_SQUAD else None,
                tip=tr("Add a copy of this soldier."),
                style=theme.LABEL,
            )
            last = tr("A squad needs at least one unit.") if size == 1 else None
            button(canvas, remove, tr("Remove"), self._remove, refusal=last, style=theme.LABEL)
        self._roster.draw(
            canvas, column.rest, range(size), self._draw_member, on_pick=self._select, selected=self._slot
        )

    def _draw_member(self, canvas: Canvas, rect: Rect, slot: int) -> None:
        recruit = self._squad.members[slot]
        unit = on_parade(self._rules, recruit, self._side)
        portrait, words = columns(inset(rect, 5, 3), 48, None)
        canvas.sprite(self.app.art.portrait(look_of(self._rules, unit)), portrait)
        name, role = rows(inset(words, 2, 4), None, 17, gap=0)
        canvas.text(unit.name, name, theme.LABEL, player=True)
        points = str(cost(self._rules, recruit))
        role, price = columns(role, None, canvas.measure(points, theme.KEY), gap=4)
        canvas.text(role_of(self._rules, unit), role, theme.SMALL, player=True)
        canvas.text(points, price, theme.KEY, theme.GOLD, "right", player=True)

    def _draw_soldier(self, canvas: Canvas, column: Stack, unit: Unit) -> None:
        recruit, role = self._recruit, self._rules.roles[self._recruit.role]
        heading(canvas, column.top(18), tr("Soldier"))
        stage = column.top(176)
        canvas.panel(stage, theme.mix(theme.WELL, theme.SIDES[self._side].dark, 0.35))
        draw_doll(
            canvas, inset(stage, 0, 8), look_of(self._rules, unit), frame=int(self._seconds / BREATH_SECONDS)
        )
        draw_ability_icons(canvas, Stack(inset(stage, 8)).left(30), self._rules, unit)
        price = cost(self._rules, recruit)
        points = highlighted(
            tr_count("{count} point", "{count} points", price),
            TextSpan(str(price), theme.GOLD, bold=True, size=16),
        )
        canvas.text(points, Stack(inset(stage, 10, 6)).top(22), theme.SMALL, align="right")
        if not self._rules.bodies[unit.profile.body].gender:
            self._draw_gender(canvas, Stack(Stack(inset(stage, 8)).bottom(30)).right(56))
        name = format(name_of(recruit.name, recruit.gender, recruit.typed))
        text_field(canvas, column.top(40), tr("Name"), name, self._rename, placeholder=tr("Any name"))
        label = labeled(tr("Role:"), role_of(self._rules, unit))
        place = column.top(40)
        button(canvas, place, label, self._open_roles, default=True)
        canvas.arrow((place.right - 16, place.centery), "down", theme.DIM)
        self._draw_hands(canvas, column.top(34))
        canvas.paragraph(
            tr(role.description), inset(column.top(66), 2, 4), theme.BODY, theme.DIM, player=True
        )
        for fact, place in zip(unit_facts(self._rules, unit), grid(column.rest, 3, 2, gap=4), strict=True):
            draw_tile(canvas, place, fact.value, fact.name)
            canvas.tooltip(place, Tip(fact.name, fact.meaning))

    def _draw_hands(self, canvas: Canvas, rect: Rect) -> None:
        recruit = self._recruit
        body = self._rules.bodies[self._rules.roles[recruit.role].body]
        handed = any(part.hand == "left" for part in body.parts.values())
        for left, place in zip((True, False), columns(rect, None, None, gap=4), strict=True):
            button(
                canvas,
                place,
                tr("Left-handed") if left else tr("Right-handed"),
                partial(self._change, replace(recruit, left_handed=left)),
                selected=left == recruit.left_handed,
                refusal=None if handed else tr("This body has no off hand."),
                tip=meaning("handedness", self._rules),
                style=theme.LABEL,
            )

    def _draw_gender(self, canvas: Canvas, rect: Rect) -> None:
        labels: dict[Gender | None, str] = {None: "?", "she": tr("She"), "he": tr("He")}
        following = dict(pairwise([*labels, None])).get(self._recruit.gender)
        button(
            canvas,
            rect,
            labels.get(self._recruit.gender, "?"),
            partial(self._change, replace(self._recruit, gender=following)),
            tip=tr("A woman, a man, or left to chance. It changes no rule."),
            style=theme.LABEL,
        )

    def _draw_role(self, canvas: Canvas, rect: Rect, key: str) -> None:
        recruit, role = Recruit(key), self._rules.roles[key]
        unit = on_parade(self._rules, recruit, self._side)
        doll, words = columns(rect, 84, None)
        draw_doll(canvas, doll, look_of(self._rules, unit))
        title, description, signature, facts = rows(words, 24, 36, 24, None, gap=1)
        points = TextSpan(str(cost(self._rules, recruit)), theme.GOLD, bold=True)
        usual = highlighted(tr("{points} with usual gear", points=points.text), points)
        name, price = columns(title, None, canvas.measure(usual, theme.SMALL))
        canvas.text(noun(role.name), name, theme.NAME, player=True)
        canvas.text(usual, price, theme.SMALL, align="right")
        canvas.paragraph(tr(role.description), description, theme.SMALL, theme.TEXT, player=True)
        for ability in own_abilities(self._rules, unit)[:1]:
            draw_ability_name(canvas, signature, self._rules, ability, theme.LABEL, theme.CYAN)
        draw_facts(canvas, facts, unit_facts(self._rules, unit)[:-1])  # Jump would need a second line.

    def _draw_buttons(self, canvas: Canvas, footer: Stack) -> None:
        excess = over_budget(self._rules, self._squad)
        too_dear = tr_count(
            "The squad is {count} point over its budget.",
            "The squad is {count} points over its budget.",
            excess,
        )
        refusal = too_dear if excess else None
        if self._on_take:
            take = partial(self._take, self._on_take)
            button(canvas, footer.right(240), tr("Take this squad"), take, kind="primary", refusal=refusal)
        button(
            canvas,
            footer.right(180),
            tr("Save squad"),
            self._ask_to_save,
            kind="plain" if self._on_take else "primary",
            icon="save",
            refusal=refusal,
        )
        canvas.text(refusal or "", footer.rest, theme.BODY, theme.BAD, "right")

    def _select(self, slot: int) -> None:
        self._slot = slot

    def _splice(self, *recruits: Recruit) -> None:
        """Put *recruits* in the place of the selected one."""
        members = self._squad.members
        self._squad = replace(
            self._squad, members=(*members[: self._slot], *recruits, *members[self._slot + 1 :])
        )

    def _change(self, recruit: Recruit) -> None:
        self._splice(recruit)

    def _add(self) -> None:
        members = (*self._squad.members, replace(self._recruit, name="", typed=False))
        self._splice(self._recruit, named(self._rules, members, len(members))[-1])
        self._slot += 1
        self._roster.reveal(self._slot)

    def _remove(self) -> None:
        self._splice()
        self._slot = min(self._slot, len(self._squad.members) - 1)

    def _rename(self, name: str) -> None:
        self._change(replace(self._recruit, name=name, typed=bool(name)))

    def _rename_squad(self, name: str) -> None:
        self._squad = replace(self._squad, name=name or self._squad.name)

    def _open_roles(self) -> None:
        def take(role: str) -> None:
            self._change(outfit.with_role(self._recruit, role))

        roles = self._rules.roles.items()
        fighters = [key for key, role in roles if (role.dealt or role.weapons) and not role.unique]
        self.app.push(Picker(self.app, tr("Role"), fighters, self._recruit.role, self._draw_role, take))

    def _ask_to_save(self) -> None:
        name = self._squad.name
        holders = list(files_named(name))
        if holders and self._path not in holders:
            self.app.confirm(
                tr("Replace the saved squad?"),
                tr("Another squad is saved as {name}.", name=name),
                tr("Replace"),
                partial(self._save, holders[0]),
                danger=True,
            )
        else:
            self._save(self._path)

    def _save(self, path: Path | None) -> None:
        self._path = self._squad_list.save(self._squad, path)
        self._kept = self._squad
        self._on_save(self._squad)
        self.app.toast(tr("Saved {name}", name=self._squad.name))

    def _take(self, on_take: Callable[[Squad], object]) -> None:
        self.close()
        on_take(self._squad)
