## When no failing input was found, or none can be shown

explain-nothing-found = { $tried } { $advice }
explain-tried-inputs = The program gave right answers on { $count ->
        [one] { $count } input
       *[other] { $count } inputs
    } that we made up, the longest of { $bytes ->
        [one] { $bytes } character
       *[other] { $bytes } characters
    }.
explain-tried-examples = The program passes the examples, and this problem cannot make up other inputs.
explain-advice-answer = Think of rare cases and of the largest input: does every number fit its type, and is every array long enough?
explain-advice-crash = Think of the largest input: is every array long enough, and how deep does the recursion go?
explain-advice-time = It runs out of time on another test, most likely a large one.
explain-advice-memory = It runs out of memory on another test. Work out how much your arrays take for the largest input.
explain-advice-output = It prints too much on another test. Look for debugging output inside a loop.
explain-only-large = The program failed on an input of { $kib } KiB, which is too large to show, and we found no smaller one. Check that every number fits its type and that every array is long enough.
explain-hidden-fault = { $fault } This happens on the input “{ $input }”, though the answer there still comes out right.
explain-with-values = { $fault } At that moment: { $values }.
explain-wrong = The answer is wrong.

## What happened on a line while the program ran

explain-index = An index is outside the array. Compare it with the numbers of the first and last elements.
explain-index-is = The index { $index } is outside the array.
explain-index-of = The index { $index } is outside an array of { $length ->
        [one] { $length } element
       *[other] { $length } elements
    }.
explain-index-or-overflow = An index is outside the array, or a number does not fit the type of its variable (overflow).
explain-overflow = Overflow: a number does not fit its type. Use a wider type.
explain-overflow-of = Overflow: { $sum } does not fit the type { $type }. Use a wider type.
explain-zero-division = Division by zero. See why the divisor is zero, or treat that case separately, before dividing.
explain-recursion = The stack overflowed: the recursion is too deep or never ends. Check the condition that stops it.
explain-bad-memory = The program touched memory that is not its own. Check the indices and pointers.
explain-null = The program followed a null pointer.
explain-undefined = The program looked inside a value that does not exist. Most likely an index is outside the array.
explain-empty-container = The program took an element from an empty list.
explain-bad-size = The size of an array is zero, negative or far too large. Was it read before the array was made?
explain-no-return = The function ended without returning a value. Each of its branches needs a return.
explain-assertion = An assertion failed.
explain-not-a-number = The program expected a number and read something else. Compare what it reads with the input format.
explain-not-a-number-is = The text “{ $found }” cannot be turned into one number.
explain-input-ended = The program tried to read a line after the input had ended. Compare the calls of input() with the number of lines.
explain-no-file = There is no such file. Read from standard input or from input.txt.
explain-no-file-named = There is no file “{ $name }” on the judge. Read from standard input or from input.txt.
explain-closed-file = The program used a file that is not open.
explain-no-key = The dictionary has no such key. Test for it first with in.
explain-unpack = The number of values differs from the number of variables on the left of “=”. See how many numbers one line holds.
explain-text-for-number = Text is used where a number is needed. Turn what you read into a number with int().
explain-fraction = A fractional number is used where a whole one is needed. Divide with // instead of /.
explain-string-is-fixed = A character of a string cannot be changed. Make the string a list first: list(s).
explain-join = join() takes only strings. To print a row of numbers, write print(*row).
explain-unknown-name = The name “{ $name }” has no value yet. Check its spelling, and that it is assigned before this line.
explain-no-module = The judge has no library “{ $name }”. Do without it.
explain-other-fault = The program stopped with an error: { $detail }

## What the compiler refused

explain-compiler-says = The compiler says: { $detail }
explain-undeclared = The name “{ $name }” is not declared. Check its spelling, or declare it.
explain-declared-twice = The name “{ $name }” is declared twice. In Pascal, capital and small letters are the same.
explain-loop-variable = The counter “{ $name }” cannot be changed inside its for loop, nor used by an inner loop.
explain-semicolon = A semicolon is missing on this line or at the end of the one before.
explain-semicolon-before-else = No semicolon may stand before else. If there are several statements after then, put them between begin and end.
explain-missing-end = The program ends too early: some begin has no end, or the last end has no full stop.
explain-extra-end = The program ends here: there is an end too many, or a begin is missing above.
explain-missing-then = The word then is missing after the condition.
explain-missing-do = The word do is missing in the heading of the loop.
explain-open-string = A string has no closing quote.
explain-missing-brace = A closing brace is missing.
explain-bracket = The brackets do not match.
explain-colon = A colon is missing at the end of the line.
explain-missing-indent = After a line that ends in a colon, the next line must be indented.
explain-indent = The indent does not match the lines above. Do not mix tabs and spaces.
explain-equals = To compare, write ==. A single = assigns.
explain-print-brackets = print needs brackets: print(x).
explain-odd-character = This line has a character that cannot stand in a program: a Russian letter, say, or a typographic quote or dash.
explain-assignment = To assign, write := and not =.
explain-illegal-expression = The compiler cannot read this statement. Check its signs (:= assigns, = compares), and the begin and end above it.
explain-syntax = Python cannot read this line. Check its commas, brackets and signs, and the end of the line before.
explain-whole-needed = A whole number is needed here: a fraction can be neither a loop counter nor a position. Check the variable's type.
explain-not-an-array = This variable is not an array, or there is an index too many. Compare it with its declaration.
explain-arguments = The call has the wrong number of arguments. Count them again.
explain-condition-brackets = A condition stands where a number is needed. With and or or, put each comparison in brackets: (a > 0) and (b > 0).
explain-expected = The compiler expected “{ $expected }” here.
explain-use-div = A fractional number is used where a whole one is needed. Divide with div instead of /, or use round or trunc.
explain-types = A value of type { $found } stands where { $expected } is needed.

