"""The grid of a star map: flat-topped hexes in columns, of which the even ones sit lower."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

SECTOR_COLUMNS, SECTOR_ROWS = 32, 40
SUBSECTOR_COLUMNS, SUBSECTOR_ROWS = 8, 10
SUBSECTORS = ascii_uppercase[:16]  # by rows, from the top left
COLUMN_PITCH = 3**0.5 / 2  # in row pitches
_ACROSS = SECTOR_COLUMNS // SUBSECTOR_COLUMNS


class Hex(NamedTuple):
    """0101 is at the top left. A route or a border may reach one that lies outside the sector."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def in_sector(self) -> bool:
        return 1 <= self.column <= SECTOR_COLUMNS and 1 <= self.row <= SECTOR_ROWS

    @property
    def subsector(self) -> str:
        """The letter, for a hex that is in the sector."""
        across, down = (self.column - 1) // SUBSECTOR_COLUMNS, (self.row - 1) // SUBSECTOR_ROWS
        return SUBSECTORS[across + _ACROSS * down]

    @property
    def centre(self) -> complex:
        """In row pitches, with y running down."""
        return complex(self.column * COLUMN_PITCH, self.row + 0.5 * (self.column % 2 == 0))

    def distance(self, other: "Hex") -> int:
        across, down = other.column - self.column, other._slanted_row - self._slanted_row
        return max(abs(across), abs(down), abs(across + down))

    def within(self, distance: int) -> Iterator["Hex"]:
        """In order, with this one among them."""
        for column in range(self.column - distance, self.column + distance + 1):
            for row in range(self.row - distance, self.row + distance + 1):
                if self.distance(other := Hex(column, row)) <= distance:
                    yield other

    def towards(self, other: "Hex") -> Iterator["Hex"]:
        """The hexes that a straight line to another passes over, with both ends."""
        at = self
        yield at
        while at != other:
            closer = (one for one in at.within(1) if one.distance(other) < at.distance(other))
            along = (other.centre - self.centre).conjugate()
            at = min(closer, key=lambda one: abs(((one.centre - self.centre) * along).imag))
            yield at

    @property
    def _slanted_row(self) -> int:
        return self.row - (self.column + 1) // 2


def parse_hex(text: str) -> Hex | None:
    """From four digits, whether or not they lie in the sector."""
    return Hex(int(text[:2]), int(text[2:])) if re.fullmatch("[0-9]{4}", text) else None


def subsector_hexes(letter: str) -> list[Hex]:
    down, across = divmod(SUBSECTORS.index(letter), _ACROSS)
    return [
        Hex(across * SUBSECTOR_COLUMNS + column, down * SUBSECTOR_ROWS + row)
        for column in range(1, SUBSECTOR_COLUMNS + 1)
        for row in range(1, SUBSECTOR_ROWS + 1)
    ]
