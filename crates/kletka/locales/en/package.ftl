# Reading, writing and importing problem packages.

## Putting a diagnostic together

package-at = { $place }: { $fault }
package-with-remedy = { $fault } { $remedy }

## Files and archives

package-not-found = No problem was found there: it needs a problem.yaml, a problem.xml of Polygon or PCMS, or tests such as 01 and 01.a or 1.in and 1.out.
package-missing-file = The file { $file } is missing.
package-file-away = Cannot get { $file } just now: { $detail }
package-unreadable-file = Cannot read { $file }: { $detail }.
package-bad-zip = This is not a zip archive or a 7z archive, or it is damaged ({ $detail }). Unpack a RAR or tar archive first.
package-7z-method = This archive has a password or an unusual compression method. Pack it again with the usual settings.
package-cannot-unpack = The archive could not be unpacked to a temporary file: { $detail }.
package-zip-method = { $file } has a password or an unusual compression method. Pack it again as an ordinary zip.
package-escapes = The path or link { $file } does not lead to a place inside the package.
package-too-many-files = A package may hold at most { $most } files and folders.
package-too-large = Unpacked, a package may take at most { $most } GiB.
package-too-deep = The folders in { $file } are nested more than { $most } deep.
package-file-too-large = { $file } is larger than { $most } MiB.
package-too-many-sources = Statements, settings and programs may take at most { $most } MiB together.

## Settings

package-bad-yaml = Cannot read this YAML: { $detail }
package-bad-xml = Cannot read this XML: { $detail }
package-foreign-xml = This file is ignored, and the folder is read as plain tests.
package-pcms-no-checker = The source of this checker is not in the folder, so outputs are compared with the answers word by word.
package-pcms-no-interactor = The source of this interactor is not in the folder.
package-pcms-evaluator = This program, with which the jury changed the points of tests, is not run. Every passed test earns its points.
package-right-form = Write it like this: { $example }
package-comment-in-text = “{ $comment }” is taken as a comment and left out. If it is part of the text, put the whole text in quotes.
package-bad-value = “{ $key }” cannot be “{ $found }”.
package-unknown-key = Unknown key “{ $key }”.
package-known-keys = The keys are: { $keys }.
package-missing-key = “{ $key }” is missing.
package-plain-key = “{ $key }” is only for plain folders of tests; this package's format has its own way to say it.
package-set-key = Set “{ $key }” in judge.yaml.
package-unsupported = Kletka does not support this feature: { $feature }.
package-guessed-config = This file is missing; going by the other files, it is taken to say “{ $settings }”.
package-new-settings = This file belongs to format 2025-09. Add “problem_format_version: 2025-09” to problem.yaml.
package-no-time-limit = There is no time limit and no accepted solution to infer it from, so it is 2 seconds.
package-bad-flag = The default checker's flag “{ $flag }” is unknown, repeated or lacks its number.

## Tests and groups

package-no-tests = There are no tests.
package-run-generators = If the package generates its tests, run its script first.
package-no-answer = This input has no answer: { $file } is missing.
package-guessed-answer = { $file } is taken to be the answer to this input, and likewise for the other tests.
package-add-answer = Add it, or name a program to make it under “solution” in judge.yaml.
package-no-input = This answer has no .in file.
package-ignored-name = This is ignored: the format allows only Latin letters, digits, “_”, “.” and “-” in a name. Rename it if it is needed.
package-no-model = This test has no answer, and there is no accepted solution to make it.
package-no-answers = An answer problem needs its right answers under “answers”.
package-unknown-generator = A test calls the generator “{ $name }”, which is not in the package.
package-tests-decoded = The tests are not in UTF-8. They are read as { $encoding }; if the examples look wrong, name the right encoding.
package-tests-binary = The file holds zero bytes, so programs get it byte for byte, as binary data. If it is text in UTF-16, name that encoding.
package-tests-cleaned = Test files with Windows line ends, a BOM, UTF-16 or a closing Ctrl-Z: { $count }. Programs get them as plain text with LF.
package-not-scoring = “{ $key }” needs “type: scoring” in problem.yaml.
package-loose-test = This stands beside groups but is in none. Move it into a folder with a test_group.yaml.
package-unknown-group = The required group “{ $group }” does not exist, or does not come before the group that needs it.
package-score-sum = The groups add up to { $found } points, not { $expected }.
package-no-greatest-score = The problem is scored, but nothing says what its greatest score is.
package-set-range = Give the greatest score, as in “range: 0 100”.
package-equal-groups = The subtasks' points are not given, so 100 is shared equally; subtasks: { $count }.
package-ungrouped-tests = Tests that are in no group, from this one on: { $count }. They are judged but earn nothing.
package-ungrouped-needed = The full score takes them too: a program that fails one loses the points for the last group or test.
package-checker-points = The tests have no points and the checker gives its own; the greatest score is taken to be 100.

