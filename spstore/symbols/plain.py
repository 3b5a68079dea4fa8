"""The kinds that have no values."""

from collections.abc import Iterable, Sequence

from spstore.symbols.kind import Cut, Kind
from spstore.symbols.shapes import Shape, Symbols


class _Plain(Kind):
    def value_bits(self, texts: Sequence[str]) -> list[float]:
        return [0.0] * len(texts)

    def _written(self, shape: Shape) -> Iterable[str]:
        return self.sequence(shape)


class Words(_Plain):
    """Split at white space."""

    name = "words"

    def cut(self, text: str) -> Cut:
        return Cut(tuple(text.split()))

    def pieces(self, sequence: Symbols, values: Sequence[str] = ()) -> list[str]:
        return [" " + symbol for symbol in sequence]


class Letters(_Plain):
    """Each character."""

    name = "letters"
    spaced = False

    def cut(self, text: str) -> Cut:
        return Cut(tuple(text))

    def pieces(self, sequence: Symbols, values: Sequence[str] = ()) -> list[str]:
        return list(sequence)
