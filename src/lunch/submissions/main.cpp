// SW Expert Academy 2383, Lunch Time. On the site, choose C++.
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl
// Try all 2^P ways to send the P people to the two stairs.

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const size_t CAPACITY = 3;

struct Person { int row, col; };
struct Stair { int row, col, length; };

// The minute when the last person is down one stair, given the arrival times at it.
int last_down(vector<int> arrivals, int length) {
    sort(arrivals.begin(), arrivals.end());
    vector<int> done;
    for (size_t i = 0; i < arrivals.size(); ++i) {
        // A person may step onto the stair one minute after arriving, at the earliest.
        int start = arrivals[i] + 1;
        // The stair holds three, so person i cannot step on before person i - 3 is down.
        if (i >= CAPACITY) start = max(start, done[i - CAPACITY]);
        done.push_back(start + length);
    }
    return done.empty() ? 0 : done.back();
}

int solve(const vector<Person>& people, const vector<Stair>& stairs) {
    int best = INT_MAX;
    // Bit i is person i's stair. The farther stair may be better, and a stair may go unused.
    for (int choice = 0; choice < 1 << people.size(); ++choice) {
        int minutes = 0;
        for (int s = 0; s < 2; ++s) {
            const Stair stair = stairs[s];
            vector<int> arrivals;
            for (size_t i = 0; i < people.size(); ++i) {
                if ((choice >> i & 1) != s) continue;
                arrivals.push_back(abs(people[i].row - stair.row) + abs(people[i].col - stair.col));
            }
            minutes = max(minutes, last_down(arrivals, stair.length));
        }
        best = min(best, minutes);
    }
    return best;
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
        cout << '#' << number << ' ' << solve(people, stairs) << '\n';
    }
    return 0;
}
