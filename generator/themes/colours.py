"""From a theme's few colours to every colour that is drawn."""

import re
from collections.abc import Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from operator import mul
from typing import Annotated

from pydantic import AfterValidator, Field

from generator.sources.validation import Model

SHADES = 12
HEX = "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$"


def six_digits(colour: str) -> str:
    if not re.fullmatch(HEX, colour):
        raise ValueError(f'a colour is written in quotes, like "#c0122c", not "{colour}"')
    return (colour if len(colour) == 7 else re.sub(r"(\w)", r"\1\1", colour)).lower()


Colour = Annotated[str, AfterValidator(six_digits), Field(json_schema_extra={"pattern": HEX})]


class Colours(Model):
    paper: Colour | None = None
    ink: Colour | None = None
    muted: Colour | None = Field(None, description="Column headings, notes and credits")
    accent: Colour | None = Field(None, description="Titles and the band under them")
    hairline: Colour | None = None
    odds: Colour | None = Field(None, description="The shade of a certainty")
    bar: Colour | None = None
    banner: Colour | None = Field(None, description="Behind a panel's title or a card's name")
    stripe: Colour | None = Field(None, description="Behind every second row")
    plus: Colour | None = Field(None, description="A DM above zero")
    minus: Colour | None = Field(None, description="A DM below zero")
    water: Colour | None = Field(None, description="A wet world on a map")
    route: Colour | None = Field(None, description="A route on a map")
    amber_zone: Colour | None = None
    red_zone: Colour | None = Field(None, description="Also a capital's name")
    blue_zone: Colour | None = None
    region_1: Colour | None = Field(None, description="A map's borders take these six in turn")
    region_2: Colour | None = None
    region_3: Colour | None = None
    region_4: Colour | None = None
    region_5: Colour | None = None
    region_6: Colour | None = None


REGIONS = tuple(f"region-{number}" for number in range(1, 7))
_ON_MAPS = ("water", "route", "amber-zone", "red-zone", "blue-zone", *REGIONS)
COLOUR_NAMES = (
    *(name.replace("_", "-") for name in Colours.model_fields),
    "band",
    "hue",
    "tint",
    "reversed",
    "banner-text",
    "banner-muted",
)
REVERSED = ("reversed", "banner-text", "banner-muted")  # text that is read only on a fill

_LIGHT, _DARK = "#ffffff", "#101215"
_LEGIBLE = 4.5  # the contrast that WCAG asks of text
_LEGIBLE_BOLD = 3.5
_VISIBLE = 1.8  # enough for a thick line
_PALE, _PALE_SATURATION = 0.76, 0.72
_PRIMARIES = (0.2126, 0.7152, 0.0722)  # how bright the eye finds red, green and blue


def palette(
    colours: Mapping[str, str], band: str | None = None, hues: bool = False
) -> dict[str, str]:
    """For a topic or card whose colour is `band`. With `hues`, its odds are shaded in it too."""
    paper, ink, banner = colours["paper"], colours["ink"], colours["banner"]
    is_dark = lightness(paper) < lightness(ink)
    own = band or colours["accent"]
    tint = mix(paper, own, 0.24 if is_dark else 0.125)
    steps = (mix(own, ink, step / 20) for step in range(21))
    legible = (
        each
        for each in steps
        if all(contrast(each, on) >= _LEGIBLE for on in (paper, colours["stripe"], tint))
    )
    hue = next(legible, ink)
    if band and hues:
        odds = mix(paper, band, 0.8) if is_dark else _pale(band)
        colours = {**colours, "odds": odds, "bar": hue if is_dark else mix(band, odds, 0.25)}
    shades = {
        f"shade-{step}": mix(paper, colours["odds"], step / SHADES) for step in range(1, SHADES + 1)
    }
    derived = {
        "band": own,
        "hue": hue,
        "tint": tint,
        "reversed": _text_on(own),
        "banner-text": _text_on(banner),
        "banner-muted": mix(_text_on(banner), banner, 0.22),
    }
    return {**colours, **derived, **_map_colours(colours, is_dark), **shades}


def accented(colours: Mapping[str, str], accent: str) -> dict[str, str]:
    """With this accent, made darker or lighter until it reads as text, and odds shaded in it."""
    paper, ink, own = colours["paper"], colours["ink"], six_digits(accent)
    is_dark = lightness(paper) < lightness(ink)
    steps = (mix(own, _LIGHT if is_dark else "#000000", step / 40) for step in range(41))
    grounds = (paper, colours["stripe"])
    text = next((one for one in steps if all(contrast(one, on) >= _LEGIBLE for on in grounds)), ink)
    fullest = text if is_dark else _pale(own)
    shades = (mix(fullest, paper, step / 20) for step in range(21))
    odds = next((one for one in shades if contrast(ink, one) >= _LEGIBLE), paper)
    return {**colours, "accent": text, "odds": odds, "bar": text}


def _map_colours(colours: Mapping[str, str], is_dark: bool) -> dict[str, str]:
    """A theme may change its paper and inherit these, so each moves towards the ink if it must."""
    paper, ink = colours["paper"], colours["ink"]
    found = {}
    for name in _ON_MAPS:
        steps = (mix(colours[name], ink, step / 10) for step in range(10))
        least = _VISIBLE if name in ("route", "amber-zone") else _LEGIBLE_BOLD
        found[name] = next((each for each in steps if contrast(each, paper) >= least), ink)
    wash = 0.13 if is_dark else 0.075
    return found | {f"{name}-tint": mix(paper, found[name], wash) for name in REGIONS}


def shade(chance: float) -> str | None:
    """The colour that stands for a chance. Only the impossible is left unshaded."""
    return f"shade-{min(SHADES, max(1, round(chance * SHADES)))}" if chance > 0 else None


def lightness(colour: str) -> int:
    return sum(bytes.fromhex(colour[1:]))


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(_luminance(colour) + 0.05 for colour in (one, other))
    return lighter / darker


def _luminance(colour: str) -> float:
    levels = (part / 255 for part in bytes.fromhex(colour[1:]))
    linear = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in levels
    )
    return float(sum(map(mul, _PRIMARIES, linear)))


def _pale(colour: str) -> str:
    """Light enough to print on. Mixing with white would turn it grey as well."""
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    # Greens and yellows glare at a saturation that suits a blue or a red.
    most = _PALE_SATURATION - 0.4 * sum(map(mul, _PRIMARIES, hls_to_rgb(hue, 0.5, 1.0)))
    parts = hls_to_rgb(hue, _PALE, min(saturation, most))
    return "#" + bytes(round(255 * part) for part in parts).hex()


def _text_on(fill: str) -> str:
    return _LIGHT if contrast(_LIGHT, fill) >= _LEGIBLE_BOLD else _DARK


def mix(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * share) for low, high in pairs).hex()
