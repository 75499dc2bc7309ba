"""Panels as a list, and the order, spareness and page references of a screen's blocks."""

from pathlib import Path

import pytest

from generator import render

HOUSE = """\
blocks:
  rumours: {title: Dock talk, list: [The warden takes bribes]}
  luck: {topic: {en: Alpha, de: Erstens}, notes: Spend one}
"""
SYSTEM = """\
extends: mgt2
blocks:
  a1: {kind: notes, title: A1, topic: Alpha, text: {one: First}}
  a2: {kind: notes, title: A2, topic: Alpha, text: {one: Second}}
  a3: {kind: notes, title: A3, topic: Alpha, text: {one: Third}}
  b1: {kind: notes, title: B1, topic: Beta, text: {one: Fourth}}
  b2: {kind: notes, title: B2, topic: Beta, text: {one: Fifth}}
pages: {a1: 10, a2: 11-12, a3: 20, b1: 30, b2: 30}
presets:
  mine: {panels: 1, blocks: [a1, a2, b1, b2], spare: [a1, b2]}
"""
OWN = "system: own.yaml\ntables: house.yaml"


@pytest.fixture(autouse=True)
def _files(write):
    write("house.yaml", HOUSE)
    write("own.yaml", SYSTEM)


def ids(handout):
    return " ".join(block.id for block in handout.blocks)


def test_each_panel_prints_its_own_blocks_and_no_others(refscreen, write, pages_of):
    write(
        "refscreen.yaml",
        """\
        engine: reportlab
        system: own.yaml
        tables: house.yaml
        documents:
          s:
            kind: screen
            panels:
              - {title: Port, blocks: [b1, rumours]}
              - blocks: a1
        """,
    )
    refscreen("build", "--format", "pdf", "--strict")
    first, second = pages_of("output/s.en.a4.pdf")
    assert first.index("Fourth") < first.index("The warden takes bribes")
    assert "Port" in first
    assert "First" in second
    assert "First" not in first
    assert "Second" not in first + second


def test_titles_are_translated_and_offered_to_translators(refscreen, write, composed):
    write("locales/de.po", 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Port"\nmsgstr "Hafen"\n')
    panels = "panels: [Port, {}, {title: {en: War, de: Krieg}}, Wilds]"
    handout = composed(panels, "languages: de")
    assert (handout.panels, handout.panel_titles) == (4, ("Hafen", "", "Krieg", "Wilds"))
    refscreen("locale", "update")
    assert 'msgid "Wilds"' in Path("locales/de.po").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("preset: mine, panels: [A, {blocks: [b2, a3]}]", "b2=2 a3=2 a1 a2 b1"),
        ("blocks: [b1, a1], panels: [{blocks: a2}, B]", "a2=1 b1 a1"),
        ("add: a1, pins: {a2: 1}, panels: [{blocks: a2}, {blocks: []}]", "a2=1 a1"),
    ],
)
def test_blocks_that_no_panel_lists_are_left_free(composed, keys, expected):
    blocks = composed(keys, OWN).blocks
    assert " ".join(f"{b.id}={b.panel}" if b.panel else b.id for b in blocks) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("  - {blocks: [efect]}", 'unknown block "efect"; did you mean "effect"?'),
        ("  - {blocks: [effect]}", 'the block "effect" is listed twice'),
        (
            "  - {blocks: [{id: dice, panel: 1}]}",
            '"dice" is listed on panel 3; take out "panel: 1"',
        ),
        ("  - {titel: Trade}", 'unknown key "titel"; did you mean "title"?'),
        ("  - [dice]", '"panels" must hold lines of the form'),
        ("pins: {effect: 2}", "is listed on panel 1; it cannot also be pinned to panel 2"),
        ("add: [effect]", '"effect" is listed on panel 1; name it only once'),
        ("remove: [effect]", '"effect" is listed on panel 1; take it out there'),
        ("blocks: [dice]", 'every panel lists its blocks, so "blocks" has none to fill'),
    ],
)
def test_a_mistake_is_named_at_its_line(refscreen, write, line, message):
    start = "documents:\n  s:\n    kind: screen\n    panels:\n"
    panels = "      - {blocks: [effect]}\n      - {blocks: [healing]}\n"
    write("refscreen.yaml", f"{start}{panels}    {line}\n")
    [said] = [s for s in refscreen("check", status=1).stderr.splitlines() if ".yaml" in s]
    assert said.startswith("refscreen.yaml:7:")
    assert message in said


