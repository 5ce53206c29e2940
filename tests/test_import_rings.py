import grimp

LARGEST_RING = 4


def large_rings(graph):
    """Return each group of too many modules that all lead to one another."""
    rings = {
        frozenset({module} | graph.find_upstream_modules(module) & graph.find_downstream_modules(module))
        for module in graph.modules
    }
    return sorted(sorted(ring) for ring in rings if len(ring) > LARGEST_RING)


def graph_of(package):
    return grimp.build_graph(package, exclude_type_checking_imports=False, cache_dir=None)


def test_no_import_ring_has_more_than_four_modules():
    assert large_rings(graph_of("game")) == []


def test_late_and_type_only_imports_count(tmp_path, monkeypatch):
    sources = {
        "__init__": "",
        "a": "from looped import b",
        "b": "def late():\n    from looped import c",
        "c": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from looped import d",
        "d": "from . import e",
        "e": "import looped.a",
    }
    (tmp_path / "looped").mkdir()
    for name, source in sources.items():
        (tmp_path / "looped" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert large_rings(graph_of("looped")) == [[f"looped.{name}" for name in "abcde"]]
