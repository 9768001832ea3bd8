-- Sent while an olympiad's standings are frozen. Until the jury lifts the freeze, it counts only
-- for its author and for staff.
ALTER TABLE submissions ADD COLUMN frozen BIGINT NOT NULL DEFAULT 0;
CREATE INDEX frozen_submissions ON submissions (id) WHERE frozen = 1;

-- Accepted submissions that `accepted` leaves out because they are frozen.
ALTER TABLE standings ADD COLUMN frozen_accepted BIGINT NOT NULL DEFAULT 0;

-- A colleague brought the pupil here from another teacher's class. Such an enrolment gives no
-- rights over the pupil's account.
ALTER TABLE enrolments ADD COLUMN borrowed BIGINT NOT NULL DEFAULT 0;
