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

    def words(self, runs: Sequence[Symbols], values: Sequence[str]) -> list[str]:
        """A number is one word, though a grammar makes it digit by digit."""
        words: list[str] = []
        for word in map("".join, runs):
            if word.isdecimal() and words and words[-1].isdecimal():
                words[-1] += word
            else:
                words.append(word)
        return words
