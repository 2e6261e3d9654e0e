// Mark the unit squares that the rectangles cover. A unit segment is boundary when exactly one of
// the two squares beside it is covered. Searching over segments, not points, cannot jump a gap of
// one unit, so the coordinates need no doubling.

#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

// Coordinates run from 1 to 50, which leaves a margin on both sides.
const int SIDE = 52;

struct Position { int x, y; };

// The boundary of the rectangles' union.
struct Outline {
    // Each unit square is stored at its lower left corner.
    bool covered[SIDE][SIDE] = {};

    explicit Outline(const vector<vector<int>>& rectangles) {
        for (const vector<int>& r : rectangles) {
            for (int x = r[0]; x < r[2]; ++x) {
                for (int y = r[1]; y < r[3]; ++y) covered[x][y] = true;
            }
        }
    }

    // Whether the segment between two neighbouring positions is boundary.
    bool joins(Position from, Position to) const {
        // One square has its corner at the segment's lower or left end. The other lies across.
        const int x = min(from.x, to.x), y = min(from.y, to.y);
        const bool across = from.y == to.y ? covered[x][y - 1] : covered[x - 1][y];
        return covered[x][y] != across;
    }

    // The length of a shortest walk between two boundary positions, or -1 if there is none.
    int walk(Position start, Position goal) const {
        const Position STEPS[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
        // One more than the distance from the start; 0 if not reached.
        int depth[SIDE][SIDE] = {};
        depth[start.x][start.y] = 1;
        queue<Position> pending;
        for (pending.push(start); !pending.empty(); pending.pop()) {
            const Position from = pending.front();
            for (Position step : STEPS) {
                const Position to = {from.x + step.x, from.y + step.y};
                if (joins(from, to) && depth[to.x][to.y] == 0) {
                    depth[to.x][to.y] = depth[from.x][from.y] + 1;
                    pending.push(to);
                }
            }
        }
        return depth[goal.x][goal.y] - 1;
    }
};

int solution(vector<vector<int>> rectangle, int characterX, int characterY, int itemX, int itemY) {
    return Outline(rectangle).walk({characterX, characterY}, {itemX, itemY});
}
