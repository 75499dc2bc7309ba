import json
import re
from pathlib import Path

import pdfplumber
import pikepdf
import pytest

from generator.compose.reference.formatter import SystemFormatter
from generator.dice import parse_dice
from generator.languages import load_language
from generator.project import STARTER
from generator.rules import load_system
from tests.reading import read


def printed(refscreen, *arguments):
    refscreen(*arguments, "--engine", "reportlab", "-o", "out.pdf")
    with pdfplumber.open("out.pdf") as pdf:
        return "\n".join(page.extract_text() for page in pdf.pages)


def test_long_german_words_break_at_the_same_syllables_in_both_engines(refscreen, engine):
    word = "Lebenserhaltungssystemüberwachung"
    block = {"title": "Schiff", "columns": list("ABCDEFGH"), "rows": [[word] * 8]}
    Path("own.yaml").write_text(json.dumps({"blocks": {"own": block}}))
    own = "screen", "--tables", "own.yaml", "--blocks", "own", "--lang", "de", "--theme", "classic"
    refscreen(*own, "--engine", engine, "-o", "out.pdf")
    assert read("out.pdf")[0].text.count("Lebenserhal- tungssystemüber- wachung") == 8


@pytest.mark.parametrize(("typed", "declared"), [("de-AT", "de-AT"), ("de_DE", "de-DE")])
def test_a_regional_document_is_german_and_says_so(refscreen, engine, typed, declared):
    arguments = "screen", "--blocks", "task-difficulty", "--lang", typed, "--strict"
    refscreen(*arguments, "--engine", engine, "-o", "out.pdf")
    assert "Erheblich" in read("out.pdf")[0].text
    with pikepdf.open("out.pdf") as pdf:
        assert pdf.Root.Lang == declared
    refscreen(*arguments, "-o", "out.html")
    assert f'<html lang="{declared}"' in Path("out.html").read_text("utf-8")


def test_a_bilingual_handout_has_the_english_small_beside_the_term(refscreen, engine):
    arguments = "screen", "--blocks", "task-difficulty", "--lang", "de", "--bilingual"
    refscreen(*arguments, "--engine", engine, "-o", "out.pdf")
    [panel] = read("out.pdf")
    assert "Einfach Easy" in panel.text
    assert panel.word("Easy")["height"] < 0.9 * panel.word("Einfach")["height"]


@pytest.mark.parametrize(
    ("code", "one", "two"),
    [("en", "keep the highest", "keep the highest 2"), ("fr", "le meilleur", "les 2 meilleurs")],
)
def test_kept_dice_agree_with_their_number(code, one, two):
    formatter = SystemFormatter(load_system("mgt2", Path(), Path()), load_language(code))
    assert formatter.dice(parse_dice("2D6kh1")).endswith(one)
    assert formatter.dice(parse_dice("3D6kh2")).endswith(two)


def test_a_catalogue_overrides_one_term_on_the_page(refscreen):
    Path("de.po").write_text('msgid "Easy"\nmsgstr "Kinderleicht"\n')
    arguments = "--blocks", "task-difficulty", "--lang", "de_AT", "--catalogue", "de.po"
    text = printed(refscreen, "screen", *arguments)
    assert "Kinderleicht" in text
    assert "Erheblich" in text
    assert "Einfach" not in text


def test_missing_text_is_counted_and_fails_a_strict_run(refscreen):
    Path("it.po").write_text('msgid "Easy"\nmsgstr "Facile"\n')
    arguments = "screen", "--blocks", "task-difficulty", "--lang", "it", "--catalogue", "it.po"
    result = refscreen(*arguments, "--strict", "--engine", "reportlab", "-o", "out.pdf", status=1)
    assert re.search(r'warning: \d+ texts have no translation into "it"', result.stderr)
    assert not Path("out.pdf").exists()
    assert {"Facile", "Routine"} <= set(printed(refscreen, *arguments).split())


@pytest.mark.parametrize("language", ["de", "es", "fr", "pl", "ru"])
@pytest.mark.parametrize("command", ["map", "cards --name Tavrel", "trade Tavrel Oss"])
def test_worlds_have_no_untranslated_text(refscreen, command, language):
    name, *words = command.split()
    flags = "--lang", language, "--engine", "reportlab", "--strict", "-o", "worlds.pdf"
    assert not refscreen(name, STARTER / "worlds.yaml", *words, *flags).stderr
