"""A damaged mod either gets our own error, or loads and can be played."""

import re
from collections import Counter
from random import Random

from game.ai import decide
from game.battle.apply import apply
from game.content.ruleset import load_rules
from game.errors import InputError
from game.paths import ASSETS
from game.protocol.refusals import Refusal
from tests.battle.fuzzer import fight, random_battle

CRAB = sorted((ASSETS / "mods" / "marsh_crab").glob("*.toml"))
BASE = sorted((ASSETS / "rules").glob("*.toml"))
NUMBERS = ["0", "1", "2", "-1", "12", "18", "20", "99", "-99", "9999"]
ODDITIES = [
    "true",
    "false",
    '""',
    "[]",
    "{}",
    "1.5",
    "nan",
    "1979-05-27",
    "[[1]]",
    "[{}]",
    '"\\u0000"',
    "1e400",
]


def swapped(random, text, pattern, choices=None):
    found = list(re.finditer(pattern, text))
    if not found:
        return text
    spot = random.choice(found)
    return (
        text[: spot.start()]
        + (random.choice(choices) if choices else random.choice(found)[0])
        + text[spot.end() :]
    )


def mutated(random, text):
    cut = random.randrange(len(text) + 1)
    mutations = [
        *[lambda: swapped(random, text, r"(?<== )-?\d+", NUMBERS)] * 6,
        lambda: swapped(random, text, r"true|false", ["true", "false"]),
        lambda: swapped(random, text, r'(?<== )(-?\d+|"[^"]*"|\[.*\]|\{.*\})', ODDITIES),
        lambda: swapped(random, text, r'"\w+"'),
        lambda: swapped(random, text, r"\w+(?= =)"),
        lambda: swapped(random, text, r"(?m)^\[.*\]$"),
        lambda: swapped(random, text, r"(?m)^.+\n", [""]),
        lambda: text[:cut],
        lambda: text[:cut] + chr(random.randrange(256)) + text[cut + 1 :],
    ]
    return random.choice(mutations)()


def write_mutant(folder, seed):
    """Write the example mod and a copy of a bundled file, one of them with a few changes."""
    random = Random(seed)
    texts = {path.name: path.read_text("utf-8") for path in CRAB}
    texts["base.toml"] = random.choice(BASE).read_text("utf-8")
    name = random.choice(sorted(texts))
    for _ in range(random.randint(1, 4)):
        texts[name] = mutated(random, texts[name])
    folder.mkdir()
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def outcome(folder, seed):
    try:
        rules = load_rules([folder])
    except InputError as error:
        assert error.source.parent == folder
        return "refused"
    *_, (battle, _, _) = fight(random_battle(seed, rules), seed, most_commands=50)
    for _ in range(6):
        if not battle.score.result:
            applied = apply(battle, decide(battle.acting_view, "normal").command)
            assert not isinstance(applied, Refusal)
            battle = applied.battle
    return "played"


def test_mutated_mod_is_refused_by_name_or_survives_a_battle(tmp_path):
    outcomes = Counter(outcome(write_mutant(tmp_path / str(seed), seed), seed) for seed in range(150))
    assert min(outcomes["refused"], outcomes["played"]) >= 20
