## Saving and restoring

backup-contents = made { $time }; accounts: { $people }, submissions: { $submissions }
backup-saved = Saved { $file } ({ $contents }).
backup-whole = { $file } is whole ({ $contents }).
backup-restored = Restored the site from { $file } ({ $contents }).
backup-replaced-is-kept = The site that was here before is saved in { $file }.
backup-language-restored = Restored a language: { $file }.
backup-damaged-is-in-folder = The damaged database is moved to { $file }.
backup-damaged-is-in-schema = The damaged database's tables are moved to the schema { $schema }.

backup-database-empty =
    The site's database is empty or missing, but the site has backups. To bring it back, run this with the same --data and --database:
      kletka restore "{ $file }"
    To start a new site instead, move the folder { $folder } elsewhere.
backup-database-damaged =
    The site's database is damaged. To bring the site back from its latest backup, run this with the same --data and --database:
      kletka restore --force "{ $file }"
    The damaged database will be kept. The other backups are in { $folder }.
backup-database-damaged-no-backups = The site's database ({ $place }) is damaged, and there are no backups in the data folder. If you have one elsewhere, run `kletka restore --force FILE`. The damaged database will be kept.

backup-no-site = There is no site in { $folder }. Name its data folder with --data, or its database with --database.
backup-in-the-way = { $file } already exists and is not a backup. Choose another file name.
backup-no-folder = Cannot write { $file }: there is no such folder.
backup-cannot-write = Cannot write { $file }: { $cause }.
backup-disk-full = There is no room on the disk for { $file }. Earlier backups are untouched.
backup-stopped = The server is stopping, so the backup was not finished.
backup-not-kept = There is no such backup. A newer one may have taken its place.

backup-no-file = There is no file { $file }.
backup-cannot-read = Cannot read { $file }: { $cause }.
backup-foreign = { $file } is not a Kletka backup. Nothing was changed.
backup-damaged = { $file } is damaged or was not copied to its end. Nothing was changed. Try another copy.
backup-newer = { $file } was made by a newer Kletka. Upgrade Kletka to restore it.
backup-site-has-data = There is already a site here, and nothing was changed. To replace it, add --force; to restore beside it, name another folder with --data.
backup-site-is-damaged = There is a damaged database here, and nothing was changed. Add --force to set it aside and restore the site.
backup-site-is-running = This site is in use, and nothing was changed. Stop its servers and workers, and try again.

## The page

backup-title = Backups
backup-intro = A backup is the whole site in one file: accounts, classes, problems, submissions and marks. Pupils can go on working while it is made.
backup-make = Make a backup now
backup-none = There are no backups yet.
backup-made = Made
backup-occasion = Occasion
backup-size = Size
backup-download = Download
web-occasion-nightly = Nightly
web-occasion-manual = By the button
web-occasion-replaced = Before a restore
web-done-backup = The backup is made. Download it and keep it on another disk.
backup-delete = Delete
backup-delete-for-good = Delete for good
backup-cannot-delete = The backup could not be deleted: { $cause }
backup-low-disk = The server’s disk has { $free } left. When it is full, no work can be saved. To make room, download old backups and delete them.
web-done-backup-deleted = The backup is deleted.
backup-keeping-title = Keep a copy elsewhere
backup-keeping = The site backs itself up every night, or soon after it starts if it was off. It keeps the last { $nightly } nightly backups and the last { $manual } made by the button, in this folder:
backup-same-disk = They share a disk with the site and will not outlive it, so download one now and then. The file has pupils’ names and work in it: keep it private.
backup-restoring-title = To restore
backup-restoring = Stop the site, and run this on the server:

## Help

help-backup = Save the whole site in one file, even while it runs
help-backup-file = The file to write. An earlier backup of that name is replaced
help-backup-examples =
    kletka backup school.kletka
    kletka backup /media/usb/school.kletka --data /var/lib/kletka

help-restore = Rebuild a site from a backup
help-restore-file = A file that `kletka backup` or the site has made
help-restore-force = Replace the site that is here; it is backed up first
help-restore-check = Only check that the file is whole
help-restore-examples =
    kletka restore school.kletka
    kletka restore school.kletka --database postgres://kletka@db/kletka
