# Programmers 87694, Item Pickup. On the site, choose Python3.
# https://school.programmers.co.kr/learn/courses/30/lessons/87694
# Mark the unit squares that the rectangles cover, and search along unit segments, not points.
# That cannot jump a gap of one unit, so the coordinates need no doubling.

from collections import deque


def solution(
    rectangle: "list[list[int]]", characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    # Each unit square is known by its lower left corner.
    covered = {
        (x, y) for x1, y1, x2, y2 in rectangle for x in range(x1, x2) for y in range(y1, y2)
    }

    def is_boundary(x: int, y: int, nx: int, ny: int) -> bool:
        # Exactly one of the two squares beside the segment must be covered. With both, it
        # runs inside the terrain. With neither, it crosses a gap.
        left, low = min(x, nx), min(y, ny)
        across = (left, low - 1) if y == ny else (left - 1, low)
        return ((left, low) in covered) != (across in covered)

    # The search goes both ways round at once, so the shorter way arrives first.
    distance = {(characterX, characterY): 0}
    queue = deque([(characterX, characterY)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if (nx, ny) not in distance and is_boundary(x, y, nx, ny):
                distance[nx, ny] = distance[x, y] + 1
                queue.append((nx, ny))
    return distance.get((itemX, itemY), -1)
