"""Reads and checks commands/help/. docs/building.md describes the format."""

import re
from pathlib import Path

from .examples import program, shared_functions
from .help_model import LANGUAGES, Example, Help, Refusal, Topic, Translations
from .model import Command
from .tables import DescriptionError, Table, check_fields, check_unique, read_table, read_text, within

_TEXTS: dict[str, type] = dict.fromkeys(LANGUAGES, str)


def read_help(folder: Path, commands: list[Command]) -> Help:
    files = {}
    for path in sorted(folder.glob("topics/*.toml")):
        place = f"help/topics/{path.name}"
        with within(place):
            files[place] = read_table(path)
            check_fields(files[place], required={}, optional={"topics": list, "examples": dict})
    with within("help/functions.bb"):
        functions = shared_functions(read_text(folder / "functions.bb"))
    with within("help/errors.toml"):
        refusals = [_refusal(table) for table in read_table(folder / "errors.toml").get("errors", [])]
    with within("help/russian.toml"):
        russian = read_table(folder / "russian.toml")
        check_fields(russian, required={}, optional=dict.fromkeys(russian, str))
    examples = _examples(files, functions)
    return Help(_topics(files, examples, commands), examples, refusals, _pages(folder / "pages"), russian)


def _examples(files: dict[str, Table], functions: dict[str, str]) -> dict[str, Example]:
    examples = []
    for place, file in files.items():
        for name, table in file.get("examples", {}).items():
            with within(f"{place}: the example {name}"):
                check_fields(table, required=_TEXTS | {"setup": str}, optional={"loop": str, "show": list})
                examples.append(Example(name, _translations(table), program(table, functions)))
    check_unique("example", (example.name for example in examples))
    return {example.name: example for example in examples}


def _topics(files: dict[str, Table], examples: dict[str, Example], commands: list[Command]) -> dict[str, Topic]:
    by_name = {command.name: command for command in commands}
    topics = []
    for place, file in files.items():
        for number, table in enumerate(file.get("topics", []), 1):
            with within(f"{place}: topic {number}"):
                topics.append(_topic(table, examples, by_name))
    check_unique("help for", (name for topic in topics for name in topic.russian_summaries))
    by_command = {name: topic for topic in topics for name in topic.russian_summaries}
    if missing := [name for name in by_name if name not in by_command]:
        raise DescriptionError(f"help/topics: there is no help for {', '.join(missing)}")
    return by_command


def _topic(table: Table, examples: dict[str, Example], commands: dict[str, Command]) -> Topic:
    check_fields(table, required=_TEXTS | {"commands": dict, "example": str}, optional={})
    if table["example"] not in examples:
        raise DescriptionError(f"there is no example '{table['example']}'")
    example = examples[table["example"]]
    for name, summary in table["commands"].items():
        if name not in commands:
            raise DescriptionError(f"{name} is no command")
        _check_language(summary, "ru")
        if commands[name].blitz and not re.search(rf"\b{name}\b", example.program):
            raise DescriptionError(f"the example '{example.name}' does not use {name}")
    return Topic(table["commands"], _translations(table), example)


def _refusal(table: Table) -> Refusal:
    check_fields(table, required=_TEXTS, optional={"commands": list, "except": list, "parameters": list})
    return Refusal(
        _translations(table), table.get("commands", ["*"]), table.get("except", []), table.get("parameters", [])
    )


def _pages(folder: Path) -> dict[str, Translations]:
    pages: dict[str, Translations] = {}
    for name in sorted({path.name.split(".")[0] for path in folder.glob("*.htm")}):
        for language in LANGUAGES:
            with within(f"help/pages/{name}.{language}.htm"):
                pages.setdefault(name, {})[language] = read_text(folder / f"{name}.{language}.htm")
                _check_language(pages[name][language], language)
    return pages


def _translations(table: Table) -> Translations:
    for language in LANGUAGES:
        _check_language(table[language], language)
    return {language: table[language] for language in LANGUAGES}


def _check_language(text: object, language: str) -> None:
    letters = {"en": "[a-z]", "ru": "[\u0430-\u044f]"}[language]
    if not isinstance(text, str) or not re.search(letters, text):
        raise DescriptionError(f"{text!r} is not a text in the language '{language}'")
