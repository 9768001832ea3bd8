def digit_sum(x):
    total = 0
    while x > 0:
        total += x % 10
        x //= 10
    return total


def is_lucky(x):
    return digit_sum(x // 1000) == digit_sum(x % 1000)


n = int(input())
n += 1
while not is_lucky(n):
    n += 1
print(n)
