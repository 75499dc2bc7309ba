"""XML to elements that know their lines. It may declare no entity, so it reaches no other file."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from generator.problems import Place, input_error
from generator.sources.limits import NESTING, TOO_DEEP, XML_ELEMENTS
from generator.sources.text import INVISIBLE, decode

_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>")  # whose encoding is often wrong


@dataclass
class Element:
    """Tags and the names of attributes are in lower case."""

    tag: str
    attributes: dict[str, str]
    place: Place
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """With that of its children, on one line."""
        return _on_one_line("".join(self.pieces))

    def get(self, name: str) -> str:
        return _on_one_line(self.attributes.get(name, ""))

    def all(self, *path: str) -> list["Element"]:
        found = [self]
        for tag in path:
            found = [child for one in found for child in one.children if child.tag == tag]
        return found


def parse_xml(data: bytes, name: str) -> Element:
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    opened, count = [Element("", {}, Place(name, 1))], 0

    def here() -> Place:
        return Place(name, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        if (count := count + 1) > XML_ELEMENTS:
            raise input_error(f"more than the limit of {XML_ELEMENTS:,} elements", here())
        if len(opened) > NESTING:
            raise input_error(TOO_DEEP, here())
        element = Element(tag.lower(), {key.lower(): attributes[key] for key in attributes}, here())
        opened[-1].children.append(element)
        opened.append(element)

    def end(_: str) -> None:
        closed = opened.pop()
        opened[-1].pieces.append("".join(closed.pieces))

    def refuse_doctype(*_: object) -> None:
        raise input_error("a DOCTYPE may declare entities, which are not read; remove it", here())

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: opened[-1].pieces.append(text)
    parser.StartDoctypeDeclHandler = refuse_doctype
    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), decode(data, name))
    try:
        parser.Parse(text.encode(), True)
    except expat.ExpatError as error:
        message = f"not valid XML: {expat.ErrorString(error.code)}"
        raise input_error(message, Place(name, error.lineno)) from error
    return opened[0].children[0]


def _on_one_line(text: str) -> str:
    return " ".join(INVISIBLE.sub("", text).split())
