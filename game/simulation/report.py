"""A study as one HTML page that needs no other file."""

from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from itertools import chain, repeat
from string import Template

from game import __version__
from game.simulation import charts, findings
from game.simulation.findings import Finding
from game.simulation.study import Study
from game.text import language, tr, tr_in


def report(study: Study) -> str:
    page = Template(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    return page.substitute(
        title=escape(findings.title(study)),
        conditions=escape(findings.conditions(study)),
        language=escape(language().code),
        sections="\n".join(_sections(study)),
        version=__version__,
    )


def _sections(study: Study) -> Iterator[str]:
    yield _section(
        tr("Who wins"),
        tr("Whiskers are 95% Wilson intervals."),
        _table(findings.wins(study), tr("Win rate"), chain(("blue", "orange"), repeat("draw"))),
        _table(findings.endings(study), "", repeat("draw")),
    )
    yield _section(
        tr("Battles by their last round"),
        findings.length(study),
        charts.length_histogram(study.results),
        key={"blue": tr("Blue won"), "orange": tr("Orange won"), "draw": tr_in("result", "Draw")},
    )
    yield _section(
        tr("Where units fell"),
        tr("A dot's area shows how many went down on its tile. The tinted tiles are where each side starts."),
        charts.fall_map(study.match.field, study.tally.falls),
        key={
            "blue": tr("Blue"),
            "orange": tr("Orange"),
            "high": tr("High cover"),
            "low": tr("Low cover"),
            "door": tr("Door"),
            "impassable": tr("Impassable"),
        },
    )
    yield _section(
        tr("Weapons"),
        tr(
            "An attack is one round, swing, pellet or fragment. It is stopped by cover or armor. Maimed"
            " counts parts that it disabled or worse, and felled counts units that it downed or killed."
        ),
        _table(findings.weapons(study), tr("Wound rate"), repeat("wound")),
    )
    yield _section(
        tr("Body parts"),
        tr("Attacks that were called on the part or fell to it by the location die."),
        _table(findings.parts(study), tr("Wound rate"), repeat("wound")),
    )


def _section(heading: str, caption: str, *figures: str, key: dict[str, str] | None = None) -> str:
    """*figures* are HTML, and *key* names what each class of the style sheet colors."""
    swatches = "".join(
        f'<span class="key"><i class="{style}"></i>{escape(name)}</span>'
        for style, name in (key or {}).items()
    )
    opening = f"<h2>{escape(heading)}</h2>\n<p>{escape(caption)}<br>{swatches}</p>"
    return "\n".join(("<section>", opening, *figures, "</section>"))


def _table(finding: Finding, chart_heading: str, bar_styles: Iterable[str]) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in (*finding.columns, chart_heading))
    rows = (
        "".join(f"<td>{cell}</td>" for cell in (*map(escape, row.cells), charts.rate_bar(row.rate, style)))
        for row, style in zip(finding.rows, bar_styles, strict=False)
    )
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>"
