"""The paragraph in which Cepheus describes a ship: "Using a 100-ton hull (2 Hull, …"."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from generator.importers.rows import shows_scores
from generator.importers.ship.counts import COUNT, capitalised, count_of, counted, listed
from generator.importers.ship.draft import ShipDraft
from generator.importers.source import Passage
from generator.importers.values import clean_text
from generator.problems import Place, Report

_LONGEST_SENTENCE = 800
_LONGEST_HEADING = 80
_FIGURE = r"\d(?:[\d,.]{0,15}\d)?"
_OPENING = re.compile(rf"Using\s+an?\s+{_FIGURE}[-‐‑–\s]{{1,9}}d?ton\s+(?:\w{{1,20}}\s+)?hull\b")
_HEADING = re.compile(r"(?:TL[- ]?(\d{1,2})\b[-–: ]*)?(.*?)(?:,? \(?TL[- ]?(\d{1,2})\)?)?")
_SENTENCE_BREAK = re.compile(r"(?:(?<=\.)|(?<=\.\)))(?<!MCr\.) (?=[A-Z(\d])")
_GOES_ON = re.compile(
    r"It (?:mounts|has)|Fuel tank|Adjacent to|There (?:is|are)|Installed on|Cargo cap|Special feat"
    r"|(?:The|This) (?:ship|hull|vessel|small craft)\b"
)
_SHIP = r"(?:(?:The|This) (?:ship|vessel|small craft|craft)|It)"
_TONS = rf"({_FIGURE}|{COUNT}) d?tons?"
_PRICE = rf"([MGk]?Cr\.? ?{_FIGURE}|{_FIGURE} ?MCr)"

# In a sentence of any other shape these are still found, and it goes into the notes whole.
_ANYWHERE = {
    "jump": r"performance of\b.{0,40}?\bJump[- ](\d)",
    "thrust": r"\b(\d{1,2})[- ]?G acceleration",
    "fuel": rf"(?i)fuel tankage (?:of|is) {_TONS}",
    "cargo": rf"(?i)cargo capacity (?:of|is) {_TONS}",
    "armour": r"armou?r[^.()]{0,60}\((\d{1,3}) points?\)",
    "staterooms": rf"(?i)\b({COUNT}) staterooms?\b",
    "low-berths": rf"(?i)\b({COUNT}) low (?:passage )?berths?\b",
    "crew-size": rf"(?i)\bcrew of ({COUNT})\b",
    "price": rf"\bcosts {_PRICE}",
}

Reader = Callable[[ShipDraft, re.Match[str], Place], None]
_SENTENCES: list[tuple[re.Pattern[str], Reader]] = []


def read_paragraphs(passage: Passage, report: Report) -> Iterator[ShipDraft]:
    starts = list(_openings(passage))
    headings = [_heading_above(passage, start) for start in starts]
    bounds = pairwise([*headings, len(passage.lines)])
    for start, (first, limit) in zip(starts, bounds, strict=False):
        lines = range(start, _end(passage.lines, start, limit))
        draft = ShipDraft(report, passage.place(first))
        text = _joined(passage.lines[start : lines.stop])
        opening = _OPENING.search(text)
        before = text[: opening.start()] if opening else ""
        is_inline = first == start and "." not in before and len(before) <= _LONGEST_HEADING
        _read_heading(draft, before if is_inline else "".join(passage.lines[first:start]))
        for sentence in _SENTENCE_BREAK.split(text[len(before) :] if is_inline else text):
            _read_sentence(draft, sentence.removesuffix("."), passage.place(start))
        passage.take(range(first, lines.stop))
        yield draft


def _openings(passage: Passage) -> Iterator[int]:
    text, line, before = "\n".join(passage.lines), 0, 0
    for found in _OPENING.finditer(text):
        breaks = text.count("\n", before, found.start())
        if breaks or not before:
            yield line + breaks
        line, before = line + breaks, found.end() - len(found[0]) + 1


def _plain(line: str) -> str:
    return clean_text(line.replace("**", "")).strip('#>"_= ')


def _joined(lines: list[str]) -> str:
    """A hyphen at the end of a line may part a word, or belong to it as in `Jump-2`."""
    text = "\n".join(filter(None, map(_plain, lines))).translate(str.maketrans("‐‑", "--"))
    text = re.sub(r"(?<=[a-z]{2})(?<!\bone)(?<!\btwo)(?<!ty)(?<!\bpre)-\n(?=[a-z])", "", text)
    return re.sub(r"(?<=\S)-\n", "-", text).replace("\n", " ")


def _heading_above(passage: Passage, start: int) -> int:
    """Its index, or `start` if the paragraph has none."""
    above = (
        at for at in range(start - 1, max(-1, start - 5), -1) if passage.lines[at].strip("-= ")
    )
    if (at := next(above, None)) is None or not _plain(passage.lines[start]).startswith("Using"):
        return start
    line = _plain(passage.lines[at])
    if len(line) > _LONGEST_HEADING or line.endswith(".") or shows_scores(line):
        return start
    is_alone = at == 0 or not passage.lines[at - 1].strip()
    is_named = line.lower() in " ".join(passage.lines[start : start + 3]).lower()
    return at if is_alone or is_named or re.search(r"\bTL[- ]?\d", line) else start


def _end(lines: list[str], start: int, limit: int) -> int:
    """A gap may be only a page's end, and text that follows the price may be anything."""
    last, is_priced = start, False
    for at in range(start + 1, limit):
        if not (line := _plain(lines[at])):
            continue
        before = _plain(lines[last])
        is_priced = is_priced or "costs" in before.split()
        has_stop, has_gap = before.endswith((".", ".)")), at > last + 1
        if has_stop and (has_gap or is_priced) and not _GOES_ON.match(line):
            break
        if (has_gap and is_priced and line[0].isupper() and not _GOES_ON.match(line)) or (
            (has_stop or has_gap) and shows_scores(line)
        ):
            break
        last = at
    return last + 1


