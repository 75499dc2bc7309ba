"""What the HTML has that the PDF has not: its tools, its dark colours and its security policy."""

from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from string import printable
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from generator.engines import RenderInput
from generator.engines.markup import data_address
from generator.engines.reflow import WIDTHS, box_text
from generator.graphics import Font
from generator.layout.text import typesetter_for
from generator.sandbox import BUILT_IN_PREFIX
from generator.sources.files import TEMPLATES
from generator.themes import Theme, load_theme
from generator.themes.fonts import Face

_FACES: tuple[Face, ...] = ("regular", "bold", "heading")
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "img-src data:; font-src data:; style-src 'unsafe-inline'"
)
_USUAL_TYPE = 12.0  # points; a theme whose least size is larger is enlarged on screen too


def browser_variables(render_input: RenderInput, jinja: Environment) -> dict[str, Any]:
    """What document.html and browser.css need besides the pages."""
    theme, tools, script, policy = render_input.theme, "", "", _POLICY
    if render_input.calculator or render_input.cards:
        # Letters stay as they are, so that the fonts can be cut down to those in the text.
        jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        tools = jinja.get_template(
            "tools.html" if render_input.calculator else "map-tools.html"
        ).render(
            calculator=render_input.calculator,
            panels=[page for page in render_input.pages if page.side == "front"],
            kind=render_input.kind,
            hue=_calculator_hue(render_input),
            words={"text": render_input.language.text},
        )
        names = ("handout.js", "map.js") if render_input.cards else ("handout.js",)
        script = "".join(jinja.get_template(BUILT_IN_PREFIX + name).render() for name in names)
        policy += f"; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
    return {
        "calculator": render_input.calculator,
        "tools": Markup(tools),
        "cards": render_input.cards,
        "close": render_input.language.text("Close") if render_input.cards else "",
        "script": Markup(script),
        "policy": Markup(policy),
        "credit": _credit(render_input),
        "logo": _logo(render_input),
        "players_start": _players_start(render_input),
        "is_dark": theme.is_dark,
        "dark_palette": {} if theme.has_own_colours else dark_theme(theme).palette,
        "enlargement": round(max(1.0, theme.type["screen"].least / _USUAL_TYPE), 2),
        "widths": WIDTHS,
        "roles": typesetter_for(theme, render_input.language, for_cards=False).roles,
    }


def dark_theme(theme: Theme) -> Theme:
    """Whose colours stand in for this theme's on a device in dark mode."""
    return replace(load_theme("dark", TEMPLATES, TEMPLATES), hues=theme.hues)


def add_letters(fonts: dict[Font, set[str]], theme: Theme, text: str) -> dict[Face, str]:
    """Note the letters that the tools print or are likely to be typed; give each face's fonts."""
    text += "".join(letter for used in fonts.values() for letter in used)
    families = {}
    for face in _FACES:
        letters, names = set(text + text.lower() + printable), []
        for font in theme.fonts(face):
            if held := letters & font.advances.keys():
                fonts.setdefault(font, set()).update(held)
                names.append(font.family)
                letters -= held
        families[face] = ", ".join((*names, "sans-serif"))
    return families


def _calculator_hue(render_input: RenderInput) -> str | None:
    """That of the grid whose cells it lights."""
    grids = render_input.calculator.grids if render_input.calculator else ()
    frames = (frame for page in render_input.pages for frame in page.frames)
    for frame in (frame for frame in frames if frame.id in grids):
        if any(box.key for grid in frame.grids for row in grid.rows for box in row.boxes):
            return frame.hue
    return None


def _logo(render_input: RenderInput) -> dict[str, str] | None:
    """Paper has it in every masthead, or on every card's back; a screen needs it once."""
    frames = (frame for page in render_input.pages for frame in page.frames)
    holder = "logo" if render_input.kind == "cards" else "masthead"
    for picture, _ in (each for frame in frames if frame.id == holder for each in frame.pictures()):
        return {"address": data_address(picture), "description": picture.description}
    return None


def _players_start(render_input: RenderInput) -> int | None:
    """The number of the page to head with the players' title, if paper has that on a backdrop."""
    side = {at: page for at, page in enumerate(render_input.pages, 1) if page.side == "players"}
    has_backdrop = any(page.backdrop or page.artwork for page in side.values())
    frames = (frame for page in side.values() for frame in page.frames)
    shows = any(page.artwork for page in side.values()) or any(f.role == "block" for f in frames)
    return min(side) if has_backdrop and shows else None


def _credit(render_input: RenderInput) -> str:
    """Paper has it on every panel and card; a screen needs it once."""
    frames = (
        frame for page in render_input.pages for frame in page.frames if frame.role == "credit"
    )
    return next((box_text(grid.rows[0].boxes[0]) for each in frames for grid in each.grids), "")
