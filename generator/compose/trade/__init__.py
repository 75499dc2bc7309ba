"""The odds of a trade run, worked out from a system's own tables."""

from generator.blocks import SEPARATOR, Handout
from generator.compose.reference import credit_line, system_name
from generator.compose.trade.goods import Speculation
from generator.compose.trade.sheet import TradeSheet
from generator.compose.trade.traffic import Traffic
from generator.problems import Report, input_error
from generator.project import Document


def trade_sheet(document: Document, report: Report) -> TradeSheet:
    run, system = document.run, document.system
    assert run
    traffic, speculation = Traffic(run, system), Speculation(run, system, report)
    has_goods = speculation.tables and speculation.prices
    if not (traffic.classes or traffic.mail or has_goods):
        raise input_error(
            f'the system "{system.id}" has no rules for trade: a run needs the blocks "traffic" or '
            '"mail", or "trade-goods" and "prices"; choose another system'
        )
    if run.dm and not (traffic.takes_dms or speculation.has_one_price):
        report.warn(f'"dm" changes nothing: "{system.id}" adds no DMs for passengers or freight')
    return TradeSheet(traffic, speculation, document.language)


def compose_trade(document: Document, report: Report) -> Handout:
    sheet, language = trade_sheet(document, report), document.language
    sector, route = document.sector, sheet.run.title(language)
    aside = (*{route} - {document.title}, system_name(document.system, language))
    credits = (credit_line(document.system, language), sector.metadata.credit if sector else "")
    return Handout(
        document.name,
        "cheatsheet",
        document.title,
        SEPARATOR.join(aside),
        " ".join(filter(None, credits)),
        sheet.blocks(),
        usual_panels=1,
        logo=document.logo,
    )
