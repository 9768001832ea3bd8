k = int(input())
s = open("weather.txt").read().strip()
left = rainy = best = 0
for right in range(len(s)):
    if s[right] == "R":
        rainy += 1
    while rainy > k:
        if s[left] == "R":
            rainy -= 1
        left += 1
    best = max(best, right - left + 1)
print(best)
