// Lunch, as a learner would write it. It shares nothing with the library. The tests plant mistakes
// in it, and the benchmark's mutants are made from it.

#include <stdio.h>
#include <stdlib.h>

int n, people, stairs, best;
int person_r[20], person_c[20], stair_r[4], stair_c[4], length[4], choice[20];

int walk(int p, int s) {
    return abs(person_r[p] - stair_r[s]) + abs(person_c[p] - stair_c[s]);
}

int descend(int s) {
    int ready[20], down[20], count = 0, last = 0;
    for (int p = 0; p < people; p++) {
        if (choice[p] != s) continue;
        int minute = walk(p, s) + 1;
        int at = count++;
        for (; at > 0 && ready[at - 1] > minute; at--) ready[at] = ready[at - 1];
        ready[at] = minute;
    }
    for (int i = 0; i < count; i++) {
        int start = ready[i];
        if (i >= 3 && down[i - 3] > start) start = down[i - 3];
        down[i] = start + length[s];
        if (down[i] > last) last = down[i];
    }
    return last;
}

void choose(int p, int on_first) {
    if (p == people) {
        int first = descend(0), second = descend(1);
        int minutes = first > second ? first : second;
        if (minutes < best) best = minutes;
        return;
    }
    for (int s = 0; s < 2; s++) {
        choice[p] = s;
        choose(p + 1, on_first + !s);
    }
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d", &n);
        people = 0;
        stairs = 0;
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
            int cell;
            scanf("%d", &cell);
            if (cell == 1) person_r[people] = r, person_c[people] = c, people++;
            if (cell >= 2) stair_r[stairs] = r, stair_c[stairs] = c, length[stairs] = cell, stairs++;
        }
        best = 1000000;
        choose(0, 0);
        printf("#%d %d\n", number, best);
    }
    return 0;
}
