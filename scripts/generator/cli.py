"""The command line of scripts/generate."""

import argparse
import sys
from pathlib import Path

from . import c_sources
from .decls import decls
from .description import DescriptionError, read_families
from .model import Family

ROOT = Path(__file__).resolve().parents[2]


def outputs(families: list[Family]) -> dict[str, str]:
    """The text of each generated file, by its path in the repository."""
    return {
        "nwphx.decls": decls(families, keyed=False),
        "with-key/nwphx.decls": decls(families, keyed=True),
        "include/nwphx.h": c_sources.header(families),
        "include/nwphx_loader.h": c_sources.loader(families),
        "cmake/nwphx.def": c_sources.module_definition(families),
        "tests/support/dll_commands_win32.cpp": c_sources.test_forwarders(families),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Writes every file that lists the commands, from commands/.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    check = parser.parse_args().check
    try:
        files = outputs(read_families(ROOT / "commands"))
    except DescriptionError as error:
        print(f"commands: {error}", file=sys.stderr)
        return 1

    stale = [name for name, text in files.items() if not _holds(ROOT / name, text)]
    for name in stale:
        if check:
            print(f"{name} is out of date: run scripts/generate", file=sys.stderr)
        else:
            (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / name).write_bytes(files[name].encode())
            print(f"wrote {name}")
    return 1 if check and stale else 0


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()
