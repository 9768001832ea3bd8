-- Colleagues, terms, richer assignments and the olympiad. Workers read only `submissions.sealed`.

-- Grows with every change that can alter standings, other than a submission or a verdict.
ALTER TABLE school ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

-- The first day of each term, from the start of the school year.
ALTER TABLE classes ADD COLUMN term_starts TEXT NOT NULL DEFAULT '01.09 01.11 01.01 01.04';
-- The class was made for the guests of an olympiad.
ALTER TABLE classes ADD COLUMN for_guests BIGINT NOT NULL DEFAULT 0;

-- Those who teach a class besides `classes.teacher_id`.
CREATE TABLE colleagues (
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (class_id, person_id)
);
CREATE INDEX colleagues_by_person ON colleagues (person_id);

CREATE TABLE term_marks (
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    -- The calendar year in which the school year began.
    school_year BIGINT NOT NULL,
    -- From 1; 0 is the whole year.
    term BIGINT NOT NULL,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    -- NULL if the pupil is not assessed.
    mark BIGINT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (class_id, school_year, term, person_id)
);
CREATE INDEX term_marks_by_person ON term_marks (person_id);

ALTER TABLE assignments ADD COLUMN instructions TEXT NOT NULL DEFAULT '';
-- If set, each participant starts their own clock within the window.
ALTER TABLE assignments ADD COLUMN duration_minutes BIGINT;
-- The standings hide this much of the end of each participant's time, until `unfrozen` is set.
ALTER TABLE assignments ADD COLUMN freeze_minutes BIGINT;
ALTER TABLE assignments ADD COLUMN unfrozen BIGINT NOT NULL DEFAULT 0;

ALTER TABLE assignment_problems ADD COLUMN points BIGINT NOT NULL DEFAULT 100;

-- Only the class's `chosen_pupils` take part.
ALTER TABLE assignment_classes ADD COLUMN for_chosen BIGINT NOT NULL DEFAULT 0;

CREATE TABLE chosen_pupils (
    assignment_id BIGINT NOT NULL,
    class_id BIGINT NOT NULL,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (assignment_id, class_id, person_id),
    FOREIGN KEY (assignment_id, class_id) REFERENCES assignment_classes ON DELETE CASCADE
);

-- An opening time that the teacher gave to this pupil alone.
ALTER TABLE participants ADD COLUMN own_opens_at BIGINT;
-- When the pupil started their clock.
ALTER TABLE participants ADD COLUMN started_at BIGINT;
ALTER TABLE participants ADD COLUMN absent BIGINT NOT NULL DEFAULT 0;
-- The grade in which they compete; NULL for the number in their class's name.
ALTER TABLE participants ADD COLUMN grade BIGINT;
-- Where a guest studies.
ALTER TABLE participants ADD COLUMN school_name TEXT NOT NULL DEFAULT '';
-- The jury's reason; NULL unless the participant is disqualified.
ALTER TABLE participants ADD COLUMN disqualification TEXT;

-- Questions to the jury, and its announcements, which have no asker and no question.
CREATE TABLE jury_messages (
    id {id},
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    asker_id BIGINT REFERENCES people ON DELETE CASCADE,
    question TEXT,
    answer TEXT,
    for_everybody BIGINT NOT NULL,
    -- When it was answered, or else asked.
    changed_at BIGINT NOT NULL
);
CREATE INDEX jury_messages_by_assignment ON jury_messages (assignment_id);

-- The least score of a winner and of a prize-winner.
CREATE TABLE award_thresholds (
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    -- 0 for participants whose grade is not known.
    grade BIGINT NOT NULL,
    winner BIGINT,
    prize_winner BIGINT,
    PRIMARY KEY (assignment_id, grade)
);

-- Sent during an exam. Counters and ratings leave it out until that ends.
ALTER TABLE submissions ADD COLUMN sealed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX sealed_submissions ON submissions (id) WHERE sealed = 1;
