"""How the keys of an entry are set out on a form. Its model's fields give everything else."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Form:
    """The `form` of an entry's model. A model with none shows all its keys, in order."""

    usual: tuple[str, ...]  # each a group of keys, with spaces between; the rest are folded away
    scores: tuple[str, ...] = ()  # the boxes that `characteristics` always has
    lists: tuple[str, ...] = ()  # keys of plain text that get a row for each item
    headings: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # of maps' two columns
    naming: Mapping[str, str] = field(default_factory=dict)  # by key, the kind that its values name
