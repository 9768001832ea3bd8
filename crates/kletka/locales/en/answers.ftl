# Answer problems: variants, data files and answers of several parts.

answers-pending = Your variant is being made.
answers-reload = Reload
answers-failed = Your variant could not be made. Try again in a minute, and tell your teacher if that does not help.
answers-not-ready = Your variant is not ready yet. Open the problem again.
answers-other-variant = Your variant has changed since the page was opened: a test has begun or ended, or the problem was edited. The answer was not checked. Read the statement again.
answers-outdated = The problem changed while the variant was being made.
answers-guest = Log in to send an answer. You will come back to this problem.
answers-data-file = Your file:
answers-line-count = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
answers-parts-hint = Questions: { $count }. Answer each on a line of its own. Put a dash for one that you have not solved.
answers-part-count = Lines expected: { $expected }; found: { $found }.
answers-refused = The answer was not checked. { $reason } Answer each question on a line of its own, and put a dash for one that you have not solved.
answers-partly-right = Partly right: { $score } of { $max }.
answers-part-right = Question { $number }: right.
answers-part-wrong = Question { $number }: not right yet.
answers-expected = The right answer is “{ $answer }”.
answers-pupils-variant = The pupil’s variant
answers-its-statement = The statement with these values
answers-right-answer = Right answer
answers-run-is-free = The program is not marked; only the answer is. It can open the problem's files by their names.
answers-keys = Ctrl+Enter runs it; Esc and then Tab leave the editor.
answers-cli-variants = The answer is typed. The site gives each pupil their own values.

answers-key-needs-kind = “{ $key }” is only for a problem with “kind: answer”.
answers-key-needs-variants = “{ $key }” is only for an answer problem with variants, which has “input” or “generator” and no “answers”.
answers-key-needs-file = “{ $key }” needs “data_file”.
answers-key-with-answers = An answer problem has either fixed “answers” or variants made from “{ $key }”, but not both.
answers-no-solution = Variants need a solution that answers them.
answers-bad-own-answer = An answer must have a line for each of “parts”. { $reason }
answers-long-answer = The answer is longer than { $most } bytes.
answers-large-input = A variant is larger than { $mib } MiB.
answers-bad-input = The generator printed an input that is not valid. { $reason } The input: { $input }
answers-on-input = { $fault } The input: { $input }
answers-turned-down = The solution prints nothing for this variant.
answers-all-turned-down = The solution printed nothing for { $count } inputs in a row.
answers-disagree = It prints “{ $found }”, while another right solution prints “{ $expected }”.
answers-unknown-name = The texts have “{ $name }” in double braces, but the input has no such value.
answers-guessable = The answer “{ $answer }” fits { $count } of { $total } variants. That is over { $percent }%, so it can be guessed or copied.

authoring-field-parts = Points for each question
authoring-hint-parts = Such as “40 60”, if the answer has several parts. Each part is then a line of the answer.
authoring-field-data-file = Data file
authoring-hint-data-file = A name such as numbers.txt, if pupils are to get their variant as a file.
authoring-field-data-from-line = The file starts at line
authoring-hint-data-from-line = Earlier lines of the variant hold the values for the statement.
authoring-hint-variants = Here each pupil gets a variant: describe its values, and give a program that reads them and prints the answer. Write {"{{a}}"} in the statement where the value a belongs. If everybody has the same answer, type it under “Settings” instead.
