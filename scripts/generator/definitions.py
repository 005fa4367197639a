"""Checks that each family's description and its C++ file hold the same commands."""

import re
from pathlib import Path

from .model import Family
from .tables import DescriptionError


def check_definitions(families: list[Family], folder: Path) -> None:
    sources = {path.stem: path.read_text(encoding="utf-8") for path in folder.rglob("*.cpp")}
    defined = {(file, name) for file, text in sources.items() for name in re.findall(r"NWPHX_CALL\s+(\w+)\(", text)}
    described = {(family.name, command.name) for family in families for command in family.commands}
    faults = [f"{file}.cpp has no {file}.toml" for file in set(sources) - {family.name for family in families}]
    faults += [f"{file}.toml describes {name}, but {file}.cpp lacks it" for file, name in described - defined]
    faults += [f"{file}.cpp defines {name}, but {file}.toml lacks it" for file, name in defined - described]
    if faults:
        raise DescriptionError("; ".join(sorted(faults)))