def _read_heading(draft: ShipDraft, line: str) -> None:
    if found := _HEADING.fullmatch(_plain(line).strip("-: ")):
        draft.put("tl", found[1] or found[3])
        draft.put("name", found[2])


def _read_sentence(draft: ShipDraft, sentence: str, place: Place) -> None:
    for pattern, reader in _SENTENCES if len(sentence) <= _LONGEST_SENTENCE else ():
        if found := pattern.fullmatch(sentence):
            reader(draft, found, place)
            return
    _keep(draft, sentence)
    is_aside = sentence.startswith(("(", "If "))
    for key, anchor in _ANYWHERE.items():
        if key.replace("-", "_") in draft.details or is_aside:
            continue
        if found := re.search(anchor, sentence):
            draft.put(key, found[1], place)
    if opening := _OPENING.match(sentence):
        draft.put("tons", next(re.finditer(_FIGURE, opening[0]))[0], place)


def _keep(draft: ShipDraft, sentence: str) -> None:
    """The notes stay one paragraph."""
    if sentence := sentence.strip(" ,"):
        stop = "" if sentence.endswith(".)") else "."
        draft.notes[-1:] = [" ".join([*draft.notes[-1:], f"{capitalised(sentence)}{stop}"])]


def _fit(draft: ShipDraft, text: str) -> None:
    for item in listed(text):
        draft.systems.append(capitalised(re.sub(r"^an? ", "", item)))


def _sentence(pattern: str) -> Callable[[Reader], Reader]:
    """Sentences are tried in the order of this file."""

    def listing(reader: Reader) -> Reader:
        _SENTENCES.append((re.compile(pattern, re.IGNORECASE), reader))
        return reader

    return listing


