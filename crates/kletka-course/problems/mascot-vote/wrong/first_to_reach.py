votes = {}
best = ""
most = 0
for i in range(int(input())):
    name = input()
    votes[name] = votes.get(name, 0) + 1
    if votes[name] > most:
        best = name
        most = votes[name]
print(best, most)
