"""Creatures in pasted text: where each begins and ends, and the name and prose around it."""

import re
from collections.abc import Iterator, Sequence

from generator.importers.character.pasted.lines import is_section
from generator.importers.character.skills import are_skills
from generator.importers.character.vocabulary import field_for
from generator.importers.creature.draft import CreatureDraft
from generator.importers.creature.lines import Line, filled_lines, shows_scores
from generator.importers.creature.stat_blocks import StatBlock, stat_block_at
from generator.importers.creature.vocabulary import VOCABULARY, key_for
from generator.importers.rows import tables
from generator.importers.source import Passage
from generator.problems import Report
from generator.sources.tree import Fields

_MOST_PROSE = 60  # lines between a name and its stat block
_PARTS_OF_A_PERSON = {"combat", "stats", "vitals", "defence", "defense", "status", "health"}
_OTHER_RECORD = re.compile(r"(?i)\d-ton hull|#app")
_SENTENCE_END = re.compile(r"[.!?…][\"'’”)]?$")


def read_pasted(passage: Passage, report: Report) -> Iterator[CreatureDraft]:
    text = "\n".join(passage.lines)
    has_number = bool(re.search("(?i)# ?app", text))
    if has_number:
        yield from _read_encounter_tables(passage, report)
    if has_number or all(VOCABULARY.may_mention(text, key) for key in ("speed", "hits")):
        yield from _read_stat_blocks(passage, report)


def _read_stat_blocks(passage: Passage, report: Report) -> Iterator[CreatureDraft]:
    lines = filled_lines(passage)
    blocks = list(_stat_blocks(lines))
    limits = [*(block.start for block in blocks[1:]), len(lines)]
    for block, limit in zip(blocks, limits, strict=False):
        end = _end_of_description(lines, block.end, limit)
        draft = CreatureDraft(report, passage.place(lines[block.start].first))
        draft.pack_is_a_score = any(key_for(one.label) == "instinct" for one in block.values)
        for label, value, line in block.values:
            if not label:
                draft.error(value, passage.place(line.first))
            elif not draft.put(label, value, passage.place(line.first)):
                draft.add_note(label, value)
        draft.notes += _paragraphs(lines[block.end : end])
        passage.take(range(lines[block.start].first, lines[end - 1].last + 1))
        yield draft


def _stat_blocks(lines: list[Line]) -> Iterator[StatBlock]:
    at, free, previous = 0, 0, None
    while at < len(lines):
        block = stat_block_at(lines, at, previous if at == free else None)
        if block and (named := _with_title(block, lines, free)):
            yield (previous := named)
            at = free = named.end
        else:
            at += 1


def _with_title(block: StatBlock, lines: list[Line], free: int) -> StatBlock | None:
    """With the line above that names it, and the prose between. None if it is somebody's."""
    at = block.start - 1
    while at >= max(free, block.start - _MOST_PROSE) and _is_prose(lines[at]):
        at -= 1
    title = lines[at] if at >= free and _is_title(lines, at, free) else None
    name = next((value for label, value, _ in block.values if key_for(label) == "name"), "")
    if title and name.casefold() in ("", title.text.casefold()):
        if block.may_be_a_person and _is_part_of_a_person(lines, at, free):
            return None
        prose = (("notes", text, title) for text in _paragraphs(lines[at + 1 : block.start]))
        return block.with_values(at, ("name", name or title.text, title), *prose)
    if block.may_be_a_person and not name:
        return None
    return block.with_values(block.start, ("name", name or block.stand_in, lines[block.start]))


def _is_title(lines: list[Line], at: int, free: int) -> bool:
    line = lines[at]
    is_set_off = line.after_gap or at == free or line.heading or lines[at - 1].heading
    is_short = len(line.text) <= 60 and not re.search(r"\t|: |:$|[a-z]{3}\.$", line.text)
    return bool(is_set_off and is_short) and not (shows_scores(line.text) or are_skills(line.text))


def _is_part_of_a_person(lines: list[Line], at: int, free: int) -> bool:
    """Whether this title heads a section of the character above it."""
    title = lines[at]
    if title.text.lower() in _PARTS_OF_A_PERSON or is_section(title.text) or field_for(title.text):
        return True
    above = lines[max(free, at - _MOST_PROSE) : at] if title.heading else []
    greater = [index for index, line in enumerate(above) if 0 < line.heading < title.heading]
    section = above[greater[-1] + 1 :] if greater else []
    own = next((index for index, line in enumerate(section) if line.heading), len(section))
    return any(shows_scores(line.text) for line in section[:own])


def _is_prose(line: Line) -> bool:
    words = len(line.text.split())
    is_sentence = words >= 10 or (words >= 2 and _SENTENCE_END.search(line.text))
    is_other = line.heading or "\t" in line.text or _OTHER_RECORD.search(line.text)
    return bool(is_sentence) and not is_other and not shows_scores(line.text)


def _end_of_description(lines: list[Line], start: int, limit: int) -> int:
    """Paragraphs of prose below a creature are about it, up to the next heading or record."""
    end = start
    while end < limit:
        is_section_heading = is_section(lines[end].text) or field_for(lines[end].text) == "notes"
        first = end + (is_section_heading and end + 1 < limit)
        stop = next((at for at in range(first + 1, limit) if lines[at].after_gap), limit)
        if not _is_prose(lines[first]) or any(shows_scores(one.text) for one in lines[first:stop]):
            break
        end = stop
    return end


def _paragraphs(lines: list[Line]) -> list[str]:
    joined = "".join(("\n" if line.after_gap else " ") + line.text for line in lines)
    return list(filter(None, map(str.strip, joined.split("\n"))))


def _read_encounter_tables(passage: Passage, report: Report) -> Iterator[CreatureDraft]:
    """Rows with a UPP and a number appearing, which need no name."""
    for table in list(tables(passage, _is_encounter_header, lambda _: False)):
        passage.take(table.lines)
        for fields, _ in table.records:
            yield _encounter(fields, report)


def _is_encounter_header(cells: Sequence[str]) -> bool:
    return {"pack", "characteristics"} <= {key_for(cell) for cell in cells if len(cell) < 40}


def _encounter(fields: Fields, report: Report) -> CreatureDraft:
    draft = CreatureDraft(report, fields.place)
    for label, value in fields.items():
        if not draft.put(label, value):
            draft.add_note(label, value)
    described = (value for label, value in fields.items() if label.lower() in ("size", "subtype"))
    draft.details.setdefault("name", " ".join(described).partition(" (")[0])
    return draft
