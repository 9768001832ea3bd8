-- A run may belong to no problem, and may be traced.

-- SQLite cannot drop a column's NOT NULL, so the column is made anew.
ALTER TABLE runs RENAME COLUMN problem_id TO old_problem_id;
ALTER TABLE runs ADD COLUMN problem_id BIGINT REFERENCES problems;
UPDATE runs SET problem_id = old_problem_id;
ALTER TABLE runs DROP COLUMN old_problem_id;

ALTER TABLE runs ADD COLUMN is_traced BIGINT NOT NULL DEFAULT 0;
