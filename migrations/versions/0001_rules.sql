-- Queries read slices of a segment, which compression would forbid.
ALTER TABLE spstore.index_segments ALTER data SET STORAGE EXTERNAL;

-- A batch is bounded by the stored size of its rows, which compression would hide.
ALTER TABLE spstore.queue ALTER text SET STORAGE EXTERNAL, ALTER meta SET STORAGE EXTERNAL;

-- Every row of the queue is soon dead, however small the table looks.
ALTER TABLE spstore.queue SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000,
                               autovacuum_vacuum_cost_delay = 0);

-- A foreign key, checked once a statement and not once a row. It runs as the owner, so a feeder needs only INSERT.
CREATE FUNCTION spstore.admit() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

CREATE TRIGGER admit AFTER INSERT ON spstore.queue REFERENCING NEW TABLE AS fed
FOR EACH STATEMENT EXECUTE FUNCTION spstore.admit();
