"""What every kind of symbols does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from spstore.symbols.shapes import Shape, Shaped, Symbols
from spstore.symbols.value_costs import value_bits


class Cut(NamedTuple):
    """`values` has one value for each symbol that stands for one, in order."""

    sequence: Symbols
    values: tuple[str, ...] = ()


class Kind(ABC):
    name: str

    spaced = True
    """Whether white space lies between symbols, and is no symbol itself."""

    has_events = False
    """Whether records are events of a few kinds, so that templates show a store better than its classes do."""

    @abstractmethod
    def cut(self, text: str) -> Cut: ...

    @abstractmethod
    def pieces(self, sequence: Symbols, values: Sequence[str] = ()) -> list[str]:
        """Each symbol as text, with any space before it. Where the values run out, a class's name stands for one."""

    def join(self, sequence: Symbols, values: Sequence[str] = ()) -> str:
        """The text that was cut, up to runs of white space."""
        text = "".join(self.pieces(sequence, values))
        return text.removeprefix(" ") if self.spaced else text

    def words(self, runs: Sequence[Symbols], values: Sequence[str]) -> list[str]:
        """The text of each run, where the runs together are a sequence."""
        pieces = iter(self.pieces(tuple(chain.from_iterable(runs)), values))
        return ["".join(islice(pieces, len(run))).removeprefix(" ") for run in runs]

    def drawn(self, sequence: Symbols, random: Random) -> str:
        """A text for a sequence that was drawn from a grammar, and so has no values of its own."""
        return self.join(sequence)

    def is_value(self, symbol: str) -> bool:
        """Whether a symbol stands for a value."""
        return False

    def sequences(self, texts: Iterable[str]) -> list[Symbols]:
        return [self.cut(text).sequence for text in texts]

    def shaped(self, texts: Sequence[str]) -> Shaped:
        """Texts as a store keeps them."""
        numbers: dict[str, int] = {}
        numbered = [numbers.setdefault(text, len(numbers)) for text in texts]
        return Shaped(list(map(Shape, numbers)), numbered, None, self.value_bits(texts))

    def value_bits(self, texts: Sequence[str]) -> list[float]:
        """For each text, the bits that its values take."""
        return [value_bits(self.cut(text).values) for text in texts]

    def sequence(self, shape: Shape) -> Symbols:
        return self.cut(shape.form).sequence if shape.symbols is None else shape.symbols

    def spans(self, shape: Shape) -> list[tuple[int, int]]:
        """Where each symbol starts and ends in the shape's form."""
        spans = []
        end = 0
        for piece in self._written(shape):
            start = shape.form.index(piece, end)
            end = start + len(piece)
            spans.append((start, end))
        return spans

    def _written(self, shape: Shape) -> Iterable[str]:
        """Each symbol as it stands in the shape's form."""
        return (piece.lstrip() for piece in self.pieces(*self.cut(shape.form)))