def test_the_api_takes_a_list_of_panels(refscreen):
    panels = [{"title": "Tasks", "blocks": ["effect"]}, {"blocks": "healing"}]
    assert render("screen", panels=panels, engine="reportlab").pages == 2


@pytest.mark.parametrize(
    ("keys", "spare"),
    [
        ("preset: mine", ["a1", "b2"]),
        ("preset: mine, add: a1", ["b2"]),
        ("preset: mine, pins: {b2: 1}", ["a1"]),
        ("preset: mine, panels: [{blocks: a1}, B]", ["b2"]),
        ("blocks: [a1, b2]", []),
    ],
)
def test_a_spare_block_gives_way_unless_it_is_named(composed, keys, spare):
    assert [block.id for block in composed(keys, OWN).blocks if block.optional] == spare


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ("preset: mine, add: [rumours, a3, luck]", "a1 a2 a3 luck b1 b2 rumours"),
        ("preset: mine, add: [a3, {id: rumours, beside: true}]", "a1 a2 a3 rumours b1 b2"),
        ("preset: mine, add: [rumours, {id: a3, beside: true}]", "a1 a2 b1 b2 rumours a3"),
        ("blocks: [a1, b1, a2], add: b2", "a1 b1 a2 b2"),
        ("preset: mine, remove: a3", "a1 a2 b1 b2"),
        ("preset: mine, pins: {a3: 1}", "a1 a2 a3 b1 b2"),
    ],
)
def test_added_blocks_join_their_topic_unless_the_order_is_given(composed, keys, order):
    assert ids(composed(keys, OWN)) == order


@pytest.mark.parametrize(
    "flags", ["--remove dice", "--pin dice=1", "--add combat-round", "--pin dice=1 --remove dice"]
)
def test_blocks_that_a_preset_gains_or_loses_can_still_be_named(refscreen, flags):
    words = ("screen", *flags.split(), "--engine", "reportlab", "--strict", "-o", "s.pdf")
    assert refscreen(*words).stderr == ""


@pytest.mark.parametrize(
    ("keys", "references"),
    [
        ("blocks: [a1, a2, b1, a3, b2]", ["pp. 10–12, 20", "", "p. 30", "", ""]),
        ("preset: mine", ["", "pp. 10–12", "p. 30", ""]),
    ],
)
def test_a_topics_pages_stand_on_its_first_sure_block(composed, keys, references):
    assert [block.reference for block in composed(keys, OWN).blocks] == references


@pytest.mark.parametrize(
    ("keys", "ids"),
    [
        ("blocks: [effect, task-chains]", ["effect"]),
        ("blocks: [task-chains, effect]", ["task-chains", "effect"]),
        ("blocks: [effect, dice, task-chains]", ["effect", "dice", "task-chains"]),
        ("blocks: [effect, task-chains], pins: {task-chains: 2}", ["effect", "task-chains"]),
    ],
)
def test_task_chains_are_a_column_of_the_effect_table_that_they_follow(composed, keys, ids):
    blocks = {block.id: block for block in composed(keys).blocks}
    assert list(blocks) == ids
    assert ("Next DM" in repr(blocks["effect"])) == (ids == ["effect"])


def test_every_borrowed_block_names_its_system(composed):
    blocks = composed("blocks: ['mgt2:task-chains', 'mgt2:effect']", "system: utp").blocks
    name = "Mongoose Traveller 2nd edition"
    assert [block.reference for block in blocks] == [f"{name} · pp. 59–60", name]
