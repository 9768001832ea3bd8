pause = int(input())
requests = [tuple(map(int, line.split())) for line in open("requests.txt")]
requests.sort(key=lambda request: request[1])
count = ready = earlier = 0
for start, finish in requests:
    if start >= ready:
        count += 1
        earlier = ready
        ready = finish + pause
print(count, max(finish for start, finish in requests if start >= earlier))
