help-heading-usage = Usage:
help-heading-examples = Examples:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options

help-kletka = Kletka: a practice archive and judge for school informatics
help-examples =
    kletka serve
    kletka show cities
    kletka judge cities solution.pas
    kletka judge --help

help-any-help = Show help
help-any-version = Show the version
help-any-data = The folder for all data. Default: KLETKA_DATA, or else ~/.local/share/kletka
help-any-database = The address of a PostgreSQL database. Default: KLETKA_DATABASE, or else SQLite in the data folder
help-any-locale = The language of messages. Default: the system's
help-any-json = Print JSON
help-any-problem = A slug, a catalogue number, or a package's path (it has a / or ends in .zip, .7z or .kpp)
help-any-language = The program's language, such as pascal, python or cpp. Default: by the file's extension

help-judge = Judge a program, and explain why it fails
help-judge-file = The source file
help-judge-all-tests = Also run the tests that would be skipped; the score stays the same
help-judge-no-explain = Do not look for the cause of a failure
help-judge-locate = Look for the line of the mistake by trying small edits of the program
help-judge-examples =
    kletka judge cities solution.pas
    kletka judge cities solution.py --language pypy --all-tests
    kletka judge ./my-problem solution.cpp --json

help-solve = Print the reference answer for an input
help-solve-input = The input file. Default: standard input
help-solve-examples =
    kletka solve perimeter input.txt
    printf '2\n1 1\n1 2\n' | kletka solve perimeter

help-describe = Print a description of the input that fits a problem's tests
help-describe-examples =
    kletka describe ./my-problem

help-check = Say whether an output is a right answer, and if not, why
help-check-input = The input file, or - for standard input
help-check-output = The output to check, or - for standard input
help-check-examples =
    kletka check cities input.txt output.txt
    python3 solution.py < input.txt | kletka check cities input.txt -

help-problems = List the problems
help-problems-examples =
    kletka problems
    kletka problems --json

help-show = Print a problem's statement
help-show-examples =
    kletka show cities
    kletka show 38194 --locale ru

help-verify = Check that problems have valid tests and that their solutions get the expected results
help-verify-problems = Slugs, catalogue numbers or paths of packages. Default: every problem
help-verify-save-seeds = Choose the tests of a described problem anew, and record them in its judge.yaml
help-verify-examples =
    kletka verify
    kletka verify cities ./my-problem --json

help-submit = Send a program to a site and follow the result
help-submit-problem = The problem's slug on the site
help-submit-file = The source file
help-submit-server = The site's address
help-submit-token = Your API token, from your profile on the site. Default: KLETKA_TOKEN, which other users of this computer cannot see
help-submit-examples =
    export KLETKA_TOKEN=…
    kletka submit cities solution.pas --server http://127.0.0.1:8080

help-doctor = Show how programs are isolated, which languages work, and how to mend what is missing
help-doctor-examples =
    kletka doctor
    kletka doctor --json

help-completions = Print a completion script for a shell
help-completions-shell = bash, zsh, fish, elvish or powershell
help-completions-examples = kletka completions bash > ~/.local/share/bash-completion/completions/kletka

help-manual = Write the manual pages
help-manual-folder = The folder for them
help-manual-examples = kletka manual ~/.local/share/man/man1
