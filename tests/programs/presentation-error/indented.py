n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body, down, right, second = [(1, 1)], 0, 1, 0
while True:
    second += 1
    head = (body[-1][0] + down, body[-1][1] + right)
    if min(head) < 1 or max(head) > n or head in body:
        break
    body = [*body[head not in apples :], head]
    apples.discard(head)
    if turn := turns.get(str(second)):
        down, right = (right, -down) if turn == "D" else (-right, down)
print("", second)
