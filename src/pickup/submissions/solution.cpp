// Programmers 87694, Item Pickup. On the site, choose C++.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Double the coordinates, so that a gap of one unit has a point in it, and search the boundary.

#include <queue>
#include <utility>
#include <vector>
using namespace std;

// Coordinate 50 doubles to index 100, and BFS also reads its neighbour, 101.
const int SIDE = 102;
const pair<int, int> STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

int solution(vector<vector<int>> rectangle, int characterX, int characterY, int itemX, int itemY) {
    // Mark every point of every doubled rectangle, edges included.
    vector<vector<bool>> marked(SIDE, vector<bool>(SIDE, false));
    for (const vector<int>& r : rectangle) {
        for (int x = 2 * r[0]; x <= 2 * r[2]; ++x) {
            for (int y = 2 * r[1]; y <= 2 * r[3]; ++y) marked[x][y] = true;
        }
    }
    // Clear the interiors only after all marking, so that covered edges are erased too.
    for (const vector<int>& r : rectangle) {
        for (int x = 2 * r[0] + 1; x < 2 * r[2]; ++x) {
            for (int y = 2 * r[1] + 1; y < 2 * r[3]; ++y) marked[x][y] = false;
        }
    }

    // BFS follows the marked boundary in both directions, so it finds the shorter way round.
    vector<vector<int>> dist(SIDE, vector<int>(SIDE, -1));
    dist[2 * characterX][2 * characterY] = 0;
    queue<pair<int, int>> pending;
    pending.push({2 * characterX, 2 * characterY});
    while (!pending.empty()) {
        auto [x, y] = pending.front();
        pending.pop();
        for (auto [dx, dy] : STEPS) {
            const int nx = x + dx, ny = y + dy;
            if (marked[nx][ny] && dist[nx][ny] == -1) {
                dist[nx][ny] = dist[x][y] + 1;
                pending.push({nx, ny});
            }
        }
    }
    // Halve the distance, because the coordinates were doubled.
    return dist[2 * itemX][2 * itemY] / 2;
}
