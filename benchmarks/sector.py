"""A seeded sector with a world in every hex, routes and borders."""

import random
from pathlib import Path

from benchmarks.deck import SYLLABLES
from generator.hexes import SUBSECTORS, subsector_hexes


def write_sector(path: Path, subsectors: int) -> None:
    """In Traveller Map's tab format, with its metadata beside it."""
    chance = random.Random(subsectors)
    hexes = sorted(at for letter in SUBSECTORS[:subsectors] for at in subsector_hexes(letter))
    lines = ["Hex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance"]
    for at in hexes:
        name = "".join(chance.choices(SYLLABLES, k=chance.randint(2, 4))).title()
        digits = "".join(chance.choices("0123456789A", k=6))
        uwp = f"{chance.choice('ABCDEX')}{digits}-{chance.choice('3456789ABCDE')}"
        bases, zone = chance.choice(["", "", "N", "S", "NS"]), chance.choice([""] * 8 + ["A", "R"])
        realm = "We" if at.column <= 12 else "Ea"
        lines.append(f"{at}\t{name}\t{uwp}\t{bases}\t\t{zone}\t{chance.randint(100, 924)}\t{realm}")
    path.write_text("\n".join(lines) + "\n")
    starts, present = chance.sample(hexes, len(hexes) // 6), set(hexes)
    ends = (chance.choice([one for one in at.within(3) if one in present - {at}]) for at in starts)
    routes = (f'<Route Start="{at}" End="{end}"/>' for at, end in zip(starts, ends, strict=True))
    edge = [f"{column:02}01" for column in range(1, 13)] + [f"12{row:02}" for row in range(2, 11)]
    edge += [f"{column:02}10" for column in range(11, 0, -1)]
    edge += [f"01{row:02}" for row in range(9, 0, -1)]
    path.with_suffix(".xml").write_text(
        f"<Sector><Name>Full</Name><Routes>{''.join(routes)}</Routes>"
        f'<Borders><Border Label="West">{" ".join(edge)}</Border></Borders></Sector>'
    )
