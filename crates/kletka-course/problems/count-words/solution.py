s = input()
words = 1
for c in s:
    if c == " ":
        words += 1
print(words)
