# The pages of assignments: the form, the board, comments and marks.

school-assignments = Assignments
school-no-assignments = There are no assignments yet.
school-more-due = { $count ->
        [one] { $count } more assignment
       *[other] { $count } more assignments
    }
school-new-assignment = New assignment
school-edit-assignment = Change the assignment
school-class-first = An assignment is given to a class, and you have none yet.
school-title = Title
school-title-hint = Pupils see it. For example, "Homework: neighbours of a cell"
school-whole-unit = The whole unit
school-other-problems = Problems outside the courses
school-more-problems = More problems
school-more-problems-hint = Numbers or short names from the catalogue, with spaces between. A hidden problem opens to the pupils when the assignment does.
school-who-and-when = Who and when
school-opens = Opens
school-deadline = Deadline
school-times-hint = Without an opening time it opens at once. Work is still taken after the deadline, and counted apart.
school-bad-time = "{ $found }" is not a date with a time. Write it like 2030-09-01 23:59.
school-format = Kind
school-format-homework = Classwork or homework
school-format-points = Timed, by points
school-format-icpc = Timed, by ICPC rules
school-format-hint-homework = What a pupil solved earlier counts too.
school-format-hint-points = Places go by the sum of the best scores.
school-format-hint-icpc = Places go by problems solved, then by penalty: the minute of each solution, and 20 for each wrong try before it.
school-only-during = Only what is sent between the opening and the deadline counts.
school-show-standings = Pupils see the standings of timed work
school-ask-review = I review accepted programs before they count
school-help = Help allowed until the deadline
school-allow-hints = Hints and named mistakes
school-allow-editorials = Editorials with solutions
school-allow-counterexamples = Counterexamples, and right answers to a pupil's own input
school-no-exam = This does not prevent cheating. These pupils will not see the help that you turn off, but the built-in courses are public, solutions included. For a serious test, write problems of your own.
school-give = Give the assignment
school-delete-assignment-hint = Its marks and reviews are deleted too. The pupils' programs stay.
school-delete-assignment = Delete the assignment and its marks

school-timed = timed
school-opens-at = opens { $time }
school-due-at = due { $time }
school-ended-at = ended { $time }
school-no-deadline = no deadline
school-no-hints = no hints
school-no-editorials = no editorials
school-no-counterexamples = no counterexamples
school-with-review = the teacher reviews programs
school-extended = own times
school-total = Total
school-how-marked = There are { $total } points in all. A 3 takes { $three }% of them, a 4 takes { $four }% and a 5 takes { $five }%.

school-views = Views of the assignment
school-all-classes = All classes
school-board = Board
school-standings = Standings
school-marks = Marks
school-edit = Change
school-projector = Projector, no names
school-show-names = Show the names
school-legend = ✓ solved · 40 points · ✗ failed · ? waits for review · ↻ redo · dashed: late · small number: attempts
school-no-pupils = There are no pupils in this class yet.
school-solved-by = Solved by
school-similar = Similar programs
school-compare = find
school-solved = Solved
school-penalty = Penalty
school-explain-next = What to explain
school-pupil-count = { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
school-single-mistakes = Mistakes of single pupils: { $count }
school-stuck = Need help
school-failures = { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    } without progress
school-waiting = Waiting for your review
school-idle = Not started: { $count }
school-all-quiet = Common mistakes, and pupils who need help, will appear here.

school-cell-untried = not attempted
school-cell-judging = being judged
school-cell-failed = not solved
school-cell-partial = points: { $points }
school-cell-solved = solved
school-cell-waiting = waits for the teacher's review
school-cell-credited = credited
school-cell-redo = to redo
school-cell-late = after the deadline
school-cell-stuck = no progress
school-cell-unread = a new comment

school-change = Since the last attempt
school-previous = That attempt
school-comments = Comments
school-comment = Comment
school-unread = New comments
school-ask-teacher = A question for your teacher
school-tell-pupil = A remark for the pupil
school-send-comment = Send the comment
school-line = about line
school-about-line = line { $line }
school-to-board = To the board
school-credit = Credited
school-redo = Redo
school-review-waiting = The program has passed the tests and waits for the teacher's review.
school-review-credited = The teacher has credited this program.
school-review-redo = The teacher asks for this program to be redone.

school-has-left = has left
school-newcomers = Joined the class later
school-newcomers-hint = The deadline had passed when they came. Give a pupil this assignment to set a deadline of their own or a mark.
school-admit = Give
school-marks-hint = A dash means that nothing was sent in time. Click a name to set another mark or to extend that pupil's deadline.
school-give-marks = Give { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
school-give-marks-hint = As the thresholds say. Pupils see their marks, and from then on only you can change them.
school-still-running = The deadline has not passed for everybody yet.
school-changed = Results have changed since the marks were given, by a rejudge, a review, new work or new thresholds. Pupils who would now get another mark: { $count }. Their marks stay until you change them.
school-change-to = Change to { $mark }
school-thresholds = Thresholds
school-threshold = { $mark } from
school-no-mark = No mark
school-reason-hint = Needed if the mark differs from the thresholds. The pupil sees it.
school-set-mark = Set the mark
school-own-deadline = This pupil's deadline
school-own-deadline-hint = Leave it empty for the class's: { $window }.
school-extend = Save the times

web-done-school-marks = The marks are given.
web-done-school-some-marks = Some results changed while the page was open, so those marks were not given. Look at them again.
