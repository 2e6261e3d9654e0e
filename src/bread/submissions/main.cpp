// Codetree, Codetree Bread. On the site, choose C++17.
// https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/codetree-mon-bread/description
// Simulate minute by minute, with one BFS from the store for every step and every choice of camp.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;  // row, column

const Cell STEPS[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};  // Tie-break: up, left, right, down.
const int FAR = 1000000000;  // An unreached cell's distance. With 0 or -1 it would look nearest.

vector<vector<bool>> closed;

// The cell in `cells` with the shortest path to the store. On a tie, the earliest in the list.
Cell nearest(Cell store, const vector<Cell>& cells) {
    vector<vector<int>> dist(closed.size(), vector<int>(closed.size(), FAR));
    dist[store.first][store.second] = 0;
    queue<Cell> pending;
    for (pending.push(store); !pending.empty(); pending.pop()) {
        auto [row, col] = pending.front();
        for (auto [dr, dc] : STEPS) {
            int r = row + dr, c = col + dc;
            if (!closed[r][c] && dist[r][c] == FAR) {
                dist[r][c] = dist[row][col] + 1;
                pending.push({r, c});
            }
        }
    }
    Cell best = cells[0];
    for (auto [r, c] : cells) {
        if (dist[r][c] < dist[best.first][best.second]) best = {r, c};
    }
    return best;
}

int main() {
    int n, m;
    cin >> n >> m;
    closed.assign(n + 2, vector<bool>(n + 2, true));  // Padding avoids bounds checks.
    vector<Cell> camps;  // Camps in tie-break order: by row, then by column.
    for (int row = 1; row <= n; ++row) {
        for (int col = 1; col <= n; ++col) {
            int cell;
            cin >> cell;
            closed[row][col] = false;
            if (cell == 1) camps.push_back({row, col});
        }
    }
    vector<Cell> stores(m), people;
    for (auto& [row, col] : stores) cin >> row >> col;

    int minute = 0;
    while (people != stores) {
        ++minute;
        // 1. Everybody on the way takes a step along a shortest path.
        for (size_t i = 0; i < people.size(); ++i) {
            if (people[i] == stores[i]) continue;
            vector<Cell> around;
            auto [row, col] = people[i];
            for (auto [dr, dc] : STEPS) around.push_back({row + dr, col + dc});
            people[i] = nearest(stores[i], around);
        }
        // 2. Only after all have moved do the reached stores close.
        for (size_t i = 0; i < people.size(); ++i) {
            if (people[i] == stores[i]) closed[stores[i].first][stores[i].second] = true;
        }
        // 3. The next person enters on the nearest free camp, which closes.
        if (minute <= m) {
            Cell camp = nearest(stores[minute - 1], camps);
            people.push_back(camp);
            closed[camp.first][camp.second] = true;
        }
    }
    cout << minute << '\n';
}
