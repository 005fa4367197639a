"""Makes a whole Blitz3D program from the few lines that an example describes."""

import re
import textwrap

from .tables import DescriptionError, Table
from .template import fill


def shared_functions(source: str) -> dict[str, str]:
    """Each function with the comment above it, by its name."""
    found = re.finditer(r"^(?:;.*\n)*Function (\w+)(?s:.*?)^End Function\n", source, re.MULTILINE)
    return {function[1]: function[0] for function in found}


def program(example: Table, functions: dict[str, str]) -> str:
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
