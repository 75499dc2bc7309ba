import shutil
from pathlib import Path

import pytest

from tests.designer.designer import serving

CAMPAIGN = Path(__file__).parents[2] / "examples" / "campaign"
PROJECT = """\
# The Friday game
engine: reportlab   # quick
tables: [house.yaml]

documents:
  screen:
    kind: screen
    blocks:
      - effect   # the one we forget
      # These two come up often.
      - boon-bane
      - rumours

  # For the players
  tasks: {kind: cheatsheet}
"""
HOUSE = "blocks:\n  rumours:\n    title: Dock talk\n    list: [The warden takes bribes]\n"


@pytest.fixture(scope="session")
def _server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("friday")
    (folder / "refscreen.yaml").write_text(PROJECT)
    (folder / "house.yaml").write_text(HOUSE)
    with serving(folder) as designer:
        yield designer


@pytest.fixture
def start_from(_server):
    """Give the one server a fresh project, with nothing edited."""

    def start(text=PROJECT, others=None):
        files = {"house.yaml": HOUSE.encode(), **(others or {}), "refscreen.yaml": text.encode()}
        for path in _server.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.is_symlink() or path.read_bytes() != files.get(path.name):
                path.unlink()
        for name, data in files.items():
            if not (_server.folder / name).exists():
                (_server.folder / name).parent.mkdir(exist_ok=True)
                (_server.folder / name).write_bytes(data)
        _server.post("discard")
        _server.edit("set", setting="document", value="screen")
        return _server

    return start


@pytest.fixture
def designer(start_from):
    return start_from()


@pytest.fixture
def campaign(start_from):
    """The example campaign, drawn by the quicker engine."""
    paths = (*CAMPAIGN.glob("*.*"), *CAMPAIGN.glob("locales/*"), *CAMPAIGN.glob("portraits/*"))
    files = {path.relative_to(CAMPAIGN).as_posix(): path.read_bytes() for path in paths}
    return start_from(files["refscreen.yaml"].decode() + "engine: reportlab\n", files)
