"""The company's artificial limbs. A rival's are mendings, in ``rival_bodies``."""

from game.campaign.company import Company
from game.campaign.growth_data import Prosthesis
from game.rules.effects import Trait
from game.rules.frozen import replace
from game.rules.unit import BodyParts, Part, Unit


def models_for(company: Company, unit: Unit, part: str) -> list[str]:
    """Return the prostheses that could take a part's place."""
    plan = company.rules.bodies[unit.profile.body].parts[part]
    lineage = set(company.rules.lineage(unit.profile.body))
    return [
        key
        for key, model in company.data.prostheses.items()
        if (model.fits or key) == plan.kind and (not model.bodies or lineage & {*model.bodies})
    ]


def model_key(company: Company, unit: Unit, part: Part) -> str:
    """One that was fitted before there was a choice is the model named after its kind of part."""
    if not part.prosthesis:
        return ""
    return part.model or company.rules.bodies[unit.profile.body].parts[part.name].kind


def model_on(company: Company, unit: Unit, part: Part) -> Prosthesis | None:
    return company.data.prostheses.get(model_key(company, unit, part))


def natural_hp(company: Company, unit: Unit, part: str) -> int:
    share = company.rules.bodies[unit.profile.body].parts[part].share
    return max(1, unit.vitals.base_vitality * share // 100)


def fitted(company: Company, unit: Unit, part: str, key: str) -> Unit:
    """Return the unit with a new, whole prosthesis, and with the trait and the abilities that it brings."""
    model, old = company.data.prostheses[key], model_on(company, unit, unit.body.part(part))
    traits = list(unit.profile.traits)
    if old and Trait(old.name, old.effect) in traits:
        traits.remove(Trait(old.name, old.effect))
    hp = max(1, natural_hp(company, unit, part) * model.sturdiness // 100)
    body = unit.body.with_part(Part(part, hp, hp, prosthesis=True, model=key))
    body = BodyParts(body.parts, tuple(injury for injury in body.injuries if injury.part != part))
    profile = replace(unit.profile, traits=(*traits, Trait(model.name, model.effect)))
    return with_limb_abilities(company, replace(unit, body=body, profile=profile))


def with_limb_abilities(company: Company, unit: Unit) -> Unit:
    """Give the unit the abilities of the prostheses that it has, and take those of any that it has lost."""
    role = company.rules.roles[unit.profile.role]
    of_limbs = {key for model in company.data.prostheses.values() for key in model.abilities}
    of_limbs -= {*role.abilities, *role.extras}
    models = filter(None, (model_on(company, unit, part) for part in unit.body.parts))
    known = [key for key in unit.abilities.known if key not in of_limbs]
    known += [key for model in models for key in model.abilities]
    return replace(unit, abilities=replace(unit.abilities, known=tuple(dict.fromkeys(known))))
