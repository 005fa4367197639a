"""Writes help/: a page for each command and each guide in each language, and the examples as programs."""

import re
from collections.abc import Iterable, Iterator

from .c_sources import prototype
from .help_page import STYLE_SHEET, Page, example_path
from .model import LANGUAGES, Command, Family, Help
from .tables import DescriptionError, within
from .template import fill


def help_files(families: list[Family], help: Help) -> dict[str, str]:
    files = {STYLE_SHEET: fill("nwphx.css")}
    files |= {example_path(example): example.program.replace("\n", "\r\n") for example in help.examples.values()}
    for language in LANGUAGES:
        for family in families:
            for command in family.commands:
                page = Page(help, command.name, language)
                with within(command.name):
                    files[page.path] = page.document(command.name, list(_command(page, command, family)))
        for name in help.pages:
            page = Page(help, name, language)
            with within(f"help/pages/{name}.{language}.htm"):
                files[page.path] = _guide(page, families)
    return files


def _command(page: Page, command: Command, family: Family) -> Iterator[str]:
    yield f"<h1>{command.name}</h1>"
    yield f"<p>{page.phrase(command.summary)}</p>"
    yield _table(_declarations(command), "declarations")
    if command.parameters:
        yield _heading(page, "parameters")
        yield _table(
            (", ".join(f"{name}{group.type.blitz or ''}" for name in group.names), page.phrase(group.about))
            for group in command.parameters
        )
    if command.result:
        yield _heading(page, "returns")
        result = page.phrase(command.result.about)
        yield f"<p>{result[0].upper()}{result[1:].rstrip('.')}.</p>"
    yield _heading(page, "description")
    yield from page.prose(command.topic.text[page.language])
    yield _heading(page, "errors")
    yield from _errors(page, command)
    yield _heading(page, "example")
    yield from page.example(page.help.examples[command.topic.example])
    yield f"<h2>{page.phrase(family.title)}</h2>"
    yield "<p>" + ",\n".join(page.link(other.name, other.name) for other in family.commands) + "</p>"


def _declarations(command: Command) -> Iterator[tuple[str, str]]:
    if command.blitz:
        parameters = ", ".join(f"{name}{kind.blitz}" for name, kind in command.arguments)
        result = command.result.type.blitz if command.result else ""
        yield "Blitz3D", f"<code>{command.name}{result}({parameters})</code>"
    yield "C", f"<code>{prototype(command).replace(' NWPHX_CALL', '')};</code>"


def _errors(page: Page, command: Command) -> Iterator[str]:
    causes = [error[page.language] for error in command.errors]
    if not causes:
        yield f"<p>{page.heading('no_errors')}</p>"
        return
    yield f"<p>{page.heading('refused_if')}</p>"
    yield from page.prose("\n".join(["<ul>", *(f"<li>{cause}</li>" for cause in causes), "</ul>"]))


def _guide(page: Page, families: list[Family]) -> str:
    source = page.help.pages[page.name][page.language]
    title = re.match("<h1>(.*)</h1>", source)
    if not title:
        raise DescriptionError("a page starts with its title, in <h1>")
    body: list[str] = []
    for block in source.strip().split("\n\n"):
        if block == "@commands":
            body += _index(page, families)
        elif block.startswith("@example "):
            name = block.removeprefix("@example ")
            if name not in page.help.examples:
                raise DescriptionError(f"there is no example '{name}'")
            body += page.example(page.help.examples[name])
        else:
            body += page.prose(block)
    return page.document(title[1], body)


def _index(page: Page, families: list[Family]) -> Iterator[str]:
    yield "<ul>"
    for number, family in enumerate(families):
        yield f'<li><a href="#family{number}">{page.phrase(family.title)}</a></li>'
    yield "</ul>"
    for number, family in enumerate(families):
        yield f'<h2 id="family{number}">{page.phrase(family.title)}</h2>'
        yield _table(((page.link(c.name, c.name), page.phrase(c.summary)) for c in family.commands), "index")


def _heading(page: Page, name: str) -> str:
    return f"<h2>{page.heading(name)}</h2>"


def _table(rows: Iterable[tuple[str, str]], kind: str = "parameters") -> str:
    lines = (f"<tr><th>{name}</th><td>{text}</td></tr>" for name, text in rows)
    return "\n".join([f'<table class="{kind}">', *lines, "</table>"])
