"""Which records a deck has, chosen by ticking kinds, tags and names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from generator.designer.design import Design, Edit, Json, LoadedProject
from generator.designer.mistakes import checked
from generator.designer.project_file import set_for_document
from generator.importers import all_importers
from generator.problems import input_error, unknown
from generator.project.settings import RECORD_KEYS
from generator.records import Record, select

FIRST_BLANK_CARDS = 4  # for a deck that has no records
_MOST_LISTED = 1000


class Include(Edit):
    by: Literal["kind", "tag", "name"]
    value: str
    on: bool

    def __call__(self, loaded: LoadedProject) -> Design:
        if loaded.entry.kind != "cards":
            raise input_error("only a deck of cards picks records")
        keys = {"kind": _by_kind, "tag": _by_tag, "name": _by_name}[self.by]
        design = set_for_document(loaded, keys(loaded, self.value, self.on))
        sought = self.value if self.on and self.by == "name" else ""
        return replace(checked(loaded, design).design, sought=sought)


def form(loaded: LoadedProject) -> Json | None:
    if loaded.entry.kind != "cards":
        return None
    kinds = _kinds(loaded)
    pool = _of_kinds(loaded, kinds)
    picked = set(_picked(pool, loaded))
    names, wanted = _names(pool), set(map(str.casefold, loaded.settings.tags))
    tags = {tag.casefold(): tag for record in pool for tag in record.tags}
    has_own = any(map(loaded.entry.keys.get, RECORD_KEYS))
    return {
        "files": loaded.settings.record_files if has_own else [],
        "kinds": [[plural, plural in kinds] for plural in _present(loaded)],
        "tags": [[tags[key], key in wanted] for key in sorted(tags)],
        "names": [[name, name in picked] for name in names[:_MOST_LISTED]],
        "picked": len(picked),
        "count": len(names),
    }


def all_but_worlds() -> list[str]:
    """For a deck's `of`, since a sector would add hundreds of cards."""
    return [importer.plural for importer in all_importers() if importer.kind != "world"]


def still_found(loaded: LoadedProject, kinds: Sequence[str] | None = None) -> dict[str, list[str]]:
    """The deck's `of`, `names` and `tags`, without those that would now pick nothing."""
    settings, present = loaded.settings, _present(loaded)
    kinds = _kinds(loaded) if kinds is None else kinds
    pool = _of_kinds(loaded, kinds or present)
    tags = {tag.casefold() for record in pool for tag in record.tags}
    keys = {
        "of": list(settings.of) if kinds else [],
        "names": [
            n for n in settings.names if any(n.casefold() in r.name.casefold() for r in pool)
        ],
        "tags": [tag for tag in settings.tags if tag.casefold() in tags],
    }
    return {key: value for key, value in keys.items() if value != list(getattr(settings, key))}


def _by_kind(loaded: LoadedProject, plural: str, on: bool) -> dict[str, Any]:
    present, before = _present(loaded), _kinds(loaded)
    if plural not in present:
        raise input_error(unknown("kind", plural, present))
    kinds = [one for one in present if (on if one == plural else one in before)]
    if not kinds:
        raise input_error("a deck needs at least one kind of record; tick another first")
    keys = still_found(loaded, kinds)
    if on and plural not in before and (loaded.settings.names or loaded.settings.tags):
        keys["names"] = [*loaded.settings.names, *_names(_of_kinds(loaded, [plural]))]
    return keys | {"of": [] if kinds == present else kinds}


def _by_tag(loaded: LoadedProject, tag: str, on: bool) -> dict[str, Any]:
    others = [one for one in loaded.settings.tags if one.casefold() != tag.casefold()]
    return {"tags": [*others, tag] if on else others}


def _by_name(loaded: LoadedProject, name: str, on: bool) -> dict[str, Any]:
    """A tag stays as long as all who have it do, so that it goes on picking new records."""
    pool = _of_kinds(loaded, _kinds(loaded))
    names, before = _names(pool), set(_picked(pool, loaded))
    if name not in names:
        raise input_error(unknown("record", name, names))
    picked = [one for one in names if (on if one == name else one in before)]
    if not picked:
        raise input_error("a deck needs at least one record; tick another first")
    tagged = {tag: _tagged(pool, tag) for tag in loaded.settings.tags}
    tags = [tag for tag, those in tagged.items() if those and those <= set(picked)]
    if not tags and picked == names:
        return {"names": [], "tags": []}
    covered = {one for tag in tags for one in tagged[tag]}
    return {"tags": tags, "names": [one for one in picked if one not in covered]}


def _present(loaded: LoadedProject) -> list[str]:
    kinds = {record.kind for record in loaded.records_in(loaded.settings.record_files)}
    kinds |= {"gear"} if kinds and loaded.settings.carried else set()
    return [importer.plural for importer in all_importers() if importer.kind in kinds]


def _kinds(loaded: LoadedProject) -> list[str]:
    """Those that the deck takes. `of` may give them in the singular, or several in one text."""
    wanted = " ".join(loaded.settings.of).lower()
    return [one for one in _present(loaded) if not wanted or one.removesuffix("s") in wanted]


def _of_kinds(loaded: LoadedProject, plurals: Sequence[str]) -> list[Record]:
    kinds = {importer.kind for importer in all_importers() if importer.plural in plurals}
    # Characters are picked for the gear that they carry, even if they have no cards themselves.
    kinds |= {"character"} if loaded.settings.carried and "gear" in kinds else set()
    return [
        record for record in loaded.records_in(loaded.settings.record_files) if record.kind in kinds
    ]


def _picked(pool: Sequence[Record], loaded: LoadedProject) -> list[str]:
    keys = {"names": loaded.settings.names, "tags": loaded.settings.tags} | still_found(loaded)
    return _names(select(pool, keys["names"], keys["tags"]))


def _names(records: Sequence[Record]) -> list[str]:
    return list(dict.fromkeys(record.name for record in records if record.name))


def _tagged(pool: Sequence[Record], tag: str) -> set[str]:
    return {one.name for one in pool if tag.casefold() in map(str.casefold, one.tags)}
