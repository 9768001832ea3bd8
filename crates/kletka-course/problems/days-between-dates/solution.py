def is_leap(y):
    return y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)


def month_length(m, y):
    if m == 2:
        if is_leap(y):
            return 29
        return 28
    if m == 4 or m == 6 or m == 9 or m == 11:
        return 30
    return 31


def day_number(d, m, y):
    total = d
    for year in range(1900, y):
        total += 365
        if is_leap(year):
            total += 1
    for month in range(1, m):
        total += month_length(month, y)
    return total


d1, m1, y1 = map(int, input().split())
d2, m2, y2 = map(int, input().split())
print(abs(day_number(d2, m2, y2) - day_number(d1, m1, y1)))
