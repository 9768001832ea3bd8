n = int(input())
d = int(input())
result = 0
place = 1
while n > 0:
    digit = n % 10
    if digit != d:
        result += digit * place
        place *= 10
    n //= 10
print(result)
