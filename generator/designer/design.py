"""A project with its unsaved files, and the one document of it that is on show.

Paths are relative to the project folder, which is the working folder of the server.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from generator.editions import Edition, editions_of, load_editions
from generator.problems import Problem, Report, input_error
from generator.project import Document, Project, load_project
from generator.project.file import DocumentEntry, read_outline
from generator.project.settings import Settings
from generator.records import Record
from generator.sources.files import as_if_saved, resolve_inside
from generator.sources.validation import Model

Json = dict[str, Any]
OneLine = Annotated[str, Field(max_length=500, pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$")]
EMPTY_FILE = b"format: 1\n"  # what a new file of tables or records starts as
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # no file can have these names on Windows
_LONGEST_STEM = 48


class SoughtBlock(NamedTuple):
    id: str
    side: str  # as a page has it


@dataclass(frozen=True)
class Design:
    file: str  # the project file's name
    unsaved: Mapping[str, bytes] = field(default_factory=dict)
    # What to show. The first that the project has stands in for a blank or a stale one.
    document: str = ""
    language: str = ""
    paper: str = ""
    # A value of `languages` or `paper` that is on show although it may not be built.
    unbuilt: Mapping[str, str] = field(default_factory=dict)
    # From the last edit: what to tell the user, and printed words for the preview to turn to.
    said: tuple[str, ...] = ()
    sought: str | SoughtBlock = ""
    # By document: what it had under another system, for when that is chosen again.
    set_aside: Mapping[str, Any] = field(default_factory=dict)

    def with_file(self, name: str, data: bytes) -> "Design":
        return replace(self, unsaved={**self.unsaved, name: data})

    def saying(self, *words: str) -> "Design":
        """With these after what it says already."""
        return replace(self, said=tuple(dict.fromkeys((*self.said, *words))))

    @contextmanager
    def reading(self) -> Iterator[Path]:
        """Let the unsaved files be read, and give the project file."""
        with as_if_saved({Path(name): data for name, data in self.unsaved.items()}):
            yield resolve_inside(self.file, Path(), Path())

    def free_names(self, stem: str, suffix: str) -> Iterator[str]:
        """File names that nothing has yet, in any letter case."""
        on_disk = (path.name for path in Path().iterdir())
        taken = {name.casefold() for name in (*on_disk, *self.unsaved)}
        names = (name + suffix for name in numbered(stem))
        return (name for name in names if name.casefold() not in taken)


@dataclass(frozen=True)
class LoadedProject:
    """A design, loaded as far as its mistakes allow."""

    design: Design
    project: Project
    entries: tuple[DocumentEntry, ...]
    entry: DocumentEntry
    settings: Settings
    editions: list[Edition]
    edition: Edition | None  # the one on show
    report: Report

    @property
    def document(self) -> Document | None:
        return self.edition.document if self.edition else None

    @property
    def valid_document(self) -> Document:
        if self.document is None:
            raise input_error("mend the problems with this document first")
        return self.document

    @property
    def block_ids(self) -> list[str]:
        return [block.id for block in self.valid_document.blocks]

    def settings_of(self, document: str) -> Settings:
        """The project must be loaded whole."""
        return self.project.settings[1 + [one.name for one in self.entries].index(document)]

    def records_in(self, files: Sequence[str]) -> list[Record]:
        """Asked for as a document asks, they are not read again."""
        with self.design.reading():
            return self.project.resources.records(files)

    def free_document_name(self, wish: str, joiner: str = " ") -> str:
        taken = {entry.name.casefold() for entry in self.entries}
        return next(name for name in numbered(wish, joiner) if name.casefold() not in taken)


class Edit(Model):
    """A change that the page asks for."""

    def __call__(self, loaded: LoadedProject) -> Design:
        raise NotImplementedError


def numbered(stem: str, joiner: str = "-") -> Iterator[str]:
    """Names to try in turn: loot, loot-2, loot-3."""
    yield stem
    yield from (f"{stem}{joiner}{number}" for number in count(2))


def file_stem(wish: str, otherwise: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", wish.lower()))[:_LONGEST_STEM].strip("-")
    return stem if stem and not _DEVICES.fullmatch(stem) else otherwise


def load_design(design: Design, whole: bool = True) -> LoadedProject:
    """Unless `whole`, the other documents are not loaded, and their mistakes do not count."""
    report = Report()
    with design.reading() as file:
        entries = read_outline(file, report).entries
        if not entries:
            report.stop_if_failed()
        entry = next((each for each in entries if each.name == design.document), entries[0])
        project = load_project(file, report, only=() if whole else [entry.name])
        editions = editions_of(project)
        versions = [each for each in editions if each.document.name == entry.name]
        if versions and design.unbuilt:
            versions = _unbuilt_versions(file, entry.name, design.unbuilt, report) or versions
    settings = project.settings[1 + entries.index(entry) if whole else 1]
    edition = max(
        versions,
        key=lambda each: (
            each.document.language.code == design.language,
            each.paper == design.paper,
        ),
        default=None,
    )
    return LoadedProject(design, project, entries, entry, settings, editions, edition, report)


def load_document(design: Design, name: str, whole: bool = True) -> LoadedProject:
    """With this document on show."""
    return load_design(replace(design, document=name), whole)


def _unbuilt_versions(
    file: Path, name: str, unbuilt: Mapping[str, str], report: Report
) -> list[Edition]:
    """What stands in the way of these is no mistake of the project's."""
    trial = Report()
    versions = load_editions(file, trial, unbuilt, [name])
    if causes := [each for each in errors_among(trial.problems) if each not in report.problems]:
        report.note(f"This is not shown in {' on '.join(unbuilt.values())}: {causes[0].message}.")
        return []
    return versions


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]
