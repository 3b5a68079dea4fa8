"""`infer`, and `produce` for its codes, over the stored Old."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spstore.db.connection import Connection, Database
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.grammar.pattern import escape, unescape
from spstore.notation import notation
from spstore.notation.knowledge import by_class
from spstore.parsing.alignment import Alignment
from spstore.queries.export import whole_old
from spstore.queries.kept import Kept
from spstore.reasoning import probabilities
from spstore.reasoning.builder import DEPTH
from spstore.reasoning.corrections import split
from spstore.reasoning.targets import BRACKETS, Targets
from spstore.records import check_text
from spstore.symbols.kind import Kind

MAX_SYMBOLS = 2_000
"""In New. The search keeps a bit for each, in every alignment."""

MAX_DEPTH = 1_000


@dataclass(frozen=True)
class Explanation:
    """One alignment. `rows` are its patterns in the notation, New first.

    `probability` is its share of the reference set, and `absolute_probability` is 2 to the minus bits of its code.
    """

    rows: list[str]
    code: str
    bits_saved: float
    probability: float
    absolute_probability: float
    alignment: Alignment = field(repr=False)


@dataclass(frozen=True)
class Inference:
    """The best alignments, and the probability of each inferred symbol and of each pattern, likeliest first.

    `cut_short` says that the search ran out of room where it may matter; a greater depth gives it more.
    `unmatched` are the symbols that the alignments leave unexplained, and that so count for nothing. If more would be
    explained with the text cut into fragments, which may stand in any order, those are `better_fragments`.
    """

    alignments: list[Explanation]
    inferences: dict[str, float]
    patterns: dict[str, float]
    cut_short: bool
    unmatched: list[str]
    better_fragments: list[str]


class Reasoner:
    def __init__(self, db: Database, name: str) -> None:
        self._old = Kept(db, name, _targets)

    def infer(self, fragments: Sequence[str], depth: int | None, top: int) -> Inference:
        if top < 1:
            raise InputError("The number of alignments must be 1 or more.")
        for fragment in fragments:
            check_text(fragment)
        kind, old = self._old.current()
        cuts = list(map(kind.cut, fragments))
        pieces = [piece for cut in cuts for piece in kind.pieces(*cut)]
        _check_length(len(pieces))
        names = [[_name(symbol, old) for symbol in cut.sequence] for cut in cuts if cut.sequence]
        found = probabilities.infer(old, names, _checked(depth), top)
        return Inference(
            [
                Explanation(
                    [notation.write(row.pattern, frequency=False) for row in each.alignment.rows],
                    " ".join(each.code),
                    each.bits_saved,
                    each.probability,
                    each.absolute,
                    each.alignment,
                )
                for each in found.alignments
            ],
            found.symbols,
            {notation.write(pattern, frequency=False): chance for pattern, chance in found.patterns.items()},
            found.cut_short,
            [_as_given(kind, [pieces[at]]) for at in found.unexplained.unmatched],
            [_as_given(kind, pieces[run]) for run in found.unexplained.apart],
        )

    def produce(self, code: str, depth: int | None = None) -> str:
        check_text(code, "The code")
        names = code.split()
        _check_length(len(split(names)[0]))
        kind, old = self._old.current()
        produced = probabilities.produce(old, names, _checked(depth))
        if produced is None:
            raise InputError(
                "No alignment with that code was found. Give a code just as `parse` or `infer` printed it."
            )
        return kind.join(tuple(map(unescape, produced)))


def _targets(conn: Connection, store: StoreRow) -> tuple[Kind, Targets]:
    return store.kind, Targets(by_class(whole_old(conn, store).patterns))


def _name(symbol: str, old: Targets) -> str:
    """New is data. A symbol that Old has only in its plain form, such as `#name`, means that one."""
    name = escape(symbol)
    return symbol if name not in old.bits and symbol in old.bits and symbol not in BRACKETS else name


def _as_given(kind: Kind, pieces: Sequence[str]) -> str:
    """A part of New, with its own values in place of their classes."""
    return "".join(pieces).lstrip() if kind.spaced else "".join(pieces)


def _check_length(length: int) -> None:
    if length > MAX_SYMBOLS:
        raise InputError(f"That is {length:,} symbols, and the general builder takes {MAX_SYMBOLS:,}. Split it.")


def _checked(depth: int | None) -> int:
    if depth is not None and not 1 <= depth <= MAX_DEPTH:
        raise InputError(f"The depth must be from 1 to {MAX_DEPTH:,}.")
    return depth or DEPTH
