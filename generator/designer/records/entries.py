"""One record's entry in our own YAML: found, changed by what a form sends, and checked."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.designer.design import Design, errors_among
from generator.designer.records.files import Listed, data_of, own_tree, read_file
from generator.designer.records.forms import (
    PLAIN,
    SCORES,
    UPP,
    Control,
    Row,
    controls_of,
    form_values,
    tidied,
)
from generator.designer.rewriting import read_tree
from generator.importers import importer_of
from generator.importers.character.scores import characteristic, parse_score
from generator.importers.character.sheet_keys import SHEET_KEYS
from generator.importers.values import as_text, split_list
from generator.importers.writing import to_yaml, without_blanks
from generator.problems import InputError, Place, Problem, unknown
from generator.records import Record
from generator.records.character import upp
from generator.sources.validation import validate

Keys = dict[str, Any]


@dataclass(frozen=True)
class Entry:
    kind: str
    file: str
    written: Keys
    at: int | None = None  # in its kind's list; None if it is not in a file of our own yet
    record: Record | None = None
    is_declared: bool = True  # its file states its format

    @property
    def spellings(self) -> dict[str, str]:
        """By each key of the model, the synonym that the file has for it."""
        evidence, known = importer_of(self.kind).evidence, controls_of(self.kind)
        others = (key for key in self.written if key not in (*known, UPP))
        meant = {evidence.key_for(key): key for key in others} if evidence else {}
        return {key: as_written for key, as_written in meant.items() if key and key in known}

    @property
    def values(self) -> Keys:
        synonyms = {key: self.written[other] for key, other in self.spellings.items()}
        read = data_of(self.record, self.file) if self.record else {}
        return form_values(self.kind, synonyms | self.written, read)


def as_written(record: Record, file: str) -> Keys:
    """Its entry, as refscreen would write it in that file."""
    importer = importer_of(record.kind)
    entry = without_blanks((importer.as_entry or importer.as_data)(record, Path(file).parent))
    written: Keys = read_tree(to_yaml({"entry": [entry]}).encode(), file)["entry"][0]
    return written


def entry_of(design: Design, listed: Listed, tree: Any = None) -> Entry:
    """`tree` is its file's, if that has been read."""
    record, tree = listed.record, tree or own_tree(design, listed.file)
    items = tree.get(importer_of(record.kind).plural, ())
    found = [at for at, item in enumerate(items) if item.place == record.place]
    if len(found) > 1:  # several on a line
        named = (at for at in found if record.name and record.name in as_text(items[at]))
        exact = [at for at in found if isinstance(items[at], dict)]
        exact = [at for at in exact if as_text(items[at].get("name")) == record.name]
        found = exact[listed.namesakes :] or list(named)
    if found:
        item, is_declared = items[found[0]], "format" in tree
        written = dict(item) if isinstance(item, dict) else {}
        entry = Entry(record.kind, listed.file, written, found[0], record, is_declared)
        if written and _has_our_keys(entry):
            return entry
        if is_declared or not written:
            return replace(entry, written=as_written(record, listed.file))
    return Entry(record.kind, listed.file, as_written(record, listed.file), None, record)


def _has_our_keys(entry: Entry) -> bool:
    """Or keys that mean nothing, and so go into the notes."""
    known = (*controls_of(entry.kind), *entry.spellings.values(), UPP, "kind")
    notes = str(getattr(entry.record, "notes", "")).casefold()
    return all(key in known or f"{key}: ".casefold() in notes for key in entry.written)


def changes_in(entry: Entry, values: Mapping[str, Any]) -> Keys:
    """Those of a form's values that differ from the entry's."""
    controls, old, changes = controls_of(entry.kind), entry.values, {}
    for key, value in values.items():
        if key not in controls:
            raise InputError(Problem(unknown("key", key, controls)))
        try:
            if (new := tidied(controls[key], value)) != tidied(controls[key], old[key]):
                changes[key] = new
        except ValueError as error:
            raise InputError(Problem(str(error), Place(controls[key].label))) from error
    return changes


def changed_keys(design: Design, entry: Entry, changes: Keys) -> Keys:
    """The entry's keys with these changes. A mistake is refused by the label of its control."""
    controls, old = controls_of(entry.kind), entry.values
    problems = [
        Problem(message, Place(control.label))
        for key, control in controls.items()
        if key in changes or not entry.written
        for message in _mistakes(control, changes.get(key, old[key]), old[key])
    ]
    if problems:
        raise InputError(*problems)
    entry = replace(entry, is_declared=entry.is_declared or not SHEET_KEYS.isdisjoint(changes))
    written = _with_changes(entry, changes)
    record, errors = read_alone(design, entry, written)
    known = read_alone(design, entry, entry.written)[1] if errors and entry.written else []
    if errors := [message for message in errors if message not in known]:
        raise InputError(*_labelled(design, entry, changes, errors))
    if record and entry.record and any(controls[key].shape not in PLAIN for key in changes):
        written |= _carried_over(entry, changes, record)
    return written


def in_form_order(kind: str, written: Keys) -> Keys:
    keys = dict.fromkeys(("name", *controls_of(kind), *written))
    return {key: written[key] for key in keys if key in written}


