--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: spstore; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA spstore;


--
-- Name: SCHEMA spstore; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA spstore IS 'A knowledge store. Use the queue and the views: the other tables may change.';


--
-- Name: admit(); Type: FUNCTION; Schema: spstore; Owner: -
--

CREATE FUNCTION spstore.admit() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    named text;
BEGIN
    FOR named IN SELECT DISTINCT store FROM fed LOOP
        PERFORM FROM spstore.stores WHERE name = named FOR KEY SHARE;
        IF NOT FOUND THEN
            RAISE foreign_key_violation USING MESSAGE = format('There is no store %L. Feed it with spstore first.', named);
        END IF;
        PERFORM pg_notify('spstore', named);
    END LOOP;
    RETURN NULL;
END $$;


--
-- Name: successors(integer, text); Type: FUNCTION; Schema: spstore; Owner: -
--

CREATE FUNCTION spstore.successors(store_id integer, template_id text) RETURNS text[]
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $_$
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
$_$;


--
-- Name: FUNCTION successors(store_id integer, template_id text); Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON FUNCTION spstore.successors(store_id integer, template_id text) IS 'The current templates that a retired one leads to, however many sifts ago.';


--
-- Name: template_values(text, text, text); Type: FUNCTION; Schema: spstore; Owner: -
--

CREATE FUNCTION spstore.template_values(template text, line text, symbols text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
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


--
-- Name: FUNCTION template_values(template text, line text, symbols text); Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON FUNCTION spstore.template_values(template text, line text, symbols text) IS 'What a record has for each <*> of its template, shortest first.';


--
-- Name: values_between(text[], text, boolean); Type: FUNCTION; Schema: spstore; Owner: -
--

CREATE FUNCTION spstore.values_between(fixed text[], line text, sharing boolean) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: authored_classes; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.authored_classes (
    store_id integer NOT NULL,
    name text NOT NULL,
    number integer NOT NULL
);


--
-- Name: pattern_ids; Type: SEQUENCE; Schema: spstore; Owner: -
--

CREATE SEQUENCE spstore.pattern_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: authored_patterns; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.authored_patterns (
    id bigint DEFAULT nextval('spstore.pattern_ids'::regclass) NOT NULL,
    store_id integer NOT NULL,
    digest bytea NOT NULL,
    notation text NOT NULL,
    symbols text[] NOT NULL,
    is_id boolean[] NOT NULL,
    frequency bigint NOT NULL,
    class_counts jsonb
);


--
-- Name: candidates; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.candidates (
    store_id integer NOT NULL,
    class integer NOT NULL,
    pattern_id bigint NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.members (
    store_id integer NOT NULL,
    rank smallint NOT NULL,
    "position" integer NOT NULL,
    class integer NOT NULL,
    pattern_id bigint NOT NULL,
    count bigint NOT NULL,
    tidy_class integer NOT NULL,
    tidy_number integer NOT NULL,
    tidy_contents text
);


--
-- Name: old_patterns; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.old_patterns (
    id bigint NOT NULL,
    store_id integer NOT NULL,
    digest bytea NOT NULL,
    contents text NOT NULL,
    frequency bigint NOT NULL
);


--
-- Name: stores; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.stores (
    id integer NOT NULL,
    name text NOT NULL,
    symbols text NOT NULL,
    papers_costs boolean NOT NULL,
    cost_factor double precision NOT NULL,
    seed bigint NOT NULL,
    generation integer DEFAULT 0 NOT NULL,
    next_class integer DEFAULT 1 NOT NULL,
    records bigint DEFAULT 0 NOT NULL,
    changes bigint DEFAULT 0 NOT NULL,
    changes_sifted bigint DEFAULT 0 NOT NULL,
    forgets bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT known_symbols CHECK ((symbols = ANY (ARRAY['words'::text, 'letters'::text, 'log'::text]))),
    CONSTRAINT positive_cost_factor CHECK ((cost_factor > (0)::double precision))
);


--
-- Name: classes; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.classes AS
 SELECT stores.name AS store,
    m.rank,
    m.class,
    ('%'::text || m.tidy_class) AS name,
    m.pattern_id,
    COALESCE(m.tidy_contents, p.contents) AS member,
    m.count AS frequency
   FROM ((spstore.members m
     JOIN spstore.stores ON ((stores.id = m.store_id)))
     LEFT JOIN spstore.old_patterns p ON ((p.id = m.pattern_id)));


--
-- Name: VIEW classes; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.classes IS 'The members of each class, in each ranked grammar.';


--
-- Name: COLUMN classes.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.store IS 'The store''s name.';


--
-- Name: COLUMN classes.rank; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.rank IS 'The grammar. The best is 1.';


--
-- Name: COLUMN classes.class; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.class IS 'The stable class number, as in patterns. The root is 0.';


--
-- Name: COLUMN classes.name; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.name IS 'The class in the tidied grammar. The root is %1.';


--
-- Name: COLUMN classes.pattern_id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.pattern_id IS 'The id in patterns.';


--
-- Name: COLUMN classes.member; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.member IS 'The pattern''s contents, tidied. Empty for the null pattern.';


--
-- Name: COLUMN classes.frequency; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.classes.frequency IS 'How often the class chose this member, as of the sift.';


--
-- Name: data_symbols; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.data_symbols (
    store_id integer NOT NULL,
    digest bytea NOT NULL,
    symbol text NOT NULL,
    frequency bigint NOT NULL
);


--
-- Name: generations; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.generations (
    store_id integer NOT NULL,
    generation integer NOT NULL,
    published_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    records bigint NOT NULL,
    g double precision NOT NULL,
    e double precision NOT NULL,
    naive_t double precision NOT NULL,
    raw_bits double precision NOT NULL,
    kept integer NOT NULL,
    purged integer NOT NULL,
    seconds double precision NOT NULL
);


--
-- Name: grammar_patterns; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.grammar_patterns AS
 SELECT stores.name AS store,
    m.rank,
    m.tidy_number AS number,
    m.pattern_id,
    concat_ws(' '::text, '<', string_agg(('%'::text || m.tidy_class), ' '::text ORDER BY m.tidy_class), ('#'::text || m.tidy_number), NULLIF(COALESCE(min(m.tidy_contents), ( SELECT old_patterns.contents
           FROM spstore.old_patterns
          WHERE (old_patterns.id = m.pattern_id))), ''::text), '>') AS pattern,
    (sum(m.count))::bigint AS frequency
   FROM (spstore.members m
     JOIN spstore.stores ON ((stores.id = m.store_id)))
  GROUP BY stores.name, m.rank, m.tidy_number, m.pattern_id;


--
-- Name: VIEW grammar_patterns; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.grammar_patterns IS 'The patterns of each ranked grammar, cleaned and tidied.';


--
-- Name: COLUMN grammar_patterns.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammar_patterns.store IS 'The store''s name.';


--
-- Name: COLUMN grammar_patterns.rank; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammar_patterns.rank IS 'The grammar. The best is 1.';


--
-- Name: COLUMN grammar_patterns.number; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammar_patterns.number IS 'Its number in the tidied grammar, and the order to read in.';


--
-- Name: COLUMN grammar_patterns.pattern_id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammar_patterns.pattern_id IS 'The id in patterns.';


--
-- Name: COLUMN grammar_patterns.pattern; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammar_patterns.pattern IS 'In the papers'' notation, numbered as in parses and codes.';


--
-- Name: COLUMN grammar_patterns.frequency; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammar_patterns.frequency IS 'How often this grammar used it, as of the sift.';


--
-- Name: ranked_grammars; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.ranked_grammars (
    store_id integer NOT NULL,
    rank smallint NOT NULL,
    g double precision NOT NULL,
    e double precision NOT NULL,
    patterns integer NOT NULL,
    classes integer NOT NULL
);


--
-- Name: grammars; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.grammars AS
 SELECT stores.name AS store,
    r.rank,
    stores.generation,
    r.g,
    r.e,
    (r.g + r.e) AS t,
    r.patterns,
    r.classes
   FROM (spstore.ranked_grammars r
     JOIN spstore.stores ON ((stores.id = r.store_id)));


--
-- Name: VIEW grammars; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.grammars IS 'The best grammars of the latest generation.';


--
-- Name: COLUMN grammars.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.store IS 'The store''s name.';


--
-- Name: COLUMN grammars.rank; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.rank IS 'The best is 1.';


--
-- Name: COLUMN grammars.generation; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.generation IS 'The store''s generation.';


--
-- Name: COLUMN grammars.g; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.g IS 'G: the size of the grammar, in bits.';


--
-- Name: COLUMN grammars.e; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.e IS 'E: the size of the records once it has encoded them, in bits.';


--
-- Name: COLUMN grammars.t; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.t IS 'T = G + E.';


--
-- Name: COLUMN grammars.patterns; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.patterns IS 'How many patterns it has.';


--
-- Name: COLUMN grammars.classes; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.grammars.classes IS 'How many classes it has.';


--
-- Name: history; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.history AS
 SELECT stores.name AS store,
    h.generation,
    h.published_at,
    h.records,
    h.g,
    h.e,
    (h.g + h.e) AS t,
    h.naive_t,
    h.raw_bits,
    h.kept,
    h.purged,
    h.seconds
   FROM (spstore.generations h
     JOIN spstore.stores ON ((stores.id = h.store_id)));


--
-- Name: VIEW history; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.history IS 'Every sift, and every load of a whole grammar.';


--
-- Name: COLUMN history.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.store IS 'The store''s name.';


--
-- Name: COLUMN history.generation; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.generation IS 'The generation that it published.';


--
-- Name: COLUMN history.published_at; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.published_at IS 'When it did so.';


--
-- Name: COLUMN history.records; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.records IS 'How many records it saw.';


--
-- Name: COLUMN history.g; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.g IS 'G of its best grammar, in bits.';


--
-- Name: COLUMN history.e; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.e IS 'E of its best grammar, in bits.';


--
-- Name: COLUMN history.t; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.t IS 'T = G + E.';


--
-- Name: COLUMN history.naive_t; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.naive_t IS 'T of the grammar that lists each distinct record as one pattern.';


--
-- Name: COLUMN history.raw_bits; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.raw_bits IS 'The records'' size with no grammar.';


--
-- Name: COLUMN history.kept; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.kept IS 'How many learned patterns Old held afterwards.';


--
-- Name: COLUMN history.purged; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.purged IS 'How many patterns it purged from Old.';


--
-- Name: COLUMN history.seconds; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.history.seconds IS 'How long it took.';


--
-- Name: index_segments; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.index_segments (
    id bigint NOT NULL,
    store_id integer NOT NULL,
    texts integer NOT NULL,
    first_text_id bigint NOT NULL,
    last_text_id bigint NOT NULL,
    head_bytes integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY spstore.index_segments ALTER COLUMN data SET STORAGE EXTERNAL;


--
-- Name: index_segments_id_seq; Type: SEQUENCE; Schema: spstore; Owner: -
--

ALTER TABLE spstore.index_segments ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME spstore.index_segments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pins; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.pins (
    store_id integer NOT NULL,
    pin bigint NOT NULL,
    class integer NOT NULL,
    pattern_id bigint NOT NULL
);


--
-- Name: patterns; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.patterns AS
 SELECT stores.name AS store,
    p.id,
    concat_ws(' '::text, '<', ( SELECT string_agg(('%'::text || homes.class), ' '::text ORDER BY homes.class) AS string_agg
           FROM ( SELECT members.class
                   FROM spstore.members
                  WHERE (members.pattern_id = p.id)
                UNION
                 SELECT candidates.class
                   FROM spstore.candidates
                  WHERE (candidates.pattern_id = p.id)
                UNION
                 SELECT pins.class
                   FROM spstore.pins
                  WHERE (pins.pattern_id = p.id)) homes), ('#'::text || p.id), NULLIF(p.contents, ''::text), '>') AS pattern,
    p.frequency,
        CASE
            WHEN ( SELECT true
               FROM spstore.members
              WHERE (members.pattern_id = p.id)
             LIMIT 1) THEN 'grammar'::text
            ELSE 'candidate'::text
        END AS status,
    ( SELECT (count(*) > 0)
           FROM spstore.pins
          WHERE (pins.pattern_id = p.id)) AS pinned
   FROM (spstore.old_patterns p
     JOIN spstore.stores ON ((stores.id = p.store_id)))
UNION ALL
 SELECT stores.name AS store,
    a.id,
    a.notation AS pattern,
    a.frequency,
    'authored'::text AS status,
    false AS pinned
   FROM (spstore.authored_patterns a
     JOIN spstore.stores ON ((stores.id = a.store_id)));


--
-- Name: VIEW patterns; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.patterns IS 'The patterns of Old, apart from the copies of New.';


--
-- Name: COLUMN patterns.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.patterns.store IS 'The store''s name.';


--
-- Name: COLUMN patterns.id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.patterns.id IS 'Kept as long as the pattern is, and never used again.';


--
-- Name: COLUMN patterns.pattern; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.patterns.pattern IS 'In the papers'' notation, with stable class numbers. %0 is the root.';


--
-- Name: COLUMN patterns.frequency; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.patterns.frequency IS 'Its uses by the best grammar, records since the sift included.';


--
-- Name: COLUMN patterns.status; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.patterns.status IS '"grammar" if a ranked grammar has it, "candidate", or "authored".';


--
-- Name: COLUMN patterns.pinned; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.patterns.pinned IS 'Whether a pin keeps it through purges.';


--
-- Name: pattern_symbols; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.pattern_symbols AS
 SELECT p.store,
    p.id AS pattern_id,
    (s."position")::integer AS "position",
    s.symbol,
    ((s."position" <= array_position("row".symbols, ('#'::text || p.id))) OR (s."position" = cardinality("row".symbols))) AS is_id
   FROM spstore.patterns p,
    LATERAL ( SELECT string_to_array(p.pattern, ' '::text) AS symbols
         OFFSET 0) "row",
    LATERAL unnest("row".symbols) WITH ORDINALITY s(symbol, "position")
  WHERE (p.status <> 'authored'::text)
UNION ALL
 SELECT stores.name AS store,
    a.id AS pattern_id,
    (s."position")::integer AS "position",
    s.symbol,
    s.is_id
   FROM (spstore.authored_patterns a
     JOIN spstore.stores ON ((stores.id = a.store_id))),
    LATERAL UNNEST(a.symbols, a.is_id) WITH ORDINALITY s(symbol, is_id, "position");


--
-- Name: VIEW pattern_symbols; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.pattern_symbols IS 'The symbols of each pattern.';


--
-- Name: COLUMN pattern_symbols.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.pattern_symbols.store IS 'The store''s name.';


--
-- Name: COLUMN pattern_symbols.pattern_id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.pattern_symbols.pattern_id IS 'The id in patterns.';


--
-- Name: COLUMN pattern_symbols."position"; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.pattern_symbols."position" IS 'From 1.';


--
-- Name: COLUMN pattern_symbols.symbol; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.pattern_symbols.symbol IS 'As the notation writes it.';


--
-- Name: COLUMN pattern_symbols.is_id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.pattern_symbols.is_id IS 'True for an ID symbol, false for one of the contents.';


--
-- Name: positions; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.positions (
    store_id integer NOT NULL,
    source text NOT NULL,
    "position" text NOT NULL
);


--
-- Name: queue; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.queue (
    id bigint NOT NULL,
    store text NOT NULL,
    text text NOT NULL,
    meta jsonb,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT meta_at_most_16000000_bytes CHECK ((pg_column_size(meta) <= 16000000)),
    CONSTRAINT received_in_an_ordinary_year CHECK (((received_at >= '0002-01-01 00:00:00+00'::timestamp with time zone) AND (received_at <= '9999-01-01 00:00:00+00'::timestamp with time zone))),
    CONSTRAINT text_at_most_1000000_bytes CHECK ((octet_length(text) <= 1000000))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='10000', autovacuum_vacuum_cost_delay='0');
ALTER TABLE ONLY spstore.queue ALTER COLUMN text SET STORAGE EXTERNAL;
ALTER TABLE ONLY spstore.queue ALTER COLUMN meta SET STORAGE EXTERNAL;


--
-- Name: TABLE queue; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON TABLE spstore.queue IS 'Records that wait. INSERT or COPY (store, text, meta) to feed a store.';


--
-- Name: COLUMN queue.id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.queue.id IS 'The id that the record will keep.';


--
-- Name: COLUMN queue.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.queue.store IS 'The name of a store that exists.';


--
-- Name: COLUMN queue.text; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.queue.text IS 'The record.';


--
-- Name: COLUMN queue.meta; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.queue.meta IS 'Any JSON to keep with the record.';


--
-- Name: COLUMN queue.received_at; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.queue.received_at IS 'When it was fed, unless the feeder gives another time.';


--
-- Name: queue_id_seq; Type: SEQUENCE; Schema: spstore; Owner: -
--

ALTER TABLE spstore.queue ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME spstore.queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: receipts; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.receipts (
    id bigint NOT NULL,
    store_id integer NOT NULL,
    text_id bigint NOT NULL,
    meta jsonb,
    received_at timestamp with time zone NOT NULL,
    bits real NOT NULL,
    sequence_bits real
);


--
-- Name: sequences; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.sequences (
    id bigint NOT NULL,
    store_id integer NOT NULL,
    digest bytea NOT NULL,
    symbols json NOT NULL,
    frequency bigint NOT NULL,
    template_id text NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    change bigint NOT NULL
);


--
-- Name: template_counts; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.template_counts (
    store_id integer NOT NULL,
    id text NOT NULL,
    text text,
    count bigint NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    witness bigint
);


--
-- Name: texts; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.texts (
    id bigint NOT NULL,
    store_id integer NOT NULL,
    sequence_id bigint NOT NULL,
    frequency bigint NOT NULL,
    text text NOT NULL
);


--
-- Name: records; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.records AS
 SELECT stores.name AS store,
    r.id,
    texts.text,
    r.meta,
    r.received_at,
    r.bits,
    sequences.template_id,
    t.text AS template,
    spstore.template_values(t.text, texts.text, stores.symbols) AS "values"
   FROM ((((spstore.receipts r
     JOIN spstore.stores ON ((stores.id = r.store_id)))
     LEFT JOIN spstore.texts ON ((texts.id = r.text_id)))
     LEFT JOIN spstore.sequences ON ((sequences.id = texts.sequence_id)))
     LEFT JOIN spstore.template_counts t ON (((t.id = sequences.template_id) AND (t.store_id = sequences.store_id))));


--
-- Name: VIEW records; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.records IS 'Every record that has left the queue and is not forgotten.';


--
-- Name: COLUMN records.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.store IS 'The store''s name.';


--
-- Name: COLUMN records.id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.id IS 'Unique in the database, and never used again.';


--
-- Name: COLUMN records.text; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.text IS 'The record, as it was fed.';


--
-- Name: COLUMN records.meta; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.meta IS 'The JSON that came with it.';


--
-- Name: COLUMN records.received_at; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.received_at IS 'When it was fed.';


--
-- Name: COLUMN records.bits; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.bits IS 'Its surprise on arrival: its code length under the best grammar then.';


--
-- Name: COLUMN records.template_id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.template_id IS 'Its template under the best grammar now.';


--
-- Name: COLUMN records.template; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records.template IS 'That template''s text.';


--
-- Name: COLUMN records."values"; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.records."values" IS 'What it has for each <*> of the template.';


--
-- Name: rejections; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.rejections (
    id bigint NOT NULL,
    store_id integer NOT NULL,
    bytes bytea NOT NULL,
    meta jsonb,
    reason text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: rejected; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.rejected AS
 SELECT stores.name AS store,
    r.id,
    r.bytes,
    encode(r.bytes, 'escape'::text) AS text,
    r.meta,
    r.reason,
    r.received_at
   FROM (spstore.rejections r
     JOIN spstore.stores ON ((stores.id = r.store_id)));


--
-- Name: VIEW rejected; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.rejected IS 'Input that was set aside.';


--
-- Name: COLUMN rejected.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.store IS 'The store''s name.';


--
-- Name: COLUMN rejected.id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.id IS 'From the same series as the ids of records.';


--
-- Name: COLUMN rejected.bytes; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.bytes IS 'The input.';


--
-- Name: COLUMN rejected.text; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.text IS 'The input, with bytes outside ASCII written in octal.';


--
-- Name: COLUMN rejected.meta; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.meta IS 'The JSON that came with it.';


--
-- Name: COLUMN rejected.reason; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.reason IS 'Why it was set aside.';


--
-- Name: COLUMN rejected.received_at; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.rejected.received_at IS 'When it was fed.';


--
-- Name: sequence_ids; Type: SEQUENCE; Schema: spstore; Owner: -
--

CREATE SEQUENCE spstore.sequence_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: stores_id_seq; Type: SEQUENCE; Schema: spstore; Owner: -
--

ALTER TABLE spstore.stores ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME spstore.stores_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: successions; Type: TABLE; Schema: spstore; Owner: -
--

CREATE TABLE spstore.successions (
    store_id integer NOT NULL,
    template_id text NOT NULL,
    successor_id text NOT NULL
);


--
-- Name: symbol_types; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.symbol_types AS
 SELECT stores.name AS store,
    types.symbol,
    types.frequency,
    (ln(((totals.total)::double precision / (types.frequency)::double precision)) / ln((2)::double precision)) AS bits,
    types.is_data
   FROM spstore.stores,
    LATERAL ( SELECT (( SELECT COALESCE(sum(data_symbols.frequency), (0)::numeric) AS "coalesce"
                   FROM spstore.data_symbols
                  WHERE (data_symbols.store_id = stores.id)) + ((2)::numeric * COALESCE(sum(members.count), (0)::numeric))) AS total
           FROM spstore.members
          WHERE ((members.store_id = stores.id) AND (members.rank = 1))) totals,
    LATERAL ( SELECT data_symbols.symbol,
            data_symbols.frequency,
            true AS is_data
           FROM spstore.data_symbols
          WHERE (data_symbols.store_id = stores.id)
        UNION ALL
         SELECT ('%'::text || members.class),
            (sum(members.count))::bigint AS sum,
            false
           FROM spstore.members
          WHERE ((members.store_id = stores.id) AND (members.rank = 1))
          GROUP BY members.class
        UNION ALL
         SELECT ('#'::text || members.pattern_id),
            (sum(members.count))::bigint AS sum,
            false
           FROM spstore.members
          WHERE ((members.store_id = stores.id) AND (members.rank = 1))
          GROUP BY members.pattern_id) types;


--
-- Name: VIEW symbol_types; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.symbol_types IS 'The records'' symbols, and the ID symbols of the best grammar.';


--
-- Name: COLUMN symbol_types.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.symbol_types.store IS 'The store''s name.';


--
-- Name: COLUMN symbol_types.symbol; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.symbol_types.symbol IS 'Data; or %N for a class, or #N for a pattern.';


--
-- Name: COLUMN symbol_types.frequency; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.symbol_types.frequency IS 'How often it occurs in the records, or in their alignments.';


--
-- Name: COLUMN symbol_types.bits; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.symbol_types.bits IS 'Its cost: -log2 of its share of the store''s frequencies.';


--
-- Name: COLUMN symbol_types.is_data; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.symbol_types.is_data IS 'False if the learner made it.';


--
-- Name: templates; Type: VIEW; Schema: spstore; Owner: -
--

CREATE VIEW spstore.templates AS
 SELECT stores.name AS store,
    t.id,
    t.text,
    t.count,
    t.first_seen,
    t.last_seen,
    (t.count > 0) AS current,
        CASE
            WHEN (t.count = 0) THEN spstore.successors(t.store_id, t.id)
            ELSE NULL::text[]
        END AS replaced_by
   FROM (spstore.template_counts t
     JOIN spstore.stores ON ((stores.id = t.store_id)));


--
-- Name: VIEW templates; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON VIEW spstore.templates IS 'Every template that a record has ever had.';


--
-- Name: COLUMN templates.store; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.store IS 'The store''s name.';


--
-- Name: COLUMN templates.id; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.id IS 'A hash of the text, so it never changes its meaning.';


--
-- Name: COLUMN templates.text; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.text IS 'With <*> for each variable part. NULL once its records are forgotten.';


--
-- Name: COLUMN templates.count; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.count IS 'How many records have it now. The counts add up to the records.';


--
-- Name: COLUMN templates.first_seen; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.first_seen IS 'When the first record that had it was received.';


--
-- Name: COLUMN templates.last_seen; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.last_seen IS 'When the last record that had it was received.';


--
-- Name: COLUMN templates.current; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.current IS 'Whether any record has it now.';


--
-- Name: COLUMN templates.replaced_by; Type: COMMENT; Schema: spstore; Owner: -
--

COMMENT ON COLUMN spstore.templates.replaced_by IS 'The current templates that took its records. NULL if current.';


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: authored_classes; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.authored_classes (store_id, name, number) FROM stdin;
7	kind	1
7	name	2
8	S	0
8	N	1
8	V	2
\.


--
-- Data for Name: authored_patterns; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.authored_patterns (id, store_id, digest, notation, symbols, is_id, frequency, class_counts) FROM stdin;
1029	7	\\x38ebadda31472d93e5d43e30801d9010	< !kind !k1 < name > bird flies >	{<,kind,k1,<,name,>,bird,flies,>}	{t,t,t,f,f,f,f,f,t}	980	{}
1030	7	\\xf4e03ae5bc044f8fa71d33d6171fee71	< !kind !k2 < name > bird penguin cannot_fly >	{<,kind,k2,<,name,>,bird,penguin,cannot_fly,>}	{t,t,t,f,f,f,f,f,f,t}	15	{}
1031	7	\\xe4993ed3dadcbe3f6c8b5e769a68f0a8	< !kind !k3 < name > bird ostrich cannot_fly >	{<,kind,k3,<,name,>,bird,ostrich,cannot_fly,>}	{t,t,t,f,f,f,f,f,f,t}	5	{}
1032	7	\\x1914df8f0c7f6c7f82e0211726919f16	< !name Tweety >	{<,name,Tweety,>}	{t,t,f,t}	1000	{}
1033	8	\\xb08e8fe3264f7f724d0a8817571e88e5	< !S the < N > < V > >	{<,S,the,<,N,>,<,V,>,>}	{t,t,f,f,f,f,f,f,f,t}	10	{}
1034	8	\\x43e8f8c6049116373272847c8a4e967e	< !N cat >	{<,N,cat,>}	{t,t,f,t}	6	{}
1035	8	\\xc7fde433ab536d55f8b49e4a074662bd	< !N dog >	{<,N,dog,>}	{t,t,f,t}	4	{}
1036	8	\\x46c5aee7b57dc66f1a51864790172bcb	< !V sleeps >	{<,V,sleeps,>}	{t,t,f,t}	7	{}
1037	8	\\xeb050d6f5dc856acaa4c95a706c7608c	< !V eats >	{<,V,eats,>}	{t,t,f,t}	3	{}
\.


--
-- Data for Name: candidates; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.candidates (store_id, class, pattern_id) FROM stdin;
4	110	749
4	115	750
4	0	751
4	116	752
4	116	750
4	0	753
4	117	754
4	118	755
4	0	756
4	119	757
4	119	758
4	120	759
4	0	760
4	121	761
4	121	762
4	122	763
4	123	764
4	123	765
4	0	766
4	124	767
4	124	768
4	125	769
4	126	770
4	126	755
4	0	771
4	127	772
4	127	759
4	0	773
4	128	774
4	128	775
4	111	755
4	0	776
5	119	1017
5	114	1018
5	135	783
5	135	1019
5	0	1020
5	136	783
5	136	1018
5	0	1021
5	113	1019
5	0	978
5	0	1022
5	137	1023
5	138	1024
5	0	1025
5	119	1026
5	0	1004
5	139	783
5	139	1026
5	0	1027
5	140	783
5	140	821
5	0	1028
\.


--
-- Data for Name: data_symbols; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.data_symbols (store_id, digest, symbol, frequency) FROM stdin;
1	\\x40e17a4ab3398588c7c1bbe2ed6f1728	six	3
1	\\x4970261fc5959e680edc91bd31475272	cancel	39
1	\\xc3d62058829ee955e767acef648a45bc	a	97
1	\\x30b336c9e59912b18724429bf8440f10	table	16
1	\\x601ff93ec75a1afae96932dd51577190	for	43
1	\\x5593e18f5a052e30312d8c2d68da4527	five	12
1	\\x0635752a91f6fd912d3b0e20723198e6	in	66
1	\\x5710a77991a7e5dd88e6241902f01e42	porto	17
1	\\x06bad0bb2206d10edfa09d539bd6fdea	book	33
1	\\xd5bd3c0178828b798be482f819584f23	tour	10
1	\\x32ecd5c0d1c169186fbfb1d306994fa2	on	53
1	\\xc125fb0c32a49bb13a4a622f5ce6d028	sunday	8
1	\\xa673b425dfb0ecd2e87ba0d513edf8c0	ferry	19
1	\\xd8fa7a39ba01f6874f57cd94f06229f9	from	54
1	\\x63d421faa81f9c4591c15a68c7b4f0d9	geneva	17
1	\\x52b16858d13787c8348febcc5c32b01c	to	54
1	\\x2669afa021e782d6fda2d431cfed924f	prague	14
1	\\x9382483eec1a780351cc99ab8c1f04d3	two	7
1	\\x83c00aeaa1ffb7f9ef1d82bec4ae87d7	bergen	15
1	\\x97466b89adc131f2ee5b3db54b0a9a4d	wednesday	10
1	\\x70fd3c90f4b25e65536a89ade8f185b3	please	27
1	\\xc750658bfb4f235b5d083866b2a3f1ec	oslo	19
1	\\xc2aa3f833e22030f6d95c18e41857cb3	saturday	5
1	\\x65ce520c38db9aa505072cd9db8b88e8	find	25
1	\\xe232b5944b8044b7432fb6dc912fb47f	room	17
1	\\x07fe4aeaaca247a658ab1d68c026a3c3	what	23
1	\\xaa3a2048b234dddafa11c0c6a6d8625d	is	23
1	\\x3ccfb773d938a95c257067d4d510eea3	the	23
1	\\x98c713db7194bde498a9df72147de994	weather	9
1	\\xcaeaf730fb17322758c919a454d1602b	monday	8
1	\\x6e7a61477d24cf19fb36819e98d2e207	train	15
1	\\x076eb6ca37f14dc787eb1ef498a02c2e	friday	4
1	\\x3b450e91794c8e08d8b6db3e6dacc39c	bus	10
1	\\x9d1172c3b939da9dc9f3bd3b60266b85	madrid	17
1	\\x3591b896b8899b31cdc5de17cd8c253e	tomorrow	12
1	\\xa0b3fac1bb1d4252ede1b7885a183acf	vienna	15
1	\\xaed7eeb33bea979635f2b1cbaa91dcf2	dublin	23
1	\\x2ff033f02f94228fde2ddd8fe2540e6f	thursday	7
1	\\xbffeb915be556790f48403f8b30c30dc	naples	23
1	\\x3817bd4c3de0f78a23228cd705f769f2	traffic	8
1	\\x1ae8685d84330734f96b255d66f80d0d	three	12
1	\\x3e3cf233a609c4dadcca4b19bc5d9689	tuesday	11
1	\\x44a01d3ee16a6e2b35a2bc7adb4f6d26	today	17
1	\\xf0b769d2a5b3b2c5a466b605fb45e9b1	lisbon	14
1	\\x467bfcd58f4f2989842fea60c3da9ca4	flight	10
1	\\x1aad29698b08266362881e3f994d67f5	forecast	6
1	\\x4b00c3e4dd938f04a347a7a766f24ae9	four	9
2	\\x2a7248daefe3ef5ffe1568fb1cb14555	e	317
2	\\x0216cd99bd0ef2dc2c19a683fe255c52	v	39
2	\\x636406f713ced06e3b215e321f688b6d	r	101
2	\\xcb9ade2c99611c46c2e929063f66ac17	y	39
2	\\x487a9adf438c2cc105c7009511f34e11	q	15
2	\\xdb64aebd6ce7eacf7a326491ce047a21	u	15
2	\\x05ef90e75eb73f826f520b72ec77a819	i	58
2	\\x8a18279e7944d6bafcd391dd16b6544c	c	15
2	\\x3fec7f8ee2196b7ae091c4df9c602693	k	15
2	\\xb987c637bc4727919f654b4f3631f6a4	b	68
2	\\x0d2228bd3f3e4d6108eb7ec637a71082	a	68
2	\\x07be6f1d72f96875c55cbc9726710bf4	d	59
2	\\xda4120ac6351069222282c9249838024	g	42
2	\\x5a5a45ad0312b7ef5cc83d5f10bd976f	s	122
2	\\x99d70b9d56246077eb26e11eb4755fd2	o	127
2	\\x704b5446d3bff71cf755d6fb1f4dc691	n	64
2	\\xff4f61e9c85d1734b9ed20ff921990b3	h	85
2	\\xc4c06c9aba6d28e840620b51c7ab2638	t	86
2	\\x1d9ffa1bdb5b4a7f8e3096ee1c4ba4b4	m	12
2	\\x045796585d4f809955abef2c956ebc03	l	110
2	\\x62af0796c67ecc8b2d3b6727470a2407	w	49
2	\\x4d4477d2edccbfbb3b8973a7beb74c98	p	16
2	\\x242ce31ad1310ab0cdfca5144d574bf8	f	32
2	\\xfa8b3365220af41eb443568d4debec52	x	19
3	\\x53f3897ccdd205596d35da13b31cac1b	j	2
3	\\x2d993e1d562bd59a6ad84f1bff7558ab	o	2
3	\\x7401d51d8c383bd9b74db9558bc65d3b	h	2
3	\\x0093f138623ac83a16af29b32b41a708	n	4
3	\\x20e94b26f55d891ab608e41a1a306681	r	4
3	\\xc80fd1a8f23d64067bedf98111cc588a	u	2
3	\\xabb3ee6c69ff52c2d68a73a8512fb168	s	4
3	\\x1edd2c8273a60848a0b15c663f7556b0	w	2
3	\\xd9f4f18b1418fc0b8db9ceda0af9ffb1	a	4
3	\\x69739fe0bf3e4322b7ac38a18dbb105a	l	2
3	\\x26de6b3d6fe49504cbd2bc2a1f9a133b	k	2
3	\\x754320a399d0dd8ac322a0e21299489e	m	2
3	\\x3264c1a528eb3adf1e0486d904f972b9	y	2
5	\\x9cd1bb9a939c0cfd1931c1b084866e73	Norvik	9
5	\\x1ccbe23fae91a3627c51505ca18e3106	desk	6
5	\\x4119c47c639eefad716047e1eb893a2a	lamp,	6
5	\\xee2db8b586e8c3405f82e3b14c385547	brass	6
5	\\x364f444e028a59ce0bc6b4d593892b05	KS-754	2
4	\\x6e9ac2ad1c9d1210ed0e64ac93670651	Accepted	16
4	\\x1252e0b76e567995a8ccc2f0406dd69f	key	16
4	\\x55b41add9c47f5f8e28b5476facebc5d	for	16
4	\\xa42b8d3574a5b12605056141eadda812	tomas	3
4	\\x0c297307c995e3d680e2518c94021883	from	30
4	\\x3a5731edf745117855b2bfaeea550d22	{name}	33
4	\\x930da2dd090941c31c1d5d58c3cb67e0	port	16
4	\\x62bfefb760f86f515467ab6494f80935	ines	5
4	\\x2d6a2b9855700740b7b60a6b6a77ed96	ana	6
4	\\x052916b20b755168a5e5c2a1e668ae64	Job	18
4	\\xd42fb8892ce81f6a5bb94885ab4cc33d	Paused	9
4	\\x5edd8612d9541d661c304db625f9b32b	Invalid	14
4	\\xee369fb4794359b1ab9a679ded8fd9a4	user	14
4	\\x95be2418d6a1337052bf982000d29e4f	Started	9
4	\\x884f39702eac989048b7bc07a7cdab23	bao	4
4	\\x9bfa2cd692303e7e56b1df5d7ec3eeab	maria	4
4	\\xa7c9cec3722d0507e64feec644917be2	kim	2
4	\\x89696f45eb3c5389662c88d7c2ca2d26	olu	6
4	\\x103f9536b96298cbf20ec4cfe435a6cb	ERROR	3
4	\\x41971949bb4b5f8ab3d2434ba966bc14	Connection	3
4	\\x1e4d777c1c7c634d6a31cf62c6c4ccc5	to	3
4	\\x24fb9c7be40b7feb0761600bb4979ec4	timed	3
4	\\x9510402dd18148cafc1bb1308271875f	out	3
4	\\xe9a2d9f020067f36d7ccb12e8ae2c7fe	after	3
4	\\xb94f5cb462722f19c096b0e65d9433dc	ravi	3
4	\\x3a571aa048b6527ef737ab355e7ac75c	li	1
4	\\x80acb19a5708bdb552a95531e07049cc	wei	1
4	\\x74d3f219e31d23291e02db116f781a92	{time}	131
4	\\x47bde00586d36fc941cf26e4ea601db5	INFO	113
4	\\xe0c263e4b054c022c85c1b50d78d0a91	GET	58
4	\\x63759efdb35ad5dd813e51e283b575f8	{path}	59
4	\\xc9675993bb662286968502855cc5f0e2	answered	58
4	\\xccd81ee564ee27b2412f26dfce7c2ce9	{number}	154
4	\\xe91f7d115d2712e9156dafbadb838dc2	in	58
4	\\x86a8bd2f32eef8a8a8307fe566fb0641	Cache	21
4	\\xb710f3b584f5c0cbadc6893d0d31bdd2	refreshed	21
4	\\x289460e0fdccfa1b5b6884fae430bbc2	·:	21
4	\\x4168bc5500f9b3ee5ff3157db6dfb378	entries	21
4	\\x6f09a15f5d2988923e95475a3b92a289	·=	42
4	\\x9e0e78a7800316b1602225d9284da8be	·{number}	42
4	\\x4e32645847e6af08ad16301068cf480b	·,	21
4	\\xc1278aa5875b0ebb4cb4be17add84d4b	evicted	21
4	\\x1736aceae74ec77e2bf4c39e90e3b290	WARN	15
4	\\x0e0b2f8bb522e08e88b7d3a3ac8e29e8	Disk	1
4	\\x1373326dbbd6db8af37d3605a35ae59b	is	1
4	\\x2eb320c77885ed27c64ef38a028e7828	full	1
5	\\x639bcdfd52eada46ce0f36240aee99c1	cordless	5
5	\\x192881589e4e39683d4faa1985ca3def	drill	5
5	\\x4b660963d6cba6d89ebf27c3fe8b4666	18V	5
5	\\x60a16480e233a9625661c40bead8e83f	TR-122	1
5	\\x04053382fb47fe7aec0affebd16c4b45	steel	5
5	\\xb39662e9ab18f452728c5a93cbb4cdd1	kettle	5
5	\\xbc41e5e0297a47adf4e263a9c21c862b	1.7	5
5	\\xcbbd76ee3fe94a3dd40773ea525e5181	l	5
5	\\xcc27fe5763928ba248ee2396bb1ef7a8	TR-987	1
5	\\x2543b3479654ed819a27730402872abc	wireless	5
5	\\xf6882e7cf2513fd353bb4374444d08da	keyboard	5
5	\\x7d0740ae30923a15c432b3270bfdee88	AD-668	1
5	\\x9812282e0ab33c825fcb7a2a83856b2b	camping	5
5	\\x32edb39061b6a3eaa293a7ec3ab907d4	stove	5
5	\\x63d87d06c4a7d1e4ce9ec1b40384e902	ML-578	1
5	\\x609fec4297e8fe61ba8c3f38b70ac706	espresso	5
5	\\x1712e5df0e7f6ff5a2f2011e09caf395	grinder	5
5	\\xe34d6b7ac3e4e3b0d0680b6314ab8c06	KS-780	1
5	\\x696e56859add8409bfddeec8b39dcb31	rain	5
5	\\xd6f2402c50b3631811f8428270f145d4	jacket,	5
5	\\x152b87b522278f024340c4a36729b079	blue	5
5	\\x24086bbd51b0a751722f45ec0fbced42	KS-117	1
5	\\x5901be4b1e0cd771851a531d9f525a67	bicycle	5
5	\\x00b0df37e1d50262d231497c9d642b3d	pump	5
5	\\x1f2469e26a61768bb28f6c795ffe08eb	TL-437	1
5	\\x7037a2a826332af4ae2adc0f07a88640	TR-544	1
5	\\xecf7b493621de32054d2fe4d4ffa0eff	XD-747	1
5	\\xb36d143f6b642cc6a64950dedae7156d	BD-176	1
5	\\xddcbcf431f7269da77e02982a39132cd	KD-314	1
5	\\xa6b1f91b5310be9d7f526e3544158a8a	TL-642	1
5	\\x255223ee4a9371a7a7200b68b941b746	BR-580	1
5	\\xdb31506a407ae8488275f43ea4a5d737	KS-372	1
5	\\xbd9c06333843159a26a9c03c7ebc77dd	BD-650	1
5	\\x399c315543d8d975ac5d464baff54c53	Tessaro	8
5	\\xffce294dd041283fb0fccdce9a5a261c	TS-764	1
5	\\xd2b1db09019d1cf3b43d1d11412a4fdc	BD-734	1
5	\\x56fc85cb8edd1f943573147901fccb8c	AL-647	1
5	\\x8349aeb9ceb6e9bc04ea635e20e46751	KL-649	1
5	\\xe8dc9f305153a25229526b9f9c9c0818	KR-578	1
5	\\x718de2bd862eec25ececf592ebefa4e4	BL-510	1
5	\\xeec2a969f62e9cc390550fe9ad6d8c03	TS-374	1
5	\\x2543d24df121d8f74ad4e645f30aa7f0	AR-792	1
5	\\xab4c4ccdb984da19ca91d392ec15860d	Quillon	8
5	\\xfa392f312179aa1399534f12417cd54f	MS-133	1
5	\\xed46dc514259e569f3fa717a161b878a	MS-734	1
5	\\xaa1f26a7c4608a74aba2efd38342a445	KL-136	1
5	\\xd7367caf1fd4e48a931ff43058d69c51	XR-630	1
5	\\x4411d37ad624c557404623c1bee6d32d	KS-121	1
5	\\x4c03f9ef86c369f11c1b4fa68bc5deb0	XR-265	1
5	\\x2eab56fdeb28c6ab34505534035cfca2	KD-672	1
5	\\x688c69fca8d21d84c26a2c9d4311fe05	XS-863	1
5	\\x79935f06a2e5d7cd88827519615f1119	Brenna	8
5	\\xdb38329150145c7a2e5a5b0928810417	KR-583	1
5	\\x016c590a5f506568dc3aeb867743a9b9	MR-707	1
5	\\xb8da946c894e0082c6cde25869ae2aef	BL-967	1
5	\\xd6f30d96f5f2383e44f482a4c12b2ba4	MD-942	1
5	\\xcc61ffd00ff813077d3b8e8dd03b1ec4	AS-351	1
5	\\x0eeb87b54ebc97bc8f4b0d60004a5593	AR-982	1
5	\\x5bb8fea8fefd6badc4d5f493d961c490	KS-595	1
5	\\x4daf8dfc1f17aff6243814085222d3fd	TD-118	1
5	\\xde2aa21b387ad2801182a4fecf8e3f89	Halden	9
5	\\xc861dfacf3be58b36607ce444513b113	tent,	1
5	\\x21eb43ad9388cd6afe95975f3f768709	green	1
5	\\x6e7b1d2c499d400b3727237bbd76f4c1	XP-200	1
6	\\xea334f9260e3b9052fbea72b40b10523	tab	1
6	\\x33350803ef74f35b085ca4fccf28d9df	here	1
6	\\xa719d2e96df3b14784b3e98add8135a4	back\\slash	1
6	\\xcf97cbf76d8b555716295cbd27b4821e	two	2
6	\\x52f3bc3abee2d79438ed2c24ee9d8971	lines	2
6	\\x96a1a799765037496152ee46a635c8b4	<	1
6	\\x4a75ad52713a09345d9bdd83557dbfab	!x	1
6	\\x958eb9266ce61e3593243e0be79170bc	%1	1
6	\\xbba8920b2a3e35759930c8ff49ca570c	#2	1
6	\\xd5a8288da4d5fa8526b453631f78af0a	>	1
6	\\x2150fc344c30da586dae183b058030ce	<*>	1
6	\\x08caf4e6525ae4f98e207f23e32aa373	100%	1
6	\\x506c35cad7d5ebf0e87784e34b5db067	%s	1
6	\\x6b4a29883389ab541d8ee192825d3c2e	%1$s	1
6	\\xf2199aaad36bd7bc7f61b020ac7cfdcc	café	1
6	\\x9a104f9d269222e7bf33a8d8c888da62	naïve	1
6	\\xbd493c51472e10e7bc5111a1368787b0	東京	1
6	\\x691b4e06244b23d51b50ac5d2044c7cd	🙂	1
6	\\xdcb6a0e4a3ffbebc789aad03dd27458e	fed	1
6	\\xb9c0ca347350645f37f13e2aab8e9bad	by	1
6	\\x73bb91d2615af9798817d0ce3a0cd42c	SQL	1
\.


--
-- Data for Name: generations; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.generations (store_id, generation, published_at, records, g, e, naive_t, raw_bits, kept, purged, seconds) FROM stdin;
1	1	2027-01-02 12:37:35.342782+00	60	264.25801171309206	867.5189480015597	2678.4097757052973	2688.9909985498966	48	198	9.352654776000236
1	2	2027-01-02 12:37:36.28912+00	120	263.96532706465825	1708.6170261540399	5427.587113504212	5504.500757208321	49	4	0.9036860169999272
2	1	2027-01-02 12:37:40.878633+00	80	391.4804407284681	896.1491376723272	6660.721312810453	6895.824413856309	27	213	4.508834069000386
3	1	2027-01-02 12:37:41.017254+00	4	1036	80	1976	1198.2765794943446	10	28	0.09058895200041661
4	1	2027-01-02 12:37:41.494121+00	7	89.51034344574154	18.434917304491684	124.24174039218923	219.95355289098927	15	59	0.44774848199995176
4	2	2027-01-02 12:37:41.765164+00	120	208.7832678511708	386.9820659700334	1106.2195622338068	5072.280215002722	27	133	0.18184119000034116
5	1	2027-01-02 12:37:42.294766+00	40	297.8247151894191	238.7880808483193	964.6778268545762	947.8966336548824	69	171	0.45141690799982825
8	1	2027-01-02 12:37:42.370733+00	0	27.14288375926765	27.300836119043886	0	0	5	0	0.004543366999769205
\.


--
-- Data for Name: index_segments; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.index_segments (id, store_id, texts, first_text_id, last_text_id, head_bytes, data) FROM stdin;
1	1	59	1	60	4168	\\xc0000000000000003b0000000000000098020000000000003b0000000000000088030000000000003c0000000000000078040000000000001500000000000000d00400000000000016000000000000002805000000000000c8000000000000004808000000000000c800000000000000d809000000000000c900000000000000000d0000000000008c00000000000000180e0000000000008c000000000000004810000000000000c706000000000000d81d00000000000054090000000000000c000000000000002200000000000000260000000000000007000000000000000f0000000000000003000000000000000d000000000000002a00000000000000020000000000000015000000000000003c0000000000000025000000000000001400000000000000130000000000000031000000000000002100000000000000330000000000000011000000000000000800000000000000040000000000000034000000000000001c00000000000000120000000000000030000000000000002c000000000000000a00000000000000290000000000000035000000000000002800000000000000200000000000000032000000000000003700000000000000180000000000000005000000000000002e000000000000002f000000000000001900000000000000230000000000000016000000000000002b00000000000000360000000000000027000000000000001000000000000000240000000000000039000000000000000900000000000000170000000000000038000000000000001b000000000000000b000000000000001a0000000000000001000000000000001d000000000000003a000000000000000e000000000000001e000000000000001f000000000000003b0000000000000006000000000000006a87d34766fafde564cd757218b7c2190e019228d42816bee59846a1935adb328b6f97a29f24259dd6002757c9847270766cb3f815f7a5587d0ae2c552ccc8faeb897eb605994e34f81c26de46eaa1327ffa7acf00e74429680122fc55a7ac723c3877148025a19cd1b2db1652e4bc136493976ee2c3676556d08b293f70c3357e059b4245f45a6ca84dc4891d520e9ec0e7835d34703c384baaf1580b9a4a0d67f96c26e47da2e278682717a80d701bf37c3fac2fb898c5b9a9b40671ee38142c543dbfd2c50c66598693a0c7d92b61f35f5aa671357c8597cd9d7bf67f95db4fe056d738e0e0f629722ac100000000000000001d0000003a000000580000007600000094000000b2000000d1000000f10000001101000032010000530100007501000097010000bb010000df01000003020000270200004b0200007102000097020000bd020000e40200000b030000320300005a03000082030000aa030000d2030000fa030000230400004c040000750400009f040000c9040000f30400001d05000047050000710500009b050000c6050000f10500001c0600004806000074060000a1060000ce060000fb0600002a0700005907000088070000b7070000e8070000190800004c0800007f080000b3080000e80800001d090000540900001d0000001e0000001f00000020000000210000002200000024000000260000002700000028000000290000002a0000002b0000002c0000002d0000002f00000031000000330000003400000035000000370000000000000000000000020000000600000007000000090000000b0000000d0000001200000015000000180000001d00000020000000270000002a0000002c0000002f000000330000003500000037000000380000003a0000003b000000a7300000963a000005400000f15e0000d081000006890000ef8a00000e940000cb990000c3be000048db0000aae1000025f8000003ff0000822201006526010050280100e02a0100d5370100454d01003d6c01002a9201008d9301006cb6010068cf01007bd801001bd9010077da0100a0de01003305020052160200096b02006677020007930200c0ac02009fb3020030b60200d9cb02003ad60200a3d70200480403007b21030093260300b83703007a3c0300d740030017660300ed750300e29703007abc030083c20300aec8030056e0030020030400662404001a250400c22504006c390400cf820400c58904006e9f04001cac04005cb9040053cf0400c9d4040058e60400a8e60400f8e6040096000500730c0500d2170500531c05009a240500ca24050022250500b03a0500656205002b68050023750500008505008b8d050028940500a6a50500f7d7050078fa05007a0706007b0f06004c4506000b5006009b640600e36a06000b9d06008cbb060096d80600412b07004c3907004a3a0700086c07007c720700e58b0700b6b90700d9bc0700d6c107001dcc0700cfd20700c63b0800204a080091650800ee750800b3c508000cf00800d7fe0800e10c0900c8220900d02909002b380900a1400900254a09002d4d09005a710900937e0900029d09001ba10900cda7090046b7090053e1090005e8090072ea0900d7fa0900fffd0900f61a0a00331f0a00ef2e0a0038560a00e1590a00c86f0a00e7780a00a87d0a0045810a00729d0a001cb70a00d6c40a003fc60a005ecf0a00bdd20a0031e50a0060330b00177b0b0092a80b0032aa0b00dcb00b0045b20b00bab70b0057bb0b0014f10b00a40a0c001f150c00db470c000a5f0c00a97b0c009a9f0c0059a90c0089a90c0032ad0c003be10c0065fb0c0010fe0c00411c0d00911c0d00095c0d000f6f0d0039910d0050970d00caa50d0012ac0d0082b40d00c4cc0d0024db0d007dde0d00b4ec0d002bfd0d00da520e00675d0e00b8750e002e7b0e0036870e0090be0e0049d00e0045050f003d250f00796b0f00bb6e0f0007720f00b1780f00a1910f005ba30f00a4c90f002bdd0f00a1de0f0044f60f0008000300250006000900070010002c003b00100004000200090007001b00090008000200150003000a0008000a00200007000a0013000a0013000900030002000a0007000b0015000a00070008000d0009000300070003000900030007000a000a0007001800030032000500030003000800090004000400170002000600070007000c0015000a00040007001b0009000300070009000a000d001b0013000a00020005000800030007001000060004000a00030004000400060008000d0008000200020013000200060007000300060009000c000d0008000a00090005000800040008001d0013000900060003000900030003000a000a001900070004000700030009000900020005000700080015001c00040005000a00070007000d00040004000a0003001300210006000600100009001b000900130009000900030009000a00090002000900040006000a00090007001000020009000e002a000c0010000300090009001d000a00020021000d000900040008000700040008000600040003000300040003000e0009000c00020000000000080000000b000000280000002e000000370000003e0000004500000057000000590000006000000064000000660000006f00000076000000910000009a000000a2000000a4000000b9000000bc000000c6000000ce000000d8000000ed000000f4000000fe000000110100001b0100002e010000370100003a0100003c010000460100004d010000580100006d010000770100007e01000086010000930100009c0100009f010000a6010000a9010000b2010000b5010000bc010000c6010000d0010000d7010000e4010000e7010000f4010000f9010000fc010000ff010000070200001002000014020000180200002f02000031020000370200003e02000045020000510200006602000070020000740200007b0200008f020000980200009b020000a2020000ab020000b5020000c2020000dd020000f0020000fa020000fc02000001030000090300000c030000130300001a03000020030000240300002e0300003103000035030000390300003f03000047030000540300005c0300005e0300006003000073030000750300007b03000082030000850300008b03000094030000a0030000ad030000b5030000bf030000c8030000cd030000d5030000d9030000e1030000f70300000a04000013040000190400001c04000025040000280400002b040000350400003f0400004d04000054040000580400005f040000620400006b04000074040000760400007b040000820400008a0400009f040000b4040000b8040000bd040000c7040000ce040000d5040000e2040000e6040000ea040000f4040000f70400000a050000180500001e050000240500002b050000340500004805000051050000640500006d0500007605000079050000820500008c0500009505000097050000a0050000a4050000aa050000b4050000bd050000c4050000cb050000cd050000d6050000e4050000020600000e0600001506000018060000210600002a0600003c060000460600004806000056060000630600006c06000070060000780600007f060000830600008b0600009106000095060000980600009b0600009f060000a2060000b0060000b9060000c5060000c70600000000000061206220632064206620672069206c206d206e206f207020722073207420762077202061626164616661676169616e61706173617461796165626c626f627562206361636563206461646e6472647564206561656365646565656c656e657265736576656566666669666c666f6672666567686775676168656872687468756863696469656967696e69736976697869206b206c656c696c6f6c206d616d6f6d206e616e636e646e656e6e6e206f646f6b6f6d6f6e6f6f6f726f736f756f776f6c706f7072702072617264726572677269726f7272727372747279722073617362736473657369736c73747375732074617468746f74727475747774627565756e75727573756176657669762077657768776f77207820793200000023000000130000000a0000005c0000000800000029000000090000000e0000000d000000220000001a0000000a0000000a00000059000000090000001000000043000000070000000a000000020000000300000005000000130000000d000000140000000e0000002100000007000000110000001e000000070000000200000017000000130000001400000021000000040000000a0000000a0000002c00000013000000040000000400000006000000130000001800000013000000140000000800000009000000020000000f00000006000000230000001d0000000f0000000600000003000000090000000c000000060000000600000004000000020000000c000000090000000600000039000000120000000300000003000000150000001300000024000000190000000a000000250000000a0000000c000000570000001600000013000000130000000c000000090000002f00000009000000150000002d000000250000001f0000002a0000000a0000000e000000080000001d0000000700000003000000280000000a000000020000000a000000070000000c0000002d000000110000000400000007000000090000001d00000002000000090000000b00000010000000030000000a0000000400000005000000130000000700000016000000390000000700000005000000030000000a0000000600000005000000140000000700000008000000030000000900000008000000070000000900000003000000030000002a00000013001400160019001e0027003000310019001e002b00030006000f8012001500180019001a001b001d001f002000210024002700280029002b002c002d002f0030003200330036003700380039003a000a000e001f0027002d002f00000002000c000d000f0028002c0033003a0009000e0017001b0027002a002c0015001b0029002b002e0030003a80070014801600180019001a001b001e001f0020002100230024002600270029002b003a8000003a8015001b0029002b002e0030003a8024002d002f0033002c0036000900140015001f002100270029003600390009000e0017001b0027002a002c000200030004000500060010001100120015001600170019001d001e002200230025002600280029002a002b002e003000310034003500000001000500110013001400160017001c0013001400160019001e0027003000310000001c000200060009000a000b000c001b001d0020002100220023002700280029002c002e0030003100330037000200250034000a000b000e0018001a001c001f0024003200350003000400080010001a001f0026002d0003000400080010001a001f0026002d0032003600000006801000178019001c001d001e002200230025002600280029002a002b002e00300031003400350005000c001d002000310038003a000400070008000a0018002200230024002e00330007000d000e000f0012001500180019001e00240025002a002b002f0034003500380039003a0001000300060008000d00100020002b002f00370007000d000e000f0012001500180019001e00240025002a002b002f0034003500380039003a00000001000500110013001400160017001c000100130014002100250003000400080010001a001f0026002d003200360007002000210024003600370038001c0022002300260028002a0034003500370038003a000200060009000a000b000c001b001d0020002100220023002700280029002c002e0030003100330037000a000b000e0018001a001c001f0024003200350005000c001d002000310038003a000b00120019001e0025002d003200380007000f001100130016001a001b00210026002f003400370039000900140015001f00210027002900360039002d00300036001c002200230026002800340037002d00300036000900140015001f00210027002900360039001c0026003400020004001e00220025002a0031000400070008000a0018002200230024002e003300030006001200150019001d00280029002b003000020004001e00220025002a00310017001c001d002000268028002a002c002d002e002f0033003a802d00300036000200030004000600108012001500180019001a001b001d003a800c000f001a0032003a000100130014000200250034000b00120019001e0025002d0032003800000001000500110013001400160017001c0022002300280037002200230028003700020003000400060010001200150019001d001e002200230025002600280029002a002b002e00300031003400350000001c001000230026002e0034003500020004001e00220025002a00310000000c000f001a001c0032003a0003001000120015002200230026002a002e003100340035000200060009000a000b000c001b001d0020002100220023002700280029002c002e0030003100330037000a000b000e0018001a001c001f002400320035002a00350038003a00070020002100240036003700380007000f8018001a001b001f0020002100240027002c002d002f003200330036003700380039003a0017001d00200024002d002e002f0033003900280029003500010013001400220023002800370010001100120018001a001f0029002b003200030006001200150019001d00280029002b00300007000f001100130016001a001b00210026002f003400370039000200030004000500060010001100120015001600170019001d001e002200230025002600280029002a002b002e00300031003400350000000100040005000600110013001400160017001c001d00230026002a003000350038003a0001000300060008000d00100020002b002f0037002c00360017001d0020002e00390013001400160019001e0027003000310028002900350005000c001d002000310038003a0015001b0029002b002e0030003a80040006001d0023002600300005001100160017000400070008000a0018002200230024002e00330019001e002b002a00350038003a0024002d002f0033000a000e001f0027002d002f0013001400160019001e0027003000310007000f001100130016001a001b00210026002f003400370039000b00120019001e0025002d003200380000001c0000001c0007000d000e000f0012001500180019001e00240025002a002b002f0034003500380039003a0021002500040006001d0023002600300009000e0017001b0027002a002c000100130014000a000e001f0027002d002f0010001100120018001a001f0029002b00320007000d000e000f001200180019001e00240025002a002f0007000f001100130016001a001b00210026002f0034003700390013001400160019001e0027003000310001000300060008000d00100020002b002f003700000002000c000d000f0028002c0033003a0017001d0020002e00390013001400160019001e00270030003100050011001600170013001400160019001e0027003000310007000f80170018001a001b001f0020002100240027002a002c002d002f003200330036003700380039003a0007000d000e000f0012001500180019001e00240025002a002b002f0034003500380039003a000900140015001f00210027002900360039000a000e001f0027002d002f0019001e002b000900140015001f00210027002900360039000100130014002d003000360003000400080010001a001f0026002d003200360001000300060008000d00100020002b002f00370007000f0011001300150016001a001b002100260029002b002e003a8009000e0017001b0027002a002c0024002d002f00330000000c000f001a001c0032003a002d0030003600000001000500110013001400160017001c00080009000b000d0018001b002c00330039002c00360017001d0020002e003900020004001e00220025002a0031000b00120019001e0025002d00320038000200060009000a000b000c001b001d0020002100220023002700280029002c002e00300031003300370007000f8018001a001b001f00200021002400250027002c002d002f003200330036003700380039003a0022002300280037000c000f001a0032003a000a000b000e0018001a001c001f00240032003500020004001e00220025002a00310005000c001d002000310038003a0007000f001100130016001a001b00210026002f003400370039002200230028003700050011001600170001000300060008000d00100020002b002f00370001001300140007000d000e000f0012001500180019001e00240025002a002b002f0034003500380039003a00100011001200170018001a001c001d001f00268028002f8032003a80040006001d002300260030000a000e001f0027002d002f0015001b0029002b002e0030003a80080009000b000d0018001b002c003300390007000f8018001a001b001f0020002100240027002c002d002f003200330036003700380039003a00000001000500110013001400160017001c0007000d000e000f0012001500180019001e00240025002a002b002f0034003500380039003a00000002000c000d000f0028002c0033003a00000001000500110013001400160017001c002d0030003600080009000b000d0018001b002c0033003900030006001200150019001d00280029002b003000080009000b000d0018001b002c00330039002c003600080009000b000d0018001b002c00330039002a00350038003a000a000e001f0027002d002f000a000b000e0018001a001c001f00240032003500000002000c000d000f0028002c0033003a00070020002100240036003700380015001b0029002b002e0030003a802c003600000002000c000d000f0028002c0033003a0005000b000c00120019001d001e00200025002d003100320038003a000000068008000c000d000f00178019001a001c001d001e0020002200230025002600280029002a002b002e002f003000310032003400350037003a000a000b000e0018001a001c001f002100240025003200350015001b0029002b002e0030003a801c00260034000900140015001f0021002700290036003900000001000500110013001400160017001c00000002000c000d000f0017001c001d002000268028002a002c002d002e002f0033003a800400070008000a0018002200230024002e00330000001c00100011001200170018001a001c001d001f00268028002f8032003a8003000400080010001a001f002600280029002d00320035003600000001000500110013001400160017001c000500110016001700030010001200150022002a002e00310005000c001d002000310038003a0005001100160017000b00120019001e0025002d0032003800040006001d0023002600300005001100160017000200250034002800290035002a00350038003a001c00260034000200060009000a000b000c001d002000210022002300270028002c00000001000500110013001400160017001c0003001000120015002200230026002a002e003100340035002c00360000007768617420697320746865207472616666696320696e206c6973626f6e7768617420697320746865207765617468657220696e206475626c696e626f6f6b2061207461626c6520666f722074776f20696e206c6973626f6e66696e64206120726f6f6d20666f7220666f757220696e206475626c696e66696e642061207461626c6520666f7220746872656520696e206f736c6f776861742069732074686520666f72656361737420696e2062657267656e626f6f6b206120726f6f6d20666f7220746872656520696e206475626c696e63616e63656c2061206275732066726f6d206e61706c657320746f206f736c6f66696e6420612066657272792066726f6d206f736c6f20746f206475626c696e626f6f6b20612066657272792066726f6d207669656e6e6120746f20706f72746f626f6f6b206120666c696768742066726f6d206d616472696420746f206f736c6f626f6f6b20612066657272792066726f6d2067656e65766120746f206d6164726964626f6f6b206120747261696e2066726f6d206c6973626f6e20746f2062657267656e63616e63656c20612066657272792066726f6d206c6973626f6e20746f206475626c696e63616e63656c206120666c696768742066726f6d20706f72746f20746f206d616472696463616e63656c206120747261696e2066726f6d206e61706c657320746f206c6973626f6e66696e64206120746f757220666f7220666f757220696e206475626c696e20746f646179776861742069732074686520666f72656361737420696e206e61706c657320746f64617963616e63656c206120726f6f6d20666f7220666f757220696e2067656e65766120746f6461797768617420697320746865207765617468657220696e206e61706c657320746f6d6f72726f777768617420697320746865207765617468657220696e207669656e6e6120746f6d6f72726f77706c656173652063616e63656c206120726f6f6d20666f7220666f757220696e207669656e6e61776861742069732074686520666f72656361737420696e206e61706c657320746f6d6f72726f77776861742069732074686520666f72656361737420696e20706f72746f206f6e2073756e64617963616e63656c20612066657272792066726f6d206d616472696420746f206f736c6f20746f64617963616e63656c206120726f6f6d20666f722073697820696e2067656e65766120746f6d6f72726f7766696e64206120747261696e2066726f6d206d616472696420746f206e61706c657320746f646179706c6561736520626f6f6b20612066657272792066726f6d206e61706c657320746f20706f72746f7768617420697320746865207472616666696320696e206d6164726964206f6e2074756573646179626f6f6b206120726f6f6d20666f7220746872656520696e2062657267656e206f6e2073756e64617963616e63656c2061207461626c6520666f722073697820696e2067656e65766120746f6d6f72726f7766696e64206120666c696768742066726f6d206d616472696420746f207669656e6e6120746f646179626f6f6b2061206275732066726f6d206475626c696e20746f2062657267656e206f6e2073756e646179626f6f6b2061206275732066726f6d206e61706c657320746f207669656e6e61206f6e20667269646179626f6f6b2061207461626c6520666f7220666f757220696e206f736c6f206f6e207765646e6573646179626f6f6b206120746f757220666f7220746872656520696e206f736c6f206f6e207765646e657364617963616e63656c2061206275732066726f6d206d616472696420746f206f736c6f206f6e206d6f6e64617963616e63656c2061207461626c6520666f722074776f20696e2067656e657661206f6e2066726964617966696e64206120746f757220666f7220746872656520696e206e61706c6573206f6e2074756573646179626f6f6b206120666c696768742066726f6d20706f72746f20746f207669656e6e6120746f6d6f72726f77626f6f6b206120726f6f6d20666f72206669766520696e206c6973626f6e206f6e207765646e6573646179706c6561736520626f6f6b206120726f6f6d20666f72206669766520696e207669656e6e6120746f64617963616e63656c2061207461626c6520666f7220666f757220696e20706f72746f206f6e207468757273646179706c656173652063616e63656c206120726f6f6d20666f722073697820696e206475626c696e20746f646179626f6f6b20612066657272792066726f6d206c6973626f6e20746f20706f72746f206f6e20736174757264617966696e64206120666c696768742066726f6d2067656e65766120746f20707261677565206f6e206d6f6e646179706c6561736520626f6f6b206120746f757220666f7220666f757220696e206f736c6f206f6e2073756e64617963616e63656c206120666c696768742066726f6d206475626c696e20746f206e61706c6573206f6e206d6f6e646179706c6561736520626f6f6b206120726f6f6d20666f7220746872656520696e2070726167756520746f6d6f72726f77706c6561736520626f6f6b2061207461626c6520666f7220666f757220696e2062657267656e20746f6d6f72726f77706c656173652066696e64206120747261696e2066726f6d2067656e65766120746f206d616472696420746f646179706c6561736520626f6f6b20612066657272792066726f6d206c6973626f6e20746f206f736c6f206f6e206d6f6e646179706c656173652063616e63656c206120746f757220666f722074776f20696e206e61706c6573206f6e2074756573646179706c656173652063616e63656c206120746f757220666f72206669766520696e206d6164726964206f6e207468757273646179706c656173652066696e642061206275732066726f6d207669656e6e6120746f20707261677565206f6e207361747572646179706c6561736520626f6f6b2061206275732066726f6d206e61706c657320746f206475626c696e206f6e207765646e6573646179706c656173652063616e63656c2061206275732066726f6d2067656e65766120746f2062657267656e206f6e207468757273646179706c656173652063616e63656c20612066657272792066726f6d206e61706c657320746f207669656e6e61206f6e2073756e646179706c656173652063616e63656c206120747261696e2066726f6d2062657267656e20746f206c6973626f6e206f6e20746875727364617900000000
2	1	58	61	120	4136	\\xc0000000000000003a0000000000000090020000000000003a0000000000000078030000000000003b0000000000000068040000000000001700000000000000c80400000000000018000000000000002805000000000000c5000000000000004008000000000000c500000000000000d009000000000000c600000000000000e80c0000000000008900000000000000000e00000000000089000000000000002810000000000000da06000000000000e01d00000000000014090000000000005e000000000000007200000000000000420000000000000050000000000000007400000000000000570000000000000045000000000000004c000000000000003d000000000000007300000000000000710000000000000047000000000000004f0000000000000063000000000000005b000000000000006d000000000000003f0000000000000055000000000000005d0000000000000076000000000000004900000000000000660000000000000043000000000000003e0000000000000070000000000000004a000000000000006e00000000000000780000000000000051000000000000006b000000000000004e0000000000000065000000000000005f00000000000000750000000000000064000000000000004400000000000000670000000000000058000000000000004800000000000000610000000000000068000000000000004d00000000000000530000000000000040000000000000005c000000000000006a000000000000006900000000000000520000000000000077000000000000004b000000000000005600000000000000540000000000000046000000000000004100000000000000620000000000000059000000000000006f000000000000006000000000000000f2c5f1bac09d98db6919e2b798c52c48c65ca1a72eb04cd5c9c297c470f2974dc643be3acc37b5e75be4d4c167a9696278808cef578f2100b63e429af695b5a0cf44dbacfb0b30da9585301d83c22b1eada25b71a4d766adb3a0a3af4945c37733d332220ee6de24e69bd9c7febb16aa3b52957550190e7da39c19c0ad8633af101f23a3c9b1b53b566c03c482466c90b571b0c1ab127fbcf6089650f35727a3acb8ea8e1466510083142a93a213ce695894cf17edd3c0a6239a6fce7877f888470c1ad81c27da81d92d5e367bab9c5d01889b8909e9711379325ed1fa017aaa7d95dc89000417e5000000001d0000003a000000580000007600000094000000b3000000d3000000f30000001301000033010000540100007601000098010000bb010000de0100000102000025020000490200006d02000092020000b8020000de020000040300002b0300005203000079030000a0030000c7030000ef030000170400003f0400006704000090040000b9040000e20400000c05000036050000610500008d050000b9050000e605000013060000400600006d0600009b060000c9060000f7060000260700005507000084070000b4070000e507000016080000480800007a080000ac080000de08000014090000000000001d0000001e0000001f000000200000002100000022000000230000002400000025000000260000002700000028000000290000002a0000002b0000002c0000002d0000002e0000002f0000003000000031000000320000003600000000000000000000000200000005000000060000000a0000000b0000000d000000100000001300000014000000170000001c00000020000000230000002500000026000000280000002c0000002f000000320000003300000035000000390000003a000000a730000005400000f15e0000d081000006890000ef8a00000e940000cb990000c3be000048db0000aae1000025f8000003ff0000822201006526010050280100e02a0100d5370100454d01003d6c01002a9201008d9301006cb6010068cf01007bd801001bd9010077da0100a0de01003305020052160200096b02006677020007930200c0ac02009fb3020030b60200d9cb02003ad60200a3d70200480403007b21030093260300b83703007a3c0300d740030017660300ed750300e29703007abc030083c20300aec8030056e0030020030400662404001a250400c22504006c390400cf820400c58904006e9f04001cac04005cb9040053cf0400c9d4040058e60400a8e60400f8e6040096000500730c0500d2170500531c05009a240500ca24050022250500b03a0500656205002b68050023750500008505008b8d050028940500a6a50500f7d7050078fa05007a0706007b0f06004c4506000b500600e36a06000b9d06008cbb060096d80600412b07004c3907004a3a0700086c07007c720700e58b0700b6b90700d9bc0700d6c107001dcc0700cfd20700c63b0800204a080091650800ee750800b3c508000cf00800d7fe0800e10c0900c8220900d02909002b380900a1400900254a09005a710900937e0900029d09001ba10900cda7090046b7090053e1090005e8090072ea0900d7fa0900fffd0900f61a0a00331f0a00ef2e0a0038560a00e1590a00c86f0a00e7780a00a87d0a0045810a00729d0a001cb70a00d6c40a003fc60a005ecf0a00bdd20a0031e50a0060330b00177b0b0092a80b0032aa0b00dcb00b0045b20b00bab70b0057bb0b0014f10b00a40a0c001f150c00db470c000a5f0c00a97b0c009a9f0c0059a90c0089a90c0032ad0c003be10c0065fb0c0010fe0c00411c0d00911c0d00095c0d000f6f0d0039910d0050970d00caa50d0012ac0d0082b40d00c4cc0d0024db0d007dde0d00b4ec0d002bfd0d00da520e00675d0e00b8750e002e7b0e0036870e0090be0e0049d00e0045050f003d250f00796b0f00bb6e0f0007720f00b1780f00a1910f005ba30f00a4c90f002bdd0f00a1de0f0044f60f000000000004002200040004000a000b0024003a000b000400030006000a0014000c00040005000c00040007000c000f001f000800090013000d0013000c00060002000f00030010000c00070008000800090006000b000d000b000600080008000900070008001c000b002e000a000600040008000c000500050013000500040008000f0004000c000700030003001b00070009000b00070007000900140013000d00030003000400090008000b00050001000900030004000400040009000800050005001300020005000a000600040007000e00090004000d00040003000400010004001f00130006000400060006000b000f000d0012000a0004000f000b000c000a0003000300080008000c001b0005000a000700080008000900050001000d00060013002300050004000b000a001b000c00130004000c000b000a0007000a0003000a00030004000700040003000b00030004000f002c0009000b00080006000c001f0009000500230014000c000100010008000100080005000100040009000300080009000c0004000300000000000000000000000400000022000000260000002a000000340000003a0000004f00000051000000570000005b0000005e000000640000006e000000820000008e0000009200000097000000a3000000a7000000ae000000ba000000c9000000d9000000e1000000ea000000fd0000000a0100001d010000290100002f0100003101000040010000430100004f0100005b010000620100006a010000720100007b010000810100008c01000099010000a4010000aa010000b2010000ba010000c3010000ca010000d2010000e7010000f2010000000200000a02000010020000140200001c020000280200002d02000032020000450200004a0200004e020000560200006502000069020000750200007c0200007f020000820200009d020000a4020000ad020000b8020000bf020000c6020000cf020000e3020000f1020000fe02000001030000040300000803000011030000190300001f03000024030000250300002e0300003103000035030000390300003d030000460300004e03000053030000580300006b0300006d030000720300007c03000082030000860300008d0300009b030000a4030000a8030000b5030000b9030000bc030000c0030000c1030000c5030000e0030000f3030000f9030000fd03000003040000090400001404000023040000300400003c040000460400004a0400005904000064040000700400007a0400007d0400008004000088040000900400009c040000b7040000bc040000c6040000cd040000d5040000dd040000e6040000eb040000ec040000f9040000ff04000012050000270500002c0500003005000036050000400500005b050000670500007a0500007e0500008a050000950500009f050000a6050000b0050000b3050000bd050000c0050000c4050000cb050000cf050000d2050000d8050000db050000df050000ee0500000906000012060000180600002006000026060000320600004a06000053060000580600006d060000810600008d0600008e0600008f0600009706000098060000a0060000a5060000a6060000aa060000b3060000b6060000be060000c7060000d3060000d7060000da06000061206220632064206620672069206c206d206e206f207020722073207420762077202061626164616661676169616e61706173617461796165626c626f627562206361636563206461646e6472647564206561656365646565656c656e657265736576656566666669666c666f6672666567686775676168656872687468756863696469656967696e6973697669206b206c656c696c6f6c206d616d6f6d206e616e636e646e656e6e6e206f646f6b6f6d6f6e6f6f6f726f736f756f776f6c706f7072702072617264726572677269726f727272737274727972207361736273647365736c73747375732074617468746f74727475747774627565756e75727573756176657669762077657768776f7720790000000000002e00000017000000130000000d00000058000000080000002b000000040000000b00000009000000250000002000000007000000060000006100000006000000170000003c0000000800000007000000050000000b0000000a00000013000000090000000c000000150000002300000008000000150000001000000003000000050000001400000013000000160000002300000005000000070000000d000000380000001100000001000000050000000500000013000000160000001800000016000000080000000a000000050000001d00000004000000150000001d00000010000000040000000b0000000c00000012000000050000000400000003000000050000000900000006000000040000004500000010000000090000000c000000130000001c00000015000000090000002200000007000000080000005e0000000f00000013000000160000000d0000000600000032000000070000000c00000026000000240000001300000022000000090000000500000004000000140000000a0000000b0000001e0000001a00000003000000060000000800000009000000260000000e000000030000000a0000000a000000180000000300000004000000100000000b00000009000000010000000300000011000000080000001a000000340000000f0000000b000000040000000d00000013000000030000000b00000003000000080000000900000006000000040000000b0000000c000000040000002d00000000000000150020002a003400020003000600070009000e801000120013001c00200021002300240025002600280029002a002c002d002e002f003000320034003500360037003900210028002d002e0005000f002100320008000a000d00160017001a002500340035003600140018001c0027003300398004000500060009001380150017002000210023002a802c002d002e002f0030003200340035003600390000003980140018001c0027003300398016001d002c003300250028003500120013001f0026002c00300008000a000d00160017001a0025003400350036000200030004000500070008000e00110013001400170018001c001d0027002b003100330037003800000001000f001500160019001a001b001d001e001f002200150020002a0034000000010019001e001f0005000a000b00170023002600280029002f003300350036000e0018002b003800010006000c000d0037003800390002000300040009000c000e0013002000210025002d002e0002000300040009000c000e001300140020002100250027002d002e00340000000580070008000e000f00110013001f80220027002b0031003300370038000b000e001500180023002a002b002c0006000900110020002300250028002e0035000600070008000d0010001100120018001c0024002a002b002c00300031003200370038003900000007000a000c001d0024002600270029002d003300360039000600070008000d0010001100120018001c0024002a002b002c00300031003200370038003900000001000f001500160019001a001b001d001e001f0022000f00150016001a001b0022002300360002000300040009000c000e001300140020002100250027002d002e0034000600260030001a001e001f002200260029002b002d00328037003800390005000a000b00170023002600280029002f00330035003600010006000c000d003700380039000b000e001500180023002a002b002c0002001000190022002a002d002f003100030014001c002000240029002e0030003200120013001f0026002c003000040009000b00100012001b001e00210028002f0034001a001e001f0029002b002d002e002f0030003100370038003900040009000b00100012001b001e00210028002f003400120013001f0026002c0030001a001e001f0029002d0037003800390008001400180027002b0031003300380006000900110020002300250028002e0035000200030007000e0013001c00370008001400180027002b003100330038001600170019001a001b001d001e001f002200230025002600280029002b00338035003600370038003900040009000b00100012001b001e00210028002f00340002000e8010001100120013001400170018001c0020002100230039800a000c000d0012002300240029002c00320036000f00150016001a001b0022000e0018002b00380002001000190022002a002d002f003100000001000f001500160019001a001b001d001e001f0022002b002e002f00300031002b002e002f00300031000200030004000500070008000e00110013001400170018001c0027002b0031003300370038000000010019001e001f00040005001100170008001400180027002b00310033003800000001000a000c000d00120019001e001f002300240029002c0032003600040005001100170005000a000b00170023002600280029002f00330035003600010006000c000d00370038003900220026003200060026003000060009000a000b000c000d0010001200200021002300240025002600280029002a002c002d002e002f003000320034003500360039001600170019001b001d002c0033000200030007000800110014001700270037000f00150016001a001b0022002b002e002f00300031000e000f00110013002100240027000200030007000e0013001c003700030014001c002000240029002e00300032000200030004000500070008000e00110013001400170018001c001d0027002b0031003300370038000000010005000f0013001500160019001f8022002600310032003300000007000a000c001d0024002600270029002d00330036003900250028003500170019001b00150020002a0034000200030007000800110014001700270037000b000e001500180023002a002b002c00140018001c00270033003980050013001c00310033001d0006000900110020002300250028002e00350022002600320016001d002c003300210028002d002e00150020002a003400030014001c002000240029002e003000320002001000190022002a002d002f0031000000010019001e001f000000010019001e001f000600070008000d0010001100120018001c0024002a002b002c0030003100320037003800390023003600050013001c003100330008000a000d00160017001a0025003400350036000f00150016001a001b002200210028002d002e000e000f00110013002100240027000600070008000d0010001100120024002a002b002c00300031003200030014001c002000240029002e0030003200150020002a003400000007000a000c001d0024002600270029002d0033003600390005000f0021003200170019001b00150020002a0034001d00150020002a003400060008000d8010001200160017001a00200021002300240025002600280029002a002c002d002e002f003000320034003500360039000600070008000d0010001100120018001c0024002a002b002c00300031003200370038003900120013001f0026002c003000210028002d002e00120013001f0026002c0030000f00150016001a001b002200040009000b00100012001b001e00210028002f00340002000300040009000c000e001300140020002100250027002d002e003400000007000a000c001d0024002600270029002d003300360039000300140018001c0020002400270029002e0030003200398008000a000d00160017001a00250034003500360016001d002c003300000001000a000c000d00120019001e001f002300240029002c0032003600040009000b00100012001b001e00210028002f003400000001000f001500160019001a001b001d001e001f00220009000b001000200025002a002f00340035003900250028003500170019001b0008001400180027002b0031003300380002001000190022002a002d002f00310005000a000b00170023002600280029002f00330035003600060009000a000b000c000d0010001200200021002300240025002600280029002a002c002d002e002f003000320034003500360039002b002e002f00300031000a000c000d0012002300240029002c0032003600010006000c000d0037003800390008001400180027002b003100330038000b000e001500180023002a002b002c00030014001c002000240029002e00300032002b002e002f00300031001d00000007000a000c001d0024002600270029002d003300360039000f00150016001a001b0022000600070008000d0010001100120018001c0024002a002b002c003000310032003700380039000e000f00110013001600170019001a001b001d001e001f00210029802b00338035003600370038003900050013001c0031003300210028002d002e00140018001c0027003300398009000b001000200025002a002f00340035003900060009000a000b000c000d0010001200200021002300240025002600280029002a002c002d002e002f00300032003400350036003900000001000f001500160019001a001b001d001e001f0022000600070008000d0010001100120018001c0024002a002b002c0030003100320037003800390005000f0021003200000001000f001500160019001a001b001d001e001f002200040009000b00100012001b001e00210028002f00340009000b001000200025002a002f003400350039000200030007000e0013001c00370009000b001000200025002a002f0034003500390025002800350009000b001000200025002a002f00340035003900220026003200210028002d002e00010006000c000d0037003800390005000f0021003200060026003000140018001c0027003300398025002800350005000f002100320002000b000e001000150018001900220023002a002b002c002d002f00310000000580070008000a000c000d000e000f0011001f802200230024002600270029002b002c002d003100320033003600370038003900010006000c000d0023003600370038003900140018001c002700330039801a001e001f0029002d00370038003900120013001f0026002c003000000001000f001500160019001a001b001d001e001f00220005000f001600170019001a001b001d001e001f0021002200230025002600280029002b0033803500360037003800390006000900110020002300250028002e0035000000010019001e001f000e000f00110013001600170019001a001b001d001e001f00210029802b003380350036003700380039000200030004000700080009000c000e00110013001400170020002100250027002d002e0034003700000001000f001500160019001a001b001d001e001f0022001d0004000b000e001500180023002a002b002c001d0002001000190022002a002d002f003100050013001c00310033001d000e0018002b0038000200030007000800110014001700270037002200260032001a001e001f0029002d0037003800390005000a000b00170023002600280029002f00000001000f001500160019001a001b001d001e001f0022000400050011001700250028003500000000007768617420697320746865207472616666696320696e206475626c696e7768617420697320746865207472616666696320696e206d616472696466696e64206120726f6f6d20666f72206669766520696e2067656e65766166696e64206120726f6f6d20666f72206669766520696e206e61706c657366696e64206120746f757220666f7220666f757220696e20707261677565626f6f6b206120746f757220666f7220746872656520696e206c6973626f6e63616e63656c2061206275732066726f6d206f736c6f20746f206d616472696463616e63656c206120726f6f6d20666f72206669766520696e206475626c696e63616e63656c2061207461626c6520666f72206669766520696e20706f72746f66696e6420612066657272792066726f6d206f736c6f20746f20707261677565626f6f6b206120747261696e2066726f6d206475626c696e20746f20706f72746f626f6f6b20612066657272792066726f6d2070726167756520746f2062657267656e66696e64206120747261696e2066726f6d206d616472696420746f206475626c696e63616e63656c206120747261696e2066726f6d20706f72746f20746f206d616472696466696e64206120726f6f6d20666f722074776f20696e2062657267656e20746f6461797768617420697320746865207765617468657220696e206c6973626f6e20746f64617963616e63656c20612066657272792066726f6d2067656e65766120746f2070726167756563616e63656c206120746f757220666f72206669766520696e206f736c6f20746f64617963616e63656c206120747261696e2066726f6d207669656e6e6120746f2070726167756566696e64206120726f6f6d20666f7220746872656520696e207669656e6e6120746f646179706c656173652066696e642061207461626c6520666f72206669766520696e206e61706c65737768617420697320746865207765617468657220696e2062657267656e20746f6d6f72726f777768617420697320746865207765617468657220696e20706f72746f206f6e206d6f6e646179626f6f6b206120746f757220666f72206669766520696e20706f72746f206f6e2073756e646179706c656173652063616e63656c2061207461626c6520666f722074776f20696e2062657267656e7768617420697320746865207472616666696320696e2067656e657661206f6e2073756e6461797768617420697320746865207765617468657220696e20706f72746f206f6e20747565736461797768617420697320746865207765617468657220696e20707261677565206f6e2073756e646179706c656173652063616e63656c206120726f6f6d20666f7220746872656520696e206e61706c6573776861742069732074686520666f72656361737420696e206475626c696e206f6e206d6f6e6461797768617420697320746865207472616666696320696e20707261677565206f6e20747565736461797768617420697320746865207472616666696320696e207669656e6e61206f6e207475657364617966696e6420612066657272792066726f6d206f736c6f20746f206e61706c657320746f6d6f72726f7766696e64206120666c696768742066726f6d206c6973626f6e20746f2070726167756520746f6461797768617420697320746865207765617468657220696e2067656e657661206f6e207468757273646179626f6f6b206120747261696e2066726f6d2062657267656e20746f206f736c6f206f6e2066726964617963616e63656c206120747261696e2066726f6d206e61706c657320746f206475626c696e20746f64617966696e6420612066657272792066726f6d206f736c6f20746f20706f72746f206f6e207361747572646179626f6f6b2061206275732066726f6d207669656e6e6120746f206475626c696e206f6e207468757273646179706c656173652066696e642061207461626c6520666f72206669766520696e206475626c696e20746f646179626f6f6b206120666c696768742066726f6d206f736c6f20746f20707261677565206f6e207361747572646179626f6f6b206120747261696e2066726f6d206475626c696e20746f206e61706c6573206f6e207475657364617963616e63656c20612066657272792066726f6d2062657267656e20746f2067656e65766120746f6d6f72726f7763616e63656c2061207461626c6520666f722074776f20696e2062657267656e206f6e207765646e657364617963616e63656c206120747261696e2066726f6d2062657267656e20746f207669656e6e61206f6e206d6f6e64617966696e64206120666c696768742066726f6d2067656e65766120746f206475626c696e206f6e207475657364617966696e64206120666c696768742066726f6d206e61706c657320746f206f736c6f206f6e207765646e6573646179626f6f6b20612066657272792066726f6d2070726167756520746f2067656e657661206f6e207765646e657364617963616e63656c2061206275732066726f6d206e61706c657320746f207669656e6e61206f6e207765646e657364617963616e63656c2061207461626c6520666f7220746872656520696e2067656e657661206f6e207765646e657364617963616e63656c206120747261696e2066726f6d206c6973626f6e20746f206e61706c6573206f6e207468757273646179706c6561736520626f6f6b2061207461626c6520666f7220746872656520696e206475626c696e206f6e206d6f6e646179706c656173652066696e6420612066657272792066726f6d2070726167756520746f20706f72746f20746f6d6f72726f77706c6561736520626f6f6b20612066657272792066726f6d20706f72746f20746f206f736c6f206f6e207361747572646179706c6561736520626f6f6b206120747261696e2066726f6d20706f72746f20746f206475626c696e206f6e20667269646179706c656173652063616e63656c206120726f6f6d20666f72206669766520696e206d6164726964206f6e2074756573646179706c656173652063616e63656c2061207461626c6520666f722074776f20696e206d6164726964206f6e2074756573646179706c656173652063616e63656c20612066657272792066726f6d206475626c696e20746f206d6164726964206f6e207475657364617900000000
3	2	74	121	200	5072	\\xc0000000000000004a0000000000000010030000000000004a0000000000000038040000000000004b0000000000000068050000000000001600000000000000c005000000000000170000000000000020060000000000001d01000000000000980a0000000000001d01000000000000d80c0000000000001e0100000000000050110000000000006a0000000000000028120000000000006a00000000000000d0130000000000006b07000000000000a822000000000000de0500000000000095000000000000007d0000000000000088000000000000008400000000000000bb000000000000009800000000000000c7000000000000009f00000000000000c600000000000000a7000000000000008d000000000000008000000000000000b400000000000000850000000000000094000000000000009300000000000000b80000000000000092000000000000008100000000000000a1000000000000009e00000000000000b500000000000000c10000000000000097000000000000007c00000000000000a8000000000000007f000000000000008600000000000000aa00000000000000c0000000000000009a00000000000000a0000000000000009900000000000000c80000000000000091000000000000008900000000000000bd000000000000008e000000000000007b000000000000009d00000000000000ac000000000000009c000000000000007e00000000000000b9000000000000007a00000000000000bc00000000000000a90000000000000083000000000000008200000000000000a400000000000000bf000000000000008700000000000000c5000000000000008b000000000000008f00000000000000a200000000000000c200000000000000b600000000000000a600000000000000ae000000000000009600000000000000ba00000000000000b200000000000000b300000000000000c300000000000000a300000000000000b000000000000000c4000000000000008c000000000000007900000000000000ab00000000000000a500000000000000b700000000000000af00000000000000c4f94bf0c1cd3be8f352870c09fef268fcdbbedf0343bba3c021e998d805850871a2d60ddfccda506986ba9d71ffaac18e67afbd84dae6767e03a153d06dad0e6627cdc346217a4c48126868a95be53d80e073c96f8aac1bffb5361d5244e8a6d3bc06d9cb8e3ff6486a7507cc107edeb25ac05adccc25c68de08dfc0f5f42c053a96d4d05c9516ca3258dd8fc4a592d13aff27c0200ae5206a3757179b08869aaecf873cd271ebb2b01d9d309d7913808b253d07e0150e591e0e7dc5e4a2ad988f919684cb0a779da0bcf6032dcf9f263310b2ab6a3c7e6f8d66f9c0e21e4cc85819a4ef55b950d66b6de9ea55b7aed3b5fc7c4097640570e8f79154966e5a404a7a762d21f1a2fa645a28da3c2e1cd04b591428d51feb4f1a514a7b69b2481eae791699e7018c4000000000b00000016000000210000002c00000037000000420000004e0000005a00000066000000720000007e0000008b00000098000000a5000000b3000000c1000000cf000000dd000000eb000000f9000000080100001801000028010000390100004a0100005b0100006c0100007e01000090010000a2010000b5010000c8010000dc010000f001000004020000190200002e02000043020000590200006f020000850200009b020000b1020000c8020000df020000f60200000d030000240300003b030000530300006b030000830300009b030000b3030000cb030000e3030000fc030000150400002f04000049040000630400007d04000097040000b2040000cd040000e804000004050000200500003d0500005a0500007705000096050000b9050000de050000000000000b0000000c0000000d0000000e0000000f000000100000001100000012000000130000001400000015000000160000001700000018000000190000001a0000001b0000001c0000001d0000001f000000230000002500000000000000060000000b0000000e0000001400000015000000170000001b0000001e0000002000000023000000260000002b00000031000000380000003a0000003f00000042000000440000004700000048000000490000004a00000000000000e5040000040e0000cc4d0000b08f0000c2e20000693801008d460100cf56010097580100778d0100819f010030b6010061d40100bbda010052160200ac1c0200b51f0200f5210200275a02003c5d0200ff64020036650200b8760200368b020062bb0200d9cb020082f20200f5f90200551f03000d2e0300a5520300ff5803004f8003001a8b030020aa030083c2030013030400230e0400dc290400fd490400fd5504005d6f0400cc840400de8a0400c09e040009bb04000aca0400d8de04009902050098030500ce260500342d05006c5e0500786b05001e74050023750500f086050030ed0500110b0600af4206009c4606003c470600285e0600fc91060085ab0600e9af060086b30600a5d60600f5e3060070fa0600f2260700412b07006b420700764f070071610700b79207004d9a070000d007001f110800b3110800f41408008f1d08007c2108009b2a0800ba33080039470800a1490800358b08008b900800949608004dbf0800edbf08007fd0080074d7080047ed0800d70609009a0e090009200900313409006c4809006c5409003e5b090066660900036d0900937e090031a4090006b5090002ea09001beb090021f30900f0fb0900da350a000b3a0a00813f0a00da420a00ac480a002a5d0a00f5800a0074880a0045ce0a005ecf0a0020d70a0039f40a006a1d0b00233b0b00eb6e0b00ab920b00b5980b003cfd0b0080230c00e8240c00b1250c006a6a0c00726d0c0076910c00bfbc0c002ec60c0057ec0c00a9030d0041330d00973b0d00655d0d00b9750d0022770d0058950d00f0980d0002a10d0027a30d0099b60d00e3be0d007dde0d00ece70d0083fd0d0027490e0086540e00a88e0e0011900e00be940e001b960e001ba20e00d0b40e0049d00e0005dd0e00c7f00e00fe210f00ef230f008f240f00c1290f00a83f0f0095430f00d65f0f001a600f005a620f00e8680f00796b0f00e36f0f0039830f0004a70f006dab0f0082ae0f00e1b10f008adc0f00bde90f0040031000f30510006e0610005f0c10008d0f100025121000bb121000ac181000c7181000b81e1000fd1e100010221000c32410003e251000592510001c2810002f2b10004a2b1000782e1000563110008434100001371000e83d10009b40100016411000f4431000074710009f4910001a4a1000b24c1000134d10002d4d1000484d1000be52100054531000e25310003156100060591000a55910006b5f1000b15f100001601000f2651000fe6b1000ee7110006275100015781000907810006d7b1000be7b1000817e100034811000ca8110008c841000ce8a10008a8e1000d99010004d9410003d9a1000589a10006c9d100004a010007fa0100077a310008ba61000a5a610008faf1000efaf1000a2b2100038b31000aeb8100028b9100043b9100057bc10006abf1000e0c4100066cb1000accb100072d110008dd11000d2d1100008d2100099d71000f9d7100013d8100004de10001fde100093de100032e1100010e410003ee7100097ea10004aed1000c5ed1000e0ed1000a2f01000bdf01000d0f31000aef61000c1f91000dcf91000cdff1000000000000d0005001600030005000200050006000b00050003000a0001000f00030004000d000e00230002000e00060004000b000d000a00040005000200040011000e00010001000d001700020002000a000600040001001700030023000100170017000f000400030007000600060004001800040004000400040002000c000500050003000700030023000e00010006000b00010002000b0006000600180023000700120002000300020002000d00010019000200110004000b000f000500010010000f001b0003000f000b000300140004000a00050003000100060004000300040001000600030006000c0001000400040002000e00080006000400060001000300050005000c000300050002000100050014000d000500010001000f0002000400170001000500040002000c002500020004000a000f000e0002001b00010003000600020007001400020003000f0006000100040017000300140004000e0003000e00020003000b000500070011000100010001000100090003000700060003000900040001000300010005000f0002000c00050006000400020005000100030009000a00060005000200040001000500010001000700080003000100050001000100120001000100030002000100090005000e000700010002000600090001000200040001000c000300010004000100010007000100020001000100010009000700010001000100030009000300090003000700020009000300090007000500020008000300090003000100090001000a000900040005000400000000000000000000000d00000012000000280000002b0000003000000032000000370000003d000000480000004d000000500000005a0000005b0000006a0000006d000000710000007e0000008c000000ab000000ad000000bb000000c1000000c5000000d0000000dd000000e7000000eb000000f0000000f2000000f600000007010000150100001601000017010000240100003b0100003d0100003f010000490100004f01000053010000540100006b0100006e01000086010000870100009e010000b5010000c4010000c8010000cb010000d2010000d8010000de010000e2010000fa010000fe01000002020000060200000a0200000c020000180200001d02000022020000250200002c0200002f0200004702000055020000560200005c02000067020000680200006a020000750200007b0200008102000099020000b1020000b8020000ca020000cc020000cf020000d1020000d3020000e0020000e1020000fa020000fc020000080300000c03000017030000260300002b0300002c0300003c0300004b0300006203000065030000740300007f03000082030000960300009a030000a4030000a9030000ac030000ad030000b3030000b7030000ba030000be030000bf030000c5030000c8030000ce030000da030000db030000df030000e3030000e5030000f3030000fb03000001040000050400000b0400000c0400000f040000140400001904000025040000280400002d0400002f040000300400003504000049040000560400005b0400005c0400005d0400006c0400006e04000072040000890400008a0400008f0400009304000095040000a1040000c1040000c3040000c7040000d1040000e0040000ee040000f004000007050000080500000b05000011050000130500001a0500002e05000030050000330500004205000048050000490500004d05000064050000670500007b0500007f0500008d050000900500009e050000a0050000a3050000ae050000b3050000ba050000cb050000cc050000cd050000ce050000cf050000d8050000db050000de050000e4050000e7050000f0050000f4050000f5050000f8050000f9050000fe050000040600000606000012060000170600001d060000210600002306000028060000290600002c060000350600003f060000450600004a0600004c06000050060000510600005606000057060000580600005f060000670600006a0600006b0600007006000071060000720600007c0600007d0600007e0600008106000083060000840600008d06000092060000a0060000a3060000a4060000a6060000ac060000b5060000b6060000b8060000bc060000bd060000c9060000cc060000cd060000d1060000d2060000d3060000da060000db060000dd060000de060000df060000e0060000e9060000ec060000ed060000ee060000ef060000f2060000fb060000fe060000070700000a0700000d0700000f070000180700001b07000024070000270700002c0700002e07000036070000390700004207000045070000460700004f07000050070000550700005e07000062070000670700006b07000065206f2074206261646169616c616162626269626b63626465646664676468646f64726462656565666568656e656f657065716572657365746576656f666567726765686968636964697469626b666b686b6f6b726b206c626c646c656c666c676c686c6c6c6f6c736c776c616d206e656e666e676e686e736e776e6c6f6e6f776f786f7370757120726172657266726772687273727972207365736c736d736f7374732074667467746874737477746975657661776c7773772078667867786878737877786279667968796f79717972797379000000001b0000001700000018000000140000001c000000070000000c0000001c00000014000000140000000f000000030000000b000000010000001c0000000400000004000000040000000c0000002b0000000a00000007000000170000001b0000000f0000000b000000460000001f0000000e000000250000001f0000001c0000000e000000400000000b0000000f0000000b0000001b00000003000000020000000400000001000000050000000d00000004000000100000000f000000050000000100000006000000190000001100000004000000010000000c0000000a0000002500000003000000020000000300000004000000010000001d0000002500000027000000120000000f0000000f0000000a000000140000000e0000000500000002000000010000000a0000002500000021000000180000000f0000000c0000000e000000110000000500000001000000040000002b0000001a000000030000000f00000025000000070000001a0000000d00000003000000010000000500000001000000060000000200000006000000030000000600000006000000040000000600000006000000120019001a001c001f002900360039003e003f004000430046001f00320039003b0045000100030009000b000c000f001d001f00230025002b002c002f00300039003a003c003e003f00400041004400010003000b00230031003a003f004900370041001b002800290035004000060008000e001f002b0037001100270028002a003300340035003d004300450047003f0043004400480049003b0045004900210024002500340038003d003e004100420048003a0006000700080009000a000e000f0010001400170018001c0020002200260013002a0037002b002f003a004400230025002800290031003a003c003f00400043004400480049001f00240027002a002b002c00320034003500370039003b0042004500000001000600070011001200140019001c001e001f002000230024002700280029002e0033803600380039003a003b003d003e003f004300450046004900140033001f00240027002a002b002c00320034003500370039003b0042004500150018002d00310034003d0039003e003f00400001000200030004000b000d0011001200160019001a00230025002800290031003a003c003f00400043004400480049001d001f002b0030003a003c003f0040004100440007000a00100024001d002d002f003300470000001b000d00100021002500160023002500280029002c00310038003a003c003f004000420043004400480049001d0021002d002e002f0030003300360038003d003e0041004600470005003a00230025002800290031003a003c003f0040004300440048004900000001000600070011001200140019001c001e00200024002700280029002e002f003200330038003d003e0043002c00390000001b0017001c00200027002a00340035003b00420045002100320038003d003e00410020004700480049000200110017001c0020002400270028002a0033003400350039003b003d003e003f0042004300440045004700480049000e002b003a000b0010801500170018001b00210023002400250026002b002c002d003100340038003a004280440045004700480049000500110017001c0020002400270028002a0033003400350039003b003d003e003f004200430044004500470048004900110017001c0020002400270028002a0033003400350039003b003d003e003f00420043004400450047004800490006000700080009000a000e000f0010001400170018001c002000220026002d003300360046002800290040000100030009001d001f0025003c000d00100021002500400048001b0038003c004200470049002b002f003a0044000200030004000500080009000a00130016001a001d001f002100220025002a00300034003500360037003900460048002000470048004900120029004000460004000d001200160026003b00410045004000480016001b0020002c003000350038003c0042004700480049003f0043004400480049001e0022002600320046002d0032003500000005000c00130015001b001e00230025003c000b0010801500170018001b00210023002400250026002b002c002d003100340038003a004280440045004700480049001f0023002e00300031003200360039003a003b003f0045004600490031001b0038003c0042004700490001000200030004000b000d0011001200160019001a0011001b0035001e0022002b002e002f00320037003a00440046004900170024003e003f0042004400170024003e003f00420044000200030004000500080009000a00130016001a001d001f002100220025002a00300034003500360037003900460048000b0010801500170018001b00210023002400250026002b002c002d003100340038003a00428044004500470048004900000005000c00130015001b001e0000000200060008000e001b001d001f0021002b002d002e0032003500370038003a0041002f003e001c003900430030003c0030003c0021002300250029002c002e002f003100360038003b004200460030000400050007000a000d001000120016002100230024002500280029002c002e002f0030003100360038003b004000420046003d0047001d0027002d802f003300350037003c0040004300440047002e00300036004600040005000a001a001f0029002f00300036003900400006000700080009000a000e000f0010001400170018001c002000220026001d0021002e00380041000c000700120019001c0023002400280029003100360039003b003e003f004300460006000700080009000a000e000f0010001400170018001c002000220026000b0010801500170018001b00230026002b002c002d0031003a003b003c003f004000410042004400450047004900130015001e001e00220026002b002e002f00320037003a003b004100440045004600490001000200030004000b000d0011001200160019001a000e002b003a00130014001500180019001a001e00220026002a002d003100320033003400360037003d004600480019001a0036004800240027002800330039003e00430045004700490022002b0037004400460007000a0010001f001e002e002f0032003a00490004000d001200160017001c002000120029004000460011000b000c000f0023002c004100060008000e0027002a002b002c0035003700000005000c0013001400150018001b001e00220026003200020016002c003500480039003e003f004000200030001d0021002d002e002f0030003300360038003d003e00410046004700270028002a0033003400350043004700280029003c00400043004400110027003d0045000b000c000f0023002c0041001f002400340042001d0021002e0038004100130014002a003300370016001b0020002c003000350038003c004200470048004900130015001e001e002200260032004600250048003100020008001d0021002d00130014001500180019001a001e00220026002a002d003100320033003400360037003d00460048000400050007000a0023002400280029002f003000310036003b00000006002e00320038002e002e001e00220026002b002e002f00320037003a003b004100440045004600490019001a0009000f002c003900000001000600070011001200140019001c001e00200024002700280029002e002f003200330038003d003e0043003000030009001d0025003c0026003b00410045002f003e0016001b0020002c003000350038003c0042004700480049000200030004000500080009000a00130016001a001d001f0021002200250027002d802f0030003300340035003600370039003c0040004300440046004700480001001f002d0033003600460000000200060008001d0021002d002e00320038001e00220026002b002e002f00320037003a003b0041004400450046004900120019001a001c001f002900360039003e003f004000430046004800370041000b0010801500170018001b00230026002b002c002d0031003a003b003c003f00400041004200440045004700490024001c0039004300150018002d00310034003d003d00470027002a00340035003b0042004500130014001500180019001a001e00220026002a002d003100320033003400360037003d004600480009000f001f002b00370006000700080009000a000e000f0010001400170018001c00200022002600160020002c003000350048000c0019001a0036004800110017001c0020002400270028002a0033003400350039003b003d003e003f004200430044004500470048004900010003000b00130014001500180019001a001e00220026002a002d003100320033003400360037003d004600480014001800220026001d0021002d002e002f0030003300360038003d003e004100460047003b00450049001d0021002d002e002f0030003300360038003d003e0041004600470019001a00230025003c0001000200030004000b000d0011001200160019001a002a00340037003d004800000005000c00130015001b001e00160023002500280029002c00310038003a003c003f00400042004300440048004900110014001600110006000700080009000a000e000f0010001400060008000e000b0010801500000005000c001300140015000b000c000f0006000700080009000a000e000f001000140011001300140015001100060008000e001100000005000c0013001500010003000600108014001500020008000000010003000600070009000b000c000f001100120014000400050007000a000c000100030009000b000c000f0004000d00120016000d001000000005000c00130015000c0013001400150001000200030004000b000d0011001200160006000700080009000a000e000f00100012001400000005000c0013001400150000000200060008000e001300150004000d0012001600110000000200060008000e000500020000000100060007001100120014000400050007000a000d00100012001600060008000e00110000000200060008000e0011001500010002000300040006000b800d001280140016001600160011001300140009000f000c0001000200030004000b000d00110012001600000005000c001300150001000200030004000500080009000a000b000c000f001100130016000b0010801500120003000900000005000c001300140015000200030004000500080009000a001300160014000500160000000200060008001200000001000200040005000600070008000a0011001200140007000a0010000e000200040005000a0011000200000001000600070011001200140011000d00100016001500160001000200030004000b000d001100120016000b00108015000e000000160013001400150006000700080009000a000e000f00100014000d000e00100001000200030004000b000d001100120016001300140015000b0010801500000006000200030004000500080009000a0013001600010003000b000200030004000500080009000a00130016000b0010801500000005000c001300150009000f000400050007000a000d0010001200160013001400150000000400050007000a000d00100012001600130014001500000001000200030004000b000d0011001200160012000b00118013001400150001000200030004000b000d0011001200160004000d00120016000b000c000f001100130007000a001000160000006f6e65666f7877616974736f6e6568656e6869646573746865666f78686964657374686568656e68696465737468656f776c68696465737468656f776c77616974736f6e65666f78736c656570736f6e656f776c736c65657073746865666f78736c6565707374686568656e736c656570737468656f776c736c65657073657665727968656e6869646573657665727968656e776169747365766572796f776c68696465736576657279666f78736c65657073657665727968656e736c6565707365766572796f776c736c656570736f6e6562616467657268696465736f6e656f6c646f776c686964657374686572616262697477616974736f6e65726162626974736c6565707365766572797261626269747761697473746865736d616c6c6f776c68696465736576657279626164676572736c656570736576657279726162626974736c656570736f6e656f6c6472616262697468696465737468656f6c6472616262697468696465736576657279736d616c6c666f7877616974736f6e656f6c64626164676572736c65657073746865666f7867726565747374686568656e6f6e65717569636b72616262697477616974737468656f6c64666f78736565736f6e6568656e6f6e65736d616c6c626164676572736c65657073746865666f7867726565747365766572796f776c746865717569636b726162626974736c65657073657665727968656e666f6c6c6f77736f6e656f776c6f6e656f776c73656573657665727962616467657274686568656e666f6c6c6f777365766572796f776c6576657279717569636b726162626974736c656570736f6e65626164676572736565737468656261646765726f6e656f776c666f6c6c6f77737468656261646765726f6e656f776c666f6c6c6f77737468656f6c646f776c746865626164676572736565737468657261626269746576657279666f7873656573746865717569636b68656e657665727968656e73656573746865736d616c6c6f776c6576657279726162626974677265657473746865666f786f6e65666f786772656574736f6e65717569636b6f776c6f6e65717569636b68656e6772656574737468656f776c7468656f776c6772656574736f6e65736d616c6c68656e6576657279726162626974666f6c6c6f77736f6e656f776c6f6e65717569636b726162626974736565736f6e65666f786f6e6572616262697467726565747374686562616467657274686562616467657273656573657665727972616262697474686562616467657273656573746865736d616c6c666f787468656f6c647261626269746772656574736f6e656f776c746865717569636b666f78736565737468657261626269746f6e65666f786772656574736576657279736d616c6c6f776c7468656f6c6468656e736565736f6e656f6c646261646765726576657279666f78666f6c6c6f77736f6e65717569636b68656e6576657279717569636b626164676572736565736f6e656f776c6576657279736d616c6c68656e666f6c6c6f777374686568656e6f6e6562616467657267726565747365766572797261626269746f6e656f6c6468656e67726565747365766572796261646765726576657279626164676572666f6c6c6f77736f6e656f6c6468656e65766572796f6c646f776c666f6c6c6f77737468656f6c6468656e6576657279717569636b666f78677265657473657665727968656e6576657279626164676572736565736576657279736d616c6c6f776c6f6e656f6c64626164676572666f6c6c6f77737468656261646765726576657279626164676572666f6c6c6f7773746865717569636b68656e6576657279717569636b626164676572736565736f6e65626164676572746865717569636b7261626269746772656574736f6e656f6c646f776c6576657279736d616c6c626164676572677265657473746865626164676572746865736d616c6c626164676572666f6c6c6f777365766572796f6c647261626269746576657279736d616c6c626164676572666f6c6c6f77736f6e65717569636b6261646765720000
4	3	4	201	204	968	\\xc0000000000000000400000000000000e0000000000000000400000000000000f000000000000000050000000000000008010000000000000200000000000000100100000000000003000000000000002001000000000000370000000000000000020000000000003700000000000000700200000000000038000000000000005003000000000000140000000000000078030000000000001400000000000000c8030000000000005e0000000000000088040000000000002200000000000000c900000000000000cb00000000000000ca00000000000000cc000000000000000ebf2c3a25a75b103ccd886a64431ec600000000080000001000000019000000220000000000000008000000090000000000000002000000040000000000000017680100b15a0300c7b20300903906009fc406001d6307007c6e07002b7207003cd50700e7de080047ed080078ef080006f40800729d0a00d64f0b00cdcc0b00b4fc0b003e510c0015b10c0075280d007e780d00d0b40e00a0950f00f30510006e061000120f10003a191000b81e10002b2210005631100084341000013710009b401000164110001e53100045591000585c100001601000cf6810009f6f1000097210001578100090781000be7b10004d94100077a310008faf1000aeb81000c1bb100099d71000a4dd10003ee7100055f31000dcf91000d4fc100000000000020002000200020001000100020002000200020001000100020002000100020002000200020001000100010002000200020002000200020002000200010001000100020002000200020002000200020002000200010002000200020002000100020002000100020001000100020000000000000002000000040000000600000008000000090000000a0000000c0000000e000000100000001200000013000000140000001600000018000000190000001b0000001d0000001f0000002100000022000000230000002400000026000000280000002a0000002c0000002e000000300000003200000034000000350000003600000037000000390000003b0000003d0000003f00000041000000430000004500000047000000490000004a0000004c0000004e0000005000000052000000530000005500000057000000580000005a0000005b0000005c0000005e0000006a206d206c6172616e686f6a736b6b6c616d726e736e776e686f7572797220736e7561777279777902000000020000000200000002000000020000000200000002000000020000000200000001000000020000000100000002000000020000000200000004000000020000000200000001000000010000000200030000000200020003000000010003000200020003000200030000000200000001000200030001000300010003000100000002000100030000000200010003000000000001000000010000000100010003000000010000000200020003000200030000000200020003000200010003000200030001000300000001000100030000000200010003000200030000000100020002000300020003000000020000000200010000000100010003000100020003000300000000000200000000006a6f686e72756e736d61727972756e736a6f686e77616c6b736d61727977616c6b73000000000000
6	4	6	205	210	2688	\\xc0000000000000000600000000000000f00000000000000006000000000000000801000000000000070000000000000028010000000000000400000000000000380100000000000005000000000000005001000000000000910000000000000098030000000000009100000000000000c00400000000000092000000000000000807000000000000930000000000000030080000000000009300000000000000800a000000000000dc00000000000000380c0000000000007301000000000000d000000000000000d100000000000000d200000000000000cd00000000000000cf00000000000000ce0000000000000047c3f9b3f01fe21d04edd6c6ea466a42a82aaabadb6ea53a000000002700000067000000a7000000e90000002b010000730100000000000027000000400000004200000048000000000000000100000003000000050000000600000000000000e1130000212700006b340000cf3900000540000019440000ab5000009d750000e17f00000689000076970000cb990000c09a000082a20000d6b3000061c500008be00000640b01009b0c010082220100a0420100dc6401006cb60100cabe0100a0de01009124020082400200f6550200c35c020091830200309d0200ada30200cea30200fda3020040de02004bf0020076060300042f030054400300548d0300a1a103007da303006ad8030060e70300dc2904006c410400f75004006e9f0400f0d7040019ef0400fef60400970f05003f130500d2170500193e0500b25805002b680500cd6a050005820500988705000a8b05004fa9050045c4050043e905005ef30500331e06004667060086b30600a1d70600dbd9060025e7060057f906007a00070066030700bb1c0700412b0700613c0700a04a0700b44f070091660700866907008c9f0700a1a00700d9bc07003cd507009bdd0700401c08003b460800445d0800d5650800e4840800bbf20800032009005937090059540900867d0900a5860900c4860900d4af090085d40900fed6090053e10900070d0a00b5570a00e1590a00076b0a00df6d0a00926f0a00e7780a005f850a0031ab0a009bc70a00b2030b005c0e0b0001280b000c460b00d3600b007e800b0057bb0b007cd80b0070090c004f2a0c0034310c0050660c0024df0c00c53d0d00f03e0d00968c0d00caa50d00d0d30d0006ec0d00e3220e00482d0e0089400e007f650e00be940e0013b80e00b0c30e0033230f00c2490f003f4a0f00767b0f00569c0f003cc00f002bdd0f000000000002000600010006000100020006000100060001000100060002000200010002000100060001000100010001000600020002000100010001000600010002000100020006000100010001000600010001000100010002000100020001000200010002000200020001000100010001000100010001000100020002000200010002000200020002000600010001000100020001000200010002000200060001000100010002000200010001000200010002000100020006000100010001000100060001000100010001000200010006000200020001000100020001000600010002000200010002000100010006000100020002000600060003000200010002000100020001000200010002000100060002000100060002000200020002000100020002000000000000000000000002000000040000000500000007000000080000000a0000000c0000000d0000000f0000001000000011000000130000001500000017000000180000001a0000001b0000001d0000001e0000001f000000200000002100000023000000250000002700000028000000290000002a0000002c0000002d0000002f000000300000003200000034000000350000003600000037000000390000003a0000003b0000003c0000003d0000003f0000004000000042000000430000004500000046000000480000004a0000004c0000004d0000004e0000004f000000500000005100000052000000530000005400000056000000580000005a0000005b0000005d0000005f0000006100000063000000650000006600000067000000680000006a0000006b0000006d0000006e000000700000007200000074000000750000007600000077000000790000007b0000007c0000007d0000007f000000800000008200000083000000850000008700000088000000890000008a0000008b0000008d0000008e0000008f0000009000000091000000930000009400000096000000980000009a0000009b0000009c0000009e0000009f000000a1000000a2000000a4000000a6000000a7000000a9000000aa000000ab000000ad000000ae000000b0000000b2000000b4000000b6000000b9000000bb000000bc000000be000000bf000000c1000000c2000000c4000000c5000000c7000000c8000000ca000000cc000000cd000000cf000000d1000000d3000000d5000000d7000000d8000000da000000dc0000002f20302031203220332038206120632065206620672069206a206b206d206f2070207220202c302d302e322e342e312f342f6f2f20302e30303032303330373039303a30203130313231343137313831393120322e323032363220332d333233333320343034363432353635383520362d363536383639362037363720382c383038313820392c39323938393a39203a303a313a323a313d323d353d363d63616e61756120626163636365636863746320643a643d6465642065646566656e657065726573657465766579656f66726665676568636965696e696f6a656b756c206d736d206e666e736e746e206f626f6c6f6d6f726f61706f70747020726472657269726f727372747220732f733d73657368737773207465747274207573756976657720790000020000000600000003000000080000000100000001000000030000000200000004000000020000000200000008000000010000000100000002000000010000000200000002000000020000000c0000000100000001000000010000000100000001000000020000000300000001000000080000000d00000007000000020000000600000006000000010000000100000001000000010000000100000001000000030000000800000002000000080000000a000000010000000600000001000000010000000100000001000000010000000100000001000000010000000300000006000000020000000200000001000000020000000100000003000000010000000100000001000000010000000100000001000000010000000600000002000000080000000300000001000000010000000100000001000000010000000300000002000000010000000100000002000000010000000100000002000000020000000400000002000000020000000200000002000000080000000200000002000000010000000400000004000000020000000200000001000000070000000300000002000000040000000200000002000000080000000100000001000000010000000100000002000000020000000600000002000000020000000600000001000000010000000100000004000000010000000100000001000000010000000200000006000000020000000100000002000000010000000200000002000000020000000100000002000000020000000300000003000000020000000100000001000000020000000200000001000000000000000300040000000580030000000580050001000200000005800100000005800500050000000580010002000300040004000300040005000000058005000500050000000000058001000200030004000500030000000000058005000100020004000100020000000580050002000000000005800400010005000000030004000300010002000500010002000500010002000300040004000500050001000500050005000500030005000300040001000200030004000400030004000300040003000400030004000000058005000500020001000200000000000500050003000400010002000000058004000000050003000400010002000500000003000400050001000200050003000400000005800400000005000200000005800200020000000000010005000500000005800300040001000200030000000100020005000000058001000100020003000400050003000400050005000000058005000300040001000200000005800000058003000400050001000200050003000400000001000200010001000200050002000300010000000580030004000200000005800300040001000200030004000300040004000300040003000400323032362d30332d30322030393a30303a313820494e464f204a6f622038303720506175736564323032362d30332d30322030393a30303a313920494e464f20474554202f6f72646572732f3139383120616e7377657265642032303020696e20313033206d73323032362d30332d30322030393a30303a323620494e464f20474554202f6f72646572732f3436353620616e7377657265642032303020696e20313236206d73323032362d30332d30322030393a30303a303220494e464f204361636865207265667265736865643a20656e74726965733d323635382c20657669637465643d3532323032362d30332d30322030393a30303a313420494e464f204361636865207265667265736865643a20656e74726965733d313736392c20657669637465643d3638323032362d30332d30322030393a30303a303720494e464f204163636570746564206b657920666f72206f6c752066726f6d203139322e302e322e343020706f72742033333236380000000000
7	4	114	212	325	9672	\\xc00000000000000072000000000000005004000000000000720000000000000018060000000000007300000000000000e8070000000000001100000000000000300800000000000012000000000000007808000000000000390200000000000060110000000000003902000000000000d8150000000000003a02000000000000c01e0000000000002c0100000000000018210000000000002c01000000000000c8250000000000009007000000000000e834000000000000641b000000000000dd00000000000000ea00000000000000ed000000000000000e010000000000001a01000000000000270100000000000035010000000000003901000000000000e300000000000000eb00000000000000f800000000000000ff0000000000000004010000000000001e010000000000003a01000000000000430100000000000045010000000000000f01000000000000e000000000000000ee00000000000000fa00000000000000fb000000000000000d0100000000000032010000000000003c010000000000002f0100000000000037010000000000002801000000000000d800000000000000d900000000000000de00000000000000f900000000000000fc000000000000000a0100000000000016010000000000001c0100000000000024010000000000002e0100000000000033010000000000003401000000000000d400000000000000da00000000000000dc00000000000000df00000000000000e100000000000000e200000000000000e600000000000000e700000000000000e900000000000000ec00000000000000ef00000000000000f000000000000000f400000000000000f500000000000000f600000000000000fd00000000000000fe00000000000000020100000000000005010000000000000601000000000000070100000000000008010000000000000b010000000000000c01000000000000100100000000000012010000000000001301000000000000180100000000000019010000000000001d010000000000001f01000000000000210100000000000029010000000000002b010000000000002d0100000000000031010000000000003b010000000000003f0100000000000040010000000000004101000000000000420100000000000014010000000000003e01000000000000e500000000000000e800000000000000f100000000000000f300000000000000030100000000000015010000000000001b0100000000000020010000000000002201000000000000250100000000000026010000000000003d010000000000004401000000000000000100000000000036010000000000003801000000000000d600000000000000d700000000000000e400000000000000f2000000000000000901000000000000110100000000000017010000000000002a01000000000000db000000000000002301000000000000d500000000000000f700000000000000300100000000000001010000000000002c010000000000001651e0ea6d7578be238aa7adedba0df91c781f1a7f549459617a1096499392fc76d0486c1a878929c39653dd8fb480668a40833cbf66a0e2dace1dd34c57e5227ea2bcef8b5433224187ea8013872dcd79a31a6bc959c1e0deba29179a82dfa71d223306c48921960c752c069d8d3a61c01d225a7d679ef780be51f37d8431375e7873fa94dd4a0735c26d0ceba3a7d37a426dbeece3e7f0bbae6f6e4d5a9262375e80e6e2d961e9584bdbb19d7548d1678f048bf2676f71049068a12bfa92b76fd2c6714b245700e663e08b45f3872132650152212ab5b98e5c551cbb4d4cb861713580e8a7279a2a220abf8b5c1b1f860b318bf5add378619d20d85ddd8fa5fbd7eadc2d08627489300d37df1c2666b9892ef24a02fcd7f5f8fe04f85a1193bf5565283beaff05aeae2fac2c44a05a4487ea58be8e43f6a230168f3745cdf34af886c57cc003869b91e06d26f4945f99694e76928a2800026b4cc99e406515f9014c80b09609fb48dd3ddb51976f27efd839aceb17c45cd0acd68ba9dd5e383388da7ab6e2c13d30e7fda2f30784e78537dd8029ef9394f78a457f5450e0b54143542863b1952aa0aa213e8f318c273cfc6d7a87dc8850735753f3a4b2e802424db1793ee41b8d00000000270000004e000000750000009c000000c3000000ea00000011010000380100006001000088010000b0010000d801000000020000280200005002000078020000a0020000d9020000130300004d03000087030000c1030000fb030000350400006f040000aa040000e60400002405000063050000a2050000e1050000200600005f0600009e060000dd0600001c0700005b0700009a070000d9070000180800005808000098080000d8080000180900005809000098090000d8090000180a0000580a0000980a0000d80a0000180b0000580b0000980b0000d80b0000180c0000580c0000980c0000d80c0000180d0000580d0000980d0000d80d0000180e0000580e0000980e0000d80e0000180f0000580f0000980f0000d80f0000181000005810000098100000d8100000181100005811000098110000d8110000181200005812000099120000da1200001c1300005e130000a0130000e21300002414000066140000a8140000ea1400002c1500006e150000b0150000f2150000341600007c160000c41600000c170000551700009e170000e71700003018000079180000c21800000b190000541900009e190000e8190000331a00007e1a0000ca1a0000171b0000641b0000000000002700000028000000390000003a0000003b0000003c0000003e0000003f00000040000000410000004200000048000000490000004a0000004b0000004c0000004d0000000000000000000000080000001100000012000000190000001a0000001b0000001c00000028000000510000005300000060000000630000006b0000006d0000006f00000070000000720000007c00000042090000c2120000e1130000e11b00008e1d0000ad26000021270000403000006b3400005f390000cf390000b53f000005400000194400004d4e0000ab5000006c570000cb6200003a6c00009d750000ed750000e17f000099800000d08100002b88000006890000b88900000e9400007697000095970000cb990000c09a000082a20000aca6000078b10000d6b30000ebbf0000e4c200002ac4000061c500008be0000037e2000002ed000053ed000005f70000c0fa000043090100640b01009b0c0100f61201008314010001170100a21d0100c21d010082220100c52701005028010090320100433c0100a04201007d500100c1500100305a0100eb5d0100dc64010027660100d66901002c7a01004e9f010078a701006da801008da801006cb601005bbd0100cabe010016c101000cc20100cec4010049c60100dad1010057dd0100a0de0100a7ef010039f70100c6f80100b80b02003d130200da1e02003322020091240200a833020004350200743e020082400200f6550200c35c0200336f020091830200bc8702003f960200309d0200f29f02009ea10200cea30200fda3020026a40200c4b20200eec8020084ce0200ebd3020021d502007ddb020009dd020029dd020040de0200f2e40200c7ea0200e7ea02004bf00200fef902007606030028070300e80d030048190300042f030088350300353703005a480300124e030076530300435c0300d5670300536a0300f4700300167b030007970300a1a103007da3030066ab030045ad03003db103002eb803007ecd03008ed403006ad8030041de0300a0f20300bff203008bfd030067140400e11404001f180400cc1904002b250400dc290400a8300400f2310400184c0400f7500400ad550400095f04008f660400a37e04008a860400a98f0400d39304006e9f0400eaa2040097a4040014b0040084c20400a3cb0400e3d60400f0d704009bda04000ddb040002e0040021e0040072e00400cee10400f8e6040024ea040019ef0400dff604004ef704000ffe0400970f05003f130500d2170500ca2405005b30050081380500193e0500383e05009c430500ff4c05001b580500b2580500295a0500795a05003a6105002b680500cd6a0500bb7f05000582050098870500da8805000a8b050039940500969e0500f1a0050063a10500a6a50500c7a605004fa905007ab0050026bb0500a4bd050043e90500b1ed05005ef3050024f50500fff50500b7fe05008e040600460806002910060011130600331e0600701e0600cf200600e027060092310600f1450600834d0600104f06002f58060046670600b9670600d07606007c780600ef7f06009b810600fa8306000a8b0600699f0600d9b1060086b30600cabb0600f4d10600a1d70600dbd90600a7db0600fae206001ae30600c6e4060025e7060035ee06003cf60600e8f7060057f906007a0007000701070066030700bb1c0700f51e0700342a0700412b0700533307001f350700613c0700304a0700504a0700a04a0700de6507009166070086690700916f0700007907001f820700ac8307008a910700ee9607008c9f070051a00700a1a007007bad0700cbad0700d9bc07001ebe07003dc707005dc70700bbc907003cd507007fda07009bdd0700d8dd0700b5f40700770e0800a5100800f610080096170800401c0800761c0800d82a0800563f08003b460800f94c080009520800d565080020740800317b0800e4840800038e08002297080043990800d5a0080062a208002ea4080081ab080040d30800edd408004bd708000fe80800bbf2080006f408001b0f0900c810090003200900d02909002d2d090059370900763a09008d490900b7560900b85f0900ea6809005a710900867d0900937e0900a5860900c48f0900e6990900829d0900a19d090005a30900d4af090083b7090030b90900e2b9090085d40900fed6090024df090053e1090043e809005ef30900a2f30900cc000a001c010a009c040a00dd070a00070d0a0070110a008f1a0a000d1d0a00ef360a009c380a004f420a00fb430a0006480a00b5570a00e1590a003c600a00c9610a0047640a005b690a00e86a0a00df6d0a00926f0a00e7780a00297e0a0038800a005f850a0054940a00d4960a00729d0a00079e0a0031ab0a0072c70a009bc70a005ecf0a0073ea0a00b3f50a007ff70a00d2fe0a00b2030b00f5080b005c0e0b0013120b0092260b0001280b009d2a0b0044390b00103b0b0099400b000c460b002c460b00fd580b00d3600b001c620b006d620b003e750b00307c0b007e800b009d890b00558d0b00c88d0b00df9c0b008b9e0b00aaa70b0009aa0b00bab70b0057bb0b001ac30b0097c50b00f7d00b007cd80b00f6d90b00ede00b0015e30b00c9e30b00d3f00b006cf10b0057f60b0003f80b00dffb0b0028090c0070090c00330d0c0016270c00c2280c004f2a0c0034310c0050510c001d540c0082590c002e5b0c00c1640c00e1640c0050660c00e06d0c00ac6f0c005e700c0022810c00b3890c00b18a0c00bf9e0c008db30c0048b70c0098b70c0039be0c0038cc0c0089d30c009ada0c0024df0c00abf80c0082fe0c00ca010d000c150d0065180d00c31a0d0007220d008a290d00a6340d00f03e0d0004490d0024490d0023520d00ad610d0028650d0065650d00a9770d0037780d00e3790d00ee7d0d00968c0d00f0a00d00caa50d00dea90d0071bf0d0090c80d00d0d30d0062db0d00efdc0d0019e10d000de60d0044e70d0006ec0d00b4ec0d00fbfa0d005afd0d007a0f0e00e9180e009c220e00e3220e00482d0e0067360e0089400e0044440e00a8490e00c7520e005b530e0007550e00555d0e0085600e007f650e00706c0e00d9700e00be940e00b1990e0064a30e00b4a30e006fa70e009bb10e0013b80e0032c10e00fec20e00b0c30e006dc40e0073d40e0020d60e003fdf0e006ee10e00dafc0e002cfd0e009a0a0f008b110f0043150f00381c0f0033230f00cc240f00db260f00c2490f003f4a0f00fd4b0f001c4c0f001c550f00b66b0f00c56d0f00156e0f00767b0f00c37d0f00068a0f0016910f00569c0f00aba30f0075a50f0041a70f00ffb40f0063ba0f003cc00f0035cd0f0040d10f002bdd0f00e7df0f0030ed0f00aaed0f001bf90f000000000003000e00020010000100010001000800050002000200720003001d003100010072000100010002000100020072000700010001000f0005000600200001007200310010000100010003000300030002001000220001000100010001000100010072000f00010007000a00010001000f0001000300010001000f000200010002000100030003000100030005000e00030001006f000100310001000900030004000100040010000c0001000200010005000200010004000100010001000500080072000100040005000100310001000100310072000300010001000e000f00020001000100010005000300010001000200010001000200010001006100010001000100010001000e00030005000100010001000f0008000100030003000b00050002001000010009000100010002000e000100010001003100030004000100370004000100030001000600010001001200010001000c0001000100080031000400070001000100010001000e000100100001000f0001000f0004001d00010004000100200002000200010001000f000200040001000f000300010005001000010031000100040003000200030001001000010008000700100002001000010003000300010001000e000100100001000200010001000500010008000100100004000100020002000100070001000300020061000100010020000900010002000100010001000100010004003100160001000e000f00010003001500030001003100010003002e00020002000f00010001000100040001000100100001002900030005000f0003000400010003001100010010000100030005000400020004000f000300010001003100030002001000040001007200020001000d000100050001000100010001000700010004000400010001001100030005000f000400010013000200030006007200110003000100020001000500030008000100010005001100270002000f0001000100010001000200030001006400040002000300020001000100010002001000310001001200040001000400080031001d000300030061000100060004000100020009003100050001000200010002001000010022000100010010000500010001000e000e00010001000f0001000100020003007200040003000500010001000100140003001d00030001000100100003000400020001000100090001000100030001003100060001000100720072000300010001000100070002002800010001000400010009000300010001000100040005000300040001003100030002000400010002000300090001000100100007000100010002000e0001000900010002000300030001003100030001000100070001000400050002000300310003000100140001000100010005000500030001000400010001000100010003000300720001000300100001000100010004000e0008000500010072000100010008000100030003000200020001000e0003001000010003003100100003000100030001000200060010000300060002000800030001000100010001001000040002001000020005000e0002000000000000000000000003000000090000000b0000000e0000000f0000001000000011000000190000001e000000200000002200000024000000270000002f0000003d0000003e0000004000000041000000420000004400000045000000470000004900000050000000510000005200000054000000590000005f00000067000000680000006a000000780000007b0000007c0000007d000000800000008300000086000000880000008b00000095000000960000009700000098000000990000009a0000009b0000009d0000009f000000a0000000a7000000b1000000b2000000b3000000b5000000b6000000b9000000ba000000bb000000bd000000bf000000c0000000c2000000c3000000c6000000c9000000ca000000cd000000d2000000d8000000db000000dc000000de000000df000000ed000000ee000000f0000000f3000000f7000000f8000000fc000000ff0000000b0100000c0100000e0100000f0100001401000016010000170100001b0100001c0100001d0100001e010000230100002501000027010000280100002c010000310100003201000040010000410100004201000050010000520100005501000056010000570100005d0100006c0100006e0100006f010000700100007101000076010000790100007a0100007b0100007d0100007e0100007f0100008101000082010000830100009101000092010000930100009401000095010000960100009c0100009f010000a4010000a5010000a6010000a7010000a9010000ab010000ac010000af010000b2010000bd010000c2010000c4010000c7010000c8010000d1010000d2010000d3010000d5010000db010000dc010000dd010000de010000ec010000ef010000f3010000f4010000fa010000fe010000ff0100000202000003020000090200000a0200000b0200000d0200000e0200000f0200001b0200001c0200001d0200002502000033020000370200003e0200003f02000040020000410200004202000048020000490200004c0200004d0200005c0200005d0200005f020000630200006b0200006c0200007002000071020000790200007b0200007d0200007e0200007f020000810200008302000087020000880200008a0200008d0200008e020000930200009602000097020000a5020000a6020000aa020000ad020000af020000b2020000b3020000b6020000b7020000bf020000c6020000c9020000cb020000ce020000cf020000d2020000d5020000d6020000d7020000dd020000de020000e1020000e2020000e4020000e5020000e6020000eb020000ec020000f4020000f5020000f8020000fc020000fd020000ff0200000103000002030000090300000a0300000d0300000f0300001d0300001e0300001f0300002703000030030000310300003303000034030000350300003603000037030000380300003c0300004a0300005203000053030000610300006303000064030000670300006f0300007203000073030000810300008203000085030000aa030000ac030000ae030000b0030000b1030000b2030000b3030000b7030000b8030000b9030000bc030000bd030000dd030000e0030000e5030000e7030000ea030000ee030000ef030000f2030000f4030000f5030000f8030000f9030000fc0300000104000005040000070400000b0400000d040000100400001104000012040000200400002304000025040000280400002c0400002d0400002f04000031040000320400003f040000400400004504000046040000470400004804000049040000500400005104000055040000590400005a0400005b0400005d0400006004000065040000670400006b0400006c0400007f04000081040000840400008a0400008c0400009504000098040000990400009b0400009c040000a1040000a4040000a6040000a7040000a8040000ad040000af040000be040000c0040000c2040000c3040000c4040000c5040000c6040000c8040000cb040000cc040000da040000de040000e0040000e3040000e5040000e6040000e7040000e8040000ea040000ed040000fb040000fc040000090500000d0500000e0500001205000014050000220500002a0500002d050000300500003e0500003f05000045050000490500004a0500004c050000550500006305000068050000690500006b0500006c0500006e05000071050000720500007c0500007d0500007e050000810500008605000087050000880500008e0500009c0500009d0500009e050000a0050000a1050000a2050000a4050000a7050000a9050000ad050000b0050000b5050000b6050000b7050000b8050000c7050000ca050000d2050000d5050000d6050000d7050000da050000dd050000e1050000e3050000e4050000e5050000e7050000e8050000e9050000ec050000ed050000fb05000001060000020600000306000005060000070600000a0600000b0600000c0600000d06000014060000160600001b0600001c0600001d0600002106000022060000240600002706000028060000290600002a0600002e06000033060000360600003a0600003b060000490600004c0600004e060000520600005306000055060000580600005a0600005b0600005c0600005f0600006606000067060000680600006a0600007006000071060000730600007406000076060000790600007c0600007d0600008b0600008e0600008f0600009006000097060000980600009c060000a1060000a3060000a6060000b4060000b7060000b8060000cc060000cd060000ce060000cf060000d4060000d9060000dc060000dd060000e1060000e2060000e3060000e4060000e5060000e8060000eb060000ed060000ee060000f1060000f4060000f5060000f6060000f7060000fb06000001070000090700000e0700000f0700001107000012070000130700001b0700001c0700001f070000220700002407000026070000270700002d0700003007000033070000340700003707000045070000480700004b0700004c0700004f0700005007000052070000580700005b0700005e07000064070000660700006e0700007107000072070000730700007407000075070000780700007c0700007e0700008107000083070000880700008e070000900700002f20302031203220332034203520362037203820392061206220632065206620672069206a206b206c206d206f20702072207320742075207720202c302d302e312e322e332e352e362e372e382e392e312f322f332f342f352f362f372f382f392f6f2f20302e3030303130323033303430353036303730383039303a3020312c3130313131323133313431353136313731383139313a3120322e3230323132323233323432353236323732383239323a3220332c332d3330333133323333333433353336333733383339333a3320342c3430343134323433343434353436343734383439343a3420352c3530353135323533353435353536353735383539353a3520362c362d3630363136323633363436353636363736383639363a3620372c3730373137323733373437353736373737383739373a3720382c3830383138323833383438353836383738383839383a3820393039313932393339343935393639373938393a39203a303a313a323a333a343a353a313d323d333d343d353d363d373d383d2061636166616c616e616f6172617361756176612062616261636363656368636f63746320643a643d646564206563656465666569656e657065726573657465766579656f667266746665676568206961696369646965696d696e696f696f6a656b696b696c756c206d616d656d736d206e616e656e666e6e6e736e746e766e206f626f6c6f6d6f6e6f726f756f61706f707470207261726472657269726e726f7272727372747220732f733d73657368737473777320746174657469746f7472742075737574756176697661776577207931000000720000003a000000af00000005000000100000000600000003000000090000000500000002000000490000000400000013000000230000002c00000031000000a5000000110000001100000001000000350000000800000017000000130000000c000000090000000e0000000f00000010000000e4000000200000000b00000028000000010000000400000001000000020000000300000002000000070000000700000005000000020000000500000005000000020000000a000000060000003100000049000000200000003400000011000000f1000000840000001400000015000000140000000f0000000c0000007f000000070000002000000003000000080000000b0000000f0000000600000008000000080000000b00000007000000040000002b0000000b0000008a00000040000000a30000000b0000000b0000000b000000090000000e0000007e0000000500000006000000060000000e0000001d000000010000007200000006000000090000000c000000060000000400000005000000040000000500000009000000060000000e00000026000000050000000f00000003000000060000000b0000000b0000000d000000050000000700000006000000010000000c0000002700000003000000070000000700000003000000070000000d00000007000000050000000400000008000000080000000f000000220000000200000072000000020000000300000001000000050000000400000002000000050000000400000001000000030000000d0000001900000001000000040000000500000003000000010000000300000005000000010000000200000005000000040000000d0000001800000001000000050000000500000004000000060000000600000005000000030000000200000002000000040000000a0000001a000000020000000300000024000000030000000a000000030000000200000004000000010000007a00000010000000830000000f0000001100000014000000190000001700000002000000070000000500000002000000050000000200000004000000050000000a0000001f000000030000000e00000037000000040000001b0000000300000008000000030000001100000004000000100000000f0000000f000000100000000300000013000000620000001000000010000000310000001000000003000000740000001000000001000000100000000f000000760000002500000031000000100000000f000000700000002d0000000300000031000000200000000500000004000000100000000e0000001000000005000000a500000003000000110000000f000000020000000f000000050000001f000000070000000300000031000000420000000600000008000000610000000300000031000000100000000e00000068000000110000000500000020000000060000005200000003000000080000000f0000000f00000023000000030000003100000051000000140000000e000000200000000300000031000000180000003c00000031000000100000001600000010000000090000003100000043000000090000002b0000000600000006000000100000000500000016000000030000000e000000130000000e000000320000000f0000006f007000710011001a8022002e0033003c0017006e003f0051005f8034001c006d001c001d00280052005300630064006d000a0025004c005b006c00200055001a002600000071806f007000710011001a8022002e0033003c0060006e801b00218023002d802f0030003100320034003b803d003e00400050802a00000071805c004b0020006a004a003f006a00000071803000340036003a006400650066001a003e0060006e802900380054005c00630012006d006e006f007000710011001a8022002e0033003c00600071806f00000071801b00218023002d802f0030003100320034003b803d003e00400050803f0051005f80320035001d004e0070006f00700071006f0070007100250039003f0051005f8011001a8022002e0033003c003d004e006000718063005600280019005b0041000000718060006e804d000700140022003c0058006d006f0002000a0011001a001e002b002d00350046006a004e004a0060006e80360012006d006e006c00340060006e8015004a002d001b00620011003c004f00690012006d006e001a003b00610071001b002b003f0046006a0011001a8022002e0033003c00030004005b006e0000006e8027001b00218023002d802f0030003100320034003b803d003e004000508063000800108032003900430011001700650066004e001f003d0040006e003f0051005f800b000c00210039003a003b003c003d00570060006700700066003d005c00560013006300670068006b0040006900500004002c00450047004400270046001e0026003a004b005d0000000780000071803e0028003a005a006800070018002f005a005e0050001b00218023002d802f0030003100320034003b803d003e0040005080460002001b00218023002d802f0030003100320034003b803d003e0040005080000071806f00700071004d00060011001a8022002e0033003c0004000d002300240027003f0045004600470059005a005b005c005d006c00140069005f000b00230015001800600062006a0012006d006e003f00660055006900710052005000620043004900000010801b00218023002d802f0030003100320034003b803d006e804100390029006600380011001a8022002e0033003c000e0031006e00000014002100540059000f0070002f0060006e800000078022006f00700071005c0062006900060007000e0018001a0027004c005e006000610062000e001b002a0031006e00380065003f0051005f8035000f0015001d0039003b0048004a0050006a00530063006c006d0011001a8022002e0033003c00690047002b001b00218023002d802f0030003100320034003b803d003e00400050802d0033004200110017006500660010001b003e80400050806100640022002e0033003c005c006f00700071004d001300150043004b0060006400000044006000718005004900060007000e0018001a00270033004c005e0060006100620014003b0001001800320038003e005a005d005f001b00218023002d802f0030003100320034003b803d003e004000508022002e0033003c0013001500310043004b0060006400230021003000320011001a8022002e0033003c0030003f0051005f80120000000800120017001e0029002a002b002c002d003e00650066006b006e003a0060006e800d00150045004a0011001a8022002e0033003c0060006e801a0002003e0042005d00610011001a8022002e0033003c0060007180400069001d006b006400670060006e801e0020000d001b00600070006e0060006e802000550067002c0015001800600062006a003f0051005f804b001b00218023002d802f0030003100320034003b803d003e0040005080310011001700650066006f007000710025003e006f00700071002b003f0051005f80480011001a001e003500430046005e006a00010027002a002e005a005d005f003f0051005f80400068003f0051005f806d006f00700071000d00310055004d00590011001a8022002e0033003c006c003f0051005f8003003e00410030003b000600160030006b0070005d0008001d002100260045006f007000710006003f0051005f800b0039004300560026000d005500600062005b0003001400220035003c0058006f00360037004000490014006900000010801b00218023002d802f0030003100320034003b803d006e8040000e0011001a8022002e0033003c00600071802400270029002c003700460047004c004e003d004d004f004c002300470068003a0045006f00700071001b00218023002d802f0030003100320034003b803d003e00400050800000078011001a8022002e0033003c0024000500170019001b0025002600480049004a004b0056006a006f00710060006e80430028004200490013003f0051005f806300670068006b00370053006e0057001b00218023002d802f0030003100320034003b803d003e00400050801b001c0038003b001b00218023002500260028002a002b002c002d002f00300031003200340035003600380039003a003b003d003e0040004580480049004a004b004d004f00500052005300630064006d005100660030004f0060006e805a00540038002f0036004d0057003a0010003f0051005f800c001b00218023002500260028002a002b002c002d002f00300031003200340035003600380039003a003b003d003e0040004580480049004a004b004d004f005000280037004300060016003f006a00700060006e800200130064001100250051005b005a00290036004f000000108066003f0051005f8059000600270053002a0031003d0047004b000f003c004100550035003d0026005d006000620060006e806f00700071001b005e001b00218023002d802f0030003100320034003b803d003e0040005080160019006c00270053003f0051005f8028003a004f005a003300000071802f003a0064000000080012001e0029002a002b002c002d003e00650066006b00680019001f003200470061005d000c006600410019001f003200340046004b005e006000030005005800610022002e0033003c0028002600000010806f00700071000700090058005f00680060006e8016005c00650067003100040008000d0010002300240027002d0030003f0045004600470059005a005b005c005d006c00600062006f007000710022002e0033003c00610064000000718011001a8022002e0033003c006f007000710021002d00330055002a002e00510023002c003600640065003600640065000000078051006e0003002000370061006a00000010800d0011001a8022002e003200330039003c003d00430045004e006000718007002f0060006e800b0042006b002400230054006f00700071002500000010801b00218023002d802f0030003100320034003b803d0071800c00120020005700350068000e00360038006c006d00210037004f0005000c003f0051005f801b00218023002d802f0030003100320034003b803d003e00400050802a00030004000b001100160022002f003e00448051005800680069000f003900480050006b002400630067006900000007801b00218023002d802f0030003100320034003b803d003e004000508011001a8022002e0033003c0060006e801e002b002d00020042004c00000010801b00218023002d802f0030003100320034003b803d006e80080022002e0033003c006100640022002e0033003c0044004a0065000c001200450049004e0057006f00700071001b00218023002d802f0030003100320034003b803d003e004000508013006300670068006b0037002a0041002900240056003f0051005f806a0011001a8022002e002f0033003c004e00600071803d0053003f0051005f800a0025004c005b006c0044003e0011001a8022002e0033003c000500170019001b0025002600480049004a004b0056006a006f0071003700350060006e806c003b00090039006f0070007100000071801f00480054006f00160019006c0008001d0021003d004100450069006d000100030004000b001100160022002f0031003e00448051005800680069006f007000710011001a8022002e0033003c0060006e806f007000710018006b003f0051005f803b006100710022002e0033003c001e0020000400520008001080470064006f007000710057001b00218023002d802f0030003100320034003b803d003e00400050801c001d002900300034006b0052001f00000071800000718012006d006e0021002c005f000a0014002900350048004f00710048005400080010803f0051006e801c0024003b004000480049004c0008001080160019006c0063004f005f0048005e006f0071001f004a00560066006b006f00700071001f004a00560057004b001b00218023002d802f0030003100320034003b803d003e004000508018005e00650064006700240027002d0049005800580061002b00340053000800108067000a003f0051005f80000021002c002f0034003a0059001f001c002200420011001a8022002e0033003c00460008001080650034005b00130049004c0008005000520028001b00218023002d802f0030003100320034003b803d003e00400050806f00700071001d005e001000230028003000330044005400420017001c0037005f0017001c00370046005b00230063006f00700071001b00218023002d802f0030003100320034003b803d003e00400050806f007000710047000b000c002100240027002900370039003a003b003c003d00460047004c004e00570060006700700025004800200015001800600062006a0009002c003b00570062004a004c005a004400090039005900630042003c002c0065006f00700071002a0058006100000071801a000e002b0040003f0051005f800f004e005000240051005200680011001a8022002e0033003c001b001e002a002b002d002e0036003800160034005c00650067000000000071801a0049002400270029003700460047004c004e0061006f0070007100160019006c0029004f001a002600410011001a8022002e0033003c006f00700071003f0051005f8031000000100018001b00218023002d802f0030003100320034003b803d003e00400050803f0051005f80510069006d001c0041004b00620001006c006d0007000900320058005f0068003f0051005f806f00700071002400250032006300670069001e0067001d0040004200450046004c004e0070006f007000710044004c004d002d003f0051005f8045006f007000710051006d003f0051005f800100590023003800500054005c0011001a8022002e0033003c0014006900323032362d30332d30322030393a30313a323420494e464f204a6f622039333720506175736564323032362d30332d30322030393a30323a323320494e464f204a6f622037303520506175736564323032362d30332d30322030393a30323a333920494e464f204a6f622034323520506175736564323032362d30332d30322030393a30353a313720494e464f204a6f622037343520506175736564323032362d30332d30322030393a30363a303520494e464f204a6f622037343020506175736564323032362d30332d30322030393a30373a303320494e464f204a6f622031373020506175736564323032362d30332d30322030393a30383a313120494e464f204a6f622039373120506175736564323032362d30332d30322030393a30383a333020494e464f204a6f622034353120506175736564323032362d30332d30322030393a30313a353420494e464f204a6f62203830362053746172746564323032362d30332d30322030393a30323a333020494e464f204a6f62203236342053746172746564323032362d30332d30322030393a30333a343320494e464f204a6f62203232352053746172746564323032362d30332d30322030393a30343a303520494e464f204a6f62203439342053746172746564323032362d30332d30322030393a30343a333220494e464f204a6f62203837302053746172746564323032362d30332d30322030393a30363a313920494e464f204a6f62203831322053746172746564323032362d30332d30322030393a30383a333520494e464f204a6f62203832382053746172746564323032362d30332d30322030393a30393a323120494e464f204a6f62203738392053746172746564323032362d30332d30322030393a30393a333720494e464f204a6f62203130362053746172746564323032362d30332d30322030393a30353a3235205741524e20496e76616c696420757365722062616f2066726f6d203139322e302e322e3835323032362d30332d30322030393a30313a3332205741524e20496e76616c6964207573657220746f6d61732066726f6d203139322e302e322e37323032362d30332d30322030393a30323a3432205741524e20496e76616c6964207573657220696e65732066726f6d203139322e302e322e3530323032362d30332d30322030393a30333a3435205741524e20496e76616c69642075736572206b696d2066726f6d203139322e302e322e323234323032362d30332d30322030393a30333a3530205741524e20496e76616c69642075736572206f6c752066726f6d203139322e302e322e323139323032362d30332d30322030393a30353a3131205741524e20496e76616c6964207573657220726176692066726f6d203139322e302e322e3535323032362d30332d30322030393a30373a3533205741524e20496e76616c696420757365722062616f2066726f6d203139322e302e322e323031323032362d30332d30322030393a30383a3531205741524e20496e76616c69642075736572206f6c752066726f6d203139322e302e322e323337323032362d30332d30322030393a30373a3434205741524e20496e76616c6964207573657220726176692066726f6d203139322e302e322e323033323032362d30332d30322030393a30383a3235205741524e20496e76616c69642075736572206c69207765692066726f6d203139322e302e322e3836323032362d30332d30322030393a30373a313220494e464f20474554202f6f72646572732f3331333520616e7377657265642032303020696e2036206d73323032362d30332d30322030393a30303a353320494e464f20474554202f6f72646572732f3635313620616e7377657265642032303020696e203637206d73323032362d30332d30322030393a30303a353420494e464f20474554202f6f72646572732f3231313620616e7377657265642032303020696e203134206d73323032362d30332d30322030393a30313a323520494e464f20474554202f6f72646572732f3132353820616e7377657265642032303020696e203739206d73323032362d30332d30322030393a30333a343420494e464f20474554202f6f72646572732f3633343720616e7377657265642032303020696e203338206d73323032362d30332d30322030393a30333a353220494e464f20474554202f6f72646572732f3332313720616e7377657265642032303020696e203739206d73323032362d30332d30322030393a30343a353420494e464f20474554202f6f72646572732f3436373620616e7377657265642032303020696e203234206d73323032362d30332d30322030393a30353a3435205741524e20496e76616c6964207573657220616e61206d617269612066726f6d203139322e302e322e3931323032362d30332d30322030393a30363a313020494e464f20474554202f6f72646572732f3936353920616e7377657265642032303020696e203636206d73323032362d30332d30322030393a30363a343820494e464f20474554202f6f72646572732f3934373520616e7377657265642034303420696e203737206d73323032362d30332d30322030393a30373a343320494e464f20474554202f6f72646572732f3835343820616e7377657265642032303020696e203732206d73323032362d30332d30322030393a30373a353820494e464f20474554202f6f72646572732f3534303920616e7377657265642032303020696e203836206d73323032362d30332d30322030393a30383a303620494e464f20474554202f6f72646572732f3934323320616e7377657265642034303420696e203731206d73323032362d30332d30322030393a30303a333320494e464f20474554202f6f72646572732f3133373820616e7377657265642032303020696e20313039206d73323032362d30332d30322030393a30313a303120494e464f20474554202f6f72646572732f3539313620616e7377657265642034303420696e20323239206d73323032362d30332d30322030393a30313a313520494e464f20474554202f6f72646572732f3334333520616e7377657265642032303020696e20313233206d73323032362d30332d30322030393a30313a333120494e464f20474554202f6f72646572732f3832323620616e7377657265642032303020696e20313235206d73323032362d30332d30322030393a30313a343020494e464f20474554202f6f72646572732f3234303120616e7377657265642032303020696e20323636206d73323032362d30332d30322030393a30313a343620494e464f20474554202f6f72646572732f3934303620616e7377657265642032303020696e20313235206d73323032362d30332d30322030393a30323a3033205741524e20496e76616c6964207573657220616e61206d617269612066726f6d203139322e302e322e313233323032362d30332d30322030393a30323a303520494e464f20474554202f6f72646572732f3234353120616e7377657265642032303020696e20323932206d73323032362d30332d30322030393a30323a313620494e464f20474554202f6f72646572732f3130303620616e7377657265642032303020696e20313138206d73323032362d30332d30322030393a30323a333520494e464f20474554202f6f72646572732f3831303520616e7377657265642032303020696e20313530206d73323032362d30332d30322030393a30323a343420494e464f20474554202f6f72646572732f3139343820616e7377657265642032303020696e20323330206d73323032362d30332d30322030393a30323a3436205741524e20496e76616c6964207573657220616e61206d617269612066726f6d203139322e302e322e313038323032362d30332d30322030393a30333a313620494e464f20474554202f6f72646572732f3535333120616e7377657265642032303020696e20323434206d73323032362d30332d30322030393a30333a323520494e464f20474554202f6f72646572732f3735343520616e7377657265642032303020696e20323232206d73323032362d30332d30322030393a30333a323920494e464f20474554202f6f72646572732f3132323820616e7377657265642032303020696e20313636206d73323032362d30332d30322030393a30333a353320494e464f20474554202f6f72646572732f3536313720616e7377657265642034303420696e20323738206d73323032362d30332d30322030393a30333a353920494e464f20474554202f6f72646572732f3233363720616e7377657265642032303020696e20313238206d73323032362d30332d30322030393a30343a323120494e464f20474554202f6f72646572732f3732363420616e7377657265642032303020696e20313934206d73323032362d30332d30322030393a30343a333320494e464f20474554202f6f72646572732f3234353820616e7377657265642032303020696e20313630206d73323032362d30332d30322030393a30343a333620494e464f20474554202f6f72646572732f3231323720616e7377657265642032303020696e20323637206d73323032362d30332d30322030393a30343a3435205741524e20496e76616c6964207573657220616e61206d617269612066726f6d203139322e302e322e313839323032362d30332d30322030393a30343a343720494e464f20474554202f6f72646572732f3139323220616e7377657265642032303020696e20313534206d73323032362d30332d30322030393a30353a303120494e464f20474554202f6f72646572732f3339373220616e7377657265642032303020696e20323334206d73323032362d30332d30322030393a30353a303620494e464f204361636865207265667265736865643a20656e74726965733d3331312c20657669637465643d31323032362d30332d30322030393a30353a323720494e464f20474554202f6f72646572732f3832363120616e7377657265642032303020696e20313437206d73323032362d30332d30322030393a30353a333420494e464f20474554202f6f72646572732f3834353420616e7377657265642032303020696e20323839206d73323032362d30332d30322030393a30353a333920494e464f20474554202f6f72646572732f3133393120616e7377657265642032303020696e20313436206d73323032362d30332d30322030393a30353a353020494e464f20474554202f6f72646572732f3235373820616e7377657265642032303020696e20313934206d73323032362d30332d30322030393a30353a353720494e464f20474554202f6f72646572732f3930303020616e7377657265642032303020696e20313033206d73323032362d30332d30322030393a30363a313920494e464f20474554202f6f72646572732f3534333220616e7377657265642032303020696e20313430206d73323032362d30332d30322030393a30363a323520494e464f20474554202f6f72646572732f3331353320616e7377657265642034303420696e20313434206d73323032362d30332d30322030393a30363a343020494e464f20474554202f6f72646572732f3434353620616e7377657265642034303420696e20313536206d73323032362d30332d30322030393a30373a323120494e464f20474554202f6f72646572732f3633323020616e7377657265642032303020696e20323237206d73323032362d30332d30322030393a30373a323720494e464f20474554202f6f72646572732f3934343220616e7377657265642032303020696e20313332206d73323032362d30332d30322030393a30373a333820494e464f20474554202f6f72646572732f3639383120616e7377657265642032303020696e20323139206d73323032362d30332d30322030393a30373a353020494e464f20474554202f6f72646572732f3834343420616e7377657265642032303020696e20313538206d73323032362d30332d30322030393a30383a343320494e464f20474554202f6f72646572732f3639333920616e7377657265642034303420696e20313432206d73323032362d30332d30322030393a30393a303920494e464f20474554202f6f72646572732f3833383320616e7377657265642032303020696e20323930206d73323032362d30332d30322030393a30393a313420494e464f20474554202f6f72646572732f3838333220616e7377657265642034303420696e20313932206d73323032362d30332d30322030393a30393a313820494e464f20474554202f6f72646572732f3833333320616e7377657265642032303020696e20323239206d73323032362d30332d30322030393a30393a323120494e464f20474554202f6f72646572732f3830353920616e7377657265642032303020696e20323133206d73323032362d30332d30322030393a30353a343120494e464f204361636865207265667265736865643a20656e74726965733d383537352c20657669637465643d35323032362d30332d30322030393a30393a303020494e464f204361636865207265667265736865643a20656e74726965733d383037352c20657669637465643d34323032362d30332d30322030393a30323a303020494e464f204361636865207265667265736865643a20656e74726965733d353633312c20657669637465643d3731323032362d30332d30322030393a30323a313020494e464f204361636865207265667265736865643a20656e74726965733d363332342c20657669637465643d3539323032362d30332d30322030393a30323a353220494e464f204361636865207265667265736865643a20656e74726965733d383132362c20657669637465643d3839323032362d30332d30322030393a30333a303720494e464f204361636865207265667265736865643a20656e74726965733d373739342c20657669637465643d3338323032362d30332d30322030393a30343a323620494e464f204361636865207265667265736865643a20656e74726965733d323933382c20657669637465643d3332323032362d30332d30322030393a30353a343520494e464f204361636865207265667265736865643a20656e74726965733d313731352c20657669637465643d3330323032362d30332d30322030393a30363a303920494e464f204361636865207265667265736865643a20656e74726965733d373036342c20657669637465643d3234323032362d30332d30322030393a30363a333320494e464f204361636865207265667265736865643a20656e74726965733d363935312c20657669637465643d3233323032362d30332d30322030393a30363a343320494e464f204361636865207265667265736865643a20656e74726965733d383535332c20657669637465643d3734323032362d30332d30322030393a30363a353520494e464f204361636865207265667265736865643a20656e74726965733d343738342c20657669637465643d3539323032362d30332d30322030393a30363a353820494e464f204361636865207265667265736865643a20656e74726965733d333932362c20657669637465643d3233323032362d30332d30322030393a30383a353120494e464f204361636865207265667265736865643a20656e74726965733d323534342c20657669637465643d3230323032362d30332d30322030393a30393a333020494e464f204361636865207265667265736865643a20656e74726965733d353338372c20657669637465643d3233323032362d30332d30322030393a30343a303820494e464f204163636570746564206b657920666f72206f6c752066726f6d203139322e302e322e353020706f7274203538333132323032362d30332d30322030393a30383a313720494e464f204163636570746564206b657920666f7220616e612066726f6d203139322e302e322e333620706f7274203434373135323032362d30332d30322030393a30383a323620494e464f204163636570746564206b657920666f72206f6c752066726f6d203139322e302e322e383420706f7274203538333133323032362d30332d30322030393a30303a343820494e464f204163636570746564206b657920666f7220696e65732066726f6d203139322e302e322e393620706f7274203539343634323032362d30332d30322030393a30303a353020494e464f204163636570746564206b657920666f7220616e612066726f6d203139322e302e322e31363620706f7274203432383830323032362d30332d30322030393a30313a353520494e464f204163636570746564206b657920666f722062616f2066726f6d203139322e302e322e31363620706f7274203531323831323032362d30332d30322030393a30333a303120494e464f204163636570746564206b657920666f722062616f2066726f6d203139322e302e322e31363220706f7274203338353733323032362d30332d30322030393a30343a343820494e464f204163636570746564206b657920666f7220696e65732066726f6d203139322e302e322e353520706f7274203532353830323032362d30332d30322030393a30353a333020494e464f204163636570746564206b657920666f7220696e65732066726f6d203139322e302e322e373520706f7274203333383236323032362d30332d30322030393a30353a343820494e464f204163636570746564206b657920666f72206b696d2066726f6d203139322e302e322e31383420706f7274203431323631323032362d30332d30322030393a30373a323520494e464f204163636570746564206b657920666f72206f6c752066726f6d203139322e302e322e32313720706f7274203331313131323032362d30332d30322030393a30313a303920494e464f204163636570746564206b657920666f7220696e65732066726f6d203139322e302e322e31313620706f7274203338363033323032362d30332d30322030393a30363a343320494e464f204163636570746564206b657920666f7220726176692066726f6d203139322e302e322e31393520706f7274203433373937323032362d30332d30322030393a30303a343120494e464f204163636570746564206b657920666f7220746f6d61732066726f6d203139322e302e322e31393520706f7274203435353937323032362d30332d30322030393a30333a333520494e464f204163636570746564206b657920666f7220746f6d61732066726f6d203139322e302e322e32303120706f7274203536383437323032362d30332d30322030393a30373a3435204552524f5220436f6e6e656374696f6e20746f203139322e302e322e36333a353433322074696d6564206f75742061667465722032302073323032362d30332d30322030393a30343a3134204552524f5220436f6e6e656374696f6e20746f203139322e302e322e3131323a353433322074696d6564206f75742061667465722031312073323032362d30332d30322030393a30373a3336204552524f5220436f6e6e656374696f6e20746f203139322e302e322e3232303a353433322074696d6564206f7574206166746572203230207300000000
8	4	11	326	336	3048	\\xc0000000000000000b0000000000000018010000000000000b0000000000000048010000000000000c000000000000007801000000000000060000000000000090010000000000000700000000000000b001000000000000a5000000000000004804000000000000a5000000000000009805000000000000a60000000000000030080000000000009e0000000000000070090000000000009e00000000000000e80b0000000000001d01000000000000280e000000000000b7020000000000005001000000000000470100000000000049010000000000004d0100000000000046010000000000004b010000000000004c010000000000004f0100000000000048010000000000004a010000000000004e0100000000000065829cb9ddf5f58b772cad60b41c09f159515130adbd73a8e0eb4c0e23c39b59906bd3c64dd635b5ba5b35ab00000000000000003600000074000000b3000000f20000003201000072010000b2010000f20100003302000075020000b7020000360000003e0000003f0000004000000041000000420000000000000001000000020000000400000008000000090000000b0000000000000072120000e1130000212700004d310000cf39000019440000ab500000e17f000099800000cb990000c09a000082a2000061c50000640b010083140100d55301006e9f0100a9ab01006cb60100cabe0100a0de010039f70100330502002715020082400200c35c02009f660200309d0200cea30200fda30200c0ac02003cbf0200ebd302004bf00200280703005b1c03006a2c0300042f0300435c0300d56703007ecd03004bcf03006ad8030041de0300a0f20300bffb0300ad100400e1140400dc290400f7500400d393040079c70400f0d7040002e00400d4e9040024ea040019ef0400fef604004ef704007b370500ed6a0500bb7f050098870500868a05000a8b05004fa9050045c4050043e905005ef30500eeff050029100600331e0600104f06003d61060046670600fa830600699f060086b30600dbd90600a7db060057f90600342a0700412b0700613c0700504a0700a04a0700ac8307008c9f0700a1a00700cbad07001ebe0700bbc907009bdd0700770e0800f61008003b460800d5650800e48408004399080062a2080081ab08004bd70800e70409006f1f09002d2d0900763a0900b7560900867d0900a19d09001dd709001c010a00070d0a0006480a00b5570a00e1590a00926f0a00e26f0a005f850a009bc70a0073d40a00b2030b0001280b00603b0b007e800b007cd80b0014f10b0070090c00330d0c00871d0c004f2a0c0034310c0082590c00c1640c0050660c005e700c0039be0c009ada0c0024df0c00f03e0d00ee7d0d00caa50d0071bf0d00d0d30d00efdc0d0019e10d0006ec0d0024440e0085600e007f650e00be940e0013b80e0032c10e00b0c30e00f2e80e0043150f0033230f00c2490f003f4a0f00156e0f00767b0f0075a50f003cc00f009ac00f0000d80f002bdd0f000000000001000300010001000b0007000b000b0001000b000700030003000b0001000100010001000a000700030001000100010002000b000100070007000b0001000100010001000200010001000a000100010001000100030001000200010001000100070007000100010007000100010001000300010002000100010001000300010007000300010003000300010001000300010001000300010001000a0001000100070001000300070001000800010003000700030001000200030002000200070003000b000100010002000100010001000200010001000b000100010006000a00010003000700070001000a00070001000300030001000b00030001000700010001000b000b00010001000300010001000100070003000100070002000700010001000700010001000b000300010001000b000100010003000800030001000300010003000100010003000000000000000000000001000000040000000500000006000000080000000a0000000c0000000e0000000f000000110000001300000016000000190000001b0000001c0000001d0000001e0000001f0000002100000023000000260000002700000028000000290000002b0000002d0000002e000000300000003200000034000000350000003600000037000000380000003a0000003b0000003c0000003e0000003f000000400000004100000042000000450000004600000048000000490000004a0000004b0000004d0000004f000000500000005100000053000000540000005500000056000000590000005a0000005c0000005d0000005e0000005f00000062000000630000006500000068000000690000006c0000006f0000007000000071000000740000007500000076000000790000007a0000007b0000007d0000007e0000007f00000081000000820000008500000087000000880000008a0000008b0000008e00000090000000930000009400000096000000990000009b0000009d0000009f000000a2000000a4000000a5000000a6000000a8000000a9000000aa000000ab000000ad000000ae000000af000000b1000000b2000000b3000000b9000000bb000000bc000000bf000000c1000000c3000000c4000000c6000000c8000000c9000000cc000000cf000000d0000000d2000000d5000000d6000000d8000000d9000000da000000dc000000de000000df000000e0000000e3000000e4000000e5000000e6000000e8000000eb000000ec000000ee000000f0000000f7000000f8000000f9000000fb000000fc000000fd000000ff0000000201000003010000040100000601000007010000080100000b0100000d0100001001000011010000140100001501000018010000190100001a0100001d01000020202f20302031203220332061206320642065206620672069206d20722077202025202c302d312f332f362f382f392f642f6f2f732f203025303030313032303330363039303a3020312c31303131313231333135313631203230323132323236323732393220332c332d3330333533383320343034313432343434353420353335343535353735383520362c362d36323634363636373638362037303731373737203835383738203932393a39203a303a313a323a333a343a353a333d343d353d363d316163616e61726161636863746320643a643d646164656469642065646566656e6572657365746576656f667266756665676568636965696e697369206b206c6c6c736d206e666e736e746e206f726f6472657269726e72737220732f733d73647368736b7377732074657472746c752f766976617765770000000002000000080000000b00000004000000150000000100000007000000030000000100000006000000010000000700000012000000070000000300000001000000010000000300000016000000010000000100000002000000020000000100000001000000070000000100000009000000010000000900000002000000170000000b000000010000000f0000000700000005000000010000000700000003000000010000000200000002000000020000000e0000001200000002000000030000000d000000010000000200000003000000010000000b00000002000000010000000100000001000000010000000200000001000000010000000100000004000000010000000100000001000000010000000200000003000000010000000b00000001000000010000000200000001000000010000000300000001000000010000000100000003000000010000000200000002000000010000000f000000030000000700000007000000020000000200000002000000020000000100000002000000020000000100000001000000030000000700000001000000030000000300000003000000070000000300000003000000010000000800000001000000030000000d00000003000000030000000e0000000600000007000000040000000a000000030000000100000007000000060000000300000003000000110000000200000001000000010000000100000007000000080000000a00000007000000030000000a00000007000000070000000d0000000300000001000000070000000800000007000000030000000100000003000000010000000700000007000000030000000300000001000000010000000300000001000000070000000700080009000a000000000000000a800100078000000a8000000a80070000000a8001000780080009000a00080009000a0000000a80010000000400000001000a8001000780080009000a000300000007000300040000000a800000010007800100078000000a80000005000500020006000a000000040001000a800000070007000000080009000a0001000500060004000a00000001000780010007800200000001000780060005000000080009000a00090008000900000006000800080009000a00070001000780080009000a000900080009000a00080009000a0000000000080009000a000a000000080009000a000100020001000a8008000100010007800600080009000a00010007800700000007800a00080009000a0001000780040005000600040006000a00080009000a00030004000100030001000780080009000a0000000a800900080005000700080000000000000009000a00050000000a8002000600030005000600070009000a0001000a800500080009000a000100078001000780000001000a80010007800000080009000a00080009000a00090000000a80080009000a000000010007800700010000000a8000000a8002000300080009000a0002000300040001000780080009000a00040001000780050006000000030005000600070009000a0008000800010007800100030000000a80080009000a0002000a0000000a800a000000080009000a0000000780080009000a000000080009000a000200080009000a0000000300080009000a00000000000000323032362d30332d30322030393a33303a303020205741524e094469736b202f6465762f7364613120697320313030252066756c6c20323032362d30332d30322030393a30393a343520494e464f20474554202f6f72646572732f3932323220616e7377657265642032303020696e2033206d73323032362d30332d30322030393a30393a353720494e464f20474554202f6f72646572732f3132363620616e7377657265642032303020696e203237206d73323032362d30332d30322030393a31303a323220494e464f20474554202f6f72646572732f3338353820616e7377657265642032303020696e203135206d73323032362d30332d30322030393a30393a343220494e464f20474554202f6f72646572732f3634313120616e7377657265642032303020696e20313538206d73323032362d30332d30322030393a31303a303620494e464f20474554202f6f72646572732f3837373020616e7377657265642032303020696e20323131206d73323032362d30332d30322030393a31303a313320494e464f20474554202f6f72646572732f3636323920616e7377657265642032303020696e20323131206d73323032362d30332d30322030393a31303a333520494e464f20474554202f6f72646572732f3837313620616e7377657265642032303020696e20313637206d73323032362d30332d30322030393a30393a353320494e464f204361636865207265667265736865643a20656e74726965733d3430312c20657669637465643d3434323032362d30332d30322030393a31303a303120494e464f204361636865207265667265736865643a20656e74726965733d333032362c20657669637465643d3638323032362d30332d30322030393a31303a323920494e464f204361636865207265667265736865643a20656e74726965733d353431332c20657669637465643d353500
9	5	40	339	378	4984	\\xc000000000000000280000000000000000020000000000002800000000000000a0020000000000002900000000000000480300000000000007000000000000006803000000000000080000000000000088030000000000001a01000000000000f0070000000000001a01000000000000280a0000000000001b01000000000000980e000000000000d0000000000000003810000000000000d00000000000000078130000000000002904000000000000d01b000000000000bb040000000000007a0100000000000062010000000000005a0100000000000077010000000000005f01000000000000570100000000000072010000000000006a010000000000006f010000000000006701000000000000750100000000000078010000000000005d010000000000006001000000000000550100000000000058010000000000007901000000000000760100000000000061010000000000005e01000000000000590100000000000056010000000000006d01000000000000700100000000000065010000000000006801000000000000730100000000000074010000000000005b010000000000005c010000000000005301000000000000540100000000000071010000000000006e01000000000000690100000000000066010000000000006b010000000000006c0100000000000063010000000000006401000000000000d5b44257363485b2c92cb07df0e55bde4013c6866597f44f874ff95b7283693b8fd7acf4cfe0e774f83c5a299f9d9c9b8843f74ca713cecff3b2d9668c2b71d1be5b626761a8d17b96b256026db25555742d8d7f89919dec5713f4f10c723548fbb7268ec1398cecd9ba1131a7b6f8473aa824a4abfa4bcae21a9e814322886998984ebe7d673464ce794a8b9c6dd7f25d8eb8a55012d153cab9030a8792bb1c000000001a000000340000004e00000069000000840000009f000000ba000000d5000000f10000000d0100002b010000490100006701000085010000a3010000c1010000e0010000ff0100001e0200003d0200005c0200007b0200009a020000b9020000d8020000f70200001703000037030000570300007703000097030000b7030000d7030000f7030000170400003704000058040000790400009a040000bb040000000000001a0000001b0000001c0000001e0000001f0000002000000021000000000000000000000003000000080000000a000000100000001a0000002400000028000000c4230000403000005f390000f94f0000b889000095970000cb990000c09a0000fa9c00002c9d0000d6b30000c0fa00009b0c01006319010075270100c5270100903201001e3d0100d55301001e5b0100dc640100e07701002c7a0100557a0100669701004e9f01006da801008ad60100cbd80100d4db010057dd0100a0de010092e9010099200200612102006d2e0200dc2f020004350200945c02006d760200bc870200b08c020083960200cea3020050be0200d9cb0200c7ea020080f70200e80d03009b1703007b210300662203007a3c0300074a0300a5520300d5670300b46c0300f470030082980300eea403009cac03007fb50300d7bc03002cc6030018d903008fe6030060e70300d6f30300bffb03000b0004002003040067140400184c0400374c0400674e0400389104005c920400be9f0400f0d7040072d804000ddb040002e00400dff60400fef60400e110050085210500372305007a3005005a3e0500b258050065620500db73050063a105004fa9050091c80500f7d705005ef305008e040600d10806007e190600cf200600e0270600093e0600f1450600104f06002a590600f672060054730600ef7f0600a1d70600fbd90600d9e4060050ed060099fc0600b402070066030700a7280700342a0700613c0700a93d07001446070095460700504a0700714a0700b44f070090530700916607002b7207007c720700e3840700648707007bad070065b90700fec2070009c9070000d007005bf50700f610080096170800b6170800761c080095250800563f0800e0570800765a08002074080026800800dc930800799a0800a4a008001ca10800a3b50800cfb60800f7c5080047c608004bd70800bfe70800bbf20800ac0509004e0f0900722909004c360900f03a09006c480900936009005a710900937e09001ba1090097ab0900e2b909007dc5090052cc09002bd2090072ea090078ef09001c010a00120f0a008f110a008f1a0a00ac310a00cb3a0a00d64b0a00f1530a00575f0a0047640a00e26f0a0045810a00648a0a00f39f0a007cb60a001cb70a0012cb0a0093de0a0026f40a00fff90a005c0e0b0048160b000e1c0b000a1e0b00fd580b003e680b00a76e0b00727d0b009e800b009d890b00c88d0b001d9a0b005ec30b0069d80b00efdf0b0015e30b00f3f00b00e1020c00be1e0c00862b0c0050510c001d540c00e06d0c001d8e0c008a980c0069b40c0048b70c00b5dd0c0024df0c00c3f00c00abf80c0010fe0c0082fe0c00ca010d00cd090d0097150d0007220d000e260d005e260d008a290d007e2b0d00b4360d00b6440d0057510d0023520d00c4700d00ee7d0d0056880d0041980d00caa50d00beb50d0023d80d0024db0d000de60d00b4ec0d00482d0e0044440e007e450e00fe600e007f650e009c790e00f6870e009f8b0e00a2a40e0013b80e0051ca0e004fd80e0095f60e00dafc0e00891f0f00db260f0075320f0016330f0030400f00074f0f00156e0f0075a50f0082ae0f009bbf0f009ac00f00eac00f00a4c90f00fbca0f00a8db0f008adc0f00e7df0f00a0ff0f000200010001000100010001002800050001000200010001000a000700010001000100050005000100050008000100050005000100010014000c0005000200050003000500050005000300010002000800010001000100020001000800050005000200010005000100080001000800010001000100050008000100050008000d000a0008000100010003000500050001000200010005000500050008000500050001000100050001000100050008000100050005000a00080002000500080005000a000100050002000200010008000200010005000500050001000500010005000500050001000100010002000500020005000100010006000100050001000600050001000800020002000500010008000500010002000100050005000100010005000100050008000200050008000100080005000500010001000100010001000500020008000800080008000500050008000100020001000500030005000100050001000100010008000500020001000100050005000500050001000a0005000500010005000100080008000a0001000500080005000100010001000a000500010005000100010005000800020001000100010005000100050001000500020005000100050002000100020005000a000f0001000100050001000500050001000100020003000100050001000500080001000800010001000500050028000800080001000200020002000200050005000500010001000100050002000100020005000500050001000800080001000200010002000000000000000000020000000300000004000000050000000600000007000000090000000e0000000f0000001100000012000000130000001d000000240000002500000026000000270000002c0000003100000032000000370000003f00000040000000450000004a0000004b0000004c000000600000006c0000007100000073000000780000007b00000080000000850000008a0000008d0000008e0000009000000098000000990000009a0000009b0000009d0000009e000000a6000000ab000000b0000000b2000000b3000000b8000000b9000000c1000000c2000000ca000000cb000000cc000000cd000000d2000000da000000db000000e0000000e8000000f5000000ff0000000701000008010000090100000c010000110100001601000017010000190100001a0100001f010000240100002901000031010000360100003b0100003c0100003d010000420100004301000044010000490100005101000052010000570100005c010000660100006e01000070010000750100007d010000820100008c0100008d010000920100009401000096010000970100009f010000a1010000a2010000a7010000ac010000b1010000b2010000b7010000b8010000bd010000c2010000c7010000c8010000c9010000ca010000cc010000d1010000d3010000d8010000d9010000da010000e0010000e1010000e6010000e7010000ed010000f2010000f3010000fb010000fd010000ff01000004020000050200000d020000120200001302000015020000160200001b02000020020000210200002202000027020000280200002d02000035020000370200003c02000044020000450200004d020000520200005702000058020000590200005a0200005b0200005c02000061020000630200006b020000730200007b02000083020000880200008d020000950200009602000098020000990200009e020000a1020000a6020000a7020000ac020000ad020000ae020000af020000b7020000bc020000be020000bf020000c0020000c5020000ca020000cf020000d4020000d5020000df020000e4020000e9020000ea020000ef020000f0020000f8020000000300000a0300000b03000010030000180300001d0300001e0300001f030000200300002a0300002f030000300300003503000036030000370300003c03000044030000460300004703000048030000490300004e0300004f03000054030000550300005a0300005c030000610300006203000067030000690300006a0300006c030000710300007b0300008a0300008b0300008c0300009103000092030000970300009c0300009d0300009e030000a0030000a3030000a4030000a9030000aa030000af030000b7030000b8030000c0030000c1030000c2030000c7030000cc030000ce030000d6030000de030000df030000e1030000e3030000e5030000e7030000ec030000f1030000f6030000f7030000f8030000f9030000fe030000000400000104000003040000080400000d04000012040000130400001b040000230400002404000026040000270400002904000000000000312061206220632064206520672068206a206b206c206d206e207020712072207320742077207820202c312d322d332d342d352d362d372d382d392d372e2030373020312e31303131313231333134313731383120323132323236322033303331333333343335333633373320343234333434343734393420353035313534353735383539352036333634363536363637363836203730373237333734373537363738373937203830383238333836383738763820393239343935393639383920616361646169616c616d6172617361646269626c626f62726261636b636c636f63796320642d6465646c647264206565656c656e65726573657465796520677267616863696b696c696e697269616a206b646b656b6c6b726b736b206c2d6c616c646c656c6c6c6f6c756c646d6c6d706d726d736d206e616e646e676e6e6e6f6e206f616f6e6f726f766f20702c70697072707570757120722d7261726472657269726f72767220732d7361736b736f737073737374732c74647465746c746f74727473747474657569756d752076657669766977647872787378627963790a000000050000001d0000000a0000000a00000005000000050000000800000005000000160000000a00000005000000080000000500000008000000050000000a0000001000000005000000040000000a00000007000000010000000400000001000000070000000700000008000000010000000400000005000000050000000100000002000000050000000100000002000000020000000200000001000000020000000600000007000000010000000100000001000000030000000100000001000000010000000200000001000000010000000300000007000000020000000100000001000000020000000100000002000000010000000200000002000000020000000200000001000000020000000200000004000000020000000100000002000000010000000c00000001000000020000000200000002000000010000000200000003000000010000000400000002000000010000000100000001000000010000000500000001000000010000000100000001000000010000000200000008000000050000000100000005000000090000000a0000000f00000006000000030000000500000007000000050000000e0000000500000005000000050000000500000005000000050000000900000012000000050000000500000014000000050000000a0000001000000005000000210000000a0000000500000005000000050000000800000005000000080000000d0000000f00000005000000050000000d000000020000000f0000000200000002000000060000000f000000080000000500000008000000140000000d000000080000000500000001000000010000000f00000001000000020000001500000008000000050000000500000008000000080000000d00000005000000080000000d00000005000000050000000500000005000000050000000500000008000000050000000b0000000a0000000a000000120000000a00000008000000080000000f0000000c000000080000000500000005000000050000001c0000000a00000005000000010000000d000000070000000500000003000000020000000500000005000000080000000500000005000000050000000800000005000000010000000200000001000000050000000500000002000400020006001b0010000600000027801a001c001e0024002600160017002100130022001100130015001b001d001f0021002300250027000a0010001200140019002000220007001e0002001a001c001e00240026000a000c000e00160018000d001a001c001e0024002600010004000c000d00120013001c001d001600110013001500210023001000120014002000220013001d00070009000b000d000f001100130015001700180019001a001c001e0021002200230024002600270006000800160017001a001c001e00200021002400250026000000010002000600070018001d000300040005000800090001000c002700100012001400200022000b000d000f0017001900000001000200060007001c001e001f00110022002600010004000c000d00120013001c001d00030026000f00240025000000010004000c000d00120013001c001d001b001d001f002500270003000400050008000900050009002000100012001400200022001f00000003000a000b00100011001a001b00060006000800160017002000210024002500030018000f0003000400050008000900020005000e000f00140015001e001f0000000300040005000800090007000900180019002200230026002700000003000a000b000c000d000e0010001100160018001a001b00000001000200060007000a000c000e001600180006000800160017002000210024002500170011000400180023000a000c000e0016001800100012001400200022001000120022001800110013001500210023001b001d001f002500270000000100020006000700020005000e000f00140015001e001f00100012001400200022001b001d001f0025002700010015001b001d001f0025002700150010000b000d000f0017001900020005000e000f00140015001e001f0023000b000d000f0017001900110013001500210023001100130015001a001c001e002100230024002600010004000c000d00120013001c001d00120020000b000d000f0017001900000003000a000b00100011001a001b00030004000500080009000a000c000e0010001200140016001800200022001a000b000d000f001700190007000b00250027000000010004000c000d00120013001c001d00000014001c000b000d000f0017001900000001000200060007000b000d000f00170019001a001b001d001f002500270001000b000d000f0017001900110013001500210023000a000c000e00160018001d001b000300160024000b000d000f0017001900020004001b001d001f002500270024000a0008000e000f001000120014000c0000000100020006000700000008000e000f001000120014001b001d001f00250027000500070009001800190022002300260027000500090016002300000001000200060007000a00070009001800190022002300260027001b001d001f00250027001e000d001a0015001a001c001e00240026000b000d000f00170019001c000b000000010002000600070024000b000d000f0017001900010004000c000d00120013001c001d001300200010001200140020002200020005000e000f00140015001e001f000800010004000c000d00120013001c001d0011001300150021002300100012001400200022001c000b000c00260006001a001c001e002400260025002700070009001800190022002300260027000600080016001700200021002400250006000800160017002000210024002500000003000a000b00100011001a001b000b000d000f00170019000b000d000f0017001900020005000e000f00140015001e001f00140009001a001300000001000200060007001c001e001f001000120014002000220019000300040005000800090004000e001b00060008001600170020002100240025001b001d001f0025002700130020001d0008001a001c001e00240026001000120014002000220011001300150021002300110013001500210023000600000001000200060007001b001d001f00250027001a001c001e002400260010001200140020002200120011001300150021002300070007000900180019002200230026002700020005000e000f00140015001e001f001000120014001b001d001f0020002200250027000e001a001c001e0024002600000003000a000b00100011001a001b0003000400050008000900210021000e00030004000500080009000a000c000e00160018000b000d000f0017001900220011001300150021002300070017000a000c000e0016001800070009001800190022002300260027001600230003000c000100000001000200060007001800030004000500080009001f001a001c001e0024002600240025000a000c000e001600180019001a001c001e00240026000d000f001100170021001b001d001f0025002700030004000500080009001b001d001f00250027000a000c000e00110013001500160018001a001c001e00210023002400260005000d000300040005000800090023001a001c001e002400260011001300150021002300200019000400110001000c0027001d0010001200140020002200140011001300150021002300000003000a000b00100011001a001b000a0006000800160017002000210024002500170026000a000c000e0016001800110013001500210023000000278006000800160017002000210024002500020005000e000f00140015001e001f00030007000b0008001e000b001f0009001a000a000c000e0016001800100012001400200022001a001c001e002400260002001b0015001b001d001f00250027000a0019002100050009000a000c000e0016001800030004000500080009000a000c000e00160018001100000003000a000b00100011001a001b00070009001800190022002300260027001500220026001b00250027000000000000004272656e6e612062696379636c652070756d702054442d31313848616c64656e2062696379636c652070756d702042442d3635304e6f7276696b2062696379636c652070756d7020544c2d3433374272656e6e612063616d70696e672073746f76652041532d33353148616c64656e2063616d70696e672073746f766520544c2d3634324e6f7276696b2063616d70696e672073746f7665204d4c2d3537385175696c6c6f6e2062696379636c652070756d702058532d3836335465737361726f2062696379636c652070756d702041522d3739325175696c6c6f6e2063616d70696e672073746f7665204b532d3132315465737361726f2063616d70696e672073746f7665204b522d3537384272656e6e61206465736b206c616d702c20627261737320424c2d3936374272656e6e6120657370726573736f206772696e6465722041522d39383248616c64656e206465736b206c616d702c2062726173732042442d31373648616c64656e20657370726573736f206772696e6465722042522d3538304e6f7276696b206465736b206c616d702c206272617373204b532d3735344e6f7276696b20657370726573736f206772696e646572204b532d3738304272656e6e61207261696e206a61636b65742c20626c7565204b532d3539354272656e6e6120776972656c657373206b6579626f617264204d442d39343248616c64656e207261696e206a61636b65742c20626c7565204b532d33373248616c64656e20776972656c657373206b6579626f617264204b442d3331344e6f7276696b207261696e206a61636b65742c20626c7565204b532d3131374e6f7276696b20776972656c657373206b6579626f6172642041442d3636385175696c6c6f6e206465736b206c616d702c206272617373204b4c2d3133365175696c6c6f6e20657370726573736f206772696e6465722058522d3236355465737361726f206465736b206c616d702c20627261737320414c2d3634375465737361726f20657370726573736f206772696e64657220424c2d3531304272656e6e6120636f72646c657373206472696c6c20313856204b522d3538334272656e6e6120737465656c206b6574746c6520312e37206c204d522d37303748616c64656e20636f72646c657373206472696c6c203138562054522d35343448616c64656e20737465656c206b6574746c6520312e37206c2058442d3734374e6f7276696b20636f72646c657373206472696c6c203138562054522d3132324e6f7276696b20737465656c206b6574746c6520312e37206c2054522d3938375175696c6c6f6e207261696e206a61636b65742c20626c7565204b442d3637325175696c6c6f6e20776972656c657373206b6579626f6172642058522d3633305465737361726f207261696e206a61636b65742c20626c75652054532d3337345465737361726f20776972656c657373206b6579626f617264204b4c2d3634395175696c6c6f6e20636f72646c657373206472696c6c20313856204d532d3133335175696c6c6f6e20737465656c206b6574746c6520312e37206c204d532d3733345465737361726f20636f72646c657373206472696c6c203138562054532d3736345465737361726f20737465656c206b6574746c6520312e37206c2042442d3733340000000000
10	5	1	379	379	616	\\xc0000000000000000100000000000000c8000000000000000100000000000000d0000000000000000200000000000000d8000000000000000100000000000000e0000000000000000200000000000000e80000000000000017000000000000004801000000000000170000000000000078010000000000001800000000000000d80100000000000017000000000000000802000000000000170000000000000068020000000000001700000000000000980200000000000019000000000000007b0100000000000011e50dc100000000000000001900000019000000000000000000000001000000cb990000a0db0000e077010070b001006d760200d9cb0200ff580300db73050043e905005ef30500093e0600a04a0700a1a0070095250800572a0800dc930800cfb608007e800b00be1e0c004f420d007f650e00796b0f00e9b80f0000000000010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000d0000000e0000000f00000010000000110000001200000013000000140000001500000016000000170000006720682074207820202c322d2030303030326c61656465656e6572676168646c206e746e2d7065722c7465747078000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000003000000010000000100000001000000020000000100000001000000010000000100000001000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048616c64656e2074656e742c20677265656e2058502d32303000000000000000
11	6	5	381	386	2032	\\xc0000000000000000500000000000000e800000000000000050000000000000000010000000000000600000000000000180100000000000005000000000000003001000000000000060000000000000048010000000000007a0000000000000030030000000000007a0000000000000028040000000000007b0000000000000018060000000000004e00000000000000b8060000000000004e00000000000000f0070000000000008300000000000000f8080000000000005f000000000000007e01000000000000820100000000000080010000000000007d010000000000007f010000000000001f7a95b8e13d6711c212ca352806faa516d010df000000000000000009000000130000002c000000410000005f000000090000000a00000010000000150000001e0000000000000000000000010000000200000003000000040000000500000035120000d081000076970000cb990000e41301006f2c0100454d01000f590100736c01002a92010077da0100a0de01003d13020052160200861b020051620200c7ea0200a2cb0300b9d903001a250400f2310400d458040096b2040053cf040024ea04001b0f0500f7d70500846b06008eba0600412b0700a04a07002c94070000d007004f0008008f060800c63b0800204a080097790800a4a00800ec0b0900fa90090030f009009c040a00070d0a0028150a0038560a0032700a005ecf0a0073d40a0006fe0a00a9590b00b66c0c009aa40c0032ad0c0077150d000f960d00d0d30d0006ec0d00baf90d0005640e00abaf0e0017e50e00e6f90e0007220f0007720f00b1780f0054a70f00c40310009c091000b00c10000c161000691c1000b81e1000552610004a2b100025381000753a1000643c1000e83d1000e0401000b24c10004d4d1000b4501000e253100031561000705f1000f2651000716c1000636d1000116f1000cd7210006275100015781000907810006d7b1000217e1000478410002e8810008a8e10001f911000e59610003d9a1000dea0100019a71000efaf100057bc100032c9100004de100093de1000c1e1100010e41000efe4100083e710004aed10008fed1000a2f01000dbf210005bf91000c1f91000fcf910004ffa10007efd100001000100010005000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100020001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100010001000100020001000100010001000100020002000100010001000100010001000200010001000100010001000100000000000000000001000000020000000300000008000000090000000a0000000b0000000c0000000d0000000e0000000f000000100000001100000012000000130000001400000015000000160000001700000018000000190000001a0000001b0000001c0000001d0000001e0000001f0000002000000021000000220000002300000024000000260000002700000028000000290000002a0000002b0000002c0000002d0000002e0000002f000000300000003100000032000000330000003400000035000000360000003700000038000000390000003a0000003b0000003c0000003d0000003e0000003f000000400000004100000042000000430000004400000045000000460000004700000048000000490000004a0000004b0000004c0000004d0000004e0000004f000000500000005100000052000000530000005400000055000000560000005700000058000000590000005a0000005b0000005c0000005d0000005e0000005f000000600000006100000062000000630000006400000065000000660000006700000068000000690000006a0000006c0000006d0000006e0000006f00000070000000710000007300000075000000760000007700000078000000790000007a0000007b0000007d0000007e0000007f0000008000000081000000820000008300000000000000202021202320252031203c203e2062206320662068206c206e2073207420c220f1207821322373242025312573253e2a253030302031243130312032203c2a3c203e735c6261636166616961736120626162796261636b632064206564657265736581656566206865686e6976695c6b206c616c696c616e656e206f6c716572207368736c7371736174777465766f7720782079208120ac20c2acf10000000003000000010000000100000003000000010000000200000001000000020000000100000001000000010000000100000001000000010000000200000001000000010000000100000001000000010000000100000002000000010000000100000001000000010000000100000001000000010000000100000001000000010000000200000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000002000000010000000100000001000000010000000200000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000030000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000003000000040000000100020003000400010002000000010002000100000002000000030002000400040001000300000003000300040003000400040002000100030000000400020000000300010003000200020002000300040003000400040001000300030002000000040003000300030002000100040002000400030004000400030001000200020000000200020002000200010002000100010002000000010001000200020002000000020001000000000002000000010002000200020002000000020001000100010001000000020000000100020002000000010002000100000002000100020002000000000002000000010000000200020002000000020002000000000074776f0a6c696e65736665642062792053514c63616665cc81206e61c3af766520e69db1e4baac20f09f9982746162096865726520206261636b5c736c61736820203c202178202531202332203e203c2a3e2031303025202573202531247300
\.


--
-- Data for Name: members; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.members (store_id, rank, "position", class, pattern_id, count, tidy_class, tidy_number, tidy_contents) FROM stdin;
1	1	0	0	247	97	1	1	< %2 > < %3 > a < %4 > < %5 > < %6 >
1	1	1	0	230	23	1	2	what is the < %7 > in < %5 > < %6 >
1	1	2	137	5	70	2	3	\N
1	1	3	137	248	27	2	4	\N
1	1	4	127	63	39	3	5	\N
1	1	5	127	48	33	3	6	\N
1	1	6	127	2	25	3	7	\N
1	1	7	128	232	54	4	8	< %8 > from < %5 > to
1	1	8	128	233	43	4	9	< %9 > for < %10 > in
1	1	9	129	13	23	5	10	\N
1	1	10	129	36	23	5	11	\N
1	1	11	129	6	19	5	12	\N
1	1	12	129	121	17	5	13	\N
1	1	13	129	234	17	5	14	\N
1	1	14	129	235	17	5	15	\N
1	1	15	129	22	15	5	16	\N
1	1	16	129	37	15	5	17	\N
1	1	17	129	10	14	5	18	\N
1	1	18	129	122	14	5	19	\N
1	1	19	130	236	53	6	20	on < %11 >
1	1	20	130	5	38	6	3	\N
1	1	21	130	146	17	6	21	\N
1	1	22	130	58	12	6	22	\N
1	1	23	131	20	9	7	23	\N
1	1	24	131	182	8	7	24	\N
1	1	25	131	19	6	7	25	\N
1	1	26	132	33	19	8	26	\N
1	1	27	132	64	15	8	27	\N
1	1	28	132	34	10	8	28	\N
1	1	29	132	126	10	8	29	\N
1	1	30	133	169	17	9	30	\N
1	1	31	133	170	16	9	31	\N
1	1	32	133	237	10	9	32	\N
1	1	33	134	238	12	10	33	\N
1	1	34	134	192	12	10	34	\N
1	1	35	134	143	9	10	35	\N
1	1	36	134	239	7	10	36	\N
1	1	37	134	144	3	10	37	\N
1	1	38	135	242	11	11	38	\N
1	1	39	135	241	10	11	39	\N
1	1	40	135	39	8	11	40	\N
1	1	41	135	240	8	11	41	\N
1	1	42	135	67	7	11	42	\N
1	1	43	135	204	5	11	43	\N
1	1	44	135	40	4	11	44	\N
1	2	0	0	249	97	1	1	< %2 > < %3 > a < %4 > < %5 >
1	2	1	0	250	23	1	2	what is the < %6 > in < %5 >
1	2	2	137	5	70	2	3	\N
1	2	3	137	248	27	2	4	\N
1	2	4	127	63	39	3	5	\N
1	2	5	127	48	33	3	6	\N
1	2	6	127	2	25	3	7	\N
1	2	7	128	232	54	4	8	< %7 > from < %8 > to
1	2	8	128	233	43	4	9	< %9 > for < %10 > in
1	2	9	138	251	120	5	10	< %8 > < %11 >
1	2	10	131	20	9	6	11	\N
1	2	11	131	182	8	6	12	\N
1	2	12	131	19	6	6	13	\N
1	2	13	132	33	19	7	14	\N
1	2	14	132	64	15	7	15	\N
1	2	15	132	34	10	7	16	\N
1	2	16	132	126	10	7	17	\N
1	2	17	129	13	23	8	18	\N
1	2	18	129	36	23	8	19	\N
1	2	19	129	6	19	8	20	\N
1	2	20	129	121	17	8	21	\N
1	2	21	129	234	17	8	22	\N
1	2	22	129	235	17	8	23	\N
1	2	23	129	22	15	8	24	\N
1	2	24	129	37	15	8	25	\N
1	2	25	129	10	14	8	26	\N
1	2	26	129	122	14	8	27	\N
1	2	27	133	169	17	9	28	\N
1	2	28	133	170	16	9	29	\N
1	2	29	133	237	10	9	30	\N
1	2	30	134	238	12	10	31	\N
1	2	31	134	192	12	10	32	\N
1	2	32	134	143	9	10	33	\N
1	2	33	134	239	7	10	34	\N
1	2	34	134	144	3	10	35	\N
1	2	35	130	236	53	11	36	on < %12 >
1	2	36	130	5	38	11	3	\N
1	2	37	130	146	17	11	37	\N
1	2	38	130	58	12	11	38	\N
1	2	39	135	242	11	12	39	\N
1	2	40	135	241	10	12	40	\N
1	2	41	135	39	8	12	41	\N
1	2	42	135	240	8	12	42	\N
1	2	43	135	67	7	12	43	\N
1	2	44	135	204	5	12	44	\N
1	2	45	135	40	4	12	45	\N
1	3	0	0	229	97	1	1	< %2 > a < %3 > < %4 > < %5 >
1	3	1	0	230	23	1	2	what is the < %6 > in < %4 > < %5 >
1	3	2	127	63	39	2	3	\N
1	3	3	127	48	33	2	4	\N
1	3	4	127	231	27	2	5	please < %2 >
1	3	5	127	2	25	2	6	\N
1	3	6	128	232	54	3	7	< %7 > from < %4 > to
1	3	7	128	233	43	3	8	< %8 > for < %9 > in
1	3	8	129	13	23	4	9	\N
1	3	9	129	36	23	4	10	\N
1	3	10	129	6	19	4	11	\N
1	3	11	129	121	17	4	12	\N
1	3	12	129	234	17	4	13	\N
1	3	13	129	235	17	4	14	\N
1	3	14	129	22	15	4	15	\N
1	3	15	129	37	15	4	16	\N
1	3	16	129	10	14	4	17	\N
1	3	17	129	122	14	4	18	\N
1	3	18	130	236	53	5	19	on < %10 >
1	3	19	130	5	38	5	20	\N
1	3	20	130	146	17	5	21	\N
1	3	21	130	58	12	5	22	\N
1	3	22	131	20	9	6	23	\N
1	3	23	131	182	8	6	24	\N
1	3	24	131	19	6	6	25	\N
1	3	25	132	33	19	7	26	\N
1	3	26	132	64	15	7	27	\N
1	3	27	132	34	10	7	28	\N
1	3	28	132	126	10	7	29	\N
1	3	29	133	169	17	8	30	\N
1	3	30	133	170	16	8	31	\N
1	3	31	133	237	10	8	32	\N
1	3	32	134	238	12	9	33	\N
1	3	33	134	192	12	9	34	\N
1	3	34	134	143	9	9	35	\N
1	3	35	134	239	7	9	36	\N
1	3	36	134	144	3	9	37	\N
1	3	37	135	242	11	10	38	\N
1	3	38	135	241	10	10	39	\N
1	3	39	135	39	8	10	40	\N
1	3	40	135	240	8	10	41	\N
1	3	41	135	67	7	10	42	\N
1	3	42	135	204	5	10	43	\N
1	3	43	135	40	4	10	44	\N
2	1	0	0	481	80	1	1	< %2 > < %3 >
2	1	1	136	482	121	2	2	< %4 > < %5 > < %6 >
2	1	2	137	483	41	3	3	< %7 > < %8 > < %2 >
2	1	3	137	382	16	3	4	\N
2	1	4	137	390	15	3	5	\N
2	1	5	137	484	8	3	6	\N
2	1	6	138	366	44	4	7	\N
2	1	7	138	269	39	4	8	\N
2	1	8	138	342	38	4	9	\N
2	1	9	139	259	78	5	10	\N
2	1	10	139	393	16	5	11	\N
2	1	11	139	325	15	5	12	\N
2	1	12	139	444	12	5	13	\N
2	1	13	140	257	28	6	14	\N
2	1	14	140	421	28	6	15	\N
2	1	15	140	271	26	6	16	\N
2	1	16	140	381	20	6	17	\N
2	1	17	140	485	19	6	18	\N
2	1	18	141	486	14	7	19	\N
2	1	19	141	487	14	7	20	\N
2	1	20	141	488	13	7	21	\N
2	1	21	142	302	41	8	22	\N
2	2	0	0	481	80	1	1	< %2 > < %3 >
2	2	1	136	482	121	2	2	< %4 > < %5 > < %6 >
2	2	2	137	489	41	3	3	< %7 > < %2 >
2	2	3	137	382	16	3	4	\N
2	2	4	137	390	15	3	5	\N
2	2	5	137	484	8	3	6	\N
2	2	6	138	366	44	4	7	\N
2	2	7	138	269	39	4	8	\N
2	2	8	138	342	38	4	9	\N
2	2	9	139	259	78	5	10	\N
2	2	10	139	393	16	5	11	\N
2	2	11	139	325	15	5	12	\N
2	2	12	139	444	12	5	13	\N
2	2	13	140	257	28	6	14	\N
2	2	14	140	421	28	6	15	\N
2	2	15	140	271	26	6	16	\N
2	2	16	140	381	20	6	17	\N
2	2	17	140	485	19	6	18	\N
2	2	18	143	468	14	7	19	\N
2	2	19	143	272	14	7	20	\N
2	2	20	143	490	13	7	21	\N
2	3	0	0	481	80	1	1	< %2 > < %3 >
2	3	1	136	482	121	2	2	< %4 > < %5 > < %6 >
2	3	2	137	489	41	3	3	< %7 > < %2 >
2	3	3	137	382	16	3	4	\N
2	3	4	137	390	15	3	5	\N
2	3	5	137	484	8	3	6	\N
2	3	6	138	366	44	4	7	\N
2	3	7	138	269	39	4	8	\N
2	3	8	138	342	38	4	9	\N
2	3	9	139	259	90	5	10	\N
2	3	10	139	393	16	5	11	\N
2	3	11	139	325	15	5	12	\N
2	3	12	140	257	28	6	13	\N
2	3	13	140	421	28	6	14	\N
2	3	14	140	271	26	6	15	\N
2	3	15	140	381	20	6	16	\N
2	3	16	140	485	19	6	17	\N
2	3	17	140	491	12	6	18	< %8 > < %6 >
2	3	18	143	468	14	7	19	\N
2	3	19	143	272	14	7	20	\N
2	3	20	143	490	13	7	21	\N
2	3	21	144	444	12	8	22	\N
3	1	0	0	527	4	1	1	< %2 > < %3 > < %4 >
3	1	1	18	498	2	2	2	\N
3	1	2	18	515	2	2	3	\N
3	1	3	19	499	2	3	4	\N
3	1	4	19	500	2	3	5	\N
3	1	5	20	496	4	4	6	\N
3	2	0	0	528	4	1	1	< %2 > < %3 >
3	2	1	18	498	2	2	2	\N
3	2	2	18	515	2	2	3	\N
3	2	3	21	495	2	3	4	\N
3	2	4	21	505	2	3	5	\N
3	3	0	0	528	2	1	1	< %2 > < %3 >
3	3	1	0	529	2	1	2	< %2 > < %4 >
3	3	2	18	498	2	2	3	\N
3	3	3	18	515	2	2	4	\N
3	3	4	21	505	2	3	5	\N
3	3	5	22	495	2	4	6	\N
4	1	0	0	733	120	1	1	{time} < %2 >
4	1	1	110	601	51	2	2	\N
4	1	2	110	592	18	2	3	\N
4	1	3	110	734	18	2	4	INFO Job {number} < %3 >
4	1	4	110	735	16	2	5	INFO Accepted key for < %4 > port {number}
4	1	5	110	736	14	2	6	WARN Invalid user < %4 >
4	1	6	110	737	3	2	7	\N
4	1	7	111	738	9	3	8	\N
4	1	8	111	739	9	3	9	\N
4	1	9	112	740	30	4	10	< %5 > from {name}
4	1	10	113	621	6	5	11	\N
4	1	11	113	672	5	5	12	\N
4	1	12	113	658	4	5	13	\N
4	1	13	113	718	4	5	14	\N
4	1	14	113	713	3	5	15	\N
4	1	15	113	622	3	5	16	\N
4	1	16	113	741	2	5	17	\N
4	1	17	113	678	2	5	18	\N
4	1	18	113	726	1	5	19	\N
4	2	0	0	742	51	1	1	< %2 > GET {path} answered {number} in {number}
4	2	1	0	743	18	1	2	< %2 > Cache refreshed ·: entries ·= ·{number} ·, evicted ·= ·{number}
4	2	2	0	744	18	1	3	< %2 > Job {number} < %3 >
4	2	3	0	745	16	1	4	< %2 > Accepted key for < %4 > port {number}
4	2	4	0	746	14	1	5	{time} WARN Invalid user < %4 >
4	2	5	0	747	3	1	6	\N
4	2	6	114	611	103	2	7	\N
4	2	7	111	738	9	3	8	\N
4	2	8	111	739	9	3	9	\N
4	2	9	112	740	30	4	10	< %5 > from {name}
4	2	10	113	621	6	5	11	\N
4	2	11	113	672	5	5	12	\N
4	2	12	113	658	4	5	13	\N
4	2	13	113	718	4	5	14	\N
4	2	14	113	713	3	5	15	\N
4	2	15	113	622	3	5	16	\N
4	2	16	113	741	2	5	17	\N
4	2	17	113	678	2	5	18	\N
4	2	18	113	726	1	5	19	\N
4	3	0	0	733	120	1	1	{time} < %2 >
4	3	1	110	601	51	2	2	\N
4	3	2	110	592	18	2	3	\N
4	3	3	110	734	18	2	4	INFO Job {number} < %3 >
4	3	4	110	735	16	2	5	INFO Accepted key for < %4 > port {number}
4	3	5	110	736	14	2	6	WARN Invalid user < %4 >
4	3	6	110	737	3	2	7	\N
4	3	7	111	738	9	3	8	\N
4	3	8	111	739	9	3	9	\N
4	3	9	112	740	30	4	10	< %5 > from {name}
4	3	10	113	741	6	5	11	\N
4	3	11	113	621	6	5	12	\N
4	3	12	113	672	5	5	13	\N
4	3	13	113	718	4	5	14	\N
4	3	14	113	748	4	5	15	< %5 > maria
4	3	15	113	713	3	5	16	\N
4	3	16	113	622	3	5	17	\N
4	3	17	113	678	2	5	18	\N
4	3	18	113	726	1	5	19	\N
5	1	0	0	977	40	1	1	< %2 >
5	1	1	112	978	40	2	2	< %3 > < %4 >
5	1	2	113	979	40	3	3	< %5 >
5	1	3	114	877	1	4	4	\N
5	1	4	114	980	1	4	5	\N
5	1	5	114	981	1	4	6	\N
5	1	6	114	982	1	4	7	\N
5	1	7	114	983	1	4	8	\N
5	1	8	114	859	1	4	9	\N
5	1	9	114	951	1	4	10	\N
5	1	10	114	984	1	4	11	\N
5	1	11	114	985	1	4	12	\N
5	1	12	114	986	1	4	13	\N
5	1	13	114	914	1	4	14	\N
5	1	14	114	878	1	4	15	\N
5	1	15	114	987	1	4	16	\N
5	1	16	114	988	1	4	17	\N
5	1	17	114	989	1	4	18	\N
5	1	18	114	990	1	4	19	\N
5	1	19	114	991	1	4	20	\N
5	1	20	114	931	1	4	21	\N
5	1	21	114	992	1	4	22	\N
5	1	22	114	932	1	4	23	\N
5	1	23	114	993	1	4	24	\N
5	1	24	114	858	1	4	25	\N
5	1	25	114	913	1	4	26	\N
5	1	26	114	994	1	4	27	\N
5	1	27	114	895	1	4	28	\N
5	1	28	114	995	1	4	29	\N
5	1	29	114	996	1	4	30	\N
5	1	30	114	997	1	4	31	\N
5	1	31	114	998	1	4	32	\N
5	1	32	114	950	1	4	33	\N
5	1	33	114	896	1	4	34	\N
5	1	34	114	823	1	4	35	\N
5	1	35	114	824	1	4	36	\N
5	1	36	114	839	1	4	37	\N
5	1	37	114	999	1	4	38	\N
5	1	38	114	968	1	4	39	\N
5	1	39	114	840	1	4	40	\N
5	1	40	114	1000	1	4	41	\N
5	1	41	114	1001	1	4	42	\N
5	1	42	114	1002	1	4	43	\N
5	1	43	115	1003	40	5	44	< %6 > < %7 >
5	1	44	116	783	40	6	45	\N
5	1	45	117	1004	40	7	46	< %8 > < %9 >
5	1	46	118	1005	8	8	47	\N
5	1	47	118	821	8	8	48	\N
5	1	48	118	777	8	8	49	\N
5	1	49	118	1006	8	8	50	\N
5	1	50	118	967	8	8	51	\N
5	1	51	119	949	5	9	52	\N
5	1	52	119	894	5	9	53	\N
5	1	53	119	822	5	9	54	\N
5	1	54	119	857	5	9	55	\N
5	1	55	119	912	5	9	56	\N
5	1	56	119	930	5	9	57	\N
5	1	57	119	838	5	9	58	\N
5	1	58	119	876	5	9	59	\N
5	2	0	0	1007	40	1	1	< %1 > < %2 >
5	2	1	0	1008	40	1	2	< %2 >
5	2	2	114	1004	40	2	3	< %3 > < %4 >
5	2	3	114	877	1	2	4	\N
5	2	4	114	980	1	2	5	\N
5	2	5	114	981	1	2	6	\N
5	2	6	114	982	1	2	7	\N
5	2	7	114	983	1	2	8	\N
5	2	8	114	859	1	2	9	\N
5	2	9	114	951	1	2	10	\N
5	2	10	114	984	1	2	11	\N
5	2	11	114	985	1	2	12	\N
5	2	12	114	986	1	2	13	\N
5	2	13	114	914	1	2	14	\N
5	2	14	114	878	1	2	15	\N
5	2	15	114	987	1	2	16	\N
5	2	16	114	988	1	2	17	\N
5	2	17	114	989	1	2	18	\N
5	2	18	114	990	1	2	19	\N
5	2	19	114	991	1	2	20	\N
5	2	20	114	931	1	2	21	\N
5	2	21	114	992	1	2	22	\N
5	2	22	114	932	1	2	23	\N
5	2	23	114	993	1	2	24	\N
5	2	24	114	858	1	2	25	\N
5	2	25	114	913	1	2	26	\N
5	2	26	114	994	1	2	27	\N
5	2	27	114	895	1	2	28	\N
5	2	28	114	995	1	2	29	\N
5	2	29	114	996	1	2	30	\N
5	2	30	114	997	1	2	31	\N
5	2	31	114	998	1	2	32	\N
5	2	32	114	950	1	2	33	\N
5	2	33	114	896	1	2	34	\N
5	2	34	114	823	1	2	35	\N
5	2	35	114	824	1	2	36	\N
5	2	36	114	839	1	2	37	\N
5	2	37	114	999	1	2	38	\N
5	2	38	114	968	1	2	39	\N
5	2	39	114	840	1	2	40	\N
5	2	40	114	1000	1	2	41	\N
5	2	41	114	1001	1	2	42	\N
5	2	42	114	1002	1	2	43	\N
5	2	43	118	1005	8	3	44	\N
5	2	44	118	821	8	3	45	\N
5	2	45	118	777	8	3	46	\N
5	2	46	118	1006	8	3	47	\N
5	2	47	118	967	8	3	48	\N
5	2	48	119	949	5	4	49	\N
5	2	49	119	894	5	4	50	\N
5	2	50	119	822	5	4	51	\N
5	2	51	119	857	5	4	52	\N
5	2	52	119	912	5	4	53	\N
5	2	53	119	930	5	4	54	\N
5	2	54	119	838	5	4	55	\N
5	2	55	119	876	5	4	56	\N
5	3	0	0	1009	5	1	1	< %2 > desk lamp, brass < %3 >
5	3	1	0	1010	5	1	2	< %4 > rain jacket, blue < %5 >
5	3	2	0	1011	5	1	3	< %6 > steel kettle 1.7 l < %7 >
5	3	3	0	1012	5	1	4	< %8 > wireless keyboard < %9 >
5	3	4	0	1013	5	1	5	< %10 > bicycle pump < %11 >
5	3	5	0	1014	5	1	6	< %12 > camping stove < %13 >
5	3	6	0	1015	5	1	7	< %14 > espresso grinder < %15 >
5	3	7	0	1016	5	1	8	< %16 > cordless drill 18V < %17 >
5	3	8	118	1005	1	2	9	\N
5	3	9	118	821	1	2	10	\N
5	3	10	118	777	1	2	11	\N
5	3	11	118	1006	1	2	12	\N
5	3	12	118	967	1	2	13	\N
5	3	13	134	980	1	3	14	\N
5	3	14	134	859	1	3	15	\N
5	3	15	134	986	1	3	16	\N
5	3	16	134	988	1	3	17	\N
5	3	17	134	858	1	3	18	\N
5	3	18	120	1005	1	4	9	\N
5	3	19	120	821	1	4	10	\N
5	3	20	120	777	1	4	11	\N
5	3	21	120	1006	1	4	12	\N
5	3	22	120	967	1	4	13	\N
5	3	23	121	987	1	5	19	\N
5	3	24	121	931	1	5	20	\N
5	3	25	121	932	1	5	21	\N
5	3	26	121	993	1	5	22	\N
5	3	27	121	999	1	5	23	\N
5	3	28	122	1005	1	6	9	\N
5	3	29	122	821	1	6	10	\N
5	3	30	122	777	1	6	11	\N
5	3	31	122	1006	1	6	12	\N
5	3	32	122	967	1	6	13	\N
5	3	33	123	984	1	7	24	\N
5	3	34	123	995	1	7	25	\N
5	3	35	123	997	1	7	26	\N
5	3	36	123	839	1	7	27	\N
5	3	37	123	840	1	7	28	\N
5	3	38	124	1005	1	8	9	\N
5	3	39	124	821	1	8	10	\N
5	3	40	124	777	1	8	11	\N
5	3	41	124	1006	1	8	12	\N
5	3	42	124	967	1	8	13	\N
5	3	43	125	877	1	9	29	\N
5	3	44	125	878	1	9	30	\N
5	3	45	125	989	1	9	31	\N
5	3	46	125	994	1	9	32	\N
5	3	47	125	1001	1	9	33	\N
5	3	48	126	1005	1	10	9	\N
5	3	49	126	821	1	10	10	\N
5	3	50	126	777	1	10	11	\N
5	3	51	126	1006	1	10	12	\N
5	3	52	126	967	1	10	13	\N
5	3	53	127	981	1	11	34	\N
5	3	54	127	951	1	11	35	\N
5	3	55	127	998	1	11	36	\N
5	3	56	127	950	1	11	37	\N
5	3	57	127	1002	1	11	38	\N
5	3	58	128	1005	1	12	9	\N
5	3	59	128	821	1	12	10	\N
5	3	60	128	777	1	12	11	\N
5	3	61	128	1006	1	12	12	\N
5	3	62	128	967	1	12	13	\N
5	3	63	129	983	1	13	39	\N
5	3	64	129	990	1	13	40	\N
5	3	65	129	992	1	13	41	\N
5	3	66	129	895	1	13	42	\N
5	3	67	129	896	1	13	43	\N
5	3	68	130	1005	1	14	9	\N
5	3	69	130	821	1	14	10	\N
5	3	70	130	777	1	14	11	\N
5	3	71	130	1006	1	14	12	\N
5	3	72	130	967	1	14	13	\N
5	3	73	131	982	1	15	44	\N
5	3	74	131	985	1	15	45	\N
5	3	75	131	914	1	15	46	\N
5	3	76	131	913	1	15	47	\N
5	3	77	131	1000	1	15	48	\N
5	3	78	132	1005	1	16	9	\N
5	3	79	132	821	1	16	10	\N
5	3	80	132	777	1	16	11	\N
5	3	81	132	1006	1	16	12	\N
5	3	82	132	967	1	16	13	\N
5	3	83	133	991	1	17	49	\N
5	3	84	133	996	1	17	50	\N
5	3	85	133	823	1	17	51	\N
5	3	86	133	824	1	17	52	\N
5	3	87	133	968	1	17	53	\N
8	1	0	0	1038	10	1	1	the < %2 > < %3 >
8	1	1	1	1039	6	2	2	\N
8	1	2	1	1040	4	2	3	\N
8	1	3	2	1041	7	3	4	\N
8	1	4	2	1042	3	3	5	\N
\.


--
-- Data for Name: old_patterns; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.old_patterns (id, store_id, digest, contents, frequency) FROM stdin;
144	1	\\x40e17a4ab3398588c7c1bbe2ed6f1728	six	3
5	1	\\x5e5df76ba8da66511a65abd5b56ac2d1		108
229	1	\\x6c7cc02f146b85551508b049ed3d8a6b	< %127 > a < %128 > < %129 > < %130 >	0
236	1	\\x04b9d359ea7af08121c191bc09446a58	on < %135 >	53
48	1	\\x06bad0bb2206d10edfa09d539bd6fdea	book	33
40	1	\\x076eb6ca37f14dc787eb1ef498a02c2e	friday	4
19	1	\\x1aad29698b08266362881e3f994d67f5	forecast	6
192	1	\\x1ae8685d84330734f96b255d66f80d0d	three	12
122	1	\\x2669afa021e782d6fda2d431cfed924f	prague	14
67	1	\\x2ff033f02f94228fde2ddd8fe2540e6f	thursday	7
170	1	\\x30b336c9e59912b18724429bf8440f10	table	16
58	1	\\x3591b896b8899b31cdc5de17cd8c253e	tomorrow	12
182	1	\\x3817bd4c3de0f78a23228cd705f769f2	traffic	8
34	1	\\x3b450e91794c8e08d8b6db3e6dacc39c	bus	10
242	1	\\x3e3cf233a609c4dadcca4b19bc5d9689	tuesday	11
146	1	\\x44a01d3ee16a6e2b35a2bc7adb4f6d26	today	17
126	1	\\x467bfcd58f4f2989842fea60c3da9ca4	flight	10
63	1	\\x4970261fc5959e680edc91bd31475272	cancel	39
143	1	\\x4b00c3e4dd938f04a347a7a766f24ae9	four	9
238	1	\\x5593e18f5a052e30312d8c2d68da4527	five	12
235	1	\\x5710a77991a7e5dd88e6241902f01e42	porto	17
257	2	\\x9a80358754cd5ec4309b92bc911413dd	b a d g e r	28
121	1	\\x63d421faa81f9c4591c15a68c7b4f0d9	geneva	17
2	1	\\x65ce520c38db9aa505072cd9db8b88e8	find	25
259	2	\\x0e005eaa16b652fbfdc309e0c4dc92e6		78
64	1	\\x6e7a61477d24cf19fb36819e98d2e207	train	15
22	1	\\x83c00aeaa1ffb7f9ef1d82bec4ae87d7	bergen	15
232	1	\\x8ef23f1040c4ed8d98c99c926f0cb066	< %132 > from < %129 > to	54
239	1	\\x9382483eec1a780351cc99ab8c1f04d3	two	7
241	1	\\x97466b89adc131f2ee5b3db54b0a9a4d	wednesday	10
20	1	\\x98c713db7194bde498a9df72147de994	weather	9
234	1	\\x9d1172c3b939da9dc9f3bd3b60266b85	madrid	17
37	1	\\xa0b3fac1bb1d4252ede1b7885a183acf	vienna	15
33	1	\\xa673b425dfb0ecd2e87ba0d513edf8c0	ferry	19
13	1	\\xaed7eeb33bea979635f2b1cbaa91dcf2	dublin	23
36	1	\\xbffeb915be556790f48403f8b30c30dc	naples	23
240	1	\\xc125fb0c32a49bb13a4a622f5ce6d028	sunday	8
204	1	\\xc2aa3f833e22030f6d95c18e41857cb3	saturday	5
6	1	\\xc750658bfb4f235b5d083866b2a3f1ec	oslo	19
39	1	\\xcaeaf730fb17322758c919a454d1602b	monday	8
237	1	\\xd5bd3c0178828b798be482f819584f23	tour	10
269	2	\\x5fd70a9c3f13a9e4bf0ce97e53667d87	e v e r y	39
169	1	\\xe232b5944b8044b7432fb6dc912fb47f	room	17
233	1	\\xed4d35f80a87410fee35982d1c110be8	< %133 > for < %134 > in	43
10	1	\\xf0b769d2a5b3b2c5a466b605fb45e9b1	lisbon	14
230	1	\\xff0c06bfe5702465b3a74fb65b2b4ec0	what is the < %131 > in < %129 > < %130 >	23
231	1	\\xe18e6e5fc545c6d51446814947db0c0c	please < %127 >	0
247	1	\\xba0611205ef4a2d8ff5eb940febcd465	< %137 > < %127 > a < %128 > < %129 > < %130 >	97
248	1	\\x70fd3c90f4b25e65536a89ade8f185b3	please	27
249	1	\\x8d0925ba743e2e82aee5ee2407d7d128	< %137 > < %127 > a < %128 > < %138 >	0
250	1	\\x18e52350a6799d3bc2882dab6eef4786	what is the < %131 > in < %138 >	0
251	1	\\x8f7e8fa6054fed5d3f9dfd9668d7d6ce	< %129 > < %130 >	0
272	2	\\x45b67137ec4a9a852114c50628cbbe12	s e e s	0
271	2	\\xb72ccb732eaf7643aa4325fa7ee58e98	h e n	26
468	2	\\x6c4df6d4913289068140c03ec5b89e15	g r e e t s	0
302	2	\\x5a5a45ad0312b7ef5cc83d5f10bd976f	s	41
325	2	\\xf920139b2eeb688de1dac5380392d8f2	q u i c k	15
342	2	\\x939a9fbf97dfcfdd29c2829d0f4640de	o n e	38
366	2	\\x8f52338535315f0006418067fde2132f	t h e	44
381	2	\\x3d99d19c3bb8d0af4395e57401b86290	r a b b i t	20
382	2	\\x4af87d8e56ef3c16df61865b9bd34c48	s l e e p s	16
390	2	\\xadc705d47b85647018cec867c31de80d	h i d e s	15
393	2	\\x931ed9ee10e13bd6d33f6a651ca12cf1	o l d	16
421	2	\\x6af7d651c38d3f3737bd18f3a8eb10ae	o w l	28
444	2	\\xe976aca8cc8ac6ba7c4dd412432ed637	s m a l l	12
481	2	\\xfa9c0331a5fa7ca4626a71015c1598d8	< %136 > < %137 >	80
482	2	\\xa5639874aaa5ba68c7ceb5f9cb3f1e10	< %138 > < %139 > < %140 >	121
483	2	\\x469ccf42a3dc5a08690a3e1c52a0215e	< %141 > < %142 > < %136 >	41
484	2	\\xc53d95120cdb624c5bcce6aa19b3c0cd	w a i t s	8
485	2	\\xd897ee62b71049d354000e30496d3f09	f o x	19
486	2	\\xe8f5dba744d0369aaeeb79bdc367926f	g r e e t	14
487	2	\\x6359ca20f61a19ca370d20bdefa45587	s e e	14
488	2	\\x19ad7beafcc9650db3b15ae1c3f9a791	f o l l o w	13
489	2	\\x17856b58472f57fa4ceac10dec02d522	< %143 > < %136 >	0
490	2	\\x3285970aa2744d1633bc6f7ee977ecf5	f o l l o w s	0
491	2	\\x2f5549187f38b54fa1450f4bd143da82	< %144 > < %140 >	0
495	3	\\x914027de46b309fb9d675d6be724ba5a	r u n s	0
505	3	\\x0a94adff097afd4ac702066d29faf710	w a l k s	0
496	3	\\xabb3ee6c69ff52c2d68a73a8512fb168	s	4
498	3	\\x6ea0e8d316ce078356c96134f1480718	j o h n	2
499	3	\\xc1d3e53d8b7d49c3b4796aaebccc642f	r u n	2
500	3	\\x09c4aaa77025503d3210b156593906a5	w a l k	2
515	3	\\x7c6e67db526db1ef01da3d68097b68cb	m a r y	2
527	3	\\xa34fb9674b1d4ade499f343804e0f77c	< %18 > < %19 > < %20 >	4
528	3	\\x777d755e928dbf1633670caae4660801	< %18 > < %21 >	0
529	3	\\x0bbaace2b6fd8f5106dfea4928fcc704	< %18 > < %22 >	0
611	4	\\x491d287ad453157061d3fef4d69ac9d3	{time} INFO	0
592	4	\\x3d27c9f8b0d25b213916e2d64933a76a	INFO Cache refreshed ·: entries ·= ·{number} ·, evicted ·= ·{number}	21
601	4	\\x470285bc408c7bc7d786a80fa64a4db5	INFO GET {path} answered {number} in {number}	58
621	4	\\x89696f45eb3c5389662c88d7c2ca2d26	olu	6
622	4	\\xa42b8d3574a5b12605056141eadda812	tomas	3
658	4	\\xe128b9354b0846fcac106138a787b5ed	ana maria	4
672	4	\\x62bfefb760f86f515467ab6494f80935	ines	5
678	4	\\xa7c9cec3722d0507e64feec644917be2	kim	2
713	4	\\xb94f5cb462722f19c096b0e65d9433dc	ravi	3
718	4	\\x884f39702eac989048b7bc07a7cdab23	bao	4
726	4	\\x29437e2dc6a0fec9129fbfdc4fba94e1	li wei	1
734	4	\\x3a5989baf29a0f047f2d189566515655	INFO Job {number} < %111 >	18
735	4	\\xe6c7434c4a41c7ca54c067b666608b42	INFO Accepted key for < %112 > port {number}	16
736	4	\\x9449f4af7b867f04f0d9d12656cb50d6	WARN Invalid user < %112 >	14
737	4	\\x964752a77b487334f78582ad4ce0911e	ERROR Connection to {name} timed out after {number}	3
738	4	\\xd42fb8892ce81f6a5bb94885ab4cc33d	Paused	9
739	4	\\x95be2418d6a1337052bf982000d29e4f	Started	9
740	4	\\x89bd1895bb9e5377689d38056a394fdb	< %113 > from {name}	30
741	4	\\x2d6a2b9855700740b7b60a6b6a77ed96	ana	2
742	4	\\x3364e1c5ab2978f2cf7758a1bef7b0b2	< %114 > GET {path} answered {number} in {number}	0
743	4	\\xf1c914695acd318135c897416e537668	< %114 > Cache refreshed ·: entries ·= ·{number} ·, evicted ·= ·{number}	0
744	4	\\xdd192fac0337be9b544ad4e98c05fa20	< %114 > Job {number} < %111 >	0
745	4	\\x7f1404e2305d740c5c14214979228afa	< %114 > Accepted key for < %112 > port {number}	0
746	4	\\x50c7cad9cd4bcf487b48449031c627e4	{time} WARN Invalid user < %112 >	0
747	4	\\x443ffe84044b7fd230d077f8512d3e1e	{time} ERROR Connection to {name} timed out after {number}	0
748	4	\\xfd3b8558fa27227dd921d2ea890cd1e2	< %113 > maria	0
733	4	\\xfa52394f408c65935ef877c3159fff53	{time} < %110 >	131
749	4	\\x4eba7aba234cabb551849d0bd1754fa4	WARN Disk {path} is {number} full	0
750	4	\\x74d3f219e31d23291e02db116f781a92	{time}	0
751	4	\\xeb79939e9e6b592a3d866dd9ae61597f	< %115 > < %110 >	0
752	4	\\x1087604fa8a9b4a58e0a32b1cbfe6a56		0
753	4	\\x6b33dfaeea600d1ad98e545db368e0a9	< %116 > < %110 >	0
754	4	\\x6b2862c797f720a9e45fb1c8e29a4ff8	WARN Disk {path} is {number}	0
755	4	\\x2eb320c77885ed27c64ef38a028e7828	full	0
756	4	\\x8a90f47871fbaeba5c27f807cc868df8	< %116 > < %117 > < %118 >	0
757	4	\\x1736aceae74ec77e2bf4c39e90e3b290	WARN	0
758	4	\\x86df76dd3a376d90d63de3e7cb9079b5	{time} WARN	0
759	4	\\xc058556aabdfcf7f769c049a12ae484c	Disk {path} is {number} full	0
760	4	\\xd4b042afe4824c2c92cfb381f8063fdc	< %119 > < %120 >	0
761	4	\\x8f5791e51c96520c5b6034abc74350fe	INFO GET	0
762	4	\\x9e6a5895b0a6b9cfd09313f85ccd060f	{time} WARN Disk	0
763	4	\\x63759efdb35ad5dd813e51e283b575f8	{path}	0
764	4	\\xea4a5a45c012ca2a45641d613280b200	answered {number} in {number}	0
765	4	\\x59911d38aa217c503415cc37d12f663e	is {number} full	0
766	4	\\x9b1f637ba9d52197e799eaa056b7d722	< %121 > < %122 > < %123 >	0
767	4	\\xc9675993bb662286968502855cc5f0e2	answered	0
768	4	\\x1373326dbbd6db8af37d3605a35ae59b	is	0
769	4	\\xccd81ee564ee27b2412f26dfce7c2ce9	{number}	0
770	4	\\x5b6bb08dea9fe32f068bcde513e6b866	in {number}	0
771	4	\\xb603f6c33d51a58907e1141bc3e7a5be	< %121 > < %122 > < %124 > < %125 > < %126 >	0
772	4	\\x1cadebedcb8ea2804d2d37a7f589bd19	Invalid user < %112 >	0
773	4	\\x86ea6bb24ce327a95c2467e5391cb166	< %116 > < %119 > < %127 >	0
774	4	\\x3af2a245d4d460a1e9eb82e7ceecaed2	INFO Job	0
775	4	\\x32744378fbd631e2265f4252f685f49b	{time} WARN Disk {path} is	0
776	4	\\x739d182a6401ebc76175e7ca4c9a5810	< %128 > < %125 > < %111 >	0
783	5	\\x4bb0e0d11bec35726389ab512a6e2377		42
777	5	\\x9cd1bb9a939c0cfd1931c1b084866e73	Norvik	9
822	5	\\x3a4bf5a41e6e21dda5ca137314c14d59	cordless drill 18V	5
823	5	\\x60a16480e233a9625661c40bead8e83f	TR-122	1
824	5	\\x7037a2a826332af4ae2adc0f07a88640	TR-544	1
838	5	\\xdb079c43c8638afd354e1b2586183772	steel kettle 1.7 l	5
821	5	\\xde2aa21b387ad2801182a4fecf8e3f89	Halden	9
839	5	\\xcc27fe5763928ba248ee2396bb1ef7a8	TR-987	1
840	5	\\xecf7b493621de32054d2fe4d4ffa0eff	XD-747	1
859	5	\\xb36d143f6b642cc6a64950dedae7156d	BD-176	1
876	5	\\x78ce6b4e6e198ffee1b9447cfeff85cf	wireless keyboard	5
877	5	\\x7d0740ae30923a15c432b3270bfdee88	AD-668	1
878	5	\\xddcbcf431f7269da77e02982a39132cd	KD-314	1
894	5	\\xe0cf9cab786f9b8860cd9f2993d93190	camping stove	5
895	5	\\x63d87d06c4a7d1e4ce9ec1b40384e902	ML-578	1
896	5	\\xa6b1f91b5310be9d7f526e3544158a8a	TL-642	1
912	5	\\xb074f529be2130b055fa8950cf58743d	espresso grinder	5
913	5	\\xe34d6b7ac3e4e3b0d0680b6314ab8c06	KS-780	1
914	5	\\x255223ee4a9371a7a7200b68b941b746	BR-580	1
930	5	\\x2e8e892ef5dafe6e5b695446f48bc473	rain jacket, blue	5
931	5	\\x24086bbd51b0a751722f45ec0fbced42	KS-117	1
932	5	\\xdb31506a407ae8488275f43ea4a5d737	KS-372	1
949	5	\\x08d9cf623da01df0e0b483b35b0c4b4c	bicycle pump	5
950	5	\\x1f2469e26a61768bb28f6c795ffe08eb	TL-437	1
951	5	\\xbd9c06333843159a26a9c03c7ebc77dd	BD-650	1
967	5	\\x399c315543d8d975ac5d464baff54c53	Tessaro	8
968	5	\\xffce294dd041283fb0fccdce9a5a261c	TS-764	1
980	5	\\x56fc85cb8edd1f943573147901fccb8c	AL-647	1
981	5	\\x2543d24df121d8f74ad4e645f30aa7f0	AR-792	1
982	5	\\x0eeb87b54ebc97bc8f4b0d60004a5593	AR-982	1
983	5	\\xcc61ffd00ff813077d3b8e8dd03b1ec4	AS-351	1
984	5	\\xd2b1db09019d1cf3b43d1d11412a4fdc	BD-734	1
985	5	\\x718de2bd862eec25ececf592ebefa4e4	BL-510	1
986	5	\\xb8da946c894e0082c6cde25869ae2aef	BL-967	1
987	5	\\x2eab56fdeb28c6ab34505534035cfca2	KD-672	1
988	5	\\xaa1f26a7c4608a74aba2efd38342a445	KL-136	1
989	5	\\x8349aeb9ceb6e9bc04ea635e20e46751	KL-649	1
990	5	\\xe8dc9f305153a25229526b9f9c9c0818	KR-578	1
991	5	\\xdb38329150145c7a2e5a5b0928810417	KR-583	1
992	5	\\x4411d37ad624c557404623c1bee6d32d	KS-121	1
993	5	\\x5bb8fea8fefd6badc4d5f493d961c490	KS-595	1
994	5	\\xd6f30d96f5f2383e44f482a4c12b2ba4	MD-942	1
995	5	\\x016c590a5f506568dc3aeb867743a9b9	MR-707	1
996	5	\\xfa392f312179aa1399534f12417cd54f	MS-133	1
997	5	\\xed46dc514259e569f3fa717a161b878a	MS-734	1
998	5	\\x4daf8dfc1f17aff6243814085222d3fd	TD-118	1
999	5	\\xeec2a969f62e9cc390550fe9ad6d8c03	TS-374	1
1000	5	\\x4c03f9ef86c369f11c1b4fa68bc5deb0	XR-265	1
1001	5	\\xd7367caf1fd4e48a931ff43058d69c51	XR-630	1
1002	5	\\x688c69fca8d21d84c26a2c9d4311fe05	XS-863	1
1005	5	\\x79935f06a2e5d7cd88827519615f1119	Brenna	8
1006	5	\\xab4c4ccdb984da19ca91d392ec15860d	Quillon	8
1007	5	\\x2bf63e037725c4dd2ffb1455092da208	< %0 > < %114 >	0
1008	5	\\x8e97b88bbcaf44cdf15c8d9690e62a46	< %114 >	0
1009	5	\\xec8b9830e91e8198a004a0275b66df97	< %118 > desk lamp, brass < %134 >	0
1010	5	\\xafec008c51cd7e4ffeb0e3ce67dff79f	< %120 > rain jacket, blue < %121 >	0
1011	5	\\x46396c2a0717d882f76ad8d091306936	< %122 > steel kettle 1.7 l < %123 >	0
1012	5	\\xdacc9010d6fe0691cfad580364eb2078	< %124 > wireless keyboard < %125 >	0
1013	5	\\x61d2a1d0583f3b1dab2f9c3745acc330	< %126 > bicycle pump < %127 >	0
1014	5	\\x80146ab3588e3718f69975fb40897816	< %128 > camping stove < %129 >	0
1015	5	\\xa30b9939cea09c53f3b69ec8c631df60	< %130 > espresso grinder < %131 >	0
1016	5	\\xc5d876fa325f3ff2d6cf91b44757bf2b	< %132 > cordless drill 18V < %133 >	0
1004	5	\\x1cf3c90df21116e607df164dd2d5389a	< %118 > < %119 >	42
858	5	\\x364f444e028a59ce0bc6b4d593892b05	KS-754	2
978	5	\\x376e4dd9705391ee229cdb4e403207e4	< %113 > < %114 >	42
979	5	\\x98263574c605354b8a5443534a1bc137	< %115 >	42
857	5	\\x9fa1de491f2a255778310a31a60dd369	desk lamp, brass	6
1003	5	\\xe851457cba316f63c79bc90d830f0c65	< %116 > < %117 >	42
977	5	\\xf9fc45c03290c6fa93fcde588500c9ca	< %112 >	42
1017	5	\\xc861dfacf3be58b36607ce444513b113	tent,	0
1018	5	\\xcd23d3efeb92f41e0e356a140b413f7b	green XP-200	0
1019	5	\\x4adcd5ae65aa31419cf4e0233802b054	Halden tent,	0
1020	5	\\x0a89c2c5062abc176c14129334b87345	< %135 > < %114 >	0
1021	5	\\x9d9517e70dae024ed9ba6397f87e8e9e	< %116 > < %117 > < %136 >	0
1022	5	\\xa384648a975d2339478cd5988f701a6a	< %117 > < %136 >	0
1023	5	\\x21eb43ad9388cd6afe95975f3f768709	green	0
1024	5	\\x6e7b1d2c499d400b3727237bbd76f4c1	XP-200	0
1025	5	\\x25703131ef963c8494fb5c234e706ec5	< %135 > < %137 > < %138 >	0
1026	5	\\x18d9324ded8cb143ca97ed48b7a665c8	tent, green XP-200	0
1027	5	\\x2dcedf4c81624353bebfe1308289b447	< %118 > < %139 >	0
1028	5	\\xa3875328b88f2a99757fdd7cb42626a9	< %140 > < %119 > < %136 >	0
1038	8	\\xb7fd7244bfc00459df8522e2f41d9b68	the < %1 > < %2 >	10
1039	8	\\xa202dc7505c3016b6a082d68e1a1bd54	cat	6
1040	8	\\xd4fb0bb248d28f0faed4c53db037990d	dog	4
1041	8	\\x588a19ed7f880c8d670c077dfe887c28	sleeps	7
1042	8	\\x02d5237bb7ef21a4d32d77a3a3b2231e	eats	3
\.


--
-- Data for Name: pins; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.pins (store_id, pin, class, pattern_id) FROM stdin;
1	5	137	5
1	5	130	5
\.


--
-- Data for Name: positions; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.positions (store_id, source, "position") FROM stdin;
4	web1:/var/log/app.log	[131075, 8142, "5f2b1c9d0e7a4b63"]
\.


--
-- Data for Name: queue; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.queue (id, store, text, meta, received_at) FROM stdin;
388	waiting	never absorbed	\N	2027-01-02 12:37:42.372271+00
389	waiting	nor this	{"n": 1}	2027-01-02 12:37:42.372271+00
338	log	2026-03-02 09:31:00 INFO Job 9 Paused	{"host": "web1"}	2027-01-02 12:37:41.79681+00
\.


--
-- Data for Name: ranked_grammars; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.ranked_grammars (store_id, rank, g, e, patterns, classes) FROM stdin;
1	1	263.96532706465825	1708.6170261540399	44	11
1	2	264.10166664693133	1710.6170261540399	45	12
1	3	264.25801171309206	1715.4874266081047	44	10
2	1	391.4804407284681	896.1491376723272	22	8
2	2	399.72909487893764	896.1491376723272	21	7
2	3	414.3783548909611	904.4319978782198	22	8
3	1	1036	80	6	4
3	2	1060	80	5	3
3	3	1092	56	6	4
4	1	208.7832678511708	386.9820659700334	19	5
4	2	221.45900085016652	386.9820659700333	19	5
4	3	208.7832678511708	400.269934904863	19	5
5	1	297.8247151894191	238.7880808483193	59	9
5	2	277.9474962020712	458.50010417924864	56	4
5	3	611.7364561419378	201.53799712542843	53	17
8	1	27.14288375926765	27.300836119043886	5	3
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.receipts (id, store_id, text_id, meta, received_at, bits, sequence_bits) FROM stdin;
1	1	1	\N	2027-01-02 12:37:18.505504+00	410	\N
2	1	2	\N	2027-01-02 12:37:18.505504+00	271	\N
3	1	3	\N	2027-01-02 12:37:18.505504+00	254	\N
4	1	4	\N	2027-01-02 12:37:18.505504+00	319	\N
5	1	5	\N	2027-01-02 12:37:18.505504+00	353	\N
6	1	6	\N	2027-01-02 12:37:18.505504+00	458	\N
7	1	7	\N	2027-01-02 12:37:18.505504+00	255	\N
8	1	8	\N	2027-01-02 12:37:18.505504+00	320	\N
9	1	9	\N	2027-01-02 12:37:18.505504+00	377	\N
10	1	10	\N	2027-01-02 12:37:18.505504+00	336	\N
11	1	11	\N	2027-01-02 12:37:18.505504+00	393	\N
12	1	12	\N	2027-01-02 12:37:18.505504+00	246	\N
13	1	13	\N	2027-01-02 12:37:18.505504+00	263	\N
14	1	14	\N	2027-01-02 12:37:18.505504+00	426	\N
15	1	15	\N	2027-01-02 12:37:18.505504+00	255	\N
16	1	16	\N	2027-01-02 12:37:18.505504+00	369	\N
17	1	17	\N	2027-01-02 12:37:18.505504+00	303	\N
18	1	18	\N	2027-01-02 12:37:18.505504+00	327	\N
19	1	19	\N	2027-01-02 12:37:18.505504+00	303	\N
20	1	20	\N	2027-01-02 12:37:18.505504+00	287	\N
21	1	21	\N	2027-01-02 12:37:18.505504+00	279	\N
22	1	22	\N	2027-01-02 12:37:18.505504+00	353	\N
23	1	23	\N	2027-01-02 12:37:18.505504+00	378	\N
24	1	24	\N	2027-01-02 12:37:18.505504+00	353	\N
25	1	25	\N	2027-01-02 12:37:18.505504+00	353	\N
26	1	26	\N	2027-01-02 12:37:18.505504+00	393	\N
27	1	27	\N	2027-01-02 12:37:18.505504+00	393	\N
28	1	28	\N	2027-01-02 12:37:18.505504+00	328	\N
29	1	29	\N	2027-01-02 12:37:18.505504+00	410	\N
30	1	30	\N	2027-01-02 12:37:18.505504+00	434	\N
31	1	31	\N	2027-01-02 12:37:18.505504+00	442	\N
32	1	32	\N	2027-01-02 12:37:18.505504+00	345	\N
33	1	33	\N	2027-01-02 12:37:18.505504+00	303	\N
34	1	34	\N	2027-01-02 12:37:18.505504+00	246	\N
35	1	35	\N	2027-01-02 12:37:18.505504+00	353	\N
36	1	36	\N	2027-01-02 12:37:18.505504+00	369	\N
37	1	37	\N	2027-01-02 12:37:18.505504+00	287	\N
38	1	38	\N	2027-01-02 12:37:18.505504+00	255	\N
39	1	39	\N	2027-01-02 12:37:18.505504+00	361	\N
40	1	40	\N	2027-01-02 12:37:18.505504+00	336	\N
41	1	41	\N	2027-01-02 12:37:18.505504+00	336	\N
42	1	42	\N	2027-01-02 12:37:18.505504+00	271	\N
43	1	43	\N	2027-01-02 12:37:18.505504+00	360	\N
44	1	44	\N	2027-01-02 12:37:18.505504+00	336	\N
45	1	12	\N	2027-01-02 12:37:18.505504+00	246	\N
46	1	46	\N	2027-01-02 12:37:18.505504+00	353	\N
47	1	47	\N	2027-01-02 12:37:18.505504+00	353	\N
48	1	48	\N	2027-01-02 12:37:18.505504+00	328	\N
49	1	49	\N	2027-01-02 12:37:18.505504+00	303	\N
50	1	50	\N	2027-01-02 12:37:18.505504+00	344	\N
51	1	51	\N	2027-01-02 12:37:18.505504+00	304	\N
52	1	52	\N	2027-01-02 12:37:18.505504+00	319	\N
53	1	53	\N	2027-01-02 12:37:18.505504+00	336	\N
54	1	54	\N	2027-01-02 12:37:18.505504+00	361	\N
55	1	55	\N	2027-01-02 12:37:18.505504+00	344	\N
56	1	56	\N	2027-01-02 12:37:18.505504+00	393	\N
57	1	57	\N	2027-01-02 12:37:18.505504+00	377	\N
58	1	58	\N	2027-01-02 12:37:18.505504+00	426	\N
59	1	59	\N	2027-01-02 12:37:18.505504+00	442	\N
60	1	60	\N	2027-01-02 12:37:18.505504+00	279	\N
61	1	61	\N	2027-01-02 12:37:35.346507+00	13.180004	13.180004
62	1	62	\N	2027-01-02 12:37:35.346507+00	15.198326	15.198326
63	1	63	\N	2027-01-02 12:37:35.346507+00	14.530556	14.530556
64	1	64	\N	2027-01-02 12:37:35.346507+00	15.442162	15.442162
65	1	65	\N	2027-01-02 12:37:35.346507+00	18.153767	18.153767
66	1	66	\N	2027-01-02 12:37:35.346507+00	13.398824	13.398824
67	1	67	\N	2027-01-02 12:37:35.346507+00	11.929027	11.929027
68	1	68	\N	2027-01-02 12:37:35.346507+00	16.951658	16.951658
69	1	69	\N	2027-01-02 12:37:35.346507+00	12.834885	12.834885
70	1	70	\N	2027-01-02 12:37:35.346507+00	18.946428	18.946428
71	1	71	\N	2027-01-02 12:37:35.346507+00	14.578774	14.578774
72	1	72	\N	2027-01-02 12:37:35.346507+00	15.104638	15.104638
73	1	73	\N	2027-01-02 12:37:35.346507+00	15.26282	15.26282
74	1	74	\N	2027-01-02 12:37:35.346507+00	11.414649	11.414649
75	1	75	\N	2027-01-02 12:37:35.346507+00	14.250048	14.250048
76	1	76	\N	2027-01-02 12:37:35.346507+00	12.151104	12.151104
77	1	77	\N	2027-01-02 12:37:35.346507+00	15.474281	15.474281
78	1	78	\N	2027-01-02 12:37:35.346507+00	13.565668	13.565668
79	1	79	\N	2027-01-02 12:37:35.346507+00	14.24601	14.24601
80	1	80	\N	2027-01-02 12:37:35.346507+00	12.698523	12.698523
81	1	81	\N	2027-01-02 12:37:35.346507+00	12.822988	12.822988
82	1	82	\N	2027-01-02 12:37:35.346507+00	16.648338	16.648338
83	1	83	\N	2027-01-02 12:37:35.346507+00	14.556279	14.556279
84	1	84	\N	2027-01-02 12:37:35.346507+00	15.833665	15.833665
85	1	85	\N	2027-01-02 12:37:35.346507+00	13.96556	13.96556
86	1	86	\N	2027-01-02 12:37:35.346507+00	15.203859	15.203859
87	1	87	\N	2027-01-02 12:37:35.346507+00	11.743982	11.743982
88	1	88	\N	2027-01-02 12:37:35.346507+00	17.174156	17.174156
89	1	89	\N	2027-01-02 12:37:35.346507+00	16.877909	16.877909
90	1	75	\N	2027-01-02 12:37:35.346507+00	14.250048	14.250048
91	1	91	\N	2027-01-02 12:37:35.346507+00	14.669099	14.669099
92	1	92	\N	2027-01-02 12:37:35.346507+00	16.248726	16.248726
93	1	93	\N	2027-01-02 12:37:35.346507+00	15.208411	15.208411
94	1	94	\N	2027-01-02 12:37:35.346507+00	9.152419	9.152419
95	1	95	\N	2027-01-02 12:37:35.346507+00	14.267391	14.267391
96	1	96	\N	2027-01-02 12:37:35.346507+00	17.19921	17.19921
97	1	97	\N	2027-01-02 12:37:35.346507+00	16.718948	16.718948
98	1	98	\N	2027-01-02 12:37:35.346507+00	19.001507	19.001507
99	1	99	\N	2027-01-02 12:37:35.346507+00	13.834597	13.834597
100	1	100	\N	2027-01-02 12:37:35.346507+00	11.736433	11.736433
101	1	101	\N	2027-01-02 12:37:35.346507+00	11.981345	11.981345
102	1	102	\N	2027-01-02 12:37:35.346507+00	10.914436	10.914436
103	1	103	\N	2027-01-02 12:37:35.346507+00	14.019384	14.019384
104	1	104	\N	2027-01-02 12:37:35.346507+00	17.910564	17.910564
105	1	105	\N	2027-01-02 12:37:35.346507+00	15.866784	15.866784
106	1	106	\N	2027-01-02 12:37:35.346507+00	16.981882	16.981882
107	1	107	\N	2027-01-02 12:37:35.346507+00	10.99978	10.99978
108	1	17	\N	2027-01-02 12:37:35.346507+00	9.436859	9.436859
109	1	109	\N	2027-01-02 12:37:35.346507+00	10.230102	10.230102
110	1	110	\N	2027-01-02 12:37:35.346507+00	12.343824	12.343824
111	1	111	\N	2027-01-02 12:37:35.346507+00	17.392357	17.392357
112	1	112	\N	2027-01-02 12:37:35.346507+00	15.229853	15.229853
113	1	113	\N	2027-01-02 12:37:35.346507+00	13.690222	13.690222
114	1	114	\N	2027-01-02 12:37:35.346507+00	9.152419	9.152419
115	1	115	\N	2027-01-02 12:37:35.346507+00	15.1345625	15.1345625
116	1	116	\N	2027-01-02 12:37:35.346507+00	14.135597	14.135597
117	1	117	\N	2027-01-02 12:37:35.346507+00	16.797047	16.797047
118	1	118	\N	2027-01-02 12:37:35.346507+00	13.3071	13.3071
119	1	119	\N	2027-01-02 12:37:35.346507+00	14.870568	14.870568
120	1	120	\N	2027-01-02 12:37:35.346507+00	12.829086	12.829086
121	2	121	\N	2027-01-02 12:37:36.301623+00	493	\N
122	2	122	\N	2027-01-02 12:37:36.301623+00	391	\N
123	2	123	\N	2027-01-02 12:37:36.301623+00	374	\N
124	2	124	\N	2027-01-02 12:37:36.301623+00	289	\N
125	2	125	\N	2027-01-02 12:37:36.301623+00	187	\N
126	2	126	\N	2027-01-02 12:37:36.301623+00	374	\N
127	2	127	\N	2027-01-02 12:37:36.301623+00	289	\N
128	2	128	\N	2027-01-02 12:37:36.301623+00	221	\N
129	2	129	\N	2027-01-02 12:37:36.301623+00	238	\N
130	2	130	\N	2027-01-02 12:37:36.301623+00	391	\N
131	2	131	\N	2027-01-02 12:37:36.301623+00	391	\N
132	2	132	\N	2027-01-02 12:37:36.301623+00	187	\N
133	2	133	\N	2027-01-02 12:37:36.301623+00	221	\N
134	2	134	\N	2027-01-02 12:37:36.301623+00	306	\N
135	2	135	\N	2027-01-02 12:37:36.301623+00	408	\N
136	2	136	\N	2027-01-02 12:37:36.301623+00	187	\N
137	2	137	\N	2027-01-02 12:37:36.301623+00	357	\N
138	2	136	\N	2027-01-02 12:37:36.301623+00	187	\N
139	2	139	\N	2027-01-02 12:37:36.301623+00	408	\N
140	2	140	\N	2027-01-02 12:37:36.301623+00	493	\N
141	2	141	\N	2027-01-02 12:37:36.301623+00	204	\N
142	2	142	\N	2027-01-02 12:37:36.301623+00	357	\N
143	2	143	\N	2027-01-02 12:37:36.301623+00	408	\N
144	2	128	\N	2027-01-02 12:37:36.301623+00	221	\N
145	2	145	\N	2027-01-02 12:37:36.301623+00	340	\N
146	2	146	\N	2027-01-02 12:37:36.301623+00	238	\N
147	2	147	\N	2027-01-02 12:37:36.301623+00	238	\N
148	2	148	\N	2027-01-02 12:37:36.301623+00	238	\N
149	2	149	\N	2027-01-02 12:37:36.301623+00	187	\N
150	2	150	\N	2027-01-02 12:37:36.301623+00	442	\N
151	2	151	\N	2027-01-02 12:37:36.301623+00	289	\N
152	2	152	\N	2027-01-02 12:37:36.301623+00	187	\N
153	2	153	\N	2027-01-02 12:37:36.301623+00	340	\N
154	2	154	\N	2027-01-02 12:37:36.301623+00	323	\N
155	2	125	\N	2027-01-02 12:37:36.301623+00	187	\N
156	2	156	\N	2027-01-02 12:37:36.301623+00	374	\N
157	2	157	\N	2027-01-02 12:37:36.301623+00	374	\N
158	2	158	\N	2027-01-02 12:37:36.301623+00	255	\N
159	2	159	\N	2027-01-02 12:37:36.301623+00	204	\N
160	2	160	\N	2027-01-02 12:37:36.301623+00	323	\N
161	2	161	\N	2027-01-02 12:37:36.301623+00	238	\N
162	2	162	\N	2027-01-02 12:37:36.301623+00	408	\N
163	2	163	\N	2027-01-02 12:37:36.301623+00	459	\N
164	2	164	\N	2027-01-02 12:37:36.301623+00	408	\N
165	2	165	\N	2027-01-02 12:37:36.301623+00	527	\N
166	2	166	\N	2027-01-02 12:37:36.301623+00	442	\N
167	2	167	\N	2027-01-02 12:37:36.301623+00	204	\N
168	2	168	\N	2027-01-02 12:37:36.301623+00	289	\N
169	2	169	\N	2027-01-02 12:37:36.301623+00	391	\N
170	2	170	\N	2027-01-02 12:37:36.301623+00	306	\N
171	2	171	\N	2027-01-02 12:37:36.301623+00	493	\N
172	2	172	\N	2027-01-02 12:37:36.301623+00	374	\N
173	2	152	\N	2027-01-02 12:37:36.301623+00	187	\N
174	2	174	\N	2027-01-02 12:37:36.301623+00	442	\N
175	2	175	\N	2027-01-02 12:37:36.301623+00	629	\N
176	2	176	\N	2027-01-02 12:37:36.301623+00	476	\N
177	2	147	\N	2027-01-02 12:37:36.301623+00	238	\N
178	2	178	\N	2027-01-02 12:37:36.301623+00	442	\N
179	2	179	\N	2027-01-02 12:37:36.301623+00	459	\N
180	2	180	\N	2027-01-02 12:37:36.301623+00	221	\N
181	2	181	\N	2027-01-02 12:37:36.301623+00	272	\N
182	2	182	\N	2027-01-02 12:37:36.301623+00	425	\N
183	2	183	\N	2027-01-02 12:37:36.301623+00	595	\N
184	2	184	\N	2027-01-02 12:37:36.301623+00	238	\N
185	2	185	\N	2027-01-02 12:37:36.301623+00	391	\N
186	2	186	\N	2027-01-02 12:37:36.301623+00	442	\N
187	2	187	\N	2027-01-02 12:37:36.301623+00	187	\N
188	2	188	\N	2027-01-02 12:37:36.301623+00	391	\N
189	2	189	\N	2027-01-02 12:37:36.301623+00	357	\N
190	2	187	\N	2027-01-02 12:37:36.301623+00	187	\N
191	2	191	\N	2027-01-02 12:37:36.301623+00	408	\N
192	2	192	\N	2027-01-02 12:37:36.301623+00	306	\N
193	2	193	\N	2027-01-02 12:37:36.301623+00	272	\N
194	2	194	\N	2027-01-02 12:37:36.301623+00	425	\N
195	2	195	\N	2027-01-02 12:37:36.301623+00	459	\N
196	2	196	\N	2027-01-02 12:37:36.301623+00	476	\N
197	2	197	\N	2027-01-02 12:37:36.301623+00	408	\N
198	2	198	\N	2027-01-02 12:37:36.301623+00	204	\N
199	2	199	\N	2027-01-02 12:37:36.301623+00	204	\N
200	2	200	\N	2027-01-02 12:37:36.301623+00	340	\N
201	3	201	\N	2027-01-02 12:37:40.881494+00	136	\N
202	3	202	\N	2027-01-02 12:37:40.881494+00	153	\N
203	3	203	\N	2027-01-02 12:37:40.881494+00	136	\N
204	3	204	\N	2027-01-02 12:37:40.881494+00	153	\N
205	4	205	\N	2027-01-02 12:37:41.02002+00	819.22455	\N
206	4	206	\N	2027-01-02 12:37:41.02002+00	693.48553	\N
207	4	207	\N	2027-01-02 12:37:41.02002+00	819.22455	\N
208	4	208	\N	2027-01-02 12:37:41.02002+00	396.597	\N
209	4	209	\N	2027-01-02 12:37:41.02002+00	681.8619	\N
210	4	210	\N	2027-01-02 12:37:41.02002+00	681.8619	\N
212	4	212	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
213	4	213	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	296.27652	80.88411
214	4	214	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	275.42664	63.9411
215	4	215	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	267.42102	52.028614
216	4	216	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
217	4	217	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
218	4	218	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
219	4	219	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	279.33353	63.9411
220	4	220	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
221	4	221	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
222	4	222	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
223	4	223	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
224	4	224	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	382.36026	198.22295
225	4	225	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
226	4	226	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
227	4	227	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
228	4	228	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	275.16623	59.77381
229	4	229	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
230	4	230	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	399.7568	207.80573
231	4	231	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
232	4	232	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
233	4	233	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
234	4	234	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
235	4	235	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
236	4	236	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
237	4	237	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
238	4	238	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	369.32413	181.27994
239	4	239	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
240	4	240	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	399.7568	207.80573
241	4	241	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
242	4	242	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	275.16623	59.77381
243	4	243	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
244	4	244	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
245	4	245	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
246	4	246	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
247	4	247	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	296.27652	80.88411
248	4	248	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
249	4	249	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
250	4	250	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	376.6562	184.70511
251	4	251	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	351.3017	159.35063
252	4	252	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
253	4	253	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
254	4	254	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
255	4	255	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
256	4	256	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	215.17358	3.688056
257	4	257	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	464.7067	215.57555
258	4	258	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
259	4	259	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
260	4	260	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
261	4	261	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
262	4	262	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
263	4	263	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	399.7568	207.80573
264	4	264	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
265	4	265	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	275.42664	63.9411
266	4	266	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
267	4	267	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
268	4	268	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	145.7203	2.3095443
269	4	269	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	375.0916	187.04742
270	4	270	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
271	4	271	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	365.15683	177.11266
272	4	272	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
273	4	273	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	275.42664	63.9411
274	4	274	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
275	4	275	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
276	4	276	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	149.6272	2.3095443
277	4	277	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
278	4	278	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	395.8499	207.80573
279	4	279	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	282.7587	67.36627
280	4	280	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
281	4	281	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
282	4	282	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
283	4	283	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
284	4	284	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
285	4	285	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
286	4	286	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
287	4	287	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
288	4	288	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
289	4	289	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
290	4	290	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
291	4	291	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	285.101	69.70858
292	4	292	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
293	4	293	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
294	4	294	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
295	4	295	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
296	4	296	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	244.35762	2.3095443
297	4	297	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
298	4	298	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	219.08047	3.688056
299	4	299	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
300	4	300	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	464.7067	215.57555
301	4	301	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
302	4	302	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
303	4	303	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	378.9985	187.04742
304	4	304	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	460.7998	215.57555
305	4	305	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
306	4	306	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	369.06372	177.11266
307	4	307	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
308	4	308	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	248.26451	2.3095443
309	4	309	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
310	4	310	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	263.51413	52.028614
311	4	311	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	391.75183	203.70766
312	4	312	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	215.17358	3.688056
313	4	313	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	139.28491	3.687929
314	4	314	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
315	4	315	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
316	4	316	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	351.3017	159.35063
317	4	317	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
318	4	318	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	149.6272	2.3095443
319	4	319	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
320	4	320	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
321	4	321	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
322	4	322	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	252.1714	2.3095443
323	4	323	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
324	4	324	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	153.53409	2.3095443
325	4	325	{"file": "server.log"}	2027-01-02 12:37:41.529233+00	179.41782	43.82083
326	4	326	\N	2027-01-02 12:37:41.767492+00	251.10233	1.2404702
327	4	327	\N	2027-01-02 12:37:41.767492+00	243.28854	1.2404702
328	4	328	\N	2027-01-02 12:37:41.767492+00	150.06062	2.7429705
329	4	329	\N	2027-01-02 12:37:41.767492+00	247.19543	1.2404702
330	4	330	\N	2027-01-02 12:37:41.767492+00	153.96751	2.7429705
331	4	331	\N	2027-01-02 12:37:41.767492+00	251.10233	1.2404702
332	4	332	\N	2027-01-02 12:37:41.767492+00	251.10233	1.2404702
333	4	333	\N	2027-01-02 12:37:41.767492+00	247.19543	1.2404702
334	4	334	\N	2027-01-02 12:37:41.767492+00	153.96751	2.7429705
335	4	335	\N	2027-01-02 12:37:41.767492+00	251.10233	1.2404702
336	4	336	\N	2027-01-02 12:37:41.767492+00	328.44897	116.50616
339	5	339	{"sku": "P100", "price": "37.90"}	2027-01-02 12:37:41.799221+00	269	\N
340	5	340	{"sku": "P101", "price": "28.90"}	2027-01-02 12:37:41.799221+00	270	\N
341	5	341	{"sku": "P102", "price": "60.90"}	2027-01-02 12:37:41.799221+00	253	\N
342	5	342	{"sku": "P103", "price": "68.90"}	2027-01-02 12:37:41.799221+00	260	\N
343	5	343	{"sku": "P104", "price": "166.90"}	2027-01-02 12:37:41.799221+00	228	\N
344	5	344	{"sku": "P105", "price": "31.90"}	2027-01-02 12:37:41.799221+00	252	\N
345	5	345	{"sku": "P106", "price": "101.90"}	2027-01-02 12:37:41.799221+00	261	\N
346	5	346	{"sku": "P107", "price": "50.90"}	2027-01-02 12:37:41.799221+00	220	\N
347	5	347	{"sku": "P108", "price": "122.90"}	2027-01-02 12:37:41.799221+00	269	\N
348	5	348	{"sku": "P109", "price": "178.90"}	2027-01-02 12:37:41.799221+00	270	\N
349	5	349	{"sku": "P110", "price": "51.90"}	2027-01-02 12:37:41.799221+00	253	\N
350	5	350	{"sku": "P111", "price": "72.90"}	2027-01-02 12:37:41.799221+00	260	\N
351	5	351	{"sku": "P112", "price": "169.90"}	2027-01-02 12:37:41.799221+00	228	\N
352	5	352	{"sku": "P113", "price": "159.90"}	2027-01-02 12:37:41.799221+00	252	\N
353	5	353	{"sku": "P114", "price": "134.90"}	2027-01-02 12:37:41.799221+00	261	\N
354	5	354	{"sku": "P115", "price": "30.90"}	2027-01-02 12:37:41.799221+00	220	\N
355	5	355	{"sku": "P116", "price": "33.90"}	2027-01-02 12:37:41.799221+00	277	\N
356	5	356	{"sku": "P117", "price": "142.90"}	2027-01-02 12:37:41.799221+00	278	\N
357	5	357	{"sku": "P118", "price": "19.90"}	2027-01-02 12:37:41.799221+00	261	\N
358	5	358	{"sku": "P119", "price": "190.90"}	2027-01-02 12:37:41.799221+00	268	\N
359	5	359	{"sku": "P120", "price": "161.90"}	2027-01-02 12:37:41.799221+00	236	\N
360	5	360	{"sku": "P121", "price": "83.90"}	2027-01-02 12:37:41.799221+00	260	\N
361	5	361	{"sku": "P122", "price": "127.90"}	2027-01-02 12:37:41.799221+00	269	\N
362	5	362	{"sku": "P123", "price": "143.90"}	2027-01-02 12:37:41.799221+00	228	\N
363	5	363	{"sku": "P124", "price": "91.90"}	2027-01-02 12:37:41.799221+00	277	\N
364	5	364	{"sku": "P125", "price": "151.90"}	2027-01-02 12:37:41.799221+00	278	\N
365	5	365	{"sku": "P126", "price": "90.90"}	2027-01-02 12:37:41.799221+00	261	\N
366	5	366	{"sku": "P127", "price": "154.90"}	2027-01-02 12:37:41.799221+00	268	\N
367	5	367	{"sku": "P128", "price": "23.90"}	2027-01-02 12:37:41.799221+00	236	\N
368	5	368	{"sku": "P129", "price": "25.90"}	2027-01-02 12:37:41.799221+00	260	\N
369	5	369	{"sku": "P130", "price": "68.90"}	2027-01-02 12:37:41.799221+00	269	\N
370	5	370	{"sku": "P131", "price": "142.90"}	2027-01-02 12:37:41.799221+00	228	\N
371	5	371	{"sku": "P132", "price": "149.90"}	2027-01-02 12:37:41.799221+00	269	\N
372	5	372	{"sku": "P133", "price": "34.90"}	2027-01-02 12:37:41.799221+00	270	\N
373	5	373	{"sku": "P134", "price": "137.90"}	2027-01-02 12:37:41.799221+00	253	\N
374	5	374	{"sku": "P135", "price": "110.90"}	2027-01-02 12:37:41.799221+00	260	\N
375	5	375	{"sku": "P136", "price": "57.90"}	2027-01-02 12:37:41.799221+00	228	\N
376	5	376	{"sku": "P137", "price": "119.90"}	2027-01-02 12:37:41.799221+00	252	\N
377	5	377	{"sku": "P138", "price": "97.90"}	2027-01-02 12:37:41.799221+00	261	\N
378	5	378	{"sku": "P139", "price": "138.90"}	2027-01-02 12:37:41.799221+00	220	\N
379	5	379	\N	2027-01-02 12:37:42.296932+00	118.34797	118.34797
380	5	341	\N	2027-01-02 12:37:42.296932+00	11.94395	11.94395
381	6	381	{"nested": {"list": [1, 2.5, null, "é"]}}	2027-01-02 12:37:42.316651+00	163	\N
382	6	382	\N	2027-01-02 12:37:42.316651+00	82	\N
383	6	383	\N	2027-01-02 12:37:42.316651+00	249	\N
384	6	384	\N	2027-01-02 12:37:42.316651+00	212	\N
385	6	382	\N	2027-01-02 12:37:42.316651+00	82	\N
386	6	386	[12345678901234567.89, 1.10]	2001-02-03 04:05:06.789012+00	91	\N
\.


--
-- Data for Name: rejections; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.rejections (id, store_id, bytes, meta, reason, received_at) FROM stdin;
337	4	\\x636166e900	\N	not valid utf-8	2027-01-02 12:37:41.767492+00
387	6	\\x20	{"why": "blank"}	It is blank.	2027-01-02 12:37:42.3282+00
\.


--
-- Data for Name: sequences; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.sequences (id, store_id, digest, symbols, frequency, template_id, first_seen, last_seen, change) FROM stdin;
1	1	\\xc698461eb1bd8504db50dcb749dae3de	["please","book","a","ferry","from","lisbon","to","oslo","on","monday"]	1	2c1c5a48cb90436f	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
2	1	\\xb21b51d0040c2e703b7cc207153cddc8	["find","a","ferry","from","oslo","to","dublin"]	1	e545396a355c7cdb	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
3	1	\\xf5e14b11c8940bd85228851e716fa1e9	["what","is","the","forecast","in","bergen"]	1	a91243bfbdd361cc	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
4	1	\\xd940b994ee3c882ca984c9dccd215af9	["what","is","the","weather","in","naples","tomorrow"]	1	f6b27d591fc3e8a3	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
5	1	\\xccb153b773901c79874cef7dea0408d3	["book","a","bus","from","naples","to","vienna","on","friday"]	1	c54092554f2ec331	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
6	1	\\x8cf27f86ff836aa3b77aba1230b66539	["please","cancel","a","train","from","bergen","to","lisbon","on","thursday"]	1	245184cacfc1bb60	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
7	1	\\x5dd7c8c3a6a14fdd9e3111449ca27580	["find","a","room","for","four","in","dublin"]	1	8dc7bed417d47c0d	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
8	1	\\x7a68cc6dd095d137877e15d3fc7ea753	["cancel","a","room","for","four","in","geneva","today"]	1	caf80e5b3244aebe	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
9	1	\\xb481bd40430c3f61d59fa2b593db9201	["find","a","flight","from","geneva","to","prague","on","monday"]	1	1a7d46f8a1b7cc03	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
10	1	\\xb0ba987dff19bb7d743aa749fd974485	["cancel","a","room","for","six","in","geneva","tomorrow"]	1	0205e71dc859d3b6	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
11	1	\\x020d9b2cac9d04bcd37f820d53d18660	["please","book","a","table","for","four","in","bergen","tomorrow"]	1	ab8fb669f5783d4b	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
12	1	\\x36a3b28be9da66fdc86ad16c2d9c5d21	["what","is","the","traffic","in","lisbon"]	2	4eee1871bcf41598	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
13	1	\\x8c608ef324f76cb3c3fb89d58a2812a1	["book","a","room","for","three","in","dublin"]	1	2c81de1ba23fb235	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
14	1	\\x80fd458a4d063bc7c11fc661d8749c79	["please","find","a","bus","from","vienna","to","prague","on","saturday"]	1	18e4e88d35222cdf	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
15	1	\\xb37b15667a5d494d0c7921031303d184	["find","a","table","for","three","in","oslo"]	1	d2dabc35d59da17a	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
16	1	\\xc52315854d5fe6ae8b4951119f6540a2	["cancel","a","table","for","four","in","porto","on","thursday"]	1	b779aa221bf6eed8	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
18	1	\\x95702c6224f49518f30a5827d7ae455a	["what","is","the","forecast","in","naples","tomorrow"]	1	08b231a280ac20b4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
19	1	\\x3f96c97b5ae5f5a2a7feaed40f2c9a30	["cancel","a","ferry","from","lisbon","to","dublin"]	1	51413507b1dce73c	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
20	1	\\xd9a99313985a8789ee95fd6bba31e366	["book","a","train","from","lisbon","to","bergen"]	1	ea298dc450e052fc	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
21	1	\\xfed0109425e1f5a36a049647658eea77	["book","a","ferry","from","vienna","to","porto"]	1	ea298dc450e052fc	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
22	1	\\x600422eeb0971f7db16d02a6726e1eea	["find","a","tour","for","three","in","naples","on","tuesday"]	1	8779d282ff4a8816	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
23	1	\\x06f730748f359ce02b1b9a84cf54283b	["please","book","a","tour","for","four","in","oslo","on","sunday"]	1	5596061e9f52f4af	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
24	1	\\x21ae67ff237c92b0787b9ed654114175	["book","a","bus","from","dublin","to","bergen","on","sunday"]	1	c54092554f2ec331	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
25	1	\\x90a5f4e50b6ee9736e1f48bc9a763e14	["cancel","a","bus","from","madrid","to","oslo","on","monday"]	1	c753bfae41c94def	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
26	1	\\xf68f90e267e1b24f04274c69e85152e8	["please","find","a","train","from","geneva","to","madrid","today"]	1	de280cc2b8ba110b	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
27	1	\\x9430a3a34b4790c8d8c0569a2bcb4e72	["please","book","a","room","for","three","in","prague","tomorrow"]	1	ee0f7784dfe33c0e	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
28	1	\\x47583cad83303f5ee2f2b6456b0125cc	["please","cancel","a","room","for","four","in","vienna"]	1	33c07138b7e7b202	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
29	1	\\xfef2565223a64aa6f52b7fb92141bb54	["please","cancel","a","tour","for","two","in","naples","on","tuesday"]	1	9153c0701aeb8fc6	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
30	1	\\xb567f37cefbaf76a2ae81e8ed566f967	["please","book","a","bus","from","naples","to","dublin","on","wednesday"]	1	2c1c5a48cb90436f	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
31	1	\\x4cab7bbbb09ab9ec4d79ead6a4ca39e0	["please","cancel","a","bus","from","geneva","to","bergen","on","thursday"]	1	245184cacfc1bb60	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
32	1	\\x35d698cfa03cb1a6085635fe85791615	["book","a","room","for","three","in","bergen","on","sunday"]	1	968c7c4dfa4f9427	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
33	1	\\x74b56c6d9f4fecb56075d410b8d61dc1	["cancel","a","train","from","naples","to","lisbon"]	1	51413507b1dce73c	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
17	1	\\xd21b341ce6c9485411e58e93aee89b32	["what","is","the","forecast","in","naples","today"]	2	421f82f0025ccba4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	2
34	1	\\xaf24528e9df6bf7c9dfa03aa66a305e5	["what","is","the","weather","in","dublin"]	1	00fbdcabaf06db2b	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
35	1	\\x2825f5e4aab519468a72f60dec2bafbd	["cancel","a","table","for","two","in","geneva","on","friday"]	1	b779aa221bf6eed8	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
36	1	\\x63c8f682b9192961ae6687fb35a0c62c	["please","cancel","a","room","for","six","in","dublin","today"]	1	6e6b86b6c3f67051	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
37	1	\\x8a60112e3b719bd6ff68186adf2ad200	["book","a","ferry","from","geneva","to","madrid"]	1	ea298dc450e052fc	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
38	1	\\x6707241dc95afdbec2dc4067031dc5ab	["book","a","table","for","two","in","lisbon"]	1	230f93a572c901c6	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
39	1	\\x1767b930af79e284fdff1b31227ad631	["please","book","a","room","for","five","in","vienna","today"]	1	91b5e42451f66919	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
40	1	\\xf05464d80b01f7fbcefb5682ade51b30	["what","is","the","traffic","in","madrid","on","tuesday"]	1	96a56c8ef5d6407f	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
41	1	\\x5bb2707fe970b95f1d8ab1e3fcff0245	["find","a","train","from","madrid","to","naples","today"]	1	c4490ef66e6440ac	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
42	1	\\x538f04207788407acd4177aa84cff35c	["cancel","a","bus","from","naples","to","oslo"]	1	51413507b1dce73c	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
43	1	\\x6bbaf6ad67734f5c66e9cabec4af65db	["book","a","flight","from","porto","to","vienna","tomorrow"]	1	6517bb1297192868	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
44	1	\\x379ae921da80528cdc9032346f4fe2d3	["cancel","a","ferry","from","madrid","to","oslo","today"]	1	5ef80948f607752a	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
45	1	\\x5ca9d84c1b8bf97ac3c56f1124a73efc	["book","a","table","for","four","in","oslo","on","wednesday"]	1	ea49e9c8bd3db49d	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
46	1	\\x2dcd99204d1fb27132c04d77bfbe6eb5	["book","a","tour","for","three","in","oslo","on","wednesday"]	1	833da7bb041c4527	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
47	1	\\x08ac4228be5496bf697a70d5755c8a17	["what","is","the","forecast","in","porto","on","sunday"]	1	6299dcd4021c89dc	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
48	1	\\x2be235ecd6f6cecdd098d123cedaa8f9	["cancel","a","flight","from","porto","to","madrid"]	1	51413507b1dce73c	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
49	1	\\xc306d2c10173ec5230180628ed705bc6	["cancel","a","table","for","six","in","geneva","tomorrow"]	1	02f25acedd69802f	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
50	1	\\xaacc546608b96a8f45a1071c32ba6e9b	["find","a","tour","for","four","in","dublin","today"]	1	c2fde0744f62bf91	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
51	1	\\x1ae79f78312578e37e33323ca73f52dd	["what","is","the","weather","in","vienna","tomorrow"]	1	f6b27d591fc3e8a3	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
52	1	\\x098251d3f1bdecd08150770efe08a2cd	["please","book","a","ferry","from","naples","to","porto"]	1	d396d4cbe14a127c	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
53	1	\\x601ede12c6afb66ba8c70c45a3a86261	["book","a","room","for","five","in","lisbon","on","wednesday"]	1	968c7c4dfa4f9427	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
54	1	\\x61a00e6ac7caeaf42f3d68ecc94d30ac	["find","a","flight","from","madrid","to","vienna","today"]	1	c4490ef66e6440ac	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
55	1	\\xbc468172dc4446109601935b4fe3fd84	["cancel","a","flight","from","dublin","to","naples","on","monday"]	1	c753bfae41c94def	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
56	1	\\xfc0da6171c2de0a78485686d8f75e207	["book","a","ferry","from","lisbon","to","porto","on","saturday"]	1	c54092554f2ec331	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
57	1	\\x60578bf00616fb87fcfc25506d4f8802	["please","cancel","a","tour","for","five","in","madrid","on","thursday"]	1	9153c0701aeb8fc6	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
58	1	\\xcc25428dfba71c07b5dce17ee7dd86eb	["please","cancel","a","ferry","from","naples","to","vienna","on","sunday"]	1	245184cacfc1bb60	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
59	1	\\x71359e567791e4da45c0f6ab11676f1f	["book","a","flight","from","madrid","to","oslo"]	1	ea298dc450e052fc	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
60	1	\\xf9c47a5fe7a0b625a06ff91034fced89	["cancel","a","table","for","five","in","porto"]	1	9d0fcf7a49dbf84e	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
61	1	\\xd0de30b05d56536c29fd8a196bd70c44	["book","a","tour","for","five","in","porto","on","sunday"]	1	833da7bb041c4527	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
62	1	\\x41dfc8b06b234b97fcb50fe5d3441881	["cancel","a","ferry","from","geneva","to","prague"]	1	51413507b1dce73c	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
63	1	\\xccb7d41e900ef6b83c73b2bc862aaabf	["cancel","a","table","for","two","in","bergen","on","wednesday"]	1	b779aa221bf6eed8	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
64	1	\\xa655b83b0410b9a71d5c7adbc3edc2d5	["please","book","a","ferry","from","porto","to","oslo","on","saturday"]	1	2c1c5a48cb90436f	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
65	1	\\xbc8ab55b9b573b084be342514fe9feb0	["find","a","room","for","five","in","geneva"]	1	8dc7bed417d47c0d	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
66	1	\\x4093da093616c0681b435b3db30caf7b	["what","is","the","weather","in","porto","on","monday"]	1	78c9c07bc2987f59	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
67	1	\\x40c4c8de6c6cbd6da81ec2f169c88fc0	["book","a","train","from","bergen","to","oslo","on","friday"]	1	c54092554f2ec331	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
68	1	\\x350e18c11b395b5dcad7db3c4fdd06b7	["cancel","a","bus","from","oslo","to","madrid"]	1	51413507b1dce73c	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
69	1	\\xe605306575741c59d4921715874d3c6d	["please","find","a","ferry","from","prague","to","porto","tomorrow"]	1	8a5e3a14fcd6b9f3	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
70	1	\\xff163ab86a86940a8564cc88dad95b45	["book","a","ferry","from","prague","to","bergen"]	1	ea298dc450e052fc	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
71	1	\\x5ae338bcbfbcf37c4f17ba5d181a7e07	["book","a","bus","from","vienna","to","dublin","on","thursday"]	1	c54092554f2ec331	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
72	1	\\xe163272f9e07fe11767887abc58a052a	["please","find","a","table","for","five","in","naples"]	1	1a4f62e908e37675	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
73	1	\\x7185283573333483cfe26581b8a312c9	["what","is","the","traffic","in","geneva","on","sunday"]	1	96a56c8ef5d6407f	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
74	1	\\xd58c04809ac5602ef275c38f7ce51996	["cancel","a","table","for","three","in","geneva","on","wednesday"]	2	b779aa221bf6eed8	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
75	1	\\xe5c39d0d60c3f4a7cf702d92cf3dc005	["cancel","a","room","for","five","in","dublin"]	1	04ffdfb905c83b76	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
76	1	\\x44903f8e68d6f559e8e8b3d857ade2f3	["book","a","train","from","dublin","to","naples","on","tuesday"]	1	c54092554f2ec331	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
77	1	\\xb53624814bba00d75b6202f5e6fde524	["what","is","the","traffic","in","prague","on","tuesday"]	1	96a56c8ef5d6407f	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
78	1	\\x4a42e5502d5c19f83d41b928450c5961	["find","a","train","from","madrid","to","dublin"]	1	e545396a355c7cdb	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
79	1	\\x581996ab449244cc8b415fb3667a7ccf	["find","a","room","for","five","in","naples"]	1	8dc7bed417d47c0d	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
80	1	\\xc6625b3d988369779bfa2ed8f8088d06	["please","cancel","a","room","for","three","in","naples"]	1	33c07138b7e7b202	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
81	1	\\x5b311b25f3d3e9c9d6812310a32747a6	["book","a","ferry","from","prague","to","geneva","on","wednesday"]	1	c54092554f2ec331	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
82	1	\\xfeefdb430c5fc8961309d8984c1fb2c8	["cancel","a","ferry","from","bergen","to","geneva","tomorrow"]	1	ba9a2316f8e0e5e5	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
83	1	\\xc2be9b3a09333a9a06d9a525a62851f2	["please","book","a","table","for","three","in","dublin","on","monday"]	1	997f25bbcb0c0763	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
84	1	\\xaa9b2dc84b9008cc62813f248f58e355	["cancel","a","tour","for","five","in","oslo","today"]	1	90e0040f83e41d6a	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
85	1	\\x34cdb4efa97d1677a6d8ad7d2ce5a056	["cancel","a","train","from","lisbon","to","naples","on","thursday"]	1	c753bfae41c94def	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
86	1	\\xd97734f8ad905cf965b05c51376d3623	["book","a","tour","for","three","in","lisbon"]	1	724299eee3f8e5a2	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
87	1	\\x3bea18ffbbf42461e75c4f3f1f25877f	["find","a","ferry","from","oslo","to","porto","on","saturday"]	1	1a7d46f8a1b7cc03	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
88	1	\\x05e2d893707038931c776237f5a3eaa8	["please","cancel","a","room","for","five","in","madrid","on","tuesday"]	1	aaa83f6848d1c357	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
89	1	\\x4306f850c8a8d65814cd9740b5cc3cc7	["find","a","room","for","two","in","bergen","today"]	1	8a0b873f01e63ebe	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
90	1	\\x3e82647b9c02849e07ac757782130327	["cancel","a","train","from","bergen","to","vienna","on","monday"]	1	c753bfae41c94def	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
91	1	\\x9433bc57406144e7e0c1191873d72059	["cancel","a","train","from","vienna","to","prague"]	1	51413507b1dce73c	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
92	1	\\x3401daeb9bc1dc24fd806e6e8b9c92bf	["what","is","the","traffic","in","dublin"]	1	4eee1871bcf41598	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
93	1	\\x86919ae86a112a38a7e7fd43cf85dd03	["find","a","ferry","from","oslo","to","naples","tomorrow"]	1	84aa52e32d6afb91	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
94	1	\\xaed93a7a6947969bc60ff64a413e9aa0	["please","cancel","a","ferry","from","dublin","to","madrid","on","tuesday"]	1	245184cacfc1bb60	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
95	1	\\x3b599d6b0cdaa9b8a2fcb60a9b6df626	["please","find","a","table","for","five","in","dublin","today"]	1	a574864e29693829	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
96	1	\\x3edc0960666f919e0417e64f1e1370e3	["please","book","a","train","from","porto","to","dublin","on","friday"]	1	2c1c5a48cb90436f	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
97	1	\\x4b76492168d1d5aec88ec23bbbd48af7	["cancel","a","train","from","porto","to","madrid"]	1	51413507b1dce73c	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
98	1	\\xdf03c6ddb89ee84033436bce2444b598	["what","is","the","weather","in","geneva","on","thursday"]	1	78c9c07bc2987f59	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
99	1	\\xbc76045831a0484e62862ae21a1f9d60	["what","is","the","traffic","in","vienna","on","tuesday"]	1	96a56c8ef5d6407f	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
100	1	\\xee0acddf41b36e6a14a0c5ae0de54854	["what","is","the","weather","in","bergen","tomorrow"]	1	f6b27d591fc3e8a3	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
101	1	\\x2d811ca6d5c9433e61848fb84034c863	["cancel","a","train","from","naples","to","dublin","today"]	1	5ef80948f607752a	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
102	1	\\x761a559e2c2ca170a3581ff02606256c	["book","a","flight","from","oslo","to","prague","on","saturday"]	1	c54092554f2ec331	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
103	1	\\x0f7332e791ba876580d0ae97787e3ac0	["find","a","flight","from","naples","to","oslo","on","wednesday"]	1	1a7d46f8a1b7cc03	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
104	1	\\x947908d4eb8901c36f394a479fec220b	["find","a","flight","from","geneva","to","dublin","on","tuesday"]	1	1a7d46f8a1b7cc03	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
105	1	\\x8a1d2306f7d1179f14bcd3bd439d1d1a	["what","is","the","forecast","in","dublin","on","monday"]	1	6299dcd4021c89dc	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
106	1	\\x6798ae6b093f3bd764e51a1e43d6ddfb	["what","is","the","weather","in","lisbon","today"]	1	e18ebdd74d900cd8	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
107	1	\\xc60c829fefeaf277eed02f166fc0ec8a	["what","is","the","weather","in","porto","on","tuesday"]	1	78c9c07bc2987f59	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
108	1	\\x1299a5108d25a95858191a84e7185414	["please","cancel","a","table","for","two","in","madrid","on","tuesday"]	1	6784c271abd4d534	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
109	1	\\xcf26efc0bb8a7ed991fe797335e0e2ea	["please","cancel","a","table","for","two","in","bergen"]	1	e51344e9d046a611	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
110	1	\\x8994f4bae71074d24aadf53289fa45f1	["book","a","train","from","dublin","to","porto"]	1	ea298dc450e052fc	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
111	1	\\x3fb8f9bf775d8712696f609bf26d2b6f	["what","is","the","traffic","in","madrid"]	1	4eee1871bcf41598	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
112	1	\\x01628420784649298c8cd419c0cec3c2	["find","a","ferry","from","oslo","to","prague"]	1	e545396a355c7cdb	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
113	1	\\x410db2af29ab2d0d2426e8ed29161681	["find","a","tour","for","four","in","prague"]	1	708194a1ebd86f8d	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
114	1	\\xb80f39d419f030950fe277276efe9ea3	["find","a","flight","from","lisbon","to","prague","today"]	1	c4490ef66e6440ac	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
115	1	\\x1ea2f06627c885f1e47e896088f4a0ab	["find","a","room","for","three","in","vienna","today"]	1	8a0b873f01e63ebe	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
116	1	\\xecdb6c0daeace7950fae8582e1807209	["cancel","a","bus","from","naples","to","vienna","on","wednesday"]	1	c753bfae41c94def	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
117	1	\\xc84e659de80dc4d8c56869a4b63fd5c6	["what","is","the","weather","in","prague","on","sunday"]	1	78c9c07bc2987f59	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	2
118	2	\\xd2edbacbd11c595578378ecad870ae6b	["e","v","e","r","y","q","u","i","c","k","b","a","d","g","e","r","s","e","e","s","o","n","e","b","a","d","g","e","r"]	1	f63ed88a8a6205e7	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
119	2	\\x320e9db084d464dd8cb80fa072d839c9	["e","v","e","r","y","h","e","n","s","e","e","s","t","h","e","s","m","a","l","l","o","w","l"]	1	20ac0e1e9920b4b1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
120	2	\\x35977951d0f60314879252c94c786b36	["e","v","e","r","y","q","u","i","c","k","r","a","b","b","i","t","s","l","e","e","p","s"]	1	ae16a52178a8832a	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
121	2	\\x5add58f036ad2fe0e3657edb0cde55f2	["e","v","e","r","y","r","a","b","b","i","t","s","l","e","e","p","s"]	1	6d4e346815bff1d5	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
122	2	\\xef91ccdeb1bea3c78f7a0de5b762b7c3	["o","n","e","h","e","n","h","i","d","e","s"]	2	e500029e96ba6ea8	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
123	2	\\xbfdd5aa171628af5ff59b10b2a4baedf	["t","h","e","b","a","d","g","e","r","s","e","e","s","t","h","e","r","a","b","b","i","t"]	1	ddbc1e87243c52ab	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
124	2	\\x38551a85d8a20873ed7ddca3885340cc	["t","h","e","o","l","d","r","a","b","b","i","t","h","i","d","e","s"]	1	f114d898a7c8f492	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
125	2	\\x572fda0644034b2847243c401c53d0da	["e","v","e","r","y","h","e","n","h","i","d","e","s"]	2	5e85b2590798cdd1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
126	2	\\x5412e5cf25cbb6e127df4bc6bebc9cae	["o","n","e","o","l","d","o","w","l","h","i","d","e","s"]	1	c1fb784aa275c836	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
127	2	\\x00dea4a6d70a62510c2647e103e8284c	["t","h","e","o","w","l","g","r","e","e","t","s","o","n","e","s","m","a","l","l","h","e","n"]	1	223ad8c321c755e9	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
128	2	\\xde421edf992c8b81d120a2446d17cae6	["o","n","e","q","u","i","c","k","h","e","n","g","r","e","e","t","s","t","h","e","o","w","l"]	1	e2f923f8b0001612	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
129	2	\\x14ec4fb0dd5975a9696dccc9061c02c0	["t","h","e","h","e","n","h","i","d","e","s"]	1	122f5f91f89b0cb3	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
130	2	\\x6110deceed266a1729edf03647d2f247	["e","v","e","r","y","o","w","l","h","i","d","e","s"]	1	7bcd376e35136ee0	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
132	2	\\x43a9eb60d6bbfde02730892b6de018c7	["o","n","e","r","a","b","b","i","t","g","r","e","e","t","s","t","h","e","b","a","d","g","e","r"]	1	06e79780ab5ad39c	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
133	2	\\xf535aeeec7d9416f97150dbefa0863f8	["t","h","e","f","o","x","h","i","d","e","s"]	2	3384665850f25e7b	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
134	2	\\x2a651ef6b8a57abd7e234685edd8cbe6	["e","v","e","r","y","h","e","n","f","o","l","l","o","w","s","o","n","e","o","w","l"]	1	9e972ba6a40b4a26	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
135	2	\\xe1b33fceb103ff9e67e719a718921640	["t","h","e","b","a","d","g","e","r","s","e","e","s","t","h","e","s","m","a","l","l","f","o","x"]	1	1667af6abdd39c7b	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
136	2	\\xa574ab9c29b5ffe4a845d3608a3fb2e3	["e","v","e","r","y","b","a","d","g","e","r","f","o","l","l","o","w","s","t","h","e","q","u","i","c","k","h","e","n"]	1	67e7bd2396dc8ac6	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
137	2	\\x1aa3c2cc89910d1151126403d6a87a57	["t","h","e","o","w","l","s","l","e","e","p","s"]	1	57b0f9ba8594566c	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
138	2	\\x27e673a04e5e25905ae3d9f449b9a8b3	["t","h","e","h","e","n","f","o","l","l","o","w","s","e","v","e","r","y","o","w","l"]	1	53f22b85afe2b062	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
139	2	\\x98f31437ab6d3afd71f8123a84fd970e	["t","h","e","o","l","d","r","a","b","b","i","t","g","r","e","e","t","s","o","n","e","o","w","l"]	1	394cd26e4c645dac	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
140	2	\\xed56b6ad8c77a50ba622222adc5ac75b	["t","h","e","q","u","i","c","k","r","a","b","b","i","t","s","l","e","e","p","s"]	1	02e3f5c68923e9f9	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
141	2	\\xbbb23708216e9e4da2fe5fbbc43593a2	["o","n","e","b","a","d","g","e","r","h","i","d","e","s"]	1	4a9161dbdb155236	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
142	2	\\xa93ebb8c6a14e4d0c642d37b4f465dbf	["e","v","e","r","y","h","e","n","s","l","e","e","p","s"]	2	adaa60b7fdc4e608	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
143	2	\\x1808d77a15cd8bed1935ade457ac7628	["e","v","e","r","y","f","o","x","s","l","e","e","p","s"]	1	8661ce30d782ecec	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
144	2	\\xec6880d87c2cbfe86b284e415fdd2784	["o","n","e","f","o","x","w","a","i","t","s"]	1	0cd083ab8ea4b166	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
145	2	\\x3e0359bc6ce1ad7f1ff8fe55dd8f7a75	["e","v","e","r","y","s","m","a","l","l","h","e","n","f","o","l","l","o","w","s","t","h","e","h","e","n"]	1	783dbbbb1aac54d5	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
146	2	\\xc42d55f14056344347c70b46b52e3655	["e","v","e","r","y","b","a","d","g","e","r","s","l","e","e","p","s"]	1	dec3b4d4b5b82b08	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
147	2	\\x55142d220827b0c9b86ed2f759d6fdd0	["t","h","e","o","w","l","w","a","i","t","s"]	2	7e8c13ef9fc0cf9d	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
148	2	\\xc6c666f1bc7fb50e875498b20f2ca24b	["o","n","e","s","m","a","l","l","b","a","d","g","e","r","s","l","e","e","p","s"]	1	06c0b4c822041653	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
149	2	\\xd60e44989438d6f3aeb8d3d0de01c006	["o","n","e","q","u","i","c","k","r","a","b","b","i","t","w","a","i","t","s"]	1	4351408fc9980d3d	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
150	2	\\x66b66af2c53e1e2f49250f8114e0b037	["o","n","e","o","w","l","f","o","l","l","o","w","s","t","h","e","o","l","d","o","w","l"]	1	b8716afdcd4dfd56	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
151	2	\\xfdda7fe3c710d5bbf4e425c0d2b95e98	["o","n","e","b","a","d","g","e","r","s","e","e","s","t","h","e","b","a","d","g","e","r"]	1	cb18120b768848ee	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
152	2	\\x755c65658d50e48d91d43b543aa23a0b	["o","n","e","r","a","b","b","i","t","s","l","e","e","p","s"]	1	2d1010ffe58effac	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
153	2	\\x3d5a85d885c91e1361af8852fe4719de	["o","n","e","o","w","l","s","l","e","e","p","s"]	1	7cc9250d2cc9beae	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
154	2	\\x1bf51be9cc4b8faf4d891b69083b903a	["t","h","e","o","l","d","f","o","x","s","e","e","s","o","n","e","h","e","n"]	1	a5ca5d3f515ae85c	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
155	2	\\x6f8d32a77c89fa298dd48276965d9713	["t","h","e","r","a","b","b","i","t","w","a","i","t","s"]	1	d9c3fd363ef35c98	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
156	2	\\x2b9ba97a45ade2c72ab5d482a45a701e	["t","h","e","q","u","i","c","k","f","o","x","s","e","e","s","t","h","e","r","a","b","b","i","t"]	1	d250abfd41aaf6b0	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
157	2	\\x6b697caa570c48c1ddbcf5f2afa91719	["e","v","e","r","y","q","u","i","c","k","f","o","x","g","r","e","e","t","s","e","v","e","r","y","h","e","n"]	1	e2c5c43d0b0c57fd	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
158	2	\\x61d7f6c21a992420c7d9130ae9d24755	["e","v","e","r","y","r","a","b","b","i","t","f","o","l","l","o","w","s","o","n","e","o","w","l"]	1	7a85cd6608906047	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
159	2	\\x3fb498795957b53e70ee549b203a8684	["e","v","e","r","y","s","m","a","l","l","b","a","d","g","e","r","g","r","e","e","t","s","t","h","e","b","a","d","g","e","r"]	1	c717abcb87c5061a	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
160	2	\\x6354f367947f3a6bdd5618432c4d2525	["e","v","e","r","y","f","o","x","f","o","l","l","o","w","s","o","n","e","q","u","i","c","k","h","e","n"]	1	de8e4fa7dc462db7	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
161	2	\\x1d6514e0e7fba69bcf5b4f845855b6ca	["t","h","e","h","e","n","s","l","e","e","p","s"]	1	8a836da6aaf6861e	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
162	2	\\x08c198818db76a36d2673548e61735b4	["o","n","e","o","l","d","r","a","b","b","i","t","h","i","d","e","s"]	1	69fb8429bb488cf2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
163	2	\\x7882db26c2c272ae2b722081dca80a2b	["o","n","e","f","o","x","g","r","e","e","t","s","o","n","e","q","u","i","c","k","o","w","l"]	1	6cfdd5a787b8c4d5	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
164	2	\\x524e23d4ad96bceb98ca427b28536118	["o","n","e","o","l","d","b","a","d","g","e","r","s","l","e","e","p","s"]	1	d53af652491345b9	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
165	2	\\x36f095a8c458738cb8f62120c2bc1af5	["t","h","e","q","u","i","c","k","r","a","b","b","i","t","g","r","e","e","t","s","o","n","e","o","l","d","o","w","l"]	1	3d96253a61461c24	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
166	2	\\x40faef3dc84dc40ca36791119f6f65c1	["o","n","e","o","w","l","f","o","l","l","o","w","s","t","h","e","b","a","d","g","e","r"]	1	cb1484eea79ac687	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
167	2	\\xeded370a84505be1663abd2bb6c050b5	["e","v","e","r","y","q","u","i","c","k","b","a","d","g","e","r","s","e","e","s","o","n","e","o","w","l"]	1	af759396334f71b4	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
168	2	\\xce868aa7bb77f65df57638cdfe9032e8	["e","v","e","r","y","s","m","a","l","l","b","a","d","g","e","r","f","o","l","l","o","w","s","o","n","e","q","u","i","c","k","b","a","d","g","e","r"]	1	f6c55bd86118ecbe	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
169	2	\\x035514baa8d6a83288ad764ce6fab87b	["e","v","e","r","y","b","a","d","g","e","r","s","e","e","s","e","v","e","r","y","s","m","a","l","l","o","w","l"]	1	994d22df5e49af17	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
170	2	\\xe99a181dc65d9a6cd4cef4a93412323a	["o","n","e","o","l","d","h","e","n","g","r","e","e","t","s","e","v","e","r","y","b","a","d","g","e","r"]	1	feb60a52b083c538	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
171	2	\\xe5d09b952443d94e9786c60f4e59fe17	["e","v","e","r","y","b","a","d","g","e","r","f","o","l","l","o","w","s","o","n","e","o","l","d","h","e","n"]	1	c37c28d3370d7deb	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
172	2	\\xc337b129414f1c96bfc4c15b62aed579	["e","v","e","r","y","h","e","n","w","a","i","t","s"]	1	cdd5e5646aa9b1f1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
173	2	\\x7be05775d96c13a1724af834ee9b7919	["e","v","e","r","y","r","a","b","b","i","t","w","a","i","t","s"]	1	e1cb1f540f55bf95	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
174	2	\\xf4c8f5f8157de10091e0f552239054a4	["t","h","e","o","l","d","h","e","n","s","e","e","s","o","n","e","o","l","d","b","a","d","g","e","r"]	1	cdbe868ca948bae1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
175	2	\\x69257a95bc38b00b4153601a8c9ef04d	["t","h","e","s","m","a","l","l","b","a","d","g","e","r","f","o","l","l","o","w","s","e","v","e","r","y","o","l","d","r","a","b","b","i","t"]	1	ee2dd33991c16f88	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
176	2	\\x4d54dea1f8b0e51837cbc3d589094292	["e","v","e","r","y","o","w","l","s","l","e","e","p","s"]	1	43bb4353e391546e	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
177	2	\\xb952cc978afadadccbc51d7f91073599	["e","v","e","r","y","f","o","x","s","e","e","s","t","h","e","q","u","i","c","k","h","e","n"]	1	d82bb8f5730c2b29	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
178	2	\\x861b14704e7036b4d5bf7cb4a315d56c	["o","n","e","b","a","d","g","e","r","g","r","e","e","t","s","e","v","e","r","y","r","a","b","b","i","t"]	1	ccf25183d070c755	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
179	2	\\xcc1588e8025cf6214437fed85b263c81	["t","h","e","o","w","l","h","i","d","e","s"]	2	810883f39191d5e8	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
180	2	\\xa6e33e9f2f5dfa6ecbca2af454ec8d35	["e","v","e","r","y","r","a","b","b","i","t","g","r","e","e","t","s","t","h","e","f","o","x"]	1	af2bde70349cdc48	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
181	2	\\x35f2e84ce1a85c3abc3b642762646dda	["o","n","e","o","w","l","s","e","e","s","e","v","e","r","y","b","a","d","g","e","r"]	1	32b77c175a2e82b5	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
182	2	\\x0e61f517259616955e2a8878169add4e	["o","n","e","q","u","i","c","k","r","a","b","b","i","t","s","e","e","s","o","n","e","f","o","x"]	1	eca78d879a03ad3e	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
183	2	\\xcb00e32ff849cf296f4103516cbb396d	["t","h","e","f","o","x","g","r","e","e","t","s","t","h","e","h","e","n"]	1	4fccfd7739faf628	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
185	2	\\x5b264c0b1c4185e4818fa16aeda230e8	["o","n","e","f","o","x","g","r","e","e","t","s","e","v","e","r","y","s","m","a","l","l","o","w","l"]	1	7b6071fa3bf33374	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
186	2	\\xb93b5170fe82310c9dabb79cfa6842e2	["e","v","e","r","y","o","l","d","o","w","l","f","o","l","l","o","w","s","t","h","e","o","l","d","h","e","n"]	1	bd2cb5c75432b1c8	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
187	2	\\x6d720111ec8b93c3841e34b18cd0adb4	["o","n","e","o","l","d","b","a","d","g","e","r","f","o","l","l","o","w","s","t","h","e","b","a","d","g","e","r"]	1	560305bb27d85e1b	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
188	2	\\x0d3a47ec9df47d3bde0177a43a30dbef	["t","h","e","b","a","d","g","e","r","s","e","e","s","e","v","e","r","y","r","a","b","b","i","t"]	1	d497bef1ab13e115	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
189	2	\\xa858b61f865fdfa0ba5b00dc4a8b724e	["t","h","e","f","o","x","s","l","e","e","p","s"]	1	63559f272dd2d6ae	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
190	2	\\xb0e8ea514bd9777a3fad2d938448c2c0	["o","n","e","f","o","x","s","l","e","e","p","s"]	1	25a38e4c71df90f2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
191	2	\\xbd42149e0d8bba0d8d11c332dc642469	["t","h","e","f","o","x","g","r","e","e","t","s","e","v","e","r","y","o","w","l"]	1	6d408e9fc2271c96	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
131	2	\\x6cdbdf6b204f688a4ad8d5d9988c7ed8	["e","v","e","r","y","s","m","a","l","l","f","o","x","w","a","i","t","s"]	1	14859a1149f29ff8	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
184	2	\\xe9077b4915e1643678d4d9866260d5b5	["t","h","e","s","m","a","l","l","o","w","l","h","i","d","e","s"]	1	5d29eccad5d4a4b5	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	1
192	3	\\x87ccbdbf74aca0ea0364cd103a809c73	["j","o","h","n","r","u","n","s"]	1	65b672aa59fafe41	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	1
193	3	\\x8d3df2bae29bdbbe03bc6b9326a0a1f9	["j","o","h","n","w","a","l","k","s"]	1	087c59f7530651e5	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	1
194	3	\\xc4b61833b3d0532bac0a9dd36733c665	["m","a","r","y","r","u","n","s"]	1	66f90787cc2475c1	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	1
195	3	\\x48b017eea1ad05539dd4cec8189a38b1	["m","a","r","y","w","a","l","k","s"]	1	fc13fc1fa696f5d1	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	1
197	4	\\x6d1ec4908cf26cfebe7702cb2def2da1	["{time}","INFO","Accepted","key","for","olu","from","{name}","port","{number}"]	4	1719e22cdc4517de	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.529233+00	3
198	4	\\x0c3bb9b08012c620d99407e0e467b6a9	["{time}","INFO","Job","{number}","Paused"]	9	f1858445bf4d40f4	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.529233+00	3
196	4	\\x238178b6d7a5bbd919ab7b886ccc8297	["{time}","INFO","Cache","refreshed","·:","entries","·=","·{number}","·,","evicted","·=","·{number}"]	21	be2a265b8f289ec6	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.767492+00	4
199	4	\\x924f1926896b0714854c5e8b97c72f4f	["{time}","INFO","GET","{path}","answered","{number}","in","{number}"]	58	61ddb63e4d2f3567	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.767492+00	4
205	4	\\x952387d34a03653ae05ce71ee533fdf1	["{time}","INFO","Job","{number}","Started"]	9	15931559138f0297	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
211	4	\\x2717f24456be7d9d769093145256ce2f	["{time}","ERROR","Connection","to","{name}","timed","out","after","{number}"]	3	fff9424d6e1517eb	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
201	4	\\xcc69beb5a97932cc4762ddf9f27b3a21	["{time}","INFO","Accepted","key","for","tomas","from","{name}","port","{number}"]	2	1719e22cdc4517de	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
202	4	\\x1a15c47754085a2f983f1029385d99cb	["{time}","INFO","Accepted","key","for","ines","from","{name}","port","{number}"]	4	1719e22cdc4517de	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
203	4	\\x617b8ee83a8ca889ee124cd2334e73f6	["{time}","INFO","Accepted","key","for","ana","from","{name}","port","{number}"]	2	1719e22cdc4517de	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
204	4	\\x399313f0fa343aac266ed0965173741c	["{time}","WARN","Invalid","user","tomas","from","{name}"]	1	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
206	4	\\x02b3f23f5bdfd94156bbbe2283a55eee	["{time}","INFO","Accepted","key","for","bao","from","{name}","port","{number}"]	2	1719e22cdc4517de	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
207	4	\\x0988f9b8bc9c86f74ad4ce4d19ec299c	["{time}","WARN","Invalid","user","ana","maria","from","{name}"]	4	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
208	4	\\xba0e68680a8f678d403a9fd233c9942d	["{time}","WARN","Invalid","user","ines","from","{name}"]	1	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
209	4	\\xcf77368ebdb44df5774d2259b6ef2d86	["{time}","WARN","Invalid","user","kim","from","{name}"]	1	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
210	4	\\x201a9f1473009add57cf4822731d7364	["{time}","WARN","Invalid","user","olu","from","{name}"]	2	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
212	4	\\x89d30b73403fc723f32a759a31fde60a	["{time}","WARN","Invalid","user","ravi","from","{name}"]	2	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
213	4	\\x2788bbb40e795bdaedac6f056ff48af9	["{time}","WARN","Invalid","user","bao","from","{name}"]	2	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
214	4	\\x83112c2a978811f15ec3acd5407182ba	["{time}","INFO","Accepted","key","for","kim","from","{name}","port","{number}"]	1	1719e22cdc4517de	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
215	4	\\x96f7b50963f979bd4bffaa938a65a808	["{time}","INFO","Accepted","key","for","ravi","from","{name}","port","{number}"]	1	1719e22cdc4517de	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
216	4	\\x854d2867fc72b86b65b0c04ffd84cccb	["{time}","WARN","Invalid","user","li","wei","from","{name}"]	1	5750b366e5fa7418	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	3
217	4	\\x56f5c96860fdf094bb3b1063bf39d57d	["{time}","WARN","Disk","{path}","is","{number}","full"]	1	bd7412b5ad321019	2027-01-02 12:37:41.767492+00	2027-01-02 12:37:41.767492+00	4
218	5	\\x036aad77bb7722ebe6fa27d72f5c395d	["Norvik","cordless","drill","18V","TR-122"]	1	314ef8101182d4fc	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
219	5	\\x0ba43475dc54a11330e1b0e51b9c0148	["Norvik","steel","kettle","1.7","l","TR-987"]	1	1d0f56b43fcdf07c	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
221	5	\\x3246490c6446bce2eec9552f46d5c4bc	["Norvik","wireless","keyboard","AD-668"]	1	97684188be8f6a3a	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
222	5	\\x36f9fa8a60637358507d3a04b717f77f	["Norvik","camping","stove","ML-578"]	1	077f3368b4fe088f	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
223	5	\\x0ad1e554eb9d98ad50a22cd6f66f35fc	["Norvik","espresso","grinder","KS-780"]	1	6f919af965018c2a	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
224	5	\\x75c6bbc2f0f57618a3da0736ea4f8ca0	["Norvik","rain","jacket,","blue","KS-117"]	1	3ffa91c310b93753	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
225	5	\\xb0d084ea2160c159ba5cf59c5bc943ca	["Norvik","bicycle","pump","TL-437"]	1	4dd31e84d12fab4c	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
226	5	\\x04aaecb8b6e9075493ae9e1a2899c16b	["Halden","cordless","drill","18V","TR-544"]	1	b3717b78c7cd8f29	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
227	5	\\x8264ffee56a7e50375d093a9362ae0de	["Halden","steel","kettle","1.7","l","XD-747"]	1	6e7be38db0956f45	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
228	5	\\xf189a88f06313c6ca15e8091177cc437	["Halden","desk","lamp,","brass","BD-176"]	1	fd02fe3759dc9291	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
229	5	\\xe8acb03ee47adccf32657554b3d6a330	["Halden","wireless","keyboard","KD-314"]	1	132cd6e436ca6025	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
230	5	\\x761178e500abbc664d9239d4b722f638	["Halden","camping","stove","TL-642"]	1	475d8edc4894a3a6	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
231	5	\\x37194f906f0c90508f6c260c3ea5ccf3	["Halden","espresso","grinder","BR-580"]	1	f6804548a1981ae2	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
232	5	\\x555bc58a4e5131f79738841cbe1bcce9	["Halden","rain","jacket,","blue","KS-372"]	1	98cd244ac6fe3e3a	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
220	5	\\x8396ce5ba6e88e73764deea5631bb521	["Norvik","desk","lamp,","brass","KS-754"]	2	20719a873020b069	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:42.296932+00	2
233	5	\\xda5301c7ceb00e7d05528a839e7f6e4b	["Halden","bicycle","pump","BD-650"]	1	ec0a2a338e5f1b14	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
234	5	\\x127611956e43a141e46f437004852a3a	["Tessaro","cordless","drill","18V","TS-764"]	1	cd00f2cf54005e47	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
235	5	\\x3d29d4e87cd8446b473ebaf575ed7f41	["Tessaro","steel","kettle","1.7","l","BD-734"]	1	7612902c4850c9a0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
236	5	\\xa0b481453525d813e7f4337fd25e4b3e	["Tessaro","desk","lamp,","brass","AL-647"]	1	e6f05bf84c74324a	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
237	5	\\x85fda29be7e91896358ab17f7e3b40db	["Tessaro","wireless","keyboard","KL-649"]	1	309cb98f69c22645	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
238	5	\\x7812431f78ae2dbe8cab4460ef37f9d3	["Tessaro","camping","stove","KR-578"]	1	56346b56550bb732	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
239	5	\\x48b53e9a7653cbc8ffed72401d821c31	["Tessaro","espresso","grinder","BL-510"]	1	3eb3bf6ed513bc52	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
240	5	\\x6201ae3eb050c4bf3c42ec742dafe0bc	["Tessaro","rain","jacket,","blue","TS-374"]	1	b73c1fbb51119798	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
241	5	\\xa5ef6d198a25dfa41625c236b0cf0e0e	["Tessaro","bicycle","pump","AR-792"]	1	388e4e95a7630985	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
242	5	\\x6eba8111cc3e0b4686bf6adbcd1167e2	["Quillon","cordless","drill","18V","MS-133"]	1	57379f08ef351013	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
243	5	\\x05e054012fc58db8e98b9b9066302f63	["Quillon","steel","kettle","1.7","l","MS-734"]	1	9630a9b083e44816	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
244	5	\\xf09e5866de4a75bd85cff00dd0c5abd2	["Quillon","desk","lamp,","brass","KL-136"]	1	122c8f11161bca25	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
245	5	\\x55e8a144e931139756e20cbef34e62a2	["Quillon","wireless","keyboard","XR-630"]	1	78a5aec9dfd35826	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
246	5	\\x69a98fef08d407d11af302868588d94c	["Quillon","camping","stove","KS-121"]	1	10bc1c2631dae6c1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
247	5	\\x08bc3863db260ccf4355d2dc620424a7	["Quillon","espresso","grinder","XR-265"]	1	e67560c4ea62ba2e	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
248	5	\\x23b935e2a338d57f89807c89537e96e5	["Quillon","rain","jacket,","blue","KD-672"]	1	2f954c20a749c074	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
249	5	\\xc737f8431c5910db7e00a737fbe6caa4	["Quillon","bicycle","pump","XS-863"]	1	bd5e8d87ebb5fca4	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
250	5	\\xce5fa82a691e2b359c4266bb4af3fc64	["Brenna","cordless","drill","18V","KR-583"]	1	0f2f0a61a9073519	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
251	5	\\x648c68a3fad234128462932f1003aaa5	["Brenna","steel","kettle","1.7","l","MR-707"]	1	c831df9a694882b8	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
252	5	\\xe5b7e3bfe88bd2d1be3509f7e01a531e	["Brenna","desk","lamp,","brass","BL-967"]	1	39ec24e3f20d7c9e	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
253	5	\\x76adf4126edad5b1e89efdf74e3b048e	["Brenna","wireless","keyboard","MD-942"]	1	f17430b55fbe7722	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
254	5	\\xfd8a6ac93b3b3cb20a6fff25827edba3	["Brenna","camping","stove","AS-351"]	1	83520ba0d1a3cf36	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
255	5	\\x2f2efbbea4adc65942190bc9c1834769	["Brenna","espresso","grinder","AR-982"]	1	aa16a78f203e7438	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
256	5	\\xab1c3f0bbcc8681e10ae8beadde45789	["Brenna","rain","jacket,","blue","KS-595"]	1	076618624790295c	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
257	5	\\xa236ba336d4572925804101b2afb7f48	["Brenna","bicycle","pump","TD-118"]	1	c441d69701d1c6bf	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	1
258	5	\\x4e22e2726b3c118fb195c1a3b39d6737	["Halden","tent,","green","XP-200"]	1	7c96c9745c96b728	2027-01-02 12:37:42.296932+00	2027-01-02 12:37:42.296932+00	2
259	6	\\x884035c53b8e9c34f59a88915a23dba0	["tab","here","back\\\\slash"]	1	222c7ded9814cbd4	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	1
260	6	\\xa600e6659be795067365c703549f4cc8	["two","lines"]	2	c16a6bf4079d47ab	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	1
261	6	\\x06d16377eb866dc4ce8413548af3cf81	["<","!x","%1","#2",">","<*>","100%","%s","%1$s"]	1	3f7d6cd08676913f	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	1
262	6	\\x21390d9df98c945d4d49b0977426d9a8	["café","naïve","東京","🙂"]	1	0d4002d6022f8a81	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	1
263	6	\\xc7ad4dc9c14a6fe76f64ced15ced9986	["fed","by","SQL"]	1	b18b59fac6215f72	2001-02-03 04:05:06.789012+00	2001-02-03 04:05:06.789012+00	1
\.


--
-- Data for Name: stores; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.stores (id, name, symbols, papers_costs, cost_factor, seed, generation, next_class, records, changes, changes_sifted, forgets, created_at) FROM stdin;
1	requests	words	f	1	3	2	139	120	2	2	0	2027-01-02 12:37:18.505504+00
2	letters	letters	f	1	0	1	145	80	1	1	0	2027-01-02 12:37:36.301623+00
3	papers	letters	t	10	0	1	23	4	1	1	0	2027-01-02 12:37:40.881494+00
4	log	log	f	1	0	2	129	131	4	3	1	2027-01-02 12:37:41.02002+00
5	products	words	f	1	0	1	141	42	2	1	0	2027-01-02 12:37:41.799221+00
6	odd ñame's	words	f	1	0	0	1	6	1	0	0	2027-01-02 12:37:42.316651+00
7	birds	words	f	1	0	1	3	0	0	0	0	2027-01-02 12:37:42.355747+00
8	rules	words	f	1	0	1	3	0	0	0	0	2027-01-02 12:37:42.362573+00
9	waiting	words	f	1	0	0	1	0	0	0	0	2027-01-02 12:37:42.372271+00
10	empty	words	f	1	0	0	1	0	0	0	0	2027-01-02 12:37:42.37431+00
\.


--
-- Data for Name: successions; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.successions (store_id, template_id, successor_id) FROM stdin;
1	1aaa3f6414a4ee34	8779d282ff4a8816
1	10e5c05f55362f47	2c1c5a48cb90436f
1	033a64e3436ba97d	5596061e9f52f4af
1	e2d0dfa9ace45277	c2fde0744f62bf91
1	546c2b5924ffbe7e	c4490ef66e6440ac
1	b73fddaa6542afd2	c4490ef66e6440ac
1	343396f69a368ee3	51413507b1dce73c
1	db6001086853f426	2c1c5a48cb90436f
1	87a984ca7fe4879a	51413507b1dce73c
1	14f12b1f0c8397fb	ea298dc450e052fc
1	65ff37008ce8ee4e	230f93a572c901c6
1	392acdcd1cfc229a	18e4e88d35222cdf
1	ff7dfc00952e1621	968c7c4dfa4f9427
1	6a9e6856a6399d01	6517bb1297192868
1	8ac165d08cfbc532	d396d4cbe14a127c
1	e9c51ff585930258	0205e71dc859d3b6
1	139f3df0f05bbf9a	c54092554f2ec331
1	955116ce519d7a6a	9153c0701aeb8fc6
1	bc6ad400d5bb49bf	d2dabc35d59da17a
1	f41004c51b624db7	00fbdcabaf06db2b
1	08590a64a484c88a	6e6b86b6c3f67051
1	365cb2d56b05709f	4eee1871bcf41598
1	3a6dd0cdd6cd95d3	421f82f0025ccba4
1	598afba8d0dd308f	96a56c8ef5d6407f
1	5829f6879b808588	ab8fb669f5783d4b
1	9ae62884e21e2bba	f6b27d591fc3e8a3
1	d9b12c1879684068	c753bfae41c94def
1	5a6789f4d3ea2f55	c54092554f2ec331
1	4dd16ccc7a702253	caf80e5b3244aebe
1	67819d4a288ac45e	9153c0701aeb8fc6
1	4463c9253e1ec89e	e545396a355c7cdb
1	50c31e7f885fb592	51413507b1dce73c
1	713678eaae27c392	51413507b1dce73c
1	9e3409f1ab18f146	833da7bb041c4527
1	7e0925d82cc6aab9	ea49e9c8bd3db49d
1	2c7acc3f2f304948	968c7c4dfa4f9427
1	2457e738ef2b4106	33c07138b7e7b202
1	fbb758ca5dcc299e	245184cacfc1bb60
1	21d8f66b95196041	ee0f7784dfe33c0e
1	30b58ac0405948fd	245184cacfc1bb60
1	e0b64d6caa4c77a6	02f25acedd69802f
1	4eed198f4e2aff17	f6b27d591fc3e8a3
1	851f6a4711a47e64	8dc7bed417d47c0d
1	34cd28a750cdeb5d	ea298dc450e052fc
1	01a52d94f570da42	08b231a280ac20b4
1	21583ef7784be825	6299dcd4021c89dc
1	989201fe3293719d	91b5e42451f66919
1	3b82979ead1a3954	b779aa221bf6eed8
1	56c46875879ccd24	c54092554f2ec331
1	ed09dd578a79c8ec	1a7d46f8a1b7cc03
1	7b0f9014edaec7b9	b779aa221bf6eed8
1	369b9f61c0a0561a	ea298dc450e052fc
1	0552031458357ca5	c753bfae41c94def
1	0bac0b0ea187f3ae	de280cc2b8ba110b
1	5fb6466903313207	ea298dc450e052fc
1	06cd3c4899a18640	245184cacfc1bb60
1	ca7c9c10e6585c37	a91243bfbdd361cc
1	fbfbb0339462b259	2c81de1ba23fb235
1	105264e86dc3bf5a	5ef80948f607752a
2	65a8a9e471600d39	14859a1149f29ff8
2	622f58bafca8eb88	5d29eccad5d4a4b5
4	9312d04cae18c7d5	5750b366e5fa7418
4	90eb803c155a13a3	5750b366e5fa7418
4	d258e0c597983339	5750b366e5fa7418
4	a4648c514b3d7a4d	5750b366e5fa7418
4	a41b5581ba0dac49	1719e22cdc4517de
4	ae84fc22818f8022	5750b366e5fa7418
4	d298016af9b363c8	1719e22cdc4517de
4	8e2d4fbae367a5c6	5750b366e5fa7418
4	538e81a90e9c4f46	5750b366e5fa7418
4	3ab1c07f1c84a0af	1719e22cdc4517de
4	905b259567e578f4	1719e22cdc4517de
4	03d78bf0d3cf76fe	1719e22cdc4517de
4	de815d1cb524a919	1719e22cdc4517de
4	2ab790141eb5a6d8	5750b366e5fa7418
4	a815d26be7f07fe4	1719e22cdc4517de
5	1a6bed70ba1b7739	0f2f0a61a9073519
5	ff0a95e32ff78e8e	314ef8101182d4fc
5	099c5bce62a628df	3ffa91c310b93753
5	f21ac21c0ef0c245	f17430b55fbe7722
5	99adb3982905b495	c831df9a694882b8
5	89c795ee0ade9aa4	aa16a78f203e7438
5	909eafae78cc8f62	2f954c20a749c074
5	13a681dc6f36dd20	10bc1c2631dae6c1
5	e3c85563e7fce669	bd5e8d87ebb5fca4
5	0c439f1f02023140	b3717b78c7cd8f29
5	ac0b159da49d407e	132cd6e436ca6025
5	27f8f639b359ac76	57379f08ef351013
5	256deb6393daaf88	78a5aec9dfd35826
5	08d659d699fcf685	ec0a2a338e5f1b14
5	39ed55c45f1a1c79	c441d69701d1c6bf
5	265910d0e77a72b2	077f3368b4fe088f
5	3aa14242abafe6c9	1d0f56b43fcdf07c
5	42ef9f52bc6aedc2	e67560c4ea62ba2e
5	feb5288155e85a62	83520ba0d1a3cf36
5	d64f8148250edf73	b73c1fbb51119798
5	af16cf528138cf17	475d8edc4894a3a6
5	96957609f069f703	20719a873020b069
5	8bb5f2ab68f940a8	fd02fe3759dc9291
5	b86949871c927f34	4dd31e84d12fab4c
5	ae43d739b22f20ec	388e4e95a7630985
5	d8842daee776ac4b	98cd244ac6fe3e3a
5	8f3152b937d27508	9630a9b083e44816
5	cc17c243c1fd209d	56346b56550bb732
5	40a4f1fe084f7635	cd00f2cf54005e47
5	f193bb0dfcc5585d	97684188be8f6a3a
5	34e61ed475fdd78c	7612902c4850c9a0
5	6871808b58286014	e6f05bf84c74324a
5	37c6f64b297fca84	6e7be38db0956f45
5	81cfc2e164babf90	122c8f11161bca25
5	0a102774590b92eb	39ec24e3f20d7c9e
5	2d09641251d829f3	f6804548a1981ae2
5	d15bb4ee6a7ee793	3eb3bf6ed513bc52
5	74d8f86c3568d004	6f919af965018c2a
5	741dd3ec65d3b917	076618624790295c
5	30ac0c1c9186e666	309cb98f69c22645
\.


--
-- Data for Name: template_counts; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.template_counts (store_id, id, text, count, first_seen, last_seen, witness) FROM stdin;
1	10e5c05f55362f47	please book a ferry from lisbon to oslo on monday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	1
1	4463c9253e1ec89e	find a ferry from oslo to dublin	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	2
1	ca7c9c10e6585c37	what is the forecast in bergen	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	3
1	4eed198f4e2aff17	what is the weather in naples tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	4
1	56c46875879ccd24	book a bus from naples to vienna on friday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	5
1	851f6a4711a47e64	find a room for four in dublin	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	7
1	30b58ac0405948fd	please cancel a train from bergen to lisbon on thursday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	6
1	4dd16ccc7a702253	cancel a room for four in geneva today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	8
1	ed09dd578a79c8ec	find a flight from geneva to prague on monday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	9
1	e9c51ff585930258	cancel a room for six in geneva tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	10
1	5829f6879b808588	please book a table for four in bergen tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	11
1	365cb2d56b05709f	what is the traffic in lisbon	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	12
1	fbfbb0339462b259	book a room for three in dublin	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	13
1	392acdcd1cfc229a	please find a bus from vienna to prague on saturday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	14
1	bc6ad400d5bb49bf	find a table for three in oslo	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	15
1	3b82979ead1a3954	cancel a table for four in porto on thursday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	16
1	3a6dd0cdd6cd95d3	what is the forecast in naples today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	17
1	01a52d94f570da42	what is the forecast in naples tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	18
1	50c31e7f885fb592	cancel a ferry from lisbon to dublin	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	19
1	34cd28a750cdeb5d	book a train from lisbon to bergen	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	20
1	14f12b1f0c8397fb	book a ferry from vienna to porto	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	21
1	1aaa3f6414a4ee34	find a tour for three in naples on tuesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	22
1	033a64e3436ba97d	please book a tour for four in oslo on sunday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	23
1	139f3df0f05bbf9a	book a bus from dublin to bergen on sunday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	24
1	0552031458357ca5	cancel a bus from madrid to oslo on monday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	25
1	0bac0b0ea187f3ae	please find a train from geneva to madrid today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	26
1	21d8f66b95196041	please book a room for three in prague tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	27
1	2457e738ef2b4106	please cancel a room for four in vienna	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	28
1	955116ce519d7a6a	please cancel a tour for two in naples on tuesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	29
1	db6001086853f426	please book a bus from naples to dublin on wednesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	30
1	06cd3c4899a18640	please cancel a bus from geneva to bergen on thursday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	31
1	ff7dfc00952e1621	book a room for three in bergen on sunday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	32
1	713678eaae27c392	cancel a train from naples to lisbon	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	33
1	f41004c51b624db7	what is the weather in dublin	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	34
1	7b0f9014edaec7b9	cancel a table for two in geneva on friday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	35
1	08590a64a484c88a	please cancel a room for six in dublin today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	36
1	369b9f61c0a0561a	book a ferry from geneva to madrid	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	37
1	65ff37008ce8ee4e	book a table for two in lisbon	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	38
1	989201fe3293719d	please book a room for five in vienna today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	39
1	598afba8d0dd308f	what is the traffic in madrid on tuesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	40
1	b73fddaa6542afd2	find a train from madrid to naples today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	41
1	87a984ca7fe4879a	cancel a bus from naples to oslo	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	42
1	6a9e6856a6399d01	book a flight from porto to vienna tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	43
1	105264e86dc3bf5a	cancel a ferry from madrid to oslo today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	44
1	7e0925d82cc6aab9	book a table for four in oslo on wednesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	45
1	9e3409f1ab18f146	book a tour for three in oslo on wednesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	46
1	21583ef7784be825	what is the forecast in porto on sunday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	47
1	343396f69a368ee3	cancel a flight from porto to madrid	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	48
1	e0b64d6caa4c77a6	cancel a table for six in geneva tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	49
1	e2d0dfa9ace45277	find a tour for four in dublin today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	50
1	9ae62884e21e2bba	what is the weather in vienna tomorrow	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	51
1	8ac165d08cfbc532	please book a ferry from naples to porto	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	52
1	2c7acc3f2f304948	book a room for five in lisbon on wednesday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	53
1	546c2b5924ffbe7e	find a flight from madrid to vienna today	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	54
1	d9b12c1879684068	cancel a flight from dublin to naples on monday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	55
1	5a6789f4d3ea2f55	book a ferry from lisbon to porto on saturday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	56
1	67819d4a288ac45e	please cancel a tour for five in madrid on thursday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	57
1	fbb758ca5dcc299e	please cancel a ferry from naples to vienna on sunday	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	58
1	5fb6466903313207	book a flight from madrid to oslo	0	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	59
1	a91243bfbdd361cc	what is the forecast in <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	3
1	caf80e5b3244aebe	cancel a room for <*> in <*> today	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	8
1	0205e71dc859d3b6	cancel a room for <*> in <*> tomorrow	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	10
1	ab8fb669f5783d4b	please book a table for <*> in <*> tomorrow	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	11
1	2c81de1ba23fb235	book a room for <*> in <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	13
1	18e4e88d35222cdf	please find a <*> from <*> to <*> on <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	14
1	d2dabc35d59da17a	find a table for <*> in <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	15
1	08b231a280ac20b4	what is the forecast in <*> tomorrow	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	18
1	8779d282ff4a8816	find a tour for <*> in <*> on <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	22
1	5596061e9f52f4af	please book a tour for <*> in <*> on <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	23
1	de280cc2b8ba110b	please find a <*> from <*> to <*> today	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	26
1	ee0f7784dfe33c0e	please book a room for <*> in <*> tomorrow	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	27
1	9153c0701aeb8fc6	please cancel a tour for <*> in <*> on <*>	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	57
1	968c7c4dfa4f9427	book a room for <*> in <*> on <*>	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	53
1	00fbdcabaf06db2b	what is the weather in <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	34
1	6e6b86b6c3f67051	please cancel a room for <*> in <*> today	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	36
1	230f93a572c901c6	book a table for <*> in <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	38
1	91b5e42451f66919	please book a room for <*> in <*> today	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	39
1	6517bb1297192868	book a <*> from <*> to <*> tomorrow	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	43
1	ea49e9c8bd3db49d	book a table for <*> in <*> on <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	45
1	02f25acedd69802f	cancel a table for <*> in <*> tomorrow	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	49
1	c2fde0744f62bf91	find a tour for <*> in <*> today	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	50
1	d396d4cbe14a127c	please book a <*> from <*> to <*>	1	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:18.505504+00	52
1	9d0fcf7a49dbf84e	cancel a table for <*> in <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	60
1	833da7bb041c4527	book a tour for <*> in <*> on <*>	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	61
1	51413507b1dce73c	cancel a <*> from <*> to <*>	8	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	97
1	b779aa221bf6eed8	cancel a table for <*> in <*> on <*>	5	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	74
1	2c1c5a48cb90436f	please book a <*> from <*> to <*> on <*>	4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	96
1	8dc7bed417d47c0d	find a room for <*> in <*>	3	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	79
1	78c9c07bc2987f59	what is the weather in <*> on <*>	4	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	117
1	c54092554f2ec331	book a <*> from <*> to <*> on <*>	8	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	102
1	8a5e3a14fcd6b9f3	please find a <*> from <*> to <*> tomorrow	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	69
1	ea298dc450e052fc	book a <*> from <*> to <*>	6	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	110
1	1a4f62e908e37675	please find a table for <*> in <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	72
1	96a56c8ef5d6407f	what is the traffic in <*> on <*>	4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	99
1	04ffdfb905c83b76	cancel a room for <*> in <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	75
1	e545396a355c7cdb	find a <*> from <*> to <*>	3	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	112
1	33c07138b7e7b202	please cancel a room for <*> in <*>	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	80
1	ba9a2316f8e0e5e5	cancel a <*> from <*> to <*> tomorrow	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	82
1	997f25bbcb0c0763	please book a table for <*> in <*> on <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	83
1	90e0040f83e41d6a	cancel a tour for <*> in <*> today	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	84
1	c753bfae41c94def	cancel a <*> from <*> to <*> on <*>	5	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	116
1	724299eee3f8e5a2	book a tour for <*> in <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	86
1	1a7d46f8a1b7cc03	find a <*> from <*> to <*> on <*>	4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	104
1	aaa83f6848d1c357	please cancel a room for <*> in <*> on <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	88
1	8a0b873f01e63ebe	find a room for <*> in <*> today	2	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	115
1	4eee1871bcf41598	what is the traffic in <*>	4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	111
1	84aa52e32d6afb91	find a <*> from <*> to <*> tomorrow	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	93
1	245184cacfc1bb60	please cancel a <*> from <*> to <*> on <*>	4	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	94
1	a574864e29693829	please find a table for <*> in <*> today	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	95
1	f6b27d591fc3e8a3	what is the weather in <*> tomorrow	3	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	100
1	5ef80948f607752a	cancel a <*> from <*> to <*> today	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	101
1	6299dcd4021c89dc	what is the forecast in <*> on <*>	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	105
1	421f82f0025ccba4	what is the forecast in <*> today	2	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	17
1	e18ebdd74d900cd8	what is the weather in <*> today	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	106
1	6784c271abd4d534	please cancel a table for <*> in <*> on <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	108
1	e51344e9d046a611	please cancel a table for <*> in <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	109
1	708194a1ebd86f8d	find a tour for <*> in <*>	1	2027-01-02 12:37:35.346507+00	2027-01-02 12:37:35.346507+00	113
1	c4490ef66e6440ac	find a <*> from <*> to <*> today	3	2027-01-02 12:37:18.505504+00	2027-01-02 12:37:35.346507+00	114
2	f63ed88a8a6205e7	everyquickbadgerseesonebadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	118
2	20ac0e1e9920b4b1	everyhenseesthesmallowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	119
2	ae16a52178a8832a	everyquickrabbitsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	120
2	6d4e346815bff1d5	everyrabbitsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	121
2	e500029e96ba6ea8	onehenhides	2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	122
2	ddbc1e87243c52ab	thebadgerseestherabbit	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	123
2	f114d898a7c8f492	theoldrabbithides	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	124
2	5e85b2590798cdd1	everyhenhides	2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	125
2	c1fb784aa275c836	oneoldowlhides	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	126
2	223ad8c321c755e9	theowlgreetsonesmallhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	127
2	e2f923f8b0001612	onequickhengreetstheowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	128
2	122f5f91f89b0cb3	thehenhides	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	129
2	7bcd376e35136ee0	everyowlhides	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	130
2	06e79780ab5ad39c	onerabbitgreetsthebadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	132
2	3384665850f25e7b	thefoxhides	2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	133
2	9e972ba6a40b4a26	everyhenfollowsoneowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	134
2	1667af6abdd39c7b	thebadgerseesthesmallfox	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	135
2	67e7bd2396dc8ac6	everybadgerfollowsthequickhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	136
2	57b0f9ba8594566c	theowlsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	137
2	53f22b85afe2b062	thehenfollowseveryowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	138
2	394cd26e4c645dac	theoldrabbitgreetsoneowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	139
2	02e3f5c68923e9f9	thequickrabbitsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	140
2	4a9161dbdb155236	onebadgerhides	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	141
2	adaa60b7fdc4e608	everyhensleeps	2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	142
2	8661ce30d782ecec	everyfoxsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	143
2	0cd083ab8ea4b166	onefoxwaits	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	144
2	783dbbbb1aac54d5	everysmallhenfollowsthehen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	145
2	dec3b4d4b5b82b08	everybadgersleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	146
2	7e8c13ef9fc0cf9d	theowlwaits	2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	147
2	06c0b4c822041653	onesmallbadgersleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	148
2	4351408fc9980d3d	onequickrabbitwaits	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	149
2	b8716afdcd4dfd56	oneowlfollowstheoldowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	150
2	cb18120b768848ee	onebadgerseesthebadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	151
2	2d1010ffe58effac	onerabbitsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	152
2	7cc9250d2cc9beae	oneowlsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	153
2	a5ca5d3f515ae85c	theoldfoxseesonehen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	154
2	d9c3fd363ef35c98	therabbitwaits	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	155
2	d250abfd41aaf6b0	thequickfoxseestherabbit	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	156
2	e2c5c43d0b0c57fd	everyquickfoxgreetseveryhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	157
2	7a85cd6608906047	everyrabbitfollowsoneowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	158
2	c717abcb87c5061a	everysmallbadgergreetsthebadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	159
2	de8e4fa7dc462db7	everyfoxfollowsonequickhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	160
2	8a836da6aaf6861e	thehensleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	161
2	69fb8429bb488cf2	oneoldrabbithides	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	162
2	6cfdd5a787b8c4d5	onefoxgreetsonequickowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	163
2	d53af652491345b9	oneoldbadgersleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	164
2	3d96253a61461c24	thequickrabbitgreetsoneoldowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	165
2	cb1484eea79ac687	oneowlfollowsthebadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	166
2	af759396334f71b4	everyquickbadgerseesoneowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	167
2	f6c55bd86118ecbe	everysmallbadgerfollowsonequickbadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	168
2	994d22df5e49af17	everybadgerseeseverysmallowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	169
2	feb60a52b083c538	oneoldhengreetseverybadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	170
2	c37c28d3370d7deb	everybadgerfollowsoneoldhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	171
2	cdd5e5646aa9b1f1	everyhenwaits	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	172
2	e1cb1f540f55bf95	everyrabbitwaits	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	173
2	cdbe868ca948bae1	theoldhenseesoneoldbadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	174
2	ee2dd33991c16f88	thesmallbadgerfollowseveryoldrabbit	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	175
2	43bb4353e391546e	everyowlsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	176
2	d82bb8f5730c2b29	everyfoxseesthequickhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	177
2	ccf25183d070c755	onebadgergreetseveryrabbit	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	178
2	810883f39191d5e8	theowlhides	2	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	179
2	af2bde70349cdc48	everyrabbitgreetsthefox	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	180
2	32b77c175a2e82b5	oneowlseeseverybadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	181
2	eca78d879a03ad3e	onequickrabbitseesonefox	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	182
2	4fccfd7739faf628	thefoxgreetsthehen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	183
2	7b6071fa3bf33374	onefoxgreetseverysmallowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	185
2	bd2cb5c75432b1c8	everyoldowlfollowstheoldhen	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	186
2	560305bb27d85e1b	oneoldbadgerfollowsthebadger	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	187
2	d497bef1ab13e115	thebadgerseeseveryrabbit	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	188
2	63559f272dd2d6ae	thefoxsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	189
2	25a38e4c71df90f2	onefoxsleeps	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	190
2	6d408e9fc2271c96	thefoxgreetseveryowl	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	191
2	65a8a9e471600d39	everysmallfoxwaits	0	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	131
2	622f58bafca8eb88	thesmallowlhides	0	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	184
2	14859a1149f29ff8	everysmall<*>	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	131
2	5d29eccad5d4a4b5	thesmall<*>	1	2027-01-02 12:37:36.301623+00	2027-01-02 12:37:36.301623+00	184
3	65b672aa59fafe41	johnruns	1	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	192
3	087c59f7530651e5	johnwalks	1	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	193
3	66f90787cc2475c1	maryruns	1	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	194
3	fc13fc1fa696f5d1	marywalks	1	2027-01-02 12:37:40.881494+00	2027-01-02 12:37:40.881494+00	195
5	ff0a95e32ff78e8e	Norvik cordless drill 18V TR-122	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	218
4	4f7b12680cc9872d	\N	0	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.02002+00	\N
5	3aa14242abafe6c9	Norvik steel kettle 1.7 l TR-987	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	219
4	f1858445bf4d40f4	<*> INFO Job <*> Paused	9	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.529233+00	198
4	15931559138f0297	<*> INFO Job <*> Started	9	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	205
5	96957609f069f703	Norvik desk lamp, brass KS-754	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	220
5	f193bb0dfcc5585d	Norvik wireless keyboard AD-668	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	221
4	fff9424d6e1517eb	<*> ERROR Connection to <*> timed out after <*>	3	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	211
4	905b259567e578f4	<*> INFO Accepted key for olu from <*> port <*>	0	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.529233+00	197
4	03d78bf0d3cf76fe	<*> INFO Accepted key for tomas from <*> port <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	201
4	a41b5581ba0dac49	<*> INFO Accepted key for ines from <*> port <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	202
4	d298016af9b363c8	<*> INFO Accepted key for ana from <*> port <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	203
4	90eb803c155a13a3	<*> WARN Invalid user tomas from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	204
4	de815d1cb524a919	<*> INFO Accepted key for bao from <*> port <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	206
4	9312d04cae18c7d5	<*> WARN Invalid user ana maria from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	207
4	a4648c514b3d7a4d	<*> WARN Invalid user ines from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	208
4	ae84fc22818f8022	<*> WARN Invalid user kim from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	209
4	8e2d4fbae367a5c6	<*> WARN Invalid user olu from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	210
4	538e81a90e9c4f46	<*> WARN Invalid user ravi from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	212
4	2ab790141eb5a6d8	<*> WARN Invalid user bao from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	213
4	3ab1c07f1c84a0af	<*> INFO Accepted key for kim from <*> port <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	214
4	a815d26be7f07fe4	<*> INFO Accepted key for ravi from <*> port <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	215
4	d258e0c597983339	<*> WARN Invalid user li wei from <*>	0	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	216
4	1719e22cdc4517de	<*> INFO Accepted key for <*> from <*> port <*>	16	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.529233+00	215
4	5750b366e5fa7418	<*> WARN Invalid user <*> from <*>	14	2027-01-02 12:37:41.529233+00	2027-01-02 12:37:41.529233+00	216
4	61ddb63e4d2f3567	<*> INFO GET <*> answered <*> in <*>	58	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.767492+00	199
4	be2a265b8f289ec6	<*> INFO Cache refreshed: entries=<*>, evicted=<*>	21	2027-01-02 12:37:41.02002+00	2027-01-02 12:37:41.767492+00	196
4	bd7412b5ad321019	<*> WARN Disk <*> is <*> full	1	2027-01-02 12:37:41.767492+00	2027-01-02 12:37:41.767492+00	217
5	265910d0e77a72b2	Norvik camping stove ML-578	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	222
5	74d8f86c3568d004	Norvik espresso grinder KS-780	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	223
5	099c5bce62a628df	Norvik rain jacket, blue KS-117	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	224
5	b86949871c927f34	Norvik bicycle pump TL-437	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	225
5	0c439f1f02023140	Halden cordless drill 18V TR-544	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	226
5	37c6f64b297fca84	Halden steel kettle 1.7 l XD-747	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	227
5	8bb5f2ab68f940a8	Halden desk lamp, brass BD-176	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	228
5	ac0b159da49d407e	Halden wireless keyboard KD-314	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	229
5	af16cf528138cf17	Halden camping stove TL-642	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	230
5	2d09641251d829f3	Halden espresso grinder BR-580	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	231
5	d8842daee776ac4b	Halden rain jacket, blue KS-372	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	232
5	08d659d699fcf685	Halden bicycle pump BD-650	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	233
5	40a4f1fe084f7635	Tessaro cordless drill 18V TS-764	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	234
5	34e61ed475fdd78c	Tessaro steel kettle 1.7 l BD-734	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	235
5	6871808b58286014	Tessaro desk lamp, brass AL-647	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	236
5	30ac0c1c9186e666	Tessaro wireless keyboard KL-649	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	237
5	cc17c243c1fd209d	Tessaro camping stove KR-578	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	238
5	d15bb4ee6a7ee793	Tessaro espresso grinder BL-510	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	239
5	d64f8148250edf73	Tessaro rain jacket, blue TS-374	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	240
5	ae43d739b22f20ec	Tessaro bicycle pump AR-792	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	241
5	27f8f639b359ac76	Quillon cordless drill 18V MS-133	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	242
5	8f3152b937d27508	Quillon steel kettle 1.7 l MS-734	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	243
5	81cfc2e164babf90	Quillon desk lamp, brass KL-136	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	244
5	256deb6393daaf88	Quillon wireless keyboard XR-630	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	245
5	13a681dc6f36dd20	Quillon camping stove KS-121	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	246
5	42ef9f52bc6aedc2	Quillon espresso grinder XR-265	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	247
5	909eafae78cc8f62	Quillon rain jacket, blue KD-672	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	248
5	e3c85563e7fce669	Quillon bicycle pump XS-863	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	249
5	1a6bed70ba1b7739	Brenna cordless drill 18V KR-583	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	250
5	99adb3982905b495	Brenna steel kettle 1.7 l MR-707	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	251
5	0a102774590b92eb	Brenna desk lamp, brass BL-967	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	252
5	f21ac21c0ef0c245	Brenna wireless keyboard MD-942	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	253
5	feb5288155e85a62	Brenna camping stove AS-351	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	254
5	89c795ee0ade9aa4	Brenna espresso grinder AR-982	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	255
5	741dd3ec65d3b917	Brenna rain jacket, blue KS-595	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	256
5	39ed55c45f1a1c79	Brenna bicycle pump TD-118	0	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	257
5	314ef8101182d4fc	Norvik cordless drill 18V <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	218
5	1d0f56b43fcdf07c	Norvik steel kettle 1.7 l <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	219
5	97684188be8f6a3a	Norvik wireless keyboard <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	221
5	077f3368b4fe088f	Norvik camping stove <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	222
5	6f919af965018c2a	Norvik espresso grinder <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	223
5	3ffa91c310b93753	Norvik rain jacket, blue <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	224
5	4dd31e84d12fab4c	Norvik bicycle pump <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	225
5	b3717b78c7cd8f29	Halden cordless drill 18V <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	226
5	6e7be38db0956f45	Halden steel kettle 1.7 l <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	227
5	fd02fe3759dc9291	Halden desk lamp, brass <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	228
5	132cd6e436ca6025	Halden wireless keyboard <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	229
5	475d8edc4894a3a6	Halden camping stove <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	230
5	f6804548a1981ae2	Halden espresso grinder <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	231
5	98cd244ac6fe3e3a	Halden rain jacket, blue <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	232
5	ec0a2a338e5f1b14	Halden bicycle pump <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	233
5	cd00f2cf54005e47	Tessaro cordless drill 18V <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	234
5	7612902c4850c9a0	Tessaro steel kettle 1.7 l <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	235
5	e6f05bf84c74324a	Tessaro desk lamp, brass <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	236
5	309cb98f69c22645	Tessaro wireless keyboard <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	237
5	56346b56550bb732	Tessaro camping stove <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	238
5	3eb3bf6ed513bc52	Tessaro espresso grinder <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	239
5	b73c1fbb51119798	Tessaro rain jacket, blue <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	240
5	388e4e95a7630985	Tessaro bicycle pump <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	241
5	57379f08ef351013	Quillon cordless drill 18V <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	242
5	9630a9b083e44816	Quillon steel kettle 1.7 l <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	243
5	20719a873020b069	Norvik desk lamp, brass <*>	2	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:42.296932+00	220
5	122c8f11161bca25	Quillon desk lamp, brass <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	244
5	78a5aec9dfd35826	Quillon wireless keyboard <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	245
5	10bc1c2631dae6c1	Quillon camping stove <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	246
5	e67560c4ea62ba2e	Quillon espresso grinder <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	247
5	2f954c20a749c074	Quillon rain jacket, blue <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	248
5	bd5e8d87ebb5fca4	Quillon bicycle pump <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	249
5	0f2f0a61a9073519	Brenna cordless drill 18V <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	250
5	c831df9a694882b8	Brenna steel kettle 1.7 l <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	251
5	39ec24e3f20d7c9e	Brenna desk lamp, brass <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	252
5	f17430b55fbe7722	Brenna wireless keyboard <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	253
5	83520ba0d1a3cf36	Brenna camping stove <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	254
5	aa16a78f203e7438	Brenna espresso grinder <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	255
5	076618624790295c	Brenna rain jacket, blue <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	256
5	c441d69701d1c6bf	Brenna bicycle pump <*>	1	2027-01-02 12:37:41.799221+00	2027-01-02 12:37:41.799221+00	257
5	7c96c9745c96b728	Halden tent, <*>	1	2027-01-02 12:37:42.296932+00	2027-01-02 12:37:42.296932+00	258
6	222c7ded9814cbd4	tab here back\\slash	1	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	259
6	c16a6bf4079d47ab	two lines	2	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	260
6	3f7d6cd08676913f	< !x %1 #2 > <*> 100% %s %1$s	1	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	261
6	0d4002d6022f8a81	café naïve 東京 🙂	1	2027-01-02 12:37:42.316651+00	2027-01-02 12:37:42.316651+00	262
6	b18b59fac6215f72	fed by SQL	1	2001-02-03 04:05:06.789012+00	2001-02-03 04:05:06.789012+00	263
\.


--
-- Data for Name: texts; Type: TABLE DATA; Schema: spstore; Owner: -
--

COPY spstore.texts (id, store_id, sequence_id, frequency, text) FROM stdin;
1	1	1	1	please book a ferry from lisbon to oslo on monday
2	1	2	1	find a ferry from oslo to dublin
3	1	3	1	what is the forecast in bergen
4	1	4	1	what is the weather in naples tomorrow
5	1	5	1	book a bus from naples to vienna on friday
6	1	6	1	please cancel a train from bergen to lisbon on thursday
7	1	7	1	find a room for four in dublin
8	1	8	1	cancel a room for four in geneva today
9	1	9	1	find a flight from geneva to prague on monday
10	1	10	1	cancel a room for six in geneva tomorrow
11	1	11	1	please book a table for four in bergen tomorrow
12	1	12	2	what is the traffic in lisbon
13	1	13	1	book a room for three in dublin
14	1	14	1	please find a bus from vienna to prague on saturday
15	1	15	1	find a table for three in oslo
16	1	16	1	cancel a table for four in porto on thursday
18	1	18	1	what is the forecast in naples tomorrow
19	1	19	1	cancel a ferry from lisbon to dublin
20	1	20	1	book a train from lisbon to bergen
21	1	21	1	book a ferry from vienna to porto
22	1	22	1	find a tour for three in naples on tuesday
23	1	23	1	please book a tour for four in oslo on sunday
24	1	24	1	book a bus from dublin to bergen on sunday
25	1	25	1	cancel a bus from madrid to oslo on monday
26	1	26	1	please find a train from geneva to madrid today
27	1	27	1	please book a room for three in prague tomorrow
28	1	28	1	please cancel a room for four in vienna
29	1	29	1	please cancel a tour for two in naples on tuesday
30	1	30	1	please book a bus from naples to dublin on wednesday
31	1	31	1	please cancel a bus from geneva to bergen on thursday
32	1	32	1	book a room for three in bergen on sunday
33	1	33	1	cancel a train from naples to lisbon
34	1	34	1	what is the weather in dublin
35	1	35	1	cancel a table for two in geneva on friday
36	1	36	1	please cancel a room for six in dublin today
37	1	37	1	book a ferry from geneva to madrid
38	1	38	1	book a table for two in lisbon
39	1	39	1	please book a room for five in vienna today
40	1	40	1	what is the traffic in madrid on tuesday
41	1	41	1	find a train from madrid to naples today
42	1	42	1	cancel a bus from naples to oslo
43	1	43	1	book a flight from porto to vienna tomorrow
44	1	44	1	cancel a ferry from madrid to oslo today
46	1	45	1	book a table for four in oslo on wednesday
47	1	46	1	book a tour for three in oslo on wednesday
48	1	47	1	what is the forecast in porto on sunday
49	1	48	1	cancel a flight from porto to madrid
50	1	49	1	cancel a table for six in geneva tomorrow
51	1	50	1	find a tour for four in dublin today
52	1	51	1	what is the weather in vienna tomorrow
53	1	52	1	please book a ferry from naples to porto
54	1	53	1	book a room for five in lisbon on wednesday
55	1	54	1	find a flight from madrid to vienna today
56	1	55	1	cancel a flight from dublin to naples on monday
57	1	56	1	book a ferry from lisbon to porto on saturday
58	1	57	1	please cancel a tour for five in madrid on thursday
59	1	58	1	please cancel a ferry from naples to vienna on sunday
60	1	59	1	book a flight from madrid to oslo
17	1	17	2	what is the forecast in naples today
61	1	60	1	cancel a table for five in porto
62	1	61	1	book a tour for five in porto on sunday
63	1	62	1	cancel a ferry from geneva to prague
64	1	63	1	cancel a table for two in bergen on wednesday
65	1	64	1	please book a ferry from porto to oslo on saturday
66	1	65	1	find a room for five in geneva
67	1	66	1	what is the weather in porto on monday
68	1	67	1	book a train from bergen to oslo on friday
69	1	68	1	cancel a bus from oslo to madrid
70	1	69	1	please find a ferry from prague to porto tomorrow
71	1	70	1	book a ferry from prague to bergen
72	1	71	1	book a bus from vienna to dublin on thursday
73	1	72	1	please find a table for five in naples
74	1	73	1	what is the traffic in geneva on sunday
75	1	74	2	cancel a table for three in geneva on wednesday
76	1	75	1	cancel a room for five in dublin
77	1	76	1	book a train from dublin to naples on tuesday
78	1	77	1	what is the traffic in prague on tuesday
79	1	78	1	find a train from madrid to dublin
80	1	79	1	find a room for five in naples
81	1	80	1	please cancel a room for three in naples
82	1	81	1	book a ferry from prague to geneva on wednesday
83	1	82	1	cancel a ferry from bergen to geneva tomorrow
84	1	83	1	please book a table for three in dublin on monday
85	1	84	1	cancel a tour for five in oslo today
86	1	85	1	cancel a train from lisbon to naples on thursday
87	1	86	1	book a tour for three in lisbon
88	1	87	1	find a ferry from oslo to porto on saturday
89	1	88	1	please cancel a room for five in madrid on tuesday
91	1	89	1	find a room for two in bergen today
92	1	90	1	cancel a train from bergen to vienna on monday
93	1	91	1	cancel a train from vienna to prague
94	1	92	1	what is the traffic in dublin
95	1	93	1	find a ferry from oslo to naples tomorrow
96	1	94	1	please cancel a ferry from dublin to madrid on tuesday
97	1	95	1	please find a table for five in dublin today
98	1	96	1	please book a train from porto to dublin on friday
99	1	97	1	cancel a train from porto to madrid
100	1	98	1	what is the weather in geneva on thursday
101	1	99	1	what is the traffic in vienna on tuesday
102	1	100	1	what is the weather in bergen tomorrow
103	1	101	1	cancel a train from naples to dublin today
104	1	102	1	book a flight from oslo to prague on saturday
105	1	103	1	find a flight from naples to oslo on wednesday
106	1	104	1	find a flight from geneva to dublin on tuesday
107	1	105	1	what is the forecast in dublin on monday
109	1	106	1	what is the weather in lisbon today
110	1	107	1	what is the weather in porto on tuesday
111	1	108	1	please cancel a table for two in madrid on tuesday
112	1	109	1	please cancel a table for two in bergen
113	1	110	1	book a train from dublin to porto
114	1	111	1	what is the traffic in madrid
115	1	112	1	find a ferry from oslo to prague
116	1	113	1	find a tour for four in prague
117	1	114	1	find a flight from lisbon to prague today
118	1	115	1	find a room for three in vienna today
119	1	116	1	cancel a bus from naples to vienna on wednesday
120	1	117	1	what is the weather in prague on sunday
121	2	118	1	everyquickbadgerseesonebadger
122	2	119	1	everyhenseesthesmallowl
123	2	120	1	everyquickrabbitsleeps
124	2	121	1	everyrabbitsleeps
125	2	122	2	onehenhides
126	2	123	1	thebadgerseestherabbit
127	2	124	1	theoldrabbithides
128	2	125	2	everyhenhides
129	2	126	1	oneoldowlhides
130	2	127	1	theowlgreetsonesmallhen
131	2	128	1	onequickhengreetstheowl
132	2	129	1	thehenhides
133	2	130	1	everyowlhides
134	2	131	1	everysmallfoxwaits
135	2	132	1	onerabbitgreetsthebadger
136	2	133	2	thefoxhides
137	2	134	1	everyhenfollowsoneowl
139	2	135	1	thebadgerseesthesmallfox
140	2	136	1	everybadgerfollowsthequickhen
141	2	137	1	theowlsleeps
142	2	138	1	thehenfollowseveryowl
143	2	139	1	theoldrabbitgreetsoneowl
145	2	140	1	thequickrabbitsleeps
146	2	141	1	onebadgerhides
147	2	142	2	everyhensleeps
148	2	143	1	everyfoxsleeps
149	2	144	1	onefoxwaits
150	2	145	1	everysmallhenfollowsthehen
151	2	146	1	everybadgersleeps
152	2	147	2	theowlwaits
153	2	148	1	onesmallbadgersleeps
154	2	149	1	onequickrabbitwaits
156	2	150	1	oneowlfollowstheoldowl
157	2	151	1	onebadgerseesthebadger
158	2	152	1	onerabbitsleeps
159	2	153	1	oneowlsleeps
160	2	154	1	theoldfoxseesonehen
161	2	155	1	therabbitwaits
162	2	156	1	thequickfoxseestherabbit
163	2	157	1	everyquickfoxgreetseveryhen
164	2	158	1	everyrabbitfollowsoneowl
165	2	159	1	everysmallbadgergreetsthebadger
166	2	160	1	everyfoxfollowsonequickhen
167	2	161	1	thehensleeps
168	2	162	1	oneoldrabbithides
169	2	163	1	onefoxgreetsonequickowl
170	2	164	1	oneoldbadgersleeps
171	2	165	1	thequickrabbitgreetsoneoldowl
172	2	166	1	oneowlfollowsthebadger
174	2	167	1	everyquickbadgerseesoneowl
175	2	168	1	everysmallbadgerfollowsonequickbadger
176	2	169	1	everybadgerseeseverysmallowl
178	2	170	1	oneoldhengreetseverybadger
179	2	171	1	everybadgerfollowsoneoldhen
180	2	172	1	everyhenwaits
181	2	173	1	everyrabbitwaits
182	2	174	1	theoldhenseesoneoldbadger
183	2	175	1	thesmallbadgerfollowseveryoldrabbit
184	2	176	1	everyowlsleeps
185	2	177	1	everyfoxseesthequickhen
186	2	178	1	onebadgergreetseveryrabbit
187	2	179	2	theowlhides
188	2	180	1	everyrabbitgreetsthefox
189	2	181	1	oneowlseeseverybadger
191	2	182	1	onequickrabbitseesonefox
192	2	183	1	thefoxgreetsthehen
193	2	184	1	thesmallowlhides
194	2	185	1	onefoxgreetseverysmallowl
195	2	186	1	everyoldowlfollowstheoldhen
196	2	187	1	oneoldbadgerfollowsthebadger
197	2	188	1	thebadgerseeseveryrabbit
198	2	189	1	thefoxsleeps
199	2	190	1	onefoxsleeps
200	2	191	1	thefoxgreetseveryowl
201	3	192	1	johnruns
202	3	193	1	johnwalks
203	3	194	1	maryruns
204	3	195	1	marywalks
205	4	196	1	2026-03-02 09:00:02 INFO Cache refreshed: entries=2658, evicted=52
206	4	197	1	2026-03-02 09:00:07 INFO Accepted key for olu from 192.0.2.40 port 33268
207	4	196	1	2026-03-02 09:00:14 INFO Cache refreshed: entries=1769, evicted=68
208	4	198	1	2026-03-02 09:00:18 INFO Job 807 Paused
209	4	199	1	2026-03-02 09:00:19 INFO GET /orders/1981 answered 200 in 103 ms
210	4	199	1	2026-03-02 09:00:26 INFO GET /orders/4656 answered 200 in 126 ms
212	4	199	1	2026-03-02 09:00:33 INFO GET /orders/1378 answered 200 in 109 ms
213	4	201	1	2026-03-02 09:00:41 INFO Accepted key for tomas from 192.0.2.195 port 45597
214	4	202	1	2026-03-02 09:00:48 INFO Accepted key for ines from 192.0.2.96 port 59464
215	4	203	1	2026-03-02 09:00:50 INFO Accepted key for ana from 192.0.2.166 port 42880
216	4	199	1	2026-03-02 09:00:53 INFO GET /orders/6516 answered 200 in 67 ms
217	4	199	1	2026-03-02 09:00:54 INFO GET /orders/2116 answered 200 in 14 ms
218	4	199	1	2026-03-02 09:01:01 INFO GET /orders/5916 answered 404 in 229 ms
219	4	202	1	2026-03-02 09:01:09 INFO Accepted key for ines from 192.0.2.116 port 38603
220	4	199	1	2026-03-02 09:01:15 INFO GET /orders/3435 answered 200 in 123 ms
221	4	198	1	2026-03-02 09:01:24 INFO Job 937 Paused
222	4	199	1	2026-03-02 09:01:25 INFO GET /orders/1258 answered 200 in 79 ms
223	4	199	1	2026-03-02 09:01:31 INFO GET /orders/8226 answered 200 in 125 ms
224	4	204	1	2026-03-02 09:01:32 WARN Invalid user tomas from 192.0.2.7
225	4	199	1	2026-03-02 09:01:40 INFO GET /orders/2401 answered 200 in 266 ms
226	4	199	1	2026-03-02 09:01:46 INFO GET /orders/9406 answered 200 in 125 ms
227	4	205	1	2026-03-02 09:01:54 INFO Job 806 Started
228	4	206	1	2026-03-02 09:01:55 INFO Accepted key for bao from 192.0.2.166 port 51281
229	4	196	1	2026-03-02 09:02:00 INFO Cache refreshed: entries=5631, evicted=71
230	4	207	1	2026-03-02 09:02:03 WARN Invalid user ana maria from 192.0.2.123
231	4	199	1	2026-03-02 09:02:05 INFO GET /orders/2451 answered 200 in 292 ms
232	4	196	1	2026-03-02 09:02:10 INFO Cache refreshed: entries=6324, evicted=59
233	4	199	1	2026-03-02 09:02:16 INFO GET /orders/1006 answered 200 in 118 ms
234	4	198	1	2026-03-02 09:02:23 INFO Job 705 Paused
235	4	205	1	2026-03-02 09:02:30 INFO Job 264 Started
236	4	199	1	2026-03-02 09:02:35 INFO GET /orders/8105 answered 200 in 150 ms
237	4	198	1	2026-03-02 09:02:39 INFO Job 425 Paused
238	4	208	1	2026-03-02 09:02:42 WARN Invalid user ines from 192.0.2.50
239	4	199	1	2026-03-02 09:02:44 INFO GET /orders/1948 answered 200 in 230 ms
240	4	207	1	2026-03-02 09:02:46 WARN Invalid user ana maria from 192.0.2.108
241	4	196	1	2026-03-02 09:02:52 INFO Cache refreshed: entries=8126, evicted=89
242	4	206	1	2026-03-02 09:03:01 INFO Accepted key for bao from 192.0.2.162 port 38573
243	4	196	1	2026-03-02 09:03:07 INFO Cache refreshed: entries=7794, evicted=38
244	4	199	1	2026-03-02 09:03:16 INFO GET /orders/5531 answered 200 in 244 ms
245	4	199	1	2026-03-02 09:03:25 INFO GET /orders/7545 answered 200 in 222 ms
246	4	199	1	2026-03-02 09:03:29 INFO GET /orders/1228 answered 200 in 166 ms
247	4	201	1	2026-03-02 09:03:35 INFO Accepted key for tomas from 192.0.2.201 port 56847
248	4	205	1	2026-03-02 09:03:43 INFO Job 225 Started
249	4	199	1	2026-03-02 09:03:44 INFO GET /orders/6347 answered 200 in 38 ms
250	4	209	1	2026-03-02 09:03:45 WARN Invalid user kim from 192.0.2.224
251	4	210	1	2026-03-02 09:03:50 WARN Invalid user olu from 192.0.2.219
252	4	199	1	2026-03-02 09:03:52 INFO GET /orders/3217 answered 200 in 79 ms
253	4	199	1	2026-03-02 09:03:53 INFO GET /orders/5617 answered 404 in 278 ms
254	4	199	1	2026-03-02 09:03:59 INFO GET /orders/2367 answered 200 in 128 ms
255	4	205	1	2026-03-02 09:04:05 INFO Job 494 Started
256	4	197	1	2026-03-02 09:04:08 INFO Accepted key for olu from 192.0.2.50 port 58312
257	4	211	1	2026-03-02 09:04:14 ERROR Connection to 192.0.2.112:5432 timed out after 11 s
258	4	199	1	2026-03-02 09:04:21 INFO GET /orders/7264 answered 200 in 194 ms
259	4	196	1	2026-03-02 09:04:26 INFO Cache refreshed: entries=2938, evicted=32
260	4	205	1	2026-03-02 09:04:32 INFO Job 870 Started
261	4	199	1	2026-03-02 09:04:33 INFO GET /orders/2458 answered 200 in 160 ms
262	4	199	1	2026-03-02 09:04:36 INFO GET /orders/2127 answered 200 in 267 ms
263	4	207	1	2026-03-02 09:04:45 WARN Invalid user ana maria from 192.0.2.189
264	4	199	1	2026-03-02 09:04:47 INFO GET /orders/1922 answered 200 in 154 ms
265	4	202	1	2026-03-02 09:04:48 INFO Accepted key for ines from 192.0.2.55 port 52580
266	4	199	1	2026-03-02 09:04:54 INFO GET /orders/4676 answered 200 in 24 ms
267	4	199	1	2026-03-02 09:05:01 INFO GET /orders/3972 answered 200 in 234 ms
268	4	196	1	2026-03-02 09:05:06 INFO Cache refreshed: entries=311, evicted=1
269	4	212	1	2026-03-02 09:05:11 WARN Invalid user ravi from 192.0.2.55
270	4	198	1	2026-03-02 09:05:17 INFO Job 745 Paused
271	4	213	1	2026-03-02 09:05:25 WARN Invalid user bao from 192.0.2.85
272	4	199	1	2026-03-02 09:05:27 INFO GET /orders/8261 answered 200 in 147 ms
273	4	202	1	2026-03-02 09:05:30 INFO Accepted key for ines from 192.0.2.75 port 33826
274	4	199	1	2026-03-02 09:05:34 INFO GET /orders/8454 answered 200 in 289 ms
275	4	199	1	2026-03-02 09:05:39 INFO GET /orders/1391 answered 200 in 146 ms
276	4	196	1	2026-03-02 09:05:41 INFO Cache refreshed: entries=8575, evicted=5
277	4	196	1	2026-03-02 09:05:45 INFO Cache refreshed: entries=1715, evicted=30
278	4	207	1	2026-03-02 09:05:45 WARN Invalid user ana maria from 192.0.2.91
279	4	214	1	2026-03-02 09:05:48 INFO Accepted key for kim from 192.0.2.184 port 41261
280	4	199	1	2026-03-02 09:05:50 INFO GET /orders/2578 answered 200 in 194 ms
281	4	199	1	2026-03-02 09:05:57 INFO GET /orders/9000 answered 200 in 103 ms
282	4	198	1	2026-03-02 09:06:05 INFO Job 740 Paused
283	4	196	1	2026-03-02 09:06:09 INFO Cache refreshed: entries=7064, evicted=24
284	4	199	1	2026-03-02 09:06:10 INFO GET /orders/9659 answered 200 in 66 ms
285	4	199	1	2026-03-02 09:06:19 INFO GET /orders/5432 answered 200 in 140 ms
286	4	205	1	2026-03-02 09:06:19 INFO Job 812 Started
287	4	199	1	2026-03-02 09:06:25 INFO GET /orders/3153 answered 404 in 144 ms
288	4	196	1	2026-03-02 09:06:33 INFO Cache refreshed: entries=6951, evicted=23
289	4	199	1	2026-03-02 09:06:40 INFO GET /orders/4456 answered 404 in 156 ms
290	4	196	1	2026-03-02 09:06:43 INFO Cache refreshed: entries=8553, evicted=74
291	4	215	1	2026-03-02 09:06:43 INFO Accepted key for ravi from 192.0.2.195 port 43797
292	4	199	1	2026-03-02 09:06:48 INFO GET /orders/9475 answered 404 in 77 ms
293	4	196	1	2026-03-02 09:06:55 INFO Cache refreshed: entries=4784, evicted=59
294	4	196	1	2026-03-02 09:06:58 INFO Cache refreshed: entries=3926, evicted=23
295	4	198	1	2026-03-02 09:07:03 INFO Job 170 Paused
296	4	199	1	2026-03-02 09:07:12 INFO GET /orders/3135 answered 200 in 6 ms
297	4	199	1	2026-03-02 09:07:21 INFO GET /orders/6320 answered 200 in 227 ms
298	4	197	1	2026-03-02 09:07:25 INFO Accepted key for olu from 192.0.2.217 port 31111
299	4	199	1	2026-03-02 09:07:27 INFO GET /orders/9442 answered 200 in 132 ms
300	4	211	1	2026-03-02 09:07:36 ERROR Connection to 192.0.2.220:5432 timed out after 20 s
301	4	199	1	2026-03-02 09:07:38 INFO GET /orders/6981 answered 200 in 219 ms
302	4	199	1	2026-03-02 09:07:43 INFO GET /orders/8548 answered 200 in 72 ms
303	4	212	1	2026-03-02 09:07:44 WARN Invalid user ravi from 192.0.2.203
304	4	211	1	2026-03-02 09:07:45 ERROR Connection to 192.0.2.63:5432 timed out after 20 s
305	4	199	1	2026-03-02 09:07:50 INFO GET /orders/8444 answered 200 in 158 ms
306	4	213	1	2026-03-02 09:07:53 WARN Invalid user bao from 192.0.2.201
307	4	199	1	2026-03-02 09:07:58 INFO GET /orders/5409 answered 200 in 86 ms
308	4	199	1	2026-03-02 09:08:06 INFO GET /orders/9423 answered 404 in 71 ms
309	4	198	1	2026-03-02 09:08:11 INFO Job 971 Paused
310	4	203	1	2026-03-02 09:08:17 INFO Accepted key for ana from 192.0.2.36 port 44715
311	4	216	1	2026-03-02 09:08:25 WARN Invalid user li wei from 192.0.2.86
312	4	197	1	2026-03-02 09:08:26 INFO Accepted key for olu from 192.0.2.84 port 58313
313	4	198	1	2026-03-02 09:08:30 INFO Job 451 Paused
314	4	205	1	2026-03-02 09:08:35 INFO Job 828 Started
315	4	199	1	2026-03-02 09:08:43 INFO GET /orders/6939 answered 404 in 142 ms
316	4	210	1	2026-03-02 09:08:51 WARN Invalid user olu from 192.0.2.237
317	4	196	1	2026-03-02 09:08:51 INFO Cache refreshed: entries=2544, evicted=20
318	4	196	1	2026-03-02 09:09:00 INFO Cache refreshed: entries=8075, evicted=4
319	4	199	1	2026-03-02 09:09:09 INFO GET /orders/8383 answered 200 in 290 ms
320	4	199	1	2026-03-02 09:09:14 INFO GET /orders/8832 answered 404 in 192 ms
321	4	199	1	2026-03-02 09:09:18 INFO GET /orders/8333 answered 200 in 229 ms
322	4	199	1	2026-03-02 09:09:21 INFO GET /orders/8059 answered 200 in 213 ms
323	4	205	1	2026-03-02 09:09:21 INFO Job 789 Started
324	4	196	1	2026-03-02 09:09:30 INFO Cache refreshed: entries=5387, evicted=23
325	4	205	1	2026-03-02 09:09:37 INFO Job 106 Started
326	4	199	1	2026-03-02 09:09:42 INFO GET /orders/6411 answered 200 in 158 ms
327	4	199	1	2026-03-02 09:09:45 INFO GET /orders/9222 answered 200 in 3 ms
328	4	196	1	2026-03-02 09:09:53 INFO Cache refreshed: entries=401, evicted=44
329	4	199	1	2026-03-02 09:09:57 INFO GET /orders/1266 answered 200 in 27 ms
330	4	196	1	2026-03-02 09:10:01 INFO Cache refreshed: entries=3026, evicted=68
331	4	199	1	2026-03-02 09:10:06 INFO GET /orders/8770 answered 200 in 211 ms
332	4	199	1	2026-03-02 09:10:13 INFO GET /orders/6629 answered 200 in 211 ms
333	4	199	1	2026-03-02 09:10:22 INFO GET /orders/3858 answered 200 in 15 ms
334	4	196	1	2026-03-02 09:10:29 INFO Cache refreshed: entries=5413, evicted=55
335	4	199	1	2026-03-02 09:10:35 INFO GET /orders/8716 answered 200 in 167 ms
336	4	217	1	2026-03-02 09:30:00  WARN\tDisk /dev/sda1 is 100% full 
339	5	218	1	Norvik cordless drill 18V TR-122
340	5	219	1	Norvik steel kettle 1.7 l TR-987
342	5	221	1	Norvik wireless keyboard AD-668
343	5	222	1	Norvik camping stove ML-578
344	5	223	1	Norvik espresso grinder KS-780
345	5	224	1	Norvik rain jacket, blue KS-117
346	5	225	1	Norvik bicycle pump TL-437
347	5	226	1	Halden cordless drill 18V TR-544
348	5	227	1	Halden steel kettle 1.7 l XD-747
349	5	228	1	Halden desk lamp, brass BD-176
350	5	229	1	Halden wireless keyboard KD-314
351	5	230	1	Halden camping stove TL-642
352	5	231	1	Halden espresso grinder BR-580
353	5	232	1	Halden rain jacket, blue KS-372
354	5	233	1	Halden bicycle pump BD-650
355	5	234	1	Tessaro cordless drill 18V TS-764
356	5	235	1	Tessaro steel kettle 1.7 l BD-734
357	5	236	1	Tessaro desk lamp, brass AL-647
358	5	237	1	Tessaro wireless keyboard KL-649
359	5	238	1	Tessaro camping stove KR-578
360	5	239	1	Tessaro espresso grinder BL-510
361	5	240	1	Tessaro rain jacket, blue TS-374
362	5	241	1	Tessaro bicycle pump AR-792
363	5	242	1	Quillon cordless drill 18V MS-133
364	5	243	1	Quillon steel kettle 1.7 l MS-734
365	5	244	1	Quillon desk lamp, brass KL-136
366	5	245	1	Quillon wireless keyboard XR-630
367	5	246	1	Quillon camping stove KS-121
368	5	247	1	Quillon espresso grinder XR-265
369	5	248	1	Quillon rain jacket, blue KD-672
370	5	249	1	Quillon bicycle pump XS-863
371	5	250	1	Brenna cordless drill 18V KR-583
372	5	251	1	Brenna steel kettle 1.7 l MR-707
373	5	252	1	Brenna desk lamp, brass BL-967
374	5	253	1	Brenna wireless keyboard MD-942
375	5	254	1	Brenna camping stove AS-351
376	5	255	1	Brenna espresso grinder AR-982
377	5	256	1	Brenna rain jacket, blue KS-595
378	5	257	1	Brenna bicycle pump TD-118
341	5	220	2	Norvik desk lamp, brass KS-754
379	5	258	1	Halden tent, green XP-200
381	6	259	1	tab\there  back\\slash 
382	6	260	2	two\nlines
383	6	261	1	 < !x %1 #2 > <*> 100% %s %1$s
384	6	262	1	café naïve 東京 🙂
386	6	263	1	fed by SQL
\.


--
-- Name: index_segments_id_seq; Type: SEQUENCE SET; Schema: spstore; Owner: -
--

SELECT pg_catalog.setval('spstore.index_segments_id_seq', 11, true);


--
-- Name: pattern_ids; Type: SEQUENCE SET; Schema: spstore; Owner: -
--

SELECT pg_catalog.setval('spstore.pattern_ids', 1042, true);


--
-- Name: queue_id_seq; Type: SEQUENCE SET; Schema: spstore; Owner: -
--

SELECT pg_catalog.setval('spstore.queue_id_seq', 389, true);


--
-- Name: sequence_ids; Type: SEQUENCE SET; Schema: spstore; Owner: -
--

SELECT pg_catalog.setval('spstore.sequence_ids', 263, true);


--
-- Name: stores_id_seq; Type: SEQUENCE SET; Schema: spstore; Owner: -
--

SELECT pg_catalog.setval('spstore.stores_id_seq', 10, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: authored_classes authored_classes_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.authored_classes
    ADD CONSTRAINT authored_classes_pkey PRIMARY KEY (store_id, name);


--
-- Name: authored_patterns authored_patterns_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.authored_patterns
    ADD CONSTRAINT authored_patterns_pkey PRIMARY KEY (id);


--
-- Name: authored_patterns authored_patterns_store_id_digest_key; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.authored_patterns
    ADD CONSTRAINT authored_patterns_store_id_digest_key UNIQUE (store_id, digest);


--
-- Name: candidates candidates_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (pattern_id, class);


--
-- Name: data_symbols data_symbols_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.data_symbols
    ADD CONSTRAINT data_symbols_pkey PRIMARY KEY (store_id, digest);


--
-- Name: generations generations_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.generations
    ADD CONSTRAINT generations_pkey PRIMARY KEY (store_id, generation);


--
-- Name: index_segments index_segments_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.index_segments
    ADD CONSTRAINT index_segments_pkey PRIMARY KEY (id);


--
-- Name: members members_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (store_id, rank, "position");


--
-- Name: old_patterns old_patterns_digest_key; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.old_patterns
    ADD CONSTRAINT old_patterns_digest_key UNIQUE (digest);


--
-- Name: old_patterns old_patterns_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.old_patterns
    ADD CONSTRAINT old_patterns_pkey PRIMARY KEY (id);


--
-- Name: pins pins_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.pins
    ADD CONSTRAINT pins_pkey PRIMARY KEY (pattern_id, class, pin);


--
-- Name: positions positions_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (store_id, source);


--
-- Name: queue queue_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (store, id);


--
-- Name: ranked_grammars ranked_grammars_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.ranked_grammars
    ADD CONSTRAINT ranked_grammars_pkey PRIMARY KEY (store_id, rank);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);


--
-- Name: rejections rejections_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.rejections
    ADD CONSTRAINT rejections_pkey PRIMARY KEY (id);


--
-- Name: sequences sequences_digest_key; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.sequences
    ADD CONSTRAINT sequences_digest_key UNIQUE (digest);


--
-- Name: sequences sequences_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.sequences
    ADD CONSTRAINT sequences_pkey PRIMARY KEY (id);


--
-- Name: stores stores_name_key; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.stores
    ADD CONSTRAINT stores_name_key UNIQUE (name);


--
-- Name: stores stores_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.stores
    ADD CONSTRAINT stores_pkey PRIMARY KEY (id);


--
-- Name: successions successions_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.successions
    ADD CONSTRAINT successions_pkey PRIMARY KEY (template_id, store_id, successor_id);


--
-- Name: template_counts template_counts_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.template_counts
    ADD CONSTRAINT template_counts_pkey PRIMARY KEY (id, store_id);


--
-- Name: texts texts_pkey; Type: CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.texts
    ADD CONSTRAINT texts_pkey PRIMARY KEY (id);


--
-- Name: candidates_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX candidates_store_id ON spstore.candidates USING btree (store_id);


--
-- Name: index_segments_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX index_segments_store_id ON spstore.index_segments USING btree (store_id);


--
-- Name: members_pattern_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX members_pattern_id ON spstore.members USING btree (pattern_id);


--
-- Name: old_patterns_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX old_patterns_store_id ON spstore.old_patterns USING btree (store_id);


--
-- Name: pins_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX pins_store_id ON spstore.pins USING btree (store_id);


--
-- Name: receipts_store_id_received_at; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX receipts_store_id_received_at ON spstore.receipts USING btree (store_id, received_at);


--
-- Name: receipts_text_id_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX receipts_text_id_id ON spstore.receipts USING btree (text_id, id);


--
-- Name: rejections_store_id_received_at; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX rejections_store_id_received_at ON spstore.rejections USING btree (store_id, received_at);


--
-- Name: sequences_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX sequences_store_id ON spstore.sequences USING btree (store_id);


--
-- Name: sequences_template_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX sequences_template_id ON spstore.sequences USING btree (template_id);


--
-- Name: successions_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX successions_store_id ON spstore.successions USING btree (store_id);


--
-- Name: template_counts_store_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX template_counts_store_id ON spstore.template_counts USING btree (store_id);


--
-- Name: texts_sequence_id; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX texts_sequence_id ON spstore.texts USING btree (sequence_id);


--
-- Name: texts_text; Type: INDEX; Schema: spstore; Owner: -
--

CREATE INDEX texts_text ON spstore.texts USING hash (text);


--
-- Name: queue admit; Type: TRIGGER; Schema: spstore; Owner: -
--

CREATE TRIGGER admit AFTER INSERT ON spstore.queue REFERENCING NEW TABLE AS fed FOR EACH STATEMENT EXECUTE FUNCTION spstore.admit();


--
-- Name: authored_classes authored_classes_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.authored_classes
    ADD CONSTRAINT authored_classes_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: authored_patterns authored_patterns_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.authored_patterns
    ADD CONSTRAINT authored_patterns_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: candidates candidates_pattern_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.candidates
    ADD CONSTRAINT candidates_pattern_id_fkey FOREIGN KEY (pattern_id) REFERENCES spstore.old_patterns(id) ON DELETE CASCADE;


--
-- Name: candidates candidates_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.candidates
    ADD CONSTRAINT candidates_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: generations generations_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.generations
    ADD CONSTRAINT generations_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: index_segments index_segments_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.index_segments
    ADD CONSTRAINT index_segments_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: pins pins_pattern_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.pins
    ADD CONSTRAINT pins_pattern_id_fkey FOREIGN KEY (pattern_id) REFERENCES spstore.old_patterns(id);


--
-- Name: pins pins_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.pins
    ADD CONSTRAINT pins_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: positions positions_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.positions
    ADD CONSTRAINT positions_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: ranked_grammars ranked_grammars_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.ranked_grammars
    ADD CONSTRAINT ranked_grammars_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- Name: rejections rejections_store_id_fkey; Type: FK CONSTRAINT; Schema: spstore; Owner: -
--

ALTER TABLE ONLY spstore.rejections
    ADD CONSTRAINT rejections_store_id_fkey FOREIGN KEY (store_id) REFERENCES spstore.stores(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


