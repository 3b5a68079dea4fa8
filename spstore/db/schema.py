"""The tables, as the migrations must leave them. The views over them are in the migrations alone.

Only migrations and tests import this: queries go straight to psycopg. The tables that are filled in bulk have no
foreign keys, which would double the time to store a record or a grammar; tests check the same things.
A `digest` stands for a key that may be too long for a B-tree.
"""

from typing import Any

from sqlalchemy import (
    ARRAY,
    JSON,
    REAL,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Identity,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    Sequence,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    text,
)
from sqlalchemy.dialects.postgresql import JSONB

from spstore.records import MAX_RECORD_BYTES

metadata = MetaData(schema="spstore", naming_convention={"ix": "%(table_name)s_%(column_0_N_name)s"})

Time = DateTime(timezone=True)

_MAX_META_BYTES = 16 * MAX_RECORD_BYTES  # as JSONB, which can be several times the size of the text that a feed allows

# Ids are drawn in blocks before a COPY. Learned and authored patterns share theirs.
sequence_ids = Sequence("sequence_ids", metadata=metadata)
pattern_ids = Sequence("pattern_ids", metadata=metadata)


def column(name: str, kind: Any, default: str | None = None, *, null: bool = False, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=null, server_default=text(default) if default else None, **options)


def key(*generated: Identity, kind: Any = BigInteger) -> Column[Any]:
    return Column("id", kind, *generated, primary_key=True, autoincrement=bool(generated))


def store_id() -> Column[Any]:
    return Column("store_id", ForeignKey("stores.id", ondelete="CASCADE"), nullable=False)


Table(
    "stores",
    metadata,
    key(Identity(always=True), kind=Integer),
    column("name", Text, unique=True),
    column("symbols", Text),
    column("papers_costs", Boolean),
    column("cost_factor", Double),
    column("seed", BigInteger),
    column("generation", Integer, "0"),
    column("next_class", Integer, "1"),
    column("records", BigInteger, "0"),
    column("changes", BigInteger, "0"),  # counts batches, forgets, loads and unpins
    column("changes_sifted", BigInteger, "0"),
    column("forgets", BigInteger, "0"),
    column("created_at", Time, "now()"),
    CheckConstraint("symbols IN ('words', 'letters', 'log')", name="known_symbols"),
    CheckConstraint("cost_factor > 0", name="positive_cost_factor"),
)

Table(
    "queue",
    metadata,
    Column("id", BigInteger, Identity(always=True), nullable=False, comment="The id that the record will keep."),
    column("store", Text, comment="The name of a store that exists."),
    column("text", Text, comment="The record."),
    column("meta", JSONB, null=True, comment="Any JSON to keep with the record."),
    column("received_at", Time, "now()", comment="When it was fed, unless the feeder gives another time."),
    PrimaryKeyConstraint("store", "id"),
    CheckConstraint(f"octet_length(text) <= {MAX_RECORD_BYTES}", name=f"text_at_most_{MAX_RECORD_BYTES}_bytes"),
    CheckConstraint(f"pg_column_size(meta) <= {_MAX_META_BYTES}", name=f"meta_at_most_{_MAX_META_BYTES}_bytes"),
    CheckConstraint("received_at BETWEEN '0002-01-01Z' AND '9999-01-01Z'", name="received_in_an_ordinary_year"),
    comment="Records that wait. INSERT or COPY (store, text, meta) to feed a store.",
)

Table(
    "receipts",
    metadata,
    key(),  # as it was on the queue
    column("store_id", Integer),
    column("text_id", BigInteger),
    column("meta", JSONB, null=True),
    column("received_at", Time),
    column("bits", REAL),
    column("sequence_bits", REAL, null=True),  # without a log's values; null if there was no grammar to surprise
    Index(None, "text_id", "id"),
    Index(None, "store_id", "received_at"),
)

Table(
    "texts",
    metadata,
    key(),  # that of the record that brought it
    column("store_id", Integer),
    column("sequence_id", BigInteger, index=True),
    column("frequency", BigInteger),
    column("text", Text),
    Index(None, "text", postgresql_using="hash"),  # a B-tree cannot hold a long text
)

Table(
    "sequences",
    metadata,
    key(),
    column("store_id", Integer),
    column("digest", LargeBinary, unique=True),  # of the store's id and the symbols
    column("symbols", JSON),
    column("frequency", BigInteger),
    column("template_id", Text),
    column("first_seen", Time),
    column("last_seen", Time),
    column("change", BigInteger),  # the store's `changes` when it last gained a record
    Index(None, "store_id"),
    Index(None, "template_id"),
)

