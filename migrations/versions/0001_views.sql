-- The stable interface. Joins that only add columns are LEFT, so that a query pays for just the columns it names.

COMMENT ON SCHEMA spstore IS 'A knowledge store. Use the queue and the views: the other tables may change.';


-- The values between fixed parts, each as short as may be; NULL if the parts are not there. Where a value is empty, the
-- spaces on either side of it are one in the line: `sharing` allows that.
CREATE FUNCTION spstore.values_between(fixed text[], line text, sharing boolean) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    last text := fixed[cardinality(fixed)];
    padded boolean := sharing AND left(last, 1) IN ('', ' ');
    -- Bytes, since they can be sliced without counting characters from the start.
    bytes bytea := convert_to(' ' || left(line, greatest(length(line) - length(last), 0))
                              || repeat(' ', padded::integer), 'UTF8');
    at integer := octet_length(fixed[1]) + 2;
    vals text[] := '{}';
    part text;
    back integer;
    reach integer;
    width integer;
BEGIN
    FOREACH part IN ARRAY fixed[2:cardinality(fixed) - 1] LOOP
        back := (sharing AND left(part, 1) = ' ' AND substr(bytes, at - 1, 1) = ' ')::integer;
        reach := 64;  -- doubled as need be: copying all the rest for each value would take quadratic time
        LOOP
            width := position(convert_to(part, 'UTF8') IN substr(bytes, at - back, reach)) - 1 - back;
            EXIT WHEN width >= -back;
            IF at + reach > length(bytes) + back THEN
                RETURN NULL;
            END IF;
            reach := 2 * reach;
        END LOOP;
        vals := array_append(vals, convert_from(substr(bytes, at, greatest(width, 0)), 'UTF8'));
        at := at + width + octet_length(part);
    END LOOP;
    part := convert_from(substr(bytes, at), 'UTF8');
    RETURN array_append(vals, CASE WHEN padded THEN rtrim(part) ELSE part END);
END $$;

