-- Matching from SQL. The scorer is in Python, so a client leaves a question here and `spstore serve` answers it.

CREATE TABLE spstore.questions (
    id BIGINT GENERATED ALWAYS AS IDENTITY,
    store TEXT NOT NULL,
    text TEXT NOT NULL,
    tag TEXT,
    top INTEGER DEFAULT 5 NOT NULL,
    records INTEGER DEFAULT 1 NOT NULL,
    filter JSONB,
    expires_at TIMESTAMP WITH TIME ZONE DEFAULT now() + '1 day'::interval NOT NULL,
    answered_at TIMESTAMP WITH TIME ZONE,
    error TEXT,
    awaited BOOLEAN DEFAULT false NOT NULL,
    reply JSONB,
    PRIMARY KEY (id),
    CONSTRAINT text_at_most_1000000_bytes CHECK (octet_length(text) <= 1000000),
    CONSTRAINT top_and_records_from_1_to_1000 CHECK (top BETWEEN 1 AND 1000 AND records BETWEEN 1 AND 1000),
    CONSTRAINT filter_is_a_small_object CHECK (jsonb_typeof(filter) = 'object' AND pg_column_size(filter) <= 1000000),
    CONSTRAINT no_such_store FOREIGN KEY (store) REFERENCES spstore.stores (name) ON DELETE CASCADE
) WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0);
CREATE INDEX questions_waiting ON spstore.questions (awaited, store, id) WHERE answered_at IS NULL;
CREATE INDEX questions_replied ON spstore.questions (store) WHERE reply IS NOT NULL;
CREATE INDEX questions_expires_at ON spstore.questions (expires_at);
CREATE INDEX questions_tag ON spstore.questions USING hash (tag) WHERE tag IS NOT NULL;
COMMENT ON TABLE spstore.questions IS 'Queries for `spstore serve`. INSERT (store, text, tag), commit, and read answers.';
COMMENT ON COLUMN spstore.questions.id IS 'The question_id in answers.';
COMMENT ON COLUMN spstore.questions.store IS 'The name of a store that exists.';
COMMENT ON COLUMN spstore.questions.text IS 'The query.';
COMMENT ON COLUMN spstore.questions.tag IS 'Your own text, to join the answers by.';
COMMENT ON COLUMN spstore.questions.top IS 'How many matches to give.';
COMMENT ON COLUMN spstore.questions.records IS 'How many records to give for a match, where several have its text.';
COMMENT ON COLUMN spstore.questions.filter IS 'An object: only records with these values in their meta.';
COMMENT ON COLUMN spstore.questions.expires_at IS 'When it is deleted, with its answers.';
COMMENT ON COLUMN spstore.questions.answered_at IS 'NULL while it waits.';
COMMENT ON COLUMN spstore.questions.error IS 'Why it could not be answered.';
COMMENT ON COLUMN spstore.questions.awaited IS 'Whether spstore.ask is waiting for it.';
COMMENT ON COLUMN spstore.questions.reply IS 'What spstore.ask is about to return.';

-- It holds no text or key, so whatever removes a record removes it from the answers.
CREATE TABLE spstore.found (
    question_id BIGINT NOT NULL,
    record_id BIGINT NOT NULL,
    rank INTEGER NOT NULL,
    probability DOUBLE PRECISION NOT NULL,
    bits_saved DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (question_id, record_id),
    FOREIGN KEY (question_id) REFERENCES spstore.questions (id) ON DELETE CASCADE
);

CREATE VIEW spstore.answers AS
SELECT q.store, q.tag, f.rank, f.record_id, r.key, r.text, f.probability, f.bits_saved, r.meta, q.id AS question_id
FROM spstore.questions AS q
JOIN spstore.found AS f ON f.question_id = q.id
CROSS JOIN LATERAL (SELECT key, text, meta FROM spstore.records WHERE id = f.record_id AND store = q.store LIMIT 1) AS r;
COMMENT ON VIEW spstore.answers IS 'The records that match each question.';
COMMENT ON COLUMN spstore.answers.store IS 'The store''s name.';
COMMENT ON COLUMN spstore.answers.tag IS 'The question''s tag.';
COMMENT ON COLUMN spstore.answers.rank IS 'The best match is 1. Records with the same text have the same rank.';
COMMENT ON COLUMN spstore.answers.record_id IS 'The id in records.';
COMMENT ON COLUMN spstore.answers.key IS 'The record''s key.';
COMMENT ON COLUMN spstore.answers.text IS 'The record''s text.';
COMMENT ON COLUMN spstore.answers.probability IS 'That this text is the one meant.';
COMMENT ON COLUMN spstore.answers.bits_saved IS 'How much of the query this text explains.';
COMMENT ON COLUMN spstore.answers.meta IS 'The record''s meta.';
COMMENT ON COLUMN spstore.answers.question_id IS 'The id in questions.';

