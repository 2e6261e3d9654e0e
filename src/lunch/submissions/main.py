# SW Expert Academy 2383, Lunch Time. On the site, choose Python.
# https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl
# Try all 2^P ways to send the P people to the two stairs.

CAPACITY = 3


def last_down(arrivals: "list[int]", length: int) -> int:
    """The minute when the last person is down one stair, given the arrival times at it."""
    done: "list[int]" = []
    for i, arrive in enumerate(sorted(arrivals)):
        # A person may step onto the stair one minute after arriving, at the earliest.
        start = arrive + 1
        # The stair holds three, so person i cannot step on before person i - 3 is down.
        if i >= CAPACITY:
            start = max(start, done[i - CAPACITY])
        done.append(start + length)
    return done[-1] if done else 0


def solve(room: "list[list[int]]") -> int:
    people = []
    stairs = []
    for row, cells in enumerate(room):
        for col, cell in enumerate(cells):
            if cell == 1:
                people.append((row, col))
            elif cell >= 2:
                stairs.append((row, col, cell))

    best = 10**9
    # Bit i is person i's stair. The farther stair may be better, and a stair may go unused.
    for choice in range(1 << len(people)):
        minutes = 0
        for stair, (row, col, length) in enumerate(stairs):
            arrivals = [
                abs(r - row) + abs(c - col)
                for i, (r, c) in enumerate(people)
                if choice >> i & 1 == stair
            ]
            minutes = max(minutes, last_down(arrivals, length))
        best = min(best, minutes)
    return best


def main() -> None:
    for case in range(1, int(input()) + 1):
        n = int(input())
        room = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{case} {solve(room)}")


main()
