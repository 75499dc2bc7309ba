"""No code can branch on a system, since none names one, other than as the default."""

import ast
import re
from pathlib import Path

import generator
from generator.rules import built_in_systems, load_system

PACKAGE = Path(generator.__file__).parent
DEFAULT = "mgt2"
STATE_THE_DEFAULT = ("api.py", "cli/defaults.py", "project/settings.py")
THEME_OF_THAT_NAME = ("sources/files.py", "classic")


def literals(path):
    """Every string but the docstrings, whose examples may name a system."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    return [n.value for n in constants if isinstance(n.value, str) and n not in docstrings]


def test_only_the_default_setting_names_a_system():
    names = [name for key in built_in_systems() for name in (key, load_system(key).name)]
    naming = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in names), re.IGNORECASE)
    found = {
        (path.relative_to(PACKAGE).as_posix(), text)
        for path in PACKAGE.rglob("*.py")
        for text in literals(path)
        if naming.search(text)
    }
    assert found
    assert found <= {*((file, DEFAULT) for file in STATE_THE_DEFAULT), THEME_OF_THAT_NAME}
