import re
import shutil
from pathlib import Path

import msgspec
import pytest

from game.content.mods import find_mods, resolve_mod
from game.content.ruleset import load_rules
from game.errors import InputError
from game.paths import ASSETS
from game.protocol.commands import Attack, EndTurn
from game.protocol.events import Attacked, WeaponChanged
from game.rules.condition import sight_range
from game.rules.frozen import replace
from tests.arena import arena, only, play, rules, soldier, with_unit
from tests.drill import DEATH, MISS, loaded
from tests.terminal import run

CRAB = ASSETS / "mods" / "marsh_crab"
FORMAT_1 = Path(__file__).with_name("mod_format_1")
data = msgspec.to_builtins


def write_mod(folder, **files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, "utf-8")
    return folder


def error_of(*mods):
    with pytest.raises(InputError) as caught:
        load_rules(mods)
    return caught.value


def test_mod_overrides_single_fields_and_leaves_all_else(tmp_path):
    text = "weapons.rifle.bonus = 40\nbodies.human.parts.head.called = -20\ntuning.low_cover.leg = -30"
    modded, expected = data(load_rules([write_mod(tmp_path, any=text)])), data(rules())
    expected["weapons"]["rifle"]["bonus"] = 40
    expected["bodies"]["human"]["parts"]["head"]["called"] = -20
    expected["tuning"]["low_cover"]["leg"] = -30
    assert modded == expected
    harmless = write_mod(tmp_path / "next", any=f"tuning.rest = {rules().tuning.rest}")
    assert data(load_rules([harmless])) == data(rules())


def test_later_mod_wins_and_may_build_on_an_earlier_one(tmp_path):
    later = write_mod(tmp_path, any="weapons.carbine.dice = 3\ntuning.rest = 9")
    modded = load_rules([FORMAT_1, later])
    assert (modded.weapons["carbine"].dice, modded.weapons["carbine"].sides, modded.tuning.rest) == (3, 4, 9)


def test_list_replaces_and_an_empty_name_takes_armor_off(tmp_path):
    later = write_mod(tmp_path, any='[roles.scout]\nweapons = ["pistol"]\narmor.head = ""')
    scout = load_rules([FORMAT_1, later]).roles["scout"]
    assert (scout.weapons, scout.armor) == (("pistol",), {})


def test_format_1_is_still_read():
    modded = load_rules([FORMAT_1])
    assert (modded.weapons["rifle"].magazine, modded.squads["patrol"].members[0].name) == (21, "Åsa")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encoding_and_line_ends_make_no_difference(tmp_path, encoding):
    for file in FORMAT_1.iterdir():
        (tmp_path / file.name).write_text(file.read_text("utf-8"), encoding, newline="\r\n")
    assert data(load_rules([tmp_path])) == data(load_rules([FORMAT_1]))


