n, k = map(int, input().split())
for i in range(n):
    print("".join(pixel * k for pixel in input()))