def _mistakes(control: Control, value: Any, old: Any) -> Iterator[str]:
    if control.required and not value:
        yield "this must be filled in"
    for name, score in value.items() if control.shape == "scores" else ():
        try:
            parse_score(name, score)
        except ValueError as error:
            yield str(error)
    rows = [value] if control.shape == "group" else value
    for number, row in enumerate(rows if control.shape in ("rows", "pairs", "group") else (), 1):
        where = "" if control.shape == "group" else f"row {number}: "
        if row != old and (control.shape == "group" or row not in old):
            yield from (where + message for message in _mistakes_in_row(control, row))
    if control.shape == "pairs" and not control.many:
        keys = [row.get("key", "") for row in value]
        yield from (f'"{key}" is there twice' for key in sorted({*keys}) if keys.count(key) > 1)


def _mistakes_in_row(control: Control, row: Row) -> Iterator[str]:
    if control.model is None:
        first, second = control.columns
        if "key" not in row:
            yield f"{first.label} is missing"
        elif second.whole and not re.fullmatch(r"[-+]?\d{1,9}", row.get("value", "")):
            yield f"{second.label} must be a whole number"
        return
    try:
        validate(control.model, row)
    except InputError as error:
        for message in (problem.message for problem in error.problems):
            for column in control.columns:
                message = re.sub(f'^"{re.escape(column.key)}"', column.label, message)
            yield message


def read_alone(design: Design, entry: Entry, written: Keys) -> tuple[Record | None, list[str]]:
    """Read as if it stood alone in its file."""
    text = to_yaml({importer_of(entry.kind).plural: [_plain(written)]})
    data = (text if entry.is_declared else text.partition("\n")[2]).encode()
    records, problems = read_file(design.with_file(entry.file, data), entry.file)
    errors = [problem.message for problem in errors_among(problems)]
    return next((one for one in records if one.kind == entry.kind), None), errors


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): _plain(value) for key, value in node.items()}
    return list(map(_plain, node)) if isinstance(node, list) else str(node)


def _labelled(design: Design, entry: Entry, changes: Keys, errors: list[str]) -> Iterator[Problem]:
    """A mistake is in the control without whose change it goes away."""
    remaining = {
        key: read_alone(
            design, entry, _with_changes(entry, {k: v for k, v in changes.items() if k != key})
        )[1]
        for key in changes
    }
    for message in errors:
        if key := next((key for key in reversed(changes) if message not in remaining[key]), None):
            as_typed = re.escape(entry.spellings.get(key, key))
            plain = re.sub(f'^"{as_typed}" ', "", re.sub(f'^"{as_typed}: ', '"', message))
            yield Problem(plain, Place(controls_of(entry.kind)[key].label))
        else:
            yield Problem(message)


def _carried_over(entry: Entry, changes: Keys, now: Record) -> Keys:
    """What a rewritten list also said, as `END: 3/8` does of wounds, gets a key of its own."""
    assert entry.record
    before, after = as_written(entry.record, entry.file), as_written(now, entry.file)
    keys = (key for key in controls_of(entry.kind) if key not in (*changes, "sector"))
    return {key: before[key] for key in keys if key in before and before[key] != after.get(key)}


def _with_changes(entry: Entry, changes: Keys) -> Keys:
    written, old = _plain(entry.written), entry.values
    for key, value in changes.items():
        control, spelling = controls_of(entry.kind)[key], entry.spellings.get(key, key)
        if control.shape == "scores":
            _put_scores(written, value, old[key], control)
        elif value:
            written[spelling] = _as_yaml(control, value, old[key], written.get(spelling))
        else:
            written.pop(spelling, None)
    return dict(written)


def _as_yaml(control: Control, value: Any, old: Any, was: Any) -> Any:
    """As near as can be to the way it `was` written."""
    if control.shape == "text" and control.many and isinstance(was, list):
        return list(split_list(value))
    if control.shape == "long" and isinstance(was, list):
        return list(filter(str.strip, value.split("\n")))
    if control.shape == "pairs":
        held: dict[str, list[str]] = {}
        for row in value:
            held.setdefault(row["key"], []).append(row.get("value", ""))
        return {key: each[0] if len(each) == 1 else each for key, each in held.items()}
    if control.shape != "rows":
        return value
    items = was if isinstance(was, list) else [was]
    kept = list(zip(old, items, strict=True)) if len(items) == len(old) else []
    rows = [
        next((item for shown, item in kept if shown == row), None) or _short(control, row)
        for row in value
    ]
    if isinstance(was, str) and all(isinstance(row, str) and "," not in row for row in rows):
        return ", ".join(rows)
    return rows[0] if isinstance(was, dict) and len(rows) == 1 and "name" in was else rows


def _short(control: Control, row: Row) -> Any:
    if control.model and hasattr(control.model, "shortest"):
        try:
            return _plain(control.model.model_validate(row).shortest())
        except ValueError:  # a row that was read from another program's file
            return row
    return row


def _put_scores(written: Keys, scores: Row, old: Row, control: Control) -> None:
    """A UPP stays one for as long as it can hold them."""
    stated = written.get(SCORES)
    if UPP in written and not stated:
        numbers = {name: parse_score(name, score) for name, score in scores.items()}
        boxes = [box.key for box in control.columns]
        digits = upp(numbers)
        if digits and numbers.keys() <= {*boxes, "PSI"}:
            written[UPP] = digits
            return
    stated = stated if isinstance(stated, dict) else {}
    spelt = {characteristic(key) or key: key for key in stated}
    written.pop(UPP, None)
    written[SCORES] = {
        spelt.get(name, name): stated[spelt[name]]
        if name in spelt and old.get(name) == score
        else score
        for name, score in scores.items()
    }
    if not scores:
        del written[SCORES]
