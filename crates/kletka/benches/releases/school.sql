-- In the schema of 0.1.0, whose teacher and one explained submission are there already: 10,000
-- problems, and 840 pupils in 30 classes with three attempts at each problem of one assignment.
CREATE TEMP TABLE numbers AS
    WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 10000) SELECT n FROM up;
INSERT INTO problems (id, slug, version, hidden, kind, card, given_rating, revision, created_at)
    SELECT n, 'copy-' || n, version, 0, kind,
        '{"number":' || (200000 + n) || substr(substr(card, 1, instr(card, ',"place"')), instr(card, ','))
            || '"place":null}',
        600 + n * 37 % 1400, revision, created_at
    FROM numbers JOIN problems ON id = n % 28 + 1 WHERE n > 28;
INSERT INTO classes SELECT n, 1, n || 'A', n || 'a', 0, 0 FROM numbers WHERE n <= 30;
INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
    SELECT 'p' || n, 'p' || n, 'Ученик ' || n, 'ученик ' || n, 'pupil', 0 FROM numbers WHERE n < 840;
INSERT INTO passwords SELECT id, '' FROM people WHERE id > 2;
INSERT INTO class_pupils SELECT 1 + id % 30, id, id FROM people WHERE role = 'pupil';
INSERT INTO assignments VALUES (1, 'Grids', 'homework', 1, 1, 1, 0, 0, 40, 60, 85, 0);
INSERT INTO assignment_classes SELECT 1, id, 0, NULL FROM classes;
INSERT INTO assignment_problems SELECT 1, id, id FROM problems
    WHERE slug IN ('life', 'mirror', 'rotate', 'transpose', 'perimeter', 'cities');
INSERT INTO submissions
        (person_id, problem_id, language, after_editorial, created_at, verdict, score, max_score)
    SELECT person_id, problem_id, 'python', 0, n, IIF(is_right, 'AC', 'WA'), 100 * is_right, 100
    FROM (SELECT n, person_id, problem_id, n = 3 AND (person_id + problem_id) % 2 = 0 AS is_right
          FROM numbers, class_pupils, assignment_problems WHERE n <= 3) ORDER BY n;
INSERT INTO submission_bodies (submission_id, source, report)
    SELECT id, source, report FROM submissions, submission_bodies WHERE submission_id = 1 AND id > 1;
