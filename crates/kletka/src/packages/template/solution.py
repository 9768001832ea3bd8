height, width = map(int, input().split())
print(max(max(map(int, input().split())) for _ in range(height)))
