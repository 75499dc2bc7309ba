"""The controls that the page draws for the project, and for a document of each kind."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from generator.designer.design import Json, LoadedProject
from generator.designer.settings import menus
from generator.designer.settings.menus import Menu
from generator.editions import theme_name
from generator.project.selection import MAP
from generator.project.settings import (
    HANDOUTS,
    NO_ACCENT,
    RECORD_KEYS,
    Settings,
    Wording,
    untranslated,
)
from generator.sources.limits import BLANK_CARDS, JUMP, TRADE_DM
from generator.themes import load_theme
from generator.themes.colours import six_digits

NO_LOGO = "none"
_MORE, _SIDE, _PRINTING = "More settings", "Players’ side", "Printing"
_ACCENTS = {
    NO_ACCENT: "The theme’s",
    "#b3122b": "Red",
    "#9c3d14": "Rust",
    "#1d7044": "Green",
    "#0b7078": "Teal",
    "#1b5f96": "Blue",
    "#5d3b9c": "Violet",
}
_SHEETS = {
    "": "Two-sided if needed",
    "duplex": "Two-sided",
    "fronts": "Fronts only",
    "fold": "Fold over, printed on one side",
    "single": "One to a page, for a print shop",
}
_FIXED_MENUS = {
    "accent": _ACCENTS,
    "sheet": _SHEETS,
    "flip": {"long": "Long edge", "short": "Short edge"},
    "bilingual": {"false": "No", "true": "With the English terms"},
    "logo": {NO_LOGO: "None"},
    "bleed": {"0mm": "None", "3mm": "3 mm", "1/8in": "⅛ inch"},
}
_LABELS = {
    "system": "System",
    "languages": "Language",
    "theme": "Theme",
    "paper": "Paper",
    "accent": "Accent colour",
    "logo": "Logo",
    "bilingual": "Bilingual",
    "sheet": "Sides",
    "flip": "Flip edge",
    "bleed": "Bleed",
}


def _control(type_: str, setting: str, label: str, value: Any, **more: Any) -> Json:
    """`group` folds it away under that heading, `whole` gives it the pane's width, and `inline`
    also puts its label beside it."""
    return {"type": type_, "setting": setting, "label": label, "value": value, "group": "", **more}


def _select(setting: str, label: str, value: str, menu: Mapping[str, str], **more: Any) -> Json:
    value = menus.as_in(menu, value)
    options = list(menus.including(menu, value).items())
    return _control("select", setting, label, value, options=options, **more)


def _check(setting: str, label: str, value: bool | None, group: str = _MORE, **more: Any) -> Json:
    return _control("check", setting, label, bool(value), group=group, whole=True, **more)


def _pictures(setting: str, label: str, names: list[str | None], **more: Any) -> Json:
    files = list(filter(None, names))
    return _control("pictures", setting, label, files, whole=True, **more)


@dataclass(frozen=True)
class Controls:
    loaded: LoadedProject
    fields: Json  # from `menus.fields`

    def of_project(self) -> list[Json]:
        shared = self.loaded.project.shared
        offset = ",".join(shared.back_offset)
        controls = [
            self._words("title", shared.title, "Left empty, each document has its own", whole=True),
            self._for_all("system", whole=True),
            self._for_all("theme"),
            self._for_all("accent", colour=self._colour(shared)),
            _pictures("logo", "Logo", [shared.logo]),
            self._ticks("languages", "Languages to build"),
            self._ticks("paper", "Papers to build for"),
            _check("bilingual", "Print the English term beside each translation", shared.bilingual),
            self._for_all("flip", group=_PRINTING),
            self._for_all("sheet", group=_PRINTING) | {"label": "Sides of cards"},
            self._for_all("bleed", group=_PRINTING),
            _control(
                "text",
                "back-offset",
                "Shift backs, in mm",
                offset,
                group=_PRINTING,
                placeholder="0,0",
            ),
        ]
        for control in controls:
            key = control["setting"].replace("-", "_")
            control["except"] = [entry.name for entry in self.loaded.entries if key in entry.keys]
            control["group"] = control["group"].replace(_MORE, "")
        return controls

    def of_document(self) -> list[Json]:
        """The usual ones come first, and the rest are folded."""
        kind, settings = self.loaded.entry.kind, self.loaded.settings
        of_kind = {
            "screen": self._screen,
            "cheatsheet": self._cheatsheet,
            "cards": self._deck,
            "map": self._map,
            "trade": self._run,
        }
        particular = list(of_kind[kind]()) if kind else []
        is_handout = kind in HANDOUTS
        preset = [self._usual("preset", "Preset", inline=True)] if is_handout else []
        return [
            self._title(),
            self._own("system", group="" if is_handout else _MORE),
            self._own("languages"),
            self._own("theme"),
            *preset,
            *particular,
            self._own("paper", group=_MORE),
            self._own("bilingual", group=_MORE),
            self._own("accent", group=_MORE, colour=self._colour(settings)),
            self._own("logo", group=_MORE, upload=True, inline=False, whole=True),
            self._own("bleed", group=_MORE),
        ]

    def _screen(self) -> Iterator[Json]:
        settings, side = self.loaded.settings, self.loaded.settings.player_side
        yield self._usual("size", "Panel size", other=True)
        yield self._usual("panels", "Panels")
        has_content = bool(side and (side.title or side.blocks or side.artwork or side.panorama))
        yield _check("player-side", "Print a players’ side", bool(side), _SIDE, asks=has_content)
        if side:
            title = self._words("player-title", side.title, "", "Title for the players")
            yield title | {"group": _SIDE, "whole": True}
            yield _pictures("panorama", "Panorama, across all panels", [side.panorama], group=_SIDE)
            yield _pictures("artwork", "Or artwork, one to a panel", [*side.artwork], group=_SIDE)
            sides = {"": "Separate sheets", "duplex": "On the panels’ backs"}
            own = self.loaded.entry.keys.get("sheet") or ""
            yield _select("sheet", "Printed on", own, sides, group=_SIDE, inline=True)
            yield self._own("flip", group=_SIDE)
        yield _check("wide", "One wide sheet with fold marks, for a print shop", settings.wide)
        yield from self._handout()

    def _cheatsheet(self) -> Iterator[Json]:
        yield self._usual("size", "Page size", other=True)
        copies = {"": "1", "2": "2", "4": "4"}
        up = str(self.loaded.settings.up).replace("1", "")
        yield _select("up", "Copies to a page", up, copies)
        yield from self._handout()
        yield self._usual("panels", "Pages", group=_MORE, inline=True)

    def _handout(self) -> Iterator[Json]:
        yield _check("notes", "Rule spare room, to write in", self.loaded.settings.notes)
        if (document := self.loaded.document) and (document.sector or MAP in self.loaded.block_ids):
            yield from self._area(_MORE)

    def _deck(self) -> Iterator[Json]:
        settings, keys = self.loaded.settings, self.loaded.entry.keys
        yield self._usual("size", "Card size", other=True)
        backs = {"": "More of the record", "plain": "Plain, with the logo"}
        yield _select("back", "Backs", settings.back.replace("data", ""), backs)
        yield self._own("sheet")
        yield self._own("flip")
        yield _check("odds", "Print the chances beside skills and attacks", settings.odds)
        yield _check("carried", "Add cards for weapons and armour carried", settings.carried)
        yield self._players(_MORE)
        if not any(map(keys.get, RECORD_KEYS)):
            yield _check("only-blanks", "Only blank cards", "characters" in keys)
        limits = {"min": 0, "max": BLANK_CARDS, "inline": True}
        yield _control("number", "blank", "Blank cards", settings.blank, group=_MORE, **limits)

    def _map(self) -> Iterator[Json]:
        yield from self._area("")
        yield _check("poster", "The whole sector as one poster", self.loaded.settings.poster, "")
        yield self._usual("size", "Page size", other=True, group=_MORE, inline=True)

    def _area(self, group: str) -> Iterator[Json]:
        settings = self.loaded.settings
        sector = menus.sector(self.loaded, settings)
        letters = {"": "–" if settings.around else "All"}
        letters |= menus.subsectors(sector) if sector else {}
        label = "Map: subsector" if group else "Subsector"
        yield _select("subsector", label, settings.subsector or "", letters, group=group)
        worlds = {"": "–"} | (menus.worlds(sector) if sector else {})
        yield _select("around", "Or around a world", settings.around or "", worlds, group=group)
        if settings.around:
            jumps = {str(jump): f"Jump {jump}" for jump in range(1, JUMP + 1)}
            yield _select(
                "jump", "Out to", str(settings.jump or 2), jumps, group=group, inline=True
            )
        yield self._players(group)

    def _players(self, group: str) -> Json:
        label = "For players: leave out secrets and your notes"
        return _check("players", label, self.loaded.settings.players, group)

    def _run(self) -> Iterator[Json]:
        settings = self.loaded.settings
        worlds = menus.worlds(sector) if (sector := menus.sector(self.loaded, settings)) else {}
        limits = {"min": -TRADE_DM, "max": TRADE_DM}
        yield _select("from", "From", settings.origin or "", worlds)
        yield _select("to", "To", settings.to or "", worlds)
        yield _control("number", "dm", "DM to passengers and freight", settings.dm, **limits)
        yield _control("number", "broker", "Broker skill", settings.broker, **limits)
        yield self._usual("size", "Page size", other=True, group=_MORE, inline=True)

    def _usual(self, setting: str, label: str, **more: Any) -> Json:
        field = self.fields[setting]
        return _select(setting, label, field["value"], dict(field["options"]), **more)

    def _title(self) -> Json:
        loaded = self.loaded
        shared, document = loaded.project.shared.title, loaded.document
        inherited = document.language.own(shared) if document else untranslated(shared)
        printed = document.title if document else ""
        is_own = "title" in loaded.entry.keys
        placeholder = f"As the project: {inherited}" if inherited else "" if is_own else printed
        own = loaded.entry.keys.get("title", "")
        return self._words("title", own, placeholder, own=is_own, inline=True)

    def _words(
        self, setting: str, words: Wording, placeholder: str, label: str = "Title", **more: Any
    ) -> Json:
        if not isinstance(words, str) and (document := self.loaded.document):
            label = f"{label} ({document.language.name})"
        text = self._in_language(words)
        return _control("text", setting, label, text, placeholder=placeholder, **more)

    def _in_language(self, words: Wording) -> str:
        document = self.loaded.document
        if isinstance(words, str) or not document:
            return untranslated(words)
        return words.get(document.language.code, "")

    def _for_all(self, setting: str, **more: Any) -> Json:
        (value,) = self._values(setting, self.loaded.project.shared)
        return _select(setting, _LABELS[setting], value, self._menu(setting), **more)

    def _ticks(self, setting: str, label: str) -> Json:
        values = self._values(setting, self.loaded.project.shared)
        options = list(menus.including(self._menu(setting), *values).items())
        return _control("ticks", setting, label, values, options=options, whole=True)

    def _own(self, setting: str, **more: Any) -> Json:
        """A document follows the project in this, unless it has a value of its own."""
        menu, is_own = self._menu(setting), setting in self.loaded.entry.keys

        def named(values: list[str]) -> str:
            return ", ".join(menu.get(value, value) for value in values)

        inherited = named(self._values(setting, self.loaded.project.shared))
        own = self._values(setting, self.loaded.settings) if is_own else []
        options = {"": f"As the project: {inherited}"} | {k: v for k, v in menu.items() if k}
        options.setdefault(",".join(own), named(own))
        more = {"own": is_own, "inline": True} | more
        return _select(setting, _LABELS[setting], ",".join(own), options, **more)

    def _menu(self, setting: str) -> Menu:
        field = self.fields.get("language" if setting == "languages" else setting)
        return dict(field["options"]) if field else _FIXED_MENUS[setting]

    def _values(self, setting: str, settings: Settings) -> list[str]:
        value = getattr(settings, setting)
        if setting == "theme":
            value = theme_name(settings, self.loaded.project.resources)
        unsaid = {"languages": "en", "paper": "a4", "logo": NO_LOGO, "bleed": "0mm"}
        value = str(value) if isinstance(value, bool) else value or unsaid.get(setting, "")
        values = value if isinstance(value, list) else [value]
        return [menus.as_in(self._menu(setting), one) for one in values]

    def _colour(self, settings: Settings) -> str:
        """For the colour picker to start from."""
        if settings.accent != NO_ACCENT:
            return six_digits(settings.accent)
        resources = self.loaded.project.resources
        with self.loaded.design.reading():
            theme = resources.by_name_or_path(load_theme, theme_name(settings, resources))
        return theme.palette["accent"] if theme else "#000000"