@_sentence(
    rf"Using an? ({_FIGURE})[-– ]+d?ton (\w+ )?hull"
    rf"(?: \(({_FIGURE}) Hull(?: points?)?(?:, | and )({_FIGURE}) Structure,? ?([^()]*)\))?"
    r"(?:,? ([^(].*))?"
)
def _hull(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    for key, group in (("tons", 1), ("hull", 3), ("structure", 4)):
        draft.put(key, found[group], place)
    _fit(draft, f"{found[2]}hull" if found[2] else "")
    named = re.match(r"(?:the|this) ((?:[A-Z][\w'’/-]* )+)", found[6] or "")
    if named and not draft.name:
        draft.put("name", named[1])
    _keep(draft, found[6] or "")
    _keep(draft, f"Its hull is {found[5]}" if found[5] else "")


@_sentence(
    rf"{_SHIP} mounts (.+?),? giving a performance of (?:Jump[- ]?(\d) and )?(\d\d?)[- ]?G"
    "(?: acceleration)?"
)
def _drives(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    _fit(draft, found[1])
    draft.put("jump", found[2] or ("" if "jump" in found[1].lower() else "0"), place)
    draft.put("thrust", found[3], place)


@_sentence(rf"Fuel tankage (?:of|is) {_TONS}(?:,? (?:which )?(supports .*))?")
def _fuel(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    draft.put("fuel", found[1], place)
    _keep(draft, f"Its fuel {found[2]}" if found[2] else "")


@_sentence(rf"Cargo capacity is {_TONS}|{_SHIP} has no cargo capacity")
def _cargo(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    draft.put("cargo", found[1] or "0", place)


@_sentence(r"There (?:is|are) (\w+ small craft hang[ae]rs?\b.*)")
def _hangars(draft: ShipDraft, found: re.Match[str], _: Place) -> None:
    draft.systems.append(capitalised(found[1]))


@_sentence(rf"There are no special features.{{0,20}}|{_SHIP} does not come with weapons.{{0,20}}")
def _nothing(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    """The card shows as much."""


@_sentence(r"There (?:is|are) (.*\b(?:stateroom|berth|cabin|cockpit).*)")
def _berths(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    """An emergency berth holds several people and earns no fare, so it is only a fitting."""
    for item in listed(found[1]):
        count, what = counted(item)
        berths = re.fullmatch(r"(stateroom|low (?:passage )?berth)s?(?: \((.*)\))?", what)
        if berths and count is not None:
            label = "staterooms" if berths[1] == "stateroom" else "low berths"
            draft.put(label, str(count), place)
            _keep(draft, f"{label}: {berths[2]}" if berths[2] else "")
        elif not re.fullmatch("no (?:staterooms|low berths)", item):
            _fit(draft, item)


@_sentence(r"Installed on the hardpoints? (?:is|are) (.+)")
def _weapons(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    draft.put("weapons", found[1], place)


@_sentence(
    r"The hull (?:is of an?|has an?|is) (\w+)(?: configuration)?,? (?:and )?(?:is )?"
    r"(?:armou?red with ([^()]+) \((\d+) points?\)|no additional armou?r has been installed)"
    r"(?:,? and (.+))?"
)
def _armour(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    draft.systems += [f"{found[1].capitalize()} hull", f"{found[2]} armour" if found[2] else ""]
    draft.put("armour", found[3] or "0", place)
    _keep(draft, f"The hull {found[4]}" if found[4] else "")


@_sentence(rf"{_SHIP} (?:requires|has) a crew of ({COUNT})(?:: (.+))?")
def _crew(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    draft.put("crew", found[2], place)
    draft.crew.size = count_of(found[1])


@_sentence(rf"{_SHIP} costs {_PRICE}(?![.,]?\d)(.*?)(?:,? and (takes .*))?")
def _price(draft: ShipDraft, found: re.Match[str], place: Place) -> None:
    draft.put("price", found[1], place)
    terms = re.sub(r"^\(([^()]*)\)", r"\1", found[2].strip(" ,"))
    _keep(draft, f"Its price is given {terms}" if terms else "")
    _keep(draft, f"It {found[3]}" if found[3] else "")


@_sentence(
    r"Adjacent to the bridge is (.+)|Special features include (.+)"
    rf"|{_SHIP} (?:is|comes) equipped with (.+?)(?:, (in keeping .+))?"
    rf"|{_SHIP} has (\w+ hardpoints? and .+? fire control)(?:, but has no weapons installed)?"
    r"|(.+) (?:is|are) carried as ammunition for the [\w ]+"
    r"|In addition, this \w+ has \w+ screens?: (.+)"
)
def _fittings(draft: ShipDraft, found: re.Match[str], _: Place) -> None:
    fittings, *remarks = filter(None, found.groups())
    _fit(draft, fittings)
    if remarks:
        draft.systems[-1] += f", {remarks[0]}"
