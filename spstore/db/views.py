"""Questions that SQL alone answers."""

from dataclasses import replace
from datetime import datetime, timedelta

from spstore.db.connection import Connection
from spstore.db.stores import StoreRow
from spstore.errors import InputError
from spstore.records import check_text
from spstore.results import Generation, Rows, Status, StoredRecord, StoreInfo, TemplateCount

RECENT_RECORDS = 10_000  # what `novel` looks at unless it is given a time: reach against speed

_HISTORY = """SELECT generation, published_at, records, g, e, t, naive_t, raw_bits, kept, purged, seconds
              FROM spstore.history WHERE store = %s ORDER BY generation"""


def instant(conn: Connection, moment: datetime | timedelta | None) -> datetime | None:
    """An age is taken from the database's clock, which stamped the records. A time with no zone is local."""
    if isinstance(moment, timedelta):
        now: datetime = conn.execute("SELECT now()").fetchall()[0][0]
        try:
            return now - moment
        except OverflowError:
            raise InputError("That age is out of range.") from None
    return moment and moment.astimezone()


def stores(conn: Connection) -> list[StoreInfo]:
    rows = conn.execute(
        """SELECT name, symbols, records, generation,
                  (SELECT id FROM spstore.queue WHERE store = name ORDER BY id LIMIT 1) IS NOT NULL,
                  changes > changes_sifted, created_at
           FROM spstore.stores ORDER BY name"""
    )
    return [StoreInfo(*row) for row in rows]


def history(conn: Connection, store: StoreRow) -> list[Generation]:
    return [Generation(*row) for row in conn.execute(_HISTORY, [store.name])]


def latest(conn: Connection, store: StoreRow) -> Generation | None:
    row = conn.execute(f"{_HISTORY} DESC LIMIT 1", [store.name]).fetchone()
    return Generation(*row) if row else None


def status(conn: Connection, store: StoreRow) -> Status:
    (row,) = conn.execute(
        """SELECT (SELECT count(*) FROM spstore.queue WHERE store = %(name)s),
                  (SELECT extract(epoch FROM now() - received_at)::float8 FROM spstore.queue
                   WHERE store = %(name)s ORDER BY id LIMIT 1),
                  %(records)s::bigint,
                  (SELECT count(*) FROM spstore.sequences WHERE store_id = %(id)s),
                  (SELECT count(*) FROM spstore.rejections WHERE store_id = %(id)s),
                  (SELECT count(*) FROM spstore.old_patterns WHERE store_id = %(id)s)
                      + (SELECT count(*) FROM spstore.authored_patterns WHERE store_id = %(id)s),
                  (SELECT count(*) FROM spstore.template_counts WHERE store_id = %(id)s AND count > 0),
                  %(generation)s::integer, %(changes)s > %(changes_sifted)s, NULL""",
        store._asdict(),
    )
    return replace(Status(store.name, store.symbols, *row), latest=latest(conn, store))


def templates(
    conn: Connection, store: StoreRow, since: datetime | timedelta | None, limit: int | None
) -> list[TemplateCount]:
    rows = conn.execute(
        """SELECT id, text, count, first_seen, last_seen FROM spstore.template_counts
           WHERE store_id = %s AND count > 0 AND first_seen >= coalesce(%s::timestamptz, '-infinity')
           ORDER BY count DESC, text LIMIT %s""",
        [store.id, instant(conn, since), limit],
    )
    return [TemplateCount(*row) for row in rows]


def novel(conn: Connection, store: StoreRow, since: datetime | timedelta | None, limit: int) -> list[StoredRecord]:
    """Those that brought their template come first. Those that met no grammar come last, the rarest first."""
    recent = RECENT_RECORDS if since is None else None
    rows = conn.execute(
        """WITH recent AS (
               SELECT receipts.*, (SELECT sequence_id FROM spstore.texts WHERE id = text_id) FROM spstore.receipts
               WHERE store_id = %(id)s AND received_at >= coalesce(%(since)s::timestamptz, '-infinity')
               ORDER BY received_at DESC, id DESC LIMIT %(recent)s
           ), one_each AS (
               SELECT DISTINCT ON (sequence_id) * FROM recent ORDER BY sequence_id, sequence_bits DESC NULLS LAST, id
           ), by_template AS (
               SELECT DISTINCT ON (template_id) r.*, template_id, count,
                      sequence_bits IS NOT NULL AND received_at <= t.first_seen AS brought
               FROM one_each AS r JOIN spstore.sequences AS s ON s.id = sequence_id
               JOIN spstore.template_counts AS t ON t.id = template_id AND t.store_id + 0 = %(id)s
               ORDER BY template_id, brought DESC, sequence_bits DESC NULLS LAST, r.id
           )
           SELECT id, (SELECT text FROM spstore.texts WHERE id = text_id), meta, received_at,
                  coalesce(sequence_bits, bits), template_id
           FROM by_template AS r
           ORDER BY brought DESC, sequence_bits DESC NULLS LAST, count, bits DESC, id LIMIT %(limit)s""",
        {"id": store.id, "since": instant(conn, since), "recent": recent, "limit": limit},
    )
    return [StoredRecord(*row) for row in rows]


def analyze(conn: Connection) -> None:
    """Rough statistics after a bulk load, without which filters on `records` scan it until autovacuum comes."""
    conn.execute("SET LOCAL default_statistics_target = 10")
    conn.execute("ANALYZE (SKIP_LOCKED) spstore.receipts, spstore.texts, spstore.sequences")


def run(conn: Connection, query: str, write: bool) -> Rows:
    """A user's own SQL. With several statements, the result is the last one's."""
    check_text(query, "The query")
    with conn.transaction(force_rollback=not write):
        # Once a transaction has run a query, it cannot be made writable again.
        mode = "READ WRITE" if write else "READ ONLY"
        conn.execute(f"SET TRANSACTION {mode}; SELECT set_config('search_path', 'spstore, public', true)")
        if write:
            cursor = conn.execute(query)
        else:
            with conn.pipeline():  # takes one statement only, or else `COMMIT; DELETE ...` would delete
                cursor = conn.execute(query)
        while cursor.nextset():
            pass
        columns = [column.name for column in cursor.description or ()]
        return Rows(columns, cursor.fetchall() if columns else [], cursor.statusmessage or "")
