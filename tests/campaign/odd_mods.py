"""Mods that are legal, and that nobody sensible would write."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.campaign.days import found
from game.content.ruleset import core_rules, load_rules
from game.rules.frozen import replace
from tests.campaign.companies import fresh

BLOB = f"""
[bodies.blob]
name = "Blob"
dexterous = true
parts.a = {{ name = "All", kind = "torso", faces = {[*range(1, 13)]}, share = 99, called = 0, vital = true }}
consequences.torso = {{}}
"""
TWELVE_ARMS = """
[bodies.star]
name = "Star"
dexterous = true
consequences.arm = { severed = { no_grip = true } }
""" + "".join(
    f'parts.arm_{n} = {{ name = "Arm {n}", kind = "arm", faces = [{n}], share = 5, called = 0, '
    f'hand = "left", vital = {"true" if n == 1 else "false"} }}\n'
    for n in range(1, 13)
)


def every(table, *settings):
    return "".join(f"{table}.{key}.{each}\n" for key in getattr(core_rules(), table) for each in settings)


def no_armor():
    return "".join(
        f'roles.{key}.armor.{part} = ""\n' for key, role in core_rules().roles.items() for part in role.armor
    )


def no_items():
    return "".join(
        f"roles.{key}.items.{item} = 0\n" for key, role in core_rules().roles.items() for item in role.items
    )


def all_of_body(body, weapons):
    return no_armor() + no_items() + every("roles", f'body = "{body}"', f"weapons = {weapons}")


def texts():
    costs = ("roles", "weapons", "armor", "items")
    return {
        "all natural": every("weapons", "natural = true"),
        "natural sidearms": "weapons.pistol.natural = true",
        "natural rifles": "weapons.rifle.natural = true",
        "no weapons": every("roles", "weapons = []"),
        "weapons for nobody": every("roles", "weapons = []") + every("weapons", "bodies = []"),
        "no armor": no_armor() + every("armor", "bodies = []"),
        "no items": no_items() + every("items", 'roles = ["dog"]'),
        "one role": all_of_body("human", '["machete"]') + every("roles", 'name = "Grunt"'),
        "dogs only": all_of_body("dog", '["bite"]'),
        "dogs with pistols": all_of_body("dog", '["pistol"]')
        + 'weapons.pistol.bodies = ["dog"]\nweapons.rifle.bodies = ["dog"]',
        "one part, no hands": all_of_body("blob", "[]") + BLOB,
        "twelve arms": all_of_body("star", '["machete"]') + 'weapons.machete.bodies = ["star"]' + TWELVE_ARMS,
        "one weapon each": all_of_body("human", '["rifle"]') + "tuning.weapons_carried = 1",
        "twenty weapons each": f"tuning.weapons_carried = 20\nroles.rifleman.weapons = {['pistol'] * 20}",
        "free": "".join(every(table, "cost = 0") for table in costs) + "tuning.quality_cost = 0",
        "dear": "".join(every(table, "cost = 9999") for table in costs) + "tuning.quality_cost = 9999",
        "tiny": every("roles", "constitution = 1", "stamina = 0", "movement = 1", "sight = 0", "jump = 0")
        + "tuning.most_weapon_damage = 0\ntuning.weapon_damaged_at = 1\ntuning.hold_points = 1",
        "huge": every("roles", "constitution = 9999", "stamina = 9999", "aim = 99", "movement = 20")
        + every("weapons", "bonus = 99", "magazine = 9999")
        + every("armor", "protection = 9999", "stops = 9999")
        + every("items", "most = 9999")
        + "tuning.round_limit = 4",
        "heavy": every("weapons", "weight = 9999") + "tuning.weight_per_movement = 1",
        "one round": "tuning.round_limit = 1",
        "one name": 'names.human = ["Kim"]\nnames.dog = ["Kim"]',
        "long names": "".join(every(table, f'name = "{"W" * 60}"') for table in costs)
        + "".join(
            every(table, f'description = "{"{W} " * 124}W"') for table in ("roles", "weapons", "items")
        ),
    }


ODD_MODS = tuple(texts())


@cache
def modded(name, seed=1):
    """A new company under one of the mods, loaded as a player's would be."""
    with TemporaryDirectory() as folder:
        Path(folder, "odd.toml").write_text(texts()[name], encoding="utf-8")
        return found(load_rules([Path(folder)]), fresh().data, "The Long Odds", seed)


def playing_for(company, prize):
    return replace(company, offers=tuple(replace(offer, prize=prize) for offer in company.offers))
