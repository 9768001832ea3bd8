-- Flags and times are BIGINT; times are milliseconds since 1970. Words in braces are spelled
-- for each database by src/db/sql.rs.

CREATE TABLE site (
    registration_open BIGINT NOT NULL,
    -- Grows with every change to a row of `problems`, which is stamped with it.
    catalogue_revision BIGINT NOT NULL,
    -- Ratings need a new fit while these two differ.
    results_revision BIGINT NOT NULL,
    fitted_revision BIGINT NOT NULL
);
INSERT INTO site VALUES (1, 0, 0, 0);

CREATE TABLE people (
    id {id},
    login TEXT NOT NULL,
    login_folded TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_folded {sorted_text} NOT NULL,
    role TEXT NOT NULL,
    language TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX people_by_role ON people (role);

-- Credentials: workers never read these four tables.

CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE passwords (
    person_id BIGINT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    hash TEXT NOT NULL
);

CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_person ON sessions (person_id);

CREATE TABLE tokens (
    id {id},
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    request_key TEXT,
    created_at BIGINT NOT NULL,
    used_at BIGINT,
    UNIQUE (person_id, request_key)
);

-- The catalogue.

CREATE TABLE problems (
    id {id},
    slug TEXT NOT NULL UNIQUE,
    version TEXT NOT NULL,
    -- The blob that lists the package's files; NULL for a built-in problem.
    package TEXT,
    hidden BIGINT NOT NULL,
    kind TEXT NOT NULL,
    -- JSON: what the catalogue shows and sorts by.
    card TEXT NOT NULL,
    given_rating BIGINT,
    rating BIGINT,
    observations BIGINT NOT NULL DEFAULT 0,
    accepted BIGINT NOT NULL DEFAULT 0,
    rejected BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX problems_by_revision ON problems (revision);

CREATE TABLE problem_texts (
    problem_id BIGINT PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    folded TEXT NOT NULL
);

-- A blob is named by its SHA-256.
CREATE TABLE blobs (
    hash TEXT PRIMARY KEY,
    size BIGINT NOT NULL,
    complete BIGINT NOT NULL,
    touched_at BIGINT NOT NULL
);

CREATE TABLE blob_chunks (
    hash TEXT NOT NULL REFERENCES blobs ON DELETE CASCADE,
    part BIGINT NOT NULL,
    data {blob} NOT NULL,
    PRIMARY KEY (hash, part)
);

-- What people do.

CREATE TABLE submissions (
    id {id},
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    -- NULL for a typed answer.
    language TEXT,
    after_editorial BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When it got its first verdict.
    judged_at BIGINT,
    verdict TEXT,
    score DOUBLE PRECISION,
    max_score DOUBLE PRECISION
);
CREATE INDEX submissions_by_person ON submissions (person_id, id);
CREATE INDEX submissions_by_attempt ON submissions (person_id, problem_id, id);
CREATE INDEX submissions_by_problem ON submissions (problem_id, id);

-- The bulky parts, kept apart so that lists and recounts read few pages.
CREATE TABLE submission_bodies (
    submission_id BIGINT PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    filename TEXT,
    source {blob} NOT NULL,
    report {blob}
);

CREATE TABLE submission_keys (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    request_key TEXT NOT NULL,
    content_hash TEXT NOT NULL,
    submission_id BIGINT NOT NULL UNIQUE REFERENCES submissions ON DELETE CASCADE,
    PRIMARY KEY (person_id, request_key)
);

-- A summary of one person's submissions to one problem.
CREATE TABLE standings (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    accepted BIGINT NOT NULL,
    rejected BIGINT NOT NULL,
    best_score DOUBLE PRECISION NOT NULL,
    -- What the ratings observe: 1 solved, 0 failed, NULL if no attempt counts.
    outcome BIGINT,
    PRIMARY KEY (person_id, problem_id)
) {clustered};
CREATE INDEX standings_by_problem ON standings (problem_id);

CREATE TABLE levels (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    kind TEXT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (person_id, kind)
);

CREATE TABLE help_taken (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    hints BIGINT NOT NULL DEFAULT 0,
    editorial_at BIGINT,
    PRIMARY KEY (person_id, problem_id)
);

CREATE TABLE drafts (
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    language TEXT NOT NULL,
    source {blob} NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (person_id, problem_id)
);

CREATE TABLE runs (
    id {id},
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    content_hash TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    source {blob} NOT NULL,
    -- NULL for the examples.
    input {blob},
    outcome {blob}
);
CREATE INDEX runs_by_person ON runs (person_id, id);

-- The queue holds only unfinished work. A job is running while its lease lasts.

CREATE TABLE jobs (
    id {id},
    task TEXT NOT NULL,
    priority BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    language TEXT NOT NULL,
    submission_id BIGINT UNIQUE REFERENCES submissions ON DELETE CASCADE,
    run_id BIGINT UNIQUE REFERENCES runs ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    failures BIGINT NOT NULL DEFAULT 0,
    token TEXT,
    worker_id TEXT,
    lease_until BIGINT NOT NULL DEFAULT 0,
    progress {blob}
);
CREATE INDEX jobs_in_order ON jobs (priority, turn, id);
CREATE INDEX jobs_by_person ON jobs (person_id, priority, turn);

CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    slots BIGINT NOT NULL,
    -- JSON. Until the self-tests end and `ready` is set, it has the untested languages too.
    languages TEXT NOT NULL,
    ready BIGINT NOT NULL,
    stopped BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);
