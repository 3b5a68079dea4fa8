-- Views are replaced, not dropped, so that the grants on them and users' own views over them stay.

-- Each record with its sequence and its stored values. A whole text is a column, so that a filter on it has an index.
CREATE VIEW spstore.coded AS
SELECT stores.name AS store, r.store_id, r.id, r.sequence_id, s.form AS text, r.meta, r.key, r.received_at,
       r.occurred_at, r.bits, s.template_id, NULL::text[] AS stored,
       ARRAY(SELECT replace(slot, '%%', '%') FROM unnest(s.slots) AS slot) AS "values"
FROM spstore.stores
JOIN spstore.receipts AS r ON r.store_id = stores.id
JOIN spstore.sequences AS s ON s.id = r.sequence_id
WHERE stores.symbols <> 'log' AND s.symbols IS NULL
UNION ALL
-- A log's rows stream past their opened blocks, which the planner memoizes: a join that hashed every record would spill
-- to disk. The joins are LEFT so that receipts come first, unless a filter names a template. A function in place of the
-- subquery would let the scan go parallel, but it would need rights on `blocks` that a reader of this view may lack.
SELECT stores.name, r.store_id, r.id, r.sequence_id, format(s.form, VARIADIC one.stored),
       coalesce(r.meta, b.metas[get_byte(b.owners, at.place - 1) + 1]), r.key, r.received_at, r.occurred_at, r.bits,
       s.template_id, one.stored,
       -- All the slots are filled at once. The separator is white space, which no symbol or value of a log holds.
       (string_to_array(format(array_to_string(s.slots, E'\x1f') || E'\x1f', VARIADIC one.stored), E'\x1f'))
           [:cardinality(s.slots)]
FROM spstore.stores
JOIN spstore.receipts AS r ON r.store_id = stores.id
LEFT JOIN spstore.sequences AS s ON s.id = r.sequence_id AND s.symbols IS NOT NULL
LEFT JOIN spstore.block_numbers AS n ON n.number = r.id >> 8 AND n.store_id = r.store_id
LEFT JOIN LATERAL (
    -- The number's blocks as one row. A record has the same place in `places`, in `codes`, and in `owners`, which says
    -- which of `metas` is its own. JSONB finds an item at once, where an array of texts walks to it.
    SELECT string_agg(places, '') AS places, array_agg(meta) AS metas,
           to_jsonb(string_to_array(string_agg(codes, E'\x1e'), E'\x1e')) AS codes,
           string_agg(decode(repeat(lpad(to_hex(owner), 2, '0'), length(places)), 'hex'), '') AS owners
    FROM (
        SELECT number, places, codes, meta, row_number() OVER () - 1 AS owner FROM spstore.blocks
        WHERE number = n.memo AND store_id = n.store_id
    ) AS own
    GROUP BY number  -- there is one, but the planner has no memo for a side that it knows to be one row
) AS b ON s.store_id = stores.id  -- always so. It makes this join the last: no sort or hash copies a block for each row
CROSS JOIN LATERAL (SELECT position(set_byte('\x00', 0, (r.id & 255)::integer) IN b.places) AS place) AS at
CROSS JOIN LATERAL (SELECT string_to_array(b.codes ->> (at.place - 1), E'\x1f') AS stored) AS one
WHERE stores.symbols = 'log';
COMMENT ON VIEW spstore.coded IS 'What records are made of. It may change: use those.';

CREATE OR REPLACE VIEW spstore.records AS
SELECT r.store, r.id, r.text, r.meta, r.received_at, r.bits, r.template_id, t.text AS template, r."values",
       r.key, r.occurred_at, f.fields
FROM spstore.coded AS r
LEFT JOIN spstore.template_counts AS t ON t.id = r.template_id AND t.store_id = r.store_id
LEFT JOIN spstore.record_fields AS f ON f.id = r.id;
COMMENT ON COLUMN spstore.records.key IS 'Your own id for it, if it came with one.';
COMMENT ON COLUMN spstore.records.occurred_at IS 'The event''s own time, or else received_at.';
COMMENT ON COLUMN spstore.records.fields IS 'Its named parts, if it has several.';

-- No index has the ids in order. The index for `match` knows their span, and the index of ranges finds those at its end.
CREATE FUNCTION spstore.latest_id(store_id integer, records bigint) RETURNS bigint
LANGUAGE plpgsql STABLE STRICT SET plan_cache_mode = force_custom_plan SET enable_seqscan = off AS $$
DECLARE
    first bigint;
    last bigint;
    reach bigint := records;
    earliest bigint;
    taken bigint;
