import sys

lines = sys.stdin.read().splitlines()
height, width = map(int, lines[0].split())
assert 1 <= height <= 100 and 1 <= width <= 100, "line 1: 1 <= N, M <= 100"
assert len(lines) == height + 1, "there must be N rows"
for number, line in enumerate(lines[1:], start=2):
    row = [int(word) for word in line.split()]
    assert len(row) == width, f"line {number}: there must be M numbers"
    assert all(abs(cell) <= 1000 for cell in row), f"line {number}: |a| <= 1000"
sys.exit(42)  # 42: the input is valid
