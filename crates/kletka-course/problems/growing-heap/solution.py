def moves(s):
    return [s + 1, s + add, 2 * s]


def wins(s, turns):
    return s < goal and turns > 0 and any(loses(t, turns - 1) for t in moves(s))


def loses(s, turns):
    return s >= goal or all(wins(t, turns) for t in moves(s))


add, goal = map(int, input().split())
heaps = range(1, goal)
print(min(s for s in heaps if loses(s, 1)))
second = [s for s in heaps if wins(s, 2) and not wins(s, 1)]
print(min(second), max(second))
print(min(s for s in heaps if loses(s, 2) and not loses(s, 1)))
