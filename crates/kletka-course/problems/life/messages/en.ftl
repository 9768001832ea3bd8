life-steps = T = { $steps }
life-start = At the start
life-after = After { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
life-counts = Live neighbours
life-four = By side
life-eight = By side or corner
