## The machine

judge-no-isolation = This machine allows no sandbox, so programs will not be run. Kletka needs user namespaces (Linux 5.3 or later) or Landlock (Linux 5.13 or later). { $remedy } In a container, use Docker 23 or later. Details: { $detail }
judge-level-refused = This machine refuses the isolation level “{ $level }”. Unset KLETKA_ISOLATION to let Kletka choose. Details: { $detail }
judge-bad-isolation = KLETKA_ISOLATION is “{ $value }”; it can be “namespaces” or “landlock”.
judge-sandbox-failed = The sandbox failed: { $detail }
judge-no-room = The disk with the temporary folder is full, so programs cannot be run. Free some space or set TMPDIR to a folder on another disk.
judge-inherited-limit = There is no verdict: a program failed, but Kletka was started under a “ulimit { $option }” lower than that program is allowed. Remove the limit (look in ~/.bashrc and /etc/security/limits.conf), log in again and restart Kletka.
judge-no-cache = The cache folder cannot be used: { $detail }. Free some space or set KLETKA_CACHE to another folder.
judge-cache-temporary = The cache folder cannot be written, so languages are tested anew at every start and C++ compiles slowly. Set KLETKA_CACHE to a folder that you can write.
judge-cache-damaged = The cached file { $file } was damaged. It is no longer used, and will be made again when it is needed. If this happens again, check the disk.
judge-stopped = The work was stopped.
judge-weak-names = A program can learn whether a file outside its box exists and how big it is, though it cannot read it.
judge-weak-counting = A program's threads and files are counted at intervals, so it can pass those limits for a moment.
judge-weak-remedy = The stronger level needs user namespaces. { $remedy }
judge-namespaces-switch = To allow namespaces, run “sysctl -w { $settings }” as root. To keep them allowed after a restart, put each setting on a line of /etc/sysctl.d/99-kletka.conf.
judge-namespaces-no-switch = None of the kernel's known settings forbids them here, so the cause is probably a container, a security policy, or an old or hardened kernel.

## Languages

judge-unknown-language = There is no language “{ $language }”.
judge-language-unavailable = { $name } does not work on this machine. { $cause } { $remedy }
judge-language-not-allowed = This problem does not take solutions in { $name }.
judge-not-installed = The program { $program } was not found.
judge-self-test-failed = { $path } could not run a test program in the sandbox: { $detail }
judge-install-package = On Debian or Ubuntu: sudo apt install { $package }
judge-install-command = To install it: { $command }
judge-install-pascal-abc = Download the console compiler from pascalabc.net and unpack it into /opt/pabcnet. Then, as that folder's owner, compile any program once with “mono /opt/pabcnet/pabcnetcclear.exe a.pas”. This needs mono. { $install }
judge-taken-over = The program is written in { $name }, so that compiler was used.
judge-install-program = Install { $program } into a folder on PATH.
judge-bad-language-file = The language file { $file } was left out: { $detail }

## What is not a program

judge-source-too-big = The file is over { $limit } KiB. Send only the text of the program.
judge-source-over-limit = In this problem a program may take at most { $kib } KiB.
judge-source-empty = There is no program here: the text is empty. Did you save the file?
judge-source-executable = This is a compiled program. Send its source text: the .pas, .py or .cpp file.
judge-source-document = This is a document, not a program. Copy the code out of it, or send the file that your programming editor saves.
judge-source-archive = This is an archive. Unpack it and send the one file with the program.
judge-source-picture = This is a picture. Send the program as text.
judge-source-binary = This file is not text. Send the source of the program.
judge-source-transcript = This is a copy of the Python console, with its >>> prompts. Write the program in a file (File → New File in IDLE) and send that.

## Compiling

judge-turbo-pascal = The program compiled only in Turbo Pascal mode. There an integer holds no more than 32767 and a string no more than 255 characters.
judge-older-cpp = The program compiled only under the older standard C++14.
judge-other-language = The program was sent as { $chosen }, but it looks like { $other }. Choose that language and send it again.
judge-array-too-large = The array “{ $name }” takes { $mib } MiB, and all of a program's variables together must take less than 2048 MiB. Make the array smaller.
judge-local-array-too-large = The local arrays of a procedure or function ({ $names }) take more than 2048 MiB. Make them smaller.
judge-compiler-time = Compiling took more than { $seconds } s and was stopped.
judge-compiler-memory = Compiling took more than { $mib } MiB of memory and was stopped.
judge-compiler-output = The compiler wrote more than { $mib } MiB and was stopped. A huge array with initial values can cause this.
judge-nothing-to-run = There is nothing to run: the source has no main program.

