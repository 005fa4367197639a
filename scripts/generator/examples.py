"""Makes a whole Blitz3D program from the few lines that an example describes."""

import re
import textwrap
from pathlib import Path

from .model import Example
from .tables import TEXTS, DescriptionError, Table, check_fields, read_text, translations, within
from .template import fill


def read_functions(folder: Path) -> dict[str, str]:
    """Each function that examples may call, with the comment above it, by its name."""
    with within("help/functions.bb"):
        source = read_text(folder / "functions.bb")
    found = re.finditer(r"^(?:;.*\n)*Function (\w+)(?s:.*?)^End Function\n", source, re.MULTILINE)
    return {function[1]: function[0] for function in found}


def read_examples(tables: Table, functions: dict[str, str]) -> tuple[Example, ...]:
    examples = []
    for name, table in tables.items():
        with within(f"the example {name}"):
            check_fields(table, required=TEXTS | {"setup": str}, optional={"loop": str, "show": list})
            examples.append(Example(name, translations(table), _program(table, functions)))
    return tuple(examples)


def _program(example: Table, functions: dict[str, str]) -> str:
    """An example with a `loop` or lines to `show` is a 3D scene. Any other prints its results."""
    setup = example["setup"].splitlines()
    if "loop" in example or "show" in example:
        shown = [f"Text 10, {10 + 20 * row}, {line}" for row, line in enumerate(example.get("show", []))]
        frame = [*example.get("loop", "").splitlines(), "RenderWorld", *shown]
        text = fill("scene.bb", setup=setup, frame=[textwrap.indent("\n".join(frame), "    ")])
    else:
        text = fill("printout.bb", setup=setup)
    text = _with_functions(text, functions)
    if not text.isascii():
        raise DescriptionError("a program must be ASCII, because Blitz3D's editors disagree on encodings")
    return text


def _with_functions(text: str, functions: dict[str, str]) -> str:
    """Appends the functions that the text calls, and those that they call."""
    unused = dict(functions)
    while called := [name for name in unused if re.search(rf"\b{name}\b", text)]:
        text += "".join(f"\n{unused.pop(name)}" for name in called)
    return text
