"""Graphics as inline SVG, for a browser and for WeasyPrint."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import assert_never

from markupsafe import escape

from generator.graphics import (
    Circle,
    Font,
    Graphic,
    Lettering,
    Link,
    Mark,
    Path,
    Placed,
    Rectangle,
    Step,
    Stroke,
)
from generator.themes.fonts import letter_starts


class SvgPainter:
    """It adds the letters that it sets to `fonts`, for the style sheet to embed.

    WeasyPrint does not kern the text of an SVG, so for that it must place text `by_letter`.
    """

    def __init__(
        self,
        palette: Mapping[str, str],
        fonts: dict[Font, set[str]],
        links: bool = False,
        by_letter: bool = False,
    ) -> None:
        self.palette, self.fonts, self.links, self.by_letter = palette, fonts, links, by_letter

    def paint(self, graphic: Graphic, attributes: str = "") -> str:
        view = f"0 0 {_figures(graphic.width, graphic.height)}"
        return f'<svg{attributes} viewBox="{view}">{"".join(self._elements(graphic.marks))}</svg>'

    def _elements(self, every: Iterable[Mark]) -> Iterator[str]:
        # WeasyPrint's time goes by the element, so plain rectangles of one colour make one path.
        for fill, marks in groupby(every, key=_plain_fill):
            if fill:
                outlines = (_around(mark) for mark in marks if isinstance(mark, Rectangle))
                yield f'<path d="{"".join(outlines)}"{self._paint(fill, None)}/>'
            else:
                yield from map(self._element, marks)

    def _element(self, mark: Mark) -> str:
        match mark:
            case Rectangle():
                shape = f'path d="{_around(mark)}"'
            case Path():
                shape = f'path d="{_outline(mark.steps)}"'
            case Circle(x, y, radius):
                shape = f'circle cx="{_figures(x)}" cy="{_figures(y)}" r="{_figures(radius)}"'
            case Lettering(x, y, text, font, size, colour, spacing):
                self.fonts.setdefault(font, {" "}).update(text)
                starts = letter_starts(font, text, spacing) if self.by_letter else (0.0,)
                across = _figures(*(x + start * size for start in starts))
                place = f'x="{across}" y="{_figures(y)}" xml:space="preserve"'
                face = f'font-family="{font.family}" font-size="{_figures(size)}"'
                if spacing and not self.by_letter:
                    face += f' letter-spacing="{_figures(spacing * size)}"'
                return f"<text {place} {face}{self._paint(colour, None)}>{escape(text)}</text>"
            case Placed(x, y, scale, graphic):
                transform = f"translate({_figures(x, y)}) scale({_figures(scale)})"
                return f'<g transform="{transform}">{"".join(self._elements(graphic.marks))}</g>'
            case Link(key, label, area, marks):
                inner = "".join(self._elements(marks))
                if not self.links:
                    return inner
                target = f'<path class="target" fill="transparent" d="{_outline(area)}"/>'
                return f'<a href="#{escape(key)}" aria-label="{escape(label)}">{target}{inner}</a>'
            case _:
                assert_never(mark)
        return f"<{shape}{self._paint(mark.fill, mark.stroke)}/>"

    def _paint(self, fill: str | None, stroke: Stroke | None) -> str:
        attributes = f' fill="{self.palette[fill] if fill else "none"}"'
        if stroke:
            attributes += f' stroke="{self.palette[stroke.colour]}"'
            attributes += f' stroke-width="{_figures(stroke.thickness)}"'
            attributes += f' stroke-dasharray="{_figures(stroke.dash)}"' if stroke.dash else ""
            attributes += ' stroke-linecap="round" stroke-linejoin="round"' * stroke.round
        return attributes


def _plain_fill(mark: Mark) -> str | None:
    return mark.fill if isinstance(mark, Rectangle) and not mark.stroke else None


def _outline(steps: Iterable[Step]) -> str:
    return "".join(verb + _figures(*at) for verb, at in steps)


def _around(rectangle: Rectangle) -> str:
    x, y, width, height = rectangle.along_stroke()
    return f"M{_figures(x, y)}h{_figures(width)}v{_figures(height)}h{_figures(-width)}z"


def _figures(*lengths: float) -> str:
    return " ".join(f"{length:z.3f}".rstrip("0").rstrip(".") for length in lengths)