## Running

judge-exit-code = The program ended with exit code { $code }.
judge-signal =
    { $signal ->
        [4] The program ran an illegal instruction. Does a function lack its return?
        [6] The program aborted: a failed assertion or an uncaught exception.
        [8] The program divided by zero.
        [11] The program touched memory that is not its own: an index out of range, a bad pointer or too deep a recursion.
       *[other] The program was ended by signal { $signal }.
    }
judge-time-limit = The program ran for more than { $ms } ms.
judge-idle = The program slept or waited for too long.
judge-memory-limit = The program needed more than { $mib } MiB of memory.
judge-output-limit = The program printed more than { $mib } MiB.
judge-files-limit = The program wrote too many files, or too much into them.
judge-threads-limit = The program went over the limit on threads, which is { $limit }.

## Checking

judge-with-detail = { $fault } { $detail }
judge-checker-says = { $said }
judge-output-rejected = The checker rejected the answer.
judge-partial-points = The answer is partly right. Points for this test: { $points }.
judge-failure-does-not-count = The program fails a test, but by the rules of this problem that test does not change the result.
judge-not-all-points = The checker accepts every answer, but they earn less than the full score.
judge-points-withheld = The full score takes every test, even one that earns nothing, so the points for the last group or test are not given.
judge-not-compared = This input is not among the examples, so the output was not checked.
judge-needs-dialogue = This problem is interactive: an answer can be checked only in a dialogue with the jury's program.
judge-input-refused = The validator { $path } refuses this input. { $said }

## The author's faults

judge-no-tests = The problem has no tests to run a program on.
judge-no-checker = The problem has no checker.
judge-not-ready = The problem's tests or time limit could not be prepared.
judge-no-reference = The problem has no accepted solution to take an answer from.
judge-problem-panicked = The problem's own code failed.
judge-jury-failed = { $path } did not do its job. { $reason }
judge-does-not-compile = { $path } does not compile.
judge-no-generated-file = { $path } did not write the file { $file }.
judge-cannot-infer-limit = The time limit cannot be worked out, because no accepted solution could be run.
judge-state-limit = State the time limit, or add an accepted solution in a language that works here.

## Verifying

judge-verify-no-statement = This statement is missing.
judge-verify-no-accepted = No accepted solution shows that the problem can be solved.
judge-verify-add-accepted = Put one into submissions/accepted.
judge-verify-mend-input = Correct the test, or the limits that it is checked against.
judge-verify-answer-rejected = The checker rejects the problem's own answer. { $reason }
judge-verify-digest = The generated tests do not match tests_sha256.
judge-verify-set-digest = If they were meant to change, write tests_sha256: { $digest }
judge-verify-on-test = See test { $test }. { $reason }
judge-verify-add-test = Add a secret test that this solution fails.
judge-verify-accepts-junk = The checker accepts an output that is plain nonsense.
judge-verify-reject-by-code = A checker must reject by its exit code: 1 as in testlib, or 43 as in the Problem Package Format. What it prints decides nothing.
judge-verify-not-full-score = This right solution earns { $found } points, while the greatest score is taken to be { $most }.
judge-verify-only-examples = Only the examples reject this solution; it passes every secret test.
judge-verify-tight-limit = The time limit is tight: this solution takes { $ms } ms of { $limit } ms on test { $test }.
judge-verify-raise-limit = Raise the limit to { $ms } ms, or speed the solution up.
judge-verify-barely-slow = This solution is meant to be too slow, but it finishes within { $ms } ms, so a faster computer may accept it. Add a larger test, or lower the limit.
judge-verify-invalid-input-passes = This input should be invalid, but no validator refuses it.
judge-verify-invalid-output-passes = This output should be wrong, but the checker accepts it.
judge-verify-valid-output-fails = This output should be right, but the checker rejects it. { $reason }
judge-verify-no-answer = The problem has neither right answers nor variants.
judge-verify-variant = The variant with seed { $seed } is broken. { $reason }
judge-verify-empty-accepted = An empty answer is accepted.
