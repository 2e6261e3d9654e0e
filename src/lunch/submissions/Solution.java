// SW Expert Academy 2383, Lunch Time. On the site, choose Java.
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl
// Try all 2^P ways to send the P people to the two stairs.

import java.util.*;

public class Solution {
    static final int CAPACITY = 3;

    // The minute when the last person is down one stair, given the arrival times at it.
    static int lastDown(List<Integer> arrivals, int length) {
        Collections.sort(arrivals);
        int[] done = new int[arrivals.size()];
        for (int i = 0; i < done.length; i++) {
            // A person may step onto the stair one minute after arriving, at the earliest.
            int start = arrivals.get(i) + 1;
            // The stair holds three, so person i cannot step on before person i - 3 is down.
            if (i >= CAPACITY) start = Math.max(start, done[i - CAPACITY]);
            done[i] = start + length;
        }
        return done.length == 0 ? 0 : done[done.length - 1];
    }

    // A person is {row, column}, and a stair is {row, column, length}.
    static int solve(List<int[]> people, List<int[]> stairs) {
        int best = Integer.MAX_VALUE;
        // Bit i is person i's stair. The farther stair may be better, and a stair may go unused.
        for (int choice = 0; choice < 1 << people.size(); choice++) {
            int minutes = 0;
            for (int s = 0; s < 2; s++) {
                int[] stair = stairs.get(s);
                List<Integer> arrivals = new ArrayList<>();
                for (int i = 0; i < people.size(); i++) {
                    if ((choice >> i & 1) != s) continue;
                    int[] person = people.get(i);
                    arrivals.add(Math.abs(person[0] - stair[0]) + Math.abs(person[1] - stair[1]));
                }
                minutes = Math.max(minutes, lastDown(arrivals, stair[2]));
            }
            best = Math.min(best, minutes);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int n = in.nextInt();
            List<int[]> people = new ArrayList<>(), stairs = new ArrayList<>();
            for (int row = 0; row < n; row++) {
                for (int col = 0; col < n; col++) {
                    int cell = in.nextInt();
                    if (cell == 1) people.add(new int[] {row, col});
                    if (cell >= 2) stairs.add(new int[] {row, col, cell});
                }
            }
            System.out.println("#" + number + " " + solve(people, stairs));
        }
    }
}
