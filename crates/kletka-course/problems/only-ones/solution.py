n = int(input())
length = 1
r = 1 % n
while r != 0 and length < n:
    r = (r * 10 + 1) % n
    length += 1
if r == 0:
    print(length)
else:
    print(-1)
