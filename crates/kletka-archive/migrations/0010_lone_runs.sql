-- A run may belong to no problem, and may be traced. Programs are kept outside problems too.

-- SQLite cannot drop a column's NOT NULL, so the column is made anew.
ALTER TABLE runs RENAME COLUMN problem_id TO old_problem_id;
ALTER TABLE runs ADD COLUMN problem_id BIGINT REFERENCES problems;
UPDATE runs SET problem_id = old_problem_id;
ALTER TABLE runs DROP COLUMN old_problem_id;

ALTER TABLE runs ADD COLUMN is_traced BIGINT NOT NULL DEFAULT 0;

-- The playground's programs.
CREATE TABLE kept_programs (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- A line of the source, so that listing the programs need not read them.
    caption TEXT NOT NULL,
    language TEXT NOT NULL,
    source {blob} NOT NULL,
    input {blob} NOT NULL,
    -- The browser tab that wrote this text; empty if it is not known.
    tab TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (person_id, number)
);
