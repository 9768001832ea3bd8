## Advice that was confirmed by making the change, or is plain from the source

advice-with-example = { $advice } Try this: { $example }
advice-misspelt = This looks like a typo: “{ $name }” should be “{ $other }”.
advice-letter-case = Capital and small letters differ: write “{ $other }” instead of “{ $name }”.
advice-assignment-in-condition = The condition has a single =, which assigns. To compare, write ==.
advice-comparison-for-assignment = == only compares, and changes nothing. To assign a value, write a single =.
advice-assignment-reversed = The variable that gets the value goes on the left of =, and the expression on the right.
advice-comparison-signs = In a comparison of two characters, = comes second, with no space before it: <=, >=.
advice-comparison-chain = A chain of comparisons does not work here as it does in mathematics. Write two comparisons and join them.
advice-compare-each = Each side of “and” or “or” must be a whole comparison, with its own variable and sign.
advice-and-or-words = Conditions are joined with the words “and” and “or”.
advice-signs-swapped = The signs are the wrong way round, which makes a plain assignment. Write += or -=.
advice-signs-together = The signs of +=, -= and *= have no space between them.
advice-times-sign = The multiplication sign cannot be left out: write *.
advice-used-before-read = The value is worked out before the input is read, and it is not worked out again later. Move this line below the reading.
advice-sides-swapped = The variable on the left of the assignment sign is the one that gets the value. The sides are swapped here.
advice-space-between = The values are printed with nothing between them. Print a space there.
advice-input-form = A number is read like this: input() gives a string, int() turns it into a number, and the result is assigned to a variable.
advice-commas-in-call = Inside the brackets, values are separated by commas, not semicolons.
advice-program-name = A program's name is one word in Latin letters, and does not begin with a digit. You may also remove this line.
advice-increment-assigned = ++ and -- change the variable by themselves, and the assignment puts the old value back. Remove it.
advice-exit-code = return in main does not print the answer: it tells whether the program ended well. Print the answer, and return 0.
advice-vector-is-empty = The vector { $name } is made empty, so it has no numbered elements. Give it a size, as in { $name }(n), or add elements with push_back.
advice-read-in-loop = The number is read once, before the loop, and stays the same on every pass. Move this line to the start of the loop's body.
advice-input-not-stored = What is read here is not kept. Assign it to a variable.
advice-item-is-no-index = The loop goes through the items themselves, not their numbers: { $name } is already an item.
advice-times-is-star = Multiplication is written with an asterisk.
advice-sum-needs-brackets = Division is done before addition and subtraction. To divide the whole sum, put it in brackets.
advice-decimal-point = A fraction is written with a point, not a comma.
advice-index-brackets = An index goes in square brackets, not round ones.
advice-call-brackets = A function's arguments go in round brackets.
advice-not-called = Without round brackets, { $name } is not called. Add them, even if they are empty.
advice-bracket-missing = A closing bracket is missing on this line. Count the brackets: each opening one needs its pair.
advice-bracket-extra = This line has a closing bracket too many, or lacks an opening one. Count the brackets.
advice-semicolon-missing = A semicolon is missing at the end of this line.
advice-text-needs-quotes = Text goes in quotes. Without them, { $name } is taken for the name of a variable.
advice-quoted-expression = Text in quotes is printed as it is. To print the value, remove the quotes.
advice-keyword-as-name = { $name } is a keyword, so a variable cannot have that name. Choose another.
advice-define-before-call = The function { $name } is called before it is defined. Move its definition up.
advice-no-first-value = The variable { $name } has no starting value. Assign one above: a sum usually starts from 0, and a product from 1.
advice-never-set = The variable { $name } is used, but never gets a value. Read it or assign to it first.
advice-product-from-zero = The product { $name } starts from zero, so it stays zero. Start from 1.
advice-record-from-zero = The search for the minimum or maximum starts from { $name } = 0. But the numbers may all be above zero, or all below it, and then the answer stays 0. Start from the first number, or from one that is above all of them (for a minimum) or below all of them (for a maximum).
advice-total-overwritten = Each pass of the loop gives { $name } a new value, and the total so far is lost. Add to the old value.
advice-reset-in-loop = The variable { $name } gets its starting value anew on each pass of the loop. Move this line up, before the loop.
advice-value-lost = After this line the old value of { $name } is lost, and the next line still needs it. Save it in another variable first.
advice-result-unused = A value is worked out here and goes nowhere. Store it in a variable, print it, or return it.
advice-result-not-stored = The new value is worked out but not kept: the variable itself does not change. Assign it.
advice-result-not-printed = The value is worked out but not printed. Give it to print.
advice-result-not-returned = The function works out a value but does not return it. It needs return.
advice-no-return = The function { $name } returns no result. Add return with the value that you need.
advice-nothing-printed = The program reads its input but prints nothing. Print the answer.
advice-loop-never-changes = Nothing in the loop's condition ({ $name }) changes inside it, so it never ends. Change the variable, or read a new value, inside the loop.
advice-step-goes-away = The variable { $name } changes in the wrong direction, so the loop does not end.
advice-empty-body = A semicolon right after the heading of { $name } is an empty statement, so what follows does not belong to { $name }. Remove it.
advice-inside-block = This line is inside the loop, and runs on every pass. Move it below the loop's end.
advice-if-for-else-if = This if is tested even when the one before it was true. For only one branch to run, join them with else if.

