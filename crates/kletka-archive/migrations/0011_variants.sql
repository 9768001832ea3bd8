-- Each person's own copies of answer problems, and the showing of failed tests.

-- A row never changes once it has its answer, so a submission keeps the question that it answered.
CREATE TABLE variants (
    id {id},
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems ON DELETE CASCADE,
    problem_version TEXT NOT NULL,
    -- The timed assignment that it is for, or 0 for practice. It may since have been deleted.
    assignment_id BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- These are NULL until its job ends. Then it has the first two, or the reason why it has not.
    input {blob},
    answer {blob},
    fault {blob},
    UNIQUE (person_id, problem_id, problem_version, assignment_id)
);

-- These need no foreign keys: a variant is deleted only with its person or its problem, and these
-- rows go then too.
ALTER TABLE submissions ADD COLUMN variant_id BIGINT;
ALTER TABLE runs ADD COLUMN variant_id BIGINT;
ALTER TABLE jobs ADD COLUMN variant_id BIGINT;

-- A run on one of the problem's tests, to show the test that a submission failed.
ALTER TABLE runs ADD COLUMN test_name TEXT;
-- Whether pupils may see such tests too.
ALTER TABLE problems ADD COLUMN shows_tests BIGINT NOT NULL DEFAULT 0;
