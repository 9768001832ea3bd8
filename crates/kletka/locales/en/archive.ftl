## The site's own troubles

archive-internal = Something went wrong on our side. The cause is in the server's log.
archive-busy = The server is busy. Try again in a minute.
archive-database-away = The database is not answering. Try again in a minute.
archive-disk-full = The server's disk is full or cannot be written to, so this was not saved. All earlier work is safe. Tell the administrator.
archive-database-damaged = The site's database is damaged. The administrator has to restore it from a backup.
archive-out-of-descriptors = Kletka has nearly as many files open as it may. Raise its limit: `ulimit -n`, or `LimitNOFILE` in systemd.
archive-bad-data-folder = { $path } cannot be the data folder: { $cause }
archive-untrusted = the server could not prove who it is ({ $cause }). PostgreSQL on another machine needs TLS and a certificate for the name in the URL. For a certificate of your own, add ?sslrootcert=FILE to the URL. Only on a network that you trust, add ?sslmode=prefer to go without the check.
archive-not-utf8 = This PostgreSQL database has the encoding { $encoding }, and Kletka needs UTF8. Make one with `createdb --encoding UTF8 --locale C --template template0 NEW`. If the old one holds a site, copy it with `pg_dump OLD | psql NEW`.
archive-on-postgresql = This site is on PostgreSQL, but neither KLETKA_DATABASE nor --database is given. Nothing was done. Give the database's URL, or, to go back to SQLite, delete the file { $mark }.
archive-bad-database-url = The database's address must look like postgres://user@host/database.
archive-needs-room = its disk is full or cannot be written to. Free a few megabytes and try again.
archive-cannot-open-database = Cannot open the database ({ $place }): { $cause }
archive-newer-database = This database was made by a newer Kletka: its format is { $found }, and this version knows formats up to { $known }. Upgrade Kletka.
archive-other-release = This problem needs another version of Kletka than this server runs.
archive-no-database-right = The database role lacks a right. For a worker, start the site first, and then run `kletka database grant-worker ROLE` as the database's owner.
archive-roles-need-postgres = Only PostgreSQL has roles. Give its address with --database.
archive-no-role = PostgreSQL has no role “{ $role }”. Make one with `createuser --pwprompt`.
archive-mighty-role = The role “{ $role }” could still reach passwords: it is a superuser, owns the tables or has rights through another role. Nothing was changed. Make a new role for workers.

## Who may do what

archive-log-in-first = Log in first.
archive-staff-only = This is for teachers only.
archive-admins-only = This is for administrators only.
archive-last-admin = This is the only administrator. Appoint another one first.

## Accounts

archive-bad-login = A login starts with a letter or a digit, has only letters, digits, dots, hyphens and underscores, and is at most { $count } characters long.
archive-mixed-login = The login mixes Latin and Cyrillic letters. Use one alphabet.
archive-login-taken = The login { $login } is taken.
archive-long-name = The name is too long: the limit is { $count } characters.
archive-short-password = The password is too short: it needs at least { $count } characters.
archive-long-password = The password is too long: the limit is { $count } characters.
archive-wrong-password = Wrong login or password. Check the keyboard layout and Caps Lock.
archive-wrong-old-password = The current password is wrong.
archive-too-many-log-ins = Too many wrong passwords. Try again in { $seconds } s, or ask your teacher to lift the lock-out.
archive-blocked = This account is blocked. Ask an administrator.
archive-password-issued = This form has already issued its passwords, and they cannot be shown again. Nothing has changed. If a password is lost, issue a new one.
archive-too-many-accounts = Too many people are registering at once. Try again in { $seconds } s.
archive-registration-closed = Registration is closed. Ask your teacher for an account.
archive-bad-setup-link = This link no longer works. If the site has no administrator yet, use the link that `kletka serve` printed last.
archive-no-person = There is no such person.
archive-no-login = Nobody has the login “{ $login }”.
archive-bad-token = This API token is unknown or has been revoked.
archive-no-token = There is no such token.
archive-token-made = This form has already made a token, which cannot be shown again. Nothing has changed.
archive-too-many-tokens = You have reached the limit of { $count } tokens. Revoke one that you no longer need.

## The catalogue

archive-no-problem = There is no problem “{ $name }”.
archive-no-unit = There is no such unit.
archive-bad-choice = { $name } cannot be “{ $found }”. The choices are: { $choices }.
archive-bad-cursor = This cursor is not from a list in this order. Start from the first page.
archive-bad-limit = limit must be from 1 to { $most }.
archive-long-search = The search is too long: the limit is { $count } characters.
archive-no-hint = There is no such hint.
archive-hints-in-order = Hints open in order. Open the earlier one first.
archive-no-editorial = This problem has no editorial.
archive-editorial-closed = The editorial opens when you solve the problem, or when you choose to read it early.

## Submissions

archive-no-submission = There is no such submission.
archive-no-run = There is no such run. Runs are kept for an hour at most.
archive-needs-program = This problem takes a program, not a typed answer.
archive-needs-answer = This problem takes a typed answer, not a program.
archive-empty-answer = The answer is empty.
archive-large-answer = The answer is too large: the limit is { $kib } KiB.
archive-large-input = The input is too large: the limit is { $kib } KiB.
archive-large-source = The program is too large: the limit is { $kib } KiB.
archive-draft-changed = That draft has been changed or deleted in another tab, so nothing was done with it.
archive-bad-language = This problem cannot be sent in “{ $language }” here. The choices are: { $choices }.
archive-no-language = Choose the program's language: { $choices }.
archive-no-languages = This site can judge none of the problem's languages now. Tell the administrator.
archive-key-reused = This Idempotency-Key was already used for a different submission.
archive-queue-full = You have reached the limit of { $count } programs waiting to be judged. Wait for their verdicts, and then send this one.
archive-daily-submissions = You have reached the limit for 24 hours: { $count } submissions, or { $mib } MB with their reports. Send this one later.
archive-daily-drafts = You have saved { $mib } MB of drafts in 24 hours, so this long text was not saved. Keep a copy of it.
archive-daily-comments = You have reached the limit of { $count } comments in 24 hours. Send this one later.
archive-too-many-answers = Too many wrong answers in a row. Check your work and try again in { $seconds } s.
archive-no-answer-rejudge = A typed answer cannot be judged again.
archive-judge-failed = The judge failed on this program several times. That is our fault, and the attempt does not count.
archive-judge-lost = Judging was cut off several times. The attempt does not count; tell the administrator.
archive-judge-no-language = No judge has the language { $language } now. The attempt does not count; tell the administrator.
