alphabet = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
k = int(input())
s = input()
result = ""
for c in s:
    if c == " ":
        result += c
    else:
        p = alphabet.find(c)
        result += alphabet[(p - k % 33 + 33) % 33]
print(result)
