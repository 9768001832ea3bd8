# The register, colleagues, the new year, and the finer points of assignments.

school-register = Register
school-terms = Terms
school-term = { $count ->
        [2] Semester
       *[other] Term
    } { $number }
school-term-starts = The first day of each term
school-term-starts-hint = Day and month, from the start of the school year. Quarters: 01.09 01.11 01.01 01.04. Halves: 01.09 01.01.
school-no-term = There is no such term.
school-bad-terms = Write the first days of the terms in order, like 01.09 01.11 01.01 01.04. There can be at most { $most } terms.
school-term-has-marks = A term that you are dropping has term marks. Remove them first.
school-mean = Mean
school-final-mark = Final mark
school-not-assessed = n/a
school-absent-sign = abs
school-absent = absent
school-mark-absent = Mark as absent
school-unmark-absent = Remove the absence
school-absent-hint = An absent pupil cannot open the test until you give them times of their own or a mark.
school-register-hint = A mark in brackets is what the thresholds say: it is not given yet, and not in the mean. Click a cell to set a mark or an absence, or an assignment's title to mark everybody.
school-save-final-marks = Save the final marks
school-fill-by-mean = Fill the empty ones from the mean
school-in-no-class = Marks appear once you are in a class.
school-progress = Progress by unit
school-no-progress = The pupil has not tried any problem of the course yet.
school-repeated-mistakes = Repeated mistakes
school-no-repeated-mistakes = No mistake has come up twice.
school-times = { $count ->
        [one] { $count } time
       *[other] { $count } times
    }

school-teachers = Teachers
school-add = Add
school-add-colleague = Add a colleague
school-remove-colleague = Remove
school-colleague-hint = For good, or as a substitute. They see the pupils' work, and can give assignments, marks and new passwords.
school-not-in-charge = Only the teacher in charge of the class, or an administrator, can do this.
school-new-year = A new school year
school-next-name = Its name in the new year
school-new-year-hint = The pupils go to the new class with the same logins and passwords. This one is archived with its assignments and register. Begin with your oldest class.
school-move-up = Move the class up
school-new-account = { $login }, a new account
school-known-account = { $login } from { $class }
web-done-school-moved-up = The class has moved up. The pupils' logins and passwords are the same.
web-done-school-accounts-kept = The pupils are added, with the logins and passwords that they had.
help-class-import-reuse = Keep the accounts of those who are in another of the teacher's classes

school-instructions = Instructions for pupils
school-order-and-points = Order and points
school-move-earlier = Move up
school-move-later = Move down
school-bad-points = A problem is worth a whole number of points from 1 to { $most }.
school-choose-pupils = Choose pupils
school-choose-pupils-hint = With nobody ticked, the whole class gets it.
school-for-chosen = chosen pupils
school-copy = Copy
school-past-years = Assignments of past years
school-give-again = Give it again
school-own-start = This pupil's start
school-own-start-hint = The pupil cannot see the assignment before it. With no deadline of their own, they get as long as the class had.
school-early-own-deadline = A pupil's own deadline must be later than their start.
school-worth = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
school-solve-anew = You have solved this problem before, but only what you send now counts here.
school-earlier-work-closed = You sent this before a test that has the same problem. It opens again when the test ends.
school-move-by-colleague = Only the class's own teacher or an administrator can move this pupil to another teacher's class. You can add the pupil there and leave them here too.
school-borrowed-pupil = This pupil came from another teacher's class. Only that class's teachers or an administrator can manage the account.
school-late-counts-apart = You can still solve it after the deadline, but those points are counted apart.
school-sent-late = This was sent after the deadline of "{ $title }", so its points are counted apart.

school-format-exam = Exam
school-format-hint-exam = Answers are taken, but pupils learn whether they are right only after the end. The last answer to a problem counts.
school-verdicts-later = results after the end
school-cell-sealed = answer received, result after the end
web-status-sealed = Received. The result comes after the exam
school-cli-sealed = The program is received. Its result appears on the site when the exam is over.
