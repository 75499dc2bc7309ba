"""How a system's tables are set on the page, with and without house rules."""

from pathlib import Path

import pytest

from generator.blocks import Listing, Notes, Scale, Steps, Table, plain
from generator.compose.reference import system_block
from generator.languages import load_language
from generator.languages.extraction import package_messages
from generator.languages.placeholders import mismatch
from generator.rules import built_in_systems, load_system, wording
from generator.rules.system import RULE_SENTENCES
from generator.sources.files import TABLES_DATA
from generator.sources.yaml import read_yaml

ENGLISH = load_language("en")
EFFECTS = "−6 or less|−5 to −2|−1|0|+1 to +5|+6 or more"
DRILL = "drill: {title: Drill, columns: [Step, Rule], rows: [[Seal, Shut it], [Dim, Lights]]"


@pytest.fixture
def block(tmp_path):
    def compose(name, rules="", extends="mgt2", language=ENGLISH, **options):
        (tmp_path / "house.yaml").write_text(f"extends: {extends}\n{rules}\n", encoding="utf-8")
        system = load_system("house.yaml" if rules else extends, tmp_path)
        return system_block(system, name, language, **options)

    return compose


def words(text):
    return " ".join(plain(text).split())


def rows(table):
    return [[words(cell.text) for cell in row] for row in table.rows]


def headings(table):
    return [words(column.heading) for column in table.columns]


@pytest.mark.parametrize(
    ("system", "name", "bands", "dms"),
    [
        ("mgt2", "characteristic-dms", "0|1–2|3–5|6–8|9–11|12–14|15+", "−3 −2 −1 +0 +1 +2 +3"),
        ("mgt2", "task-chains", EFFECTS, "−3 −2 −1 +0 +1 +2"),
        ("mgt2-2022", "task-chains", EFFECTS, "−3 −2 −1 +1 +2 +3"),
        ("cepheus", "task-chains", "−6 or less|−5 to −1|0 to +5|+6 or more", "−2 −1 +1 +2"),
    ],
)
def test_bands_are_a_scale(block, system, name, bands, dms):
    [scale] = [part for part in block(name, extends=system).parts if isinstance(part, Scale)]
    assert rows(scale) == [list(pair) for pair in zip(bands.split("|"), dms.split(), strict=True)]


def test_a_house_rule_moves_a_band_of_the_scale(block):
    rules = "blocks: {weapon-range: {rows: {short: {divisor: 40}, long: {dm: -1}}}}"
    bands = rows(block("weapon-range", rules).parts[0])
    assert bands == [
        ["Short", "+1", "1/40 ◆"],
        ["Normal", "+0", "Range"],
        ["Long", "−1 ◆", "×2"],
        ["Extreme", "−4", "×4"],
    ]


def test_the_wound_ladder_follows_house_rules(block):
    ladder = block("damage", "blocks: {damage: {values: {unconscious: 3, dead: 4}}}").parts[1]
    assert [(pips.chance * ladder.pips, words(rule.text)) for pips, rule in ladder.rows[1:]] == [
        (3, "3 ◆ scores at 0: unconscious"),
        (4, "4 ◆ scores at 0: dead"),
    ]


@pytest.mark.parametrize(
    ("change", "last"),
    [("{items: [Hit points]}", "Hit points ◆"), ("{values: {dead: 99}}", "99 ◆ scores at 0: dead")],
)
def test_a_ladder_that_does_not_suit_house_rules_is_a_list(block, change, last):
    assert words(block("damage", f"blocks: {{damage: {change}}}").parts[0].items[-1]) == last


def test_the_chance_to_hit_follows_house_rules(block):
    strip = block("hit-odds", "difficulties: {average: 7}").parts[0]
    assert rows(strip) == [["% ◆", "17", "28", "42", "58", "72", "83", "92", "97"]]


