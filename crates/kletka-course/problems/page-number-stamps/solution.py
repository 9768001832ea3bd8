d = int(input())
k = int(input())
page = 0
while k >= 0:
    page += 1
    rest = page
    while rest > 0:
        if rest % 10 == d:
            k -= 1
        rest //= 10
print(page - 1)
