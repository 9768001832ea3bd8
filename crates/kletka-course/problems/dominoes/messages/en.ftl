dominoes-zero = Line { $line }: cell { $cell } holds 0, but the dominoes are numbered from 1 to 32.
dominoes-apart = Line { $line }: the halves of domino { $number }, at { $other } and { $cell }, do not share a side.
dominoes-third-half = Line { $line }: domino { $number } has a third half at { $cell }.
dominoes-before = Before
dominoes-after = After turning
