## Kumir and the Robot

# The interpreter speaks Russian, like the language itself.
kumir-says = { $detail }
kumir-stopped = The program stopped with an error.
robot-hit-wall = The Robot walked into a wall.
robot-missed = Cells left unpainted: { $missed }.
robot-extra = Extra cells painted: { $extra }.
robot-missed-and-extra = Cells left unpainted: { $missed }; extra cells painted: { $extra }.
robot-wrong-finish = The right cells are painted, but the Robot stopped in the wrong place.
robot-no-walk = This is not a record of the Robot's walk.
robot-legend = Extra cells are marked, and so are missed ones (with “?”).
robot-own-field = This field is your own, so the result is not compared with the right one.
robot-counterexample = The smallest field on which the program fails.
robot-try-field = Run on this field
robot-field = The field
robot-goal = What it should become
robot-walk = What the Robot did
robot-change-field = Change the field for Run
robot-only-kumir = A problem for the Robot, solved in Kumir.
robot-exam-rule = Points as at the exam: 2 if every field is right; 1 if the Robot is unbroken, with at most 10 extra and 10 missed cells.
help-run-field = A field for Kumir's Robot: a .fil file
robot-field-needs-kumir = Only a program in Kumir can use a field.

## Fields that cannot be read

robot-bad-field = Line { $line } of the field is wrong. { $reason }
robot-in-file = { $file }: { $reason }
robot-bad-size = It should hold the field's width and height, from 1 to { $most }.
robot-bad-place = It should hold the Robot's column and row within the field, counted from 0.
robot-bad-cell = A cell is written as its column, row, walls (0 to 15), paint (0 or 1), radiation and temperature.
robot-cell-outside = This cell lies outside the field.
robot-bad-directive = After “kletka:” comes endless, finish or, for example, stretch x3 1..8 (the smaller number first).
robot-bad-band = Stretchable columns and rows must lie on the field and not repeat, and there may be at most 16 lengths.
robot-vanishes = The column or row with the Robot must appear at least once.
robot-stretched-too-far = Stretched, the field is more than { $most } cells wide or high.
robot-too-many-fields = A problem may have at most { $most } fields.
robot-no-model = Fields need a model solution in Kumir, which shows the cells to paint. Call it solution.kum, or name it with the key solution in judge.yaml.
robot-model-failed = The model solution failed on a field. { $detail }
robot-foreign-key = A problem for the Robot has no use for the key { $key }.

## The workshop

authoring-section-robot = Robot
authoring-kind-robot = a program for the Robot
authoring-field-fields = Fields from Kumir
robot-has-other-tests = This problem already has ordinary tests. Make a separate problem for the Robot.
robot-has-fields = This problem is for the Robot: its tests are the fields on the Robot tab.
robot-fields = Fields
robot-results = What the model solution paints
robot-hint-results = Check that all these fields fit the statement and are painted right: pupils' results are compared with them.
robot-new-field = A new field
robot-points = Points
robot-points-plain = Solved or not
robot-points-exam = As at the exam: 2, 1 or 0
robot-hint-statement = A picture of the field is added to the statement by itself.
robot-hint-fields = A program is tested on every field, and a stretchable one gives up to 21 tests. The pupil sees the smallest field on which it failed.
robot-hint-files = .fil files saved in Kumir.
robot-hint-samples = This many of the first fields are shown in the statement.
robot-hint-solution = A program in Kumir. The pupil must paint the cells that it paints.

## The field's editor and the animation

robot-word-help = Click between two cells to put a wall there or take it away.
robot-word-click = A click on a cell:
robot-word-paint = paints it
robot-word-place = puts the Robot there
robot-word-width = Width
robot-word-height = Height
robot-word-endless = The field is endless
robot-word-finish = It matters where the Robot stops
robot-word-reset = Go back to the example's field
robot-word-text = The text of the .fil file
robot-word-unreadable = The field's text cannot be read; correct it below.
robot-word-stretch = Click the number of a column or a row to make it stretchable: that is how a wall or a gap gets an unknown length.
robot-word-column = Column
robot-word-row = Row
robot-word-fewest = repeats from
robot-word-most = to
robot-word-times = times
robot-word-play = Play
robot-word-pause = Pause
robot-word-back = Step back
robot-word-forward = Step forward
robot-word-position = Commands done
robot-word-line = line
robot-word-picture = The Robot's field
