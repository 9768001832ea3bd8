games = int(input())
for game in range(games):
    n = int(input())
    x = 0
    for heap in map(int, input().split()):
        x ^= heap
    print("first" if x != 0 else "second")
