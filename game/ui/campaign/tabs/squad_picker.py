"""Picking the squad, with the price of every wound in view."""

from functools import partial

from pygame import Rect

from game.campaign.armory import refit
from game.campaign.bonds import bonds_in
from game.campaign.character import features
from game.campaign.codec import encode
from game.campaign.company import Contract, Soldier
from game.campaign.contracts import squad_limit
from game.campaign.mission import set_out
from game.campaign.readiness import best_squad
from game.campaign.traits import has_a_choice
from game.text import listed, noun, tr, tr_count
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import gear_name, role_name
from game.ui.campaign.camp_widgets import handicap_lines, mini_figure, panel, portrait, priced_button
from game.ui.campaign.character_text import bond_color, feature_name
from game.ui.campaign.contract_card import ContractCard
from game.ui.campaign.handicaps import Handicap, fitness, fitness_tip, handicaps, marks
from game.ui.kit import (
    Canvas,
    Stack,
    TextSpan,
    Tip,
    button,
    card,
    centered,
    columns,
    grid,
    inset,
    rows,
    theme,
)
from game.ui.phrases import effect_phrases
from game.ui.saving import keep_camp
from game.ui.shared.lineup import own_abilities

_ACROSS, _ONE_COLUMN = 2, 4


class SquadPicker:
    def __init__(self, camp: Camp, contract: Contract) -> None:
        self._camp = camp
        self.contract = contract
        self._card = ContractCard(camp.company, contract, brief=True)
        self._limit = squad_limit(camp.company, contract)
        self._picked = {soldier.id for soldier in best_squad(camp.company, self._limit)}

    @property
    def _squad(self) -> list[Soldier]:
        return [soldier for soldier in self._camp.company.soldiers if soldier.id in self._picked]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        soldiers = self._camp.company.soldiers
        ranks, orders = columns(rect, None, 320, gap=10)
        across = _ACROSS if len(soldiers) > _ONE_COLUMN else 1
        places = grid(ranks, across, max(1, -(-len(soldiers) // across)))
        for soldier, place in zip(soldiers, places, strict=False):
            self._draw_soldier(canvas, place, soldier)
        for place in places[len(soldiers) :]:
            canvas.chamfer(place, theme.WELL, theme.TRACK)
            canvas.text(tr("An empty bunk"), place, theme.BODY, theme.FAINT, "center")
        self._draw_orders(canvas, panel(canvas, orders, gap=0))

    def _draw_soldier(self, canvas: Canvas, rect: Rect, soldier: Soldier) -> None:
        company, going = self._camp.company, soldier.id in self._picked
        card(canvas, rect, partial(self._toggle, soldier), selected=going, tip=self._tip(soldier))
        row = Stack(inset(rect, 7), gap=10)
        least = max(canvas.measure(word, theme.KEY) for word in (tr("GOING"), tr("RESTS")))
        face, badge = rows(row.left(max(least, min(240, row.rest.height - 22))), None, 18, gap=0)
        portrait(canvas, face, company.rules, soldier.unit, theme.BLUE.deep if going else theme.WELL)
        canvas.fill(badge, theme.BLUE.light if going else theme.WELL)
        word, ink = (tr("GOING"), theme.WELL) if going else (tr("RESTS"), theme.DIM)
        canvas.text(word, badge, theme.KEY, ink, "center")
        words = Stack(row.rest, gap=1)
        top, note = Stack(words.top(22)), fitness(company, soldier)
        canvas.text(note.text, top.right(canvas.measure(note.text, theme.LABEL)), theme.LABEL, note.color)
        role = TextSpan(f"   {role_name(company, soldier.unit)}", theme.DIM, bold=False, size=13)
        canvas.text([soldier.name, role], top.rest, theme.NAME, player=True)
        mini_figure(canvas, centered(words.right(36), 36, 60), company.rules, soldier.unit)
        lines = [*handicaps(company, soldier), *self._bonds(soldier), *marks(company, soldier)]
        spare = max(0, words.rest.height // theme.SMALL.line_height - len(lines))
        handicap_lines(canvas, words.rest, [*lines, *self._strengths(soldier)[:spare]])

    def _bonds(self, soldier: Soldier) -> list[Handicap]:
        """Return the bonds that would act in this squad."""
        company, lines = self._camp.company, []
        for key, others in bonds_in(company, soldier, self._picked).items():
            kind, names = company.data.bonds[key], listed([each.name for each in others])
            name = tr("{bond} ({other})", bond=noun(kind.name), other=names)
            lines.append(Handicap(name, list(effect_phrases(kind.effect)), bond_color(kind)))
        return lines

    def _tip(self, soldier: Soldier) -> Tip:
        tip = fitness_tip(self._camp.company, soldier)
        lasting = (*self._bonds(soldier), *marks(self._camp.company, soldier))
        lines = [f"{each.cause}: {', '.join(each.effects)}." for each in lasting]
        return tip._replace(body="\n".join([str(tip.body), *lines]))

    def _strengths(self, soldier: Soldier) -> list[Handicap]:
        company, weapons = self._camp.company, soldier.unit.gear.weapons
        names = [f"{gear_name(company, each):lower}" for each in weapons]
        lines = [Handicap(tr("Carries"), names, theme.DIM)] if names else []
        skills = [company.rules.abilities[key].name for key in own_abilities(company.rules, soldier.unit)]
        if skills := skills + [company.data.perks[key].name for key in soldier.perks]:
            lines.append(Handicap(tr("Skills"), [noun(name) for name in skills], theme.GOOD))
        traits = (
            (feature_name(each, soldier), list(effect_phrases(each.effect)))
            for each in features(company, soldier)
        )
        return lines + [Handicap(name, effects, theme.TEXT) for name, effects in traits if effects]

    def _draw_orders(self, canvas: Canvas, inside: Stack) -> None:
        camp, squad = self._camp, self._squad
        refusal = None if squad else tr("Pick at least one soldier.")
        label = tr("Set out with {going} of {most}", going=len(squad), most=self._limit)
        button(canvas, inside.bottom(44), label, self._confirm, kind="primary", refusal=refusal)
        inside.bottom(6)
        button(canvas, inside.bottom(34), tr("Pick the fittest"), self._suggest, style=theme.LABEL)
        inside.bottom(6)
        tip = tr("Repair the squad's weapons and armor, and replace the items that they have used.")
        transaction = refit(camp.company, *squad)
        priced_button(
            canvas,
            inside.bottom(34),
            camp,
            tr("Refit the squad"),
            transaction,
            tip,
            tr("Their gear is in order."),
        )
        inside.bottom(8)
        if self._card.company is not camp.company:
            self._card = ContractCard(camp.company, self.contract, brief=True)
        self._card.draw(canvas, inside.rest)

    def _toggle(self, soldier: Soldier) -> None:
        if soldier.id not in self._picked and len(self._squad) >= self._limit:
            self._camp.app.refuse(
                tr("Only {most} can go. Leave someone else in camp first.", most=self._limit)
            )
        else:
            self._picked ^= {soldier.id}

    def _suggest(self) -> None:
        self._picked = {soldier.id for soldier in best_squad(self._camp.company, self._limit)}

    def _confirm(self) -> None:
        company, squad, doubts = self._camp.company, self._squad, []
        if self.contract.finale:
            doubts.append(tr("This battle decides the campaign."))
        if slowed := sum(each.unit.vitals.fatigue > 1 for each in squad):
            doubts.append(
                tr_count(
                    "Fatigue halves the Movement of {count} soldier.",
                    "Fatigue halves the Movement of {count} soldiers.",
                    slowed,
                )
            )
        if promoted := [each.name for each in squad if has_a_choice(company, each)]:
            doubts.append(tr("A promotion is waiting in the Roster for {names}.", names=listed(promoted)))
        if doubts:
            self._camp.app.confirm(tr("Set out now?"), "\n".join(doubts), tr("Set out"), self._set_out)
        else:
            self._set_out()

    def _set_out(self) -> None:
        squad = [soldier.id for soldier in self._squad]
        keep_camp(self._camp.app, encode(self._camp.company))
        self._camp.app.go.company(set_out(self._camp.company, self.contract, squad))
