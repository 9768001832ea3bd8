def ways(x, goal):
    if x > goal or x == avoid:
        return 0
    if x == goal:
        return 1
    return ways(x + 1, goal) + ways(x + jump, goal) + ways(2 * x, goal)


jump, start, via, avoid, finish = map(int, input().split())
print(ways(start, via) * ways(via, finish))
