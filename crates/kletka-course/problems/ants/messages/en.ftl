ants-start = { $minutes ->
        [one] The ants will walk for { $minutes } minute
       *[other] The ants will walk for { $minutes } minutes
    }
ants-after = { $minutes ->
        [0] At the start
        [one] After { $minutes } minute
       *[other] After { $minutes } minutes
    }
