"""Referee screens, cheat sheets and cards with exact odds.

The names in `__all__` are the public API, which docs/api.md describes. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api import (
        Character,
        Difficulty,
        InputWarning,
        Odds,
        Record,
        Rendered,
        Skill,
        System,
        Weapon,
        check_odds,
        load_system,
        read_characters,
        read_records,
        render,
        render_project,
    )
    from generator.problems import InputError, Place, Problem

__all__ = [
    "Character",
    "Difficulty",
    "InputError",
    "InputWarning",
    "Odds",
    "Place",
    "Problem",
    "Record",
    "Rendered",
    "Skill",
    "System",
    "Weapon",
    "check_odds",
    "load_system",
    "read_characters",
    "read_records",
    "render",
    "render_project",
]


def __getattr__(name: str) -> object:
    """Import the API on first use, so that the command line starts without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    homes = (import_module(f"generator.{home}") for home in ("problems", "api"))
    return next(getattr(home, name) for home in homes if hasattr(home, name))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