## Python

advice-input-is-text = input() gives a string, not a number: adding strings glues them, and they compare alphabetically. Turn what you read into a number with { $name }().
advice-split-is-text = split() gives strings, not numbers. Turn each into a number with { $name }().
advice-numbers-in-one-line = To read several numbers from one line, cut it up with split() and apply int() to each part.
advice-numbers-in-own-lines = The numbers are on separate lines, and input() reads only one. Each number needs its own input().
advice-map-is-no-list = The result of map() is not a list: it has no length and no indices. Turn it into one with list().
advice-first-line-unread = This takes the first line of the input for the list, but the list comes after it. Read the first line before this one.
advice-one-number = To read one number, you need neither split() nor map().
advice-list-of-numbers = int() turns one string into a number, and split() gives several. Apply int() to each with map().
advice-read-fraction = The input has a fractional number, and int() reads only whole ones. Use float().
advice-read-whole = float() gives a fractional number, and a whole one is needed here. Use int().
advice-else-takes-no-condition = else takes no condition. Remove the condition, or write elif instead of else.
advice-else-if = In Python, “else if” is one word: elif.
advice-elif-needs-condition = elif needs a condition. For all the remaining cases, write else.
advice-else-without-if = This branch has no if of its own. Put it right under its if, and indent all the lines between them.
advice-python-calls-it = Python writes this differently: { $name }.
advice-no-increment = Python has no ++ or --.
advice-colon-for-then = In Python, the heading of a condition or a loop ends with a colon and nothing else.
advice-colon-missing = A colon is missing at the end of this line.
advice-python-for = Python writes a counting loop with in and range, for example: for i in range(n):
advice-no-declarations = Python has no declarations: assigning a value is enough.
advice-bad-name = “{ $name }” cannot be a variable's name. A name is one word of letters, digits and _, and does not begin with a digit.
advice-comma-missing = A comma is missing between the values in print.
advice-comment-sign = A comment in Python begins with #.
advice-def-needs-brackets = A function's name needs round brackets after it, even with no parameters.
advice-import-module = The module { $name } is not imported. Begin the program with: import { $name }
advice-import-from-math = { $name } belongs to the module math. Begin the program with: from math import { $name }
advice-outer-variable = The function assigns to { $name }, so it takes that variable for its own, not the outer one. Pass it as a parameter, or begin the function with: global { $name }
advice-inner-variable = The variable { $name } is made inside a function, and cannot be seen outside it. Return its value, and store the result of the call.
advice-loop-needs-range = To go through consecutive numbers, a for loop needs range().
advice-range-needs-length = range() expects a number, and got a list. Take its length with len().
advice-range-stops-early = range() leaves out its last bound: range(1, 5) gives 1, 2, 3, 4.
advice-range-from-zero = range(n) counts from zero and stops before n: range(3) gives 0, 1, 2.
advice-range-goes-up = By itself range() counts only upwards. To go down, give it the step -1.
advice-number-has-no-digits = A number has no length and no indices. Get its digits with % and //, or turn it into a string.
advice-number-joined-to-text = A string cannot be added to a number. Turn the number into a string with str(), or list them in print with commas.
advice-number-is-not-text = A number is compared with a string here, and those are never equal: 5 and "5" are different values.
advice-join-needs-text = join() takes only strings, so numbers must be turned into strings first.
advice-name-hides-function = A variable is called { $name }, like a built-in function, which then cannot be called. Rename the variable.
advice-method-gives-nothing = { $name }() changes the list itself and returns nothing, so the variable gets None. Leave out the assignment.
advice-list-is-empty = The list { $name } is empty, so it has no item to change. New items are added with append().
advice-rows-are-one-list = Multiplying a list does not copy the rows of a table: they are all one and the same list.
advice-never-called = The function { $name } is defined, but never called. End the program with: { $name }()
advice-print-for-return = The function { $name } prints a value but does not return it, so calling it gives None. Write return instead of print.
advice-loop-is-empty = This loop's body is only pass, so it does nothing. The lines to be repeated go under its heading, indented.
advice-step-inside-if = The variable { $name } changes only inside the if, and otherwise the loop stands still. Indent this line less.
advice-inside-loop = Its indent puts this line inside the loop, and it belongs after it. Line it up with the loop's heading.
advice-outside-loop = This line runs only after the loop, and it should be repeated. Indent it like the loop's body.
advice-outside-if = This line runs whatever the condition is. Indent it into the branch.
advice-if-for-elif = This if is tested even when the one before it was true. For only one branch to run, write elif.
advice-power-sign = In Python, ^ is not a power. Powers are written with **.
advice-whole-division = / always gives a fractional number. Whole division is written //.
advice-exact-division = // drops the fractional part. To keep it, divide with /.
advice-f-string = For a value to be put into the braces, the string needs the letter f before its quote.