@pytest.mark.parametrize("name", ["ARMORY.TOML", "armory.toml.txt", "rules/armory.toml", "mod.toml"])
def test_rules_are_found_however_their_file_is_named_and_stray_files_are_ignored(tmp_path, name):
    (tmp_path / "rules").mkdir()
    shutil.copy(FORMAT_1 / "armory.toml", tmp_path / name)
    for stray in ("._armory.toml", "README.txt", "setup.py"):
        (tmp_path / stray).write_bytes(b"\x00\x05\x16\x07")
    assert data(load_rules([tmp_path])) == data(load_rules([FORMAT_1]))


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        ("[wepons.rifle]", "wepons", "'weapons'"),
        ("weapons.rifle.dise = 3", "weapons.rifle.dise", "'dice'"),
        ("weapons.rifel.dice = 3", "weapons.rifel", "'rifle'"),
        ("weapons.club = { name = 'Club', dice = 1 }", "weapons.club", "lacks sides, ranges"),
        ("bodies.human.parts.hed.called = -1", "bodies.human.parts.hed", "'head'"),
        ("bodies.human.consequences.legs = {}", "bodies.human.consequences.legs", "'leg'"),
        ("weapons = 3", "weapons", "must be a table, not 3"),
        ("weapons.rifle.dice = '3'", "weapons.rifle.dice", 'whole number from 1 to 20, not "3"'),
        ("weapons.rifle.dice = 0", "weapons.rifle.dice", "from 1 to 20, not 0"),
        ("weapons.rifle.dice = 2.5", "weapons.rifle.dice", "not 2.5"),
        ("weapons.rifle.dice = 0x" + "f" * 5000, "weapons.rifle.dice", "huge"),
        ("weapons.rifle.hands = true", "weapons.rifle.hands", "one of 1, 2, not true"),
        ("weapons.rifle.severs = 'yes'", "weapons.rifle.severs", "true or false"),
        ("weapons.rifle.name = ' '", "weapons.rifle.name", "blank"),
        ('weapons.rifle.name = "a\\u0000"', "weapons.rifle.name", "control character"),
        ("weapons.rifle.ranges = []", "weapons.rifle.ranges", "must not be empty"),
        ("weapons.rifle.ranges = [{ to = 3 }]", "weapons.rifle.ranges[1]", "lacks name"),
        ("armor.helmet.fits = 'haed'", "armor.helmet.fits", "'head'"),
        ("roles.medic.weapons = 'rifle'", "roles.medic.weapons", "a list"),
        ("roles.medic.weapons = ['pistol', 'rifel']", "roles.medic.weapons[2]", "'rifle'"),
        ("roles.medic.body = 'humn'", "roles.medic.body", "'human'"),
        ("roles.medic.armor.torso = 'helmet'", "roles.medic.armor.torso", "does not fit"),
        ("roles.dog.items.bandage = 1", "roles.dog.items.bandage", "cannot use items"),
        ("weapons.rifle.bodies = ['human', 'dgo']", "weapons.rifle.bodies", "'dog'"),
        ("items.medkit.roles = ['medik']", "items.medkit.roles", "'medic'"),
        ("items.frag.fragment = 'fragmnet'", "items.frag.fragment", "'fragment'"),
        ("items.frag.fragment = ''", "items.frag.fragment", "needs this set"),
        ("names.dogs = ['Rex']", "names.dogs", "'dog'"),
        (
            "squads.duo = { name = 'Duo', members = [{ role = 'gunnr' }] }",
            "squads.duo.members[1].role",
            "'gunner'",
        ),
        ("bodies.human.parts.head.faces = [11]", "bodies.human.parts", "11 is on head and torso"),
        ("bodies.human.parts.torso.faces = [9, 10]", "bodies.human.parts", "11 is on no part"),
        ("bodies.human.parts.head.faces = []", "bodies.human.parts.head.faces", "needs a face"),
        ("[bodies.human.parts]\nhead.vital = false\ntorso.vital = false", "bodies.human.parts", "vital"),
        ("bodies.dog.parts.hind_left_leg.kind = 'arm'", "bodies.dog.consequences.arm", "is missing"),
        (
            "weapons.bite.ranges = [{ name = 'A', to = 3 }, { name = 'B', to = 3 }]",
            "weapons.bite.ranges[2].to",
            "ascend",
        ),
        ("weapons.bite.ranges = [{ name = 'A', to = 0 }]", "weapons.bite.ranges", "at least 1"),
        ("weapons.bite.hands = 2", "roles.dog.weapons[1]", "more hands"),
        ("weapons.rifle = { rounds = 20, pellets = 20 }", "weapons.rifle.rounds", "the most is 30"),
        ("weapons.rifle = { dice = 20, sides = 20 }", "weapons.rifle.dice", "the most is 100"),
        ("tuning.round_limit = 9999", "tuning.round_limit", "from 1 to 200"),
    ],
    ids=lambda value: value[:30],
)
def test_mistake_gets_its_file_its_key_and_the_cause(tmp_path, text, key, cause):
    error = error_of(write_mod(tmp_path, a="tuning.rest = 1", b=text, c="tuning.moved = -1"))
    assert error.source == tmp_path / "b.toml"
    assert error.cause.startswith(f"{key}: ")
    assert cause in error.cause


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("version = 2\nauthors = []", "needs a newer game"),
        ("version = '1.0'", "the version of the mod format"),
        ("verison = 1", "'version'"),
        ("name = 7", "must be text"),
        ("name = 'Open", "not valid TOML"),
    ],
)
def test_mistake_in_the_manifest_is_reported_before_any_other(tmp_path, manifest, cause):
    error = error_of(write_mod(tmp_path, a="[vehicles]", mod=manifest))
    assert (error.source.name, cause in error.cause) == ("mod.toml", True)


@pytest.mark.parametrize(
    ("hands", "parts", "cure"),
    [
        (1, {"eyestalks": "only"}, 'hand = "only"'),
        (2, {"left_claw": "left", "right_claw": "right"}, 'hand = "left"'),
    ],
)
def test_natural_weapon_on_a_body_with_no_hand_is_told_a_cure_that_works(tmp_path, hands, parts, cure):
    crab = shutil.copytree(CRAB, tmp_path / "crab")
    (crab / "body.toml").write_text(re.sub(r', hand = "\w+"', "", (CRAB / "body.toml").read_text()))
    assert cure in error_of(write_mod(crab, pincer=f"weapons.pincer.hands = {hands}")).cause
    lines = (f'bodies.crab.parts.{part}.hand = "{hand}"' for part, hand in parts.items())
    assert "crab" in load_rules([write_mod(crab, cure="\n".join(lines))]).roles


def test_missing_or_empty_folder_is_an_input_error(tmp_path):
    assert error_of(tmp_path / "gone").cause == "no such folder"
    assert "not a mod" in error_of(tmp_path).cause
    assert "not a mod" in error_of(write_mod(tmp_path, empty="", mod="name = 'Nothing'")).cause


