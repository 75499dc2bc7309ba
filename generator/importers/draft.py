"""A record being read: what every kind has, and where whatever has no field goes."""

import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from generator.importers.source import SourceFile
from generator.importers.values import as_text, clean_text, excerpt, split_list, to_int
from generator.problems import InputError, Place, Report
from generator.sources.text import clean_lines
from generator.sources.validation import Model

MOST_COPIES = 100
BOOKKEEPING = {"id", "uuid", "version", "schema", "schemaversion", "seed", "img", "image", "icon"}
BOOKKEEPING |= {"created", "createdat", "updated", "updatedat"}
COMMON_KEYS = ("notes", "tags", "portrait", "accent", "copies")
TAGS_HINT = "Decks pick by these. What is for the players leaves out any tagged secret."


class RecordEntry(Model):
    """The keys that a record of any kind has in our own files."""

    name: str | float
    notes: str | float | list[str | float] = ""
    portrait: str = Field("", description="A PNG, JPEG or SVG file.")
    accent: str = Field("", title="Card colour", description='Such as teal or "#1f6f8b".')
    copies: int = Field(1, ge=1, le=MOST_COPIES, title="Copies to print")
    tags: str | float | list[str | float] = Field("", description=TAGS_HINT)


@dataclass
class RecordDraft:
    report: Report
    place: Place
    is_own_format: bool = False  # our own format, where a doubtful value is a mistake to be mended
    details: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    optional_portrait: tuple[str, Place] | None = None  # another program's, so perhaps not at hand
    faulty: bool = False

    def error(self, message: str, place: Place) -> None:
        self.faulty = True
        self.report.error(message, place)

    def add_note(self, label: str, value: object) -> None:
        """Put a labelled value that has no field of its own into the notes."""
        if text := as_text(value):
            label = clean_text(label.replace("_", " "))
            self.notes.append(f"{label[:1].upper()}{label[1:]}: {text}" if label else text)

    def unplaced(self, text: str, place: Place, why: str = "could not be placed") -> None:
        self.notes.append(clean_text(text))
        self.report.warn(f"{excerpt(text)} {why}, so it goes into the notes", place)

    def fill_common(self, key: str, value: object, place: Place) -> None:
        """One of `COMMON_KEYS`. Raises ValueError."""
        match key:
            case "notes":
                lines = value if isinstance(value, list) else [value]
                self.notes += (clean_lines(line) or as_text(line) for line in lines)
            case "tags":
                self.details[key] = tuple(split_list(as_text(value)))
            case "portrait":
                self.details[key] = clean_text(value), place
            case "accent":
                self.details[key] = _hex_colour(clean_text(value))
            case "copies":
                if not 1 <= (copies := to_int(value) or 0) <= MOST_COPIES:
                    raise ValueError(f'"copies" must be a whole number from 1 to {MOST_COPIES}')
                self.details[key] = copies

    def load_portrait(self, source: SourceFile) -> None:
        if portrait := self.details.pop("portrait", None):
            with self.report.catching():
                self._load(source, *portrait)
        elif self.optional_portrait:
            try:
                self._load(source, *self.optional_portrait)
            except InputError as error:
                why = error.problems[0].message
                self.report.note(f"no portrait: {why}", self.optional_portrait[1])

    def _load(self, source: SourceFile, name: str, place: Place) -> None:
        file, picture = source.picture(name, place, self.details.get("name", ""))
        self.details |= {"picture": picture, "picture_file": file}


def _hex_colour(text: str) -> str:
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(
            f"#{text}" if re.fullmatch(r"[0-9a-fA-F]{6}", text) else text
        )[:3]
        return f"#{bytes((red, green, blue)).hex()}"
    except ValueError:
        raise ValueError(f'"{text}" is not a colour such as teal or "#1f6f8b"') from None
