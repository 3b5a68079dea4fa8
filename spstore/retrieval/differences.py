"""An alignment of a query with a stored text, as stretches that are the same or differ in one way."""

from collections.abc import Generator, Iterator
from itertools import groupby

from spstore.retrieval import scorer
from spstore.retrieval.characters import FOLDED, codes_of
from spstore.retrieval.results import Relation, Stretch


def differences(query: scorer.Query, text: str) -> list[Stretch]:
    """In the query's order. Every character of both is there, and stored ones that are copied twice are there twice."""
    stretches = []
    for relation, group in groupby(_columns(query, text), key=lambda column: column.relation):
        _, asked, stored = zip(*group, strict=True)
        stretches.append(Stretch(relation, "".join(asked), "".join(stored)))
    return stretches


def _columns(query: scorer.Query, text: str) -> Iterator[Stretch]:
    sources = scorer.sources(query, codes_of(text))
    unseen = set(range(len(text))) - set(sources)

    def omitted(at: int) -> Generator[Stretch, None, int]:
        while at in unseen:
            unseen.remove(at)
            yield Stretch("omitted", "", text[at])
            at += 1
        return at

    expected = yield from omitted(0)
    for code, source in zip(query.codes.tolist(), sources, strict=True):
        if source < 0:
            yield Stretch("added", chr(code), "")
            continue
        if source != expected:
            yield Stretch("moved", "", "")
        yield Stretch(_relation(code, ord(text[source])), chr(code), text[source])
        expected = yield from omitted(source + 1)


def _relation(asked: int, stored: int) -> Relation:
    return "same" if asked == stored else "folded" if FOLDED[asked] == FOLDED[stored] else "changed"
