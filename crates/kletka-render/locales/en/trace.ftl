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
trace-other-output = Step by step, the program printed something else than in the ordinary run. That happens when it uses a variable that has no value yet, an index outside an array, or random numbers.
trace-cut = The run is too long to show whole: it is cut after step { $count }. Try a smaller input, or look for a loop that never ends.

## The site

trace-run-result = The result of the run
