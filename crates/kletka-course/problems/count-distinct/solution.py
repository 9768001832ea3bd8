n = int(input())
codes = set(map(int, input().split()))
print(len(codes))
