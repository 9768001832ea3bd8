def read_time():
    h, m, s = map(int, input().split())
    return h * 3600 + m * 60 + s


def read_race():
    start = read_time()
    finish = read_time()
    return finish - start


first = read_race()
second = read_race()
if first < second:
    print(1)
elif second < first:
    print(2)
else:
    print(0)
