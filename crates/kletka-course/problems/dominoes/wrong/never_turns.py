# Looks only at the board as it lies.
answer = "YES"
for _ in range(8):
    colours = {int(value) > 0 for value in input().split()}
    if len(colours) > 1:
        answer = "NO"
print(answer)
