"""The design in hand: its history, and how it stands to the files on disk."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.designer.design import Design
from generator.output.changes import digest, file_digest
from generator.output.files import replace_in_folders
from generator.problems import InputError, Place, Problem
from generator.project import FILE_NAME, STARTER, starter_files
from generator.sources.files import read_bytes

_MOST_UNDONE = 100


@dataclass
class Workspace:
    design: Design
    history: list[Design] = field(default_factory=list)
    # The project file as it was on disk when the unsaved changes began; None if there was none.
    base: str | None = None
    written: dict[str, str] = field(default_factory=dict)  # digests, from the last Save

    @property
    def changed_on_disk(self) -> list[str]:
        """The files that Save would overwrite unseen."""
        file = self.design.file
        return [
            name
            for name in self.design.unsaved
            if (file_digest(Path(name)) != self.base if name == file else os.path.lexists(name))
        ]

    def follow_disk(self) -> None:
        """Until the first edit, show the project on disk, or the starter where there is none."""
        if self.history:
            return
        self.design = replace(self.design, unsaved={})
        self.base = file_digest(Path(self.design.file))
        if not os.path.lexists(self.design.file):
            self.design = _with_starter(self.design)

    def adopt(self, design: Design) -> None:
        if design.unsaved != self.design.unsaved:
            self.history = [*self.history, self.design]
            del self.history[1:-_MOST_UNDONE]
        self.design = design

    def undo(self) -> None:
        if self.history:
            self.design = self.history.pop()

    def discard(self) -> None:
        self.history = []

    def save(self) -> None:
        if changed := self.changed_on_disk:
            message = "this changed on disk meanwhile, so nothing was saved"
            raise InputError(*(Problem(message, Place(name)) for name in changed))
        files = {Path(name): data for name, data in self.design.unsaved.items()}
        replace_in_folders(files)
        self.written = {path.name: digest(data) for path, data in files.items()}
        self.history = []

    def were_saved_here(self, changed: Collection[Path]) -> bool:
        """Whether these files changed only by being saved from here."""
        if all(self.written.get(path.name, "") == file_digest(path) for path in changed):
            return True
        self.written = {}
        return False


def _with_starter(design: Design) -> Design:
    """The starter's other files take new names where the folder has files with theirs."""
    files = {file.relative_to(STARTER).as_posix(): read_bytes(file) for file in starter_files()}
    project, names = files.pop(FILE_NAME), {}
    for top in (Path(name.partition("/")[0]) for name in files):
        names[top.name] = next(design.free_names(top.stem, top.suffix))

    def renamed(text: str) -> str:
        return re.sub(r"\w+\.yaml|portraits(?=/)", lambda old: names.get(old[0], old[0]), text)

    for name, data in files.items():
        design = design.with_file(renamed(name), renamed(data.decode()).encode())
    return design.with_file(design.file, renamed(project.decode()).encode())
