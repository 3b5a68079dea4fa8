"""The questions that a database of format 1 must answer after an upgrade as it did before.

They use only the stable views and the public API, so that every release can be asked them.
"""

import json

from spstore import Store

VIEWS = {
    "queue": "SELECT store, id, text, meta::text, extract(epoch FROM received_at)::text FROM queue",
    "records": "SELECT store, id, text, meta::text, extract(epoch FROM received_at)::text, bits FROM records",
    "rejected": """SELECT store, id, encode(bytes, 'hex'), meta::text, reason, extract(epoch FROM received_at)::text
                   FROM rejected""",
    "history": """SELECT store, generation, extract(epoch FROM published_at)::text, records, g, e, naive_t, raw_bits,
                         kept, purged, seconds FROM history""",
    "log templates": """SELECT id, text, count, extract(epoch FROM first_seen)::text,
                               extract(epoch FROM last_seen)::text, current, replaced_by
                        FROM templates WHERE store = 'log'""",
    "log values": """SELECT id, template_id, template, "values" FROM records WHERE store = 'log'""",
    "authored patterns": "SELECT store, id, pattern, frequency FROM patterns WHERE status = 'authored'",
    "pins": "SELECT store, id, pattern FROM patterns WHERE pinned",
    "best grammars": """SELECT store, class, pattern_id, frequency FROM classes
                        WHERE rank = 1 AND store IN ('requests', 'letters', 'papers', 'rules')""",
    "data symbols": "SELECT store, symbol, frequency FROM symbol_types WHERE is_data AND store <> 'log'",
}
MATCHES = {
    "requests": "find a fery from oslo to dublin",
    "letters": "everyrabitsleeps",
    "log": "2026-03-02 09:00:18 INFO Job 807 Pasued",
    "products": "norvik desk lamp ks754",
    "odd ñame's": "tab here back\\slash",
}
PARSES = {
    "requests": "find a ferry from oslo to dublin",
    "letters": "everyrabbitsleeps",
    "papers": "johnruns",
    "rules": "the cat sleeps",
}
FOLLOWED = "web1:/var/log/app.log"


def _rows(query):
    return lambda db: sorted(Store(db).sql(query).rows, key=repr)


def _stores(db):
    return [(info.name, info.symbols, info.records, info.created_at.timestamp()) for info in Store(db).stores()]


def _counts(db):
    statuses = [Store(db, info.name).status() for info in Store(db).stores()]
    return {status.store: (status.queued, status.records, status.rejected) for status in statuses}


def _matches(db):
    best = [Store(db, name).match(query)[0] for name, query in MATCHES.items()]
    return [(match.text, match.count, [(record.id, record.meta) for record in match.records]) for match in best]


def _parses(db):
    parses = [Store(db, name).parse(text) for name, text in PARSES.items()]
    return [(parsed.full, parsed.words) for parsed in parses]


def _inferences(db):
    return {symbol: round(share, 6) for symbol, share in Store(db, "birds").infer("Tweety bird").inferences.items()}


QUESTIONS = {name: _rows(query) for name, query in VIEWS.items()} | {
    "stores": _stores,
    "counts": _counts,
    "matches": _matches,
    "parses": _parses,
    "inferences": _inferences,
    "position": lambda db: Store(db, "log").position(FOLLOWED),
}


def answer(db, question):
    """As it would be read back from JSON."""
    return json.loads(json.dumps(QUESTIONS[question](db)))
