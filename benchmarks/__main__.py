"""Runs every command in turn, round after round, and prints the tables of docs/benchmark.md."""

import compileall
import os
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import click

import generator
from benchmarks.deck import write_deck, write_prepared
from benchmarks.designer import ticks
from benchmarks.sector import write_sector
from benchmarks.timing import Run, run, summary
from generator.themes.fonts import source_sans

REFSCREEN = [sys.executable, "-m", "generator"]
HERE = Path(__file__).parent


def python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def cards(count: int, engine: str) -> list[str]:
    return [*REFSCREEN, "cards", f"{count}.yaml", "--engine", engine, "-o", "cards.pdf"]


def plain_weasyprint(html: str) -> list[str]:
    return python(f"import weasyprint; weasyprint.HTML('{html}').write_pdf('plain.pdf')")


def chromium(html: str) -> list[str]:
    quiet = ["gpu", "quic", "background-networking", "component-update", "sync"]
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = ["--headless", "--no-first-run", "--user-data-dir=profile", *["--no-sandbox"] * as_root]
    flags += [*(f"--disable-{each}" for each in quiet), "--no-pdf-header-footer"]
    return [shutil.which("chromium") or "chromium", *flags, "--print-to-pdf=chromium.pdf", html]


FONTS = f"font_paths=[{str(source_sans('regular').parent)!r}], ignore_system_fonts=True"
COMMANDS = {
    "1,000 cards, ReportLab": cards(1000, "reportlab"),
    "1,000 cards, Typst": python(f"import typst; typst.compile('cards.typ', 'typst.pdf', {FONTS})"),
    "1,000 cards, Chromium": chromium("1000.html"),
    "10,000 cards, ReportLab": cards(10000, "reportlab"),
    "200 cards, WeasyPrint engine": cards(200, "weasyprint"),
    "200 cards, plain WeasyPrint": plain_weasyprint("200.html"),
    "1,000 cards, WeasyPrint engine": cards(1000, "weasyprint"),
    "Default screen": [*REFSCREEN, "screen", "-o", "screen.pdf"],
    "Default screen, plain WeasyPrint": plain_weasyprint("screen.html"),
    "1,280 worlds, read": [*REFSCREEN, "records", "1280.tab", "--json"],
    "1,280 worlds, atlas": [*REFSCREEN, "map", "1280.tab", "-o", "atlas.pdf"],
    "320 worlds, atlas": [*REFSCREEN, "map", "320.tab", "-o", "atlas.pdf"],
    "--help": [*REFSCREEN, "--help"],
    "odds": [*REFSCREEN, "odds", "average", "--dm", "1"],
    "import weasyprint": python("import weasyprint"),
    "First build": [*REFSCREEN, "build", "--force"],
    "Build again": [*REFSCREEN, "build"],
}
ONCE = "1,000 cards, WeasyPrint engine"  # run only for its memory
SHOWN, FINISHED = "Designer: new preview", "Designer: WeasyPrint's pages"
# The work, what it is set against, and the highest ratio of their times that meets the target.
RATIOS = [
    ("1,000 cards, ReportLab", "1,000 cards, Typst", 1),
    ("1,000 cards, ReportLab", "1,000 cards, Chromium", 0.25),
    ("10,000 cards, ReportLab", "1,000 cards, ReportLab", 11),
    ("200 cards, WeasyPrint engine", "200 cards, plain WeasyPrint", 0.6),
    ("Default screen", "Default screen, plain WeasyPrint", 3),
    ("1,280 worlds, atlas", "320 worlds, atlas", 4),
    ("--help", "import weasyprint", 0.25),
    ("odds", "import weasyprint", 0.6),
    ("Build again", "First build", 0.1),
    (SHOWN, "Default screen", 0.5),
]
MEGABYTES = [
    ("1,000 cards, ReportLab", "together", 250),
    ("10,000 cards, ReportLab", "together", 600),
    ("200 cards, WeasyPrint engine", "largest", 400),
    ("1,000 cards, WeasyPrint engine", "largest", 400),
]


def prepare(folder: Path, commands: list[list[str]]) -> None:
    # An installed package has its bytecode, as the peers do.
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)
    for count in (200, 1000, 10000):
        write_deck(folder / f"{count}.yaml", count)
    for subsectors in (4, 16):
        write_sector(folder / f"{80 * subsectors}.tab", subsectors)
    write_prepared(folder / "1000.yaml", folder / "cards.json")
    shutil.copy(HERE / "cards.typ", folder)
    for count in (200, 1000):
        if any(f"{count}.html" in word for command in commands for word in command):
            run([*REFSCREEN, "cards", f"{count}.yaml", "-o", f"{count}.html"], folder)
    run([*REFSCREEN, "screen", "-o", "screen.html"], folder)


def report(results: dict[str, Run]) -> None:
    click.echo(
        "| Work | Seconds | Largest process, MB | All processes, MB |" + "\n" + "| --- " * 4 + "|"
    )
    for name, (seconds, *memory) in results.items():
        # A process that ends within a few samples has no trustworthy peak.
        peaks = " | ".join(f"{each:.0f}" if each and seconds > 1 else "" for each in memory)
        click.echo(f"| {name} | {seconds:.2f} | {peaks} |")
    click.echo("\n| Target | At most | Measured | Met |\n" + "| --- " * 4 + "|")
    for work, peer, limit in RATIOS:
        if work in results and peer in results:
            _target(
                f"{work} ÷ {peer}", limit, round(results[work].seconds / results[peer].seconds, 3)
            )
    for work, which, limit in MEGABYTES:
        if work in results:
            _target(f"{work}: MB, {which}", limit, round(getattr(results[work], which)))


def _target(name: str, limit: float, measured: float) -> None:
    click.echo(f"| {name} | {limit} | {measured} | {'yes' if measured <= limit else '**no**'} |")


@click.command()
@click.option("--rounds", default=3, show_default=True, help="How often to run each command.")
@click.argument("words", nargs=-1)
def main(rounds: int, words: tuple[str, ...]) -> None:
    """Time everything, or only the work whose name holds one of WORDS."""

    def chosen(name: str) -> bool:
        return not words or any(word.lower() in name.lower() for word in words)

    runs = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder, [COMMANDS[work] for work in filter(chosen, COMMANDS)])
        for number in range(rounds):
            for work in filter(chosen, COMMANDS):
                if work != ONCE or number == 0:
                    runs[work].append(run(COMMANDS[work], folder))
                    click.echo(f"{work}: {runs[work][-1].seconds:.2f} s", err=True)
        if chosen(SHOWN):
            runs[SHOWN], runs[FINISHED] = ticks(REFSCREEN, folder, rounds)
    report({work: summary(each) for work, each in runs.items()})


main()
