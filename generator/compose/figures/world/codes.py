"""Trade codes, derived from a world's profile by the criteria of the system's own table."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.blocks import unglossed
from generator.compose.figures.parts import table_in
from generator.compose.reference.formatter import SystemFormatter
from generator.compose.reference.tables import row_label
from generator.dice import Range
from generator.languages import Language
from generator.records.world import PROFILE_FIELDS, Profile, World
from generator.rules import System
from generator.rules.blocks import CODE_CONTEXT, TableSpec
from generator.rules.values import PLACEHOLDER, Value, as_ranges

BLOCK = "trade-codes"


class _Code(NamedTuple):
    row: str
    letters: str
    criteria: tuple[tuple[str, list[Range]], ...]  # each digit, and where it must lie
    has_words: bool  # a criterion that cannot be computed with

    def applies(self, profile: Profile, remarks: set[str]) -> bool | None:
        """None if that cannot be told. What figures do not settle, the world's file may."""
        digits = [(getattr(profile, name), bands) for name, bands in self.criteria]
        if any(d is not None and not any(d in band for band in bands) for d, bands in digits):
            return False
        if any(digit is None for digit, _ in digits):
            return None
        if digits and not self.has_words:
            return True
        return self.letters.casefold() in remarks or (None if digits else False)


def trade_codes(world: World, system: System) -> list[str]:
    """As the system spells them, in its order."""
    return list(code_rows(world, system))


def code_rows(world: World, system: System) -> dict[str, str]:
    """Each of its trade codes, with the id of a row that gives it."""
    return {code.letters: code.row for code, applies in _judged(world, system) if applies}


def undecided_codes(world: World, system: System) -> list[str]:
    """Those that hang on an unknown digit, or on a criterion that is only words."""
    given = code_rows(world, system)
    undecided = (code.letters for code, applies in _judged(world, system) if applies is None)
    return [letters for letters in dict.fromkeys(undecided) if letters not in given]


def unknown_digits(letters: str, world: World, system: System) -> list[str]:
    """Those on which an undecided code hangs."""
    judged = _judged(world, system)
    codes = (code for code, applies in judged if applies is None and code.letters == letters)
    names = (name for code in codes for name, _ in code.criteria)
    return [name for name in names if getattr(world.profile, name) is None]


def other_remarks(world: World, system: System) -> list[str]:
    """Its file's remarks, less the codes that the system gives it or denies it."""
    settled = {
        code.letters.casefold() for code, applies in _judged(world, system) if applies is not None
    }
    return [remark for remark in world.remarks if remark.casefold() not in settled]


def code_text(code: str, language: Language) -> str:
    if language.translates(code, CODE_CONTEXT):
        return unglossed(language.term(code, CODE_CONTEXT))
    return code


def code_names(system: System, language: Language) -> dict[str, str]:
    """What each code means, in the system's order."""
    table, formatter = table_in(system, BLOCK), SystemFormatter(system, language, BLOCK)
    if not table or "name" not in table.columns:
        return {}
    at = list(table.columns).index("name")
    return {
        code.letters: unglossed(row_label(BLOCK, code.row, formatter, at))
        for code in _codes(system)
    }


def _judged(world: World, system: System) -> Iterator[tuple[_Code, bool | None]]:
    profile, remarks = world.profile, {remark.casefold() for remark in world.remarks}
    return ((code, code.applies(profile, remarks)) for code in _codes(system))


@lru_cache(maxsize=16)
def _codes(system: System) -> list[_Code]:
    table = table_in(system, BLOCK)
    if not table or "code" not in table.columns:
        return []
    return [_code(table, row) for row, cells in table.cells.items() if cells.get("code")]


def _code(table: TableSpec, row: str) -> _Code:
    cells = table.cells[row]
    stated = [
        criterion
        for key in table.columns
        if key not in ("code", "name") and cells.get(key, "") not in ("", "—")
        for criterion in _criteria(key, {**table.values, **cells})
    ]
    criteria = tuple(
        (PROFILE_FIELDS[name], bands) for name, bands in stated if name in PROFILE_FIELDS and bands
    )
    return _Code(row, str(cells["code"]), criteria, len(criteria) < len(stated))


def _criteria(key: str, figures: Mapping[str, Value | str]) -> list[tuple[str, list[Range]]]:
    """A cell is a criterion itself, or quotes the figures that are."""
    cell = figures[key]
    quoted = PLACEHOLDER.findall(cell) if isinstance(cell, str) else []
    if key in PROFILE_FIELDS and len(quoted) == 1 and cell == f"{{{quoted[0]}}}":
        return [(key, _bands(figures.get(quoted[0], "")))]
    return [(name, _bands(figures.get(name, ""))) for name in quoted or [key]]


def _bands(figure: Value | str) -> list[Range]:
    if isinstance(figure, str):
        return ranges.bands if (ranges := as_ranges(figure)) else []
    if isinstance(amount := figure.amount, Fraction) and amount.denominator == 1:
        return [Range(int(amount), int(amount))]
    return [amount] if isinstance(amount, Range) else []
