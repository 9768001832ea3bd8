-- Who was in which class and when, and who takes part in which assignment. Workers read none of it.

-- A pupil who leaves a class and comes back has two rows.
CREATE TABLE enrolments (
    id {id},
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    -- In the register.
    position BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    -- NULL while the pupil is in the class.
    left_at BIGINT
);
CREATE UNIQUE INDEX current_enrolments ON enrolments (class_id, person_id) WHERE left_at IS NULL;
CREATE INDEX enrolments_by_class ON enrolments (class_id);
CREATE INDEX enrolments_by_person ON enrolments (person_id);

-- When the teacher gave the assignment to this class, which may be after its deadline.
ALTER TABLE assignment_classes ADD COLUMN given_at BIGINT NOT NULL DEFAULT 0;

CREATE TABLE participants (
    assignment_id BIGINT NOT NULL,
    person_id BIGINT NOT NULL REFERENCES people ON DELETE CASCADE,
    -- The class whose results have this pupil, wherever the pupil is now.
    class_id BIGINT NOT NULL,
    -- The pupil's own window: the class's, lengthened to `extended_until`.
    opens_at BIGINT NOT NULL,
    due_at BIGINT,
    -- A later deadline that the teacher gave to this pupil alone.
    extended_until BIGINT,
    -- When the pupil left the last class that has the assignment; NULL while they are in one.
    departed_at BIGINT,
    PRIMARY KEY (assignment_id, person_id),
    FOREIGN KEY (assignment_id, class_id) REFERENCES assignment_classes ON DELETE CASCADE
);
CREATE INDEX participants_by_person ON participants (person_id, due_at);
CREATE INDEX participants_by_class ON participants (class_id);

UPDATE assignment_classes
SET given_at = (SELECT created_at FROM assignments WHERE id = assignment_id);

-- The day of joining was not stored, so it is the earliest that is possible.
INSERT INTO enrolments (class_id, person_id, position, joined_at)
SELECT class_id, person_id, position,
    CASE WHEN people.created_at > classes.created_at THEN people.created_at ELSE classes.created_at END
FROM class_pupils JOIN people ON people.id = person_id JOIN classes ON classes.id = class_id
ORDER BY class_id, position, person_id;

-- A pupil who has left is known by a mark, which names its class, or by a review in an assignment
-- that has one class only. The last of these stands for the day of leaving. A review proves
-- nothing if its teacher still has the pupil: the assignment may have been taken from that class.
INSERT INTO enrolments (class_id, person_id, position, joined_at, left_at)
SELECT class_id, person_id, 0,
    CASE WHEN people.created_at > classes.created_at THEN people.created_at ELSE classes.created_at END,
    MAX(traces.created_at)
FROM (
    SELECT class_id, person_id, created_at FROM marks
    UNION ALL
    SELECT handout.class_id, submissions.person_id, reviews.created_at
    FROM reviews JOIN submissions ON submissions.id = reviews.submission_id
    JOIN assignment_classes AS handout ON handout.assignment_id = reviews.assignment_id
    JOIN classes AS reviewed ON reviewed.id = handout.class_id
    WHERE (SELECT COUNT(*) FROM assignment_classes WHERE assignment_id = reviews.assignment_id) = 1
        AND NOT EXISTS (
            SELECT 1 FROM class_pupils JOIN classes ON classes.id = class_pupils.class_id
            WHERE class_pupils.person_id = submissions.person_id
                AND classes.teacher_id = reviewed.teacher_id)
) AS traces
JOIN people ON people.id = person_id JOIN classes ON classes.id = class_id
WHERE NOT EXISTS (
    SELECT 1 FROM class_pupils
    WHERE class_pupils.class_id = traces.class_id AND class_pupils.person_id = traces.person_id)
GROUP BY class_id, person_id, people.created_at, classes.created_at
ORDER BY class_id, person_id;

-- A pupil takes part in every assignment of their classes, and in those of a former class where
-- they have a mark or sent work in time. Of several classes, the one that gave the mark goes first,
-- then one during whose test they worked, then a current one, then the later deadline.
INSERT INTO participants (assignment_id, person_id, class_id, opens_at, due_at)
SELECT assignment_id, person_id, class_id, opens_at, due_at
FROM (
    SELECT assignment_id, person_id, class_id, opens_at, due_at,
        ROW_NUMBER() OVER (
            PARTITION BY assignment_id, person_id
            ORDER BY has_mark DESC, (is_timed AND has_work) DESC, left_at IS NULL DESC,
                due_at DESC NULLS FIRST, class_id) AS choice
    FROM (
        SELECT handout.assignment_id, enrolments.person_id, handout.class_id, handout.opens_at,
            handout.due_at, left_at, format <> 'homework' AS is_timed,
            EXISTS (
                SELECT 1 FROM marks
                WHERE marks.assignment_id = handout.assignment_id
                    AND marks.person_id = enrolments.person_id
                    AND marks.class_id = handout.class_id) AS has_mark,
            EXISTS (
                SELECT 1 FROM assignment_problems AS given
                JOIN submissions ON submissions.problem_id = given.problem_id
                WHERE given.assignment_id = handout.assignment_id
                    AND submissions.person_id = enrolments.person_id
                    AND (format = 'homework' OR submissions.created_at >= handout.opens_at)
                    -- A deadline lasts to the end of its minute.
                    AND (handout.due_at IS NULL OR submissions.created_at < handout.due_at + 60000
                        OR submissions.created_at < extensions.due_at + 60000)) AS has_work
        FROM enrolments JOIN assignment_classes AS handout ON handout.class_id = enrolments.class_id
        JOIN assignments ON assignments.id = handout.assignment_id
        LEFT JOIN extensions ON extensions.assignment_id = handout.assignment_id
            AND extensions.person_id = enrolments.person_id
    ) AS candidates
    WHERE left_at IS NULL OR has_mark OR (has_work AND (is_timed OR opens_at <= left_at))
) AS ranked
WHERE choice = 1;

UPDATE participants
SET extended_until = extensions.due_at,
    due_at = CASE WHEN extensions.due_at > participants.due_at THEN extensions.due_at
        ELSE participants.due_at END
FROM extensions
WHERE extensions.assignment_id = participants.assignment_id
    AND extensions.person_id = participants.person_id;

-- All that such a pupil has sent until now was in their results, and stays there.
UPDATE participants SET departed_at = {now}
WHERE NOT EXISTS (
    SELECT 1 FROM class_pupils JOIN assignment_classes USING (class_id)
    WHERE assignment_classes.assignment_id = participants.assignment_id
        AND class_pupils.person_id = participants.person_id);

DROP TABLE extensions;
DROP TABLE class_pupils;
