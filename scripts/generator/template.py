"""Fills the files of templates/, which hold the fixed text around the lists of commands."""

from collections.abc import Iterable
from pathlib import Path
from string import Template

NOTICE = "Written by scripts/generate from src/commands: edit that, not this file."


def fill(template: str, **sections: Iterable[str]) -> str:
    """Replaces each $section of the template with its lines."""
    text = (Path(__file__).parent / "templates" / f"{template}.in").read_text(encoding="ascii")
    joined = {name: "\n".join(lines) for name, lines in sections.items()}
    return Template(text).substitute(joined, notice=NOTICE)
