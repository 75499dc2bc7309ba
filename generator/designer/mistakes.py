"""Refusing an edit for the mistakes that it would bring into the project."""

from generator.designer.design import Design, LoadedProject, errors_among, load_design
from generator.problems import InputError, Problem


def checked(loaded: LoadedProject, design: Design) -> LoadedProject:
    """Load a changed design, and refuse it if it has more mistakes than `loaded`."""
    changed = load_design(design)
    before, after = errors_among(loaded.report.problems), errors_among(changed.report.problems)
    if len(after) > len(before):
        new = new_errors(loaded, changed) or after
        raise InputError(*(_unplaced(problem, design.file) for problem in new))
    return changed


def refuse_if_broken(before: LoadedProject, after: LoadedProject) -> None:
    """Only if it had no mistake, as one that had may show others once those are mended."""
    if after.report.failed and not before.report.failed:
        raise InputError(*errors_among(after.report.problems))


def new_errors(before: LoadedProject, after: LoadedProject) -> list[Problem]:
    known = {problem.message for problem in before.report.problems}
    return [error for error in errors_among(after.report.problems) if error.message not in known]


def _unplaced(problem: Problem, file: str) -> Problem:
    """A line of the project file that was never written would only mislead."""
    if problem.place and problem.place.file != file:
        return problem
    return Problem(f"Not changed: {problem.message}")
