"""refscreen odds"""

import json
import re
from collections.abc import Iterator
from fractions import Fraction

import click

from generator.cli import completers, defaults, options
from generator.cli.reporting import print_text, reporting
from generator.languages import Language
from generator.languages.notation import write_chance
from generator.odds import CheckOdds, check_odds, difficulty_or_target
from generator.problems import Report
from generator.rules import System

Names = dict[tuple[str, str], str]  # translations, by context and English name
_BAR_WIDTH = 24


def _dm(context: click.Context, option: click.Parameter, text: str) -> int:
    if not re.fullmatch(r"[+−-]?[0-9]{1,9}", text):
        raise click.BadParameter(f'give a whole number, such as 2 or -1, not "{text}"')
    return int(text.replace("−", "-"))


@click.command("odds")
@click.argument("difficulty", shell_complete=completers.difficulties)
@click.option("--dm", default="0", callback=_dm, metavar="N", help="The whole flat DM.")
@click.option("--boon", is_flag=True, help="Roll with a Boon, or advantage.")
@click.option("--bane", is_flag=True, help="Roll with a Bane, or disadvantage.")
@click.option("--hasty", is_flag=True, help="Hurry: one timeframe faster, or one level harder.")
@click.option(
    "--cautious", is_flag=True, help="Take care: one timeframe slower, or a level easier."
)
@click.option(
    "--characteristic", type=click.IntRange(0), metavar="SCORE", help="Add what this score gives."
)
@options.system
@options.lang
@options.encoding
@options.strict
@options.no_project
@options.as_json
def odds_command(
    difficulty: str,
    dm: int,
    characteristic: int | None,
    system: str | None,
    lang: str | None,
    strict: bool,
    no_project: bool,
    as_json: bool,
    **circumstances: bool,
) -> None:
    """Give the exact chances of one check. DIFFICULTY is a name, or a target such as 8 or 8+.

    \b
    Example:
      refscreen odds very-difficult --dm 2 --boon
    """
    with reporting(strict) as report:
        rules = defaults.system(system, no_project)
        language = defaults.language(lang, no_project, report) if lang else None
        names = _translated(rules, language, report) if language else {}
        report.stop_if_failed()
        step = difficulty_or_target(rules, _in_english(difficulty, names))
        odds = check_odds(rules, step, dm, characteristic=characteristic, **circumstances)
        if characteristic is not None and not rules.has_characteristic_dm:
            report.note(f"{rules.id} gives a characteristic no general DM, so none was added")
        if as_json:
            click.echo(json.dumps(_as_json(rules, odds), indent=2))
        else:
            asked = [name for name, on in circumstances.items() if on]
            print_text("\n".join(_lines(rules, odds, asked, names)))


def _translated(system: System, language: Language, report: Report) -> Names:
    from generator.blocks import plain
    from generator.compose.reference.formatter import SystemFormatter

    formatter = SystemFormatter(system, language)
    terms = [("difficulty", step.name) for step in system.difficulties.values()]
    terms += [("outcome", outcome.name) for outcome in system.outcomes.values()]
    names = {(context, name): plain(formatter.term(name, context)) for context, name in terms}
    report.warn_of_untranslated()
    return names


def _in_english(typed: str, names: Names) -> str:
    for (context, english), translated in names.items():
        if context == "difficulty" and translated.casefold() == typed.replace("-", " ").casefold():
            return english
    return typed


def _as_json(system: System, odds: CheckOdds) -> dict[str, object]:
    return {
        "system": system.id,
        "difficulty": odds.difficulty and odds.difficulty.id,
        "target": odds.target,
        "dm": odds.dm,
        "success": str(odds.success),
        "outcomes": {key: str(chance) for key, chance in odds.outcomes.items()},
    }


def _lines(
    system: System, odds: CheckOdds, circumstances: list[str], names: Names
) -> Iterator[str]:
    def named(context: str, english: str) -> str:
        return names.get((context, english), english)

    target = f"{odds.target}+" if system.check.roll == "over" else f"{odds.target} or less"
    check = f"{named('difficulty', odds.difficulty.name)} {target}" if odds.difficulty else target
    yield ", ".join((f"{system.name}: {check}", f"DM {odds.dm:+}", *sorted(circumstances)))
    yield f"Chance of success: {_percent(odds.success)} ({odds.success})"
    yield ""
    outcomes = {key: named("outcome", one.name) for key, one in system.outcomes.items()}
    width = max(map(len, outcomes.values()))
    for key, chance in odds.outcomes.items():
        name, bar = outcomes[key], "#" * round(chance * _BAR_WIDTH)
        yield f"  {name:{width}}  {_percent(chance):>6}  {chance!s:>7}  {bar}".rstrip()


def _percent(chance: Fraction) -> str:
    """Plain figures stand for the printed marks of certainty and impossibility."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    return write_chance(chance.numerator, chance.denominator, 1, "en") + "%"
