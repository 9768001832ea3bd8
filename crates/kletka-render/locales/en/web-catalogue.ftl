# The course and the list of problems.

web-motto = Programming, square by square
web-pitch = Problems about tables and grids, from a first nested loop to the olympiad. Send a program and see the result at once. If it is wrong, Kletka finds a small example and shows you just where.
web-needs-setup = The site has no administrator yet. Open the one-time link that kletka serve printed.
web-begin = Start with the first lesson
web-all-problems = All problems
web-unit = Unit { $number }
web-read-lesson = Read the lesson
web-next-unit = Next unit: { $title }
web-next-problem = Next: { $title }
web-problem-count = { $count } { $count ->
        [one] problem
       *[other] problems
    }
web-solved-of = { $solved } of { $total } solved
web-number = No. { $number }
web-by-hand = by hand
web-hidden = hidden from pupils
web-solve = Solve
web-log-in-and-solve = Log in and solve
web-standing-untried = Not tried yet
web-standing-tried = Not solved yet
web-standing-partial = Best score: { $score }
web-standing-solved = Solved
web-attempt-counts = Attempts accepted: { $accepted }, rejected: { $rejected }
web-legend = A higher rating means a harder problem; ≈ marks a provisional one; ✓ and ✗ count accepted and rejected attempts here.
web-nothing-found = No problem fits. Try removing a filter.

web-search-hint = Number, title or words from the statement
web-reset = Clear the filters
web-only-unsolved = Unsolved only
web-rating = Rating
web-rating-provisional = Provisional rating
web-any-rating = Any
web-band-lt800 = under 800
web-band-800-1199 = 800–1199
web-band-1200-1599 = 1200–1599
web-band-1600plus = 1600+
web-band-unrated = unrated
web-difficulty-easy = easy
web-difficulty-medium = medium
web-difficulty-hard = hard
web-topic = Topic
web-topics = Topics
web-any-topic = Any
web-kind = Kind
web-any-kind = Any
web-kind-code = Write a program
web-kind-answer = Type an answer
web-order = Order
web-sort-suitable = Suitable
web-sort-new = New
web-sort-popular = Popular
web-sort-easy = Easy
web-sort-hard = Hard

tag-2d-arrays = 2D arrays
tag-brute-force = Brute force
tag-grid-geometry = Grid geometry
tag-implementation = Implementation
tag-processing-algorithms = Processing algorithms
tag-simulation = Simulation
