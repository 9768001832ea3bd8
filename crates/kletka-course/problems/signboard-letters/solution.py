box = input()
word = input()
have = {}
need = {}
for c in box + word:
    have[c] = 0
    need[c] = 0
for c in box:
    have[c] += 1
for c in word:
    need[c] += 1
signs = len(box)
for c in word:
    signs = min(signs, have[c] // need[c])
print(signs)
