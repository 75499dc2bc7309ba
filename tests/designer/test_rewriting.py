"""Edits to YAML files keep every comment, every other value and every other line."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

from generator.designer.rewriting import assign, read_tree, rename_key, rewrite, styled
from generator.problems import InputError, Report
from generator.sources.text import decode
from generator.sources.yaml import parse_yaml
from tests.designer.random_edits import FILES, LARGE, edit_at_random, plain

ROOT = Path(__file__).parents[2]
SHIPPED = [*ROOT.glob("tables_data/starter/*.yaml"), *ROOT.glob("examples/campaign/*.yaml")]
SAMPLES = FILES | {f"{path.parent.name}/{path.name}": path.read_bytes() for path in SHIPPED}
ROUNDS = 40


def changed(text, change):
    return rewrite(text.encode(), "a.yaml", change).decode()


def comments(data):
    """No text in the samples or the edits has a # with a space after it."""
    return Counter(re.findall(r"# .*|#\d+ note", decode(data, "a.yaml")))


def test_the_shipped_files_were_found():
    assert len(SHIPPED) >= 10


@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_random_edits_keep_every_comment_and_every_other_value(name):
    for seed in range(ROUNDS if name in FILES else ROUNDS // 4):
        data, chance = SAMPLES[name], random.Random(f"{name} {seed}")
        for _ in range(2):
            # The same edits are made to a tree that never met the rewriter.
            wanted, edits = plain(read_tree(data, name)), chance.random()
            edit_at_random(wanted, edits)

            def change(tree, edits=edits, wanted=wanted, by_value=seed % 3 == 0):
                assign(tree, wanted) if by_value else edit_at_random(tree, edits)

            data = rewrite(data, name, change)
            with (report := Report()).active():
                assert parse_yaml(decode(data, name), name) == wanted, seed
            assert [one for one in report.problems if not one.is_guess] == [], seed
            assert comments(data) == comments(SAMPLES[name]), seed


@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_a_new_key_touches_no_other_line(name):
    data = SAMPLES[name]
    assert rewrite(data, name, lambda tree: None) == data
    if isinstance(read_tree(data, name), dict) and name not in ("json", "ends in text"):
        lines = rewrite(data, name, lambda tree: tree.update(zz="1")).splitlines()
        assert [line for line in lines if line.strip() != b"zz: 1"] == data.splitlines()


PANELS = """\
panels:
  - title: Port   # ours
    blocks:
      # We forget it
      - effect   # every time
      - dice
  - title: Starboard
    blocks:
      - cover
"""
EFFECT = "      # We forget it\n      - effect   # every time\n"
PINNED = {"id": "effect", "panel": "2"}


@pytest.mark.parametrize(
    ("port", "starboard", "after", "line"),
    [
        (["dice", "effect"], ["cover"], "- dice\n", "- effect"),
        (["dice", PINNED], ["cover"], "- dice\n", "- {id: effect, panel: 2}"),
        (["dice"], ["cover", "effect"], "- cover\n", "- effect"),
        (["dice"], ["cover", PINNED], "- cover\n", "- {id: effect, panel: 2}"),
    ],
)
def test_comments_follow_a_block_that_is_moved_or_pinned(port, starboard, after, line):
    def change(tree):
        titles = {"Port": port, "Starboard": starboard}
        tree["panels"] = [{"title": title, "blocks": blocks} for title, blocks in titles.items()]

    moved = after + EFFECT.replace("- effect", line)
    assert changed(PANELS, change) == PANELS.replace(EFFECT, "").replace(after, moved)


def test_comments_follow_a_block_into_brackets_and_out_of_them():
    text = "a:\n  - x  # on x\n  - y\nb: [z,  # on z\n    w]\n"
    swapped = changed(text, lambda tree: assign(tree, {"a": ["y", "z"], "b": ["x", "w"]}))
    assert swapped == "a:\n  - y\n  - z  # on z\nb: [x,  # on x\n    w]\n"


def test_a_renamed_key_keeps_its_place_and_its_comments():
    text = "a: 1\n# Above\nb:  # beside\n  c: 2\n  # below\nd: 3\n"
    assert changed(text, lambda tree: rename_key(tree, "b", "x: y")) == text.replace(
        "b:", '"x: y":'
    )


def test_the_right_one_of_identical_records_is_edited_or_deleted():
    text = "".join(f"- name: Guard  # {n}\n  age: 30  # {n}\n" for n in ("aft", "mid", "fore"))
    guards = [{"age": age, "name": "Guard"} for age in ("30", "41", "30")]
    assert changed(text, lambda tree: assign(tree, guards)) == text.replace("30  # m", "41  # m")
    deleted = text.replace("- name: Guard  # mid\n  age: 30  # mid", "# mid\n  # mid")
    assert changed(text, lambda tree: tree.pop(1)) == deleted


@pytest.mark.parametrize(
    ("items", "old", "new"),
    [
        ("a b c d x", "d]", "d, x]"),
        ("x a b c d", "[a", "[x, a"),
        ("a b x d", "c,", "x,"),
        ("b c d", "a, ", ""),
        ("a b d", "c, ", ""),
    ],
)
def test_a_wrapped_list_stays_wrapped(items, old, new):
    text = "k: [a, b,   # first\n    # then\n    c, d]  # all\nz:   [ 1,\n  2 ]\n"
    assert changed(text, lambda tree: assign(tree["k"], items.split())) == text.replace(old, new)


def test_a_change_to_an_anchor_or_an_alias_changes_nothing_else():
    text = "a: &same {x: 1}\nb: *same\nc:\n  <<: *same\n  y: 2\n"
    assert changed(text, lambda tree: tree["b"].update(x=5)) == text.replace(
        "b: *same", "b: {x: 5}"
    )
    assert changed(text, lambda tree: tree["c"].update(x=5)) == text + "  x: 5\n"
    assert changed(text, lambda tree: tree["c"].pop("x")) == text.replace("  <<: *same\n", "")
    written_out = "a: &same {x: 5}\nb: {x: 1}\nc:\n  y: 2\n  x: 1\n"
    assert changed(text, lambda tree: tree["a"].update(x=5)) == written_out


def test_new_values_are_written_as_a_person_would():
    table = {"columns": ["1D", "Find"], "rows": [[1, "Scrap, bent"], [2, "no"]], "note": "A\nB"}
    assert changed(
        "blocks: {}  # ours\n", lambda tree: tree["blocks"].update(loot=styled(table))
    ) == (
        "blocks:  # ours\n  loot:\n    columns: [1D, Find]\n    rows:\n"
        '      - [1, "Scrap, bent"]\n      - [2, no]\n    note: |-\n      A\n      B\n'
    )


def test_folded_text_stays_folded():
    text = "skills: >-\n  " + "Pilot 1, " * 10 + "Steward\n  Medic 1\n"
    edited = changed(text, lambda tree: tree.update(skills=tree["skills"].replace("c 1", "c 2")))
    assert edited == text.replace("Medic 1", "Medic 2")


def test_a_paragraph_that_loses_its_first_key_stays_apart():
    assert changed("a: 1\n\nb: 2\nc: 3\n", lambda tree: tree.pop("b")) == "a: 1\n\nc: 3\n"


def test_a_key_is_not_renamed_over_another():
    with pytest.raises(InputError, match="already in use"):
        changed("a: 1\nb: 2\n", lambda tree: rename_key(tree, "a", "b"))


def test_a_new_record_is_set_like_its_neighbours():
    text = "crew:\n- name: A\n\n- name: B\n"
    added = changed(text, lambda tree: tree["crew"].append({"name": "C", "skills": ["Pilot-1"]}))
    assert added == text + "\n- name: C\n  skills: [Pilot-1]\n"


@pytest.mark.parametrize("text", ["", "# Ours\n"])
def test_a_file_with_no_keys_takes_one(text):
    assert changed(text, lambda tree: tree.update(a="1")).strip() == text + "a: 1"


def test_a_change_that_would_read_back_wrongly_is_refused():
    with pytest.raises(InputError) as refusal:  # YAML takes this key for an order to inherit
        changed("a: 1\n", lambda tree: tree.update({"<<": {"b": "2"}}))
    assert "has changed nothing" in refusal.value.problems[0].message


def test_a_broken_file_is_refused_at_its_line():
    with pytest.raises(InputError) as refusal:
        changed("a:\n\tb: 1\n", lambda tree: tree.clear())
    problem = refusal.value.problems[0]
    assert (problem.place.line, "tabs" in problem.message) == (2, True)


@pytest.mark.parametrize(("name", "old"), [("rows", b"Find 1500,"), ("crew", b"Skill 250-1")])
def test_one_cell_or_skill_of_a_large_file_is_changed(name, old):
    wanted = LARGE[name].replace(old, b"New " + old)
    tree = plain(read_tree(wanted, name))
    assert rewrite(LARGE[name], name, lambda node: assign(node, tree)) == wanted != LARGE[name]
