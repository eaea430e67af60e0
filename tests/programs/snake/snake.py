import sys
from collections import deque

items = iter(sys.stdin.read().split())
side = int(next(items))
apples = {(int(next(items)), int(next(items))) for _ in range(int(next(items)))}
turns = {int(next(items)): next(items) for _ in range(int(next(items)))}
body, covered = deque([(1, 1)]), set()
covered.add((1, 1))  # the start
row, column, down, right, second = 1, 1, 0, 1, 0
while True:
    second += 1
    row, column = row + down, column + right
    if not (1 <= row <= side and 1 <= column <= side) or (row, column) in covered:
        break
    body.append((row, column))
    covered.add((row, column))
    if (row, column) in apples:
        apples.remove((row, column))
    else:
        covered.discard(body.popleft())
    if second in turns:
        down, right = (right, -down) if turns[second] == "D" else (-right, down)
print(second)  # the answer
