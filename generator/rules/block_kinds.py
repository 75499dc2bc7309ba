"""The kinds of block that a system file may hold, and presets that list them.

A new kind is a model in `BlockSpec` and a function in `compose.reference.COMPOSERS`.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from generator.dice import Range
from generator.problems import unknown
from generator.rules.blocks import BaseBlockSpec, Fault, TableSpec, unknown_placeholders
from generator.rules.values import DM, DiceField, RangeField
from generator.sources.validation import Model, fault_at

_MOST_COLUMNS = 20
_DMs = Annotated[tuple[DM, ...], Field(min_length=1, max_length=_MOST_COLUMNS)]
_Counts = Annotated[
    tuple[Annotated[int, Field(gt=0, le=100)], ...], Field(min_length=1, max_length=_MOST_COLUMNS)
]


class OpposedSpec(BaseBlockSpec):
    kind: Literal["opposed-odds"]
    leads: _DMs = (0, 1, 2, 3, 4, 5, 6)


class AssistSpec(BaseBlockSpec):
    kind: Literal["assist-odds"]
    helpers: _DMs = (-3, 0, 1, 2, 3, 5)


class DerivedBlockSpec(BaseBlockSpec):
    """A block that takes its figures from another, so that a house rule there shows here."""

    reads: str = Field(description="The block that states the rule.")

    @property
    def references(self) -> dict[str, str]:
        """The blocks that it reads, by the key that names each."""
        return {"reads": self.reads}

    def dangling(self, blocks: Mapping[str, BaseBlockSpec]) -> Iterator[Fault]:
        for key, name in self.references.items():
            if name not in blocks:
                yield (key,), unknown("block", name, blocks)


class PaceSpec(DerivedBlockSpec):
    """Reads the column `time`, and the value `most_rows` if there is one."""

    kind: Literal["pace-odds"]
    examples: tuple[str, ...] = Field((), description="The rows to give times for.")


class AttackSpec(DerivedBlockSpec):
    """Reads the value `unconscious`, and `piercing_effect` and `piercing_damage` if present."""

    kind: Literal["attack-odds"]
    damage: tuple[DiceField, ...] = Field(min_length=1, max_length=_MOST_COLUMNS)
    armour: _DMs
    target_score: int = Field(gt=0, description="The target's STR, DEX and END.")
    dms: tuple[DM, ...] = Field((-3, -2, -1, 0, 1, 2, 3, 4, 5), max_length=_MOST_COLUMNS)
    means: bool = Field(True, description="Give the mean damage too.")


class ShiftsSpec(BaseBlockSpec):
    kind: Literal["shifts"]
    chances: bool = Field(True, description="Give each difficulty's target and chance.")


class HitSpec(BaseBlockSpec):
    kind: Literal["hit-odds"]
    dms: _DMs = (-3, -2, -1, 0, 1, 2, 3, 4)


class EncounterSpec(DerivedBlockSpec):
    """Reads a roll table's column `band`, and the column `dm` of a table of DMs."""

    kind: Literal["encounter-odds"]
    dms: str

    @property
    def references(self) -> dict[str, str]:
        return {"reads": self.reads, "dms": self.dms}


class RecoverySpec(DerivedBlockSpec):
    """First aid reads a row's `times` and `minimum`; waking reads its `retry` and `time`."""

    kind: Literal["first-aid-odds", "waking-odds"]
    row: str
    difficulty: str


class RadiationSpec(DerivedBlockSpec):
    """Reads the columns `rads` and `every`, and the ranges of another table."""

    kind: Literal["radiation-odds"]
    bands: str

    @property
    def references(self) -> dict[str, str]:
        return {"reads": self.reads, "bands": self.bands}


class RangeOddsSpec(DerivedBlockSpec):
    """Reads the column `dm` of a table of range bands, and the value `effect` of `criticals`."""

    kind: Literal["range-odds"]
    criticals: str
    dms: _DMs = (0, 2, 4, 6, 8)

    @property
    def references(self) -> dict[str, str]:
        return {"reads": self.reads, "criticals": self.criticals}


class JumpOddsSpec(DerivedBlockSpec):
    """Reads a table of results: by its `roll`, or else by the Effect of its check `drive`."""

    kind: Literal["jump-odds"]
    dms: _DMs = (-6, -4, -3, -2, -1, 0, 1, 2)


class PriceOddsSpec(DerivedBlockSpec):
    """Reads a roll table's columns `buy` and `sell`."""

    kind: Literal["price-odds"]
    dms: _DMs = (-4, -2, -1, 0, 1, 2, 3, 4, 6, 8)


class ThrowsSpec(TableSpec):
    """A table in which each range is a throw to make, and is printed with its chance."""

    kind: Literal["throws"]  # type: ignore[assignment]
    dice: DiceField


