// Codetree, Codetree Bread. On the site, choose Java.
// https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/codetree-mon-bread/description
// Simulate minute by minute, with one BFS from the store for every step and every choice of camp.

import java.util.*;

public class Main {
    // Tie-break: up, left, right, down.
    static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    // An unreached cell's distance. With 0 or -1 it would look nearest.
    static final int FAR = Integer.MAX_VALUE;

    static boolean[][] closed;

    static List<int[]> around(int[] at) {
        List<int[]> cells = new ArrayList<>();
        for (int[] step : STEPS) cells.add(new int[] {at[0] + step[0], at[1] + step[1]});
        return cells;
    }

    // The cell in `cells` with the shortest path to the store. On a tie, the earliest in the list.
    static int[] nearest(int[] store, List<int[]> cells) {
        int[][] dist = new int[closed.length][closed.length];
        for (int[] row : dist) Arrays.fill(row, FAR);
        dist[store[0]][store[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(store);
        while (!queue.isEmpty()) {
            int[] from = queue.remove();
            for (int[] to : around(from)) {
                if (!closed[to[0]][to[1]] && dist[to[0]][to[1]] == FAR) {
                    dist[to[0]][to[1]] = dist[from[0]][from[1]] + 1;
                    queue.add(to);
                }
            }
        }
        int[] best = cells.get(0);
        for (int[] cell : cells) {
            if (dist[cell[0]][cell[1]] < dist[best[0]][best[1]]) best = cell;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        closed = new boolean[n + 2][n + 2];
        for (boolean[] row : closed) Arrays.fill(row, true); // Padding avoids bounds checks.
        List<int[]> camps = new ArrayList<>(); // Camps in tie-break order: by row, then by column.
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= n; col++) {
                closed[row][col] = false;
                if (in.nextInt() == 1) camps.add(new int[] {row, col});
            }
        }
        int[][] stores = new int[m][], people = new int[m][];
        for (int i = 0; i < m; i++) stores[i] = new int[] {in.nextInt(), in.nextInt()};

        int minute = 0;
        while (!Arrays.deepEquals(people, stores)) {
            minute++;
            int entered = Math.min(minute - 1, m);
            // 1. Everybody on the way takes a step along a shortest path.
            for (int i = 0; i < entered; i++) {
                if (Arrays.equals(people[i], stores[i])) continue;
                people[i] = nearest(stores[i], around(people[i]));
            }
            // 2. Only after all have moved do the reached stores close.
            for (int i = 0; i < entered; i++) {
                if (Arrays.equals(people[i], stores[i])) closed[stores[i][0]][stores[i][1]] = true;
            }
            // 3. The next person enters on the nearest free camp, which closes.
            if (entered < m) {
                int[] camp = nearest(stores[entered], camps);
                people[entered] = camp;
                closed[camp[0]][camp[1]] = true;
            }
        }
        System.out.println(minute);
    }
}
