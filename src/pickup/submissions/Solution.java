// Programmers 87694, Item Pickup. On the site, choose Java.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Double the coordinates, so that a gap of one unit has a point in it, and search the boundary.

import java.util.*;

class Solution {
    // Coordinate 50 doubles to index 100, and BFS also reads its neighbour, 101.
    static final int SIDE = 102;
    static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        // Mark every point of every doubled rectangle, edges included.
        boolean[][] marked = new boolean[SIDE][SIDE];
        for (int[] r : rectangle) {
            for (int x = 2 * r[0]; x <= 2 * r[2]; x++) {
                for (int y = 2 * r[1]; y <= 2 * r[3]; y++) marked[x][y] = true;
            }
        }
        // Clear the interiors only after all marking, so that covered edges are erased too.
        for (int[] r : rectangle) {
            for (int x = 2 * r[0] + 1; x < 2 * r[2]; x++) {
                for (int y = 2 * r[1] + 1; y < 2 * r[3]; y++) marked[x][y] = false;
            }
        }

        // BFS follows the marked boundary in both directions, so it finds the shorter way round.
        int[][] dist = new int[SIDE][SIDE];
        for (int[] column : dist) Arrays.fill(column, -1);
        dist[2 * characterX][2 * characterY] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {2 * characterX, 2 * characterY});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            int x = at[0], y = at[1];
            for (int[] step : STEPS) {
                int nx = x + step[0], ny = y + step[1];
                if (marked[nx][ny] && dist[nx][ny] == -1) {
                    dist[nx][ny] = dist[x][y] + 1;
                    queue.add(new int[] {nx, ny});
                }
            }
        }
        // Halve the distance, because the coordinates were doubled.
        return dist[2 * itemX][2 * itemY] / 2;
    }
}
