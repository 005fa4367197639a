"""Reads and checks commands/*.toml. docs/building.md describes the format."""

import re
from collections.abc import Iterable
from pathlib import Path

from .model import TYPES, Command, Family, Parameters, Result, Type, all_commands
from .tables import DescriptionError, Table, check_fields, check_unique, read_table, within


def read_families(folder: Path) -> list[Family]:
    families = []
    for path in sorted(folder.glob("*.toml")):
        with within(path.name):
            families.append(_family(read_table(path)))
    commands = all_commands(families)
    check_unique("command", (command.name for command in commands))
    for original in {command.keyed_form_of for command in commands} - {None, *(command.name for command in commands)}:
        raise DescriptionError(f"keyed_form_of names {original}, which is no command")
    return sorted(families, key=lambda family: family.order)


def _family(table: Table) -> Family:
    check_fields(table, required={"title": str, "order": int, "commands": dict}, optional={"parameters": dict})
    commands = []
    for name, fields in table["commands"].items():
        with within(name):
            commands.append(_command(name, fields, table.get("parameters", {})))
    return Family(_text(table["title"]), table["order"], tuple(commands))


def _command(name: str, table: Table, shared: Table) -> Command:
    check_fields(
        table,
        required={"summary": str},
        optional={"parameters": list, "returns": dict, "blitz": bool, "keyed_form_of": str},
    )
    command = Command(
        name=_identifier(name),
        summary=_text(table["summary"]),
        parameters=tuple(_parameters(entry, shared) for entry in table.get("parameters", [])),
        result=_result(table["returns"]) if "returns" in table else None,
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
    check_fields(table, required={"name": str, "type": str, "about": str}, optional={})
    names = tuple(_identifier(name) for name in table["name"].split(" "))
    return Parameters(names, _type(table["type"], TYPES), _text(table["about"]))


def _result(table: Table) -> Result:
    check_fields(table, required={"type": str, "about": str}, optional={})
    return Result(_type(table["type"], ["int", "float", "string"]), _text(table["about"]))


def _type(name: str, allowed: Iterable[str]) -> Type:
    if name not in allowed:
        raise DescriptionError(f"the type '{name}' is not one of {', '.join(allowed)}")
    return TYPES[name]


def _identifier(name: str) -> str:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9]*", name):
        raise DescriptionError(f"'{name}' is not a name in both C and Blitz3D")
    return name


def _text(text: str) -> str:
    # Other characters can hang Blitz3D's compiler, or end a C comment.
    if not (text.isascii() and text.isprintable()) or "*/" in text or "/*" in text:
        raise DescriptionError(f"{text!r} must be one line of ASCII, with no C comment marks")
    return text
