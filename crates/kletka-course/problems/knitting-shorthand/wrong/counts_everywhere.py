s = input()
seen = ""
for c in s:
    if c not in seen:
        seen += c
        if s.count(c) > 1:
            print(s.count(c), end="")
        print(c, end="")
print()
