-- A person can have several drafts of one problem, so that no tab has to overwrite another's.

ALTER TABLE drafts RENAME TO single_drafts;

CREATE TABLE drafts (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    -- The problem's page opens with the draft in slot 0, and offers the others.
    slot BIGINT NOT NULL,
    language TEXT NOT NULL,
    source {blob} NOT NULL,
    -- The browser tab that wrote this text; empty if it is not known.
    tab TEXT NOT NULL,
    -- A submission has the same text, so replacing the draft loses nothing.
    is_submitted BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    CONSTRAINT drafts_by_slot PRIMARY KEY (person_id, problem_id, slot)
);

INSERT INTO drafts
SELECT person_id, problem_id, 0, language, source, '',
    CASE WHEN EXISTS (
        SELECT 1 FROM submissions JOIN submission_bodies AS body ON body.submission_id = submissions.id
        WHERE submissions.person_id = draft.person_id AND submissions.problem_id = draft.problem_id
            AND body.source = draft.source
    ) THEN 1 ELSE 0 END,
    saved_at
FROM single_drafts AS draft;

DROP TABLE single_drafts;

-- What a person last typed as their own input for "Run".
CREATE TABLE run_inputs (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    input {blob} NOT NULL,
    PRIMARY KEY (person_id, problem_id)
);
