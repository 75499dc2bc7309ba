"""The commands that make one document from flags: screen, cheatsheet, cards, map, calibrate."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import completers, defaults, options
from generator.cli.reporting import print_results, print_text, reporting
from generator.sources.files import display_path, recording
from generator.sources.limits import BLANK_CARDS

if TYPE_CHECKING:
    from generator.project import Kind


@click.command("screen")
@options.blocks
@options.size("One panel.  [default: the paper, landscape]")
@click.option("--player-title", metavar="TEXT", help="A title for the players' side.")
@options.files("--player-art", help="An image for that side.")
@options.image("--player-panorama", help="One image, spread across all of that side.")
@options.block_names("--player-blocks", "Blocks for that side.")
@options.switch("--wide", help="One wide sheet with fold marks, for a print shop.")
@options.two_sided
@options.one_document
def screen_command(
    player_title: str | None,
    player_art: tuple[str, ...],
    player_panorama: str | None,
    player_blocks: tuple[str, ...],
    **flags: Any,
) -> None:
    """Make a referee screen.

    It holds the system's usual blocks, and whatever --tables and --party give. The
    settings of a refscreen.yaml in this folder apply, unless a flag overrides them.

    \b
    Examples:
      refscreen screen --paper letter -o screen.pdf
      refscreen screen --blocks task-difficulty,effect --panels 1 -o insert.pdf
    """
    side = {"title": player_title or "", "artwork": player_art, "blocks": player_blocks}
    if player_panorama is not None:
        side["panorama"] = player_panorama
    make_document("screen", player_side=side if any(side.values()) else None, **flags)


@click.command("cheatsheet")
@options.blocks
@options.size("One page.  [default: the paper, upright]")
@click.option("--up", type=click.Choice(["1", "2", "4"]), help="Copies to a page, to hand round.")
@options.one_document
def cheatsheet_command(**flags: Any) -> None:
    """Make a one-page difficulty cheat sheet.

    The settings of a refscreen.yaml in this folder apply, unless a flag overrides them.

    \b
    Examples:
      refscreen cheatsheet -o tasks.pdf
      refscreen cheatsheet --system ugm --lang de -o ugm.html
    """
    make_document("cheatsheet", **flags)


@click.command("cards")
@click.argument("files", nargs=-1, metavar="FILE...", shell_complete=completers.files)
@options.size("A card size, full-page, half-page or WxH.  [default: poker]")
@options.some_records
@options.of
@options.switch("--carried", help="Add a card for each weapon and armour that characters carry.")
@click.option(
    "--blank",
    type=click.IntRange(1, BLANK_CARDS),
    metavar="N",
    help="Add N blank ones to fill in by pencil.",
)
@options.switch("--odds/--no-odds", help="Print the chances beside skills and attacks.")
@options.players
@options.back
@options.two_sided
@options.one_document
def cards_command(files: tuple[str, ...], no_project: bool, **flags: Any) -> None:
    """Make cards or sheets of characters, creatures, ships, worlds and gear.

    A FILE is YAML, pasted text, a Foundry export, a spreadsheet, a folder of them, or - for
    standard input. The settings of a refscreen.yaml here apply, unless a flag overrides them.

    \b
    Examples:
      refscreen cards party.yaml --sheet fold -o cards.pdf
      refscreen cards party.yaml things.yaml --of ships --size half-page -o ship.pdf
      refscreen cards --blank 4 --size half-page -o sheets.pdf
    """
    from generator.project import project_here

    if not files and not flags["blank"] and (no_project or not project_here()):
        raise click.UsageError("name a character FILE, or give --blank N")
    # Blanks asked for alone are not to bring the project's records with them.
    characters = list(files) if files or flags["blank"] else None
    make_document("cards", characters=characters, no_project=no_project, **flags)


@click.command("map")
@click.argument("files", nargs=-1, metavar="FILE...", shell_complete=completers.files)
@options.map_area
@options.players
@options.switch("--poster", help="A whole sector on one large page, tiled if need be.")
@options.size("One page.  [default: the paper, landscape; a poster's is A1]")
@options.one_document
def map_command(files: tuple[str, ...], no_project: bool, **flags: Any) -> None:
    """Make a subsector map with its table of worlds, a whole sector's atlas, or a poster.

    A FILE is a sector in any of Traveller Map's formats, with its metadata XML beside it, or
    any other file of worlds. The settings of a refscreen.yaml here apply, unless a flag
    overrides them.

    \b
    Examples:
      refscreen map reach.yaml --subsector A -o map.pdf
      refscreen map reach.yaml --around Tavrel --jump 3 --players -o near.html
    """
    from generator.project import project_here

    if not files and (no_project or not project_here()):
        raise click.UsageError("name a sector FILE")
    make_document("map", worlds=files, no_project=no_project, **flags)


@click.command("calibrate")
@options.paper
@options.flip
@options.back_offset
@options.lang
@options.encoding
@options.strict
@options.no_project
@options.output("FILE", "The .pdf file to write.  [default: one in output/]")
def calibrate_command(
    output: Path | None, lang: str | None, strict: bool, no_project: bool, **flags: Any
) -> None:
    """Make a two-sided page that checks a printer's scale and flip edge, and measures how far
    it puts backs from their fronts.

    \b
    Example:
      refscreen calibrate --paper letter --flip long -o calibration.pdf
    """
    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("the name must end in .pdf", param_hint="-o")

    from generator.editions import print_setups
    from generator.imposition.calibration import calibration_page
    from generator.output.files import replace_files
    from generator.project import load_shared, project_here
    from generator.project.resources import ResourceLoader

    with reporting(strict) as report:
        with recording() as inputs:
            file = None if no_project else project_here()
            settings = load_shared(file, flags | {"languages": lang}, report)
            setup = print_setups(settings, report)[0]
            languages = ResourceLoader(Path(), file is not None, report).languages(settings)
        report.stop_if_failed()
        language = languages[0]
        printed = calibration_page(setup, language)
        report.warn_of_untranslated()
        report.stop_if_failed()
        name = f"calibration.{language.code}.{setup.paper.name}.pdf"
        path = output or defaults.usual_folder() / name
        replace_files(path.parent, {path.name: printed.pdf}, inputs)
        print_text(f"{display_path(path)}: {printed.pages} pages\n  {printed.advice}")


def make_document(
    kind: "Kind",
    output: Path | None,
    lang: str | None,
    strict: bool,
    no_project: bool,
    jobs: int | None,
    **flags: Any,
) -> None:
    """`flags` are named as the project file's keys are."""
    if flags.get("preset") and flags.get("blocks"):
        raise click.UsageError("give --preset or --blocks, not both; --add extends a preset")
    if output and output.suffix.lower() not in (".pdf", ".html", ".png"):
        raise click.BadParameter("the name must end in .pdf, .html or .png", param_hint="-o")

    from generator.editions import load_edition
    from generator.output.build import write_document
    from generator.project import project_here

    with reporting(strict) as report:
        with recording() as inputs:
            file = None if no_project else project_here()
            edition = load_edition(kind, flags | {"languages": lang}, report, file)
        name = f"{kind}.{edition.document.language.code}.{edition.paper}.pdf"
        path = output or defaults.usual_folder() / name
        print_results([write_document(edition, path, report, inputs, jobs)], path.parent)
