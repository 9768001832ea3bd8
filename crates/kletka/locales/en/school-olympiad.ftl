# The olympiad: the personal start, the jury, the standings, the protocol and diplomas.

school-for-olympiad = For an olympiad
school-duration = Duration in minutes
school-duration-hint = Each participant presses Start between the opening and the deadline, and sees no problem before that.
school-freeze = Freeze in minutes
school-freeze-hint = The standings hide this much of the end of everybody's time, until you lift the freeze.
school-bad-minutes = The duration and the freeze are whole minutes, from 1 to { $most }.
school-minutes-need-timed = Only timed work can have a duration or a freeze. Choose another kind.
school-start = Start
school-start-hint = The problems open when you press Start. From then you have { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }, but not past the deadline. The clock cannot be stopped.
school-not-started = You have not started. You will have { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }.
school-started-at = Started { $time }.
school-too-late-to-start = The time is over, so it is too late to start.
school-no-clock = This assignment is not timed, so there is nothing to start.
school-participants-only = Only a participant can do this.
school-time-left = Time left
school-time-is-up = Time is up.

school-jury = Jury
school-questions = Questions and announcements
school-question = Question
school-ask-jury = Ask the jury
school-send-question = Send the question
school-no-answer-yet = The jury has not answered yet.
school-no-questions = There are no questions yet. They appear here by themselves.
school-no-question = There is no such question.
school-questions-wait = Unanswered questions: { $count }
school-many-questions = You can ask at most { $count } questions.
school-empty-message = The message is empty.
school-more-messages = More messages from the jury: { $count }
school-answer = Answer
school-send = Send
school-show-to-everybody = Show the question and the answer to everybody, without the name
school-seen-by-everybody = shown to everybody
school-announcement = Announcement
school-announce = Announce to everybody
web-done-school-asked = The question is sent. The answer appears here and beside the problems.

school-guests = Guests
school-guests-of = Guests: { $title }
school-guests-hint = With a code, pupils of other classes and schools take part. They make their accounts themselves.
school-guest-list = The list of guests
school-own-school = School
school-own-grade = Grade
school-needs-school = Name your school.
school-bad-grade = A grade is a number from 1 to 12.
school-competes-in = Competes in grade
school-disqualification-reason = Grounds for disqualifying
school-needs-disqualification-reason = Write the grounds for disqualifying. The participant sees them.
school-disqualify = Disqualify
school-reinstate = Reinstate
school-you-are-disqualified = The jury has disqualified you: { $reason }

school-results = Results
school-upsolving = With upsolving
school-upsolving-hint = A dashed line marks what was solved after the end. It changes no place and no award.
school-the-freeze = The freeze
school-frozen = The freeze covers { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    } before the end. Participants see the results of those attempts once it is lifted.
school-unfrozen = The freeze is lifted, and participants see every result.
school-lift-freeze = Lift the freeze
school-freeze-again = Freeze it again

school-protocol = Protocol
school-provisional = The results are provisional: somebody still has time, or waits for a verdict.
school-nobody-started = Nobody has started yet.
school-place = Place
school-participant = Participant
school-grade = Grade
school-origin = Class or school
school-of-grade = Grade { $grade }
school-no-grade = No grade
school-award = Status
school-award-winner = winner
school-award-prize-winner = prize-winner
school-award-participant = participant
school-award-disqualified = disqualified
school-award-hint = The points that each award takes. Leave a field empty to give it to nobody.
school-award-hint-icpc = The problems to solve for each award. Leave a field empty to give it to nobody.
school-bad-award-thresholds = Thresholds are whole numbers above zero, and a winner's is higher than a prize-winner's.
school-jury-chair = Chair of the jury
school-jury-members = Members of the jury
school-diplomas = Diplomas
school-certificates = Participants' certificates
school-no-diplomas = There is nothing to print yet. Check the thresholds on the protocol's page.
school-diploma-winner = Winner's diploma
school-diploma-prize-winner = Prize-winner's diploma
school-diploma-participant = Certificate of participation
school-nth-place = place { $place }
