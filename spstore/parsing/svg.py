"""An alignment as a picture."""

import re
from itertools import accumulate, pairwise
from xml.etree.ElementTree import Element, SubElement, tostring

from spstore.parsing.alignment import Alignment
from spstore.parsing.draw import cells_of, columns_of

_FONT, _CELL, _ROW, _PAD, _MARGIN = 14, 8.5, 34, 8, 40  # pixels
_INK, _FAINT, _LINE = "#1f2328", "#6e7781", "#8c959f"
_NEW_BAND, _OLD_BAND = "#dbeafe", "#f0f2f4"
_CODE, _UNMATCHED = "#0550ae", "#cf222e"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(alignment: Alignment) -> str:
    """A self-contained SVG document. The code's symbols are blue, and those of New that match nothing are red."""
    columns = columns_of(alignment)
    widths = [cells_of(column.label) * _CELL + _PAD for column in columns]
    edges = list(accumulate(widths, initial=float(_MARGIN)))
    middles = [(left + right) / 2 for left, right in pairwise(edges)]
    places = {column: at for at, column in enumerate(sorted({c for row in alignment.rows for c in row.columns}))}
    width, height = edges[-1] + _PAD, _ROW * len(alignment.rows) + _PAD
    picture = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", viewBox=f"0 0 {width:g} {height}")
    picture.attrib.update(width=f"{width:g}", height=str(height))
    _add(picture, "title").text = "A multiple alignment"
    _add(picture, "rect", width=width, height=height, fill="white")
    shapes = _add(picture, "g")
    texts = _add(picture, "g", font_family="monospace", font_size=_FONT, text_anchor="middle", fill=_INK)
    code = set(alignment.code)
    for number, (pattern, own) in enumerate(alignment.rows):
        y = _middle(number)
        _add(texts, "text", x=_MARGIN / 2, y=y + 5, fill=_FAINT).text = str(number)
        if own:
            left, right = edges[places[own[0]]], edges[places[own[-1]] + 1]
            band = _OLD_BAND if number else _NEW_BAND
            _add(shapes, "rect", x=left, y=y - 10, width=right - left, height=20, rx=4, fill=band)
        for symbol, is_id, column in zip(pattern.symbols, pattern.is_id, own, strict=True):
            label, rows = columns[places[column]]
            text = _add(texts, "text", x=middles[places[column]], y=y + 5)
            text.text = _NOT_XML.sub("\ufffd", label)
            if len(rows) == 1 and not number:
                text.set("fill", _UNMATCHED)
            elif len(rows) == 1 and is_id and symbol in code:
                text.attrib.update({"fill": _CODE, "font-weight": "bold"})
    for x, (_, rows) in zip(middles, columns, strict=True):
        for upper, lower in pairwise(rows):
            _add(shapes, "line", x1=x, x2=x, y1=_middle(upper) + 10, y2=_middle(lower) - 10, stroke=_LINE)
    return tostring(picture, encoding="unicode")


def _middle(row: int) -> float:
    return _PAD / 2 + _ROW * (row + 0.5)


def _add(parent: Element, tag: str, **attributes: float | str) -> Element:
    return SubElement(parent, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})
