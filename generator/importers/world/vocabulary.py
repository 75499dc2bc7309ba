"""The labels of a world's values, and whether a set of them is a world's."""

from collections.abc import Collection
from functools import lru_cache

from generator.importers.kinds import has_scores, is_beyond_doubt, kinds_shown
from generator.importers.labelled import Vocabulary

PROFILE = ("starport", "size", "atmosphere", "hydrographics", "population", "government", "law")
PROFILE_KEYS = (*PROFILE, "tl")

VOCABULARY = Vocabulary(
    {
        "name": "world world-name planet planet-name mainworld system system-name welt monde nom "
        "mundo nombre nazwa świat название мир",
        "hex": "hex-nbr hex-number hex-no location loc coordinates coords",
        "uwp": "profile world-profile uwp-code universal-world-profile",
        "bases": "b base basen",
        "base-code": "",
        "zone": "z travel-zone travel-code tz",
        "pbg": "ppg",
        "remarks": "trade-codes trade-code codes trade trade-classifications comments",
        "allegiance": "a al alg alleg",
        "stars": "star stellar stellar-data",
        "portrait": "picture",
        "notes": "referee-notes referees-notes gm-notes secrets",
        "extras": "",
        "sector": "",
        "ss": "",
        "starport": "port",
        "size": "siz",
        "atmosphere": "atm atmo atmos",
        "hydrographics": "hyd hydro",
        "population": "pop",
        "government": "gov govt",
        "law": "law-level",
        "tl": "tech tech-level",
        "belts": "planetoid-belts",
        "gas-giants": "gas-giant gg",
    }
)


@lru_cache(maxsize=4096)
def key_for(label: str) -> str | None:
    return VOCABULARY.key_for(label)


def are_a_worlds(labels: Collection[str]) -> bool:
    """A character, a creature or a ship may have the UWP of its home beside its own figures."""
    keys = set(map(key_for, labels))
    if not ("uwp" in keys or keys.issuperset(PROFILE)) or has_scores(labels):
        return False
    others = tuple(label for label in labels if key_for(label) not in PROFILE_KEYS)
    return {"hex", "pbg"} <= keys or (not is_beyond_doubt(others) and len(kinds_shown(others)) != 1)
