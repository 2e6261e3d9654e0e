# Codetree, Codetree Bread. On the site, choose Python 3.
# https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/codetree-mon-bread/description
# Simulate minute by minute, with one BFS from the store for every step and every choice of camp.

from collections import deque

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # Tie-break: up, left, right, down.
FAR = 10**9  # An unreached cell's distance. With 0 or -1 it would look nearest.


def distances(closed: "list[list[bool]]", store: "tuple[int, int]") -> "list[list[int]]":
    distance = [[FAR] * len(closed) for _ in closed]
    distance[store[0]][store[1]] = 0
    queue = deque([store])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not closed[r][c] and distance[r][c] == FAR:
                distance[r][c] = distance[row][col] + 1
                queue.append((r, c))
    return distance


def nearest(
    closed: "list[list[bool]]", store: "tuple[int, int]", cells: "list[tuple[int, int]]"
) -> "tuple[int, int]":
    """The cell with the shortest path to the store. On a tie, the earliest in the list."""
    distance = distances(closed, store)
    return min(cells, key=lambda cell: distance[cell[0]][cell[1]])


def main() -> None:
    n, m = map(int, input().split())
    closed = [[True] * (n + 2) for _ in range(n + 2)]  # Padding avoids bounds checks.
    camps = []  # Camps in tie-break order: by row, then by column.
    for row in range(1, n + 1):
        for col, cell in enumerate(input().split(), 1):
            closed[row][col] = False
            if cell == "1":
                camps.append((row, col))
    stores = []
    for _ in range(m):
        row, col = map(int, input().split())
        stores.append((row, col))

    people: "list[tuple[int, int]]" = []
    minute = 0
    while people != stores:
        minute += 1
        # 1. Everybody on the way takes a step along a shortest path.
        for i, (row, col) in enumerate(people):
            if people[i] != stores[i]:
                around = [(row + dr, col + dc) for dr, dc in STEPS]
                people[i] = nearest(closed, stores[i], around)
        # 2. Only after all have moved do the reached stores close.
        for (row, col), store in zip(people, stores):
            if (row, col) == store:
                closed[row][col] = True
        # 3. The next person enters on the nearest free camp, which closes.
        if minute <= m:
            row, col = nearest(closed, stores[minute - 1], camps)
            people.append((row, col))
            closed[row][col] = True
    print(minute)


main()
