height, width = map(int, input().split())
greatest = 0
for _ in range(height):
    greatest = max(greatest, *map(int, input().split()))
print(greatest)
