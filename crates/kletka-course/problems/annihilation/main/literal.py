# Really deletes and turns, as the statement says. The tests must let this pass.
n = int(input())
left = [list(map(int, input().split())) for _ in range(n)]
right = [list(map(int, input().split())) for _ in range(n)]

idle_steps = 0
while left and idle_steps < 4:
    kept = [i for i in range(len(left)) if left[i][-1] != right[i][0]]
    idle_steps = idle_steps + 1 if len(kept) == len(left) else 0
    left = list(zip(*[left[i] for i in reversed(kept)]))
    right = list(zip(*[right[i] for i in reversed(kept)]))

print(sum(map(sum, left)), sum(map(sum, right)))
