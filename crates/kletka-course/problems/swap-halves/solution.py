s = input()
half = (len(s) + 1) // 2
print(s[half:] + s[:half])
