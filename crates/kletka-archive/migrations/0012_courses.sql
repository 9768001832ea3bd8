-- Teachers' courses, the courses that classes are given, and where each person is in them. Workers
-- read none of it. A column named `course` holds a built-in course's slug or a teacher's course's id.

CREATE TABLE courses (
    id {id},
    -- Only administrators may change a course without an owner.
    owner_id BIGINT REFERENCES people ON DELETE SET NULL,
    -- Otherwise only staff and the classes that are given it see it.
    is_public BIGINT NOT NULL,
    -- Grows with every change to the course's files.
    revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

-- Laid out like the built-in content, and read by the same code.
CREATE TABLE course_files (
    course_id BIGINT NOT NULL REFERENCES courses ON DELETE CASCADE,
    path TEXT NOT NULL,
    is_picture BIGINT NOT NULL,
    data {blob} NOT NULL,
    PRIMARY KEY (course_id, path)
);

CREATE TABLE class_courses (
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    course TEXT NOT NULL,
    given_at BIGINT NOT NULL,
    PRIMARY KEY (class_id, course)
);

CREATE TABLE bookmarks (
    person_id BIGINT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    -- The kind of list that they opened last: home, catalogue, course or assignment.
    origin TEXT NOT NULL,
    -- The last course and assignment that they opened. Either may be gone by now.
    course TEXT,
    assignment_id BIGINT,
    -- The last lesson that they opened, and when.
    lesson_course TEXT,
    lesson_unit TEXT,
    lesson_at BIGINT
);
