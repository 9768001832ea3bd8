n, k = map(int, input().split())
table = [input().split() for _ in range(n)]

blocks = []
for top in range(n - k + 1):
    for left in range(n - k + 1):
        block = ""
        for i in range(k):
            for j in range(k):
                block += table[top + i][left + j]
        blocks.append(block)

answer = 0
for i in range(len(blocks)):
    for j in range(i):
        if blocks[i] != blocks[j]:
            answer += 1
print(answer)
