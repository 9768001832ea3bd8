# Why a call about classes, assignments or marks was refused.

school-no-class = There is no such class.
school-no-assignment = There is no such assignment, or it has not opened yet.
school-long-name = "{ $name }" is too long. The limit is { $count } characters.
school-long-text = The text is too long. The limit is { $count } characters.
school-class-needs-name = Name the class, for example 7B.
school-class-exists = There is a class { $name } already. Choose another name, or archive that class first.
school-class-not-empty = Only a class without pupils, results and marks can be deleted. Archive this one.
school-class-full = A class holds at most { $count } pupils.
school-class-changed = Somebody else is changing this class. Nobody was added; try again.
school-which-teacher = Several teachers have a class { $name }. Name yours with --teacher LOGIN.
school-pupil-needs-name = Give the surname and the first name.
school-not-a-pupil = This person is a teacher now, so only an administrator can change their account.
school-shared-pupil = This pupil is also in another teacher's class, or has results there. Take them out of yours, or ask an administrator to delete them.
school-bad-code = No class takes pupils with this code. Check it with your teacher; it is typed in Latin letters.
school-pupils-only = Only pupils can join a class.
school-bad-zone = "{ $name }" is not a time zone. Choose one from the list.

school-needs-title = Give the assignment a title.
school-needs-problems = Choose at least one problem.
school-many-problems = An assignment holds at most { $count } problems.
school-needs-classes = Choose at least one class.
school-needs-deadline = A timed assignment has to end: set a deadline for { $class }.
school-early-deadline = The deadline for { $class } must come after the opening.
school-early-extension = A pupil's own deadline must be later than the class's.
school-shared-assignment = Another teacher's class has this assignment too, so only an administrator can change it.
school-class-has-marks = Marks have been given in { $class }, so the assignment cannot be taken from it.
school-duration-after-work = Pupils have already sent solutions, and a duration would drop them from the results. Leave the duration empty, or make a copy of the assignment.
school-no-standings = Only a timed assignment has standings.
school-private-standings = The teacher does not show the standings of this assignment.

school-help-off = Your teacher has turned this help off while the assignment lasts.
school-counterexamples-off = Your teacher has turned counterexamples off while the assignment lasts.
school-answers-off = While the assignment lasts, the output for your own input is not checked.

school-bad-thresholds = Thresholds are whole percentages from 0 to 100, each greater than the one before.
school-bad-mark = A mark is 2, 3, 4 or 5.
school-needs-reason = This mark differs from what the thresholds give, so write the reason.
school-no-review = This submission needs no review.
school-no-teacher = You are in no class, so nobody would read this comment.
school-empty-comment = The comment is empty.
school-bad-line = The program's lines are numbered from 1 to { $count }.
school-many-comments = You can write at most { $count } comments on one submission.

# Columns, on pages and in exported files.

school-number = No.
school-pupil = Pupil
school-class = Class
school-points = Points
school-percent = Percent
school-late-points = Late points
school-earned = By thresholds
school-mark = Mark
school-reason = Reason
school-not-attempted = not attempted
school-undecided = being checked

# The command line.

school-cli-password = Password
school-cli-login = Login
school-cli-known = in the class already
school-cli-also-in = { $name } is also a pupil of { $class }. If that is the same person, move them on the class's page, or import the list with --reuse.
school-cli-added = Class { $class }: new accounts: { $added }, pupils who were there already: { $known }. Passwords are shown only this once.
school-cli-dry-run = Class { $class }: accounts to make: { $added }, pupils who are there already: { $known }. Nothing was changed.
school-cli-pick = --pick { $pick }: { $label }
school-cli-not-a-teacher = { $login } is a pupil. Make them a teacher first: kletka user role { $login } teacher
school-cli-no-teacher = The class has no teacher, so only administrators see it. They can hand it over on its page.

help-class = Manage classes
help-class-examples =
    kletka class import 7B 7b.xlsx --teacher olga
help-class-import = Make pupils' accounts from a class list
help-class-import-name = The class, which is made if there is none
help-class-import-file = The list as XLSX, CSV or plain text; - reads standard input
help-class-import-teacher = The class's teacher. Default: the site's teacher, if there is only one
help-class-import-pick = The reading to choose, if the list can be read in several ways
help-class-import-include = Take these rows as pupils, such as 3,17
help-class-import-exclude = Leave these rows out; --dry-run shows their numbers
help-class-import-dry-run = Show the names and logins, and change nothing
help-class-import-examples =
    kletka class import 7B 7b.xlsx --dry-run
    kletka class import 7B 7b.csv --teacher olga --json
