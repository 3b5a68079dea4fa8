-- A batch may rewrite every tally. With room beside them for that, the tables do not grow while they wait for a vacuum.
CREATE TABLE spstore.sequence_tallies (
    id BIGINT NOT NULL,
    records BIGINT NOT NULL,
    spelled DOUBLE PRECISION NOT NULL,
    bits DOUBLE PRECISION NOT NULL,
    store_id INTEGER NOT NULL,
    tally BYTEA NOT NULL,
    PRIMARY KEY (id)
) WITH (fillfactor = 45);
CREATE INDEX sequence_tallies_store_id ON spstore.sequence_tallies (store_id);

CREATE TABLE spstore.template_tallies (
    store_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    names TEXT[] NOT NULL,
    tally TEXT NOT NULL,
    PRIMARY KEY (store_id, id)
) WITH (fillfactor = 45);

CREATE TABLE spstore.notables (
    id BIGINT NOT NULL,
    number BIGINT GENERATED ALWAYS AS IDENTITY,
    sequence_id BIGINT NOT NULL,
    received_at TIMESTAMP WITH TIME ZONE NOT NULL,
    occurred_at TIMESTAMP WITH TIME ZONE NOT NULL,
    store_id INTEGER NOT NULL,
    surprise REAL NOT NULL,
    value TEXT,
    PRIMARY KEY (id)
);
CREATE INDEX notables_store_id_number ON spstore.notables (store_id, number);


-- A tally's entries are described in spstore/templates/values/tallies.py.
CREATE VIEW spstore.slots AS
SELECT stores.name AS store, t.id AS template_id, counts.text AS template, slot.slot::integer,
       coalesce(given.name, slot.name) AS name, sorts.type, counts.count,
       coalesce(listed.values, '{}') AS "values", coalesce(listed.counts, '{}') AS counts
FROM spstore.template_tallies AS t JOIN spstore.stores ON stores.id = t.store_id
JOIN spstore.template_counts AS counts ON counts.store_id = t.store_id AND counts.id = t.id
CROSS JOIN unnest(t.names) WITH ORDINALITY AS slot (name, slot)
LEFT JOIN spstore.slot_names AS given ON (given.store_id, given.template_id, given.slot) = (t.store_id, t.id, slot.slot)
CROSS JOIN LATERAL (
    SELECT ARRAY(SELECT substr(entry, strpos(entry, ' ') + 1) FROM string_to_table(t.tally, E'\x1f') AS entry
                 WHERE starts_with(entry, slot.slot - 1 || ' ')) AS entries OFFSET 0
) AS own
LEFT JOIN LATERAL (
    SELECT coalesce((ARRAY['number', 'time', 'path', 'name', 'flag', 'list', 'text'])
                    [split_part(entry, ' ', 2)::integer + 1], 'number') AS type
    FROM unnest(own.entries) AS entry WHERE strpos(entry, '=') = 0
    GROUP BY 1 ORDER BY sum(split_part(entry, ' ', 1)::bigint) DESC, 1 LIMIT 1
) AS sorts ON true
CROSS JOIN LATERAL (
    SELECT array_agg(value ORDER BY count DESC, value) AS "values", array_agg(count ORDER BY count DESC, value) AS counts
    FROM (
        SELECT substr(entry, strpos(entry, '=') + 1) AS value, split_part(entry, ' ', 1)::bigint AS count
        FROM unnest(own.entries) AS entry WHERE strpos(entry, '=') > 0 ORDER BY 2 DESC, 1 LIMIT 10
    ) AS commonest
) AS listed;
COMMENT ON VIEW spstore.slots IS 'Each <*> of each current template, in a store of logs.';
COMMENT ON COLUMN spstore.slots.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.slots.template_id IS 'The id in templates.';
COMMENT ON COLUMN spstore.slots.template IS 'The template''s text.';
COMMENT ON COLUMN spstore.slots.slot IS 'Which <*>, from 1: the subscript in records.values.';
COMMENT ON COLUMN spstore.slots.name IS 'The name that you gave it, or else its key, as in user=<*>, or else NULL.';
COMMENT ON COLUMN spstore.slots.type IS
    'What it most often holds: number, time, path, name, flag, list, or text for words. NULL past slot 128.';
COMMENT ON COLUMN spstore.slots.count IS 'How many records have the template.';
COMMENT ON COLUMN spstore.slots.values IS
    'Up to ten values, the commonest first, but no times and none over 200 bytes. In one, <*> is any number or name.';
COMMENT ON COLUMN spstore.slots.counts IS 'How many records have each of those, at least. Exact if it has few values.';


ALTER TABLE spstore.generations ADD value_bits DOUBLE PRECISION DEFAULT 0 NOT NULL;