## Programs

package-unknown-language = Cannot tell what language this program is in.
package-unknown-folder = The format gives this folder no meaning, so its solutions are not run.
package-no-testlib = This program includes testlib.h, which is not in the package.
package-add-testlib = Put your copy at { $file }.
package-guessed-checker = This program is taken to be the checker.
package-unused-checker = This program is named like a checker but does not look like one, so outputs are compared with the answers word by word.
package-several-checkers = It is not clear which of these is the checker: { $files }.
package-binary-checker = The checker is only a compiled program. Put its source beside the tests, or choose a stock checker.
package-no-validator = A custom or interactive validator is asked for, but the package has none.
package-unused-validator = The package has this validator, but asks for the default one.
package-set-custom = Add “validation: custom” to problem.yaml, or remove the program.
package-validator-skipped = Kletka cannot run this input validator, so it is skipped.
package-no-grader = A custom grader is asked for, but graders/ has none.
package-grader-output = The grader printed “{ $found }” instead of a verdict and a score.
package-checker-exit = The checker failed with exit code { $code }.
package-checker-two-scores = The checker wrote both score.txt and score_multiplier.txt.
package-checker-stray-score = The checker wrote a score for a rejected output or in a pass-fail group, which the format forbids.
package-checker-no-score = The checker accepted the output but wrote no score.txt.
package-checker-bad-score = The checker gave “{ $found }” as the score.
package-checker-high-score = The checker gave { $found }, which is not between 0 and { $most }.
package-compare-spaces = Output line { $line }: the blanks differ from the answer's.

## Example solutions

package-expected-permitted = Test { $test } gives { $found }; permitted: { $expected }.
package-expected-required = No test gives any of: { $expected }.
package-expected-overall = The verdict by the package's rules is { $found }; expected: { $expected }.
package-expected-partial = A partial score is expected, but it earns the full one.
package-expected-score = The score is { $found }; expected: { $expected }.
package-expected-message = On no test does judgemessage.txt hold “{ $text }”.

## Statements

package-no-statement = There is no statement.
package-add-statement = Add statement/problem.en.md, .tex or .pdf.
package-html-statement = A statement in HTML is not shown.
package-tex-command = The TeX command { $command } is unknown and is left out.
package-tex-picture = There is no picture “{ $file }” in PNG, JPEG, GIF, WebP or SVG.
package-tex-pdf = The picture “{ $file }” is a PDF, which a page cannot show. Put a PNG or SVG of the same name beside it.
package-tex-too-deep = The TeX is nested too deeply, or a macro expands without end; part of it is left out.

## Solutions that cannot be run as they are

package-solution-not-run = This solution is not run. { $reason }
package-needs-pypy = This solution gets its expected result only under PyPy; under Python 3 it runs out of time.
package-floods = This solution is stopped for printing too much. Tools that let it go on give it its expected result.
package-needs-more-time = This solution gets its expected result only with more time: { $ms } ms.

## Export

package-unwritable-file = Cannot write { $file }: { $detail }.
package-export-answer = Only a problem that is solved by a program can be exported.
package-export-cannot = The format { $format } cannot express { $what }, so the problem would be judged differently. Try the other --format.
package-what-grading = this way of adding up points
package-what-checker-points = the points that this checker gives
package-what-dependency = a group that requires a partly scored one
package-what-test-settings = arguments or files for single tests
package-what-default-include = files included in every language
package-what-checkers = this combination of checkers
package-export-needs-rustc = The validators are in Rust: whoever uses the package needs rustc 1.95 or newer.
package-export-no-validator = The problem has no input validator, which the format asks for.
package-export-named-files = Other judges give programs only the standard streams, not the file { $file }.
package-export-hyphens = Kattis's tools allow no hyphen in the folder's name; for them, rename it to { $name }.
package-export-fractions = Some groups' points are not whole numbers, which other judges may refuse.
package-export-left-out = The solution { $file } is left out: it cannot be judged here, so its folder is unknown.
