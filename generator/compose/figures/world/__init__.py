"""A world's derived figures: the `odds` of templates/cards/world.jinja."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.blocks import (
    HOUSE_MARK,
    NBSP,
    SEPARATOR,
    Cell,
    Column,
    Span,
    Stat,
    Table,
    Text,
    plain,
    spans,
)
from generator.compose.figures import Deck, Figures
from generator.compose.figures.parts import labelled, legend_for, phrases, table_in
from generator.compose.figures.world import codes
from generator.compose.figures.world.bases import base_letters, base_name, zone_name
from generator.compose.figures.world.neighbours import (
    neighbours_map,
    neighbours_table,
    neighbours_title,
)
from generator.compose.figures.world.profile import (
    NOTHING,
    Row,
    ban_columns,
    ban_rows,
    jump_point,
    people_text,
    row_for,
    table_for,
)
from generator.compose.reference import credit_line
from generator.compose.reference.formatter import SystemFormatter
from generator.languages import Language
from generator.maps import StarMap
from generator.records.world import DIGITS, World
from generator.rules import System


@dataclass(frozen=True)
class WorldFigures(Figures):
    """Text is in the document's language. docs/card-templates.md describes each field."""

    title: str
    location: str
    zone: str
    gas_giants: str
    scores: tuple[Stat, ...]
    facts: Table | None
    bans: Text
    bans_by_level: Table | None
    jump_times: Table | None
    jump_key: str
    star_system: Text
    remarks: Text
    neighbourhood: str
    map: StarMap | None
    neighbours: Table | None
    source: str


def figures(world: World, deck: Deck) -> WorldFigures:
    system, language = deck.system, deck.language
    facts, bans = _Facts(world, deck).table(), ban_rows(world, system, language)
    jump_times, jump_key = jump_point(world, system, language)
    banned = _bans(world, bans, deck)
    return WorldFigures(
        credit=credit_line(system, language),
        legend=legend_for(language, facts, banned, jump_times),
        title=world.name or (str(world.hex) if world.hex else language.text("Unnamed")),
        location=_location(world),
        zone=zone_name(world.zone, language),
        gas_giants=_gas_giants(world, language),
        scores=tuple(_scores(world, language)),
        facts=facts,
        bans=banned,
        bans_by_level=_bans_by_level(bans, language),
        jump_times=jump_times,
        jump_key=jump_key,
        star_system=_star_system(world, language),
        remarks=_remarks(world, deck),
        neighbourhood=neighbours_title(language),
        map=neighbours_map(world, language),
        neighbours=neighbours_table(world, language, deck.sheet),
        source=world.metadata.credit,
    )


def lists(world: World, system: System) -> dict[str, list[str]]:
    return {"trade-codes": codes.trade_codes(world, system)}


def _joined(texts: Iterable[Text], joint: str = SEPARATOR) -> Text:
    return spans(*(part for text in texts if text for part in (joint, text)))[1:] or ""


def _location(world: World) -> str:
    metadata, at = world.metadata, world.hex
    subsector = metadata.subsectors.get(at.subsector, "") if at and at.in_sector else ""
    in_sector = f"{metadata.name} {at or ''}".strip() if world.name or metadata.name else ""
    return phrases(in_sector, subsector if subsector != metadata.name else "")


def _scores(world: World, language: Language) -> Iterator[Stat]:
    labels = (
        language.text_in("world’s digit", "Port"),
        language.text_in("world’s digit", "Size"),
        language.text_in("world’s digit", "Atm"),
        language.text_in("world’s digit", "Hyd"),
        language.text_in("world’s digit", "Pop"),
        language.text_in("world’s digit", "Gov"),
        language.text_in("world’s digit", "Law"),
        language.text_in("world’s digit", "TL"),
    )
    return map(Stat, labels, world.uwp.replace("-", "").ljust(len(labels), "?"))


