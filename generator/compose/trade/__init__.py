"""The odds of a trade run."""

from generator.blocks import Handout
from generator.problems import Report
from generator.project import Document


def compose_trade(document: Document, report: Report) -> Handout:
    raise NotImplementedError
