n = int(input())
names = []
votes = {}
for i in range(n):
    name = input()
    if name not in votes:
        names.append(name)
        votes[name] = 0
    votes[name] += 1
best = names[0]
for name in names:
    if votes[name] > votes[best]:
        best = name
print(best, votes[best])
