"""The real catalogs, a mod's, and how a language is chosen."""

import json
import re

import pygame.system
import pytest

from game.campaign.codec import encode
from game.content.languages import language_names, load_language
from game.errors import InputError
from game.paths import ASSETS
from game.protocol.sides import side_name
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.simulation.findings import ending_name
from game.text import ENGLISH, agreeing, figure, language, listed, name_of, noun, set_language, tr, tr_count
from game.ui.app.language_choice import system_languages
from game.ui.campaign.camp_phrases import dollars
from game.ui.kit import fonts, tabs
from game.ui.phrases import dead_label, ending_text, role_of, state_name
from game.ui.shared.rulebook import rulebook
from tests.arena import rules
from tests.campaign.companies import whole
from tests.terminal import run
from tests.text.pseudo import in_pseudo, messages
from tests.ui.battle.table import session_for
from tests.ui.driver import Driver
from tests.ui.kit.sketch import show
from tools.messages.catalogs import Translation

BANDAGES = "{unit} bandages {unit:his|her} {part:lower}"
HELPS = "{helper} bandages {unit}'s {part:lower}"


def speak(code, *mods):
    set_language(load_language(code, mods))


def write_mod(home, text, code="de", encoding="utf-8", name="words"):
    folder = home / "mods" / name / "languages" / code
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "all.po").write_bytes(text.encode(encoding))
    return home / "mods" / name


@pytest.fixture
def window():
    opened = []
    yield lambda: opened.append(Driver()) or opened[-1]
    for driver in opened:
        driver.app.display.window.destroy()


@pytest.mark.parametrize(
    ("code", "own", "helped", "broken"),
    [
        ("en", "Koss bandages her right leg", "Koss bandages Petrov's torso", "Right leg broken"),
        ("es", "Koss se venda la pierna derecha", "Koss le venda el torso a Petrov", "Pierna derecha rota"),
        ("ru", "Косс перевязывает себе правую ногу", "Косс перевязывает Петрову торс", "Правая нога сломана"),
    ],
)
def test_cases_articles_and_adjectives_agree(code, own, helped, broken):
    speak(code)
    koss, leg = name_of("Koss"), noun("Right leg")
    assert tr(BANDAGES, unit=koss, part=leg) == own
    assert tr(HELPS, helper=koss, unit=name_of("Petrov"), part=noun("Torso")) == helped
    assert tr("{part} {state:lower}", part=leg, state=state_name("broken")) == broken


def test_gender_is_the_recruits_own_or_the_bodys_or_the_names():
    recruits = (Recruit("medic", "Koss", gender="he"), Recruit("walker", "Koss"), Recruit("medic", "Koss"))
    names = [muster(rules(), recruit).name for recruit in recruits]
    assert [tr("{unit:His|Her}", unit=name) for name in names] == ["His", "Its", "Her"]
    renamed = muster(rules(), recruits[2]).profile.renamed("Petrov").called
    speak("ru")
    assert (format(renamed), renamed.gender) == ("Petrov", "she")


def test_a_russian_verb_agrees_with_a_player_or_with_the_color_that_stands_in():
    speak("ru")
    said = [tr("{player} is waiting for you.", player=name) for name in ("Sam", noun("Blue"))]
    assert said == ["Sam ждёт вас.", "Синие ждут вас."]


def test_russian_names_follow_their_bearers_and_stay_as_stored():
    speak("ru")
    patients = (name_of("Koss", "he"), name_of("Koss", "she"), name_of("Koss", typed=True), name_of("Zed"))
    said = [tr(HELPS, helper="", unit=name, part=noun("Torso")).split()[1] for name in patients]
    assert said == ["Коссу", "Косс", "Koss", "Zed"]
    assert listed([name_of("Orlov", "she"), name_of("Vega")]) == "Орлова и Вега"
    assert name_of("Koss") == "Koss"


def test_a_name_that_both_genders_decline_has_the_cases_of_each():
    speak("ru")
    patients = [name_of(name, gender) for name in ("Vega", "Orlov") for gender in ("he", "she")]
    said = [tr(HELPS, helper="", unit=name, part=noun("Torso")).split()[1] for name in patients]
    assert said == ["Веге", "Веге", "Орлову", "Орловой"]


