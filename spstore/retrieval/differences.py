"""An alignment of a query with a stored text, as stretches that are the same or differ in one way."""

from collections.abc import Callable, Generator, Iterator
from itertools import groupby

from spstore.retrieval import scorer
from spstore.retrieval.characters import FOLDED, Codes
from spstore.retrieval.fields import fields_of
from spstore.retrieval.plain import pieces, plain
from spstore.retrieval.results import Relation, Stretch

Costed = Callable[[Codes], scorer.Query]


def differences(costed: Costed, query: str, text: str) -> list[Stretch]:
    """In the query's order. Every character of both is there, and stored ones that are copied twice are there twice."""
    stretches = []
    for relation, group in groupby(_columns(costed, query, text), key=lambda column: column.relation):
        _, asked, stored = zip(*group, strict=True)
        stretches.append(Stretch(relation, "".join(asked), "".join(stored)))
    return stretches


def by_field(costed: Costed, query: str, entry: str) -> dict[str, list[Stretch]]:
    """For each field that either entry has, the query's first. Nothing, unless both have fields."""
    asked, stored = fields_of(query), fields_of(entry)
    names = asked | stored if asked and stored else {}
    return {name: differences(costed, asked.get(name, ""), stored.get(name, "")) for name in names}


def _columns(costed: Costed, query: str, text: str) -> Iterator[Stretch]:
    asked, stored, codes, theirs = pieces(query), pieces(text), plain([query]).codes, plain([text])
    sources = scorer.align(costed(codes), theirs)[1][0].tolist() if query and text else [-1] * len(asked)
    unseen = set(range(len(stored))) - set(sources)

    def omitted(at: int) -> Generator[Stretch, None, int]:
        while at in unseen:
            unseen.remove(at)
            if stored[at]:
                yield Stretch("omitted", "", stored[at])
            at += 1
        return at

    expected = yield from omitted(0)
    for piece, code, source in zip(asked, codes.tolist(), sources, strict=True):
        if source < 0:
            if piece:
                yield Stretch("added", piece, "")
            continue
        if source != expected:
            yield Stretch("moved", "", "")
        if piece or stored[source]:
            alike = FOLDED[code] == FOLDED[theirs.codes[source]]
            yield Stretch(_relation(piece, stored[source], alike), piece, stored[source])
        expected = yield from omitted(source + 1)


def _relation(asked: str, stored: str, alike: bool) -> Relation:
    return "same" if asked == stored else "folded" if alike else "changed"
