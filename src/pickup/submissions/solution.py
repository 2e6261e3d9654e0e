# Programmers 87694, Item Pickup. On the site, choose Python3.
# https://school.programmers.co.kr/learn/courses/30/lessons/87694
# Double the coordinates, so that a gap of one unit has a point in it, and search the boundary.

from collections import deque

SIDE = 102  # Coordinate 50 doubles to index 100, and BFS also reads its neighbour, 101.


def solution(
    rectangle: "list[list[int]]", characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    # Mark every point of every doubled rectangle, edges included.
    marked = [[False] * SIDE for _ in range(SIDE)]
    for x1, y1, x2, y2 in rectangle:
        for x in range(2 * x1, 2 * x2 + 1):
            for y in range(2 * y1, 2 * y2 + 1):
                marked[x][y] = True
    # Clear the interiors only after all marking, so that covered edges are erased too.
    for x1, y1, x2, y2 in rectangle:
        for x in range(2 * x1 + 1, 2 * x2):
            for y in range(2 * y1 + 1, 2 * y2):
                marked[x][y] = False

    # BFS follows the marked boundary in both directions, so it finds the shorter way round.
    distance = [[-1] * SIDE for _ in range(SIDE)]
    distance[2 * characterX][2 * characterY] = 0
    queue = deque([(2 * characterX, 2 * characterY)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if marked[nx][ny] and distance[nx][ny] == -1:
                distance[nx][ny] = distance[x][y] + 1
                queue.append((nx, ny))
    # Halve the distance, because the coordinates were doubled.
    return distance[2 * itemX][2 * itemY] // 2
