"""The README and docs/ against the repository and the command line."""

import re
from argparse import _SubParsersAction
from pathlib import Path

import pytest

from game.cli.parser import build_parser

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    return [target for target in targets if "://" not in target]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def commands_and_flags(parser):
    yield parser.prog
    for action in parser._actions:
        yield from (flag for flag in action.option_strings if flag.startswith("--"))
        if isinstance(action, _SubParsersAction):
            for command in action.choices.values():
                yield from commands_and_flags(command)


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES} <= set(links(README))


def test_every_command_and_flag_is_documented():
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert {name for name in commands_and_flags(build_parser()) if not re.search(rf"{name}\b", page)} == set()
