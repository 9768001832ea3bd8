n, bits = input().split()
print(bin(int(n))[2:])
print(int(bits, 2))
