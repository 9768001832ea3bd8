s = input()
for word in s.split():
    s = s.replace(word[0], word[0].upper())
print(s)
