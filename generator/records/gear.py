"""A weapon, a suit of armour or any other piece of gear, whichever file it came from."""

from dataclasses import dataclass, replace

from generator.problems import Report
from generator.records import Amount, ByName, Record
from generator.records.character import Character, Weapon


@dataclass(frozen=True, slots=True)
class Gear(Record):
    kind = "gear"

    category: str = ""  # as the file has it, such as "Slug pistol"
    tl: int | None = None
    cost: int | None = None  # credits
    kg: Amount | None = None
    legality: str = ""  # the law level that bans it, or words
    damage: str = ""
    range: str = ""  # a distance such as "10 m", "melee", or a class such as "pistol"
    magazine: int | None = None
    magazine_cost: int | None = None
    skill: str = ""
    dm: int = 0
    traits: str = ""
    protection: str = ""  # text, since it may be dice or have a second figure
    rads: int | None = None  # that it stops
    owner: str = ""
    notes: str = ""
    holder: Character | None = None  # the owner, if that is a character of the same run

    def among(self, others: ByName, report: Report) -> "Gear":
        holder = self.holder or others.find(Character, self.owner, self.place, report)
        return replace(self, holder=holder)

    def as_weapon(self) -> Weapon:
        """Its holder's own entry for it knows what else they bring to an attack."""
        carried = self.holder.weapons if self.holder else ()
        same = (one for one in carried if one.name.casefold() == self.name.casefold())
        own = next(same, Weapon(self.name))
        return own._replace(
            damage=self.damage,
            range=self.range,
            skill=self.skill or own.skill,
            dm=self.dm or own.dm,
            traits=self.traits,
        )
