a = int(input())
b = int(input())
c = int(input())
lowest = a
if b < lowest:
    lowest = b
if c < lowest:
    lowest = c
print(lowest)
