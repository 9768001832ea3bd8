# Submissions, their results and explanations.

web-submission = Submission { $id }
web-status-queued = Queued
web-status-running = Being judged
web-status-done = Judged
web-place = Place in the queue: { $place }
web-tests-done = Tests done: { $done } of { $total }
web-score = Score: { $score } of { $max }
web-out-of = { $score } of { $max }
web-not-your-fault = The judge failed, not your program. The attempt does not count; tell your teacher about it.
web-group = Group { $number }
web-test = Test
web-test-verdict = Test { $number }: { $verdict }
web-test-is-secret = This test’s data is secret.
web-test-table = Time and memory by test
web-result = Result
web-time = Time
web-memory = Memory
web-compile-log = Compiler messages
web-program = Program
web-open-in-editor = Open in the editor
web-rejudge = Rejudge

web-explaining = Looking for the cause…
web-explanation = What went wrong
web-mistake = This looks like a common mistake.
web-line = Line { $line }
web-counterexample = Here is an input on which the program fails.
web-expected = A right answer
web-actual = Your output
web-try-input = Fix it and run on this input

web-my-submissions = My submissions
web-everyones-submissions = Everybody’s submissions
web-mine = Mine
web-everyones = Everybody’s
web-no-submissions = No submissions yet.
web-older = Earlier
web-sent = Sent
web-author = Author
web-problem = Problem
web-points = Score
web-old = From
web-new = To
web-compare = Compare the two
web-difference = What changed
web-no-difference = The two submissions have the same text.
