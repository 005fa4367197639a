"""Writes help/: a page for each command and each guide in each language, and the examples as programs."""

import re
from collections.abc import Iterable, Iterator

from .c_sources import prototype
from .help_model import LANGUAGES, Help
from .help_page import STYLE_SHEET, Page, example_path
from .model import Command, Family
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
    topic = page.help.topics[command.name]
    yield f"<h1>{command.name}</h1>"
    yield f"<p>{_summary(page, command)}</p>"
    yield _table(_declarations(command), "declarations")
    if command.parameters:
        yield _heading(page, "Parameters")
        yield _table(
            (", ".join(f"{name}{group.type.blitz or ''}" for name in group.names), page.phrase(group.about))
            for group in command.parameters
        )
    if command.result:
        yield _heading(page, "Returns")
        result = page.phrase(command.result.about)
        yield f"<p>{result[0].upper()}{result[1:].rstrip('.')}.</p>"
    yield _heading(page, "Description")
    yield from page.prose(topic.text[page.language])
    yield _heading(page, "Errors")
    yield from _errors(page, command)
    yield _heading(page, "Example")
    yield from page.example(topic.example)
    yield _heading(page, family.title)
    yield "<p>" + ",\n".join(page.link(other.name, other.name) for other in family.commands) + "</p>"


def _declarations(command: Command) -> Iterator[tuple[str, str]]:
    if command.blitz:
        parameters = ", ".join(f"{name}{kind.blitz}" for name, kind in command.arguments)
        result = command.result.type.blitz if command.result else ""
        yield "Blitz3D", f"<code>{command.name}{result}({parameters})</code>"
    yield "C", f"<code>{prototype(command).replace(' NWPHX_CALL', '')};</code>"


def _errors(page: Page, command: Command) -> Iterator[str]:
    causes = [refusal.text[page.language] for refusal in page.help.refusals if refusal.applies_to(command)]
    if not causes:
        yield f"<p>{page.phrase('None.')}</p>"
        return
    yield f"<p>{page.phrase('The call is refused, and phGetError tells why, if:')}</p>"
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
        yield _table(((page.link(c.name, c.name), _summary(page, c)) for c in family.commands), "index")


def _summary(page: Page, command: Command) -> str:
    russian = page.help.topics[command.name].russian_summaries[command.name]
    return page.plain(russian if page.language == "ru" else command.summary)


def _heading(page: Page, english: str) -> str:
    return f"<h2>{page.phrase(english)}</h2>"


def _table(rows: Iterable[tuple[str, str]], kind: str = "parameters") -> str:
    lines = (f"<tr><th>{name}</th><td>{text}</td></tr>" for name, text in rows)
    return "\n".join([f'<table class="{kind}">', *lines, "</table>"])
