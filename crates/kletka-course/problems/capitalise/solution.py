s = input()
result = ""
for i in range(len(s)):
    if i == 0 or s[i - 1] == " ":
        result += chr(ord(s[i]) - ord("a") + ord("A"))
    else:
        result += s[i]
print(result)
