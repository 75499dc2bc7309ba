"""The form of a kind of record, made from its file's model, and what its controls hold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from generator.importers import importer_of
from generator.importers.character.scores import characteristic
from generator.importers.character.sheet_keys import NEEDS_FORMAT
from generator.importers.forms import Form
from generator.importers.values import as_text

Shape = Literal["text", "long", "tick", "picture", "list", "rows", "group", "pairs", "scores"]
Row = dict[str, str]
Value = str | list[str] | list[Row] | Row
PLAIN = ("text", "long", "tick", "picture")
SCORES, UPP = "characteristics", "upp"
_SHAPES: dict[str, Shape] = {"notes": "long", "portrait": "picture"}
_INITIALS = ("tl", "dm", "upp", "uwp", "pbg")


@dataclass(frozen=True)
class Control:
    key: str
    label: str
    shape: Shape = "text"
    hint: str = ""
    example: str = ""
    group: int | None = 0  # None is folded away
    required: bool = False
    whole: bool = False  # it takes only a whole number
    many: bool = False  # it may hold a list
    naming: str = ""  # the kind of record that it names
    columns: tuple["Control", ...] = ()  # of rows, a group or pairs; the boxes of scores
    model: type[BaseModel] | None = None  # of a row or a group


def _options(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Annotated:
        return _options(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [one for each in get_args(annotation) for one in _options(each)]
    return [] if annotation is type(None) else [annotation]


def _items(annotation: Any) -> list[Any]:
    lists = (one for one in _options(annotation) if get_origin(one) in (list, tuple))
    return [item for one in lists for item in _options(get_args(one)[0])]


def _model_among(types: list[Any]) -> type[BaseModel] | None:
    plain = (one for one in types if isinstance(one, type) and not get_origin(one))
    return next((one for one in plain if issubclass(one, BaseModel)), None)


@cache
def controls_of(kind: str) -> dict[str, Control]:
    importer = importer_of(kind)
    model = _model_among(_items(importer.file_model.model_fields[importer.plural].annotation))
    assert model, f"{importer.plural} is no list of models"
    controls = {control.key: control for control in _controls(model)}
    if SCORES in controls:
        controls.pop(UPP, None)  # the boxes stand for it
    return controls


def _controls(model: type[BaseModel]) -> tuple[Control, ...]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    form: Form = getattr(model, "form", Form((" ".join(fields),)))
    groups = {key: at for at, keys in enumerate(form.usual) for key in keys.split()}
    controls = (
        replace(_control(key, fields[key], form), group=groups.get(key))
        for key in dict.fromkeys((*groups, *fields))
    )
    # What is folded away has its small controls first.
    return tuple(sorted(controls, key=lambda one: one.group is None and 1 + bool(one.columns)))


def _control(key: str, field: FieldInfo, form: Form) -> Control:
    options, items = _options(field.annotation), _items(field.annotation)
    control = Control(
        key,
        field.title or (key.upper() if key in _INITIALS else key.replace("-", " ").capitalize()),
        hint=(field.description or "").removesuffix(NEEDS_FORMAT),
        example=str(next(iter(field.examples or ()), 1 if field.default == 1 else "")),
        required=field.is_required(),
        whole=options == [int],
        many=bool(items),
        naming=form.naming.get(key, ""),
    )
    if model := _model_among([*items, *options]):
        shape: Shape = "rows" if items else "group"
        return replace(control, shape=shape, columns=_controls(model), model=model)
    if key == SCORES:
        boxes = tuple(Control(name, name) for name in form.scores)
        return replace(control, shape="scores", hint="", columns=boxes)
    if maps := [one for one in options if get_origin(one) is dict]:
        first, second = form.headings.get(key, ("Name", "Value"))
        held = get_args(maps[0])[1]
        value = Control("value", second, whole=_options(held) == [int], naming=control.naming)
        columns = Control("key", first, required=True), value
        return replace(control, shape="pairs", columns=columns, many=bool(_items(held)), naming="")
    if options == [bool]:
        return replace(control, shape="tick")
    return replace(control, shape="list" if key in form.lists else _SHAPES.get(key, "text"))


def described(control: Control) -> dict[str, Any]:
    """For the page."""
    facts = {key: value for key, value in vars(control).items() if key != "model"}
    return facts | {"columns": list(map(described, control.columns))}


def form_values(kind: str, written: Mapping[str, Any], read: Mapping[str, Any]) -> dict[str, Any]:
    """Text is shown as it was written. Lists, which have many spellings, are shown as read."""
    return {
        key: _shown(control, written.get(key), read.get(key))
        for key, control in controls_of(kind).items()
    }


def _shown(control: Control, written: Any, read: Any) -> Value:
    if control.shape in PLAIN:
        if isinstance(written, list):
            return ("\n" if control.shape == "long" else ", ").join(map(as_text, written))
        return str(written) if isinstance(written, str) else as_text(written)
    if control.shape == "scores":
        return {str(name): str(score) for name, score in (read or {}).items()}
    if control.shape == "group":
        return _row(control, read or {})
    if not written:  # what was read then comes of another key, as wounds may of `hits: 5/12`
        return []
    if control.shape == "pairs":
        rows, typed = _pairs(read), _pairs(written)
        is_alike = [row["value"] for row in rows] == [row["value"] for row in typed]
        return typed if is_alike else rows
    if control.shape == "list":
        return list(map(_text, read or ()))
    return [_row(control, one) for one in read or ()]


def _pairs(values: Any) -> list[Row]:
    return [
        {"key": str(key), "value": _text(one)}
        for key, held in (values.items() if isinstance(values, dict) else ())
        for one in (held if isinstance(held, list) else [held])
    ]


def _row(control: Control, read: Mapping[str, Any]) -> Row:
    return {one.key: text for one in control.columns if (text := _text(read.get(one.key)))}


def _text(value: object) -> str:
    return "" if value is None else str(value)


def tidied(control: Control, value: Any) -> Value:
    """What was entered, without blank cells and rows. Raises ValueError if it is another shape."""

    def cells(row: Any) -> Row:
        if not isinstance(row, dict):
            raise ValueError("expected named values")
        return {key.strip(): text.strip() for key, text in row.items() if text.strip()}

    if control.shape in PLAIN:
        if not isinstance(value, str):
            raise ValueError("expected text")
        return value.strip()
    if control.shape == "scores":
        return {characteristic(name) or name: score for name, score in cells(value).items()}
    if control.shape == "group":
        return cells(value)
    if not isinstance(value, list):
        raise ValueError("expected a list")
    if control.shape == "list":
        return [text for one in value if (text := as_text(one))]
    return list(filter(None, map(cells, value)))


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from texts_in(part)
