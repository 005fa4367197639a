"""The results as an SVG chart: a row for each scene, with a mark for each engine on one logarithmic scale."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .race import Race, Result

_WIDTH, _PLOT_LEFT, _PLOT_RIGHT, _FIGURES_RIGHT = 800, 140, 720, 784
_LEGEND_Y, _TOP, _ROW, _BOTTOM = 54, 92, 24, 32
_INK, _GRID, _STRIPE = "#1f2937", "#d5dae1", "#f4f6f9"

# The colour and radius of a mark, by the first word of its label. Marks may coincide, so they differ in size.
_MARKS = {"Bullet": ("#9aa4b1", 5.5), "Jolt": (_INK, 3.0), "SSE2": ("#f0a23c", 7.0), "AVX2": ("#2563c9", 4.5)}


@dataclass(frozen=True)
class _Scale:
    """Runs between two powers of 2."""

    low: int
    high: int

    def x(self, value: float) -> int:
        share = (math.log2(value) - self.low) / (self.high - self.low)
        return round(_PLOT_LEFT + share * (_PLOT_RIGHT - _PLOT_LEFT))


def chart(races: list[Race]) -> str:
    """Shows times over Jolt's, with the goals, or else milliseconds if Jolt did not run."""
    relative = any(race.jolt for race in races)
    values = [value for race in races for _, value in _values(race, relative)]
    values += [race.goal for race in races if relative]
    scale = _Scale(math.ceil(math.log2(min(values))) - 1, math.floor(math.log2(max(values))) + 1)
    bottom = _TOP + _ROW * len(races)
    height = bottom + _BOTTOM
    title = "Time over Jolt's" if relative else "Milliseconds a step"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}"'
            f' viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="12" fill="{_INK}">',
            f'<rect width="{_WIDTH}" height="{height}" fill="white"/>',
            f'<text x="16" y="28" font-size="16" font-weight="bold">{title}, on one thread: less is better</text>',
            *_legend(races, relative),
            *(
                f'<rect x="8" y="{y}" width="{_WIDTH - 16}" height="{_ROW}" fill="{_STRIPE}"/>'
                for y in range(_TOP, bottom, 2 * _ROW)
            ),
            *_axis(scale, bottom),
            _text(_FIGURES_RIGHT, _TOP - 12, races[0].results[0].label, "end"),
            *(part for i, race in enumerate(races) for part in _row(race, relative, scale, _TOP + _ROW * i)),
            "</svg>\n",
        ]
    )


def _values(race: Race, relative: bool) -> list[tuple[Result, float]]:
    return [(result, value) for result in race.results if (value := race.ratio(result) if relative else result.mean)]


def _legend(races: list[Race], relative: bool) -> Iterator[str]:
    labels = {result.engine: result.label for race in races for result in race.results}
    x = 22
    for engine, label in labels.items():
        yield _mark(x, _LEGEND_Y, label) + _text(x + 12, _LEGEND_Y, engine)
        x += 36 + 7 * len(engine)
    if relative:
        yield _goal(x, _LEGEND_Y) + _text(x + 10, _LEGEND_Y, "goal")
    yield _text(_FIGURES_RIGHT, _LEGEND_Y, "A hollow mark fails the check", "end")


def _axis(scale: _Scale, bottom: int) -> Iterator[str]:
    for power in range(scale.low, scale.high + 1):
        x = scale.x(2**power)
        yield f'<path d="M{x} {_TOP}V{bottom}" stroke="{_GRID}"/>'
        for y in _TOP - 12, bottom + 12:
            yield _text(x, y, f"{2**power:.3g}", "middle")


def _row(race: Race, relative: bool, scale: _Scale, top: int) -> Iterator[str]:
    y = top + _ROW // 2
    yield _text(16, y, race.scene)
    if relative:
        yield _goal(scale.x(race.goal), y)
    values = _values(race, relative)
    for result, value in sorted(values, key=lambda each: -_style(each[0].label)[1]):
        yield _mark(scale.x(value), y, result.label, result.passed)
    if values:
        yield _text(_FIGURES_RIGHT, y, f"{values[0][1]:.2f}", "end")


def _style(label: str) -> tuple[str, float]:
    return _MARKS[label.split()[0]]


def _mark(x: int, y: int, label: str, filled: bool = True) -> str:
    colour, radius = _style(label)
    fill = colour if filled else "white"
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{colour}" stroke-width="1.5"/>'


def _goal(x: int, y: int) -> str:
    return f'<path d="M{x} {y - 10}v20" stroke="#15803d" stroke-width="2.5"/>'


def _text(x: int, middle: int, text: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{middle + 4}" text-anchor="{anchor}">{text}</text>'
