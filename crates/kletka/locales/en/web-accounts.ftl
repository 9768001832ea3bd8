# Logging in, the profile and the administrator's pages.

web-login-title = Log in
web-login = Login
web-login-hint = A short name to log in with, without spaces, such as smith7a.
web-name = Name
web-name-hint = The site shows you under this name.
web-password = Password
web-password-again = Password again
web-password-hint = At least { $count } { $count ->
        [one] character
       *[other] characters
    }.
web-passwords-differ = The passwords differ. Type both again.
web-forgot-password = Forgot your password? Your teacher can give you a new one.
web-session-ended = Your session has ended. Log in again, and your work will be back in its place.
web-no-account = New here?
web-ask-for-account = No account yet? Ask your teacher for a login and a password, or for the class code.
web-have-account = Already have an account?
web-register = Create an account
web-register-title = Registration
web-registration-closed = Registration is closed. Ask your teacher for a login and a password, or for the class code.
web-create-account = Create the account
web-setup-title = The first administrator
web-setup-text = This account will run the site. The link works only once.
web-setup-registration = Let anybody register
web-setup-registration-hint = Whoever can open the site could then make an account and run programs on this server. Otherwise pupils get a login or a class code from their teacher. You can change this later under “Admin”.

web-profile = Profile
web-progress = Progress through the course
web-totals = Totals
web-total-solved = Problems solved
web-total-tried = Tried, not solved
web-code-level = Level: programs
web-answer-level = Level: answers
web-level-hint = A pupil gets a level after the first attempts. A problem with the same rating is an even chance.
web-old-password = Current password
web-new-password = New password
web-change-password = Change the password
web-tokens = API tokens
web-tokens-hint = A token lets kletka submit and other programs act as you. Guard it like a password.
web-token-name = Name
web-token-made = Here is the new token. Copy it now: only this page shows it.
web-create-token = Create a token
web-created = Created
web-used = Last used
web-revoke = Revoke

web-role = Role
web-role-pupil = Pupil
web-role-teacher = Teacher
web-role-admin = Administrator
web-roles-hint = A teacher runs classes, writes problems, and sees pupils’ submissions and the secret tests. An administrator also manages accounts.
web-save-role = Save the role
web-people-search = Name or login
web-people-count = { $count } { $count ->
        [one] person
       *[other] people
    }
web-on-site-since = Joined
web-add-person = Add a person
web-password-is-made = The site makes up the password.
web-password-made = Here is the password. Pass it on now: only this page shows it.
web-reset-password = Issue a new password
web-reset-password-hint = If the password is lost, issue a new one. The old one stops working, and so do the API tokens.
web-rename = Rename
web-lift-lock-out = Lift the lock-out
web-lock-out-hint = If the site says “Too many wrong passwords”, this lets the person try again at once. The password stays the same.
web-block = Block
web-block-account = Block the account
web-block-hint = The person is logged out everywhere and cannot log in, and their API tokens are revoked. Their work stays, and you can unblock the account later.
web-blocked = blocked
web-is-blocked = An administrator has blocked this account, so nobody can log in to it.
web-unblock = Unblock
web-delete = Delete
web-delete-account = Delete the account
web-delete-hint = The account is deleted for good, with its submissions ({ $submissions }) and its marks ({ $marks }). To keep them, block it instead.
web-delete-keeps-classes = This teacher’s classes ({ $count }) keep their pupils, assignments, marks and comments. You can hand each to another teacher on its page.
web-delete-keeps-problems = This teacher’s problems ({ $count }) pass to an administrator.
web-deleted-account = Deleted account
web-done-unlocked = The lock-out is lifted.
web-done-unblocked = The account is unblocked.
web-done-account-deleted = The account is deleted.
web-registration-is-on = On: anybody who can open the site can create an account.
web-registration-is-off = Off: pupils get a login or a class code from their teacher.
web-turn-on = Turn on
web-turn-off = Turn off

web-workers = Workers
web-worker = Machine
web-worker-starting = starting
web-no-workers = Nothing is judging submissions. Start kletka worker, or kletka doctor if it will not start.
web-slots = Slots
web-languages = Languages
web-seen = Last seen
web-waiting = Waiting
web-being-judged = Being judged
web-longest-wait = Longest wait
web-queue-now = Now
web-queue-recent = Last 5 minutes
web-verdicts = Verdicts given
web-median-wait = Half came within
web-p95-wait = 95% came within
