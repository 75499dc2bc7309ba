"""The most that refscreen will read. Projects get shared, so input may be hostile."""

from typing import NamedTuple


class TemplateLimits(NamedTuple):
    """The processor time and memory that one document's own templates may take."""

    seconds: float
    seconds_a_page: float
    megabytes: int


MEGABYTE = 1024 * 1024
FILE_BYTES = 50 * MEGABYTE
UNZIPPED_BYTES = 200 * MEGABYTE
NESTING = 50
YAML_NODES = 2_000_000
RECORDS = 50_000
CREW = 5_000
BORDERS = 500
XML_ELEMENTS = 20_000
TABLE_ROWS = 5_000
DICE = 100
DISTINCT_TOTALS = 1_000
IMAGE_PIXELS = 50_000_000
SVG_REUSE = 20_000
SHEET_CELLS = 2_000_000
ARCHIVE_FILES = 50_000
SYSTEM_FILES = 100
PANELS = 100
JUMP = 12
TRADE_DM = 50
BLANK_CARDS = 1_000
CARD_SIDES = 400
RULED_LINES = 100
STEPS = 30
SCALE_BANDS = 12
TRACKS = 100
TRACK_BOXES = 200
CARD_PARTS = 10_000
CARD_LETTERS = 200_000
LOWEST_DPI, HIGHEST_DPI = 10, 2400
FILLING_TEMPLATES = TemplateLimits(2, 0.25, 500)
CARD_TEMPLATES = TemplateLimits(5, 0.02, 500)
DRAWING_TEMPLATES = TemplateLimits(15, 3, 1500)

TOO_DEEP = f"nested deeper than the limit of {NESTING} levels"
