help-new = Start a package: a small, complete problem to make your own
help-new-dir = The folder to create; its name becomes the slug
help-new-examples =
    kletka new treasure
    kletka verify ./treasure

help-export = Write a problem as a package that other judges can use
help-export-dir = The package is written to DIR/SLUG
help-export-format = The version of the Problem Package Format; Kattis's verifyproblem reads legacy. Default: 2025-09
help-export-examples =
    kletka export cities ./packages
    kletka export ./polygon-package.zip ./packages --format legacy

cli-folder-taken = { $file } exists and is not an empty folder. Remove it, or choose another place.
cli-new-title = The greatest number
cli-new-done = The package is in { $file }. Edit it, then run: kletka verify { $file }
cli-exporting = Exporting { $name }
cli-export-note = Note:
cli-export-done = The package is in { $file }
