"""Loading: a project's documents, each with its theme and paper.

This is where the game side and the page side meet. A mistake is reported and stepped round.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.layout.pages import PageSetup
from generator.paper.printing import (
    PrintSetup,
    check_fits,
    handout_size,
    is_poster,
    parse_bleed,
    parse_offset,
)
from generator.paper.sizes import A4, Size, parse_size
from generator.problems import Report
from generator.project import Document, Project, load_one, load_project
from generator.project.file import Keys
from generator.project.loading import LoadedEntry
from generator.project.resources import ResourceLoader
from generator.project.settings import NO_ACCENT, Kind, Settings
from generator.sources.files import BASE_THEME, recording
from generator.sources.tree import place_of
from generator.themes import load_theme


@dataclass(frozen=True)
class Edition:
    """One document in one language on one paper."""

    document: Document
    setup: PageSetup
    inputs: frozenset[Path]  # the document's and the theme's

    @property
    def paper(self) -> str:
        """As file names have it."""
        return self.setup.printing.paper.name


def load_editions(
    file: Path, report: Report, flags: Keys | None = None, only: Collection[str] = ()
) -> list[Edition]:
    """Load what can be loaded. The caller stops if the report has failed."""
    return editions_of(load_project(file, report, flags, only))


def load_edition(kind: Kind, flags: Keys, report: Report, file: Path | None = None) -> Edition:
    """One from flags, over a project's own settings and its first language and paper."""
    editions = editions_of(load_one(kind, flags, report, file))
    report.stop_if_failed()
    return editions[0]


def editions_of(project: Project) -> list[Edition]:
    resources = project.resources
    if project.is_whole:  # a mistake is reported even if every document overrides it
        resources.by_name_or_path(load_theme, project.shared.theme)
        print_setups(project.shared, resources.report)
    return [edition for entry in project.entries for edition in _editions(entry, resources)]


def theme_name(settings: Settings, resources: ResourceLoader) -> str:
    """A project's own markup was written for `classic`, unless the project says otherwise."""
    is_named = "theme" in settings.model_fields_set
    return BASE_THEME if not is_named and resources.replaces_markup() else settings.theme


def _editions(entry: LoadedEntry, resources: ResourceLoader) -> Iterator[Edition]:
    settings, report = entry.settings, resources.report
    with recording() as theme_files:
        theme = resources.by_name_or_path(load_theme, theme_name(settings, resources))
    if theme and settings.accent != NO_ACCENT:
        theme = theme.with_accent(settings.accent)
    for printing in print_setups(settings, report):
        with report.catching():
            size = _page_size(entry.kind, settings, printing)
            if theme is None:
                continue
            for document in entry.documents:
                setup = PageSetup(
                    kind=document.kind,
                    title=document.title,
                    language=document.language,
                    theme=theme,
                    size=size,
                    printing=printing,
                    engine=settings.engine,
                    root=document.root,
                    templates=_markup_templates(document.templates),
                )
                yield Edition(document, setup, document.inputs | theme_files)


def _markup_templates(folder: Path | None) -> Path | None:
    """Card templates have done their work before the page side begins."""
    files = (path for path in folder.rglob("[!.]*") if path.is_file()) if folder else ()
    return folder if any(path.suffix != ".jinja" for path in files) else None


def print_setups(settings: Settings, report: Report) -> list[PrintSetup]:
    """One for each paper. Whatever is faulty is reported, and its default stands in."""
    setup = PrintSetup(
        sheet=settings.sheet,
        flip=settings.flip,
        backs_first=settings.backs_first,
        wide=settings.wide,
        up=settings.up,
        dpi=settings.dpi,
    )
    if offset := settings.back_offset:
        with report.catching():
            setup = replace(setup, back_offset=parse_offset(",".join(offset), place_of(offset[0])))
    if bleed := settings.bleed:
        with report.catching():
            setup = replace(setup, bleed=parse_bleed(bleed, place_of(bleed)))
    papers: list[Size] = []
    for name in settings.paper:
        with report.catching():
            papers.append(parse_size(name, named_at=place_of(name)))
    return [replace(setup, paper=paper) for paper in dict.fromkeys(papers or [A4])]


def _page_size(kind: Kind, settings: Settings, setup: PrintSetup) -> Size:
    """The size of one panel, page or card, once it is known that it can be printed."""
    poster = kind == "map" and settings.poster
    is_wide = kind in ("screen", "map") and not poster
    name = settings.size or ("poker" if kind == "cards" else "a1" if poster else None)
    if name:
        size = parse_size(name, None, place_of(name), setup.paper)
        if is_wide and not (kind == "map" and is_poster(size)):  # a sector is taller than wide
            size = parse_size(name, "landscape", place_of(name), setup.paper)
    elif is_wide:
        size = setup.paper.landscape()
    else:
        size = handout_size(setup.paper, setup.up)
    check_fits(kind, size, setup, place_of(name) or place_of(next(iter(settings.paper), None)))
    return size
