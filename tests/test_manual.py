"""The README and docs/ against the repository and the command line."""

import re
import shlex
from argparse import _SubParsersAction
from pathlib import Path

import pytest
from msgspec import to_builtins

from game.campaign.company import Company
from game.campaign.data import Job, Twist, load_campaign
from game.campaign.event_data import CampEvent, Change, EpilogueLine, Option, Someone
from game.campaign.growth_data import Dealer, Perk, Prosthesis, Work, WorkLevel
from game.campaign.rival_data import Mending, Rival, Voice
from game.cli.parser import build_parser
from game.content.ruleset import load_rules
from game.rules.ruleset import Recruit
from game.storage.settings import Settings
from game.ui.art.formats import AbilityLook, BodyArt, Cue, PartArt, PoseFrame
from tools.bundle.manual import anchor

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))
EVERY_PAGE = pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
KEYS = {
    "campaign-making.md": [
        *(Job, Twist, CampEvent, Option, Change, EpilogueLine, Someone),
        *(Rival, Voice, Mending, Perk, Prosthesis, Work, WorkLevel, Dealer),
    ],
    "art.md": [BodyArt, PartArt, PoseFrame, AbilityLook, Cue],
    "formats.md": [Company, Recruit, Settings],
}


def text(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    return [target for target in targets if "://" not in target]


def anchors(page):
    return set(map(anchor, re.findall(r"^#+ (.+)$", prose(page), flags=re.MULTILINE)))


def leads_somewhere(page, link):
    name, _, heading = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not heading or heading in anchors(target))


def commands_and_flags(parser):
    yield parser.prog
    for action in parser._actions:
        yield from (flag for flag in action.option_strings if flag.startswith("--"))
        if isinstance(action, _SubParsersAction):
            for command in action.choices.values():
                yield from commands_and_flags(command)


@EVERY_PAGE
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES} <= set(links(README))


def test_every_command_and_flag_is_documented():
    page = text("commands.md")
    assert {name for name in commands_and_flags(build_parser()) if not re.search(rf"{name}\b", page)} == set()


@EVERY_PAGE
def test_every_path_exists(page):
    """One under game/ may leave that out, and a table's heading may name the folder of its modules."""
    tops = "|".join(path.name for top in (ROOT, ROOT / "game") for path in top.iterdir() if path.is_dir())
    paths = re.findall(rf"`((?:{tops})/[a-z_/-]+(?:\.\w+)?)`", prose(page))
    for folder, rows in re.findall(r"\| (?:module )?in `([a-z/]+)/` \|\n((?:\|.*\n)+)", prose(page)):
        paths += [f"{folder}/{module}.py" for module in re.findall(r"`(\w+)`", rows)]
    elsewhere = {"game/_bundled", "docs/licenses"}  # In a wheel, and in pygame-ce's source.
    missing = {
        path.rstrip("/") for path in paths if not any((top / path).exists() for top in (ROOT, ROOT / "game"))
    }
    assert missing <= elsewhere


def test_every_example_command_parses():
    parser = build_parser()
    manual = "".join(page.read_text("utf-8") for page in (README, *PAGES))
    lines = re.findall(r"^[ $]*calledshot (.+)", manual, flags=re.MULTILINE)
    assert len(lines) > 15
    for line in lines:
        parser.parse_args(shlex.split(line, comments=True))


def test_every_tool_that_is_named_exists_and_has_those_flags():
    manual = "".join(page.read_text("utf-8") for page in (README, *PAGES))
    calls = re.findall(r"-m (tools[\w.]*\w)([^`#\n]*)", manual)
    assert len(calls) > 15
    for module, arguments in calls:
        path = ROOT / module.replace(".", "/")
        source = (path / "__main__.py" if path.is_dir() else path.with_suffix(".py")).read_text("utf-8")
        assert [flag for flag in re.findall(r"--[\w-]+", arguments) if f'"{flag}"' not in source] == [], (
            module
        )


def test_the_rules_page_has_the_numbers_in_use():
    """It writes them as "6 tiles (`close_range`)"."""
    rules = to_builtins(load_rules())
    numbers = rules["tuning"] | rules["tuning"]["fire"] | rules["night"]
    quoted = re.findall(r"(-?\d+)[a-zA-Z% ]*\(`(\w+)`\)", " ".join(text("rules.md").split()))
    assert len(quoted) > 30
    assert [(key, number) for number, key in quoted if numbers[key] != int(number)] == []


@pytest.mark.parametrize("name", KEYS)
def test_every_key_is_documented(name):
    keys = {key for table in KEYS[name] for key in table.__struct_fields__} - {"folders"}  # Never written.
    assert {
        key for key in keys if not re.search(rf"`\[?{key}\b|^\[*{key}\b", text(name), re.MULTILINE)
    } == set()


def test_the_campaign_guides_examples_load(tmp_path):
    (tmp_path / "campaign").mkdir()
    examples = re.findall(r"```toml\n(.*?)```", text("campaign-making.md"), re.DOTALL)
    (tmp_path / "campaign" / "examples.toml").write_text("".join(examples), "utf-8")
    data = load_campaign([tmp_path])
    assert "the_geese" in data.jobs_by_id and "the_ladder" in data.events_by_id
