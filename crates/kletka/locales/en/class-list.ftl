# Reading a class list.

class-list-too-large = The list is larger than { $mib } MiB. Copy just the column of names and paste it.
class-list-unpacks-large = The workbook unpacks to more than { $mib } MiB. Copy just the column of names and paste it.
class-list-too-costly = Reading this file takes more than { $mib } MiB of memory or { $seconds } seconds: it may have cells far from the list, or very long texts. Copy just the column of names and paste it.
class-list-cannot-start = The list could not be read because of a fault on this computer: { $error }. Try again.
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

class-list-odd-name = Row { $row } is taken as a pupil, but “{ $name }” does not look like a full name.
class-list-turned = The surnames stood last, and have been moved to the front.
class-list-namesakes = “{ $name }” is in the list more than once. Each is taken as a separate pupil.
class-list-several-classes = The list names several classes ({ $classes }). The pupils of all of them are taken.
class-list-more-notes = Remarks not shown: { $count }.

class-list-row = Row
class-list-is-pupil = Take
class-list-left-out = left out
class-list-how-to-switch = Only the ticked rows become pupils. Tick or untick any row that was read wrongly.
class-list-add-ticked = Add the ticked pupils
class-list-nobody-chosen = No row of the list is chosen as a pupil.
class-list-no-such-row = Row { $row } of the list is blank or does not exist.
class-list-cli-left-out = Row { $row } is left out: “{ $text }”.
class-list-cli-how-to-switch = --include ROWS takes rows as pupils, and --exclude ROWS leaves them out.
class-list-cli-in-and-out = Row { $row } is in both --include and --exclude.
