s = input() + "."
count = 0
for i in range(len(s) - 1):
    count += 1
    if s[i] != s[i + 1]:
        if count > 1:
            print(count, end="")
        print(s[i], end="")
        count = 0
print()
