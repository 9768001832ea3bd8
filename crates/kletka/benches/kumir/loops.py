from math import sqrt


def main() -> None:
    n, count, total = int(input()), 0, 0.0
    for i in range(2, n + 1):
        k = 2
        while k * k <= i and i % k != 0:
            k += 1
        if k * k > i:
            count += 1
        total += sqrt(i) / k
    print(count, int(total))


main()
