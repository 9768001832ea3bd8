{ Checkers from St Petersburg begin by including this file, and packages often leave it out.
  Their authors count on these checks: a checker must stop rather than judge by a wrong index. }
{$ASSERTIONS ON}
{$IOCHECKS ON}
{$OVERFLOWCHECKS ON}
{$RANGECHECKS ON}
