"""Writes the C headers, the linker's export list and the tests' way into the DLL."""

import textwrap
from collections.abc import Iterator

from .model import Command, Family, all_commands
from .template import fill

_COMMENT_WIDTH = 104


def header(families: list[Family]) -> str:
    lines = []
    for family in families:
        lines += ["", f"/* ---- {family.title['en']} ---- */"]
        for command in family.commands:
            lines += ["", *_comment(command), f"{prototype(command)};"]
    return fill("nwphx.h", commands=lines)


def loader(families: list[Family]) -> str:
    commands = all_commands(families)
    return fill(
        "nwphx_loader.h",
        count=[str(len(commands))],
        names=(f'        "{command.name}",' for command in commands),
        macros=(
            f"#define {command.name} NWPHX_BOUND({index}, {_result(command)}, ({_parameters(command)}))"
            for index, command in enumerate(commands)
        ),
    )


def module_definition(families: list[Family]) -> str:
    exports = (
        f"    {export}={command.name}@{command.stack_bytes}"
        for command in all_commands(families)
        for export in command.exports
    )
    return fill("nwphx.def", exports=exports)


def test_forwarders(families: list[Family]) -> str:
    lines = []
    for command in all_commands(families):
        arguments = ", ".join([f'"{command.decorated_export}"', *(name for name, _ in command.arguments)])
        lines.append(f"{prototype(command)} {{ return callExport<{_result(command)}>({arguments}); }}")
    return fill("dll_commands.cpp", commands=lines)


def _comment(command: Command) -> Iterator[str]:
    paragraphs = [command.summary["en"]]
    paragraphs += [f"@param {','.join(group.names)} {group.about['en']}" for group in command.parameters]
    if command.result:
        paragraphs.append(f"@return {command.result.about['en']}")
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, _COMMENT_WIDTH)]
    for index, line in enumerate(lines):
        yield f"{'/**' if index == 0 else ' * '} {line}{' */' if index == len(lines) - 1 else ''}"


def prototype(command: Command) -> str:
    return f"{_result(command)} NWPHX_CALL {command.name}({_parameters(command)})"


def _result(command: Command) -> str:
    return command.result.type.c if command.result else "void"


def _parameters(command: Command) -> str:
    return ", ".join(f"{kind.c} {name}" for name, kind in command.arguments) or "void"
