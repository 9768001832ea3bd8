def main() -> None:
    n, count, s = int(input()), 0, ""
    for i in range(1, n + 1):
        s += str(i)
    for i in range(len(s) - 2):
        if s[i] == s[i + 2] or s[i : i + 3] == "123":
            count += 1
    print(count)


main()
