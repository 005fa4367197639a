"""Reads and checks the families in src/commands. docs/building.md describes the format."""

import re
from collections.abc import Iterable
from pathlib import Path

from .errors import check_causes, errors_of
from .examples import read_examples, read_functions
from .model import TYPES, Command, Family, Parameters, Result, Topic, Translations, Type, all_commands
from .tables import TEXTS, DescriptionError, Table, check_fields, check_unique, read_table, translations, within


def read_families(folder: Path) -> list[Family]:
    with within("help/errors.toml"):
        common_causes = check_causes(read_table(folder / "help/errors.toml"))
    functions = read_functions(folder / "help")
    families = []
    for path in sorted(set(folder.rglob("*.toml")) - set(folder.glob("help/*"))):
        with within(path.name):
            families.append(_family(path.stem, read_table(path), common_causes, functions))
    commands = all_commands(families)
    check_unique("command", (command.name for command in commands))
    for original in {command.keyed_form_of for command in commands} - {None, *(command.name for command in commands)}:
        raise DescriptionError(f"keyed_form_of names {original}, which is no command")
    return sorted(families, key=lambda family: family.order)


def _family(name: str, table: Table, common_causes: Table, functions: dict[str, str]) -> Family:
    check_fields(
        table,
        required={"title": dict, "order": int, "topics": list},
        optional={"parameters": dict, "errors": dict, "examples": dict},
    )
    check_unique("error", [*common_causes, *table.get("errors", {})])
    causes = common_causes | check_causes(table.get("errors", {}))
    commands = []
    for number, fields in enumerate(table["topics"], 1):
        with within(f"topic {number}"):
            check_fields(fields, required=TEXTS | {"example": str, "commands": dict}, optional={})
            topic = Topic(translations(fields), fields["example"])
        for command_name, command in fields["commands"].items():
            with within(command_name):
                commands.append(_command(command_name, command, topic, table.get("parameters", {}), causes))
    examples = read_examples(table.get("examples", {}), functions)
    return Family(name, _line(table["title"]), table["order"], tuple(commands), examples)


def _command(name: str, table: Table, topic: Topic, shared: Table, causes: Table) -> Command:
    check_fields(
        table,
        required=TEXTS,
        optional={
            "parameters": list, "returns": dict, "errors": list, "not_errors": list, "blitz": bool, "keyed_form_of": str
        },
    )
    parameters = tuple(_parameters(entry, shared) for entry in table.get("parameters", []))
    command = Command(
        name=_identifier(name),
        summary=_line(table),
        parameters=parameters,
        result=_result(table["returns"]) if "returns" in table else None,
        errors=errors_of(name, table, parameters, causes),
        topic=topic,
        blitz=table.get("blitz", True),
        keyed_form_of=table.get("keyed_form_of"),
    )
    # Blitz3D silently drops a repeated parameter, which breaks the stack.
    check_unique("parameter", (argument for argument, _ in command.arguments))
    if command.blitz and any(group.type.blitz is None for group in command.parameters):
        raise DescriptionError("Blitz3D cannot pass one of these types, so the command needs `blitz = false`")
    return command


def _parameters(entry: str | Table, shared: Table) -> Parameters:
    if isinstance(entry, str) and entry not in shared:
        raise DescriptionError(f"'{entry}' is not in the file's [parameters]")
    table = shared[entry] if isinstance(entry, str) else entry
    check_fields(table, required=TEXTS | {"name": str, "type": str}, optional={})
    names = tuple(_identifier(name) for name in table["name"].split(" "))
    return Parameters(names, _type(table["type"], TYPES), _line(table))


def _result(table: Table) -> Result:
    check_fields(table, required=TEXTS | {"type": str}, optional={})
    return Result(_type(table["type"], ["int", "float", "string"]), _line(table))


def _type(name: str, allowed: Iterable[str]) -> Type:
    if name not in allowed:
        raise DescriptionError(f"the type '{name}' is not one of {', '.join(allowed)}")
    return TYPES[name]


def _identifier(name: str) -> str:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9]*", name):
        raise DescriptionError(f"'{name}' is not a name in both C and Blitz3D")
    return name


def _line(table: Table) -> Translations:
    """A text whose English also goes into the .decls files and the C header."""
    text = translations(table)
    english = text["en"]
    # Other characters can hang Blitz3D's compiler, or end a C comment.
    if not (english.isascii() and english.isprintable()) or "*/" in english or "/*" in english:
        raise DescriptionError(f"{english!r} must be one line of ASCII, with no C comment marks")
    return text