BEGIN
    SELECT min(first_record_id), max(last_record_id) INTO first, last
    FROM spstore.index_segments AS s WHERE s.store_id = $1;
    LOOP
        SELECT min(id), count(*) INTO earliest, taken FROM (
            SELECT id FROM spstore.receipts AS r WHERE r.store_id = $1 AND id > last - reach ORDER BY id DESC LIMIT $2
        ) AS latest;
        EXIT WHEN taken = records OR last IS NULL OR last - reach < first;
        reach := 8 * reach;
    END LOOP;
    RETURN earliest;
END $$;
COMMENT ON FUNCTION spstore.latest_id IS 'Where the last so many records start. It may change: use latest.';

CREATE FUNCTION spstore.latest(store text, records integer DEFAULT 1) RETURNS SETOF spstore.records
LANGUAGE plpgsql STABLE STRICT SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    earliest bigint := (SELECT spstore.latest_id(s.id, $2) FROM spstore.stores AS s WHERE s.name = $1);
BEGIN
    RETURN QUERY SELECT * FROM spstore.records AS r WHERE r.store = $1 AND r.id >= earliest ORDER BY r.id DESC;
END $$;
COMMENT ON FUNCTION spstore.latest IS 'A store''s last so many records, from the highest id down, with no scan.';

DROP FUNCTION spstore.template_values, spstore.values_between;


CREATE FUNCTION spstore.span_edge(spans bytea, width integer, edge integer) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN CASE width
    WHEN 1 THEN get_byte(spans, edge)
    WHEN 2 THEN get_byte(spans, 2 * edge) * 256 + get_byte(spans, 2 * edge + 1)
    ELSE (get_byte(spans, 4 * edge + 1) * 256 + get_byte(spans, 4 * edge + 2)) * 256 + get_byte(spans, 4 * edge + 3)
END;

CREATE VIEW spstore.named_members AS
SELECT stores.name AS store, m.*, coalesce(n.name, '%' || m.class) AS name,
       coalesce(n.name, l.label, '%' || m.class) AS label
FROM spstore.members AS m JOIN spstore.stores ON stores.id = m.store_id
LEFT JOIN spstore.class_names AS n ON n.store_id = m.store_id AND n.class = m.class
LEFT JOIN spstore.class_labels AS l ON l.store_id = m.store_id AND l.class = m.class;
COMMENT ON VIEW spstore.named_members IS 'What classes and parses are made of. It may change: use those.';

-- An index leads from a class to its codes, and another from a code to its members, so the condition is written for
-- each. With a plain = for the store, a plan could pair every member with every sequence first.
CREATE VIEW spstore.parses AS
SELECT m.store, r.id AS record_id, forms.step, m.class, m.name, m.pattern_id,
       length(covered.before) + 1 AS place, covered.text, covered.before, r.occurred_at, m.label
FROM spstore.named_members AS m
JOIN spstore.sequences AS s
    ON s.code @> ARRAY[m.number] AND m.number = ANY (s.code) AND m.store_id = ANY (ARRAY[s.store_id])
