"""Adding, editing, renaming and deleting a project's own tables."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from generator.designer.blocks import tick
from generator.designer.design import Design, Edit, Json, LoadedProject, file_stem, load_design
from generator.designer.pasting import file_suffix, listed, showing
from generator.problems import InputError, input_error, unknown
from generator.project.custom import title_from
from generator.project.settings import HANDOUTS
from generator.project.table_files import MARKDOWN
from generator.sources.sheets import read_sheets

# A whole book of tables is put in the list, to be ticked from.
_MOST_TICKED = 10
EDITS: dict[str, type[Edit]] = {}


def form(loaded: LoadedProject) -> Json:
    return {}


def opened(loaded: LoadedProject, table_id: str) -> Json:
    raise input_error(unknown("table", table_id, loaded.project.custom_blocks))


def add_table(loaded: LoadedProject, data: bytes, title: str, file_name: str) -> Design:
    """`file_name` is that of a dropped file, and empty for pasted text."""
    if loaded.entry.kind not in HANDOUTS:
        loaded = showing(loaded, "screen")
    stem = file_stem(title or PurePosixPath(file_name).stem, "table")
    suffix = file_suffix(file_name, _pasted_suffix(data), MARKDOWN)
    # Its stem becomes its id, which would hide a block that has the same one.
    ids = {*loaded.project.custom_blocks, *loaded.valid_document.system.blocks}
    ids |= {block.whole for block in loaded.project.custom_blocks.values()}
    names = loaded.design.free_names(stem, suffix)
    name = next(name for name in names if name.removesuffix(suffix) not in ids)
    if title and not file_name and title != title_from(name.removesuffix(suffix)):
        data = _under_title(data, title, name)
    added = listed(loaded, "tables", [*loaded.settings.tables, name], data)
    new = [key for key in added.project.custom_blocks if key not in loaded.project.custom_blocks]
    if not new:
        raise input_error("no table was found in this file")
    for block_id in new if len(new) <= _MOST_TICKED else ():
        added = load_design(tick(added, block_id))
    return added.design


def _pasted_suffix(data: bytes) -> str:
    if re.match(rb'[\s\[]*\{\s*"', data):
        return ".json"
    if any(
        b"|" in line and b"--" in line for line in data.splitlines() if not line.strip(b"|:- \t")
    ):
        return ".md"
    return ".tsv" if b"\t" in data else ".csv"


def _under_title(data: bytes, title: str, name: str) -> bytes:
    """Put the title on a line above the table, if it will then be read as one."""
    if name.endswith(".json"):
        return data
    if name.endswith(".md"):
        return "# {}\n\n".format(re.sub(r"([\\*_`\[#&])", r"\\\1", title)).encode() + data
    quoted = title.replace('"', '""')
    titled = f'"{quoted}"\n'.encode() + data
    with suppress(InputError):
        if read_sheets(titled, name)[0].title == title:
            return titled
    return data
