import pytest

from game.content.textfile import read_toml


@pytest.mark.parametrize(
    "text",
    [
        'name\u00a0=\u00a0"Zoë"\naim = -2',
        "name = \u201cZoë\u201d\naim = \u22122",
        '```toml\nname = "Zoë"\naim = -2\n```\n',
    ],
)
def test_toml_pasted_from_a_page_reads_like_a_clean_file(tmp_path, text):
    (tmp_path / "pasted.toml").write_text(text, encoding="utf-8")
    assert read_toml(tmp_path / "pasted.toml") == {"name": "Zoë", "aim": -2}


def test_curly_quotes_inside_a_valid_string_stay(tmp_path):
    (tmp_path / "name.toml").write_text('name = "Jo \u201cDoc\u201d Lind"', encoding="utf-8")
    assert read_toml(tmp_path / "name.toml") == {"name": "Jo \u201cDoc\u201d Lind"}
