s = input()
p = s.find(" ")
first = s[:p]
last = s[p + 1:]
print(last + " " + first)
