"""`dedupe`: a store's records in groups that stand for the same thing."""

from collections import defaultdict

import numpy as np

from spstore.chunks import chunks
from spstore.db import bulk, index, stores
from spstore.db.connection import Database
from spstore.db.records import details
from spstore.errors import StoreError
from spstore.queries.matching import NO_RECORDS
from spstore.retrieval import duplicates
from spstore.retrieval.fields import text_of
from spstore.retrieval.results import Duplicate, Group
from spstore.retrieval.segment import Stored, unpack
from spstore.retrieval.terms import wanted
from spstore.where import Where


def dedupe(db: Database, name: str, where: Where, progress: duplicates.Progress) -> list[Group]:
    """The index is read whole, at one moment, and the comparing holds no connection."""
    terms = wanted(where)
    with db.snapshot() as conn:
        store = stores.find(conn, name)
        packed = index.read_whole(conn, [listing.id for listing in index.listings(conn, store.id)])
    if not packed:
        raise StoreError(NO_RECORDS)
    entries, owners = _texts(packed, terms)
    texts = sorted(entries)  # so that the groups owe nothing to the order of feeding
    places = duplicates.groups([entries[text] for text in texts], [len(owners[text]) for text in texts], progress)
    alike = [[texts[at] for at in group] for group in places]
    grouped = {text for group in alike for text in group}
    alike += [[text] for text in texts if len(owners[text]) > 1 and text not in grouped]
    groups = sorted(sorted((id_, text) for text in group for id_ in owners[text]) for group in alike)

    keys: dict[int, str | None] = {}
    with db.connection() as conn:
        for ids in chunks((id_ for group in groups for id_, _ in group), bulk.ROWS_A_STATEMENT):
            keys |= {id_: found.key for id_, found in details(conn, store.id, ids).items()}
    return [Group(tuple(Duplicate(id_, keys.get(id_), text) for id_, text in group)) for group in groups]


def _texts(packed: list[Stored], terms: tuple[int, ...]) -> tuple[dict[str, str], dict[str, list[int]]]:
    """For each distinct text of the records that have all the terms: an entry, and the records' ids."""
    entries: dict[str, str] = {}
    owners = defaultdict(list)
    for contents in map(unpack, packed):
        having = contents.terms.records[np.isin(contents.terms.hashes, np.array(terms, np.uint64))]
        ids, numbers, own, _ = contents.only(np.bincount(having, minlength=len(contents.ids)) == len(terms))
        texts = list(map(text_of, own))
        entries |= dict(zip(texts, own, strict=True))
        for record_id, number in zip(ids.tolist(), numbers.tolist(), strict=True):
            owners[texts[number]].append(record_id)
    return entries, owners
