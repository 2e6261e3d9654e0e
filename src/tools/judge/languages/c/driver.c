// Reads a test case as whitespace-separated numbers, and calls the learner's `solution`. This file
// includes no header, so a forgotten `#include` fails here as it does on the site.

#define main own_main
#include "attempt.c"
#undef main

// `signed` stands for `int`, which learners often redefine with `#define int long long`.
signed judge_read(void);
void judge_write(double value);

signed main(void) {
    const signed judge_count = judge_read();
    int judge_values[4 * judge_count + 4];
    int* judge_rectangle[judge_count];
    for (signed judge_i = 0; judge_i < 4 * judge_count + 4; judge_i++) {
        judge_values[judge_i] = judge_read();
        if (judge_i < judge_count) judge_rectangle[judge_i] = judge_values + 4 * judge_i;
    }
    const int* judge_ends = judge_values + 4 * judge_count;
    judge_write(solution(judge_rectangle, judge_count, 4, judge_ends[0], judge_ends[1],
                         judge_ends[2], judge_ends[3]));
    return 0;
}
