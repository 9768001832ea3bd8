def unwind():
    x = int(input())
    if x != 0:
        unwind()
    print(x)


unwind()
