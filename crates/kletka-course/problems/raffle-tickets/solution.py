k, digit = map(int, input().split())
numbers = [int(line) for line in open("tickets.txt")]
winners = [x for x in numbers if x % k == 0 and x % 10 != digit]
print(len(winners), max(winners))