def test_as_stated_the_nearest_difficulty_is_named_however_far(block):
    page = block("pick-difficulty").parts[1]
    stated = block("pick-difficulty", as_stated=True).parts[0]
    assert (rows(page)[-1][-1], rows(stated)[-1][-1]) == ("—", "Formidable 28%")


def test_the_round_is_numbered_steps_and_loses_no_row(block):
    steps, rest = block("combat-round").parts
    assert isinstance(steps, Steps)
    assert [row[0] for row in rows(steps)] == ["Initiative", "Actions", "Attack", "Damage", "Wound"]
    others = [name for name, _ in rows(rest)]
    assert others == ["Round", "Move", "Ties", "Tactics", "Ambush"]


def test_house_rules_add_and_remove_rows_of_the_round(block):
    rules = "blocks: {combat-round: {rows: {actions: null, morale: [Morale, Roll at half]}}}"
    steps, rest, _ = block("combat-round", rules).parts
    assert [row[0] for row in rows(steps)] == ["Initiative", "Attack", "Damage", "Wound"]
    assert rows(rest)[-1] == ["Morale ◆", "Roll at half"]


def test_a_step_never_contradicts_a_house_rule(block):
    rules = "blocks: {damage: {items: [Hit points]}, attack-dms: {rows: {cover: {dm: -3}}}}"
    steps = block("combat-round", rules).parts[0]
    assert [row[0] for row in rows(steps)] == ["Initiative", "Actions", "Attack"]


def test_a_tile_has_its_figures_beside_its_name_and_its_conditions_below(block):
    tiles, _ = block("healing", "blocks: {healing: {rows: {mental: {time: 2 days}}}}").parts
    name, rule = (list(map(words, plain(cell.text).splitlines())) for cell in tiles.rows[3])
    assert name == ["Natural healing · 1 day"]
    assert rule == ["Heals 1D + END DM", "• Full rest", "• All 3 hurt: only END DM"]
    assert rows(tiles)[4] == ["Mental scores · 2 days ◆", "Each regains 1"]


def test_house_rules_add_and_remove_tiles(block):
    rules = "blocks: {healing: {rows: {surgery: null, drugs: [Drugs, A dose, 1 hour, Heals 2]}}}"
    tiles = block("healing", rules).parts[0]
    assert [name.key for name, _ in tiles.rows][:2] == ["briefcase-medical", "stethoscope"]
    assert rows(tiles)[-1] == ["Drugs ◆ · 1 hour", "Heals 2 • A dose"]


def test_a_tile_keeps_its_words_and_says_what_its_figures_are(block):
    columns = "{name: Name, cost: {heading: Cost, type: number}, needs: Needs, rule: Rule}"
    row = '[Kit, 8, "pH 7; mRNA", "Heals (PSI: 2; INT: 1)"]'
    rules = f"blocks: {{kit: {{title: Kit, form: tiles, columns: {columns}, rows: [{row}]}}}}"
    assert rows(block("kit", rules).parts[0]) == [
        ["Kit · Cost 8", "Heals (PSI: 2; INT: 1) • pH 7 • mRNA"]
    ]


def test_a_condition_that_a_house_rule_clears_marks_its_tile(block):
    tiles = block("healing", 'blocks: {healing: {rows: {surgery: {needs: "—"}}}}').parts[0]
    assert rows(tiles)[1] == ["Surgery † ◆ · 1D hours", "Heals Effect + 3 • EDU + Medic check"]


def test_limits_with_no_ticks_keep_their_heading(block):
    table = block("weapon-range", "blocks: {weapon-range: {rows: {normal: {distance: Near}}}}")
    assert type(table.parts[0]) is Table and headings(table.parts[0])[0] == "Distance, up to"
    assert headings(block("weapon-range").parts[0]) == ["", "", "≤"]


def test_house_rules_may_remove_a_leading_rule(block):
    parts = block("reactions", "blocks: {reactions: {text: {cost: null}}}").parts
    assert type(parts[0]) is Table