Table(
    "data_symbols",
    metadata,
    column("store_id", Integer),
    column("digest", LargeBinary),
    column("symbol", Text),
    column("frequency", BigInteger),
    PrimaryKeyConstraint("store_id", "digest"),
)

Table(
    "template_counts",
    metadata,
    column("store_id", Integer),
    column("id", Text),
    column("text", Text, null=True),
    column("count", BigInteger),
    column("first_seen", Time),
    column("last_seen", Time),
    column("witness", BigInteger, null=True),  # a sequence that has or had it; the text is kept only while that is
    PrimaryKeyConstraint("id", "store_id"),
    Index(None, "store_id"),
)

Table(
    "successions",
    metadata,
    column("store_id", Integer),
    column("template_id", Text),
    column("successor_id", Text),
    PrimaryKeyConstraint("template_id", "store_id", "successor_id"),
    Index(None, "store_id"),
)

Table(
    "old_patterns",
    metadata,
    key(),
    column("store_id", Integer, index=True),
    column("digest", LargeBinary, unique=True),
    column("contents", Text),  # in the papers' notation
    column("frequency", BigInteger),
)

Table(
    "ranked_grammars",
    metadata,
    store_id(),
    column("rank", SmallInteger),
    column("g", Double),
    column("e", Double),
    column("patterns", Integer),
    column("classes", Integer),
    PrimaryKeyConstraint("store_id", "rank"),
)

Table(
    "members",
    metadata,
    column("store_id", Integer),
    column("rank", SmallInteger),
    column("position", Integer),
    column("class", Integer),
    column("pattern_id", BigInteger, index=True),
    column("count", BigInteger),
    column("tidy_class", Integer),
    column("tidy_number", Integer),
    column("tidy_contents", Text, null=True),  # where it differs from the pattern's
    PrimaryKeyConstraint("store_id", "rank", "position"),
)

Table(
    "candidates",
    metadata,
    store_id(),
    column("class", Integer),
    Column("pattern_id", ForeignKey("old_patterns.id", ondelete="CASCADE")),
    PrimaryKeyConstraint("pattern_id", "class"),
    Index(None, "store_id"),
)

Table(
    "pins",
    metadata,
    store_id(),
    column("pin", BigInteger),  # the pinned pattern: this one, or one that refers to its class
    column("class", Integer),
    Column("pattern_id", ForeignKey("old_patterns.id")),
    PrimaryKeyConstraint("pattern_id", "class", "pin"),
    Index(None, "store_id"),
)

Table(
    "generations",
    metadata,
    store_id(),
    column("generation", Integer),
    column("published_at", Time, "clock_timestamp()"),
    column("records", BigInteger),
    column("g", Double),
    column("e", Double),
    column("naive_t", Double),
    column("raw_bits", Double),
    column("kept", Integer),
    column("purged", Integer),
    column("seconds", Double),
    PrimaryKeyConstraint("store_id", "generation"),
)

Table(
    "rejections",
    metadata,
    key(),  # from the queue's series
    store_id(),
    column("bytes", LargeBinary),
    column("meta", JSONB, null=True),
    column("reason", Text),
    column("received_at", Time, "now()"),
    Index(None, "store_id", "received_at"),
)

Table(
    "positions",
    metadata,
    store_id(),
    column("source", Text),
    column("position", Text),
    PrimaryKeyConstraint("store_id", "source"),
)

Table(
    "index_segments",
    metadata,
    key(Identity(always=True)),
    store_id(),
    column("texts", Integer),
    column("first_text_id", BigInteger),
    column("last_text_id", BigInteger),
    column("head_bytes", Integer),
    column("data", LargeBinary),
    Index(None, "store_id"),
)

Table(
    "authored_patterns",
    metadata,
    column("id", BigInteger, "nextval('spstore.pattern_ids')", primary_key=True),
    store_id(),
    column("digest", LargeBinary),
    column("notation", Text),
    column("symbols", ARRAY(Text)),
    column("is_id", ARRAY(Boolean)),
    column("frequency", BigInteger),
    column("class_counts", JSONB, null=True),
    UniqueConstraint("store_id", "digest"),
)

Table(
    "authored_classes",
    metadata,
    store_id(),
    column("name", Text),
    column("number", Integer),
    PrimaryKeyConstraint("store_id", "name"),
)
