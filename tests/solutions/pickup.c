// Pickup, as a learner would write it for the plain form. It shares nothing with the library. The
// tests plant mistakes in it, and the benchmark's mutants are made from it.

#include <stdio.h>
#include <stdlib.h>

#define SCALE 2

int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
int edge[110][110], dist[110][110];
int queue_x[12100], queue_y[12100];

int on_board(int x, int y) {
    return x >= 1 && x <= 100 && y >= 1 && y <= 100;
}

void paint(const int* box, int margin, int value) {
    for (int x = SCALE * box[0] + margin; x <= SCALE * box[2] - margin; x++) {
        for (int y = SCALE * box[1] + margin; y <= SCALE * box[3] - margin; y++) edge[x][y] = value;
    }
}

int solution(int** boxes, size_t count, size_t cols, int from_x, int from_y, int to_x, int to_y) {
    (void)cols;
    for (size_t i = 0; i < count; i++) paint(boxes[i], 0, 1);
    for (size_t i = 0; i < count; i++) paint(boxes[i], 1, 0);
    int head = 0, tail = 1;
    queue_x[0] = SCALE * from_x;
    queue_y[0] = SCALE * from_y;
    dist[SCALE * from_x][SCALE * from_y] = 1;
    while (head < tail) {
        int x = queue_x[head], y = queue_y[head];
        head++;
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (!on_board(a, b) || !edge[a][b] || dist[a][b]) continue;
            dist[a][b] = dist[x][y] + 1;
            queue_x[tail] = a;
            queue_y[tail] = b;
            tail++;
        }
    }
    int steps = dist[SCALE * to_x][SCALE * to_y] - 1;
    return steps / SCALE;
}

int main(void) {
    int count, values[20], *boxes[4];
    scanf("%d", &count);
    for (int i = 0; i < 4 * count + 4; i++) scanf("%d", &values[i]);
    for (int i = 0; i < count; i++) boxes[i] = values + 4 * i;
    int* ends = values + 4 * count;
    printf("%d\n", solution(boxes, count, 4, ends[0], ends[1], ends[2], ends[3]));
    return 0;
}
