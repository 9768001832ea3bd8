used = set(input())
missing = ""
for code in range(ord("a"), ord("z") + 1):
    c = chr(code)
    if c not in used:
        missing += c
if missing == "":
    print("ALL")
else:
    print(missing)
