"""Passes every official sample, and is wrong."""

from collections import deque

EMPTY, APPLE, SNAKE = 0, 1, 2
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    row, column = map(int, input().split())
    board[row - 1][column - 1] = APPLE
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

row = column = heading = second = 0
snake = deque([(0, 0)])
while True:
    second += 1
    row, column = row + STEPS[heading][0], column + STEPS[heading][1]
    if not (0 <= row < n and 0 <= column < n) or board[row][column] == SNAKE:
        break
    if board[row][column] != APPLE:
        tail_row, tail_column = snake.popleft()
        board[tail_row][tail_column] = EMPTY
    board[row][column] = SNAKE
    snake.append((row, column))
    if second in turns:
        heading = (heading + (1 if turns[second] == "D" else -1)) % 4
print(second)