-- Each process that answers questions renews its row every second or so. No stores means all of them.
CREATE UNLOGGED TABLE spstore.answerers (
    id UUID NOT NULL,
    stores TEXT[] NOT NULL,
    present_until TIMESTAMP WITH TIME ZONE NOT NULL,
    PRIMARY KEY (id)
);

CREATE FUNCTION spstore.wake_answerers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY spstore_questions;
    RETURN NULL;
END $$;

CREATE TRIGGER wake AFTER INSERT ON spstore.questions FOR EACH STATEMENT EXECUTE FUNCTION spstore.wake_answerers();

-- The next two are for `spstore serve`. As functions they are planned once a session, also behind a pooler.

-- Waiting questions of the stores whose names come after that one. Others pass over them until the commit.
CREATE FUNCTION spstore.claim_questions(stores text[], awaited boolean, after text, most integer)
RETURNS SETOF spstore.questions LANGUAGE plpgsql
SET enable_seqscan = off SET enable_sort = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY SELECT * FROM spstore.questions AS q
    WHERE q.answered_at IS NULL AND q.awaited = claim_questions.awaited AND q.store > after
      AND (stores = '{}' OR q.store = ANY (stores))
    ORDER BY q.store, q.id LIMIT most FOR NO KEY UPDATE SKIP LOCKED;
END $$;

CREATE FUNCTION spstore.save_answers(answered jsonb, matched jsonb) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    given record;
BEGIN
    FOR given IN SELECT * FROM jsonb_to_recordset(answered) AS each (id bigint, reply jsonb, error text) LOOP
        UPDATE spstore.questions SET answered_at = now(), reply = given.reply, error = given.error WHERE id = given.id;
    END LOOP;
    IF matched <> '[]' THEN
        INSERT INTO spstore.found SELECT * FROM jsonb_populate_recordset(NULL::spstore.found, matched);
    END IF;
END $$;

-- A procedure that commits can be neither SECURITY DEFINER nor given a search path, so it runs with the caller's rights.
CREATE PROCEDURE spstore.ask(
    store text, text text, top integer DEFAULT 5, filter jsonb DEFAULT NULL, timeout interval DEFAULT '2 minutes',
    INOUT answer jsonb DEFAULT NULL
) LANGUAGE plpgsql AS $$
DECLARE
    began timestamptz := clock_timestamp();
    waited interval := '0';
    asked bigint;
    done boolean;
    trouble text;
BEGIN
    IF NOT EXISTS (SELECT FROM spstore.stores AS s WHERE s.name = ask.store) THEN
        RAISE undefined_object USING MESSAGE = format('There is no store %L.', ask.store);
    END IF;
    INSERT INTO spstore.questions (store, text, top, records, filter, expires_at, awaited)
    VALUES (ask.store, ask.text, ask.top, 100, ask.filter, began + timeout + interval '10 seconds', true)
    RETURNING id INTO asked;
    SET LOCAL synchronous_commit = off;  -- the question lives only as long as this call, which a crash would end too
    COMMIT;  -- not possible inside the caller's own transaction
    LOOP
        -- A sleep is rounded up to whole milliseconds, and most answers take only a few.
        PERFORM pg_sleep(least(greatest(extract(epoch FROM waited) / 20, 0.001), 0.1));
        SET LOCAL enable_seqscan = off;  -- a plan that was made for an empty table is kept when a join fills it
        SELECT q.answered_at IS NOT NULL, q.reply, q.error INTO done, answer, trouble
        FROM spstore.questions AS q WHERE q.id = asked;
        waited := clock_timestamp() - began;
        IF done IS NULL THEN
            trouble := 'The question was deleted, or its store was dropped.';
        ELSIF done THEN
            EXIT;
        ELSIF waited > timeout THEN
            trouble := format('`spstore serve` gave no answer in %s.', timeout);
        ELSIF waited > '2 seconds' AND NOT EXISTS (  -- one that has just been started needs a moment
            SELECT FROM spstore.answerers AS a
            WHERE a.present_until > clock_timestamp() AND (a.stores = '{}' OR ask.store = ANY (a.stores))
        ) THEN
            trouble := format('No `spstore serve` is running for the store %L. Start one.', ask.store);
        END IF;
        EXIT WHEN trouble IS NOT NULL;
        COMMIT;  -- for a new snapshot, at any isolation level
    END LOOP;
    IF done THEN  -- otherwise it may be locked by a server that hangs, and is left to expire
        DELETE FROM spstore.questions WHERE id = asked;
    END IF;
    SET LOCAL synchronous_commit = off;
    COMMIT;
    IF trouble IS NOT NULL THEN
        RAISE USING MESSAGE = trouble;
    END IF;
END $$;
COMMENT ON PROCEDURE spstore.ask IS 'The object of `spstore match --json`. Call it outside a transaction.';