def test_labels_agree_with_whom_or_what_they_describe():
    squad = [muster(rules(), Recruit("rifleman", "Koss", gender=gender)) for gender in ("he", "she")]
    assert [role_of(rules(), unit) for unit in squad] == ["Rifleman", "Rifleman"]
    speak("es")
    assert [role_of(rules(), unit) for unit in squad] == ["Fusilero", "Fusilera"]
    speak("ru")
    assert [agreeing(state_name("sound"), noun(part)) for part in ("Head", "Torso")] == ["Цела", "Цел"]
    assert [dead_label(unit) for unit in squad] == ["Погиб", "Погибла"]


def test_a_verb_agrees_with_a_squad_whatever_its_typed_name():
    session = session_for(squads=(replace(rules().squads["line"], name="Ёжики | f {0}"), None))
    view = session.recording.view(None)
    speak("ru")
    assert [ending_text(Result(winner, "retreated"), view) for winner in (1, 0)] == [
        "Отряд «Ёжики | f {0}» покидает поле боя",
        "Оранжевые покидают поле боя",
    ]


def test_each_thing_in_a_list_takes_the_form_that_the_sentence_asks_for():
    speak("es")
    parts = listed([noun("Head"), noun("Torso")])
    assert tr("uncovers the {parts:lower}", parts=parts) == "expone la cabeza y el torso"
    assert listed([name_of("Koss"), name_of("Ibarra", "she")]) == "Koss e Ibarra"
    speak("ru")
    flanked = listed([name_of("Koss"), name_of("Petrov")])
    assert tr("You flank {units}", units=flanked) == "Вы обходите Косс и Петрова"


def test_numbers_take_the_marks_of_the_language():
    assert (dollars(-1622), figure(0.5, ".1f")) == ("-$1,622", "0.5")
    speak("ru")
    assert (dollars(-1622), figure(0.5, ".1f")) == ("-$1\N{NO-BREAK SPACE}622", "0,5")


def test_a_side_keeps_the_grammar_of_its_squads_name():
    speak("ru")
    view = session_for(squads=(rules().squads["hunters"], None)).recording.view(None)
    assert tr("{loser} surrendered", loser=side_name(0, view)) == "Охотники сдаются"


def test_a_spanish_side_takes_an_article_only_if_its_name_has_one():
    speak("es")
    view = session_for(squads=(rules().squads["assault"], None)).recording.view(None)
    said = [tr("{loser} surrendered", loser=side_name(side, view)) for side in (0, 1)]
    assert said == ["Rendición del Equipo de asalto", "Rendición de Naranja"]


def test_a_kind_of_file_keeps_its_gender(tmp_path):
    (tmp_path / "notes.save").write_text("notes")
    assert "no es una partida guardada" in run("--language=es", "save", "check", tmp_path / "notes.save")[2]


def test_a_word_with_two_meanings_has_two_translations():
    speak("ru")
    assert (tr("Sound"), rulebook().terms["sound"].title) == ("Звук", "Цела")
    speak("es")
    assert (tr("Held"), ending_name("held")) == ("En las fauces", "Posición mantenida")


def test_plurals_and_choices_by_number(home):
    entry = 'msgid "{n:,} {thing}"\nmsgstr "{n:,} {n:день|дня|дней}, {thing:Gen} {thing:цел|цела/целы}"'
    speak("ru", write_mod(home, entry, "ru"))
    days = [tr_count("{count} day", "{count} days", count) for count in (1, 3, 11, 21)]
    assert days == ["1 день", "3 дня", "11 дней", "21 день"]
    assert tr("{n:,} {thing}", n=1022, thing=noun("Crates")) == "1\xa0022 дня, Ящиков целы"
    assert (tr("Never translated"), tr_count("an ox", "{count} oxen", 2)) == ("Never translated", "2 oxen")


@pytest.mark.parametrize("code", ["es", "ru"])
def test_bundled_catalog_has_no_fault(code):
    translation = Translation(ASSETS / "languages" / code, messages())
    assert translation.done and list(translation.faults()) == []


def test_update_refuses_a_folder_that_is_no_languages_code(tmp_path):
    with pytest.raises(InputError, match="pt_BR"):
        Translation(tmp_path / "my words", messages())


