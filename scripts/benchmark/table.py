"""The results as a Markdown table, padded to be read in a terminal too."""

from .race import GOALS, Race

_ROW = "| {:8} | {:12} | {:>17} | {:>9} | {:>4} | {} |"

HEADING = _ROW.format("Scene", "Engine", "Processor time", "Over Jolt", "Goal", "Check") + "\n|---|---|--:|--:|--:|---|"


def rows(race: Race) -> str:
    lines: list[str] = []
    for result in race.results:
        ratio = race.ratio(result)
        lines.append(
            _ROW.format(
                "" if lines else race.scene,
                result.engine,
                f"{result.milliseconds:.2f} {result.unit}",
                "" if ratio is None else f"{ratio:.2f}",
                f"{GOALS[race.scene]:.2f}" if result.ours and ratio is not None else "",
                f"{'ok' if result.passed else 'FAILED'}: {result.quality}",
            )
        )
    return "\n".join(lines)
