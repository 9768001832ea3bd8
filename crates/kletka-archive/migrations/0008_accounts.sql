ALTER TABLE people ADD COLUMN blocked BIGINT NOT NULL DEFAULT 0;

-- Servers count wrong passwords in memory, and start anew when this grows.
ALTER TABLE passwords ADD COLUMN lock_outs_lifted BIGINT NOT NULL DEFAULT 0;

-- A credential: the browsers at which a person has logged in.
CREATE TABLE devices (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    hash TEXT NOT NULL,
    used_at BIGINT NOT NULL,
    PRIMARY KEY (person_id, hash)
);

-- The forms that gave a person an account, a password or a token, so that none does it twice.
CREATE TABLE handled_forms (
    request_key TEXT NOT NULL,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (request_key, person_id)
);
CREATE INDEX handled_forms_by_person ON handled_forms (person_id);

-- A teacher's comments stay with the pupil's work when the teacher's account is deleted. SQLite
-- cannot change a column's constraints, so the column is replaced.
ALTER TABLE comments ADD COLUMN new_author_id BIGINT REFERENCES people ON DELETE SET NULL;
UPDATE comments SET new_author_id = author_id;
ALTER TABLE comments DROP COLUMN author_id;
ALTER TABLE comments RENAME COLUMN new_author_id TO author_id;
