k = int(input())
result = ""
for c in input():
    if c == " ":
        result += c
    else:
        result += chr((ord(c) - ord("а") - k) % 32 + ord("а"))
print(result)
