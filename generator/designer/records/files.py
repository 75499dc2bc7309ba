"""The project's records and the files that hold them. Other programs' files become our YAML."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path, PurePath
from typing import Any

from generator.designer.design import Design, LoadedProject, errors_among, file_stem
from generator.designer.project_file import change_file_lists
from generator.designer.rewriting import is_yaml, read_tree
from generator.importers import all_importers, importer_of, read_records, records_as_yaml
from generator.problems import InputError, Problem, Report, input_error
from generator.project.settings import RECORD_KEYS
from generator.records import Record
from generator.sources.files import display_path, read_bytes
from generator.sources.tree import Fields, Items

_SHEET = re.compile(r"\[[^\[\]]*\]$")  # after the name of a workbook that has several
_PINNED = re.compile(r"(?s)(.*)#(\w{12})(\w{12})")  # an id, its digest, and that of its namesakes


@dataclass(frozen=True)
class Listed:
    record: Record
    file: str
    namesakes: int  # how many of its kind and title stand before it in the file

    @property
    def title(self) -> str:
        return title_of(self.record)

    @property
    def id(self) -> str:
        """Only namesakes are told apart by position. `pinned_id` does without even that."""
        return f"{self.file}|{self.record.kind}|{self.title}|{self.namesakes}"


def title_of(record: Record) -> str:
    return record.name or str(getattr(record, "hex", None) or f"Unnamed {record.kind}")


def file_of(record: Record) -> str:
    return _SHEET.sub("", record.place.file) if record.place else ""


def as_listed(records: Iterable[Record]) -> list[Listed]:
    seen, listed = Counter[tuple[str, str, str]](), []
    for record in records:
        key = file_of(record), record.kind, title_of(record)
        listed.append(Listed(record, key[0], seen[key]))
        seen[key] += 1
    return listed


def all_records(loaded: LoadedProject) -> list[Listed]:
    """Each once, whichever keys and documents name its file."""
    records: list[Record] = []
    seen: set[PurePath] = set()
    for settings in loaded.project.settings:
        paths = {PurePath(_normal(name)): name for name in settings.record_files}
        known = seen | paths.keys()
        names = [
            n for path, n in paths.items() if path not in seen and known.isdisjoint(path.parents)
        ]
        # A folder may hold a file that an earlier list named.
        files, seen = set(map(file_of, records)) if names else set(), known
        records += [one for one in loaded.records_in(names) if file_of(one) not in files]
    return as_listed(records)


def find_record(loaded: LoadedProject, record_id: str) -> Listed:
    """By its id, or by its pinned id."""
    pinned = _PINNED.fullmatch(record_id)
    found = _namesakes(loaded, pinned[1] if pinned else record_id)
    if pinned and found:
        digests = _digests(found)
        # If it has changed itself, it is still the one beside which the others are as they were.
        found = [one for one in found if digests[one.id][1] == pinned[3]] or [
            one for one in found if digests[one.id][0] == pinned[2]
        ]
        if not found:
            raise input_error("the records of this name have changed: cancel, and open it again")
        return min(found, key=lambda one: one.id != pinned[1])
    if exact := next((one for one in found if one.id == record_id), None):
        return exact
    raise input_error("this record is no longer in the project, or has another name now")


def pinned_id(loaded: LoadedProject, listed: Listed) -> str:
    """For an open form: it means this record even if those of its name change places."""
    own, others = _digests(_namesakes(loaded, listed.id))[listed.id]
    return f"{listed.id}#{own}{others}"


def _namesakes(loaded: LoadedProject, record_id: str) -> list[Listed]:
    stem = record_id.rpartition("|")[0]
    return [one for one in all_records(loaded) if one.id.rpartition("|")[0] == stem]


def _digests(namesakes: list[Listed]) -> dict[str, tuple[str, str]]:
    """By id, a digest of what each holds, and one of what the others hold in any order."""

    def digest(value: object) -> str:
        return sha256(repr(value).encode()).hexdigest()[:12]

    own = [digest(data_of(one.record)) for one in namesakes]
    return {
        one.id: (own[at], digest(sorted(own[:at] + own[at + 1 :])))
        for at, one in enumerate(namesakes)
    }


def covers(name: str, file: str) -> bool:
    """Whether a name in a list is this file's, or that of a folder above it."""
    return PurePath(_normal(file)).is_relative_to(_normal(name))


def _normal(name: str) -> str:
    return display_path(Path(name.replace("\\", "/")))


def read_file(design: Design, file: str) -> tuple[list[Record], list[Problem]]:
    report = Report()
    with design.reading(), report.active():
        return read_records([Path(file)], report, Path()), report.problems


def data_of(record: Record, file: str = "") -> dict[str, Any]:
    """As it would be written in that file."""
    return importer_of(record.kind).as_data(record, Path(file).parent)


def own_tree(design: Design, file: str) -> dict[str, Any]:
    """Empty unless the file is our own YAML, with a list for each of its kinds."""
    if not is_yaml(file):
        return {}
    with suppress(InputError), design.reading():
        tree = read_tree(read_bytes(Path(file)), file)
        keys = {key for one in all_importers() for key in one.file_model.model_fields}
        plurals = [one.plural for one in all_importers()]
        if isinstance(tree, Fields) and keys.issuperset(tree):
            are_lists = all(isinstance(tree[key], Items) for key in plurals if key in tree)
            return tree if are_lists else {}
    return {}


def converted(design: Design, file: str) -> tuple[Design, str]:
    """With all of a file's records in a new file of our own, which is listed in its place."""
    records, problems = read_file(design, file)
    if errors := errors_among(problems):
        why = f"{file} cannot be copied until its mistakes are mended, as something might be lost"
        raise InputError(Problem(why), *errors)
    name = next(design.free_names(file_stem(PurePath(file).stem, "records"), ".yaml"))
    design = design.with_file(name, records_as_yaml(records, Path()).encode())
    copies, problems = read_file(design, name)
    if len(copies) != len(records) or errors_among(problems):
        raise InputError(Problem(f"{file} cannot be copied without loss"), *problems)
    design = relisted(design, {file: [name]})
    said = f"The project now reads {name} in place of {file}, which is untouched."
    return replace(design, said=(said, *design.said)), name


def relisted(design: Design, successors: Mapping[str, list[str]]) -> Design:
    """In every list, put its successors in each file's place. A folder gives way to its files."""
    said: list[str] = []

    def followed(names: Iterable[str]) -> Iterator[str]:
        for name in names:
            if not any(covers(name, file) for file in successors):
                yield name
            elif _normal(name) in successors:
                yield from successors[_normal(name)]
            else:
                said.append(f"The files of the folder {name} are now listed one by one.")
                yield from followed(_files_in(design, name))

    design = change_file_lists(design, RECORD_KEYS, lambda old: [*dict.fromkeys(followed(old))])
    return design.saying(*said)


def _files_in(design: Design, folder: str) -> list[str]:
    records, problems = read_file(design, folder)
    faulty = (_SHEET.sub("", p.place.file) for p in errors_among(problems) if p.place)
    files = {*map(file_of, records), *faulty} - {_normal(folder)}
    return [file.replace(os.sep, "/") for file in sorted(files, key=PurePath)]
