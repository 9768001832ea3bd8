s = input()
lower = 0
upper = 0
digits = 0
for c in s:
    if c >= "a" and c <= "z":
        lower += 1
    elif c >= "A" and c <= "Z":
        upper += 1
    elif c >= "0" and c <= "9":
        digits += 1
if len(s) < 8:
    print("SHORT")
if lower == 0:
    print("LOWER")
if upper == 0:
    print("UPPER")
if digits == 0:
    print("DIGIT")
if len(s) >= 8 and lower > 0 and upper > 0 and digits > 0:
    print("OK")
