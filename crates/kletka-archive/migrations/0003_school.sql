-- Classes, their assignments, and what teachers say about the work. Workers read none of it.

CREATE TABLE school (
    -- An IANA name; NULL until the first assignment is given.
    time_zone TEXT
);
INSERT INTO school VALUES (NULL);

CREATE TABLE classes (
    id {id},
    -- Only administrators see a class without a teacher.
    teacher_id BIGINT REFERENCES people ON DELETE SET NULL,
    name TEXT NOT NULL,
    name_folded {sorted_text} NOT NULL,
    archived BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX classes_by_teacher ON classes (teacher_id);

-- A credential: whoever knows a code can join the class.
CREATE TABLE class_codes (
    class_id BIGINT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE
);

CREATE TABLE class_pupils (
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    -- In the register.
    position BIGINT NOT NULL,
    PRIMARY KEY (class_id, person_id)
);
CREATE INDEX class_pupils_by_person ON class_pupils (person_id);

-- An assignment belongs to the teachers of its classes.
CREATE TABLE assignments (
    id {id},
    title TEXT NOT NULL,
    format TEXT NOT NULL,
    hints BIGINT NOT NULL,
    editorials BIGINT NOT NULL,
    counterexamples BIGINT NOT NULL,
    review BIGINT NOT NULL,
    public_standings BIGINT NOT NULL,
    -- The least percentage for each mark.
    for_three BIGINT NOT NULL,
    for_four BIGINT NOT NULL,
    for_five BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE assignment_problems (
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    problem_id BIGINT NOT NULL REFERENCES problems,
    position BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, problem_id)
);

CREATE TABLE assignment_classes (
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    opens_at BIGINT NOT NULL,
    -- The start of the last minute that is on time; NULL if there is no deadline.
    due_at BIGINT,
    PRIMARY KEY (assignment_id, class_id)
);
CREATE INDEX assignment_classes_by_class ON assignment_classes (class_id);

CREATE TABLE extensions (
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, person_id)
);

CREATE TABLE reviews (
    submission_id BIGINT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    -- 0 asks the pupil to redo it.
    credited BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (submission_id, assignment_id)
);

CREATE TABLE comments (
    id {id},
    submission_id BIGINT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    author_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    body TEXT NOT NULL,
    -- Of the source, from 1; NULL for the whole of it.
    line BIGINT,
    -- By the other side: the pupil, or a teacher.
    seen BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX comments_by_submission ON comments (submission_id);
CREATE INDEX comments_by_seen ON comments (seen);

-- Only a teacher writes here, so no verdict can change a mark.
CREATE TABLE marks (
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    -- Where it was given; the pupil may have moved since.
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    mark BIGINT NOT NULL,
    -- What the thresholds gave at that moment.
    earned BIGINT,
    -- Empty unless the teacher overrode the thresholds.
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, person_id)
);
