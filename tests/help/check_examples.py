"""Compiles the help's examples in the Blitz3D that BLITZ3D_HOME names. Given the DLL, it also runs them.

Starting Blitz3D under Wine takes seconds, so each example becomes a function of one program.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SKIPPED = 77


def as_function(name: str, program: str) -> str:
    """Renames the program's own functions too, so that no example can lean on another's."""
    for function in re.findall(r"^Function (\w+)", program, re.MULTILINE):
        program = re.sub(rf"\b{function}\b", f"{function}_{name}", program)
    main, functions = re.split(r"^End$", program, flags=re.MULTILINE)
    # The driver opens the one window, and an included file's functions cannot lie inside another.
    main = re.sub(r"^Graphics3D .*\n", "", main, flags=re.MULTILINE)
    includes = re.findall(r"^Include .*\n", main, re.MULTILINE)
    for include in includes:
        main = main.replace(include, "")
    return f"{''.join(includes)}Function Example_{name}()\n{main}End Function\n{functions}"


def batch(examples: dict[str, str]) -> str:
    calls = [f'BeginExample "{name}" : Example_{name}() : EndExample()' for name in examples]
    functions = [as_function(name, program) for name, program in examples.items()]
    return "\n".join(['Include "driver.bb"', *calls, "EndExamples()", *functions])


def explain(output: str, program: str) -> str:
    """Adds the example and the line to a message of the compiler."""
    place = re.search(r'examples\.bb":(\d+):', output)
    if not place:
        return output
    lines = program.splitlines()[:int(place[1])]
    names = re.findall(r"^Function Example_(\w+)", "\n".join(lines), re.MULTILINE)
    return f"{output}In the example {names[-1] if names else '?'}: {lines[-1].strip()}\n"


def check(examples: dict[str, str], dll: Path | None, stage: Path) -> bool:
    userlibs = stage / "userlibs"
    userlibs.mkdir()
    shutil.copy(ROOT / "nwphx.decls", userlibs)
    if dll:
        shutil.copy(dll, userlibs / "nwphx.dll")
    shutil.copy(ROOT / "include/nwphx.bb", stage)
    shutil.copy(HERE / "driver.bb", stage)
    program = batch(examples)
    (stage / "examples.bb").write_text(program, encoding="ascii", newline="\r\n")

    options = ["-t", "200"] if dll else ["-t", "200", "-c"]
    command = [str(ROOT / "scripts/run-blitz"), *options, str(stage / "examples.bb"), str(userlibs)]
    run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    results = stage / "result.txt"
    printed = results.read_text(encoding="latin-1") if results.is_file() else ""
    print(printed + explain(run.stdout, program), end="")
    return run.returncode == 0 and (not dll or ("FINISHED" in printed and "FAILED" not in printed))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dll", type=Path, nargs="?")
    dll = parser.parse_args().dll
    if not os.environ.get("BLITZ3D_HOME"):
        print("Skipped: set BLITZ3D_HOME to a folder that holds Blitz3D's bin/blitzcc.exe.")
        return SKIPPED
    paths = sorted((ROOT / "help/nwphx/examples").glob("*.bb"))
    examples = {path.stem: path.read_text(encoding="ascii") for path in paths}
    with tempfile.TemporaryDirectory() as stage:
        passed = bool(examples) and check(examples, dll, Path(stage))
    print(f"{len(examples)} examples: {'passed' if passed else 'failed'}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
