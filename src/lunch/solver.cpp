// Fix a deadline, and number a stair's places from the last to finish backwards: each person can
// take any place up to some number. Farthest from the second stair first, each takes the highest
// free place on the first stair, or else the next on the second. Bisect for the earliest deadline.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int CAPACITY = 3;

struct Point { int row, col; };
struct Stair { Point at; int length; };
struct Room { int size; vector<Point> people; vector<Stair> stairs; };
// The minutes that a person needs to reach each stair.
struct Walker { array<int, 2> arrive; };

int distance(Point a, Point b) { return abs(a.row - b.row) + abs(a.col - b.col); }

// The highest place on `stair` that somebody who reaches it at `arrive` can take; 0 for none.
int places(Stair stair, int arrive, int deadline) {
    return CAPACITY * (max(deadline - arrive - 1, 0) / stair.length);
}

// Whether everybody can be down by `deadline`.
bool assign(const vector<Walker>& walkers, const vector<Stair>& stairs, int deadline) {
    const int count = static_cast<int>(walkers.size());
    vector<bool> taken(count + 1, false);
    int on_second = 0;
    for (const Walker& walker : walkers) {
        int place = min(places(stairs[0], walker.arrive[0], deadline), count);
        while (taken[place]) --place;
        if (place > 0) {
            taken[place] = true;
        } else if (on_second < places(stairs[1], walker.arrive[1], deadline)) {
            ++on_second;
        } else {
            return false;
        }
    }
    return true;
}

// The earliest minute at which everybody is down.
int earliest(const Room& room) {
    vector<Walker> walkers;
    for (Point at : room.people) {
        walkers.push_back({{{distance(at, room.stairs[0].at), distance(at, room.stairs[1].at)}}});
    }
    sort(walkers.begin(), walkers.end(),
         [](const Walker& a, const Walker& b) { return a.arrive[1] > b.arrive[1]; });

    // `high` is enough even for one at a time down the first stair.
    int low = 0, high = 2 * room.size + static_cast<int>(walkers.size()) * room.stairs[0].length;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (assign(walkers, room.stairs, middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

int main() {
    int cases = 0;
    cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        Room room{};
        cin >> room.size;
        for (int row = 1; row <= room.size; ++row) {
            for (int col = 1; col <= room.size; ++col) {
                int cell = 0;
                cin >> cell;
                if (cell == 1) room.people.push_back({row, col});
                if (cell >= 2) room.stairs.push_back({{row, col}, cell});
            }
        }
        cout << '#' << number << ' ' << earliest(room) << '\n';
    }
    return 0;
}
