"""Writes the README and docs/ as web pages, since a player with no clone has nothing that shows Markdown."""

import re
import shutil
from html import escape
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tools.bundle import ROOT

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark }}
body {{ max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif }}
img {{ max-width: 100% }}
table {{ border-collapse: collapse; margin: 1rem 0 }}
th, td {{ border: 1px solid #8886; padding: 0.3rem 0.6rem; text-align: left; vertical-align: top }}
pre {{ background: #8882; padding: 0.8rem; overflow-x: auto }}
</style>
<nav><a href="{contents}#the-manual">Contents</a></nav>
{body}</html>
"""


def write(folder: Path) -> None:
    """Lay *folder* out as a clone is, with the pages and whatever else they link to."""
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))):
        tokens = _MARKDOWN.parse(page.read_text("utf-8"))
        headings = [(tag, words) for tag, words in pairwise(tokens) if tag.type == "heading_open"]
        for tag, words in headings:
            tag.attrs["id"] = anchor(words.content)
        for token in (child for block in tokens for child in block.children or ()):
            _follow(token, page, folder)
        name = page.relative_to(ROOT)
        html = _PAGE.format(
            title=escape(headings[0][1].content),
            contents="../" * len(name.parent.parts) + "index.html",
            body=_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}),
        )
        written = folder / _as_html(name.as_posix())
        written.parent.mkdir(parents=True, exist_ok=True)
        written.write_text(html, "utf-8")


def anchor(heading: str) -> str:
    """As GitHub makes it, so that the same links work in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _as_html(page: str) -> str:
    return page.replace("README.md", "index.md").removesuffix(".md") + ".html"


def _follow(token: Token, page: Path, folder: Path) -> None:
    """Point a link to a page at its HTML. Copy any other file or folder that a link or a picture needs."""
    link = urlsplit(str(token.attrs.get("href") or token.attrs.get("src") or ""))
    if link.scheme or not link.path:
        return
    if link.path.endswith(".md"):
        token.attrs["href"] = link._replace(path=_as_html(link.path)).geturl()
        return
    source = (page.parent / link.path).resolve()
    copy = folder / source.relative_to(ROOT)
    copy.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, copy, dirs_exist_ok=True)
    else:
        shutil.copyfile(source, copy)
