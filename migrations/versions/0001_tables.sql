CREATE SEQUENCE spstore.sequence_ids;
CREATE SEQUENCE spstore.pattern_ids;

CREATE TABLE spstore.stores (
    id INTEGER GENERATED ALWAYS AS IDENTITY,
    name TEXT NOT NULL,
    symbols TEXT NOT NULL,
    papers_costs BOOLEAN NOT NULL,
    cost_factor DOUBLE PRECISION NOT NULL,
    seed BIGINT NOT NULL,
    generation INTEGER DEFAULT 0 NOT NULL,
    next_class INTEGER DEFAULT 1 NOT NULL,
    records BIGINT DEFAULT 0 NOT NULL,
    changes BIGINT DEFAULT 0 NOT NULL,
    changes_sifted BIGINT DEFAULT 0 NOT NULL,
    forgets BIGINT DEFAULT 0 NOT NULL,
    created_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
    PRIMARY KEY (id),
    CONSTRAINT known_symbols CHECK (symbols IN ('words', 'letters', 'log')),
    CONSTRAINT positive_cost_factor CHECK (cost_factor > 0),
    UNIQUE (name)
);

CREATE TABLE spstore.queue (
    id BIGINT GENERATED ALWAYS AS IDENTITY,
    store TEXT NOT NULL,
    text TEXT NOT NULL,
    meta JSONB,
    received_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
    PRIMARY KEY (store, id),
    CONSTRAINT text_at_most_1000000_bytes CHECK (octet_length(text) <= 1000000),
    CONSTRAINT meta_at_most_16000000_bytes CHECK (pg_column_size(meta) <= 16000000),
    CONSTRAINT received_in_an_ordinary_year CHECK (received_at BETWEEN '0002-01-01Z' AND '9999-01-01Z')
);
COMMENT ON TABLE spstore.queue IS 'Records that wait. INSERT or COPY (store, text, meta) to feed a store.';
COMMENT ON COLUMN spstore.queue.id IS 'The id that the record will keep.';
COMMENT ON COLUMN spstore.queue.store IS 'The name of a store that exists.';
COMMENT ON COLUMN spstore.queue.text IS 'The record.';
COMMENT ON COLUMN spstore.queue.meta IS 'Any JSON to keep with the record.';
COMMENT ON COLUMN spstore.queue.received_at IS 'When it was fed, unless the feeder gives another time.';

CREATE TABLE spstore.receipts (
    id BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    text_id BIGINT NOT NULL,
    meta JSONB,
    received_at TIMESTAMP WITH TIME ZONE NOT NULL,
    bits REAL NOT NULL,
    sequence_bits REAL,
    PRIMARY KEY (id)
);
CREATE INDEX receipts_store_id_received_at ON spstore.receipts (store_id, received_at);
CREATE INDEX receipts_text_id_id ON spstore.receipts (text_id, id);

