// Programmers 87694, Item Pickup. On the site, choose C++.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Mark the unit squares that the rectangles cover, and search along unit segments, not points.
// That cannot jump a gap of one unit, so the coordinates need no doubling.

#include <algorithm>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// Coordinates run from 1 to 50, which leaves a margin on both sides.
const int SIDE = 52;
const pair<int, int> STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

// Exactly one of the two squares beside the segment must be covered. With both, it runs inside
// the terrain. With neither, it crosses a gap.
bool is_boundary(const vector<vector<bool>>& covered, int x, int y, int nx, int ny) {
    const int left = min(x, nx), low = min(y, ny);
    const bool across = y == ny ? covered[left][low - 1] : covered[left - 1][low];
    return covered[left][low] != across;
}

int solution(vector<vector<int>> rectangle, int characterX, int characterY, int itemX, int itemY) {
    // Each unit square is stored at its lower left corner.
    vector<vector<bool>> covered(SIDE, vector<bool>(SIDE, false));
    for (const vector<int>& r : rectangle) {
        for (int x = r[0]; x < r[2]; ++x) {
            for (int y = r[1]; y < r[3]; ++y) covered[x][y] = true;
        }
    }

    // The search goes both ways round at once, so the shorter way arrives first.
    vector<vector<int>> dist(SIDE, vector<int>(SIDE, -1));
    dist[characterX][characterY] = 0;
    queue<pair<int, int>> pending;
    for (pending.push({characterX, characterY}); !pending.empty(); pending.pop()) {
        auto [x, y] = pending.front();
        for (auto [dx, dy] : STEPS) {
            const int nx = x + dx, ny = y + dy;
            if (dist[nx][ny] == -1 && is_boundary(covered, x, y, nx, ny)) {
                dist[nx][ny] = dist[x][y] + 1;
                pending.push({nx, ny});
            }
        }
    }
    return dist[itemX][itemY];
}
