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
cli-no-solver = This problem has no reference solution.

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
