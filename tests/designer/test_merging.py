"""The page's changes are joined with those made on disk, and only a true clash is asked about."""

import random
from collections import Counter

import pytest

from generator.designer.merging import ClashError, merged
from generator.designer.rewriting import read_tree, rewrite
from tests.designer.random_edits import FILES, LARGE, edit_at_random, plain

NAME = "a.yaml"


def joined(base, page, disk, wins=None):
    return merged(NAME, base.encode(), page.encode(), disk.encode(), wins).decode()


def words(tree):
    if isinstance(tree, str):
        return Counter([tree])
    return sum(map(words, tree.values() if isinstance(tree, dict) else tree), Counter())


@pytest.mark.parametrize("name", ["block", "flow", "texts", "aliases"])
def test_random_edits_to_different_keys_are_both_kept(name):
    base = FILES[name]
    for seed in range(30):
        keys = random.Random(seed).sample(sorted(read_tree(base, NAME)), 2)
        wanted, sides = plain(read_tree(base, NAME)), []
        for key in keys:

            def change(tree, key=key, seed=seed):
                if isinstance(tree[key], str):
                    tree[key] += "!"
                else:
                    edit_at_random(tree[key], seed)

            change(wanted)
            sides.append(rewrite(base, NAME, change))
        result = merged(NAME, base, sides[0], b"# By hand\n" + sides[1], None)
        assert read_tree(result, NAME) == wanted, seed
        assert result.startswith(b"# By hand\n") and result.count(b"# ") == base.count(b"# ") + 1


@pytest.mark.parametrize("name", ["block", "flow", "list", "aliases"])
def test_any_two_edits_clash_or_lose_no_new_word(name):
    base, outcomes = FILES[name], Counter()
    for seed in range(40):
        page, disk = (
            rewrite(base, NAME, lambda tree, n=n: edit_at_random(tree, n))
            for n in (seed, ~seed * 99)
        )
        old, ours, theirs = (set(words(read_tree(data, NAME))) for data in (base, page, disk))
        try:
            results = [(merged(NAME, base, page, disk, None), ours | theirs)]
        except ClashError:
            results = [(merged(NAME, base, page, disk, "page"), ours)]
            results.append((merged(NAME, base, page, disk, "disk"), theirs))
        outcomes[len(results)] += 1
        for result, kept in results:
            assert kept - old <= set(words(read_tree(result, NAME))) <= ours | theirs, seed
    assert outcomes[1] and outcomes[2]


def test_random_edits_to_different_rows_are_all_kept():
    def text(rows):
        return "rows:\n" + "".join(f"- [{', '.join(row)}]\n" for row in rows)

    for seed in range(60):
        chance = random.Random(seed)
        base, page, disk, wanted = [], [], [], []
        for number in range(12):
            row = [str(number), f"Find {number}", "same"]
            edited = chance.choice(
                [[row], [], [[*row[:2], "new"]], [row, [f"{number}a", "x", "y"]]]
            )
            changer, other = chance.sample([page, disk], 2)
            base.append(row)
            other.append(row)
            changer += edited
            wanted += edited
        rows = read_tree(joined(text(base), text(page), text(disk)).encode(), NAME)["rows"]
        assert sorted(rows) == sorted(wanted), seed
        assert [row for row in rows if row[1] != "x"] == [row for row in wanted if row[1] != "x"]


@pytest.mark.parametrize(
    ("base", "page", "disk", "wanted"),
    [
        ("[a, b]", "[a, b, c]", "[a, b, d]", "[a, b, d, c]"),
        ("[a, b]", "[a, b, c]", "[c, a, b]", "[c, a, b]"),
        ("[a, b, c]", "[c, a, b]", "[a, c]", "[c, a]"),
        ("[a, a, b]", "[a, a, b, c]", "[a, b]", "[a, b, c]"),
        ("[a, b]", "[{id: a, panel: 2}, b]", "[b, a]", "[b, {id: a, panel: 2}]"),
        ("[[1, a, b]]", "[[1, x, b]]", "[[0, z, z], [1, a, y]]", "[[0, z, z], [1, x, y]]"),
        ("[a4]", "[letter]", "[a4, letter]", "[letter]"),
        ("a", "[a, b]", "[a, c]", "[a, c, b]"),
        ("{a: {x: 1}, b: 2}", "{c: {x: 1}, b: 2}", "{a: {x: 3}, b: 2}", "{c: {x: 3}, b: 2}"),
        ("{a: 1, b: 2}", "{b: 2, a: 1}", "{a: 1, b: 3}", "{b: 3, a: 1}"),
    ],
)
def test_changes_within_one_key_are_joined(base, page, disk, wanted):
    assert joined(f"k: {base}\n", f"k: {page}\n", f"k: {disk}  # new\n") == f"k: {wanted}  # new\n"


@pytest.mark.parametrize(
    ("base", "page", "disk", "key"),
    [
        ("a", "b", "c", "k"),
        ("{a: {x: 1}, b: 1}", "{b: 1}", "{a: {x: 2}, b: 1}", "k > a"),
        ("[a, b, c]", "[b, a, c]", "[a, c, b]", "k"),
        ("[{name: A, age: 1}]", "[{name: A, age: 2}]", "[{name: A, age: 3}]", "k > A > age"),
        ("[{name: A, age: 1}]", "[{name: B, upp: 7}]", "[{name: A, age: 1, x: 2}]", "k > A"),
        ("[[x, 1, 2]]", "[[x, 1, 3]]", "[[x, 1, 5]]", "k > 1 > 3"),
        (
            "{columns: [A, B], rows: [[1, 2]]}",
            "{columns: [B, A], rows: [[2, 1]]}",
            "{columns: [A, B], rows: [[1, 2], [3, 4]]}",
            "k > rows",
        ),
    ],
)
def test_a_true_clash_is_named_and_the_winner_takes_only_that(base, page, disk, key):
    files = f"p: 0\nk: {base}\nd: 0\n", f"p: 1\nk: {page}\nd: 0\n", f"p: 0\nk: {disk}\nd: 1\n"
    with pytest.raises(ClashError) as clash:
        joined(*files)
    assert clash.value.keys == (key,)
    assert joined(*files, "page") == f"p: 1\nk: {page}\nd: 1\n"
    assert joined(*files, "disk") == f"p: 1\nk: {disk}\nd: 1\n"


@pytest.mark.parametrize("disk", ["a: [", "- a\n", ""])
def test_a_file_that_cannot_be_compared_clashes_as_a_whole(disk):
    with pytest.raises(ClashError) as clash:
        joined("a: 1\n", "a: 2\n", disk)
    assert clash.value.keys == ()
    assert joined("a: 1\n", "a: 2\n", disk, "page") == "a: 2\n"


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [("rows", b"Find 3,", b"Find 2990,"), ("crew", b"Skill 3-1", b"Skill 490-1")],
)
def test_a_large_file_is_merged(name, first, last):
    base = LARGE[name]
    page, disk = (base.replace(old, b"New " + old) for old in (first, last))
    assert merged(NAME, base, page, disk, None) == page.replace(last, b"New " + last) != page


def test_an_entry_that_undo_brings_back_is_as_it_was_written():
    whole = "# Ours\ntitle: Reach\npaper: a4\ndocuments:\n  a: {kind: map}\n"
    whole += "  cards: &deck\n    kind: cards   # for the crew\n    size: tarot\n"
    saved = rewrite(whole.encode(), NAME, lambda tree: tree["documents"].pop("cards")).decode()
    edited = saved.replace("# Ours", "# Theirs")
    assert joined(saved, whole, edited) == whole.replace("# Ours", "# Theirs")
