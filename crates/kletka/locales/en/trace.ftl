## `kletka run`

help-run = Run a program in the sandbox on standard input, and pass its output through
help-run-file = The source file
help-run-trace = Also show the run step by step, with the variables
help-run-examples =
    kletka run sum.py < input.txt
    echo 2 3 | kletka run sum.pas --trace
    kletka run sum.cpp --trace --json < input.txt

## What a trace says about itself

trace-no-language = Programs in this language cannot be shown step by step.
trace-included-files = This problem adds its author's code to the program, so it cannot be shown step by step.
trace-failed = This program could not be run step by step.
trace-other-output = Step by step, the program printed something different from the ordinary run. That happens when it uses a variable that has no value yet, an index outside an array, or random numbers.
trace-cut = The run is too long to show whole: it is cut after step { $count }. Try a smaller input, or look for a loop that never ends.

## The site

trace-run-result = The result of the run
trace-button = Step by step
trace-this-input = Step through it on this input
trace-no-counterexample = This submission has no example of a failure to step through.
trace-needs-script = To see the run step by step, turn JavaScript on in the browser.
trace-back = Back
trace-forward = Next
trace-step = Step
trace-jump = Go to the first wrong value
trace-enlarge = Full screen
trace-legend = The blue line is about to run. What has just changed is yellow.
trace-keys = Keys: ← → Home End.
trace-calls = Calls
trace-main = main program
trace-line = line
trace-variables = Variables
trace-globals = Global variables
trace-output = Output so far
trace-ended = The program has finished.
trace-stopped = The program stopped here: { $verdict }.
trace-wrong-value = At this step the program prints “{ $actual }”, but it should be “{ $expected }”.
trace-wrong-extra = At this step the program prints “{ $actual }”, but it should print nothing more.
trace-wrong-missing = The output ends too early: “{ $expected }” should come next.

## The playground

playground-title = Playground
playground-about = Programs save themselves as you type, and only you see them. A comment on the first line gives one its name.
playground-programs = Your programs
playground-new = New program
playground-untitled = Untitled
playground-input-hint = What the program will read
playground-keys = Ctrl+Enter runs; Esc then Tab leaves the editor.
playground-save = Save
playground-delete = Delete the open program
playground-delete-for-good = Yes, delete it for good
playground-full = You already have { $count } programs, and no more can be kept. Delete one that you do not need.
playground-no-program = There is no such program.