CROSS JOIN LATERAL (
    SELECT step, left(s.form, span.first) AS before, substr(s.form, span.first + 1, span.last - span.first) AS text
    FROM (SELECT unnest(array_positions(s.code, m.number)) AS step) AS steps
    CROSS JOIN LATERAL (SELECT length(s.spans) / cardinality(s.code) / 2 AS width, 2 * step - 2 AS edge) AS at
    CROSS JOIN LATERAL (
        SELECT spstore.span_edge(s.spans, at.width, at.edge) AS first,
               spstore.span_edge(s.spans, at.width, at.edge + 1) AS last
    ) AS span
    OFFSET 0  -- so that this can be done once for all the records of a sequence
) AS forms
-- With a plain =, the planner takes a sequence to have few records, and would read all of them in search of one id.
JOIN spstore.receipts AS r ON r.sequence_id BETWEEN s.id AND s.id AND r.sequence_id + 0 = s.id
CROSS JOIN LATERAL (
    SELECT (
        SELECT string_to_array(split_part(b.codes, E'\x1e', place), E'\x1f')
        FROM spstore.blocks AS b, position(set_byte('\x00', 0, (r.id & 255)::integer) IN b.places) AS place
        WHERE b.store_id = r.store_id AND b.number = r.id >> 8 AND place > 0
    ) AS stored
) AS own
CROSS JOIN LATERAL (
    SELECT CASE WHEN s.symbols IS NULL THEN forms.before ELSE format(forms.before, VARIADIC own.stored) END AS before,
           CASE WHEN s.symbols IS NULL THEN forms.text ELSE format(forms.text, VARIADIC own.stored) END AS text
) AS covered
WHERE m.rank = 1;
COMMENT ON VIEW spstore.parses IS 'What each class covers in each record, under the best grammar.';
COMMENT ON COLUMN spstore.parses.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.parses.record_id IS 'The id in records.';
COMMENT ON COLUMN spstore.parses.step IS 'From 1 for the root, then depth first and from left to right.';
COMMENT ON COLUMN spstore.parses.class IS 'The class''s number.';
COMMENT ON COLUMN spstore.parses.name IS 'The class''s name, as in classes.';
COMMENT ON COLUMN spstore.parses.label IS 'The class''s label, as in classes.';
COMMENT ON COLUMN spstore.parses.pattern_id IS 'The member that the class chose: its id in patterns.';
COMMENT ON COLUMN spstore.parses.place IS 'Where in the record''s text it starts, in characters from 1.';
COMMENT ON COLUMN spstore.parses.text IS 'The part of the record that it covers. Empty for the null pattern.';
COMMENT ON COLUMN spstore.parses.before IS 'The part of the record before that.';
COMMENT ON COLUMN spstore.parses.occurred_at IS 'As in records.';


CREATE OR REPLACE VIEW spstore.symbol_types AS
SELECT stores.name AS store, symbol, frequency, ln(total::float8 / frequency) / ln(2) AS bits, is_data
FROM spstore.stores, LATERAL (  -- each use of a member is one of its class symbol and one of its own
    SELECT (SELECT coalesce(sum(frequency), 0) FROM spstore.data_symbols WHERE store_id = stores.id)
           + 2 * coalesce(sum(count), 0) AS total
    FROM spstore.members WHERE store_id = stores.id AND rank = 1
) AS totals, LATERAL (
    SELECT symbol, frequency, true AS is_data FROM spstore.data_symbols WHERE store_id = stores.id
    UNION ALL
    SELECT '%' || class, sum(count)::bigint, false FROM spstore.members
    WHERE store_id = stores.id AND rank = 1 GROUP BY class
    UNION ALL
    SELECT '#' || pattern_id, sum(count)::bigint, false FROM spstore.members
    WHERE store_id = stores.id AND rank = 1 GROUP BY pattern_id
) AS types;


CREATE OR REPLACE VIEW spstore.patterns AS
SELECT stores.name AS store, p.id,
       concat_ws(' ', '<', (
           SELECT string_agg('%' || class, ' ' ORDER BY class) FROM (
               SELECT class FROM spstore.members WHERE pattern_id = p.id
               UNION SELECT class FROM spstore.pins WHERE pattern_id = p.id
           ) AS homes
       ), '#' || p.id, nullif(p.contents, ''), '>') AS pattern,
       (SELECT coalesce(sum(count) FILTER (WHERE rank = 1), 0)::bigint FROM spstore.members WHERE pattern_id = p.id)
           AS frequency,
       CASE WHEN (SELECT true FROM spstore.members WHERE pattern_id = p.id LIMIT 1)
            THEN 'grammar' ELSE 'candidate' END AS status,
       (SELECT count(*) > 0 FROM spstore.pins WHERE pattern_id = p.id) AS pinned
FROM spstore.old_patterns AS p JOIN spstore.stores ON stores.id = p.store_id
UNION ALL
SELECT stores.name, a.id, a.notation, a.frequency, 'authored', false
FROM spstore.authored_patterns AS a JOIN spstore.stores ON stores.id = a.store_id;
COMMENT ON COLUMN spstore.patterns.pattern IS 'In the papers'' notation. %0 is the root.';
COMMENT ON COLUMN spstore.patterns.frequency IS 'Its uses by the best grammar.';
COMMENT ON COLUMN spstore.patterns.status IS
    '"grammar" if a ranked grammar has it, "candidate" if only a pin keeps it, or "authored".';

ALTER TABLE spstore.old_patterns DROP frequency;
DROP TABLE spstore.candidates;