def test_mod_may_be_art_alone(tmp_path):
    shutil.copytree(CRAB / "art" / "weapons", tmp_path / "art" / "weapons")
    assert data(load_rules([tmp_path])) == data(rules())


def test_mod_may_be_sound_alone_and_check_names_the_sounds_that_are_out_of_place(tmp_path):
    shot = next((ASSETS / "sound" / "effects").glob("*.wav"))
    (tmp_path / "quiet" / "sound" / "effects").mkdir(parents=True)
    for name in ("effects/rifle.wav", "effects/pistol.mp3", "shotgun.wav", "effects/._rifle.wav"):
        shutil.copy(shot, tmp_path / "quiet" / "sound" / name)
    code, out, _ = run("mod", "check", tmp_path / "quiet")
    assert code == 0
    assert out.endswith("\n  sound/effects/pistol.mp3\n  sound/shotgun.wav\n\nSounds: 1\n\nPlayable.\n")
    assert "may be the folder 'quiet' inside it" in error_of(tmp_path).cause


def test_bundled_and_players_mods_are_listed_the_broken_with_their_error(home):
    assert [(mod.name, mod.error) for mod in find_mods()] == [("Marsh crab", None)]
    write_mod(home / "mods" / "broken", mod="name = 'Cracked'", any="tuning.rset = 1")
    write_mod(home / "mods" / "plain", any="tuning.rest = 1")
    (home / "mods" / "download.zip").touch()
    _, broken, plain = find_mods()
    assert (broken.name, "'rest'" in broken.error.cause) == ("Cracked", True)
    assert (plain.name, plain.path, plain.error) == ("plain", home / "mods" / "plain", None)


def test_mod_is_resolved_by_folder_or_by_name(home):
    own = write_mod(home / "mods" / "Big Guns")
    assert [resolve_mod(each) for each in ("marsh_crab", "Marsh crab", "big_guns")] == [CRAB, CRAB, own]
    assert resolve_mod(str(FORMAT_1)) == FORMAT_1.resolve()
    with pytest.raises(InputError, match="nearest valid name is 'marsh_crab'"):
        resolve_mod("marsh_carb")
    with pytest.raises(InputError, match="a mod is a folder"):
        resolve_mod(CRAB / "mod.toml")


def test_check_prints_what_a_mod_adds_and_overrides():
    adds, overrides = run("mod", "check", FORMAT_1).out.split("Overrides:")
    assert adds.split("Adds:")[1].split() == ["weapons.carbine", "roles.scout", "squads.patrol"]
    assert f"weapons.rifle.magazine: {rules().weapons['rifle'].magazine} -> 21" in overrides


def test_check_passes_the_example_and_finds_a_broken_picture(tmp_path):
    assert "bodies.crab" in run("mod", "check", CRAB).out
    copy = shutil.copytree(CRAB, tmp_path / "crab")
    (copy / "art" / "weapons" / "pincer.png").write_bytes(b"\x89PNG")
    assert "pincer.png" in run("mod", "check", copy).error


def test_crab_that_loses_a_claw_fights_on_with_the_other():
    modded = load_rules([CRAB])
    battle = arena("1a", ["raider"], ["crab"], ruleset=modded)
    crab = soldier("crab", {"right_claw": "disabled"}, modded)
    battle = with_unit(battle, 2, body=crab.body, vitals=replace(crab.vitals, max_wounds=200, wounds=200))
    with loaded(d100=[DEATH, MISS]):
        applied = play(battle, Attack(1, 2, "right_claw"), EndTurn(), Attack(2, 1))
    last = only(applied.events, Attacked)[-1]
    assert applied.battle.units[1].body.part("right_claw").state == "severed"
    assert (last.weapon, "Off hand" in [modifier.name for modifier in last.modifiers]) == ("pincer", True)
    assert not only(applied.events, WeaponChanged)


def test_crab_without_eyestalks_is_nearly_blind():
    modded = load_rules([CRAB])
    assert sight_range(modded, soldier("crab", {"eyestalks": "severed"}, modded)) == 2


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("severs = True", "`severs = True`; text goes in quotes, and true and false are lowercase"),
        ("name = 'Open", "left open"),
        ("damage = 7", "dice, sides"),
    ],
)
def test_newcomers_mistake_is_met_with_what_to_write(tmp_path, line, advice):
    assert advice in error_of(write_mod(tmp_path, guns=f"[weapons.rifle]\n{line}")).cause


def test_mod_unpacked_one_folder_too_deep_is_pointed_out(tmp_path):
    write_mod(tmp_path / "guns", rifles="weapons.rifle.bonus = 2")
    assert "the folder 'guns' inside it" in error_of(tmp_path).cause
