"""One file being read, parsed once. Each importer takes its records out, and leaves the rest."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePath

from generator.blocks import Picture
from generator.importers.values import clean_text, is_true, value_at
from generator.problems import InputError, LimitError, Place, Report, input_error
from generator.sources.files import resolve_inside
from generator.sources.images import Image, read_picture
from generator.sources.json import parse_json_documents
from generator.sources.sheets import Sheet, is_workbook, read_whole_sheets
from generator.sources.text import decode
from generator.sources.tree import Fields, Items, Node, located_fields
from generator.sources.yaml import clean_pasted_text, parse_yaml_documents

_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[{\["\]]|$))')
_COMMENT = re.compile(r"(?m)^[ \t]*+(?://|#).*")
_YAML = re.compile(r"""(?m)^(?:["']?(?:characters|format|crew|party_members)["']? ?:|- +name:)""")
_LISTED_NAME = re.compile(r"(?m)^(?:[a-z]++: *+\n *+)?- ++\{?name:|^format: *+\d")
_INDENTED = re.compile(r"(?m)^(?: +|- )[^\n:]{1,80}:|^ *- \S|: [\[{]")
_QUOTED_OR_COMMENTED = re.compile(r"""(?m)^[^:\n]{1,80}: +(?:["'].*["'] *$|[|>][-+]?$|.*\S +# )""")
_KEY_LINE = re.compile(r"(?!.*(?: #\d|: .*: ))([a-z][\w -]{0,79}):(?: .*)?")
_FORMATS = {".json": "JSON", ".yaml": "YAML", ".yml": "YAML"}


@dataclass(eq=False)
class Passage:
    """The lines of a text file, or the rows of one sheet with tabs between their cells."""

    file: str
    lines: list[str]
    sheet: Sheet | None = None
    taken: set[int] = field(default_factory=set)

    def place(self, index: int) -> Place:
        return Place(self.file, index + 1)

    def take(self, indexes: Iterable[int]) -> None:
        """Other importers then find these lines blank."""
        for index in indexes:
            self.taken.add(index)
            self.lines[index] = ""


@dataclass(eq=False)
class SourceFile:
    data: bytes
    name: str
    folder: Path = Path()
    root: Path | None = None  # the project's folder, if a project named the file
    read_image: Callable[[Path, Place], Image] = read_picture
    is_shared: bool = False  # among several kinds' importers
    doubts: Report = field(default_factory=Report)  # of YAML that may be only pasted text
    _taken: dict[int, Collection[str]] = field(default_factory=dict)

    def picture(self, name: str, named_at: Place, description: str) -> tuple[Path, Picture]:
        """A picture that this file names, and where it lies."""
        is_here = self.folder.resolve().is_relative_to(Path.cwd().resolve())
        root = self.root or (Path.cwd() if is_here else self.folder)
        file = resolve_inside(name, self.folder, root, named_at)
        image = self.read_image(file, named_at)
        return file.resolve(), Picture(*image, description, named_at, file.name)

    @cached_property
    def sheets(self) -> list[Sheet]:
        """Of a workbook. Any other file has none."""
        return read_whole_sheets(self.data, self.name) if is_workbook(self.data, self.name) else []

    @cached_property
    def text(self) -> str:
        if self.sheets:
            return ""
        if not (text := decode(self.data, self.name)).strip():
            raise input_error("the file is empty", Place(self.name, 1))
        unfenced = clean_pasted_text(text) if text.startswith("```") else text
        return unfenced if _JSON.match(unfenced) else text

    @property
    def declared(self) -> str:
        """JSON or YAML, if its name says so."""
        return _FORMATS.get(PurePath(self.name).suffix.lower(), "")

    @cached_property
    def is_json(self) -> bool:
        return bool(_JSON.match(_COMMENT.sub("", self.text)))

    @cached_property
    def is_structured(self) -> bool:
        """Beyond doubt. A roster or a stat block may have been saved under any name."""
        if self.sheets or self.is_json:
            return self.is_json
        return self.declared == "YAML" and _is_typed_as_yaml(self.text)

    @property
    def lists_records(self) -> bool:
        """Whether it is meant as YAML, even though it may not parse."""
        return bool(_LISTED_NAME.search(self.text))

    @cached_property
    def documents(self) -> list[Node]:
        """Also of pasted text that happens to parse as YAML."""
        if self.is_structured:
            return self.parsed_as("JSON" if self.is_json else "YAML")
        try:
            with self.doubts.active():
                return self.parsed_as("YAML") if _resembles_yaml(self.text) else []
        except InputError as error:
            is_meant = _YAML.search(self.text) or (self.is_shared and self.lists_records)
            if isinstance(error, LimitError) or (is_meant and not self.has_lost):
                raise
            return []

    def parsed_as(self, language: str) -> list[Node]:
        parse = _parse_json if language == "JSON" else parse_yaml_documents
        return _current_documents(parse(self.text, self.name))

    @cached_property
    def passages(self) -> list[Passage]:
        """What may be pasted text or a table: nothing, in JSON or YAML."""
        if self.sheets:
            return [Passage(sheet.place.file, _as_lines(sheet), sheet) for sheet in self.sheets]
        return [] if self.is_structured else [Passage(self.name, self.text.split("\n"))]

    def take(self, node: Node, but: Collection[str] = ()) -> None:
        """Take a node out of the documents, `but` for these keys of it."""
        self._taken[id(node)] = but

    def has_taken(self, node: Node | None) -> bool:
        return id(node) in self._taken

    @property
    def has_lost_nodes(self) -> bool:
        return bool(self._taken)

    @property
    def has_lost(self) -> bool:
        """Whether an importer has taken any lines."""
        return any(passage.taken for passage in self.passages)

    def remaining_documents(self) -> list[Node]:
        rest = map(self._remaining, self.documents) if self._taken else self.documents
        return [document for document in rest if document is not None]

    def remaining_text(self) -> str:
        return "\n".join(self.passages[0].lines) if self.has_lost else self.text

    def remaining_sheets(self) -> list[Sheet]:
        rest = (
            replace(sheet, rows=tuple(r for r in sheet.rows if r[0].row - 1 not in passage.taken))
            for sheet, passage in zip(self.sheets, self.passages, strict=True)
        )
        return [sheet for sheet in rest if sheet.rows]

    def _remaining(self, node: Node) -> Node | None:
        """None if all that it held was taken."""
        if isinstance(node, Fields) and (but := self._taken.get(id(node))):
            return located_fields(node.place, {key: node[key] for key in node if key in but})
        if id(node) in self._taken:
            return None
        if isinstance(node, Items) and node:
            items = Items(rest for item in node if (rest := self._remaining(item)) is not None)
            items.place = node.place
            return items or None
        if isinstance(node, Fields) and node:
            pairs = ((key, self._remaining(value)) for key, value in node.items())
            kept = {key: value for key, value in pairs if value is not None}
            is_spent = len(kept) < len(node) and kept.keys() <= {"format"}
            return None if is_spent else located_fields(node.place, kept)
        return node


def _as_lines(sheet: Sheet) -> list[str]:
    rows = {row[0].row: "\t".join(map(clean_text, row)).rstrip("\t") for row in sheet.rows}
    return [rows.get(number, "") for number in range(1, max(rows) + 1)]


def _is_typed_as_yaml(text: str) -> bool:
    """It has nesting, quotes or comments, or else is a line for each key, in lower case."""
    if _resembles_yaml(text) or _QUOTED_OR_COMMENTED.search(text):
        return True
    lines = [line for line in _COMMENT.sub("", text).split("\n") if line.strip("-. ")]
    keys = {found[1] for line in lines if (found := _KEY_LINE.fullmatch(line))}
    return len(keys) == len(lines)


def _resembles_yaml(text: str) -> bool:
    return bool(_YAML.search(text) or _INDENTED.search(text))


def _parse_json(text: str, name: str) -> list[Node]:
    """YAML forgives the trailing commas and bare keys of JSON that was edited by hand."""
    text = _COMMENT.sub("", text)
    try:
        return parse_json_documents(text, name)
    except InputError as error:
        if _JSON.match(text) and not isinstance(error, LimitError):
            with suppress(InputError):
                return parse_yaml_documents(text, name)
        raise


def _current_documents(documents: list[Node]) -> list[Node]:
    """Replay a Foundry .db file, where a later line replaces or deletes one with the same id."""
    latest: dict[object, Node] = {}
    for index, document in enumerate(documents):
        key = clean_text(value_at(document, "_id")) or index
        # A game system's template.json holds what each type of actor starts with.
        is_template = isinstance(value_at(document, "Actor.types"), list)
        if is_true(value_at(document, "$$deleted")):
            latest.pop(key, None)
        elif not (value_at(document, "$$indexCreated") or is_template):
            latest[key] = document
    return list(latest.values())
