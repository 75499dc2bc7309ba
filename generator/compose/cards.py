"""Records as cards. Each kind's template, templates/cards/KIND.jinja, says what goes on one."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from generator.blocks import Block, Card, Notes, plain
from generator.compose.card_checks import check_templates, own_templates
from generator.compose.card_dialect import run_template
from generator.compose.card_functions import CardContent
from generator.compose.figures import Deck, figures_of
from generator.problems import Report
from generator.project import Document
from generator.records import Record, blank_record
from generator.sandbox import contained, located_faults
from generator.sources.files import TEMPLATES
from generator.sources.limits import CARD_TEMPLATES

_deck = lru_cache(maxsize=16)(Deck)


def compose_cards(document: Document, roomy: bool, sheet: bool, report: Report) -> list[Card]:
    """A `roomy` card is larger than a playing card, and a `sheet` is half a page or more."""
    deck = _deck(
        document.system, document.language, roomy, sheet, document.odds, document.back == "plain"
    )
    files = own_templates(document.templates, report)
    work = partial(_compose_all, document, deck, files)
    blamed = files[0] if len(files) == 1 else files[0].parent if files else None
    return contained(work, blamed, CARD_TEMPLATES, len(document.records), report)


def _compose_all(document: Document, deck: Deck, files: list[Path], report: Report) -> list[Card]:
    own, root = (document.templates, document.root) if files else (None, TEMPLATES)
    if own:
        check_templates(files, own, root, report)
    records = document.records
    if deck.sheet if document.players is None else document.players:
        records = tuple(record.for_players() for record in records)
        if document.players is None and records != document.records:
            report.note("a world's sheet is a handout, so it has no notes; --no-players adds them")
    cards = [compose_card(record, deck, own, root) for record in records]
    if document.blank:
        cards.append(compose_card(blank_record(document.blank), deck, own, root, blank=True))
    plain_back = document.title if document.back == "plain" else None
    if document.logo or plain_back is not None:
        return [replace(card, logo=document.logo, plain_back=plain_back) for card in cards]
    return cards


def compose_card(
    record: Record, deck: Deck, own: Path | None = None, root: Path = TEMPLATES, blank: bool = False
) -> Card:
    """`own` is a project's templates folder, and `root` the folder that they must stay inside."""
    odds, content = figures_of(record, deck), CardContent(limited=own is not None)
    variables = {"record": record, "odds": odds, "language": deck.language}
    variables |= {"blank": blank, "roomy": deck.roomy, "sheet": deck.sheet}
    variables["plain_back"] = deck.plain_back
    occasion = "on a blank card" if blank else f'on the card for "{record.name[:60]}"'
    with located_faults(own, occasion):
        run_template(record.kind, own, root, content.functions() | variables)
    return Card(
        title=record.name if content.title is None else content.title,
        tag=content.tag,
        subtitle=content.subtitle,
        credit=odds.credit,
        front=tuple(content.front),
        back=tuple(content.back),
        accent=record.accent,
        copies=record.copies,
        place=record.place,
        kind=record.kind,
        portrait=content.face,
        foot=content.foot,
        legend="" if _has_legend(content.front, odds.legend) else odds.legend,
    )


def _has_legend(front: list[Block], legend: str) -> bool:
    """As a note that is sure to be printed."""
    parts = (part for block in front if not (block.optional or block.under) for part in block.parts)
    return any(legend in map(plain, part.paragraphs) for part in parts if isinstance(part, Notes))
