"""Draws the manual's chart: `python -m bench.chart bench-results.json > docs/performance.svg`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from engines.core import Json

_WIDTH, _LABELS, _BARS, _ROW = 720, 210, 440, 26


def chart(throughput: Json) -> str:
    """A bar for each median, with a line from the lowest run to the highest."""
    rows = list(_rows(throughput))
    height = _ROW * len(rows) + 16
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
            'font-family="sans-serif" font-size="14" fill="#26282d">',
            "<title>Moves a second</title>",
            f'<rect width="{_WIDTH}" height="{height}" rx="10" fill="#f7efdc"/>',
            *(
                f'<g transform="translate(0 {_ROW * n + 8})">{row}</g>'
                for n, row in enumerate(rows)
            ),
            "</svg>",
        ]
    )


def _rows(throughput: Json) -> Iterator[str]:
    most = max(f["moves_a_second"][2] for servers in throughput.values() for f in servers.values())
    for load, servers in throughput.items():
        yield f'<text x="14" y="18" font-weight="bold">Moves a second at {load}</text>'
        for name, figures in servers.items():
            rates = figures["moves_a_second"]
            median, low, high = (round(_BARS * rate / most) for rate in rates)
            colour = "#1c66b8" if name.startswith("Glovebox") else "#9a9da5"
            yield (
                f'<text x="{_LABELS - 8}" y="18" text-anchor="end">{name}</text>'
                f'<rect x="{_LABELS}" y="4" width="{median}" height="18" fill="{colour}"/>'
                f'<path d="M{_LABELS + low} 13H{_LABELS + high}" stroke="#26282d"/>'
                f'<text x="{_LABELS + high + 6}" y="18">{rates[0]:,.0f}</text>'
            )


if __name__ == "__main__":
    print(chart(json.loads(Path(sys.argv[1]).read_text())["throughput"]))