CREATE TABLE spstore.texts (
    id BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    sequence_id BIGINT NOT NULL,
    frequency BIGINT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX texts_sequence_id ON spstore.texts (sequence_id);
CREATE INDEX texts_text ON spstore.texts USING hash (text);

CREATE TABLE spstore.sequences (
    id BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    digest BYTEA NOT NULL,
    symbols JSON NOT NULL,
    frequency BIGINT NOT NULL,
    template_id TEXT NOT NULL,
    first_seen TIMESTAMP WITH TIME ZONE NOT NULL,
    last_seen TIMESTAMP WITH TIME ZONE NOT NULL,
    change BIGINT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (digest)
);
CREATE INDEX sequences_store_id ON spstore.sequences (store_id);
CREATE INDEX sequences_template_id ON spstore.sequences (template_id);

CREATE TABLE spstore.data_symbols (
    store_id INTEGER NOT NULL,
    digest BYTEA NOT NULL,
    symbol TEXT NOT NULL,
    frequency BIGINT NOT NULL,
    PRIMARY KEY (store_id, digest)
);

CREATE TABLE spstore.template_counts (
    store_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    text TEXT,
    count BIGINT NOT NULL,
    first_seen TIMESTAMP WITH TIME ZONE NOT NULL,
    last_seen TIMESTAMP WITH TIME ZONE NOT NULL,
    witness BIGINT,
    PRIMARY KEY (id, store_id)
);
CREATE INDEX template_counts_store_id ON spstore.template_counts (store_id);

CREATE TABLE spstore.successions (
    store_id INTEGER NOT NULL,
    template_id TEXT NOT NULL,
    successor_id TEXT NOT NULL,
    PRIMARY KEY (template_id, store_id, successor_id)
);
CREATE INDEX successions_store_id ON spstore.successions (store_id);

CREATE TABLE spstore.old_patterns (
    id BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    digest BYTEA NOT NULL,
    contents TEXT NOT NULL,
    frequency BIGINT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (digest)
);
CREATE INDEX old_patterns_store_id ON spstore.old_patterns (store_id);

CREATE TABLE spstore.ranked_grammars (
    store_id INTEGER NOT NULL,
    rank SMALLINT NOT NULL,
    g DOUBLE PRECISION NOT NULL,
    e DOUBLE PRECISION NOT NULL,
    patterns INTEGER NOT NULL,
    classes INTEGER NOT NULL,
    PRIMARY KEY (store_id, rank),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);

CREATE TABLE spstore.members (
    store_id INTEGER NOT NULL,
    rank SMALLINT NOT NULL,
    position INTEGER NOT NULL,
    class INTEGER NOT NULL,
    pattern_id BIGINT NOT NULL,
    count BIGINT NOT NULL,
    tidy_class INTEGER NOT NULL,
    tidy_number INTEGER NOT NULL,
    tidy_contents TEXT,
    PRIMARY KEY (store_id, rank, position)
);
CREATE INDEX members_pattern_id ON spstore.members (pattern_id);

CREATE TABLE spstore.candidates (
    store_id INTEGER NOT NULL,
    class INTEGER NOT NULL,
    pattern_id BIGINT NOT NULL,
    PRIMARY KEY (pattern_id, class),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE,
    FOREIGN KEY(pattern_id) REFERENCES spstore.old_patterns (id) ON DELETE CASCADE
);
CREATE INDEX candidates_store_id ON spstore.candidates (store_id);

CREATE TABLE spstore.pins (
    store_id INTEGER NOT NULL,
    pin BIGINT NOT NULL,
    class INTEGER NOT NULL,
    pattern_id BIGINT NOT NULL,
    PRIMARY KEY (pattern_id, class, pin),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE,
    FOREIGN KEY(pattern_id) REFERENCES spstore.old_patterns (id)
);
CREATE INDEX pins_store_id ON spstore.pins (store_id);

CREATE TABLE spstore.generations (
    store_id INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    published_at TIMESTAMP WITH TIME ZONE DEFAULT clock_timestamp() NOT NULL,
    records BIGINT NOT NULL,
    g DOUBLE PRECISION NOT NULL,
    e DOUBLE PRECISION NOT NULL,
    naive_t DOUBLE PRECISION NOT NULL,
    raw_bits DOUBLE PRECISION NOT NULL,
    kept INTEGER NOT NULL,
    purged INTEGER NOT NULL,
    seconds DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (store_id, generation),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);

CREATE TABLE spstore.rejections (
    id BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    bytes BYTEA NOT NULL,
    meta JSONB,
    reason TEXT NOT NULL,
    received_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);
CREATE INDEX rejections_store_id_received_at ON spstore.rejections (store_id, received_at);

CREATE TABLE spstore.positions (
    store_id INTEGER NOT NULL,
    source TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (store_id, source),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);

CREATE TABLE spstore.index_segments (
    id BIGINT GENERATED ALWAYS AS IDENTITY,
    store_id INTEGER NOT NULL,
    texts INTEGER NOT NULL,
    first_text_id BIGINT NOT NULL,
    last_text_id BIGINT NOT NULL,
    head_bytes INTEGER NOT NULL,
    data BYTEA NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);
CREATE INDEX index_segments_store_id ON spstore.index_segments (store_id);

CREATE TABLE spstore.authored_patterns (
    id BIGINT DEFAULT nextval('spstore.pattern_ids') NOT NULL,
    store_id INTEGER NOT NULL,
    digest BYTEA NOT NULL,
    notation TEXT NOT NULL,
    symbols TEXT[] NOT NULL,
    is_id BOOLEAN[] NOT NULL,
    frequency BIGINT NOT NULL,
    class_counts JSONB,
    PRIMARY KEY (id),
    UNIQUE (store_id, digest),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);

CREATE TABLE spstore.authored_classes (
    store_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (store_id, name),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);
