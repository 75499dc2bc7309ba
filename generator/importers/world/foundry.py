"""The `world` actors of both Foundry systems. Each is told by its keys."""

import re
from collections.abc import Iterator

from generator.importers import SourceFile
from generator.importers.character.foundry.actor import FoundryDocument, body
from generator.importers.entries import foundry_documents
from generator.importers.values import as_text, clean_text, filled_text, maps_in, to_int, value_at
from generator.importers.world.codes import digit, uwp_from
from generator.importers.world.draft import WorldDraft
from generator.problems import Report
from generator.records.world import Metadata, World
from generator.sources.html import html_text

_DIGITS = (
    "size",
    "atmosphere",
    "hydrographics",
    "population",
    "government",
    "lawLevel",
    "techLevel",
)
_TWODSIX_BASES = {"navalBase": "N", "scoutBase": "S", "pirateBase": "C"}
_TWODSIX_FEATURES = {"highPort": "Highport", "travellersAid": "Travellers' Aid"}
_TWODSIX_COUNTS = {"planetoidBelt": "numPlanetoidBelts", "gasGiant": "numGasGiants"}
_TWODSIX_NOTES = {
    "Exports": "mainExports",
    "Imports": "mainImports",
    "Economy": "economicLevel",
    "Market": "marketProfile",
    "Currency": "localCurrency",
    "Port fees": "portFees",
    "Climate": "climate",
    "Hazards": "hazards",
    "Special rules": "specialRules",
    "Hooks": "adventureHooks",
    "Related": "relatedActors",
}


def read_actors(source: SourceFile, report: Report) -> Iterator[World]:
    """Each is kept, since the planets of one system share a hex."""
    sectors: dict[str, Metadata] = {}
    for actor in list(foundry_documents(source)):
        data = body(actor)
        is_mongoose = isinstance(value_at(data, "world.uwp"), dict)
        if actor.get("type") == "world" and (is_mongoose or {"uwp", "starport"} <= data.keys()):
            source.take(actor)
            draft = WorldDraft(report, actor.place)
            draft.put("Name", actor.get("name"))
            draft.put("Notes", html_text(data.get("description")))
            (_read_mongoose if is_mongoose else _read_twodsix)(actor, draft)
            yield draft.finish(source, sectors.setdefault(draft.sector, Metadata(draft.sector)))


def _read_mongoose(actor: FoundryDocument, draft: WorldDraft) -> None:
    def text(path: str) -> str:
        return filled_text(value_at(body(actor), f"world.{path}"))

    draft.put("UWP", uwp_from(text("uwp.port"), [text(f"uwp.{key}") for key in _DIGITS]))
    draft.sector, column, row = (text(f"location.{key}") for key in ("sector", "x", "y"))
    if column and row and (draft.sector or (column, row) != ("1", "1")):  # where a new one starts
        draft.put("Hex", f"{column:0>2}{row:0>2}")
    draft.put("Zone", text("uwp.zone"))
    draft.put("Bases", text("uwp.bases"))
    draft.put("Remarks", text("uwp.codes"))
    draft.put("Allegiance", text("extra.allegiance"))
    if multiplier := text("extra.popDigit"):
        draft.put("PBG", f"{multiplier}??")
    draft.add_note("Culture", text("extra.culturalDifferences"))
    stars = []
    for item in maps_in(actor.get("items")):
        sort, *star = (
            filled_text(value_at(body(item), f"world.{key}"))
            for key in ("datatype", "spectralType", "luminosityClass")
        )
        if sort == "star":
            stars += star
        else:
            words = (clean_text(item.get("name")), html_text(body(item).get("description")))
            draft.add_note(sort or as_text(item.get("type")), ": ".join(filter(None, words)))
    draft.put("Stars", " ".join(stars))


def _read_twodsix(actor: FoundryDocument, draft: WorldDraft) -> None:
    """Its sheet edits the digits, and leaves `uwp` as it was imported."""
    data = body(actor)
    port, *digits = (filled_text(data.get(key)) for key in ("starport", *_DIGITS))
    draft.put("UWP", uwp_from(port, digits) if port or any(digits) else data["uwp"])
    coordinates = clean_text(data.get("coordinates"))
    if found := re.fullmatch(r"(?:(.*) )?([0-9]{4})", coordinates):
        draft.sector = found[1] or ""
    draft.put("Coordinates", found[2] if found else coordinates)
    features = (
        list(map(clean_text, data["features"])) if isinstance(data.get("features"), list) else []
    )
    draft.put("Bases", "".join(code for key, code in _TWODSIX_BASES.items() if key in features))
    draft.put("Zone", data.get("travelZone"))
    draft.put("Remarks", data.get("tradeCodes"))
    draft.put("Allegiance", data.get("allegiance"))
    # A feature with a count of 0 says that there are some, but not how many.
    counts = (
        "?" if feature in features and not to_int(data.get(key)) else digit(as_text(data.get(key)))
        for feature, key in _TWODSIX_COUNTS.items()
    )
    draft.put("PBG", digit(as_text(data.get("populationModifier"))) + "".join(counts))
    others = (one for one in features if one not in _TWODSIX_BASES | _TWODSIX_COUNTS)
    draft.put_all({"Features": ", ".join(_TWODSIX_FEATURES.get(one, one) for one in others)})
    for label, key in _TWODSIX_NOTES.items():
        draft.add_note(label, html_text(data.get(key)))
    draft.put("Notes", html_text(data.get("notes")))
