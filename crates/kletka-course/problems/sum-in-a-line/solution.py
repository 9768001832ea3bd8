s = input() + "+"
total = 0
number = 0
sign = 1
for c in s:
    if c == "+" or c == "-":
        total += sign * number
        number = 0
        if c == "+":
            sign = 1
        else:
            sign = -1
    else:
        number = number * 10 + ord(c) - ord("0")
print(total)
