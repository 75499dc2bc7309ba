"""The style of each run of a text: its emphasis, and the look of dice and signed DMs."""

import re
from collections.abc import Iterator, Mapping

from generator.blocks import HOUSE_MARK, Emphasis
from generator.languages import Language
from generator.themes.fonts import Face
from generator.themes.roles import Role, RoleStyle, Style

# A sign that follows a word or a figure is a dash or a sum, as in "Pilot-1" and "8+2".
_DM = r"(?<![^\s(/])(?:(?P<plus>\+)|(?P<minus>[−-]))(?=\d*[1-9])\d+(?![\w%]|[.,]\d)"


class RunStyles:
    def __init__(
        self, roles: Mapping[Role, RoleStyle], reversed_colours: frozenset[str], language: Language
    ) -> None:
        self.roles, self.reversed_colours = roles, reversed_colours
        self._smallest = roles["footnote"].type.scale
        letters = re.escape("".join(sorted({"D", "d", *filter(str.isalpha, language.dice("2D"))})))
        pool = rf"(?:\d+[{letters}]\d*|\d+DD|[{letters}](?:3|6|66))"
        throw = rf"{pool}(?:[+−]{pool}|[+−×x*-]\d+)*"
        self._figures = re.compile(rf"(?<![\w.,-])(?P<dice>{throw})(?![\w-]|\*\w)|{_DM}")
        self._marks_figures = any(
            roles[role].type != Style() or roles[role].rule for role in ("dice", "plus", "minus")
        )

    def runs(self, words: str, style: Style, emphasis: Emphasis) -> Iterator[tuple[str, Style]]:
        style, start = self._emphasised(style, emphasis), 0
        if words.endswith(HOUSE_MARK):  # at full size it would outweigh the figure that it marks
            yield from self.runs(words.removesuffix(HOUSE_MARK), style, "plain")
            yield HOUSE_MARK, style._replace(scale=min(style.scale, self._smallest))
            return
        if self._marks_figures and style.colour == "ink":
            for found in self._figures.finditer(words):
                if (own := self._figure(found, style)) != style:
                    yield words[start : found.start()], style
                    yield found[0], own
                    start = found.end()
        yield words[start:], style

    def _figure(self, found: re.Match[str], style: Style) -> Style:
        role = self.roles["dice" if found["dice"] else "plus" if found["plus"] else "minus"]
        if style.face == "heading":  # a name or a score
            return style
        face = role.type.face if style.face == "regular" else style.face
        return Style(face, style.scale, role.type.colour, role.rule)

    def _emphasised(self, style: Style, emphasis: Emphasis) -> Style:
        bold, is_reversed = style.face in ("bold", "heading"), style.colour in self.reversed_colours
        match emphasis:
            case "regular":
                return style._replace(face="regular")
            case "name":
                return self._emphasised(self._emphasised(style, "strong"), "accent")
            case "strong":
                return style if bold else style._replace(face="bold")
            case "italic" | "strong-italic":
                return style._replace(
                    face="bold-italic" if bold or emphasis != "italic" else "italic"
                )
            case "muted" | "gloss":
                face: Face = "regular" if emphasis == "muted" else "italic"
                scale = min(style.scale, self._smallest)
                return Style(face, scale, style.colour if is_reversed else "muted")
            case "accent":
                return style if is_reversed else style._replace(colour="hue")
            case "dm":
                largest = self.roles["dm"].type
                return Style(largest.face, style.scale * largest.scale, style.colour)
        return style
