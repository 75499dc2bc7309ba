"""A language's code, and how it writes figures and lists, breaks words and sorts them.

English needs no Babel for it, and nothing depends on the machine's locale.
"""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from gettext import c2py
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from babel import Locale

Number = int | Fraction | float
MINUS = "−"


ENGLISH = "en"
PSEUDO = "qps"
WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_A-Za-z]")  # something to translate: not 2D, 7+ or 10 m
_CODE = re.compile(
    r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?(?:\.utf-?8)?"
    r"(?:@(latin|cyrillic|arabic|devanagari|euro)|[-_@](valencia|tarask))?"
)
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "arabic": "Arab", "devanagari": "Deva"}
LATIN_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
# Unicode does not take these apart into a letter and its accent.
_FUSED = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}


def standard_code(typed: str) -> str | None:
    """`de_at` as `de-AT`, `sr@latin` as `sr-Latn`, or None for what is no language code."""
    if not (found := _CODE.fullmatch(typed.strip().lower())):
        return None
    language, script, region, modifier, variant = found.groups("")
    script = _SCRIPTS.get(modifier, script.title())
    return "-".join(part for part in (language, script, region.upper(), variant) if part)


def gettext_code(code: str) -> str:
    """`sr-Latn-RS` as `sr_RS@latin`."""
    parts = code.split("-")
    modifiers = {script: name for name, script in _SCRIPTS.items()}
    modifiers |= {part: part for part in parts[1:] if len(part) > len("Latn")}
    if len(last := [part for part in parts if part in modifiers]) != 1:
        return "_".join(parts)
    return "_".join(part for part in parts if part not in last) + f"@{modifiers[last[0]]}"


def fallbacks(code: str) -> tuple[str, ...]:
    """`de-AT`, then `de`."""
    parts = code.split("-")
    return tuple("-".join(parts[:count]) for count in range(len(parts), 0, -1))


class Conventions(NamedTuple):
    name: str = "English"
    decimal: str = "."
    group: str = ","
    percent: str = "#%"


@cache
def conventions(code: str) -> Conventions:
    if code == ENGLISH:
        return Conventions()
    if not (locale := known_locale(code)):
        return Conventions(code)
    symbols = locale.number_symbols["latn"]
    percent = re.sub(r"[#0,]+", "#", locale.percent_formats[None].pattern.partition(";")[0])
    return Conventions(locale.display_name or code, symbols["decimal"], symbols["group"], percent)


@cache
def known_locale(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    for candidate in fallbacks(code):
        try:
            return Locale.parse(candidate, sep="-", resolve_likely_subtags=False)
        except UnknownLocaleError:
            continue
    return None


def usual_plural_forms(code: str) -> tuple[int, str]:
    from babel.messages.plurals import get_plural

    plural = get_plural(known_locale(code) or ENGLISH)
    if plural.num_plurals == 3 and "1000000" in plural.plural_expr:
        # Romance languages: spare translators the form for whole millions, as gettext does.
        return 2, "(n > 1)" if c2py(plural.plural_expr)(0) == 0 else "(n != 1)"
    return plural.num_plurals, plural.plural_expr


def write_number(value: Number, places: int, code: str) -> str:
    """Halves round away from zero, from the exact value."""
    exact = Fraction(str(value) if isinstance(value, float) else value)
    scaled = (2 * abs(exact) * 10**places + 1) // 2
    whole, part = divmod(scaled, 10**places)
    style = conventions(code)
    sign = MINUS if exact < 0 and scaled else ""
    decimals = f"{style.decimal}{part:0{places}}" if places else ""
    return sign + f"{whole:,}".replace(",", style.group) + decimals


# Conjunctions that change before a word which starts as they sound. Babel's patterns do not.
_BEFORE_THEIR_OWN_SOUND = {
    ("es", "y"): ("(?i)h?[ií](?![aeou])", "e"),
    ("es", "o"): ("(?i)h?[oó]", "u"),
}


def write_list(items: Sequence[str], conjunction: Literal["and", "or"], code: str) -> str:
    if len(items) < 2:
        return "".join(items)
    if fallbacks(code)[-1] == ENGLISH or not (locale := known_locale(code)):
        return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
    from babel.lists import format_list

    listed = format_list(items, "or" if conjunction == "or" else "standard", locale)
    last = items[-1]
    for (language, word), (sound, other) in _BEFORE_THEIR_OWN_SOUND.items():
        if (
            locale.language == language
            and listed.endswith(f" {word} {last}")
            and re.match(sound, last)
        ):
            return f"{listed.removesuffix(f' {word} {last}')} {other} {last}"
    return listed


def split_syllables(word: str, code: str) -> list[str]:
    """Pieces that join up to the word again. Punctuation stays with its syllable."""
    breaks = [
        letters.start() + position
        for letters in re.finditer(r"[^\W\d_]{5,}", word)
        if (dictionary := _dictionary(code))
        for position in dictionary.positions(letters[0])
        if not position.data  # a break that would change the spelling
    ]
    return [word[start:end] for start, end in pairwise([0, *breaks, len(word)])]


@cache
def _dictionary(code: str) -> Any:
    import pyphen

    name = pyphen.language_fallback(code)
    return name and pyphen.Pyphen(lang=name, left=2, right=3 if name.startswith(ENGLISH) else 2)


@lru_cache(maxsize=8192)
def alphabetical_key(text: str, alphabet: str) -> tuple[str, str]:
    """Accents only break ties, unless the alphabet lists the accented letter as its own."""
    folded = unicodedata.normalize("NFC", text).casefold()
    return "".join(_weight(character, alphabet) for character in folded), folded


@lru_cache(maxsize=2048)
def _weight(character: str, alphabet: str) -> str:
    """A rank (signs and figures, the alphabet, other scripts), then the order within it."""
    if character in alphabet:
        return "1" + chr(alphabet.index(character))
    if unicodedata.combining(character):
        return ""
    parts = _FUSED.get(character) or unicodedata.normalize("NFKD", character)
    if parts != character:
        return "".join(_weight(part, alphabet) for part in parts)
    return ("2" if character.isalpha() else "0") + character
