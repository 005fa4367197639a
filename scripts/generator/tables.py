"""Reads and checks the TOML tables of the description."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .model import LANGUAGES, Translations

Table = dict[str, Any]

TEXTS: dict[str, type] = dict.fromkeys(LANGUAGES, str)  # the fields of a text, for check_fields


class DescriptionError(Exception):
    """A fault in the description. The message says where."""


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except (DescriptionError, tomllib.TOMLDecodeError) as error:
        raise DescriptionError(f"{place}: {error}") from None


def read_text(path: Path) -> str:
    if not path.is_file():
        raise DescriptionError("the file is missing")
    return path.read_text(encoding="utf-8")


def read_table(path: Path) -> Table:
    return tomllib.loads(read_text(path))


def check_fields(table: object, required: dict[str, type], optional: dict[str, type]) -> None:
    if not isinstance(table, dict):
        raise DescriptionError(f"{table!r} must be a table")
    for field in required:
        if field not in table:
            raise DescriptionError(f"the field '{field}' is missing")
    known = required | optional
    for field, value in table.items():
        if field not in known:
            raise DescriptionError(f"the field '{field}' is not one of {', '.join(known)}")
        if not isinstance(value, known[field]):
            raise DescriptionError(f"the field '{field}' must be a {known[field].__name__}")


def translations(table: Table) -> Translations:
    for language in LANGUAGES:
        check_language(table.get(language), language)
    return {language: table[language] for language in LANGUAGES}


def check_language(text: object, language: str) -> None:
    letters = {"en": "[a-z]", "ru": "[\u0430-\u044f]"}[language]
    if not isinstance(text, str) or not re.search(letters, text):
        raise DescriptionError(f"{text!r} is not a text in the language '{language}'")


def check_unique(kind: str, names: Iterable[str]) -> None:
    """Ignores case, as Blitz3D does."""
    for name, count in Counter(name.lower() for name in names).items():
        if count > 1:
            raise DescriptionError(f"the {kind} '{name}' appears {count} times")
