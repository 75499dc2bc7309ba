"""The format of refscreen.yaml. Flags set the same keys. Text keeps its file and line."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from generator.sources.files import DEFAULT_THEME
from generator.sources.limits import BLANK_CARDS, HIGHEST_DPI, JUMP, LOWEST_DPI, PANELS, TRADE_DM
from generator.sources.validation import Model, fault_at

LANGUAGE_CODE = "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*(@[A-Za-z]+)?$"
ANY_SCALAR = {"type": ["string", "number", "boolean", "null"]}
_NOT_BLANK = {"type": ["string", "number", "boolean"], "minLength": 1}

Wording = str | Mapping[str, str]
"""A user's text: as typed, or a map of language to text."""


def _name(value: Any, check: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    if not check(value):
        raise ValueError(f'"{info.field_name}" needs a value'.replace("_", "-"))
    return value


def _located(value: Any, check: ValidatorFunctionWrapHandler) -> Any:
    check(value)
    return value


def _wording(value: Any) -> Any:
    if isinstance(value, str):
        return value
    if not isinstance(value, dict) or not value:
        raise ValueError("expected text; put quotes around text that starts with [ or {")
    for code, text in value.items():
        if not re.fullmatch(LANGUAGE_CODE, code):
            message = f'"{code}" is not a language code; put quotes around text that holds ": "'
            raise fault_at((code,), message)
        if not isinstance(text, str):
            raise fault_at((code,), f'the "{code}" translation must be text')
    return value


def untranslated(wording: Wording) -> str:
    """As typed; of a language map, the English or else the first."""
    if isinstance(wording, str):
        return wording
    return wording.get("en") or next(filter(None, wording.values()), "")


def listed(value: Any) -> Any:
    """Let one value stand for a list of one, and a blank for an empty list."""
    if isinstance(value, list | tuple):
        return value
    return [] if value == "" else [value]


def blank_is_empty(value: Any) -> Any:
    return {} if value == "" else value


_LANGUAGE_MAP = {
    "type": "object",
    "minProperties": 1,
    "propertyNames": {"pattern": LANGUAGE_CODE},
    "additionalProperties": ANY_SCALAR,
}

Name = Annotated[str, WrapValidator(_name), WithJsonSchema(_NOT_BLANK)]
NameOrBlank = Annotated[str, WrapValidator(_located)]
Words = Annotated[
    Wording, PlainValidator(_wording), WithJsonSchema({"anyOf": [ANY_SCALAR, _LANGUAGE_MAP]})
]
Names = Annotated[list[Name], BeforeValidator(listed, json_schema_input_type=list[Name] | str)]
Paragraphs = Annotated[
    list[Words], BeforeValidator(listed, json_schema_input_type=list[Words] | Words)
]


RECORD_KEYS = ("characters", "ships", "creatures", "gear", "worlds")
Kind = Literal["screen", "cheatsheet", "cards", "map", "trade"]
HANDOUTS = ("screen", "cheatsheet")  # the kinds that are a choice of blocks
# A name becomes part of a file name, so it holds no slash and does not start with a dot.
DOCUMENT_NAME = r'^[^\x00-\x20./\\:*?"<>|][^\x00-\x1f/\\:*?"<>|]{0,99}$'
_PANEL_COUNT = "^(auto|[1-9][0-9]?|100)$"
NO_ACCENT = "none"
_ACCENT = f"^(#[0-9a-fA-F]{{3}}|#[0-9a-fA-F]{{6}}|{NO_ACCENT})$"


def _panel_count(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError('write each panel on a line such as "- {title: Tasks, blocks: [effect]}"')
    if not re.fullmatch(_PANEL_COUNT, str(value)):
        raise ValueError(f'"panels" must be auto or from 1 to {PANELS}, not "{value}"')
    return "auto" if value == "auto" else int(value)


def _panel_list(value: Any) -> Any:
    if not 1 <= len(value) <= PANELS:
        raise ValueError(f'"panels" must list from 1 to {PANELS} panels, not {len(value)}')
    return value


def _accent(value: str) -> str:
    if not re.fullmatch(_ACCENT, value):
        found = f', not "{value}"' if value else ""
        raise ValueError(f'"accent" is a colour in quotes, like "#1f6f8b", or else none{found}')
    return value


def _entry(value: Any) -> Any:
    return {"id": value} if isinstance(value, str) else value


def _titled(value: Any) -> Any:
    return {"title": value} if isinstance(value, str) else value


def _copies(value: Any) -> Any:
    return int(value) if value in ("1", "2", "4") else value


Panel = Annotated[int, Field(ge=1, le=PANELS)]
_PanelCount = Annotated[
    int | Literal["auto"],
    PlainValidator(_panel_count),
    WithJsonSchema(
        {
            "type": ["integer", "string"],
            "minimum": 1,
            "maximum": PANELS,
            "pattern": _PANEL_COUNT,
        }
    ),
]
Up = Annotated[
    Literal[1, 2, 4], BeforeValidator(_copies), WithJsonSchema({"enum": [1, 2, 4, "1", "2", "4"]})
]


class BlockEntry(Model):
    """A block, and where it goes."""

    id: Name = Field(description="A block's id, or SYSTEM:ID to borrow one.")
    panel: Panel | None = Field(None, description="Pin it to this panel, counting from 1.")
    beside: bool = Field(False, description="Set it next to the block before it.")


_Entry = Annotated[BlockEntry, BeforeValidator(_entry, json_schema_input_type=Name | BlockEntry)]
Entries = Annotated[
    list[_Entry], BeforeValidator(listed, json_schema_input_type=list[_Entry] | BlockEntry | str)
]


class PanelEntry(Model):
    """One panel of a screen, or page of a cheat sheet."""

    title: Words = Field("", description="Left out: the topics of its blocks.")
    blocks: Entries | None = Field(None, description="Left out: a share of the other blocks.")


_PanelList = Annotated[
    list[Annotated[PanelEntry, BeforeValidator(_titled, json_schema_input_type=PanelEntry | str)]],
    Field(json_schema_extra={"minItems": 1, "maxItems": PANELS}),
    BeforeValidator(_panel_list),
]
Panels = Annotated[
    Annotated[_PanelCount, Tag("count")] | Annotated[_PanelList, Tag("panels")],
    Discriminator(lambda value: "panels" if isinstance(value, list | tuple) else "count"),
]


class PlayerSideEntry(Model):
    """What the players see on the back of a screen."""

    title: Words = ""
    artwork: Names = Field([], description="Image files, left to right as the players see them.")
    panorama: Name | None = Field(None, description="One image, spread across all the panels.")
    blocks: Entries = Field([], description="Set in type that reads across the table.")


class Shared(Model):
    """Settings of the whole project, which each document may override."""

    title: Words = Field("", description="Printed on every document.")
    logo: NameOrBlank = Field("", description="An image for screens, handouts and card backs.")
    system: Name = Field("mgt2", description="A built-in system, or a system file.")
    languages: Names = Field([], description="Language codes; en if left out.")
    bilingual: bool = Field(False, description="Print the English term beside each translation.")
    catalogues: Names = Field([], description="PO files, besides those in locales/.")
    paper: Names = Field([], description="Printer paper, by name or as WxH; a4 if left out.")
    theme: Name = Field(DEFAULT_THEME, description="A built-in theme, or a theme file.")
    accent: Annotated[str, AfterValidator(_accent)] = Field(
        NO_ACCENT,
        description='A colour such as "#1f6f8b", in place of the theme\'s hues.',
        json_schema_extra={"pattern": _ACCENT},
    )
    engine: Literal["auto", "weasyprint", "reportlab"] = "auto"
    tables: Names = Field(
        [], description="YAML, Markdown, CSV, TSV, XLSX or RollTable files, folders or ZIPs."
    )
    characters: Names = Field([], description="Character files or folders, in any known format.")
    ships: Names = Field([], description="Files or folders of ships.")
    creatures: Names = Field([], description="Files or folders of creatures.")
    gear: Names = Field([], description="Files or folders of weapons, armour and other gear.")
    worlds: Names = Field([], description="Sector files, or other files or folders of worlds.")
    sheet: Literal["duplex", "fronts", "fold", "single"] | None = Field(
        None, description="How cards are put on paper."
    )
    flip: Literal["long", "short"] = Field("long", description="The edge the printer flips on.")
    back_offset: Names = Field([], description="X,Y from refscreen calibrate; mm by default.")
    bleed: Name | None = Field(None, description="A length with its unit, such as 3mm.")
    backs_first: bool = Field(False, description="Put each back before its front.")
    dpi: int = Field(
        300, ge=LOWEST_DPI, le=HIGHEST_DPI, description="The resolution of PNG output."
    )

    @property
    def record_files(self) -> list[str]:
        """What a file holds decides the kind of its records, not the key that names it."""
        return list(dict.fromkeys(name for key in RECORD_KEYS for name in getattr(self, key)))


class _Sized(Shared):
    size: Name | None = Field(None, description="One panel, page or card: a name, or WxH.")


class _Mapped(_Sized):
    subsector: Name | None = Field(None, description="Map just this one: its letter or name.")
    around: Name | None = Field(None, description="Map what lies near this hex or world.")
    jump: int | None = Field(None, ge=1, le=JUMP, description="How far around it; 2 if left out.")


class _ForPlayers(_Sized):
    players: bool | None = Field(
        None, description="Leave out the referee's notes on worlds, and all that is tagged secret."
    )


class _Handout(_Mapped, _ForPlayers):
    preset: Name | None = Field(None, description="The system's list of blocks to start from.")
    blocks: Entries = Field([], description="The blocks, in order, instead of a preset.")
    add: Entries = Field([], description="Further blocks.")
    remove: Names = Field([], description="Blocks to leave out.")
    pins: Annotated[dict[Name, Panel], BeforeValidator(blank_is_empty)] = Field(
        {}, description="The panel that a block must go on."
    )
    panels: Panels | None = Field(
        None, description="An exact number of panels or pages, auto, or a list of them."
    )
    notes: bool = Field(False, description="Rule spare room, to write in.")

    @property
    def listed_panels(self) -> list[PanelEntry]:
        return self.panels if isinstance(self.panels, list) else []

    @property
    def panel_blocks(self) -> list[BlockEntry]:
        return [entry for panel in self.listed_panels for entry in panel.blocks or ()]

    @property
    def panels_are_filled(self) -> bool:
        """Every panel lists its blocks, so none is left for a preset."""
        panels = self.listed_panels
        return bool(panels) and all(panel.blocks is not None for panel in panels)


class _ScreenKeys(_Handout):
    wide: bool = Field(False, description="One wide sheet with fold marks, for a print shop.")
    player_side: (
        Annotated[
            PlayerSideEntry, BeforeValidator(_titled, json_schema_input_type=PlayerSideEntry | str)
        ]
        | None
    ) = None


class _CheatsheetKeys(_Handout):
    up: Up = Field(1, description="Copies to a page.")


class _CardsKeys(_ForPlayers):
    of: Names = Field(
        [], description="Only these kinds: characters, creatures, ships, worlds or gear."
    )
    names: Names = Field([], description="Only the records with these names.")
    tags: Names = Field([], description="Only the records with these tags.")
    carried: bool = Field(False, description="Add the weapons and armour that characters carry.")
    blank: int = Field(0, ge=0, le=BLANK_CARDS, description="Blank ones to fill in by pencil.")
    odds: bool = Field(True, description="Print the chances beside skills and attacks.")
    back: Literal["data", "plain"] = Field("data", description="A plain back is only decorated.")


class _MapKeys(_Mapped, _ForPlayers):
    poster: bool = Field(False, description="A whole sector on one large page, not as an atlas.")


_TradeDM = Annotated[int, Field(ge=-TRADE_DM, le=TRADE_DM)]


class _TradeKeys(_Sized):
    origin: Name | None = Field(None, alias="from", description="Where it starts: a hex or a name.")
    to: Name | None = Field(None, description="Where it ends: a hex or a name.")
    dm: _TradeDM = Field(0, description="Added to the traffic rolls, or else to a sale.")
    broker: _TradeDM = Field(0, description="The trader's Broker skill, or a hired broker's DM.")


class Screen(_ScreenKeys):
    """A referee screen."""

    kind: Literal["screen"]


class Cheatsheet(_CheatsheetKeys):
    """A sheet to hand round."""

    kind: Literal["cheatsheet"]


class Cards(_CardsKeys):
    """Cards or sheets of characters, creatures, ships, worlds and gear."""

    kind: Literal["cards"]


class Map(_MapKeys):
    """A subsector, a neighbourhood or a whole sector."""

    kind: Literal["map"]


class Trade(_TradeKeys):
    """The odds of a run between two worlds."""

    kind: Literal["trade"]


class Settings(_ScreenKeys, _CheatsheetKeys, _CardsKeys, _MapKeys, _TradeKeys):
    """Every key: the project's, under a document's, under the flags."""


KINDS: dict[Kind, type[Shared]] = {
    "screen": Screen,
    "cheatsheet": Cheatsheet,
    "cards": Cards,
    "map": Map,
    "trade": Trade,
}


class ProjectFile(Shared):
    """A refscreen project."""

    encoding: Names = Field(
        [], description="Of files that are not Unicode, such as windows-1250; or FILE=NAME."
    )
    documents: dict[str, Screen | Cheatsheet | Cards | Map | Trade] = Field(
        {},
        description="What to build, by name. Left out: a screen, a cheat sheet, any cards and map.",
        json_schema_extra={"propertyNames": {"pattern": DOCUMENT_NAME}, "minProperties": 1},
    )
