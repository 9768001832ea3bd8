s = input()
border = ""
for i in range(len(s) + 2):
    border += "*"
print(border)
print("*" + s + "*")
print(border)