def test_update_keeps_translations_and_drops_what_is_gone(tmp_path):
    (folder := tmp_path / "de").mkdir()
    (folder / "battle.po").write_text('msgid "Rifle"\nmsgstr "Gewehr | n"\n\nmsgid "Gone"\nmsgstr "Weg"\n')
    Translation(folder, messages()).write(["battle"])
    assert list(Translation(folder, messages()).done) == [(None, "Rifle")]
    Translation(folder, messages()).write(["battle", "nouns"])
    holders = [path.stem for path in folder.iterdir() if "Gewehr | n" in path.read_text("utf-8")]
    assert holders == ["nouns"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_mod_adds_a_language_as_editors_save_it(home, encoding):
    text = (
        '# Notiz\r\nmsgid "Rifle"\r\nmsgstr ""\r\n"Ge"\r\n"wehr \\"Ü\\""\r\n'
        '#, fuzzy\r\nmsgid "Pistol"\r\nmsgstr "Entwurf"\r\nmsgid "Bite"\r\nmsgstr "Biss"'
    )
    mod = write_mod(home, text, encoding=encoding)
    speak("DE-at")
    assert [tr(word) for word in ("Rifle", "Pistol", "Bite")] == ['Gewehr "Ü"', "Pistol", "Biss"]
    set_language(ENGLISH)
    assert "de" in language_names() and "de: 2" in run("mod", "check", str(mod)).out


@pytest.mark.parametrize(
    ("declared", "saved"), [("ISO-8859-2", "iso8859-2"), ("ISO-8859-2", "utf-8"), ("CP0", "utf-16")]
)
def test_catalog_is_read_in_the_charset_that_it_declares_unless_it_is_unicode(home, declared, saved):
    text = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={declared}"\nmsgid "Head"\nmsgstr "Głowa"'
    folder = write_mod(home, text, "pl-PL", saved) / "languages" / "pl-PL"
    assert load_language("pl_PL").lookup("Head") == "Głowa"
    Translation(folder, messages()).write(["nouns"])
    assert "Głowa" in (folder / "nouns.po").read_text("utf-8")


def test_catalog_may_lie_where_gettext_puts_it_with_comments_and_entries_struck_out(home):
    text = '#, fuzzy\n#~ msgid "Gone"\n#~ msgstr "Weg"\n\nmsgid "Rifle"\nmsgstr "Gewehr"  # oder "Büchse"?'
    write_mod(home, text, "de/LC_MESSAGES")
    assert load_language("de").lookup("Rifle") == "Gewehr"


def test_mods_that_share_a_new_language_all_count_and_answer_for_their_own_mistakes(home):
    whole = write_mod(home, 'msgid "Rifle"\nmsgstr "Gewehr"\nmsgid "Bite"\nmsgstr "Biss"')
    (whole / "languages" / "de" / "language.toml").write_text('name = "Deutsch"')
    crab = write_mod(home, 'msgid "Bite"\nmsgstr "Zwicken"', name="crab")
    write_mod(home, "nonsense", name="broken")
    for in_use in ([], [crab]):
        assert [load_language("de", in_use).lookup(word) for word in ("Rifle", "Bite")] == [
            "Gewehr",
            "Zwicken",
        ]
    assert [run("mod", "check", mod).code for mod in ("crab", "broken")] == [0, 2]


@pytest.mark.parametrize("grammar", ['phrases.su = "su {noun}"', 'version = "1"', "cases = gen"])
def test_mods_grammar_right_or_wrong_leaves_that_of_the_language(home, grammar):
    mod = write_mod(home, "", "es")
    (mod / "languages" / "es" / "language.toml").write_text(grammar)
    assert "None" not in run("mod", "check", mod).error
    speak("es", mod)
    assert tr(BANDAGES, unit=name_of("Koss"), part=noun("Head")) == "Koss se venda la cabeza"
    assert language_names([mod])["es"] == "Español"


def test_mods_plural_formula_leaves_that_of_the_language(home):
    speak("ru", write_mod(home, 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);"', "ru"))
    assert tr_count("{count} day", "{count} days", 5) == "5 дней"


def test_mod_changes_a_bundled_language_only_while_it_is_in_use(home):
    mod = write_mod(home, 'msgid "Rifle"\nmsgstr "Rifle largo"', "es")
    assert load_language("es").lookup("Rifle") == "Fusil"
    assert [load_language("es", [mod]).lookup(word) for word in ("Rifle", "Pistol")] == [
        "Rifle largo",
        "Pistola",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Rifle"\nmsgstr Gewehr', "line 2"),
        ('msgid "Rifle"\nmsgid "Pistol"\nmsgstr "Pistole"', "line 1"),
        ('msgid "Rifle"', "line 1"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=print(n);"', "Plural-Forms"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/n;"', "Plural-Forms"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;"', "Plural-Forms"),
        ('msgid "{unit} waits."\nmsgstr "{wer} wartet."', "places"),
        ('msgid "{unit} waits."\nmsgstr "{unit:dat} wartet."', "no form 'dat'"),
        ('msgid "Rifle"\nmsgstr "Gewehr | x"', "a noun is written"),
        ('msgid "a day"\nmsgid_plural "days"\nmsgstr[0] "Tag"', "plural forms"),
    ],
)
def test_mistake_in_a_catalog_is_named_and_the_game_goes_on_in_english(home, text, cause):
    code, _, error = run("mod", "check", str(write_mod(home, text)))
    assert code == 2 and "all.po" in error and cause in error
    assert run("--language", "de", "odds")[:2] == run("odds")[:2]


def test_terminal_follows_only_the_flag_and_json_follows_nothing(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    assert run("odds", "--help").out.startswith("usage: ")
    assert run("--language", "ru", "odds", "--help").out.startswith("использование: ")
    code, _, error = run("--language=es", "odds", "--nonsense")
    assert code == 2 and "argumentos desconocidos: --nonsense" in error
    code, _, error = run("--language", "xx", "odds")
    assert code == 2 and "en, es, ru" in error
    battle = ("simulate", "--battles", "1", "--size", "2", "--seed", "3", "--json")
    assert json.loads(run("--language", "ru", *battle).out) == json.loads(run(*battle).out)
    assert language() is ENGLISH


@pytest.mark.parametrize(
    ("variables", "codes"),
    [
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ru_RU"}, ["ru_RU"]),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es"}, ["ca", "es", "de_DE"]),
        ({"LC_ALL": "C", "LANGUAGE": "ru"}, []),
        ({}, ["es_MX", "en"]),
    ],
)
def test_system_language_comes_from_the_environment_or_else_from_sdl(monkeypatch, variables, codes):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    locales = [{"language": "es", "country": "MX"}, {"language": "en", "country": None}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert system_languages() == codes


def test_window_follows_the_system_until_the_player_chooses(window, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru_RU")
    monkeypatch.setenv("LC_ALL", "")
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    driver = window()
    driver.app.go.options()
    driver.step()
    for label, title in (("Язык", "Options"), ("Language", "Opciones")):
        driver.click(label)
        assert driver.sees(title)
    driver.app.language.release()
    assert language() is ENGLISH
    assert window().app.settings.language == language().code == "es"


def test_nothing_under_the_options_keeps_the_old_language(window):
    driver = window()
    driver.app.change_settings(language="ru")
    driver.app.go.battle(session_for(size=2))
    driver.wait(0.2)
    driver.press("menu")
    driver.click("Настройки")
    driver.app.change_settings(language="es")
    for label in ("Reanudar", "Fin de turno"):
        driver.press("back")
        assert driver.sees(label)
        assert not re.search("[а-я]", " ".join(driver.texts()))


def test_renaming_starts_from_the_name_as_it_is_shown(window):
    driver = window()
    driver.app.change_settings(language="ru")
    driver.app.go.resume(encode(whole()))
    driver.step()
    for label in ("Состав", "Сменить имя"):
        driver.click(label)
    assert {"Григ", "Й"} <= set(driver.texts())
    driver.press("confirm")
    driver.app.change_settings(language="en")
    driver.step()
    assert driver.sees("Grieg")


def test_flag_wins_over_the_settings_without_changing_them(window, home):
    home.mkdir()
    (home / "settings.json").write_text('{"language": "es"}')
    speak("en")
    assert window().app.settings.language == "es" and tr("Options") == "Options"


def test_tabs_that_are_full_in_english_take_longer_words(window):
    driver, names = window(), {number: f"Chapter of wounds {number}" for number in range(13)}
    with in_pseudo():
        show(driver, lambda canvas: tabs(canvas, canvas.rect.move_to(height=40), names, 0, print))
    assert driver.texts() == list(names.values()) and driver.layout_faults() == []


def test_cyrillic_has_a_true_bold_and_a_missing_package_is_passed_over(monkeypatch):
    assert fonts.covering("Ёж", bold=True).endswith("Bold.ttf")
    monkeypatch.setattr(fonts, "_FACES", {"fontpkg_not_installed": "Nothing.ttf"})
    monkeypatch.setattr(fonts, "_FALLBACKS", {})
    assert fonts.load(fonts.primary.__wrapped__(bold=False), 14, bold=False).size("Rifle")[0] > 0


def test_findings_write_every_share_with_the_languages_own_point():
    findings = run("--language", "ru", "simulate", "--battles", "1", "--size", "1").out
    assert "100,0%" in findings and not re.search(r"\d\.\d", findings)