## Pascal

advice-uses-unit = { $name } belongs to the unit { $other }. Name it at the start of the program, before var: uses { $other };
advice-pascal-undeclared = The name “{ $name }” is not declared. Every variable, loop counters too, is listed under var, for example: var { $name }: integer;
advice-pascal-assignment = In Pascal, := assigns, with no space inside. A single = only compares.
advice-pascal-comparison = Pascal compares with a single =.
advice-pascal-constant = A constant is given its value with =, without a colon.
advice-pascal-calls-it = Pascal writes this differently: { $name }.
advice-comparisons-need-brackets = Next to “and” or “or”, each comparison goes in brackets.
advice-apostrophes = Pascal puts text in single quotes, not double ones.
advice-pascal-division = / always gives a fractional number, and a whole one is needed here. Divide with div, or declare the variable as real.
advice-fraction-in-whole = The variable { $name } is whole, and the value is fractional. Round it with round or trunc, or declare the variable as real.
advice-div-needs-whole = div and mod work only on whole numbers. Declare the variables as integer rather than real, and do not divide with /.
advice-pascal-power = Pascal has no sign for a power. A square is sqr(x) or x * x, and other powers are made by multiplying.
advice-pascal-increment = Pascal has no ++ or --.
advice-pascal-read = read returns nothing: the variable goes in its brackets.
advice-pascal-return = Pascal has no return. The result is assigned to the function's name, or given to exit.
advice-pascal-no-result = The function { $name } returns no result. Assign it to the function's name: { $name } := …
advice-pascal-step = Pascal's for has no step: it goes by ones, up (to) or down (downto). For another step, use while.
advice-pascal-downto = A loop with to counts only up, and one with downto only down. Otherwise it does not run at all.
advice-pascal-else-condition = else takes no condition. Remove it, or write: else if … then
advice-pascal-declaration = A declaration has a colon between the names and the type.
advice-pascal-var-parameter = The procedure changes only its own copy of the parameter. To change the variable itself, put var before the parameter.
advice-pascal-fraction-format = A fractional number is printed like 2.5E+000. Say after it how many decimal places you want.
advice-then-and-do = “if” is followed by “then”; “for” and “while” are followed by “do”.
advice-until-is-reversed = until takes the condition for ending the loop, not for going on. Write the opposite one.
advice-array-bounds = An array is given both bounds of its index, with two dots between them.
advice-array-size = An array's bounds must be known in advance, so a variable will not do. Take the greatest size in the statement.
advice-string-from-one = Pascal numbers the characters of a string from 1.
advice-var-missing = The word var is missing before the declaration.
advice-begin-missing = The word begin is missing before the first statement.
advice-begin-not-closed = Going by the indents, the begin on line { $name } has no end of its own.
advice-needs-begin-end = Only the one next statement belongs to { $name }, whatever the indents are. Put several between begin and end.
advice-semicolon-before-else = No semicolon may stand before else. Remove it from the end of the statement above.
advice-last-full-stop = The last end is followed by a full stop.
advice-early-full-stop = Only the very last end has a full stop. This one needs a semicolon.

