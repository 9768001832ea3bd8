def result(n):
    bits = bin(n)[2:]
    tail = "01" if bits.count("1") % 2 == 0 else "110"
    return int(bits + tail, 2)


limit = int(input())
n = 1
while result(n) <= limit:
    n += 1
print(n)
