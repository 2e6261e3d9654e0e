// SW Expert Academy 2383, Lunch Time. On the site, choose C++.
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl
// This is the polynomial method. The Java and Python versions try all 2^P assignments.
//
// Fix a deadline, and number a stair's places from the last to finish backwards: each person can
// take any place up to some number. Farthest from the second stair first, each takes the highest
// free place on the first stair, or else the next on the second. Bisect for the earliest deadline.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int CAPACITY = 3;

struct Person { int row, col; };
struct Stair { int row, col, length; };

int walk(Person p, Stair s) { return abs(p.row - s.row) + abs(p.col - s.col); }

// The highest place that a person can take, or 0. They may step on a minute after arriving, the
// stair holds three, and each three step on in the minute that the three before them finish.
int highest_place(Person p, Stair s, int deadline) {
    return CAPACITY * (max(deadline - walk(p, s) - 1, 0) / s.length);
}

bool all_get_down(const vector<Person>& people, Stair first, Stair second, int deadline) {
    const int count = static_cast<int>(people.size());
    vector<bool> taken(count + 1, false);
    int on_second = 0;
    for (Person p : people) {
        int place = min(highest_place(p, first, deadline), count);
        while (place > 0 && taken[place]) --place;  // Places count from 1, so 0 is none.
        if (place > 0) {
            taken[place] = true;
        } else if (++on_second > highest_place(p, second, deadline)) {
            return false;
        }
    }
    return true;
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        int n;
        cin >> n;
        vector<Person> people;
        vector<Stair> stairs;
        for (int row = 0; row < n; ++row) {
            for (int col = 0; col < n; ++col) {
                int cell;
                cin >> cell;
                if (cell == 1) people.push_back({row, col});
                if (cell >= 2) stairs.push_back({row, col, cell});
            }
        }
        sort(people.begin(), people.end(),
             [&](Person a, Person b) { return walk(a, stairs[1]) > walk(b, stairs[1]); });

        // The upper end is enough even for one at a time down the first stair.
        int low = 0, high = 2 * n + static_cast<int>(people.size()) * stairs[0].length;
        while (low < high) {
            const int middle = (low + high) / 2;
            if (all_get_down(people, stairs[0], stairs[1], middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        cout << '#' << number << ' ' << low << '\n';
    }
    return 0;
}
