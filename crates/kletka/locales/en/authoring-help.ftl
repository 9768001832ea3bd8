help-import = Add problems to the site from packages or folders of tests; they are hidden until published
help-import-paths = Folders, or zip or 7z archives, each with one problem or many
help-import-slug = The short name. By default the folder's or the archive's name
help-import-update = If the short name is taken, add a new version of that problem and keep its settings
help-import-publish = Then verify the problems, and publish those that pass
help-import-teacher = The owner of new problems. By default every teacher can edit them
help-import-title = The title
help-import-time-limit = The time limit. For a plain folder, 2 by default
help-import-memory-limit = The memory limit. For a plain folder, 256 by default
help-import-input-file = A name of the input file, besides input.txt and standard input
help-import-output-file = A name of the output file, besides output.txt and standard output
help-import-checker = A stock checker (wcmp, lcmp, fcmp, yesno, rcmp4, rcmp6, rcmp9) or a source's path in the package
help-import-samples = So many first tests of a plain folder are examples
help-import-number = The number in the catalogue
help-import-rating = The starting rating
help-import-tags = The tags
help-import-examples =
    kletka import contest.zip
    kletka import ./tests --slug hall --title "The hall" --time-limit 1
    kletka import ./hall --update --publish
help-publish = Verify the latest versions of problems, and show those that pass to pupils
help-publish-problems = Short names or numbers
help-publish-force = Publish even if some example solutions miss their expected results, as long as an accepted one passes
help-publish-examples =
    kletka publish hall
help-hide = Hide problems from pupils; their results are kept
help-hide-problems = Short names or numbers
help-hide-examples =
    kletka hide hall 38194
