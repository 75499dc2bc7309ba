"""What a sector file's comments say of its sector, and the metadata XML that lies beside it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from textwrap import shorten
from typing import NamedTuple

from generator.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SUBSECTORS, Hex, parse_hex
from generator.importers import SourceFile
from generator.importers.values import clean_text, excerpt, normalise_key, to_int
from generator.problems import Place, Report, input_error
from generator.records.world import Border, Metadata, Route
from generator.sources.files import display_path, exists, read_bytes, record, resolve_inside
from generator.sources.html import html_text
from generator.sources.limits import BORDERS
from generator.sources.xml import Element, parse_xml

_LONGEST_CREDIT = 220
_CREDIT_PARTS = ("author", "source", "publisher", "copyright")
_LABELLED = re.compile(r"# ?(Name|Abbreviation|Credits|Author|Source|Publisher|Copyright): *(\S.*)")
_SUBSECTOR = re.compile(r"# ?(?:Subsector )?([A-P]): *(\S.*)")
_ALLEGIANCE = re.compile(r'# ?Alleg(?:iance)?: *([^\s:]{1,8}): *"?([^"]+)"?')
_LANGUAGE = re.compile(r" \([a-z]{2}\)$")
_ROUTE_STYLE = re.compile(r"(?i)\bstyle\s{0,9}:\s{0,9}(\w+)")
_BROKEN = ("dashed", "dotted")


class Described(NamedTuple):
    metadata: Metadata
    names: frozenset[str]  # all that its sector goes by, normalised


def from_comments(lines: Iterable[str]) -> Described:
    said: dict[str, str] = {}
    subsectors, allegiances = {}, {}
    for line in (clean_text(line[:2000].rstrip("\t,;")) for line in lines):
        if found := _LABELLED.fullmatch(line):
            said.setdefault(found[1].lower(), found[2])
        elif found := _SUBSECTOR.fullmatch(line):
            subsectors[found[1]] = found[2]
        elif found := _ALLEGIANCE.fullmatch(line):
            allegiances[found[1]] = found[2]
        elif re.search(r"(?i)(?:copyright|©).*\b[0-9]{4}\b", line):
            said.setdefault("credits", line.lstrip("#$@/ "))
    name = _LANGUAGE.sub("", said.get("name", ""))
    metadata = Metadata(name, subsectors, allegiances=allegiances, credit=_credit(said))
    return Described(metadata, _names(name, said.get("abbreviation", "")))


def _names(*names: str) -> frozenset[str]:
    """Without an abbreviation of its own, a sector goes by the first four letters of its name."""
    keys = set(filter(None, map(normalise_key, names)))
    return frozenset(keys | {key[:4] for key in keys})


def _credit(said: Mapping[str, str]) -> str:
    """The credits in prose serve where no author is named. A copyright is never cut off."""
    parts = {key: clean_text(html_text(said.get(key, "")[:5000])) for key in _CREDIT_PARTS}
    prose = clean_text(html_text(said.get("credits", "")[:5000]))
    rights = shorten(parts.pop("copyright"), _LONGEST_CREDIT, placeholder="…")
    text = "; ".join(dict.fromkeys(filter(None, parts.values())))
    text = text if parts["author"] else prose or text
    if len(text) > _LONGEST_CREDIT:
        sentences = re.match(r".{40,}[a-z0-9)]{2}\.(?= [A-Z])", text[:_LONGEST_CREDIT])
        text = sentences[0] if sentences else shorten(text, _LONGEST_CREDIT, placeholder="…")
    if rights and not re.search(r"(?i)©|\(c\)|copyright", rights):
        rights = f"© {rights}"
    return f"{text.removesuffix('.')}. {rights}" if text and rights else text or rights


def from_xml_beside(
    source: SourceFile, known_as: frozenset[str], said: Metadata, report: Report
) -> Described | None:
    """One that does not share the file's name may be another sector's, so must name this one."""
    if source.name == "<stdin>":
        return None
    file = PurePath(source.name)
    own = [f"{file.stem}{end}" for end in (".xml", ".XML", f"{file.suffix}.xml")]
    own += (f"{file.stem}{joint}metadata.xml" for joint in " -_.")
    others = [f"{said.name}.xml"] * bool(re.fullmatch(r"\w[\w' -]{0,60}", said.name))
    for name in (*own, *others, "metadata.xml"):
        record(source.folder / name)  # so that a build sees when it appears
        if len(name.encode()) > 255 or not exists(source.folder / name):
            continue
        path = resolve_inside(name, source.folder, source.root or source.folder, Place(source.name))
        if path.exists() and not path.is_file():
            continue
        root = parse_xml(read_bytes(path), display_path(path))
        if root.tag != "sector":
            report.note('skipped: its root is not "Sector", so it is no metadata', root.place)
            continue
        found = read_metadata(root, said, report)
        names = known_as | {normalise_key(file.stem)}
        if name in own or not found.names.isdisjoint(names):
            return found
        advice = f'if it belongs with "{file.name}", rename it "{own[0]}"'
        report.note(f"skipped: it may describe another sector; {advice}", root.place)
    return None


def read_metadata(root: Element, said: Metadata, report: Report) -> Described:
    """It adds to what the comments have `said`, and wins where they differ."""
    names = sorted(root.all("name"), key=lambda name: bool(name.get("lang")))
    subsectors = {
        one.get("index").upper(): one.text
        for one in root.all("subsectors", "subsector")
        if one.text and one.get("index").upper() in tuple(SUBSECTORS)
    }
    listed = root.all("allegiances", "allegiance")
    allegiances = {**said.allegiances, **{one.get("code"): one.text for one in listed if one.text}}
    outlines = [*root.all("borders", "border"), *root.all("regions", "region")]
    if len(outlines) > BORDERS:
        raise input_error(f"more than the limit of {BORDERS} borders", outlines[BORDERS].place)
    credits = {
        key: text for one in (root, *root.all("datafile")) for key, text in one.attributes.items()
    }
    credits["credits"] = " ".join(one.text for one in root.all("credits"))
    styles = dict(_route_styles(" ".join(one.text for one in root.all("stylesheet"))))
    routes = (_route(one, styles, report) for one in root.all("routes", "route"))
    metadata = Metadata(
        name=next((one.text for one in names if one.text), said.name),
        subsectors={**said.subsectors, **subsectors},
        routes=tuple(dict.fromkeys(filter(None, routes))),
        borders=tuple(filter(None, (_border(one, allegiances, report) for one in outlines))),
        allegiances=allegiances,
        credit=_credit(credits) or said.credit,
    )
    return Described(metadata, _names(*(one.text for one in names), root.get("abbreviation")))


def _route_styles(sheet: str) -> Iterator[tuple[str, str]]:
    """By the type or allegiance that a rule is for, or "" where it is for all routes."""
    for rule in re.sub(r"/\*[^*]{0,500}\*/", "", sheet).split("}"):
        selectors, _, body = rule.partition("{")
        if style := _ROUTE_STYLE.search(body):
            for selector in selectors.split(","):
                element, _, sort = selector.strip().partition(".")
                if element == "route":
                    yield sort.replace("\\", ""), style[1]


def _route(element: Element, styles: Mapping[str, str], report: Report) -> Route | None:
    start, end = (_route_end(element, which) for which in ("start", "end"))
    if start is None or end is None:
        ends = f'"{element.get("start")}" to "{element.get("end")}"'
        report.warn(f"skipped the route from {ends}: an end or its offset is no hex", element.place)
        return None
    sort = element.get("allegiance") or element.get("type")
    style = element.get("style") or styles.get(sort) or styles.get(element.get("type"))
    words = {(style or styles.get("", "")).lower(), element.get("type").lower()}
    return (
        Route(start, end, not words.isdisjoint(_BROKEN), "secret" in words)
        if start != end
        else None
    )


def _route_end(element: Element, which: str) -> Hex | None:
    at = _hex(element.get(which))
    across, down = (to_int(element.get(f"{which}offset{axis}") or "0") for axis in "xy")
    if at is None or across is None or down is None or max(abs(across), abs(down)) > 9:
        return None
    return Hex(at.column + across * SECTOR_COLUMNS, at.row + down * SECTOR_ROWS)


def _hex(text: str) -> Hex | None:
    return parse_hex(text.zfill(4)) if text else None


def _border(element: Element, allegiances: Mapping[str, str], report: Report) -> Border | None:
    path = {word: _hex(word) for word in element.text.split()}
    if wrong := next((word for word, at in path.items() if at is None), None if path else " "):
        why = f"{excerpt(wrong)} is no hex" if path else "it lists no hexes"
        report.warn(f"skipped this {element.tag}: {why}", element.place)
        return None
    code = element.get("allegiance")
    name = element.get("label") or allegiances.get(code, code)
    return Border(
        name="" if element.get("showlabel").lower() in ("false", "0") else name,
        hexes=enclosed([at for word in element.text.split() if (at := path[word])]),
        name_at=_hex(element.get("labelposition")),
    )


def enclosed(path: Sequence[Hex]) -> frozenset[Hex]:
    """Those of a closed path, and those of the sector whose centres it runs around."""
    crossings: dict[int, set[float]] = {}
    for one, other in zip(path, (*path[1:], path[0]), strict=True):
        left, right = sorted((one, other))
        for column in range(max(left.column, 1), min(right.column, SECTOR_COLUMNS + 1)):
            share = (column - left.column) / (right.column - left.column)
            y = left.centre.imag + share * (right.centre.imag - left.centre.imag)
            crossings[column] = crossings.get(column, set()) ^ {y}  # there and back cancel out
    inside = (
        at
        for column, heights in crossings.items()
        for at in (Hex(column, row) for row in range(1, SECTOR_ROWS + 1))
        if sum(y < at.centre.imag for y in heights) % 2
    )
    return frozenset((*path, *inside))


def as_first_subsector(metadata: Metadata, letter: str, corner: Hex) -> Metadata:
    """For a subsector whose worlds are numbered from 0101, though it begins at `corner`."""

    def moved(at: Hex) -> Hex:
        return Hex(at.column - corner.column + 1, at.row - corner.row + 1)

    routes = (one._replace(start=moved(one.start), end=moved(one.end)) for one in metadata.routes)
    borders = (
        one._replace(
            hexes=frozenset(map(moved, one.hexes)), name_at=one.name_at and moved(one.name_at)
        )
        for one in metadata.borders
    )
    name = metadata.subsectors.get(letter)
    subsectors = {SUBSECTORS[0]: name} if name else {}
    return replace(metadata, subsectors=subsectors, routes=tuple(routes), borders=tuple(borders))
