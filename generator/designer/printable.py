"""Refuses text that the theme's fonts cannot print, before it gets into a file."""

from collections.abc import Iterable
from itertools import islice

from generator.designer.design import LoadedProject
from generator.layout.missing_letters import fonts_of
from generator.layout.text import lacking
from generator.problems import InputError, Problem

_MOST_PLACES, _MOST_LETTERS = 10, 5


def refuse_unprintable(texts_with_labels: Iterable[tuple[str, str]], loaded: LoadedProject) -> None:
    """Each pair is a text and where the user sees it, such as ("Ann", "Name").

    The theme is that of the document on show.
    """
    edition = loaded.edition or next(iter(loaded.editions), None)
    if edition is None:
        return
    fonts = fonts_of(edition.setup.theme)
    found = ((label, lacking(text, fonts)) for text, label in texts_with_labels)
    problems = (_problem(label, letters) for label, letters in found if letters)
    if refused := list(islice(problems, _MOST_PLACES)):
        raise InputError(*dict.fromkeys(refused))


def _problem(label: str, letters: list[str]) -> Problem:
    named = ", ".join(f'"{letter}" (U+{ord(letter):04X})' for letter in letters[:_MOST_LETTERS])
    more = " and more" * (len(letters) > _MOST_LETTERS)
    them = "them" if len(letters) > 1 else "it"
    return Problem(
        f"{label}: {named}{more} cannot be printed, as no font of this theme has {them}; "
        f"take {them} out"
    )
