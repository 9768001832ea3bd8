# The problem page, hints and editorials.

web-limits = Per test: { $seconds } s and { $memory }.
web-streams = Read standard input or { $input }; write to standard output or { $output }.
web-interactive = The problem is interactive: the program talks through standard input and output.
web-examples = { $count ->
        [1] Example
       *[other] Examples
    }
web-examples-left-out = Examples that are too large to show here: { $count }.
web-input = Input
web-output = Output
web-given = Given
web-answer = Answer
web-nothing = nothing
web-as-grids = Show as grids
web-statement-pdf = Statement as PDF
web-attachments = Files:
web-origin = Source: { $origin }
web-solved = You have solved this problem.
web-guest-code = Log in to run and submit programs. You will come back to this problem.
web-guest-answer = Everybody gets their own variant of this problem. Log in to see yours.

web-your-program = Your program
web-language = Language
web-no-languages = No language can be judged for this problem at the moment. If the server has just started, reload in a minute.
web-from-file = From a file:
web-open-file = Show the file in the editor
web-choose-file = Choose a file first.
web-file-too-large = The file is over { $size } KB. Choose the file with the program’s text.
web-own-input = Your own input for Run
web-own-input-hint = Leave this empty to run on the examples
web-submit = Submit
web-run = Run
web-run-is-free = A run does not count as an attempt.
web-keys = Ctrl+Enter submits, Ctrl+Shift+Enter runs; Esc then Tab leaves the editor.
web-draft-saved = Draft saved
web-draft-apart = Saved as a separate draft; the other one is kept too
web-other-drafts = You have other unsent work on this problem. Opening it does not lose what is in the editor now.
web-draft-of = Draft of
web-choose-draft = Go on with this draft
web-delete-draft = Delete it
web-draft-failed = The draft is kept only in this browser for now
web-draft-ended = Your session has ended. Log in again: your work will be here
web-running = Running…
web-run-failed = The server cannot be reached. Try again.
web-run-busy = The server is busy and did not get to your program. Try again shortly.
web-run-right = Right answer
web-run-finished = The program finished
web-stderr = Error messages (stderr)

web-variant = Your variant
web-your-answer = Your answer
web-answer-hint = Extra spaces and letter case do not matter.
web-check-answer = Check
web-answer-right = Correct!
web-answer-wrong = Not right yet. Go through it again.

web-on-this-page = On this page
web-help = Need help?
web-hint = Hint { $number }
web-open-hint = Open hint { $number } of { $total }
web-editorial = Editorial
web-editorial-of = Editorial: { $title }
web-editorial-warning = The editorial opens by itself once you solve the problem. You may open it now, but that is recorded, and your later attempts at this problem will not count towards your level.
web-keep-trying = Keep trying
web-open-editorial = Open the editorial now
web-solutions = Solutions
web-back-to-problem = Back to the problem
web-attempts = My attempts
web-all-attempts = All attempts

web-for-staff = For teachers
web-hide-problem = Hide from pupils
web-show-problem = Show to pupils
