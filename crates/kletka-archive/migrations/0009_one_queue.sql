-- All work for the judges is in `jobs`, and the previews of rejudges get a table of their own.

-- A hash of the built-in problems that the catalogue lists. Only a worker that has the same ones
-- takes their jobs.
ALTER TABLE site ADD COLUMN built_in_fingerprint TEXT NOT NULL DEFAULT '';

-- SQLite cannot change a column's constraints, so the table is made anew.
CREATE TABLE old_jobs AS SELECT * FROM jobs;
DROP TABLE jobs;

-- It holds only unfinished work. A job is running while its lease lasts.
CREATE TABLE jobs (
    id {id},
    -- The job's kind, which decides which of the next seven columns it has.
    task TEXT NOT NULL,
    person_id BIGINT REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT REFERENCES problems,
    language TEXT,
    submission_id BIGINT REFERENCES submissions ON DELETE CASCADE,
    run_id BIGINT UNIQUE REFERENCES runs ON DELETE CASCADE,
    version_id BIGINT UNIQUE REFERENCES problem_versions ON DELETE CASCADE,
    -- What to do with a version that passes its verification.
    goal TEXT,
    priority BIGINT NOT NULL,
    turn BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    failures BIGINT NOT NULL DEFAULT 0,
    token TEXT,
    worker_id TEXT,
    lease_until BIGINT NOT NULL DEFAULT 0,
    progress {blob},
    UNIQUE (submission_id, task)
);
CREATE INDEX jobs_in_order ON jobs (priority, turn, id);
CREATE INDEX jobs_by_person ON jobs (person_id, priority, turn);

-- What a submission would get if its problem were rejudged. The row stays until the teacher applies
-- or cancels the rejudge. The last three columns are NULL while its job is unfinished.
CREATE TABLE rejudge_previews (
    id {id},
    submission_id BIGINT NOT NULL UNIQUE REFERENCES submissions ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    problem_version TEXT NOT NULL,
    verdict TEXT,
    score DOUBLE PRECISION,
    report {blob}
);
CREATE INDEX rejudge_previews_by_problem ON rejudge_previews (problem_id, id);

-- Leases are not copied: their workers are of the earlier release, and were stopped for the upgrade.
INSERT INTO jobs (task, person_id, problem_id, language, submission_id, run_id, priority, turn,
    created_at, attempts, failures)
SELECT task, person_id, problem_id, language, submission_id, run_id, priority, turn,
    created_at, CASE WHEN token IS NULL THEN attempts ELSE attempts - 1 END, failures
FROM old_jobs ORDER BY id;

INSERT INTO jobs (task, version_id, goal, priority, created_at)
SELECT 'verify', version_id, goal, 60, {now} FROM author_jobs WHERE version_id IS NOT NULL ORDER BY id;

INSERT INTO rejudge_previews (submission_id, problem_id, problem_version, verdict, score, report)
SELECT submission_id, problem_id, problem_version, verdict, score, report
FROM author_jobs WHERE submission_id IS NOT NULL ORDER BY id;

INSERT INTO jobs (task, person_id, problem_id, language, submission_id, priority, created_at)
SELECT 'preview', person_id, old.problem_id, old.language, submission_id, 50, {now}
FROM author_jobs AS old JOIN submissions ON submissions.id = submission_id
WHERE old.verdict IS NULL ORDER BY old.id;

DROP TABLE old_jobs;
DROP TABLE author_jobs;
