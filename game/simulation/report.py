"""A study as one HTML page that needs no other file."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files
from itertools import chain, repeat
from string import Template

from game import __version__
from game.simulation import charts, findings
from game.simulation.findings import Finding
from game.simulation.study import Study


def report(study: Study) -> str:
    page = Template(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    return page.substitute(
        title=escape(findings.title(study)),
        conditions=escape(findings.conditions(study)),
        wins=_table(findings.wins(study), "Win rate", chain(("blue", "orange"), repeat("draw"))),
        endings=_table(findings.endings(study), "", repeat("draw")),
        length=escape(findings.length(study)),
        histogram=charts.length_histogram(study.results),
        map=charts.fall_map(study.match.field, study.tally.falls, study.match.setup.size),
        weapons=_table(findings.weapons(study), "Wound rate", repeat("wound")),
        parts=_table(findings.parts(study), "Wound rate", repeat("wound")),
        version=__version__,
    )


def _table(finding: Finding, chart_heading: str, bar_styles: Iterable[str]) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in (*finding.columns, chart_heading))
    rows = (
        "".join(f"<td>{cell}</td>" for cell in (*map(escape, row.cells), charts.rate_bar(row.rate, style)))
        for row, style in zip(finding.rows, bar_styles, strict=False)
    )
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>"
