"""Amounts and prices: each is read rightly, or else quoted with the cause."""

import pytest


def sheet(heading, value):
    return f"Item\tTL\tDamage\t{heading}\nRope\t1\t1D\t{value}\n"


@pytest.mark.parametrize(
    ("heading", "value", "expected"),
    [
        ("Cost", "1200", 1200),
        ("Cost", "1200.00", 1200),
        ("Cost", "Cr1,200", 1200),
        ("Cost", "Cr. 1 200", 1200),
        ("Cost", "1\u202f200 credits", 1200),
        ("Cost", "1'200", 1200),
        ("Cost", "Cr1.200", 1200),
        ("Cost", "1.200,00", 1200),
        ("Cost", "1.200.000", 1_200_000),
        ("Cost", "$1,200.00", 1200),
        ("Cost", "200,-", 200),
        ("Cost", "1.2k", 1200),
        ("Cost", "MCr1,2", 1_200_000),
        ("Cost", "MCr35.928", 35_928_000),
        ("Cost", "MCr1,146.915", 1_146_915_000),
        ("Cost (Cr)", "1.200", 1200),
        ("Cost (KCr)", "46", 46_000),
        ("Cost (MCr)", "0.125", 125_000),
        ("Cost (MCr)", "Cr500", 500),
        ("Cost", "1.2E+03", 1200),
        ("Cost", "２００", 200),
        ("Mass", "1,5", 1.5),
        ("Mass", ".5kg", 0.5),
        ("Mass", "0.250", 0.25),
        ("Mass", "0,250 kg", 0.25),
        ("Mass", "1125 g", 1.125),
        ("Mass", "2 tonnes", 2000),
        ("Mass (g)", "250", 0.25),
        ("Mass (g)", "2 kg", 2),
    ],
)
def test_figures_as_they_are_typed(records, heading, value, expected):
    [one], said = records(sheet(heading, value), "kit.tsv")
    assert (one["cost" if "Cost" in heading else "kg"], said) == (expected, "")


@pytest.mark.parametrize(
    ("heading", "value", "cause"),
    [
        ("Cost", "1.200", "may mean 1200 or 1.2"),
        ("Mass", "1.250 kg", "may mean 1250 or 1.25"),
        ("Cost", "1,20,0", "is not a number"),
        ("Cost", "Cr5+", "is not a number"),
        ("Cost", "10%", "is not a number"),
        ("Cost", "10-20", "is not a number"),
        ("Cost", "٢٠٠", "is not a number"),
        ("Cost", "-5", "cannot be less than 0"),
        ("Cost", "Cr-5", "cannot be less than 0"),
        ("Cost", "2.5", "is not a whole number of credits"),
        ("Cost", "9" * 20, "is too large"),
        ("Mass", "3 lb", "has a unit that is not known"),
        ("Mass (lb)", "3", "has a unit that is not known"),
    ],
)
def test_a_doubtful_figure_goes_into_the_notes(records, heading, value, cause):
    [one], said = records(sheet(heading, value), "kit.tsv")
    assert (one["cost"], one["kg"], one["notes"]) == (None, None, f"{heading}: {value}")
    assert "kit.tsv:2" in said and cause in said


def test_in_our_own_file_a_doubtful_figure_is_an_error(records):
    _, said = records("gear:\n  - name: Rope\n    kg: 1.250\n", "kit.yaml", status=1)
    assert "kit.yaml:3" in said and "may mean 1250 or 1.25" in said


def test_two_values_for_one_key(records):
    [one], said = records("Item,Cost,Price,Kg\nRope,5,6,1\n", "kit.csv")
    assert (one["cost"], one["notes"]) == (5, "Price: 6")
    assert "is given a second time" in said
