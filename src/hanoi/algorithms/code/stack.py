"""The Towers of Hanoi, with a stack of jobs in place of the recursion."""

$pegs


# A job is to move the top n discs. The one pushed last is done first.
jobs = [(DISCS, "$from", "$to", "$spare")]  #: Begin
while jobs:  #: While
    n, source, target, spare = jobs.pop()  #: Pop
    if n == 1:
        move(source, target)  #: Move
    else:
        jobs.append((n - 1, spare, target, source))  #: Cover
        jobs.append((1, source, target, spare))  #: Largest
        jobs.append((n - 1, source, spare, target))  #: Clear