def test_a_leading_rule_stands_above_its_table_on_the_page_alone(block):
    page, stated = (block("reactions", as_stated=flag).parts for flag in (False, True))
    assert [type(part) for part in (*page, *stated)] == [Notes, Table, Table, Notes]
    assert words(page[0].paragraphs[0]) == "Each reaction is DM −1 on your next actions."


def test_an_attacks_mean_damage_can_be_left_out(block):
    whole = block("attack-odds").parts[1]
    short = block("attack-odds", "blocks: {attack-odds: {means: false}}").parts[1]
    assert rows(short) == [[row[0], *row[6:]] for row in rows(whole)]
    assert headings(short) == ["Damage", "0", "3", "5", "8", "12"]


def test_the_players_allowance_of_actions_never_contradicts_a_house_rule(block):
    rules = "blocks: {combat-round: {rows: {actions: {rule: Two of any kind}}}}"
    usual, changed = (rows(block("action-types", each).parts[1]) for each in ("", rules))
    assert usual == [["Each round", "1 significant + 1 minor, or 3 minor"], *changed]


def test_the_page_repeats_no_difficulty_to_pick_unless_the_chances_are_chosen(block):
    rules = "blocks: {pick-difficulty: {percents: [50, 30]}}"
    usual, chosen = (rows(block("pick-difficulty", each).parts[1]) for each in ("", rules))
    assert [row[1] for row in usual] == ["Easy 92%", "Routine 72%", "Average 42%", "Difficult 17%"]
    assert [row[:2] for row in chosen] == [["50%", "Average 42%"], ["30%", "Average 42%"]]


def test_the_shifts_of_both_ladders_are_one_table_without_figures(block):
    utp, ugm = (rows(block("ladder-shifts", extends=name).parts[0]) for name in ("utp", "ugm"))
    assert utp == ugm
    assert [row[1::4] for row in utp] == [
        ["Routine", "Formidable", "barred"],
        ["barred", "Routine", "Formidable"],
    ]


def test_a_dm_stands_before_its_label(block):
    table = block("cover").parts[0]
    assert [column.kind for column in table.columns] == ["dm", "text"]
    assert (headings(table), rows(table)[0]) == (["", ""], ["+2", "Vegetation"])


def test_as_stated_a_table_keeps_its_columns_and_odds(block):
    cover, times = (block(name, as_stated=True).parts[0] for name in ("cover", "timeframes"))
    assert (headings(cover), rows(cover)[0]) == (["Cover", "Armour"], ["Vegetation", "+2"])
    assert rows(times)[0] == ["1D seconds", "1–6", "3.5", "Shot, punch, leap"]


def test_a_row_written_as_a_list_is_in_the_stated_order(block):
    table = block("cover", "blocks: {cover: {rows: {hull: [Bulkhead, +12]}}}").parts[0]
    assert rows(table)[-1] == ["+12", "Bulkhead ◆"]


def test_a_house_rule_column_brings_back_the_whole_table(block):
    rules = "blocks: {weapon-range: {columns: {name: Name}, rows: {short: {name: Short}}}}"
    table = block("weapon-range", rules).parts[0]
    assert type(table) is Table
    assert headings(table) == ["Distance, up to", "DM", "Name"]


@pytest.mark.parametrize(
    ("name", "change", "part"),
    [
        ("task-chains", "{kind: notes, text: Not used}", Notes),
        ("cover", "{columns: null, rows: null, items: [Use your judgement]}", Listing),
        ("combat-round", "{rows: [[Round, Ten seconds]]}", Table),
    ],
)
def test_a_block_that_is_rewritten_loses_its_form(block, name, change, part):
    assert type(block(name, f"blocks: {{{name}: {change}}}").parts[0]) is part


