"""The command line. scripts/bench passes on its own, with a --rival for each other engine that it could build."""

import argparse
import sys
from pathlib import Path

from .chart import chart
from .race import GOALS, Contender, run_race
from .table import details, summary, table

_OURS = ["scripts/run-wine", "build/win32/nwphx_bench.exe"]


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", allow_abbrev=False)
    parser.add_argument("scenes", nargs="*", metavar="SCENE")
    parser.add_argument("--steps", type=int, metavar="N")
    parser.add_argument("--simd", choices=["sse2", "auto"])
    parser.add_argument("--no-rivals", action="store_true")
    parser.add_argument("--table", type=Path, metavar="FILE")
    parser.add_argument("--chart", type=Path, metavar="FILE")
    parser.add_argument("--rival", action="append", default=[], help=argparse.SUPPRESS)
    parser.add_argument("--check-only", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_intermixed_args()

    if options.steps is not None and options.steps < 1:
        parser.error(f"--steps takes a positive number, not {options.steps}")
    for scene in options.scenes:
        if scene not in GOALS:
            parser.error(f"there is no scene '{scene}': use {', '.join(GOALS)}")
    for file in options.table, options.chart:
        if file and (file.is_dir() or not file.parent.is_dir()):
            parser.error(f"cannot write {file.absolute()}")
    return options


def main() -> int:
    options = _parse()
    if options.check_only:
        return 0
    instruction_sets = [options.simd] if options.simd else ["auto", "sse2"]
    contenders = [Contender([*_OURS, "--simd", simd], ours=True) for simd in instruction_sets]
    contenders += [Contender([program], ours=False) for program in options.rival]

    print("Processor time of a step on one thread: the mean, and the worst after the first\n", flush=True)
    races = []
    for scene in options.scenes or GOALS:
        races.append(run_race(scene, contenders, options.steps))
        print(details(races[-1]), flush=True)
    print("", table(races), "", *summary(races), sep="\n")

    if options.table:
        options.table.write_text(table(races) + "\n")
    if options.chart:
        options.chart.write_text(chart(races))
    return 0 if all(result.passed for race in races for result in race.results if result.ours) else 1


try:
    sys.exit(main())
except OSError as error:
    print(f"scripts/bench: {error}", file=sys.stderr)
    sys.exit(2)
