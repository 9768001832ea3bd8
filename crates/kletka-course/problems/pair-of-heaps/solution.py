def moves(a, b):
    return [(a + 1, b), (a, b + 1), (2 * a, b), (a, 2 * b)]


def wins(a, b, turns):
    return a + b < goal and turns > 0 and any(loses(x, y, turns - 1) for x, y in moves(a, b))


def loses(a, b, turns):
    return a + b >= goal or all(wins(x, y, turns) for x, y in moves(a, b))


first, goal = map(int, input().split())
heaps = range(1, goal - first)
unlucky = [s for s in heaps if any(wins(x, y, 1) for x, y in moves(first, s))]
second = [s for s in heaps if wins(first, s, 2) and not wins(first, s, 1)]
third = [s for s in heaps if loses(first, s, 2) and not loses(first, s, 1)]
if len(second) > 1 and third:
    print(min(unlucky))
    print(min(second), max(second))
    print(min(third))
