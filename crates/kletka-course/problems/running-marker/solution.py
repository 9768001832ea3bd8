ones, twos, threes = map(int, input().split())
s = ">" + "1" * ones + "2" * twos + "3" * threes
while not s.endswith(">"):
    s = s.replace(">1", "31>")
    s = s.replace(">2", ">11")
    s = s.replace(">3", "2>2")
print(sum(map(int, s[:-1])))
