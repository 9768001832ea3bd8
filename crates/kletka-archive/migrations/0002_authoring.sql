-- Problems that teachers bring or write. One gets its row in `problems`, under the same slug,
-- when its first version goes live.

CREATE TABLE authored_problems (
    id {id},
    slug TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    -- NULL if every teacher may edit it.
    owner_id BIGINT REFERENCES people ON DELETE SET NULL,
    -- The version that the catalogue has.
    live_number BIGINT,
    created_at BIGINT NOT NULL
);

CREATE TABLE problem_versions (
    id {id},
    authored_id BIGINT NOT NULL REFERENCES authored_problems ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- The blob that lists the package's files.
    package TEXT NOT NULL,
    -- The same with generated tests, answers and the time limit put in, once they are known.
    completed TEXT,
    -- JSON.
    title TEXT NOT NULL,
    -- What was changed.
    subject TEXT NOT NULL,
    author_id BIGINT REFERENCES people ON DELETE SET NULL,
    created_at BIGINT NOT NULL,
    -- JSON: the result of the last verification.
    findings {blob},
    UNIQUE (authored_id, number)
);
CREATE INDEX problem_versions_by_package ON problem_versions (package);
CREATE INDEX problem_versions_by_completed ON problem_versions (completed);

-- The files that a package's list names. A blob is kept while a list or a version names it.
CREATE TABLE blob_links (
    package TEXT NOT NULL REFERENCES blobs ON DELETE CASCADE,
    file TEXT NOT NULL,
    PRIMARY KEY (package, file)
) {clustered};
CREATE INDEX blob_links_by_file ON blob_links (file);

-- Work for the judges that changes no pupil's result: a version to verify, or a submission to
-- judge for the preview of a rejudge. The latter stays, with its result, until it is applied.
CREATE TABLE author_jobs (
    id {id},
    version_id BIGINT UNIQUE REFERENCES problem_versions ON DELETE CASCADE,
    goal TEXT,
    submission_id BIGINT UNIQUE REFERENCES submissions ON DELETE CASCADE,
    problem_id BIGINT REFERENCES problems,
    problem_version TEXT,
    language TEXT,
    attempts BIGINT NOT NULL DEFAULT 0,
    token TEXT,
    lease_until BIGINT NOT NULL DEFAULT 0,
    verdict TEXT,
    score DOUBLE PRECISION,
    report {blob}
);
CREATE INDEX author_jobs_unfinished ON author_jobs (id) WHERE verdict IS NULL;
CREATE INDEX author_jobs_by_problem ON author_jobs (problem_id, id);
