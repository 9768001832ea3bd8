## Running

site-serving = Kletka is running at:
site-only-here = Only this computer can open it. To let a class in, add --listen 0.0.0.0:{ $port }
site-data-folder = Data folder: { $path }
site-setup-link = Open this one-time link to create the administrator's account:
site-worker-alone = There is no site in { $path } yet. To judge for a site on another machine, set KLETKA_DATABASE.
site-worker-ready = Waiting for programs to judge, { $count } at a time.
site-stopping = Stopping once the programs being judged have their verdicts. Press Ctrl+C again to stop at once; nothing will be lost.
site-see-doctor = `kletka doctor` says how to mend this. `kletka serve --workers 0` runs the site without judging.
site-bad-address = “{ $address }” is not an address with a port. Write one like 127.0.0.1:8080 or 0.0.0.0:8080.
site-address-in-use = { $address } is in use, perhaps by another Kletka. Stop that, or choose another port with --listen.
site-address-forbidden = This user may not listen on { $address }. Choose a port above 1023 with --listen.
site-cannot-listen = Cannot listen on { $address }: { $detail }

## Accounts and the database

site-user-added = Added { $login } with the role { $role }.
site-password = Password: { $password }
site-password-set = { $login } has a new password and is logged out everywhere.
site-role-set = { $login } now has the role { $role }.
site-user-renamed = The account now has the login { $login } and the name { $name }.
site-user-blocked = Blocked { $login }, ended the sessions and revoked the API tokens.
site-user-unblocked = { $login } can log in.
site-user-deleted = Deleted { $login }.
site-user-has-work = Deleting { $login } would also delete submissions ({ $submissions }) and marks ({ $marks }). Add --force to do so, or keep them with "kletka user block".
site-column-login = Login
site-column-role = Role
site-column-name = Name
site-worker-granted = The role { $role } can now judge, and cannot read passwords, sessions or tokens.
site-recounted = Counters and ratings have been counted afresh from the submissions.

## Help

help-serve = Run the site and judge what is sent to it
help-serve-listen = The address and port. Default: 127.0.0.1:8080, which only this computer can open
help-serve-workers = How many programs to judge at once; 0 leaves judging to `kletka worker`. Default: by cores and memory
help-serve-examples =
    kletka serve
    kletka serve --listen 0.0.0.0:8080
    kletka serve --workers 0 --database postgres://kletka@db/kletka

help-worker = Judge for a site that runs separately
help-worker-workers = How many programs to judge at once. Default: by cores and memory
help-worker-examples =
    kletka worker --workers 2
    kletka worker --database postgres://kletka_worker@db/kletka

help-user = Manage accounts
help-user-examples =
    kletka user add anna --role teacher
    kletka user password admin
help-any-login = The account's login
help-any-password-stdin = Take the password from the first line of standard input. Default: make one up and print it

help-user-add = Make an account
help-user-add-role = What the person may do. Default: pupil
help-user-add-name = The name that the site shows. Default: the login
help-user-add-examples =
    kletka user add anna
    kletka user add olga --role teacher --password-stdin < password.txt

help-user-list = List the accounts
help-user-list-examples =
    kletka user list
    kletka user list --json

help-user-password = Replace a lost password
help-user-password-examples =
    kletka user password admin
    kletka user password anna --password-stdin < password.txt

help-user-role = Change an account's role
help-user-role-role = The new role
help-user-role-examples =
    kletka user role olga admin

help-user-rename = Change an account's login or name
help-user-rename-new-login = The new login
help-user-rename-name = The new name that the site shows
help-user-rename-examples =
    kletka user rename anna kim.a
    kletka user rename anna --name "Kim Anna"

help-user-block = Keep a person out, and keep their work
help-user-block-examples =
    kletka user block anna

help-user-unblock = Lift a block, or a lock-out after wrong passwords
help-user-unblock-examples =
    kletka user unblock anna

help-user-delete = Delete an account for good
help-user-delete-force = Delete it even if it has submissions or marks, which go with it
help-user-delete-examples =
    kletka user delete anna
    kletka user delete anna --force

help-user-token = Print a new API token
help-user-token-name = What the token is for, to tell it from others in the profile
help-user-token-examples =
    kletka user token anna
    export KLETKA_TOKEN=$(kletka user token anna --name laptop)

help-database = Look after the database
help-database-examples =
    kletka database grant-worker kletka_worker
    kletka database recount

help-database-grant-worker = Let a PostgreSQL role judge, and do nothing else
help-database-grant-worker-role = A role that exists in PostgreSQL
help-database-grant-worker-examples =
    kletka database grant-worker kletka_worker --database postgres://kletka@db/kletka

help-database-recount = Count all counters and ratings afresh from the submissions
help-database-recount-examples =
    kletka database recount
