import json
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest


@pytest.fixture
def read(refscreen):
    """Read one file through the command line. What is read must survive our YAML and JSON."""

    def run(content, name="input.txt", status=0):
        if isinstance(content, dict | list):
            content = json.dumps(content, indent=1)
        if isinstance(content, str):
            content = dedent(content).lstrip("\n").encode()
        Path(name).write_bytes(content)
        result = refscreen("characters", name, "--json", status=status)
        if status:
            return result.stderr
        records = json.loads(result.stdout)
        refscreen("characters", name, "-o", "again.yaml")
        Path("again.json").write_text(result.stdout, "utf-8")
        for written in ("again.yaml", "again.json"):
            again = refscreen("characters", written, "--json", "--strict")
            assert json.loads(again.stdout) == records
        return [_character(record, result.stderr) for record in records]

    return run


def _character(record, said):
    skills = {
        f"{skill['name']} ({skill['speciality']})" if skill["speciality"] else skill["name"]: skill[
            "level"
        ]
        for skill in record["skills"]
    }
    return SimpleNamespace(**record | {"skills": skills}, record=record, said=said)


@pytest.fixture
def records(refscreen):
    """Like `read`, for records of any kind. It gives them, and what was said of the file."""

    def run(content, name="input.txt", status=0):
        if isinstance(content, dict | list):
            content = json.dumps(content, indent=1)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        result = refscreen("records", name, "--json", status=status)
        if status:
            return [], result.stderr
        found = json.loads(result.stdout)
        refscreen("records", name, "-o", "again.yaml")
        Path("again.json").write_text(result.stdout, "utf-8")
        for written in ("again.yaml", "again.json"):
            again = json.loads(refscreen("records", written, "--json", "--strict").stdout)
            assert sorted(again, key=_kind) == sorted(found, key=_kind)
        return found, result.stderr

    return run


def _kind(record):
    return record["kind"]
