"""Runs the contenders on a scene, and reads what they print."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass

# Our time over Jolt's.
GOALS = {"pyramid": 0.40, "pile": 0.55, "mesh": 0.70, "chains": 0.70, "rays": 1.0}

_LINE = re.compile(r"^\w+ +(.+?) +([\d.]+) (ms \w+ \w+) +(ok|FAILED) +(.*)$", re.MULTILINE)
_STAGES = re.compile(r"^  stages: (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Contender:
    command: list[str]
    ours: bool


@dataclass(frozen=True)
class Result:
    engine: str
    ours: bool
    milliseconds: float
    unit: str
    passed: bool
    quality: str
    stages: str


@dataclass(frozen=True)
class Race:
    scene: str
    results: list[Result]

    def ratio(self, result: Result) -> float | None:
        """Its time over Jolt's, where Jolt ran."""
        jolt = sum(other.milliseconds for other in self.results if other.engine.startswith("Jolt"))
        return result.milliseconds / jolt if jolt > 0 else None


def run_race(scene: str, contenders: list[Contender], steps: int) -> Race:
    """Runs all at once on one core, so that whatever slows the machine slows them alike."""
    pinned = ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0)))]
    processes = [
        subprocess.Popen([*pinned, *each.command, "--steps", str(steps), scene], stdout=subprocess.PIPE, text=True)
        for each in contenders
    ]
    outputs = [process.communicate()[0] for process in processes]

    results = []
    for contender, process, output in zip(contenders, processes, outputs):
        failure = f"{' '.join(contender.command)} ended with status {process.returncode} on {scene}"
        if line := _LINE.search(output):
            label, time, unit, verdict, quality = line.groups()
            engine = f"nwphx {label}" if contender.ours else label
            stages = "".join(_STAGES.findall(output))
            results.append(Result(engine, contender.ours, float(time), unit, verdict == "ok", quality, stages))
        elif contender.ours:
            raise ChildProcessError(failure)
        else:
            print(f"Left out: {failure}", file=sys.stderr)
    return Race(scene, results)
