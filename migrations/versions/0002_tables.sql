-- The tables that are laid out anew stand aside, with their indexes, until their rows are converted.
ALTER TABLE spstore.receipts RENAME TO format1_receipts;
ALTER TABLE spstore.sequences RENAME TO format1_sequences;
ALTER TABLE spstore.members RENAME TO format1_members;
ALTER INDEX spstore.sequences_pkey RENAME TO format1_sequences_pkey;
ALTER INDEX spstore.members_pkey RENAME TO format1_members_pkey;
DROP INDEX spstore.receipts_store_id_received_at, spstore.sequences_template_id, spstore.members_pattern_id;

ALTER TABLE spstore.stores
    ADD version BIGINT DEFAULT 0 NOT NULL,
    ADD sequences BIGINT DEFAULT 0 NOT NULL,
    ADD length BIGINT DEFAULT 0 NOT NULL,
    ADD templates BIGINT DEFAULT 0 NOT NULL,
    ADD arrangements DOUBLE PRECISION DEFAULT 0 NOT NULL,
    ADD added BIGINT DEFAULT 0 NOT NULL,
    ADD sifted_sequence BIGINT DEFAULT 0 NOT NULL,
    ADD start_afresh BOOLEAN DEFAULT false NOT NULL,
    ADD zone TEXT DEFAULT 'UTC' NOT NULL,
    ADD year INTEGER,
    ADD retention INTERVAL,
    DROP CONSTRAINT known_symbols,
    ADD CONSTRAINT known_symbols CHECK (symbols IN ('text', 'words', 'letters', 'log'));

ALTER TABLE spstore.queue
    ADD key TEXT,
    ADD occurred_at TIMESTAMP WITH TIME ZONE,
    ADD fields JSON,
    ADD CONSTRAINT key_not_empty CHECK (key <> ''),
    ADD CONSTRAINT key_at_most_1000_bytes CHECK (octet_length(key) <= 1000),
    ADD CONSTRAINT occurred_in_an_ordinary_year CHECK (occurred_at BETWEEN '0002-01-01Z' AND '9999-01-01Z'),
    ADD CONSTRAINT fields_are_an_object_of_texts CHECK (
        json_typeof(fields) = 'object' AND octet_length(fields::text) <= 16000000
        AND NOT jsonb_path_exists(fields::jsonb, 'strict $.* ? (@.type() != "string")', '{}', true));
ALTER TABLE spstore.queue ALTER fields SET STORAGE EXTERNAL;
COMMENT ON COLUMN spstore.queue.key IS
    'Your own id. The record replaces the one with its key; with a blank text, it removes that one.';
COMMENT ON COLUMN spstore.queue.occurred_at IS 'The event''s own time, if the feeder knows it.';
COMMENT ON COLUMN spstore.queue.fields IS 'An object of named texts, which joined by spaces are the record.';

CREATE TABLE spstore.parcels (
    id BIGINT GENERATED ALWAYS AS IDENTITY,
    store_id INTEGER NOT NULL,
    records INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    ids BYTEA NOT NULL,
    texts BYTEA NOT NULL,
    meta BYTEA,
    received_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);
CREATE INDEX parcels_store_id ON spstore.parcels (store_id);

CREATE TABLE spstore.receipts (
    id BIGINT NOT NULL,
    sequence_id BIGINT NOT NULL,
    received_at TIMESTAMP WITH TIME ZONE NOT NULL,
    occurred_at TIMESTAMP WITH TIME ZONE NOT NULL,
    store_id INTEGER NOT NULL,
    bits REAL NOT NULL,
    key TEXT,
    meta JSONB
)
-- A vacuum sums up the new pages for the index of ranges. Until then, every look-up reads them all.
WITH (autovacuum_vacuum_insert_scale_factor = 0, autovacuum_vacuum_insert_threshold = 100000,
      autovacuum_vacuum_scale_factor = 0.05);
-- The planner cannot tell a rare template from a common one, and would scan for both if a log has few. So it is told
-- that every sequence has a hundred records.
ALTER TABLE spstore.receipts ALTER sequence_id SET (n_distinct = -0.01);
CREATE INDEX receipts_sequence_id ON spstore.receipts (sequence_id);
CREATE INDEX receipts_ranges ON spstore.receipts USING brin (id, store_id, received_at, occurred_at)
    WITH (pages_per_range = 32);
CREATE UNIQUE INDEX receipts_key ON spstore.receipts (key, store_id) WHERE key IS NOT NULL;
CREATE INDEX receipts_detailed ON spstore.receipts (id) WHERE key IS NOT NULL OR meta IS NOT NULL;

