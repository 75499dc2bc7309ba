"""Pictures that the page sends with an edit, and those that it shows."""

from base64 import b64encode
from pathlib import Path, PurePosixPath

from pydantic import Base64Bytes

from generator.designer.design import Design, OneLine, file_stem
from generator.sources.files import as_if_saved
from generator.sources.images import read_picture
from generator.sources.validation import Model

_SUFFIXES = {"image/png": ".png", "image/jpeg": ".jpg", "image/svg+xml": ".svg"}


class Upload(Model):
    name: OneLine
    data: Base64Bytes


def with_picture(design: Design, upload: Upload) -> tuple[Design, str]:
    """With the picture as a new file beside the project file, and that file's name."""
    stem = file_stem(PurePosixPath(upload.name).stem, "picture")
    shown_as = Path(file_stem(upload.name, "picture"))
    with as_if_saved({shown_as: upload.data}):
        image = read_picture(shown_as)
    name = next(design.free_names(stem, _SUFFIXES[image.media_type]))
    return design.with_file(name, upload.data), name


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
