// Programmers 87694, Item Pickup. On the site, choose Java.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Mark the unit squares that the rectangles cover, and search along unit segments, not points.
// That cannot jump a gap of one unit, so the coordinates need no doubling.

import java.util.*;

class Solution {
    // Coordinates run from 1 to 50, which leaves a margin on both sides.
    static final int SIDE = 52;
    static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    // Exactly one of the two squares beside the segment must be covered. With both, it runs inside
    // the terrain. With neither, it crosses a gap.
    static boolean isBoundary(boolean[][] covered, int x, int y, int nx, int ny) {
        int left = Math.min(x, nx), low = Math.min(y, ny);
        boolean across = y == ny ? covered[left][low - 1] : covered[left - 1][low];
        return covered[left][low] != across;
    }

    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        // Each unit square is stored at its lower left corner.
        boolean[][] covered = new boolean[SIDE][SIDE];
        for (int[] r : rectangle) {
            for (int x = r[0]; x < r[2]; x++) Arrays.fill(covered[x], r[1], r[3], true);
        }

        // The search goes both ways round at once, so the shorter way arrives first.
        int[][] dist = new int[SIDE][SIDE];
        for (int[] column : dist) Arrays.fill(column, -1);
        dist[characterX][characterY] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {characterX, characterY});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            int x = at[0], y = at[1];
            for (int[] step : STEPS) {
                int nx = x + step[0], ny = y + step[1];
                if (dist[nx][ny] == -1 && isBoundary(covered, x, y, nx, ny)) {
                    dist[nx][ny] = dist[x][y] + 1;
                    queue.add(new int[] {nx, ny});
                }
            }
        }
        return dist[itemX][itemY];
    }
}
