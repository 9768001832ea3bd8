# The test that a program failed.

failed-test-title = The failed test
failed-test-about = The program has been run again on the first test that it failed. Long texts are cut short.
failed-test-show = Show this test
failed-test-open = Show pupils the tests they fail
failed-test-close = Stop showing pupils the tests they fail
failed-test-closed = There is no failed test here that you may see.
failed-test-outdated = The problem has changed since this program was judged. Its tests can be shown once it is judged again.
