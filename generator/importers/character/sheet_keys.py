"""The keys of our own format that fill a character sheet: careers, finances, ammunition, study."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from generator.importers.values import clean_text, parse_credits
from generator.records.character import Career, Character, Study
from generator.sources.tree import Fields, located_fields
from generator.sources.validation import Model, validate

NEEDS_FORMAT = " Needs format: 1."
_Count = Annotated[int, Field(ge=0, le=9999)]


def _sum(value: Any) -> Any:
    if isinstance(value, list | dict):
        raise ValueError("a sum of money is a number or text")
    return value


_Sum = Annotated[str | float, BeforeValidator(_sum)]


class CareerEntry(Model):
    name: str = Field(title="Career")
    terms: _Count | None = None
    rank: Annotated[str, BeforeValidator(lambda text: text, json_schema_input_type=str | int)] = ""
    notes: str = Field("", description="Events, mishaps and benefits.")


class FinancesEntry(Model):
    pension: _Sum = ""
    debt: _Sum = ""
    living_costs: _Sum = ""
    ship_payments: _Sum = ""


class StudyEntry(Model):
    skill: str
    weeks: _Count | None = None
    periods: _Count | None = Field(None, description="Study periods completed.")


class SheetKeys(Model):
    careers: list[CareerEntry] = Field(
        [], title="Career history", description=f"In the order served.{NEEDS_FORMAT}"
    )
    finances: FinancesEntry | None = Field(None, description=f"Beside credits.{NEEDS_FORMAT}")
    ammunition: dict[str, _Count] = Field({}, description=f"Rounds left.{NEEDS_FORMAT}")
    study: list[StudyEntry] = Field([], description=f"Skills being learnt.{NEEDS_FORMAT}")


SHEET_KEYS = frozenset(SheetKeys.model_fields)


def read_sheet_keys(record: Fields) -> dict[str, Any]:
    """The fields of a character that these keys give. Raises InputError."""
    stated = {key: value for key, value in record.items() if key in SHEET_KEYS and value}
    if not stated:
        return {}
    keys = validate(SheetKeys, located_fields(record.place, stated))
    sums = keys.finances.model_dump(by_alias=True) if keys.finances else {}
    return {
        "careers": tuple(
            Career(clean_text(one.name), one.terms, clean_text(one.rank), clean_text(one.notes))
            for one in keys.careers
        ),
        "finances": {key: parse_credits(clean_text(text)) for key, text in sums.items() if text},
        "ammunition": {clean_text(name): left for name, left in keys.ammunition.items()},
        "study": tuple(Study(clean_text(one.skill), one.weeks, one.periods) for one in keys.study),
    }


def written_sheet_keys(character: Character) -> dict[str, Any]:
    """As plain data, and only those that it has."""
    keys = {
        "careers": list(map(_filled, character.careers)),
        "finances": dict(character.finances),
        "ammunition": dict(character.ammunition),
        "study": list(map(_filled, character.study)),
    }
    return {key: value for key, value in keys.items() if value}


def _filled(entry: Career | Study) -> dict[str, Any]:
    fields = entry._asdict().items()
    return {key: value for key, value in fields if value not in ("", None) or key in _NAMES}


_NAMES = ("name", "skill")
