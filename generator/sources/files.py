"""The one door through which input files are read."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files
from pathlib import Path

from generator.problems import Place, input_error
from generator.sources.limits import FILE_BYTES, MEGABYTE

TABLES_DATA = Path(str(files("generator.tables_data")))
TEMPLATES = Path(str(files("generator.templates")))
DEFAULT_THEME = "starport"
BASE_THEME = "classic"  # the plain one, which the others extend

_recorders: ContextVar[tuple[set[Path], ...]] = ContextVar("recorders", default=())
_unsaved: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def recording() -> Iterator[set[Path]]:
    """Collect every file and folder read inside the block, for rebuilds and overwrite checks."""
    inputs: set[Path] = set()
    token = _recorders.set((*_recorders.get(), inputs))
    try:
        yield inputs
    finally:
        _recorders.reset(token)


def record(path: Path) -> None:
    for inputs in _recorders.get():
        inputs.add(path.absolute())


@contextmanager
def as_if_saved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Inside the block, these files read as given here, whatever the disk holds."""
    token = _unsaved.set({path.absolute(): data for path, data in contents.items()})
    try:
        yield
    finally:
        _unsaved.reset(token)


def exists(path: Path) -> bool:
    return path.absolute() in (_unsaved.get() or {}) or path.exists()


def display_path(path: Path) -> str:
    """A path as messages give it: relative to the working folder where it lies inside that."""
    whole = Path(os.path.normpath(path.absolute()))
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def read_bytes(path: Path, named_at: Place | None = None) -> bytes:
    record(path)
    if (data := (_unsaved.get() or {}).get(Path(os.path.normpath(path.absolute())))) is not None:
        return data
    try:
        with path.open("rb") as stream:
            return within_limit(stream.read(FILE_BYTES + 1), display_path(path))
    except OSError as error:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on too long a name)
        cause = "it is a folder" if is_folder else (error.strerror or str(error)).lower()
        if named_at:
            raise input_error(f'cannot read "{display_path(path)}": {cause}', named_at) from error
        raise input_error(f"cannot read this file: {cause}", Place(display_path(path))) from error


@contextmanager
def naming_unusable_paths() -> Iterator[None]:
    """Merely asking about a path fails where it is too long, or its folder is shut."""
    try:
        yield
    except OSError as error:
        if not (error.filename and error.strerror):
            raise
        raise input_error(error.strerror.lower(), Place(str(error.filename))) from error


def within_limit(data: bytes, name: str) -> bytes:
    if len(data) > FILE_BYTES:
        raise input_error(
            f"larger than the limit of {FILE_BYTES // MEGABYTE} MB a file", Place(name)
        )
    return data


def resolve_inside(name: str, folder: Path, root: Path, named_at: Place | None = None) -> Path:
    """Find a file that another file, in `folder`, names. It must lie inside `root`."""
    path = folder / name.replace("\\", "/")
    try:
        inside = path.resolve().is_relative_to(root.resolve())
    except (OSError, ValueError, RuntimeError) as error:
        raise input_error(f'"{name}" is not a usable path', named_at) from error
    if not inside:
        raise input_error(f'"{name}" lies outside the project folder; copy it inside', named_at)
    return path
