"""Pages to HTML through Jinja, and to PDF through WeasyPrint or ReportLab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.blocks import Calculator
from generator.languages import Language
from generator.layout.pages import Page, PageSetup
from generator.problems import Place
from generator.sources.files import display_path
from generator.themes import Theme


@dataclass(frozen=True)
class RenderInput:
    kind: str
    title: str
    pages: Sequence[Page]
    theme: Theme
    language: Language
    root: Path  # the only folder that a project's templates and styles may read
    templates: Path | None  # the project's own, which override those built in
    calculator: Calculator | None = None  # for a handout's HTML
    bleed: float = 0.0  # in points
    cards: Mapping[str, Sequence[Page]] = field(default_factory=dict)  # for a map's HTML, by key

    @classmethod
    def of(
        cls,
        setup: PageSetup,
        pages: Sequence[Page],
        templates: Path | None,
        calculator: Calculator | None = None,
    ) -> "RenderInput":
        theme = setup.theme.plain if setup.theme.plain and pages[0].is_plain else setup.theme
        look = theme, setup.language, setup.root, templates
        return cls(setup.kind, setup.title, pages, *look, calculator, setup.bleed)

    @property
    def extent(self) -> int:
        """In pages."""
        return len(self.pages) + sum(map(len, self.cards.values()))

    @property
    def place(self) -> Place | None:
        """What to blame for a page that is drawn wrongly."""
        return Place(display_path(self.templates)) if self.templates else None
