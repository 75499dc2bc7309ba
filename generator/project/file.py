"""Finds and reads refscreen.yaml, and finds the files that its settings name."""

import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from generator.problems import Place, Report, input_error, unknown
from generator.project.settings import (
    DOCUMENT_NAME,
    KINDS,
    RECORD_KEYS,
    Kind,
    ProjectFile,
    Settings,
    Shared,
)
from generator.sources.files import TABLES_DATA, display_path, exists, record, resolve_inside
from generator.sources.tree import Fields, place_of
from generator.sources.validation import valid_keys, validate
from generator.sources.yaml import read_project_yaml

FILE_NAME = "refscreen.yaml"
STARTER = TABLES_DATA / "starter"

Keys = Mapping[str, Any]
"""Checked settings, by field name. Only those that were given are present."""


@dataclass(frozen=True)
class DocumentEntry:
    """One document as the file gives it. It has no kind if that was misspelt."""

    name: str
    kind: Kind | None
    keys: Keys = field(default_factory=dict)
    place: Place | None = None


@dataclass(frozen=True)
class Outline:
    shared: Keys = field(default_factory=dict)
    entries: tuple[DocumentEntry, ...] = ()


def project_here() -> Path | None:
    record(Path(FILE_NAME))
    return Path(FILE_NAME) if Path(FILE_NAME).exists() else None


def starter_files() -> list[Path]:
    return [*sorted(STARTER.glob("*.yaml")), *sorted(STARTER.glob("portraits/*.svg"))]


def find_project(path: Path | None) -> Path:
    """The project file that a path means. With none given or here, it is the starter's."""
    if path is None:
        return project_here() or STARTER / FILE_NAME
    if not path.is_dir():
        return path
    if not (path / FILE_NAME).exists():
        message = f'there is no {FILE_NAME} in this folder; start one with "refscreen init"'
        raise input_error(message, Place(display_path(path)))
    return path / FILE_NAME


def read_outline(file: Path, report: Report, only: Collection[str] = ()) -> Outline:
    """With `only`, the other keys are neither read nor checked."""
    if file.name == FILE_NAME:  # found unasked, so it must not be a link to someone's other files
        resolve_inside(FILE_NAME, file.parent, file.parent)
    tree = read_project_yaml(file)
    for key in [key for key in tree if only and key not in only]:
        del tree[key]
    documents = tree.pop("documents", None)
    shared = _valid_settings(Shared, tree, report)
    if documents is None:
        return Outline(shared, tuple(DocumentEntry(kind, kind) for kind in _usual_kinds(shared)))
    if not isinstance(documents, Fields) or not documents:
        message = '"documents" must hold lines such as "screen: {kind: screen}"'
        report.error(message, place_of(documents))
        return Outline(shared)
    _check_names(list(documents), report)
    return Outline(shared, tuple(_entry(*item, report) for item in documents.items()))


def _usual_kinds(shared: Keys) -> list[Kind]:
    kinds: list[Kind] = ["screen", "cheatsheet"]
    if any(map(shared.get, RECORD_KEYS)):
        kinds.append("cards")
    if shared.get("worlds"):
        kinds.append("map")
    return kinds


def checked_flags(flags: Keys) -> Keys:
    """A flag that was not given is None or (), as click has it."""
    given = {key: value for key, value in flags.items() if value not in (None, ())}
    return _set_fields(validate(Settings, given))


def _check_names(names: list[str], report: Report) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if not re.fullmatch(DOCUMENT_NAME, name):
            rule = "start it with a letter or digit, keep to 100, and leave out / \\ : * ? < > |"
            report.error(f'the document name "{name}" cannot name a file; {rule}', place_of(name))
        elif (other := seen.setdefault(name.casefold(), name)) != name:
            message = f'"{name}" and "{other}" would be one file on Windows and macOS; rename one'
            report.error(message, place_of(name))


def _entry(name: str, tree: object, report: Report) -> DocumentEntry:
    place = place_of(name)
    fields = tree if isinstance(tree, Fields) else Fields()
    written = fields.get("kind")
    kind = next((kind for kind in KINDS if kind == written), None)
    if kind:
        return DocumentEntry(str(name), kind, _valid_settings(KINDS[kind], fields, report), place)
    if isinstance(written, str):
        report.error(unknown("kind", written, KINDS), place_of(written))
    else:
        report.error(f'the document "{name}" needs a kind: {", ".join(KINDS)}', place)
    return DocumentEntry(str(name), None, _valid_settings(Settings, fields, report), place)


def _valid_settings(model: type[Shared], tree: Fields, report: Report) -> Keys:
    """Report the faulty keys and items, and return the rest."""
    kind = {"kind": tree["kind"]} if "kind" in model.model_fields else {}
    valid: dict[str, Any] = {}
    for key, value in tree.items():
        if key == "kind" and model is not Shared:
            continue
        if message := _misplaced(key, model):
            report.error(message, place_of(key))
        elif valid_keys(model, {key: value}, report, kind):
            valid[key] = value
        elif isinstance(value, list):
            rest = [item for item in value if valid_keys(model, {key: [item]}, Report(), kind)]
            valid |= {key: rest} if rest else {}
    settings = _set_fields(validate(model, valid | kind))
    settings.pop("kind", None)
    return settings


def _misplaced(key: str, model: type[Shared]) -> str:
    if key in model.field_names():
        return ""
    if kinds := [kind for kind, other in KINDS.items() if key in other.field_names()]:
        return f'"{key}" belongs in a document of kind {" or ".join(kinds)}'
    return unknown("key", key, (ProjectFile if model is Shared else model).field_names())


def _set_fields(model: BaseModel) -> dict[str, Any]:
    return {name: getattr(model, name) for name in model.model_fields_set}


class NamedFile(NamedTuple):
    path: Path
    root: Path  # the folder that whatever this file names must stay inside
    named_at: Place | None


def locate(name: str, root: Path) -> NamedFile:
    """A project may be a stranger's, so its paths stay inside it. A flag's may lie anywhere."""
    if place := place_of(name):
        return NamedFile(resolve_inside(name, root, root, place), root, place)
    folder = Path(os.path.realpath(name)).parent
    return NamedFile(Path(name), Path.cwd() if folder.is_relative_to(Path.cwd()) else folder, None)


def locate_existing(name: str, root: Path) -> NamedFile:
    found, guess = locate(name, root), ""
    record(found.path)
    # Even asking whether a file exists fails where its name is too long or its folder is shut.
    with suppress(OSError):
        if exists(found.path):
            return found
        beside = sorted(entry.name for entry in found.path.parent.iterdir())
        if close := get_close_matches(found.path.name, beside, n=1):
            guess = f'; did you mean "{name.removesuffix(found.path.name)}{close[0]}"?'
    raise input_error(f'there is no file "{name}"{guess}', found.named_at)
