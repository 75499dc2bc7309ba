"""Records as plain data, and as a YAML file that reads back as the same records."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from generator.records import Record
from generator.sources.yaml import FORMAT


class OneLine(dict[str, Any]):
    """A map written between braces."""


def plain_data(record: Record, model: type[BaseModel], folder: Path) -> dict[str, Any]:
    """Each key of its entry's `model`, with the portrait's path as seen from `folder`."""
    keys = {field.alias or name: name for name, field in model.model_fields.items()}
    data = {key: _plain(getattr(record, name, None)) for key, name in keys.items()}
    return {"name": record.name} | data | {"portrait": portrait_path(record, folder)}


def _plain(value: object) -> Any:
    if hasattr(value, "_field_defaults"):
        return OneLine(filled_fields(value))
    if isinstance(value, Mapping):
        return OneLine(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def portrait_path(record: Record, folder: Path) -> str | None:
    file = record.picture_file
    return Path(os.path.relpath(file, folder)).as_posix() if file else None


def filled_fields(item: Any, *always: str) -> dict[str, Any]:
    """Those of a named tuple that are not at their defaults."""
    usual = item._field_defaults
    fields = item._asdict().items()
    return {key: value for key, value in fields if value != usual.get(key, "") or key in always}


def without_blanks(entry: Mapping[str, Any]) -> dict[str, Any]:
    usual = (("copies", 1), ("dm", 0))
    return {
        key: value
        for key, value in entry.items()
        if (value or value == 0 or key == "name") and (key, value) not in usual
    }


def to_yaml(lists: Mapping[str, list[dict[str, Any]]]) -> str:
    tree = {"format": FORMAT, **lists}
    return yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


_Dumper.add_representer(
    OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True)
)
for _add in (_Dumper.add_representer, _Dumper.add_multi_representer):
    _add(
        str,
        lambda dumper, text: dumper.represent_scalar(
            "tag:yaml.org,2002:str", str(text), "|" if "\n" in text else None
        ),
    )
