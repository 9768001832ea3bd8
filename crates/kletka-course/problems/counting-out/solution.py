n, k = map(int, input().split())
playing = [1] * n
i = n - 1
for turn in range(n):
    words = 0
    while words < k:
        i = (i + 1) % n
        words += playing[i]
    playing[i] = 0
    print(i + 1, end=" ")
print()
