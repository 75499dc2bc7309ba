"""Finds a project's card templates, and the slips in them that Jinja would pass over in silence."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, TemplateNotFound, nodes

from generator.compose.card_dialect import FOLDER, SUFFIX, card_environment, template_name
from generator.compose.card_functions import CardContent
from generator.problems import InputError, Place, Problem, Report, input_error, unknown
from generator.records import record_kinds
from generator.sandbox import BUILT_IN_PREFIX, located_faults
from generator.sources.files import TEMPLATES, display_path
from generator.sources.limits import NESTING

VARIABLES = ("record", "odds", "language", "blank", "roomy", "sheet", "plain_back")
_JINJAS_OWN = ("self", "super", "loop", "caller", "varargs", "kwargs")
_REFERENCES = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)
_OUTSIDE = "outside a block, this would not be printed; put it in {% block back %} or another"


class _Parsed(NamedTuple):
    file: Path
    tree: nodes.Template

    def at(self, node: nodes.Node) -> Place:
        return Place(display_path(self.file), node.lineno)


def own_templates(folder: Path | None, report: Report) -> list[Path]:
    """The files in a project's templates folder that stand for a kind's card."""
    if folder is None:
        return []
    wanted, names = list(map(template_name, record_kinds())), _names_in(folder)
    absent = [name for name in wanted if name not in names]
    files = [folder / name for name in wanted if name in names]
    for name in (name for name in names if name not in wanted):
        # Any other file may be a part that a template includes.
        is_stray = not files and name.startswith(f"{FOLDER}/") and name.endswith(SUFFIX)
        like = get_close_matches(name.lower(), absent, 1, cutoff=0.85 if is_stray else 0.75)
        meant = like or absent[:is_stray]
        if meant and not (files and name.endswith(SUFFIX)):
            report.warn(_unused(meant), Place(display_path(folder / name)))
    return files


def check_templates(files: list[Path], own: Path, root: Path, report: Report) -> None:
    """Check every line, even one that no record of this deck reaches."""
    jinja = card_environment(own, root)
    used: dict[str, _Parsed] = {}
    names = [file.relative_to(own).as_posix() for file in files]
    for name in names:
        _parse_all(jinja, name, own, used)
    problems = list(_unknown_names(jinja, used.values()))
    for name in names:
        problems += _block_faults(_lineage(name, used))
        report.add(*_idle(used[name]))
    if problems:
        raise InputError(*problems)
    references = (node for one in used.values() for node in one.tree.find_all(_REFERENCES))
    if all(map(_named_by, references)):  # else there is no telling which files are used
        read = {one.file for one in used.values()}
        absent = [name for name in map(template_name, record_kinds()) if name not in names]
        for name in _names_in(own / FOLDER):
            if name.endswith(SUFFIX) and own / FOLDER / name not in read:
                meant = get_close_matches(f"{FOLDER}/{name}", absent, 1, cutoff=0.8)
                report.warn(_unused(meant), Place(display_path(own / FOLDER / name)))


def _names_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("[!.]*") if not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def _unused(meant: list[str]) -> str:
    advice = f'; did you mean to name it "{meant[0]}"?' if meant else ""
    return f"no card uses this file{advice}"


def _named_by(reference: nodes.Node) -> str:
    """The template that an `extends`, `include` or `import` names, unless that is worked out."""
    target = getattr(reference, "template", None)
    return str(target.value) if isinstance(target, nodes.Const) else ""


def _parse_all(jinja: Environment, name: str, own: Path, used: dict[str, _Parsed]) -> None:
    assert jinja.loader
    source, file, _ = jinja.loader.get_source(jinja, name)
    with located_faults(own):
        used[name] = parsed = _Parsed(Path(file or ""), jinja.parse(source, name, file))
    for reference in parsed.tree.find_all(_REFERENCES):
        if not (other := _named_by(reference)) or other in used:
            continue
        try:
            if not other.endswith(SUFFIX):
                jinja.loader.get_source(jinja, other)
                raise input_error(f'"{other}" is no card template: their names end in {SUFFIX}')
            _parse_all(jinja, other, own, used)
        except TemplateNotFound as error:
            if not getattr(reference, "ignore_missing", False):
                known = [*_names_in(own), *(BUILT_IN_PREFIX + n for n in _names_in(TEMPLATES))]
                choices = [one for one in known if one.endswith(SUFFIX) and one != name]
                namesakes = [one for one in choices if Path(one).name == Path(other).name]
                message = unknown("template", other, namesakes or choices)
                raise input_error(message, parsed.at(reference)) from error
        except InputError as error:
            first = error.problems[0]
            raise input_error(first.message, first.place or parsed.at(reference)) from error


def _unknown_names(jinja: Environment, used: Collection[_Parsed]) -> Iterator[Problem]:
    known = {*VARIABLES, *_JINJAS_OWN, *CardContent().functions(), *jinja.globals}
    for _, tree in used:
        known |= {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
        known |= {node.name for node in tree.find_all(nodes.Macro)}
        known |= {node.target for node in tree.find_all(nodes.Import)}
        for node in tree.find_all(nodes.FromImport):
            known |= {name if isinstance(name, str) else name[1] for name in node.names}
    sorts: list[tuple[type[Any], str, Collection[str]]] = [
        (nodes.Name, "name", known),
        (nodes.Filter, "filter", jinja.filters),
        (nodes.Test, "test", jinja.tests),
    ]
    for parsed in used:
        for sort, word, choices in sorts:
            for use in parsed.tree.find_all(sort):
                if use.name not in choices:
                    yield Problem(unknown(word, use.name, sorted(choices)), parsed.at(use))


def _lineage(name: str, used: dict[str, _Parsed]) -> list[_Parsed]:
    """A template, then the one that it extends, and so on."""
    lineage = [used[name]]
    while (extends := lineage[-1].tree.find(nodes.Extends)) and _named_by(extends):
        parent = used[_named_by(extends)]
        if any(parent.file == one.file for one in lineage):
            message = f'this extends itself; the original is "{BUILT_IN_PREFIX}{name}"'
            raise input_error(message, lineage[-1].at(extends))
        if len(lineage) > NESTING:
            message = f"this chain of templates is longer than the limit of {NESTING}"
            raise input_error(message, lineage[-1].at(extends))
        lineage.append(parent)
    return lineage


def _block_faults(lineage: list[_Parsed]) -> Iterator[Problem]:
    if lineage[-1].tree.find(nodes.Extends):  # one whose name is worked out
        return
    defined = [{block.name: block for block in tree.find_all(nodes.Block)} for _, tree in lineage]
    names, called = sorted({name for blocks in defined for name in blocks}), set()
    for parsed in lineage:
        for node in parsed.tree.find_all(nodes.Getattr):
            if isinstance(node.node, nodes.Name) and node.node.name == "self":
                called.add(node.attr)
                if node.attr not in names:
                    yield Problem(unknown("block", node.attr, names), parsed.at(node))
    printed = _printed({*called, *_block_names(lineage[-1].tree)}, defined)
    for index, parsed in enumerate(lineage[:-1]):
        inherited = sorted({name for blocks in defined[index + 1 :] for name in blocks})
        for part in _outermost(parsed.tree):
            if not isinstance(part, nodes.Block):
                yield Problem(_OUTSIDE, parsed.at(part))
            elif part.name not in (*inherited, *called):
                yield Problem(unknown("block", part.name, inherited), parsed.at(part))
            elif part.name not in printed and any(_outermost(part)):
                message = "this would not be printed, since the block around it is replaced; put"
                advice = f"{{{{ super() }}}} or {{{{ self.{part.name}() }}}} in that one"
                yield Problem(f"{message} {advice}", parsed.at(part))


def _printed(start: set[str], defined: list[dict[str, nodes.Block]]) -> set[str]:
    """These blocks, and all that stand inside whichever versions of them are used."""
    printed, waiting = set(), list(start)
    while waiting:
        if (name := waiting.pop()) in printed:
            continue
        printed.add(name)
        for version in (blocks[name] for blocks in defined if name in blocks):
            waiting += _block_names(version)
            if not any(node.name == "super" for node in version.find_all(nodes.Name)):
                break
    return printed


def _idle(parsed: _Parsed) -> Iterator[Problem]:
    """A template that stands alone, but adds nothing or only blocks, has lost its first line."""
    parts = list(_outermost(parsed.tree))
    if not parsed.tree.find(nodes.Extends) and all(isinstance(one, nodes.Block) for one in parts):
        line = f'{{% extends "{BUILT_IN_PREFIX}{FOLDER}/{parsed.file.name}" %}}'
        fault = "these blocks replace the whole card" if parts else "this adds nothing to the card"
        message = f"{fault}; to change the usual one, begin with {line}"
        yield Problem(message, Place(display_path(parsed.file), 1), "warning")


def _block_names(node: nodes.Node) -> list[str]:
    inner = (child for child in node.iter_child_nodes() if not isinstance(child, nodes.Block))
    own = [child.name for child in node.iter_child_nodes() if isinstance(child, nodes.Block)]
    return own + [name for child in inner for name in _block_names(child)]


def _outermost(node: nodes.Node) -> Iterator[nodes.Node]:
    """The outermost blocks, and whatever would add to the card from outside them."""
    for child in node.iter_child_nodes():
        if isinstance(child, nodes.Block | nodes.CallBlock | nodes.Include):
            yield child
        elif isinstance(child, nodes.Output):
            yield from (each for each in child.nodes if not isinstance(each, nodes.TemplateData))
        elif not isinstance(child, nodes.Macro | nodes.AssignBlock):
            yield from _outermost(child)