@pytest.mark.parametrize(("form", "part"), [("steps", Steps), ("scale", Scale)])
def test_house_rules_choose_a_form(block, form, part):
    table = block("drill", f"blocks: {{{DRILL}, form: {form}}}}}").parts[0]
    assert type(table) is part
    assert rows(table) == [["Seal", "Shut it"], ["Dim", "Lights"]]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (f"{DRILL}, form: dms}}", 'needs a column of type "dm"'),
        (f"{DRILL}, form: stairs}}", "stairs"),
        (f"{DRILL}, form: steps, steps: [7]}}", 'unknown row "7"'),
        (f"{DRILL}, repeats: {{1: damag}}}}", 'unknown block "damag"'),
        ("damage: {ladder: {dying: Dying}}", 'unknown value "dying"'),
        ("healing: {form: scale}", "a scale needs two columns"),
        ("healing: {form: steps}", "steps have up to two columns"),
        ("attack-dms: {lead: [rol]}", 'unknown paragraph "rol"'),
        ("encounter-range: {form: tiles}", "and no roll"),
        ("healing: {icons: {surgry: bed}}", 'unknown row "surgry"'),
        (f"{DRILL}, icon: no-such-picture}}", "no-such-picture"),
    ],
)
def test_a_form_that_cannot_be_set_is_an_error_at_its_line(refscreen, change, fault):
    Path("house.yaml").write_text(f"extends: mgt2\nblocks:\n  {change}\n")
    error = refscreen("show", "cover", "--system", "house.yaml", status=1).stderr
    assert "house.yaml:3" in error and fault in error


def test_a_block_has_an_icon_and_a_topic_that_no_language_changes(block):
    cover = block("cover", "blocks: {cover: {icon: anchor}}", language=load_language("de"))
    assert (cover.icon, cover.topic, cover.topic_id) == ("anchor", "Kampf", "combat")


def test_how_to_roll_follows_house_rules(block):
    rules = "check: {dice: 3D}\nboon: {name: Edge, dice: 4D keep best 3}\nbane: null"
    steps, terms, _ = block("how-to-roll", rules).parts
    assert rows(steps)[0] == ["Roll", "3D ◆"]
    assert rows(terms)[1:] == [["Edge", "4D, keep the highest 3 ◆"]]


@pytest.mark.parametrize("name", ["task-difficulty", "shifts"])
def test_the_two_ladders_have_the_same_rows(block, name):
    utp, ugm = (block(name, extends=system).parts[0] for system in ("utp", "ugm"))
    assert len(utp.rows) == 9
    names = [column.kind for column in utp.columns].index("label")
    ours, theirs = ([row[names] for row in rows(each)] for each in (utp, ugm))
    assert ours == theirs
    assert utp.columns == ugm.columns


def test_a_catalogue_of_the_former_wording_is_still_used(block, tmp_path):
    (tmp_path / "de.po").write_text('msgid "Dive for cover"\nmsgstr "Hechtsprung"\n')
    german = load_language("de", [tmp_path / "de.po"])
    assert rows(block("reactions", language=german).parts[1])[1][0] == "Hechtsprung"


def test_so_is_the_former_wording_of_a_legend(block, tmp_path):
    (tmp_path / "de.po").write_text('msgid "Marked DMs: a typical character"\nmsgstr "Normalo"\n')
    german = load_language("de", [tmp_path / "de.po"])
    assert "Normalo" in words(block("task-difficulty", language=german).parts[1].paragraphs[0])


def test_each_former_wording_stands_for_one_in_use():
    former = read_yaml(TABLES_DATA / "former-wording.yaml")
    used = {text for name in built_in_systems() for _, text in wording(load_system(name))}
    used |= {message.english for message in package_messages()}
    sentences = [f"{{{name}}}" for name in RULE_SENTENCES]  # release 1 wrote these out
    assert former and former.keys() <= {*used, *sentences}
    assert [now for now, then in former.items() if mismatch(now, then, sentences)] == []
