"""Lucide's icons, as graphics."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from zipfile import ZipFile

from generator.graphics import Graphic, Path, Step, Stroke
from generator.problems import unknown

SIDE = 24
_STROKE = 2.0


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


@cache
def _names() -> dict[str, str]:
    """Each with its file, which is unzipped only if the icon is drawn."""
    return {file.removesuffix(".svg"): file for file in _archive().namelist()}


def icon_name(name: str) -> str:
    """The name itself. Raises ValueError if there is no such icon."""
    if name not in _names():
        raise ValueError(unknown("icon", name, _names()))
    return name


@cache
def icon(name: str, colour: str) -> Graphic:
    """A square of `SIDE` units."""
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import SVGPath

    pen, steps = RecordingPen(), list[Step]()
    SVGPath.fromstring(_archive().read(_names()[name])).draw(pen)
    for verb, points in pen.value:
        if verb == "qCurveTo":
            for (cx, cy), (x, y) in decomposeQuadraticSegment(points):
                x0, y0 = steps[-1].points[-2:]
                handles = (x0 + 2 * cx, y0 + 2 * cy, x + 2 * cx, y + 2 * cy)
                steps.append(Step("C", (*(each / 3 for each in handles), x, y)))
        elif verb in _VERBS:
            steps.append(_VERBS[verb]._replace(points=tuple(n for at in points for n in at)))
    return Graphic(SIDE, SIDE, (Path(tuple(steps), None, Stroke(_STROKE, colour, round=True)),))


_VERBS = {"moveTo": Step("M"), "lineTo": Step("L"), "curveTo": Step("C"), "closePath": Step("Z")}
