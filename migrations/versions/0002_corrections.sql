CREATE TABLE spstore.corrections (
    id BIGINT GENERATED ALWAYS AS IDENTITY,
    store_id INTEGER NOT NULL,
    made_at TIMESTAMP WITH TIME ZONE DEFAULT now() NOT NULL,
    action TEXT NOT NULL,
    name TEXT,
    class INTEGER,
    other INTEGER,
    members JSONB NOT NULL,
    patterns TEXT[] NOT NULL,
    template_id TEXT,
    slot INTEGER,
    template TEXT,
    widths INTEGER[] NOT NULL,
    words TEXT[] NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (store_id) REFERENCES spstore.stores (id) ON DELETE CASCADE
);
CREATE INDEX corrections_store_id ON spstore.corrections (store_id);

CREATE TABLE spstore.slot_names (
    store_id INTEGER NOT NULL,
    template_id TEXT NOT NULL,
    slot INTEGER NOT NULL,
    name TEXT NOT NULL,
    correction_id BIGINT NOT NULL,
    PRIMARY KEY (store_id, template_id, slot),
    FOREIGN KEY (correction_id) REFERENCES spstore.corrections (id) ON DELETE CASCADE
);

CREATE TABLE spstore.class_labels (
    store_id INTEGER NOT NULL,
    class INTEGER NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (store_id, class)
);

-- A name such as %1 in a loaded file is an exported class's old number, and no user's word.
CREATE VIEW spstore.class_names AS
SELECT store_id, class, name FROM spstore.corrections WHERE action = 'name class'
UNION
SELECT store_id, number, name FROM spstore.authored_classes WHERE name NOT LIKE '\%%';
COMMENT ON VIEW spstore.class_names IS 'The names that users gave to classes. It may change: use classes.';
