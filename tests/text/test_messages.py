"""Every call that translates, read from the source."""

import ast
from string import Formatter

import pytest

from game.text import noun, places, tr, tr_count
from tests.text.pseudo import in_pseudo, messages
from tools.messages.source import ROOT, catalog

# How many of each function's first arguments are literal text.
TEXT_ARGUMENTS = {
    "tr": 1,
    "tr_later": 1,
    "tr_runs": 1,
    "tr_count": 2,
    "tr_in": 2,
    "noun": 1,
    "translatable": 1,
}
RESHAPING = {"format", "format_map", "lower", "upper", "capitalize", "title"}


def called(node):
    name = isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id
    return name if name in TEXT_ARGUMENTS else None


def is_glued(node):
    if isinstance(node, ast.IfExp):
        return is_glued(node.body) or is_glued(node.orelse)
    method = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr
    return isinstance(node, ast.JoinedStr | ast.BinOp) or method in ("format", "join")


def literals(node):
    if isinstance(node, ast.IfExp | ast.BoolOp):
        choices = node.values if isinstance(node, ast.BoolOp) else (node.body, node.orelse)
        return [text for choice in choices for text in literals(choice)]
    return [node.value] if isinstance(node, ast.Constant) and node.value else []


def call_faults(call, extracted):
    name = called(call)
    arguments = call.args[: TEXT_ARGUMENTS[name]]
    if any(map(is_glued, arguments)):
        yield "the message is glued from pieces"
    context = literals(arguments.pop(0)) if name == "tr_in" else []
    if not all(extracted(text, *context) for text in literals(arguments[0])):
        yield "the message is not extracted"
    texts = [text for argument in arguments for text in literals(argument)]
    if any(conversion for text in texts for *_, conversion in Formatter().parse(text)):
        yield "a place has a conversion"
    given = {keyword.arg for keyword in call.keywords}
    wanted = set().union(*map(places, texts)) - ({"count"} if name == "tr_count" else set())
    if texts and name != "translatable" and None not in given and given != wanted:
        yield f"the places are {sorted(wanted)}, but the values are {sorted(given)}"


def run_on_import(node):
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        return list(ast.walk(node.args))
    return [node, *(inner for child in ast.iter_child_nodes(node) for inner in run_on_import(child))]


def faults(source, extracted):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if called(node):
            yield from ((node.lineno, fault) for fault in call_faults(node, extracted))
        elif isinstance(node, ast.Attribute) and node.attr in RESHAPING and called(node.value):
            yield node.lineno, "a translation is reshaped"
    for node in run_on_import(tree):
        if called(node) not in (None, "translatable", "tr_later"):
            yield node.lineno, "it is translated on import"


def test_every_message_is_whole_and_gets_the_values_that_it_names():
    assert [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sorted(ROOT.glob("game/**/*.py"))
        for line, fault in faults(path.read_text("utf-8"), messages().get)
    ] == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('lambda: tr(f"Hit {part}")', "glued"),
        ('lambda: tr("Hit " + part)', "glued"),
        ('lambda: tr_in("log", "Hit %s" % part)', "glued"),
        ('lambda: tr_count("day", "day" + "s", 2)', "glued"),
        ('lambda: tr("Hit {part}")', "the places are"),
        ('lambda: tr("Hit", part=part)', "the places are"),
        ('lambda: tr("Hit {part.name}", part=part)', "the places are"),
        ('lambda: tr_count("{count} day", "{count} {unit}", 2)', "the places are"),
        ('lambda: tr("Hit {part!r}", part=part)', "conversion"),
        ('lambda: tr("Hit").lower()', "reshaped"),
        ('lambda: tr("Lost" if lost else "Hit")', "not extracted"),
        ('NAMES = [tr("Hit")]', "on import"),
        ('def show(label=tr("Hit")): ...', "on import"),
    ],
)
def test_mistake_in_a_call_is_found(code, fault):
    [(_, found)] = faults(code, lambda text, *_: text != "Lost")
    assert fault in found


def test_new_table_of_data_is_extracted_without_its_ids(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets" / "weather.toml").write_text(
        '[rain]\nname = "rain"\nicon = "rain_cloud"\nstages = [{ omens = ["Drizzle", "it pours"] }]'
    )
    assert {message.id for message in catalog(tmp_path) if message.id} == {"rain", "Drizzle", "it pours"}


def test_template_holds_the_code_the_rules_and_the_maps():
    template = messages()
    assert all(template.get(text) for text in ("Playable.", "Right arm", "Pincer", "Sandbags", "Millpond"))
    assert template.get("{count:,} tile").id[1] == "{count:,} tiles"
    assert template.get("miss", "outcome")


def test_pseudo_language_lengthens_and_brackets_text_and_keeps_its_places():
    with in_pseudo():
        assert tr_count("{count:,} tile", "{count:,} tiles", 1200) == "[1,200 ťíľéš··]"
        assert (noun("Rifle"), noun("Never extracted")) == ("[Říƒľé··]", "Never extracted")
        assert tr("Wrote {file}.", file="{a}") == "[Ŵřóťé {a}.··]"
