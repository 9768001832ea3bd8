n = int(input())
a = list(map(int, input().split()))
l, r = map(int, input().split())
i = l - 1
j = r - 1
while i < j:
    a[i], a[j] = a[j], a[i]
    i += 1
    j -= 1
print(*a)