CREATE FUNCTION spstore.template_values(template text, line text, symbols text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    fixed text[] := string_to_array(template, '<*>');
BEGIN
    IF cardinality(fixed) < 2 THEN
        RETURN '{}';
    END IF;
    IF symbols <> 'letters' THEN  -- white space, as the learner knows it
        line := btrim(regexp_replace(
            line, '[\t-\r\u001c- \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+', ' ', 'g'));
    END IF;
    RETURN coalesce(spstore.values_between(fixed, line, false), spstore.values_between(fixed, line, true));
END $$;
COMMENT ON FUNCTION spstore.template_values IS 'What a record has for each <*> of its template, shortest first.';

CREATE VIEW spstore.records AS
SELECT stores.name AS store, r.id, texts.text, r.meta, r.received_at, r.bits, sequences.template_id,
       t.text AS template, spstore.template_values(t.text, texts.text, stores.symbols) AS "values"
FROM spstore.receipts AS r
JOIN spstore.stores ON stores.id = r.store_id
LEFT JOIN spstore.texts ON texts.id = r.text_id
LEFT JOIN spstore.sequences ON sequences.id = texts.sequence_id
LEFT JOIN spstore.template_counts AS t ON t.id = sequences.template_id AND t.store_id = sequences.store_id;
COMMENT ON VIEW spstore.records IS 'Every record that has left the queue and is not forgotten.';
COMMENT ON COLUMN spstore.records.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.records.id IS 'Unique in the database, and never used again.';
COMMENT ON COLUMN spstore.records.text IS 'The record, as it was fed.';
COMMENT ON COLUMN spstore.records.meta IS 'The JSON that came with it.';
COMMENT ON COLUMN spstore.records.received_at IS 'When it was fed.';
COMMENT ON COLUMN spstore.records.bits IS 'Its surprise on arrival: its code length under the best grammar then.';
COMMENT ON COLUMN spstore.records.template_id IS 'Its template under the best grammar now.';
COMMENT ON COLUMN spstore.records.template IS 'That template''s text.';
COMMENT ON COLUMN spstore.records."values" IS 'What it has for each <*> of the template.';


CREATE VIEW spstore.rejected AS
SELECT stores.name AS store, r.id, r.bytes, encode(r.bytes, 'escape') AS text, r.meta, r.reason, r.received_at
FROM spstore.rejections AS r JOIN spstore.stores ON stores.id = r.store_id;
COMMENT ON VIEW spstore.rejected IS 'Input that was set aside.';
COMMENT ON COLUMN spstore.rejected.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.rejected.id IS 'From the same series as the ids of records.';
COMMENT ON COLUMN spstore.rejected.bytes IS 'The input.';
COMMENT ON COLUMN spstore.rejected.text IS 'The input, with bytes outside ASCII written in octal.';
COMMENT ON COLUMN spstore.rejected.meta IS 'The JSON that came with it.';
COMMENT ON COLUMN spstore.rejected.reason IS 'Why it was set aside.';
COMMENT ON COLUMN spstore.rejected.received_at IS 'When it was fed.';


CREATE VIEW spstore.symbol_types AS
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
COMMENT ON VIEW spstore.symbol_types IS 'The records'' symbols, and the ID symbols of the best grammar.';
COMMENT ON COLUMN spstore.symbol_types.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.symbol_types.symbol IS 'Data; or %N for a class, or #N for a pattern.';
COMMENT ON COLUMN spstore.symbol_types.frequency IS 'How often it occurs in the records, or in their alignments.';
COMMENT ON COLUMN spstore.symbol_types.bits IS 'Its cost: -log2 of its share of the store''s frequencies.';
COMMENT ON COLUMN spstore.symbol_types.is_data IS 'False if the learner made it.';


CREATE VIEW spstore.patterns AS
SELECT stores.name AS store, p.id,
       concat_ws(' ', '<', (
           SELECT string_agg('%' || class, ' ' ORDER BY class) FROM (
               SELECT class FROM spstore.members WHERE pattern_id = p.id
               UNION SELECT class FROM spstore.candidates WHERE pattern_id = p.id
               UNION SELECT class FROM spstore.pins WHERE pattern_id = p.id
           ) AS homes
       ), '#' || p.id, nullif(p.contents, ''), '>') AS pattern,
       p.frequency,
       CASE WHEN (SELECT true FROM spstore.members WHERE pattern_id = p.id LIMIT 1)
            THEN 'grammar' ELSE 'candidate' END AS status,
       (SELECT count(*) > 0 FROM spstore.pins WHERE pattern_id = p.id) AS pinned
FROM spstore.old_patterns AS p JOIN spstore.stores ON stores.id = p.store_id
UNION ALL
SELECT stores.name, a.id, a.notation, a.frequency, 'authored', false
FROM spstore.authored_patterns AS a JOIN spstore.stores ON stores.id = a.store_id;
COMMENT ON VIEW spstore.patterns IS 'The patterns of Old, apart from the copies of New.';
COMMENT ON COLUMN spstore.patterns.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.patterns.id IS 'Kept as long as the pattern is, and never used again.';
COMMENT ON COLUMN spstore.patterns.pattern IS 'In the papers'' notation, with stable class numbers. %0 is the root.';
COMMENT ON COLUMN spstore.patterns.frequency IS 'Its uses by the best grammar, records since the sift included.';
COMMENT ON COLUMN spstore.patterns.status IS '"grammar" if a ranked grammar has it, "candidate", or "authored".';
COMMENT ON COLUMN spstore.patterns.pinned IS 'Whether a pin keeps it through purges.';


CREATE VIEW spstore.pattern_symbols AS
SELECT p.store, p.id AS pattern_id, s.position::integer, s.symbol,
       s.position <= array_position(row.symbols, '#' || p.id) OR s.position = cardinality(row.symbols) AS is_id
FROM spstore.patterns AS p,
     LATERAL (SELECT string_to_array(p.pattern, ' ') AS symbols OFFSET 0) AS row,
     unnest(row.symbols) WITH ORDINALITY AS s (symbol, position)
WHERE p.status <> 'authored'
UNION ALL
SELECT stores.name, a.id, s.position::integer, s.symbol, s.is_id
FROM spstore.authored_patterns AS a JOIN spstore.stores ON stores.id = a.store_id,
     unnest(a.symbols, a.is_id) WITH ORDINALITY AS s (symbol, is_id, position);
COMMENT ON VIEW spstore.pattern_symbols IS 'The symbols of each pattern.';
COMMENT ON COLUMN spstore.pattern_symbols.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.pattern_symbols.pattern_id IS 'The id in patterns.';
COMMENT ON COLUMN spstore.pattern_symbols.position IS 'From 1.';
COMMENT ON COLUMN spstore.pattern_symbols.symbol IS 'As the notation writes it.';
COMMENT ON COLUMN spstore.pattern_symbols.is_id IS 'True for an ID symbol, false for one of the contents.';


CREATE VIEW spstore.classes AS
SELECT stores.name AS store, m.rank, m.class, '%' || m.tidy_class AS name, m.pattern_id,
       coalesce(m.tidy_contents, p.contents) AS member, m.count AS frequency
FROM spstore.members AS m JOIN spstore.stores ON stores.id = m.store_id
LEFT JOIN spstore.old_patterns AS p ON p.id = m.pattern_id;
COMMENT ON VIEW spstore.classes IS 'The members of each class, in each ranked grammar.';
COMMENT ON COLUMN spstore.classes.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.classes.rank IS 'The grammar. The best is 1.';
COMMENT ON COLUMN spstore.classes.class IS 'The stable class number, as in patterns. The root is 0.';
COMMENT ON COLUMN spstore.classes.name IS 'The class in the tidied grammar. The root is %1.';
COMMENT ON COLUMN spstore.classes.pattern_id IS 'The id in patterns.';
COMMENT ON COLUMN spstore.classes.member IS 'The pattern''s contents, tidied. Empty for the null pattern.';
COMMENT ON COLUMN spstore.classes.frequency IS 'How often the class chose this member, as of the sift.';


CREATE VIEW spstore.grammars AS
SELECT stores.name AS store, r.rank, stores.generation, r.g, r.e, r.g + r.e AS t, r.patterns, r.classes
FROM spstore.ranked_grammars AS r JOIN spstore.stores ON stores.id = r.store_id;
COMMENT ON VIEW spstore.grammars IS 'The best grammars of the latest generation.';
COMMENT ON COLUMN spstore.grammars.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.grammars.rank IS 'The best is 1.';
COMMENT ON COLUMN spstore.grammars.generation IS 'The store''s generation.';
COMMENT ON COLUMN spstore.grammars.g IS 'G: the size of the grammar, in bits.';
COMMENT ON COLUMN spstore.grammars.e IS 'E: the size of the records once it has encoded them, in bits.';
COMMENT ON COLUMN spstore.grammars.t IS 'T = G + E.';
COMMENT ON COLUMN spstore.grammars.patterns IS 'How many patterns it has.';
COMMENT ON COLUMN spstore.grammars.classes IS 'How many classes it has.';


CREATE VIEW spstore.grammar_patterns AS
SELECT stores.name AS store, m.rank, m.tidy_number AS number, m.pattern_id,
       concat_ws(' ', '<', string_agg('%' || m.tidy_class, ' ' ORDER BY m.tidy_class), '#' || m.tidy_number,
                 nullif(coalesce(min(m.tidy_contents),
                                 (SELECT contents FROM spstore.old_patterns WHERE id = m.pattern_id)), ''),
                 '>') AS pattern,
       sum(m.count)::bigint AS frequency
FROM spstore.members AS m JOIN spstore.stores ON stores.id = m.store_id
GROUP BY stores.name, m.rank, m.tidy_number, m.pattern_id;
COMMENT ON VIEW spstore.grammar_patterns IS 'The patterns of each ranked grammar, cleaned and tidied.';
COMMENT ON COLUMN spstore.grammar_patterns.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.grammar_patterns.rank IS 'The grammar. The best is 1.';
COMMENT ON COLUMN spstore.grammar_patterns.number IS 'Its number in the tidied grammar, and the order to read in.';
COMMENT ON COLUMN spstore.grammar_patterns.pattern_id IS 'The id in patterns.';
COMMENT ON COLUMN spstore.grammar_patterns.pattern IS 'In the papers'' notation, numbered as in parses and codes.';
COMMENT ON COLUMN spstore.grammar_patterns.frequency IS 'How often this grammar used it, as of the sift.';


CREATE FUNCTION spstore.successors(store_id integer, template_id text) RETURNS text[]
LANGUAGE sql STABLE PARALLEL SAFE AS $$
    WITH RECURSIVE reached (id, current) AS (
        SELECT $2, false
        UNION
        SELECT s.successor_id,
               (SELECT count > 0 FROM spstore.template_counts AS t WHERE t.id = s.successor_id AND t.store_id + 0 = $1)
        FROM reached, LATERAL (
            SELECT successor_id FROM spstore.successions AS s
            WHERE s.template_id = reached.id AND s.store_id + 0 = $1 OFFSET 0
        ) AS s
        WHERE NOT reached.current
    )
    SELECT ARRAY(SELECT id FROM reached WHERE current ORDER BY id)
$$;
COMMENT ON FUNCTION spstore.successors IS 'The current templates that a retired one leads to, however many sifts ago.';

CREATE VIEW spstore.templates AS
SELECT stores.name AS store, t.id, t.text, t.count, t.first_seen, t.last_seen, t.count > 0 AS current,
       CASE WHEN t.count = 0 THEN spstore.successors(t.store_id, t.id) END AS replaced_by
FROM spstore.template_counts AS t JOIN spstore.stores ON stores.id = t.store_id;
COMMENT ON VIEW spstore.templates IS 'Every template that a record has ever had.';
COMMENT ON COLUMN spstore.templates.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.templates.id IS 'A hash of the text, so it never changes its meaning.';
COMMENT ON COLUMN spstore.templates.text IS 'With <*> for each variable part. NULL once its records are forgotten.';
COMMENT ON COLUMN spstore.templates.count IS 'How many records have it now. The counts add up to the records.';
COMMENT ON COLUMN spstore.templates.first_seen IS 'When the first record that had it was received.';
COMMENT ON COLUMN spstore.templates.last_seen IS 'When the last record that had it was received.';
COMMENT ON COLUMN spstore.templates.current IS 'Whether any record has it now.';
COMMENT ON COLUMN spstore.templates.replaced_by IS 'The current templates that took its records. NULL if current.';


CREATE VIEW spstore.history AS
SELECT stores.name AS store, h.generation, h.published_at, h.records, h.g, h.e, h.g + h.e AS t, h.naive_t, h.raw_bits,
       h.kept, h.purged, h.seconds
FROM spstore.generations AS h JOIN spstore.stores ON stores.id = h.store_id;
COMMENT ON VIEW spstore.history IS 'Every sift, and every load of a whole grammar.';
COMMENT ON COLUMN spstore.history.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.history.generation IS 'The generation that it published.';
COMMENT ON COLUMN spstore.history.published_at IS 'When it did so.';
COMMENT ON COLUMN spstore.history.records IS 'How many records it saw.';
COMMENT ON COLUMN spstore.history.g IS 'G of its best grammar, in bits.';
COMMENT ON COLUMN spstore.history.e IS 'E of its best grammar, in bits.';
COMMENT ON COLUMN spstore.history.t IS 'T = G + E.';
COMMENT ON COLUMN spstore.history.naive_t IS 'T of the grammar that lists each distinct record as one pattern.';
COMMENT ON COLUMN spstore.history.raw_bits IS 'The records'' size with no grammar.';
COMMENT ON COLUMN spstore.history.kept IS 'How many learned patterns Old held afterwards.';
COMMENT ON COLUMN spstore.history.purged IS 'How many patterns it purged from Old.';
COMMENT ON COLUMN spstore.history.seconds IS 'How long it took.';