class ModifiedRollSpec(TableSpec):
    """A roll table with the chance of each row at several DMs."""

    kind: Literal["modified-roll"]  # type: ignore[assignment]
    roll: DiceField
    dms: _DMs
    natural: tuple[RangeField, ...] = Field((), description="The rolls that take no DM.")
    within: RangeField = Field(Range(None, None), description="Where any other total is kept.")


class TravelSpec(TableSpec):
    """A table with a column `distance`, which gains the time at each acceleration."""

    kind: Literal["travel-times"]  # type: ignore[assignment]
    gravity: int = Field(gt=0, description="1 G, in metres a second squared.")
    accelerations: _Counts


ComputedSpec = (
    OpposedSpec
    | AssistSpec
    | PaceSpec
    | AttackSpec
    | HitSpec
    | EncounterSpec
    | RecoverySpec
    | RadiationSpec
    | RangeOddsSpec
    | JumpOddsSpec
    | PriceOddsSpec
    | ThrowsSpec
    | ModifiedRollSpec
    | TravelSpec
)


class PlainSpec(BaseBlockSpec):
    """The kinds that take no settings."""

    kind: Literal[
        "notes",
        "check-steps",
        "how-to-roll",
        "boon-bane",
        "effect",
        "outcome-split",
        "dice-chart",
        "skills",
        "specialities",
        "party",
    ]


class BandsSpec(BaseBlockSpec):
    """The kinds that give a DM for each band of numbers."""

    kind: Literal["characteristic-dms", "task-chains"]
    form: Literal["table", "scale"] = Field("table", description="How it is set on the page.")


class ListSpec(BaseBlockSpec):
    kind: Literal["list"]
    items: tuple[str, ...]
    ladder: dict[str, str] = Field(
        {}, description="Stages, each under the name of the value that counts its pips."
    )

    def messages(self) -> list[tuple[str | None, str]]:
        words = (*self.items, *self.ladder.values())
        return [*super().messages(), *((None, message) for message in words)]

    def faults(self, known: set[str]) -> Iterator[Fault]:
        yield from super().faults(known)
        for name, stage in self.ladder.items():
            yield from unknown_placeholders(stage, known | set(self.values), ("ladder", name))
            if name not in self.values:
                yield ("ladder", name), unknown("value", name, self.values)


class GridSpec(BaseBlockSpec):
    kind: Literal["difficulty-grid"]
    dms: RangeField = Range(-3, 6)
    marked: RangeField = Field(Range(2, 3), description="The DMs of a typical character.")


class PickSpec(BaseBlockSpec):
    kind: Literal["pick-difficulty"]
    percents: tuple[Annotated[int, Field(ge=0, le=100)], ...] = (90, 70, 50, 30, 10)


class TaskTimeSpec(BaseBlockSpec):
    """A task takes (dice − DMs) increments."""

    kind: Literal["task-time"]
    dice: DiceField
    minimum: int = Field(ge=0)


class ConversionSpec(BaseBlockSpec):
    kind: Literal["conversion"]
    systems: tuple[str, ...] = Field((), description="Built-in systems; all of them if left out.")
    character: str = Field("typical", description="The yardstick whose chances make the scale.")
    credits: bool = Field(True, description="Print the other systems' credit lines.")


_Specs = (
    PlainSpec
    | BandsSpec
    | TableSpec
    | ListSpec
    | GridSpec
    | PickSpec
    | ShiftsSpec
    | TaskTimeSpec
    | ConversionSpec
    | ComputedSpec
)
KINDS = [
    kind for spec in get_args(_Specs) for kind in get_args(spec.model_fields["kind"].annotation)
]


def _implied_kind(block: dict[str, Any]) -> str:
    if "rows" in block or "columns" in block:
        return "table"
    return "list" if "items" in block else "notes"


def _with_kind(block: Any) -> Any:
    if isinstance(block, BaseBlockSpec):
        return block
    if not isinstance(block, dict):
        raise ValueError('a block must hold lines such as "title: Loot"')
    kind = block.get("kind", _implied_kind(block))
    if kind not in KINDS:
        raise fault_at(("kind",), unknown("kind", str(kind), KINDS))
    return {**block, "kind": str(kind)}


BlockSpec = Annotated[_Specs, Field(discriminator="kind"), BeforeValidator(_with_kind)]


class Preset(Model):
    kind: Literal["screen", "cheatsheet"] = "screen"
    title: str = ""
    panels: int | None = Field(None, ge=1)
    blocks: tuple[str, ...]
    beside: tuple[str, ...] = Field((), description="Blocks set next to the one before them.")
    spare: tuple[str, ...] = Field(
        (), description="Blocks that give way, last first, when panels are short."
    )