## C and C++

advice-namespace-std = Its full name is std::{ $name }. Write it so, or add this line after #include: using namespace std;
advice-include-header = { $name } needs a library. Begin the program with: #include <{ $other }>
advice-include-form = A library is added with #include, and its name goes in angle brackets.
advice-stream-arrows = Reading needs >> before each variable, and printing needs << before each value.
advice-stream-commas = In cin and cout, values are separated by >> and <<, not by commas.
advice-cin-endl = endl is only for printing. cin moves on to the next line by itself.
advice-cout-needs-brackets = << is done before comparisons, so such an expression in cout goes in brackets.
advice-condition-needs-brackets = The whole condition of if or while goes in round brackets.
advice-c-else-condition = else takes no condition. Remove it, or write else if.
advice-c-calls-it = C and C++ write this differently: { $name }.
advice-c-power = C and C++ have no sign for a power, and ^ means something else. Multiply the numbers: x * x.
advice-c-for = The heading of for has three parts, with two semicolons between them.
advice-c-quotes = One character goes in single quotes, and a string in double ones.
advice-c-reference = The function changes only its own copy of the parameter. To change the variable itself, put & before the parameter.
advice-c-whole-division = Dividing a whole number by a whole number drops the fractional part. Make one of them fractional.
advice-pow-is-fractional = pow gives a fractional number, and a large one is printed like 1e+06. Multiply whole numbers, or convert the result.
advice-counter-undeclared = The counter { $name } is not declared. Put its type before it.
advice-out-of-scope = The variable { $name } cannot be seen here: it lasts only from its declaration to the end of that block or loop. Declare it higher up.
advice-declared-again = A type before the name makes a new variable { $name }, and the old one does not change. Remove the type.
advice-main-needs-brackets = main needs round brackets after it.
advice-semicolon-after-heading = No semicolon may follow the heading of a function.
advice-parameter-types = Each parameter of a function needs its own type.
advice-remainder-needs-whole = Only whole numbers have a remainder %, and one here is fractional. Use int or long long; pow and sqrt give fractional numbers too.
advice-same-types = Both numbers in { $name } must have one type: both int, say, or both long long.
advice-two-at-a-time = max and min compare only two numbers. For three, write: max(a, max(b, c))
advice-scanf-address = In scanf, the name of a numeric variable needs & before it.
advice-printf-address = printf needs no &: with it, the variable's address is printed instead of its value.
advice-break-missing = Without break, the program goes on into the next case. End each branch with break.
advice-needs-braces = Only the one next statement belongs to { $name }, whatever the indents are. Put several in braces.
advice-brace-not-closed = Going by the indents, the brace on line { $name } is never closed.

## For a program that has no arrays

advice-plain-answer = Think of rare cases and of the largest input: does each number fit its type?
advice-plain-crash = Think of edge cases and of the largest input: is there a division by zero, or too deep a recursion?
advice-plain-memory = It runs out of memory on another test. Look for a string, a number or a recursion that grows without end.
advice-plain-only-large = The program failed on an input of { $kib } KiB. That is too large to show, and we found no smaller one. Check that the numbers fit their type.
advice-plain-unstable = The program gives different results on the same input. Look for a variable with no starting value, or for random numbers.
advice-plain-qualifier = This variable has no parts, so no square brackets or dot may follow it. A number's digits are found by division and remainder.
advice-plain-bad-memory = The program touched memory that is not its own. Check how the variables are read, and that any recursion ends.
advice-plain-bad-size = The length of a string came out negative or far too large. Check how it is worked out.

## Errors for which no change was confirmed

