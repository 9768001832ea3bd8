## Failures

cli-error = Error:
cli-failed = Kletka could not finish: { $detail }
cli-bad-database = --database and KLETKA_DATABASE take a PostgreSQL address, such as postgres://kletka@localhost/kletka. Leave both out to use SQLite.
cli-no-data-folder = There is no home folder to keep data in. Name a folder with --data DIR.
cli-not-a-folder = { $file } is a file, but a folder is needed.
cli-file-missing = There is no file or folder { $file }.
cli-file-forbidden = You have no permission to use { $file }.
cli-file-is-folder = { $file } is a folder, but a file is needed.
cli-file-failed = Cannot use { $file }: { $detail }
cli-file-too-large = { $file } is too large: the limit is { $limit }.
cli-kib = { $count } KiB
cli-mib = { $count } MiB
cli-bad-input = { $file } is not a valid input for this problem.
cli-type-input = Type the input, then press Ctrl+D.
cli-unknown-problem = There is no problem “{ $name }”.
cli-did-you-mean = Did you mean { $name }?
cli-see-problems = `kletka problems` lists them all.
cli-package-has-errors = The package has errors, so it cannot be used:
cli-many-packages = { $file } holds several problems: { $names }. Name the folder of one of them.
cli-try-path = For the package in this folder, write ./{ $name }
cli-not-a-program = { $file } cannot be judged.
cli-unknown-language = There is no language “{ $name }”.
cli-unknown-extension = The name { $file } does not tell its language. Add --language ID.
cli-answer-problem = This problem takes an answer typed by hand, not a program. Type it on the site.

## Mistaken calls

usage-unknown-command = There is no command “{ $name }”.
usage-no-command = Name a command.
usage-unknown-argument = This command does not take “{ $argument }”.
usage-missing-argument = Missing: { $argument }.
usage-not-utf8 = An argument is not UTF-8 text.
usage-conflict = { $argument } cannot be used with { $other }.
usage-repeated = { $argument } can be given only once.
usage-bad-value = “{ $value }” does not suit { $argument }.
usage-missing-value = { $argument } needs a value.
usage-choices = Choose from: { $values }.
usage-form = Usage: { $usage }
usage-see-help = Add --help to see descriptions and examples.

## kletka check

cli-check-right = The answer is right.
cli-check-wrong = The answer is wrong.
cli-no-reason = The checker gave no reason.
cli-both-standard = Only one of the two files can come from standard input.

## Tables

cli-column-test = Test
cli-column-verdict = Verdict
cli-column-time = Time, ms
cli-column-memory = Memory, MiB
cli-column-group = Group
cli-column-points = Points
cli-column-solution = Solution
cli-column-number = No.
cli-column-slug = Slug
cli-column-title = Title
cli-column-kind = Send
cli-column-rating = Rating
cli-kind = { $kind ->
        [answer] an answer
       *[code] a program
    }

## kletka show

cli-limits = Time: { $seconds } s. Memory: { $mib } MiB.
cli-limits-inferred = Time: set by measuring the package's solutions. Memory: { $mib } MiB.
cli-files = Read standard input or { $input }; write standard output or { $output }.
cli-by-hand = Solved by hand. The site gives each pupil their own variant.
cli-examples = Examples
cli-input = Input
cli-output = Output
cli-origin = Source: { $origin }
cli-no-statement = This problem has no statement.
cli-statement-is-pdf = The statement is the package's file `{ $file }`.

## Reports

cli-queued = Waiting in the queue
cli-choosing-tests = Choosing the tests
cli-compiling = Compiling
cli-running = Running the tests
cli-explaining = Looking for the cause
cli-skipped = { $count ->
        [one] { $count } test was
       *[other] { $count } tests were
    } not run.
cli-points = Points: { $score } of { $max }.
cli-failed-test = It failed on the test { $name }.
cli-counterexample = A small input on which the program fails
cli-right-answer = A right answer
cli-your-answer = Your answer
cli-nothing = (nothing)
cli-the-line = Where it goes wrong
cli-hint = Hint
cli-not-explained = The search for the cause failed, which does not change the verdict. { $reason }

## kletka verify

cli-verifying = Verifying { $name }
cli-warning = Warning:
cli-verify-all-sound = All { $count } problems passed.
cli-verify-some-failed = Of { $count } problems, these have errors: { $names }.

## kletka doctor

cli-doctor-testing = Trying each language
cli-doctor-isolation = Isolation
cli-doctor-namespaces = Namespaces and seccomp: the strongest level.
cli-doctor-landlock = Landlock and seccomp: the second level.
cli-doctor-no-isolation = Programs cannot be isolated here, so none will be judged.
cli-doctor-languages = Languages
cli-doctor-slots = Programs run at once: { $count }
cli-doctor-cache = Cache, which can be deleted at any time: { $folder }

## kletka submit

cli-no-token = The site needs a token to know who you are.
cli-get-token = Make one in your profile on the site, and put it in KLETKA_TOKEN or after --token.
cli-bad-token = The token has a blank or a character that no token has. Copy it again.
cli-bad-server = --server takes the site's address, such as http://192.168.1.10:8080
cli-server-unreachable = Cannot reach { $url } ({ $detail }).
cli-server-moved = The site is at another address. If you trust it, use --server { $url }
cli-server-foreign = { $url } does not answer as Kletka does (HTTP { $status }). Check the address.
cli-server-refused = The site says: { $detail }
cli-submitted = Sent: { $url }
cli-submit-is-stored = The program was received, so do not send it again. Its result will be at { $url }
