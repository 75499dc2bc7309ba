"""refscreen trade"""

import json
from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import click

from generator.blocks import HOUSE_MARK, Handout, Notes, StatLine, Table, Text, plain, spans
from generator.cli import completers, options
from generator.cli.documents import make_document
from generator.cli.reporting import print_text, printable, reporting
from generator.sources.limits import TRADE_DM

if TYPE_CHECKING:
    from generator.compose.trade.goods import Good
    from generator.compose.trade.sheet import TradeSheet
    from generator.compose.trade.traffic import Class

_UNWRAPPED = 10_000  # a pipe has no width


def _dm(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    try:
        return click.IntRange(-TRADE_DM, TRADE_DM)(text.replace("−", "-"))
    except click.BadParameter as error:
        message = f'give a whole number from -{TRADE_DM} to {TRADE_DM}, not "{text}"'
        raise click.BadParameter(message) from error


@click.command("trade")
@click.argument("file", shell_complete=completers.files)
@click.argument("origin", metavar="FROM")
@click.argument("to", metavar="TO")
@click.option(
    "--dm",
    callback=_dm,
    metavar="N",
    help="The crew's DM: to the passenger and freight rolls, or to a sale, as the system has it.",
)
@click.option(
    "--broker",
    callback=_dm,
    metavar="N",
    help="The trader's Broker skill, or the DM of a broker where one must be hired.",
)
@options.as_json
@options.size("One page.  [default: the paper, upright]")
@options.one_document
def trade_command(file: str, origin: str, as_json: bool, **flags: Any) -> None:
    """Give the exact odds of a trade run: passengers, freight, mail and speculative goods.

    FILE holds the worlds. FROM and TO are each a hex or a name. The odds are printed in the
    terminal, or with -o on a one-page sheet.

    \b
    Examples:
      refscreen trade reach.yaml Tavrel Oss --broker 2
      refscreen trade reach.yaml 0405 0505 --system mgt2-2022 -o run.pdf
    """
    flags |= {"worlds": [file], "from": origin}
    if flags["output"] and as_json:
        raise click.UsageError("give --json or -o, not both")
    if flags["output"]:
        make_document("trade", **flags)
    else:
        _print_run(as_json, **flags)


def _print_run(
    as_json: bool,
    output: None,
    lang: str | None,
    strict: bool,
    no_project: bool,
    jobs: int | None,
    **flags: Any,
) -> None:
    from generator.compose.trade import compose_trade, trade_sheet
    from generator.editions import load_edition
    from generator.project import project_here

    with reporting(strict) as report:
        project = None if no_project else project_here()
        document = load_edition("trade", flags | {"languages": lang}, report, project).document
        if as_json:
            printed = json.dumps(_as_json(trade_sheet(document, report)), indent=2, default=str)
        else:
            printed = "\n".join(_lines(compose_trade(document, report)))
        report.warn_of_untranslated()
        report.stop_if_failed()
        print_text(printed)


def _as_json(sheet: "TradeSheet") -> dict[str, object]:
    """Fractions are left for `str` to write."""
    run, traffic, mail = sheet.run, sheet.traffic, sheet.traffic.mail
    return {
        "from": str(run.origin.hex),
        "to": str(run.destination.hex),
        "parsecs": run.parsecs,
        "system": traffic.system.id,
        "dms": [
            {
                "world": one.world and str(one.world.hex),
                "id": one.row,
                "name": _unmarked(sheet.label(one.block, one.row)),
                **one.dms,
                **({"barred": [name.casefold() for name in one.barred]} if one.barred else {}),
            }
            for one in traffic.modifiers
        ],
        "passengers": {one.id: _class(one, sheet) for one in traffic.passengers},
        "freight": {one.id: _class(one, sheet) | {"tons": one.tons} for one in traffic.freight},
        "mail": mail
        and {key: getattr(mail, key) for key in ("dm", "chance", "tons", "pay", "income")},
        "income": traffic.income,
        "goods": [_good(good, sheet) for good in sheet.speculation.goods],
        "notes": list(map(_text, sheet.gaps)),
    }


def _class(one: "Class", sheet: "TradeSheet") -> dict[str, object]:
    figures = {"dm": one.dm, "mean": one.mean, "fare": _credits(one.fare), "income": one.income}
    return {**figures, **({"none": one.none, "barred": one.is_barred} if sheet.has_chances else {})}


def _good(good: "Good", sheet: "TradeSheet") -> dict[str, object]:
    from generator.compose.trade.tables import mean_amount

    optional = {"offered": good.offered, "by-item": good.is_by_item, "fee": good.sell.fee}
    return {
        "id": good.id,
        "name": _unmarked(sheet.label(good.block, good.id)),
        "buy-dm": good.buy.dm,
        "sell-dm": good.sell.dm,
        "mean-buy": good.buy.mean,
        "mean-sell": good.sell.mean,
        "profit": good.profit,
        "price": _credits(good.base),
        "gain": good.gain,
        "tons": None if good.tons is None else str(good.tons),
        "mean-tons": None if good.tons is None else mean_amount(good.tons),
        "illegal": good.is_illegal,
        "random": good.is_random,
        **{key: figure for key, figure in optional.items() if figure},
    }


def _credits(amount: Fraction | None) -> int | Fraction | None:
    return int(amount) if amount is not None and amount.denominator == 1 else amount


def _text(text: Text) -> str:
    return printable(plain(text)).replace("\u00a0", " ").replace("\u202f", " ")


def _unmarked(text: Text) -> str:
    return _text(plain(text).replace(HOUSE_MARK, ""))


def _lines(handout: Handout) -> Iterable[str]:
    yield _text(handout.title)
    yield _text(handout.subtitle)
    for block in handout.blocks:
        yield f"\n{_text(block.title)}  {block.reference}".rstrip()
        for part in block.parts:
            match part:
                case Table():
                    yield from _table_lines(part)
                case StatLine():
                    yield "  ".join(f"{_text(stat.label)} {stat.value}" for stat in part.stats)
                case Notes():
                    yield from map(_text, part.paragraphs)
    if handout.credit:
        yield "\n" + handout.credit


def _table_lines(table: Table) -> list[str]:
    """A narrow terminal loses the columns of words after the first, rather than cut a figure."""
    import rich.box
    import rich.console
    import rich.table
    import rich.text

    def drawn(kept: list[int], width: int) -> list[str]:
        grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, padding=0)
        for at in kept:
            column, is_words = table.columns[at], table.columns[at].kind in ("label", "text")
            heading = "\n".join(
                filter(None, (_text(spans(column.group)[:1]), _text(column.heading)))
            )
            grid.add_column(
                rich.text.Text(heading),
                justify="left" if is_words else "right",
                no_wrap=not is_words,
                overflow="fold",
            )
        for row in table.rows:
            grid.add_row(*(rich.text.Text(_text(row[at].text)) for at in kept))
        console = rich.console.Console(width=width, color_system=None)
        with console.capture() as captured:
            console.print(grid)
        return [line.rstrip() for line in captured.get().splitlines()]

    terminal, every = rich.console.Console(), list(range(len(table.columns)))
    lines = drawn(every, _UNWRAPPED)
    if not terminal.is_terminal or max(map(len, lines)) <= terminal.width:
        return lines
    return drawn(
        [at for at in every if not at or table.columns[at].kind != "text"], max(80, terminal.width)
    )
