"""How a theme styles each role on a page: its face, size, colour, fill, padding and rule."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from generator.graphics import Stroke
from generator.problems import unknown
from generator.sources.validation import Model
from generator.themes.colours import COLOUR_NAMES, HEX, REVERSED, contrast, six_digits
from generator.themes.fonts import Face

Role = Literal[
    "text", "note", "lead", "footnote", "credit", "item", "marker", "ruled", "picture",
    "title", "reference", "card-title", "card-reference",
    "masthead", "tab", "aside", "cover", "name", "tag",
    "cell", "label", "figure", "number", "heat", "bar", "bar-shape", "marked", "impossible",
    "header", "group", "marked-header", "stripe", "chart", "axis", "stat", "score", "pencil",
    "dice", "plus", "minus", "dm", "step", "step-number", "scale", "scale-extent", "track",
]  # fmt: skip
ROLES: tuple[Role, ...] = get_args(Role)

# A role takes from its parent whatever no theme sets for it.
PARENTS: dict[str, Role] = {
    **dict.fromkeys(("text", "label", "figure", "number", "heat", "bar", "header"), "cell"),
    **dict.fromkeys(("marked", "impossible"), "heat"),
    **dict.fromkeys(("group", "marked-header"), "header"),
    **dict.fromkeys(("tab", "aside"), "masthead"),
    **dict.fromkeys(("reference", "card-title"), "title"),
    "card-reference": "card-title",
    "marker": "item",
    "lead": "note",
    "tag": "name",
    **dict.fromkeys(("chart", "scale"), "cell"),
}
Outline = Literal["box", "tab", "cut", "hex", "arrow"]
_OUTLINES: dict[Role, Outline] = {
    **dict.fromkeys(("title", "card-title"), "tab"),
    **dict.fromkeys(("tab", "score", "step-number"), "hex"),
    **dict.fromkeys(("masthead", "name"), "cut"),
    "step": "arrow",
}
_UNSET: dict[str, Any] = {
    "face": "regular",
    "size": 1.0,
    "colour": "ink",
    "fill": "none",
    "shape": "box",
    "padding": (0.0, 0.0),
    "rule": {"thickness": 0.0, "colour": "ink"},
}
_SPACES = ("row", "cell", "half-cell")
_SHAPES = ("bar-shape", "pencil", "track")
_SMALLEST = 0.86  # which is 6 pt under the smallest body text
# These are shares of a masthead's large type or of a credit's 6 pt, or are heights.
_LEAST_SIZES = {"aside": 0.5, "tab": 0.5, "tag": 0.6, "credit": 1, **dict.fromkeys(_SHAPES, 0.5)}
# Keys that would have nothing to act on.
_IDLE_KEYS = {
    **dict.fromkeys((*_SHAPES, "ruled"), ("face", "colour")),
    "picture": ("face", "size", "colour"),
    "marker": ("rule",),
    "stripe": ("face", "size", "colour", "padding", "rule"),
    **dict.fromkeys(("plus", "minus"), ("size", "fill", "padding", "rule")),
    "dice": ("size", "fill", "padding"),
    "dm": ("colour", "fill", "padding", "rule"),
}
_LEAST_CONTRAST = 2.5
_HAIRLINE = 0.04  # for a rule that is given only its colour


class Style(NamedTuple):
    face: Face = "regular"
    scale: float = 1.0
    colour: str = "ink"
    frame: Stroke | None = None  # round the text, as dice have


class RoleStyle(NamedTuple):
    """Lengths are multiples of the type size."""

    type: Style
    fill: str | None
    rule: Stroke | None  # along the bottom of a box, or round a bar or a pencil box
    padding: float  # above, and below
    inset: float  # left, and right
    shape: Outline = "box"


def _colour(value: Any) -> str:
    if not isinstance(value, str) or not value:
        raise ValueError('a colour is a name such as accent, or is in quotes, like "#c0122c"')
    if value.startswith("#"):
        return six_digits(value)
    if value not in COLOUR_NAMES:
        raise ValueError(unknown("colour", value, COLOUR_NAMES))
    return str(value)


def _length(value: Any) -> float | str:
    if value in _SPACES:
        return str(value)
    try:
        if 0 <= (length := float(value)) <= 2:
            return length
    except (TypeError, ValueError):
        pass
    raise ValueError(f'padding is from 0 to 2, or one of {", ".join(_SPACES)}, not "{value}"')


def _padding(value: Any) -> tuple[float | str, ...]:
    lengths = value if isinstance(value, list) else [value, value]
    if len(lengths) != 2:
        raise ValueError("padding is one length, or two, as in [0.1, 0.4]: down, then across")
    return tuple(map(_length, lengths))


def _rule(value: Any) -> Any:
    if value == "none":
        return {"thickness": 0}
    if isinstance(value, str):
        raise ValueError(f'a rule is none, or like {{thickness: 0.04, colour: ink}}, not "{value}"')
    return value


_A_COLOUR = {"anyOf": [{"enum": list(COLOUR_NAMES)}, {"type": "string", "pattern": HEX}]}
_QUOTED = r"^([01]?\.\d+|[01]\.?|2(\.0*)?)$"
_A_NUMBER = {"type": ["number", "string"], "minimum": 0, "maximum": 2, "pattern": _QUOTED}
_A_LENGTH = {"anyOf": [_A_NUMBER, {"enum": list(_SPACES)}]}
_TWO_LENGTHS = {"type": "array", "items": _A_LENGTH, "minItems": 2, "maxItems": 2}
_Colour = Annotated[str, PlainValidator(_colour), WithJsonSchema(_A_COLOUR)]
_Fill = Annotated[
    str,
    PlainValidator(lambda value: value if value == "none" else _colour(value)),
    WithJsonSchema({"anyOf": [_A_COLOUR, {"const": "none"}]}),
]
_Padding = Annotated[
    Any, PlainValidator(_padding), WithJsonSchema({"anyOf": [_A_LENGTH, _TWO_LENGTHS]})
]


class RuleFile(Model):
    thickness: Annotated[float, Field(ge=0, le=1)] | None = None
    colour: _Colour | None = None


_Rule = Annotated[
    RuleFile, BeforeValidator(_rule, json_schema_input_type=RuleFile | Literal["none"])
]


class RoleFile(Model):
    face: Face | None = None
    size: Annotated[float, Field(ge=0.5, le=3)] | None = None
    colour: _Colour | None = None
    fill: _Fill | None = None
    padding: _Padding | None = Field(None, description="Down and across, or one length for both")
    rule: _Rule | None = None
    shape: Outline | None = Field(None, description="The outline of its fill")


def role_faults(role: Role, style: RoleFile) -> Iterator[tuple[str, str]]:
    """Each key that is sound for some roles but not for this one, and why."""
    for key in RoleFile.model_fields:
        if key in style.model_fields_set and key not in _keys(role):
            yield key, f'"{role}" has no {key}; it takes {", ".join(_keys(role))}'
    if role in _OUTLINES and style.shape not in (None, "box", _OUTLINES[role]):
        yield "shape", f'the shape of "{role}" is box or {_OUTLINES[role]}, not {style.shape}'
    if style.size and style.size < _least_size(role):
        yield "size", f'"{role}" at a size under {_least_size(role)} is too small to read'


def roles_schema() -> dict[str, Any]:
    """What `role_faults` finds, as JSON Schema."""
    limits = {
        role: {
            "propertyNames": {"enum": _keys(role)},
            "properties": {
                "size": {"minimum": _least_size(role)},
                "shape": {"enum": sorted({"box", _OUTLINES.get(role, "box")})},
            },
        }
        for role in ROLES
    }
    return {"allOf": [{"properties": limits}]}


def _keys(role: Role) -> list[str]:
    idle = (*_IDLE_KEYS.get(role, ()), *(() if role in _OUTLINES else ("shape",)))
    return [key for key in RoleFile.model_fields if key not in idle]


def _least_size(role: Role) -> float:
    return _LEAST_SIZES.get(role, _SMALLEST)


def merged_rule(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """To give a rule its colour is to ask for one."""
    if "colour" in own and base.get("thickness") == 0:
        return {**base, "thickness": _HAIRLINE, **own}
    return {**base, **own}


def own_colours(roles: Mapping[str, Any]) -> dict[str, str]:
    """The colours that roles give by value, under the names that they get in the palette."""
    parts = (part for style in roles.values() for part in (style, style.get("rule", {})))
    colours = (part.get(key, "") for part in parts for key in ("colour", "fill"))
    return {_palette_name(colour): colour for colour in colours if colour.startswith("#")}


def role_style(
    role: Role,
    roles: Mapping[str, Any],
    row: float,
    cell: float,
    fills: bool,
    reversed_colours: frozenset[str],
    palette: Mapping[str, str],
) -> RoleStyle:
    """`roles` is as theme files have it; `row` and `cell` are the spacing that padding may name."""
    style = _inherited(role, roles)
    colour, fill = _palette_name(style["colour"]), _palette_name(style["fill"])
    thickness, rule_colour = style["rule"]["thickness"], _palette_name(style["rule"]["colour"])
    shape: Outline = style["shape"] if style["shape"] == _OUTLINES.get(role) else "box"
    colour = _legible(colour, fill, palette)
    if not fills:
        colour = "accent" if colour in reversed_colours else colour  # it was to stand on the fill
        if (
            (role in _SHAPES or shape == "hex") and fill != "none" and not thickness
        ):  # or it would vanish
            thickness, rule_colour = _HAIRLINE, fill
        if rule_colour == "band":  # thinned, but to no less than a printer can draw
            thickness = max(thickness / 3, min(thickness, _HAIRLINE))
        fill = "none"
    spaces = dict(zip(_SPACES, (row, cell, cell * 0.5), strict=True))
    padding, inset = (spaces.get(length, length) for length in style["padding"])
    return RoleStyle(
        Style(style["face"], style["size"], colour),
        None if fill == "none" else fill,
        Stroke(thickness, rule_colour) if thickness else None,
        padding,
        inset,
        shape,
    )


def _legible(colour: str, fill: str, palette: Mapping[str, str]) -> str:
    """A theme may change a role's colour or its fill alone, and leave the other to its base."""
    made_for = {"band": "reversed", "banner": "banner-text"}.get(fill)
    if not made_for and colour not in REVERSED:
        return colour
    ground = palette["paper" if fill == "none" else fill]
    if contrast(palette[colour], ground) >= _LEAST_CONTRAST:
        return colour
    if fill == "none" and colour == "reversed":
        return "hue"
    return made_for or max("ink", "paper", key=lambda name: contrast(palette[name], ground))


def _inherited(role: Role, roles: Mapping[str, Any]) -> dict[str, Any]:
    base = _inherited(PARENTS[role], roles) if role in PARENTS else _UNSET
    own = roles.get(role, {})
    return {**base, **own, "rule": merged_rule(base["rule"], own.get("rule", {}))}


def _palette_name(colour: str) -> str:
    return colour.replace("#", "rgb-")
