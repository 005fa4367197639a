"""The results as an SVG bar chart. Each scene has a scale of its own, which its slowest engine fills."""

from collections.abc import Iterator

from .race import Race

_WIDTH, _BARS_LEFT, _LONGEST_BAR = 800, 190, 350
_TOP, _ROW, _GAP = 48, 20, 16
_OUR_COLOUR, _OTHER_COLOUR = "#2563c9", "#a3adba"


def chart(races: list[Race]) -> str:
    parts = ['<text x="16" y="28" font-size="16" font-weight="bold">Time on one thread: less is better</text>']
    top = _TOP
    for race in races:
        parts += _bars(race, top)
        top += _ROW * len(race.results) + _GAP
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{top}" viewBox="0 0 {_WIDTH} {top}"'
            ' font-family="sans-serif" font-size="12" fill="#1f2937">',
            f'<rect width="{_WIDTH}" height="{top}" fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _bars(race: Race, top: int) -> Iterator[str]:
    slowest = max(result.milliseconds for result in race.results) or 1
    yield f'<text x="16" y="{top + 12}" font-weight="bold">{race.scene}</text>'
    for index, result in enumerate(race.results):
        y = top + _ROW * index
        length = round(_LONGEST_BAR * result.milliseconds / slowest)
        note = f"{result.milliseconds:.1f} {result.unit}"
        if result.ours and (ratio := race.ratio(result)) is not None:
            note += f", {ratio:.2f} of Jolt's"
        if not result.passed:
            note += ", fails the check"
        colour = _OUR_COLOUR if result.ours else _OTHER_COLOUR
        yield f'<text x="{_BARS_LEFT - 8}" y="{y + 12}" text-anchor="end">{result.engine}</text>'
        yield f'<rect x="{_BARS_LEFT}" y="{y}" width="{length}" height="{_ROW - 4}" fill="{colour}"/>'
        yield f'<text x="{_BARS_LEFT + length + 8}" y="{y + 12}">{note}</text>'
