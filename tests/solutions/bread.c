// Bread, as a learner would write it. It shares nothing with the library. The tests plant mistakes
// in it, and the benchmark's mutants are made from it.

#include <stdio.h>
#include <stdlib.h>

#define FAR 1000000

int dr[4] = {-1, 0, 0, 1};
int dc[4] = {0, -1, 1, 0};
int n, m, t, done;
int camp[20][20], shut[20][20], dist[20][20], turn[20][20];
int shop_r[40], shop_c[40], at_r[40], at_c[40], home[40];
int queue_r[400], queue_c[400];

int inside(int r, int c) {
    return r >= 1 && r <= n && c >= 1 && c <= n;
}

void search(int i) {
    for (int r = 0; r < 20; r++) for (int c = 0; c < 20; c++) dist[r][c] = FAR;
    int head = 0, tail = 1;
    queue_r[0] = shop_r[i];
    queue_c[0] = shop_c[i];
    dist[shop_r[i]][shop_c[i]] = 0;
    while (head < tail) {
        int r = queue_r[head], c = queue_c[head];
        turn[r][c] = head;
        head++;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (!inside(y, x) || shut[y][x] || dist[y][x] != FAR) continue;
            dist[y][x] = dist[r][c] + 1;
            queue_r[tail] = y;
            queue_c[tail] = x;
            tail++;
        }
    }
}

void step(int i) {
    search(i);
    int least = FAR, way = -1;
    for (int k = 0; k < 4; k++) {
        int r = at_r[i] + dr[k], c = at_c[i] + dc[k];
        if (!inside(r, c) || shut[r][c]) continue;
        int length = dist[r][c];
        if (length < least) least = length, way = k;
    }
    if (way < 0) exit(1);
    at_r[i] += dr[way];
    at_c[i] += dc[way];
}

void move_all(void) {
    for (int i = 0; i < m && i < t - 1; i++) {
        if (!home[i]) step(i);
    }
}

void close_shops(void) {
    for (int i = 0; i < m; i++) {
        if (home[i] || at_r[i] != shop_r[i] || at_c[i] != shop_c[i]) continue;
        home[i] = 1;
        done++;
        shut[shop_r[i]][shop_c[i]] = 1;
    }
}

void enter(int i) {
    search(i);
    int best = FAR;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {
        if (!camp[r][c]) continue;
        int far = dist[r][c];
        if (far < best) best = far, at_r[i] = r, at_c[i] = c;
    }
    if (best == FAR) exit(1);
    camp[at_r[i]][at_c[i]] = 0;
    shut[at_r[i]][at_c[i]] = 1;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) scanf("%d", &camp[r][c]);
    for (int i = 0; i < m; i++) scanf("%d %d", &shop_r[i], &shop_c[i]);
    while (done < m) {
        t++;
        move_all();
        close_shops();
        if (t <= m) enter(t - 1);
    }
    printf("%d\n", t);
    return 0;
}
