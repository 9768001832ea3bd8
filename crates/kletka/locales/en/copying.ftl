# The teacher's report on programs that are alike.

copying-menu = Similar programs
copying-title = Similar programs
copying-nothing-yet = There is nothing to compare until two pupils of your classes send programs for one problem.
copying-compared = Programs compared: { $count }, one from each pupil of your classes who has sent any.
copying-no-pairs = No programs are unusually alike.
copying-is-no-proof = This is a reason to talk, and no proof: pupils who learnt from one example may write alike, and whoever sent first may not be the author. Scores and marks do not change.
copying-not-telling = That is too little for the report to list this pair.
copying-method = Names, comments and layout do not matter. Three or more identical programs are shown as a group. In pairs, the editorial’s code and what most programs have are not counted, so copies of very short programs go unnoticed.
copying-likeness = Likeness
copying-earlier = Sent earlier
copying-later = Sent later
copying-compare = Compare
copying-legend = Shared lines are marked with “=”.
copying-attempt = attempt { $number }
copying-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
copying-seconds-later = { $count } s later
copying-minutes-later = { $count } min later
copying-hours-later = { $count } h later
copying-days-later = { $count } days later
copying-identical = Identical programs: { $count }
