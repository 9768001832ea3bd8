vowels = "аеёиоуыэюяАЕЁИОУЫЭЮЯ"
s = input()
count = 0
for c in s:
    if vowels.find(c) >= 0:
        count += 1
print(count)
