# The frame of the site, errors, and words that many pages use.

web-site-name = Kletka
web-colophon = Kletka: informatics problems with an automatic judge
web-skip = Skip to content
web-sections = Sections
web-account = Language and account
web-locale-ru = Русский
web-locale-en = English
web-course = Course
web-problems = Problems
web-submissions = Submissions
web-people = People
web-queue = Queue
web-log-in = Log in
web-log-out = Log out
web-pages = Pages
web-copy = Copy
web-copy-link = Copy link
web-copied = Copied
web-print = Print
web-find = Search
web-download = Download
web-mebibytes = { $size } MB
web-seconds = { $count } s
web-milliseconds = { $count } ms
web-to-problems = Go to the problems

web-done-saved = Saved.
web-done-setup = The site is ready. Pick a problem and send a solution, or add pupils under “Classes”.
web-done-password = The password is changed. Other computers will have to log in again.
web-done-revoked = The token is revoked.
web-done-restored = Your program is back in the editor. It has not been submitted yet.

web-error-title = Error { $status }
web-error-log-in = You need to log in first.
web-error-not-found = There is no such page. Check the address.
web-error-method = This page cannot be opened that way. Go back and use a link or a button.
web-error-too-large = Too much was sent. Go back and check that you chose the right file.
web-error-bad-request = The address or the form lacks something, or holds a value that cannot be read.
web-error-internal = Something broke on the server, through no fault of yours. Try again, and tell your teacher if it keeps happening.
web-error-stale-form = The form is out of date, or cookies are turned off. Send it again from a fresh page.
web-error-other-site = This form was sent from another site, so it was refused.
web-error-page = “{ $found }” is not a page number. Pages count from 1.
web-error-other-problem = That submission belongs to another problem.
web-error-unsent = Here is what you sent. Copy it so that it is not lost.
web-error-upload = The server could not store the file. Its disk may be full.
web-over-limit = The file is over { $limit }.
