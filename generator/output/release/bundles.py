"""A release's files by language: the rendered documents, their thumbnails, packs and a ZIP."""

import stat
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from typing import Literal, TypeVar

from pikepdf import Pdf, Rectangle
from PIL import Image

from generator.compose.reference import credit_line, system_name
from generator.editions import Edition
from generator.imposition import bind, to_png
from generator.languages import Language
from generator.output.jobs import RenderedJob, RenderJob, plan_jobs, progress_bar, render_all
from generator.problems import Report
from generator.project.settings import Wording
from generator.sources.clock import source_date
from generator.workers import cores, in_parallel

Item = TypeVar("Item")

_THUMBNAIL_SIDE = 720
# The only dates that a ZIP can hold.
_EARLIEST = datetime(1980, 1, 1, tzinfo=UTC)
_LATEST = datetime(2107, 12, 31, tzinfo=UTC)
_UNIX = 3


@dataclass(frozen=True)
class Asset:
    name: str
    data: bytes
    kind: Literal["pdf", "html", "thumbnail", "pack", "zip", "gallery"]
    document: str | None = None
    language: str | None = None
    paper: str | None = None
    pages: int | None = None
    engine: str | None = None


@dataclass(frozen=True)
class ReleasedDocument:
    """One document in one language, on each of its papers."""

    name: str
    title: str
    system: str
    credit: str
    pdfs: tuple[Asset, ...]
    html: Asset
    thumbnail: Asset


@dataclass(frozen=True)
class LanguageBundle:
    """Everything in one language."""

    language: Language
    documents: tuple[ReleasedDocument, ...]
    packs: tuple[Asset, ...]
    archive: Asset

    @property
    def exhibits(self) -> tuple[ReleasedDocument, ...]:
        """The documents, as the gallery's template knows them."""
        return self.documents

    @property
    def heading(self) -> str:
        return self.language.name[:1].upper() + self.language.name[1:]

    @property
    def groups(self) -> dict[str, list[ReleasedDocument]]:
        """The documents by the name of their system."""
        groups: dict[str, list[ReleasedDocument]] = {}
        for document in self.documents:
            groups.setdefault(document.system, []).append(document)
        return groups

    @property
    def assets(self) -> list[Asset]:
        own = [asset for one in self.documents for asset in (*one.pdfs, one.html, one.thumbnail)]
        return [*own, *self.packs, self.archive]


def bundles_for(
    editions: Sequence[Edition], title: Wording, report: Report, processes: int | None
) -> list[LanguageBundle]:
    jobs = plan_jobs(editions, ("pdf", "html"))
    done = render_all(jobs, report, processes)
    languages = _grouped(done, lambda one: one.job.document.language.code)
    bundle = partial(_bundle, title, _pack_name(jobs))
    with progress_bar("Packing", len(languages)) as show:
        return in_parallel(bundle, languages, processes or cores(), show)


def _pack_name(jobs: Sequence[RenderJob]) -> str:
    taken, name = {job.document.name.casefold() for job in jobs}, "pack"
    while name in taken:
        name += "-all"
    return name


def _bundle(wording: Wording, pack_name: str, done: Sequence[RenderedJob]) -> LanguageBundle:
    language = done[0].job.document.language
    title, stem = language.own(wording), f"{pack_name}.{language.code}"
    by_name = _grouped(done, lambda one: one.job.document.name)
    documents = _told_apart([_released(papers, title) for papers in by_name])
    parts = [
        (_bookmark(document, documents), pdf) for document in documents for pdf in document.pdfs
    ]
    packs = []
    for on_paper in _grouped(parts, lambda part: part[1].paper):
        paper = on_paper[0][1].paper
        data = bind([(bookmark, pdf.data) for bookmark, pdf in on_paper], title, language)
        name = f"{stem}.{paper}.pdf"
        packs.append(Asset(name, data, "pack", None, language.code, paper, _pages(data)))
    zipped = [*(asset for one in documents for asset in (*one.pdfs, one.html)), *packs]
    archive = Asset(f"{stem}.zip", _zip_of(zipped, source_date()), "zip", None, language.code)
    return LanguageBundle(language, documents, tuple(packs), archive)


def _released(papers: Sequence[RenderedJob], release_title: str) -> ReleasedDocument:
    first, document = papers[0].job, papers[0].job.document
    asset = partial(Asset, document=document.name, language=document.language.code)
    files = {name: data for one in papers for name, data in one.files.items()}

    def pdf(one: RenderedJob) -> Asset:
        name = f"{one.job.stem}.pdf"
        file = asset(name, files[name], "pdf", paper=one.job.edition.paper)
        return replace(file, pages=one.rendered.pages, engine=one.rendered.engine)

    pdfs = tuple(map(pdf, papers))
    # Documents that all carry the project's title can only be told apart by name.
    named = document.name.replace("-", " ").replace("_", " ")
    return ReleasedDocument(
        document.name,
        named[0].upper() + named[1:] if document.title == release_title else document.title,
        system_name(document.system, document.language),
        credit_line(document.system, document.language),
        pdfs,
        asset(f"{first.title_stem}.html", files[f"{first.title_stem}.html"], "html"),
        asset(f"{first.title_stem}.thumbnail.png", _thumbnail(pdfs[0].data), "thumbnail"),
    )


def _told_apart(documents: Sequence[ReleasedDocument]) -> tuple[ReleasedDocument, ...]:
    """Those of one system that have one title add their names to it."""
    labels = Counter((each.system, each.title) for each in documents)
    return tuple(
        replace(each, title=f"{each.title} · {each.name}")
        if labels[each.system, each.title] > 1
        else each
        for each in documents
    )


def _bookmark(document: ReleasedDocument, documents: Sequence[ReleasedDocument]) -> str:
    """The title, after the system if there is more than one."""
    words = [document.title]
    if any(other.system != document.system for other in documents):
        words.insert(0, document.system)
    return " · ".join(words)


def _pages(pdf: bytes) -> int:
    with Pdf.open(BytesIO(pdf)) as document:
        return len(document.pages)


def _grouped(items: Iterable[Item], key: Callable[[Item], object]) -> list[list[Item]]:
    groups: dict[object, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def _zip_of(assets: Iterable[Asset], date: datetime | None) -> bytes:
    """Its bytes do not depend on the clock, the time zone or the platform."""
    moment = min(max(date or _EARLIEST, _EARLIEST), _LATEST)
    stream = BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for asset in sorted(assets, key=lambda asset: asset.name):
            entry = zipfile.ZipInfo(asset.name, moment.timetuple()[:6])
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, asset.data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _thumbnail(pdf: bytes) -> bytes:
    with Pdf.open(BytesIO(pdf)) as document:
        box = Rectangle(document.pages[0].mediabox)
    png = next(to_png(pdf, 72 * _THUMBNAIL_SIDE / max(box.width, box.height)))
    stream = BytesIO()
    Image.open(BytesIO(png)).quantize(128, Image.Quantize.FASTOCTREE).save(stream, "PNG")
    return stream.getvalue()