CREATE OR REPLACE VIEW spstore.classes AS
SELECT m.store, m.rank, m.class, m.name, m.pattern_id, p.contents AS member, m.count AS frequency, m.label
FROM spstore.named_members AS m LEFT JOIN spstore.old_patterns AS p ON p.id = m.pattern_id;
COMMENT ON COLUMN spstore.classes.class IS 'Its number, kept for as long as it plays the same part. The root is 0.';
COMMENT ON COLUMN spstore.classes.name IS 'The name that a user gave it, or else % and its number, as in patterns.';
COMMENT ON COLUMN spstore.classes.label IS 'The name that a user gave it, or else one made from its commonest members.';
COMMENT ON COLUMN spstore.classes.member IS 'The pattern''s contents. Empty for the null pattern.';
COMMENT ON COLUMN spstore.classes.frequency IS 'How often the class chooses this member.';


CREATE OR REPLACE VIEW spstore.grammars AS
SELECT stores.name AS store, r.rank, stores.generation, r.g, r.e, r.g + r.e AS t, r.patterns, r.classes, r.records,
       (SELECT coalesce(sum(bits), 0) FROM spstore.sequence_tallies WHERE store_id = stores.id) AS value_bits
FROM spstore.ranked_grammars AS r JOIN spstore.stores ON stores.id = r.store_id;
COMMENT ON VIEW spstore.grammars IS 'The best grammar as it is now, and the runners-up of the latest sift.';
COMMENT ON COLUMN spstore.grammars.value_bits IS
    'What a log''s values take under their slot models. With T, it is the length of all the records.';
COMMENT ON COLUMN spstore.grammars.records IS 'How many records it encodes. Only the best takes in those since the sift.';


CREATE OR REPLACE VIEW spstore.grammar_patterns AS
SELECT stores.name AS store, m.rank,
       (row_number() OVER (PARTITION BY stores.name, m.rank ORDER BY min(m.class), sum(m.count) DESC, m.pattern_id))
           ::integer AS number,
       m.pattern_id,
       concat_ws(' ', '<', string_agg('%' || m.class, ' ' ORDER BY m.class), '#' || m.pattern_id,
                 (SELECT nullif(contents, '') FROM spstore.old_patterns WHERE id = m.pattern_id), '>') AS pattern,
       sum(m.count)::bigint AS frequency
FROM spstore.members AS m JOIN spstore.stores ON stores.id = m.store_id
GROUP BY stores.name, m.rank, m.pattern_id;
COMMENT ON VIEW spstore.grammar_patterns IS 'The patterns of each ranked grammar.';
COMMENT ON COLUMN spstore.grammar_patterns.number IS 'The order to read in: by class, and the commonest first.';
COMMENT ON COLUMN spstore.grammar_patterns.frequency IS 'How often this grammar uses it.';


CREATE OR REPLACE FUNCTION spstore.successors(store_id integer, template_id text) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE AS $$
    WITH RECURSIVE reached (id, current) AS (
        SELECT $2, false
        UNION
        SELECT s.successor_id,
               (SELECT count > 0 FROM spstore.template_counts AS t WHERE t.id = s.successor_id AND t.store_id = $1)
        FROM reached, LATERAL (
            SELECT successor_id FROM spstore.successions AS s
            WHERE s.template_id = reached.id AND s.store_id = $1 OFFSET 0
        ) AS s
        WHERE NOT reached.current
    )
    SELECT ARRAY(SELECT id FROM reached WHERE current ORDER BY id)
$$;
COMMENT ON VIEW spstore.templates IS 'The templates that records have, and those that they had before.';


CREATE OR REPLACE VIEW spstore.history AS
SELECT stores.name AS store, h.generation, h.published_at, h.records, h.g, h.e, h.g + h.e AS t, h.naive_t, h.raw_bits,
       h.kept, h.purged, h.seconds, h.fresh, h.recoded, h.proposers, h.value_bits
FROM spstore.generations AS h JOIN spstore.stores ON stores.id = h.store_id;
COMMENT ON COLUMN spstore.history.records IS 'How many records the store had then.';
COMMENT ON COLUMN spstore.history.value_bits IS 'As in grammars.';
COMMENT ON COLUMN spstore.history.fresh IS 'Whether it searched from a fresh start, as well as from Old.';
COMMENT ON COLUMN spstore.history.recoded IS 'How many distinct sequences it gave a new code.';
COMMENT ON COLUMN spstore.history.proposers IS 'The proposers that made its best grammar. Empty if Old stood.';
