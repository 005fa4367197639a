"""Runs the contenders on a scene, and reads what they print."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass

# Our time over Jolt's: that of the faster of Jolt and Box3D.
GOALS = {
    "pyramid": 0.39,
    "pile": 0.59,
    "barrels": 0.63,
    "furniture": 1.00,
    "sizes": 0.69,
    "washer": 0.63,
    "chains": 0.62,
    "grid": 1.00,
    "ragdolls": 0.73,
    "corpses": 0.77,
    "mesh": 0.76,
    "rain": 1.00,
    "slabs": 0.73,
    "trees": 1.00,
    "game": 1.00,
    "rays": 1.00,
    "feelers": 1.00,
    "spheresweeps": 1.00,
    "sphereoverlaps": 1.00,
}

_LINE = re.compile(r"^\w+ +(.+?) +([\d.]+) ms, worst +([\d.]+) +(ok|FAILED) +(.*)$", re.MULTILINE)
_STAGES = re.compile(r"^  stages: (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Contender:
    command: list[str]
    ours: bool


@dataclass(frozen=True)
class Result:
    label: str  # our instruction set, or another engine's name and version
    ours: bool
    mean: float  # milliseconds a step
    worst: float
    passed: bool
    quality: str
    stages: str

    @property
    def engine(self) -> str:
        return f"nwphx {self.label}" if self.ours else self.label


@dataclass(frozen=True)
class Race:
    scene: str
    results: list[Result]  # ours come first

    @property
    def goal(self) -> float:
        return GOALS[self.scene]

    @property
    def jolt(self) -> Result | None:
        return next((result for result in self.results if result.label.startswith("Jolt")), None)

    def ours(self, path: str) -> Result:
        return next(result for result in self.results if result.label == path)

    def ratio(self, result: Result) -> float | None:
        """Its time over Jolt's, where Jolt ran."""
        return result.mean / self.jolt.mean if self.jolt and self.jolt.mean > 0 else None


def our_paths(races: list[Race]) -> list[str]:
    """The instruction sets that nwphx ran on. Without AVX2, both runs are on SSE2."""
    return list(dict.fromkeys(result.label for result in races[0].results if result.ours))


def run_race(scene: str, contenders: list[Contender], steps: int | None) -> Race:
    """Runs all at once on one core, so that whatever slows the machine slows them alike."""
    pinned = ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0)))]
    arguments = [scene] if steps is None else ["--steps", str(steps), scene]
    processes = [
        subprocess.Popen([*pinned, *each.command, *arguments], stdout=subprocess.PIPE, text=True) for each in contenders
    ]
    outputs = [process.communicate()[0] for process in processes]

    results = []
    for contender, process, output in zip(contenders, processes, outputs):
        failure = f"{' '.join(contender.command)} ended with status {process.returncode} on {scene}"
        if line := _LINE.search(output):
            label, mean, worst, verdict, quality = line.groups()
            stages = "".join(_STAGES.findall(output))
            results.append(Result(label, contender.ours, float(mean), float(worst), verdict == "ok", quality, stages))
        elif contender.ours:
            raise ChildProcessError(failure)
        elif process.returncode != 0:  # A rival that lacks the scene ends with 0.
            print(f"Left out: {failure}", file=sys.stderr)
    return Race(scene, results)