@dataclass(frozen=True)
class _Facts:
    """What the profile says, a row for each thing that a crew asks."""

    world: World
    deck: Deck

    def table(self) -> Table | None:
        language, world = self.deck.language, self.world
        bases = (base_name(letter, language) for letter in base_letters(world, self.deck.system))
        facts = (
            (language.text_in("world’s fact", "Port"), self._port()),
            (language.text_in("world’s fact", "Bases"), _joined(dict.fromkeys(bases))),
            (language.text_in("world’s fact", "Surface"), self._surface()),
            (language.text_in("world’s fact", "Air"), self._air()),
            (language.text_in("world’s fact", "People"), self._people()),
            (language.text_in("world’s fact", "Tech"), self._tech()),
            (language.text_in("world’s fact", "Trade"), self._trade()),
        )
        rows = tuple((Cell(label), Cell(text)) for label, text in facts if text)
        return Table((Column(kind="label"), Column()), rows) if rows else None

    def _row(self, digit: str) -> Row | None:
        return row_for(digit, self.world.profile, self.deck.system, self.deck.language)

    def _unexplained(self, digit: str, name: str = "") -> str:
        """For a digit with no row. It needs its `name` where it shares a line with another."""
        language, code = self.deck.language, getattr(self.world.profile, digit)
        if not table_for(digit, self.deck.system):
            return ""
        if code is None:
            return language.text("{what}: unknown", what=name) if name else language.text("Unknown")
        letter = DIGITS[code] if isinstance(code, int) else str(code)
        return (name or language.text("Code")) + NBSP + letter

    def _port(self) -> Text:
        if not (row := self._row("starport")):
            return self._unexplained("starport")
        no_fuel = self.deck.language.text("No fuel") if "fuel" in row.table.columns else ""
        yard = _named(row, "yard") if self.deck.roomy else ""
        return _joined((row.text("quality"), _named(row, "fuel") or no_fuel, yard))

    def _surface(self) -> Text:
        language, size, water = self.deck.language, self._row("size"), self._row("hydrographics")
        if size:
            body = _joined((size.text("diameter"), size.text("gravity")))
        else:
            body = self._unexplained("size", language.text("Size"))
        if water and (share := plain(water.text("water"))):
            figure, mark, _ = share.partition(HOUSE_MARK)
            return _joined((body, language.text("{share}% water", share=figure) + mark))
        return _joined((body, self._unexplained("hydrographics", language.text("Hydrographics"))))

    def _air(self) -> Text:
        if not (row := self._row("atmosphere")):
            return self._unexplained("atmosphere")
        return _joined((row.text("atmosphere"), _named(row, "gear")))

    def _people(self) -> Text:
        language, world = self.deck.language, self.world
        row, name = self._row("government"), language.text("Government")
        rulers = row.text("government") if row else self._unexplained("government", name)
        if row and rulers and (self.deck.sheet or not world.profile.government):
            rulers = _named(row, "government")  # or "None" would seem to count the people
        if world.profile.population is None:
            return _joined((language.text("Unknown"), rulers if row else ""))
        is_ruled = world.profile.population or world.profile.government
        return _joined((people_text(world, self.deck.system, language), rulers if is_ruled else ""))

    def _tech(self) -> Text:
        language, level, row = self.deck.language, self.world.profile.tl, self._row("tl")
        if level is None:
            return language.text("Unknown")
        if not level and self.world.profile.population == 0:
            return ""
        era = (row.text("era"), row.text("example") if self.deck.roomy else "") if row else ()
        return _joined((language.text("TL {level}", level=level), *era))

    def _trade(self) -> Text:
        system, language = self.deck.system, self.deck.language
        if not (table := table_in(system, codes.BLOCK)):
            return ""
        formatter = SystemFormatter(system, language, codes.BLOCK)

        def named(code: str, row: Row) -> Text:
            name = row.text("name")
            mark = "" if HOUSE_MARK in plain(name) else row.mark
            letters = Span(codes.code_text(code, language), "strong")
            return spans(letters, name and NBSP, name, mark)

        found = codes.code_rows(self.world, system).items()
        texts = [named(code, Row(formatter, table, row)) for code, row in found]
        if codes.undecided_codes(self.world, system):
            texts.append(language.text("Others unknown") if texts else language.text("Unknown"))
        return _joined(texts)


def _named(row: Row, column: str) -> Text:
    """A cell that makes no sense without its heading."""
    if not (text := row.text(column)):
        return ""
    heading = row.formatter.language.text("{heading}:", heading=row.heading(column))
    return spans(heading + NBSP, text)


def _bans(world: World, rows: list[Row], deck: Deck) -> Text:
    """Column by column, the strictest first, since those are the ones that catch a crew out."""
    language, profile = deck.language, world.profile
    if not table_for("law", deck.system):
        return ""
    if profile.law is None and profile.population != 0:
        return language.text("Unknown")
    if not rows:
        return language.text("Nothing")
    columns = ban_columns(rows[0])
    return _joined(row.text(column) for column in columns for row in reversed(rows))


def _bans_by_level(rows: list[Row], language: Language) -> Table | None:
    if not rows:
        return None
    keys = ban_columns(rows[0])
    columns = (
        Column(language.text_in("world’s digit", "Law"), "label"),
        *(Column(rows[0].heading(key)) for key in keys),
    )
    cells = ([row.text(key) or NOTHING for key in ("code", *keys)] for row in reversed(rows))
    return Table(columns, tuple(tuple(map(Cell, texts)) for texts in cells))


def _gas_giants(world: World, language: Language) -> str:
    if (count := world.gas_giants) is None:
        return ""
    if not count:
        return language.text("No gas giant")
    return language.plural("{count} gas giant", "{count} gas giants", count)


def _star_system(world: World, language: Language) -> Text:
    return labelled(
        (
            (language.text("Allegiance"), _allegiance(world)),
            (language.text("Stars"), world.stars),
            (language.text("Belts"), world.belts),
        )
    )


def _allegiance(world: World) -> str:
    return world.metadata.allegiances.get(world.allegiance) or world.allegiance


def _remarks(world: World, deck: Deck) -> Text:
    remarks = " ".join(codes.other_remarks(world, deck.system))
    return labelled(((deck.language.text("Remarks"), remarks), *world.extras))
