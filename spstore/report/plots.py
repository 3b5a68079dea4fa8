"""The curves of SP70 Figure 12 and SP71 Figure 10."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter


class Point(NamedTuple):
    records: int
    G: float
    E: float
    raw_bits: float


def curves(points: Sequence[Point]) -> str:
    """Sizes and compression against the number of records, as an SVG element."""
    figure = Figure(figsize=(10, 3.2), layout="constrained")
    sizes, ratio = figure.subplots(1, 2)
    records = [point.records for point in points]
    for label, color, bits in (
        ("raw size", "#888888", [point.raw_bits for point in points]),
        ("T = G + E", "#0b5cad", [point.G + point.E for point in points]),
        ("E, the encoded records", "#1a8a6a", [point.E for point in points]),
        ("G, the grammar", "#d1700a", [point.G for point in points]),
    ):
        sizes.plot(records, bits, ".-", label=label, color=color)
    sizes.set_ylabel("bits")
    sizes.yaxis.set_major_formatter(EngFormatter())
    sizes.legend(frameon=False)
    ratio.plot(records, [(point.G + point.E) / max(point.raw_bits, 1) for point in points], ".-", color="#0b5cad")
    ratio.set_ylabel("compression: T over raw size")
    ratio.yaxis.set_major_formatter(PercentFormatter(1))
    ratio.set_ylim(top=min(ratio.get_ylim()[1], 1.5))  # the first few records would flatten the rest
    for axes in (sizes, ratio):
        axes.set_xlabel("records")
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.spines[["top", "right"]].set_visible(False)
    drawn = io.StringIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "spstore"}):
        figure.savefig(drawn, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return "<svg" + drawn.getvalue().partition("<svg")[2]
