# Reading a class list.

class-list-too-large = The list is larger than { $mib } MiB. Copy just the column of names and paste it.
class-list-unpacks-large = The workbook unpacks to more than { $mib } MiB. Copy just the column of names and paste it.
class-list-many-sheets = The workbook has more than { $most } sheets. Copy the column of names from the right one and paste it.
class-list-too-many = One list can have up to { $most } pupils. Split it into classes.
class-list-empty = The list is empty.
class-list-no-names = No names were found. Put one pupil on each line, or write “Name” above the column of names.
class-list-garbled = The letters of the names were lost when the file was saved, and question marks stand in their place. Save it as XLSX or as “CSV UTF-8”.
class-list-not-a-table = This file is neither text nor a spreadsheet. Copy the names from it and paste them.
class-list-bad-workbook = This file cannot be read as a spreadsheet: it is a Word document, has a password or is damaged. Copy the names from it and paste them.

class-list-which-sheet = Several sheets have names on them. Which one is this class?
class-list-which-column = Several columns have names in them. Which are the pupils?
class-list-which-order = It is not clear which word is the surname. In which of these does it come first?
class-list-choice = { $columns }: { $names } ({ $count } in all)
class-list-choice-on-sheet = Sheet “{ $sheet }”, { $choice }

class-list-skipped = Row { $row } is left out, as it does not look like a pupil: “{ $text }”.
class-list-odd-name = Row { $row } is taken as a pupil, but “{ $name }” does not look like a full name.
class-list-turned = The surnames stood last, and have been moved to the front.
class-list-namesakes = “{ $name }” is in the list more than once. Each is taken as a separate pupil.
class-list-several-classes = The list names several classes ({ $classes }). The pupils of all of them are taken.
class-list-more-notes = Remarks not shown: { $count }.
