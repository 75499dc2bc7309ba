"""The commands that set a project up for editing: init and schema."""

import json
import os
from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import print_text, reporting
from generator.output.files import replace_files, replace_in_folders
from generator.problems import Place
from generator.project import FILE_NAME, STARTER, starter_files
from generator.schemas import MODELS, json_schema
from generator.sources.files import TABLES_DATA, display_path

WORKFLOW = Path(".github", "workflows", "release.yml")


@click.command("init")
@click.argument("folder", metavar="[DIR]", required=False, default=Path(), type=options.PATH)
@click.option("--ci", is_flag=True, help="Add a GitHub Actions workflow that releases the project.")
def init_command(folder: Path, ci: bool) -> None:
    """Start a project that builds at once. Nothing is ever overwritten.

    With --ci in a folder that has a project already, only the workflow is added.

    \b
    Example:
      refscreen init campaign
    """
    sources = {folder / file.relative_to(STARTER): file for file in starter_files()}
    if ci:
        if (folder / FILE_NAME).exists():
            sources.clear()
        sources[folder / WORKFLOW] = TABLES_DATA / "ci" / "release.yml"
    with reporting() as report:
        for target in filter(os.path.lexists, sources):
            report.error("this already exists, so nothing was written", Place(display_path(target)))
        report.stop_if_failed()
        replace_in_folders({target: file.read_bytes() for target, file in sources.items()})
        print_text("\n".join(map(display_path, sources)))
        where = "" if folder == Path() else f' "{folder}"' if " " in str(folder) else f" {folder}"
        print_text(f"Edit {FILE_NAME}, then run: refscreen build{where}", err=True)


@click.command("schema")
@click.argument(
    "kind", required=False, type=click.Choice(list(MODELS), case_sensitive=False), metavar="[KIND]"
)
@options.output("DIR", "Write KIND.schema.json there instead; with no KIND, one for each.")
def schema_command(kind: str | None, output: Path | None) -> None:
    """Print the JSON Schema of a kind of file.

    KIND is project (the default), tables, characters, creatures, ships, worlds, gear, system
    or theme.

    \b
    Examples:
      refscreen schema tables
      refscreen schema -o schemas
    """
    if output is None:
        click.echo(_schema_text(kind or "project"), nl=False)
        return
    with reporting():
        files = {
            f"{one}.schema.json": _schema_text(one).encode() for one in ([kind] if kind else MODELS)
        }
        replace_files(output, files)
        print_text("\n".join(display_path(output / name) for name in files))


def _schema_text(kind: str) -> str:
    return json.dumps(json_schema(kind), indent=2) + "\n"