## Named mistakes

explain-prompt = The text “{ $text }” goes into the output, and the judge reads it as part of the answer. Remove prompts and labels: print only what the statement asks for.
explain-closing-input = The last input() waits for a line that never comes. Remove that line: the judge needs no pause at the end.
explain-closing-pause = This line holds the window open, but nobody presses keys in the judge. Remove it.
explain-unclosed-file = The file is never closed, so what you write does not reach it. Add close({ $name }) at the end.
explain-split-line = The line “{ $found }” holds several numbers, and input() reads all of it. Use split(): a, b = map(int, input().split())
explain-list-printed = The values are right, but they are printed as a list, with brackets and commas. Print a row like this: { $example }
explain-no-spaces = The numbers are right, but they run together. Put a space between them, and a line break after each row: { $example }
explain-no-line-breaks = The values are right, but the lines run together. Print a line break after each of them.
explain-extra-spaces = The values are right, but the characters of a row must stand together, with no spaces or line breaks between them: { $example }
explain-cyrillic-letter = In “{ $word }”, the letter “{ $letter }” (character { $column } of the line) is Cyrillic. It only looks like the Latin “{ $latin }”: type it again in the English layout.
explain-cyrillic-alone = The letter “{ $letter }” (character { $column } of the line) is Cyrillic. It only looks like the Latin “{ $latin }”: type it again in the English layout.
explain-invisible-character = Character { $column } of the line is the invisible { $character }. Such characters come with copied text: delete the text in quotes and type it again.
explain-odd-space = Character { $column } of the line only looks like a space: it is { $character }. Such characters come with copied text: delete it and type an ordinary space.
explain-wide-letter = The Russian letter “{ $letter }” takes two bytes here, so it does not fit a char. Keep it in a string, and look for it with pos or copy.
explain-fraction-printed = The values are right, but they are printed as fractions. Keep them in a whole type, and use whole division: { $example }
explain-read-needed = readln throws away the rest of the line, and the program still needs it. Write read here.
explain-readln-needed = read does not go on to the next line, so the next read gets the end of this one. Write readln here.
explain-transposed = Your output is the right answer transposed: rows and columns have changed places.
explain-anti-transposed = Your output is the right answer transposed about the secondary diagonal.
explain-mirrored = Your output is the right answer mirrored left to right.
explain-upside-down = Your output is the right answer mirrored top to bottom: the rows come in reverse order.
explain-turned-right = Your output is the right answer turned 90° clockwise.
explain-turned-left = Your output is the right answer turned 90° anticlockwise.
explain-turned-half = Your output is the right answer turned 180°.
explain-indices-from-zero = You print indices counted from 0, but rows and columns count from 1. Add 1 when you print them.
explain-row-column-swapped = You print the column and then the row. Print them the other way round.
explain-one-less = Every number that you print is 1 less than the right one. Are you counting from 0 instead of from 1?
explain-endless-loop = The program does not finish even on this small input. Most likely it hangs in a loop that never ends: check that the loop's condition changes. Or else it tries far too many possibilities.
explain-slow-recursion = The program does not finish even on this small input. Here the function calls itself. Check that the calls reach a case that stops them, and that it does not compute the same value many times: store the values it has found.
explain-slow-without-loops = The program does not finish even on this small input, though it has no loops. Look for a recursion that goes on too long, or for work on a huge number, string or list.
explain-too-slow = The program finishes on small inputs, so most likely it does not hang but is too slow on large ones. Count its steps for the largest input, and look for work that it repeats.
explain-unstable = The program gives different results on the same input. Look for a variable that is never given a value, an index outside an array, or random numbers.

explain-pascal-abc = This is PascalABC.NET, and the judge runs Free Pascal. { $advice }
explain-abc-short-program = A program cannot start with ##. Declare variables under var, and put the statements between begin and end.
explain-abc-for-var = Instead of “for var i := …”, declare “var i: integer;” before begin and write “for i := …”.
explain-abc-var = Instead of “var x := …”, declare “var x: integer;” before begin and write “x := …”.
explain-abc-inner-var = Variables cannot be declared between begin and end. Move this var above begin.
explain-abc-read = There is no ReadInteger or the like. Instead of “n := ReadInteger”, write “read(n)”.
explain-abc-matrix = There are no ready functions that read or fill an array. Use for loops with “read(a[i, j])”.
explain-abc-array = Instead of “new integer[n, m]” and “array[,]”, declare “a: array[1..100, 1..100] of integer;” with the sizes that you need.
explain-abc-print = Instead of Print and Println, use write and writeln, and print the spaces yourself: write(x, ' ').
explain-abc-foreach = Instead of “foreach x in a do”, write “for x in a do”, and declare x before begin.
explain-abc-loop = Instead of “loop n do”, write “for i := 1 to n do”.
explain-abc-tuple = Instead of “(a, b) := …”, assign each variable in a statement of its own.
explain-abc-length = Instead of “s.Length”, write “length(s)”.
explain-abc-swap = Instead of “Swap(a, b)”, write “t := a; a := b; b := t”.
explain-abc-library = Its graphics units and BigInteger are not here. The widest whole type is int64.
