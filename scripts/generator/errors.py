"""Finds the causes of errors that a command's page lists."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from .model import TYPES, Parameters, Translations
from .tables import TEXTS, DescriptionError, Table, check_fields, translations, within


def check_causes(causes: Table) -> Table:
    for name, cause in causes.items():
        with within(f"the error {name}"):
            check_fields(cause, required=TEXTS, optional={"commands": list, "except": list, "parameters": list})
            translations(cause)
    return causes


def errors_of(command: str, table: Table, parameters: Sequence[Parameters], causes: Table) -> tuple[Translations, ...]:
    """Those that its table names, and those whose rule it meets."""
    named, waived = table.get("errors", []), table.get("not_errors", [])
    for name in {*named, *waived} - set(causes):
        raise DescriptionError(f"there is no error '{name}'")
    takes = {name for group in parameters for name in group.names}
    takes |= {name for name, kind in TYPES.items() if any(group.type == kind for group in parameters)}
    return tuple(
        translations(cause)
        for name, cause in causes.items()
        if name in named or (name not in waived and _meets_rule(command, takes, cause))
    )


def _meets_rule(command: str, takes: set[str], cause: Table) -> bool:
    def is_among(patterns: list[str]) -> bool:
        return any(fnmatchcase(command, pattern) for pattern in patterns)

    if "parameters" in cause and takes.isdisjoint(cause["parameters"]):
        return False
    patterns = cause.get("commands", ["*"] if "parameters" in cause else [])
    return is_among(patterns) and not is_among(cause.get("except", []))
