"""The tables, as the migrations must leave them. The views over them are defined in the migrations alone.

The tables that are filled in bulk have no foreign keys, which would double the time to store a record or a grammar;
tests check the same things. A `digest` stands for a key that may be too long for a B-tree. Rows are changed by a key
that is unique in the database, or by an upsert, so that no plan depends on how large a store was when last analysed.
"""

from typing import Any

from sqlalchemy import (
    REAL,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Computed,
    DateTime,
    Double,
    ForeignKey,
    Identity,
    Index,
    Integer,
    Interval,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    Sequence,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSON, JSONB

from spstore.records import MAX_KEY_BYTES, MAX_RECORD_BYTES

metadata = MetaData(schema="spstore", naming_convention={"ix": "%(table_name)s_%(column_0_N_name)s"})

Time = DateTime(timezone=True)

_MAX_META_BYTES = 16 * MAX_RECORD_BYTES  # as JSONB, which can be several times the size of the text that a feed allows
_KEY_COMMENT = "Your own id. The record replaces the one with its key; with a blank text, it removes that one."

# Ids are drawn in blocks before the rows are written. Learned and authored patterns share theirs.
sequence_ids = Sequence("sequence_ids", metadata=metadata)
pattern_ids = Sequence("pattern_ids", metadata=metadata)


def column(name: str, kind: Any, default: str | None = None, *, null: bool = False, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=null, server_default=text(default) if default else None, **options)


def key(*generated: Identity, kind: Any = BigInteger) -> Column[Any]:
    return Column("id", kind, *generated, primary_key=True, autoincrement=bool(generated))


def store_id() -> Column[Any]:
    return Column("store_id", ForeignKey("stores.id", ondelete="CASCADE"), nullable=False)


stores = Table(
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
    column("forgets", BigInteger, "0"),  # counts the times that a sequence lost its last record
    column("created_at", Time, "now()"),
    column("version", BigInteger, "0"),  # drawn afresh by every writer, so a process can tell that its Old is current
    column("sequences", BigInteger, "0"),
    column("length", BigInteger, "0"),  # of all the sequences together, in symbols
    column("templates", BigInteger, "0"),  # the current ones, which triggers count
    column("arrangements", Double, "0"),  # the sum of ln(frequency!) over the sequences, for the naive T
    column("added", BigInteger, "0"),  # sequences, since the latest fresh start
    column("sifted_sequence", BigInteger, "0"),  # the last sequence that a sift has seen
    column("start_afresh", Boolean, "false"),  # prior knowledge has changed, or counts were loaded that no code backs
    column("zone", Text, "'UTC'"),  # for a time in a line that names none
    column("year", Integer, null=True),  # likewise
    column("retention", Interval, null=True),
    CheckConstraint("symbols IN ('text', 'words', 'letters', 'log')", name="known_symbols"),
    CheckConstraint("cost_factor > 0", name="positive_cost_factor"),
)

queue = Table(
    "queue",
    metadata,
    Column("id", BigInteger, Identity(always=True), nullable=False, comment="The id that the record will keep."),
    column("store", Text, comment="The name of a store that exists."),
    column("text", Text, comment="The record."),
    column("meta", JSONB, null=True, comment="Any JSON to keep with the record."),
    column("received_at", Time, "now()", comment="When it was fed, unless the feeder gives another time."),
    column("key", Text, null=True, comment=_KEY_COMMENT),
    column("occurred_at", Time, null=True, comment="The event's own time, if the feeder knows it."),
    column("fields", JSON, null=True, comment="An object of named texts, which joined by spaces are the record."),
    PrimaryKeyConstraint("store", "id"),
    CheckConstraint("key <> ''", name="key_not_empty"),
    CheckConstraint(f"octet_length(key) <= {MAX_KEY_BYTES}", name=f"key_at_most_{MAX_KEY_BYTES}_bytes"),
    CheckConstraint("occurred_at BETWEEN '0002-01-01Z' AND '9999-01-01Z'", name="occurred_in_an_ordinary_year"),
    CheckConstraint(
        f"json_typeof(fields) = 'object' AND octet_length(fields::text) <= {_MAX_META_BYTES} "
        "AND NOT jsonb_path_exists(fields::jsonb, 'strict $.* ? (@.type() != \"string\")', '{}', true)",
        name="fields_are_an_object_of_texts",
    ),
    CheckConstraint(f"octet_length(text) <= {MAX_RECORD_BYTES}", name=f"text_at_most_{MAX_RECORD_BYTES}_bytes"),
    CheckConstraint(f"pg_column_size(meta) <= {_MAX_META_BYTES}", name=f"meta_at_most_{_MAX_META_BYTES}_bytes"),
    CheckConstraint("received_at BETWEEN '0002-01-01Z' AND '9999-01-01Z'", name="received_in_an_ordinary_year"),
    comment="Records that wait. INSERT or COPY (store, text, meta) to feed a store.",
)

parcels = Table(
    "parcels",
    metadata,
    key(Identity(always=True)),
    store_id(),
    column("records", Integer),
    column("bytes", Integer),
    column("ids", LargeBinary),  # from the queue's series, in 8 bytes each
    column("texts", LargeBinary),
    column("meta", LargeBinary, null=True),  # as JSONB is sent
    column("received_at", Time, "now()"),
    Index(None, "store_id"),
)

RANGE_PAGES = 32  # for each entry of the index of ranges: its size against the rows that a look-up reads

# One narrow row a record. Past eight columns, each row's header would take eight bytes more.
receipts = Table(
    "receipts",
    metadata,
    column("id", BigInteger),  # as it was on the queue
    column("sequence_id", BigInteger, index=True),
    column("received_at", Time),
    column("occurred_at", Time),
    column("store_id", Integer),
    column("bits", REAL),
    column("key", Text, null=True),
    column("meta", JSONB, null=True),  # unless it is in a block
    Index(
        "receipts_ranges",
        "id",
        "store_id",
        "received_at",
        "occurred_at",
        postgresql_using="brin",
        postgresql_with={"pages_per_range": RANGE_PAGES},
    ),
    Index("receipts_key", "key", "store_id", unique=True, postgresql_where=text("key IS NOT NULL")),
    Index("receipts_detailed", "id", postgresql_where=text("key IS NOT NULL OR meta IS NOT NULL")),
)

record_fields = Table(
    "record_fields",
    metadata,
    key(),  # the record's
    column("store_id", Integer, index=True),
    column("fields", JSON),
)

PLACE_BITS = 8  # of an id, that tell the records of a block apart

# The values of some records whose ids differ only in their last byte, and whose meta is the same.
blocks = Table(
    "blocks",
    metadata,
    column("number", BigInteger),  # the ids, less that byte
    column("store_id", Integer),
    column("places", LargeBinary),  # that byte of each
    column("codes", Text),  # the values of each: see `db.blocks`
    column("meta", JSONB, null=True),
    Index(None, "number", "store_id"),
)

# Each number that has blocks, once. The view `records` opens them by `memo`, which the planner is told has one value.
block_numbers = Table(
    "block_numbers",
    metadata,
    column("number", BigInteger),
    Column("memo", BigInteger, Computed("number", persisted=True), nullable=False),
    column("store_id", Integer),
    PrimaryKeyConstraint("number", "store_id"),
)

# One row for each distinct shape of text, with its code.
sequences = Table(
    "sequences",
    metadata,
    key(),
    column("frequency", BigInteger),
    column("first_seen", Time),
    column("last_seen", Time),
    column("store_id", Integer),
    column("open", Boolean),  # badly explained by its code
    column("form", Text),  # the text; or where there are `symbols`, what format() makes it of, with the values
    column("symbols", Text, null=True),  # apart by spaces
    column("template_id", Text, index=True),
    column("slots", ARRAY(Text)),  # a form for each slot of the template
    column("code", ARRAY(Integer)),  # the numbers of the best grammar's members, from the root down and left to right
    column("spans", LargeBinary),  # where each of those starts and ends in `form`, all in 1, 2 or 4 bytes
    Index(None, "store_id", "id"),
    Index("sequences_open", "store_id", "id", postgresql_where=text("open")),
    Index(None, "form", postgresql_using="hash"),  # a B-tree cannot hold a long text
    Index(None, "code", postgresql_using="gin"),
)

data_symbols = Table(
    "data_symbols",
    metadata,
    column("store_id", Integer),
    column("digest", LargeBinary),
    column("symbol", Text),
    column("frequency", BigInteger),
    column("listed", BigInteger, "0"),  # its frequency if each sequence counted once, for the naive T
    PrimaryKeyConstraint("store_id", "digest"),
)

template_counts = Table(
    "template_counts",
    metadata,
    column("store_id", Integer),
    column("id", Text),
    column("text", Text, null=True),
    column("count", BigInteger),
    column("first_seen", Time),
    column("last_seen", Time),
    column("witness", BigInteger, null=True),  # once retired, a sequence that had it: the text goes with that
    Index("template_counts_witness", "witness", postgresql_where=text("witness IS NOT NULL")),
    PrimaryKeyConstraint("store_id", "id"),
)

successions = Table(
    "successions",
    metadata,
    column("store_id", Integer),
    column("template_id", Text),
    column("successor_id", Text),
    PrimaryKeyConstraint("store_id", "template_id", "successor_id"),
)

# The slot models of a log: see `templates.values.tallies`.
sequence_tallies = Table(
    "sequence_tallies",
    metadata,
    key(),  # the sequence's
    column("records", BigInteger),
    column("spelled", Double),  # the bits of their values with no model
    column("bits", Double),  # and with this tally
    column("store_id", Integer, index=True),
    column("tally", LargeBinary),  # compressed, as SQL has no need to read it
)

template_tallies = Table(
    "template_tallies",
    metadata,
    column("store_id", Integer),
    column("id", Text),  # the template's
    column("names", ARRAY(Text)),  # for each slot, its key or NULL
    column("tally", Text),
    PrimaryKeyConstraint("store_id", "id"),
)

# The few records of a log that were surprising when they arrived.
notables = Table(
    "notables",
    metadata,
    key(),  # the record's
    Column("number", BigInteger, Identity(always=True), nullable=False),  # within a store, in the order of commits
    column("sequence_id", BigInteger),
    column("received_at", Time),
    column("occurred_at", Time),
    column("store_id", Integer),
    column("surprise", REAL),
    column("value", Text, null=True),  # NULL if its template was new
    Index(None, "store_id", "number"),
)

old_patterns = Table(
    "old_patterns",
    metadata,
    key(),
    column("store_id", Integer, index=True),
    column("digest", LargeBinary, unique=True),
    column("contents", Text),  # in the papers' notation
)

ranked_grammars = Table(
    "ranked_grammars",
    metadata,
    store_id(),
    column("rank", SmallInteger),
    column("g", Double),
    column("e", Double),
    column("patterns", Integer),
    column("classes", Integer),
    column("records", BigInteger, "0"),
    PrimaryKeyConstraint("store_id", "rank"),
)

members = Table(
    "members",
    metadata,
    column("pattern_id", BigInteger, index=True),
    column("count", BigInteger),
    column("store_id", Integer),
    column("number", Integer),  # what codes call it. It is used again once no code does
    column("class", Integer),
    column("rank", SmallInteger),
    PrimaryKeyConstraint("store_id", "rank", "number"),
    Index("members_classed", "store_id", "class", postgresql_where=text("class <> 0")),  # most may be the root's
)

pins = Table(
    "pins",
    metadata,
    store_id(),
    column("pin", BigInteger),  # the pinned pattern: this one, or one that refers to its class
    column("class", Integer),
    Column("pattern_id", ForeignKey("old_patterns.id")),
    PrimaryKeyConstraint("pattern_id", "class", "pin"),
    Index(None, "store_id"),
)

generations = Table(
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
    column("fresh", Boolean, "true"),
    column("recoded", BigInteger, null=True),
    column("proposers", ARRAY(Text), "'{}'"),
    column("value_bits", Double, "0"),
    column("differences", Integer, null=True),  # from the one before, of which that table keeps the main ones
    column("last_pattern", BigInteger, null=True),  # the highest id in its best grammar
    PrimaryKeyConstraint("store_id", "generation"),
)

differences = Table(
    "differences",
    metadata,
    column("pattern_id", BigInteger, null=True),
    column("uses", BigInteger),
    column("bits", Double),
    column("store_id", Integer),
    column("generation", Integer),
    column("class", Integer),
    column("other", Integer, null=True),  # the class that it was merged into, or split from
    column("change", Text),
    column("contents", Text, null=True),  # in the papers' notation
    Index(None, "store_id", "generation"),
)

rejections = Table(
    "rejections",
    metadata,
    key(),  # from the queue's series
    store_id(),
    column("bytes", LargeBinary),
    column("meta", JSONB, null=True),
    column("reason", Text),
    column("received_at", Time, "now()"),
    column("key", Text, null=True),  # by which it can be forgotten
    Index(None, "store_id", "received_at"),
)

positions = Table(
    "positions",
    metadata,
    store_id(),
    column("source", Text),
    column("position", Text),
    PrimaryKeyConstraint("store_id", "source"),
)

index_segments = Table(
    "index_segments",
    metadata,
    key(Identity(always=True)),
    store_id(),
    column("texts", Integer),
    column("first_record_id", BigInteger),
    column("last_record_id", BigInteger),
    column("head_bytes", Integer),
    column("fill", REAL),
    column("data", LargeBinary),
    column("gone", LargeBinary, "''::bytea"),  # a bit for each record, set if it has been removed; or empty
    Index(None, "store_id"),
)

authored_patterns = Table(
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

authored_classes = Table(
    "authored_classes",
    metadata,
    store_id(),
    column("name", Text),
    column("number", Integer),
    PrimaryKeyConstraint("store_id", "name"),
)

questions = Table(
    "questions",
    metadata,
    Column("id", BigInteger, Identity(always=True), primary_key=True, comment="The question_id in answers."),
    Column(
        "store",
        ForeignKey("stores.name", name="no_such_store", ondelete="CASCADE"),
        nullable=False,
        comment="The name of a store that exists.",
    ),
    column("text", Text, comment="The query."),
    column("tag", Text, null=True, comment="Your own text, to join the answers by."),
    column("top", Integer, "5", comment="How many matches to give."),
    column("records", Integer, "1", comment="How many records to give for a match, where several have its text."),
    column("filter", JSONB, null=True, comment="An object: only records with these values in their meta."),
    column(
        "expires_at", Time, "(now() + '1 day'::interval)", index=True, comment="When it is deleted, with its answers."
    ),
    column("answered_at", Time, null=True, comment="NULL while it waits."),
    column("error", Text, null=True, comment="Why it could not be answered."),
    column("awaited", Boolean, "false", comment="Whether spstore.ask is waiting for it."),
    column("reply", JSONB, null=True, comment="What spstore.ask is about to return."),
    CheckConstraint(f"octet_length(text) <= {MAX_RECORD_BYTES}", name=f"text_at_most_{MAX_RECORD_BYTES}_bytes"),
    CheckConstraint("top BETWEEN 1 AND 1000 AND records BETWEEN 1 AND 1000", name="top_and_records_from_1_to_1000"),
    CheckConstraint(
        f"jsonb_typeof(filter) = 'object' AND pg_column_size(filter) <= {MAX_RECORD_BYTES}",
        name="filter_is_a_small_object",
    ),
    Index("questions_waiting", "awaited", "store", "id", postgresql_where=text("answered_at IS NULL")),
    Index("questions_replied", "store", postgresql_where=text("reply IS NOT NULL")),
    Index("questions_tag", "tag", postgresql_using="hash", postgresql_where=text("tag IS NOT NULL")),
    comment="Queries for `spstore serve`. INSERT (store, text, tag), commit, and read answers.",
)

# The records that match each question. It holds no text or key, so a record that goes leaves the answers too.
found = Table(
    "found",
    metadata,
    Column("question_id", ForeignKey("questions.id", ondelete="CASCADE")),
    column("record_id", BigInteger),
    column("rank", Integer),
    column("probability", Double),
    column("bits_saved", Double),
    PrimaryKeyConstraint("question_id", "record_id"),
)

answerers = Table(
    "answerers",
    metadata,
    key(kind=Uuid),
    column("stores", ARRAY(Text)),  # none means all
    column("present_until", Time),
    prefixes=["UNLOGGED"],
)

# What a user has corrected. Each action uses a few of the columns.
corrections = Table(
    "corrections",
    metadata,
    key(Identity(always=True)),
    store_id(),
    column("made_at", Time, "now()"),
    column("action", Text),
    column("name", Text, null=True),  # of a class or a slot; or of the root, if that went with unloaded patterns
    column("class", Integer, null=True),
    column("other", Integer, null=True),  # the class that became part of it
    column("members", JSONB),  # each as [class, contents, share]: what a name follows, or what undoes a merge
    column("patterns", ARRAY(Text)),  # that were unloaded, in the notation of `load`
    column("template_id", Text, null=True),
    column("slot", Integer, null=True),  # from 1
    column("template", Text, null=True),  # this and the next two are as in `templates.corrections`
    column("widths", ARRAY(Integer)),
    column("words", ARRAY(Text)),
    Index(None, "store_id"),
)

# A slot's name, in the template where it was given and in each that has taken records from that one.
slot_names = Table(
    "slot_names",
    metadata,
    column("store_id", Integer),
    column("template_id", Text),
    column("slot", Integer),  # from 1
    column("name", Text),
    Column("correction_id", ForeignKey("corrections.id", ondelete="CASCADE"), nullable=False),
    PrimaryKeyConstraint("store_id", "template_id", "slot"),
)

class_labels = Table(
    "class_labels",
    metadata,
    column("store_id", Integer),
    column("class", Integer),
    column("label", Text),
    PrimaryKeyConstraint("store_id", "class"),
)

# The view of the names that users gave to classes, by a correction or in a loaded file. It is no part of `metadata`.
class_names = Table(
    "class_names",
    MetaData(schema=metadata.schema),
    column("store_id", Integer),
    column("class", Integer),
    column("name", Text),
)

# The view `coded`, which alone knows how to put a record together, likewise.
coded = Table(
    "coded",
    MetaData(schema=metadata.schema),
    column("store", Text),
    column("id", BigInteger),
    column("sequence_id", BigInteger),
    column("text", Text),
    column("meta", JSONB),
    column("occurred_at", Time),
)

# The view `records`, likewise.
records = Table(
    "records",
    MetaData(schema=metadata.schema),
    column("store", Text),
    column("id", BigInteger),
    column("text", Text),
    column("meta", JSONB),
    column("received_at", Time),
    column("bits", REAL),
    column("template_id", Text),
    column("template", Text),
    column("values", ARRAY(Text)),
    column("key", Text),
    column("occurred_at", Time),
    column("fields", JSON),
)

# The view `slots`, likewise.
slots = Table(
    "slots",
    MetaData(schema=metadata.schema),
    column("store", Text),
    column("template_id", Text),
    column("slot", Integer),
    column("name", Text),
    column("type", Text),
    column("values", ARRAY(Text)),
    column("counts", ARRAY(BigInteger)),
)
