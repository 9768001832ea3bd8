# The pages of classes and pupils.

school-classes = Classes
school-pupils = Pupils
school-teacher = Teacher
school-save = Save
school-cancel = Cancel
school-next = Next
school-delete = Delete
school-rename = Rename
school-invitation = Teaching a class? Paste its list, and every pupil gets an account.
school-first-steps = Where to begin
school-step-class = Make a class, and paste its list or upload it from the register.
school-step-slips = Print the slips with logins and passwords, cut them and hand them out.
school-step-assignment = Give an assignment. In the lesson its board shows who needs help.
school-step-marks = Give the marks and download them for the register.
school-new-class = New class
school-class-name = Name
school-class-name-hint = For example, 7B
school-create-class = Make the class
school-zone = The school's time zone
school-zone-hint = Deadlines are typed and shown in it. Changing it does not move those that are set.

school-add-pupils = Add pupils
school-paste-list = Paste the list, one pupil on a line
school-list-example = Surname Name
school-or-file = Or choose a file from Excel or the register (XLSX, CSV)
school-preview = Show the list
school-preview-hint = Nobody is added until you have checked it.
school-check-list = Check the list
school-also-in = also in { $class }: choose whether it is the same pupil
school-all-known = All of these pupils are in the class already.
school-keep-order = Keep this order
school-make-accounts = Make { $count ->
        [one] { $count } account
       *[other] { $count } accounts
    }
school-slips = Logins and passwords
school-slips-once = Print this page or save it now: no other page shows these passwords. A lost one can be replaced on the class's page.
school-local-address = The address that you are using works only on this computer, so the slips leave it blank. Pupils need the network address that "kletka serve --listen 0.0.0.0:8080" prints.
school-address = Site
school-to-class = To the class

school-forgot = Reset the password
school-new-password = Make a new password
school-all-passwords = New passwords for all
school-all-passwords-hint = The old passwords stop working, and you get new slips to print.
school-replace-passwords = Replace all passwords
school-hand-over = Hand over to a teacher
school-archive = Archive
school-archived = archived
school-archive-hint = An archived class keeps its accounts, work and marks, but its pupils no longer see its assignments.
school-do-archive = Archive the class
school-unarchive = Bring it back
school-delete-class = Delete the class
school-all-marks = All marks:

school-full-name = Surname and name
school-move-to = Move to class
school-no-class-choice = No class
school-move-hint = Results and marks stay in this class, and the pupil still sees them. To go to another teacher's class, a pupil uses its code.
school-move = Move
school-delete-pupil-hint = The account goes, with all its programs, comments and marks. This cannot be undone.
school-delete-pupil = Delete the pupil and all their data

school-by-code = Joining by a code
school-code-off = Pupils can also join by themselves, with a code that you write on the blackboard.
school-code-on = Turn it off once everybody is in. Pupils type it at
school-make-code = Make a code
school-join-link = Join a class by its code
school-join-title = Join a class
school-join-class = Join { $class }
school-code = The class's code
school-code-hint = Your teacher has it.
school-join-hint = The class's teacher will see your programs and be able to replace your password.
school-join = Join

web-done-school-deleted = Deleted.
web-done-school-nobody-new = There are no new pupils, so there are no new passwords.
web-done-school-joined = You are in the class. Its assignments appear here and on the home page.
