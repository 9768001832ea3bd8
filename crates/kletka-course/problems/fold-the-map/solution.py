a = int(input())
b = int(input())
p = int(input())
folds = 0
while a > p or b > p:
    if a > b:
        a = (a + 1) // 2
    else:
        b = (b + 1) // 2
    folds += 1
print(folds)
