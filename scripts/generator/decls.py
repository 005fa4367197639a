"""Writes the .decls files that declare the commands to Blitz3D."""

from collections.abc import Iterator
from dataclasses import replace

from .model import Command, Family, all_commands
from .template import fill


def decls(families: list[Family], keyed: bool) -> str:
    """With `keyed`, a command that has a form with a licence key is declared in that form."""
    keyed_forms = {c.keyed_form_of: replace(c, name=c.keyed_form_of) for c in all_commands(families) if c.keyed_form_of}
    lines = []
    for family in families:
        lines += ["", f"; ---- {family.title['en']} ----"]
        for command in family.commands:
            form = keyed_forms.get(command.name, command) if keyed else command
            if form.blitz:
                lines += ["", *_comment(form), _declaration(form)]
    # Notepad and the Blitz3D editor want CRLF.
    return fill("nwphx_keyed.decls" if keyed else "nwphx.decls", commands=lines).replace("\n", "\r\n")


def _comment(command: Command) -> Iterator[str]:
    yield f";; {command.summary['en']}"
    for group in command.parameters:
        for name in group.names:
            yield f";;param {name} {group.about['en']}"
    if command.result:
        yield f";;return {command.result.about['en']}"


def _declaration(command: Command) -> str:
    result = command.result.type.blitz if command.result else ""
    parameters = ", ".join(f"{name}{kind.blitz}" for name, kind in command.arguments)
    return f'{command.name}{result}({parameters}):"{command.decorated_export}"'
