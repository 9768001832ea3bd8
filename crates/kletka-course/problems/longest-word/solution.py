s = input() + " "
best = ""
word = ""
for c in s:
    if c == " ":
        if len(word) > len(best):
            best = word
        word = ""
    else:
        word += c
print(best)
