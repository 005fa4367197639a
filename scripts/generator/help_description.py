"""Reads what the help holds besides the families, from src/commands/help. docs/building.md describes the format."""

import re
from pathlib import Path

from .examples import read_examples, read_functions
from .model import LANGUAGES, Family, Help, Translations, all_commands
from .tables import DescriptionError, check_language, check_unique, read_table, read_text, translations, within


def read_help(folder: Path, families: list[Family]) -> Help:
    with within("help/examples.toml"):
        examples = list(read_examples(read_table(folder / "examples.toml"), read_functions(folder)))
    examples += [example for family in families for example in family.examples]
    check_unique("example", (example.name for example in examples))
    with within("help/headings.toml"):
        headings = {name: translations(table) for name, table in read_table(folder / "headings.toml").items()}
    commands = frozenset(command.name for command in all_commands(families))
    help = Help(commands, {example.name: example for example in examples}, _pages(folder / "pages"), headings)
    for family in families:
        with within(f"{family.name}.toml"):
            _check_examples(family, help)
    return help


def _check_examples(family: Family, help: Help) -> None:
    for command in family.commands:
        name = command.topic.example
        if name not in help.examples:
            raise DescriptionError(f"there is no example '{name}'")
        if command.blitz and not re.search(rf"\b{command.name}\b", help.examples[name].program):
            raise DescriptionError(f"the example '{name}' does not use {command.name}")


def _pages(folder: Path) -> dict[str, Translations]:
    pages: dict[str, Translations] = {}
    for name in sorted({path.name.split(".")[0] for path in folder.glob("*.htm")}):
        for language in LANGUAGES:
            with within(f"help/pages/{name}.{language}.htm"):
                pages.setdefault(name, {})[language] = read_text(folder / f"{name}.{language}.htm")
                check_language(pages[name][language], language)
    return pages
