"""Amounts and prices as people type them. Each reader raises ValueError, with the cause."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from generator.importers.values import as_text, normalise_key, to_int
from generator.records import Amount
from generator.sources.tree import SheetCell

Units = Mapping[str, int | Fraction]
"""What one of each unit comes to, by its normalised name. The blank name is a bare number."""


def units_of(sizes: Mapping[str, int | Fraction]) -> Units:
    """From each unit's spellings, with spaces between them."""
    return {normalise_key(name): size for names, size in sizes.items() for name in names.split()}


METRES = units_of(
    {"m metre metres meter meters metros mètres metry metrów м метров": 1, "km км": 1000}
)
KILOGRAMS = units_of(
    {
        "kg kgs kilo kilos kilogram kilograms kilogramme kilogrammes кг": 1,
        "g gram grams gramme grammes г": Fraction(1, 1000),
        "t tonne tonnes т": 1000,
    }
)
_MILLION = 10**6
_CREDITS = units_of(
    {
        "cr crs credit credits créditos kredyty kredytów kr кр": 1,
        "k kcr ккр": 1000,
        "m mcr million mio megacredits мкр": _MILLION,
        "gcr bcr billion": 10**9,
    }
)
_LARGEST = 10**15

_FIGURE = r"[0-9](?:[0-9.,'’ ]{0,20}[0-9])?|\.[0-9]{1,6}"
# A sign such as + or % after a figure changes its meaning, so only words may follow.
_AMOUNT = re.compile(
    rf"([^\W\d][^\d]{{0,20}}?)?[-–+: ]{{0,4}}?({_FIGURE})(?:[.,]-)?"
    r"[- ]?((?:[^\W\d]|[-. ()]){0,20})"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,.'’ ])\d{3})(?:\1\d{3})*")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,17})?[eE][-+][0-9]{1,2}")  # as spreadsheets save some
_WIDE = str.maketrans("０１２３４５６７８９．，", "0123456789.,")
_POINTED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_UNIT_IN_LABEL = re.compile(r"[(\[](?:in )?([^()\[\]]{1,20})[)\]]")
_MONEY_IN_LABEL = re.compile(r"(?i:(?<![a-z])[kmg]?cr\b)|(?<=[a-z])[KMG]Cr\b")
_CURRENCY_SIGNS = dict.fromkeys(map(ord, "$€£¢₡₽¤"))


def number(figure: str, has_thousandths: bool = False) -> Fraction:
    """With `has_thousandths`, a lone point is a decimal one even before three digits."""
    if _POINTED.fullmatch(figure):
        if has_thousandths:
            return Fraction(figure)
        plain = figure.replace(".", "")
        raise ValueError(f"may mean {plain} or {float(figure):g}; write the one that you mean")
    whole, mark, part = figure, "", ""
    if not _GROUPED.fullmatch(figure) and (cut := max(map(figure.rfind, ".,"))) >= 0:
        whole, mark, part = figure[:cut] or "0", figure[cut], figure[cut + 1 :]
    is_whole = whole.isdecimal() or (_GROUPED.fullmatch(whole) and not (mark and mark in whole))
    if not is_whole or not (part or "0").isdecimal():
        raise ValueError("is not a number")
    return Fraction(f"{''.join(filter(str.isdecimal, whole))}.{part or 0}")


def measure(value: object, units: Units, has_thousandths: bool = False) -> Fraction:
    """A figure with one of the `units` before or after it, as in `Jump-2` and `200 tons`."""
    figure, scale = _figure_and_scale(as_text(value), units)
    return _bounded(number(figure, has_thousandths or scale >= _MILLION) * scale)


def _figure_and_scale(text: str, units: Units) -> tuple[str, int | Fraction]:
    if text[:1] in ("-", "−", "–"):
        raise ValueError("cannot be less than 0")
    if _EXPONENT.fullmatch(text := text.translate(_WIDE)):
        return f"{Decimal(text.replace(',', '.')):.6f}", units.get("", 1)
    if not (found := _AMOUNT.fullmatch(text)):
        raise ValueError("is not a number")
    words = [key for word in (found[1], found[3]) if (key := normalise_key(word or ""))]
    if any(word not in units for word in words):
        raise ValueError("is not a number" if found[1] else "has a unit that is not known")
    return found[2], max((units[word] for word in words), default=units.get("", 1))


def _bounded(total: Fraction) -> Fraction:
    if total > _LARGEST:
        raise ValueError("is too large")
    return total


def amount(value: object, units: Units, label: str = "") -> Amount:
    """A heading such as `Weight (g)` gives the unit of a bare number."""
    text, stated = as_text(value), _UNIT_IN_LABEL.search(label[:80])
    if stated and (unit := normalise_key(stated[1])) and text[-1:].isdecimal():
        if unit not in units:
            raise ValueError("has a unit that is not known")
        units = {**units, "": units[unit]}
    # YAML and JSON write 1.125 so in every country, and never with a 0 at its end.
    is_decimal = not isinstance(value, SheetCell) and bool(_POINTED.fullmatch(text))
    total = round(measure(text, units, is_decimal and text[-1] != "0"), 4)
    return int(total) if total.denominator == 1 else float(total)


def whole(value: object, *words: str) -> int:
    """`words` may stand beside the figure."""
    total = measure(value, dict.fromkeys(words, 1))
    if total.denominator != 1:
        raise ValueError("is not a whole number")
    return int(total)


def signed(value: object) -> int:
    """A DM, such as `+1`, `−2` or `DM-1`."""
    text = as_text(value).upper().removeprefix("DM").replace("–", "-").replace(" ", "")
    if (total := to_int(text)) is None or abs(total) > 99:
        raise ValueError("is not a DM such as +1 or -2")
    return total


def credits(value: object, label: str = "") -> int:
    """A heading such as `Price (MCr)` gives the unit of a bare number."""
    text, stated = as_text(value).translate(_CURRENCY_SIGNS).strip(), _MONEY_IN_LABEL.search(label)
    if re.search(r"(?i)cr\.? ?[-−–]\d", text):
        raise ValueError("cannot be less than 0")
    units = {**_CREDITS, "": _CREDITS[stated[0].lower() if stated else "cr"]}
    figure, scale = _figure_and_scale(text, units)
    if scale == 1 and (stated or figure != text) and _POINTED.fullmatch(figure):
        figure = figure.replace(".", "")  # a credit has no thousandths
    total = _bounded(number(figure, scale >= _MILLION) * scale)
    if total.denominator != 1:
        raise ValueError("is not a whole number of credits; write MCr before millions")
    return int(total)
