"""The results as text: a line for each engine, a Markdown table that is padded for a terminal too, and a summary."""

from statistics import geometric_mean

from .race import Race, Result, our_paths


def details(race: Race) -> str:
    lines = [race.scene]
    for result in race.results:
        times = f"{_milliseconds(result.mean):>7} ms, worst {_milliseconds(result.worst):>7}"
        lines.append(f"  {result.engine:12}{times}   {'ok' if result.passed else 'FAILED'}: {result.quality}")
        if result.stages:
            lines.append(f"    stages: {result.stages}")
    return "\n".join(lines)


def table(races: list[Race]) -> str:
    """Our times are those of the first path. Each path has a column for its time over Jolt's."""
    paths = our_paths(races)
    ratios = [f"{path} / Jolt" for path in paths]
    heading = ["Scene", f"{paths[0]}, ms", "Worst", "Jolt, ms", "Worst", *ratios, "Goal", "Checks"]
    rows = [heading, *(_cells(race, paths) for race in races)]
    widths = [max(map(len, column)) for column in zip(*rows)]

    lines = []
    for scene, *numbers, checks in rows:
        padded = [number.rjust(width) for number, width in zip(numbers, widths[1:])]
        lines.append(f"| {' | '.join([scene.ljust(widths[0]), *padded, checks])} |")
    lines.insert(1, f"|---|{'--:|' * (len(heading) - 2)}---|")
    return "\n".join(lines)


def summary(races: list[Race]) -> list[str]:
    """A line for each of our paths, over the scenes that Jolt ran."""
    lines = []
    for path in our_paths(races):
        over_jolt = {race.scene: ratio for race in races if (ratio := race.ratio(race.ours(path)))}
        over_goal = {race.scene: over_jolt[race.scene] / race.goal for race in races if race.scene in over_jolt}
        if over_jolt:
            worst = max(over_goal, key=lambda scene: over_goal[scene])
            lines.append(
                f"{path}: geometric mean {geometric_mean(over_jolt.values()):.2f} over Jolt,"
                f" {geometric_mean(over_goal.values()):.2f} over the goal;"
                f" worst scene {worst}, {over_goal[worst]:.2f} over its goal"
            )
    return lines


def _cells(race: Race, paths: list[str]) -> list[str]:
    ratios = [race.ratio(race.ours(path)) for path in paths]
    return [
        race.scene,
        *_times(race.ours(paths[0])),
        *_times(race.jolt),
        *("" if ratio is None else f"{ratio:.2f}" for ratio in ratios),
        f"{race.goal:.2f}",
        _checks(race),
    ]


def _times(result: Result | None) -> list[str]:
    return [_milliseconds(result.mean), _milliseconds(result.worst)] if result else ["", ""]


def _milliseconds(time: float) -> str:
    return f"{time:.3f}" if time < 1 else f"{time:.2f}"


def _checks(race: Race) -> str:
    failed = [result.label for result in race.results if result.ours and not result.passed]
    verdict = f"FAILED on {' and '.join(failed)}" if failed else "ok"
    return f"{verdict}; Jolt fails" if race.jolt and not race.jolt.passed else verdict
