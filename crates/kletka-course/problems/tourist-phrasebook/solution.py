book = {}
n = int(input())
for i in range(n):
    word, meaning = input().split()
    book[word] = meaning
q = int(input())
for i in range(q):
    word = input()
    if word in book:
        print(book[word])
    else:
        print("?")
