r = int(input())
c = int(input())
n = int(input())
before = n - 1
page = before // (r * c) + 1
row = before % (r * c) // c + 1
place = before % c + 1
print(page, row, place)