explain-string-index = The string has no character with that number. Compare the number with the string's length.
explain-none = There is None, that is “nothing”, in place of a value. It comes from a function without return, and from print(), sort() and append().
explain-not-iterable = Several values are needed here, and there is only one. range() gives a run of numbers, and split() cuts up a line.
explain-not-callable = Round brackets follow something that is not a function. Is a * or a comma missing?
explain-not-subscriptable = Square brackets follow a value that has no parts. Check what this variable holds.
explain-no-length = This value has no length. Check what len() is given.
explain-no-member = This value has no “{ $name }”. Check the spelling, and the type of what stands before the dot.
explain-no-such-import = The module has no “{ $name }”. Check its spelling.
explain-mixed-types = This cannot be done with values of these types. Check what stands on each side of the sign: a number, a string or a condition.
explain-wrong-type = A value here has the wrong type. Check which of your values are numbers and which are strings.
explain-wrong-value = A function was given a value that it cannot work with. Print it before this line, and check it.
explain-bad-argument = The function has no such named parameter. Check its spelling: print has sep and end.
explain-math-domain = The operation is undefined: the root of a negative number, say. Test the value before you use it.
explain-too-large-fraction = The number is too large for a fractional type. Keep to whole numbers: divide with //.
explain-not-found = The value that the program looks for is not there. Test for it first with in.
explain-zero-step = The step of range() cannot be zero.
explain-tuple-is-fixed = A tuple cannot be changed. Make a list, in square brackets.
explain-changed-in-loop = A dictionary or set changes while a loop goes through it. Go through a copy: list(…).
explain-extra-indent = This line has an indent that it should not have. Only the lines after a heading with a colon are indented.
explain-return-outside = return belongs only inside a function. To show the answer, print it; if this is part of a function, check the indent.
explain-break-outside = break and continue belong only inside a loop. Check where the loop ends.
explain-leading-zero = A number cannot begin with a zero. Remove it.
explain-number-and-name = A number runs into letters. Put a sign between them; a name cannot begin with a digit.
explain-comma = A comma or a sign is missing between two values.
explain-not-assignable = A value can be stored only in a variable, and this is an expression or a constant.
explain-f-string = The f-string is wrong. Each pair of braces must hold an expression, and quotes inside must differ from the outer ones.
explain-backslash = A backslash is not allowed here. Division is /, and \n goes only inside quotes.
explain-name-expected = A name is expected here. Look for an extra comma or a missing word.
explain-condition-needed = A condition is needed here, and this is just a value. Compare it with something, for example: x <> 0
explain-not-printable = Such a value cannot be read or printed whole. Do it one number at a time, in a loop.
explain-constant-needed = This needs a number that is known before the program runs, not a variable.
explain-constant-range = This number is outside the allowed bounds. Compare it with the declaration.
explain-same-case = This value already has a branch of its own.
explain-local-counter = The counter of a loop in a procedure or function must be declared in its own var section.
explain-bad-type = There is no such type. Whole numbers are integer and int64, fractional ones real, and text is string.
explain-whole-format = Decimal places are given only for fractional numbers. Remove the second colon and its number.
explain-no-value = This procedure or function returns nothing, so it cannot be printed or used in an expression.
explain-fitting-arguments = The function does not take such arguments. Check their number, order and types.
explain-kinds = The types differ: { $expected } is expected here, and this is { $found }. Check how the variables are declared.
explain-kind-whole = a whole number
explain-kind-fraction = a fractional number
explain-kind-text = a string
explain-kind-character = one character
explain-kind-condition = a condition
explain-kind-array = a whole array
explain-kind-other = a value of another type
explain-redeclared = This name is already declared. A type goes only before a variable's first mention; a new one needs another name.
explain-else-without-if = This else has no if of its own. Put several statements after if in braces, and no semicolon after the condition.
explain-value-expected = A value is missing here. Look for an extra sign, or a missing number or name.
explain-outside-function = This line lies outside any function, or begins with an unknown type. Check its spelling, and look above for a closing brace too many.
explain-nested-function = A function cannot be defined inside another. Move it up, or close the one before with a brace.
explain-return-type = return does not fit the function's type: void returns nothing, and all others must return a value.
explain-no-main = The program has no function main, where it would start. Check the name: int main()

## “Show me where”

locate-found = The mistake is most likely here: after one small edit of this line, the program passes all the small inputs. Check its signs, numbers and variables.
locate-not-found = We cannot point to a line: none of the small edits that we tried made the program right. There may be several mistakes, or the method itself may be wrong.
locate-button = Show me where
locate-about = This is a hint: we try to find the line, and mending it is up to you.
locate-waiting = Looking for the line…
locate-not-possible = A line can be looked for only in a program that has a counterexample.
locate-too-many = Wait until the search in your earlier submissions has ended.