CREATE TABLE spstore.record_fields (
    id BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    fields JSON NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX record_fields_store_id ON spstore.record_fields (store_id);

CREATE TABLE spstore.blocks (
    number BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    places BYTEA NOT NULL,
    codes TEXT NOT NULL,
    meta JSONB
);
CREATE INDEX blocks_number_store_id ON spstore.blocks (number, store_id);

CREATE TABLE spstore.block_numbers (
    number BIGINT NOT NULL,
    memo BIGINT GENERATED ALWAYS AS (number) STORED NOT NULL,
    store_id INTEGER NOT NULL,
    PRIMARY KEY (number, store_id)
) WITH (autovacuum_analyze_threshold = 0);
-- The planner memoizes by a key that it expects to repeat.
ALTER TABLE spstore.block_numbers ALTER memo SET (n_distinct = 1);

-- Several times as fast as the default method, on the servers that have it.
DO $$ BEGIN
    ALTER TABLE spstore.blocks ALTER codes SET COMPRESSION lz4;
    ALTER TABLE spstore.parcels ALTER ids SET COMPRESSION lz4, ALTER texts SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

CREATE TABLE spstore.sequences (
    id BIGINT NOT NULL,
    frequency BIGINT NOT NULL,
    first_seen TIMESTAMP WITH TIME ZONE NOT NULL,
    last_seen TIMESTAMP WITH TIME ZONE NOT NULL,
    store_id INTEGER NOT NULL,
    open BOOLEAN NOT NULL,
    form TEXT NOT NULL,
    symbols TEXT,
    template_id TEXT NOT NULL,
    slots TEXT[] NOT NULL,
    code INTEGER[] NOT NULL,
    spans BYTEA NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX sequences_store_id_id ON spstore.sequences (store_id, id);
CREATE INDEX sequences_open ON spstore.sequences (store_id, id) WHERE open;
CREATE INDEX sequences_template_id ON spstore.sequences (template_id);
CREATE INDEX sequences_form ON spstore.sequences USING hash (form);
CREATE INDEX sequences_code ON spstore.sequences USING gin (code) WITH (gin_pending_list_limit = 256);

CREATE TABLE spstore.members (
    pattern_id BIGINT NOT NULL,
    count BIGINT NOT NULL,
    store_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    class INTEGER NOT NULL,
    rank SMALLINT NOT NULL,
    PRIMARY KEY (store_id, rank, number)
);
CREATE INDEX members_pattern_id ON spstore.members (pattern_id);
CREATE INDEX members_classed ON spstore.members (store_id, class) WHERE class <> 0;

CREATE TABLE spstore.differences (
    pattern_id BIGINT,
    uses BIGINT NOT NULL,
    bits DOUBLE PRECISION NOT NULL,
    store_id INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    class INTEGER NOT NULL,
    other INTEGER,
    change TEXT NOT NULL,
    contents TEXT
);
CREATE INDEX differences_store_id_generation ON spstore.differences (store_id, generation);

ALTER TABLE spstore.rejections ADD key TEXT;
ALTER TABLE spstore.data_symbols ADD listed BIGINT DEFAULT 0 NOT NULL;
ALTER TABLE spstore.ranked_grammars ADD records BIGINT DEFAULT 0 NOT NULL;
ALTER TABLE spstore.generations
    ADD fresh BOOLEAN DEFAULT true NOT NULL,
    ADD recoded BIGINT,
    ADD differences INTEGER,
    ADD last_pattern BIGINT,
    ADD proposers TEXT[] DEFAULT '{}' NOT NULL;

ALTER TABLE spstore.template_counts DROP CONSTRAINT template_counts_pkey, ADD PRIMARY KEY (store_id, id);
ALTER TABLE spstore.successions DROP CONSTRAINT successions_pkey, ADD PRIMARY KEY (store_id, template_id, successor_id);
DROP INDEX spstore.template_counts_store_id, spstore.successions_store_id;
-- A batch changes most of the counts on a page. With room beside them, the indexes need not change too.
ALTER TABLE spstore.data_symbols SET (fillfactor = 50);
-- Most members of a large grammar seldom change, and those of the runners-up never do.
ALTER TABLE spstore.members SET (fillfactor = 90);

-- A store of sentences has a template for nearly each one, which would take long to count. Only a retired one is deleted.
UPDATE spstore.stores SET templates = (SELECT count(*) FROM spstore.template_counts WHERE store_id = stores.id AND count > 0);
CREATE FUNCTION spstore.count_templates() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        UPDATE spstore.stores SET templates = templates + gained
        FROM (SELECT store_id, count(*) AS gained FROM after WHERE count > 0 GROUP BY store_id) AS changes
        WHERE id = store_id;
    ELSE
        UPDATE spstore.stores SET templates = templates + gained FROM (
            SELECT store_id, sum(change) AS gained FROM (
                SELECT store_id, 1 AS change FROM after WHERE count > 0
                UNION ALL SELECT store_id, -1 FROM before WHERE count > 0
            ) AS each GROUP BY store_id
        ) AS changes
        WHERE id = store_id AND gained <> 0;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER count_inserted AFTER INSERT ON spstore.template_counts REFERENCING NEW TABLE AS after
    FOR EACH STATEMENT EXECUTE FUNCTION spstore.count_templates();
CREATE TRIGGER count_updated AFTER UPDATE ON spstore.template_counts REFERENCING OLD TABLE AS before NEW TABLE AS after
    FOR EACH STATEMENT EXECUTE FUNCTION spstore.count_templates();

CREATE INDEX template_counts_witness ON spstore.template_counts (witness) WHERE witness IS NOT NULL;

TRUNCATE spstore.index_segments;
ALTER TABLE spstore.index_segments RENAME first_text_id TO first_record_id;
ALTER TABLE spstore.index_segments RENAME last_text_id TO last_record_id;
ALTER TABLE spstore.index_segments ADD fill REAL NOT NULL, ADD gone BYTEA DEFAULT ''::bytea NOT NULL;
